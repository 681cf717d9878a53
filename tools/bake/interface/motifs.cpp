// Things that several emblems show.
#include "bake/interface/emblems.h"

namespace motte::bake::emblems {

void sword(Mesh& mesh) {
    for (const float side : {-2.8f, 2.8f})
        polygon(mesh, bright_steel, {{0, -10, 1.4f}, {side, -10, 0}, {side * .85f, 17, 0}, {0, 23, 0}, {0, 16, 1.4f}});
    rod(mesh, gilding, {-7.5f, -10, .5f}, {7.5f, -10, .5f}, 1.5f, 1.5f, 8);
    rod(mesh, leather, {0, -10, 0}, {0, -19, 0}, 1.6f, 1.4f, 8);
    ball(mesh, gilding, {0, -20, 0}, Vec3(2.6f), 8);
}

void hammer(Mesh& mesh) {
    rod(mesh, wood, {0, -21, 0}, {0, 18, 0}, 2.1f, 1.8f, 8);
    with(mesh, moved({0, 12, 0}) * turned(-.35f, y_axis) * turned(.3f, x_axis),
         [&] { box(mesh, bright_steel, {-9, -4, -3.5f}, {9, 4, 3.5f}, .8f); });
}

void arrow(Mesh& mesh) {
    rod(mesh, wood, {0, -22, 0}, {0, 13, 0}, 1.2f, 1.2f, 8);
    facetted(mesh, bright_steel, {{0, 23}, {-5, 10}, {0, 12}, {5, 10}}, {0, 14, 2});
    for (const float side : {-4.5f, 4.5f})
        polygon(mesh, ivory, {{0, -9, 0}, {0, -19, 0}, {side, -23, 0}, {side, -14, 0}});
}

void shield(Mesh& mesh, const Material& field) {
    const std::vector<Vec2> outline{{0, 19},     {-8, 17.5f}, {-16, 17}, {-16, 4}, {-14, -5}, {-9, -13},
                                    {0, -20.5f}, {9, -13},    {14, -5},  {16, 4},  {16, 17},  {8, 17.5f}};
    domed(mesh, field, outline, {0, 2, 4});
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
        const Vec3 from(outline[corner], 0);
        rod(mesh, gilding, from, Vec3(outline[(corner + 1) % outline.size()], 0), 1.4f, 1.4f, 8);
        ball(mesh, gilding, from, Vec3(1.4f));
    }
}

void open_hand(Mesh& mesh) {
    const auto finger = [&](Vec3 root, Vec3 tip) {
        rod(mesh, flesh, root, tip, 2.7f, 2.2f, 8);
        ball(mesh, flesh, tip, Vec3(2.2f), 8);
    };
    ball(mesh, flesh, {1, -4, 0}, {10, 11, 3.5f}, 10);
    finger({-5, 0, 0}, {-7.5f, 15, 0});
    finger({-.5f, 1, 0}, {-1, 18.5f, 0});
    finger({4, 1, 0}, {5.5f, 16.5f, 0});
    finger({8, -2, 0}, {12, 11, 0});
    finger({-5, -9, 1}, {-15, 0, 1});
    rod(mesh, leather, {1, -13, 0}, {1, -22, 0}, 6.5f, 7.5f, 10);
}

void rally_flag(Mesh& mesh) {
    rod(mesh, wood, {-11, -21, 0}, {-11, 17, 0}, 1.5f, 1.3f, 8);
    ball(mesh, gilding, {-11, 18, 0}, Vec3(2.4f), 8);
    sheet(mesh, player_paint, 12, 4, [](int column, int row) {
        const float along = static_cast<float>(column) / 12;
        const float across = static_cast<float>(row) / 2 - 1;
        const float wave = std::sin(along * 7);
        return Vec3(-10 + along * (23 + 7 * std::abs(across)), 6 + across * 9 + wave * 1.4f, wave * 2.2f);
    });
}

void scroll(Mesh& mesh) {
    box(mesh, vellum, {-12, -15, -1}, {12, 15, 0});
    for (const float y : {-15.f, 15.f}) {
        rod(mesh, vellum, {-13, y, 1}, {13, y, 1}, 3.4f, 3.4f, 10);
        rod(mesh, timber, {-17, y, 1}, {17, y, 1}, 1.5f, 1.5f, 8);
    }
    for (const float y : {6.f, 1.f, -4.f}) box(mesh, timber, {-8, y, 0}, {y < 0 ? 0 : 8, y + 1.3f, .2f});
    ball(mesh, red_paint, {6, -6, 0}, {3.6f, 3.6f, 1.5f}, 8);
}

void sheaf(Mesh& mesh) {
    for (int stalk = -3; stalk <= 3; ++stalk) {
        placed(mesh, {0, -8, static_cast<float>(stalk % 2)}, .21f * static_cast<float>(stalk), 1, [&] {
            rod(mesh, straw, {0, -13, 0}, {0, 16, 0}, .9f, .8f);
            ball(mesh, straw, {0, 21, 0}, {2.2f, 7, 2});
        });
    }
    rod(mesh, red_paint, {-3.5f, -8, 2}, {3.5f, -8, 2}, 1.6f, 1.6f);
}

void butt_mark(Mesh& mesh) {
    for (int ring = 0; ring < 3; ++ring) {
        const float radius = 18 - 6 * static_cast<float>(ring);
        ball(mesh, ring == 1 ? ivory : red_paint, up(static_cast<float>(ring) * 1.5f), {radius, radius, 1.5f}, 16);
    }
}

void pawn(Mesh& mesh, const Material& cloth) {
    domed(mesh, cloth, {{-13, -18}, {13, -18}, {12, -8}, {7, -2}, {0, 0}, {-7, -2}, {-12, -8}}, {0, -12, 6});
    ball(mesh, flesh, {0, 6, 3}, {6.4f, 7.6f, 6}, 10);
    ball(mesh, {Pattern::Grain, 0x8c5828}, {0, 9, 1.5f}, {7.2f, 6.8f, 6}, 10);
}

void eye(Mesh& mesh) {
    const std::vector<Vec2> lids{{-19, 0}, {-11, 7}, {0, 10}, {11, 7}, {19, 0}, {11, -7}, {0, -9}, {-11, -7}, {-19, 0}};
    domed(mesh, ivory, lids, up(2));
    stroke(mesh, timber, lids, 1.3f);
    ball(mesh, blue_paint, up(2), {7.5f, 7.5f, 1.5f}, 12);
    ball(mesh, dark, up(3), {3.6f, 3.6f, 1.2f}, 10);
}

void latin_cross(Mesh& mesh, const Material& material) {
    for (const Vec2 end : {Vec2(0, 19), Vec2(13, 6), Vec2(-13, 6), Vec2(0, -20)}) {
        const Vec2 heart{0, 6};
        const Vec2 side = normalize(Vec2(end.y - heart.y, -end.x));
        facetted(mesh, material, {heart + side * 2.2f, end + side * 4.4f, end - side * 4.4f, heart - side * 2.2f},
                 {mix(heart, end, .7f), 1.6f});
    }
    ball(mesh, red_paint, {0, 6, 1}, Vec3(2.8f), 8);
}

void gateway(Mesh& mesh) {
    constexpr Material stone{Pattern::Masonry, 0xc4beb0};
    box(mesh, stone, {-17, -20, -4}, {17, 12, 0});
    for (const float x : {-17.f, -4.f, 9.f}) box(mesh, stone, {x, 12, -4}, {x + 8, 19, 0});
    ball(mesh, dark, {0, -3, 0}, {9, 9, .5f}, 12);
    box(mesh, dark, {-9, -20, 0}, {9, -3, .4f});
}

void hull(Mesh& mesh) {
    for (int strake = 0; strake < 4; ++strake) {
        std::vector<Vec2> run;
        for (int step = -4; step <= 4; ++step)
            run.emplace_back(step * (5 - strake * .45f), -3 - strake * 3.2f + step * step * step * step * .03f);
        stroke(mesh, strake == 0 ? red_paint : wood, run, 1.9f, -strake * .5f);
    }
}

void purse(Mesh& mesh) {
    ball(mesh, leather, {0, -6, 0}, {14, 13, 8}, 12);
    rod(mesh, leather, {0, 5, 0}, {0, 17, 0}, 3.5f, 9, 10);
    stroke(mesh, gilding, {{-5, 8}, {5, 8}, {9, 1}}, 1.2f, 5);
    ball(mesh, gilding, {0, -6, 8}, {6, 6, 1.2f}, 12);
}

void chart(Mesh& mesh) {
    box(mesh, vellum, {-19, -15, -2}, {19, 15, -1});
    for (const float x : {-19.f, 19.f}) rod(mesh, vellum, {x, -17, 0}, {x, 17, 0}, 2.6f, 2.6f, 8);
    facetted(mesh, green_paint, {{-15, 2}, {-9, 12}, {0, 9}, {3, 2}, {-3, -3}, {-4, -11}, {-13, -8}}, {-7, 2, -.5f},
             -.8f);
    star(mesh, red_paint, {9, -4, 0}, 4, 2.2f, 8.5f);
}

void barred_ring(Mesh& mesh) {
    placed(mesh, up(6), 0, 1, [&] { arc(mesh, red_paint, 17, 0, tau, 2.3f); });
    rod(mesh, red_paint, {-12, 12, 6}, {12, -12, 6}, 2.3f, 2.3f, 8);
}

}  // namespace motte::bake::emblems

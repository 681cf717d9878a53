// The command grid's own icons.
#include "bake/interface/emblems.h"

namespace motte::bake::emblems {
namespace {

void corner_hammer(Mesh& mesh) {
    placed(mesh, {10, -7, 26}, .6f, .68f, [&] { hammer(mesh); });
}

void cottage(Mesh& mesh) {
    standing(mesh, {-3, -9, 0}, -.6f, [&] {
        constexpr Material daub{Pattern::Plain, 0xe0d4b4};
        constexpr Material thatch{Pattern::Grain, 0xd0a850};
        box(mesh, daub, {-12, -9, 0}, {12, 9, 14});
        polygon(mesh, daub, {{12, -9, 14}, {12, 9, 14}, {12, 0, 25}});
        for (const float side : {-11.5f, 11.5f})
            polygon(mesh, thatch, {{-14, side, 12}, {14, side, 12}, {14, 0, 26}, {-14, 0, 26}});
        for (const float x : {-12.f, 12.f}) beam(mesh, timber, {x, -9, 0}, {x, -9, 14}, 2);
        box(mesh, timber, {-5, -9.5f, 0}, {2, -9, 10});
    });
    corner_hammer(mesh);
}

void turret(Mesh& mesh) {
    standing(mesh, {-5, -17, 0}, -.6f, [&] {
        constexpr Material ashlar{Pattern::Daub, 0xb8b4a8};
        box(mesh, ashlar, {-8, -8, 0}, {8, 8, 25});
        box(mesh, ashlar, {-10, -10, 25}, {10, 10, 30});
        for (const float x : {-10.f, -2.5f, 5.f})
            for (const float y : {-10.f, -2.5f, 5.f})
                if (x != -2.5f || y != -2.5f) box(mesh, ashlar, {x, y, 30}, {x + 5, y + 5, 35});
        box(mesh, dark, {-1.5f, -8.3f, 12}, {1.5f, -8, 21});
    });
    corner_hammer(mesh);
}

void repair(Mesh& mesh) {
    placed(mesh, {0, 0, -3}, -.75f, 1, [&] {
        box(mesh, wood, {-4.5f, -22, -1}, {4.5f, 22, 1});
        for (const float y : {-16.f, 16.f}) ball(mesh, iron, {0, y, 1}, Vec3(1.7f));
    });
    placed(mesh, {0, 0, 4}, .7f, 1, [&] { hammer(mesh); });
}

void open_hand(Mesh& mesh) {
    constexpr Material skin{Pattern::Plain, 0xe0b088};
    const auto finger = [&](Vec3 root, Vec3 tip) {
        rod(mesh, skin, root, tip, 2.7f, 2.2f, 8);
        ball(mesh, skin, tip, Vec3(2.2f), 8);
    };
    ball(mesh, skin, {1, -4, 0}, {10, 11, 3.5f}, 10);
    finger({-5, 0, 0}, {-7.5f, 15, 0});
    finger({-.5f, 1, 0}, {-1, 18.5f, 0});
    finger({4, 1, 0}, {5.5f, 16.5f, 0});
    finger({8, -2, 0}, {12, 11, 0});
    finger({-5, -9, 1}, {-15, 0, 1});
    rod(mesh, leather, {1, -13, 0}, {1, -22, 0}, 6.5f, 7.5f, 10);
}

void skull(Mesh& mesh) {
    for (const float turn : {-.95f, .95f}) {
        placed(mesh, {0, -4, -8}, turn, 1, [&] {
            rod(mesh, ivory, {0, -20, 0}, {0, 20, 0}, 1.8f, 1.8f, 8);
            for (const float y : {-20.f, 20.f})
                for (const float x : {-1.6f, 1.6f}) ball(mesh, ivory, {x, y, 0}, Vec3(2.3f));
        });
    }
    ball(mesh, ivory, {0, 5, 0}, {12, 12, 8}, 12);
    ball(mesh, ivory, {0, -5, 2}, {7.5f, 7, 5}, 10);
    for (const float x : {-4.8f, 4.8f}) ball(mesh, dark, {x, 2, 6.6f}, {3.3f, 3.5f, 1.6f}, 8);
    facetted(mesh, dark, {{0, -1.5f}, {-1.8f, -5.5f}, {1.8f, -5.5f}}, {0, -4, 8}, 8);
    for (const float x : {-4.2f, -1.4f, 1.4f, 4.2f}) rod(mesh, ivory, {x, -8, 5}, {x, -14, 4}, 1.3f, 1.2f);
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

void attack_move(Mesh& mesh) {
    placed(mesh, {0, 5, 3}, -1.1f, .92f, [&] { sword(mesh); });
    facetted(mesh, gilding, {{-12, -15.5f}, {8, -15.5f}, {8, -10.5f}, {-12, -10.5f}}, {-2, -13, 1});
    facetted(mesh, gilding, {{7, -20}, {20, -13}, {7, -6}}, {11, -13, 2.5f}, 1);
}

void crossed_swords(Mesh& mesh) {
    for (const float side : {-1.f, 1.f}) placed(mesh, {0, 0, side * 2}, side * .72f, 1.05f, [&] { sword(mesh); });
}

void sword_and_shield(Mesh& mesh) {
    placed(mesh, {1, 1, -4}, -.72f, 1.15f, [&] { sword(mesh); });
    placed(mesh, {0, -1, 0}, 0, .74f, [&] { shield(mesh, blue_paint); });
}

void planted_sword(Mesh& mesh) {
    placed(mesh, {0, -2, 0}, pi, 1, [&] { sword(mesh); });
    for (const float x : {-11.f, 11.f, 0.f}) boulder(mesh, rock, {x, -19, 2}, {10, 9 - std::abs(x) / 4, 6});
}

void barred_sword(Mesh& mesh) {
    placed(mesh, origin, -pi / 4, .9f, [&] { sword(mesh); });
    placed(mesh, up(4), 0, 1, [&] { arc(mesh, red_paint, 17, 0, tau, 2.3f); });
    rod(mesh, red_paint, {-12, 12, 4}, {12, -12, 4}, 2.3f, 2.3f, 8);
}

// For a technology with no icon of its own.
void scroll(Mesh& mesh) {
    constexpr Material vellum{Pattern::Plain, 0xd8c494};
    box(mesh, vellum, {-12, -15, -1}, {12, 15, 0});
    for (const float y : {-15.f, 15.f}) {
        rod(mesh, vellum, {-13, y, 1}, {13, y, 1}, 3.4f, 3.4f, 10);
        rod(mesh, timber, {-17, y, 1}, {17, y, 1}, 1.5f, 1.5f, 8);
    }
    for (const float y : {6.f, 1.f, -4.f}) box(mesh, timber, {-8, y, 0}, {y < 0 ? 0 : 8, y + 1.3f, .2f});
    ball(mesh, red_paint, {6, -6, 0}, {3.6f, 3.6f, 1.5f}, 8);
}

}  // namespace

void add_orders(Catalogue& catalogue) {
    catalogue.icons.insert(
        catalogue.icons.end(),
        {icon_of("build_economy", Backdrop::Forest, cottage), icon_of("build_military", Backdrop::Ember, turret),
         icon_of("repair", Backdrop::Slate, repair), icon_of("stop", Backdrop::Ember, open_hand),
         icon_of("delete", Backdrop::Slate, skull), icon_of("rally", Backdrop::Forest, rally_flag),
         icon_of("attack_move", Backdrop::Ember, attack_move),
         icon_of("stance_aggressive", Backdrop::Slate, crossed_swords),
         icon_of("stance_defensive", Backdrop::Slate, sword_and_shield),
         icon_of("stance_stand_ground", Backdrop::Slate, planted_sword),
         icon_of("stance_no_attack", Backdrop::Slate, barred_sword), icon_of("research", Backdrop::Slate, scroll)});
}

}  // namespace motte::bake::emblems

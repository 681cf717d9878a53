// What is carried on wheels.
#include "bake/engines/engines.h"
#include "bake/figures/flames.h"

namespace motte::bake::figures {

void draw_packed_trebuchet(Mesh& mesh, const EnginePose& pose) {
    for (const float along : {-22.f, 22.f}) draw_wheels(mesh, Wheel::Spoked, along, 17, 10.5f, pose.wheels);
    draw_planks(mesh, old_wood, {-34, -14, 11}, {34, 14, 14}, 9);
    both_sides([&](float side) {
        for (int layer = 0; layer < 3; ++layer)
            beam(mesh, wood, {-39 + layer * 3, side * 10, 16.5f + layer * 4.8f},
                 {37 - layer * 4, side * 10, 16.5f + layer * 4.8f}, 4.4f);
        for (const float along : {-30.f, 30.f})
            beam(mesh, timber, {along, side * 14, 11}, {along, side * 14, 29}, 2.4f);
        box(mesh, player_cloth, {-9, side * 12.6f, 13}, {12, side * 13.6f, 29.6f});
    });
    box(mesh, player_cloth, {-9, -13, 28.6f}, {12, 13, 29.8f});
    draw_planks(mesh, player_paint, {-33, -9, 24}, {-12, 9, 42}, 4);
    for (const float height : {26.f, 40.f}) box(mesh, timber, {-33.6f, -9.6f, height}, {-11.4f, 9.6f, height + 2.2f});
    for (int stone = 0; stone < 4; ++stone)
        ball(mesh, rock, polar(stone * 2.4f, 2.f + stone, 43) - x_axis * 22.f, Vec3(4), 5);
    const Vec3 heel{-12, 0, 29};
    const Vec3 tip{56, 0, 45};
    beam(mesh, pale_wood, heel, mix(heel, tip, .55f), 6);
    beam(mesh, pale_wood, mix(heel, tip, .55f), tip, 4);
    beam(mesh, player_paint, mix(heel, tip, .52f), mix(heel, tip, .58f), 7);
    beam(mesh, timber, {28, 0, 14}, {28, 0, 37}, 3.4f);
    draw_rope(mesh, tip, {34, 0, 14});
    draw_pennant(mesh, {-32, -8, 42}, 20, 16, pose.breeze);
}

void draw_trade_cart(Mesh& mesh, const EnginePose& pose) {
    constexpr float front = -5;
    constexpr float back = -39;
    draw_wheels(mesh, Wheel::Spoked, -22, 14, 11.5f, pose.wheels);
    draw_planks(mesh, old_wood, {back, -11, 13}, {front, 11, 15}, 6);
    both_sides([&](float side) {
        draw_planks(mesh, wood, {back, side * 10.4f, 15}, {front, side * 11.8f, 24}, 6);
        beam(mesh, old_wood, {front - 4, side * 9, 15}, {27, side * 6.6f, 23}, 1.9f);
    });
    for (const float end : {back, front}) box(mesh, old_wood, {end - .6f, -11, 15}, {end + .6f, 11, 22});
    const int hoops = pose.grade == 0 ? 5 : 2;  // The tilt is rolled forward to make room for the load.
    for (int hoop = 0; hoop < hoops; ++hoop)
        sheet(mesh, hoop % 2 == 0 ? player_cloth : white_linen, 8, 1, [&](int column, int row) {
            const Vec3 arch = polar(pi * column / 8, 1);
            return Vec3{mix(front, back, (hoop + row) / 5.f), arch.x * 12, 24 + std::sqrt(std::abs(arch.y)) * 18};
        });
    if (pose.grade == 0) return draw_keg(mesh, {back + 6, 0, 15}, 5);
    ball(mesh, player_cloth, {-21, 0, 27}, {5, 11, 6}, 8);
    for (int lump = 0; lump < 9; ++lump)
        ball(mesh, gold, polar(lump * 2.4f, lump * .9f, 32 - lump) + x_axis * -31.f, Vec3(4), 5);
    draw_pennant(mesh, {back, -10, 20}, 26, 13, pose.breeze);
}

void draw_roadster(Mesh& mesh, const EnginePose& pose) {
    constexpr Material enamel{.colour = 0xa0a0a0, .metal = .4f, .player = true};
    const std::vector<Ring> body{{{-31, 0, 10}, .5f, 6}, {{-28, 0, 10}, 4.4f, 11}, {{-15, 0, 11}, 6.4f, 13},
                                 {{6, 0, 11}, 6.4f, 13}, {{24, 0, 10}, 5, 11},     {{33, 0, 9}, 3.2f, 7}};
    tube(mesh, enamel, body, 12);
    ball(mesh, dark, {32.6f, 0, 9}, {1, 6.4f, 2.9f});
    ball(mesh, dark_leather, {-7, 0, 16}, {9, 9.6f, 2.4f}, 8);
    box(mesh, steel, {2.4f, -10, 16}, {3.2f, 10, 23});
    ball(mesh, white_linen, {-8, 4, 21}, Vec3(3.6f));
    both_sides([&](float side) {
        rod(mesh, white_linen, {5, side * 2.2f, 16.8f}, {26, side * 2.2f, 14}, 1.3f, 1.3f, 4);
        ball(mesh, white_linen, {28.6f, side * 9.4f, 12}, Vec3(2.2f));
        for (const float along : {-19.f, 19.f}) {
            ball(mesh, enamel, {along, side * 10.4f, 11.5f}, {11, 4.2f, 5.6f}, 8);
            ball(mesh, lacquer, {along, side * 13, 6.4f}, {6.4f, 2.8f, 6.4f}, 8);
            ball(mesh, steel, {along, side * 15, 6.4f + .4f * std::sin(3 * pose.wheels)}, {3.2f, 1.2f, 3.2f});
        }
        if (pose.stroke == 0) draw_flame(mesh, {31, side * 9, 12}, x_axis * 14.f, 3, side * .25f);
    });
}

}  // namespace motte::bake::figures

// The pointer's shapes. Each is an emblem, cut down to size and edged so that it shows on any ground.
#include "bake/buildings/props.h"
#include "bake/draw/close_up.h"
#include "bake/interface/emblems.h"

namespace motte::bake::emblems {
namespace {

constexpr int cursor_side = 32;
constexpr int first_cursor_slp = 45000;
constexpr glm::ivec2 corner_tip{1, 1};
constexpr glm::ivec2 middle_tip{cursor_side / 2, cursor_side / 2};

Sprite cut_cursor(const Icon& icon, glm::ivec2 tip) {
    Mesh mesh{.transform = turned(icon.turn)};
    icon.model(mesh);
    const Sprite whole = draw_close_up(mesh, icon);
    const int margin = (whole.width - cursor_side) / 2;
    const auto dot_at = [&](int x, int y) { return whole.dots[(y + margin) * whole.width + x + margin]; };
    Sprite cursor{cursor_side, cursor_side, tip.x, tip.y};
    for (int y = 0; y < cursor_side; ++y) {
        for (int x = 0; x < cursor_side; ++x) {
            const bool edge = is_solid(dot_at(x - 1, y).ink) || is_solid(dot_at(x + 1, y).ink) ||
                              is_solid(dot_at(x, y - 1).ink) || is_solid(dot_at(x, y + 1).ink);
            cursor.dots.push_back(edge && !is_solid(dot_at(x, y).ink) ? Dot{Ink::Paint, rgb(0x140c04)} : dot_at(x, y));
        }
    }
    return cursor;
}

void arrowhead(Mesh& mesh, float size) {
    placed(mesh, {-15, 15, 12}, 0, size, [&] {
        constexpr Material gilt{Pattern::Plain, 0xf0cc70, .3f};
        facetted(mesh, gilt, {{0, 0}, {2, -23}, {8, -15}, {18, -14}}, {6, -11, 2});
        rod(mesh, gilt, {7, -13, 0}, {13, -25, 0}, 2, 2, 6);
    });
}

// A small arrowhead, with the order's sign below it.
Emblem badged(Emblem sign, float size = .56f) {
    return [draw = std::move(sign), size](Mesh& mesh) {
        arrowhead(mesh, .5f);
        placed(mesh, {3, -3, 0}, 0, size, [&] { draw(mesh); });
    };
}

Emblem wielded(void (*tool)(Mesh&, Vec3, Vec3)) {
    return badged(
        [tool](Mesh& mesh) { with(mesh, turned(-pi / 2, x_axis), [&] { tool(mesh, {-12, 0, -20}, {3, 0, 11}); }); });
}

void pointing_hand(Mesh& mesh) {
    stroke(mesh, flesh, {{-12.5f, 12.5f}, {-1, 0}}, 2.4f);
    ball(mesh, flesh, {2, -3, 0}, {8, 8, 4}, 10);
    for (const Vec2 knuckle : {Vec2(-1, 5), Vec2(3, 5), Vec2(7, 3), Vec2(-7, -4)})
        ball(mesh, flesh, {knuckle, 2}, Vec3(2.6f));
    rod(mesh, leather, {6, -7, 0}, {10, -11, 0}, 5, 5.6f, 8);
}

void sights(Mesh& mesh) {
    constexpr Material scarlet{.colour = 0xe84028, .glows = true};
    arc(mesh, scarlet, 10, 0, tau, 1.1f);
    for (int arm = 0; arm < 4; ++arm) rod(mesh, scarlet, polar(arm * pi / 2, 4), polar(arm * pi / 2, 15), 1.1f, 1.1f);
}

}  // namespace

void add_cursors(Catalogue& catalogue) {
    int slp = first_cursor_slp;
    const auto add = [&](const std::string& name, Emblem emblem, glm::ivec2 tip = corner_tip) {
        Icon icon = icon_of(name, Backdrop::None, std::move(emblem));
        icon.span = icon_side;
        catalogue.paintings.push_back({.name = "cursor_" + name,
                                       .archive = Archive::Interface,
                                       .slp = slp++,
                                       .paint = [icon, tip](int) { return cut_cursor(icon, tip); },
                                       .subject = icon.model});
    };
    const auto tilted_hammer = [](Mesh& mesh) { placed(mesh, origin, -.6f, 1, [&] { hammer(mesh); }); };
    add("arrow", [](Mesh& mesh) { arrowhead(mesh, 1); });
    add("hand", pointing_hand);
    add("attack", [](Mesh& mesh) {
        with(mesh, moved({-1, 1, 0}) * turned(pi / 4) * scaled({1.1f, .86f, 1}), [&] { sword(mesh); });
    });
    add("build", badged(tilted_hammer));
    add("repair", badged([=](Mesh& mesh) {
            stroke(mesh, wood, {{-14, -17}, {18, -17}}, 3.6f);
            tilted_hammer(mesh);
        }));
    add("chop", wielded(buildings::axe));
    add("mine", wielded(buildings::pickaxe));
    add("gather", badged(sheaf));
    add("garrison", badged(gateway, .5f));
    add("heal", badged([](Mesh& mesh) {
            for (const Vec2 arm : {Vec2(13, 0), Vec2(0, 13)}) stroke(mesh, {.colour = 0x68c858}, {-arm, arm}, 5);
        }));
    add("convert", badged([](Mesh& mesh) { latin_cross(mesh, gilding); }));
    add("flag", badged(rally_flag));
    add("target", sights, middle_tip);
    add("forbidden", [](Mesh& mesh) { placed(mesh, origin, 0, .7f, [&] { barred_ring(mesh); }); }, middle_tip);
}

}  // namespace motte::bake::emblems

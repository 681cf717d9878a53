// A cliff is a chain of pieces, each in a cell 3 tiles square: stacks of bedded rock that stand tall along the edge of
// the low ground and sink away behind it.
#include <string_view>

#include "bake/nature/nature.h"

namespace motte::bake::nature {
namespace {

constexpr Material cliff_face{Pattern::Crag, 0x948670};
constexpr Material cliff_cap{Pattern::Crag, 0xa09478};
constexpr Material cliff_scree{Pattern::Crag, 0x887c6c};
constexpr Material cliff_grass{Pattern::Foliage, 0x88904c};

// For each frame, in the original's order, the ways to the piece's neighbours: e and w are the map's +x and -x, s and n
// its +y and -y. A capital shows its face to the viewer. The others fall away from us, and are one tile thick.
constexpr auto cliff_arms =
    std::to_array<std::string_view>({"eS", "SN", "SN", "EN", "EW", "EW", "Wn", "sn", "sn", "sw", "ew", "ew",
                                     "Es", "en", "wN", "SW", "E",  "W",  "S",  "N",  "e",  "w",  "s",  "n"});

// In the model's axes. Places are in tiles from the middle of the cell.
struct CliffArm {
    Vec2 way;
    Vec2 low;  // Towards the low ground.
    bool shows = false;
};

CliffArm cliff_arm(char letter) {
    constexpr std::array<Vec2, 4> ways{{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}};
    const std::size_t kind = std::string_view{"EWSNewsn"}.find(letter);
    const bool shows = kind < ways.size();
    const Vec2 to_viewer = kind % 4 < 2 ? Vec2{1, 0} : Vec2{0, -1};
    return {ways[kind % 4], shows ? to_viewer : -to_viewer, shows};
}

bool is_corner(const CliffArm& a, const CliffArm& b) { return dot(a.way, b.way) == 0; }

// The unit stands in the middle of the ground that it blocks, which a thin arm narrows at a corner.
Vec2 cliff_offset(const CliffArm& a, const CliffArm& b) {
    if (!is_corner(a, b)) return {0, 0};
    return (a.shows ? Vec2{0, 0} : b.way * .5f) + (b.shows ? Vec2{0, 0} : a.way * .5f);
}

// 0 off the rock.
float cliff_height(const CliffArm& a, const CliffArm& b, Vec2 place) {
    constexpr float thin_half = .42f;
    if (is_corner(a, b) &&
        ((!a.shows && dot(place, b.way) < -thin_half) || (!b.shows && dot(place, a.way) < -thin_half)))
        return 0;
    const bool falls_outwards = dot(a.low, b.way) < 0;
    const CliffArm& near = (dot(place, a.low) > dot(place, b.low)) == falls_outwards ? a : b;
    float out = dot(place, near.low);
    if (falls_outwards && dot(place, a.low) > 0 && dot(place, b.low) > 0) out = length(place);
    const float taper = a.way == b.way ? mix(.2f, 1.f, ramp(-1.6f, .9f, dot(place, a.way))) : 1;
    if (!near.shows) return std::abs(out) > thin_half ? 0 : taper * mix(22.f, 50.f, ramp(-.5f, .4f, out));
    if (out > 1.1f) return out > 1.45f ? 0 : taper * 13;
    return taper * mix(7.f, 74.f, ramp(-1.7f, .7f, out));
}

// A pillar of uneven beds, each set a little back from the one below.
void rock_stack(Mesh& mesh, Vec3 foot, float radius, float height) {
    constexpr int sides = 6;
    constexpr int beds = 4;
    Dice& dice = mesh.dice;
    const float turn = dice.between(0, tau);
    std::array<Vec3, sides> outline;
    for (int side = 0; side < sides; ++side) {
        const float angle = turn + tau * side / sides + dice.spread(.3f);
        outline[side] = polar(angle, radius * dice.between(.85f, 1.15f), 0);
    }
    const Vec3 dip = dice.within({.14f, .14f, 0});
    for (int bed = 0; bed < beds; ++bed) {
        const float width = 1.12f - .07f * bed + dice.spread(.06f);
        const auto corner = [&](int side, int level) {
            const Vec3 out = outline[side % sides] * (level > bed ? width - .06f : width);
            return foot + out + up(height * level / beds + (level > 0 ? dot(out, dip) : 0));
        };
        const float tint = dice.between(.82f, 1.08f);
        const Vec3 middle = foot + up(height * (bed + 1) / beds + 1);
        for (int side = 0; side < sides; ++side) {
            polygon(mesh, cliff_face,
                    {corner(side, bed), corner(side + 1, bed), corner(side + 1, bed + 1), corner(side, bed + 1)}, tint);
            polygon(mesh, cliff_cap, {middle, corner(side, bed + 1), corner(side + 1, bed + 1)}, tint);
        }
    }
}

void cliff_scree_at(Mesh& mesh, Vec3 foot) {
    for (int stone = 0; stone < 4; ++stone) {
        const Vec3 place = foot + mesh.dice.within({15, 15, 0});
        const float size = mesh.dice.between(3, stone == 0 ? 14 : 7);
        boulder(mesh, cliff_scree, place + up(size / 3), Vec3(size));
    }
    if (mesh.dice.chance(.3f)) grass_tuft(mesh, cliff_grass, foot, 9, 40);
}

void cliff(Mesh& mesh, const Moment& moment) {
    constexpr int across = 8;
    constexpr float lowest_stack = 15;
    const CliffArm a = cliff_arm(cliff_arms[moment.frame].front());
    const CliffArm b = cliff_arm(cliff_arms[moment.frame].back());
    Dice& dice = mesh.dice;
    for (int spot = 0; spot < across * across; ++spot) {
        const int row = spot / across;
        const Vec2 place =
            (Vec2(spot % across, row) + .5f) * (3.f / across) - 1.5f + Vec2{dice.spread(.13f), dice.spread(.13f)};
        const float height = cliff_height(a, b, place) * dice.between(.84f, 1.12f);
        const Vec3 foot{(place - cliff_offset(a, b)) * tile_side, 0};
        if (height > 0 && height < lowest_stack) cliff_scree_at(mesh, foot);
        if (height < lowest_stack) continue;
        rock_stack(mesh, foot, dice.between(20, 27), height);
        const Vec3 top = foot + up(height) + dice.within({8, 8, 0});
        if (dice.chance(.45f)) foliage(mesh, cliff_grass, {top + up(1), {14, 14, 1.5f}, 200, top - up(40), 2.4f});
        if (dice.chance(.3f)) grass_tuft(mesh, cliff_grass, top, 8, 40);
        if (dice.chance(.1f)) foliage(mesh, shrub_leaf, {top + up(4), {11, 11, 7}, 190, top - up(4), 2});
    }
}

}  // namespace

void add_cliffs(Catalogue& catalogue) {
    catalogue.pictures.push_back({.name = "cliff",
                                  .units = {264, 265, 266, 267, 268, 269, 270, 271, 272, 273},
                                  .frames = cliff_arms.size(),
                                  .model = cliff});
}

}  // namespace motte::bake::nature

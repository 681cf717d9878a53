// A cliff is a chain of pieces 3 tiles square. Each is a table of bedded rock that fills its square, so that any two
// join into one escarpment whichever way the chain turns.
#include <array>

#include "bake/nature/nature.h"

namespace motte::bake::nature {
namespace {

constexpr Material cliff_face{Pattern::Crag, 0x948670};
constexpr Material cliff_cap{Pattern::Crag, 0xa09478};
constexpr Material cliff_scree{Pattern::Crag, 0x887c6c};
constexpr Material cliff_grass{Pattern::Foliage, 0x88904c};

constexpr float cliff_height = 42;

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

void cliff(Mesh& mesh, glm::ivec2 tiles) {
    Dice& dice = mesh.dice;
    const Vec2 half = Vec2(tiles) * (tile_side / 2);
    const glm::ivec2 stacks = tiles * 2 - 1;
    for (int row = 0; row < stacks.y; ++row) {
        for (int column = 0; column < stacks.x; ++column) {
            const Vec2 grid = (Vec2(column, row) - Vec2(stacks - 1) / 2.f) * 40.f;
            const Vec2 to_edge = half - glm::abs(grid);
            const bool is_corner = std::max(to_edge.x, to_edge.y) < 36;
            const Vec3 foot = Vec3(grid, 0) + dice.within({8, 8, 0});
            // It is highest in the middle, so that a chain of pieces has a broken skyline.
            const float height = (cliff_height + .42f * std::min(to_edge.x, to_edge.y)) *
                                 (is_corner ? dice.between(.45f, .9f) : dice.between(.8f, 1.25f));
            rock_stack(mesh, foot, dice.between(26, 33), height);
            const Vec3 top = foot + up(height) + dice.within({8, 8, 0});
            if (dice.chance(.7f)) foliage(mesh, cliff_grass, {top + up(1), {17, 17, 1.5f}, 260, top - up(40), 2.4f});
            if (dice.chance(.5f)) grass_tuft(mesh, cliff_grass, top, 8, 40);
            if (dice.chance(.2f)) foliage(mesh, shrub_leaf, {top + up(5), {12, 12, 8}, 220, top - up(4), 2});
        }
    }
    for (int stone = 0; stone < 7 * (tiles.x + tiles.y); ++stone) {
        const Vec2 along{dice.spread(1), stone % 4 < 2 ? -1 : 1};
        const float size = dice.between(3, 9);
        boulder(mesh, cliff_scree, {half * (stone % 2 == 0 ? along : Vec2(along.y, along.x)), 2}, Vec3(size));
    }
}

}  // namespace

void add_cliffs(Catalogue& catalogue) {
    // In tiles along the map's x and y, from unit 264 on. Random maps use only the first.
    constexpr auto sizes =
        std::to_array<glm::ivec2>({{3, 3}, {1, 3}, {3, 1}, {2, 3}, {2, 3}, {3, 2}, {3, 2}, {2, 2}, {2, 2}, {3, 3}});
    for (int piece = 0; const glm::ivec2 size : sizes) {
        catalogue.pictures.push_back({.name = "cliff_" + std::to_string(piece + 1),
                                      .units = {264 + piece},
                                      .frames = piece == 0 ? 6 : 1,
                                      .seed = piece,
                                      .model = [size](Mesh& mesh, const Moment&) { cliff(mesh, {size.y, size.x}); }});
        ++piece;
    }
}

}  // namespace motte::bake::nature

// A cliff is a chain of pieces 3 tiles square. Each is a table of bedded rock that fills its square, so that any two
// join into one escarpment whichever way the chain turns.
#include "bake/nature/nature.h"

namespace motte::bake::nature {
namespace {

constexpr Material cliff_face{Pattern::Crag, 0x948670};
constexpr Material cliff_cap{Pattern::Crag, 0xa09478};
constexpr Material cliff_scree{Pattern::Crag, 0x887c6c};
constexpr Material cliff_grass{Pattern::Foliage, 0x88904c};

constexpr float cliff_half = tile_side * 1.5f;
constexpr float cliff_height = 50;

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

void cliff(Mesh& mesh, const Moment& /*moment*/) {
    constexpr int across = 5;
    Dice& dice = mesh.dice;
    for (int row = 0; row < across; ++row) {
        for (int column = 0; column < across; ++column) {
            const Vec3 grid = Vec3(column - 2, row - 2, 0) * (cliff_half * .39f);
            const bool is_corner = std::abs(row - 2) == 2 && std::abs(column - 2) == 2;
            const Vec3 foot = grid + dice.within({8, 8, 0});
            const float height = cliff_height * (is_corner ? dice.between(.45f, .9f) : dice.between(.85f, 1.2f));
            rock_stack(mesh, foot, dice.between(26, 33), height);
            const Vec3 top = foot + up(height) + dice.within({10, 10, 0});
            if (dice.chance(.5f)) grass_tuft(mesh, cliff_grass, top, 8, 40);
            if (dice.chance(.12f)) foliage(mesh, shrub_leaf, {top + up(4), {11, 11, 7}, 190, top - up(4), 2});
        }
    }
    for (int stone = 0; stone < 44; ++stone) {
        const Vec3 place{dice.spread(cliff_half), cliff_half + dice.spread(5), 2};
        const float size = dice.between(3, 9);
        at(mesh, origin, stone * tau / 4, [&] { boulder(mesh, cliff_scree, place, Vec3(size)); });
    }
}

}  // namespace

void add_cliffs(Catalogue& catalogue) {
    catalogue.pictures.push_back({.name = "cliff", .units = {264}, .frames = 5, .model = cliff});
}

}  // namespace motte::bake::nature

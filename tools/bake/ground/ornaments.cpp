// What grows on dry land and at the water's edge.
#include "bake/ground/ground.h"
#include "bake/nature/nature.h"

namespace motte::bake {
namespace {

void reed_bed(Mesh& mesh, const Moment& moment) {
    constexpr Material reed{Pattern::Foliage, 0x84983c};
    constexpr Material bulrush{.colour = 0x60401c, .thin = true};
    const float height = mesh.dice.between(13, 22);
    nature::grass_tuft(mesh, moment.frame % 2 == 0 ? reed : nature::lime_leaf, origin, height, 34);
    for (int head = 0; head < moment.frame; ++head) {
        const Vec3 foot = mesh.dice.within({9, 9, 0});
        const Vec3 top = foot + mesh.dice.within({2, 2, 2}) + up(height);
        rod(mesh, {.colour = 0x84983c, .thin = true}, foot, top, .6f, .5f, 4);
        ball(mesh, bulrush, top, {1, 1, 2.8f}, 4);
    }
}

void scrub(Mesh& mesh, const Moment& moment) {
    constexpr Material straw{Pattern::Foliage, 0x94884c};
    constexpr Material sage{Pattern::Foliage, 0x70784c};
    constexpr Material sandstone{Pattern::Crag, 0xa08c70};
    if (moment.frame % 3 == 0) {
        for (const float size : {3.8f, 2.4f, 1.8f, 1.3f})
            boulder(mesh, sandstone, mesh.dice.within({10, 10, 0}) + up(size * .25f), Vec3(size));
    } else if (moment.frame == 1) {
        nature::foliage(mesh, sage, {up(3), {7, 7, 4}, 70, up(-3), 1.6f});
    } else {
        nature::grass_tuft(mesh, moment.frame % 2 == 0 ? straw : sage, origin, mesh.dice.between(6, 10), 24);
    }
}

}  // namespace

void add_ornaments(Catalogue& catalogue) {
    Look faint = looks::scenery;
    faint.rim = .88f;
    catalogue.pictures.push_back({.name = "ground_scrub", .frames = 9, .flat = true, .look = faint, .model = scrub});
    faint.shadow = false;
    catalogue.pictures.push_back({.name = "ground_reeds", .frames = 5, .flat = true, .look = faint, .model = reed_bed});
}

}  // namespace motte::bake

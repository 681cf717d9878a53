// What grows on dry land and at the water's edge, and what swims.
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

// Three fish circle with their backs awash, and each in turn leaps.
void shoal(Mesh& mesh, const Moment& moment) {
    constexpr Material back{Pattern::Plain, 0x7894a0, .5f};
    constexpr Material ripple{.colour = 0xa8ccd8, .thin = true};
    for (int fish = 0; fish < 3; ++fish) {
        const float lap = std::fmod(moment.phase + static_cast<float>(fish) / 3, 1.f);
        const float leap = std::fmod(moment.phase + static_cast<float>(fish) * .37f, 1.f) * 4;
        const float height = leap < 1 ? 40 * leap * (1 - leap) : 0;
        const float pitch = leap < 1 ? 1.8f * (leap - .5f) : 0;
        const Vec3 place = polar(lap * tau, 14 + 4 * static_cast<float>(fish));
        with(mesh, moved(place + up(height)) * turned(lap * tau + pi / 2) * turned(pitch, y_axis), [&] {
            ball(mesh, back, origin, {8, 2.2f, 2.8f});
            polygon(mesh, back, {{-6, 0, 0}, {-12, 0, 4}, {-12, 0, -4}});
            polygon(mesh, back, {{2, 0, 2}, {-3, 0, 5.5f}, {-3, 0, 1}});
        });
        if (leap < .9f || leap > 2) continue;
        const Vec3 splash = polar((lap - (leap - 1) / 4) * tau, 14 + 4 * static_cast<float>(fish), .4f);
        for (int arc = 0; arc < 8; ++arc) {
            const float angle = static_cast<float>(arc) * tau / 8;
            rod(mesh, ripple, splash + polar(angle, 12 * leap - 7), splash + polar(angle + .55f, 12 * leap - 7), .6f,
                .6f, 4);
        }
    }
}

}  // namespace

void add_ornaments(Catalogue& catalogue) {
    Look faint = looks::scenery;
    faint.rim = .88f;
    catalogue.pictures.push_back({.name = "ground_scrub", .frames = 9, .flat = true, .look = faint, .model = scrub});
    faint.shadow = false;
    catalogue.pictures.push_back({.name = "ground_reeds", .frames = 5, .flat = true, .look = faint, .model = reed_bed});
    catalogue.pictures.push_back(
        {.name = "fish", .frames = 40, .seconds = 4, .flat = true, .look = faint, .model = shoal});
}

}  // namespace motte::bake

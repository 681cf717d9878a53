// The title picture: a castle on its motte above a town, in the evening.
#include "bake/buildings/buildings.h"
#include "bake/buildings/forms.h"
#include "bake/draw/render.h"
#include "bake/interface/emblems.h"
#include "bake/nature/nature.h"

namespace motte::bake::emblems {
namespace {

constexpr int title_width = 1280;
constexpr int title_height = 720;
constexpr int title_slp = 46000;
constexpr float title_pitch = .2f;
constexpr float horizon_row = 452;

constexpr Look evening{.sun = {.78f, .36f, .4f},
                       .shadow_sun = {.78f, .36f, .4f},
                       .samples = 2,
                       .skies = 6,
                       .sky_detail = .4f,
                       .key = 2.1f,
                       .fill = .62f,
                       .sharpen = .35f,
                       .rim = .85f,
                       .shadow = false,
                       .outline = false};

// Places are given across the picture from the castle, and towards the eye.
Vec3 on_the_land(float across, float near) {
    const Vec2 place{screen_right * across + Vec3(.7071f, -.7071f, 0) * near};
    const float motte = 150 * ramp(400, 175, length(place) + 40 * (noise(place.x * .01f, place.y * .01f) - .5f));
    return {place, 50 + motte + 26 * fbm(place * .003f) * ramp(200, 400, length(place))};
}

void landscape(Mesh& mesh) {
    const auto point = [](int i, int j) { return on_the_land(i * 16.f - 920, j * 22.f - 360); };
    // Lit as foliage, since ground that leans away from the eye would be taken for the back of a sheet and go dark.
    sheet(mesh, {Pattern::Foliage, 0x546e30}, 90, 80, point);
    for (Vertex& vertex : mesh.vertices) vertex.normal *= vertex.normal.z < 0 ? -1 : 1;
    for (int tuft = 0; tuft < 2600; ++tuft) {
        const Vec3 foot = on_the_land(hash(tuft, 5) * 1400 - 920, hash(tuft, 6) * 1400);
        nature::grass_tuft(mesh, tuft % 3 == 0 ? nature::lime_leaf : nature::oak_leaf, foot, 4 + 6 * hash(tuft, 7), 14);
    }
    for (int crag = 0; crag < 110; ++crag) {
        const Vec3 about = polar(hash(crag, 8) * pi, 200 + 150 * hash(crag, 9));
        if (about.x > -190 && about.x < -30) continue;  // The road.
        const Vec3 foot = on_the_land(about.x, about.y);
        const float size = 5 + 19 * hash(crag, 10) * hash(crag, 11);
        if (crag % 3 == 0)
            nature::foliage(mesh, nature::shrub_leaf, {foot + up(6), Vec3(size + 7, size + 7, size + 2), 500, foot});
        else
            boulder(mesh, {Pattern::Crag, 0x888074}, foot, {size * 1.3f, size * 1.3f, size});
    }
    for (int strip = 0; strip < 9; ++strip) {
        for (int stalk = 0; stalk < 150; ++stalk) {
            const Vec3 foot = on_the_land(stalk * 2.3f - 610 - strip * 7, 860 + strip * 52 + 24 * hash(stalk, strip));
            nature::grass_tuft(mesh, {Pattern::Foliage, 0xb89c50}, foot, 13, 9);
        }
    }
    sheet(mesh, {Pattern::Earth, 0xa88858}, 2, 70, [](int i, int j) {
        const float near = 130 + j * 18.f;
        return on_the_land(-110 - near * .1f + 70 * std::sin(near * .007f) + (i - 1) * (14 + near * .016f), near) +
               up(2.5f);
    });
}

void title_scene(Mesh& mesh) {
    using namespace buildings;  // NOLINT(google-build-using-namespace): it is a town.
    landscape(mesh);
    const Buildings all = all_buildings();
    const auto place = [&](std::string_view name, int variant, float across, float near) {
        const Building& building = *std::ranges::find(all, name, &Building::name);
        std::vector<Vec3> flags;
        at(mesh, on_the_land(across, near) - up(2), 0, [&] {
            flags = raise(mesh, building, variant);
            if (building.machinery.model != nullptr) turn_machinery(mesh, building, .3f);
        });
        for (const Vec3 top : flags) pennant(mesh, top, top.x);
    };
    place("stronghold_western_castle", 0, 0, 0);
    place("mill_western_castle", 0, -470, 420);
    place("monastery_western_castle", 0, 250, 620);
    place("house_western_castle", 3, 60, 640);
    place("house_western_feudal", 2, -290, 760);
    place("house_western_castle", 2, 110, 900);
    place("house_western_feudal", 3, -20, 1060);
    place("house_western_castle", 1, 330, 1040);
    for (int span = 0; span < 26; ++span) {
        const auto stake = [](int index) { return polar(index * pi / 26, 385); };
        if (span == 15 || span == 16) continue;  // The way up.
        stockade(mesh, on_the_land(stake(span).x, stake(span).y), on_the_land(stake(span + 1).x, stake(span + 1).y),
                 30);
    }
    for (int tree = 0; tree < 60; ++tree) {
        const bool far = tree < 46;
        const Vec3 foot = far ? on_the_land(tree * 31.f - 920, -350 + 130 * hash(tree, 1))
                              : on_the_land(-920 + 290 * hash(tree, 2), 500 + 800 * hash(tree, 3));
        with(mesh, moved(foot) * scaled(far ? .5f + .25f * hash(tree, 4) : 1.05f),
             [&] { nature::wild_tree(mesh, tree); });
    }
}

// Layers of hills, each paler than the one before it, under banks of cloud.
Colour evening_sky(float x, float y) {
    const float glow = ramp(900, 0, distance(Vec2(x, y * 1.7f), Vec2(1230, 660)));
    const float low = y / horizon_row;
    Colour colour =
        mix(mix(rgb(0x24406c), rgb(0x7494b0), ramp(0, .7f, low)), rgb(0xe8c890), ramp(.4f, 1.05f, low + .35f * glow));
    const auto cloud_at = [](float across, float down) {
        return fbm(Vec2(across * .0032f, down * .016f + across * .001f), 4) +
               .25f * fbm(Vec2(across * .014f, down * .05f), 5);
    };
    const float cloud = cloud_at(x, y);
    const Colour lit =
        mix(rgb(0x6c6c7c), rgb(0xf4d8a8), saturate(.3f + .5f * glow + 6 * (cloud - cloud_at(x + 8, y + 7))));
    colour = mix(colour, lit, .85f * ramp(.64f, .82f, cloud));
    for (int range = 0; range < 3; ++range) {
        const float crest =
            horizon_row - 160 + range * 34 + (80 - range * 20) * fbm(Vec2(x * .004f * (1 + range * .4f), range * 7), 8);
        const Colour hill = mix(mix(rgb(0x7c8c9c), rgb(0x2c4430), range / 2.f), rgb(0xc8b890),
                                .15f * glow + .25f * (2 - range) * ramp(0, 70, y - crest));
        colour = mix(colour, hill, ramp(-1, 1, y - crest));
    }
    return colour;
}

Sprite paint_title(int /*frame*/) {
    Mesh mesh;
    title_scene(mesh);
    const View camera = view_from(polar(-pi / 4, std::cos(title_pitch), std::sin(title_pitch)), 1);
    Sprite picture = render(mesh, evening, camera, {-860, -560, title_width, title_height});
    picture.hotspot_x = picture.hotspot_y = 0;
    for (int y = 0; y < title_height; ++y) {
        for (int x = 0; x < title_width; ++x) {
            Dot& dot = picture.dots[y * title_width + x];
            // Grain hides the steps between the palette's colours.
            if (!is_solid(dot.ink))
                dot = {Ink::Paint,
                       evening_sky(x, y) + .06f * (Colour(hash(x, y, 1), hash(x, y, 1), hash(x, y, 2)) - .5f)};
        }
    }
    return picture;
}

}  // namespace

void add_title(Catalogue& catalogue) {
    catalogue.paintings.push_back({.name = "title_picture",
                                   .archive = Archive::Interface,
                                   .slp = title_slp,
                                   .paint = paint_title,
                                   .subject = title_scene});
}

}  // namespace motte::bake::emblems

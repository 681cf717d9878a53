#include "render/effects.h"

#include <fmt/core.h>

#include <numbers>

#include "render/ground/mixtures.h"
#include "render/images.h"
#include "render/noise.h"

namespace motte {
namespace {

constexpr int fire_frames = 16;
constexpr int fire_frame_ticks = 4;
constexpr int glint_ticks = 150;

Image glint_image() {
    constexpr int length = 15;
    Image image{length, 2};
    for (int x = 0; x < length; ++x) {
        const int from_middle = std::abs(x - length / 2);
        image.at(x, from_middle > 3 ? 1 : 0) = rgb(0xd8f0ff, static_cast<std::uint8_t>(255 - 30 * from_middle));
    }
    return image;
}

bool is_open_water(const Map& map, Tile tile) {
    return contains(map, tile) && mixture_of(terrain_at(map, tile))[index_of(Ground::Water)] > 0;
}

// Noise that climbs, and is back where it began when the phase reaches 1.
float rising_noise(float x, float y, float phase, int seed) {
    constexpr float climb = 4;
    return between(cloudy_noise(x, y + climb * phase, seed), cloudy_noise(x, y + climb * (phase - 1), seed), phase) -
           0.5F;
}

// Flames under smoke. Their foot is in the middle, a sixth of the width from the bottom.
Image fire_image(int width, int frame) {
    const float phase = static_cast<float>(frame) / fire_frames;
    const float unit = static_cast<float>(width) / 4;
    Image smoke{width, 2 * width};
    Image flames = smoke;
    const int foot = smoke.height - width / 6;
    for (int row = 0; row < smoke.height; ++row) {
        for (int column = 0; column < width; ++column) {
            const float x = static_cast<float>(column) / unit - 2;
            const float up = static_cast<float>(foot - row) / unit;
            const float billow = rising_noise(x * 1.1F, -up * 0.9F, phase, 1);
            const float plume = eased(0.55F + 0.12F * up, 0.1F, std::abs(x - 0.07F * up + 0.7F * billow));
            const float haze =
                plume * eased(0.3F, 2, up) * eased(7.2F, 3, up) * std::clamp(0.6F + 1.3F * billow, 0.F, 1.F);
            smoke.at(column, row) = with_alpha(mixed(rgb(0x201c1c), rgb(0x686460), rounded_down(256 * eased(1, 7, up))),
                                               rounded_down(240 * haze));
            const float lick = rising_noise(x * 3.2F, -up * 1.1F, phase, 2);
            const float heat =
                0.92F - x * x * 0.8F - (up > 0 ? up * 0.42F : up * up * 6) + lick * (1.3F + 0.5F * std::min(up, 2.F));
            const Rgba colour = mixed(mixed(rgb(0xc82808), rgb(0xff9818), rounded_down(256 * eased(0.1F, 0.5F, heat))),
                                      rgb(0xfff0a0), rounded_down(256 * eased(0.5F, 0.95F, heat)));
            flames.at(column, row) = with_alpha(colour, rounded_down(245 * eased(0, 0.25F, heat)));
        }
    }
    lay_over(smoke, flames, {});
    return smoke;
}

// 0 above three quarters of its hit points, and one more for each further quarter lost.
int damage_level(const World& world, const Sighting& thing, const UnitRules& rules) {
    const Health* health = find<Health>(world, thing.entity);
    if (health == nullptr || !thing.in_sight || thing.role == Role::Construct || rules.hit_points <= 0_fx) return 0;
    return std::clamp(floor_int((1_fx - health->hit_points / rules.hit_points) * 4), 0, 3);
}

}  // namespace

void draw_glints(const Drawing& drawing, Rect plane) {
    const Map& map = drawing.world.map;
    for_each_tile(overlap(tiles_around(plane), bounds_of(map)), [&](Tile tile) {
        if (!is_open_water(map, tile) || !contains(grown(plane, half_tile_width), plane_pixel(centre_of(tile)))) return;
        for (const Tile side : {Tile{1, 0}, Tile{-1, 0}, Tile{0, 1}, Tile{0, -1}})
            if (!is_open_water(map, tile + side)) return;
        for (int glint = 0; glint < 2; ++glint) {
            const int time = drawing.world.tick + static_cast<int>(scrambled(tile.x, tile.y, glint) % glint_ticks);
            const float life = static_cast<float>(time % glint_ticks) / glint_ticks;
            const std::uint32_t lot = scrambled(tile.x, tile.y, 2 * (time / glint_ticks + 1) + glint);
            const Point offset{static_cast<int>(lot % 64) - 42 + rounded_down(6 * life),
                               static_cast<int>(lot / 64 % 32) - 16};
            draw_painted(drawing.canvas, "glint", plane_pixel(centre_of(tile)) + offset + drawing.shift, glint_image,
                         with_alpha(white, rounded_down(130 * std::sin(life * std::numbers::pi_v<float>))));
        }
    });
}

void draw_fires(const Drawing& drawing, const Placed& placed) {
    const Sighting& thing = drawing.arrangement.things[placed.thing];
    const UnitRules& rules = rules_of(drawing.world, thing);
    if (rules.kind != UnitKind::Building || rules.unit_class == UnitClass::Wall || placed.sprite.picture->seconds > 0)
        return;
    const int level = damage_level(drawing.world, thing, rules);
    const Shape& shape = shape_of(drawing.canvas, placed.sprite);
    if (level == 0 || is_empty(shape.body)) return;

    // Always the same places, in the upper part of the picture, so that fires spread and never move.
    const int seed = static_cast<int>(number_of(thing.entity) & 0xffff);
    int left = level * std::max(1, round_int(rules.footprint.x));
    for (int attempt = 0; attempt < 64 && left > 0; ++attempt) {
        const Point spot{shape.body.x + rounded_down(between(0.12F, 0.88F, chance_at(attempt, 0, seed)) *
                                                     static_cast<float>(shape.body.width)),
                         shape.body.y + rounded_down(between(0.2F, 0.7F, chance_at(attempt, 1, seed)) *
                                                     static_cast<float>(shape.body.height))};
        if (!is_solid_at(shape, placed.sprite, spot) || !is_solid_at(shape, placed.sprite, spot - Point{0, 8}))
            continue;
        --left;
        const int width = level > 1 && attempt % 2 == 0 ? 60 : 42;
        const int frame = (drawing.world.tick / fire_frame_ticks + attempt * 5) % fire_frames;
        draw_painted(drawing.canvas, fmt::format("fire {} {}", width, frame),
                     placed.at + spot + drawing.shift - Point{width / 2, 2 * width - width / 6},
                     [&] { return fire_image(width, frame); });
    }
}

}  // namespace motte

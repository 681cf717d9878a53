#include "render/ground/cover.h"

#include "render/camera.h"
#include "render/noise.h"

namespace motte {
namespace {

// With room for the wander and for blending between tiles.
TileRect planned_tiles(Rect plane) { return grown(tiles_around(grown(plane, plan_margin)), 2); }

std::size_t nearest_index(const Map& map, Tile tile) {
    return index_of(map, {std::clamp(tile.x, 0, map.size - 1), std::clamp(tile.y, 0, map.size - 1)});
}

bool touches(const Wear& wear, Rect plane) { return !is_empty(overlap(wear.plane, grown(plane, plan_margin))); }

Mixture spread_mixture(const Map& map, Tile tile) {
    Mixture mean{};
    for_each_tile(grown(rect_of(tile), 1), [&](Tile near) {
        const float weight = (near.x == tile.x ? 0.4F : 0.3F) * (near.y == tile.y ? 0.4F : 0.3F);
        const Mixture& mixture = mixture_of(map.terrain[nearest_index(map, near)]);
        for (std::size_t ground = 0; ground < ground_count; ++ground) mean[ground] += weight * mixture[ground];
    });
    const Mixture& own = mixture_of(map.terrain[nearest_index(map, tile)]);
    for (std::size_t ground = 0; ground < ground_count; ++ground)
        if (!style_of(static_cast<Ground>(ground)).spread) mean[ground] = own[ground];
    return mean;
}

// The sun stands to the right and a little in front, as it does for the sprites.
float slope_light(const Map& map, Tile tile) {
    const auto height = [&](int x, int y) {
        return static_cast<float>(map.elevation[nearest_index(map, tile + Tile{x, y})]);
    };
    const float lit = 0.085F * (height(0, -1) - height(0, 1)) + 0.035F * (height(-1, 0) - height(1, 0));
    return std::clamp(1 + lit + 0.012F * height(0, 0), 0.7F, 1.25F);
}

void blend_tiles(const GroundPlan& plan, MapPoint place, Cover& cover) {
    const Tile first{rounded_down(place.x - 0.5F), rounded_down(place.y - 0.5F)};
    const float across = place.x - 0.5F - static_cast<float>(first.x);
    const float down = place.y - 0.5F - static_cast<float>(first.y);
    cover.light = 0;
    for_each_tile({first, first + Tile{2, 2}}, [&](Tile tile) {
        const float weight = (tile.x == first.x ? 1 - across : across) * (tile.y == first.y ? 1 - down : down);
        const Tile offset = tile - plan.tiles.begin;
        const int index = offset.y * (plan.tiles.end.x - plan.tiles.begin.x) + offset.x;
        for (std::size_t ground = 0; ground < ground_count; ++ground)
            cover.shares[ground] += weight * plan.mixtures[index][ground];
        cover.light += weight * plan.light[index];
    });
}

void raise_share(Cover& cover, Ground ground, float share) {
    float& old = cover.shares[index_of(ground)];
    old += (1 - old) * share;
}

// No meadow is all one green, and no plain all one brown.
void vary_land(Cover& cover, MapPoint place) {
    const float dryness = 0.6F * cloudy_noise(place.x * 0.13F, place.y * 0.13F, 1) +
                          0.4F * cloudy_noise(place.x * 0.55F, place.y * 0.55F, 2);
    const float plain = eased(0.7F, 1, cover.shares[index_of(Ground::Dirt)]);
    cover.shares[index_of(Ground::Dirt)] *= 1 - 0.46F * plain * eased(0.46F, 0.26F, dryness);
    raise_share(cover, Ground::Beach, 0.33F * plain * eased(0.5F, 0.76F, dryness));
    const float parched = 1 - 0.6F * cover.shares[index_of(Ground::LushGrass)];
    raise_share(cover, Ground::DryGrass, 0.68F * parched * eased(0.48F, 0.76F, dryness));
    raise_share(cover, Ground::LushGrass, 0.8F * eased(0.52F, 0.26F, dryness));
    raise_share(cover, Ground::Dirt, 0.4F * parched * eased(0.68F, 0.84F, dryness));
}

// Nor is any land quite flat: hummocks are lit on one side.
float hummock_light(MapPoint place) {
    const auto height = [&](float along) { return cloudy_noise(place.x * 0.45F, (place.y + along) * 0.45F, 6); };
    return 1 + 0.28F * (height(-0.25F) - height(0.25F));
}

void apply_wear(Cover& cover, const GroundPlan& plan, Point plane, MapPoint place) {
    const float bare = std::max(cover.shares[index_of(Ground::Dirt)], cover.shares[index_of(Ground::Desert)]);
    for (const Wear* wear : plan.wear) {
        if (!contains(wear->plane, plane)) continue;
        const float share = share_at(*wear, place);
        raise_share(cover, wear->ground, share);
        if (wear->ground != Ground::Dirt) continue;
        cover.trodden = std::max(cover.trodden, share);
        // Grass yellows before it gives way, and feet clear away what lies on the earth.
        raise_share(cover, Ground::DryGrass, std::min(0.6F, share * 2));
        for (const Ground swept : {Ground::Leaves, Ground::Needles, Ground::Snow})
            cover.shares[index_of(swept)] *= 1 - 0.6F * share;
    }
    // Ground that was bare already darkens instead.
    cover.light *= 1 - 0.07F * bare * cover.trodden;
}

// Leaves none and all as they are, and breaks up what is between.
void blotch(Cover& cover, MapPoint place) {
    for (std::size_t ground = 1; ground < ground_count; ++ground) {
        float& share = cover.shares[ground];
        if (share < 0.01F || share > 0.99F) continue;
        const float noise = cloudy_noise(place.x * 1.7F, place.y * 1.7F, 10 + static_cast<int>(ground)) - 0.5F;
        share += noise * style_of(static_cast<Ground>(ground)).blotch * 3 * share * (1 - share);
    }
}

}  // namespace

std::uint64_t plan_key(const Map& map, std::span<const Wear> wear, Rect plane) {
    std::uint64_t key = stirred(1, map.size);
    for_each_tile(grown(planned_tiles(plane), 1), [&](Tile tile) {
        const std::size_t index = nearest_index(map, tile);
        key = stirred(key, map.terrain[index] << 8 | map.elevation[index]);
    });
    for (const Wear& one : wear)
        if (touches(one, plane)) key += one.key;
    return key;
}

GroundPlan plan_ground(const Map& map, std::span<const Wear> wear, Rect plane) {
    GroundPlan plan{.tiles = planned_tiles(plane)};
    for_each_tile(plan.tiles, [&](Tile tile) {
        plan.mixtures.push_back(spread_mixture(map, tile));
        plan.light.push_back(slope_light(map, tile));
    });
    for (const Wear& one : wear)
        if (touches(one, plane)) plan.wear.push_back(&one);
    return plan;
}

MapPoint map_point_at(Point plane) {
    const float sum = static_cast<float>(plane.x) / half_tile_width;
    const float difference = static_cast<float>(plane.y) / half_tile_height;
    return {(sum - difference) / 2, (sum + difference) / 2};
}

Cover cover_at(const GroundPlan& plan, Point plane) {
    const MapPoint place = map_point_at(plane);
    const auto wander = [place](int seed) {
        return (cloudy_noise(place.x * 0.7F, place.y * 0.7F, seed) - 0.5F) * 2 * most_wander;
    };
    const MapPoint wandered{place.x + wander(3), place.y + wander(4)};
    Cover cover{.tone = eased(0.15F, 0.85F, cloudy_noise(place.x * 0.3F, place.y * 0.3F, 5))};
    blend_tiles(plan, wandered, cover);
    if (cover.shares[index_of(Ground::Shallows)] > 0)
        cover.surf = eased(0.3F, 0.75F, cloudy_noise(place.x * 1.3F, place.y * 1.3F, 7));
    vary_land(cover, place);
    apply_wear(cover, plan, plane, wandered);
    blotch(cover, place);
    // Depth is spread over several tiles, and must not spread on to the shore.
    const float afloat = eased(0.5F, 0.95F, cover.shares[index_of(Ground::Shallows)]);
    cover.shares[index_of(Ground::DeepWater)] *= afloat;
    cover.light *= between(hummock_light(place), 1, afloat);
    return cover;
}

}  // namespace motte

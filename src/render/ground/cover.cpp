#include "render/ground/cover.h"

#include <bit>

#include "render/noise.h"

namespace motte {
namespace {

Rect planned_flat(const KnownLand& land, Rect plane) { return flattened(land.landform, grown(plane, plan_margin)); }
// With room for the wander and for blending between tiles.
TileRect planned_tiles(Rect flat) { return grown(tiles_around(flat), 2); }

std::size_t nearest_index(const Map& map, Tile tile) {
    return index_of(map, {std::clamp(tile.x, 0, map.size - 1), std::clamp(tile.y, 0, map.size - 1)});
}

bool touches(const Wear& wear, Rect flat) { return !is_empty(overlap(wear.plane, flat)); }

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

void blend_tiles(const GroundPlan& plan, MapPoint place, Cover& cover) {
    const Tile first{rounded_down(place.x - 0.5F), rounded_down(place.y - 0.5F)};
    const float across = place.x - 0.5F - static_cast<float>(first.x);
    const float down = place.y - 0.5F - static_cast<float>(first.y);
    for_each_tile({first, first + Tile{2, 2}}, [&](Tile tile) {
        const float weight = (tile.x == first.x ? 1 - across : across) * (tile.y == first.y ? 1 - down : down);
        const Tile offset = Tile{std::clamp(tile.x, plan.tiles.begin.x, plan.tiles.end.x - 1),
                                 std::clamp(tile.y, plan.tiles.begin.y, plan.tiles.end.y - 1)} -
                            plan.tiles.begin;
        const int index = offset.y * (plan.tiles.end.x - plan.tiles.begin.x) + offset.x;
        for (std::size_t ground = 0; ground < ground_count; ++ground)
            cover.shares[ground] += weight * plan.mixtures[index][ground];
    });
}

void raise_share(Cover& cover, Ground ground, float share) {
    float& old = cover.shares[index_of(ground)];
    old += (1 - old) * share;
}

// No meadow is all one green, and no plain all one brown. Hills are drier, above all where they face the sun.
void vary_land(Cover& cover, MapPoint place) {
    const float dryness = 0.6F * cloudy_noise(place.x * 0.13F, place.y * 0.13F, 1) +
                          0.4F * cloudy_noise(place.x * 0.55F, place.y * 0.55F, 2) +
                          0.07F * eased(0, 3 * level_height, cover.height) + 0.2F * (cover.light - 1);
    const float plain = eased(0.7F, 1, cover.shares[index_of(Ground::Dirt)]);
    cover.shares[index_of(Ground::Dirt)] *= 1 - 0.46F * plain * eased(0.46F, 0.26F, dryness);
    raise_share(cover, Ground::Beach, 0.33F * plain * eased(0.5F, 0.76F, dryness));
    const float parched = 1 - 0.6F * cover.shares[index_of(Ground::LushGrass)];
    raise_share(cover, Ground::DryGrass, 0.68F * parched * eased(0.48F, 0.76F, dryness));
    raise_share(cover, Ground::LushGrass, 0.8F * eased(0.52F, 0.26F, dryness));
    raise_share(cover, Ground::Dirt, 0.4F * parched * eased(0.68F, 0.84F, dryness));
}

// A bank is dark at its foot and bright along its brow, whichever way it faces, and earth shows through its turf.
void shape_hill(Cover& cover, const Landform& landform, MapPoint place) {
    constexpr float reach = 0.3F;
    const auto height = [&](float x, float y) { return height_at(landform, MapPoint{place.x + x, place.y + y}); };
    const PlanePoint rise{height(reach, 0) - height(-reach, 0), height(0, reach) - height(0, -reach)};
    const float up_bank = fraction_of(height(0, 0) / level_height);
    cover.steepness = eased(0.05F, 0.4F, std::sqrt(rise.x * rise.x + rise.y * rise.y) / (2 * reach * level_height)) *
                      eased(0, 0.25F, up_bank) * eased(1, 0.8F, up_bank);
    cover.light = slope_light(landform, place) * (1 + cover.steepness * 0.34F * (up_bank - 0.62F)) *
                  (1 + 0.14F * cover.height / (cover.height + 4 * level_height));
    raise_share(cover, Ground::Dirt,
                0.5F * cover.steepness * eased(0.4F, 0.8F, cloudy_noise(place.x * 0.8F, place.y * 0.8F, 8)));
}

// Nor is any land quite flat: hummocks are lit on one side, too faintly to be taken for hills.
float hummock_light(MapPoint place) {
    const auto height = [&](float along) { return cloudy_noise(place.x * 0.45F, (place.y + along) * 0.45F, 6); };
    return 1 + 0.14F * (height(-0.25F) - height(0.25F));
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

std::uint64_t plan_key(const KnownLand& land, Rect plane) {
    const Rect flat = planned_flat(land, plane);
    std::uint64_t key = stirred(1, land.map.size);
    for_each_tile(grown(planned_tiles(flat), 1), [&](Tile tile) {
        const std::uint64_t height = std::bit_cast<std::uint32_t>(corner_height(land.landform, tile));
        key = stirred(key, height << 8 | land.map.terrain[nearest_index(land.map, tile)]);
    });
    for (const Wear& one : land.wear)
        if (touches(one, flat)) key += one.key;
    return key;
}

GroundPlan plan_ground(const KnownLand& land, Rect plane) {
    const Rect flat = planned_flat(land, plane);
    GroundPlan plan{.landform = &land.landform, .tiles = planned_tiles(flat)};
    for_each_tile(plan.tiles, [&](Tile tile) { plan.mixtures.push_back(spread_mixture(land.map, tile)); });
    for (const Wear& one : land.wear)
        if (touches(one, flat)) plan.wear.push_back(&one);
    return plan;
}

Cover cover_at(const GroundPlan& plan, Point plane) {
    const PlanePoint flat = flattened(*plan.landform, plane_point(plane));
    const MapPoint place = map_point_at(flat);
    const auto wander = [place](int seed) {
        return (cloudy_noise(place.x * 0.7F, place.y * 0.7F, seed) - 0.5F) * 2 * most_wander;
    };
    const MapPoint wandered{place.x + wander(3), place.y + wander(4)};
    Cover cover{.height = flat.y - static_cast<float>(plane.y),
                .tone = eased(0.15F, 0.85F, cloudy_noise(place.x * 0.3F, place.y * 0.3F, 5))};
    blend_tiles(plan, wandered, cover);
    if (cover.shares[index_of(Ground::Shallows)] > 0)
        cover.surf = eased(0.3F, 0.75F, cloudy_noise(place.x * 1.3F, place.y * 1.3F, 7));
    if (cover.height > 0)
        shape_hill(cover, *plan.landform, {between(place.x, wandered.x, 0.5F), between(place.y, wandered.y, 0.5F)});
    vary_land(cover, place);
    apply_wear(cover, plan, nearest_pixel(flat), wandered);
    blotch(cover, place);
    // Depth is spread over several tiles, and must not spread on to the shore.
    const float afloat = eased(0.5F, 0.95F, cover.shares[index_of(Ground::Shallows)]);
    cover.shares[index_of(Ground::DeepWater)] *= afloat;
    cover.light = between(cover.light * hummock_light(place), 1, afloat);
    cover.steepness *= 1 - afloat;
    return cover;
}

}  // namespace motte

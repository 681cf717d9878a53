#include "render/minimap.h"

#include <utility>

#include "render/noise.h"
#include "render/view_caches.h"

namespace motte {
namespace {

// Nothing for what is too slight to show.
std::optional<Rgba> dot_colour(const Sighting& thing, const UnitRules& rules) {
    if (thing.role == Role::Die || thing.role == Role::Decay) return std::nullopt;
    switch (rules.unit_class) {
        case UnitClass::Tree:
            return mixed(rgb(0x18481c), rgb(0x2c6424),
                         static_cast<int>(scrambled(floor_int(thing.at.x), floor_int(thing.at.y), 0) % 256));
        case UnitClass::Gold: return rgb(0xffd428);
        case UnitClass::Stone: return rgb(0xc8c8c8);
        case UnitClass::Cliff: return rgb(0x705840);
        case UnitClass::Relic: return white;
        case UnitClass::Farm: return mixed(rgb(0xb89048), player_colour(thing.owner), 90);
        case UnitClass::Berries:
        case UnitClass::Prey:
        case UnitClass::DeepFish:
        case UnitClass::ShoreFish: return rgb(0xb8f088);
        default: break;
    }
    if (thing.owner != gaia) return player_colour(thing.owner);
    return rules.kind >= UnitKind::Unit ? std::optional{rgb(0xb8f088)} : std::nullopt;
}

// A pixel for each tile.
Image paint_tiles(const World& world, PlayerId viewer, const Survey& survey) {
    std::array<Rgba, 64> grounds;
    for (std::size_t terrain = 0; terrain < grounds.size(); ++terrain)
        grounds[terrain] = minimap_colour_of(static_cast<TerrainId>(terrain));
    Image tiles{world.map.size, world.map.size};
    for_each_tile(bounds_of(world.map), [&](Tile tile) {
        const Rgba ground = grounds[terrain_at(survey.ground, tile) % grounds.size()];
        tiles.at(tile.x, tile.y) = mixed(ground, white, std::min(elevation_at(world.map, tile), 8) * 7);
    });
    const auto paint_fixtures = [&](bool gaias) {
        for (const Sighting& thing : survey.fixtures) {
            if ((thing.owner == gaia) != gaias) continue;
            const UnitRules& rules = rules_of(world, thing);
            if (const std::optional<Rgba> colour = dot_colour(thing, rules))
                for_each_tile(overlap(tiles_under(thing.at, rules.footprint), bounds_of(world.map)),
                              [&](Tile tile) { tiles.at(tile.x, tile.y) = *colour; });
        }
    };
    paint_fixtures(true);
    constexpr std::array darkness{256, 90, 0};  // By Visibility.
    for_each_tile(bounds_of(world.map), [&](Tile tile) {
        Rgba& colour = tiles.at(tile.x, tile.y);
        colour = mixed(colour, black, darkness[index_of(visibility_at(world, viewer, tile))]);
    });
    paint_fixtures(false);
    return tiles;
}

// Two samples across each pixel, so that a lone mine is not lost between them.
Image turned_to_diamond(const Image& tiles, Point size) {
    Image diamond{size.x, size.y};
    const auto side = static_cast<float>(tiles.width);
    const auto sample = [&](float x, float y) {
        const float sum = x * side / static_cast<float>(size.x);
        const float difference = (y / static_cast<float>(size.y) - 0.5F) * side;
        const Point tile{rounded_down(sum - difference), rounded_down(sum + difference)};
        return contains({0, 0, tiles.width, tiles.height}, tile) ? tiles.at(tile.x, tile.y) : transparent;
    };
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const PlanePoint corner{static_cast<float>(x), static_cast<float>(y)};
            diamond.at(x, y) =
                mixed(sample(corner.x + 0.5F, corner.y + 0.25F), sample(corner.x + 0.5F, corner.y + 0.75F), 128);
        }
    }
    return diamond;
}

void draw_dot(Canvas& canvas, Point centre, int size, Rgba colour) {
    fill_rect(canvas, {centre.x - size / 2, centre.y - size / 2, size, size}, colour);
}

}  // namespace

void draw_minimap(WorldView& view, const World& world, const Viewpoint& viewpoint, Rect area,
                  std::span<const Entity> selected) {
    if (is_empty(area)) return;
    Canvas& canvas = view.canvas;
    ViewCaches& caches = fresh_caches(view, world, viewpoint.viewer);
    const Point size{area.width, area.height};
    if (caches.minimap.size != size) {
        caches.minimap = {make_texture(canvas.window, size), size};
        caches.minimap_edition = 0;
    }
    if (std::exchange(caches.minimap_edition, caches.survey.edition) != caches.survey.edition)
        upload(canvas.window, caches.minimap.texture, {},
               turned_to_diamond(paint_tiles(world, viewpoint.viewer, caches.survey), size));

    clip_to(canvas.window, area);
    copy_texture(canvas.window, caches.minimap.texture, {0, 0, size.x, size.y}, area);
    caches.units.clear();
    collect_unit_sightings(world, viewpoint.viewer, bounds_of(world.map), caches.units);
    for (const Sighting& unit : caches.units)
        if (const std::optional<Rgba> colour = dot_colour(unit, rules_of(world, unit)))
            draw_dot(canvas, to_minimap(area, world.map.size, unit.at), unit.owner == gaia ? 2 : 3, *colour);
    for (const Entity entity : selected)
        if (const std::optional<Sighting> thing = sighting_of(world, viewpoint.viewer, entity))
            draw_dot(canvas, to_minimap(area, world.map.size, thing->at), 3, white);

    const Rect shown = viewpoint.camera.viewport;
    const auto corner_at = [&](Point pixel) {
        return to_minimap(area, world.map.size, to_world(viewpoint.camera, pixel));
    };
    outline_rect(canvas, rect_between(corner_at(corner_of(shown)), corner_at({right_of(shown), bottom_of(shown)})),
                 white);
    clip_to(canvas.window, canvas.clip);
}

Point to_minimap(Rect area, int map_size, Vec place) {
    return {area.x + floor_int((place.x + place.y) * area.width / (2 * map_size)),
            area.y + floor_int((place.y - place.x + fixed(map_size)) * area.height / (2 * map_size))};
}

Vec from_minimap(Rect area, int map_size, Point pixel) {
    const Fixed sum = (fixed(pixel.x - area.x) + 0.5_fx) * map_size / std::max(area.width, 1);
    const Fixed difference =
        (fixed(pixel.y - area.y) + 0.5_fx) * map_size / std::max(area.height, 1) - fixed(map_size) / 2;
    return on_map({.map_size = map_size}, {sum - difference, sum + difference});
}

bool on_minimap(Rect area, Point pixel) {
    const Point offset = pixel - centre_of(area);
    return 2 * (std::abs(offset.x) * area.height + std::abs(offset.y) * area.width) <= area.width * area.height;
}

}  // namespace motte

#include "mapgen/preview.h"

#include <algorithm>

#include "mapgen/tiles.h"

namespace motte {
namespace {

using PreviewColour = std::uint32_t;  // 0xRRGGBB.

constexpr PreviewColour preview_backdrop = 0x1c1c20;
constexpr PreviewColour grass_colour = 0x6a9a44;
// By terrain id. A forest's is its floor, which shows where the trees are gone.
constexpr std::array<PreviewColour, 41> terrain_colours{
    0x6a9a44, 0x3c78b8, 0xe0d098, 0x98a058, 0x78b4c4, 0x70803c, 0xc0a068, 0x8c6c3c, 0x8c6c3c, 0x88a44c, 0x58783c,
    0xb09c60, 0x5c9440, 0xc8b070, 0xdcc088, 0x3c78b8, 0x6a9a44, 0x487838, 0x68883c, 0x587044, 0x58783c, 0xc8d4d8,
    0x204884, 0x2c60a0, 0xa8a098, 0xa09880, 0xb8d8e8, 0xb09868, 0x78b4c4, 0x8c6c3c, 0x8c6c3c, 0x8c6c3c, 0xe8eef0,
    0xd0c8b8, 0xb8ccb0, 0xb8d8e8, 0xd0c8b8, 0xc8dce4, 0xc0c0c0, 0x909878, 0xa8a098};
constexpr std::array<PreviewColour, max_players + 1> owner_colours{0xd8d0c0, 0x2040ff, 0xff2020, 0x20f020, 0xffff20,
                                                                   0x20f0f0, 0xe020e0, 0x505050, 0xff8010};

PreviewColour shaded(PreviewColour colour, int percent) {
    PreviewColour result = 0;
    for (const int shift : {16, 8, 0}) result |= std::min(255U, (colour >> shift & 0xff) * percent / 100) << shift;
    return result;
}

std::optional<PreviewColour> object_colour(const UnitRules& unit, const PlacedObject& object) {
    if (object.owner != gaia) return owner_colours[object.owner];
    switch (unit.unit_class) {
        case UnitClass::Tree: return shaded(0x28582c, 88 + number_of(object.type) % 5 * 6);
        case UnitClass::Gold: return 0xffd820;
        case UnitClass::Stone: return 0xc8c8d0;
        case UnitClass::Berries: return 0xd04880;
        case UnitClass::Cliff: return 0x5c4430;
        case UnitClass::Relic: return 0xffffff;
        case UnitClass::Livestock: return 0xf0e8d8;
        case UnitClass::Prey: return 0xb86830;
        case UnitClass::Predator: return 0x402820;
        case UnitClass::DeepFish:
        case UnitClass::ShoreFish: return 0x90c8e8;
        default: return unit.obstructs ? std::optional{owner_colours[gaia]} : std::nullopt;
    }
}

// Lit from the top of the picture, and brighter with height.
int light_at(const Map& map, Tile tile) {
    const auto height = [&](Tile at) { return elevation_at(map, contains(map, at) ? at : tile); };
    return 100 + 3 * height(tile) + 7 * (height(tile + Tile{-1, 1}) - height(tile + Tile{1, -1}));
}

std::vector<PreviewColour> tile_colours(const Rules& rules, const Setup& setup, const GeneratedMap& made) {
    const Map& map = made.map;
    std::vector<PreviewColour> colours;
    colours.reserve(tile_count(map));
    for (const TerrainId terrain : map.terrain)
        colours.push_back(terrain < terrain_colours.size() ? terrain_colours[terrain] : grass_colour);
    for (const PlacedObject& object : made.objects) {
        const UnitRules& unit = rules_of_placed(rules, setup, object);
        const std::optional<PreviewColour> colour = object_colour(unit, object);
        if (!colour) continue;
        const TileRect tiles = unit.speed > 0_fx ? rect_of(tile_of(object.at)) : tiles_under(object.at, unit.footprint);
        for_each_tile(overlap(tiles, bounds_of(map)), [&](Tile tile) { colours[index_of(map, tile)] = *colour; });
    }
    for_each_tile(bounds_of(map), [&](Tile tile) {
        colours[index_of(map, tile)] = shaded(colours[index_of(map, tile)], light_at(map, tile));
    });
    return colours;
}

void put_pixel(MapPreview& picture, Tile pixel, PreviewColour colour) {
    const std::size_t at = (static_cast<std::size_t>(pixel.y) * picture.side + pixel.x) * 4;
    for (int part = 0; part < 3; ++part) picture.rgba[at + part] = static_cast<std::uint8_t>(colour >> (16 - 8 * part));
    picture.rgba[at + 3] = 0xff;
}

}  // namespace

MapPreview blank_preview(int side) {
    MapPreview picture{side, Bytes(static_cast<std::size_t>(side) * side * 4)};
    for_each_tile({{0, 0}, {side, side}}, [&](Tile pixel) { put_pixel(picture, pixel, preview_backdrop); });
    return picture;
}

void draw_preview(MapPreview& picture, TileRect square, const Rules& rules, const Setup& setup,
                  const GeneratedMap& made) {
    const Map& map = made.map;
    const std::vector<PreviewColour> colours = tile_colours(rules, setup, made);
    const int side = square.end.x - square.begin.x;
    for_each_tile(square, [&](Tile pixel) {
        const int across = pixel.x - square.begin.x;
        const int down = pixel.y - square.begin.y - side / 2;
        const Tile tile{(across - down) * map.size / side, (across + down) * map.size / side};
        if (across >= std::abs(down) && contains(map, tile)) put_pixel(picture, pixel, colours[index_of(map, tile)]);
    });
}

}  // namespace motte

// A world on the free rules, with a window in memory to look at it through.
#pragma once

#include <gtest/gtest.h>

#include "content/load.h"
#include "render/minimap.h"
#include "sim/lifecycle.h"

namespace motte {

inline constexpr PlayerId blue = 1;
inline constexpr PlayerId red = 2;

struct Studio : testing::Test {
    static constexpr Rect screen{0, 0, 512, 384};
    static constexpr int map_size = 40;
    static constexpr Vec middle{20_fx, 20_fx};

    std::shared_ptr<const Rules> rules = load_rules({});
    Media media = load_media(*rules);
    Window window{{.size = {screen.width, screen.height}, .offscreen = true}};
    Canvas canvas{window, media};
    WorldView view{canvas};
    World world =
        make_world(rules, {.victory = Victory::None, .players = {{.civ = 1}, {.civ = 1}}}, flat_map(map_size));
    Viewpoint viewpoint{.camera = {.viewport = screen, .map_size = map_size, .centre = to_plane(middle)}};

    // Offsets are from the middle of the map, where the camera looks.
    Entity add(PlayerId owner, std::string_view key, Vec offset = {}) {
        return spawn(world, owner, unit_by_key(*rules, key), middle + offset);
    }
    Point pixel_at(Vec offset) const { return to_screen(viewpoint.camera, middle + offset); }

    // A round hill about the middle, with a level top.
    void raise_hill(int levels, int top_radius = 2) {
        for_each_tile(bounds_of(world.map), [&](Tile tile) {
            const int beyond = floor_int(distance(centre_of(tile), middle)) - top_radius;
            world.map.elevation[index_of(world.map, tile)] =
                static_cast<std::uint8_t>(std::clamp(levels - beyond, 0, levels));
        });
        follow_ground(viewpoint.camera, world.map);
    }

    Image picture(const Marks& marks = {}) {
        begin_frame(canvas);
        draw_world(view, world, viewpoint, marks);
        return read_frame(window);
    }
};

template <class Wanted>
int count_pixels(const Image& image, Rect area, const Wanted& wanted) {
    int count = 0;
    for (int y = area.y; y < bottom_of(area); ++y)
        for (int x = area.x; x < right_of(area); ++x) count += wanted(image.at(x, y)) ? 1 : 0;
    return count;
}

inline int count_differences(const Image& a, const Image& b, Rect area) {
    int count = 0;
    for (int y = area.y; y < bottom_of(area); ++y)
        for (int x = area.x; x < right_of(area); ++x) count += a.at(x, y) != b.at(x, y) ? 1 : 0;
    return count;
}

inline void repaint(World& world, TileRect tiles, TerrainId terrain) {
    for_each_tile(tiles, [&](Tile tile) { world.map.terrain[index_of(world.map, tile)] = terrain; });
    ++world.ground_version;
}

inline int brightness(const Image& image, Rect area) {
    int sum = 0;
    count_pixels(image, area, [&](Rgba pixel) { return (sum += pixel.r + pixel.g + pixel.b) < 0; });
    return sum / (3 * area.width * area.height);
}

inline Rect square_round(Point centre, int reach) { return grown(rect_between(centre, centre), reach); }
inline bool is_blue(Rgba pixel) { return pixel.b > pixel.r + 60 && pixel.b > pixel.g + 30; }
inline bool is_red(Rgba pixel) { return pixel.r > 2 * pixel.g + 50 && pixel.r > 2 * pixel.b + 50; }
inline bool is_green(Rgba pixel) { return pixel.g > pixel.r && pixel.g > pixel.b + 20; }

}  // namespace motte

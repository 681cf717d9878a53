#include "ai/executor/town/village.h"

#include <algorithm>

namespace motte {
namespace {

constexpr int plot_width = 3;
constexpr int rows_of_plots = 3;  // On each side of a drop site; the village's buildings keep off the nearest.

TileRect green_tiles(TileRect home) { return {{home.end.x + 2, home.end.y - 2}, {home.end.x + 7, home.end.y + 3}}; }

}  // namespace

Vec pasture_of(const Turn& turn) {
    const TileRect home = turn.mind.atlas.home;
    return open_ground_near(own_land(turn), centre_of(Tile{home.end.x, home.begin.y + 1}), turn.home_region);
}

Vec green_of(const Turn& turn) {
    return open_ground_near(own_land(turn), centre_of(green_tiles(turn.mind.atlas.home)), turn.home_region);
}

std::vector<TileRect> farm_plots(const Turn& turn, int width) {
    std::vector<TileRect> plots;
    const auto add = [&](Tile begin) { plots.push_back({begin, begin + Tile{width, width}}); };
    for (const OwnBuilding& site : turn.drop_sites) {
        if (!site.takes[index_of(Resource::Food)]) continue;
        const auto [begin, end] = site.tiles;
        if (site.tiles != turn.mind.atlas.home) {
            // Four make a pinwheel round a Mill or an outlying Town Center.
            for (const Tile plot : {Tile{end.x, begin.y}, Tile{end.x - width, end.y},
                                    Tile{begin.x - width, end.y - width}, Tile{begin.x, begin.y - width}})
                add(plot);
        }
        for (int row = -rows_of_plots - 1; row < rows_of_plots; ++row)
            for (int column = -rows_of_plots; column <= rows_of_plots; ++column)
                add({begin.x + column * width, end.y + row * width});
    }
    return plots;
}

std::array<TileRect, 2> commons_of(const Turn& turn) {
    const TileRect home = turn.mind.atlas.home;
    return {green_tiles(home), {{home.begin.x, home.begin.y - 2}, {home.end.x + 2, home.end.y}}};
}

std::vector<TileRect> fields_of(const Turn& turn) {
    const auto [begin, end] = turn.mind.atlas.home;
    constexpr int depth = 2 * plot_width;
    std::vector<TileRect> fields{{{begin.x - depth, end.y - depth}, {begin.x, end.y + depth}},
                                 {{begin.x, end.y}, {begin.x + depth, end.y + depth}}};
    for (const OwnBuilding& site : turn.drop_sites)
        if (site.takes[index_of(Resource::Food)] && site.tiles != turn.mind.atlas.home)
            fields.push_back(grown(site.tiles, plot_width));
    return fields;
}

}  // namespace motte

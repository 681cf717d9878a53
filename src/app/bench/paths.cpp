// The game's route search on a map and queries in the format of the Moving AI Lab's benchmarks.
#include <fmt/core.h>

#include <numbers>
#include <sstream>

#include "app/bench/workloads.h"
#include "core/decimal.h"
#include "core/error.h"
#include "files/files.h"
#include "grid/route.h"

namespace motte {
namespace {

struct Query {
    Tile start;
    Tile goal;
    double optimum = 0;
};

// Hands out a file's lines, and blames the latest.
struct BenchFile {
    std::string name;
    std::istringstream text{read_text_file(name)};
    int line = 0;

    std::optional<std::string> next() {
        std::string words;
        ++line;
        return std::getline(text, words) ? std::optional{words} : std::nullopt;
    }
    [[noreturn]] void fail(std::string_view cause) const { throw DataError{name, TextPlace{line}, cause}; }

    std::istringstream line_headed(std::string_view heading) {
        std::istringstream words{next().value_or("")};
        std::string first;
        if (words >> first; first != heading) fail(fmt::format("'{}' should begin this line", heading));
        return words;
    }
    int side(std::string_view heading) {
        int tiles = 0;
        if (line_headed(heading) >> tiles; tiles < 1 || tiles > BitLines::largest_size)
            fail(fmt::format("the {} must be from 1 to {}", heading, BitLines::largest_size));
        return tiles;
    }
};

// Terrain 0 is open and 1 closed.
Map read_bench_map(const std::string& name) {
    BenchFile file{name};
    file.line_headed("type");
    const int height = file.side("height");
    const int width = file.side("width");
    file.line_headed("map");
    Map map = flat_map(std::max(width, height), 1);
    for (int y = 0; y < height; ++y) {
        const std::string row = file.next().value_or("");
        if (std::ssize(row) < width) file.fail(fmt::format("this row has {} cells, not {}", row.size(), width));
        for (int x = 0; x < width; ++x)
            if (row[x] == '.' || row[x] == 'G' || row[x] == 'S') map.terrain[index_of(map, {x, y})] = 0;
    }
    return map;
}

std::vector<Query> read_queries(const std::string& name, const Map& map) {
    BenchFile file{name};
    file.line_headed("version");
    std::vector<Query> queries;
    while (const std::optional<std::string> line = file.next()) {
        std::istringstream words{*line};
        std::string unused;
        if (!(words >> unused)) continue;
        Query& query = queries.emplace_back();
        if (!(words >> unused >> unused >> unused >> query.start.x >> query.start.y >> query.goal.x >> query.goal.y >>
              query.optimum))
            file.fail("a query is a bucket, a map, its width and height, a start, a goal and a length");
        if (!contains(map, query.start) || !contains(map, query.goal))
            file.fail("the start or the goal is off the map");
    }
    if (queries.empty()) file.fail("there are no queries");
    return queries;
}

double length_of_turns(const std::vector<Tile>& turns) {
    double length = 0;
    for (std::size_t turn = 1; turn < turns.size(); ++turn) {
        const int across = std::abs(turns[turn].x - turns[turn - 1].x);
        const int down = std::abs(turns[turn].y - turns[turn - 1].y);
        length += std::max(across, down) + (std::numbers::sqrt2 - 1) * std::min(across, down);
    }
    return length;
}

}  // namespace

Figures bench_paths(const BenchOptions& options) {
    const Map map = read_bench_map(options.files[0]);
    const std::vector<Query> queries = read_queries(options.files[1], map);
    Passability passability{.layers = {{.terrains = 1}}};
    const double before_labelling = processor_ms();
    relabel(passability, map);
    const double labelling_ms = processor_ms() - before_labelling;

    const Layer& layer = passability.layers[0];
    RouteSearch search;
    std::vector<Vec> corners;
    const auto route = [&](const Query& query) {
        return find_route(search, layer, {centre_of(query.start), centre_of(query.goal), 0.2_fx}, corners);
    };
    // The first pass is the one that is timed, so it pays for all that the search remembers.
    double work = 0;
    const double before = processor_ms();
    for (const Query& query : queries) work += route(query);
    const double spent_ms = processor_ms() - before;

    double failed = 0;
    double ratios = 0;
    double straightened_ratios = 0;
    for (const Query& query : queries) {
        route(query);
        failed += corners.empty() ? 1 : 0;
        if (corners.empty()) continue;
        search_jumps(search.tiles, layer.narrow, query.start, query.goal);
        const auto share_of_optimum = [&](double length) { return query.optimum > 0 ? length / query.optimum : 1; };
        ratios += share_of_optimum(length_of_turns(search.tiles.turns));
        straightened_ratios += share_of_optimum(to_double(length_of_route(centre_of(query.start), corners)));
    }
    const auto count = static_cast<double>(queries.size());
    const double found = std::max(1.0, count - failed);
    return {{"queries", "Queries", count},
            {"failed", "Failed", failed},
            {"mean_us", "Mean search and straightening, µs", spent_ms * 1000 / count, 1},
            {"mean_length_ratio", "Length on the tiles, of the optimum", ratios / found, 4},
            {"mean_straightened_ratio", "Length straightened, likewise", straightened_ratios / found, 4},
            {"mean_points", "Jump points examined", work / count, 1},
            {"labelling_ms", "Labelling the map, ms", labelling_ms, 2}};
}

}  // namespace motte

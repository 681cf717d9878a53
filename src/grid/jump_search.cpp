// Jump point search (Harabor and Grastien). Among equally short ways only the one that slants first is followed, so a
// way can turn only at a "jump point", just past an obstacle's corner. From each, a fan of scans along rows of bits
// finds the next. A fan depends only on the tiles that it scanned, so it is remembered until one of those changes.
#include "grid/jump_search.h"

#include <bit>

namespace motte {
namespace {

constexpr std::array<Tile, 4> ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
constexpr Tile nowhere{-2, -2};

// How far a scan gets along a line: to the first tile that is closed, or beside which an obstacle has just ended.
int scan_up(const BitLines& lines, int line, int from) {
    for (int at = from;; at += 63) {
        const std::uint64_t left = bits_from(lines, line - 1, at);
        const std::uint64_t right = bits_from(lines, line + 1, at);
        const std::uint64_t stops =
            (~bits_from(lines, line, at) | (left & ~(left << 1)) | (right & ~(right << 1))) >> 1;
        if (stops != 0) return at + 1 + std::countr_zero(stops);
    }
}

int scan_down(const BitLines& lines, int line, int from) {
    for (int at = from;; at -= 63) {
        const std::uint64_t left = bits_from(lines, line - 1, at - 63);
        const std::uint64_t right = bits_from(lines, line + 1, at - 63);
        const std::uint64_t stops = (~bits_from(lines, line, at - 63) | (left & ~(left >> 1)) | (right & ~(right >> 1)))
                                    << 1;
        if (stops != 0) return at - 1 - std::countl_zero(stops);
    }
}

std::int32_t point_for(const JumpGrid& grid, Tile tile) {
    JumpMemory& memory = grid.memory;
    std::int32_t& point = memory.point_at[static_cast<std::size_t>(tile.y) * grid.size + tile.x];
    if (point < 0) {
        point = static_cast<std::int32_t>(memory.points.size());
        memory.points.push_back({static_cast<std::int16_t>(tile.x), static_cast<std::int16_t>(tile.y)});
    }
    return point;
}

// Appends what it finds to the memory's jumps.
struct FanScan {
    const JumpGrid& grid;
    Tile origin;
    Tile goal;
    TileRect scanned = rect_of(origin);

    void cover(Tile tile) {
        scanned = {{std::min(scanned.begin.x, tile.x), std::min(scanned.begin.y, tile.y)},
                   {std::max(scanned.end.x, tile.x + 1), std::max(scanned.end.y, tile.y + 1)}};
    }

    void found(Tile tile, unsigned way) {
        grid.memory.jumps.push_back(
            {static_cast<std::uint32_t>(point_for(grid, tile)), way, octile_cost(origin, tile)});
    }

    void straight(Tile from, unsigned way) {
        const auto scan = way < 2 ? scan_up : scan_down;
        const Tile end = way % 2 == 0 ? Tile{scan(grid.open.rows, from.y, from.x), from.y}
                                      : Tile{from.x, scan(grid.open.columns, from.x, from.y)};
        cover(end);
        if (octile_cost(from, goal) + octile_cost(goal, end) == octile_cost(from, end)) {
            found(goal, way);
        } else if (bit_at(grid.open, end)) {
            found(end, way);
        }
    }

    void slanting(unsigned way, unsigned other_way) {
        for (Tile at = origin;;) {
            const Tile next = at + ways[way] + ways[other_way];
            if (!bit_at(grid.open, at + ways[way]) || !bit_at(grid.open, at + ways[other_way]) ||
                !bit_at(grid.open, next))
                return;
            at = next;
            straight(at, way);
            straight(at, other_way);
        }
    }

    void every_way() {
        for (unsigned way = 0; way < ways.size(); ++way) {
            straight(origin, way);
            slanting(way, (way + 1) % 4);
        }
    }

    // Straight on, and round whichever corner it has just passed.
    void onward(unsigned way) {
        straight(origin, way);
        for (const unsigned side : {(way + 1) % 4, (way + 3) % 4}) {
            if (!bit_at(grid.open, origin + ways[side]) || bit_at(grid.open, origin + ways[side] - ways[way])) continue;
            straight(origin, side);
            slanting(way, side);
        }
    }
};

const JumpMemory::Fan& remembered_fan(const JumpGrid& grid, std::int32_t point, Tile tile, unsigned way) {
    JumpMemory& memory = grid.memory;
    const std::int32_t known = memory.points[point].fans[way];
    if (known >= 0 && !is_empty(memory.fans[known].scanned)) return memory.fans[known];
    const auto first = static_cast<std::int32_t>(memory.jumps.size());
    FanScan scan{grid, tile, nowhere};
    scan.onward(way);
    memory.points[point].fans[way] = static_cast<std::int32_t>(memory.fans.size());
    return memory.fans.emplace_back(
        JumpMemory::Fan{grown(scan.scanned, 1), first, static_cast<std::int32_t>(memory.jumps.size()) - first});
}

// A binary heap, least first. No two keys are equal, and a key's rank does not depend on its point's number, which is
// an accident of earlier searches.
constexpr int point_bits = 20;

std::uint64_t frontier_key(std::int64_t total, const JumpMemory::Point& at, std::uint32_t point) {
    return static_cast<std::uint64_t>(total) << 40 | static_cast<std::uint64_t>(at.y << 10 | at.x) << point_bits |
           point;
}

void rise(std::vector<std::uint64_t>& heap, std::size_t hole, std::uint64_t key) {
    for (; hole > 0 && heap[(hole - 1) / 2] > key; hole = (hole - 1) / 2) heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = key;
}

std::uint64_t take_least(std::vector<std::uint64_t>& heap) {
    const std::uint64_t least = heap.front();
    const std::size_t last = heap.size() - 1;
    std::size_t hole = 0;
    for (std::size_t child = 1; child < last; child = 2 * hole + 1) {
        child += heap[child + 1] < heap[child] ? 1 : 0;
        heap[hole] = heap[child];
        hole = child;
    }
    rise(heap, hole, heap[last]);
    heap.pop_back();
    return least;
}

struct JumpQuery {
    JumpSearch& search;
    const JumpGrid& grid;
    Tile goal;
    JumpMemory& memory = grid.memory;

    void follow(std::int32_t from, std::size_t first_jump, std::size_t end_jump) {
        constexpr std::int64_t largest_total = (1 << 24) - 1;
        const std::int32_t cost_here = memory.points[from].cost;
        for (std::size_t number = first_jump; number < end_jump; ++number) {
            const JumpMemory::Jump jump = memory.jumps[number];
            JumpMemory::Point& next = memory.points[jump.point];
            const std::int32_t cost = cost_here + jump.cost;
            if (next.visit == memory.visit && next.cost <= cost) continue;
            next.visit = memory.visit;
            next.cost = cost;
            next.parent = from;
            next.entered = jump.enters;
            next.settled = false;
            const std::int64_t total = cost + octile_cost({next.x, next.y}, goal);
            search.frontier.push_back(0);
            rise(search.frontier, search.frontier.size() - 1,
                 frontier_key(std::min(total, largest_total), next, jump.point));
        }
    }

    // For a fan that may meet the goal, and so is of use to this search only.
    template <class Spread>
    void follow_afresh(std::int32_t from, Tile tile, const Spread& spread) {
        const std::size_t first = memory.jumps.size();
        FanScan scan{grid, tile, goal};
        spread(scan);
        follow(from, first, memory.jumps.size());
        memory.jumps.resize(first);
    }

    int run(Tile start) {
        search.frontier.clear();
        const std::int32_t first = point_for(grid, start);
        JumpMemory::Point& origin = memory.points[first];
        origin = {origin.x, origin.y, origin.fans, ++memory.visit, 0, -1, 0, true};
        follow_afresh(first, start, [](FanScan& scan) { scan.every_way(); });
        int examined = 1;
        while (!search.frontier.empty()) {
            const auto point = static_cast<std::int32_t>(take_least(search.frontier) & ((1 << point_bits) - 1));
            JumpMemory::Point& at = memory.points[point];
            if (at.settled) continue;
            at.settled = true;
            ++examined;
            const Tile tile{at.x, at.y};
            const unsigned way = at.entered;
            if (tile == goal) {
                for (std::int32_t turn = point; turn >= 0; turn = memory.points[turn].parent)
                    search.turns.push_back({memory.points[turn].x, memory.points[turn].y});
                break;
            }
            const JumpMemory::Fan& fan = remembered_fan(grid, point, tile, way);
            if (contains(fan.scanned, goal)) {
                follow_afresh(point, tile, [way](FanScan& scan) { scan.onward(way); });
            } else {
                follow(point, fan.first_jump, fan.first_jump + fan.jumps);
            }
        }
        return examined;
    }
};

}  // namespace

void forget_jumps(JumpGrid& grid, TileRect changed) {
    JumpMemory& memory = grid.memory;
    for (JumpMemory::Fan& fan : memory.fans) {
        if (is_empty(overlap(fan.scanned, changed))) continue;
        fan.scanned = {};
        ++memory.stale_fans;
    }
    constexpr std::size_t few = 256;
    if (memory.stale_fans < few + memory.fans.size() / 2) return;
    for (const JumpMemory::Point& point : memory.points)
        memory.point_at[static_cast<std::size_t>(point.y) * grid.size + point.x] = -1;
    memory.points.clear();
    memory.jumps.clear();
    memory.fans.clear();
    memory.stale_fans = 0;
}

int search_jumps(JumpSearch& search, const JumpGrid& grid, Tile start, Tile goal) {
    search.turns.clear();
    if (start == goal) {
        search.turns.push_back(goal);
        return 1;
    }
    grid.memory.point_at.resize(static_cast<std::size_t>(grid.size) * grid.size, -1);
    return JumpQuery{search, grid, goal}.run(start);
}

}  // namespace motte

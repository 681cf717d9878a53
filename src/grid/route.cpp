// A way over the tiles, pulled straight to any angle. Regions say beforehand whether there is one, so a search for a
// body of common size never floods the map in vain.
#include "grid/route.h"

#include <cstdlib>

namespace motte {
namespace {

// Where the way from one turn to the next stops slanting.
Tile elbow_between(Tile from, Tile to) {
    const Tile offset = to - from;
    const int slant = std::min(std::abs(offset.x), std::abs(offset.y));
    return from + Tile{offset.x < 0 ? -slant : slant, offset.y < 0 ? -slant : slant};
}

struct Straightener {
    const Layer& layer;
    Fixed clearance;
    Vec within_tile;  // The point of a searched tile that is walked through.
    Vec anchor;       // The last corner.
    std::vector<Vec>& corners;

    [[nodiscard]] Vec point_of(Tile tile) const { return Vec{fixed(tile.x), fixed(tile.y)} + within_tile; }
    [[nodiscard]] bool sees(Vec from, Vec to) const { return can_walk_straight(layer, from, to, clearance); }

    void turn_at(Vec corner) {
        if (corner != anchor) corners.push_back(corner);
        anchor = corner;
    }

    // An elbow may lie far out in the open, so it is drawn in towards whatever makes it necessary.
    void turn_near(Vec elbow, Vec next) {
        Vec blocked = (anchor + next) / 2;
        for (int tries = 0; tries < 3 && length_squared(elbow - blocked) > 1_fx; ++tries) {
            const Vec between = (elbow + blocked) / 2;
            (sees(anchor, between) && sees(between, next) ? elbow : blocked) = between;
        }
        turn_at(elbow);
    }

    // A turn becomes a corner only when the next is out of view.
    void pull(const std::vector<Tile>& turns, Vec goal) {
        corners.clear();
        for (std::size_t turn = turns.size() - 1; turn > 0; --turn) {
            const Vec here = point_of(turns[turn]);
            const Vec next = point_of(turns[turn - 1]);
            if (sees(anchor, next)) continue;
            turn_at(here);
            const Vec elbow = point_of(elbow_between(turns[turn], turns[turn - 1]));
            if (elbow != here && elbow != next && !sees(here, next)) turn_near(elbow, next);
        }
        if (!sees(anchor, goal)) turn_at(point_of(turns.front()));
        if (corners.empty() || anchor != goal) corners.push_back(goal);
        std::ranges::reverse(corners);
    }
};

// An open square of four tiles that holds the point, by its first tile.
std::optional<Tile> square_holding(const Layer& layer, Vec point) {
    std::optional<Tile> best;
    const auto offset = [&](Tile square) { return length_squared(centre_of(square) + Vec{0.5_fx, 0.5_fx} - point); };
    for_each_tile({tile_of(point) - Tile{1, 1}, tile_of(point) + Tile{1, 1}}, [&](Tile square) {
        if (bit_at(layer.wide.open, square) && (!best || offset(square) < offset(*best))) best = square;
    });
    return best;
}

int find_narrow_route(RouteSearch& search, const Layer& layer, const Journey& journey, std::vector<Vec>& corners) {
    const Fixed clearance = clearance_for(journey.radius);
    corners.assign(1, journey.to);
    if (tile_of(journey.from) == tile_of(journey.to) || can_walk_straight(layer, journey.from, journey.to, clearance))
        return 1;
    const int work = search_jumps(search.tiles, layer.narrow, tile_of(journey.from), tile_of(journey.to));
    Straightener{layer, clearance, {0.5_fx, 0.5_fx}, journey.from, corners}.pull(search.tiles.turns, journey.to);
    return work;
}

int find_wide_route(RouteSearch& search, const Layer& layer, const Journey& journey, std::vector<Vec>& corners) {
    const Fixed clearance = std::min(journey.radius, 0.95_fx);
    if (can_walk_straight(layer, journey.from, journey.to, clearance)) {
        corners.push_back(journey.to);
        return 1;
    }
    const std::optional<Tile> start = square_holding(layer, journey.from);
    const std::optional<Tile> goal = square_holding(layer, journey.to);
    if (!start || !goal) return 1;
    const int work = search_jumps(search.tiles, layer.wide, *start, *goal);
    if (!search.tiles.turns.empty())
        Straightener{layer, clearance, {1_fx, 1_fx}, journey.from, corners}.pull(search.tiles.turns, journey.to);
    return work;
}

bool is_long_way_round(Fixed way, Fixed shortest) { return way > shortest * 1.25_fx + 6_fx; }

}  // namespace

int find_route(RouteSearch& search, const Layer& layer, const Journey& journey, std::vector<Vec>& corners) {
    corners.clear();
    const Region region = region_at(layer, tile_of(journey.from));
    if (region == no_region || region != region_at(layer, tile_of(journey.to))) return 1;
    if (journey.radius <= 0.5_fx) return find_narrow_route(search, layer, journey, corners);

    int work = find_wide_route(search, layer, journey, corners);
    const Fixed wide_length = length_of_route(journey.from, corners);
    if (!corners.empty() && !is_long_way_round(wide_length, distance(journey.from, journey.to))) return work;
    work += find_narrow_route(search, layer, journey, search.narrow_way);
    if (corners.empty() || is_long_way_round(wide_length, length_of_route(journey.from, search.narrow_way)))
        corners = search.narrow_way;
    return work;
}

Fixed length_of_route(Vec from, const std::vector<Vec>& corners) {
    Fixed total;
    for (auto corner = corners.rbegin(); corner != corners.rend(); from = *corner++) total += distance(from, *corner);
    return total;
}

}  // namespace motte

#include "ai/executor/town/walls.h"

#include <algorithm>

#include "ai/executor/atlas.h"
#include "ai/executor/town/construction.h"
#include "ai/executor/war/objectives.h"
#include "sim/activity/abilities.h"
#include "sim/economy/placement.h"

namespace motte {
namespace {

// Tiles from the Town Center's middle, within the manual's 10 to 20 and 18 to 30.
struct RadiusRange {
    int least = 0;
    int most = 0;
};
constexpr std::array<RadiusRange, 2> perimeter_radii{{{12, 17}, {20, 26}}};
constexpr int longest_stretch = 8;
constexpr int gate_width = 4;
constexpr int gate_approach = 3;  // Open tiles before and behind a gate.
// The sites that become a gate lying along x and along y.
constexpr std::array gate_site_types{UnitId{487}, UnitId{490}};

// Tiles in a row: `length` of them from `first`, a step apart.
struct Stretch {
    Tile first;
    Tile step;
    int length = 0;

    [[nodiscard]] Tile at(int place) const { return {first.x + step.x * place, first.y + step.y * place}; }
    [[nodiscard]] TileRect tiles() const { return {first, at(length - 1) + Tile{1, 1}}; }
};

// Together they hold each tile of the ring once.
std::array<Stretch, 4> sides_of_ring(TileRect ring) {
    const Tile size = ring.end - ring.begin;
    return {{{ring.begin, {1, 0}, size.x},
             {{ring.begin.x, ring.end.y - 1}, {1, 0}, size.x},
             {ring.begin + Tile{0, 1}, {0, 1}, size.y - 2},
             {{ring.end.x - 1, ring.begin.y + 1}, {0, 1}, size.y - 2}}};
}

TileRect ring_of(const Turn& turn, int perimeter) { return turn.mind.plans.perimeters[perimeter - 1]; }

template <class Holds>
int count_on_ring(TileRect ring, const Holds& holds) {
    int count = 0;
    for (const Stretch& side : sides_of_ring(ring))
        for (int place = 0; place < side.length; ++place) count += holds(side.at(place)) ? 1 : 0;
    return count;
}

// To an enemy, as far as the player knows.
bool is_shut(const Turn& turn, Tile tile) {
    return !contains(turn.world.map, tile) || (!is_open(land_layer(turn.world), tile) &&
                                               visibility_at(turn.world, turn.player, tile) != Visibility::Unexplored);
}

int gates_in(const Turn& turn, const Stretch& side) {
    return static_cast<int>(std::ranges::count_if(turn.buildings, [&](const OwnBuilding& building) {
        return building.rules->unit_class == UnitClass::Gate && !is_empty(overlap(building.tiles, side.tiles()));
    }));
}

int gates_on(const Turn& turn, TileRect ring) {
    int gates = 0;
    for (const Stretch& side : sides_of_ring(ring)) gates += gates_in(turn, side);
    return gates;
}

bool has_approaches(const Turn& turn, const Stretch& gate) {
    const Stretch passage{gate.at(1), gate.step, gate_width - 2};
    const Tile across{gate.step.y * gate_approach, gate.step.x * gate_approach};
    bool open = true;
    for_each_tile({passage.tiles().begin - across, passage.tiles().end + across}, [&](Tile tile) {
        open = open && (contains(passage.tiles(), tile) || is_open(own_land(turn), tile));
    });
    return open;
}

// Near the middle of a side that has no gate, and on the side towards the enemy first.
std::optional<Stretch> gate_place(const Turn& turn, TileRect ring, bool over_walls) {
    const Vec enemy = likely_enemy_home(turn);
    std::vector<std::pair<Fixed, Stretch>> places;
    for (const Stretch& side : sides_of_ring(ring)) {
        if (gates_in(turn, side) > 0) continue;
        for (int place = 1; place + gate_width < side.length; ++place) {
            const int off_centre = std::abs(2 * place + gate_width - side.length);
            places.emplace_back(rough_distance(centre_of(side.tiles()), enemy) + fixed(off_centre),
                                Stretch{side.at(place), side.step, gate_width});
        }
    }
    std::ranges::stable_sort(places, {}, &std::pair<Fixed, Stretch>::first);
    for (const auto& [cost, gate] : places) {
        const UnitRules* rules = find_rules(turn.world, turn.player, gate_site_types[gate.step.y]);
        bool vacant = true;
        for_each_tile(gate.tiles(), [&](Tile tile) { vacant = vacant && is_vacant(turn.world, tile); });
        if (rules != nullptr && (vacant || over_walls) && has_approaches(turn, gate) &&
            check_site(turn.world, turn.player, *rules, gate.tiles()) == Refusal::None)
            return gate;
    }
    return std::nullopt;
}

std::optional<Stretch> next_gate(const Turn& turn, TileRect ring) {
    if (is_empty(ring)) return std::nullopt;
    const std::optional<Stretch> gap = gates_on(turn, ring) == 0 ? gate_place(turn, ring, false) : std::nullopt;
    return gap ? gap : gate_place(turn, ring, true);
}

// Empty if there is no place for one.
TileRect gap_for_gate(const Turn& turn, TileRect ring) {
    const std::optional<Stretch> place = gate_place(turn, ring, false);
    return place ? place->tiles() : TileRect{};
}

std::optional<Stretch> next_stretch(const Turn& turn, TileRect ring, const UnitRules& wall) {
    if (is_empty(ring)) return std::nullopt;
    const bool has_gate = gates_on(turn, ring) > 0;
    const TileRect gap = has_gate ? TileRect{} : gap_for_gate(turn, ring);
    const auto is_wanted = [&](Tile tile) {
        return region_at(own_land(turn), tile) == turn.home_region && !contains(gap, tile) &&
               check_site(turn.world, turn.player, wall, rect_of(tile)) == Refusal::None &&
               !is_dangerous(turn, centre_of(tile));
    };
    std::vector<Stretch> stretches;
    for (const Stretch& side : sides_of_ring(ring)) {
        for (int place = 0; place < side.length; ++place) {
            Stretch stretch{side.at(place), side.step};
            while (place < side.length && stretch.length < longest_stretch && is_wanted(side.at(place))) {
                ++stretch.length;
                ++place;
            }
            if (stretch.length == 0) continue;
            stretches.push_back(stretch);
            --place;
        }
    }
    // With no room for a gate anywhere, the last opening stays.
    if (!has_gate && is_empty(gap) && stretches.size() < 2) return std::nullopt;
    const Vec enemy = enemy_bearing(turn);
    const Stretch* nearest =
        cheapest(stretches, [&](const Stretch& each) { return rough_distance(centre_of(each.first), enemy); });
    return nearest ? std::optional{*nearest} : std::nullopt;
}

}  // namespace

void plan_perimeter(Turn& turn, int perimeter) {
    if (!is_empty(ring_of(turn, perimeter))) return;
    const auto [least, most] = perimeter_radii[perimeter - 1];
    std::vector<TileRect> rings;
    for (int radius = least; radius <= most; ++radius) rings.push_back(grown(rect_of(tile_of(home_of(turn))), radius));
    turn.mind.plans.perimeters[perimeter - 1] = *cheapest(rings, [&](TileRect ring) {
        // Room inside is worth a few pieces more.
        return fixed(count_on_ring(ring, [&](Tile tile) { return !is_shut(turn, tile); }) -
                     3 * (ring.end.x - ring.begin.x));
    });
}

WallSurvey survey_wall(const Turn& turn, int perimeter) {
    const TileRect ring = ring_of(turn, perimeter);
    if (is_empty(ring)) return {};
    const int whole = count_on_ring(ring, [](Tile) { return true; });
    const int shut = count_on_ring(ring, [&](Tile tile) { return is_shut(turn, tile); });
    const int unseen = count_on_ring(ring, [&](Tile tile) {
        return contains(turn.world.map, tile) && visibility_at(turn.world, turn.player, tile) != Visibility::Visible;
    });
    return {shut * 100 / whole, unseen * 100 / whole, whole - shut, gates_on(turn, ring)};
}

bool has_room_for_wall(const Turn& turn, int perimeter, UnitId wall) {
    return next_stretch(turn, ring_of(turn, perimeter), *find_rules(turn.world, turn.player, wall)).has_value();
}

bool has_room_for_gate(const Turn& turn, int perimeter) {
    return next_gate(turn, ring_of(turn, perimeter)).has_value();
}

void build_wall(Turn& turn, int perimeter, UnitId wall, int most_pieces) {
    const UnitRules& rules = *find_rules(turn.world, turn.player, wall);
    if (holding_of(turn, wall).coming > longest_stretch) return;
    std::optional<Stretch> stretch = next_stretch(turn, ring_of(turn, perimeter), rules);
    if (!stretch) return;
    stretch->length = std::min(stretch->length, most_pieces);
    Villager* builder = builder_for(turn, rules, rect_of(stretch->first));
    const Vec last = centre_of(stretch->at(stretch->length - 1));
    if (!builder || !obeyed(turn, BuildWall{{builder->entity}, wall, centre_of(stretch->first), last})) return;
    take_census(turn);
}

void build_gate(Turn& turn, int perimeter) {
    const std::optional<Stretch> gate = next_gate(turn, ring_of(turn, perimeter));
    if (!gate) return;
    const UnitId type = gate_site_types[gate->step.y];
    const Villager* builder = builder_for(turn, *find_rules(turn.world, turn.player, type), gate->tiles());
    if (builder && obeyed(turn, Build{{builder->entity}, type, centre_of(gate->tiles())})) take_census(turn);
}

}  // namespace motte

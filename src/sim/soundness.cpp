#include "sim/soundness.h"

#include <fmt/core.h>

#include "core/bounds.h"
#include "core/error.h"
#include "sim/lifecycle.h"
#include "sim/players/standing.h"

namespace motte {
namespace {

// Of a length or a rate, which are added up and multiplied as amounts are not.
constexpr Fixed largest_measure = 1'000'000_fx;

struct Inspection {
    std::string_view name;

    void require(bool holds, std::string_view field, std::string_view fault) const {
        if (!holds) throw DataError{name, fmt::format("{}: {}", field, fault)};
    }
    void require(bool holds, std::string_view component, Entity entity, std::string_view fault) const {
        if (!holds) require(false, fmt::format("entities.{}[entity {}]", component, number_of(entity)), fault);
    }
};

void inspect_state(const Inspection& check, const Rules& rules, const WorldState& state) {
    const Map& map = state.map;
    check.require(state.tick >= 0, "world.tick", "it is negative");
    check.require(map.terrain.size() == tile_count(map) && map.elevation.size() == tile_count(map), "world.map",
                  "its tiles do not fill it");
    check.require(std::ranges::max(map.terrain) < rules.terrains.size(), "world.map", "the rules lack a terrain of it");
    const auto seats = static_cast<PlayerMask>((1U << state.players.size()) - 2);
    for (const Player& player : state.players) {
        const bool is_gaia = &player == state.players.data();
        check.require(player.explored.size() == (is_gaia ? 0 : tile_count(map)), "world.players.explored",
                      "it is not of the map's size");
        check.require(player.techs.size() == rules.techs.size(), "world.players.techs", "the rules have fewer");
        check.require(std::ranges::count(player.completed, TechId::None) == 0, "world.players.completed",
                      "one is none");
        check.require((player.eyes_lent_to & ~seats) == 0, "world.players.eyes_lent_to", "it names no player");
    }
    for (const Pin pin : state.pins)
        check.require(pin.techs >= 0 && pin.techs <= std::ssize(state.players[pin.player].completed), "world.pins",
                      "its player has fewer technologies");
    for (const Memory& memory : state.memories)
        check.require(overlap(memory.tiles, bounds_of(map)) == memory.tiles && (memory.held_by & ~seats) == 0,
                      "world.memories", "one is off the map, or no player's");
    for (const Glimpse& glimpse : state.match.glimpses)
        check.require(contains(map, glimpse.sight.centre), "world.match.glimpses", "one is off the map");
}

// The components of each slot of ids, as bits.
class Census {
public:
    Census(const Inspection& check, const EntityImage& image)
        : ids_(image.ids.size(), Entity::None), bits_(ids_.size()) {
        check.require(image.in_use <= ids_.size(), "entities.in_use", "there are fewer ids");
        std::vector<bool> taken(ids_.size());
        for (std::size_t place = 0; place < ids_.size(); ++place) {
            const Entity id = image.ids[place];
            const bool is_tombstone = number_of(id) >> 32 == number_of(Entity::None) >> 32;
            check.require(slot_of(id) < ids_.size() && !taken[slot_of(id)] && !is_tombstone, "entities.ids",
                          "one is out of range, or there twice");
            taken[slot_of(id)] = true;
            if (place < image.in_use) ids_[slot_of(id)] = id;
        }
#define MOTTE_COUNT(T) \
    for (const Row<T>& row : image.rows_of_##T) add(check, #T, row.entity, T##Bit);
        MOTTE_COMPONENTS(MOTTE_COUNT)
#undef MOTTE_COUNT
    }

#define MOTTE_BIT(T) T##Bit,
    enum Bit : std::uint8_t { MOTTE_COMPONENTS(MOTTE_BIT) BitCount };
#undef MOTTE_BIT
    static_assert(BitCount <= 64);

    [[nodiscard]] bool has(Entity entity, Bit bit) const {
        return is_in_use(entity) && (bits_[slot_of(entity)] >> bit & 1) != 0;
    }

private:
    static std::size_t slot_of(Entity entity) { return static_cast<std::uint32_t>(number_of(entity)); }
    [[nodiscard]] bool is_in_use(Entity entity) const {
        return slot_of(entity) < ids_.size() && ids_[slot_of(entity)] == entity;
    }
    void add(const Inspection& check, std::string_view component, Entity entity, Bit bit) {
        check.require(is_in_use(entity) && !has(entity, bit), component, entity, "it is no entity, or there twice");
        bits_[slot_of(entity)] |= std::uint64_t{1} << bit;
    }

    std::vector<Entity> ids_;
    std::vector<std::uint64_t> bits_;
};

void inspect_company(const Inspection& check, const EntityImage& image) {
    const Census census{check, image};
#define MOTTE_NEEDS(T, Other)                   \
    for (const Row<T>& row : image.rows_of_##T) \
        check.require(census.has(row.entity, Census::Other##Bit), #T, row.entity, "it has no " #Other);
#define MOTTE_BASICS(T)                                                        \
    if constexpr (!std::is_same_v<T, March>) {                                 \
        MOTTE_NEEDS(T, Identity) MOTTE_NEEDS(T, Position) MOTTE_NEEDS(T, Pose) \
    }
    MOTTE_COMPONENTS(MOTTE_BASICS)
    // clang-format off
    MOTTE_NEEDS(Body, Activity) MOTTE_NEEDS(Activity, Health) MOTTE_NEEDS(Fighter, Activity) MOTTE_NEEDS(Sight, Health)
    MOTTE_NEEDS(Walking, Stride) MOTTE_NEEDS(Yielding, Stride) MOTTE_NEEDS(Stride, Body)
    MOTTE_NEEDS(Walking, Body) MOTTE_NEEDS(Watching, Activity) MOTTE_NEEDS(Striking, Fighter)
    MOTTE_NEEDS(Gathering, Body) MOTTE_NEEDS(Gathering, Load) MOTTE_NEEDS(Hammering, Body)
    MOTTE_NEEDS(Praying, Monk) MOTTE_NEEDS(Praying, Body) MOTTE_NEEDS(Transforming, Body)
    MOTTE_NEEDS(Monk, Activity) MOTTE_NEEDS(Animal, Activity) MOTTE_NEEDS(Inside, Activity)
    MOTTE_NEEDS(Garrison, Health) MOTTE_NEEDS(Regenerating, Health) MOTTE_NEEDS(Unclaimed, Health)
    MOTTE_NEEDS(Foundation, Health) MOTTE_NEEDS(Foundation, Fixture) MOTTE_NEEDS(Production, Health)
    MOTTE_NEEDS(Production, Fixture) MOTTE_NEEDS(Gate, Health) MOTTE_NEEDS(Gate, Fixture)
    MOTTE_NEEDS(Carcass, Supply) MOTTE_NEEDS(Carcass, Fixture) MOTTE_NEEDS(Remains, Fixture)
    // clang-format on
#undef MOTTE_BASICS
#undef MOTTE_NEEDS
                                            for (const auto& [entity, health] : image.rows_of_Health) {
        const int places = (census.has(entity, Census::BodyBit) ? 1 : 0) +
                           (census.has(entity, Census::FixtureBit) ? 1 : 0) +
                           (census.has(entity, Census::InsideBit) ? 1 : 0);
        check.require(places == 1, "Health", entity, "it must have one of Body, Fixture and Inside");
    }
}

void inspect_places(const Inspection& check, const Map& map, const EntityImage& image) {
    for (const auto& [entity, position] : image.rows_of_Position)
        check.require(contains(map, tile_of(position.at)), "Position", entity, "it is off the map");
    for (const auto& [entity, fixture] : image.rows_of_Fixture)
        check.require(!is_empty(fixture.tiles) && overlap(fixture.tiles, bounds_of(map)) == fixture.tiles, "Fixture",
                      entity, "it is off the map");
    for (const auto& [entity, sight] : image.rows_of_Sight)
        check.require(contains(map, sight.centre), "Sight", entity, "it is off the map");
    for (const auto& [entity, missile] : image.rows_of_Missile)
        check.require(contains(map, tile_of(missile.from)) && contains(map, tile_of(missile.to)) &&
                          missile.launched >= 0 && missile.lands > missile.launched,
                      "Missile", entity, "its flight is off the map, or takes no time");
    for (const auto& [entity, walking] : image.rows_of_Walking)
        check.require(walking.stage == Walking::Stage::Unplanned || !walking.route.empty(), "Walking", entity,
                      "it has no route");
    for (const auto& [entity, march] : image.rows_of_March) {
        const auto is_narrow = [](const Station& station) { return abs(station.left) <= largest_measure; };
        check.require(
            march.pace >= 0_fx && march.pace <= per_tick(1000_fx) && std::ranges::all_of(march.stations, is_narrow),
            "March", entity, "it is too fast, or too wide");
    }
    // These are looked up by their slots, with no search.
    const auto has_slot = [&](Entity other) {
        return other == Entity::None || static_cast<std::uint32_t>(number_of(other)) < image.ids.size();
    };
    for (const auto& [entity, walking] : image.rows_of_Walking)
        check.require(has_slot(walking.target), "Walking", entity, "its target never was an entity");
    for (const auto& [entity, striking] : image.rows_of_Striking)
        check.require(has_slot(striking.mark), "Striking", entity, "its mark never was an entity");
    for (const auto& [entity, stride] : image.rows_of_Stride)
        check.require(std::ranges::max(stride.near) < image.ids.size() && length_squared(stride.velocity) < 1_fx,
                      "Stride", entity, "it is too long, or one near it is no entity");
    // No count is kept of what Gaia sees.
    std::vector<Entity> gaias;
    for (const auto& [entity, identity] : image.rows_of_Identity)
        if (identity.owner == gaia) gaias.push_back(entity);
    std::ranges::sort(gaias);
    for (const auto& [entity, sight] : image.rows_of_Sight)
        check.require(!std::ranges::binary_search(gaias, entity), "Sight", entity, "it is Gaia's");
}

bool has_record(const World& world, Identity identity, UnitId type) {
    const std::size_t table = identity.pin == 0 ? identity.owner : world.players.size() + identity.pin - 1;
    return find_unit(world.player_rules[table].units, type) != nullptr &&
           find_rules(world, identity.owner, type) != nullptr;
}

void inspect_garrisons(const Inspection& check, const World& world) {
    for (const Entity unit : all_with<Inside>(world)) {
        const Garrison* garrison = find<Garrison>(world, get<Inside>(world, unit).host);
        check.require(garrison != nullptr && std::ranges::count(garrison->units, unit) == 1, "Inside", unit,
                      "its host does not hold it");
    }
    for (const Entity host : all_with<Garrison>(world)) {
        const std::vector<Entity>& units = get<Garrison>(world, host).units;
        const auto is_held = [&](Entity unit) {
            return unit != host && has<Inside>(world, unit) && get<Inside>(world, unit).host == host;
        };
        check.require(!units.empty() && std::ranges::all_of(units, is_held), "Garrison", host,
                      "one in it is elsewhere");
        std::size_t depth = 0;
        for (Entity outer = host; has<Inside>(world, outer); outer = get<Inside>(world, outer).host)
            check.require(++depth <= all_with<Garrison>(world).size(), "Garrison", host, "it is inside itself");
    }
}

}  // namespace

std::vector<Bound> bounds_for(const Rules& rules, const WorldState& state) {
    // Far beyond any game, and far enough inside the types' limits that the sum of two cannot overflow.
    constexpr std::int64_t latest = 2'000'000'000;
    constexpr std::int64_t last_tick = 1'000'000'000;  // Half a year.
    constexpr Fixed largest = 1'070'000'000_fx;
    const std::int64_t last_player = std::ssize(state.players) - 1;
    const std::int64_t every_player = (2 << last_player) - 1;
    const std::int64_t far = 2 * state.map.size + 128;
    std::vector<Bound> bounds{
        bound_of<UnitId>(-1, std::ssize(rules.civs[gaia].units) - 1),
        bound_of<TechId>(-1, std::ssize(rules.techs) - 1),
        bound_of<Fixed>(-largest.raw, largest.raw),
        bound_of<int>(-latest, latest),
        bound_of<Fixed>(-fixed(static_cast<int>(far)).raw, fixed(static_cast<int>(far)).raw, "x"),
        bound_of<Fixed>(-fixed(static_cast<int>(far)).raw, fixed(static_cast<int>(far)).raw, "y"),
        bound_of<int>(-far, far, "x"),
        bound_of<int>(-far, far, "y"),
        bound_of<Tick>(-1, last_tick, "tick"),
        bound_of<int>(0, std::int64_t{max_map_size} * max_map_size, "tiles_explored"),
        bound_of<PlayerId>(0, last_player, "owner"),
        bound_of<PlayerId>(0, last_player, "player"),
        bound_of<PlayerId>(1, last_player, "viewer"),
        bound_of<PlayerMask>(0, every_player, "known_to"),
        bound_of<PlayerMask>(0, every_player, "detected_by"),
        bound_of<PlayerMask>(0, every_player, "headquartered"),
        bound_of<PlayerMask>(0, every_player, "turned_wild"),
        bound_of<std::uint16_t>(0, std::ssize(state.pins), "pin"),
        bound_of<std::uint16_t>(0, std::ssize(state.scenario.alterations), "alteration"),
        bound_of<std::int16_t>(0, std::ssize(rules.civs) - 1, "civ"),
        bound_of<std::int16_t>(0, 2 * far, "radius"),
        bound_of<std::uint8_t>(0, 15, "heading"),
        bound_up_to(Resource::Gold),
        bound_up_to(Role::Construct),
        bound_up_to(Stance::NoAttack),
        bound_of<std::uint8_t>(0, std::ssize(Stride{}.near), "near_count"),
        bound_of<std::int32_t>(0, latest, "station"),
        bound_of<std::int32_t>(0, 1 << 16, "speed"),
        bound_of<Fixed>(0, Fixed::one, "step"),
        bound_of<Fixed>(-Fixed::one, Fixed::one, "lane"),
        bound_up_to(Walking::Stage::Waiting),
        bound_up_to(Yielding::Stage::Returning),
        bound_up_to(Gait::Insisting),
        bound_up_to(Formation::Loose),
        bound_up_to(RightOfWay::Hold),
        bound_up_to(Diplomacy::Enemy),
        bound_up_to(TechStatus::Done),
        bound_up_to(Fate::Defeated),
        bound_up_to(Victory::LastManStanding),
        bound_up_to(GameMode::DefendTheWonder),
        bound_up_to(Difficulty::Easiest),
        bound_up_to(Countdown::Kind::Hill),
        bound_of<ActivityKind>(0, std::ssize(activity_names) - 1),
        bound_of<Outcome>(0, std::ssize(outcome_names) - 1),
    };
    for (const char* field :
         {"reach", "least_gap", "depth", "along", "right", "crowd", "stream", "half_width", "most_lag", "mark_within",
          "detection", "radar", "from_height", "to_height", "decay_rate", "best_rate"})
        bounds.push_back(bound_of<Fixed>(-largest_measure.raw, largest_measure.raw, field));
    return bounds;
}

void require_sound(const Rules& rules, const WorldState& state, const EntityImage& entities, std::string_view name) {
    const Inspection check{name};
    check.require(state.map.size >= min_map_size && state.map.size <= max_map_size, "world.map.size",
                  "it is out of range");
    check.require(state.players.size() >= 2 && state.players.size() <= max_players + 1, "world.players",
                  "there are too few or too many");
    const std::vector<Bound> bounds = bounds_for(rules, state);
    require_within(bounds, state, name, "world");
    require_within(bounds, entities, name, "entities");
    inspect_state(check, rules, state);
    inspect_company(check, entities);
    inspect_places(check, state.map, entities);
}

void require_sound(const World& world, std::string_view name) {
    const Inspection check{name};
    constexpr const char* unknown = "its player's rules lack that type";
    for (const Entity entity : all_with<Identity>(world)) {
        const Identity identity = get<Identity>(world, entity);
        check.require(has_record(world, identity, identity.type), "Identity", entity, unknown);
    }
    for (const Memory& memory : world.memories)
        check.require(has_record(world, memory.identity, memory.identity.type), "world.memories", unknown);
    for (const Entity entity : all_with<Missile>(world))
        check.require(has_record(world, get<Identity>(world, entity), get<Missile>(world, entity).strikes_as),
                      "Missile", entity, unknown);
    for (const Entity holder : all_with<Relics>(world)) {
        const Relics relics = get<Relics>(world, holder);
        check.require(
            relics.bearer_was == UnitId::None || has_record(world, get<Identity>(world, holder), relics.bearer_was),
            "Relics", holder, unknown);
    }
    for (const Entity building : all_with<Production>(world)) {
        const auto is_job = [&](const Job& job) {
            return job.unit == UnitId::None ? job.tech != TechId::None
                                            : has_record(world, get<Identity>(world, building), job.unit);
        };
        const std::vector<Job>& queue = get<Production>(world, building).queue;
        check.require(!queue.empty() && std::ranges::all_of(queue, is_job), "Production", building, unknown);
    }
    for (const Entity mill : all_with<FarmQueue>(world))
        check.require(!get<FarmQueue>(world, mill).paid.empty(), "FarmQueue", mill, "it is empty");
    for (const Entity unit : all_with<Body>(world)) {
        const Body& body = get<Body>(world, unit);
        check.require(body.owner == owner_of(world, unit) && body.radius >= 0_fx && body.radius < 1_fx, "Body", unit,
                      "its owner or its radius is wrong");
    }
    for (const Entity unit : all_with<Activity>(world)) {
        const Activity& activity = get<Activity>(world, unit);
        const bool has_task = activity.outcome || has<Walking>(world, unit) || has<Watching>(world, unit) ||
                              has<Striking>(world, unit) || has<Gathering>(world, unit) ||
                              has<Hammering>(world, unit) || has<Praying>(world, unit) ||
                              has<Transforming>(world, unit);
        check.require(!has_task || activity.node != end_of_graph, "Activity", unit, "its task is in no graph");
    }
    for (const Entity unit : all_with<Stride>(world)) {
        const Stride& stride = get<Stride>(world, unit);
        // Away from closed ground it steps without looking, until its next look.
        const Tick steps =
            (look_period - (static_cast<std::uint32_t>(index_of(unit)) + world.tick) % look_period) % look_period;
        const Vec ahead = position_of(world, unit) + stride.velocity * fixed(stride.by_terrain ? 0 : steps);
        check.require((has<Walking>(world, unit) || has<Yielding>(world, unit)) && contains(world.map, tile_of(ahead)),
                      "Stride", unit, "it has no purpose, or leads off the map");
    }
    inspect_garrisons(check, world);
}

}  // namespace motte

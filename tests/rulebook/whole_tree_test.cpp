// Every civilisation makes and researches all that its tree holds, by the orders that a player gives and at the pace
// of the rules. Each begins with a Town Center, villagers, a pond and a full store. Eight share a match.
#include <set>

#include "content/concepts.h"
#include "support/rule_sets.h"
#include "support/scene.h"

namespace motte {
namespace {

constexpr int plot_size = 6;  // The Wonder, and a lane.
constexpr int plots_across = 6;
constexpr int pond_width = 10;
constexpr int estate_size = plot_size * plots_across + pond_width + 2;
constexpr int builder_count = 12;

// One player, who wants one of everything.
struct Collector {
    Game& game;
    PlayerId player = gaia;
    Tile corner;
    const World& world = game.world;
    Units builders{};
    Entity boat = Entity::None;
    std::set<UnitId> made{};  // Records, so each step of a line counts apart.
    std::set<TechId> researched{};
};

const CivTree& tree_for(const Collector& me) { return tree_of(*me.world.rules, me.world.players[me.player].civ); }

void expect_done(Collector& me, const Command& command) {
    EXPECT_EQ(submit(me.game, me.player, command), Refusal::None);
}

void settle_estate(Collector& me) {
    World& world = me.game.world;
    const Tile shore = me.corner + Tile{plot_size * plots_across, 2};
    const auto given = [&](const Command& command) { ASSERT_EQ(execute(world, me.player, command), Refusal::None); };
    given(Paint{{shore, shore + Tile{1, 20}}, terrain_by_key(*world.rules, "beach")});
    given(Paint{{shore + Tile{1, 0}, shore + Tile{pond_width, 20}}, terrain_by_key(*world.rules, "water")});
    given(Grant{.stock = {900'000_fx, 900'000_fx, 900'000_fx, 900'000_fx}});
    given(Spawn{unit_by_key(*world.rules, "town_center"), centre_of(me.corner + Tile{20, 14})});
    for (int each = 0; each < builder_count; ++each) {
        given(Spawn{unit_by_key(*world.rules, "villager"), centre_of(me.corner + Tile{14 + each, 17})});
        me.builders.push_back(world.events.back().entity);
    }
}

// What it is once made: a site is judged by the building that it leaves.
UnitId outcome_of(const Collector& me, UnitId type) {
    const UnitRules& rules = *find_rules(me.world, me.player, type);
    return rules.becomes == UnitId::None ? rules.id : find_rules(me.world, me.player, rules.becomes)->id;
}

bool still_wants(const Collector& me, UnitId type) {
    return is_available(me.world, me.player, type) && !me.made.contains(outcome_of(me, type));
}

// The slots that orders name: one for a line, but one for each direction of a gate.
std::vector<UnitId> orderable_types(const Collector& me) {
    std::vector<UnitId> types;
    for (const UnitId first : tree_for(me).lines) {
        const Line& line = line_of(*me.world.rules, first);
        types.push_back(line.ordered);
        types.insert(types.end(), line.turned.begin(), line.turned.end());
    }
    return types;
}

// On the free plot nearest the builders; or, failing any, wherever round the pond it may stand.
void raise(Collector& me, const Units& builders, UnitId type) {
    std::vector<Vec> places;
    for_each_tile({{0, 0}, {plots_across, plots_across}}, [&](Tile plot) {
        places.push_back(centre_of(me.corner + Tile{plot.x * plot_size + 2, plot.y * plot_size + 2}));
    });
    const Vec from = position_of(me.world, builders.front());
    std::ranges::stable_sort(places, {}, [&](Vec place) { return length_squared(place - from); });
    for (int y = 4; y < 20; y += 5)
        for (const int x : {2, 7}) places.push_back(centre_of(me.corner + Tile{plot_size * plots_across + x, y}));
    const auto is_taken = [&](Vec place) {
        return std::ranges::any_of(possessions(me.world, me.player), [&](Entity thing) {
            return has<Fixture>(me.world, thing) && distance(position_of(me.world, thing), place) < 2_fx;
        });
    };
    for (const Vec place : places)
        if (!is_taken(place) && submit(me.game, me.player, Build{builders, type, place}) == Refusal::None) return;
    ADD_FAILURE() << "nowhere to build " << find_rules(me.world, me.player, type)->key;
}

void keep_building(Collector& me, std::span<const UnitId> wanted) {
    const World& world = me.world;
    if (std::ranges::any_of(possessions(world, me.player), [&](Entity thing) { return has<Foundation>(world, thing); }))
        return;
    const UnitId house = unit_by_key(*world.rules, "house");
    if (population_cap(world, me.player) < builder_count + 8) return raise(me, me.builders, house);
    for (const UnitId type : wanted) {
        if (can_make(world, me.builders.front(), type)) return raise(me, me.builders, type);
        if (exists(world, me.boat) && can_make(world, me.boat, type)) return raise(me, {me.boat}, type);
    }
}

// An upgrade waits until what it replaces has been made, and an age until everything has.
bool would_skip_something(const Collector& me, TechId tech, std::span<const UnitId> wanted) {
    if (std::ranges::count(age_techs, tech) > 0) return !wanted.empty();
    const Rules& rules = *me.world.rules;
    return std::ranges::any_of(links_of(rules, tech).upgrades_to, [&](UnitId step) {
        return std::ranges::any_of(wanted, [&](UnitId type) { return is_same_line(rules, type, step); });
    });
}

void keep_busy(Collector& me, Entity building, std::span<const UnitId> wanted, std::set<UnitId>& in_training) {
    for (const UnitId type : units_offered_by(me.world, building))
        if (still_wants(me, type) && in_training.insert(type).second) return expect_done(me, Train{building, type});
    const auto is_just_ordered = [&](TechId tech) {
        return std::ranges::any_of(me.game.pending, [&](const PlayerCommand& order) {
            const auto* research = std::get_if<Research>(&order.command);
            return order.player == me.player && research != nullptr && research->tech == tech;
        });
    };
    std::vector<TechId> techs = techs_offered_by(me.world, building);
    std::ranges::stable_partition(techs, [](TechId tech) { return std::ranges::count(age_techs, tech) > 0; });
    for (const TechId tech : techs)
        if (!would_skip_something(me, tech, wanted) && !is_just_ordered(tech))
            return expect_done(me, Research{building, tech});
}

// False once nothing is left to do.
bool take_turn(Collector& me, std::span<const UnitId> orderable) {
    const World& world = me.world;
    std::vector<UnitId> wanted;
    for (const UnitId type : orderable)
        if (still_wants(me, type)) wanted.push_back(type);
    std::set<UnitId> in_training;
    Units idle;
    bool is_busy = !wanted.empty();
    for (const Entity thing : possessions(world, me.player)) {
        if (const Production* production = find<Production>(world, thing)) {
            in_training.insert(production->queue.front().unit);
            is_busy = true;
        } else if (has<Fixture>(world, thing)) {
            idle.push_back(thing);
        }
    }
    const std::size_t orders_before = me.game.pending.size();
    keep_building(me, wanted);
    for (const Entity building : idle) keep_busy(me, building, wanted, in_training);
    return is_busy || me.game.pending.size() > orders_before;
}

// What is of no more use is deleted, to keep the match small. Two of a kind share the research between them.
void take_delivery(Collector& me, Entity thing) {
    const World& world = me.world;
    const UnitRules& rules = rules_of(world, thing);
    const Line& line = line_of(*world.rules, rules.id);
    EXPECT_GT(get<Health>(world, thing).hit_points, rules.hit_points - 1_fx) << rules.key;
    me.made.insert(rules.job_group > 0 ? line.first : rules.id);
    if (rules.unit_class == UnitClass::FishingShip) {
        me.boat = thing;
        return;
    }
    const auto of_its_line = std::ranges::count_if(possessions(world, me.player), [&](Entity other) {
        return is_same_line(*world.rules, get<Identity>(world, other).type, rules.id);
    });
    const bool is_of_use = rules.key.starts_with("house") || (!line.researches.empty() && of_its_line <= 2);
    if (!is_of_use) expect_done(me, Delete{{thing}});
}

void expect_whole_tree(const Collector& me) {
    const Rules& rules = *me.world.rules;
    const CivTree& tree = tree_for(me);
    SCOPED_TRACE(rules.civs[me.world.players[me.player].civ].key);
    for (const UnitId first : tree.lines) {
        const Line& line = line_of(rules, first);
        const int offered_from =
            std::ranges::find_if(rules.concepts->ages,
                                 [&](const Age& age) { return std::ranges::count(age.lines, first) > 0; }) -
            rules.concepts->ages.begin();
        for (auto step = line.steps.begin(); step != line.steps.end(); ++step) {
            // The Blacksmith's Dark Age form, say, is gone before anyone may build one.
            const auto next = step + 1;
            const bool is_outgrown =
                next != line.steps.end() &&
                std::ranges::count(std::span{age_techs}.first(offered_from + 1), next->upgrade) > 0;
            EXPECT_EQ(me.made.contains(step->type), is_in_tree(tree, step->type) && !is_outgrown)
                << base_record(rules, step->type)->key;
        }
    }
    for (const UnitId type : me.made) EXPECT_TRUE(is_in_tree(tree, type)) << base_record(rules, type)->key;
    for (std::size_t id = 0; id < tree.types.size(); ++id)
        EXPECT_TRUE(tree.types[id] || !is_available(me.world, me.player, static_cast<UnitId>(id))) << "unit " << id;
    for (std::size_t id = 0; id < rules.techs.size(); ++id)
        EXPECT_EQ(has_researched(me.world, me.player, static_cast<TechId>(id)), tree.techs[id]) << rules.techs[id].key;
    for (const TechId tech : tree.research) {
        const TechTerms& terms = me.world.player_rules[me.player].techs[index_of(tech)];
        EXPECT_EQ(me.researched.contains(tech), terms.time > 0_fx || total_of(terms.price) > 0_fx)
            << rules.techs[index_of(tech)].key;
    }
    for (const UnitId site : line_of(rules, unit_by_key(rules, "gate")).turned)
        EXPECT_EQ(me.made.contains(base_record(rules, site)->becomes), is_in_tree(tree, site));
    EXPECT_GT(me.made.size(), 70U);
    EXPECT_GT(me.researched.size(), 65U);
}

void collect_everything(const std::shared_ptr<const Rules>& rules, std::int16_t first_civ) {
    Setup setup{.map = "blank", .size = 3 * estate_size, .population = 200, .victory = Victory::None, .reveal = true};
    for (std::int16_t civ = first_civ; civ < std::min<int>(first_civ + max_players, std::ssize(rules->civs)); ++civ)
        setup.players.push_back({.civ = civ, .team = 1});
    Game game = new_game(rules, setup);
    std::vector<Collector> collectors;
    std::vector<std::vector<UnitId>> orderable;
    for (const PlayerId player : seats_of(game.world)) {
        settle_estate(
            collectors.emplace_back(game, player, Tile{player % 3 * estate_size + 1, player / 3 * estate_size + 1}));
        orderable.push_back(orderable_types(collectors.back()));
    }

    constexpr Tick turn_length = ticks_in(4_fx);
    for (bool busy = true; busy && game.world.tick < ticks_in(5400_fx) && !testing::Test::HasFailure();) {
        busy = false;
        for (Collector& each : collectors) busy = take_turn(each, orderable[each.player - 1]) || busy;
        for (Tick left = turn_length; left > 0; --left) {
            tick(game);
            if (game.world.events.empty()) continue;
            for (const Event& event : game.world.events) {
                if (event.kind == EventKind::Researched) collectors[event.player - 1].researched.insert(event.tech);
                if (event.kind == EventKind::Trained || event.kind == EventKind::Built)
                    take_delivery(collectors[event.player - 1], event.entity);
            }
        }
    }
    for (const Collector& each : collectors) expect_whole_tree(each);
}

using WholeTree = OnRuleSet;
MOTTE_ON_RULE_SETS(WholeTree, "free", "aok", "aoc1.0c");

TEST_P(WholeTree, EveryCivilisationTrainsBuildsAndResearchesEverything) {
    EXPECT_EQ(rules->civs.size() - 1, rules->edition == Edition::Conquerors ? 18U : 13U);
    for (std::int16_t civ = 1; civ < std::ssize(rules->civs) && !HasFailure(); civ += max_players)
        collect_everything(rules, civ);
}

}  // namespace
}  // namespace motte

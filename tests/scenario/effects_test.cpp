#include <fmt/core.h>

#include <functional>
#include <set>

#include "formats/scenario_clauses.h"
#include "game/snapshot.h"
#include "scenario/playhouse.h"
#include "sim/lifecycle.h"
#include "sim/triggers/triggers.h"

namespace motte {
namespace {

constexpr std::string_view blue_company = R"(
    { type = "knight", tile = [5, 5], name = "knight" }, { type = "archer", tile = [5, 9], name = "archer" },
    { type = "town_center", tile = [10, 20], name = "hall" }, { type = "monk", tile = [10, 20], inside = "hall" },
    { type = "gate", tile = [20, 3], name = "gate" })";
constexpr std::string_view red_company = R"({ type = "house", tile = [30, 30], name = "house" })";

struct EffectCase {
    std::string_view effects;
    std::function<bool(Playhouse&)> has_happened;
};

const UnitRules& figures(const Playhouse& play, std::string_view key) {
    return rules_of(play.world, play.the(blue, key));
}
const UnitRules& usual(const Playhouse& play, std::string_view key) {
    return *find_rules(play.world, blue, play.type(key));
}
int amount_of(const std::vector<ClassAmount>& amounts, std::int16_t armour_class) {
    return std::ranges::find(amounts, armour_class, &ClassAmount::armour_class)->amount;
}
bool was_told(const Playhouse& play, EventKind kind, std::string_view text, PlayerMask to = mask_of(blue)) {
    return std::ranges::any_of(
        play.events, [&](const Event& event) { return event.kind == kind && event.text == text && event.to == to; });
}
bool is_locked(const Playhouse& play) { return get<Gate>(play.world, all_with<Gate>(play.world).front()).locked; }
bool has_stayed(Playhouse& play) {
    return play.world.tick > ticks_in(10_fx) && play.distance_to(play.the(blue, "knight"), 5.5, 5.5) < 1;
}

const std::vector<EffectCase> effect_cases{
    {R"({ do = "diplomacy", player = 2, to = 1, stance = "ally" })",
     [](Playhouse& play) { return is_friend(play.world, red, blue) && is_enemy(play.world, blue, red); }},
    {R"({ do = "research", player = 1, tech = "cavalier" })",
     [](Playhouse& play) { return figures(play, "knight").key == "cavalier"; }},
    {R"({ do = "chat", player = 1, text = "Né ici" })",
     [](Playhouse& play) { return was_told(play, EventKind::Message, "Né ici"); }},
    {R"({ do = "sound", player = 2, sound = "horn" })",
     [](Playhouse& play) { return was_told(play, EventKind::Sound, "horn", mask_of(red)); }},
    {R"({ do = "tribute", player = 1, to = "gaia", resource = "food", amount = -70 },
        { do = "tribute", player = 1, to = 2, resource = "food", amount = 500 })",
     [](Playhouse& play) { return play.stock(blue, Resource::Food) == 0 && play.stock(red, Resource::Food) == 70; }},
    {R"({ do = "lock_gate", objects = "gate" })", is_locked},
    {R"({ do = "lock_gate", objects = "gate" }, { do = "unlock_gate", player = 1 })",
     [](Playhouse& play) { return play.has_fired() && !is_locked(play); }},
    {R"({ do = "activate", trigger = "dormant" })", [](Playhouse& play) { return play.has_fired(1); }},
    {R"({ do = "activate", trigger = "dormant" }, { do = "deactivate", trigger = "dormant" })",
     [](Playhouse& play) { return play.world.tick > 600 && !play.has_fired(1); }},
    {R"({ do = "script_goal", player = 2, number = 3 })",
     [](Playhouse& play) { return play.count(EventKind::ScriptGoal) == 1; }},
    {R"({ do = "create", player = 2, type = "camel", at = [35, 3] }, { do = "create", player = 2, type = "camel", at = [35, 3] })",
     [](Playhouse& play) {
         return play.all(red, "camel").size() == 1 && play.distance_to(play.the(red, "camel"), 35.5, 3.5) < 0.1;
     }},
    {R"({ do = "task", objects = "knight", at = [15, 5] })",
     [](Playhouse& play) { return play.distance_to(play.the(blue, "knight"), 15.5, 5.5) < 1; }},
    {R"({ do = "task", player = 1, class = "cavalry", target = "house" })",
     [](Playhouse& play) { return play.count(EventKind::Hit) > 0; }},
    {R"({ do = "victory", player = 2 })",
     [](Playhouse& play) {
         return play.world.players[red].fate == Fate::Won && play.world.players[blue].fate == Fate::Defeated;
     }},
    {R"({ do = "kill", player = 1, area = [0, 0, 9, 6] })",
     [](Playhouse& play) { return play.count(EventKind::Died) == 1 && play.all(blue, "knight").empty(); }},
    {R"({ do = "remove", objects = "hall" })",
     [](Playhouse& play) {
         return play.all(blue, "monk").empty() && play.count(EventKind::Died) == 0 && population(play.world, blue) == 2;
     }},
    {R"({ do = "view", player = 1, at = [7, 8] })",
     [](Playhouse& play) {
         return std::ranges::any_of(play.events, [](const Event& event) {
             return event.kind == EventKind::View && event.at == point(7.5, 8.5);
         });
     }},
    {R"({ do = "unload", objects = "hall", at = [14, 20] })",
     [](Playhouse& play) { return is_exposed(play.world, play.the(blue, "monk")); }},
    {R"({ do = "change_owner", player = 2, to = 1 })",
     [](Playhouse& play) { return play.all(blue, "house").size() == 1 && housing(play.world, blue) == 10; }},
    {R"({ do = "patrol", objects = "knight", at = [12, 5] })",
     [went = false](Playhouse& play) mutable {
         went = went || play.distance_to(play.the(blue, "knight"), 12.5, 5.5) < 1;
         return went && play.distance_to(play.the(blue, "knight"), 5.5, 5.5) < 1;
     }},
    {R"({ do = "instructions", seconds = 4, text = "Hold" })",
     [](Playhouse& play) {
         return was_told(play, EventKind::Instructions, "Hold", everyone(play.world)) &&
                play.world.scenario.proclamations.empty() && play.world.tick > ticks_in(5.9_fx);
     }},
    {R"({ do = "instructions", panel = 1, seconds = 99, text = "A" },
        { do = "instructions", seconds = 99, text = "B" }, { do = "clear_instructions", panel = 1 })",
     [](Playhouse& play) {
         return play.world.scenario.proclamations.size() == 1 && play.world.scenario.proclamations[0].text == "B";
     }},
    {R"({ do = "freeze", objects = "knight" }, { do = "create", player = 2, type = "king", at = [6, 6] },
        { do = "remove", objects = "archer" })",
     [](Playhouse& play) { return has_stayed(play) && play.count(EventKind::Hit) == 0; }},
    {R"({ do = "task", objects = "knight", at = [15, 5] }, { do = "stop", player = 1 })", has_stayed},
    {R"({ do = "none" }, { do = "advanced_buttons" })",
     [](Playhouse& play) { return play.has_fired() && play.events.empty(); }},
    {R"({ do = "damage", objects = "archer", amount = 30 }, { do = "damage", objects = "house", amount = -9000 })",
     [](Playhouse& play) {
         return play.all(blue, "archer").empty() && play.hit_points(play.the(red, "house")) > 9000;
     }},
    {R"({ do = "foundation", player = 1, type = "barracks", at = [20, 20] })",
     [](Playhouse& play) { return all_with<Foundation>(play.world).size() == 1; }},
    {R"({ do = "rename", objects = "knight", text = "Sir Kay" })",
     [](Playhouse& play) {
         return figures(play, "knight").name == "Sir Kay" && usual(play, "knight").name == "Knight";
     }},
    {R"({ do = "change_hit_points", objects = "archer", amount = 70 })",
     [](Playhouse& play) { return play.hit_points(play.the(blue, "archer")) == 100; }},
    {R"({ do = "change_attack", objects = "archer", amount = 96 },
        { do = "create", player = 2, type = "king", at = [7, 11] }, { do = "remove", objects = "knight" })",
     [](Playhouse& play) { return play.count(EventKind::Died) == 1 && play.count(EventKind::Hit) == 1; }},
    {R"({ do = "change_speed", objects = "knight", amount = 5 })",
     [](Playhouse& play) { return figures(play, "knight").speed == usual(play, "knight").speed + 0.5_fx; }},
    {R"({ do = "change_range", objects = "archer", amount = 3 })",
     [](Playhouse& play) { return figures(play, "archer").range == 7_fx; }},
    {R"({ do = "change_melee_armour", objects = "archer", amount = 3 })",
     [](Playhouse& play) { return amount_of(figures(play, "archer").armours, melee_class) == 3; }},
    {R"({ do = "change_pierce_armour", objects = "archer", amount = 2 })",
     [](Playhouse& play) { return amount_of(figures(play, "archer").armours, pierce_class) == 2; }},
    // With no mod there is only the standard graph to give; tests/mods gives others.
    {R"({ do = "change_activity", objects = "archer", text = "idle" })",
     [](Playhouse& play) { return !play.world.scenario.alterations.empty(); }},
};

// They are carried out after two seconds.
std::string with_effects(std::string_view effects) {
    return small_scenario(
        fmt::format(
            R"(triggers = [{{ if = {{ is = "timer", seconds = 2 }}, then = [{}] }}, {{ name = "dormant", enabled = false }}])",
            effects),
        blue_company, red_company);
}

TEST(Effects, EachDoesWhatItSays) {
    std::set<std::int32_t> tried;
    for (auto [effects, has_happened] : effect_cases) {
        SCOPED_TRACE(effects);
        const Scenario scenario = scenario_from_text(with_effects(effects), "", *free_rules());
        for (const ScenarioEffect& effect : scenario.triggers[0].effects) tried.insert(effect.type);
        Playhouse play{with_effects(effects)};
        play.run_for(1.5);
        EXPECT_FALSE(has_happened(play));
        play.run_until([&, &test = has_happened] { return test(play); }, 40);
        EXPECT_EQ(differences(restore(free_rules(), snapshot(play.game)), play.game), std::vector<std::string>{});
    }
    EXPECT_EQ(tried.size(), effect_family().forms.size());
}

TEST(Effects, NoneDoesHarmToOneWhoIsDeadConvertedGarrisonedOrReplaced) {
    const std::array<std::function<void(Playhouse&, Entity)>, 4> mishaps{
        [](Playhouse& play, Entity unit) { kill(play.world, unit); },
        [](Playhouse& play, Entity unit) {
            pin_rules(play.world, unit);
            change_owner(play.world, unit, red);
        },
        [](Playhouse& play, Entity unit) {
            get<Position>(play.world, unit).at = point(12.4, 20);
            play.order(blue, Target{{unit}, play.the(blue, "town_center"), ActivityKind::Garrison});
            play.run_until([&] { return has<Inside>(play.world, unit); }, 1.5);
        },
        [](Playhouse& play, Entity unit) {
            remove_entity(play.world, unit);
            EXPECT_EQ(static_cast<std::uint32_t>(play.add(blue, "camel", 5, 9)), static_cast<std::uint32_t>(unit));
        }};
    const Scenario plain =
        scenario_from_text(with_effects(R"({ do = "kill", objects = "archer" })"), "", *free_rules());
    for (std::int32_t kind = 0; kind < std::ssize(effect_family().forms); ++kind) {
        if (std::ranges::count(effect_family().forms[kind].arguments, Argument::Objects) == 0) continue;
        Scenario scenario = plain;
        ScenarioEffect& effect = scenario.triggers[0].effects[0];
        effect.type = kind;
        effect.text = "Nobody";
        for (const EffectField field : {EffectField::Amount, EffectField::TargetPlayer, EffectField::X, EffectField::Y})
            effect.fields[index_of(field)] = 2;
        for (const auto& mishap : mishaps) {
            SCOPED_TRACE(fmt::format("{}, mishap {}", effect_family().forms[kind].name, &mishap - mishaps.data()));
            Playhouse play{small_scenario("")};
            play.game = scenario_game(free_rules(), {scenario}, {.players = {{}}});
            mishap(play, play.the(blue, "archer"));
            play.run_for(3);
            for (const Entity heir : play.all(blue, "camel")) {
                EXPECT_EQ(&rules_of(play.world, heir), &usual(play, "camel"));
                EXPECT_EQ(play.hit_points(heir), 100);
                EXPECT_LT(play.distance_to(heir, 5, 9), 0.1);
            }
            EXPECT_EQ(play.all(blue, "camel").size(), &mishap == &mishaps[3] ? 1U : 0U);
            for (const PlayerId player : {blue, red}) {
                const Headcount heads = headcount_of(play.world, player);
                EXPECT_EQ(population(play.world, player), heads.civilians + heads.soldiers);
            }
            EXPECT_EQ(digest(restore(free_rules(), snapshot(play.game))), digest(play.game));
        }
    }
}

TEST(Effects, OneThatIsNotKnownIsSkippedWithOneWarning) {
    Playhouse play{
        with_effects(R"({ do = 99 }, { do = 99, objects = "knight" }, { do = "kill", objects = "archer" })")};
    play.run_for(3);
    EXPECT_EQ(play.warnings, std::vector<std::string>{"test.toml: effect 99 is not known, and is skipped"});
    EXPECT_EQ(play.count(EventKind::Died), 1);
}

TEST(Effects, AnAlteredUnitIsStillUpgraded) {
    Playhouse play{with_effects(R"({ do = "change_hit_points", objects = "archer", amount = 70 })")};
    play.run_for(3);
    play.grant(blue, {"crossbowman"});
    EXPECT_EQ(figures(play, "archer").key, "crossbowman");
    EXPECT_EQ(play.hit_points(play.the(blue, "archer")), 105);
}

TEST(Objectives, AreListedOnceSetByRankAndMarkedWhenMet) {
    Playhouse play{small_scenario(R"(triggers = [
        { objective = "First", if = { is = "timer", seconds = 2 }, then = { do = "activate", trigger = "next" } },
        { name = "next", objective = "Second", rank = 1, enabled = false, if = { is = "timer", seconds = 99 } }])")};
    ASSERT_EQ(objectives_of(play.world).size(), 1U);
    play.run_for(3);
    const std::vector<Objective> objectives = objectives_of(play.world);
    ASSERT_EQ(objectives.size(), 2U);
    EXPECT_TRUE(objectives[0].text == "Second" && !objectives[0].is_done && objectives[1].is_done);
    EXPECT_EQ(play.count(EventKind::Objective), 2);
}

}  // namespace
}  // namespace motte

// Each condition is seen not to hold, and then to hold.
#include <functional>
#include <set>

#include "formats/scenario_clauses.h"
#include "scenario/playhouse.h"
#include "sim/lifecycle.h"

namespace motte {
namespace {

constexpr std::string_view blue_cast = R"(
    { type = "knight", tile = [5, 5], name = "knight" }, { type = "town_center", tile = [10, 20], name = "hall" },
    { type = "villager", tile = [14, 20], name = "peasant" }, { type = "oak", tile = [16, 20], name = "oak" })";
constexpr std::string_view red_cast = R"({ type = "king", tile = [34, 34], name = "king" })";

struct ConditionCase {
    std::string_view text;
    std::function<void(Playhouse&)> bring_about;
};

void ride_to(Playhouse& play, double x, double y) { play.order(blue, Move{{play.the(blue, "knight")}, point(x, y)}); }
void research_loom(Playhouse& play) {
    play.enrich(blue);
    play.order(blue, Research{play.the(blue, "town_center"), play.tech("loom")});
}

const std::vector<ConditionCase> condition_cases{
    {R"(is = "in_area", object = "knight", area = [12, 4, 14, 6])", [](Playhouse& play) { ride_to(play, 13, 5); }},
    {R"(is = "near", object = "knight", target = "hall")", [](Playhouse& play) { ride_to(play, 10, 17.5); }},
    {R"(is = "owns_at_least", player = 1, amount = 2, type = "villager")",
     [](Playhouse& play) { play.add(blue, "lumberjack", 3, 3); }},
    {R"(is = "owns_at_most", player = 1, amount = 0, kind = "military")",
     [](Playhouse& play) { play.order(blue, Delete{play.all(blue, "knight")}); }},
    {R"(is = "count_in_area", player = 1, amount = 1, class = "cavalry", area = [12, 4, 20, 22])",
     [](Playhouse& play) { ride_to(play, 13, 5); }},
    {R"(is = "destroyed", object = "peasant")",
     [](Playhouse& play) { play.order(blue, Delete{play.all(blue, "villager")}); }},
    {R"(is = "captured", object = "king", player = 1)",
     [](Playhouse& play) { change_owner(play.world, play.the(red, "king"), blue); }},
    {R"(is = "has_resource", player = 1, resource = "gold", amount = 5000)",
     [](Playhouse& play) { play.enrich(blue); }},
    {R"(is = "has_resource", player = 1, resource = "kills", amount = 1)",
     [](Playhouse& play) { play.add(red, "monk", 6, 5); }},
    {R"(is = "researched", player = 1, tech = "loom")", research_loom},
    {R"(is = "researching", player = 1, tech = "loom")", research_loom},
    {R"(is = "timer", seconds = 5)", [](Playhouse&) {}},
    {R"(is = "selected", object = "hall")",
     [](Playhouse& play) {
         // A click that is over before the triggers are next tried.
         play.order(blue, ReportSelection{play.all(blue, "town_center")});
         play.order(blue, ReportSelection{});
     }},
    {R"(is = "defeated", player = 1)", [](Playhouse& play) { play.world.players[blue].fate = Fate::Defeated; }},
    {R"(is = "targets", object = "peasant", target = "hall")",
     [](Playhouse& play) {
         get<Health>(play.world, play.the(blue, "town_center")).hit_points = 1000_fx;
         play.enrich(blue);
         play.order(blue, Target{play.all(blue, "villager"), play.the(blue, "town_center"), ActivityKind::Repair});
     }},
    {R"(is = "visible", object = "king")", [](Playhouse& play) { play.add(blue, "outpost", 31, 31); }},
    {R"(is = "not_visible", object = "knight")",
     [](Playhouse& play) { change_owner(play.world, play.the(blue, "knight"), red); }},
    {R"(is = "garrisoned", object = "hall", amount = 1)",
     [](Playhouse& play) { play.order(blue, RingBell{play.the(blue, "town_center")}); }},
    {R"(is = "difficulty", level = "hard")", [](Playhouse& play) { play.world.match.difficulty = Difficulty::Hard; }},
    {R"(is = "in_area", not = true, object = "knight", area = [4, 4, 6, 6])",
     [](Playhouse& play) { ride_to(play, 13, 5); }},
};

std::string with_condition(std::string_view condition) {
    return small_scenario("triggers = [{ if = { " + std::string{condition} + " } }]", blue_cast, red_cast);
}

TEST(Conditions, EachHoldsOnceItsThingHasHappened) {
    // These two have tests of their own.
    std::set<std::int32_t> tried{number_of(ConditionKind::None), number_of(ConditionKind::Signal)};
    for (const auto& [text, bring_about] : condition_cases) {
        SCOPED_TRACE(text);
        tried.insert(scenario_from_text(with_condition(text), "", *free_rules()).triggers[0].conditions[0].type);
        Playhouse play{with_condition(text)};
        play.run_for(3);
        EXPECT_FALSE(play.has_fired());
        bring_about(play);
        play.run_until([&] { return play.has_fired(); }, 40);
    }
    EXPECT_EQ(tried.size(), condition_family().forms.size());
}

TEST(Conditions, NoneHoldsAtOnceAndOneThatIsNotKnownNever) {
    Playhouse play{small_scenario(
        R"(triggers = [{ if = { is = "none" } }, { if = { is = 77 } }, { if = { is = 77, not = true } }])")};
    play.run_for(3);
    EXPECT_TRUE(play.has_fired(0));
    EXPECT_FALSE(play.has_fired(1) || play.has_fired(2));
    EXPECT_EQ(play.warnings, std::vector<std::string>{"test.toml: condition 77 is not known, and never holds"});
}

TEST(Conditions, ATimerCountsOnlyWhileItsTriggerIsOnAndALoopBeginsItAgain) {
    Playhouse play{small_scenario(R"(triggers = [
        { name = "drip", enabled = false, loop = true, if = { is = "timer", seconds = 3 }, then = [
            { do = "tribute", player = "gaia", to = 1, resource = "gold", amount = 1 }] },
        { if = { is = "timer", seconds = 10 }, then = { do = "activate", trigger = "drip" } },
        { if = { is = "timer", seconds = 20 }, then = { do = "deactivate", trigger = "drip" } }])")};
    EXPECT_NEAR(play.run_until([&] { return play.stock(blue, Resource::Gold) > 0; }), 13, 0.1);
    play.run_for(30);
    EXPECT_EQ(play.stock(blue, Resource::Gold), 3);
}

TEST(Conditions, AFoundationIsNotYetOwned) {
    Playhouse play{with_condition(R"(is = "owns_at_least", player = 1, amount = 1, type = "house")")};
    play.enrich(blue);
    play.order(blue, Build{play.all(blue, "villager"), play.type("house"), point(15, 23)});
    play.run_until([&] { return play.has_fired(); });
    EXPECT_EQ(play.count(EventKind::Built), 1);
}

TEST(Conditions, AScriptAndTheTriggersSignalToEachOther) {
    std::string text = small_scenario(R"(triggers = [
        { if = { is = "signal", number = 4 } },
        { if = { is = "timer", seconds = 5 }, then = { do = "script_goal", player = 2, number = 7 } }])",
                                      "", red_cast);
    text.replace(text.find("ai = 'none'"), 11, "script = '(defrule (event-detected trigger 7) => (set-signal 4))'");
    Playhouse play{text};
    EXPECT_NEAR(play.run_until([&] { return play.has_fired(); }, 10), 6, 0.1);
}

}  // namespace
}  // namespace motte

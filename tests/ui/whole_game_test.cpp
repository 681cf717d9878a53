// A game on the default map, from the first click to the victory screen. The player reads the world to decide what to
// do, as eyes would, and does all of it with the mouse and the keyboard.
#include "render/minimap.h"
#include "sim/activity/abilities.h"
#include "sim/economy/placement.h"
#include "sim/players/technology.h"
#include "ui/sitting.h"

namespace motte {
namespace {

constexpr std::size_t villagers_wanted = 18;
constexpr std::size_t army_wanted = 36;

Vec home_of(const Sitting& sitting) { return position_of(sitting.world, sitting.owned("town_center").front()); }

Units by_distance(const World& world, Units things, Vec from) {
    std::ranges::stable_sort(things, {}, [&](Entity each) { return length_squared(position_of(world, each) - from); });
    return things;
}

void order_on_minimap(Sitting& sitting, Vec place, MouseButton button, Modifiers modifiers = {}) {
    sitting.click(to_minimap(lay_out_hud(sitting.shell.desk).minimap, sitting.world.map.size, place), button,
                  modifiers);
}

// With room to walk round it, unless it is a farm.
std::optional<Vec> free_site(const Sitting& sitting, std::string_view key, Vec near) {
    const UnitRules& rules = *find_rules(sitting.world, 1, sitting.type(key));
    const int clearance = key == "farm" ? 0 : 1;
    std::optional<Vec> best;
    for_each_tile(grown(rect_of(tile_of(near)), 14), [&](Tile tile) {
        const TileRect site = site_for(rules, centre_of(tile));
        if (best && length_squared(centre_of(site) - near) >= length_squared(*best - near)) return;
        if (check_site(sitting.world, 1, rules, grown(site, clearance)) == Refusal::None) best = centre_of(site);
    });
    return best;
}

// With the selected villagers. False if it is not on offer or cannot be afforded, or there is no room.
bool build(Sitting& sitting, const std::string& key, Vec near) {
    sitting.click_button(key == "barracks" ? "page.military" : "page.economy");
    const std::optional<Vec> site = free_site(sitting, key, near);
    const std::optional<Widget> button = sitting.button("build." + key);
    if (!site || !button || !button->off.empty()) {
        sitting.press(Key::Escape);
        return false;
    }
    sitting.click_button("build." + key);
    sitting.click_ground(*site);
    sitting.wait(0.1);
    return true;
}

// Sends the selected villager to the nearest that shows, or else towards the nearest, to find it.
bool gather(Sitting& sitting, UnitClass kind, Fixed farthest = 60_fx) {
    const World& world = sitting.world;
    const Vec home = home_of(sitting);
    Units sources;
    for (const Entity source : all_with<Supply>(world))
        if (rules_of(world, source).unit_class == kind && distance(position_of(world, source), home) < farthest &&
            can_get_to(world, sitting.chosen.front(), source))
            sources.push_back(source);
    if (sources.empty()) return false;
    sources = by_distance(world, sources, home);
    for (const Entity source : std::span{sources}.first(std::min<std::size_t>(sources.size(), 6)))
        if (is_selectable(world, 1, source) && sitting.click_on(source, MouseButton::Right)) return true;
    order_on_minimap(sitting, position_of(world, sources.front()), MouseButton::Right);
    return true;
}

void scout_round_home(Sitting& sitting) {
    ASSERT_TRUE(sitting.click_on(sitting.owned("scout_cavalry").at(0)));
    for (const Fixed radius : {7_fx, 12_fx})
        for (const Vec way : {Vec{1_fx, 1_fx}, Vec{1_fx, -1_fx}, Vec{-1_fx, -1_fx}, Vec{-1_fx, 1_fx}, Vec{1_fx, 1_fx}})
            order_on_minimap(sitting, home_of(sitting) + way * radius, MouseButton::Right, with_shift);
}

// Each villager has one trade for life.
void employ_idle_villagers(Sitting& sitting) {
    for (std::size_t left = idle_villagers(sitting.world, 1).size(); left > 0; --left) {
        if (idle_villagers(sitting.world, 1).empty()) return;
        sitting.click_button("idle_villager");
        const Units villagers = sitting.owned("villager");
        const auto trade = (std::ranges::find(villagers, sitting.chosen.front()) - villagers.begin()) % 6;
        if (trade == 5)
            gather(sitting, UnitClass::Gold);
        else if (trade == 2 || trade == 4 ||
                 !(gather(sitting, UnitClass::Berries, 18_fx) || build(sitting, "farm", home_of(sitting))))
            gather(sitting, UnitClass::Tree);
    }
}

void build_what_is_lacking(Sitting& sitting) {
    const World& world = sitting.world;
    const auto unfinished = [&](Entity each) { return has<Foundation>(world, each) && !has<Supply>(world, each); };
    if (std::ranges::any_of(possessions(world, 1), unfinished)) return;
    std::string lacking;
    if (sitting.owned("villager").size() >= villagers_wanted && sitting.owned("barracks").size() < 2)
        lacking = "barracks";
    if (sitting.owned("mill").empty()) lacking = "mill";
    if (population(world, 1) + 3 > housing(world, 1)) lacking = "house";
    if (lacking.empty()) return;
    for (const Entity villager : sitting.owned("villager"))
        if (sitting.click_on(villager)) break;
    build(sitting, lacking, home_of(sitting) + Vec{7_fx, 7_fx});
}

void keep_training(Sitting& sitting) {
    const auto train = [&](std::string_view name) {
        const std::optional<Widget> button = sitting.button(name);
        if (button && button->off.empty() && button->count < 2) sitting.click_button(name);
    };
    if (sitting.owned("villager").size() < villagers_wanted) {
        sitting.press(Key::H);
        train("train.villager");
    }
    for (const Entity barracks : sitting.owned("barracks"))
        if (sitting.click_on(barracks)) train("train.militia");
}

void enlist_the_militia(Sitting& sitting) {
    sitting.click_on(sitting.owned("town_center").front());
    for (const Entity soldier : sitting.owned("militia"))
        if (std::ranges::find(sitting.chosen, soldier) == sitting.chosen.end())
            sitting.click_on(soldier, MouseButton::Left, with_shift, 2);
    sitting.press(Key::Digit1, with_control);
}

void press_the_attack(Sitting& sitting) {
    const World& world = sitting.world;
    sitting.press(Key::Digit1);
    Units foes = sitting.owned("town_center", 2);
    if (foes.empty()) foes.assign(possessions(world, 2).begin(), possessions(world, 2).end());
    std::erase_if(foes, [&](Entity foe) { return rules_of(world, foe).unit_class == UnitClass::Livestock; });
    if (foes.empty() || !sitting.button("attack_move")) return;
    const Entity foe = by_distance(world, foes, middle_of(world, sitting.chosen)).front();
    if (sees(world, 1, foe) && sitting.click_on(foe, MouseButton::Right)) return;
    sitting.click_button("attack_move");
    order_on_minimap(sitting, position_of(world, foe), MouseButton::Left);
}

void begin_from_the_title(Sitting& sitting) {
    sitting.click_buttons({"single_player", "standard_game"});
    sitting.click_button("seed");
    sitting.press(Key::Backspace, with_control);
    sitting.type_in("1");
    sitting.wait(0.1);
    sitting.click_button("start");
    ASSERT_TRUE(sitting.wait_until([&] { return sitting.screen() == "battlefield"; }, 1));
    ASSERT_EQ(sitting.battle.game.setup.seed, 1);
}

constexpr std::array limb_names{"Mouse", "Finger", "Controller"};
struct Opening : testing::TestWithParam<Limb> {};

TEST_P(Opening, IsPlayedWithoutAKey) {
    Sitting sitting{{.size = 72, .players = {{.controller = Controller::Human, .civ = 1}, {.civ = 2}}}};
    sitting.limb = GetParam();
    begin_from_the_title(sitting);
    const World& world = sitting.world;

    const Rect view = grown(sitting.battle.camera.viewport, -10);
    sitting.drag(corner_of(view), {right_of(view), bottom_of(view)});
    ASSERT_GE(sitting.chosen.size(), 3);
    sitting.click_buttons({"set_group.1", "page.economy", "build.house"});
    sitting.click_ground(*free_site(sitting, "house", home_of(sitting) + Vec{3_fx, 3_fx}));
    sitting.click_buttons({"go_to.town_center", "train.villager", "train.villager"});
    ASSERT_TRUE(
        sitting.wait_until([&] { return housing(world, 1) == 10 && idle_villagers(world, 1).size() == 5; }, 80));

    sitting.click_button("group.1");
    ASSERT_TRUE(gather(sitting, UnitClass::Tree));
    EXPECT_TRUE(sitting.wait_until(
        [&] { return world.players[1].statistics.gathered[index_of(Resource::Wood)] >= 30_fx; }, 80));
    sitting.click_buttons({"menu", "resign", "yes"});
    EXPECT_TRUE(sitting.wait_until([&] { return sitting.screen() == "achievements"; }, 5));
}

INSTANTIATE_TEST_SUITE_P(ByEachLimb, Opening, testing::Values(Limb::Mouse, Limb::Finger, Limb::Controller),
                         [](const auto& each) { return limb_names[each.index]; });

TEST(WholeGame, IsWonWithTheMouseAndTheKeyboard) {
    Sitting sitting{{.size = 72,
                     .victory = Victory::Conquest,
                     .players = {{.controller = Controller::Human, .civ = 1}, {.civ = 2}}}};
    begin_from_the_title(sitting);
    const World& world = sitting.world;

    const Rect view = grown(sitting.battle.camera.viewport, -10);
    sitting.drag(corner_of(view), {right_of(view), bottom_of(view)});
    ASSERT_TRUE(std::ranges::any_of(sitting.chosen, [&](Entity unit) { return is_villager(world, unit); }));
    ASSERT_TRUE(build(sitting, "house", home_of(sitting) + Vec{4_fx, 4_fx}));
    scout_round_home(sitting);
    sitting.frame("game-opening");

    while (sitting.owned("militia").size() < army_wanted) {
        ASSERT_LT(world.tick, ticks_in(fixed(70 * 60))) << "with " << sitting.owned("militia").size() << " militia";
        build_what_is_lacking(sitting);
        employ_idle_villagers(sitting);
        keep_training(sitting);
        sitting.wait(10);
    }
    for (const Resource good : {Resource::Food, Resource::Wood, Resource::Gold})
        EXPECT_GT(world.players[1].statistics.gathered[index_of(good)], 500_fx) << good_names[index_of(good)];

    sitting.press(Key::H);
    sitting.click_button("train.villager");
    sitting.wait(6);
    sitting.frame("game-town");
    enlist_the_militia(sitting);
    ASSERT_GE(sitting.chosen.size(), army_wanted);
    while (sitting.screen() == "battlefield") {
        ASSERT_LT(world.tick, ticks_in(fixed(100 * 60))) << "with " << sitting.chosen.size() << " soldiers left";
        if (!world.decided) press_the_attack(sitting);
        sitting.wait(10);
    }

    sitting.frame("game-victory");
    EXPECT_EQ(sitting.screen(), "achievements");
    EXPECT_EQ(verdict_of(sitting.battle), "Victory");
    EXPECT_EQ(world.players[2].fate, Fate::Defeated);
    EXPECT_GE(world.players[1].statistics.kills, 3);
    for (int tab = 1; tab < 6; ++tab) {
        sitting.click_button(dotted("tab", tab));
        sitting.frame(dotted("achievements", tab));
    }
    sitting.click_button("graph.1");
    sitting.frame("achievements-score");
    sitting.click_button("quit");
    EXPECT_FALSE(sitting.shell.running);
}

}  // namespace
}  // namespace motte

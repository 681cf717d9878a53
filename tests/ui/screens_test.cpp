#include "ui/screens/screens.h"

#include <gmock/gmock.h>

#include <random>

#include "ui/field.h"

namespace motte {
namespace {

using testing::Contains;

// ---- The view and the clock ----

TEST(Viewing, ArrowsEdgesTheMiddleButtonAndTheWheelMoveIt) {
    Field field;
    const PlanePoint& centre = field.battle.camera.centre;
    const PlanePoint start = centre;
    field.send({.kind = InputKind::KeyDown, .key = Key::Right});
    field.wait(0.25);
    field.send({.kind = InputKind::FocusLost});
    field.wait(1);
    EXPECT_NEAR(centre.x, start.x + 275, 2);

    field.send({.kind = InputKind::MouseMove, .at = {600, 0}});
    field.wait(0.25);
    field.send({.kind = InputKind::MouseLeft});
    field.wait(1);
    EXPECT_NEAR(centre.y, start.y - 275, 2);

    field.drag({400, 400}, {675, 125}, MouseButton::Middle);
    EXPECT_NEAR(centre.x, start.x, 2);
    EXPECT_NEAR(centre.y, start.y, 2);
    field.send({.kind = InputKind::Wheel, .at = {400, 300}, .wheel = -1});
    EXPECT_LT(field.battle.camera.zoom, 1);
}

TEST(Viewing, AnAttackRaisesTheAlarmAndHomeGoesThere) {
    Field field;
    field.put("villager", spot(10, 10));
    field.put("militia", spot(12, 10), 2);
    ASSERT_TRUE(field.wait_until([&] { return field.battle.messages.alarm.has_value(); }, 10));
    EXPECT_THAT(field.news(), Contains("You are under attack!"));
    field.press(Key::Home);
    EXPECT_LT(distance(field.looking_at(), spot(10, 10)), 2_fx);
}

TEST(Pacing, NormalIsOneAndAHalfAndNothingPassesWhenPausedOrInTheMenu) {
    Field field;
    field.wait(4);
    EXPECT_EQ(field.world.tick, 375);
    for (const Key key : {Key::F3, Key::F10}) {
        field.press(key);
        field.wait(1);
        field.press(key);
    }
    EXPECT_EQ(field.world.tick, 375);
    field.press(Key::Equals);
    field.wait(1);
    EXPECT_EQ(field.world.tick, 500);
}

// ---- Screens ----

TEST(Screens, TheTitleStartsTheChosenGameWhichCanBeResignedAndPlayedAgain) {
    Sitting sitting{{.size = 72}};
    show_title(sitting.shell);
    sitting.frame("title");
    for (const char* name : {"civilisation.next", "civilisation.next", "difficulty.next", "play"})
        sitting.click_button(name);
    ASSERT_EQ(sitting.shell.screen, Screen::Battlefield);
    EXPECT_EQ(sitting.world.players[1].civ, 2);
    EXPECT_EQ(sitting.battle.game.setup.players[1].controller, Controller::Computer);
    EXPECT_EQ(sitting.battle.game.setup.players[1].level, Difficulty::Hard);

    sitting.click_button("menu");
    sitting.frame("menu");
    sitting.click_button("resign");
    ASSERT_TRUE(sitting.wait_until([&] { return sitting.shell.screen == Screen::Outcome; }, 5));
    EXPECT_EQ(verdict_of(sitting.battle), "Defeat");
    sitting.click_button("again");
    EXPECT_EQ(sitting.shell.screen, Screen::Battlefield);
    EXPECT_FALSE(is_over(sitting.battle));
}

TEST(Screens, ASpectatorSeesAnyonesQueueAndGivesNoOrders) {
    Field field{{1280, 720}, Controller::Idle};
    const Entity barracks = field.put("barracks", spot(30, 30), 2);
    ASSERT_EQ(execute(field.battle.game.world, 2, Train{barracks, field.type("militia")}), Refusal::None);
    field.click_on(barracks);
    EXPECT_EQ(watched_player(field.battle), 2);
    field.click_button("queue.0");
    field.press(Key::Delete);
    EXPECT_EQ(field.queued_at(barracks), 1);
}

TEST(Screens, AtAnySizeButtonsAreInTheWindowApartAndFireWhereTheyAreDrawn) {
    for (const Point size : {Point{800, 600}, Point{1280, 1024}, Point{1920, 1080}, Point{3840, 2160}}) {
        Field field{size};
        const Entity center = field.put("town_center", {30_fx, 30_fx});
        field.click_button("go_to.town_center");
        for (int five = 0; five < 3; ++five) field.click_button("train.villager", with_shift);
        ASSERT_EQ(field.queued_at(center), 15);
        EXPECT_TRUE(field.button("queue.14")) << size.x;

        const Buttons buttons = buttons_of(field.shell);
        for (const Button& button : buttons) {
            EXPECT_EQ(overlap(button.area, {0, 0, size.x, size.y}), button.area) << button.name;
            for (const Button& other : buttons)
                EXPECT_TRUE(&other == &button || is_empty(overlap(button.area, other.area))) << button.name;
        }
        if (size.x > 1920) continue;  // Too slow to draw in software.
        const Image frame = field.frame("size-" + std::to_string(size.x));
        for (const int x : {0, size.x - 1})
            for (const int y : {0, size.y - 1}) EXPECT_NE(frame.at(x, y), black) << size.x;
    }
}

TEST(Screens, EveryCommandOfEveryAgeHasItsOwnIconAndKey) {
    Field field;
    std::vector<Entity> things{field.put("villager", spot(3, 3)), field.put("militia", spot(3, 6))};
    for (const char* key : {"town_center", "mill", "lumber_camp", "mining_camp", "barracks", "archery_range", "stable",
                            "blacksmith", "university", "castle"})
        things.push_back(field.put(key, spot(5 * static_cast<int>(things.size()) - 2, 30)));

    const auto check_buttons = [&] {
        const Buttons buttons = buttons_of(field.shell);
        for (const Button& button : buttons) {
            EXPECT_NE(button.chord.key, Key::None) << button.name;
            EXPECT_EQ(std::ranges::count(buttons, button.chord, &Button::chord), 1) << button.name;
            if (const auto* name = std::get_if<std::string_view>(&button.icon)) {
                EXPECT_TRUE(find_picture(field.media, "icon_" + std::string{*name})) << button.name;
                EXPECT_NE(*name, "research") << button.name;
            }
        }
    };
    for (const TechId age : age_techs) {
        execute(field.battle.game.world, 1, Grant{.techs = {age}});
        for (const Entity thing : things) {
            ASSERT_TRUE(field.click_on(thing));
            check_buttons();
        }
        field.click_on(things.front());
        for (const char* page : {"page.economy", "page.military"}) {
            field.click_button(page);
            check_buttons();
        }
    }
}

// Whatever the hands do in a fight, the selection holds only what exists and nothing of the enemy's is ordered.
TEST(Screens, RandomHandsNeverLeaveTheInterfaceHoldingWhatIsGone) {
    Field field{{800, 600}};
    const Entity enemy_house = field.put("house", spot(50, 50), 2);
    field.put("town_center", {30_fx, 30_fx});
    for (int place = 26; place < 35; ++place) {
        field.put(place % 2 == 0 ? "villager" : "archer", spot(place, 33));
        field.put("militia", spot(place, 36), 2);
    }
    std::mt19937 dice{1};
    const auto roll = [&](int sides) { return static_cast<int>(dice() % sides); };
    constexpr std::array kinds{InputKind::MouseMove, InputKind::MouseDown, InputKind::MouseUp, InputKind::KeyDown,
                               InputKind::KeyUp,     InputKind::MouseDown, InputKind::MouseUp, InputKind::Wheel};
    std::size_t most_chosen = 0;
    for (int step = 0; step < 4000; ++step) {
        field.send({.kind = kinds[roll(kinds.size())],
                    .at = {roll(840) - 20, roll(640) - 20},
                    .button = static_cast<MouseButton>(std::max(0, roll(6) - 3)),
                    .clicks = 1 + roll(2),
                    .wheel = roll(3) - 1,
                    .key = static_cast<Key>(roll(number_of(Key::Up) + 1)),
                    .modifiers = {.shift = roll(4) == 0, .control = roll(6) == 0}});
        if (field.shell.screen == Screen::Menu) field.click_button("resume");
        if (step % 40 == 0) look_at(field.battle.camera, spot(30, 32));
        update(field.shell, {}, 0.02);
        if (step % 400 == 0) draw(field.shell);
        most_chosen = std::max(most_chosen, field.chosen.size());
        for (const Entity entity : field.chosen)
            ASSERT_TRUE(field.chosen.size() == 1 ? exists(field.world, entity) : is_own(field.world, 1, entity));
    }
    EXPECT_GT(most_chosen, 1);
    EXPECT_TRUE(has<Health>(field.world, enemy_house));
}

}  // namespace
}  // namespace motte

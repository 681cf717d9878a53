// Someone at the real interface, with eyes on the world and hands on the mouse and the keyboard.
#pragma once

#include <gtest/gtest.h>

#include "content/load.h"
#include "sim/players/standing.h"
#include "ui/battle/layout.h"
#include "ui/shell.h"

namespace motte {

inline constexpr Modifiers with_shift{.shift = true};
inline constexpr Modifiers with_control{.control = true};

struct Sitting {
    explicit Sitting(const Setup& setup, Point size = {1280, 720});

    std::shared_ptr<const Rules> rules = load_rules({});
    Media media = load_media(*rules);
    Window window;
    Shell shell;
    Battle& battle = shell.battle;
    const World& world = battle.game.world;
    const Units& chosen = battle.selection.chosen;

    // ---- Hands. Nothing but input reaches the interface. ----

    void send(const Input& input);
    void click(Point at, MouseButton button = MouseButton::Left, Modifiers modifiers = {}, int clicks = 1);
    void drag(Point from, Point to, MouseButton button = MouseButton::Left, Modifiers modifiers = {});
    void press(Key key, Modifiers modifiers = {});
    // Throws if there is no such button.
    void click_button(std::string_view name, Modifiers modifiers = {});
    // Through the minimap.
    void look_towards(Vec place);
    // These look towards it first if it is out of view. False if no pixel shows it.
    bool click_on(Entity entity, MouseButton button = MouseButton::Left, Modifiers modifiers = {}, int clicks = 1);
    void click_ground(Vec place, MouseButton button = MouseButton::Left, Modifiers modifiers = {});

    // In frames of real time, none of them drawn.
    void wait(double seconds);
    bool wait_until(const std::function<bool()>& done, double most_seconds);

    // ---- Eyes ----

    std::optional<Button> button(std::string_view name);
    UnitId type(std::string_view key) const { return unit_by_key(*rules, key); }
    // Foundations too; villagers whatever their work.
    Units owned(std::string_view key, PlayerId player = 1) const;
    int stock(Resource good) const { return floor_int(resource(world, 1, good)); }
    std::string complaint() const { return battle.messages.complaint.value_or(Message{}).text; }
    std::vector<std::string> news() const;
    // Draws a frame, and saves it under this name if MOTTE_SCREENSHOTS names a folder.
    Image frame(const std::string& name);
};

}  // namespace motte

#include <SDL.h>
#include <gtest/gtest.h>

#include "platform/graphics.h"

namespace motte {
namespace {

struct DummyWindow : testing::Test {
    static WindowOptions on_dummy_driver() {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
        return {.size = {64, 48}};
    }

    Window window{on_dummy_driver()};

    std::vector<Input> after(std::vector<SDL_Event> events) {
        SDL_PumpEvents();
        SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
        for (SDL_Event& event : events) SDL_PushEvent(&event);
        std::vector<Input> input;
        poll_input(window, input);
        return input;
    }
};

SDL_Event key_event(Uint32 type, SDL_Scancode place, Uint16 modifiers) {
    return {.key = {.type = type, .keysym = {.scancode = place, .mod = modifiers}}};
}

SDL_Event click_event(Uint8 button, Uint8 clicks, Point at) {
    return {.button = {.type = SDL_MOUSEBUTTONDOWN, .button = button, .clicks = clicks, .x = at.x, .y = at.y}};
}

TEST_F(DummyWindow, IsNotADisplay) { EXPECT_FALSE(has_display()); }

TEST_F(DummyWindow, AClickCarriesTheModifiersHeldWhenItWasMade) {
    const auto input =
        after({key_event(SDL_KEYDOWN, SDL_SCANCODE_LSHIFT, KMOD_LSHIFT), click_event(SDL_BUTTON_RIGHT, 2, {10, 20}),
               key_event(SDL_KEYUP, SDL_SCANCODE_LSHIFT, KMOD_NONE), click_event(SDL_BUTTON_LEFT, 1, {11, 21})});
    ASSERT_EQ(input.size(), 4U);
    EXPECT_EQ(input[0].key, Key::LeftShift);
    EXPECT_EQ(input[1].button, MouseButton::Right);
    EXPECT_EQ(input[1].clicks, 2);
    EXPECT_EQ(input[1].at, (Point{10, 20}));
    EXPECT_TRUE(input[1].modifiers.shift);
    EXPECT_FALSE(input[3].modifiers.shift);
}

TEST_F(DummyWindow, TheWheelTurnsWhereThePointerLastWas) {
    const auto input = after({{.motion = {.type = SDL_MOUSEMOTION, .x = 7, .y = 9}},
                              click_event(SDL_BUTTON_X1, 1, {1, 1}),
                              {.wheel = {.type = SDL_MOUSEWHEEL, .y = -2}}});
    ASSERT_EQ(input.size(), 2U);
    EXPECT_EQ(input[1].wheel, -2);
    EXPECT_EQ(input[1].at, (Point{7, 9}));
}

TEST_F(DummyWindow, FramesRunUntilOneSaysStop) {
    int frames = 0;
    run_frames(window, [&](std::span<const Input>, double) { return ++frames < 3; });
    EXPECT_EQ(frames, 3);
}

TEST_F(DummyWindow, WhatIsDrawnIsReadBack) {
    const Texture texture = make_texture(window, {4, 4});
    Image image{2, 1};
    image.at(0, 0) = rgb(0x102030);
    upload(window, texture, {1, 1}, image);
    fill_pixels(window, {0, 0, 64, 48}, rgb(0x808080));
    copy_texture(window, texture, {1, 1, 2, 1}, {5, 6, 2, 1});
    const Image frame = read_frame(window);
    EXPECT_EQ(frame.at(5, 6), rgb(0x102030));
    EXPECT_EQ(frame.at(6, 6), rgb(0x808080));
}

TEST(Keys, HaveLabelsWithoutADisplay) {
    EXPECT_EQ(label_of(Key::Q), "Q");
    EXPECT_EQ(label_of(Key::F3), "F3");
}

}  // namespace
}  // namespace motte

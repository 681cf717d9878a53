// SDL's side of a window. Only this folder includes it.
#pragma once

#include <SDL.h>

#include <array>

#include "platform/draw_list.h"
#include "platform/window.h"

namespace motte {

struct Device {
    Device() = default;
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    bool video_started = false;
    SDL_Window* window = nullptr;    // Null when offscreen.
    SDL_Surface* surface = nullptr;  // Only when offscreen.
    SDL_Renderer* renderer = nullptr;
    bool software = false;
    int texture_epoch = 0;
    std::array<SDL_Cursor*, 4> cursors{};  // By Cursor, made when first wanted.
    Cursor cursor = Cursor::Arrow;
    Point pointer;
    Modifiers modifiers;

    DrawList list;
};

// Throws std::runtime_error with SDL's own account of the cause.
[[noreturn]] void fail_device(std::string_view attempt);

}  // namespace motte

// A look inside the engine, drawn over the world: what each step of a tick and of a frame costs, routes and regions.
#pragma once

#include "core/cost.h"
#include "render/world_view.h"

namespace motte {

// Each shows the costs. The last two add the viewer's units' routes, or the regions that they can reach.
enum class OverlayMode : std::uint8_t { Off, Costs, Routes, Regions };

struct Overlay {
    struct Line {
        std::string_view name;
        double milliseconds = 0;
    };

    OverlayMode mode = OverlayMode::Off;

    // Since the figures were last worked out.
    TickCosts counters;
    std::chrono::steady_clock::time_point since;
    Tick since_tick = 0;
    int frames = 0;

    std::vector<Line> tick_steps;
    std::vector<Line> frame_steps;
    double frames_a_second = 0;
};

// To the next mode, and from the last to Off.
void cycle_overlay(Overlay& overlay);
// To be given to each tick. Null while it is off.
inline TickCosts* counters_of(Overlay& overlay) {
    return overlay.mode == OverlayMode::Off ? nullptr : &overlay.counters;
}

// After draw_world, once in a frame. Regions are those of the first selected unit, or else of the viewer's villagers.
void draw_overlay(WorldView& view, Overlay& overlay, const World& world, const Viewpoint& viewpoint,
                  std::span<const Entity> selected = {});

}  // namespace motte

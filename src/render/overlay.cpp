#include "render/overlay.h"

#include <fmt/core.h>

#include "render/noise.h"
#include "render/view_caches.h"
#include "sim/caches.h"
#include "sim/movement/state.h"

namespace motte {
namespace {

constexpr std::chrono::milliseconds overlay_period{500};
constexpr std::size_t most_lines = 12;

// The total first, and then the dearest steps. Empties the counters.
std::vector<Overlay::Line> lines_from(TickCosts& costs, std::string_view heading, int rounds) {
    std::vector<Overlay::Line> lines{{heading}};
    for (const TickCosts::Step& step : costs.steps) {
        lines.push_back({step.name, std::chrono::duration<double, std::milli>{step.total}.count() / rounds});
        lines.front().milliseconds += lines.back().milliseconds;
    }
    std::ranges::stable_sort(lines.begin() + 1, lines.end(), std::greater{}, &Overlay::Line::milliseconds);
    lines.resize(std::min(lines.size(), most_lines));
    costs.steps.clear();
    return lines;
}

void take_figures(Overlay& overlay, TickCosts& frame_costs, Tick tick) {
    const auto now = std::chrono::steady_clock::now();
    const bool just_opened = overlay.since == std::chrono::steady_clock::time_point{};
    ++overlay.frames;
    if (just_opened) {
        overlay.counters.steps.clear();
        frame_costs.steps.clear();
    } else if (now - overlay.since >= overlay_period || overlay.frame_steps.empty()) {
        // While the game is paused, the last ticks' figures stay up.
        if (tick > overlay.since_tick)
            overlay.tick_steps = lines_from(overlay.counters, "Tick, ms", tick - overlay.since_tick);
        overlay.frame_steps = lines_from(frame_costs, "Frame, ms", overlay.frames);
        overlay.frames_a_second = overlay.frames / std::chrono::duration<double>{now - overlay.since}.count();
    } else {
        return;
    }
    overlay.since = now;
    overlay.since_tick = tick;
    overlay.frames = 0;
}

void draw_cost_column(Canvas& canvas, std::span<const Overlay::Line> lines, Rect row, int size) {
    for (const Overlay::Line& line : lines) {
        const bool is_total = &line == lines.data();
        const double share = line.milliseconds / std::max(lines.front().milliseconds, 1e-6);
        if (!is_total)
            fill_rect(canvas, {row.x, row.y + 1, static_cast<int>(share * row.width), row.height - 2}, rgb(0x385888));
        TextStyle style{.size = size, .colour = is_total ? rgb(0xffe060) : white, .shadow = false};
        draw_text(canvas, line.name, corner_of(row), style);
        style.align = Align::Right;
        draw_text(canvas, fmt::format("{:.3f}", line.milliseconds), {right_of(row), row.y}, style);
        row.y += row.height;
    }
}

void draw_costs(Canvas& canvas, const Overlay& overlay, Rect viewport, DrawCount drawn) {
    const int size = std::max(14, viewport.height / 56);
    const int line = line_height(size);
    const int column = 13 * size;
    const Rect board{right_of(viewport) - 2 * column - 4 * size, viewport.y + size, 2 * column + 3 * size,
                     static_cast<int>(most_lines + 2) * line};
    fill_rect(canvas, board, with_alpha(black, 190));
    const Point corner = corner_of(board) + Point{size, line / 2};
    const std::string calls = draws_in_software(canvas.window) ? "software" : fmt::format("{} calls", drawn.calls);
    draw_text(canvas,
              fmt::format("{:.0f} frames/s, {}, {} quads, {} MiB of sprites", overlay.frames_a_second, calls,
                          drawn.quads, canvas.atlas->bytes >> 20),
              corner, {.size = size, .shadow = false});
    draw_cost_column(canvas, overlay.tick_steps, {corner.x, corner.y + line, column, line}, size);
    draw_cost_column(canvas, overlay.frame_steps, {corner.x + column + size, corner.y + line, column, line}, size);
}

// In short legs, so that it follows the hills.
void draw_leg(Canvas& canvas, const Camera& camera, Vec from, Vec to, Rgba colour) {
    const int steps = 1 + floor_int(distance(from, to));
    Point start = to_screen(camera, from);
    for (int step = 1; step <= steps; ++step) {
        const Point end = to_screen(camera, from + (to - from) * (fixed(step) / steps));
        if (!is_empty(overlap(rect_between(start, end), camera.viewport))) draw_line(canvas, start, end, colour, 2);
        start = end;
    }
    fill_rect(canvas, grown(rect_between(start, start), 2), white);
}

void draw_routes(Canvas& canvas, const World& world, const Viewpoint& viewpoint) {
    for (const Entity unit : all_with<Walking>(world)) {
        const PlayerId owner = owner_of(world, unit);
        if (viewpoint.viewer != gaia && owner != viewpoint.viewer) continue;
        const std::vector<Vec>& route = get<Walking>(world, unit).route;
        Vec from = position_of(world, unit);
        for (auto corner = route.rbegin(); corner != route.rend(); from = *corner++)
            draw_leg(canvas, viewpoint.camera, from, *corner, player_colour(owner, canvas.livery));
    }
}

// A colour for each region, and dark red for what is closed.
void draw_regions(Canvas& canvas, const World& world, const Viewpoint& viewpoint, const Landform& landform,
                  std::span<const Entity> selected) {
    const Body* body = selected.empty() ? nullptr : find<Body>(world, selected.front());
    const Layer& layer = layer_for(world, viewpoint.viewer, body != nullptr ? body->layer : 0);
    const Camera& camera = viewpoint.camera;
    for_each_tile(
        overlap(tiles_around(flattened(landform, plane_in_view(camera))), bounds_of(world.map)), [&](Tile tile) {
            // The layer knows of what is built under the fog, which the viewer must not.
            if (visibility_at(world, viewpoint.viewer, tile) != Visibility::Visible) return;
            const auto corner = [&](Fixed x, Fixed y) { return to_screen(camera, centre_of(tile) + Vec{x, y}); };
            if (!contains(grown(camera.viewport, 4 * half_tile_width), corner({}, {}))) return;
            constexpr Fixed half = 0.46_fx;
            const Region region = region_at(layer, tile);
            const Rgba colour = region == no_region ? rgb(0x500000, 150) : rgb(scrambled(region, 0, 0) | 0x004040, 90);
            fill_polygon(canvas,
                         std::array{corner(-half, -half), corner(half, -half), corner(half, half), corner(-half, half)},
                         colour);
        });
}

}  // namespace

void cycle_overlay(Overlay& overlay) {
    if (overlay.mode == OverlayMode::Regions) {
        overlay = {};
    } else {
        overlay.mode = static_cast<OverlayMode>(index_of(overlay.mode) + 1);
    }
}

void draw_overlay(WorldView& view, Overlay& overlay, const World& world, const Viewpoint& viewpoint,
                  std::span<const Entity> selected) {
    if (overlay.mode == OverlayMode::Off) return;
    Canvas& canvas = view.canvas;
    const DrawCount drawn = draw_count(canvas.window);
    take_figures(overlay, view.caches->costs, world.tick);
    clip_to(canvas.window, viewpoint.camera.viewport);
    if (overlay.mode == OverlayMode::Routes) draw_routes(canvas, world, viewpoint);
    if (overlay.mode == OverlayMode::Regions)
        draw_regions(canvas, world, viewpoint, view.caches->survey.land.landform, selected);
    draw_costs(canvas, overlay, viewpoint.camera.viewport, drawn);
    clip_to(canvas.window, canvas.clip);
}

}  // namespace motte

#include "editor/workbench.h"

#include <utility>

#include "content/scenario/library.h"
#include "content/seat_colours.h"
#include "content/setup_words.h"
#include "editor/editor.h"
#include "ui/battle/controls.h"

namespace motte {
namespace {

// Staging a giant map takes longer than a frame.
constexpr double staging_pause_seconds = 0.08;

// Whatever names a part of the scenario that undo may have taken away.
void forget_the_gone(Workbench& bench) {
    ObjectIds left;
    for (const OwnedObject& each : objects_with_ids(bench.scenario, bench.chosen)) left.push_back(each.object.id);
    bench.chosen = std::move(left);
    if (bench.trigger >= std::ssize(bench.scenario.triggers)) bench.trigger = -1;
    if (bench.clause && (bench.trigger < 0 || bench.clause->row >= clause_count(bench.scenario.triggers[bench.trigger],
                                                                                bench.clause->is_effect)))
        bench.clause.reset();
}

bool shows_on_the_map(const Revision& step) {
    const auto has_changed = [](const auto& change) { return !change.before.empty() || !change.after.empty(); };
    return step.settings || has_changed(step.tiles) || std::ranges::any_of(step.objects, has_changed);
}

// True if it has used the input.
bool notice_input(Workbench& bench, const Input& input) {
    if (input.kind != InputKind::MouseMove) bench.touched = true;
    if (input.kind != InputKind::Quit) return false;
    leave_document(bench, [&shell = bench.shell] { shell.running = false; });
    return true;
}

// Call it as time passes: it settles whenever the hands are off the scenario.
void watch_hands(Workbench& bench) {
    const std::string& field = bench.shell.desk.focus;
    const bool has_left_field = std::exchange(bench.touched_field, field) != field;
    if (bench.touched && !bench.stroke && (field.empty() || has_left_field)) settle(bench);
}

// The scenario as it would begin. Made afresh if that has changed.
const World& world_of(Workbench& bench) {
    const double now = bench.shell.desk.seconds;
    if (!bench.is_stale || (bench.stroke && now - bench.staged_at < staging_pause_seconds)) return bench.stage.world;
    const auto version = bench.stage.world.ground_version;
    bench.setup = setup_for(bench.rules, bench.scenario, bench.title, {.reveal = true});
    bench.stage = stage_scenario(bench.shell.rules, bench.scenario, bench.setup);
    // So that the view looks at it afresh.
    bench.stage.world.ground_version = version + 1;
    bench.shell.colours = colours_worn(bench.setup);
    bench.is_stale = false;
    bench.staged_at = now;
    return bench.stage.world;
}

// Otherwise they move a field's caret, or go through an open list.
bool do_arrows_scroll(const Desk& desk) { return desk.focus.empty() && desk.unfolded.empty(); }

// The editor alone, on the stack.
void show_workbench(Workbench& bench) {
    const std::shared_ptr<Workbench> held = bench.shared_from_this();
    const auto intercept = [held](Shell& shell, const Input& input) {
        const bool is_arrow = input.key >= Key::Right && input.key <= Key::Up;
        return notice_input(*held, input) || (is_arrow && do_arrows_scroll(shell.desk));
    };
    const auto pass_time = [held](Shell& shell, double seconds) {
        if (shell.screens.size() == 1 && do_arrows_scroll(shell.desk))
            scroll_camera(held->camera, shell.desk, seconds, false);
        glide_zoom(held->camera, static_cast<float>(seconds));
        watch_hands(*held);
        keep_recovery_copy(*held, !shell.running);
    };
    bench.is_stale = true;
    bench.shell.way_back = [held] { show_workbench(*held); };
    begin_with_screen(bench.shell, {.name = "editor",
                                    .widgets = [held](Shell&) { return toolbox_widgets(*held); },
                                    .backdrop = [held](Shell&, bool live) { draw_map(*held, live); },
                                    .intercept = intercept,
                                    .leftover = [held](Shell&, const Input& input) { use_map_input(*held, input); },
                                    .pass_time = pass_time,
                                    .never_waits = true});
}

}  // namespace

Workbench::Workbench(Shell& owner_shell)
    : shell{owner_shell}, rules{*shell.rules}, words{rules, CodePage::Utf8}, types{placeable_types(rules)} {}

void begin_document(Workbench& bench, Scenario scenario, std::string title, std::filesystem::path file) {
    setup_for(bench.rules, scenario, title, {});  // What cannot be shown is refused before anything is replaced.
    pass_over_used_ids(scenario);
    bench.scenario = std::move(scenario);
    bench.history = {.noted = bench.scenario};
    bench.title = std::move(title);
    bench.file = std::move(file);
    bench.saved_serial = bench.recovered_serial = 0;
    bench.recovered_at = bench.shell.desk.seconds;
    bench.recovery_file.clear();
    bench.is_stale = true;
    bench.chosen.clear();
    bench.area.reset();
    bench.trigger = -1;
    bench.clause.reset();
    bench.news.clear();
    const Tile view{bench.scenario.view_x, bench.scenario.view_y};
    const Vec middle = centre_of(bounds_of(bench.scenario));
    viewpoint_of(bench);
    look_at(bench.camera, view != Tile{} && contains(bounds_of(bench.scenario), view) ? centre_of(view) : middle);
}

void settle(Workbench& bench) {
    bench.touched = false;
    if (!note_changes(bench.history, bench.scenario)) return;
    bench.is_stale = bench.is_stale || shows_on_the_map(bench.history.done.back());
    forget_the_gone(bench);
}

void step_through_history(Workbench& bench, bool back) {
    drop_stroke(bench);
    if (!(back ? undo_step : redo_step)(bench.history, bench.scenario)) return;
    bench.is_stale = true;
    forget_the_gone(bench);
}

bool has_unsaved_work(Workbench& bench) {
    settle(bench);
    return serial_of(bench.history) != bench.saved_serial;
}

Viewpoint viewpoint_of(Workbench& bench) {
    const World& world = world_of(bench);
    bench.camera.viewport = map_viewport(bench.shell.desk);
    follow_ground(bench.camera, world.map);
    // What is about to be placed is drawn as the viewer's.
    const bool is_placing = bench.tool == Tool::Place && bench.owner < world.players.size() &&
                            find_rules(world, bench.owner, bench.type) != nullptr;
    return {.viewer = is_placing ? bench.owner : gaia, .camera = bench.camera};
}

void open_panel(Workbench& bench, const std::string& name, std::function<Widgets(Workbench&)> widgets) {
    drop_stroke(bench);
    bench.news.clear();
    const std::shared_ptr<Workbench> held = bench.shared_from_this();
    open_screen(bench.shell, {.name = "editor." + name,
                              .widgets = [held, widgets = std::move(widgets)](Shell&) { return widgets(*held); },
                              .intercept = [held](Shell&, const Input& input) { return notice_input(*held, input); }});
}

void close_panels(Workbench& bench) {
    while (bench.shell.screens.size() > 1) close_screen(bench.shell);
}

void open_editor(Shell& shell, std::string_view file) {
    const auto bench = std::make_shared<Workbench>(shell);
    const std::filesystem::path path = split_mission_name(file).first;
    if (std::error_code unreadable; file.empty() || !std::filesystem::exists(path, unreadable)) {
        begin_document(*bench, blank_scenario(map_size_tiles.front()),
                       file.empty() ? say(*bench, "untitled") : path.stem().string(), path);
    } else {
        open_document(*bench, file);
    }
    show_workbench(*bench);
    offer_recovery(*bench);
}

void offer_editor(Shell& shell) {
    shell.open_editor = [&shell] { open_editor(shell); };
}

}  // namespace motte

// Watching a recording: the battlefield, with a timeline and its controls along the foot of the view.
#include <chrono>
#include <utility>

#include "game/files/playback.h"
#include "sim/players/standing.h"
#include "sim/sight/knowledge.h"
#include "ui/battle/controls.h"
#include "ui/battle/layout.h"
#include "ui/battle/words.h"
#include "ui/screens/screens.h"

namespace motte {
namespace {

constexpr Point bar_size{700, 78};
constexpr int figures_row = 22;

struct Viewer {
    std::shared_ptr<const Recording> recording;
    std::vector<Milestone> milestones;
    std::optional<Tick> diverged_at;
    bool told_of_divergence = false;
    std::optional<Tick> wanted;  // Where the timeline was last dragged to.
    bool was_at_end = false;
    bool flat_out = false;
    bool shows_figures = false;
};
using SharedViewer = std::shared_ptr<Viewer>;

void jump_in_time(Battle& battle, const Viewer& viewer, Tick tick) {
    const int ground_version = battle.game.world.ground_version;
    seek(battle.game, *viewer.recording, tick);
    battle.game.world.ground_version = ground_version + 1;
    battle.messages = {};
    battle.ended_at.reset();
    prune(battle.selection, battle.game.world, viewer_of(battle));
}

// While the button is down only keyframes are shown, which costs no ticks.
void follow_timeline(Shell& shell, Viewer& viewer) {
    const Recording& recording = *viewer.recording;
    const bool is_held = shell.desk.pressed == "timeline";
    const Tick wanted = viewer.wanted.value_or(0);
    const Tick tick = is_held ? recording.keyframes[keyframe_before(recording, wanted)].tick : wanted;
    if (tick != shell.battle.game.world.tick) jump_in_time(shell.battle, viewer, tick);
    if (!is_held) viewer.wanted.reset();
}

// Leaves time in the frame to draw it and to hear the player.
void run_flat_out(Battle& battle, Tick end) {
    const auto until = std::chrono::steady_clock::now() + std::chrono::milliseconds{25};
    while (battle.game.world.tick < end && !is_over(battle) && std::chrono::steady_clock::now() < until)
        run_until(battle, std::min(end, battle.game.world.tick + 16));
}

void watch_on(Shell& shell, Viewer& viewer, double seconds) {
    Battle& battle = shell.battle;
    if (shell.screens.size() == 1) scroll_view(battle, shell.desk, seconds);
    if (viewer.wanted) return follow_timeline(shell, viewer);
    const auto is_at_end = [&] { return battle.game.world.tick >= viewer.recording->end; };
    if (viewer.was_at_end && is_at_end() && !battle.pace.paused) jump_in_time(battle, viewer, viewer.recording->begin);
    if (viewer.flat_out && !battle.pace.paused) run_flat_out(battle, viewer.recording->end);
    advance(battle, seconds);
    viewer.was_at_end = is_at_end();
    if (viewer.was_at_end && !std::exchange(battle.pace.paused, true))
        post(battle.messages, {say(battle, "viewer.ended")});
    if (viewer.diverged_at && !std::exchange(viewer.told_of_divergence, true))
        post(battle.messages, {say(battle, "viewer.diverged"), inks::alarm});
}

void draw_timeline(Desk& desk, Rect area, const Viewer& viewer, Tick now) {
    const Recording& recording = *viewer.recording;
    const auto x_of = [&](Tick tick) {
        const std::int64_t length = std::max(1, recording.end - recording.begin);
        return area.x + static_cast<int>(std::int64_t{tick - recording.begin} * area.width / length);
    };
    const int y = bottom_of(area) - px(desk, 9);
    fill_rect(desk.canvas, {area.x, y, area.width, px(desk, 5)}, rgb(0x504434));
    fill_rect(desk.canvas, {area.x, y, x_of(now) - area.x, px(desk, 5)}, inks::gilt);
    for (const Milestone& mark : viewer.milestones) {
        if (mark.kind != Milestone::Kind::Battle) continue;
        const int height = px(desk, static_cast<float>(std::min(20, 3 + mark.amount / 3)));
        const int width = std::max(1, x_of(std::min(recording.end, mark.tick + ticks_in(30_fx))) - x_of(mark.tick));
        fill_rect(desk.canvas, {x_of(mark.tick), y - height, width, height}, rgb(0xa02818));
    }
    for (const Milestone& mark : viewer.milestones) {
        if (mark.kind != Milestone::Kind::Age) continue;
        const Point foot{x_of(mark.tick), y};
        fill_rect(desk.canvas, px(desk, foot, {0, -6, 2, 11}), chalk_of(desk, mark.player));
        write(desk, age_numerals[mark.amount], px(desk, foot, {-14, -23, 30, 16}),
              {13, chalk_of(desk, mark.player), Align::Centre});
    }
    draw_plank(desk, px(desk, {x_of(now), y}, {-5, -6, 10, 17}));
}

void add_timeline(Form& form, const Battle& battle, const SharedViewer& viewer) {
    const Rect place{16, 4, bar_size.x - 150, 34};
    const Rect area = pixels_of(form, place);
    const Recording& recording = *viewer->recording;
    const Tick now = viewer->wanted.value_or(battle.game.world.tick);
    const auto drag = [viewer, area, begin = recording.begin, length = recording.end - recording.begin](Point pointer) {
        viewer->wanted = begin + static_cast<Tick>(std::int64_t{std::clamp(pointer.x - area.x, 0, area.width)} *
                                                   length / area.width);
    };
    const auto look = [viewer, now](Desk& desk, const Widget& line, Feel) {
        draw_timeline(desk, line.area, *viewer, now);
    };
    add_widget(form, place, {.name = "timeline", .drag = drag, .look = look});
    add_text(form, {bar_size.x - 128, 14, 118, 24}, clock_text(now) + " / " + clock_text(recording.end),
             {16, inks::cream, Align::Right});
}

void take_seat(Shell& shell, PlayerId player) {
    Game game = shell.battle.game;
    take_over(game, player);
    const Camera camera = shell.battle.camera;
    shell.setup = game.setup;
    enter_game(shell, std::move(game));
    post(shell.battle.messages, {say(shell.battle, "viewer.taken_over", {player_title(shell.battle, player)})});
    const Tile middle = tile_of(middle_of_view(camera));
    if (visibility_at(shell.battle.game.world, player, middle) != Visibility::Unexplored) shell.battle.camera = camera;
}

void add_controls(Form& form, Shell& shell, const SharedViewer& viewer) {
    Battle& battle = shell.battle;
    Pace& pace = battle.pace;
    int x = 10;
    const auto add = [&](const char* name, int width, std::string label, std::function<void()> press) -> Widget& {
        return add_widget(form, {std::exchange(x, x + width + 4), 43, width, 28},
                          {.name = name, .label = std::move(label), .press = std::move(press)});
    };
    const auto step_by = [&battle, viewer](Tick ticks) {
        return [&battle, viewer, ticks] {
            battle.pace.paused = battle.pace.paused || ticks == 1;
            jump_in_time(battle, *viewer, battle.game.world.tick + ticks);
        };
    };
    const auto next_speed = [&pace, viewer] {
        const bool was_flat_out =
            std::exchange(viewer->flat_out, !viewer->flat_out && pace.speed + 1 == std::ssize(game_speeds));
        if (!viewer->flat_out) pace.speed = was_flat_out ? 0 : pace.speed + 1;
    };
    add("play_pause", 70, say(battle, pace.paused ? "viewer.play" : "viewer.pause"),
        [&pace] { pace.paused = !pace.paused; });
    add("rewind", 58, say(battle, "viewer.rewind"), step_by(-ticks_in(10_fx)));
    add("step", 58, say(battle, "viewer.step"), step_by(1));
    add("speed", 130, say(battle, viewer->flat_out ? "viewer.flat_out" : dotted("speed", speed_words[pace.speed])),
        next_speed);
    add("eyes", 150,
        say(battle, "viewer.eyes",
            {battle.eyes == gaia ? say(battle, "viewer.all") : player_name(battle, battle.eyes)}),
        [&battle] {
            battle.eyes = static_cast<PlayerId>((battle.eyes + 1) % battle.game.world.players.size());
            choose(battle, {});
            if (battle.eyes != gaia) look_at_town(battle);
        });
    add("figures", 80, say(battle, "viewer.figures"), [viewer] {
        viewer->shows_figures = !viewer->shows_figures;
    }).lit = viewer->shows_figures;

    const PlayerId player = watched_player(battle);
    const bool can_play_on = is_playing(battle.game.world, player) && !battle.game.world.decided;
    Widget& seat = add("take_over", 110, say(battle, "viewer.take_over"), [&shell, player, can_play_on] {
        if (can_play_on) take_seat(shell, player);
    });
    seat.tooltip = {seat.label, say(battle, "viewer.about_take_over", {player_title(battle, player)})};
    if (!can_play_on) seat.off = say(battle, "viewer.out");
}

void add_figures(Form& form, const Battle& battle) {
    const World& world = battle.game.world;
    int y = -figures_row * (player_count(world) + 1) - 14;
    add_drawing(form, {0, y - 4, bar_size.x, -y}, draw_card);
    const auto add_row = [&](std::string who, const std::vector<std::string>& cells, Rgba ink) {
        add_text(form, {12, y, 190, figures_row}, std::move(who), {15, ink});
        for (int x = 190; const std::string& cell : cells)
            add_text(form, {std::exchange(x, x + 62), y, 62, figures_row}, cell, {15, ink, Align::Right});
        y += figures_row;
    };
    std::vector<std::string> headings;
    for (const char* key : {"viewer.age", "viewer.civilians", "viewer.soldiers"}) headings.push_back(say(battle, key));
    for (const Resource good : goods_as_shown)
        headings.push_back(say(battle, dotted("stock", good_names[index_of(good)])));
    headings.push_back(say(battle, "viewer.score"));
    add_row("", headings, inks::faded);
    for (const PlayerId player : seats_of(world)) {
        const Headcount heads = headcount_of(world, player);
        std::vector<std::string> cells{age_numerals[std::clamp(age_of(world, player), 0, 3)],
                                       std::to_string(heads.civilians), std::to_string(heads.soldiers)};
        for (const Resource good : goods_as_shown)
            cells.push_back(std::to_string(floor_int(resource(world, player, good))));
        cells.push_back(std::to_string(score(world, player)));
        add_row(player_title(battle, player), cells, chalk_of(form.desk, player));
    }
}

Widgets viewer_widgets(Shell& shell, const SharedViewer& viewer, Widgets battlefield) {
    Desk& desk = shell.desk;
    const Rect view = lay_out_hud(desk).world;
    Form form{desk, px(desk, {view.x, bottom_of(view)}, {8, -bar_size.y - 6, bar_size.x, bar_size.y}), bar_size,
              std::move(battlefield)};
    add_widget(form, {0, 0, bar_size.x, bar_size.y},
               {.name = "viewer_bar", .look = [](Desk& on, const Widget& bar, Feel) { draw_card(on, bar.area); }});
    add_timeline(form, shell.battle, viewer);
    add_controls(form, shell, viewer);
    if (viewer->shows_figures) add_figures(form, shell.battle);
    return finish(form);
}

}  // namespace

void watch_recording(Shell& shell, const std::filesystem::path& file, Tick from) {
    Playback playback = begin_playback(shell.rules, read_recording(file, shell.shelf.data), from);
    const auto viewer = std::make_shared<Viewer>(Viewer{playback.recording, milestones_of(playback)});
    end_recording(shell);
    shell.setup = playback.game.setup;
    Battle& battle = shell.battle = begin_battle(shell.desk, std::move(playback.game));
    battle.seat = gaia;
    battle.driver = [viewer](Game& game, TickCosts* /*costs*/) {
        return step(game, *viewer->recording, viewer->diverged_at);
    };
    if (viewer->recording->file.cut_short) post(battle.messages, {say(battle, "viewer.cut_short")});

    Screen screen = battlefield_screen();
    screen.widgets = [viewer, battlefield = screen.widgets](Shell& on) {
        return viewer_widgets(on, viewer, battlefield(on));
    };
    screen.pass_time = [viewer](Shell& on, double seconds) { watch_on(on, *viewer, seconds); };
    begin_with_screen(shell, std::move(screen));
}

}  // namespace motte

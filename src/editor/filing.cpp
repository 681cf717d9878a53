// New, open, save, test and leave; and the recovery copy, which is there for as long as any work is unsaved.
#include <ctime>
#include <random>
#include <utility>

#include "content/scenario/library.h"
#include "content/scenario/text.h"
#include "content/setup_words.h"
#include "editor/controls.h"
#include "files/files.h"
#include "game/scenario/launch.h"
#include "game/scenario/survey.h"
#include "mapgen/catalogue.h"
#include "ui/battle/words.h"
#include "ui/kit/typing.h"

namespace motte {
namespace {

namespace fs = std::filesystem;

constexpr double recovery_period_seconds = 30;
constexpr std::string_view text_ending = ".toml";

fs::path scenarios_folder(const Workbench& bench) { return bench.shell.folder / "scenarios"; }
fs::path recovery_folder(const Workbench& bench) { return bench.shell.folder / "recovery"; }

void discard_recovery_copy(Workbench& bench) {
    bench.worker.wait();
    std::error_code already_gone;
    if (!bench.recovery_file.empty()) fs::remove(bench.recovery_file, already_gone);
    bench.recovered_serial = serial_of(bench.history);
}

void write_document(Workbench& bench, const fs::path& file) {
    settle(bench);
    Scenario scenario = bench.scenario;
    const Tile view = tile_of(middle_of_view(bench.camera));
    // The text form is for version control, where a change of these alone would be noise.
    if (file.extension() != text_ending) {
        scenario.saved_at = static_cast<std::uint32_t>(std::time(nullptr));
        scenario.view_x = view.x;
        scenario.view_y = view.y;
    }
    save_scenario(file, scenario, bench.rules);
    bench.file = file;
    bench.title = file.stem().string();
    bench.saved_serial = serial_of(bench.history);
    bench.news = say(bench, "saved", {file.string()});
    discard_recovery_copy(bench);
}

void open_save_as(Workbench& bench, const std::function<void()>& afterwards) {
    struct Naming {
        std::string name;
        bool as_text = false;
    };
    const auto naming = std::make_shared<Naming>(Naming{bench.title, bench.file.extension() == text_ending});
    open_panel(bench, "save_as", [naming, afterwards](Workbench& on) {
        const std::string_view ending = naming->as_text ? text_ending : is_conquerors(on.scenario) ? ".scx" : ".scn";
        fs::path file = (on.file.empty() ? scenarios_folder(on) : on.file.parent_path()) / naming->name;
        if (!equal_any_case(file.extension().string(), ending)) file += ending;
        const auto save = [&on, file, afterwards, naming] {
            if (naming->name.empty()) return;
            write_with_consent(on, file, [&on, file, afterwards] {
                write_document(on, file);
                close_panels(on);
                if (afterwards) afterwards();
            });
        };
        Form form = open_panel_board(on, {620, 320}, "save_as");
        LabelledRows rows{form, on, {board_margin, board_top + 8, 548, 28}, 80};
        add_field(form, rows.next("name"), "name", naming->name, 1000).press = save;
        add_check(form, rows.whole(), "as_text", say(on, "as_text"), naming->as_text);
        add_text(form, rows.whole(), file.string(), {14, inks::pale_sepia});
        add_foot(form, {{"save", save, true}, {"back", closer(on.shell), false, say(form.desk, "button.cancel")}});
        return finish(form);
    });
    focus_on(bench.shell.desk, "name");
    bench.shell.desk.caret = over_all_text;
}

struct NewMap {
    std::vector<BuiltInMap> maps;
    int map = 0;  // From 1; 0 is blank.
    int size = 0;
    int players = 2;
    int seed = 1;
};

Scenario scenario_for(const Rules& rules, const NewMap& wanted) {
    Setup setup{.map = wanted.map == 0 ? "blank" : wanted.maps[wanted.map - 1].name,
                .size = map_size_tiles[wanted.size],
                .seed = static_cast<std::uint64_t>(wanted.seed)};
    for (int seat = 1; seat <= wanted.players; ++seat)
        setup.players.push_back({.civ = static_cast<std::int16_t>(seat)});
    return scenario_from_map(setup, generate_map(rules, setup));
}

void open_new_map(Workbench& bench) {
    const auto wanted = std::make_shared<NewMap>(
        NewMap{.maps = built_in_maps(bench.rules), .seed = static_cast<int>(std::random_device{}() % 1'000'000)});
    open_panel(bench, "new", [wanted](Workbench& on) {
        Form form = open_panel_board(on, {500, 340}, "new");
        LabelledRows rows{form, on, {board_margin, board_top + 8, 428, control_height}};
        std::vector<std::string> titles{say(on, "blank")};
        for (const BuiltInMap& map : wanted->maps) titles.push_back(map_title(form.desk, map.name));
        rows.choice("map", titles, wanted->map, [wanted](int map) { wanted->map = map; });
        rows.choice("size", phrases_for(form.desk, "size", map_size_words), wanted->size,
                    [wanted](int size) { wanted->size = size; });
        rows.number("player_count", wanted->players, 1, max_players);
        if (wanted->map > 0) rows.number("seed", wanted->seed, 0, INT32_MAX);
        const auto create = [&on, wanted] {
            leave_document(on,
                           [&on, wanted] { begin_document(on, scenario_for(on.rules, *wanted), say(on, "untitled")); });
        };
        add_foot(form, {{"create", create, true, say(on, "create")},
                        {"back", closer(on.shell), false, say(form.desk, "button.cancel")}});
        return finish(form);
    });
}

}  // namespace

void write_with_consent(Workbench& bench, const fs::path& file, std::function<void()> write) {
    if (std::error_code unreadable; file == bench.file || !fs::exists(file, unreadable)) return write();
    open_screen(bench.shell, question_screen("replace_file", std::move(write)));
}

void save_document(Workbench& bench, const std::function<void()>& afterwards) {
    if (bench.file.empty()) return open_save_as(bench, afterwards);
    write_document(bench, bench.file);
    close_panels(bench);
    if (afterwards) afterwards();
}

void leave_document(Workbench& bench, const std::function<void()>& deed) {
    // The copy goes only once the deed is done, since that may fail and leave the work where it is.
    const auto go = [held = bench.weak_from_this(), deed] {
        const std::shared_ptr<Workbench> on = held.lock();
        const fs::path copy = on->recovery_file;
        on->worker.wait();
        close_panels(*on);
        deed();
        on->recovered_serial = serial_of(on->history);
        if (std::error_code already_gone; !copy.empty()) fs::remove(copy, already_gone);
    };
    if (!has_unsaved_work(bench)) return go();
    if (top_screen(bench.shell) == "editor.unsaved") return;
    open_panel(bench, "unsaved", [go](Workbench& on) {
        Form form = open_panel_board(on, {600, 240}, "unsaved");
        add_paragraph(form, {board_margin, board_top + 8, 528, 56}, say(on, "save_first", {on.title}),
                      {18, inks::sepia, Align::Centre});
        add_foot(form, {{"save", [&on, go] { save_document(on, go); }, true},
                        {"abandon", go, false, say(on, "abandon")},
                        {"back", closer(on.shell), false, say(form.desk, "button.cancel")}});
        return finish(form);
    });
}

void open_document(Workbench& bench, std::string_view name) {
    LoadedScenario loaded = load_scenario(name, bench.rules);
    // A campaign's scenario is saved apart from it, and so is text that would lose its comments and names.
    const bool is_own_file = loaded.file == name && !is_campaign(split_mission_name(name).first) &&
                             (fs::path{name}.extension() != text_ending ||
                              read_text_file(name) == text_of_scenario(loaded.scenario, name, bench.rules));
    begin_document(bench, std::move(loaded.scenario), loaded.title, is_own_file ? fs::path{name} : fs::path{});
    if (!bench.stage.shortcomings.empty()) bench.news = bench.stage.shortcomings.front();
}

void choose_scenario_file(Workbench& bench, std::function<void(const fs::path&)> use) {
    std::error_code unreadable;
    const fs::path folder = bench.file.has_parent_path() ? bench.file.parent_path() : scenarios_folder(bench);
    open_screen(bench.shell, file_screen(say(bench, "open"), fs::is_directory(folder, unreadable) ? folder : ".",
                                         ".scx .scn .toml", std::move(use)));
}

void keep_recovery_copy(Workbench& bench, bool at_once) {
    for (const std::string& failure : bench.worker.take_failures()) bench.news = say(bench, "no_recovery", {failure});
    const double now = bench.shell.desk.seconds;
    if (at_once) settle(bench);
    const int serial = serial_of(bench.history);
    if (bench.shell.folder.empty() || serial == bench.recovered_serial ||
        (!at_once && now - bench.recovered_at < recovery_period_seconds))
        return;
    if (serial == bench.saved_serial) return discard_recovery_copy(bench);
    // By its time, so that it never replaces another's.
    if (bench.recovery_file.empty())
        bench.recovery_file = unused_file(recovery_folder(bench), date_text(std::time(nullptr)), text_ending);
    bench.recovered_serial = serial;
    bench.recovered_at = now;
    bench.worker.post([file = bench.recovery_file, scenario = bench.history.noted, rules = bench.shell.rules] {
        save_scenario(file, scenario, *rules);
    });
    if (at_once) bench.worker.wait();
}

void offer_recovery(Workbench& bench) {
    fs::path newest;
    std::error_code error;
    for (fs::directory_iterator each{recovery_folder(bench), error}; !error && each != end(each); each.increment(error))
        if (each->path().extension() == text_ending) newest = std::max(newest, each->path());
    if (bench.shell.folder.empty() || newest.empty()) return;
    open_panel(bench, "recovery", [newest](Workbench& on) {
        const auto recover = [&on, newest] {
            begin_document(on, load_scenario(newest.string(), on.rules).scenario, say(on, "recovered"));
            on.saved_serial = -1;
            on.recovery_file = newest;
            close_panels(on);
        };
        const auto discard = [&on, newest] {
            open_screen(on.shell, question_screen("discard", [&on, newest] {
                            fs::remove(newest);
                            close_panels(on);
                        }));
        };
        Form form = open_panel_board(on, {600, 240}, "recovery");
        add_paragraph(form, {board_margin, board_top + 8, 528, 56}, say(on, "recovery_text", {newest.stem().string()}),
                      {18, inks::sepia, Align::Centre});
        add_foot(form, {{"recover", recover, true, say(on, "open")},
                        {"discard", discard},
                        {"back", closer(on.shell), false, say(on, "later")}});
        return finish(form);
    });
}

void test_document(Workbench& bench) {
    drop_stroke(bench);
    keep_recovery_copy(bench, true);
    Shell& shell = bench.shell;
    const auto& players = bench.scenario.players;
    const auto person = std::ranges::find_if(
        players, [](const ScenarioPlayer& player) { return player.active != 0 && player.human != 0; });
    Setup setup{.seed = std::random_device{}()};
    setup.players.resize(person != players.end() ? person - players.begin() : 0, {.controller = Controller::Computer});
    setup.players.push_back({.controller = Controller::Human});
    // Whichever holds it as it is now, for a restart.
    setup.scenario = (has_unsaved_work(bench) ? bench.recovery_file : bench.file).string();
    const auto begin = [&bench, &shell, setup] {
        shell.setup = setup;
        enter_game(shell, scenario_game(shell.rules, {bench.scenario, bench.title, bench.title}, setup));
    };
    open_screen(shell, loading_screen({{"view", begin}}));
}

Widgets file_panel(Workbench& bench) {
    Shell& shell = bench.shell;
    const auto open = [&bench] {
        choose_scenario_file(bench, [&bench](const fs::path& file) {
            leave_document(bench, [&bench, file] { open_document(bench, file.string()); });
        });
    };
    const auto leave = [&shell] {
        shell.way_back = {};
        shell.colours = {};
        show_title(shell);
    };
    const std::vector<FootButton> entries{{"back"},
                                          {"new", [&bench] { open_new_map(bench); }},
                                          {"open", open},
                                          {"save", [&bench] { save_document(bench); }},
                                          {"save_as", [&bench] { open_save_as(bench, {}); }},
                                          {"pack", [&bench] { open_packing(bench); }},
                                          {"leave", [&bench, leave] { leave_document(bench, leave); }}};
    Form form = open_panel_board(bench, {340, 126 + 48 * static_cast<int>(entries.size())}, "file");
    for (int y = board_top + 4; const FootButton& entry : entries)
        add_command(form, bench, {55, std::exchange(y, y + 48), 230, 40}, entry.name, [&shell, press = entry.press] {
            close_screen(shell);
            if (press) press();
        });
    return finish(form);
}

}  // namespace motte

#include "app/program/command_line.h"

#include <CLI/CLI.hpp>
#include <random>

#include "content/load.h"
#include "files/system.h"

namespace motte {
namespace {

constexpr double longest_minutes = 250'000;  // A save may be of a little more.
constexpr const char* match_group = "Match";

void add_data_options(CLI::App& command, std::string& data, std::vector<std::string>& mods) {
    data = environment_variable("MOTTE_DATA").value_or("");
    if (data.empty()) data = automatic_data;
    command
        .add_option("--data", data,
                    "An installed copy, a disc's folder or image, a lone dat, or 'free' for the free set alone. The "
                    "default is $MOTTE_DATA, the copy that is remembered or installed, or else the free set")
        ->type_name("PATH");
    command.add_option("--mod", mods, "A mod's folder; once for each, in order")
        ->type_name("DIR")
        ->allow_extra_args(false);
}

void add_match_options(CLI::App& command, MatchOptions& match) {
    add_data_options(command, match.data, match.mods);
    const auto add = [&](const char* name, auto& value, const char* type, const char* help) {
        return command.add_option(name, value, help)->type_name(type)->group(match_group);
    };
    add("--map", match.map, "NAME|FILE.rms", "A random map; 'blank' is flat grass")->capture_default_str();
    add("--size", match.size, "SIZE", "tiny, small, medium, normal, large, giant, or tiles")->capture_default_str();
    add("--scenario", match.scenario, "FILE", "Instead of a random map; FILE#2 is a campaign's second")
        ->excludes("--map", "--size");
    add("--code-page", match.code_page, "NAME",
        "Of the scenario's text, such as windows-1251, if it is detected wrongly");
    add("--seed", match.seed, "N", "The same seed gives the same map and the same luck");
    add("--player", match.players, "WHO[,civ=C][,team=N][,level=L][,colour=C][,name=N]",
        "Once for each seat: human, idle, ai or a .per file; levels run from easiest to hardest")
        ->allow_extra_args(false);
    add("--population", match.population, "N", "The population limit")->capture_default_str();
    add("--victory", match.victory, "KIND", "standard, conquest, time, score, last_man_standing or none")
        ->capture_default_str();
    add("--time-limit", match.time_limit, "MINUTES", "With --victory time")->capture_default_str();
    add("--score-limit", match.score_limit, "N", "With --victory score")->capture_default_str();
    add("--mode", match.mode, "MODE",
        "random_map, death_match, regicide, king_of_the_hill, wonder_race or defend_the_wonder")
        ->capture_default_str();
    add("--age", match.age, "AGE", "To start in: dark, feudal, castle, imperial or post_imperial");
    add("--resources", match.resources, "AMOUNT", "To start with: standard, low, medium or high");
    add("--later-rule", match.later_rules, "NAME[=on|off]", "A behaviour of The Conquerors, such as farm_queue")
        ->allow_extra_args(false);
    command.add_flag("--lock-teams", match.lock_teams, "Nobody may change stance")->group(match_group);
    command.add_flag("--teams-apart", match.teams_apart, "Allies start anywhere")->group(match_group);
    command.add_flag("--all-techs", match.all_techs, "The whole tree for all, and no bonuses")->group(match_group);
    command.add_flag("--cheats", match.cheats, "Allow cheat codes")->group(match_group);
    command.add_flag("--reveal", match.reveal, "Every player sees everything")->group(match_group);
    CLI::Option* load = command.add_option("--load", match.load, "Go on with a save, or from the end of a recording");
    for (CLI::Option* option :
         command.get_options([](const CLI::Option* any) { return any->get_group() == match_group; }))
        load->type_name("FILE")->excludes(option);
}

bool has_match_option(const CLI::App& command) {
    return std::ranges::any_of(command.get_options(), [](const CLI::Option* option) {
        return option->get_group() == match_group && option->count() > 0;
    });
}

CLI::Option* add_window_size(CLI::App& command, std::optional<std::pair<int, int>>& size) {
    return command.add_option("--window", size, "The window's size in pixels")
        ->type_name("WxH")
        ->delimiter('x')
        ->check(CLI::Range(320, 8192).description(""));
}

void add_window_options(CLI::App& command, PlayErrand& play) {
    command.add_option("--screenshot", play.options.screenshot, "Write one frame to this PNG file and exit")
        ->type_name("FILE");
    add_window_size(command, play.options.window);
}

void add_play_options(CLI::App& command, PlayErrand& play) {
    add_match_options(command, play.match);
    add_window_options(command, play);
    command.add_option("--at", play.options.at_seconds, "The game time of the screenshot")
        ->type_name("SECONDS")
        ->check(CLI::Range(0.0, longest_minutes * 60).description(""))
        ->needs("--screenshot");
}

CLI::App* add_play_command(CLI::App& app, PlayErrand& play) {
    CLI::App* command = app.add_subcommand("play", "The title screen; with a setup, straight into that game");
    add_play_options(*command, play);
    command->footer("Example: motte play --player ai --player ai --screenshot town.png --at 900");
    return command;
}

CLI::App* add_simulate_command(CLI::App& app, SimulateOptions& simulate) {
    CLI::App* command = app.add_subcommand("simulate", "A game with no window, until it is decided or time is up");
    add_match_options(*command, simulate.match);
    command->add_option("--minutes", simulate.minutes, "The most game time to play")
        ->type_name("M")
        ->check(CLI::Range(0.0, longest_minutes).description(""))
        ->required();
    command->add_option("--save", simulate.save, "Save the game at the end")->type_name("FILE");
    command->add_option("--record", simulate.record, "Record the game")->type_name("FILE");
    command->add_flag("--json", simulate.json, "Print one JSON object");
    command->add_flag("--costs", simulate.costs, "Time each step of the tick, on standard error");
    command->footer("Example: motte simulate --player ai --player ai --seed 7 --minutes 40");
    return command;
}

CLI::App* add_bench_command(CLI::App& app, BenchOptions& bench) {
    CLI::App* command = app.add_subcommand("bench", "Time the engine on a standard workload");
    command->add_option("workload", bench.workload, describe_workloads())
        ->check(CLI::IsMember(workload_names()).description(""))
        ->required();
    command->add_option("files", bench.files, "For paths, a map and its queries; for saves, the recording to write")
        ->type_name("FILE");
    add_data_options(*command, bench.data, bench.mods);
    command->add_option("--units", bench.units, "How many in all")->type_name("N")->check(CLI::Range(4, 100'000));
    command->add_option("--seconds", bench.seconds, "Game time to run")->type_name("S")->check(CLI::Range(1, 86'400));
    command->add_option("--seed", bench.seed, "Of the map and the luck")->type_name("N");
    command->add_flag("--costs", bench.costs, "Also time each step of the tick, which slows it a little");
    command->add_flag("--json", bench.json, "Print one JSON object");
    command->footer("Example: motte bench battle --units 2000 --costs");
    return command;
}

CLI::App* add_map_command(CLI::App& app, MapOptions& map) {
    CLI::App* command = app.add_subcommand("map", "Generate a map, picture it, and report how fair it is");
    command->add_option("map", map.match.map, "A built-in map's name, a script or a scenario")
        ->type_name("NAME|FILE")
        ->required();
    add_data_options(*command, map.match.data, map.match.mods);
    command->add_option("--size", map.match.size, "tiny, small, medium, normal, large, giant, or tiles")
        ->type_name("SIZE")
        ->capture_default_str();
    command->add_option("--seed", map.match.seed, "The same seed gives the same map")->type_name("N");
    CLI::Option* players =
        command->add_option("--players", map.players, "How many")->check(CLI::Range(1, 8))->capture_default_str();
    command->add_option("--player", map.match.players, "Instead, once for each seat, to give civilisations and teams")
        ->type_name("WHO[,civ=C][,team=N]")
        ->allow_extra_args(false)
        ->excludes(players);
    command->add_option("--seeds", map.seeds, "Report on this many maps, from --seed up")
        ->type_name("N")
        ->check(CLI::Range(1, 100'000).description(""));
    command->add_option("--png", map.png, "Write a picture; with --seeds, a sheet of the first 16")->type_name("FILE");
    command->add_option("--mode", map.match.mode, "The kind of game, such as regicide")->type_name("MODE");
    command->add_option("--resources", map.match.resources, "standard, low, medium or high")->type_name("AMOUNT");
    command->add_flag("--teams-apart", map.match.teams_apart, "Allies start anywhere");
    command->add_flag("--costs", map.costs, "Time the generator, on standard error");
    command->add_flag("--json", map.json, "Print one JSON object");
    command->footer("Example: motte map highland --players 4 --size medium --seeds 100 --png highland.png");
    return command;
}

CLI::App* add_inspect_command(CLI::App& app, InspectOptions& inspect) {
    CLI::App* command = app.add_subcommand("inspect", "Say what a file of the game's is, summarise it, or unpack it");
    command->add_option("file", inspect.file, "Any of the game's files, a disc's image, or a save")->required();
    CLI::Option* png =
        command->add_option("--png", inspect.png, "Write each frame of a sprite, or of an archive's, here");
    command
        ->add_option("--palette", inspect.palette,
                     "For that, a palette or an interfac.drs; the default is the one beside the file")
        ->type_name("FILE")
        ->needs(png->type_name("FOLDER"));
    command->add_option("--unpack", inspect.unpack, "Write the files of an archive, campaign, cabinet or image here")
        ->type_name("FOLDER");
    command->add_flag("--commands", inspect.commands, "List each command of one of the original's recordings");
    add_data_options(*command, inspect.data, inspect.mods);
    command->add_flag("--json", inspect.json, "Print one JSON object");
    command->footer("Example: motte inspect Data/interfac.drs --png pictures");
    return command;
}

CLI::App* add_doctor_command(CLI::App& app, DoctorOptions& doctor) {
    CLI::App* command = app.add_subcommand("doctor", "Name the edition found, and whatever files or pictures it lacks");
    add_data_options(*command, doctor.data, doctor.mods);
    command->add_flag("--json", doctor.json, "Print one JSON object");
    command->footer("Example: motte doctor --data free");
    return command;
}

CLI::App* add_check_command(CLI::App& app, CheckOptions& check) {
    CLI::App* command =
        app.add_subcommand("check", "Name each slip in a script, scenario or mod, with its line and a suggestion");
    command->add_option("path", check.path, "A map script, a computer player's script, a scenario, a campaign or a mod")
        ->required();
    add_data_options(*command, check.data, check.mods);
    command->add_flag("--json", check.json, "Print one JSON object");
    command->footer(R"(Example: motte check "My Map.rms")");
    return command;
}

CLI::App* add_convert_command(CLI::App& app, ConvertOptions& convert) {
    CLI::App* command = app.add_subcommand("convert", "Turn a scenario into text or back; pack or unpack a campaign");
    command->add_option("from", convert.from, "A scenario or a campaign, in either form")->required();
    command->add_option("to", convert.to, "A scenario: .toml, .scn or .scx. A campaign: .cpn, .cpx or a folder")
        ->required();
    add_data_options(*command, convert.data, convert.mods);
    command->add_option("--code-page", convert.code_page, "Of the text, such as gbk, if it is detected wrongly")
        ->type_name("NAME");
    command->add_flag("--binary", convert.binary, "Unpack to the original's format instead of text");
    command->footer("Example: motte convert Ford.scx ford.toml");
    return command;
}

CLI::App* add_export_command(CLI::App& app, ExportOptions& options) {
    CLI::App* command = app.add_subcommand("export", "Write the rules as a mod: all of them, or what a dat changes");
    CLI::Option* folder =
        command->add_option("folder", options.to, "A new one; with none, one mod.toml goes to standard output");
    add_data_options(*command, options.data, options.mods);
    command->add_option("--against", options.against, "Write only what differs from this, which is as --data takes it")
        ->type_name("BASE");
    command->add_option("--name", options.name, "The mod's; the default is the folder's")->type_name("TEXT");
    command->add_flag("--json", options.json, "Print one JSON object")->needs(folder);
    command->footer("Example: motte export my-balance --data changed.dat --against empires2.dat");
    return command;
}

CLI::App* add_edit_command(CLI::App& app, EditErrand& edit) {
    CLI::App* command = app.add_subcommand("edit", "The scenario editor");
    command->add_option("file", edit.file, "A scenario in either form, CAMPAIGN#N, or the name for a new one");
    add_data_options(*command, edit.play.match.data, edit.play.match.mods);
    add_window_options(*command, edit.play);
    command->footer("Example: motte edit siege.scx");
    return command;
}

CLI::App* add_replay_command(CLI::App& app, ReplayOptions& replay) {
    CLI::App* command = app.add_subcommand("replay", "Watch a recording, check it, or export from it");
    command->add_option("file", replay.file, "A recording")->required();
    add_data_options(*command, replay.data, replay.mods);
    command->add_option("--seek", replay.seek_seconds, "Begin at this game time; with --headless, stop there")
        ->type_name("SECONDS")
        ->check(CLI::Range(0.0, longest_minutes * 60).description(""));
    CLI::Option* headless = command->add_flag("--headless", replay.headless, "Open no window");
    command->add_option("--events", replay.events, "Export every event")->type_name("FILE.csv|.jsonl")->needs(headless);
    command->add_option("--timeline", replay.timeline, "Export each player's figures for every 30 s")
        ->type_name("FILE.csv|.jsonl")
        ->needs(headless);
    command->add_flag("--json", replay.json, "Print one JSON object")->needs(headless);
    command->footer("Example: motte replay game.mrec --headless --events events.csv");
    return command;
}

CLI::App* add_diff_command(CLI::App& app, DiffOptions& diff) {
    CLI::App* command = app.add_subcommand("diff", "Find the first tick at which two recordings or saves differ");
    command->add_option("first", diff.first, "A recording or a save")->required();
    command->add_option("second", diff.second, "Another")->required();
    add_data_options(*command, diff.data, diff.mods);
    command->add_flag("--json", diff.json, "Print one JSON object");
    command->footer("Example: motte diff mine.mrec yours.mrec");
    return command;
}

// Returns the flag that the options for a machine with no window need.
CLI::Option* add_network_options(CLI::App& command, NetworkOptions& net) {
    const auto add = [&](const char* name, auto& value, const char* type, const char* help) {
        return command.add_option(name, value, help)->type_name(type);
    };
    const auto within = [](double least, double most) { return CLI::Range(least, most).description(""); };
    add("--name", net.name, "NAME", "What the others see; the same name gets its seat back");
    add("--password", net.password, "TEXT", "Of the game");
    command.add_flag("--watch", net.watches, "Take no seat");
    add("--bind", net.bind, "ADDRESS", "Use only this address of the machine's");
    add("--discovery", net.discovery, "ADDRESS[:PORT]|none", "Where a host announces its game; the default is the LAN");
    add("--timeout", net.timeout_seconds, "SECONDS", "A machine that is silent for so long is lost")
        ->check(within(1, 60))
        ->capture_default_str();
    add("--minutes", net.minutes, "M", "End after this much game time")->check(within(0, longest_minutes));
    add("--speed", net.speed, "X", "Game seconds in a real one; normal is 1.5")->check(within(0.1, 100));
    add_window_size(command, net.window);
    CLI::Option* headless = command.add_flag("--headless", net.headless, "Open no window");
    command.add_flag("--json", net.json, "Print one JSON object")->needs(headless);
    add("--patience", net.patience_seconds, "SECONDS", "Wait so long for players who are lost")
        ->check(within(0, 86'400))
        ->capture_default_str()
        ->needs(headless);
    add("--save", net.save, "FILE", "Save the game at the end")->needs(headless);
    add("--record", net.record, "FILE", "Record the game")->needs(headless);
    add("--states", net.states, "FOLDER", "For the saves made at a desync or the host's loss")->needs(headless);
    add("--desync-at", net.desync_seconds, "SECONDS", "For trials: draw one random number too many then")
        ->check(within(0, longest_minutes * 60))
        ->needs(headless);
    return headless;
}

CLI::App* add_host_command(CLI::App& app, NetworkOptions& net) {
    CLI::App* command = app.add_subcommand("host", "Host a network game; with --headless, as a dedicated server");
    add_match_options(*command, net.match);
    command->add_option("--seek", net.seek_seconds, "Go on from this moment of the recording")
        ->type_name("SECONDS")
        ->check(CLI::Range(0.0, longest_minutes * 60).description(""))
        ->needs("--load");
    command->add_option("--port", net.port, "UDP; with 0 the system chooses")->type_name("P")->capture_default_str();
    command->add_option("--humans", net.humans, "Seats for people; a dedicated server starts once they are taken")
        ->type_name("N")
        ->check(CLI::Range(0, 8).description(""));
    CLI::Option* headless = add_network_options(*command, net);
    command->add_flag("--wait-for-ready", net.waits_for_ready, "Start only once everyone is ready")->needs(headless);
    command->footer("Example: motte host --headless --port 23460 --humans 2 --player ai --player ai --size medium");
    return command;
}

CLI::App* add_join_command(CLI::App& app, NetworkOptions& net) {
    CLI::App* command = app.add_subcommand("join", "Join a network game, or come back to one");
    command->add_option("host", net.host, "Its name or address")
        ->type_name("HOST[:PORT]")
        ->check([](const std::string& host) { return host.empty() ? "it is empty" : ""; })
        ->required();
    add_data_options(*command, net.match.data, net.match.mods);
    CLI::Option* headless = add_network_options(*command, net);
    command->add_option("--orders", net.orders, "For trials: give so many random orders in a real minute")
        ->type_name("N")
        ->check(CLI::Range(0, 6000).description(""))
        ->needs(headless);
    command->footer("Example: motte join 192.168.1.5:23460 --name Aude");
    return command;
}

CLI::App* add_tournament_command(CLI::App& app, TournamentOptions& tournament) {
    CLI::App* command = app.add_subcommand("tournament", "Play scripts against each other, over maps and seeds");
    add_match_options(*command, tournament.match);
    for (const char* unsuited : {"--map", "--load"}) command->remove_option(command->get_option(unsuited));
    command->add_option("--map", tournament.maps, "Once for each map")
        ->type_name("NAME|FILE.rms")
        ->allow_extra_args(false);
    const auto add = [&](const char* name, int& value, int most, const char* help) {
        return command->add_option(name, value, help)->type_name("N")->check(CLI::Range(1, most).description(""));
    };
    add("--seeds", tournament.seeds, longest_tournament, "Games for each pair on each map, from --seed up")
        ->capture_default_str();
    add("--minutes", tournament.minutes, longest_tournament, "After this long a game is undecided")
        ->capture_default_str();
    add("--jobs", tournament.jobs, 1024, "Games at once; the default is one for each core");
    command->add_option("--journal", tournament.journal, "Note each game here, and resume from what it holds")
        ->type_name("FILE");
    command->add_flag("--json", tournament.json, "Print one JSON object");
    command->footer(
        "Example: motte tournament --player Mine.per --player ai,level=hard --seeds 20 --journal mine.jsonl");
    return command;
}

CLI::App* add_trace_command(CLI::App& app, TraceOptions& trace) {
    CLI::App* command = app.add_subcommand("trace", "Say which of a script's rules fire, or why one does not");
    add_match_options(*command, trace.match);
    command->add_option("--seat", trace.seat, "Whose script")->check(CLI::Range(1, 8))->capture_default_str();
    command->add_option("--minutes", trace.minutes, "The most game time to play")
        ->check(CLI::Range(1, 100'000).description(""))
        ->capture_default_str();
    command->add_option("--line", trace.line, "Follow the rule on this line, and name each fact that stops it")
        ->type_name("[FILE:]LINE");
    command->footer("Example: motte trace --player Mine.per --player idle --minutes 15 --line army.per:40");
    return command;
}

CLI::App* add_serve_command(CLI::App& app, ServeOptions& serve) {
    CLI::App* command = app.add_subcommand("serve", "Drive a game by program: a JSON object a line, in and out");
    add_match_options(*command, serve.match);
    CLI::Option* seat =
        command->add_option("--seat", serve.seat, "Be this player, and do and know only what that player may")
            ->type_name("N")
            ->check(CLI::Range(1, 8).description(""));
    CLI::Option* shows = command->add_flag("--show", serve.shows, "Play in a window, against a person or before one");
    add_window_size(*command, serve.window)->needs(shows->needs(seat));
    command->add_option("--record", serve.record, "Record the game once the input ends")
        ->type_name("FILE")
        ->excludes(shows);
    command->footer(R"(Example: echo '{"op": "state"}' | motte serve --seat 1 --player idle --player ai,level=easy)");
    return command;
}

CommandUsage usage_of(const CLI::App& command) {
    const std::string footer = command.get_footer();
    CommandUsage usage{command.get_parent() != nullptr ? command.get_name() : "", command.get_description(),
                       footer.substr(footer.find(' ') + 1)};
    for (const CLI::Option* option : command.get_options()) {
        const std::string type = option->get_expected_max() > 0 ? option->get_type_name() : "";
        usage.options.push_back({option->get_name(), type, option->get_description()});
    }
    return usage;
}

ProgramUsage usage_of_program(const CLI::App& app) {
    ProgramUsage usage{MOTTE_VERSION, usage_of(app)};
    for (const CLI::App* command : app.get_subcommands({})) usage.commands.push_back(usage_of(*command));
    return usage;
}

CLI::App* add_manual_command(CLI::App& app, UsageErrand& /*manual*/) {
    return app.add_subcommand("manual", "Print the manual page")->footer("Example: motte manual | man -l -");
}

CLI::App* add_completion_command(CLI::App& app, UsageErrand& completion) {
    CLI::App* command = app.add_subcommand("completion", "Print a shell's completions for this program");
    command->add_option("shell", completion.shell, "bash, zsh or fish")
        ->check(CLI::IsMember(std::vector<std::string>{shell_names.begin(), shell_names.end()}).description(""))
        ->required();
    command->footer("Example: source <(motte completion bash)");
    return command;
}

// ---- What follows from the options that were left out ----

// A person wants a new map each time.
void draw_seed_unless_given(const CLI::App& command, MatchOptions& match) {
    if (command.count("--seed") == 0) match.seed = std::random_device{}();
}

void complete(const CLI::App& /*command*/, auto& /*options*/) {}

void complete(const CLI::App& command, PlayErrand& play) {
    play.options.has_setup = has_match_option(command);
    play.is_bare = command.parse_order().empty();
    if (play.options.screenshot.empty()) draw_seed_unless_given(command, play.match);
}

void complete(const CLI::App& command, NetworkOptions& net) {
    if (command.get_name() == "host") draw_seed_unless_given(command, net.match);
}

void complete(const CLI::App& command, ServeOptions& serve) {
    serve.has_setup = has_match_option(command);
    if (serve.shows) draw_seed_unless_given(command, serve.match);
}

void complete(const CLI::App& command, UsageErrand& errand) { errand.usage = usage_of_program(*command.get_parent()); }

// They are the bare command's, and the subcommand would pass them over in silence.
void refuse_options_before_subcommand(const CLI::App& app) {
    if (app.parse_order().empty()) return;
    throw CLI::ValidationError{app.parse_order().front()->get_name(),
                               "it must come after '" + app.get_subcommands().front()->get_name() + "'"};
}

// If the subcommand is given, its options become the errand.
template <class Options>
void offer(CLI::App& app, std::optional<Errand>& errand, CLI::App* (*add_command)(CLI::App&, Options&)) {
    const auto options = std::make_shared<Options>();
    CLI::App* command = add_command(app, *options);
    command->callback([&errand, command, options] {
        complete(*command, *options);
        errand = std::move(*options);
    });
}

}  // namespace

Errand read_command_line(const std::vector<std::string>& arguments) {
    CLI::App app{"Motte, an engine for Age of Empires II: The Age of Kings. With no subcommand, it plays.", "motte"};
    app.set_version_flag("--version", "Motte " MOTTE_VERSION);
    app.require_subcommand(0, 1);
    PlayErrand play;
    add_play_options(app, play);
    app.footer("Example: motte --player human,civ=britons --player ai,level=hard");

    std::optional<Errand> errand;
    offer(app, errand, add_play_command);
    offer(app, errand, add_simulate_command);
    offer(app, errand, add_inspect_command);
    offer(app, errand, add_map_command);
    offer(app, errand, add_doctor_command);
    offer(app, errand, add_check_command);
    offer(app, errand, add_convert_command);
    offer(app, errand, add_export_command);
    offer(app, errand, add_edit_command);
    offer(app, errand, add_replay_command);
    offer(app, errand, add_diff_command);
    offer(app, errand, add_host_command);
    offer(app, errand, add_join_command);
    offer(app, errand, add_tournament_command);
    offer(app, errand, add_trace_command);
    offer(app, errand, add_serve_command);
    offer(app, errand, add_bench_command);
    offer(app, errand, add_manual_command);
    offer(app, errand, add_completion_command);

    try {
        app.parse(std::vector<std::string>{arguments.rbegin(), arguments.rend()});  // CLI11 takes them last first.
        if (errand) refuse_options_before_subcommand(app);
    } catch (const CLI::ParseError& error) {
        return Answered{.was_misused = app.exit(error) != 0};
    }
    if (errand) return std::move(*errand);
    complete(app, play);
    return play;
}

}  // namespace motte

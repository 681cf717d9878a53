// Does what the command line asks. Exit status: 0 done, 1 bad input or failure, 2 wrong usage.
#include <fmt/core.h>

#include "app/program/command_line.h"
#include "editor/editor.h"
#include "files/system.h"

namespace motte {
namespace {

constexpr int exit_failure = 1;
constexpr int exit_usage = 2;

int run(Answered answer) { return answer.was_misused ? exit_usage : 0; }

int run(PlayErrand play) {
    PlayOptions& options = play.options;
    try {
        options.load = play.match.load;
        load_data(options, play.match.data, play.match.mods);
        options.setup = setup_from(play.match, *options.rules, Controller::Human);
        return run_play(options);
    } catch (const std::exception& error) {
        if (play.is_bare) show_failure(error.what());
        throw;
    }
}

int run(EditErrand edit) {
    edit.play.options.begin = [file = edit.file](Shell& shell) { open_editor(shell, file); };
    return run(std::move(edit.play));
}

int run(const ReplayOptions& replay) {
    if (replay.headless) return run_headless_replay(replay);
    PlayErrand play{.options = {.watch = replay.file, .at_seconds = replay.seek_seconds.value_or(0)}};
    play.match.data = replay.data;
    play.match.mods = replay.mods;
    return run(std::move(play));
}

int run(const UsageErrand& errand) {
    const auto& [usage, shell] = errand;
    fmt::print("{}", shell.empty() ? manual_page(usage) : completion_script(usage, shell));
    return 0;
}

int run(const SimulateOptions& options) { return run_simulate(options); }
int run(const InspectOptions& options) { return run_inspect(options); }
int run(const MapOptions& options) { return run_map(options); }
int run(const DoctorOptions& options) { return run_doctor(options); }
int run(const CheckOptions& options) { return run_check(options); }
int run(const ConvertOptions& options) { return run_convert(options); }
int run(const ExportOptions& options) { return run_export(options); }
int run(const DiffOptions& options) { return run_diff(options); }
int run(const NetworkOptions& options) { return run_network(options); }
int run(const TournamentOptions& options) { return run_tournament(options); }
int run(const TraceOptions& options) { return run_trace(options); }
int run(const ServeOptions& options) { return run_serve(options); }
int run(const BenchOptions& options) { return run_bench(options); }

}  // namespace
}  // namespace motte

int main(int argc, char** argv) {
    try {
        return std::visit([](const auto& errand) { return motte::run(errand); },
                          motte::read_command_line(motte::start_process(argc, argv)));
    } catch (const std::bad_alloc&) {
        std::fputs("motte: the memory has run out\n", stderr);
        return motte::exit_failure;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return motte::exit_failure;
    }
}

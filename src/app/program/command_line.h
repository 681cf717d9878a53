// The command line, read into what it asks for.
#pragma once

#include <variant>

#include "app/bench/bench.h"
#include "app/check.h"
#include "app/convert.h"
#include "app/doctor.h"
#include "app/export.h"
#include "app/inspect.h"
#include "app/map.h"
#include "app/network.h"
#include "app/play.h"
#include "app/replay.h"
#include "app/serve.h"
#include "app/simulate.h"
#include "app/trace.h"
#include "app/usage.h"
#include "control/tournament.h"

namespace motte {

// The help, the version or a complaint has been printed, and nothing is left to do.
struct Answered {
    bool was_misused = false;
};

struct PlayErrand {
    MatchOptions match;
    PlayOptions options;
    bool is_bare = false;  // With no options it may have been begun from an icon, with no terminal to read.
};

struct EditErrand {
    PlayErrand play;
    std::string file;
};

struct UsageErrand {
    ProgramUsage usage;
    std::string shell;  // Whose completions; with none, the manual page.
};

using Errand = std::variant<Answered, PlayErrand, EditErrand, UsageErrand, SimulateOptions, InspectOptions, MapOptions,
                            DoctorOptions, CheckOptions, ConvertOptions, ExportOptions, ReplayOptions, DiffOptions,
                            NetworkOptions, TournamentOptions, TraceOptions, ServeOptions, BenchOptions>;

// Without the program's name.
Errand read_command_line(const std::vector<std::string>& arguments);

}  // namespace motte

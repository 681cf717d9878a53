#include <fmt/core.h>

#include <algorithm>

#include "app/usage.h"

namespace motte {
namespace {

constexpr std::string_view manual_ending = R"(.SH ENVIRONMENT
.TP
.B MOTTE_DATA
The default for \fB\-\-data\fR.
.SH FILES
.TP
.I $XDG_CONFIG_HOME/motte
The profile and the choice of data; by default in \fI~/.config\fR.
.TP
.I $XDG_DATA_HOME/motte
Saves, recordings, screenshots, scenarios and mods; by default in \fI~/.local/share\fR.
.TP
.I $XDG_CACHE_HOME/motte
What had to be unpacked from a copy of the game; by default in \fI~/.cache\fR.
.SH EXIT STATUS
0 when done, 1 for bad input or a failure, and 2 for wrong usage.
.SH SEE ALSO
The pages in \fIshare/doc/motte\fR, beginning with \fIREADME.md\fR.
)";

std::string roff(std::string_view text) {
    std::string escaped = text.starts_with('.') || text.starts_with('\'') ? "\\&" : "";
    for (const char letter : text) escaped += letter == '-' ? "\\-" : letter == '\\' ? "\\e" : std::string{letter};
    return escaped;
}

std::string entry_for(const OptionUsage& option) {
    if (!option.is_named()) return fmt::format(".TP\n\\fI{}\\fR\n{}\n", roff(option.name), roff(option.help));
    const std::string value = option.value.empty() ? "" : fmt::format(" \\fI{}\\fR", roff(option.value));
    return fmt::format(".TP\n\\fB{}\\fR{}\n{}\n", roff(option.name), value, roff(option.help));
}

// Options that it shares with the bare command are only named.
std::string section_for(const CommandUsage& command, const CommandUsage& bare) {
    std::string arguments;
    std::string entries;
    std::string shared;
    for (const OptionUsage& option : command.options) {
        if (!option.is_named()) arguments += " " + roff(option.name);
        const auto is_same = [&](const OptionUsage& other) {
            return other.name == option.name && other.help == option.help;
        };
        if (std::ranges::any_of(bare.options, is_same)) {
            shared += fmt::format("{}\\fB{}\\fR", shared.empty() ? "" : ", ", roff(option.name));
        } else {
            entries += entry_for(option);
        }
    }
    if (!shared.empty()) entries += fmt::format(".PP\nAs above: {}.\n", shared);
    return fmt::format(".SS motte {}{}\n{}.\n{}.PP\n.EX\n{}\n.EE\n", command.name, arguments, roff(command.help),
                       entries, roff(command.example));
}

}  // namespace

std::string manual_page(const ProgramUsage& usage) {
    std::string page = fmt::format(
        ".TH MOTTE 6 \"\" \"Motte {}\" Games\n.nh\n.ad l\n"
        ".SH NAME\nmotte \\- an engine for Age of Empires II: The Age of Kings\n"
        ".SH SYNOPSIS\n\\fBmotte\\fR [\\fIsubcommand\\fR] [\\fIoptions\\fR]\n"
        ".SH DESCRIPTION\nMotte plays by the rules of the 1999 game, read from your own copy. With no copy it plays "
        "the same game on a free set of its own. With no subcommand it shows the title screen or, given a setup, "
        "begins that game.\n.PP\n.EX\n{}\n.EE\n.SH OPTIONS\n",
        usage.version, roff(usage.bare.example));
    for (const OptionUsage& option : usage.bare.options) page += entry_for(option);
    page += ".SH SUBCOMMANDS\n";
    for (const CommandUsage& command : usage.commands) page += section_for(command, usage.bare);
    return page.append(manual_ending);
}

}  // namespace motte

// `motte inspect`: says what a file is, by its content, and summarises it.
#pragma once

#include <string>
#include <vector>

namespace motte {

struct InspectOptions {
    std::string file;
    bool json = false;
    bool commands = false;      // Of one of the original's recordings.
    std::string png;            // A folder to write sprites in,
    std::string palette;        // in these colours.
    std::string unpack;         // A folder to write an archive's files in.
    std::string data = "free";  // With the mods, what the names in a scenario's text mean.
    std::vector<std::string> mods;
};

// Writes what was asked for, and gives what the command prints. A file that cannot be read is a DataError.
std::string inspect_report(const InspectOptions& options);

// Prints the report, or the error on standard error, and returns the exit status.
int run_inspect(const InspectOptions& options);

}  // namespace motte

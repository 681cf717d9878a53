#include "app/inspect.h"

#include <fmt/core.h>

#include "app/inspect_reports.h"
#include "core/error.h"
#include "files/files.h"

namespace motte {

std::string inspect_report(const InspectOptions& options) {
    const Bytes bytes = read_file(options.file);
    const AnyFile file = read_any_file(options.file, bytes);
    return options.json ? inspect_as_json(file, bytes) : inspect_as_text(file, options.file);
}

int run_inspect(const InspectOptions& options) {
    try {
        fmt::print("{}", inspect_report(options));
        return 0;
    } catch (const DataError& error) {
        fmt::print(stderr, "motte: {}\n", error.what());
        return 1;
    }
}

}  // namespace motte

// From the --data option to the data.
#include <fmt/core.h>

#include <cstdio>

#include "content/copy/game_copy.h"
#include "content/copy/places.h"
#include "content/load.h"
#include "core/error.h"
#include "files/files.h"
#include "files/system.h"
#include "formats/dat.h"

namespace motte {
namespace {

// One with its game's pictures beside it picks that edition out of a copy that has several.
bool is_lone_dat(const std::filesystem::path& file) {
    if (!equal_any_case(file.extension().string(), ".dat")) return looks_like_dat(read_stored({file}, 0, 4096));
    const std::filesystem::path folder = std::filesystem::absolute(file).parent_path();
    return !find_any_case(folder, "graphics.drs") && !find_any_case(folder, "../drs/graphics");
}

}  // namespace

void report_to_terminal(std::string_view file, double share) {
    if (!errors_reach_terminal()) return;
    std::fputs("\r\033[K", stderr);
    if (share < 1) fmt::print(stderr, "Unpacking {}: {:.0f}%", name_in_key(file), 100 * share);
}

DataSource find_data(std::string_view option, const UnpackingReport& report) {
    if (option.empty() || option == "free") return {};
    if (option == automatic_data) return usual_data(settings_folder(), this_machine(), report);
    const std::filesystem::path path{option};
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(path, error);
    if (error)
        throw DataError{option, error.message() +
                                    "; the data must be a game's folder, a disc's image, a .dat file or "
                                    "the word 'free'"};
    if (!std::filesystem::is_directory(status) && (!std::filesystem::is_regular_file(status) || is_lone_dat(path)))
        return {.kind = DataSource::Kind::LoneDat, .dat = path};
    const auto copy = std::make_shared<const GameCopy>(open_copy(path, report));
    return {.kind = DataSource::Kind::Installation, .dat = place_of(copy->dat.stored), .copy = copy};
}

DataSource usual_data(const std::filesystem::path& folder, const Machine& machine, const UnpackingReport& report) {
    std::string passed_over;
    const auto attempt = [&](const std::string& option) -> std::optional<DataSource> {
        try {
            DataSource source = find_data(option, report);
            source.passed_over = passed_over;
            return source;
        } catch (const DataError& error) {
            if (passed_over.empty()) passed_over = error.what();
            return std::nullopt;
        }
    };
    if (const std::string chosen = remembered_choice(folder).data; !chosen.empty() && chosen != automatic_data)
        if (std::optional<DataSource> source = attempt(chosen)) return *source;
    for (const std::filesystem::path& copy : installed_copies(machine))
        if (std::optional<DataSource> source = attempt(copy.string())) return *source;
    return {.passed_over = passed_over};
}

Bytes dat_bytes(const DataSource& source) {
    return source.copy ? read_stored(source.copy->dat.stored) : read_file(source.dat);
}

}  // namespace motte

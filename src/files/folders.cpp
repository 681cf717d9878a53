// Where Motte's own folders are, within those that the system names.
#include "files/files.h"
#include "files/system.h"

namespace motte {
namespace {

std::filesystem::path own_folder_in(const std::filesystem::path& folder) {
    return (folder.empty() ? std::filesystem::temp_directory_path() : folder) / "motte";
}

}  // namespace

std::filesystem::path free_set_folder() {
    const std::filesystem::path programs = running_engine().parent_path();
    std::error_code error;
    // Beside the program where it was built, and in share/ where it was installed. /usr/bin/free is a program.
    const std::filesystem::path installed = programs.parent_path() / "share" / "games" / "motte";
    return !exists(programs / "free" / "rules", error) && exists(installed, error) ? installed : programs / "free";
}

std::filesystem::path cache_folder() { return own_folder_in(system_cache_folder()); }

std::filesystem::path user_folder() { return own_folder_in(system_user_folder()); }

std::filesystem::path settings_folder() { return own_folder_in(system_settings_folder()); }

}  // namespace motte

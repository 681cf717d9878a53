// A folder for one test's scripts, removed with it.
#pragma once

#include "files/files.h"
#include "support/temp_folder.h"

namespace motte {

struct ScriptFolder : TempFolder {
    std::filesystem::path write(std::string_view name, std::string_view text) const {
        write_text_file(path / name, text);
        return path / name;
    }
};

}  // namespace motte

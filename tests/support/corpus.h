// The corpus: real files of the game's formats that may not be kept in the repository. It is the folder named by
// MOTTE_CORPUS, else ../shared/corpus beside the checkout. A test that needs it begins with SKIP_WITHOUT_CORPUS().
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <string_view>
#include <vector>

namespace motte {

inline std::filesystem::path corpus_folder() {
    const char* named = std::getenv("MOTTE_CORPUS");
    if (named != nullptr && *named != '\0') return named;
    return std::filesystem::path{MOTTE_SOURCE_DIR}.parent_path() / "shared" / "corpus";
}

// corpus_file("dat/aok.dat")
inline std::filesystem::path corpus_file(std::string_view name) { return corpus_folder() / name; }

// The files in one of its folders, sorted, without the JSON that describes each.
inline std::vector<std::filesystem::path> corpus_files(std::string_view folder) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator{corpus_file(folder)})
        if (entry.is_regular_file() && entry.path().extension() != ".json") files.push_back(entry.path());
    std::sort(files.begin(), files.end());
    return files;
}

}  // namespace motte

#define SKIP_WITHOUT_CORPUS()                                     \
    if (!std::filesystem::is_directory(::motte::corpus_folder())) \
    GTEST_SKIP() << "No corpus at " << ::motte::corpus_folder() << "; set MOTTE_CORPUS to its folder."

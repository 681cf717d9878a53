// An empty folder of a test's own, removed with all in it when the test ends.
#pragma once

#include <filesystem>
#include <string>

namespace motte {

struct TempFolder {
    std::filesystem::path path;

    TempFolder() {
        for (int number = 0; path.empty(); ++number) {
            const auto candidate = std::filesystem::temp_directory_path() / ("motte-test-" + std::to_string(number));
            if (std::filesystem::create_directory(candidate)) path = candidate;
        }
    }
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }
};

}  // namespace motte

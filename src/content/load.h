// From the --data option to Rules.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>

#include "content/rules.h"

namespace motte {

// What lies over the free set.
struct DataSource {
    enum class Kind : std::uint8_t { Free, LoneDat, Installation };

    Kind kind = Kind::Free;
    std::filesystem::path dat;     // Unless Free.
    std::filesystem::path folder;  // Of an Installation: the one that holds Data.
};

// Takes "" or "free", a dat, or a folder that holds Data/empires2.dat in any letter case. Throws DataError.
DataSource find_data(std::string_view option);

// Throws DataError.
std::shared_ptr<const Rules> load_rules(const DataSource& source);

// Look-ups by key, such as "man_at_arms". They search, so keep what they find.
UnitId unit_by_key(const Rules& rules, std::string_view key);  // None if there is none.
TechId tech_by_key(const Rules& rules, std::string_view key);  // Likewise.
std::optional<std::int16_t> civ_by_key(const Rules& rules, std::string_view key);
std::optional<TerrainId> terrain_by_key(const Rules& rules, std::string_view key);

}  // namespace motte

// Rows for other programs, as CSV or as JSON lines.
#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

namespace motte {

struct TableExport {
    std::filesystem::path file;
    std::vector<std::string> columns;  // Empty for JSON lines.
    std::string text;
};

// The file's name must end in .csv or .jsonl. Throws DataError.
TableExport begin_table(std::filesystem::path file, std::vector<std::string> columns);
// In CSV, text that a spreadsheet would take for a formula gets an apostrophe before it.
void add_row(TableExport& table, const nlohmann::json& row);
// Throws DataError.
void write_table(const TableExport& table);

}  // namespace motte

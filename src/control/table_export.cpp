#include "control/table_export.h"

#include <nlohmann/json.hpp>

#include "core/error.h"
#include "files/files.h"

namespace motte {
namespace {

std::string csv_cell(const nlohmann::json& value) {
    if (value.is_number()) return value.dump();
    std::string text;
    for (const nlohmann::json& item : value)
        text += (text.empty() ? "" : " ") + (item.is_string() ? item.get<std::string>() : item.dump());
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    const bool looks_like_formula = first != std::string::npos && text.find_first_of("=+-@", first) == first;
    std::string cell = looks_like_formula ? "\"'" : "\"";
    for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
    return cell + '"';
}

template <class CellFor>
void add_csv_line(TableExport& table, const CellFor& cell_for) {
    for (const std::string& column : table.columns)
        table.text += cell_for(column) + (&column == &table.columns.back() ? "\r\n" : ",");
}

}  // namespace

TableExport begin_table(std::filesystem::path file, std::vector<std::string> columns) {
    const std::string extension = file.extension().string();
    if (equal_any_case(extension, ".jsonl")) return {std::move(file)};
    if (!equal_any_case(extension, ".csv"))
        throw DataError{file.string(), "an export's name must end in .csv or .jsonl"};
    TableExport table{std::move(file), std::move(columns)};
    add_csv_line(table, [](const std::string& column) { return column; });
    return table;
}

void add_row(TableExport& table, const nlohmann::json& row) {
    if (table.columns.empty()) {
        table.text += row.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
        return;
    }
    add_csv_line(table, [&](const std::string& column) { return row.contains(column) ? csv_cell(row[column]) : ""; });
}

void write_table(const TableExport& table) { write_text_file(table.file, table.text); }

}  // namespace motte

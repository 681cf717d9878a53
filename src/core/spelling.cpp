#include "core/spelling.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

namespace motte {

std::size_t spelling_distance(std::string_view from, std::string_view to) {
    const auto plain = [](char c) { return c == '-' || c == ' ' ? '_' : c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    const auto same = [&](std::size_t i, std::size_t j) { return plain(from[i - 1]) == plain(to[j - 1]); };
    std::array<std::vector<std::size_t>, 3> rows;  // The last three, in rotation.
    rows.fill(std::vector<std::size_t>(to.size() + 1));
    std::iota(rows[0].begin(), rows[0].end(), std::size_t{0});
    for (std::size_t i = 1; i <= from.size(); ++i) {
        std::vector<std::size_t>& row = rows[i % 3];
        const std::vector<std::size_t>& above = rows[(i - 1) % 3];
        row[0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            row[j] = std::min({above[j - 1] + (same(i, j) ? 0 : 1), above[j] + 1, row[j - 1] + 1});
            if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j))
                row[j] = std::min(row[j], rows[(i - 2) % 3][j - 2] + 1);
        }
    }
    return rows[from.size() % 3].back();
}

void replace_each(std::string& text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
}

}  // namespace motte

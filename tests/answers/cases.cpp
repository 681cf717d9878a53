#include "answers/cases.h"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <stdexcept>

namespace motte {
namespace {

std::vector<std::string> split_at(std::string_view text, std::string_view separator) {
    std::vector<std::string> parts;
    for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + separator.size())) {
        end = text.find(separator);
        parts.emplace_back(text.substr(0, end));
        if (end == std::string_view::npos) break;
    }
    return parts;
}

bool is_digit(char letter) { return std::isdigit(static_cast<unsigned char>(letter)) != 0; }

std::string without_names(std::string text) {
    for (std::size_t open = 1; (open = text.find('(', open)) != std::string::npos; ++open)
        if (is_digit(text[open - 1])) text.erase(open, text.find(')', open) + 1 - open);
    return text;
}

Numbers numbers_in(std::string_view list) {
    Numbers numbers;
    for (const std::string& number : split_at(list, ",")) numbers.push_back(std::stoi(number));
    return numbers;
}

CaseSeat read_seat(std::string_view words) {
    CaseSeat seat;
    for (const std::string& word : split_at(words, " ")) {
        const std::vector<std::string> pair = split_at(word, "=");
        const Numbers numbers = numbers_in(pair.at(1));
        if (pair[0] == "civ") seat.civ = numbers[0];
        if (pair[0] == "ally") seat.ally = numbers[0];
        if (pair[0] == "built") seat.built = numbers;
        if (pair[0] == "techs") seat.techs = numbers;
    }
    return seat;
}

// "price" covers the four goods, and "range" covers "range_4".
double tolerance_for(const std::string& name, double expected, std::string_view tolerances) {
    const bool is_good = name == "food" || name == "wood" || name == "stone" || name == "gold";
    for (const std::string& entry : split_at(tolerances, "; ")) {
        const std::vector<std::string> words = split_at(entry, " ");
        if (words.size() > 1 && !name.starts_with(words[0]) && !(is_good && words[0] == "price")) continue;
        const double amount = std::stod(words.back());
        return words.back().ends_with('%') ? std::abs(expected) * amount / 100 : amount;
    }
    throw std::invalid_argument{"no tolerance for " + name};
}

Case read_case(std::string_view line) {
    const std::vector<std::string> columns = split_at(line, "\t");
    Case known{.id = columns.at(0), .observation = without_names(columns.at(3))};
    for (const std::string& clause : split_at(without_names(columns[2]), "; ")) {
        if (clause.starts_with("P1: ") || clause.starts_with("P2: ")) {
            (clause[1] == '1' ? known.first : known.second) = read_seat(clause.substr(4));
        } else {
            known.situation += (known.situation.empty() ? "" : "; ") + clause;
        }
    }
    for (const std::string& figure : split_at(columns.at(4), "; ")) {
        const std::vector<std::string> pair = split_at(figure, "=");
        const double value = std::stod(pair.at(1));
        known.expected[pair[0]] = value;
        known.tolerance[pair[0]] = tolerance_for(pair[0], value, columns.at(5));
    }
    return known;
}

}  // namespace

std::vector<Case> read_cases(std::string_view table) {
    std::vector<Case> cases;
    for (const std::string& line : split_at(table, "\n"))
        if (line.starts_with('K')) cases.push_back(read_case(line));
    return cases;
}

std::optional<Numbers> match_words(std::string_view text, std::string_view pattern) {
    Numbers numbers;
    for (const char wanted : pattern) {
        if (wanted == '*') return numbers;
        if (text.empty() || (wanted == '#' ? !is_digit(text[0]) : text[0] != wanted)) return std::nullopt;
        std::size_t length = 1;
        if (wanted == '#') numbers.push_back(std::stoi(std::string{text}, &length));
        text.remove_prefix(length);
    }
    return text.empty() ? std::optional{numbers} : std::nullopt;
}

}  // namespace motte

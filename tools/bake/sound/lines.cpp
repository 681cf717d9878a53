#include "bake/sound/lines.h"

#include <charconv>
#include <sstream>

#include "core/error.h"

namespace motte::sound {

std::vector<Line> lines_of(std::string_view file, std::string_view text) {
    std::vector<Line> lines;
    std::istringstream in{std::string{text}};
    int number = 0;
    for (std::string row; std::getline(in, row);) {
        ++number;
        bool continues = !lines.empty() && (row.starts_with(' ') || row.starts_with('\t'));
        std::istringstream words{row.substr(0, row.find('#'))};
        for (std::string word; words >> word; continues = true) {
            if (!continues) lines.push_back({std::string{file}, number});
            lines.back().words.push_back(word);
        }
    }
    return lines;
}

void reject(const Line& line, const std::string& cause) { throw DataError{line.file, TextPlace{line.number}, cause}; }

const std::string& word_at(const Line& line, std::size_t place, const std::string& what) {
    if (place >= line.words.size()) reject(line, "'" + line.words[0] + "' lacks " + what);
    return line.words[place];
}

float number_in(const Line& line, const std::string& word, float least, float most) {
    float value = 0;
    const char* end = word.data() + word.size();
    const auto read = std::from_chars(word.data(), end, value);
    if (read.ec == std::errc{} && read.ptr == end && value >= least && value <= most) return value;
    std::ostringstream cause;
    cause << "'" << word << "' is not a number from " << least << " to " << most;
    reject(line, cause.str());
}

float number_at(const Line& line, std::size_t place, float least, float most) {
    return number_in(line, word_at(line, place, "a number"), least, most);
}

std::pair<std::string, std::string> split_at(const std::string& word, char mark) {
    const std::size_t at = word.find(mark);
    return {word.substr(0, at), at == std::string::npos ? "" : word.substr(at + 1)};
}

}  // namespace motte::sound

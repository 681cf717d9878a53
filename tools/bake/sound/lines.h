// The plain text of scores and voices: a statement on each line, words between spaces, and comments from a '#'.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace motte::sound {

struct Line {
    std::string file;
    int number = 0;
    std::vector<std::string> words;  // Never empty.
};

// An indented line continues the one before.
std::vector<Line> lines_of(std::string_view file, std::string_view text);

// These throw DataError, with the file and the line.
[[noreturn]] void reject(const Line& line, const std::string& cause);
const std::string& word_at(const Line& line, std::size_t place, const std::string& what);
float number_in(const Line& line, const std::string& word, float least, float most);
float number_at(const Line& line, std::size_t place, float least, float most);

// What is before the first mark, and what is after it, if anything.
std::pair<std::string, std::string> split_at(const std::string& word, char mark);

}  // namespace motte::sound

// As in the original, a script is a stream of words that is run as it is read: there is no tree, and whatever makes no
// sense is stepped over.
#include "mapgen/reader.h"

#include <fmt/core.h>

#include <algorithm>

#include "files/files.h"
#include "mapgen/words.h"

namespace motte {
namespace {

// Ends a script that includes itself.
constexpr int most_includes = 256;

struct OpenScript {
    std::filesystem::path file;
    std::vector<MapWord> words;
    std::size_t next = 0;
};

// An `if` or a random block.
struct Choice {
    enum class State : std::uint8_t { Opened, Searching, Taking, Done };

    State state = State::Done;
    int roll = 0;
};

struct ScriptReader {
    MapNames& names;
    Random& random;
    MapWarnings& warnings;
    std::vector<OpenScript> scripts;  // The innermost include last.
    int includes = 0;
    // Two stacks, since real scripts close the two kinds out of order.
    std::vector<Choice> conditions;
    std::vector<Choice> random_blocks;
};

bool is_open(const std::vector<Choice>& choices) {
    return choices.empty() || choices.back().state == Choice::State::Opened ||
           choices.back().state == Choice::State::Taking;
}
bool is_running(const ScriptReader& reader) { return is_open(reader.conditions) && is_open(reader.random_blocks); }
bool at_end(const OpenScript& script) { return script.next >= script.words.size(); }

MapScriptPlace last_place(const ScriptReader& reader) {
    const OpenScript& script = reader.scripts.back();
    return {script.file.string(), script.words[script.next - 1].place};
}
void complain(ScriptReader& reader, const std::string& cause) { warn(reader.warnings, last_place(reader), cause); }

void open_script(ScriptReader& reader, const std::filesystem::path& file) {
    reader.scripts.push_back({file, split_map_words(read_text_file(file))});
}

// From just after its opening mark.
void skip_comment(ScriptReader& reader) {
    const MapScriptPlace opened = last_place(reader);
    OpenScript& script = reader.scripts.back();
    int depth = 1;
    while (depth > 0 && !at_end(script)) {
        const std::string& word = script.words[script.next++].text;
        if (word == "/*") ++depth;
        if (word == "*/") --depth;
    }
    if (depth > 0) warn(reader.warnings, opened, "this comment never ends; '*/' needs a space on each side");
}

// Empty, and nothing is taken, where the next word is a command and so the argument was left out.
std::string take_word(ScriptReader& reader) {
    OpenScript& script = reader.scripts.back();
    while (!at_end(script) && script.words[script.next].text == "/*") {
        ++script.next;
        skip_comment(reader);
    }
    if (at_end(script) || find_map_keyword(script.words[script.next].text) != nullptr) return {};
    return script.words[script.next++].text;
}

// UserPatch's rnd(least,most).
std::optional<int> drawn_number(Random& random, std::string_view word) {
    constexpr std::string_view opening = "rnd(";
    const std::size_t comma = word.find(',');
    if (!word.starts_with(opening) || comma == std::string_view::npos) return std::nullopt;
    const std::optional<int> least = leading_number(word.substr(opening.size()));
    const std::optional<int> most = leading_number(word.substr(comma + 1));
    if (!least || !most) return std::nullopt;
    return random_between(random, *least, std::max(*least, *most));
}

std::optional<int> take_number(ScriptReader& reader, std::string_view command) {
    const std::string word = take_word(reader);
    std::optional<int> number = leading_number(word);
    if (!number) number = drawn_number(reader.random, word);
    if (!number) complain(reader, fmt::format("'{}' needs a number", command));
    return number;
}

std::optional<int> take_constant(ScriptReader& reader, std::string_view command) {
    const std::string word = take_word(reader);
    const auto found = reader.names.find(word);
    if (found != reader.names.end() && found->second) return found->second;
    complain(reader,
             word.empty() ? fmt::format("'{}' needs a constant", command) : fmt::format("unknown constant '{}'", word));
    return std::nullopt;
}

// Moves a choice on to its next branch. `holds` is asked only while no branch has been taken.
template <class Holds>
void next_branch(Choice& choice, const Holds& holds) {
    using enum Choice::State;
    if (choice.state == Taking || choice.state == Done)
        choice.state = Done;
    else
        choice.state = holds() ? Taking : Searching;
}

bool run_condition(ScriptReader& reader, std::string_view word) {
    if (word != "if" && word != "elseif" && word != "else" && word != "endif") return false;
    if (word == "if") reader.conditions.push_back({is_running(reader) ? Choice::State::Opened : Choice::State::Done});
    if (reader.conditions.empty())
        complain(reader, fmt::format("'{}' without 'if'", word));
    else if (word == "endif")
        reader.conditions.pop_back();
    else
        next_branch(reader.conditions.back(),
                    [&] { return word == "else" || reader.names.contains(take_word(reader)); });
    return true;
}

bool run_random_block(ScriptReader& reader, std::string_view word) {
    if (word == "start_random") {
        reader.random_blocks.push_back(
            is_running(reader) ? Choice{Choice::State::Opened, random_below(reader.random, 100)} : Choice{});
    } else if (word != "percent_chance" && word != "end_random") {
        return false;
    } else if (reader.random_blocks.empty()) {
        complain(reader, fmt::format("'{}' without 'start_random'", word));
    } else if (word == "end_random") {
        reader.random_blocks.pop_back();
    } else {
        Choice& block = reader.random_blocks.back();
        next_branch(block, [&] {
            block.roll -= std::max(0, take_number(reader, word).value_or(0));
            return block.roll <= 0;  // Not "< 0": the original gives the first branch one point too many.
        });
    }
    return true;
}

// A script may come from a stranger, so it reads nothing outside its own folder and ours.
std::optional<std::filesystem::path> find_include(const std::filesystem::path& script, const std::string& name) {
    if (name.empty() || std::filesystem::path{name}.has_root_path() || name.find("..") != std::string::npos)
        return std::nullopt;
    for (const auto& folder : {std::filesystem::absolute(script).parent_path(), map_include_folder()})
        if (auto found = find_any_case(folder, name); found && std::filesystem::is_regular_file(*found)) return found;
    return std::nullopt;
}

// Our own files stand in for the resources of the original's gamedata.drs.
std::optional<std::filesystem::path> find_resource(int id) {
    switch (id) {
        case 54000: return map_include_folder() / "random_map.def";
        case 54101: return map_include_folder() / "std_resources.inc";
        case 54102: return map_include_folder() / "land_and_water_resources.inc";
        case 54103: return map_include_folder() / "land_resources.inc";
        default: return std::nullopt;
    }
}

void run_include(ScriptReader& reader, std::string_view command) {
    const std::string name = take_word(reader);
    const auto file = command == "#include" ? find_include(reader.scripts.back().file, name)
                                            : find_resource(take_number(reader, command).value_or(0));
    if (!file)
        complain(reader, fmt::format("cannot find '{}' to include", name));
    else if (++reader.includes > most_includes)
        complain(reader, fmt::format("more than {} includes; does a file include itself?", most_includes));
    else
        open_script(reader, *file);
}

void run_directive(ScriptReader& reader, std::string_view command) {
    if (command.starts_with("#include")) {
        run_include(reader, command);
        return;
    }
    const std::string name = take_word(reader);
    if (name.empty()) {
        complain(reader, fmt::format("'{}' needs a name", command));
    } else if (command == "#define") {
        reader.names.try_emplace(name);
    } else if (command == "#const") {
        if (const std::optional<int> number = take_number(reader, command)) reader.names.try_emplace(name, number);
    }
}

MapStatement take_statement(ScriptReader& reader, const MapKeyword& keyword) {
    MapStatement statement{.word = keyword.word, .place = last_place(reader)};
    for (std::size_t i = 0; i < keyword.arguments.size() && !statement.faulty; ++i) {
        const std::optional<int> value =
            keyword.arguments[i] == 'n' ? take_number(reader, keyword.word) : take_constant(reader, keyword.word);
        statement.arguments[i] = value.value_or(0);
        statement.faulty = !value;
    }
    return statement;
}

void skip_later_command(ScriptReader& reader, const MapKeyword& keyword) {
    complain(reader, fmt::format("'{}' is a UserPatch word and has no effect", keyword.word));
    for (std::size_t i = 0; i < keyword.arguments.size(); ++i) take_word(reader);
}

std::optional<MapStatement> run_word(ScriptReader& reader, const std::string& word) {
    // Comments are not recognised in a branch that is skipped, so flow words inside one take effect.
    if (run_condition(reader, word) || run_random_block(reader, word) || !is_running(reader)) return std::nullopt;
    const MapKeyword* keyword = find_map_keyword(word);
    if (keyword == nullptr) {
        if (!leading_number(word)) complain(reader, fmt::format("unknown word '{}'", word));
    } else if (word == "/*") {
        skip_comment(reader);
    } else if (word.starts_with('#')) {
        run_directive(reader, keyword->word);
    } else if (keyword->later) {
        skip_later_command(reader, *keyword);
    } else if (word != "*/") {
        return take_statement(reader, *keyword);
    }
    return std::nullopt;
}

}  // namespace

std::filesystem::path map_include_folder() { return free_set_folder() / "maps" / "include"; }

std::vector<MapStatement> read_map_statements(const std::filesystem::path& file, MapNames& names, Random& random,
                                              MapWarnings& warnings) {
    ScriptReader reader{.names = names, .random = random, .warnings = warnings};
    std::vector<MapStatement> statements;
    open_script(reader, file);
    while (!reader.scripts.empty()) {
        OpenScript& script = reader.scripts.back();
        if (at_end(script)) {
            reader.scripts.pop_back();
            continue;
        }
        const std::string word = script.words[script.next++].text;
        if (auto statement = run_word(reader, word)) statements.push_back(std::move(*statement));
    }
    return statements;
}

}  // namespace motte

#include "bake/sound/score.h"

#include <algorithm>
#include <array>
#include <map>

#include "bake/sound/lines.h"

namespace motte::sound {
namespace {

constexpr std::string_view note_letters = "CDEFGAB";
constexpr std::array white_keys{0, 2, 4, 5, 7, 9, 11};
constexpr auto mode_names =
    std::to_array<std::string_view>({"ionian", "dorian", "phrygian", "lydian", "mixolydian", "aeolian"});

// A note as written: its place on the stave, where 35 is middle C, and its own sharp or flat.
struct Written {
    float start = 0;
    float length = 0;
    int step = 0;
    int accidental = 0;
    bool is_grace = false;
};

struct Phrase {
    std::vector<Written> notes;
    float length = 0;
};

struct Manuscript {
    Piece piece;
    std::array<int, 7> scale = white_keys;  // The key of each letter, above C.
    std::map<std::string, Phrase> phrases;
    std::map<std::string, std::vector<int>> figures;
};

int white_key_at(std::size_t step) { return white_keys[step % 7] + 12 * static_cast<int>(step / 7); }

void read_mode(Manuscript& score, const Line& line) {
    const std::string& final_note = word_at(line, 1, "its final");
    const std::size_t letter = final_note.size() == 1 ? note_letters.find(final_note[0]) : std::string_view::npos;
    const auto mode =
        static_cast<std::size_t>(std::ranges::find(mode_names, word_at(line, 2, "a name")) - mode_names.begin());
    if (letter == std::string_view::npos) reject(line, "a mode's final is a letter from A to G");
    if (mode == mode_names.size()) reject(line, "unknown mode '" + line.words[2] + "'");
    for (std::size_t degree = 0; degree < 7; ++degree)
        score.scale[(letter + degree) % 7] =
            white_keys[letter] + white_key_at(mode + degree) - white_key_at(mode) - (letter + degree >= 7 ? 12 : 0);
}

bool take_mark(std::string_view& text, char mark) {
    const bool found = text.starts_with(mark);
    if (found) text.remove_prefix(1);
    return found;
}

Written take_pitch(const Line& line, std::string_view& text) {
    Written note{.accidental = take_mark(text, '^') ? 1 : take_mark(text, '_') ? -1 : 0};
    const std::size_t letter = text.empty() ? std::string_view::npos : std::string_view{"CDEFGABcdefgab"}.find(text[0]);
    if (letter == std::string_view::npos) reject(line, "expected a note at '" + std::string{text} + "'");
    text.remove_prefix(1);
    note.step = 35 + static_cast<int>(letter);
    while (take_mark(text, ',')) note.step -= 7;
    while (take_mark(text, '\'')) note.step += 7;
    return note;
}

float take_length(const Line& line, std::string_view& text) {
    const std::string digits{text.substr(0, text.find_first_not_of("0123456789"))};
    text.remove_prefix(digits.size());
    const float length = digits.empty() ? 1 : number_in(line, digits, 1, 256);
    return take_mark(text, '/') ? length / 2 : length;
}

// A note, a chord or a rest, with any grace note before it.
void take_sound(const Line& line, std::string_view& text, Phrase& phrase) {
    if (take_mark(text, '{')) {
        const Written grace = take_pitch(line, text);
        if (!take_mark(text, '}')) reject(line, "a grace note lacks its '}'");
        phrase.notes.push_back({phrase.length, 0, grace.step, grace.accidental, true});
    }
    std::vector<Written> chord;
    if (take_mark(text, '[')) {
        while (!take_mark(text, ']')) chord.push_back(take_pitch(line, text));
    } else if (!take_mark(text, 'z')) {
        chord.push_back(take_pitch(line, text));
    }
    const float length = take_length(line, text);
    for (const Written& note : chord) phrase.notes.push_back({phrase.length, length, note.step, note.accidental});
    phrase.length += length;
}

Phrase read_phrase(const Line& line, float bar) {
    Phrase phrase;
    int bars = 0;
    float bar_began = 0;
    const auto end_bar = [&] {
        ++bars;
        // A drone may hold through several.
        if (phrase.length == bar_began || std::fmod(phrase.length - bar_began, bar) != 0)
            reject(line, "bar " + std::to_string(bars) + " of '" + line.words[0] + "' has the wrong length");
        bar_began = phrase.length;
    };
    for (std::size_t place = 2; place < line.words.size(); ++place)
        for (std::string_view text = line.words[place]; !text.empty();)
            take_mark(text, '|') ? end_bar() : take_sound(line, text, phrase);
    end_bar();
    return phrase;
}

// Each note becomes a broken chord, a unit to each degree of the figure. A degree of 0 lets the one before sound on.
Phrase figured(const Phrase& ground, const std::vector<int>& figure) {
    Phrase broken{.length = ground.length};
    for (const Written& root : ground.notes)
        for (std::size_t unit = 0; static_cast<float>(unit) < root.length; ++unit) {
            const int degree = figure[unit % figure.size()];
            if (degree != 0)
                broken.notes.push_back({root.start + static_cast<float>(unit), 1, root.step + degree - 1,
                                        degree % 7 == 1 ? root.accidental : 0});
            else if (!broken.notes.empty())
                broken.notes.back().length += 1;
        }
    return broken;
}

struct Entry {
    Part part;
    Phrase phrase;
    float force = 1;
};

// "harp=ground/ripple-@-3": an instrument, a phrase, and perhaps a figure, octaves up or down, and decibels.
Entry read_entry(const Manuscript& score, const Line& line, const std::string& word) {
    const auto [player, request] = split_at(word, '=');
    const auto instrument = std::ranges::find(instruments(), player, &Instrument::name);
    if (instrument == instruments().end()) reject(line, "unknown instrument '" + player + "'");
    auto [music, level] = split_at(request, '@');
    int octaves = 0;
    for (; music.ends_with('+') || music.ends_with('-'); music.pop_back()) octaves += music.back() == '+' ? 1 : -1;
    const auto [name, figure] = split_at(music, '/');
    if (!score.phrases.contains(name)) reject(line, "unknown phrase '" + name + "'");
    if (!figure.empty() && !score.figures.contains(figure)) reject(line, "unknown figure '" + figure + "'");

    Entry entry{
        .part = {&*instrument, name, !figure.empty()},
        .phrase = figure.empty() ? score.phrases.at(name) : figured(score.phrases.at(name), score.figures.at(figure)),
        .force = level.empty() ? 1 : from_decibels(number_in(line, level, -30, 12))};
    for (Written& note : entry.phrase.notes) note.step += 7 * octaves;
    return entry;
}

int key_of(const Manuscript& score, const Line& line, const Instrument& instrument, const Written& note) {
    const std::array<int, 7>& scale = instrument.is_drum ? white_keys : score.scale;
    const int key =
        note.step < 0 ? 0 : 12 * (note.step / 7) + scale[static_cast<std::size_t>(note.step % 7)] + note.accidental;
    if (key < instrument.lowest || key > instrument.highest)
        reject(line, "a note is too " + std::string{key < instrument.lowest ? "low" : "high"} + " for the " +
                         std::string{instrument.name});
    return key;
}

// It lasts as long as its longest phrase, and shorter ones repeat.
Section read_section(const Manuscript& score, const Line& line) {
    const std::vector<Section>& earlier = score.piece.sections;
    Section section{.line = line.number, .start = earlier.empty() ? 0 : earlier.back().start + earlier.back().length};
    std::vector<Entry> entries;
    word_at(line, 1, "a part");
    for (std::size_t place = 1; place < line.words.size(); ++place) {
        entries.push_back(read_entry(score, line, line.words[place]));
        section.length = std::max(section.length, entries.back().phrase.length);
    }
    for (Entry& entry : entries) {
        if (std::fmod(section.length, entry.phrase.length) != 0)
            reject(line, "'" + entry.part.phrase + "' does not fit the longest phrase a whole number of times");
        for (int time = 0; time < static_cast<int>(section.length / entry.phrase.length); ++time)
            for (const Written& note : entry.phrase.notes)
                entry.part.notes.push_back({section.start + static_cast<float>(time) * entry.phrase.length + note.start,
                                            note.length, key_of(score, line, *entry.part.instrument, note), entry.force,
                                            note.is_grace});
        section.parts.push_back(std::move(entry.part));
    }
    return section;
}

void read_statement(Manuscript& score, const Line& line) {
    const std::string& verb = line.words[0];
    Piece& piece = score.piece;
    if (line.words.size() > 1 && line.words[1] == "=") {
        score.phrases[verb] = read_phrase(line, piece.bar);
    } else if (verb == "figure") {
        std::vector<int>& figure = score.figures[word_at(line, 1, "a name")] = {};
        word_at(line, 2, "its degrees");
        for (std::size_t place = 2; place < line.words.size(); ++place)
            figure.push_back(static_cast<int>(number_at(line, place, 0, 22)));
    } else if (verb == "play") {
        piece.sections.push_back(read_section(score, line));
    } else if (verb == "mode") {
        read_mode(score, line);
    } else if (verb == "bar") {
        piece.bar = number_at(line, 1, 1, 32);
        piece.beat = number_at(line, 2, 1, piece.bar);
    } else if (verb == "tempo") {
        piece.tempo = number_at(line, 1, 30, 1200);
    } else if (verb == "room") {
        piece.room = number_at(line, 1, .1F, 6);
    } else if (verb == "loudness") {
        piece.loudness = number_at(line, 1, -60, 0);
    } else if (verb == "slowing") {
        piece.slowing = number_at(line, 1, 0, 256);
    } else {
        reject(line, "unknown statement '" + verb + "'");
    }
}

}  // namespace

std::vector<Piece> read_scores(std::string_view file, std::string_view text) {
    const std::vector<Line> lines = lines_of(file, text);
    std::vector<Piece> pieces;
    for (auto line = lines.begin(); line != lines.end();) {
        const Line& heading = *line++;
        if (heading.words[0] != "piece") reject(heading, "a score begins with 'piece' and a name");
        Manuscript score{.piece = {.name = word_at(heading, 1, "a name")}};
        for (; line != lines.end() && line->words[0] != "piece"; ++line) read_statement(score, *line);
        if (score.piece.sections.empty()) reject(heading, "'" + score.piece.name + "' has nothing to play");
        pieces.push_back(std::move(score.piece));
    }
    return pieces;
}

}  // namespace motte::sound

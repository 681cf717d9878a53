// Music as text. docs/sound.md describes the notation.
#pragma once

#include <string>

#include "bake/sound/instruments.h"

namespace motte::sound {

// Times are in units: the length of a note that has no number after it.
struct Note {
    float start = 0;
    float length = 0;
    int key = 0;
    float force = 1;
    bool is_grace = false;  // Played quickly, just before its time.
};

struct Part {
    const Instrument* instrument = nullptr;
    std::string phrase;  // As the score asks for it.
    bool is_figured = false;
    std::vector<Note> notes;  // Timed from the start of the piece.
};

struct Section {
    int line = 0;
    float start = 0;
    float length = 0;
    std::vector<Part> parts;
};

struct Piece {
    std::string name;
    float tempo = 240;     // Units in a minute.
    float bar = 8;         // Units in a bar,
    float beat = 2;        // and in a beat.
    float room = 1.6F;     // The decay of the hall.
    float loudness = -22;  // In dB below full scale.
    float slowing = 0;     // How many of the last units are played ever more slowly.
    std::vector<Section> sections;
};

// Throws DataError, with the file and the line.
std::vector<Piece> read_scores(std::string_view file, std::string_view text);

Stereo performed(const Piece& piece);

}  // namespace motte::sound

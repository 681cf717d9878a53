// Playing a recording, from any moment of it. A save reads as a recording of one moment.
#pragma once

#include "game/files/recorder.h"

namespace motte {

struct Recording {
    GameFile file;
    std::vector<FileChunk> keyframes;    // By rising tick, the first of them whole.
    std::vector<TimedCommand> commands;  // Likewise.
    Tick begin = 0;
    Tick end = 0;
};

// Throws DataError, also if it was made with other data.
std::shared_ptr<const Recording> read_recording(const std::filesystem::path& file, const DataName& data);

// The game as it was written at one of the keyframes. Throws DataError.
Game game_at_keyframe(std::shared_ptr<const Rules> rules, const Recording& recording, std::size_t keyframe);
// The last that is not after the tick.
std::size_t keyframe_before(const Recording& recording, Tick tick);
// One tick, with the commands that were given for it and no look at the keyframes.
void tick_as_recorded(Game& game, const Recording& recording);

struct Playback {
    std::shared_ptr<const Recording> recording;
    Game game;
    // The first keyframe that the game did not arrive at, as when the rules have changed since. Playback then goes on
    // from the keyframe, as it does at each later one.
    std::optional<Tick> diverged_at;
};

// These throw DataError. A tick outside the recording means its nearer end.
Playback begin_playback(std::shared_ptr<const Rules> rules, std::shared_ptr<const Recording> recording, Tick tick = 0);
void seek(Game& game, const Recording& recording, Tick tick);
// One tick on; false at the end.
bool step(Game& game, const Recording& recording, std::optional<Tick>& diverged_at);
inline void seek(Playback& playback, Tick tick) { seek(playback.game, *playback.recording, tick); }
inline bool step(Playback& playback) { return step(playback.game, *playback.recording, playback.diverged_at); }

// Seats a person at any moment of a game. The built-in computer player takes the other people's seats.
void take_over(Game& game, PlayerId player);

// Something to mark on a timeline.
struct Milestone {
    enum class Kind : std::uint8_t { Age, Battle };

    Kind kind = Kind::Age;
    Tick tick = 0;
    PlayerId player = gaia;  // Who reached the age.
    int amount = 0;          // The age, or the units and buildings lost in half a minute.
};
// By rising tick. Throws DataError.
std::vector<Milestone> milestones_of(const Playback& playback);

}  // namespace motte

// Writes a recording as the game goes: the commands every two seconds, and the whole state now and then.
#pragma once

#include <filesystem>

#include "files/worker.h"
#include "game/files/header.h"
#include "game/game.h"

namespace motte {

inline constexpr std::string_view recording_extension = ".mrec";

struct TimedCommand {
    Tick tick = 0;  // Carried out by the tick that follows this many.
    PlayerCommand order;
};
MOTTE_FIELDS(TimedCommand, tick, order)

class Recorder {
public:
    // The game may be at any tick. The file is replaced only once the game's state has been written.
    Recorder(const std::filesystem::path& file, const Game& game, DataName data);

    // Call it just before each tick.
    void note(const Game& game);
    // Writes the game's last state, and waits until all is in the file.
    void finish(const Game& game);
    // Why the file could not be written, once. What it held by then still plays.
    std::optional<std::string> take_failure();

private:
    struct Tape;

    void add_commands(Tick end);
    void add_keyframe(const Game& game);

    std::shared_ptr<Tape> tape_;  // The worker's alone.
    std::vector<TimedCommand> commands_;
    Tick written_to_ = 0;
    Tick last_keyframe_ = 0;
    Worker worker_;
};

}  // namespace motte

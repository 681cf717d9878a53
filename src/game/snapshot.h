// A game as a value: written, read back, hashed and compared, all from the same lists of fields.
#pragma once

#include "core/bytes.h"
#include "game/game.h"

namespace motte {

// A copy of all that a snapshot holds. It is quick to take, and another thread may use it while the game goes on.
struct Still;
enum class Pending : std::uint8_t { Keep, Leave };  // The commands that wait for the next tick.
std::shared_ptr<const Still> still_of(const Game& game, Pending pending = Pending::Keep);

// The same on every machine. The rules are not in it.
Bytes snapshot(const Game& game);
Bytes snapshot(const Still& still);

// Bytes that are damaged, or that describe a game which these rules cannot hold, throw a DataError that begins with
// `name`.
Game restore(std::shared_ptr<const Rules> rules, ByteSpan bytes, std::string_view name = "snapshot");

// Of all that affects play.
std::uint64_t digest(const Game& game);
std::uint64_t digest(const Still& still);  // The same, if nothing is pending.
// As the command line and the control protocol show it: sixteen hexadecimal digits.
std::string digest_text(const Game& game);

// Where two games part, as "entities.Position[entity 12].value.at.x: 3.5 != 3.25". Empty if they are equal.
std::vector<std::string> differences(const Game& a, const Game& b);

}  // namespace motte

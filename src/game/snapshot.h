// A game as a value: written, read back, hashed and compared, all from the same lists of fields.
#pragma once

#include "core/bytes.h"
#include "game/game.h"

namespace motte {

// The same on every machine. The rules are not in it.
Bytes snapshot(const Game& game);

// The bytes must be a snapshot made with these rules. Damage to their structure throws DataError; the values in them
// are trusted.
Game restore(std::shared_ptr<const Rules> rules, ByteSpan bytes);

// Of all that affects play.
std::uint64_t digest(const Game& game);
// As the command line and the control protocol show it: sixteen hexadecimal digits.
std::string digest_text(const Game& game);

// Where two games part, as "entities.Position[entity 12].value.at.x: 3.5 != 3.25". Empty if they are equal.
std::vector<std::string> differences(const Game& a, const Game& b);

}  // namespace motte

// Finding out whether the mods' pictures and sounds will load, before anything depends on them.
#pragma once

namespace motte {

struct Rules;

// Reads every one of them, and keeps none. Throws DataError.
void try_mod_media(const Rules& rules);

}  // namespace motte

// Small files of each format, put together byte by byte, so that the readers are tested without the corpus too.
#pragma once

#include "formats/any_file.h"

namespace motte {

// One record of each kind, and a civ with an empty slot and then a Castle. Not yet compressed.
Bytes built_dat_body(DatLayout layout);

// A 3 x 2 map with a picture, a script, one object and one trigger. Not yet compressed.
Bytes built_scenario_body(std::string_view version, float data_version);
Bytes packed_scenario(std::string_view version, ByteSpan body);

Bytes built_campaign(ByteSpan first, ByteSpan second);

// Strings 4201 and 4203, in a section whose address is not its offset.
Bytes built_dll();

// Random pixels of every class, in runs both short and long.
SlpFrame random_slp_frame(unsigned seed);

}  // namespace motte

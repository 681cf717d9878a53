// The parts of the scenario's reader that have files of their own.
#pragma once

#include "formats/record_reader.h"
#include "formats/scenario.h"

namespace motte {

// Text after its length, which is 16 or 32 bits.
inline std::string read_short_text(ByteReader& in, std::string_view what) {
    return read_chars(in, read_u16(in, what), what);
}
inline std::string read_long_text(ByteReader& in, std::string_view what) {
    return read_chars(in, read_u32(in, what), what);
}

// All that comes before the map: players, messages, victory and what is disabled.
void read_scenario_settings(ByteReader& in, Scenario& scenario);

void read_scenario_triggers(ByteReader& in, Scenario& scenario);

}  // namespace motte

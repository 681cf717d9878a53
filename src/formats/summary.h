// Counts and checksums of what was read, by which two readers of a file can be compared. docs/formats.md defines them.
#pragma once

#include "formats/dat.h"
#include "formats/scenario.h"
#include "formats/slp.h"

namespace motte {

struct DatSummary {
    std::size_t sound_items = 0, graphics_present = 0, effect_commands = 0, tasks = 0;
    std::size_t units_present = 0;  // Over all civs.
    std::vector<std::size_t> units_of_civ;
    std::uint32_t units_crc32 = 0;
};

struct ScenarioSummary {
    std::size_t objects = 0, conditions = 0, effects = 0;
    std::uint32_t tiles_crc32 = 0, objects_crc32 = 0, triggers_crc32 = 0;
};

struct PixelSummary {
    std::array<std::size_t, pixel_class_count> pixels{};  // By PixelClass.
    std::uint32_t crc32 = 0;
};

struct SlpSummary {
    PixelSummary whole;
    std::vector<PixelSummary> frames;
};

DatSummary summarise(const Dat& dat);
ScenarioSummary summarise(const Scenario& scenario);

// Decodes every frame, so a damaged one is a DataError.
SlpSummary summarise(const Slp& slp);

std::uint32_t rgb_crc32(const Palette& palette);

}  // namespace motte

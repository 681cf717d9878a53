#include "formats/summary.h"

#include "core/byte_writer.h"
#include "files/compression.h"

namespace motte {
namespace {

// Returns how many units the civ has.
std::size_t write_unit_identities(Bytes& out, const Dat& dat, std::size_t civ) {
    std::size_t present = 0;
    for (std::size_t slot = 0; slot < dat.civs[civ].units.size(); ++slot) {
        const std::optional<DatUnit>& unit = dat.civs[civ].units[slot];
        if (!unit) continue;
        ++present;
        write_u8(out, static_cast<std::uint8_t>(civ));
        write_u16(out, static_cast<std::uint16_t>(slot));
        write_u8(out, static_cast<std::uint8_t>(unit->type));
        write_i16(out, unit->unit_class);
        write_i16(out, unit->hit_points);
    }
    return present;
}

std::uint32_t crc32_of_tiles(const Scenario& scenario) {
    Bytes out;
    for (const ScenarioTile tile : scenario.tiles) {
        write_u8(out, tile.terrain);
        write_u8(out, tile.elevation);
    }
    return crc32_of(out);
}

std::uint32_t crc32_of_objects(const Scenario& scenario) {
    Bytes out;
    for (std::size_t owner = 0; owner < scenario.objects.size(); ++owner) {
        for (const ScenarioObject& object : scenario.objects[owner]) {
            write_u8(out, static_cast<std::uint8_t>(owner));
            write_i32(out, object.id);
            write_u16(out, object.unit);
        }
    }
    return crc32_of(out);
}

std::uint32_t crc32_of_triggers(const Scenario& scenario) {
    Bytes out;
    const auto write_part = [&](const auto& part) {
        write_i32(out, part.type);
        for (const std::int32_t field : part.fields) write_i32(out, field);
    };
    for (const ScenarioTrigger& trigger : scenario.triggers) {
        for (const ScenarioEffect& effect : trigger.effects) write_part(effect);
        for (const ScenarioCondition& condition : trigger.conditions) write_part(condition);
    }
    return crc32_of(out);
}

void add_pixels(PixelSummary& summary, const SlpFrame& frame) {
    static_assert(sizeof(SlpPixel) == 2, "The checksum is of the pixels as they lie in memory.");
    for (const SlpPixel pixel : frame.pixels) ++summary.pixels[static_cast<std::size_t>(pixel.kind)];
    const ByteSpan bytes{reinterpret_cast<const std::uint8_t*>(frame.pixels.data()), 2 * frame.pixels.size()};
    summary.crc32 = crc32_of(bytes, summary.crc32);
}

}  // namespace

DatSummary summarise(const Dat& dat) {
    DatSummary summary;
    for (const DatSound& sound : dat.sounds) summary.sound_items += sound.items.size();
    for (const std::optional<DatGraphic>& graphic : dat.graphics) summary.graphics_present += graphic ? 1 : 0;
    for (const DatEffect& effect : dat.effects) summary.effect_commands += effect.commands.size();
    for (const std::vector<DatTask>& tasks : dat.tasks) summary.tasks += tasks.size();
    Bytes identities;
    for (std::size_t civ = 0; civ < dat.civs.size(); ++civ) {
        summary.units_of_civ.push_back(write_unit_identities(identities, dat, civ));
        summary.units_present += summary.units_of_civ.back();
    }
    summary.units_crc32 = crc32_of(identities);
    return summary;
}

ScenarioSummary summarise(const Scenario& scenario) {
    ScenarioSummary summary{.tiles_crc32 = crc32_of_tiles(scenario),
                            .objects_crc32 = crc32_of_objects(scenario),
                            .triggers_crc32 = crc32_of_triggers(scenario)};
    for (const std::vector<ScenarioObject>& owned : scenario.objects) summary.objects += owned.size();
    for (const ScenarioTrigger& trigger : scenario.triggers) {
        summary.conditions += trigger.conditions.size();
        summary.effects += trigger.effects.size();
    }
    return summary;
}

SlpSummary summarise(const Slp& slp) {
    SlpSummary summary;
    for (std::size_t i = 0; i < slp.frames.size(); ++i) {
        const SlpFrame frame = decode_frame(slp, i);
        add_pixels(summary.whole, frame);
        add_pixels(summary.frames.emplace_back(), frame);
    }
    return summary;
}

std::uint32_t rgb_crc32(const Palette& palette) {
    Bytes out;
    for (const auto [r, g, b] : palette) write_bytes(out, std::array{r, g, b});
    return crc32_of(out);
}

}  // namespace motte

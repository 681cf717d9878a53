#include "formats/built_files.h"

#include <bit>
#include <random>

#include "core/byte_writer.h"
#include "files/compression.h"

namespace motte {
namespace {

struct Zeros {
    std::size_t count = 0;
};
struct Chars {
    std::string_view text;
    std::size_t size = 0;
};
using U8 = std::uint8_t;
using I16 = std::int16_t;

void put_one(Bytes& out, std::integral auto number) { write_integer(out, number); }
void put_one(Bytes& out, float number) { write_f32(out, number); }
void put_one(Bytes& out, Zeros zeros) { write_zeros(out, zeros.count); }
void put_one(Bytes& out, Chars chars) { write_chars(out, chars.text, chars.size); }
void put_one(Bytes& out, std::string_view text) { write_bytes(out, bytes_of(text)); }

// Each value takes as many bytes as its type has; a plain number takes four.
void put(Bytes& out, const auto&... values) { (put_one(out, values), ...); }

void put_terrains(Bytes& out, std::size_t count) {
    put(out, Zeros{140});
    for (std::size_t i = 0; i < count; ++i) {
        put(out, I16{1}, Chars{"Forest", 13}, Zeros{13}, 15011, Zeros{166 + 2 * count});
        put(out, I16{349}, Zeros{58}, I16{1000}, Zeros{88}, I16{1}, Zeros{2});
    }
    put(out, Zeros{23040 + 34}, I16{96}, I16{48}, Zeros{4}, I16{24}, Zeros{672});
}

void put_castle(Bytes& out, bool conquerors) {
    const std::size_t extra = conquerors ? 1 : 0;
    put(out, U8{80}, I16{4}, I16{1}, Zeros{4}, I16{3}, Zeros{9}, I16{4800}, Zeros{123 + 4 * extra});
    put(out, U8{1}, I16{0}, I16{25}, U8{2}, Zeros{6}, "CSTL", Zeros{4});
    put(out, Zeros{4 + 37 + 20});
    put(out, U8{232}, Zeros{extra}, I16{1}, I16{3}, I16{11}, I16{0}, Zeros{2}, 8.0F, Zeros{50});
    put(out, I16{2}, I16{650}, I16{1}, Zeros{59});
    put(out, Zeros{80 + 2 * extra});
}

void put_short_texts(Bytes& out, std::string_view first, std::size_t count) {
    put(out, static_cast<I16>(first.size()), first, Zeros{2 * (count - 1)});
}

void put_scenario_settings(Bytes& out, bool conquerors) {
    const std::size_t messages = conquerors ? 6 : 5;
    put(out, Chars{"\xC8\xE2\xE0\xED", 4096}, Zeros{64}, 1, 1, 13, 4, Zeros{240}, Zeros{9});
    put_short_texts(out, "built.scn", 1);
    put(out, Zeros{4 * messages});
    put_short_texts(out, "Hold the ford.", messages + 4);
    put(out, 1, 3, 2, I16{-1}, 40, 3, 2, Zeros{28}, 0x010203, Zeros{1020}, Chars{"def", 4}, Chars{"abc", 4});
    put(out, Zeros{64});
    put_short_texts(out, "guard", 16);
    put(out, 0, 0, 9, "(defrule)", Zeros{180 + 16});
    put(out, -99, 100, 200, 300, 400, Zeros{368});
    put(out, -99, Zeros{28}, 1, Zeros{8}, 0, 3, Zeros{1016 + 11520}, -99, Zeros{64});
    put(out, 1, Zeros{60}, 22, Zeros{1916}, Zeros{64 + 1920 + 64 + 1280 + 12}, 2, Zeros{60}, -99);
}

void put_scenario_trigger(Bytes& out) {
    put(out, 1, U8{1}, Zeros{13}, 0, 5, "alarm");
    put(out, 1, 3, 5, -1, -1, -1, -1, 1, 3, "Run", 0, 7, 0);
    put(out, 1, 10, 8, -1, -1, -1, -1, -1, -1, -1, 60, 0);
}

}  // namespace

Bytes built_dat_body(DatLayout layout) {
    const bool conquerors = layout == DatLayout::Conquerors;
    const std::size_t columns = conquerors ? 41 : 32;
    Bytes out;
    put(out, Chars{"VER 5.7", 8}, I16{1}, static_cast<I16>(columns), Zeros{8}, 0.01F, Zeros{20 * columns - 4});
    put(out, I16{1}, 0, 16, Zeros{28});
    put(out, I16{1}, Zeros{4}, I16{1}, Zeros{4}, Chars{"horn.wav", 13}, 5000, Zeros{6});
    put(out, I16{2}, 0, 1, Chars{"keep", 34}, 302, Zeros{14}, I16{1}, I16{-1}, U8{1}, I16{1}, I16{1},
        Zeros{17 + 16 + 12});
    put_terrains(out, conquerors ? 42 : 32);
    put(out, 1, Zeros{4 + 72 + 36}, 1, Zeros{4 + 44 + 24});
    put(out, 1, Zeros{31}, I16{1}, U8{4}, I16{-1}, I16{4}, I16{0}, 15.0F);
    put(out, 2, U8{0}, U8{1}, I16{1}, Zeros{5}, I16{7}, Zeros{52});
    put(out, I16{1}, U8{1}, Chars{"Gaia", 20}, I16{1}, Zeros{4}, 200.0F, U8{0}, I16{2}, 0, 1);
    put_castle(out, conquerors);
    put(out, I16{1}, Zeros{39}, I16{25}, Zeros{19}, I16{4}, "Loom", Zeros{28});
    put(out, 0x01000000, 0, 22, U8{2}, 109, U8{0}, U8{0}, U8{1}, 23, 1, Zeros{80 + 12});
    return out;
}

Bytes built_scenario_body(std::string_view version, float data_version) {
    const bool conquerors = version == "1.21";
    Bytes out;
    put(out, 8, data_version);
    put_scenario_settings(out, conquerors);
    put(out, Zeros{conquerors ? 12U : 8U}, 3, 2, Zeros{15}, U8{10}, U8{2}, U8{0});
    put(out, 9, Zeros{conquerors ? 224U : 192U});
    put(out, 0, 1, 2.5F, 1.5F, 2.0F, 7, I16{74}, U8{2}, 0.0F, I16{0}, conquerors ? -1 : 0, Zeros{28}, 9);
    for (int colour = 7; colour >= 0; --colour) put(out, Zeros{15}, I16{9}, Zeros{9 + 36}, colour, 2.0F, Zeros{21});
    put(out, std::bit_cast<std::uint64_t>(1.6), U8{0}, 1);
    put_scenario_trigger(out);
    put(out, 0, 1, 0, 1, 5, "rules", 3, "; x");
    return out;
}

Bytes packed_scenario(std::string_view version, ByteSpan body) {
    Bytes out;
    put(out, version, 20, 2, Zeros{12}, 1);
    write_bytes(out, deflated(body, 1));
    return out;
}

Bytes built_campaign(ByteSpan first, ByteSpan second) {
    const auto first_size = static_cast<int>(first.size());
    Bytes out;
    put(out, "1.00", Chars{"The ford", 256}, 2);
    put(out, first_size, 1304, Chars{"Dawn", 255}, Chars{"dawn.scn", 257});
    put(out, static_cast<int>(second.size()), 1304 + first_size, Chars{"Dusk", 255}, Chars{"dusk.scx", 257});
    put(out, text_of(first), text_of(second));
    return out;
}

Bytes built_dll() {
    constexpr int address = 0x3000;
    constexpr std::uint32_t folder = 0x80000000;
    Bytes out;
    put(out, Chars{"MZ", 60}, 64, Chars{"PE", 6}, I16{1}, Zeros{12}, I16{120}, Zeros{2});
    put(out, I16{0x10B}, Zeros{90}, 3, Zeros{16}, address, 140);
    put(out, Chars{".rsrc", 12}, address, 140, 248, Zeros{16});
    put(out, Zeros{14}, I16{1}, 6, folder | 24, Zeros{14}, I16{1}, 263, folder | 48, Zeros{14}, I16{1}, 1049, 72);
    put(out, address + 88, 44, Zeros{8});
    put(out, Zeros{18}, I16{3}, u'A', u'\u0416', u'\u57CE', I16{0}, I16{3}, char16_t{0xD83C}, char16_t{0xDFF0},
        char16_t{0xD83C}, Zeros{8});
    return out;
}

SlpFrame random_slp_frame(unsigned seed) {
    std::mt19937 random{seed};
    const auto below = [&](unsigned limit) { return static_cast<int>(random() % limit); };
    SlpFrame frame{below(700), below(6), below(200) - 100, below(200) - 100};
    const std::size_t size = static_cast<std::size_t>(frame.width) * frame.height;
    while (frame.pixels.size() < size) {
        const auto kind = static_cast<PixelClass>(below(pixel_class_count));
        const bool indexed = kind == PixelClass::Colour || kind == PixelClass::Player;
        const int variety = indexed ? 1 << below(8) : 1;
        const int first = indexed ? below(128) : 0;
        for (int run = below(2U << below(10)); run >= 0; --run)
            frame.pixels.push_back({kind, static_cast<std::uint8_t>(first + below(variety))});
    }
    frame.pixels.resize(size);
    return frame;
}

}  // namespace motte

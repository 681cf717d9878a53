// Whatever is done to a file, reading it ends in its contents or in a DataError that says where and why.
#include <gtest/gtest.h>

#include <functional>
#include <random>

#include "core/byte_writer.h"
#include "files/compression.h"
#include "files/files.h"
#include "formats/built_files.h"
#include "formats/largest_allocation.h"
#include "formats/summary.h"
#include "support/corpus.h"
#include "support/data_error.h"

namespace motte {
namespace {

// Damage to compressed bytes seldom gets past zlib, so a file's body is damaged too, and then packed.
struct Victim {
    std::string name;
    Bytes bytes;
    std::function<Bytes(ByteSpan)> pack = [](ByteSpan plain) { return Bytes{plain.begin(), plain.end()}; };
};

void read_all_of(ByteSpan bytes) {
    const AnyFile file = read_any_file("victim", bytes);
    if (const auto* slp = std::get_if<Slp>(&file)) summarise(*slp);
    if (const auto* campaign = std::get_if<Campaign>(&file))
        for (std::size_t i = 0; i < campaign->entries.size(); ++i) read_campaign_scenario(*campaign, i);
}

// Returns whether the file was refused.
bool expect_read_or_refused(const Victim& victim, ByteSpan harmed) {
    const Bytes bytes = victim.pack(harmed);
    std::string error;
    const std::size_t largest = largest_allocation([&] { error = data_error_of([&] { read_all_of(bytes); }); });
    EXPECT_LE(largest, sizeof(SlpPixel) * max_slp_side * max_slp_side) << victim.name << ": " << error;

    const bool placed = error.find(", offset ") != std::string::npos;
    const bool foreign = error.find(": this is a ") != std::string::npos;
    EXPECT_TRUE(error.empty() || (error.starts_with("victim") && (placed || foreign))) << victim.name << ": " << error;
    return !error.empty();
}

// Aims next to bytes that are not zero, since that is where the counts and offsets are.
Bytes damaged(Bytes bytes, std::mt19937& random) {
    std::size_t place = random() % bytes.size();
    for (int tries = 0; tries < 100 && bytes[place] == 0; ++tries) place = random() % bytes.size();
    const std::array<std::uint32_t, 6> values{0,          0xFFFFFFFF, 0x7FFFFFFF,
                                              0x80000000, 0x00FFFFFF, static_cast<std::uint32_t>(random())};
    place = std::min<std::size_t>(place + random() % 3, bytes.size() - 4);
    if (random() % 2 == 0)
        patch_u32(bytes, place, values.at(random() % values.size()));
    else
        bytes[place] ^= 1U << random() % 8;
    return bytes;
}

std::vector<Victim> built_victims() {
    const Bytes old_body = built_scenario_body("1.18", 1.20F);
    const Bytes new_body = built_scenario_body("1.21", 1.22F);
    const auto as_dat = [](ByteSpan body) { return deflated(body, 1); };
    return {
        {"dat", deflated(built_dat_body(DatLayout::AgeOfKings))},
        {"AoK dat's body", built_dat_body(DatLayout::AgeOfKings), as_dat},
        {"Conquerors dat's body", built_dat_body(DatLayout::Conquerors), as_dat},
        {"scenario", packed_scenario("1.18", old_body)},
        {"1.18 body", old_body, [](ByteSpan body) { return packed_scenario("1.18", body); }},
        {"1.21 body", new_body, [](ByteSpan body) { return packed_scenario("1.21", body); }},
        {"campaign", built_campaign(packed_scenario("1.18", old_body), packed_scenario("1.21", new_body))},
        {"dll", built_dll()},
        {"drs", write_drs(std::vector<DrsFile>{{drs_slp, 1, {1, 2, 3}}, {drs_slp, 2, {4}}, {drs_wav, 1, {5}}})},
        {"slp", write_slp(std::vector{random_slp_frame(1), random_slp_frame(3)})},
        {"palette", Bytes{'J', 'A', 'S', 'C', '-', 'P', 'A', 'L', '\n', '1', '\n', '1', '\n', '1', ' ', '2', ' ', '3'}},
    };
}

TEST(Damage, TheLargestAllocationIsSeen) {
    EXPECT_GE(largest_allocation([] {
                  decode_frame(
                      read_slp("", write_slp(std::vector{SlpFrame{500, 4, 0, 0, std::vector<SlpPixel>(2000)}})), 0);
              }),
              4000U);
}

TEST(Damage, AFileCutShortAnywhereIsRefused) {
    for (const Victim& victim : built_victims()) {
        const ByteSpan whole = victim.bytes;
        ASSERT_FALSE(expect_read_or_refused(victim, whole)) << victim.name;
        // Every one of the last bytes, and then ever longer strides.
        for (std::size_t cut = 1; cut <= whole.size(); cut += 1 + cut / 100)
            ASSERT_TRUE(expect_read_or_refused(victim, whole.first(whole.size() - cut)))
                << victim.name << " less " << cut;
    }
}

TEST(Damage, ADamagedFileIsReadOrRefused) {
    for (const Victim& victim : built_victims()) {
        std::mt19937 random{crc32_of(bytes_of(victim.name))};
        int refused = 0;
        for (int round = 0; round < 400; ++round)
            refused += expect_read_or_refused(victim, damaged(victim.bytes, random)) ? 1 : 0;
        EXPECT_GT(refused, 0) << victim.name;
    }
}

Victim corpus_body(const std::string& name, std::size_t header_size) {
    const Bytes file = read_file(corpus_file(name));
    ByteReader in{name, file, header_size};
    return {name, read_deflated(in, 1 << 24), [=](ByteSpan body) {
                Bytes packed(file.data(), file.data() + header_size);
                write_bytes(packed, deflated(body, 1));
                return packed;
            }};
}

Victim corpus_scenario_body(const std::string& name) {
    const Bytes file = read_file(corpus_file(name));
    ByteReader in{name, file, 4};
    return corpus_body(name, 8 + read_u32(in, "header size"));
}

TEST(Damage, ARealFileCutOrDamagedIsReadOrRefused) {
    SKIP_WITHOUT_CORPUS();
    std::vector victims{corpus_body("dat/aok.dat", 0), corpus_scenario_body("scn/king_of_towers.scn"),
                        corpus_scenario_body("scx/tower_defence.scx")};
    for (const char* name : {"slp/monk_3827.slp", "drs/packed.drs", "dll/language_x1_p1.dll", "pal/aoe1_50500.pal",
                             "campaign/packed_aok.cpn"})
        victims.push_back({name, read_file(corpus_file(name))});

    for (const Victim& victim : victims) {
        std::mt19937 random{crc32_of(bytes_of(victim.name))};
        const int rounds = victim.bytes.size() > 1'000'000 ? 4 : 30;
        for (int round = 0; round < rounds; ++round) {
            EXPECT_TRUE(
                expect_read_or_refused(victim, ByteSpan{victim.bytes}.first(random() % (victim.bytes.size() / 2))))
                << victim.name;
            expect_read_or_refused(victim, damaged(victim.bytes, random));
        }
    }
}

}  // namespace
}  // namespace motte

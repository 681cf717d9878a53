#include "core/archive.h"

#include <gmock/gmock.h>

#include "core/geometry.h"
#include "core/ids.h"
#include "core/random.h"
#include "support/data_error.h"

namespace motte {
namespace {

struct Knight {
    Entity entity = Entity::None;
    Vec at;
    std::int16_t wounds = 0;
    std::optional<bool> mounted;
    std::string name;
};
MOTTE_FIELDS(Knight, entity, at, wounds, mounted, name)

struct Army {
    std::vector<Knight> knights;
    std::array<int, 3> banners{};
    std::vector<std::variant<int, Knight, Tile>> baggage;
};
MOTTE_FIELDS(Army, knights, banners, baggage)

// The same, as a later version might have it: reordered, widened, with one field gone and one added.
struct LaterKnight {
    std::string name;
    int rank = 7;
    std::int64_t wounds = 0;
};
MOTTE_FIELDS(LaterKnight, name, rank, wounds)

struct LaterArmy {
    std::array<int, 4> banners{0, 0, 0, 9};
    std::vector<LaterKnight> knights;
};
MOTTE_FIELDS(LaterArmy, banners, knights)

Army small_army() {
    const Knight first{Entity{12}, {3.5_fx, -1_fx}, -4, true, "Aldric"};
    return {{first, {Entity{40}, {}, 2, std::nullopt, ""}}, {1, -2, 3}, {5, first, Tile{1, 2}, 6}};
}

Bytes bytes_for(const Army& army) {
    Bytes bytes;
    write_archive(bytes, army);
    return bytes;
}

template <class T>
T read_back(ByteSpan bytes) {
    ByteReader in{"army", bytes};
    return read_archive<T>(in);
}

TEST(Archive, AValueComesBackAsItWas) {
    const Army army = read_back<Army>(bytes_for(small_army()));
    EXPECT_THAT(differences(army, small_army()), testing::IsEmpty());
    EXPECT_EQ(std::get<Knight>(army.baggage[1]).name, "Aldric");
    EXPECT_EQ(army.knights[0].wounds, -4);
    EXPECT_EQ(army.knights[1].mounted, std::nullopt);
}

TEST(Archive, ALaterVersionReadsWhatItStillHasAndDefaultsTheRest) {
    const auto later = read_back<LaterArmy>(bytes_for(small_army()));
    ASSERT_EQ(later.knights.size(), 2U);
    EXPECT_EQ(later.knights[0].name, "Aldric");
    EXPECT_EQ(later.knights[0].wounds, -4);
    EXPECT_EQ(later.knights[0].rank, 7);
    EXPECT_THAT(later.banners, testing::ElementsAre(1, -2, 3, 9));
}

TEST(Archive, ADifferenceNamesTheEntityTheFieldAndBothValues) {
    Army other = small_army();
    other.knights[0].at.x = 3.25_fx;
    other.banners[1] = 8;
    other.baggage[3] = Tile{};
    EXPECT_THAT(differences(small_army(), other),
                testing::ElementsAre("knights[entity 12].at.x: 3.5 != 3.25", "banners[1]: -2 != 8",
                                     "baggage[3]: alternative 0 != 2"));
    EXPECT_NE(hash_of(bytes_for(other)), hash_of(bytes_for(small_army())));
}

TEST(Archive, BytesCutShortAnywhereAreRefusedWithAnOffset) {
    const Bytes bytes = bytes_for(small_army());
    for (std::size_t size = 0; size < bytes.size(); ++size)
        EXPECT_THAT(data_error_of([&] { read_back<Army>(ByteSpan{bytes}.first(size)); }),
                    testing::StartsWith("army, offset "));
}

TEST(Archive, DamagedBytesNeverAskForMoreThanTheyCouldHold) {
    Random random = seeded_random(3);
    int refused = 0;
    for (int round = 0; round < 3000; ++round) {
        Bytes bytes = bytes_for(small_army());
        const int place = random_below(random, static_cast<int>(bytes.size()));
        bytes[place] = static_cast<std::uint8_t>(random_bits(random));
        const auto read = [&] { EXPECT_LE(read_back<Army>(bytes).knights.size(), bytes.size()); };
        refused += data_error_of(read).empty() ? 0 : 1;
    }
    EXPECT_GT(refused, 500);
}

}  // namespace
}  // namespace motte

#include "bake/buildings/buildings.h"

#include <gtest/gtest.h>

#include <set>

#include "bake/draw/render.h"
#include "bake/oven/jobs.h"

namespace motte::bake::buildings {
namespace {

// How far from its middle a model reaches, at the height where a unit would walk into it.
float reach_underfoot(const Mesh& mesh) {
    float reach = 0;
    for (const Vertex& vertex : mesh.vertices)
        if (vertex.place.z < 14) reach = std::max({reach, std::abs(vertex.place.x), std::abs(vertex.place.y)});
    return reach;
}

int solid_pixels(const Sprite& sprite) {
    return static_cast<int>(std::ranges::count_if(sprite.dots, is_solid, &Dot::ink));
}

TEST(Buildings, EachFillsItsFootprintAndFliesTheFlagsThatItClaims) {
    for (const Building& building : all_buildings()) {
        for (int variant = 0; variant < building.variants; ++variant) {
            SCOPED_TRACE(building.name + " " + std::to_string(variant));
            // A diagonal wall is measured along itself, from corner to corner of its tile.
            const bool diagonal = building.tiles == 1 && variant > 2;
            Mesh mesh{.transform = turned(diagonal ? pi / 4 : 0)};
            EXPECT_NE(raise(mesh, building, variant).empty(), building.flagged);
            const float half = building.tiles * tile_side / (diagonal ? std::sqrt(2.f) : 2);
            EXPECT_LT(reach_underfoot(mesh), half + 6);
            EXPECT_GT(reach_underfoot(mesh), half * .8f);
        }
    }
}

TEST(FreeSet, NamesAndIdsAreUnique) {
    const Catalogue catalogue = free_set();
    std::set<std::string> names;
    std::set<std::pair<Archive, int>> ids;
    for (const Job& job : list_jobs(catalogue)) {
        EXPECT_TRUE(names.insert(job.name).second) << job.name;
        EXPECT_TRUE(ids.emplace(job.archive, job.slp).second) << job.name;
    }
}

TEST(FreeSet, MinesShrinkAsTheyAreWorked) {
    const Catalogue mines = select(free_set(), "gold_mine,stone_mine");
    int checked = 0;
    for (const Picture& mine : mines.pictures) {
        if (!mine.stages) continue;
        const auto size_at = [&](int stage) { return solid_pixels(render(build_frame(mine, 0, stage), mine.look)); };
        for (int stage = 1; stage < mine.frames; ++stage) EXPECT_LT(size_at(stage), size_at(stage - 1)) << mine.name;
        EXPECT_NE(size_at(0), solid_pixels(render(build_frame(mine, 0, 0, 1), mine.look))) << "the variants are alike";
        ++checked;
    }
    EXPECT_EQ(checked, 2);
}

}  // namespace
}  // namespace motte::bake::buildings

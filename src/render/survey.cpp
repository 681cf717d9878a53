#include "render/survey.h"

#include "render/ground/mixtures.h"
#include "render/noise.h"

namespace motte {
namespace {

// The world does not record what ground a player last saw, so the survey does. With no earlier survey to go by, what
// was built over is taken to be like the tile before it.
void update_known_ground(Survey& survey, const World& world, PlayerId viewer) {
    const bool remembers =
        survey.land.map.size == world.map.size && survey.viewer == viewer && survey.tick <= world.tick;
    if (!remembers) survey.land.map = world.map;
    TerrainId last = 0;
    for_each_tile(bounds_of(world.map), [&](Tile tile) {
        const TerrainId truth = terrain_at(world.map, tile);
        TerrainId& known = survey.land.map.terrain[index_of(world.map, tile)];
        if (!is_built_on(truth) || visibility_at(world, viewer, tile) == Visibility::Visible) {
            known = truth;
        } else if (!remembers) {
            known = last;
        }
        if (!is_built_on(truth)) last = truth;
    });
}

}  // namespace

void refresh_landform(Survey& survey, const Map& map) {
    if (survey.land.landform.elevation == map.elevation) return;
    survey.land.landform = landform_of(map);
    survey.subject = 0;
}

void refresh_survey(Survey& survey, const World& world, PlayerId viewer) {
    // Uses count too, since a world may be swapped for another while the clock stands still.
    constexpr int lifetime = 32;
    std::uint64_t subject = stirred(1, viewer);
    // Corpses come and go in every moment of a battle, and neither wear the ground nor show on the minimap.
    const std::size_t fixtures = all_with<Fixture>(world).size() - all_with<Remains>(world).size();
    for (const std::size_t figure : {tile_count(world.map), fixtures, static_cast<std::size_t>(world.ground_version)})
        subject = stirred(subject, figure);
    refresh_landform(survey, world.map);
    if (subject == survey.subject && std::abs(world.tick - survey.tick) < lifetime && ++survey.uses < lifetime) return;

    update_known_ground(survey, world, viewer);
    survey.subject = subject;
    survey.viewer = viewer;
    survey.tick = world.tick;
    survey.uses = 0;
    ++survey.edition;
    survey.fixtures.clear();
    collect_sightings(world, viewer, bounds_of(world.map), survey.fixtures);
    std::erase_if(survey.fixtures,
                  [&](const Sighting& thing) { return thing.in_sight && !has<Fixture>(world, thing.entity); });
    survey.land.wear = wear_from(world, survey.fixtures);
}

}  // namespace motte

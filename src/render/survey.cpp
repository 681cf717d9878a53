#include "render/survey.h"

#include "render/ground/mixtures.h"
#include "render/noise.h"

namespace motte {
namespace {

// The world does not record what ground a player last saw, so the survey does. With no earlier survey to go by, what
// was built over is taken to be like the tile before it.
void update_known_ground(Survey& survey, const World& world, PlayerId viewer) {
    const bool remembers = survey.ground.size == world.map.size && survey.viewer == viewer && survey.tick <= world.tick;
    if (!remembers) survey.ground = world.map;
    survey.ground.elevation = world.map.elevation;
    TerrainId last = 0;
    for_each_tile(bounds_of(world.map), [&](Tile tile) {
        const TerrainId truth = terrain_at(world.map, tile);
        TerrainId& known = survey.ground.terrain[index_of(world.map, tile)];
        if (!is_built_on(truth) || visibility_at(world, viewer, tile) == Visibility::Visible) {
            known = truth;
        } else if (!remembers) {
            known = last;
        }
        if (!is_built_on(truth)) last = truth;
    });
}

}  // namespace

void refresh_survey(Survey& survey, const World& world, PlayerId viewer) {
    // Uses count too, since a world may be swapped for another while the clock stands still.
    constexpr int lifetime = 24;
    std::uint64_t subject = stirred(1, viewer);
    for (const std::size_t figure :
         {tile_count(world.map), all_with<Fixture>(world).size(), static_cast<std::size_t>(world.ground_version)})
        subject = stirred(subject, figure);
    if (subject == survey.subject && std::abs(world.tick - survey.tick) < lifetime && ++survey.uses < lifetime) return;

    update_known_ground(survey, world, viewer);
    survey.subject = subject;
    survey.viewer = viewer;
    survey.tick = world.tick;
    survey.uses = 0;
    ++survey.edition;
    survey.fixtures.clear();
    collect_sightings(world, viewer, bounds_of(world.map), survey.fixtures);
    std::erase_if(survey.fixtures, [&](const Sighting& thing) {
        return has<Body>(world, thing.entity) || has<Missile>(world, thing.entity);
    });
    survey.wear = wear_from(world, survey.fixtures);
}

}  // namespace motte

#include "render/survey.h"

#include "render/noise.h"

namespace motte {

void refresh_survey(Survey& survey, const World& world, PlayerId viewer) {
    // Uses count too, since a world may be swapped for another while the clock stands still.
    constexpr int lifetime = 24;
    std::uint64_t subject = stirred(1, viewer);
    for (const std::size_t figure :
         {tile_count(world.map), all_with<Fixture>(world).size(), static_cast<std::size_t>(world.ground_version)})
        subject = stirred(subject, figure);
    if (subject == survey.subject && std::abs(world.tick - survey.tick) < lifetime && ++survey.uses < lifetime) return;

    survey.subject = subject;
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

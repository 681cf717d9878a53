// The land in sight, heard: its wind and water, its birds and beasts, and whatever is burning.
#include <cmath>

#include "audio/earshot.h"
#include "core/decimal.h"

namespace motte {
namespace {

constexpr double survey_seconds = .4;
constexpr Point survey_grid{12, 8};
constexpr float idle_calls_per_minute = 1.2F;  // Of each animal.

bool happens(Listener& listener, float per_minute) {
    return to_double(random_fraction(listener.random)) < per_minute * survey_seconds / 60;
}

// Sources of one loop add up as noises do, by their power, and it is heard from their middle.
void add_to_loops(Listener& listener, const SoundStack& stack, float power, float pan) {
    for (const Sound* sound : stack) {
        auto loop = std::ranges::find(listener.loops, sound, &Emission::sound);
        if (loop == listener.loops.end())
            loop = listener.loops.insert(loop, {sound, &sound->takes.front(), Channel::Loop, Bus::Ambience, 0});
        const float before = loop->gain * loop->gain;
        loop->pan = (loop->pan * before + pan * power) / (before + power);
        loop->gain = std::sqrt(before + power);
    }
}

void hear_ground(Listener& listener, const Moment& moment, Point pixel) {
    constexpr float share = 1.F / (survey_grid.x * survey_grid.y);
    const Vec place = to_world(moment.camera, pixel);
    if (visibility_at(*moment.world, moment.viewer, tile_of(place)) != Visibility::Visible) return;
    const TerrainId terrain = terrain_at(moment.world->map, tile_of(place));
    const Earshot from = earshot_of(moment.camera, place);
    for (const Ambience& ambience : listener.sounds->ambience) {
        if (!admits(ambience.terrains, terrain)) continue;
        add_to_loops(listener, ambience.loops, share, from.pan);
        if (ambience.calls.empty() || !happens(listener, ambience.calls_per_minute * share)) continue;
        const int call = random_below(listener.random, static_cast<int>(ambience.calls.size()));
        emit(listener, {ambience.calls[static_cast<std::size_t>(call)]}, Channel::Field, Bus::Ambience, from);
    }
}

void hear_thing(Listener& listener, const Moment& moment, const Sighting& thing) {
    if (!thing.in_sight || thing.role == Role::Construct) return;
    const SoundStack& idle = sounds_of(*listener.sounds, thing.record, SoundRole::Idle);
    const UnitRules& rules = rules_of(*moment.world, thing);
    // Stone walls crack, but have nothing to burn.
    const bool can_burn = rules.kind == UnitKind::Building && rules.unit_class != UnitClass::Wall &&
                          rules.unit_class != UnitClass::Farm && rules.hit_points > 0_fx;
    const Health* health = idle.empty() && !can_burn ? nullptr : find<Health>(*moment.world, thing.entity);
    if (health == nullptr) return;
    const Earshot from = earshot_of(moment.camera, thing.at);
    if (!idle.empty() && happens(listener, idle_calls_per_minute))
        emit(listener, idle, Channel::Field, Bus::Ambience, from);
    const float damage = can_burn ? 1 - to_float(health->hit_points / rules.hit_points) : 0;
    if (damage >= .25F && from.gain > 0 && !has<Foundation>(*moment.world, thing.entity))
        add_to_loops(listener, sounds_of(*listener.sounds, SoundSignal::Burning), damage * from.gain * from.gain,
                     from.pan);
}

}  // namespace

void hear_surroundings(Listener& listener, const Moment& moment) {
    listener.until_survey -= moment.seconds;
    if (listener.until_survey > 0) return;
    listener.until_survey = survey_seconds;
    listener.loops.clear();

    const Rect view = moment.camera.viewport;
    for (int row = 0; row < survey_grid.y; ++row)
        for (int column = 0; column < survey_grid.x; ++column)
            hear_ground(listener, moment,
                        {view.x + view.width * (2 * column + 1) / (2 * survey_grid.x),
                         view.y + view.height * (2 * row + 1) / (2 * survey_grid.y)});
    listener.sightings.clear();
    collect_sightings(*moment.world, moment.viewer, tiles_in_earshot(moment), listener.sightings);
    for (const Sighting& thing : listener.sightings) hear_thing(listener, moment, thing);
    for (Emission& loop : listener.loops) loop.gain = std::min(loop.gain, 1.2F);
}

}  // namespace motte

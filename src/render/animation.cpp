#include "render/animation.h"

#include "core/decimal.h"
#include "render/noise.h"

namespace motte {
namespace {

static_assert(index_of(Role::Construct) == index_of(PictureRole::Construct));

// atan2 in whole turns, to within a quarter of a degree and several times as quick.
float turns_to(float y, float x) {
    const float slope = std::min(std::abs(x), std::abs(y)) / std::max({std::abs(x), std::abs(y), 1e-9F});
    const float eighth = slope * (0.125F + 0.0435F * (1 - slope));
    const float quarter = std::abs(y) > std::abs(x) ? 0.25F - eighth : eighth;
    return std::copysign(x < 0 ? 0.5F - quarter : quarter, y);
}

int frame_at_share(int frames, float share) {
    return std::clamp(rounded_down(share * static_cast<float>(frames)), 0, frames - 1);
}

// The wind-up and the follow-through are each stretched to fit, so that the blow is seen when the rules land it.
int attack_frame(const Picture& picture, const UnitRules& rules, float seconds) {
    const float blow = to_float(rules.strike_delay);
    if (seconds < blow && picture.blow > 0) return frame_at_share(picture.blow, seconds / blow);
    const float rest = std::max(to_float(rules.attack_time) - blow, 0.01F);
    return picture.blow + frame_at_share(picture.frames - picture.blow, (seconds - blow) / rest);
}

// Drawn by place too, since the ids in a wood run along its rows.
std::uint32_t lot_of(const Sighting& thing, const UnitRules& rules) {
    const Tile home = rules.speed > 0_fx ? Tile{} : tile_of(thing.at);
    return scrambled(home.x, home.y, static_cast<int>(number_of(thing.entity) & 0xffffff));
}

int frame_for(const Picture& picture, const Sighting& thing, const UnitRules& rules, float seconds) {
    const auto share_of = [&](Fixed time) {
        return seconds / (time > 0_fx ? to_float(time) : std::max(picture.seconds, 1.F));
    };
    const std::uint32_t lot = lot_of(thing, rules);

    // The frames of a copy's arrow are its pitches, of which the middle one is level.
    if (picture.seconds == 0 && rules.kind == UnitKind::Missile) return picture.frames / 2;
    if (picture.seconds == 0 && !picture.stages) return static_cast<int>(lot % picture.frames);
    const PictureRole role = role_shown(thing, rules, seconds);
    if (role == PictureRole::Decay) return frame_at_share(picture.frames, share_of(rules.remains_time));
    if (picture.stages) return frame_at_share(picture.frames, to_float(thing.stage));
    if (role == PictureRole::Die) return frame_at_share(picture.frames, share_of(rules.dying_time));
    if (role == PictureRole::Attack && rules.kind != UnitKind::Building) {
        // Only a monk, who preaches without a break, is still at it when the motion ends.
        const float motion = to_float(rules.attack_time);
        return attack_frame(picture, rules, std::fmod(seconds, motion > 0 ? motion : std::max(picture.seconds, 0.01F)));
    }
    // No two sheep graze in step, and no two flames flicker so.
    const std::uint32_t start = lot + 37 * static_cast<std::uint32_t>(picture.x);
    const float head_start = role == PictureRole::Work ? 0 : static_cast<float>(start % 1024) / 1024;
    const float period = picture.seconds + picture.pause;
    return frame_at_share(picture.frames, fraction_of(seconds / period + head_start) * period / picture.seconds);
}

}  // namespace

int facing_towards(PlanePoint heading, int facings) {
    return facings == 1 ? 0 : sector_of(turns_to(-heading.x, heading.y * 2), facings);
}

PictureRole role_shown(const Sighting& thing, const UnitRules& rules, float seconds) {
    if (thing.role == Role::Attack && rules.unit_class != UnitClass::Monk && seconds >= to_float(rules.attack_time))
        return PictureRole::Stand;
    return static_cast<PictureRole>(thing.role);
}

Sprite sprite_for(const Picture& picture, const Sighting& thing, const UnitRules& rules, float seconds,
                  PlanePoint heading) {
    const int facing = facing_towards(heading, picture.facings);
    const bool mirrored = picture.mirrors && facing > picture.facings / 2;
    const int stored = picture.mirrors ? picture.facings / 2 + 1 : picture.facings;
    const int turn = !picture.mirrors ? (facing + picture.facings / 4) % picture.facings
                     : mirrored       ? picture.facings - facing
                                      : facing;
    const std::int64_t run = std::int64_t{lot_of(thing, rules) % picture.variants} * stored + turn;
    // A dat may promise more frames than its SLP has.
    return {.picture = &picture,
            .frame = static_cast<int>((run * picture.frames + frame_for(picture, thing, rules, seconds)) %
                                      std::ssize(picture.slp.frames)),
            .mirrored = mirrored,
            .player = thing.owner};
}

}  // namespace motte

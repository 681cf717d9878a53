// Those who stand, and enemies, are solid: the walker takes the least turn that clears them all. Friends who are
// walking too only push it aside, both to their right when they meet, so that streams pass without stopping.
#include "sim/movement/steering.h"

namespace motte {
namespace {

constexpr Fixed look_ahead = 0.3_fx;
constexpr Fixed largest_common_radius = 0.5_fx;
constexpr int sharpest_turn = 5;  // Sixteenths of a circle.

struct Solids {
    struct Solid {
        Vec offset;
        Fixed clearance;  // The two radii together.
    };

    std::array<Solid, 12> near;
    std::size_t count = 0;
};

bool is_clear(const Solids& solids, const Layer& layer, const Footfall& stride, Vec direction) {
    const Fixed ahead = std::min(look_ahead, stride.distance_left);
    for (std::size_t i = 0; i < solids.count; ++i) {
        const auto [offset, clearance] = solids.near[i];
        const Fixed along = dot(offset, direction);
        if (along <= 0_fx) continue;
        if (length_squared(offset - direction * std::min(along, ahead)) < clearance * clearance) return false;
    }
    return fits(layer, stride.from + direction * stride.step, terrain_margin);
}

Vec push_from(Vec offset, Fixed clearance, const Footfall& stride, bool goes_first) {
    const Fixed apart = length(offset);
    if (apart < 0.01_fx) return perpendicular(stride.wish) * (goes_first ? 1_fx : -1_fx);
    const Fixed overlap = 1_fx - apart / clearance;
    const Vec away = -direction_of(offset);
    const bool is_ahead = dot(offset, stride.wish) > 0_fx;
    return (is_ahead ? away + perpendicular(stride.wish) / 2 : away) * overlap;
}

// The least turn to one side that is clear, or 0.
int least_clear_turn(const Solids& solids, const Layer& layer, const Footfall& stride, int side) {
    for (int turn = 1; turn <= sharpest_turn; ++turn)
        if (is_clear(solids, layer, stride, turned(stride.wish, side * turn))) return turn;
    return 0;
}

}  // namespace

Vec turned(Vec direction, int sixteenths) {
    constexpr Fixed near = 0.9238795325_fx;
    constexpr Fixed half = 0.7071067812_fx;
    constexpr Fixed far = 0.3826834324_fx;
    constexpr std::array<Fixed, 16> cosines{1_fx,  near,  half,  far,  0_fx, -far, -half, -near,
                                            -1_fx, -near, -half, -far, 0_fx, far,  half,  near};
    return direction * cosines[sixteenths & 15] + perpendicular(direction) * cosines[(sixteenths - 4) & 15];
}

Vec steer(const UnitIndex& units, const Layer& layer, const Footfall& stride, PlayerMask friends, std::int8_t& side) {
    Solids solids;
    Vec push;
    const Fixed radius = stride.body.radius + largest_common_radius + look_ahead;
    for_each_unit_near(units, stride.from, radius, [&](Entity other, const Neighbour& row) {
        const Vec offset = row.at() - stride.from;
        const Fixed clearance = stride.body.radius + row.radius();
        const Fixed squared = length_squared(offset);
        if (squared >= (clearance + look_ahead) * (clearance + look_ahead)) return;
        if (other == stride.unit || other == stride.target) return;
        if ((friends & mask_of(row.owner)) == 0 || !(row.walking || stride.squeezes)) {
            if (solids.count < solids.near.size()) solids.near[solids.count++] = {offset, clearance};
        } else if (row.walking && squared < clearance * clearance) {
            push += push_from(offset, clearance, stride, stride.unit < other);
        }
    });

    if (push != Vec{}) {
        // Only sideways, so that a crowd spreads out and nobody is turned back.
        const Vec across = perpendicular(stride.wish);
        const Vec pushed = direction_of(stride.wish + across * std::clamp(dot(push, across) * 2, -1_fx, 1_fx));
        if (is_clear(solids, layer, stride, pushed)) return pushed;
    }
    if (is_clear(solids, layer, stride, stride.wish)) {
        side = 0;
        return stride.wish;
    }
    int turn = side != 0 ? least_clear_turn(solids, layer, stride, side) : 0;
    if (turn == 0) {
        const int right = least_clear_turn(solids, layer, stride, 1);
        const int left = least_clear_turn(solids, layer, stride, -1);
        if (right == 0 && left == 0) return {};
        const bool goes_right = right != 0 && (left == 0 || right <= left);
        side = goes_right ? 1 : -1;
        turn = goes_right ? right : left;
    }
    return turned(stride.wish, side * turn);
}

}  // namespace motte

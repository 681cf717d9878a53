#include "sim/movement/formation.h"

#include <numeric>

#include "sim/unit_kinds.h"

namespace motte {

bool forms_up(const World& world, Entity unit) {
    const UnitRules& rules = rules_of(world, unit);
    if (!has<Body>(world, unit) || is_animal(rules)) return false;
    if (is_ship(rules)) return rules.unit_class == UnitClass::Warship && plays_by(world, LaterRule::ShipFormations);
    return rules.unit_class != UnitClass::Villager && rules.unit_class != UnitClass::TradeCart;
}

std::vector<Vec> places_in_ranks(const World& world, std::span<const Entity> units, Vec centre) {
    const int count = static_cast<int>(units.size());
    if (count == 0) return {};
    Vec sum;
    Fixed largest;
    for (const Entity unit : units) {
        sum += position_of(world, unit);
        largest = std::max(largest, get<Body>(world, unit).radius);
    }
    const Vec march = direction_of(centre - sum / count);
    const Vec forward = march != Vec{} ? march : Vec{1_fx, 0_fx};
    const Vec across = perpendicular(forward);
    const Fixed spacing = largest * 2 + 0.25_fx;
    const int width = std::min(count, ceil_int(sqrt(fixed(2 * count))));
    const int ranks = (count + width - 1) / width;

    std::vector<int> order(units.size());
    std::iota(order.begin(), order.end(), 0);
    const auto sort_along = [&](int first, int size, Vec axis) {
        std::ranges::sort(std::span{order}.subspan(first, size), {},
                          [&](int unit) { return std::pair{dot(position_of(world, units[unit]), axis), unit}; });
    };
    sort_along(0, count, -forward);

    std::vector<Vec> places(units.size());
    const Fixed edge = fixed(world.map.size) - 0.5_fx;
    for (int rank = 0; rank < ranks; ++rank) {
        const int first = rank * width;
        const int size = std::min(width, count - first);
        sort_along(first, size, across);
        for (int file = 0; file < size; ++file) {
            const Vec place =
                centre + (across * fixed(2 * file - size + 1) + forward * fixed(ranks - 1 - 2 * rank)) * (spacing / 2);
            places[order[first + file]] = {std::clamp(place.x, 0.5_fx, edge), std::clamp(place.y, 0.5_fx, edge)};
        }
    }
    return places;
}

}  // namespace motte

#include "sim/movement/formation.h"
#include "sim/movement/march.h"
#include "sim/movement/walking.h"
#include "sim/orders/handlers.h"

namespace motte {
namespace {

auto able_to_form_up(const World& world) {
    return [&world](Entity unit) { return forms_up(world, unit); };
}

auto able_to_walk(const World& world) {
    return [&world](Entity unit) { return has<Body>(world, unit); };
}

}  // namespace

Refusal check_order(const World& world, PlayerId player, const SetFormation& order) {
    if (index_of(order.formation) >= formation_names.size()) return Refusal::CannotDoThat;
    return check_units(world, player, order.units, able_to_form_up(world));
}
void apply_order(World& world, PlayerId player, const SetFormation& order) {
    const Units units = able_units(world, player, order.units, able_to_form_up(world));
    for (const Entity unit : units) put(world, unit, Bearing{order.formation, bearing_of(world, unit).right_of_way});
    form_up_again(world, units);
}

Refusal check_order(const World& world, PlayerId player, const SetRightOfWay& order) {
    if (index_of(order.right_of_way) >= right_of_way_names.size()) return Refusal::CannotDoThat;
    return check_units(world, player, order.units, able_to_walk(world));
}
void apply_order(World& world, PlayerId player, const SetRightOfWay& order) {
    for (const Entity unit : able_units(world, player, order.units, able_to_walk(world))) {
        put(world, unit, Bearing{bearing_of(world, unit).formation, order.right_of_way});
        refit_walk(world, unit);
    }
}

}  // namespace motte

#include "ai/executor/war/strength.h"

#include "sim/activity/abilities.h"

namespace motte {
namespace {

// So many of one type.
struct Arm {
    const UnitRules* rules = nullptr;
    Fixed strength;
    int bonus = 0;  // Against the other side, on average.
};

// Scenarios make a thing immortal with a billion, which the sums here could not hold.
Fixed counted_health(Fixed hit_points) { return std::clamp(hit_points, 0_fx, 1'000'000_fx); }

int amount_in(const std::vector<ClassAmount>& amounts, std::int16_t armour_class) {
    const auto found = std::ranges::find(amounts, armour_class, &ClassAmount::armour_class);
    return found == amounts.end() ? 0 : std::max<int>(found->amount, 0);
}

int bonus_between(const UnitRules& attacker, const UnitRules& target) {
    int bonus = 0;
    for (const ClassAmount armour : target.armours)
        if (armour.armour_class != melee_class && armour.armour_class != pierce_class)
            bonus += std::max(0, amount_in(attacker.attacks, armour.armour_class) - armour.amount);
    return bonus;
}

template <class Fighters>
std::vector<Arm> arms_of(const Fighters& fighters) {
    std::vector<Arm> arms;
    for (const auto& fighter : fighters) {
        if (fighter.strength == 0_fx) continue;
        const auto arm = std::ranges::find(arms, fighter.rules, &Arm::rules);
        (arm != arms.end() ? *arm : arms.emplace_back(Arm{fighter.rules})).strength += fighter.strength;
    }
    return arms;
}

template <class Fighters>
void add_bonuses(Fighters& fighters, std::vector<Arm> arms, const std::vector<Arm>& others) {
    Fixed whole;
    for (const Arm& other : others) whole += other.strength;
    for (Arm& arm : arms) {
        Fixed bonus;
        for (const Arm& other : others) bonus += other.strength / whole * bonus_between(*arm.rules, *other.rules);
        arm.bonus = round_int(bonus);
    }
    for (auto& fighter : fighters) {
        const auto arm = std::ranges::find(arms, fighter.rules, &Arm::rules);
        if (fighter.strength > 0_fx && arm->bonus > 0)
            fighter.strength = strength_of(*fighter.rules, fighter.hit_points, arm->bonus);
    }
}

}  // namespace

// By Lanchester's square law, the root of how long it lasts times how fast it kills. The weights are guesses.
Fixed strength_of(const UnitRules& rules, Fixed hit_points, int bonus) {
    constexpr Fixed monk_strength = 90_fx;
    constexpr int most_armour = 6;  // More is a ram's, which makes it no fighter.
    if (rules.unit_class == UnitClass::Monk) return monk_strength;
    if (rules.attacks.empty()) return {};
    const int armour = std::min(amount_in(rules.armours, melee_class), most_armour) +
                       std::min(amount_in(rules.armours, pierce_class), most_armour);
    const int blow = std::max(amount_in(rules.attacks, melee_class), amount_in(rules.attacks, pierce_class)) + bonus;
    const Fixed pace = fixed(std::min(blow, 40)) / std::max(rules.reload_time, explodes(rules) ? 5_fx : 0.25_fx);
    return sqrt(counted_health(hit_points) * (10 + armour) / 10 * pace * (1_fx + std::min(rules.range, 8_fx) / 4)) * 5;
}

void weigh_counters(Turn& turn) {
    const std::vector<Arm> theirs = arms_of(turn.foes);
    if (theirs.empty()) return;
    const std::vector<Arm> ours = arms_of(turn.soldiers);
    add_bonuses(turn.foes, theirs, ours);
    add_bonuses(turn.soldiers, ours, theirs);
}

Fixed strength_of_fort(const UnitRules& fort) {
    constexpr Fixed town_center_strength = 560_fx;  // With villagers inside.
    return is_town_center(fort) ? town_center_strength
                                : 100_fx + counted_health(fort.hit_points) * (1 + fort.missile_count) / 9;
}

// Arrows do little to stone, and a Town Center's do little to one with this much armour.
Fixed strength_against_forts(const Soldier& soldier) {
    constexpr int arrow_proof = 4;
    if (soldier.rules->range >= 1_fx) return soldier.strength / 3;
    const int armour = std::min(amount_in(soldier.rules->armours, pierce_class), arrow_proof);
    return soldier.strength * (arrow_proof + armour) / (2 * arrow_proof);
}

Fixed enemy_strength_near(const Turn& turn, Vec point, int tiles) {
    Fixed strength;
    for (const Foe& foe : foes_abreast_of(turn.foes, point, fixed(tiles)))
        if (is_within(foe.at, point, tiles)) strength += foe.strength;
    return strength;
}

Fixed enemy_strength_about(const Turn& turn, Vec point, int tiles) {
    constexpr Tick a_moment = ticks_in(30_fx);
    Fixed strength = enemy_strength_near(turn, point, tiles);
    for (const KnownUnit& unit : turn.mind.atlas.foreign_units) {
        const Tick age = turn.world.tick - unit.seen;
        if (age == 0 || age > a_moment || !is_within(centre_of(unit.tile), point, tiles) ||
            !is_at_war_with(turn, unit.owner))
            continue;
        const UnitRules& rules = *find_rules(turn.world, unit.owner, unit.type);
        if (rules.unit_class != UnitClass::Villager) strength += strength_of(rules, rules.hit_points);
    }
    return strength;
}

bool are_engaged(const Turn& turn, const std::vector<Soldier*>& soldiers) {
    const auto is_at_blows = [&](const Soldier* soldier) {
        return has<Striking>(turn.world, soldier->entity) &&
               is_soldier(turn.world, order_of(turn, soldier->entity).target);
    };
    return !soldiers.empty() && std::ranges::count_if(soldiers, is_at_blows) * 6 >= std::ssize(soldiers);
}

Fixed friendly_strength_near(const Turn& turn, Vec point, int tiles) {
    Fixed strength;
    for (const Soldier& soldier : turn.soldiers)
        if (is_within(soldier.at, point, tiles)) strength += soldier.strength;
    for (const Sighting& unit : friends_near(turn, point, fixed(tiles)))
        if (is_soldier(turn.world, unit.entity))
            strength += strength_of(rules_of(turn.world, unit.entity), get<Health>(turn.world, unit.entity).hit_points);
    return strength;
}

}  // namespace motte

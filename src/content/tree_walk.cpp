#include "content/tree_walk.h"

#include <algorithm>

namespace motte {
namespace {

template <class Test>
void add_types_that(const Rules& rules, std::vector<UnitId>& types, const Test& suits) {
    for (const auto& unit : rules.civs[1].units)
        if (unit && suits(*unit)) types.push_back(unit->id);
}

bool is_offered_site(const UnitRules& unit) { return unit.becomes != UnitId::None && unit.button > 0; }

// A gate's other directions have no button. They are what comes on offer along with it, for the same ground.
void add_turned_sites(const Rules& rules, const UnitRules& site, std::vector<UnitId>& forms) {
    const Change offer{.kind = Change::Kind::Enable, .unit = site.id, .amount = 1_fx};
    for (const TechRules& tech : rules.techs) {
        if (std::ranges::count(tech.effect, offer) == 0) continue;
        for (const Change& change : tech.effect)
            if (const UnitRules* other = base_record(rules, change.unit);
                change.kind == offer.kind && other != nullptr && other->unit_class == site.unit_class &&
                other->restriction == site.restriction && other->button == 0)
                forms.push_back(other->id);
    }
}

struct Walker {
    const Rules& rules;
    std::int16_t civ = any_civ;
    TreeWalk walk{};
    std::vector<bool> enabled{};  // By UnitId.
    std::vector<bool> offered{};
    std::vector<bool> barred{};  // By TechId.
    std::vector<Change> upgrades{};
    int age = 0;
    bool advanced = false;
};

const UnitTable& units_walked(const Walker& walker) { return walker.rules.civs[std::max<int>(walker.civ, 1)].units; }

bool has_reached(const Walker& walker, UnitId type) {
    return index_of(type) < walker.walk.type_ages.size() && walker.walk.type_ages[index_of(type)] != no_age;
}
bool has_reached(const Walker& walker, TechId tech) { return walker.walk.tech_ages[index_of(tech)] != no_age; }

void take_effect(Walker& walker, const Effect& effect) {
    for (const Change& change : effect) {
        if (change.kind == Change::Kind::Enable) walker.enabled[index_of(change.unit)] = change.amount != 0_fx;
        if (change.kind == Change::Kind::Upgrade) walker.upgrades.push_back(change);
        if (change.kind == Change::Kind::DisableTech && walker.civ != any_civ)
            walker.barred[index_of(change.tech)] = true;
    }
}

void reach(Walker& walker, TechId tech) {
    if (tech == TechId::None || has_reached(walker, tech)) return;
    walker.walk.tech_ages[index_of(tech)] = walker.age;
    walker.walk.techs.push_back(tech);
    walker.advanced = true;
    take_effect(walker, walker.rules.techs[index_of(tech)].effect);
}

void reach(Walker& walker, UnitId type) {
    const UnitRules* unit =
        walker.civ == any_civ ? base_record(walker.rules, type) : find_unit(units_walked(walker), type);
    if (unit == nullptr || has_reached(walker, type)) return;
    walker.walk.type_ages[index_of(type)] = walker.age;
    walker.advanced = true;
    reach(walker, unit->completes_tech);
    for (const UnitId form : forms_of(walker.rules, *unit)) reach(walker, form);
}

bool is_open(const Walker& walker, TechId id) {
    const TechRules& tech = walker.rules.techs[index_of(id)];
    const auto done = [&](TechId needed) { return has_reached(walker, needed); };
    return tech.exists && !walker.barred[index_of(id)] &&
           (tech.civ == any_civ || walker.civ == any_civ || tech.civ == walker.civ) &&
           (tech.researched_at == UnitId::None || has_reached(walker, tech.researched_at)) &&
           std::ranges::count_if(tech.prerequisites, done) >= tech.prerequisites_needed;
}

void exhaust_age(Walker& walker) {
    do {
        walker.advanced = false;
        for (std::size_t index = 0; index < walker.rules.techs.size(); ++index)
            if (const auto tech = static_cast<TechId>(index);
                !has_reached(walker, tech) && std::ranges::count(age_techs, tech) == 0 && is_open(walker, tech))
                reach(walker, tech);
        for (const auto& unit : units_walked(walker)) {
            if (!unit || unit->button == 0 || !walker.enabled[index_of(unit->id)] ||
                walker.offered[index_of(unit->id)] || !has_reached(walker, unit->trained_at))
                continue;
            walker.offered[index_of(unit->id)] = true;
            walker.walk.offers.push_back(unit->id);
            reach(walker, unit->id);
        }
        // Reaching a type may complete a technology that adds to the list.
        for (const Change& upgrade : std::vector{walker.upgrades})
            if (has_reached(walker, upgrade.unit)) reach(walker, upgrade.into);
    } while (walker.advanced);
}

}  // namespace

std::vector<UnitId> forms_of(const Rules& rules, const UnitRules& unit) {
    std::vector<UnitId> forms;
    for (const UnitId form : {unit.becomes, unit.transforms_into})
        if (form != UnitId::None) forms.push_back(form);
    for (const Annex& annex : unit.annexes)
        if (annex.unit != UnitId::None) forms.push_back(annex.unit);
    if (is_offered_site(unit) && unit.unit_class == UnitClass::Gate) add_turned_sites(rules, unit, forms);
    if (unit.button == 0 || unit.hero) return forms;

    if (unit.job_group > 0)
        add_types_that(rules, forms,
                       [&](const UnitRules& job) { return job.job_group > 0 && job.unit_class == unit.unit_class; });
    // A cart with its load is the same offer under another id.
    if (unit.unit_class == UnitClass::TradeCart)
        add_types_that(rules, forms, [&](const UnitRules& cart) {
            return cart.unit_class == unit.unit_class && cart.trained_at == unit.trained_at &&
                   cart.button == unit.button && !cart.hero;
        });
    if (std::ranges::count(unit.tasks, TaskAction::FetchRelic, &Task::action) > 0) {
        // A dat has ten more bearers after the first, for kinds of relic that no map has.
        const std::size_t with_bearer = forms.size() + 1;
        add_types_that(rules, forms,
                       [](const UnitRules& other) { return other.unit_class == UnitClass::MonkWithRelic; });
        forms.resize(std::min(forms.size(), with_bearer));
    }
    return forms;
}

TreeWalk walk_tree(const Rules& rules, std::int16_t civ) {
    Walker walker{rules, civ};
    const UnitTable& units = units_walked(walker);
    walker.walk.type_ages.assign(units.size(), no_age);
    walker.walk.tech_ages.assign(rules.techs.size(), no_age);
    walker.offered.resize(units.size());
    walker.barred.resize(rules.techs.size());
    for (const auto& unit : units) walker.enabled.push_back(unit && unit->enabled);
    if (civ != any_civ) take_effect(walker, rules.civs[static_cast<std::size_t>(civ)].tree);

    // A match begins with the building that trains villagers.
    for (const auto& unit : units)
        if (unit && unit->enabled && unit->job_group > 0 && unit->button > 0) reach(walker, unit->trained_at);
    for (int age = 0; age < std::ssize(age_techs) && is_open(walker, age_techs[age]); ++age) {
        reach(walker, age_techs[age]);
        walker.age = age;
        exhaust_age(walker);
    }
    return std::move(walker.walk);
}

}  // namespace motte

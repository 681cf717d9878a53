#include "content/concepts.h"

#include <algorithm>

#include "content/tree_walk.h"

namespace motte {
namespace {

template <class Id>
void add_once(std::vector<Id>& list, Id id) {
    if (id != Id::None && std::ranges::count(list, id) == 0) list.push_back(id);
}

struct Grouping {
    const Rules& rules;
    TreeWalk walk;                            // For every civilisation at once.
    std::vector<const UnitRules*> records{};  // One for each type, by rising id.
    Concepts made{};
};

Line* line_in(Concepts& concepts, UnitId type) {
    const int number = index_of(type) < concepts.line_numbers.size() ? concepts.line_numbers[index_of(type)] : -1;
    return number < 0 ? nullptr : &concepts.lines[static_cast<std::size_t>(number)];
}

UnitId first_of_line(Concepts& concepts, UnitId type) {
    const Line* line = line_in(concepts, type);
    return line == nullptr ? UnitId::None : line->first;
}

// It is on a button, even if some civilisation gets it for nothing.
bool is_research(const TechRules& tech) {
    return tech.researched_at != UnitId::None && (tech.time > 0_fx || tech.price != Goods{});
}

// ---- Lines ----

struct Upgrade {
    UnitId from;
    UnitId into;
    TechId tech;
};

std::vector<Upgrade> upgrades_in_order(const Grouping& all) {
    std::vector<Upgrade> upgrades;
    for (const TechId tech : all.walk.techs)
        for (const Change& change : all.rules.techs[index_of(tech)].effect)
            if (change.kind == Change::Kind::Upgrade) upgrades.push_back({change.unit, change.into, tech});
    // A civilisation's free upgrade is a shortcut to a step that belongs to everyone's research.
    std::ranges::stable_partition(upgrades, [&](const Upgrade& upgrade) {
        const TechRules& tech = all.rules.techs[index_of(upgrade.tech)];
        return tech.civ == any_civ || is_research(tech);
    });
    return upgrades;
}

void add_line(Grouping& all, const UnitRules& head, std::span<const Upgrade> upgrades) {
    Concepts& made = all.made;
    if (line_in(made, head.id) != nullptr) return;
    const int number = static_cast<int>(made.lines.size());
    Line& line = made.lines.emplace_back(Line{.ordered = head.id});
    const auto join = [&](UnitId type) {
        if (base_record(all.rules, type) == nullptr || made.line_numbers[index_of(type)] >= 0) return false;
        made.line_numbers[index_of(type)] = number;
        line.types.push_back(type);
        return true;
    };
    const auto add_step = [&](UnitId type, TechId tech) {
        if (!join(type)) return false;
        line.steps.push_back({type, tech, all.walk.type_ages[index_of(type)]});
        return true;
    };

    if (!add_step(head.becomes, TechId::None)) add_step(head.id, TechId::None);
    line.first = line.types.front();
    for (const Upgrade& upgrade : upgrades)
        if (line_in(made, upgrade.from) == &line) add_step(upgrade.into, upgrade.tech);
    join(head.id);
    for (const UnitId form : forms_of(all.rules, head))
        if (const UnitRules* site = base_record(all.rules, form); site != nullptr && site->becomes != UnitId::None)
            line.turned.push_back(form);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
    for (std::size_t next = 0; next < line.types.size(); ++next) {
        const UnitId type = line.types[next];
        for (const UnitId form : forms_of(all.rules, *base_record(all.rules, type))) join(form);
        for (const Upgrade& upgrade : upgrades)
            if (upgrade.from == type) join(upgrade.into);
    }
}

void group_lines(Grouping& all) {
    const std::vector<Upgrade> upgrades = upgrades_in_order(all);
    all.made.line_numbers.assign(all.walk.type_ages.size(), -1);
    for (const UnitId type : all.walk.offers) {
        const UnitRules& head = *base_record(all.rules, type);
        add_line(all, head, upgrades);
        add_once(head.kind == UnitKind::Building ? all.made.building_lines : all.made.unit_lines,
                 first_of_line(all.made, type));
    }
    for (const UnitRules* unit : all.records)
        if (std::ranges::count(upgrades, unit->id, &Upgrade::into) == 0) add_line(all, *unit, upgrades);
    for (const UnitRules* unit : all.records) add_line(all, *unit, upgrades);
}

void link_making(Grouping& all) {
    for (const UnitRules* unit : all.records) {
        Line* maker = line_in(all.made, unit->trained_at);
        if (maker == nullptr || unit->button == 0) continue;
        Line& line = *line_in(all.made, unit->id);
        if (unit->id != line.ordered) continue;
        line.made_by = maker->first;
        maker->makes.push_back(unit->id);
    }
    for (const UnitRules* unit : all.records) {
        if (unit->completes_tech == TechId::None) continue;
        UnitId& building = all.made.techs[index_of(unit->completes_tech)].completed_by;
        if (building == UnitId::None || all.walk.type_ages[index_of(building)] == no_age)
            building = first_of_line(all.made, unit->id);
    }
}

void link_shelters(Grouping& all) {
    for (const std::vector<UnitId>* hosts : {&all.made.building_lines, &all.made.unit_lines}) {
        for (const UnitId host : *hosts) {
            for (const UnitId guest : all.made.unit_lines) {
                const UnitRules& shelter = *base_record(all.rules, host);
                const UnitRules& unit = *base_record(all.rules, guest);
                const bool goes_inside = std::ranges::count(unit.tasks, TaskAction::Garrison, &Task::action) > 0;
                if (!goes_inside || shelter.garrison_capacity == 0 || !has_place_for(shelter, unit)) continue;
                line_in(all.made, host)->shelters.push_back(guest);
                line_in(all.made, guest)->sheltered_by.push_back(host);
            }
        }
    }
}

// ---- Technologies ----

bool is_changed_by(Concepts& concepts, const UnitRules& unit, const Change& change) {
    if (change.unit == UnitId::None) return change.unit_class == unit.unit_class;
    const UnitId changed = first_of_line(concepts, change.unit);
    return change.unit == unit.id ||
           (changed != UnitId::None && (changed == first_of_line(concepts, unit.missile) ||
                                        changed == first_of_line(concepts, unit.extra_missile)));
}

void link_improvement(Grouping& all, TechId tech, const Change& change) {
    if (change.amount == 0_fx && change.operation == Change::Operation::Add) return;
    for (const UnitRules* unit : all.records) {
        if (all.walk.type_ages[index_of(unit->id)] == no_age || !is_changed_by(all.made, *unit, change)) continue;
        Line& line = *line_in(all.made, unit->id);
        add_once(line.improved_by, tech);
        add_once(all.made.techs[index_of(tech)].improves, line.first);
    }
}

void link_offer(Grouping& all, TechId id, Line& line) {
    const TechRules& tech = all.rules.techs[index_of(id)];
    add_once(all.made.techs[index_of(id)].enables, line.first);
    add_once(line.enabled_by, id);
    if (tech.prerequisites_needed < std::ssize(tech.prerequisites)) return;
    for (const TechId needed : tech.prerequisites)
        if (const UnitId building = all.made.techs[index_of(needed)].completed_by; building != line.made_by)
            add_once(line.needs, building);
}

void link_techs(Grouping& all) {
    for (const TechId id : all.walk.techs) {
        const TechRules& tech = all.rules.techs[index_of(id)];
        TechLinks& links = all.made.techs[index_of(id)];
        links.age = all.walk.tech_ages[index_of(id)];
        for (const TechId needed : tech.prerequisites) {
            const TechRules& earlier = all.rules.techs[index_of(needed)];
            add_once(all.made.techs[index_of(needed)].leads_to, id);
            if (is_research(earlier) && earlier.researched_at == tech.researched_at && earlier.button == tech.button)
                links.follows = needed;
        }
        for (const Change& change : tech.effect) {
            Line* line = line_in(all.made, change.unit);
            if (change.kind == Change::Kind::Attribute && is_research(tech)) link_improvement(all, id, change);
            if (change.kind == Change::Kind::Enable && change.amount != 0_fx && line != nullptr)
                link_offer(all, id, *line);
        }
    }
    for (std::size_t id = 0; id < all.rules.techs.size(); ++id)
        if (Line* building = line_in(all.made, all.rules.techs[id].researched_at);
            building != nullptr && is_research(all.rules.techs[id]))
            building->researches.push_back(static_cast<TechId>(id));
    for (const Line& line : all.made.lines)
        for (const Line::Step& step : line.steps)
            if (step.upgrade != TechId::None && step.age != no_age)
                all.made.techs[index_of(step.upgrade)].upgrades_to.push_back(step.type);
}

// ---- Villagers ----

// The task that the job is named for: not sheltering, and for the idle villager not the hunting of wolves.
const Task* main_task_of(const UnitRules& job) {
    const auto found =
        std::ranges::find_if(job.tasks, [](const Task& task) { return task.action != TaskAction::Garrison; });
    return found == job.tasks.end() ? nullptr : &*found;
}

bool is_source_for(const UnitRules& job, const UnitRules& source) {
    const auto holds_a_good = [](const Storage& held) {
        return held.mode == Storage::Mode::Held && is_good(held.resource) && held.amount > 0_fx;
    };
    return std::ranges::any_of(source.storages, holds_a_good) && std::ranges::any_of(job.tasks, [&](const Task& task) {
               return is_good(task.yields) &&
                      (task.target_unit != UnitId::None ? task.target_unit == source.id
                                                        : task.target_class == source.unit_class);
           });
}

void add_job(Grouping& all, const UnitRules& unit, const Task& task) {
    for (VillagerJob& job : all.made.jobs) {
        const Task& other = *main_task_of(*base_record(all.rules, job.types.front()));
        if (other.action == task.action && other.target_class == task.target_class &&
            other.target_unit == task.target_unit)
            return job.types.push_back(unit.id);
    }
    VillagerJob& job =
        all.made.jobs.emplace_back(VillagerJob{.types = {unit.id}, .action = task.action, .good = task.yields});
    if (!is_good(job.good)) return;
    for (const UnitRules* source : all.records)
        if (is_source_for(unit, *source)) job.sources.push_back(source->id);
    for (const UnitId site : unit.drop_sites) add_once(job.drop_sites, first_of_line(all.made, site));
}

void group_jobs(Grouping& all) {
    std::vector<std::vector<UnitId>>& groups = all.made.job_groups;
    for (const UnitRules* unit : all.records) {
        if (unit->job_group == 0) continue;
        groups.resize(std::max<std::size_t>(groups.size(), unit->job_group + 1));
        std::vector<UnitId>& group = groups[unit->job_group];
        const bool fights = std::ranges::count(unit->tasks, TaskAction::Attack, &Task::action) > 0;
        group.insert(fights ? group.begin() : group.end(), unit->id);
    }
    for (const std::vector<UnitId>& group : groups)
        for (const UnitId type : group)
            if (const UnitRules& unit = *base_record(all.rules, type); main_task_of(unit) != nullptr)
                add_job(all, unit, *main_task_of(unit));
}

void link_drop_sites(Grouping& all) {
    for (const UnitRules* unit : all.records)
        for (const UnitId site : unit->drop_sites)
            for (const Task& task : unit->tasks)
                if (Line* line = line_in(all.made, site); line != nullptr && is_good(task.yields))
                    line->takes_in[index_of(task.yields)] = true;
}

void pair_transforms(Grouping& all) {
    for (const Line& line : all.made.lines) {
        for (auto type = line.types.begin(); type != line.types.end(); ++type) {
            const UnitId other = base_record(all.rules, *type)->transforms_into;
            const bool is_upgrade = std::find(line.types.begin(), type, other) != type;
            const auto is_paired = [&](TransformPair pair) { return pair.usual == other || pair.other == other; };
            if (other != UnitId::None && !is_upgrade && std::ranges::none_of(all.made.transform_pairs, is_paired))
                all.made.transform_pairs.push_back({*type, other});
        }
    }
}

// ---- Ages and civilisations ----

// An age needs a hidden technology that needs some of a list: of buildings, or of more such technologies.
void find_earners(Grouping& all, Age& age) {
    std::vector<TechId> lists{age.tech};
    for (std::size_t next = 0; next < lists.size(); ++next) {
        const TechRules& list = all.rules.techs[index_of(lists[next])];
        for (const TechId needed : list.prerequisites) {
            if (all.walk.tech_ages[index_of(needed)] == no_age || std::ranges::count(age_techs, needed) > 0) continue;
            const UnitId building = all.made.techs[index_of(needed)].completed_by;
            if (building == UnitId::None) {
                add_once(lists, needed);
            } else if (list.prerequisites_needed == 1) {
                add_once(age.earned_by_one, building);
            } else {
                add_once(age.earned_by, building);
                age.buildings_needed = list.prerequisites_needed;
            }
        }
    }
}

void group_ages(Grouping& all) {
    for (int number = 0; number < std::ssize(age_techs); ++number) {
        Age& age = all.made.ages[number];
        age.tech = age_techs[number];
        find_earners(all, age);
        for (const std::vector<UnitId>* lines : {&all.made.building_lines, &all.made.unit_lines})
            for (const UnitId first : *lines)
                if (all.walk.type_ages[index_of(line_in(all.made, first)->ordered)] == number)
                    age.lines.push_back(first);
        for (const TechId tech : all.walk.techs)
            if (all.walk.tech_ages[index_of(tech)] == number && is_research(all.rules.techs[index_of(tech)]))
                age.techs.push_back(tech);
    }
}

CivTree tree_for(Grouping& all, std::int16_t civ) {
    const TreeWalk walk = walk_tree(all.rules, civ);
    CivTree tree;
    for (const int age : walk.type_ages) tree.types.push_back(age != no_age);
    for (const int age : walk.tech_ages) tree.techs.push_back(age != no_age);
    for (const UnitId type : walk.offers) add_once(tree.lines, first_of_line(all.made, type));
    for (const TechId id : walk.techs) {
        const TechRules& tech = all.rules.techs[index_of(id)];
        const std::vector<UnitId>& enabled = all.made.techs[index_of(id)].enables;
        if (is_research(tech)) tree.research.push_back(id);
        if (tech.civ != civ) continue;
        if (!is_research(tech) && enabled.empty() && !tech.effect.empty()) tree.bonuses.push_back(id);
    }
    return tree;
}

void group_civs(Grouping& all) {
    std::vector<CivTree>& trees = all.made.civs;
    trees.emplace_back();
    while (trees.size() < all.rules.civs.size())
        trees.push_back(tree_for(all, static_cast<std::int16_t>(trees.size())));
    for (CivTree& tree : trees) {
        for (const UnitId first : tree.lines)
            if (std::ranges::count_if(trees, [&](const CivTree& other) { return is_in_tree(other, first); }) == 1)
                tree.unique_lines.push_back(first);
        std::ranges::stable_partition(tree.unique_lines, [&](UnitId first) {
            return base_record(all.rules, line_in(all.made, first)->made_by)->shelters != 0;
        });
    }
}

std::uint8_t shelter_needed_by(UnitClass unit_class) {
    switch (unit_class) {
        case UnitClass::Villager:
        case UnitClass::King: return shelters_villagers;
        case UnitClass::Archer:
        case UnitClass::Infantry:
        case UnitClass::HandCannon:
        case UnitClass::Petard: return shelters_foot;
        case UnitClass::Cavalry:
        case UnitClass::Scout:
        case UnitClass::CavalryArcher:
        case UnitClass::MountedGunner: return shelters_mounted;
        case UnitClass::Monk:
        case UnitClass::MonkWithRelic: return shelters_monks;
        default: return 0;
    }
}

}  // namespace

Concepts concepts_of(const Rules& rules) {
    Grouping all{rules, walk_tree(rules, any_civ)};
    for (std::size_t id = 0; id < all.walk.type_ages.size(); ++id)
        if (const UnitRules* unit = base_record(rules, static_cast<UnitId>(id))) all.records.push_back(unit);
    all.made.techs.resize(rules.techs.size());
    group_lines(all);
    link_making(all);
    link_shelters(all);
    link_techs(all);
    group_jobs(all);
    link_drop_sites(all);
    pair_transforms(all);
    group_ages(all);
    group_civs(all);
    return std::move(all.made);
}

const UnitRules* base_record(const Rules& rules, UnitId type) {
    for (const CivRules& civ : std::span{rules.civs}.subspan(1))
        if (const UnitRules* unit = find_unit(civ.units, type)) return unit;
    return find_unit(rules.civs.front().units, type);
}

const Line& line_of(const Rules& rules, UnitId type) {
    static const Line nothing;
    const Concepts& concepts = *rules.concepts;
    const int number = index_of(type) < concepts.line_numbers.size() ? concepts.line_numbers[index_of(type)] : -1;
    return number < 0 ? nothing : concepts.lines[static_cast<std::size_t>(number)];
}

const VillagerJob* job_of(const Rules& rules, UnitId type) {
    for (const VillagerJob& job : rules.concepts->jobs)
        if (std::ranges::count(job.types, type) > 0) return &job;
    return nullptr;
}

bool has_place_for(const UnitRules& host, const UnitRules& guest) {
    constexpr std::array ships{UnitClass::Warship, UnitClass::Transport, UnitClass::FishingShip, UnitClass::TradeShip};
    if (host.unit_class == UnitClass::Transport) return std::ranges::count(ships, guest.unit_class) == 0;
    const bool is_ram = host.unit_class == UnitClass::Siege && host.missile == UnitId::None;
    return ((is_ram ? shelters_foot : host.shelters) & shelter_needed_by(guest.unit_class)) != 0;
}

}  // namespace motte

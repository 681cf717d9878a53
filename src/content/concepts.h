// The rules as players think of them: lines, jobs, ages and civilisations' trees, and the links between them.
// All of it is worked out from the tables when the rules are loaded, so a dat and the free rules yield the same.
// It tells what can be; what a player has now is the simulation's to say (sim/players/technology.h).
#pragma once

#include <span>

#include "content/rules.h"

namespace motte {

inline constexpr int no_age = -1;  // Of what no civilisation can ever make or research.

// A unit or building through all its upgrades and forms. Every type is in exactly one line, if only by itself.
struct Line {
    struct Step {
        UnitId type = UnitId::None;
        TechId upgrade = TechId::None;  // None for the first.
        int age = no_age;               // The earliest in which anyone has it, from 0.
    };

    UnitId first = UnitId::None;    // Names the line, here and in every link: the Militia, the Town Center.
    UnitId ordered = UnitId::None;  // What Train and Build name: `first`, or its site if it has one.
    std::vector<UnitId> turned;     // What Build names for its other directions: a gate has three.
    std::vector<Step> steps;        // First to last.
    std::vector<UnitId> types;      // The steps, then its other forms: jobs, sites, posts, open gates, unpacked.

    UnitId made_by = UnitId::None;              // The line that trains or builds it.
    std::vector<TechId> enabled_by;             // Any one of them. None if it is on offer from the start, or never.
    std::vector<UnitId> needs;                  // Buildings that must have stood first: a Mill for a Farm.
    std::vector<TechId> improved_by;            // Research that changes its figures or its missiles', upgrades aside.
    std::vector<UnitId> makes;                  // What it may be ordered to train or build, by rising id.
    std::vector<TechId> researches;             // By rising id.
    std::vector<UnitId> shelters;               // The lines that can go inside it,
    std::vector<UnitId> sheltered_by;           // and those that it can go inside.
    std::array<bool, goods.size()> takes_in{};  // As a drop site, by index_of(Resource).
};

struct TechLinks {
    int age = no_age;                    // The earliest in which anyone can research it. An age's is the one before.
    UnitId completed_by = UnitId::None;  // The line of buildings whose first completes it.
    TechId follows = TechId::None;       // The one before it on the same button: Forging for Iron Casting.
    std::vector<TechId> leads_to;        // Those that list it as a prerequisite.
    std::vector<UnitId> enables;         // Lines.
    std::vector<UnitId> upgrades_to;     // Steps of lines.
    std::vector<UnitId> improves;        // Lines.
};

// One of the things that a villager does. Each is a type of its own, for each sex.
struct VillagerJob {
    std::vector<UnitId> types;  // One for each job group.
    TaskAction action = TaskAction::Attack;
    Resource good = Resource::None;
    std::vector<UnitId> sources;     // The types that it gathers from.
    std::vector<UnitId> drop_sites;  // Lines.
};

// Two forms of one thing: a trebuchet packed and unpacked, a gate shut and open.
struct TransformPair {
    UnitId usual = UnitId::None;
    UnitId other = UnitId::None;
};

struct Age {
    TechId tech = TechId::None;
    std::vector<UnitId> earned_by;      // Lines of buildings that count towards it,
    int buildings_needed = 0;           // and how many different ones it takes.
    std::vector<UnitId> earned_by_one;  // Those that are enough by themselves: the Castle.
    std::vector<UnitId> lines;          // What it puts on offer,
    std::vector<TechId> techs;          // and the research that it opens.
};

// All that one civilisation can come to have.
struct CivTree {
    std::vector<bool> types;           // By UnitId.
    std::vector<bool> techs;           // By TechId.
    std::vector<UnitId> lines;         // Units and buildings that it can make.
    std::vector<TechId> research;      // What is on some button for it, prerequisites first.
    std::vector<TechId> bonuses;       // Its own technologies that come by themselves.
    std::vector<UnitId> unique_lines;  // That nobody else has, the Castle's first.
};

struct Concepts {
    std::vector<Line> lines;
    std::vector<int> line_numbers;       // By UnitId, into `lines`; -1 where there is no such type.
    std::vector<UnitId> unit_lines;      // Those that some civilisation can train, by age;
    std::vector<UnitId> building_lines;  // and can build.
    std::vector<TechLinks> techs;        // By TechId.
    std::vector<VillagerJob> jobs;
    std::vector<std::vector<UnitId>> job_groups;  // By UnitRules::job_group, the idle type first.
    std::vector<TransformPair> transform_pairs;
    std::array<Age, age_techs.size()> ages;
    std::vector<CivTree> civs;  // Gaia's is empty.
};

Concepts concepts_of(const Rules& rules);

// A type's figures before any technology: the first civilisation's, or else Gaia's. Null if there is no such type.
const UnitRules* base_record(const Rules& rules, UnitId type);

// Of any of the line's types. For an id that is none, it is a line with nothing in it.
const Line& line_of(const Rules& rules, UnitId type);
inline bool is_same_line(const Rules& rules, UnitId a, UnitId b) {
    return line_of(rules, a).first == line_of(rules, b).first;
}

// The id must be within Rules::techs.
inline const TechLinks& links_of(const Rules& rules, TechId tech) { return rules.concepts->techs[index_of(tech)]; }
inline const CivTree& tree_of(const Rules& rules, int civ) {
    return rules.concepts->civs[static_cast<std::size_t>(civ)];
}

inline bool is_in_tree(const CivTree& tree, UnitId type) {
    return index_of(type) < tree.types.size() && tree.types[index_of(type)];
}
inline bool is_in_tree(const CivTree& tree, TechId tech) {
    return index_of(tech) < tree.techs.size() && tree.techs[index_of(tech)];
}

// Null if the type is not a villager.
const VillagerJob* job_of(const Rules& rules, UnitId type);

// Whether the host has a place for one of the guest's kind, however full it is and whoever owns either.
bool has_place_for(const UnitRules& host, const UnitRules& guest);

}  // namespace motte

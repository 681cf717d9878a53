// What a dat becomes as rules. tests/rulebook compares the outcome with the free rules.
#include "content/dat_rules.h"

#include <set>

#include "core/error.h"
#include "formats/dat.h"
#include "support/rule_sets.h"

namespace motte {
namespace {

TEST(RulesFromDat, ADatIsLabelledByTheFreeSetAndItsCivilisationsShareRecords) {
    SKIP_WITHOUT_CORPUS();
    const auto dat = rule_set("aok");
    const UnitTable& units = dat->civs[1].units;
    EXPECT_EQ(find_unit(units, UnitId{74})->name, "Militia");
    EXPECT_EQ(find_unit(units, UnitId{125})->name, "Monk");
    EXPECT_EQ(find_unit(units, UnitId{618})->key, "rtwc1a_618");
    EXPECT_EQ(find_unit(units, UnitId{74}), find_unit(dat->civs[13].units, UnitId{74}));
    // The Town Center's annexes, and rubble, stand in nobody's way.
    for (const int id : {618, 619, 620, 143}) EXPECT_FALSE(find_unit(units, static_cast<UnitId>(id))->obstructs) << id;

    std::set<std::string> keys;
    for (const auto& unit : dat->civs[0].units) EXPECT_TRUE(!unit || keys.insert(unit->key).second) << unit->key;
    EXPECT_FALSE(dat->techs[0].exists);
}

TEST(RulesFromDat, TheConquerorsBringTheirOwnFigures) {
    SKIP_WITHOUT_CORPUS();
    const auto rules = rule_set("aoc1.0c");
    EXPECT_EQ(civ_by_key(*rules, "koreans"), 18);
    const UnitTable& units = rules->civs[1].units;
    EXPECT_EQ(find_unit(units, unit_by_key(*rules, "archer"))->train_time, 35_fx);
    EXPECT_EQ(find_unit(units, unit_by_key(*rules, "town_center_site"))->price[index_of(Resource::Stone)], 100_fx);
    EXPECT_TRUE(find_unit(units, unit_by_key(*rules, "town_center"))->obstructs);
    EXPECT_TRUE(admits(rules->restrictions.at(7), terrain_by_key(*rules, "snow").value()));
    const Change tougher{.operation = Change::Operation::Add,
                         .unit_class = UnitClass::Villager,
                         .attribute = Attribute::Armour,
                         .armour_class = pierce_class,
                         .amount = 2_fx};
    EXPECT_EQ(std::ranges::count(rules->techs[index_of(tech_by_key(*rules, "loom"))].effect, tougher), 1);
}

TEST(RulesFromDat, WhatAModdedDatNamesButDoesNotHoldIsDropped) {
    Dat dat;
    dat.restrictions.resize(1);
    dat.terrains.resize(1);
    dat.civs.resize(2);
    dat.civs[0].units = {DatUnit{.type = DatUnitType::Building, .terrain_restriction = 9, .initiates_tech = 999}};
    EXPECT_THROW(rules_from_dat(dat, "mod.dat", {}), DataError) << "It has no ages.";

    dat.techs.resize(105);
    dat.techs[1] = {.required_techs = {999, 104, -1, -1, -1, -1}, .effect = 0};
    dat.techs[2].effect = 7;
    dat.effects = {{.commands = {{255}, {2, 5, 1}, {3, 0, 5}, {1, 300}, {102, -1, -1, -1, -1}, {4, 0, -1, 8, -1026}}}};
    const Rules rules = rules_from_dat(dat, "mod.dat", {});
    const Change thinner{.operation = Change::Operation::Add,
                         .unit = UnitId{0},
                         .attribute = Attribute::Armour,
                         .armour_class = melee_class,
                         .amount = -2_fx};
    EXPECT_EQ(rules.techs[1].effect, Effect{thinner});
    EXPECT_EQ(rules.techs[1].prerequisites, std::vector{TechId{104}});
    EXPECT_TRUE(rules.techs[2].effect.empty());
    EXPECT_EQ(rules.civs[0].units[0]->restriction, 0);
    EXPECT_EQ(rules.civs[0].units[0]->completes_tech, TechId::None);
    EXPECT_EQ(rules.civs[1].units.size(), 1U);
}

}  // namespace
}  // namespace motte

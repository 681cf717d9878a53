// The free rules keep the original's figures. Each record is written out as lines of text, from both sources.
#include <fmt/core.h>

#include <set>

#include "content/dat_rules.h"
#include "content/load.h"
#include "content/vocabulary.h"
#include "core/decimal.h"
#include "core/error.h"
#include "files/files.h"
#include "formats/dat.h"
#include "support/corpus.h"

namespace motte {
namespace {

using Figures = std::multiset<std::string>;

std::string text_of(Fixed value) { return fmt::format("{:.6f}", to_double(value)); }
std::string text_of(Vec size) { return text_of(size.x) + " by " + text_of(size.y); }
std::string text_of(const Goods& price) {
    return fmt::format("{} {} {} {}", text_of(price[0]), text_of(price[1]), text_of(price[2]), text_of(price[3]));
}
template <class Whole>
std::string text_of(Whole value) {
    return std::to_string(static_cast<std::int64_t>(value));
}

template <class... Values>
void put(Figures& figures, std::string line, const Values&... values) {
    ((line += " " + text_of(values)), ...);
    figures.insert(line);
}

void expect_same(std::string_view what, const Figures& free, const Figures& dat) {
    std::string differences;
    for (const std::string& line : free)
        if (free.count(line) > dat.count(line)) differences += "\n  free: " + line;
    for (const std::string& line : dat)
        if (dat.count(line) > free.count(line)) differences += "\n  dat:  " + line;
    EXPECT_TRUE(differences.empty()) << what << differences;
}

// Whatever is about something that the free rules leave out is left out of the comparison too.
struct SameAsDat : testing::Test {
    std::shared_ptr<const Rules> free;
    std::shared_ptr<const Rules> dat;

    void SetUp() override {
        SKIP_WITHOUT_CORPUS();
        free = load_rules({});
        dat = load_rules(find_data(corpus_file("dat/aok.dat").string()));
    }

    const UnitRules* free_unit(UnitId id) const { return find_unit(free->civs[0].units, id); }
    bool covers(UnitId id) const { return id == UnitId::None || free_unit(id) != nullptr; }
    bool covers(TechId id) const {
        return id == TechId::None || (index_of(id) < free->techs.size() && free->techs[index_of(id)].exists);
    }
    bool covers(UnitClass wanted) const {
        return wanted == UnitClass::Any || std::ranges::any_of(free->civs[0].units, [&](const auto& unit) {
                   return unit && unit->unit_class == wanted;
               });
    }
    static bool covers(Resource id) {
        return id == Resource::None || is_good(id) || !word_for(resource_words, id).empty();
    }

    bool matters(const Change& change) const {
        if (!covers(change.unit) || !covers(change.into) || !covers(change.unit_class) || !covers(change.tech) ||
            !covers(change.resource))
            return false;
        if (change.operation == Change::Operation::Add && change.amount == 0_fx) return false;
        if (change.operation == Change::Operation::Multiply && change.amount == 1_fx) return false;
        const bool on_missile = change.unit != UnitId::None && free_unit(change.unit)->kind == UnitKind::Missile;
        return !on_missile || change.attribute == Attribute::Attack || change.attribute == Attribute::LeadsTarget;
    }

    void put_effect(Figures& figures, const std::string& what, const Effect& effect) const {
        for (auto c = effect.begin(); c != effect.end(); ++c) {
            const bool sets_again = c->operation == Change::Operation::Set && std::find(effect.begin(), c, *c) != c;
            if (matters(*c) && !sets_again)
                put(figures, what, c->kind, c->operation, c->unit, c->unit_class, c->attribute, c->armour_class,
                    c->into, c->resource, c->tech, c->amount);
        }
    }

    Figures figures_of(const Rules& rules, const UnitRules& unit, bool of_gaia) const {
        Figures figures;
        put(figures, "terrains", rules.restrictions.at(unit.restriction));
#define FIGURE(name) put(figures, #name, unit.name)
        FIGURE(kind), FIGURE(unit_class), FIGURE(selectable), FIGURE(remembered), FIGURE(hit_points), FIGURE(sight);
        FIGURE(speed), FIGURE(radius), FIGURE(footprint), FIGURE(obstructs), FIGURE(decay_rate);
        FIGURE(job_group), FIGURE(work_rate), FIGURE(carry_capacity), FIGURE(search_radius), FIGURE(base_armour);
        FIGURE(range), FIGURE(min_range), FIGURE(reload_time), FIGURE(attack_time), FIGURE(strike_delay);
        FIGURE(accuracy), FIGURE(missile), FIGURE(extra_missile), FIGURE(missile_count), FIGURE(most_missiles);
        FIGURE(garrison_capacity), FIGURE(dying_time), FIGURE(remains_time), FIGURE(arc), FIGURE(leads_target);
        FIGURE(trained_at), FIGURE(button), FIGURE(page), FIGURE(hill_mode), FIGURE(foundation_terrain);
        FIGURE(becomes);
        // The dat puts a price on wolves and relics, but Gaia makes nothing and neither does anyone make sheep.
        if (!of_gaia && unit.unit_class != UnitClass::Livestock)
            FIGURE(enabled), FIGURE(price), FIGURE(population), FIGURE(train_time);
        // Some buildings complete a technology that has no effect and that nothing needs.
        if (is_needed(unit.completes_tech)) FIGURE(completes_tech);
#undef FIGURE
        for (const ClassAmount attack : unit.attacks) put(figures, "attack", attack.armour_class, attack.amount);
        for (const ClassAmount armour : unit.armours) put(figures, "armour", armour.armour_class, armour.amount);
        for (const UnitId site : unit.drop_sites) put(figures, "drop site", site);
        for (const Task& task : unit.tasks)
            if (covers(task.target_class) && covers(task.target_unit))
                put(figures, "task", task.action, task.target_class, task.target_unit, task.yields, task.yield_factor,
                    task.work_factor);
        constexpr Resource tally_of_units{19};
        for (const Storage& storage : unit.storages)
            if (storage.mode == Storage::Mode::Held ||
                (!of_gaia && storage.mode != Storage::Mode::ForGood && storage.resource != tally_of_units))
                put(figures, "storage", storage.resource, storage.amount, storage.mode);
        return figures;
    }

    bool is_needed(TechId id) const {
        return id != TechId::None &&
               (!dat->techs[index_of(id)].effect.empty() || std::ranges::any_of(dat->techs, [&](const TechRules& tech) {
                   return std::ranges::count(tech.prerequisites, id) > 0;
               }));
    }

    Figures figures_of(const TechRules& tech) const {
        Figures figures;
        put(figures, "needs so many", tech.prerequisites_needed);
        put(figures, "civ", tech.civ);
        put(figures, "price and time", tech.price, tech.time);
        put(figures, "building and button", tech.researched_at, tech.button);
        for (const TechId needed : tech.prerequisites)
            if (covers(needed)) put(figures, "needs", needed);
        put_effect(figures, "effect", tech.effect);
        return figures;
    }

    Figures figures_of(const CivRules& civ) const {
        Figures figures;
        put(figures, "architecture", civ.architecture);
        for (const auto& [word, id] : resource_words) put(figures, std::string{word}, civ.resources[index_of(id)]);
        put_effect(figures, "tree", civ.tree);
        put_effect(figures, "team", civ.team);
        return figures;
    }
};

TEST_F(SameAsDat, EveryUnitOfEveryCivilisation) {
    ASSERT_EQ(free->civs.size(), dat->civs.size());
    std::set<std::pair<const UnitRules*, const UnitRules*>> compared;
    // Gaia last, so that a record that it shares is held to a player's figures.
    for (std::size_t civ = free->civs.size(); civ-- > 0;) {
        for (const auto& any : free->civs[0].units) {
            if (!any) continue;
            const UnitRules* ours = find_unit(free->civs[civ].units, any->id);
            const UnitRules* theirs = find_unit(dat->civs[civ].units, any->id);
            ASSERT_EQ(ours == nullptr, theirs == nullptr) << any->key << " of civilisation " << civ;
            if (ours != nullptr && compared.emplace(ours, theirs).second)
                expect_same(any->key, figures_of(*free, *ours, civ == 0), figures_of(*dat, *theirs, civ == 0));
        }
    }
    EXPECT_GT(compared.size(), 200U);
}

TEST_F(SameAsDat, EveryTechnology) {
    int compared = 0;
    for (std::size_t id = 0; id < free->techs.size(); ++id) {
        if (!free->techs[id].exists) continue;
        expect_same(free->techs[id].key, figures_of(free->techs[id]), figures_of(dat->techs.at(id)));
        ++compared;
    }
    EXPECT_GT(compared, 150);
}

TEST_F(SameAsDat, EveryCivilisationsTreeAndTeamBonus) {
    for (std::size_t id = 1; id < dat->civs.size(); ++id)
        expect_same(dat->civs[id].key, figures_of(free->civs.at(id)), figures_of(dat->civs[id]));
}

TEST_F(SameAsDat, NoBonusIsMissingForWhatTheFreeRulesHold) {
    for (std::size_t id = 0; id < dat->techs.size(); ++id) {
        const TechRules& tech = dat->techs[id];
        if (!tech.exists || tech.civ == any_civ || covers(static_cast<TechId>(id))) continue;
        const Change ban{.kind = Change::Kind::DisableTech, .tech = static_cast<TechId>(id)};
        if (std::ranges::count(dat->civs.at(static_cast<std::size_t>(tech.civ)).tree, ban) > 0) continue;
        Figures missing;
        put_effect(missing, "effect", tech.effect);
        expect_same(tech.key, {}, missing);
    }
}

TEST_F(SameAsDat, EveryTerrainAndRestriction) {
    const auto ground_of = [&](const Rules& rules) {
        Figures figures;
        for (std::size_t id = 0; id < rules.terrains.size(); ++id) {
            put(figures, "terrain", id, rules.terrains[id].exists);
            for (const auto& plant : rules.terrains[id].plants)
                put(figures, "plant", id, plant.unit, plant.per_thousand, plant.centred);
        }
        for (std::size_t id = 0; id < free->restrictions.size(); ++id)
            if (free->restrictions[id] != 0) put(figures, "restriction", id, rules.restrictions.at(id));
        return figures;
    };
    expect_same("ground", ground_of(*free), ground_of(*dat));
}

TEST_F(SameAsDat, ADatIsLabelledByTheFreeSetAndItsCivilisationsShareRecords) {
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
    const auto rules = load_rules(find_data(corpus_file("dat/aoc1.0c.dat").string()));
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

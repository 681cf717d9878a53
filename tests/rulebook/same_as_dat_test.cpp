// The free rules keep the original's figures: neither has anything that plays that the other lacks, each record is the
// same, and they stay the same through every technology. Only what `in_effect` blanks is let pass.
#include <fmt/core.h>

#include <set>

#include "content/concepts.h"
#include "content/vocabulary.h"
#include "core/decimal.h"
#include "files/files.h"
#include "formats/dat.h"
#include "game/game.h"
#include "sim/players/technology.h"
#include "support/rule_sets.h"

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
void put_figure(Figures& figures, std::string line, const Values&... values) {
    ((line += " " + text_of(values)), ...);
    figures.insert(line);
}

std::string differences(const Figures& free, const Figures& dat) {
    std::string text;
    for (const std::string& line : free)
        if (free.count(line) > dat.count(line)) text += "\n  free: " + line;
    for (const std::string& line : dat)
        if (dat.count(line) > free.count(line)) text += "\n  dat:  " + line;
    return text;
}

// Only for the report: records are compared whole, so a field that is missing here still counts.
Figures figures_of(const UnitRules& unit) {
    Figures figures;
#define FIGURE(name) put_figure(figures, #name, unit.name)
    FIGURE(id), FIGURE(kind), FIGURE(unit_class), FIGURE(enabled), FIGURE(selectable), FIGURE(hero), FIGURE(remembered);
    FIGURE(hit_points), FIGURE(sight), FIGURE(speed), FIGURE(turn_time), FIGURE(transforms_into), FIGURE(radius);
    FIGURE(footprint), FIGURE(obstructs), FIGURE(restriction), FIGURE(decay_rate), FIGURE(job_group), FIGURE(work_rate);
    FIGURE(carry_capacity), FIGURE(search_radius), FIGURE(base_armour), FIGURE(range), FIGURE(min_range);
    FIGURE(reload_time), FIGURE(attack_time), FIGURE(strike_delay), FIGURE(accuracy), FIGURE(missile);
    FIGURE(extra_missile), FIGURE(missile_count), FIGURE(most_missiles), FIGURE(dispersion), FIGURE(blast_radius);
    FIGURE(blast_level), FIGURE(blast_defence), FIGURE(garrison_capacity), FIGURE(shelters), FIGURE(garrison_heal_rate);
    FIGURE(dying_time), FIGURE(remains_time), FIGURE(arc), FIGURE(leads_target), FIGURE(passes_through), FIGURE(price);
    FIGURE(population), FIGURE(train_time), FIGURE(trained_at), FIGURE(button), FIGURE(page), FIGURE(hill_mode);
    FIGURE(foundation_terrain), FIGURE(becomes), FIGURE(completes_tech), FIGURE(needs_under), FIGURE(needs_beside);
#undef FIGURE
    for (const ClassAmount attack : unit.attacks) put_figure(figures, "attack", attack.armour_class, attack.amount);
    for (const ClassAmount armour : unit.armours) put_figure(figures, "armour", armour.armour_class, armour.amount);
    for (const UnitId site : unit.drop_sites) put_figure(figures, "drop site", site);
    for (const Annex& annex : unit.annexes) put_figure(figures, "annex", annex.unit, annex.offset);
    for (const Storage& held : unit.storages) put_figure(figures, "storage", held.resource, held.amount, held.mode);
    for (const Task& task : unit.tasks)
        put_figure(figures, "task", task.action, task.target_class, task.target_unit, task.yields, task.yield_factor,
                   task.work_factor, task.work_limit);
    return figures;
}

struct SameAsDat : testing::Test {
    std::shared_ptr<const Rules> free;
    std::shared_ptr<const Rules> dat;
    std::set<UnitClass> classes;  // That something in play is of.
    std::set<std::pair<std::shared_ptr<const UnitRules>, std::shared_ptr<const UnitRules>>> compared;

    void SetUp() override {
        SKIP_WITHOUT_CORPUS();
        free = rule_set("free");
        dat = rule_set("aok");
        for (const auto& unit : free->civs[gaia].units)
            if (unit) classes.insert(unit->unit_class);
    }

    // That the free rules' types are all that can come into play is a test of its own, which the others lean on.
    [[nodiscard]] bool is_in_play(UnitId id) const { return base_record(*free, id) != nullptr; }
    [[nodiscard]] bool is_in_play(TechId id) const {
        return index_of(id) < free->techs.size() && free->techs[index_of(id)].exists;
    }

    [[nodiscard]] UnitRules in_effect(const Rules& rules, UnitRules unit, bool of_gaia) const {
        unit.name.clear();
        // The dat has several restrictions that admit the same terrains.
        unit.restriction = static_cast<std::uint8_t>(
            std::ranges::find(dat->restrictions, rules.restrictions.at(unit.restriction)) - dat->restrictions.begin());
        std::erase_if(unit.tasks, [&](const Task& task) {
            return (task.target_unit != UnitId::None && !is_in_play(task.target_unit)) ||
                   (task.target_class != UnitClass::Any && !classes.contains(task.target_class));
        });
        std::ranges::sort(unit.tasks, {}, [](const Task& task) {
            return std::tuple{task.action, task.target_class, task.target_unit};
        });
        // The other storages are tallies and timers that the engine keeps for itself.
        std::erase_if(unit.storages, [&](const Storage& held) {
            const bool is_of_people =
                held.resource == Resource::PopulationRoom || held.resource == Resource::Population;
            return !is_good(held.resource) && (of_gaia || !is_of_people);
        });
        std::ranges::sort(unit.storages, {}, &Storage::resource);
        if (!is_in_play(unit.completes_tech)) unit.completes_tech = TechId::None;

        // The dat puts a price on wolves and relics, but Gaia makes nothing and has no score.
        if (of_gaia) unit.price = {};
        const bool is_made = !of_gaia && (unit.button > 0 || unit.becomes != UnitId::None);
        if (!is_made) unit.enabled = false;
        if (!is_made) unit.population = 0;
        if (!is_made && unit.transforms_into == UnitId::None) unit.train_time = {};
        // Fletching gives some missiles range and sight, of which a missile has no use.
        if (unit.kind == UnitKind::Missile) unit.range = unit.sight = unit.search_radius = {};
        return unit;
    }

    void expect_same_units(const UnitTable& ours, const UnitTable& theirs, const std::string& when, bool of_gaia) {
        for (std::size_t id = 0; id < ours.size(); ++id) {
            if (!free->civs[gaia].units[id]) continue;
            ASSERT_EQ(ours[id] == nullptr, theirs.at(id) == nullptr)
                << free->civs[gaia].units[id]->key << " of " << when;
            if (!ours[id] || !compared.emplace(ours[id], theirs[id]).second) continue;
            const UnitRules a = in_effect(*free, *ours[id], of_gaia);
            const UnitRules b = in_effect(*dat, *theirs[id], of_gaia);
            EXPECT_TRUE(a == b) << a.key << " of " << when << differences(figures_of(a), figures_of(b));
        }
    }

    void expect_same_player(const World& ours, const World& theirs, PlayerId player, const std::string& when) {
        expect_same_units(ours.player_rules[player].units, theirs.player_rules[player].units, when, false);
        for (const auto& [word, id] : resource_words)
            EXPECT_EQ(ours.players[player].resources[index_of(id)], theirs.players[player].resources[index_of(id)])
                << word << " of " << when;
        for (std::size_t id = 0; id < dat->civs[gaia].units.size(); ++id)
            EXPECT_EQ(is_available(ours, player, static_cast<UnitId>(id)),
                      is_available(theirs, player, static_cast<UnitId>(id)))
                << "unit " << id << " of " << when;
        for (std::size_t id = 0; id < dat->techs.size(); ++id) {
            const auto tech = static_cast<TechId>(id);
            ASSERT_EQ(is_available(ours, player, tech), is_available(theirs, player, tech))
                << dat->techs[id].key << " of " << when;
            if (!is_available(ours, player, tech)) continue;
            EXPECT_EQ(price_of(ours, player, tech), price_of(theirs, player, tech))
                << dat->techs[id].key << " of " << when;
            EXPECT_EQ(ours.player_rules[player].techs[id].time, theirs.player_rules[player].techs[id].time)
                << dat->techs[id].key << " of " << when;
        }
    }

    // Completes, in both, whatever the free rules' tree has, a technology at a time.
    void expect_same_throughout(const motte::Setup& setup) {
        Game ours = new_game(free, setup);
        Game theirs = new_game(dat, setup);
        const std::int16_t civ = setup.players[0].civ;
        const std::string& whose = free->civs[civ].key;
        expect_same_player(ours.world, theirs.world, 1, whose + " at the start");
        const CivTree& tree = tree_of(*free, civ);
        const auto complete = [&](TechId tech) {
            if (HasFailure() || tech == TechId::None || has_researched(ours.world, 1, tech)) return false;
            for (Game* game : {&ours, &theirs})
                EXPECT_EQ(execute(game->world, 1, Grant{.techs = {tech}}), Refusal::None);
            expect_same_player(ours.world, theirs.world, 1, whose + " after " + free->techs[index_of(tech)].key);
            return true;
        };
        for (const TechId tech : tree.research) {
            for (bool built = true; built;) {
                built = false;
                for (const UnitId line : tree.lines)
                    if (is_available(ours.world, 1, line))
                        built = complete(base_record(*free, line)->completes_tech) || built;
            }
            EXPECT_TRUE(HasFailure() || has_researched(ours.world, 1, tech) || is_available(ours.world, 1, tech))
                << free->techs[index_of(tech)].key;
            complete(tech);
        }
        for (std::size_t id = 0; id < free->techs.size() && !HasFailure(); ++id)
            EXPECT_EQ(has_researched(ours.world, 1, static_cast<TechId>(id)), tree.techs[id]) << free->techs[id].key;
    }
};

TEST_F(SameAsDat, TheFreeRulesHoldAllThatCanComeIntoPlay) {
    const Dat raw = read_dat("aok.dat", read_file(corpus_file("dat/aok.dat")));
    std::set<UnitId> playable;
    for (const CivTree& tree : dat->concepts->civs)
        for (std::size_t id = 0; id < tree.types.size(); ++id)
            if (tree.types[id]) playable.insert(static_cast<UnitId>(id));
    for (const std::optional<DatUnit>& unit : raw.civs[gaia].units)
        if (unit && unit->hidden_in_editor == 0) playable.insert(UnitId{unit->id});
    for (const TerrainRules& terrain : dat->terrains)
        for (const TerrainRules::Plant& plant : terrain.plants) playable.insert(plant.unit);
    for (const UnitId type : std::set{playable})
        for (const UnitId missile : {base_record(*dat, type)->missile, base_record(*dat, type)->extra_missile})
            playable.insert(line_of(*dat, missile).types.begin(), line_of(*dat, missile).types.end());

    for (const UnitId type : playable) EXPECT_TRUE(is_in_play(type)) << base_record(*dat, type)->key;
    EXPECT_GT(playable.size(), 400U);
}

TEST_F(SameAsDat, EachCivilisationHasTheSameTree) {
    ASSERT_EQ(free->civs.size(), dat->civs.size());
    for (int civ = 1; civ < std::ssize(free->civs); ++civ) {
        const auto figures_of_tree = [&](const Rules& rules) {
            Figures figures;
            put_figure(figures, "architecture", rules.civs[civ].architecture);
            for (const auto& unit : rules.civs[civ].units)
                if (unit && is_in_tree(tree_of(rules, civ), unit->id)) figures.insert("unit " + unit->key);
            for (const TechId tech : tree_of(rules, civ).research)
                figures.insert("research " + rules.techs[index_of(tech)].key);
            return figures;
        };
        EXPECT_EQ(differences(figures_of_tree(*free), figures_of_tree(*dat)), "") << free->civs[civ].key;
    }
}

TEST_F(SameAsDat, EveryUnitOfEveryCivilisation) {
    // Gaia last, so that a record that it shares is held to a player's figures.
    for (std::size_t civ = free->civs.size(); civ-- > 0;)
        expect_same_units(free->civs[civ].units, dat->civs.at(civ).units, free->civs[civ].key, civ == gaia);
    EXPECT_GT(compared.size(), 400U);
}

TEST_F(SameAsDat, EveryTechnologysTerms) {
    const auto terms_of = [&](const TechRules& tech) {
        Figures figures;
        put_figure(figures, "civ", tech.civ);
        put_figure(figures, "price and time", tech.price, tech.time);
        put_figure(figures, "building and button", tech.researched_at, tech.button);
        put_figure(figures, "needs so many", tech.prerequisites_needed);
        for (const TechId needed : tech.prerequisites)
            if (is_in_play(needed) || links_of(*dat, needed).age != no_age) put_figure(figures, "needs", needed);
        return figures;
    };
    for (std::size_t id = 0; id < free->techs.size(); ++id)
        if (const TechRules& tech = free->techs[id]; tech.exists) {
            EXPECT_EQ(differences(terms_of(tech), terms_of(dat->techs.at(id))), "") << tech.key;
        }
}

TEST_F(SameAsDat, EveryCivilisationAfterEachOfItsTechnologies) {
    for (std::int16_t civ = 1; civ < std::ssize(free->civs) && !HasFailure(); ++civ)
        expect_same_throughout({.map = "blank", .size = 32, .victory = Victory::None, .players = {{.civ = civ}}});
    EXPECT_GT(compared.size(), 10'000U);
}

TEST_F(SameAsDat, EveryTeamBonusOnEveryAlly) {
    for (const std::int16_t first : {1, 7}) {
        for (std::int16_t civ = 1; civ < std::ssize(free->civs) && !HasFailure(); ++civ) {
            motte::Setup setup{
                .map = "blank", .size = 32, .victory = Victory::None, .players = {{.civ = civ, .team = 1}}};
            for (std::int16_t ally = first; ally < first + 7; ++ally) setup.players.push_back({.civ = ally, .team = 1});
            expect_same_player(new_game(free, setup).world, new_game(dat, setup).world, 1,
                               free->civs[civ].key + " with allies");
        }
    }
}

TEST_F(SameAsDat, EveryTerrainAndRestriction) {
    const auto ground_of = [&](const Rules& rules) {
        Figures figures;
        for (std::size_t id = 0; id < rules.terrains.size(); ++id) {
            put_figure(figures, "terrain", id, rules.terrains[id].exists);
            for (const auto& plant : rules.terrains[id].plants)
                put_figure(figures, "plant", id, plant.unit, plant.per_thousand, plant.centred);
        }
        for (std::size_t id = 0; id < free->restrictions.size(); ++id)
            if (free->restrictions[id] != 0) put_figure(figures, "restriction", id, rules.restrictions.at(id));
        return figures;
    };
    EXPECT_EQ(differences(ground_of(*free), ground_of(*dat)), "");
}

}  // namespace
}  // namespace motte

// The groups and links, as a player would recite them. A dat and the free rules must give the same.
#include "content/concepts.h"

#include "support/rule_sets.h"

namespace motte {
namespace {

struct Grouped : OnRuleSet {
    [[nodiscard]] const Line& line(std::string_view key) const { return line_of(*rules, unit_by_key(*rules, key)); }
    [[nodiscard]] const TechLinks& tech(std::string_view key) const {
        return links_of(*rules, tech_by_key(*rules, key));
    }
    [[nodiscard]] const CivTree& tree(std::string_view key) const {
        return tree_of(*rules, civ_by_key(*rules, key).value());
    }
    std::vector<TechId> unique_research(std::string_view key) const {
        std::vector<TechId> techs = tree(key).research;
        std::erase_if(techs, [&](TechId tech) { return rules->techs[index_of(tech)].civ != civ_by_key(*rules, key); });
        return techs;
    }

    [[nodiscard]] std::string said(UnitId type) const {
        return type == UnitId::None ? "none" : base_record(*rules, type)->key;
    }
    [[nodiscard]] std::string said(TechId id) const {
        return id == TechId::None ? "none" : rules->techs[index_of(id)].key;
    }
    [[nodiscard]] std::string said(const Line::Step& step) const {
        return said(step.type) + "/" + said(step.upgrade) + "/" + std::to_string(step.age);
    }
    template <class Item>
    [[nodiscard]] std::string said(const std::vector<Item>& items) const {
        std::string text;
        for (const Item& item : items) text += (text.empty() ? "" : " ") + said(item);
        return text;
    }
    template <class Id>
    [[nodiscard]] std::string sorted(std::vector<Id> ids) const {
        std::ranges::sort(ids, {}, [&](Id id) { return said(id); });
        return said(ids);
    }
};
MOTTE_ON_RULE_SETS(Grouped, "free", "aok");

TEST_P(Grouped, ALineRunsFromItsFirstUnitThroughEachUpgrade) {
    EXPECT_EQ(said(line("paladin").steps), "knight/none/2 cavalier/cavalier/3 paladin/paladin/3");
    EXPECT_EQ(said(line("militia").types), "militia man_at_arms long_swordsman two_handed_swordsman champion");
    EXPECT_EQ(said(line("keep").steps), "watch_tower/none/1 guard_tower/guard_tower/2 keep/keep/3");
    EXPECT_EQ(said(line("market").steps), "market/none/1 market_castle/castle_age/2 market_imperial/imperial_age/3");
    EXPECT_EQ(said(line("gold_mine").steps), "gold_mine/none/-1");
    EXPECT_TRUE(line_of(*rules, UnitId::None).types.empty());

    EXPECT_EQ(rules->concepts->unit_lines.size(), 38U) << said(rules->concepts->unit_lines);
    EXPECT_EQ(rules->concepts->building_lines.size(), 24U) << said(rules->concepts->building_lines);
}

TEST_P(Grouped, EveryTypeIsInExactlyOneLine) {
    std::map<UnitId, int> listed;
    for (const Line& each : rules->concepts->lines)
        for (const UnitId type : each.types) {
            ++listed[type];
            EXPECT_EQ(&line_of(*rules, type), &each) << said(type);
        }
    for (const CivRules& civ : rules->civs)
        for (const auto& unit : civ.units) ASSERT_TRUE(!unit || listed[unit->id] == 1) << unit->key;
}

TEST_P(Grouped, SitesJobsAndOtherFormsCountAsTheThingItself) {
    const std::vector<std::pair<std::string_view, std::string_view>> forms{{"town_center_site_castle", "town_center"},
                                                                           {"fortified_open_gate_upright", "gate"},
                                                                           {"gate_post_y", "gate"},
                                                                           {"gate_site_level", "gate"},
                                                                           {"trebuchet", "packed_trebuchet"},
                                                                           {"farmer_female", "villager"},
                                                                           {"monk_with_relic", "monk"},
                                                                           {"laden_trade_cart", "trade_cart"}};
    for (const auto& [form, first] : forms) EXPECT_EQ(said(line(form).first), first);
    EXPECT_EQ(said(line("town_center").ordered), "town_center_site");
    EXPECT_EQ(said(line("gate").steps), "gate/none/1 fortified_gate/fortified_wall/2");

    std::string pairs;
    for (const TransformPair pair : rules->concepts->transform_pairs)
        pairs += " " + said(pair.usual) + ">" + said(pair.other);
    for (const char* pair : {" packed_trebuchet>trebuchet", " gate>open_gate", " gate_y>open_gate_y"})
        EXPECT_NE(pairs.find(pair), std::string::npos) << pairs;
    EXPECT_EQ(pairs.find(" open_gate"), std::string::npos) << pairs;
}

TEST_P(Grouped, WhatMakesResearchesAndSheltersWhat) {
    EXPECT_EQ(sorted(line("stable_imperial").makes), "camel knight scout_cavalry");
    EXPECT_EQ(said(line("fishing_ship").makes), "fish_trap");
    EXPECT_EQ(said(line("house").made_by), "villager");
    EXPECT_EQ(said(line("onager").made_by), "siege_workshop");
    EXPECT_EQ(sorted(line("mill").researches), "crop_rotation heavy_plow horse_collar");
    EXPECT_EQ(said(line("farm").needs), "mill");
    EXPECT_EQ(said(line("stable").needs), "barracks");
    EXPECT_EQ(said(line("hand_cannoneer").enabled_by.front()), "hand_cannon");
    EXPECT_EQ(sorted(line("knight").sheltered_by), "castle transport_ship");
    EXPECT_EQ(sorted(line("archer").sheltered_by), "bombard_tower castle town_center transport_ship watch_tower");
    EXPECT_EQ(said(line("mangonel").sheltered_by), "transport_ship");
    EXPECT_EQ(said(line("barracks").shelters), "");
    EXPECT_EQ(line("mining_camp").takes_in, (std::array{false, false, true, true}));
    EXPECT_EQ(line("dock").takes_in, (std::array{true, false, false, false}));
}

TEST_P(Grouped, WhatATechnologyFollowsAndImproves) {
    EXPECT_EQ(said(tech("blast_furnace").follows), "iron_casting");
    EXPECT_EQ(said(tech("castle_age").follows), "feudal_age");
    EXPECT_EQ(said(tech("forging").follows), "none");
    EXPECT_EQ(tech("iron_casting").age, 2);
    EXPECT_EQ(tech("castle_age").age, 1);
    EXPECT_EQ(said(tech("pikeman").upgrades_to), "pikeman");
    EXPECT_EQ(said(tech("bombard_tower").enables), "bombard_tower");
    EXPECT_EQ(said(tech("mill_built").completed_by), "mill");
    EXPECT_EQ(said(tech("loom").improves), "villager");
    EXPECT_EQ(sorted(line("archer").improved_by),
              "ballistics bodkin_arrow bracer chemistry fletching leather_archer_armour padded_archer_armour "
              "ring_archer_armour");
}

TEST_P(Grouped, AVillagersJobsPairTheSexes) {
    EXPECT_EQ(rules->concepts->jobs.size(), 11U);
    const VillagerJob& miner = *job_of(*rules, unit_by_key(*rules, "gold_miner_female"));
    EXPECT_EQ(said(miner.types), "gold_miner gold_miner_female");
    EXPECT_EQ(miner.good, Resource::Gold);
    EXPECT_EQ(said(miner.sources), "gold_mine");
    EXPECT_EQ(said(miner.drop_sites), "town_center mining_camp");
    EXPECT_EQ(job_of(*rules, unit_by_key(*rules, "repairer"))->action, TaskAction::Repair);
    EXPECT_EQ(job_of(*rules, unit_by_key(*rules, "militia")), nullptr);
    EXPECT_EQ(said(rules->concepts->job_groups.at(2).front()), "villager_female");
}

TEST_P(Grouped, AnAgeIsEarnedByBuildingsAndOpensMore) {
    const auto& ages = rules->concepts->ages;
    EXPECT_EQ(sorted(ages[1].earned_by), "barracks dock lumber_camp mill mining_camp");
    EXPECT_EQ(ages[1].buildings_needed, 2);
    EXPECT_EQ(sorted(ages[3].earned_by), "castle monastery siege_workshop university");
    EXPECT_EQ(said(ages[3].earned_by_one), "castle");
    EXPECT_EQ(sorted(ages[0].techs), "feudal_age loom");
    EXPECT_EQ(sorted(ages[3].lines),
              "bombard_cannon bombard_tower cannon_galleon hand_cannoneer packed_trebuchet wonder");
}

TEST_P(Grouped, ACivilisationHasItsOwnTree) {
    EXPECT_EQ(said(tree("vikings").unique_lines), "berserk longboat");
    EXPECT_EQ(said(unique_research("britons")), "elite_longbowman");
    EXPECT_TRUE(is_in_tree(tree("franks"), unit_by_key(*rules, "paladin")));
    EXPECT_FALSE(is_in_tree(tree("britons"), unit_by_key(*rules, "paladin")));
    EXPECT_FALSE(is_in_tree(tree("goths"), unit_by_key(*rules, "gate")));
    EXPECT_FALSE(is_in_tree(tree("franks"), tech_by_key(*rules, "bracer")));
    EXPECT_EQ(sorted(tree("mongols").bonuses), "mongols_cavalry_archers mongols_hunters mongols_light_cavalry");
    for (int civ = 1; civ < std::ssize(rules->civs); ++civ) {
        EXPECT_TRUE(is_in_tree(tree_of(*rules, civ), age_techs.back())) << civ;
        EXPECT_FALSE(tree_of(*rules, civ).unique_lines.empty()) << civ;
    }
}

using GroupedConquerors = Grouped;
MOTTE_ON_RULE_SETS(GroupedConquerors, "aoc1.0c");

TEST_P(GroupedConquerors, TheirLinesAreLongerAndTheHunsNeedNoHouses) {
    EXPECT_EQ(said(line("spearman").types), "spearman pikeman halberdier");
    EXPECT_EQ(said(line("hussar").steps), "scout_cavalry/none/1 light_cavalry/light_cavalry/2 hussar/hussar/3");
    EXPECT_EQ(said(tree("koreans").unique_lines), "war_wagon turtle_ship");
    EXPECT_EQ(sorted(unique_research("celts")), "elite_woad_raider furor_celtica");
    EXPECT_FALSE(is_in_tree(tree("huns"), unit_by_key(*rules, "house")));
    EXPECT_FALSE(is_in_tree(tree("aztecs"), unit_by_key(*rules, "stable")));
    EXPECT_NE(said(line("militia").sheltered_by).find("battering_ram"), std::string::npos);
}

TEST(FreeRules, EverythingOnAButtonIsWithinSomeonesReach) {
    const Rules& rules = *rule_set("free");
    ASSERT_EQ(rules.civs.size(), 14U);
    const auto is_in_some_tree = [&](auto id) {
        return std::ranges::any_of(rules.concepts->civs, [&](const CivTree& tree) { return is_in_tree(tree, id); });
    };
    for (std::size_t id = 0; id < rules.techs.size(); ++id)
        EXPECT_EQ(is_in_some_tree(static_cast<TechId>(id)), rules.techs[id].exists) << rules.techs[id].key;
    for (const auto& unit : rules.civs[1].units)
        EXPECT_TRUE(!unit || unit->button == 0 || is_in_some_tree(unit->id)) << unit->key;
}

}  // namespace
}  // namespace motte

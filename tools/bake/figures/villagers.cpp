// The villagers. The rules have a record for each trade and sex; all of one sex fight and die alike.
#include "bake/figures/families.h"
#include "bake/figures/held.h"
#include "bake/figures/wardrobe.h"

namespace motte::bake::figures {
namespace {

constexpr float villager_speed = .8f;

struct Trade {
    std::string name;
    std::vector<int> men;
    std::vector<int> women;
    const Held* tool;               // Carried about.
    const Held* at_work = nullptr;  // What the work is done with.
    const Held* load = nullptr;
    const Held* weapon = &tools::knife;
    std::vector<Part> worn;
};

std::vector<Trade> trades() {
    using namespace tools;
    return {
        {"villager", {83}, {293}, &nothing},
        {"builder", {118, 156}, {212, 222}, &mallet, &mallet, nullptr, &knife, {apron(buff, 11)}},
        {"forager", {120}, {354}, &basket, &basket, &loads::berries},
        {"shepherd", {592}, {590}, &crook, &cleaver, &loads::meat, &knife, {pauldrons(white_fur)}},
        {"hunter",
         {122},
         {216},
         &weapons::hunting_bow,
         &cleaver,
         &loads::meat,
         &weapons::hunting_bow,
         {quiver(), peaked_cap(green_wool)}},
        {"fisher", {56}, {57}, &net, &net, &loads::fish, &knife, {brimmed_hat(buff, 5.4f)}},
        {"farmer", {259}, {214}, &hoe, &hoe, &loads::sheaf, &knife, {brimmed_hat(straw, 6.6f)}},
        {"lumberjack", {123}, {218}, &axe, &axe, &loads::logs, &knife, {cap(player_paint)}},
        {"gold_miner", {579}, {581}, &pick, &pick, &loads::gold, &knife, {headband(straw)}},
        {"stone_miner", {124}, {220}, &pick, &pick, &loads::stone, &knife, {headband(white_linen)}},
    };
}

Kit village_man() {
    return {.hem = player_trim,
            .skirt_length = 6.5f,
            .cuffs = white_linen,
            .hose = brown_wool,
            .worn = {short_hair(brown_hair), beard(brown_hair), collar(white_linen), pouch()}};
}

Kit village_woman() {
    return {.physique = woman,
            .hem = player_trim,
            .skirt_length = 17.5f,
            .sleeves = white_linen,
            .worn = {braided_hair(fair_hair), apron(white_linen, 11)}};
}

Kit holding(Kit kit, const Held& held) {
    kit.held = held;
    return kit;
}

void add_trade(Catalogue& catalogue, const Subject& subject, Kit kit, const Trade& trade) {
    kit.worn.insert(kit.worn.end(), trade.worn.begin(), trade.worn.end());
    add_standing(catalogue, subject, holding(kit, *trade.tool));
    add_walking(catalogue, subject, Role::Walk, holding(kit, *trade.tool), villager_speed);
    if (trade.at_work) add_motion(catalogue, subject, Role::Work, holding(kit, *trade.at_work), *trade.at_work->use);
    if (trade.load) add_walking(catalogue, subject, Role::Carry, holding(kit, *trade.load), villager_speed);
    if (trade.weapon != &tools::knife)
        add_motion(catalogue, subject, Role::Attack, holding(kit, *trade.weapon), *trade.weapon->use);
}

void add_sex(Catalogue& catalogue, const std::string& suffix, const Kit& kit, std::vector<int> Trade::* records) {
    Subject everyone{"villager" + suffix, {}};
    Subject knife_fighters = everyone;
    for (const Trade& trade : trades()) {
        add_trade(catalogue, {trade.name + suffix, trade.*records}, kit, trade);
        for (const int unit : trade.*records) {
            everyone.units.push_back(unit);
            if (trade.weapon == &tools::knife) knife_fighters.units.push_back(unit);
        }
    }
    add_motion(catalogue, knife_fighters, Role::Attack, holding(kit, tools::knife), *tools::knife.use);
    add_death(catalogue, everyone, kit);
    add_bust(catalogue, everyone, kit);
}

}  // namespace

void add_villagers(Catalogue& catalogue) {
    add_sex(catalogue, "_man", village_man(), &Trade::men);
    add_sex(catalogue, "_woman", village_woman(), &Trade::women);
}

}  // namespace motte::bake::figures

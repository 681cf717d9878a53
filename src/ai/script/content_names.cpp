// The names of units, buildings, lines and technologies, with the original's ids.
#include <algorithm>

#include "ai/script/names.h"

namespace motte {
namespace {

// clang-format off
constexpr auto named_units = std::to_array<ScriptName>({
    {"archer", 4}, {"crossbowman", 24}, {"arbalest", 492}, {"skirmisher", 7}, {"elite-skirmisher", 6},
    {"cavalry-archer", 39}, {"heavy-cavalry-archer", 474}, {"hand-cannoneer", 5}, {"militiaman", 74},
    {"man-at-arms", 75}, {"long-swordsman", 77}, {"two-handed-swordsman", 473}, {"champion", 567}, {"spearman", 93},
    {"pikeman", 358}, {"halberdier", 359}, {"eagle-warrior", 751}, {"elite-eagle-warrior", 752}, {"trebuchet", 331},
    {"petard", 440}, {"jaguar-man", 725}, {"elite-jaguar-man", 726}, {"longbowman", 8}, {"elite-longbowman", 530},
    {"cataphract", 40}, {"elite-cataphract", 553}, {"woad-raider", 232}, {"elite-woad-raider", 534}, {"chu-ko-nu", 73},
    {"elite-chu-ko-nu", 559}, {"throwing-axeman", 281}, {"elite-throwing-axeman", 531}, {"huskarl", 41},
    {"elite-huskarl", 555}, {"tarkan", 755}, {"elite-tarkan", 757}, {"samurai", 291}, {"elite-samurai", 560},
    {"war-wagon", 827}, {"elite-war-wagon", 829}, {"plumed-archer", 763}, {"elite-plumed-archer", 765},
    {"mangudai", 11}, {"elite-mangudai", 561}, {"war-elephant", 239}, {"elite-war-elephant", 558}, {"mameluke", 282},
    {"elite-mameluke", 556}, {"conquistador", 771}, {"elite-conquistador", 773}, {"teutonic-knight", 25},
    {"elite-teutonic-knight", 554}, {"janissary", 46}, {"elite-janissary", 557}, {"berserk", 692},
    {"elite-berserk", 694}, {"fishing-ship", 13}, {"trade-cog", 17}, {"transport-ship", 545}, {"galley", 539},
    {"war-galley", 21}, {"galleon", 442}, {"fire-ship", 529}, {"fast-fire-ship", 532}, {"demolition-ship", 527},
    {"heavy-demolition-ship", 528}, {"cannon-galleon", 420}, {"elite-cannon-galleon", 691}, {"turtle-ship", 831},
    {"elite-turtle-ship", 832}, {"longboat", 250}, {"elite-longboat", 533}, {"trade-cart", 128}, {"monk", 125},
    {"missionary", 775}, {"battering-ram", 35}, {"capped-ram", 422}, {"siege-ram", 548}, {"mangonel", 280},
    {"onager", 550}, {"siege-onager", 588}, {"scorpion", 279}, {"heavy-scorpion", 542}, {"bombard-cannon", 36},
    {"scout-cavalry", 448}, {"light-cavalry", 546}, {"hussar", 441}, {"knight", 38}, {"cavalier", 283},
    {"paladin", 569}, {"camel", 329}, {"heavy-camel", 330}, {"villager", 83}, {"town-center", 109}, {"house", 70},
    {"mill", 68}, {"mining-camp", 584}, {"lumber-camp", 562}, {"dock", 45}, {"fish-trap", 199}, {"farm", 50},
    {"blacksmith", 103}, {"market", 84}, {"monastery", 104}, {"university", 209}, {"wonder", 276}, {"barracks", 12},
    {"archery-range", 87}, {"stable", 101}, {"siege-workshop", 49}, {"outpost", 598}, {"palisade-wall", 72},
    {"stone-wall", 117}, {"fortified-wall", 155}, {"watch-tower", 79}, {"guard-tower", 234}, {"keep", 235},
    {"bombard-tower", 236}, {"castle", 82}, {"gate", 487}, {"jaguar-warrior", 725}, {"elite-jaguar-warrior", 726},
});

constexpr auto named_research = std::to_array<ScriptName>({
    {"ri-crossbow", 100}, {"ri-elite-skirmisher", 98}, {"ri-arbalest", 237}, {"ri-heavy-cavalry-archer", 218},
    {"ri-hand-cannon", 85}, {"ri-thumb-ring", 437}, {"ri-parthian-tactics", 436}, {"ri-man-at-arms", 222},
    {"ri-long-swordsman", 207}, {"ri-pikeman", 197}, {"ri-two-handed-swordsman", 217}, {"ri-champion", 264},
    {"ri-halberdier", 429}, {"ri-elite-eagle-warrior", 434}, {"ri-tracking", 90}, {"ri-squires", 215},
    {"ri-forging", 67}, {"ri-fletching", 199}, {"ri-scale-mail", 74}, {"ri-padded-archer-armor", 211},
    {"ri-scale-barding", 81}, {"ri-iron-casting", 68}, {"ri-bodkin-arrow", 200}, {"ri-chain-mail", 76},
    {"ri-leather-archer-armor", 212}, {"ri-chain-barding", 82}, {"ri-blast-furnace", 75}, {"ri-bracer", 201},
    {"ri-plate-mail", 77}, {"ri-ring-archer-armor", 219}, {"ri-plate-barding", 80}, {"ri-conscription", 315},
    {"ri-hoardings", 379}, {"ri-sappers", 321}, {"ri-elite-jaguar-man", 432}, {"ri-elite-longbowman", 360},
    {"ri-elite-cataphract", 361}, {"ri-elite-woad-raider", 370}, {"ri-elite-chu-ko-nu", 362},
    {"ri-elite-throwing-axeman", 363}, {"ri-elite-huskarl", 365}, {"ri-elite-tarkan", 2}, {"ri-elite-samurai", 366},
    {"ri-elite-war-wagon", 450}, {"ri-elite-plumed-archer", 27}, {"ri-elite-mangudai", 371},
    {"ri-elite-war-elephant", 367}, {"ri-elite-mameluke", 368}, {"ri-elite-conquistador", 60},
    {"ri-elite-teutonic-knight", 364}, {"ri-elite-janissary", 369}, {"ri-elite-berserk", 398}, {"ri-war-galley", 34},
    {"ri-galleon", 35}, {"ri-fast-fire-ship", 246}, {"ri-heavy-demolition-ship", 244}, {"ri-cannon-galleon", 37},
    {"ri-deck-guns", 376}, {"ri-elite-longboat", 372}, {"ri-elite-turtle-ship", 448}, {"ri-double-bit-axe", 202},
    {"ri-bow-saw", 203}, {"ri-two-man-saw", 221}, {"ri-cartography", 19}, {"ri-coinage", 23}, {"ri-caravan", 48},
    {"ri-banking", 17}, {"ri-guilds", 15}, {"ri-horse-collar", 14}, {"ri-heavy-plow", 13}, {"ri-crop-rotation", 12},
    {"ri-gold-mining", 55}, {"ri-stone-mining", 278}, {"ri-gold-shaft-mining", 182}, {"ri-stone-shaft-mining", 279},
    {"ri-atonement", 319}, {"ri-fervor", 252}, {"ri-heresy", 439}, {"ri-redemption", 316}, {"ri-sanctity", 231},
    {"ri-block-printing", 230}, {"ri-faith", 45}, {"ri-illumination", 233}, {"ri-theocracy", 438},
    {"ri-capped-ram", 96}, {"ri-siege-ram", 255}, {"ri-onager", 257}, {"ri-siege-onager", 320},
    {"ri-heavy-scorpion", 239}, {"ri-bombard-cannon", 188}, {"ri-light-cavalry", 254}, {"ri-hussar", 428},
    {"ri-cavalier", 209}, {"ri-paladin", 265}, {"ri-heavy-camel", 236}, {"ri-bloodlines", 435}, {"ri-husbandry", 39},
    {"ri-loom", 22}, {"ri-town-watch", 8}, {"ri-wheel-barrow", 213}, {"ri-town-patrol", 280}, {"ri-hand-cart", 249},
    {"ri-fortified-wall", 194}, {"ri-guard-tower", 140}, {"ri-keep", 63}, {"ri-bombard-tower", 64},
    {"ri-ballistics", 93}, {"ri-heated-shot", 380}, {"ri-masonry", 50}, {"ri-murder-holes", 322},
    {"ri-stonecutting", 54}, {"ri-architecture", 51}, {"ri-chemistry", 47}, {"ri-siege-engineers", 377},
    {"ri-careening", 374}, {"ri-dry-dock", 375}, {"ri-shipwright", 373}, {"ri-herbal-medicine", 441},
    {"ri-scorpion", 94},
});
// clang-format on

constexpr auto named_lines = std::to_array<ScriptLine>({
    {"stone-wall-line", -399, {117, 155}},
    {"watch-tower-line", -398, {79, 234, 235}},
    {"archer-line", -299, {4, 24, 492}},
    {"cavalry-archer-line", -298, {39, 474}},
    {"skirmisher-line", -297, {7, 6}},
    {"militiaman-line", -296, {74, 75, 77, 473, 567}},
    {"spearman-line", -295, {93, 358, 359}},
    {"demolition-ship-line", -294, {527, 528}},
    {"fire-ship-line", -293, {529, 532}},
    {"galley-line", -292, {539, 21, 442}},
    {"battering-ram-line", -291, {35, 422, 548}},
    {"mangonel-line", -290, {280, 550, 588}},
    {"scorpion-line", -289, {279, 542}},
    {"camel-line", -288, {329, 330}},
    {"knight-line", -287, {38, 283, 569}},
    {"scout-cavalry-line", -286, {448, 546, 441}},
    {"cannon-galleon-line", -285, {420, 691}},
    {"longboat-line", -284, {250, 533}},
    {"turtle-ship-line", -283, {831, 832}},
    {"berserk-line", -282, {692, 694}},
    {"cataphract-line", -281, {40, 553}},
    {"chu-ko-nu-line", -280, {73, 559}},
    {"huskarl-line", -279, {41, 555}},
    {"janissary-line", -278, {46, 557}},
    {"longbowman-line", -277, {8, 530}},
    {"mameluke-line", -276, {282, 556}},
    {"mangudai-line", -275, {11, 561}},
    {"samurai-line", -274, {291, 560}},
    {"teutonic-knight-line", -273, {25, 554}},
    {"throwing-axeman-line", -272, {281, 531}},
    {"war-elephant-line", -271, {239, 558}},
    {"war-wagon-line", -270, {827, 829}},
    {"woad-raider-line", -269, {232, 534}},
    {"jaguar-man-line", -268, {725, 726}},
    {"eagle-warrior-line", -267, {751, 752}},
    {"plumed-archer-line", -266, {763, 765}},
    {"tarkan-line", -265, {755, 757}},
    {"conquistador-line", -264, {771, 773}},
});
static_assert(std::ranges::is_sorted(named_lines, {}, &ScriptLine::value));

}  // namespace

std::span<const ScriptName> unit_names() { return named_units; }
std::span<const ScriptName> research_names() { return named_research; }
std::span<const ScriptLine> script_lines() { return named_lines; }

const ScriptLine* line_named(int value) {
    if (value >= 0) return nullptr;
    const auto found = std::ranges::lower_bound(named_lines, value, {}, &ScriptLine::value);
    return found != named_lines.end() && found->value == value ? &*found : nullptr;
}

const ScriptLine* line_with(int unit) {
    if (unit <= 0) return nullptr;
    for (const ScriptLine& line : named_lines)
        if (std::ranges::find(line.members, unit) != line.members.end()) return &line;
    return nullptr;
}

}  // namespace motte

// Soldiers on foot, and monks. A line climbs from cloth through mail to plate, and keeps its outline as it does.
#include "bake/figures/families.h"
#include "bake/figures/held.h"
#include "bake/figures/wardrobe.h"

namespace motte::bake::figures {
namespace {

struct Soldier {
    Subject subject;
    float speed;  // Tiles a second.
    Kit kit;
};

// clang-format off
std::vector<Soldier> soldiers() {
    return {
        {{"militia", {74}}, .9f,
         {.physique = burly_man, .hem = leather, .sleeves = dark_leather, .shins = fur,
          .worn = {short_hair(red_hair), beard(red_hair), headband(player_paint), baldric(dark_leather),
                   pauldrons(leather)},
          .shield = round_shield(7.2f), .held = weapons::club}},
        {{"man_at_arms", {75}}, .9f,
         {.physique = burly_man, .hem = mail, .skirt_length = 9.5f, .sleeves = mail, .forearms = mail, .hands = leather,
          .worn = {mail_coif(), nasal_helm(), baldric(dark_leather), scabbard()},
          .shield = kite_shield(), .held = weapons::sword}},
        {{"long_swordsman", {77}}, .9f,
         {.physique = burly_man, .hem = white_linen, .skirt_length = 10, .sleeves = mail, .forearms = steel,
          .hands = iron, .hose = mail, .shins = steel,
          .worn = {great_helm(), pauldrons(steel), chest_cross(), cloak(22)},
          .shield = heater_shield(), .held = weapons::long_sword}},
        {{"spearman", {93}}, 1,
         {.hem = quilting, .skirt_length = 10, .sleeves = quilting, .forearms = quilting,
          .worn = {short_hair(black_hair), brimmed_hat(forged, 6.2f), baldric(dark_leather)}, .held = weapons::spear}},
        {{"pikeman", {358}}, 1,
         {.hem = white_linen, .skirt_length = 8, .forearms = player_cloth, .hands = leather, .hose = player_trim,
          .worn = {short_hair(black_hair), beard(black_hair), morion(), cuirass(), baldric(player_paint), scabbard()},
          .held = weapons::pike}},
        {{"archer", {4}}, .96f,
         {.torso = dark_leather, .hem = player_trim, .belt = buff, .sleeves = linen, .forearms = linen,
          .hose = green_wool,
          .worn = {hood(player_cloth), mantle(player_cloth), quiver()}, .held = weapons::bow}},
        {{"crossbowman", {24}}, .96f,
         {.hem = mail, .skirt_length = 8, .sleeves = mail, .forearms = leather,
          .worn = {sallet(), beard(brown_hair), studs(), slung_pavise()}, .held = weapons::crossbow}},
        {{"skirmisher", {7}}, .96f,
         {.hem = white_linen, .skirt_length = 6.5f, .sleeves = skin, .hose = skin, .shins = leather,
          .worn = {short_hair(black_hair), headband(white_linen), baldric(leather), javelin_case()},
          .shield = wicker_shield(), .held = weapons::javelin}},
        {{"monk", {125}}, .7f,
         {.physique = burly_man, .torso = linen, .skirt = linen, .skirt_length = 19.5f, .belt = brass, .sleeves = linen,
          .forearms = linen,
          .worn = {tonsure(brown_hair), beard(brown_hair), mantle(player_cloth), stole()}, .held = weapons::crozier}},
    };
}
// clang-format on

}  // namespace

void add_soldiers(Catalogue& catalogue) {
    for (const auto& [subject, speed, kit] : soldiers()) {
        add_standing(catalogue, subject, kit);
        add_walking(catalogue, subject, Role::Walk, kit, speed);
        add_motion(catalogue, subject, Role::Attack, kit, *kit.held.use);
        add_death(catalogue, subject, kit);
        add_bust(catalogue, subject, kit);
    }
}

}  // namespace motte::bake::figures

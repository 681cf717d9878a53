// The parts that a Kit can list.
#pragma once

#include "bake/figures/kit.h"

namespace motte::bake::figures {

// headgear.cpp
Part short_hair(const Material& hair);
Part braided_hair(const Material& hair);
Part beard(const Material& hair);
Part tonsure(const Material& hair);
Part headband(const Material& cloth);
Part cap(const Material& cloth);
Part hood(const Material& cloth);
Part brimmed_hat(const Material& stuff, float brim);
Part feather(const Material& colour);
Part mail_coif();
Part nasal_helm();
Part morion();
Part sallet();
Part great_helm();
Part plume();
Part spiked_hair(const Material& hair);
Part topknot(const Material& hair);
Part peaked_cap(const Material& cloth);
Part conical_hat(const Material& stuff);
Part fur_hat();
Part turban(const Material& cloth);
Part sleeve_cap(float height);
Part pelt_hood(const Material& pelt);
Part crown();
Part spangenhelm(const Material& metal);
Part spired_helm(const Material& metal);
Part kabuto(float crest);
Part bascinet();
Part armet();
Part crest(const Material& hair);
Part tall_plumes(const Material& feathers);
Part horns(const Material& stuff);
Part helm_wings(const Material& stuff);

// garments.cpp
Part apron(const Material& cloth, float length);
Part collar(const Material& stuff);
Part mantle(const Material& stuff);
Part cloak(float length, const Material& cloth = player_cloth, float flare = .1f);
Part baldric(const Material& stuff);
Part studs();
Part stole();
Part cuirass();
Part pauldrons(const Material& stuff);
Part chest_cross(const Material& cloth = white_linen);
Part pouch();
Part scabbard();
Part quiver();
Part javelin_case();
Part slung_pavise();
Part lamellar(const Material& plates);
Part tassets(const Material& plates);
Part shoulder_boards(const Material& lacing);
Part back_banner(float height);
Part horsetail_standard();
Part war_paint();
Part bandolier();
Part hip_quiver();
Part powder_keg();

// shields.cpp
Part round_shield(float radius);
Part kite_shield();
Part heater_shield();
Part wicker_shield();
Part oval_shield();
Part bristling_shield(const Material& rim);  // Tall, and stuck with the arrows that it has stopped.
Part spare_axe();

}  // namespace motte::bake::figures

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

// garments.cpp
Part apron(const Material& cloth, float length);
Part collar(const Material& stuff);
Part mantle(const Material& stuff);
Part cloak(float length);
Part baldric(const Material& stuff);
Part studs();
Part stole();
Part cuirass();
Part pauldrons(const Material& stuff);
Part chest_cross();
Part pouch();
Part scabbard();
Part quiver();
Part javelin_case();
Part slung_pavise();

// shields.cpp
Part round_shield(float radius);
Part kite_shield();
Part heater_shield();
Part wicker_shield();

}  // namespace motte::bake::figures

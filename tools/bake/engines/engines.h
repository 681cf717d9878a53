// Siege engines and carts. Each faces +x, and one function draws every grade of its line.
#pragma once

#include "bake/engines/carpentry.h"

namespace motte::bake::figures {

struct EnginePose {
    int grade = 0;     // How many upgrades it has had.
    float wheels = 0;  // Radians turned.
    float breeze = 0;  // The phase of its flags.
    // In an attack: from -1 up to 0, when the blow lands or the shot leaves, and on to 1. At rest it is -1.
    float stroke = -1;
};

// rams.cpp
void draw_ram(Mesh& mesh, const EnginePose& pose);

// artillery.cpp
void draw_mangonel(Mesh& mesh, const EnginePose& pose);
void draw_scorpion(Mesh& mesh, const EnginePose& pose);
void draw_bombard(Mesh& mesh, const EnginePose& pose);
void draw_trebuchet(Mesh& mesh, const EnginePose& pose);
// From 0, a stack of timbers, to 1, ready to shoot.
void draw_rising_trebuchet(Mesh& mesh, float raised);

// wagons.cpp
void draw_packed_trebuchet(Mesh& mesh, const EnginePose& pose);
void draw_trade_cart(Mesh& mesh, const EnginePose& pose);  // Grade 1 is laden.
void draw_roadster(Mesh& mesh, const EnginePose& pose);

}  // namespace motte::bake::figures

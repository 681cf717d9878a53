// Buildings: each is a model and a footprint, from which its layers and icon follow.
#pragma once

#include "bake/buildings/fabric.h"
#include "bake/catalogue.h"

namespace motte::bake::buildings {

struct Flagpole {
    Vec3 foot;
    float height = 28;
};

enum class Yard : std::uint8_t { None, Earth, Cobbles };

// The part of a building that tells it from the others, and so fills its icon.
struct Feature {
    Vec3 centre = origin;
    float span = 0;  // 0 for the whole building.
};

struct Building {
    std::string name;
    std::vector<int> units;
    int tiles = 1;  // Along each side of its footprint.
    std::function<void(Mesh& mesh, int variant)> model;
    int variants = 1;
    std::vector<Flagpole> flags;
    Yard yard = Yard::Earth;
    // A part that moves in front of the rest, once round in `seconds`.
    std::function<void(Mesh& mesh, float phase)> machinery;
    int machinery_frames = 0;
    float seconds = 0;
    Feature feature;
};

std::vector<Building> town_buildings();
std::vector<Building> work_buildings();
std::vector<Building> army_buildings();
std::vector<Building> fortifications();
std::vector<Building> places_of_learning();
std::vector<Building> all_buildings();

// Bare ground that frays into the terrain.
void yard(Mesh& mesh, Yard kind, int tiles);
void building_site(Mesh& mesh, int tiles, float progress);
void ruin(Mesh& mesh, int tiles);

void add_farm(Catalogue& catalogue);
void add_buildings(Catalogue& catalogue);

}  // namespace motte::bake::buildings

// Buildings: each is a plan and a footprint, from which its layers and icons follow in every style.
#pragma once

#include <array>

#include "bake/buildings/fabric.h"

namespace motte::bake::buildings {

enum class Yard : std::uint8_t { None, Earth, Cobbles, Flagstones, Sandstone };

// What goes up before the building stands, and so what is left when it falls.
enum class Works : std::uint8_t { Timber, Masonry, Piles, None };

// The part of a building that tells it from the others, and so fills its icon.
struct Feature {
    Vec3 centre = origin;
    float span = 0;  // 0 for the whole building.
};

// Something that moves in front of the rest, once round in `seconds`.
struct Machinery {
    void (*model)(Plot& plot, float phase) = nullptr;
    int frames = 0;
    float seconds = 0;
    bool in_the_clear = false;  // Nothing of the building hides or shades it.
};

// One building in one style.
struct Building {
    std::string name;
    std::vector<int> units;
    int tiles = 1;  // Along each side of its footprint.
    std::function<void(Plot& plot)> plan;
    int variants = 1;
    bool flagged = false;  // Its plan raises flagpoles.
    Yard yard = Yard::Earth;
    Works works = Works::Timber;
    Machinery machinery;
    Feature feature;
    std::vector<int> techs;  // That its icon also stands for.
    bool mirrored = false;   // Left for right. Of a plan for every style, in two of the architectures.
    Style style = style_of(Architecture::Western, Age::Castle);
    Culture culture;
};

// A mirror that exchanges the two walls that the camera sees.
inline const Transform left_for_right{0, -1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

using Buildings = std::vector<Building>;

// The ids that show a building in each age. Where there are none, it has no look of that age.
using UnitsByAge = std::array<std::vector<int>, 4>;
// Adds it in every architecture and each of those ages. Cobbles become each style's own paving.
void add_in_every_style(Buildings& all, const Building& building, const UnitsByAge& units);

void add_houses(Buildings& all);
void add_town(Buildings& all);
void add_mills(Buildings& all);
void add_work(Buildings& all);
void add_army(Buildings& all);
void add_learning(Buildings& all);
void add_defences(Buildings& all);
void add_castles(Buildings& all);
void add_northern_wonders(Buildings& all);
void add_eastern_wonders(Buildings& all);
void add_landmarks(Buildings& all);
Buildings all_buildings();

// Adds the building's still part to the mesh, and gives the tops of its flagpoles.
std::vector<Vec3> raise(Mesh& mesh, const Building& building, int variant = 0);
void turn_machinery(Mesh& mesh, const Building& building, float phase);
Building wonder_of(const std::string& people, int civ, Architecture architecture, void (*plan)(Plot&));

// Bare ground that frays into the terrain.
void yard(Mesh& mesh, Yard kind, int tiles);
void building_site(Mesh& mesh, Works works, int tiles, float progress);
void ruin(Mesh& mesh, Works works, int tiles);

void add_gate_works(Catalogue& catalogue);
void add_bridges(Catalogue& catalogue);
void add_farm(Catalogue& catalogue);
void add_buildings(Catalogue& catalogue);

}  // namespace motte::bake::buildings

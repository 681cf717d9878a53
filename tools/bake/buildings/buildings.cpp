#include "bake/buildings/buildings.h"

#include <map>

#include "bake/buildings/props.h"

namespace motte::bake::buildings {
namespace {

constexpr Look unshadowed{
    .sun = looks::scenery.sun, .shadow_sun = looks::scenery.sun, .skies = 4, .shadow = false, .outline = false};
constexpr Look ground_look{.sun = looks::scenery.sun,
                           .shadow_sun = looks::scenery.sun,
                           .samples = 1,
                           .skies = 0,
                           .sharpen = 0,
                           .rim = 1,
                           .shadow = false,
                           .outline = false};

void still_part(Mesh& mesh, const Building& building, int variant) {
    building.model(mesh, variant);
    for (const Flagpole& pole : building.flags) {
        rod(mesh, shaft, pole.foot, pole.foot + up(pole.height), 1, .8f);
        ball(mesh, brass, pole.foot + up(pole.height), Vec3(1.5f));
    }
}

void fly_flags(Mesh& mesh, const Building& building, float phase) {
    for (const Flagpole& pole : building.flags) pennant(mesh, pole.foot + up(pole.height), phase + pole.foot.x * .013f);
}

void add_layers(Catalogue& catalogue, const Building& building) {
    if (building.yard != Yard::None)
        catalogue.pictures.push_back(
            {.name = building.name + "_yard",
             .units = building.units,
             .flat = true,
             .look = ground_look,
             .model = [building](Mesh& mesh, const Moment&) { yard(mesh, building.yard, building.tiles); }});
    catalogue.pictures.push_back(
        {.name = building.name,
         .units = building.units,
         .frames = building.variants,
         .model = [building](Mesh& mesh, const Moment& moment) { still_part(mesh, building, moment.frame); }});
    if (building.machinery)
        catalogue.pictures.push_back({.name = building.name + "_moving",
                                      .units = building.units,
                                      .frames = building.machinery_frames,
                                      .seconds = building.seconds,
                                      .model = [building](Mesh& mesh, const Moment& moment) {
                                          still_part(mesh, building, 0);
                                          mesh.backdrop = mesh.triangles.size();
                                          building.machinery(mesh, moment.phase);
                                      }});
    if (!building.flags.empty())
        catalogue.pictures.push_back(
            {.name = building.name + "_flags",
             .units = building.units,
             .frames = 10,
             .seconds = 1.1f,
             .look = unshadowed,
             .model = [building](Mesh& mesh, const Moment& moment) { fly_flags(mesh, building, moment.phase); }});
}

// Without it the backdrop's sky would show at the foot of the walls.
void ground_for_close_up(Mesh& mesh, const Building& building) {
    const float reach = building.tiles * tile_side * .7f;
    const Material ground =
        building.yard == Yard::None ? Material{Pattern::Earth, 0x30607c} : Material{Pattern::Earth, 0x847050};
    box(mesh, ground, {-reach, -reach, 0}, {reach, reach, 0});
}

void add_icon(Catalogue& catalogue, const Building& building) {
    catalogue.icons.push_back({.name = building.name + "_icon",
                               .units = building.units,
                               .pitch = .36f,
                               .centre = building.feature.centre,
                               .span = building.feature.span,
                               .zoom = .92f + .09f * building.tiles,
                               .model = [building](Mesh& mesh) {
                                   if (building.feature.span > 0) ground_for_close_up(mesh, building);
                                   building.model(mesh, 0);
                                   if (building.machinery) building.machinery(mesh, .1f);
                               }});
}

// All the buildings of one size go up, and fall down, alike.
void add_site_and_ruin(Catalogue& catalogue, int tiles, const std::vector<int>& units) {
    const std::string size = std::to_string(tiles) + "x" + std::to_string(tiles);
    const auto bare_earth = [tiles](Mesh& mesh, const Moment&) { yard(mesh, Yard::Earth, tiles); };
    catalogue.pictures.push_back({.name = "site_yard_" + size,
                                  .units = units,
                                  .role = Role::Construct,
                                  .flat = true,
                                  .look = ground_look,
                                  .model = bare_earth});
    catalogue.pictures.push_back(
        {.name = "site_" + size,
         .units = units,
         .role = Role::Construct,
         .frames = 5,
         .stages = true,
         .model = [tiles](Mesh& mesh, const Moment& moment) { building_site(mesh, tiles, moment.progress); }});
    catalogue.pictures.push_back({.name = "ruin_yard_" + size,
                                  .units = units,
                                  .role = Role::Decay,
                                  .flat = true,
                                  .look = ground_look,
                                  .model = bare_earth});
    catalogue.pictures.push_back({.name = "ruin_" + size,
                                  .units = units,
                                  .role = Role::Decay,
                                  .flat = true,
                                  .model = [tiles](Mesh& mesh, const Moment&) { ruin(mesh, tiles); }});
}

}  // namespace

std::vector<Building> all_buildings() {
    std::vector<Building> all;
    for (const auto family : {town_buildings, work_buildings, army_buildings, fortifications, places_of_learning})
        for (Building& building : family()) all.push_back(std::move(building));
    return all;
}

void add_buildings(Catalogue& catalogue) {
    std::map<int, std::vector<int>> units_by_size;
    for (const Building& building : all_buildings()) {
        add_layers(catalogue, building);
        add_icon(catalogue, building);
        std::vector<int>& alike = units_by_size[building.tiles];
        alike.insert(alike.end(), building.units.begin(), building.units.end());
    }
    for (const auto& [tiles, units] : units_by_size) add_site_and_ruin(catalogue, tiles, units);
    add_farm(catalogue);
}

}  // namespace motte::bake::buildings

#include "bake/buildings/buildings.h"

#include <map>
#include <memory>
#include <mutex>
#include <set>

#include "bake/buildings/props.h"

namespace motte::bake::buildings {
namespace {

constexpr Look unshadowed{
    .sun = looks::scenery.sun, .shadow_sun = looks::scenery.sun, .skies = 0, .shadow = false, .outline = false};
constexpr Look moving_look{.sun = looks::scenery.sun, .shadow_sun = looks::scenery.sun, .skies = 3, .outline = false};
constexpr Look ground_look{.sun = looks::scenery.sun,
                           .shadow_sun = looks::scenery.sun,
                           .samples = 1,
                           .skies = 0,
                           .sharpen = 0,
                           .rim = 1,
                           .shadow = false,
                           .outline = false};

constexpr std::array architecture_names{"", "_central", "_western", "_eastern", "_southern"};
constexpr std::array age_names{"_dark", "_feudal", "_castle", "_imperial"};
constexpr std::array yard_names{"", "earth_", "cobbles_", "flagstones_", "sandstone_"};
constexpr std::array works_names{"timber_", "masonry_", "piles_"};

Transform mirror_of(const Building& building) { return building.mirrored ? left_for_right : Transform{1}; }

template <class Build>
std::vector<Vec3> on_plot(Mesh& mesh, const Building& building, int variant, const Build& build) {
    Plot plot{std::move(mesh), building.style, variant};
    with(plot, mirror_of(building), [&] { build(plot); });
    std::vector<Vec3> flags = std::move(plot.flags);
    mesh = std::move(static_cast<Mesh&>(plot));
    return flags;
}

// Found by building the whole once, when the first frame is asked for.
struct Flagpoles {
    std::once_flag found;
    std::vector<Vec3> tops;
};

Model flying_flags(const Building& building) {
    return [building, poles = std::make_shared<Flagpoles>()](Mesh& mesh, const Moment& moment) {
        std::call_once(poles->found, [&] {
            Mesh scratch;
            poles->tops = raise(scratch, building);
        });
        for (const Vec3 top : poles->tops) pennant(mesh, top, moment.phase + top.x * .013f);
    };
}

void add_layers(Catalogue& catalogue, const Building& building) {
    const auto add = [&](const char* suffix, int frames, float seconds, const Look& look, Model model) {
        catalogue.pictures.push_back({.name = building.name + suffix,
                                      .units = building.units,
                                      .frames = frames,
                                      .seconds = seconds,
                                      .look = look,
                                      .model = std::move(model),
                                      .culture = building.culture});
    };
    Look look = looks::scenery;
    if (building.tiles >= 3) look.samples = 2;
    add("", building.variants, 0, look,
        [building](Mesh& mesh, const Moment& moment) { raise(mesh, building, moment.frame); });
    if (building.machinery.model != nullptr)
        add("_moving", building.machinery.frames, building.machinery.seconds,
            building.machinery.in_the_clear ? unshadowed : moving_look, [building](Mesh& mesh, const Moment& moment) {
                if (!building.machinery.in_the_clear) raise(mesh, building);
                mesh.backdrop = mesh.triangles.size();
                turn_machinery(mesh, building, moment.phase);
            });
    if (building.flagged) add("_flags", 10, 1.1f, unshadowed, flying_flags(building));
}

void add_icon(Catalogue& catalogue, const Building& building) {
    const auto close_up = [building](Mesh& mesh) {
        // Without ground, the backdrop's sky would show at the foot of the walls.
        const float reach = building.tiles * tile_side * .7f;
        const Material ground{Pattern::Earth, building.works == Works::Piles ? 0x30607cU : 0x847050U};
        if (building.feature.span > 0) box(mesh, ground, {-reach, -reach, 0}, {reach, reach, 0});
        for (const Vec3 top : raise(mesh, building)) pennant(mesh, top, 0);
        if (building.machinery.model != nullptr) turn_machinery(mesh, building, .1f);
        mesh.backdrop = 0;
    };
    catalogue.icons.push_back({.name = building.name + "_icon",
                               .units = building.units,
                               .techs = building.culture == Culture{} ? building.techs : std::vector<int>{},
                               .pitch = .36f,
                               .centre = transformed(mirror_of(building), building.feature.centre),
                               .span = building.feature.span,
                               .zoom = .92f + .07f * building.tiles,
                               .model = close_up,
                               .culture = building.culture});
}

std::string size_name(int tiles) { return std::to_string(tiles) + "x" + std::to_string(tiles); }

Picture yard_picture(const std::string& name, Yard kind, int tiles, std::vector<int> units, Role role) {
    return {.name = name + size_name(tiles),
            .units = std::move(units),
            .role = role,
            .flat = true,
            .look = ground_look,
            .model = [=](Mesh& mesh, const Moment&) { yard(mesh, kind, tiles); }};
}

// Buildings of one size share their yards, which must come first among their layers.
void add_yards(Catalogue& catalogue, const Buildings& all) {
    std::map<std::tuple<Architecture, int, Yard, int>, std::vector<int>> sharers;
    for (const Building& building : all) {
        if (building.yard == Yard::None) continue;
        std::vector<int>& units =
            sharers[{building.culture.architecture, building.culture.civ, building.yard, building.tiles}];
        units.insert(units.end(), building.units.begin(), building.units.end());
    }
    for (const auto& [key, units] : sharers) {
        const auto [architecture, civ, kind, tiles] = key;
        Picture picture =
            yard_picture(std::string("yard_") + yard_names[static_cast<int>(kind)], kind, tiles, units, Role::Stand);
        picture.name += civ != 0 ? "_" + std::to_string(civ) : architecture_names[static_cast<int>(architecture)];
        picture.culture = {architecture, civ};
        catalogue.pictures.push_back(std::move(picture));
    }
}

// All the buildings of one size and make go up, and fall down, alike.
void add_sites_and_ruins(Catalogue& catalogue, const Buildings& all) {
    std::map<std::pair<Works, int>, std::set<int>> alike;
    for (const Building& building : all)
        if (building.works != Works::None)
            alike[{building.works, building.tiles}].insert(building.units.begin(), building.units.end());
    for (const auto& [key, ids] : alike) {
        const Works works = key.first;
        const int tiles = key.second;
        const std::vector units(ids.begin(), ids.end());
        const std::string make = works_names[static_cast<int>(works)];
        if (works != Works::Piles)
            catalogue.pictures.push_back(yard_picture("site_yard_" + make, Yard::Earth, tiles, units, Role::Construct));
        catalogue.pictures.push_back(
            {.name = "site_" + make + size_name(tiles),
             .units = units,
             .role = Role::Construct,
             .frames = 5,
             .stages = true,
             .model = [=](Mesh& mesh, const Moment& moment) { building_site(mesh, works, tiles, moment.progress); }});
        if (works != Works::Piles)
            catalogue.pictures.push_back(yard_picture("ruin_yard_" + make, Yard::Earth, tiles, units, Role::Decay));
        catalogue.pictures.push_back({.name = "ruin_" + make + size_name(tiles),
                                      .units = units,
                                      .role = Role::Decay,
                                      .flat = true,
                                      .model = [=](Mesh& mesh, const Moment&) { ruin(mesh, works, tiles); }});
    }
}

Yard paving_of(const Style& style) {
    if (style.age == Age::Dark) return Yard::Earth;
    if (style.architecture == Architecture::Eastern) return Yard::Flagstones;
    return style.architecture == Architecture::Southern ? Yard::Sandstone : Yard::Cobbles;
}

}  // namespace

std::vector<Vec3> raise(Mesh& mesh, const Building& building, int variant) {
    return on_plot(mesh, building, variant, building.plan);
}

void turn_machinery(Mesh& mesh, const Building& building, float phase) {
    on_plot(mesh, building, 0, [&](Plot& plot) { building.machinery.model(plot, phase); });
}

void add_in_every_style(Buildings& all, const Building& building, const UnitsByAge& units) {
    using enum Architecture;
    for (const Architecture architecture : {Western, Central, Eastern, Southern}) {
        for (std::size_t age = 0; age < units.size(); ++age) {
            if (units[age].empty()) continue;
            Building& styled = all.emplace_back(building);
            styled.name += std::string(architecture_names[static_cast<int>(architecture)]) + age_names[age];
            styled.units = units[age];
            styled.style = style_of(architecture, static_cast<Age>(age));
            styled.culture = {architecture == Western ? Any : architecture};
            styled.mirrored = building.mirrored && (architecture == Central || architecture == Southern);
            const bool paved_at_last =
                building.yard == Yard::Earth && styled.style.age == Age::Imperial && building.tiles == 3;
            if (building.yard == Yard::Cobbles || paved_at_last) styled.yard = paving_of(styled.style);
        }
    }
}

Building wonder_of(const std::string& people, int civ, Architecture architecture, void (*plan)(Plot&)) {
    const Style style = style_of(architecture, Age::Imperial);
    return {.name = "wonder_" + people,
            .units = {276},
            .tiles = 5,
            .plan = plan,
            .flagged = true,
            .yard = paving_of(style),
            .works = Works::Masonry,
            .style = style,
            .culture = {.civ = civ}};
}

Buildings all_buildings() {
    Buildings all;
    for (const auto add : {add_houses, add_town, add_mills, add_work, add_army, add_learning, add_defences, add_castles,
                           add_northern_wonders, add_eastern_wonders, add_landmarks})
        add(all);
    return all;
}

void add_buildings(Catalogue& catalogue) {
    const Buildings all = all_buildings();
    add_yards(catalogue, all);
    for (const Building& building : all) {
        add_layers(catalogue, building);
        add_icon(catalogue, building);
    }
    add_sites_and_ruins(catalogue, all);
    add_gate_works(catalogue);
    add_bridges(catalogue);
    add_farm(catalogue);
}

}  // namespace motte::bake::buildings

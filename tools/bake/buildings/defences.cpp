// Walls, gates and towers.
#include <numbers>

#include "bake/buildings/buildings.h"
#include "bake/buildings/forms.h"

namespace motte::bake::buildings {
namespace {

constexpr float half_tile = tile_side / 2;

// A wall's frames: along the map's x, along its y, a post for ends and bends, across the screen and up it.
constexpr std::array wall_turns{quarter, 0.f, 0.f, pi / 4, -pi / 4};
constexpr int wall_post = 2;

float stretch_of(int run) { return run > wall_post ? std::numbers::sqrt2_v<float> : 1; }

// Runs `build(half_length)` with the wall along x.
template <class Build>
void wall_piece(Plot& plot, const Build& build) {
    at(plot, origin, wall_turns[plot.variant], [&] { build(half_tile * stretch_of(plot.variant)); });
}

void palisade(Plot& plot) {
    if (plot.variant == wall_post) {
        constexpr float half = half_tile - 6;
        for (int side = 0; side < 4; ++side) {
            at(plot, origin, side * quarter, [&] {
                stockade(plot, {-half, -half, 0}, {half, -half, 0}, 44);
                rod(plot, round_timber, {half + 2, -half - 2, 0}, {half + 2, -half - 2, 50}, 3.6f, 3.2f, 6);
                rod(plot, player_paint, {half + 2, -half - 2, 48}, {half + 2, -half - 2, 58}, 3.6f, .4f, 6);
            });
        }
        box(plot, planks, {-half, -half, 0}, {half, half, 30});
        return;
    }
    wall_piece(plot, [&](float half) {
        stockade(plot, {-half, 0, 0}, {half, 0, 0}, 40);
        for (const float x : {-half / 2, half / 2}) {
            rod(plot, round_timber, {x, -16, 0}, {x, -3, 25}, 2, 1.8f);
            rod(plot, player_cloth, {x, 0, 29}, {x, 0, 34}, 4.6f, 4.6f, 8);
        }
    });
}

// Fortified walls are built in the style of the Imperial Age.
bool is_fortified(const Plot& plot) { return plot.style.age == Age::Imperial; }
float wall_height(const Plot& plot) { return is_fortified(plot) ? 56 : 42; }

// The top of a stretch of wall along x.
void wall_walk(Plot& plot, float half, float width, float height) {
    const Stonework& work = plot.style.fort;
    box(plot, work.crest == Crest::Stepped ? sandstone : deck, {-half, 1 - width, height},
        {half, width - 1, height + .5f}, .85f);
    for (const float hand : {-1.f, 1.f}) {
        parapet(plot, work, {hand * half, hand * width, height}, {-hand * half, hand * width, height});
        box(plot, player_cloth, {-half, hand * (width - 3), height}, {half, hand * (width - 2.2f), height + 5});
    }
}

// A square tower as wide as its tile, or a round one where the architecture likes those.
void bastion(Plot& plot, float height) {
    const Style& style = plot.style;
    constexpr float half = half_tile - 4;
    if (style.architecture == Architecture::Southern) {
        turret(plot, style.fort, origin, half + 1, height, nullptr);
        return;
    }
    battered(plot, style.fort.wall.skin, {-half_tile, -half_tile, 0},
             {half_tile, half_tile, style.architecture == Architecture::Eastern ? height : 16}, 4);
    storey(plot, style.fort.wall, {-half, -half, 0}, {half, half, height}, "s", "s");
    box(plot, player_cloth, {-half - 1.6f, -half - 1.6f, height - 14}, {half + 1.6f, half + 1.6f, height - 9});
    battlements(plot, style.fort, {-half, -half, height}, {half, half});
}

void stone_wall(Plot& plot) {
    const float height = wall_height(plot);
    if (plot.variant == wall_post) {
        bastion(plot, height + 16);
        return;
    }
    const Material& stone = plot.style.fort.wall.skin;
    const float width = is_fortified(plot) ? 19 : 15;
    const float splay = plot.style.architecture == Architecture::Eastern ? height : 12;
    wall_piece(plot, [&](float half) {
        box(plot, stone, {-half, -width, 0}, {half, width, height});
        for (const float hand : {-1.f, 1.f})
            polygon(plot, stone,
                    {{-half, hand * (width + 6), 0},
                     {half, hand * (width + 6), 0},
                     {half, hand * width, splay},
                     {-half, hand * width, splay}});
        if (splay < height) buttress(plot, stone, {0, -width, 0}, 0, height - 20);
        round_shield(plot, {0, -width - 3, height - 14}, 4.6f);
        wall_walk(plot, half, width, height);
    });
}

constexpr float passage_half = 36;

// The wall between a gate's towers, along x, with an arch through it.
void gate_arch(Plot& plot, float half, float height) {
    const Material& stone = plot.style.fort.wall.skin;
    const bool pointed = plot.style.architecture == Architecture::Southern;
    const auto soffit = [&](float x) {
        const float across = x / passage_half;
        return 32 + 22 * std::sqrt(saturate(1 - across * across)) + (pointed ? 6 * (1 - std::abs(across)) - 3 : 0);
    };
    for (const float hand : {-1.f, 1.f}) box(plot, stone, {hand * passage_half, -13, 0}, {hand * half, 13, height});
    constexpr int slices = 12;
    for (int slice = 0; slice < slices; ++slice) {
        const float from = passage_half * (2.f * slice / slices - 1);
        const float to = from + 2 * passage_half / slices;
        box(plot, stone, {from, -13, std::max(soffit(from), soffit(to))}, {to, 13, height});
        beam(plot, slice % 2 == 0 ? dressed : player_paint, {from, -12.5f, soffit(from)}, {to, -12.5f, soffit(to)},
             4.4f);
    }
}

void gate_leaves(Plot& plot, bool open) {
    for (const float hand : {-1.f, 1.f}) {
        at(plot, {hand * passage_half, -9, 0}, open ? hand * 1.95f : 0, [&] {
            const float edge = -hand * (passage_half - .6f);
            box(plot, plot.style.architecture == Architecture::Eastern ? Material{Pattern::Boards, 0x984430} : planks,
                {0, -1.5f, 1}, {edge, 1.5f, open ? 40 : 54});
            for (const float z : {8.f, 21.f, 34.f}) box(plot, iron, {0, -2, z}, {edge, 2, z + 2.2f});
            ball(plot, brass, {edge * .85f, 0, 17}, {2.4f, 3, 2.4f});
        });
    }
}

// What each architecture raises over its gate towers.
void gate_tower(Plot& plot) {
    const float height = wall_height(plot) + 34;
    const Style& style = plot.style;
    bastion(plot, height);
    if (style.architecture == Architecture::Central)
        roof(plot, {.cover = style.roof, .low = {-18, -18, height + 12}, .high = {18, 18}, .hip = 1, .pitch = 1.9f});
    if (style.architecture == Architecture::Eastern) pagoda(plot, {style.upper, style.roof, up(height), Vec2(18), 1});
    if (style.architecture == Architecture::Southern)
        cupola(plot, style.upper, style.roof, up(height), 17, Dome::Pointed);
    if (style.architecture == Architecture::Western && is_fortified(plot))
        roof(plot, {.cover = style.roof, .low = {-18, -18, height + 12}, .high = {18, 18}, .hip = 1, .pitch = 1.5f});
    flagpole(plot, up(height), style.architecture == Architecture::Western && !is_fortified(plot) ? 44 : 78);
}

// The two places where the towers of a gate that runs this way stand.
std::array<Vec3, 2> gate_posts(int run) {
    const Vec3 end = polar(wall_turns[run], 1.5f * tile_side * stretch_of(run));
    return {end, -end};
}

enum class GateState : std::uint8_t { Planned, Shut, Open };

// A finished gate's towers are units of their own. Here they only hide and shade the span.
void gate(Plot& plot, int run, GateState state) {
    const float height = wall_height(plot) + 22;
    const float half = 1.5f * tile_side * stretch_of(run) - 26;
    for (const Vec3 post : gate_posts(run)) at(plot, post, 0, [&] { gate_tower(plot); });
    if (state != GateState::Planned) plot.backdrop = plot.triangles.size();
    plot.flags.clear();
    at(plot, origin, wall_turns[run], [&] {
        gate_arch(plot, half, height);
        wall_walk(plot, half, 13, height);
        gate_leaves(plot, state == GateState::Open);
        for (const float hand : {-1.f, 1.f})
            at(plot, {hand * (passage_half + half) / 2 * .94f, -13, 0}, 0, [&] { bay(plot, 'b', 20, height - 4); });
    });
}

// The ids of a gate that runs one way: each is of stone, then fortified.
struct GateIds {
    const char* name;
    int run;
    std::array<int, 2> site, shut, open, post;
};

constexpr std::array gate_ids{GateIds{"x", 0, {487, 488}, {64, 63}, {78, 67}, {81, 80}},
                              GateIds{"y", 1, {490, 491}, {88, 85}, {91, 90}, {95, 92}},
                              GateIds{"level", 3, {665, 666}, {659, 660}, {661, 662}, {663, 664}},
                              GateIds{"upright", 4, {673, 674}, {667, 668}, {669, 670}, {671, 672}}};

void outpost(Plot& plot) {
    const Style& style = plot.style;
    trestle(plot, 26, 72);
    storey(plot, plank_wall, {-21, -21, 70}, {21, 21, 84}, "..", "..");
    for (const float turn : {0.f, quarter}) at(plot, origin, turn, [&] { round_shield(plot, {0, -23.5f, 77}, 6.5f); });
    at(plot, up(70), 0, [&] { shed(plot, Vec2(-18), Vec2(18), 36); });
    ladder(plot, {33, -6, 0}, {22, -6, 70});
    flagpole(plot, up(110), style.architecture == Architecture::Southern ? 30 : 44);
}

void watch_tower(Plot& plot) {
    flagpole(plot, tower(plot, {0, 0}, 26, plot.style.architecture == Architecture::Eastern ? 92 : 96, Top::Lookout));
}

void guard_tower(Plot& plot) {
    const Style& style = plot.style;
    battered(plot, style.fort.wall.skin, {-33, -33, 0}, {33, 33, 14}, 5);
    const Vec3 top = tower(plot, {0, 0}, 28, style.architecture == Architecture::Eastern ? 140 : 130, Top::Fighting);
    flagpole(plot, top, top.z < 145 ? 48 : 26);
}

void keep(Plot& plot) {
    const Style& style = plot.style;
    if (style.architecture == Architecture::Eastern) {
        battered(plot, grey_rubble, {-34, -34, 0}, {34, 34, 66}, 7);
        for (const float turn : {0.f, quarter})
            with(plot, turned(turn) * moved({0, -32, 0}), [&] { bay(plot, 'b', 20, 64); });
        flagpole(plot, pagoda(plot, {eastern_wall(white_plaster, timber), style.roof, up(66), {27, 26}, 3, 3.5f, 27}));
        return;
    }
    turret(plot, style.fort, origin, 29, 116, nullptr);
    round_bay(plot, 'd', origin, 33.5f, .62f, 36, style.fort.wall);
    round_bay(plot, 'b', up(56), 29, .62f, 44);
    const bool domed = style.architecture == Architecture::Southern;
    at(plot, up(116), 0, [&] { turret(plot, style.fort, origin, 19, 52, domed ? &style.roof : &style.crown); });
    flagpole(plot, up(domed ? 194 : 216));
}

void bombard_tower(Plot& plot) {
    const Style& style = plot.style;
    Wall wall = style.fort.wall;
    wall.kind = Walling::Corniced;
    wall.frame = dressed;
    lathe(plot, granite, origin, {{36, 0}, {29, 30}}, 16);
    drum(plot, wall, up(28), 28, 46, 8, '.');
    round_bay(plot, 'b', up(28), 28, pi / 4, 44);
    drum(plot, wall, up(74), 32, 34, 8, '.');
    for (int port = 0; port < 8; ++port) {
        with(plot, turned(port * tau / 8) * moved({0, -32, 88}), [&] {
            arch(plot, dark, {6.5f, -7, 9}, .4f);
            if (port % 2 == 1) return;
            tube(plot, iron,
                 {{origin, 4.6f}, {{0, -15, 1}, 3.8f}, {{0, -15.1f, 1}, 5}, {{0, -18, 1}, 5}, {{0, -18.1f, 1}, 3}}, 8);
            ball(plot, dark, {0, -17.6f, 1}, {3.2f, .6f, 3.2f});
        });
    }
    if (style.architecture == Architecture::Eastern) {
        flagpole(plot, swept_roof(plot, {.cover = style.roof, .low = {-29, -29, 111}, .high = {29, 29}, .sides = 8}));
        return;
    }
    round_parapet(plot, style.fort, up(110), 32);
    flagpole(plot,
             dome(plot, style.architecture == Architecture::Western ? lead : style.crown, up(112), 22, Dome::Shallow));
}

UnitsByAge only_in(Age age, std::vector<int> units) {
    UnitsByAge by_age;
    by_age[static_cast<int>(age)] = std::move(units);
    return by_age;
}

void add_gates(Buildings& all) {
    UnitsByAge posts;
    for (const GateIds& ids : gate_ids) {
        const auto add = [&](const char* name, GateState state, const UnitsByAge& units) {
            add_in_every_style(all,
                               {.name = name + std::string(ids.name),
                                .tiles = 4,
                                .plan = [run = ids.run, state](Plot& plot) { gate(plot, run, state); },
                                .yard = Yard::None,
                                .works = Works::None,
                                .feature = {up(48), 170}},
                               units);
        };
        add("gate_planned_", GateState::Planned, only_in(Age::Castle, {ids.site[0], ids.site[1]}));
        add("gate_shut_", GateState::Shut, {{{}, {}, {ids.shut[0]}, {ids.shut[1]}}});
        add("gate_open_", GateState::Open, {{{}, {}, {ids.open[0]}, {ids.open[1]}}});
        for (const int level : {0, 1}) posts[2 + level].push_back(ids.post[level]);
    }
    add_in_every_style(
        all, {.name = "gate_post", .plan = gate_tower, .flagged = true, .yard = Yard::None, .works = Works::Masonry},
        posts);
}

}  // namespace

void add_gate_works(Catalogue& catalogue) {
    for (const GateIds& ids : gate_ids) {
        const std::vector units{ids.site[0], ids.site[1], ids.shut[0], ids.shut[1], ids.open[0], ids.open[1]};
        const std::array posts = gate_posts(ids.run);
        const auto site = [posts](Mesh& mesh, const Moment& moment) {
            for (const Vec3 post : posts)
                at(mesh, post, 0, [&] { building_site(mesh, Works::Masonry, 1, moment.progress); });
            low_wall(mesh, ashlar, posts[0] * .72f, posts[0] * .34f, 3 + 30 * moment.progress);
            low_wall(mesh, ashlar, posts[1] * .72f, posts[1] * .34f, 3 + 30 * moment.progress);
        };
        const auto rubble = [posts](Mesh& mesh, const Moment&) {
            for (const float share : {0.f, .3f, .7f, 1.f})
                at(mesh, mix(posts[0], posts[1], share), 0, [&] { ruin(mesh, Works::Masonry, 1); });
        };
        catalogue.pictures.push_back({.name = std::string("site_gate_") + ids.name,
                                      .units = units,
                                      .role = Role::Construct,
                                      .frames = 5,
                                      .stages = true,
                                      .model = site});
        catalogue.pictures.push_back({.name = std::string("ruin_gate_") + ids.name,
                                      .units = units,
                                      .role = Role::Decay,
                                      .flat = true,
                                      .model = rubble});
    }
}

void add_defences(Buildings& all) {
    all.push_back(
        {.name = "palisade", .units = {72}, .plan = palisade, .variants = wall_turns.size(), .yard = Yard::None});
    Building wall{.name = "stone_wall",
                  .plan = stone_wall,
                  .variants = wall_turns.size(),
                  .yard = Yard::None,
                  .works = Works::Masonry};
    add_in_every_style(all, wall, only_in(Age::Castle, {117}));
    wall.techs = {194};
    add_in_every_style(all, wall, only_in(Age::Imperial, {155}));
    add_gates(all);
    const auto add_tower = [&](const char* name, void (*plan)(Plot&), Age age, int unit, std::vector<int> techs) {
        add_in_every_style(all,
                           {.name = name,
                            .plan = plan,
                            .flagged = true,
                            .works = age == Age::Dark ? Works::Timber : Works::Masonry,
                            .feature = {up(plan == keep ? 130 : 100), 140},
                            .techs = std::move(techs)},
                           only_in(age, {unit}));
    };
    add_tower("outpost", outpost, Age::Dark, 598, {});
    add_tower("watch_tower", watch_tower, Age::Feudal, 79, {});
    add_tower("guard_tower", guard_tower, Age::Castle, 234, {140});
    add_tower("keep", keep, Age::Imperial, 235, {63});
    add_tower("bombard_tower", bombard_tower, Age::Imperial, 236, {64});
}

}  // namespace motte::bake::buildings

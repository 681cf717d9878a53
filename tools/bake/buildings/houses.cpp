// Houses. Four plans serve every style, and some styles have dwellings that are theirs alone.
#include "bake/buildings/buildings.h"
#include "bake/buildings/forms.h"

namespace motte::bake::buildings {
namespace {

void daub_cottage(Mesh& mesh) {
    box(mesh, fieldstone, {-53, -29, 0}, {43, 43, 7});
    storey(mesh, {Walling::Framed, plaster}, {-52, -28, 0}, {42, 42, 40}, "wp/w", "/w\\");
    roof(mesh, {thatch, {-52, -28, 40}, {42, 42}});
    chimney(mesh, fieldstone, {-28, -2, 56}, 34);
    props(mesh, {53, -12, 0}, {0, 21, 0}, "lbi");
    props(mesh, {14, -37, 0}, {11, 0, 0}, "bs");
    rail_fence(mesh, {-60, -58, 0}, {-24, -58, 0});
    props(mesh, {-50, -42, 0}, {14, 0, 0}, "ff");
}

void log_cabin(Mesh& mesh) {
    storey(mesh, log_wall, {-46, -44, 0}, {22, 52, 38}, ".p.", "w.w");
    roof(mesh, {old_thatch, {-46, -44, 38}, {22, 52}, Ridge::AlongY, plank_wall, 0, 1.2f});
    chimney(mesh, fieldstone, {24, 4, 0}, 68, 6);
    vegetable_bed(mesh, {34, -52, 0}, {58, -8});
    wattle_fence(mesh, {61, -56, 0}, {61, -2, 0});
    wattle_fence(mesh, {30, -56, 0}, {61, -56, 0});
    props(mesh, {40, 34, 0}, {10, -16, 0}, "lk");
    props(mesh, {-40, -54, 0}, {11, 0, 0}, "bj");
}

void longhouse(Mesh& mesh) {
    storey(mesh, rubble_wall, {-54, -8, 0}, {50, 52, 32}, "w...", "w.w");
    roof(mesh, {.cover = thatch, .low = {-54, -8, 32}, .high = {50, 52}, .hip = .7f, .pitch = 1.35f});
    storey(mesh, daub_wall, {-12, -40, 0}, {32, -8, 32}, "p", "w");
    roof(mesh, {.cover = thatch,
                .low = {-12, -40, 32},
                .high = {32, 14},
                .ridge = Ridge::AlongY,
                .gable = daub_wall,
                .joined = true});
    props(mesh, {-42, -38, 0}, {}, "h");
    rail_fence(mesh, {-60, -58, 0}, {-22, -58, 0});
    props(mesh, {44, -22, 0}, {12, 4, 0}, "bs");
    props(mesh, {54, 48, 0}, {}, "i");
}

void roundhouse(Mesh& mesh) {
    const Vec3 centre{-10, 10, 0};
    lathe(mesh, daub, centre, {{42, 0}, {42, 34}}, 20);
    for (int post = 0; post < 14; ++post)
        beam(mesh, timber, centre + polar(tau * post / 14, 42), centre + polar(tau * post / 14, 42, 34), 3);
    cone_roof(mesh, thatch, centre + up(31), 50, 50);
    round_bay(mesh, 'w', centre, 42, pi / 2.8f, 28);
    round_bay(mesh, 'w', centre, 42, pi / 1.55f, 28);
    storey(mesh, wattle_wall, {-26, -50, 0}, {6, -24, 30}, "p", ".");
    roof(mesh, {.cover = thatch,
                .low = {-26, -50, 30},
                .high = {6, -14},
                .ridge = Ridge::AlongY,
                .gable = daub_wall,
                .joined = true});
    wattle_fence(mesh, {22, -58, 0}, {60, -58, 0});
    wattle_fence(mesh, {60, -58, 0}, {60, -14, 0});
    props(mesh, {42, -38, 0}, {}, "h");
    props(mesh, {46, 40, 0}, {-88, -84, 0}, "lj");
}

void wattle_cottage(Mesh& mesh) {
    box(mesh, fieldstone, {-51, -47, 0}, {13, 51, 8});
    storey(mesh, {Walling::Framed, plaster}, {-50, -46, 0}, {12, 50, 42}, "\\w/", "wp..");
    roof(mesh, {old_thatch, {-50, -46, 42}, {12, 50}, Ridge::AlongY, half_timber, 0, 1.3f});
    chimney(mesh, fieldstone, {-10, -20, 64}, 28);
    lean_to(mesh, {shingle, {12, 27, 0}, quarter, 21, 38, 19});
    props(mesh, {42, 18, 0}, {2, 20, 0}, "Hl");
    cart(mesh, {44, -28, 0}, -1.3f, "s");
    props(mesh, {-48, -52, 0}, {30, -2, 0}, "if");
}

void jettied_house(Mesh& mesh) {
    storey(mesh, ashlar_wall, {-44, -42, 0}, {24, 48, 35}, ".d.", "a.a");
    storey(mesh, half_timber, {-47, -46, 35}, {28, 51, 64}, "/w\\", "wxxw");
    roof(mesh, {clay_tile, {-47, -46, 64}, {28, 51}, Ridge::AlongY});
    chimney(mesh, ashlar, {4, 26, 74}, 34);
    lean_to(mesh, {clay_tile, {24, 14, 0}, quarter, 26, 28, 19});
    props(mesh, {44, 2, 0}, {2, 20, 0}, "lb");
    props(mesh, {-40, -50, 0}, {54, 0, 0}, "ib");
    props(mesh, {36, -30, 0}, {}, "f");
}

void cross_gabled_house(Mesh& mesh) {
    storey(mesh, ashlar_wall, {-54, -10, 0}, {48, 50, 42}, "w.d.", "w.w");
    roof(mesh, {clay_tile, {-54, -10, 42}, {48, 50}, Ridge::AlongX, half_timber, 0, 1.25f});
    storey(mesh, ashlar_wall, {-50, -44, 0}, {-4, -10, 28}, "w", "a");
    storey(mesh, half_timber, {-52, -47, 28}, {-2, -10, 54}, "xwx", "w");
    roof(mesh, {.cover = clay_tile, .low = {-52, -47, 54}, .high = {-2, 16}, .ridge = Ridge::AlongY, .joined = true});
    chimney(mesh, ashlar, {28, 20, 66}, 26);
    vegetable_bed(mesh, {26, -52, 0}, {56, -22});
    rail_fence(mesh, {60, -56, 0}, {60, -16, 0}, 12);
    rail_fence(mesh, {22, -56, 0}, {60, -56, 0}, 12);
    props(mesh, {55, 18, 0}, {-2, 30, 0}, "bi");
}

void shingled_house(Mesh& mesh) {
    storey(mesh, rubble_wall, {-50, -22, 0}, {42, 46, 33}, "wdw", "a.a");
    storey(mesh, half_timber, {-53, -26, 33}, {46, 49, 58}, "/wxw\\", "wxw");
    roof(mesh, {.cover = shingle, .low = {-53, -26, 58}, .high = {46, 49}});
    dormer(mesh, half_timber, shingle, {0, -20, 66}, 0);
    chimney(mesh, fieldstone, {-36, 14, 80}, 26);
    lean_to(mesh, {player_cloth, {-4, -22, 0}, 0, 15, 20, 25});
    props(mesh, {52, -10, 0}, {0, 22, 0}, "b.l");
    props(mesh, {-42, -32, 0}, {70, 0, 0}, "ff");
    low_wall(mesh, fieldstone, {-60, -54, 0}, {-22, -54, 0}, 8);
}

void hipped_house(Mesh& mesh) {
    storey(mesh, sandstone_wall, {-50, -30, 0}, {24, 48, 32}, "wdw", "w..");
    storey(mesh, half_timber, {-52, -33, 32}, {27, 50, 58}, "w/\\w", "wxxw");
    roof(mesh,
         {.cover = old_tile, .low = {-52, -33, 58}, .high = {27, 50}, .ridge = Ridge::AlongY, .hip = .72f, .pitch = 1});
    chimney(mesh, sandstone, {27, 12, 0}, 96, 6);
    low_wall(mesh, sandstone, {58, -54, 0}, {58, 10, 0}, 8);
    low_wall(mesh, sandstone, {8, -54, 0}, {58, -54, 0}, 8);
    props(mesh, {42, -38, 0}, {1, 16, 0}, "ffb");
    props(mesh, {30, 46, 0}, {-80, -80, 0}, "ii");
    props(mesh, {-36, -44, 0}, {}, "j");
}

void thatched_farmhouse(Mesh& mesh) {
    storey(mesh, ashlar_wall, {-54, -24, 0}, {40, 44, 30}, "w.dw", "w.w");
    storey(mesh, half_timber, {-55, -26, 30}, {43, 46, 46}, "/\\/\\/\\", "xxxx");
    roof(mesh, {thatch, {-55, -26, 46}, {43, 46}, Ridge::AlongX, half_timber, 0, 1.2f});
    dormer(mesh, half_timber, thatch, {4, -21, 55}, 0);
    chimney(mesh, ashlar, {-34, 4, 76}, 26);
    rail_fence(mesh, {-60, -58, 0}, {-14, -58, 0}, 12);
    vegetable_bed(mesh, {-56, -53, 0}, {-18, -32});
    props(mesh, {52, -14, 0}, {0, 24, 0}, "bl");
    props(mesh, {42, -28, 0}, {}, "i");
}

void beehive_house(Mesh& mesh) {
    constexpr Wall adobe{Walling::Beamed, mud_brick, Architecture::Southern};
    const auto cell = [&](Vec3 middle, float half, std::string_view left, std::string_view right) {
        storey(mesh, adobe, middle - Vec3(half, half, 0), middle + Vec3(half, half, 32), left, right);
        lathe(mesh, {Pattern::Brick, 0xb89468}, middle + up(32),
              {{half - 1, 0}, {half * .86f, 16}, {half * .55f, 32}, {3, 45}, {0, 46}}, 16);
    };
    cell({-28, 26, 0}, 28, ".", ".");
    cell({-30, -28, 0}, 25, "w", "p");
    cell({26, 30, 0}, 25, "p", "w");
    lean_to(mesh, {player_cloth, {24, 5, 0}, 0, 22, 24, 23});
    props(mesh, {54, -14, 0}, {-3, -12, 0}, "jjs");
    props(mesh, {14, -42, 0}, {}, "r");
}

void stilt_house(Mesh& mesh) {
    storey(mesh, open_wall, {-44, -24, 0}, {36, 40, 18}, "...", "..");
    box(mesh, deck, {-50, -36, 17}, {44, 44, 20});
    storey(mesh, eastern_wall(clapboard, round_timber), {-44, -24, 20}, {36, 40, 56}, "wdw", "ww");
    swept_roof(mesh, {.cover = old_thatch, .low = {-44, -24, 56}, .high = {36, 40}, .gabled = true, .pitch = 1.2f});
    ladder(mesh, {-4, -56, 0}, {-4, -36, 22});
    props(mesh, {56, -20, 0}, {0, 22, 0}, "jsl");
    props(mesh, {-46, -52, 0}, {}, "h");
}

void town_house(Plot& plot) {
    hall(plot, {{-50, -30}, {34, 46}, "wdw", "w.w", 2, 34});
    if (plot.style.architecture != Architecture::Eastern)
        lean_to(plot, {player_cloth, {34, 8, 0}, quarter, 20, 20, 22});
    props(plot, {54, -4, 0}, {0, 14, 0}, "bcs");
    props(plot, {-46, -44, 0}, {66, 0, 0}, "fp");
    yard_wall(plot, {-60, -58}, {-24, -58});
}

void house_with_garden(Plot& plot) {
    hall(plot, {{-56, -2}, {52, 54}, "..dw", "w", 1, 38});
    hall(plot, {{-54, -54}, {-10, 0}, "w", "w", 1, 32, true});
    vegetable_bed(plot, {16, -50, 0}, {52, -22});
    yard_wall(plot, {59, -58}, {59, -14});
    yard_wall(plot, {18, -58}, {59, -58});
    props(plot, {60, 16, 0}, {-2, 30, 0}, "bi");
}

void house_with_tree(Plot& plot) {
    hall(plot, {{-54, -50}, {8, 54}, "w", "wdw", 2, 34});
    garden_tree(plot, {44, 40});
    yard_wall(plot, {59, -56}, {59, -20});
    props(plot, {22, -46, 0}, {12, -2, 0}, "bj");
    props(plot, {-46, -57, 0}, {32, 0, 0}, "if");
}

void house_with_woodshed(Plot& plot) {
    hall(plot, {{-54, -22}, {16, 54}, "wd", "w.", 1, 42});
    shed(plot, {20, 8}, {56, 52}, 26);
    props(plot, {42, 28, 0}, {4, -44, 0}, "lk");
    cart(plot, {-22, -48, 0}, .1f, "s");
    props(plot, {34, -46, 0}, {12, -4, 0}, "pb");
}

using Dwelling = void (*)(Mesh&);

// They take the place of as many of the common plans.
std::vector<Dwelling> native_dwellings(const Style& style) {
    if (style.architecture == Architecture::Western) {
        if (style.age == Age::Dark) return {daub_cottage, longhouse, roundhouse, wattle_cottage};
        if (style.age == Age::Feudal) return {shingled_house, thatched_farmhouse};
        if (style.age == Age::Castle) return {jettied_house, cross_gabled_house, hipped_house};
        return {jettied_house};
    }
    if (style.age > Age::Dark) return {};
    if (style.architecture == Architecture::Central) return {log_cabin};
    return {style.architecture == Architecture::Eastern ? stilt_house : beehive_house};
}

constexpr std::array house_plans{town_house, house_with_tree, house_with_garden, house_with_woodshed};

void house(Plot& plot) {
    Style& style = plot.style;
    const std::vector<Dwelling> natives = native_dwellings(style);
    if (const std::size_t from_end = house_plans.size() - 1 - plot.variant; from_end < natives.size()) {
        natives[from_end](plot);
        return;
    }
    // A street needs more than one colour of roof.
    if (plot.variant % 2 == 1 && style.architecture == Architecture::Southern) {
        style.lower = style.upper;
        if (style.age == Age::Imperial) style.roof = ochre_wash;
    } else if (plot.variant % 2 == 1) {
        std::swap(style.roof, style.lesser_roof);
        if (style.age == Age::Imperial && style.architecture != Architecture::Eastern) {
            style.upper = style.architecture == Architecture::Central ? red_framing : half_timber;
            style.verge = Verge::Boards;
        }
    }
    house_plans[plot.variant](plot);
}

}  // namespace

void add_houses(Buildings& all) {
    add_in_every_style(all, {.name = "house", .tiles = 2, .plan = house, .variants = house_plans.size()},
                       {{{70}, {463}, {464}, {465}}});
}

}  // namespace motte::bake::buildings

// Halls and sheds.
#include <array>

#include "bake/buildings/forms.h"

namespace motte::bake::buildings {
namespace {

// An odd number of bays, which alternate between two letters.
std::string alternating(float length, std::string_view pair, float pitch = 21) {
    std::string bays(static_cast<std::size_t>(length / pitch) | 1U, pair[0]);
    for (std::size_t i = 1; i < bays.size(); i += 2) bays[i] = pair[1];
    return bays.size() == 1 ? std::string(1, pair[1]) : bays;
}

void upper_storey(Mesh& mesh, const Wall& wall, Vec3 low, Vec3 high) {
    std::string_view pair = wall.kind == Walling::Framed ? "xw" : "mm";
    if (wall.skin == red_brick) pair = "nm";
    if (wall.idiom == Architecture::Eastern) pair = "ww";
    if (wall.idiom == Architecture::Southern) pair = "aw";
    if (high.z - low.z < 22) pair = "/\\";
    const float pitch = pair == "mm" ? 27 : 21;
    storey(mesh, wall, low, high, alternating(high.x - low.x, pair, pitch), alternating(high.y - low.y, pair, pitch));
}

// Runs `build(length, width)` about the middle of a block, turned so that its longer side faces -y. Both are halves.
template <class Build>
void lengthwise(Mesh& mesh, Vec3 low, Vec2 high, const Build& build) {
    const Vec2 half = (high - Vec2(low)) / 2.f;
    at(mesh, low + Vec3(half, 0), half.x >= half.y ? 0 : quarter,
       [&] { build(std::max(half.x, half.y), std::min(half.x, half.y)); });
}

// Dormers and chimneys, on a roof whose ridge is along x.
void furnish_roof(Plot& plot, const Material& covering, float length, float width) {
    const Style& style = plot.style;
    const float ridge = width * style.pitch;
    const int dormers = style.age >= Age::Castle && width > 27 ? static_cast<int>(length / 32) : 0;
    const Wall& cheeks = style.upper.skin == red_brick ? red_framing : style.upper;
    for (int i = 0; i < dormers; ++i) {
        const Vec3 sill{length * .84f * ((2 * i + 1.f) / dormers - 1), 5 - width, 9};
        const float size = style.architecture == Architecture::Central ? .72f : .92f;
        with(plot, moved(sill) * scaled(size), [&] { dormer(plot, cheeks, covering, origin, 0); });
    }
    if (style.age == Age::Dark || style.verge == Verge::Dragons) return;
    chimney(plot, style.lower.skin, {-length * .56f, -5, ridge - 16}, 28, 4.4f);
    if (style.verge != Verge::Pinnacles) return;
    for (int crest = 1; crest * 7 < 2 * length - 6; ++crest)
        rod(plot, {.colour = 0xd8b048, .thin = true}, {crest * 7 - length, 0, ridge + 2},
            {crest * 7 - length, 0, ridge + 8}, 1.1f, .3f, 4);
}

Vec3 gabled_hall(Plot& plot, const Hall& plan) {
    const Style& style = plot.style;
    Vec3 low{plan.low, 0};
    Vec3 high{plan.high, plan.height};
    const bool of_timber = style.lower.kind == Walling::Framed || style.lower.kind == Walling::Logs;
    if (of_timber) box(plot, fieldstone, low - Vec3(1, 1, 0), {plan.high + 1.f, 5});
    storey(plot, style.lower, low, high, plan.left, plan.right);
    // The richest towns still frame their wings in timber.
    const Wall& framing = style.architecture == Architecture::Central ? red_framing : half_timber;
    const bool framed_wing = plan.wing && style.age == Age::Imperial;
    const Wall& upper = framed_wing ? framing : style.upper;
    const bool staves = style.lower.skin == tarred_planks;
    for (int floor = 1; floor < plan.storeys; ++floor) {
        // Staves rise behind a skirt of shingles, where framing is jettied out.
        const float jetty = staves ? -8 : upper.kind == Walling::Framed ? 3 : 0;
        if (staves) skirt_roof(plot, style.roof, {Vec2(low), high.z}, high, 8, 13);
        if (jetty == 0) box(plot, dressed, {low.x - 1.4f, low.y - 1.4f, high.z - 1}, high + 1.4f);
        low = {low.x - jetty, low.y - jetty, high.z + (staves ? 8 : 0)};
        high = {high.x + jetty, high.y + jetty, low.z + (style.age == Age::Dark || staves ? 19 : 31)};
        upper_storey(plot, upper, low, high);
    }
    low.z = high.z;
    const Vec2 size{high - low};
    const Material& covering = plan.wing && style.age != Age::Castle ? style.lesser_roof : style.roof;
    Roof top{.cover = covering,
             .low = low,
             .high = high,
             .ridge = size.x >= size.y ? Ridge::AlongX : Ridge::AlongY,
             .gable = upper,
             .pitch = is_straw(covering) ? std::min(style.pitch, 1.15f) : style.pitch,
             .joined = plan.wing,
             .verge = framed_wing ? Verge::Boards : style.verge};
    if (plan.wing && top.ridge == Ridge::AlongX) top.low.x -= size.y * .45f;
    if (plan.wing && top.ridge == Ridge::AlongY) top.high.y += size.x * .45f;
    roof(plot, top);
    if (!plan.wing)
        lengthwise(plot, low, high, [&](float length, float width) { furnish_roof(plot, covering, length, width); });
    return low + Vec3(size / 2.f, std::min(size.x, size.y) / 2 * top.pitch);
}

// On a platform, with an open veranda. An upper floor stands back behind its own skirt of roof.
Vec3 pillared_hall(Plot& plot, const Hall& plan) {
    const Style& style = plot.style;
    const float floor = style.age >= Age::Castle ? 8 : 6;
    const Material& footing = style.age == Age::Imperial ? limestone : style.age == Age::Castle ? granite : deck;
    box(plot, footing, {plan.low - 1.f, 0}, {plan.high + 3.f, floor});
    box(plot, footing, {plan.low - 3.f, floor - 2}, {plan.high + 3.f, floor}, 1.05f);
    Vec3 low{plan.low + 3.f, floor};
    Vec3 high{plan.high - 3.f, floor + plan.height};
    storey(plot, style.lower, low, high, plan.left, plan.right);
    const Material& covering = plan.wing && style.age != Age::Castle ? style.lesser_roof : style.roof;
    for (int level = 1; level < plan.storeys && style.age > Age::Dark; ++level) {
        const float inset = std::min(high.x - low.x, high.y - low.y) * .16f;
        swept_roof(plot, {.cover = covering, .low = {Vec2(low), high.z}, .high = high, .inset = inset});
        low = {Vec2(low) + inset, high.z + inset * .7f + 3};
        high = {Vec2(high) - inset, low.z + 29};
        upper_storey(plot, style.upper, low, high);
    }
    return swept_roof(plot, {.cover = covering,
                             .low = {Vec2(low), high.z},
                             .high = high,
                             .gabled = !plan.wing || style.age == Age::Dark,
                             .pitch = is_straw(covering) ? 1.15f : style.pitch});
}

// What is kept on a flat roof.
void roof_life(Plot& plot, float length, float width) {
    const Vec3 place{plot.dice.spread(length * .3f), 0, 0};
    if (length > 22 && width > 18) {
        lean_to(plot, {player_cloth, place + y_axis * (width - 7), 0, std::min(length * .55f, 20.f),
                       std::min(width, 24.f), 19});
        for (const float hand : {-1.f, 1.f}) {
            const Vec3 post = place + Vec3(hand * std::min(length * .55f, 20.f), width - 7, 0);
            beam(plot, timber, post, post + up(29), 2);
        }
    }
    props(plot, {length - 9, 9 - width, 0}, {-9, 1, 0}, width > 18 ? "jj" : "j");
}

// Domes in a row, or one vault, over a block that has no upper floor.
void vault_over(Plot& plot, float length, float width, bool wing) {
    const Style& style = plot.style;
    if (style.age == Age::Dark) {
        roof_life(plot, length, width);
    } else if (wing || style.age == Age::Feudal) {
        barrel_vault(plot, wing ? style.lesser_roof : style.roof, {7 - length, 7 - width, 2}, {length - 7, width - 7});
    } else {
        const int domes = std::max(1, static_cast<int>(length / width + .4f));
        const float radius = std::min(width, length / domes) * .68f;
        for (int i = 0; i < domes; ++i)
            cupola(plot, style.upper, style.roof, {(length - 4) * ((2 * i + 1.f) / domes - 1), 0, 0}, radius,
                   Dome::Round);
    }
}

// Cubes that step up away from the camera.
Vec3 terraced_hall(Plot& plot, const Hall& plan) {
    const Style& style = plot.style;
    Vec3 low{plan.low, 0};
    Vec3 high{plan.high, plan.height + 4};
    storey(plot, style.lower, low, high, plan.left, plan.right);
    low.z = high.z;
    terrace(plot, style.lower, low, high);
    if (const std::size_t door = plan.left.find('d');
        door != std::string_view::npos && style.age >= Age::Castle && !plan.wing)
        iwan(plot, style.lower, {mix(low.x, high.x, (door + .5f) / plan.left.size()), low.y - 2, 0}, 0, 18,
             high.z + 16);
    const Vec2 size{high - low};
    if (plan.storeys == 1) {
        lengthwise(plot, low, high, [&](float length, float width) { vault_over(plot, length, width, plan.wing); });
        return {low.x + 6, high.y - 6, high.z};
    }
    const bool along_x = size.x >= size.y;
    const Vec3 rest_low = along_x ? Vec3(low.x + size.x * .58f, low.y, low.z) : low;
    const Vec2 rest_high = along_x ? Vec2(high) : Vec2(high.x, low.y + size.y * .42f);
    lengthwise(plot, rest_low, rest_high, [&](float length, float width) { roof_life(plot, length, width); });
    low += along_x ? Vec3(3, 7, 0) : Vec3(3, size.y * .42f, 0);
    high = {along_x ? rest_low.x : high.x - 7, high.y - 3, high.z + 34};
    upper_storey(plot, style.upper, low, high);
    low.z = high.z;
    terrace(plot, style.upper, low, high);
    const Vec3 middle = mix(low, high, .5f);
    const float radius = std::min(high.x - low.x, high.y - low.y) * .35f;
    if (style.age < Age::Castle) return dome(plot, style.crown, middle + up(2), radius, Dome::Round);
    return cupola(plot, style.upper, style.roof, middle, radius,
                  style.age == Age::Imperial ? Dome::Onion : Dome::Pointed);
}

// Poles laid side by side, with a strip of the owner's cloth.
void sunshade(Plot& plot, float length, float width) {
    const int strips = static_cast<int>(length / 7) | 1;
    for (int strip = 0; strip < strips; ++strip) {
        sheet(plot, strip % 2 == 0 ? linen : player_cloth, 1, 8, [&](int i, int j) {
            const float across = std::clamp(j - 4, -3, 3) / 3.f;
            return Vec3(
                (length + 3) * (2.f * (strip + i) / strips - 1), (width + 3) * across,
                2 + width * .34f * (1 - std::abs(across)) * (1 - .3f * std::abs(across)) - (j % 8 == 0 ? 5 : 0));
        });
    }
    beam(plot, timber, {-length - 6, 0, 2 + width * .34f}, {length + 6, 0, 2 + width * .34f}, 2.2f);
}

}  // namespace

Vec3 hall(Plot& plot, const Hall& plan) {
    switch (plot.style.architecture) {
        case Architecture::Eastern: return pillared_hall(plot, plan);
        case Architecture::Southern: return terraced_hall(plot, plan);
        default: return gabled_hall(plot, plan);
    }
}

void shed(Plot& plot, Vec2 low, Vec2 high, float height) {
    const Style& style = plot.style;
    const Vec2 size = high - low;
    const Vec3 eave{low, height};
    storey(plot, open_wall, {low, 0}, {high, height}, std::string(static_cast<std::size_t>(size.x / 50) + 1, '.'),
           std::string(static_cast<std::size_t>(size.y / 50) + 1, '.'));
    if (style.architecture == Architecture::Eastern)
        swept_roof(plot, {.cover = style.lesser_roof, .low = eave + up(3), .high = high, .pitch = .75f});
    else if (style.architecture == Architecture::Southern)
        lengthwise(plot, eave, high, [&](float length, float width) { sunshade(plot, length, width); });
    else
        roof(plot, {.cover = style.lesser_roof,
                    .low = eave,
                    .high = high,
                    .ridge = size.x >= size.y ? Ridge::AlongX : Ridge::AlongY,
                    .gable = plank_wall,
                    .pitch = .9f,
                    .verge = style.verge == Verge::Dragons ? style.verge : Verge::Boards});
}

void terrace(Plot& plot, const Wall& wall, Vec3 low, Vec2 high) {
    box(plot, {Pattern::Earth, plot.style.age >= Age::Castle ? 0xa08468U : 0x9c8460U}, low, {high, low.z + .5f});
    const std::array corners{low, Vec3(high.x, low.y, low.z), Vec3(high, low.z), Vec3(low.x, high.y, low.z)};
    for (std::size_t side = 0; side < corners.size(); ++side) {
        between(plot, corners[side], corners[(side + 1) % 4], [&](float length) {
            box(plot, wall.skin, {0, -.3f, 0}, {length, 3, 4.5f});
            if (plot.style.age < Age::Castle || wall.kind == Walling::Beamed) {
                battered(plot, wall.skin, {-.5f, -.5f, 4}, {6, 6, 12}, 2.2f);
                if (plot.style.age > Age::Dark) box(plot, player_paint, {0, -.7f, 1}, {length, 0, 3.4f});
                return;
            }
            const int teeth = std::max(2, static_cast<int>(length / 8));
            for (int tooth = 0; tooth < teeth; ++tooth)
                battered(plot, dressed, {length * tooth / teeth, -1, 4.5f}, {length * tooth / teeth + 6, 3.6f, 11},
                         1.9f);
        });
    }
}

}  // namespace motte::bake::buildings

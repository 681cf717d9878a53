#include "bake/buildings/roofs.h"

#include "bake/buildings/walls.h"

namespace motte::bake::buildings {
namespace {

using Surface = std::function<Vec3(float, float)>;

constexpr Material straw_roll{Pattern::Grain, 0x745c3c};

// How many pieces of this width go round the surface at this height.
int pieces_in_course(const Surface& surface, float rise, float width) {
    return std::max(1, static_cast<int>(20 * distance(surface(0, rise), surface(.05f, rise)) / width));
}

void lay_tiles(Mesh& mesh, const Material& material, const Surface& surface) {
    const int rows = std::max(2, static_cast<int>(distance(surface(.5f, 0), surface(.5f, 1)) / 5.6f));
    for (int row = 0; row < rows; ++row) {
        const float rise = static_cast<float>(row) / rows;
        const float head = std::min(1.f, rise + 1.2f / rows);
        const int tiles = pieces_in_course(surface, rise, 4.6f);
        for (int tile = 0; tile < tiles + row % 2; ++tile) {
            const float start = tile - (row % 2) * .5f;
            const float left = saturate(start / tiles);
            const float right = saturate((start + .86f) / tiles);
            const float lip = rise - mesh.dice.between(0, .16f) / rows;
            const Vec3 lift = up(mesh.dice.between(1.3f, 2));
            polygon(mesh, material,
                    {surface(left, lip) + lift, surface(right, lip) + lift, surface(right, head), surface(left, head)},
                    mesh.dice.between(.78f, 1.16f));
        }
    }
}

// Straws are scattered by up to a course, or thatch would look like shingles.
void lay_straws(Mesh& mesh, const Material& material, const Surface& surface) {
    const int rows = std::max(2, static_cast<int>(distance(surface(.5f, 0), surface(.5f, 1)) / 6.5f));
    for (int row = 0; row < rows; ++row) {
        const float rise = static_cast<float>(row) / rows;
        const float head = std::min(1.f, rise + 1.8f / rows);
        const int straws = pieces_in_course(surface, rise, 1);
        const bool layer_edge = row % 3 == 0;  // Every third course is trimmed and stands proud.
        for (int straw_index = 0; straw_index < straws; ++straw_index) {
            const float left = static_cast<float>(straw_index) / straws;
            const float right = saturate((straw_index + 1.3f) / straws);
            const float lip = rise - mesh.dice.between(0, layer_edge ? .3f : .9f) / rows;
            const Vec3 lift = up(mesh.dice.between(1.6f, 2.6f) + (layer_edge ? 1.2f : 0));
            const Vec3 left_lip = surface(left, lip) + lift;
            const Vec3 right_lip = surface(right, lip) + lift;
            polygon(mesh, material, {left_lip, right_lip, surface(right, head), surface(left, head)},
                    mesh.dice.between(.78f, 1.16f));
            if (row == 0)
                polygon(mesh, material, {left_lip, right_lip, surface(right, 0) - up(3), surface(left, 0) - up(3)},
                        mesh.dice.between(.6f, .9f));
        }
    }
}

// A roof about its own middle, with its ridge along x.
struct RoofShape {
    float length = 0;  // Half of it, and of the width, from wall to wall.
    float width = 0;
    float height = 0;
    float hip = 0;
    float belly = 0;     // Thatch bulges and tiles sag.
    float hip_from = 0;  // The share of the slope below which a half hip leaves a gable.
    float overhang = 5;  // At the ends.
};

// x and y run from -1 to 1 along the eaves. A dip in the ridge keeps it from looking ruled.
Vec3 roof_point(const RoofShape& shape, float x, float y, float rise) {
    const float drop = 4 * shape.height / shape.width;
    const float z =
        (shape.height + drop) * (rise + shape.belly * std::sin(rise * pi)) - drop + 2 + (x * x - 1) * 1.8f * rise;
    const float hipped = std::max(rise - shape.hip_from, 0.f) / (1 - shape.hip_from);
    return {x * (shape.length + shape.overhang - shape.hip * hipped), y * (shape.width + 6) * (1 - rise), z};
}

// A gable whose outside is the plane y = 0 and faces -y.
void gable_end(Mesh& mesh, const Wall& wall, const RoofShape& shape) {
    const float width = shape.width;
    const float share = shape.hip > 0 ? shape.hip_from - .04f : 1;
    const float height = shape.height * share;
    polygon(mesh, wall.skin,
            {{-width, 0, 0}, {width, 0, 0}, {width * (1 - share), 0, height}, {width * (share - 1), 0, height}});
    if (wall.kind != Walling::Framed && wall.kind != Walling::Logs) {
        at(mesh, up(height * .08f), 0, [&] { bay(mesh, height > 44 ? 'r' : 's', 22, height * .55f, wall); });
        return;
    }
    const float collar = shape.height * .42f;
    beam(mesh, wall.frame, origin, up(height - 3), 2.8f);
    beam(mesh, wall.frame, {-width * .55f, 0, collar}, {width * .55f, 0, collar}, 2.6f);
    if (wall.skin.pattern == Pattern::Boards) {
        if (height > 22) round_shield(mesh, {0, -2, height * .36f}, 6);
        return;
    }
    for (const float x : {-width / 2, width / 2}) {
        beam(mesh, wall.frame, {x, 0, 0}, {x, 0, collar}, 2.4f);
        if (height > 26) beam(mesh, wall.frame, {x, 0, 0}, {0, 0, collar}, 2);
    }
}

// A gable that climbs above the roof in steps, each with a whitened niche.
void stepped_gable(Mesh& mesh, const Wall& wall, const RoofShape& shape) {
    const int steps = std::max(2, static_cast<int>(shape.width / 8));
    const float tread = (shape.width + 3) / (steps - .4f);
    for (int step = 1 - steps; step < steps; ++step) {
        const float top = (shape.height + 12) * (steps - std::abs(step)) / steps + 3;
        const float half = std::min(tread / 2, shape.width + 3 - std::abs(step) * tread);
        at(mesh, {step * tread, 0, 0}, 0, [&] {
            box(mesh, wall.skin, {step > 0 ? -tread / 2 : -half, -.5f, 0}, {step < 0 ? tread / 2 : half, 4, top});
            box(mesh, step == 0 ? player_paint : dressed, {-tread / 2 - .6f, -1.4f, top},
                {tread / 2 + .6f, 5, top + 2.2f});
            if (top > 22) arch(mesh, white_plaster, {tread * .24f, 4, top - 7, true}, .8f);
            if (top > 34) box(mesh, dark, {-tread * .17f, -1, top * .3f}, {tread * .17f, 0, top * .3f + 7});
        });
    }
}

// A stone gable with a raised coping, between pinnacles.
void pinnacled_gable(Mesh& mesh, const Wall& wall, const RoofShape& shape) {
    RoofShape raised = shape;
    raised.height += 5;
    gable_end(mesh, wall, raised);
    for (const float x : {-shape.width - 1, shape.width + 1}) {
        beam(mesh, dressed, {x, 1, 1}, {0, 1, raised.height + 1}, 4.6f);
        beam(mesh, player_paint, {x * .94f, -.2f, -1}, {0, -.2f, raised.height - 4}, 2);
        if (shape.width > 14) pinnacle(mesh, {x, 1, -3}, 24);
    }
    pinnacle(mesh, {0, 1, raised.height - 2}, std::min(shape.width * .8f, 18.f));
}

// Bargeboards in the owner's colour, which cross in horns over thatch; or the tiles that cap a hip.
void trim_verge(Mesh& mesh, const Roof& plan, const RoofShape& shape, float end, float side) {
    const bool straw_roof = is_straw(plan.cover);
    const auto along = [&](float rise) { return roof_point(shape, end, side, rise) + up(straw_roof ? 2 : .8f); };
    const Material& capping = straw_roof ? straw_roll : plan.cover;
    for (int piece = 0; piece < 5; ++piece) {
        const bool hipped = shape.hip > 0 && piece / 5.f > shape.hip_from - .01f;
        beam(mesh, hipped ? capping : player_cloth, along(piece / 5.f), along((piece + 1) / 5.f), 2.8f);
    }
    if (plan.verge == Verge::Dragons && side > 0)
        dragon_head(mesh, along(1), x_axis * end, std::min(shape.width / 30, 1.f));
    if (plan.verge == Verge::Boards && straw_roof && shape.hip == 0)
        beam(mesh, player_cloth, along(1), along(1) + Vec3(0, side * -6, 8), 2.4f);
}

void finish_end(Mesh& mesh, const Roof& plan, const RoofShape& shape, float end) {
    if (shape.hip > 0)
        cover(mesh, plan.cover, [&](float along, float rise) {
            return roof_point(shape, end, along * 2 - 1, mix(shape.hip_from, 1.f, rise));
        });
    at(mesh, {end * shape.length, 0, 0}, end * quarter, [&] {
        if (plan.verge == Verge::Steps)
            stepped_gable(mesh, plan.gable, shape);
        else if (plan.verge == Verge::Pinnacles)
            pinnacled_gable(mesh, plan.gable, shape);
        else if (shape.hip == 0 || shape.hip_from > 0)
            gable_end(mesh, plan.gable, shape);
    });
    if (shape.overhang < 0) return;
    for (const float side : {-1.f, 1.f}) trim_verge(mesh, plan, shape, end, side);
}

void ridge_cap(Mesh& mesh, const Material& material, const RoofShape& shape) {
    const float reach = shape.length + shape.overhang - shape.hip;
    if (reach < 2) return;
    const int pieces = std::max(2, static_cast<int>(reach / 4));
    const auto along = [&](float piece) { return 2 * piece / pieces - 1; };
    for (int piece = 0; piece < pieces; ++piece) {
        const Vec3 from = roof_point(shape, along(piece), 0, 1) + up(1);
        const Vec3 to = roof_point(shape, along(piece + .92f), 0, 1) + up(1);
        if (!is_straw(material)) {
            beam(mesh, material, from, to, 3.4f);
            continue;
        }
        // A roll of straw, pegged down by riders.
        rod(mesh, straw_roll, from, to + x_axis, 3.4f, 3.4f, 6);
        if (piece % 2 == 0) continue;
        for (const float side : {-1.f, 1.f})
            beam(mesh, round_timber, from + Vec3(0, side * -1.5f, 5),
                 roof_point(shape, along(piece), side, 1 - 10 / (shape.width + 6)) + up(4), 1.4f);
    }
}

void awning(Mesh& mesh, const LeanTo& plan) {
    const int stripes = static_cast<int>(plan.half_length / 3) | 1;
    for (int stripe = 0; stripe < stripes; ++stripe) {
        sheet(mesh, stripe % 2 == 0 ? plan.cover : linen, 1, 4, [&](int i, int j) {
            const float rise = std::max(j - 1, 0) / 3.f;
            const float valance = j == 0 ? 4 : 0;
            return Vec3(plan.half_length * (2.f * (stripe + i) / stripes - 1), (rise - 1) * (plan.depth + 2),
                        plan.eave + 2 + rise * (rise + 1) * plan.depth * .2f - valance);
        });
    }
}

}  // namespace

bool is_straw(const Material& material) {
    return material == thatch || material == old_thatch || material == hay || material == turf;
}

void cover(Mesh& mesh, const Material& material, const Surface& surface) {
    constexpr Material underlay{Pattern::Folds, 0x584838};
    if (material.pattern != Pattern::Slab) {
        sheet(mesh, material, 16, 6, [&](int i, int j) { return surface(i / 16.f, j / 6.f); });
        return;
    }
    sheet(mesh, underlay, 12, 6, [&](int i, int j) { return surface(i / 12.f, j / 6.f) - up(.6f); });
    (is_straw(material) ? lay_straws : lay_tiles)(mesh, material, surface);
}

void roof(Mesh& mesh, const Roof& plan) {
    const Vec2 half = (plan.high - Vec2(plan.low)) / 2.f;
    const bool along_x = plan.ridge == Ridge::AlongX;
    RoofShape shape{along_x ? half.x : half.y, along_x ? half.y : half.x};
    shape.height = shape.width * plan.pitch;
    shape.hip = std::min(plan.hip * (shape.width + 6), shape.length + 5);
    shape.belly = is_straw(plan.cover) ? .06f : -.06f;
    if (plan.verge == Verge::HalfHip) {
        shape.hip_from = .6f;
        shape.hip = (shape.width + 6) * .36f;
    }
    if (plan.verge == Verge::Steps || plan.verge == Verge::Pinnacles) shape.overhang = -2;
    at(mesh, plan.low + Vec3(half, 0), along_x ? 0 : quarter, [&] {
        for (const float hand : {-1.f, 1.f}) {
            cover(mesh, plan.cover,
                  [&](float along, float rise) { return roof_point(shape, along * 2 - 1, hand, rise); });
            if (!plan.joined || hand != (along_x ? -1 : 1)) finish_end(mesh, plan, shape, hand);
        }
        ridge_cap(mesh, plan.cover, shape);
    });
}

void skirt_roof(Mesh& mesh, const Material& material, Vec3 low, Vec2 high, float inset, float rise) {
    const Vec2 half = (high - Vec2(low)) / 2.f;
    const auto point = [&](float x, float y, float up_slope) {
        const Vec2 reach = half + mix(6.f, -inset, up_slope);
        return low + Vec3(half + reach * Vec2(x, y), mix(-3.f, rise, up_slope));
    };
    for (const float hand : {-1.f, 1.f}) {
        cover(mesh, material, [&](float along, float up_slope) { return point(along * 2 - 1, hand, up_slope); });
        cover(mesh, material, [&](float along, float up_slope) { return point(hand, along * 2 - 1, up_slope); });
        for (const float side : {-1.f, 1.f})
            beam(mesh, is_straw(material) ? straw_roll : material, point(hand, side, 0) + up(2),
                 point(hand, side, 1) + up(2), 3.2f);
    }
}

void cone_roof(Mesh& mesh, const Material& material, Vec3 base, float radius, float height) {
    const float belly = is_straw(material) ? .3f : -.25f;
    cover(mesh, material, [&](float along, float rise) {
        return base + polar(along * tau, radius * (1 - rise) * (1 + belly * rise) + .3f, height * rise);
    });
    lathe(mesh, is_straw(material) ? player_cloth : iron, base + up(height), {{3, -2}, {1, 3}, {0, 8}}, 6);
}

void dormer(Mesh& mesh, const Wall& wall, const Material& roofing, Vec3 sill, float turn) {
    at(mesh, sill, turn, [&] {
        storey(mesh, wall, {-10, 0, -4}, {10, 26, 17}, "w", ".");
        roof(mesh, {roofing, {-10, 0, 17}, {10, 30}, Ridge::AlongY, wall, 0, 1.1f, true});
    });
}

void lean_to(Mesh& mesh, const LeanTo& plan) {
    const float half = plan.half_length;
    at(mesh, plan.wall, plan.turn, [&] {
        if (plan.cover.pattern == Pattern::Slab)
            cover(mesh, plan.cover, [&](float along, float rise) {
                return Vec3((along * 2 - 1) * (half + 2), (rise - 1) * (plan.depth + 2),
                            plan.eave + rise * plan.depth / 2);
            });
        else
            awning(mesh, plan);
        const int bays = half > 26 ? 2 : 1;
        for (int post = 0; post <= bays; ++post) {
            const Vec3 foot{half * (2.f * post / bays - 1), -plan.depth, 0};
            beam(mesh, timber, foot, foot + up(plan.eave), 2.6f);
        }
        beam(mesh, timber, {-half, -plan.depth, plan.eave - 1}, {half, -plan.depth, plan.eave - 1}, 2.6f);
    });
}

void chimney(Mesh& mesh, const Material& material, Vec3 base, float height, float half) {
    const auto slab = [&](const Material& of, float reach, float from, float to) {
        box(mesh, of, base + Vec3(-reach, -reach, from), base + Vec3(reach, reach, to));
    };
    slab(material, half, 0, height);
    slab(dressed, half + 1, height, height + 2.5f);
    slab(dark, half - 1.5f, height, height + 2.8f);
}

}  // namespace motte::bake::buildings

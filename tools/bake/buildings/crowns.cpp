// Roofs that are not gables: swept eaves, domes, vaults and spires.
#include "bake/buildings/roofs.h"
#include "bake/buildings/walls.h"

namespace motte::bake::buildings {
namespace {

// One slope of a swept roof, whose eave runs along x and faces -y. A point on it is named by x and by how far in it is.
struct Slope {
    float half = 0;     // Of the eave.
    float apothem = 0;  // From the middle of the building to the eave.
    float reach = 0;    // How far in it runs.
    float hip_end = 0;  // Farther in than this it no longer narrows.
    float taper = 1;
    float run = 0;  // The reach over which it curves to its full steepness.
    float pitch = 0;
};

float half_at(const Slope& slope, float in) { return slope.half - slope.taper * std::min(in, slope.hip_end); }

Vec3 slope_point(const Slope& slope, float x, float in) {
    const float sweep = std::min(slope.half, 44.f);
    const float corner = saturate(1 - (slope.half - std::abs(x)) / sweep) * saturate(1 - in / sweep);
    const float curl = slope.taper > .3f ? sweep * .24f : 0;
    return {x, in - slope.apothem, slope.pitch * in * (.45f + .55f * in / slope.run) + curl * corner * corner - 3};
}

// Rows of barrel tiles that run straight down the slope.
void lay_ribs(Mesh& mesh, const Material& material, const Slope& slope) {
    const int ribs = std::max(2, static_cast<int>(slope.half / 2.7f));
    for (int rib = 0; rib < ribs; ++rib) {
        const float x = slope.half * ((2 * rib + 1.f) / ribs - 1);
        const float to_hip = (slope.half - std::abs(x)) / slope.taper;
        const float length = to_hip > slope.hip_end ? slope.reach : std::min(slope.reach, to_hip);
        const int tiles = static_cast<int>(length / 7) + 1;
        for (int tile = 0; tile < tiles; ++tile) {
            const Vec3 lip = slope_point(slope, x, length * tile / tiles) + up(.3f);
            const Vec3 head = slope_point(slope, x, length * (tile + 1) / tiles);
            const float tint = mesh.dice.between(1, 1.24f);
            for (const float side : {-1.9f, 1.9f})
                polygon(mesh, material, {lip + x_axis * side, lip + up(2), head + up(1.8f), head + x_axis * side},
                        tint);
        }
    }
}

void build_slope(Mesh& mesh, const Material& material, const Slope& slope) {
    const auto surface = [&](float along, float rise) {
        return slope_point(slope, (along * 2 - 1) * half_at(slope, rise * slope.reach), rise * slope.reach);
    };
    const bool ribbed = !is_straw(material) && material != shingle && material != dark_shingle;
    if (ribbed) {
        const Material gutters{Pattern::Grain, (material.colour >> 2 & 0x3f3f3f) * 3};
        sheet(mesh, gutters, 12, 8, [&](int i, int j) { return surface(i / 12.f, j / 8.f); });
        lay_ribs(mesh, material, slope);
    } else {
        cover(mesh, material, surface);
    }
    if (!is_straw(material))
        sheet(mesh, player_paint, 12, 1,
              [&](int i, int j) { return surface(i / 12.f, 0) + Vec3(0, .3f, j * 2.4f - 2.6f); });
}

// The roll along the hip at the slope's +x end, which turns up past the eave.
void hip_roll(Mesh& mesh, const Material& material, const Slope& slope) {
    std::vector<Ring> rings{{slope_point(slope, slope.half, 0) + Vec3(2 * slope.taper, -2, 6), .7f}};
    const float length = std::min(slope.reach, slope.hip_end);
    for (int step = 0; step <= 6; ++step)
        rings.push_back({slope_point(slope, half_at(slope, length * step / 6), length * step / 6) + up(2), 2});
    tube(mesh, material, rings, 5);
}

void small_gable(Mesh& mesh, const Material& trim, const Slope& side, float end) {
    const float x = end * half_at(side, side.hip_end);
    const auto edge = [&](int step, float hand) {
        return slope_point(side, x, mix(side.hip_end, side.reach, step / 3.f)) * Vec3(1, hand, 1);
    };
    const Vec3 recess{end * -2.5f, 0, -1};
    polygon(mesh, white_plaster, {edge(0, 1) + recess, edge(0, -1) + recess, edge(3, 1) + recess});
    ball(mesh, player_paint, Vec3(x, 0, mix(edge(0, 1).z, edge(3, 1).z, .42f)) + recess, {1.4f, 3.2f, 3.2f}, 8);
    for (int step = 0; step < 3; ++step)
        for (const float hand : {-1.f, 1.f})
            beam(mesh, trim, edge(step, hand) + up(1), edge(step + 1, hand) + up(1), 3.4f);
}

// Crossed poles hold down thatch. Tiles end in a rearing fish.
void swept_ridge(Mesh& mesh, const Material& covering, const Material& trim, Vec3 end) {
    const Vec3 other = end * Vec3(-1, 1, 1);
    beam(mesh, trim, end + up(2), other + up(2), 4.6f);
    for (const Vec3 tip : {end, other}) {
        const float out = tip.x > 0 ? 1 : -1;
        if (is_straw(covering) || covering == shingle) {
            for (const float y : {-7.f, 7.f})
                beam(mesh, player_cloth, tip + Vec3(0, y, -5), tip + Vec3(0, -y, 13), 2.2f);
        } else {
            tube(mesh, covering == grey_tile ? trim : brass,
                 {{tip + Vec3(out * -4, 0, 3), 2.6f},
                  {tip + up(5), 2.8f},
                  {tip + Vec3(out, 0, 10), 1.8f},
                  {tip + Vec3(out * -3, 0, 14), .4f}});
        }
    }
}

}  // namespace

Vec3 swept_roof(Mesh& mesh, const SweptRoof& plan) {
    const Vec2 half = (plan.high - Vec2(plan.low)) / 2.f;
    const float overhang = std::min(std::min(half.x, half.y) * .25f + 5, 13.f);
    const float length = std::max(half.x, half.y) + overhang;
    const float width = std::min(half.x, half.y) + overhang;
    const float reach = plan.inset > 0 ? plan.inset + overhang + 1 : width;
    const float hip_end = plan.gabled ? reach * .48f : reach;
    const float taper = std::tan(pi / plan.sides);
    const float run = plan.inset > 0 ? reach * 1.4f : width;
    const Slope side{length * taper, width, reach, hip_end, taper, run, plan.pitch};
    const Slope end{width * taper, length, hip_end, hip_end, taper, run, plan.pitch};
    const Material trim = is_straw(plan.cover) ? round_timber : Material{Pattern::Grain, plan.cover.colour + 0x181818};
    const Vec3 middle = plan.low + Vec3(half, 0);
    const Vec3 top = slope_point(side, half_at(side, reach), reach);
    at(mesh, middle, half.x >= half.y ? 0 : quarter, [&] {
        for (int turn = 0; turn < plan.sides; ++turn) {
            at(mesh, origin, tau * turn / plan.sides, [&] {
                build_slope(mesh, plan.cover, turn % 2 == 0 ? side : end);
                if (taper > .3f) hip_roll(mesh, trim, turn % 2 == 0 ? side : end);
            });
        }
        if (plan.inset > 0) return;
        for (const float hand : {-1.f, 1.f})
            if (plan.gabled) small_gable(mesh, trim, side, hand);
        if (top.x > 3)
            swept_ridge(mesh, plan.cover, trim, top);
        else
            ball(mesh, brass, up(top.z + 3), {3.6f, 3.6f, 4.6f}, 8);
    });
    return middle + up(top.z);
}

void coping(Mesh& mesh, const Material& material, Vec3 from, Vec3 to) {
    between(mesh, from, to, [&](float length) {
        const int tiles = std::max(1, static_cast<int>(length / 4));
        const float pitch = (length + 4) / tiles;
        box(mesh, timber, {-2, -4.6f, -1}, {length + 2, 4.6f, 0});
        for (int tile = 0; tile < tiles; ++tile) {
            const float x = tile * pitch - 2;
            for (const float y : {-5.6f, 5.6f})
                polygon(mesh, material, {{x, y, 0}, {x + pitch * .8f, y, 0}, {x + pitch * .8f, 0, 4}, {x, 0, 4}},
                        mesh.dice.between(.9f, 1.25f));
        }
        beam(mesh, {Pattern::Grain, material.colour}, {-2, 0, 3.6f}, {length + 2, 0, 3.6f}, 2.4f);
    });
}

Vec3 dome(Mesh& mesh, const Material& material, Vec3 base, float radius, Dome shape) {
    const float start = shape == Dome::Onion ? -.55f : 0;
    const float squash = shape == Dome::Shallow ? .62f : 1;
    const float point = shape >= Dome::Pointed ? .36f : 0;
    const float girth = radius / std::cos(start);
    std::vector<Vec2> profile;
    for (int step = 0; step <= 12; ++step) {
        const float angle = mix(start, pi / 2, step / 12.f);
        const float across = std::max(std::cos(angle), 0.f);
        const float peak = angle > 0 ? point * (1 - across) * (1 - across) : 0;
        profile.emplace_back(Vec2(across, (std::sin(angle) - std::sin(start)) * squash + peak) * girth);
    }
    lathe(mesh, material, base, profile, 24);
    lathe(mesh, dressed, base, {{radius + 1.4f, -1.5f}, {radius + 1.4f, 1}, {radius - 1, 1.2f}}, 20);
    const Vec3 top = base + up(profile.back().y);
    if (material != mud_brick) finial(mesh, top - up(1), 6 + radius * .3f);
    return top;
}

void barrel_vault(Mesh& mesh, const Material& material, Vec3 low, Vec2 high) {
    const Vec2 half = (high - Vec2(low)) / 2.f;
    const float length = std::max(half.x, half.y);
    const float width = std::min(half.x, half.y);
    const auto rim = [&](float x, float step, float out = 0) {
        return Vec3(x, std::cos(step * pi / 8) * (width + out), std::sin(step * pi / 8) * (width * .72f + out));
    };
    at(mesh, low + Vec3(half, 0), half.x >= half.y ? 0 : quarter, [&] {
        for (const float side : {0.f, 8.f})
            cover(mesh, material,
                  [&](float along, float rise) { return rim((along * 2 - 1) * length, mix(side, 4.f, rise)); });
        for (int step = 0; step < 8; ++step) {
            for (const float x : {-length, length}) {
                polygon(mesh, whitewash, {{x, 0, 0}, rim(x, step), rim(x, step + 1)});
                beam(mesh, player_cloth, rim(x, step, .5f), rim(x, step + 1, .5f), 2.8f);
            }
        }
        for (const float end : {-1.f, 1.f})
            at(mesh, {end * length, 0, 0}, end * quarter,
               [&] { arch(mesh, dark, {3.4f, 2, width * .45f, true}, .4f); });
    });
}

void spire(Mesh& mesh, const Material& material, Vec3 base, float half, float height) {
    for (int side = 0; side < 8; ++side) {
        at(mesh, base, side * tau / 8, [&] {
            const auto surface = [&](float along, float rise) {
                const float apothem = half * (1 - rise) * (1 - .3f * std::sin(rise * pi)) + .3f;
                return Vec3((along * 2 - 1) * apothem * .414f, -apothem, height * rise);
            };
            cover(mesh, material, surface);
        });
    }
    finial(mesh, base + up(height - 4), 14);
}

void pinnacle(Mesh& mesh, Vec3 foot, float height) {
    const float half = 1.3f + height * .055f;
    box(mesh, dressed, foot - Vec3(half, half, 0), foot + Vec3(half, half, height * .45f), 1.08f);
    battered(mesh, dressed, foot + Vec3(-half - .8f, -half - .8f, height * .45f),
             foot + Vec3(half + .8f, half + .8f, height), half + .4f);
}

void finial(Mesh& mesh, Vec3 foot, float height) {
    rod(mesh, {.colour = 0xe0b040, .metal = .5f, .thin = true}, foot, foot + up(height), .9f, .5f);
    const int rings = std::max(2, static_cast<int>(height / 5));
    for (int ring = 0; ring < rings; ++ring) {
        const float radius = (1.8f + height * .06f) * (1 - .55f * ring / rings);
        ball(mesh, brass, foot + up(2 + height * .75f * ring / rings), {radius, radius, std::min(radius, 1.6f)}, 8);
    }
}

void dragon_head(Mesh& mesh, Vec3 root, Vec3 outward, float size) {
    const auto along = [&](float out, float rise) { return root + (outward * out + up(rise)) * size; };
    tube(
        mesh, round_timber,
        {{along(-4, -1), 2.8f * size}, {along(5, 3), 2.5f * size}, {along(7, 10), 2 * size}, {along(8, 16), 2 * size}});
    tube(mesh, player_paint, {{along(5, 17), .8f}, {along(8, 17), 2.8f * size}, {along(16, 18), 1.2f * size}});
    rod(mesh, player_paint, along(8, 15), along(14, 12), 1.4f * size, .6f);
    rod(mesh, round_timber, along(7, 18), along(3, 23), 1.3f * size, .4f);
}

}  // namespace motte::bake::buildings

#include "bake/buildings/walls.h"

#include "bake/buildings/roofs.h"
#include "bake/nature/nature.h"

namespace motte::bake::buildings {
namespace {

constexpr float course = 5.4f;

// A round-headed panel that stands `proud` of the wall.
void arch(Mesh& mesh, const Material& material, float half, float foot, float head, float proud) {
    const auto rim = [&](float step) {
        return Vec3(half * std::cos(step * pi / 6), -proud, head - half + half * std::sin(step * pi / 6));
    };
    polygon(mesh, material,
            {{-half, -proud, foot}, {half, -proud, foot}, rim(0), rim(1), rim(2), rim(3), rim(4), rim(5), rim(6)});
}

// A dark opening with dressed stones round it.
void archway(Mesh& mesh, float half, float foot, float head) {
    arch(mesh, dark, half, foot, head, .3f);
    for (int row = 0; foot + row * 5 < head - half; ++row) {
        for (const float hand : {-1.f, 1.f}) {
            const float z = foot + row * 5;
            const float reach = half + mesh.dice.between(2, 4.5f);
            box(mesh, dressed, {hand * half, -2, z}, {hand * reach, 0, z + 4.4f}, mesh.dice.between(.85f, 1.1f));
        }
    }
    const auto rim = [&](float step) {
        return Vec3(std::cos(step * pi / 7) * (half + 1.6f), -.6f,
                    head - half + std::sin(step * pi / 7) * (half + 1.6f));
    };
    for (int stone = 0; stone < 7; ++stone) beam(mesh, dressed, rim(stone + .06f), rim(stone + .94f), 3.4f);
}

// A dark opening in a timber frame.
void doorway(Mesh& mesh, float half, float head) {
    box(mesh, dark, {-half, -.5f, 0}, {half, 0, head});
    for (const float x : {-half - 1, half + 1}) beam(mesh, timber, {x, -1, 0}, {x, -1, head}, 2.8f);
    beam(mesh, timber, {-half - 4, -1, head + 1}, {half + 4, -1, head + 1}, 3.2f);
}

void shuttered_window(Mesh& mesh, float middle) {
    box(mesh, dark, {-4, -.5f, middle - 5}, {4, 0, middle + 6});
    beam(mesh, wood, {0, -.5f, middle - 5}, {0, -.5f, middle + 6}, 1);
    for (const float z : {middle - 6, middle + 7}) beam(mesh, timber, {-6, -1, z}, {6, -1, z}, 2.2f);
    for (const float hand : {-1.f, 1.f})
        box(mesh, player_cloth, {hand * 4, -1.6f, middle - 5}, {hand * 7.6f, 0, middle + 6}, .9f);
}

void lancet(Mesh& mesh, float height) {
    constexpr Material glass{Pattern::Rings, 0x5c80a0, .4f};
    archway(mesh, 4.4f, height * .3f, height * .84f);
    arch(mesh, glass, 3.4f, height * .3f + 1, height * .84f - 1, .6f);
    beam(mesh, dressed, {0, -.6f, height * .3f}, {0, -.6f, height * .84f}, 1);
}

void plank_door(Mesh& mesh) {
    doorway(mesh, 7, 26);
    box(mesh, planks, {-6.5f, -1, 0}, {4.5f, 0, 25});
    for (const float z : {6.f, 18.f}) box(mesh, iron, {-6.5f, -1.4f, z}, {3, 0, z + 1.4f});
    box(mesh, fieldstone, {-9, -6, 0}, {9, 0, 2});
}

void arched_door(Mesh& mesh) {
    archway(mesh, 8, 0, 29);
    arch(mesh, planks, 6.6f, 0, 27, .6f);
    for (const float z : {7.f, 18.f}) box(mesh, iron, {-6.5f, -1, z}, {6.5f, 0, z + 1.4f});
    box(mesh, dressed, {-10, -7, 0}, {10, 0, 2});
}

void barn_doors(Mesh& mesh, float half, float head) {
    doorway(mesh, half, head);
    for (const float hand : {-1.f, 1.f}) {
        at(mesh, {hand * half, -2, 0}, hand * -.55f, [&] {
            const float edge = hand * half * .8f;
            box(mesh, planks, {0, -1, 1}, {edge, 0, head - 1});
            for (const float z : {5.f, head - 5}) beam(mesh, player_paint, {0, -1, z}, {edge, -1, z}, 2);
            beam(mesh, player_paint, {0, -1, 5}, {edge, -1, head - 5}, 2);
        });
    }
}

void portcullis(Mesh& mesh, float half) {
    archway(mesh, half, 0, 46);
    for (int bar = 0; bar * 4.4f + 2 < 2 * half; ++bar) {
        const float x = bar * 4.4f + 2 - half;
        beam(mesh, wood, {x, -.6f, 19}, {x, -.6f, 45 - x * x / 20}, 1.2f);
    }
    for (const float z : {23.f, 29.f, 35.f}) beam(mesh, wood, {-half, -.6f, z}, {half, -.6f, z}, 1.2f);
}

void stall_door(Mesh& mesh) {
    doorway(mesh, 8, 29);
    box(mesh, player_cloth, {-8, -1.2f, 0}, {8, 0, 13}, .85f);
    for (const float hand : {-1.f, 1.f}) beam(mesh, wood, {hand * 8, -1.2f, 1}, {hand * -8, -1.2f, 12}, 1.6f);
    beam(mesh, wood, {-8, -1.2f, 13}, {8, -1.2f, 13}, 2);
}

void banner(Mesh& mesh, float top) {
    sheet(mesh, player_cloth, 6, 3, [&](int i, int j) {
        return Vec3(i * 2.2f - 6.6f, std::sin(i * 2.f) * j / 4 - 2.4f, top - j * (10 - std::abs(i - 3) * .6f));
    });
    beam(mesh, timber, {-9, -2.4f, top + 1}, {9, -2.4f, top + 1}, 1.8f);
    ball(mesh, brass, {0, -3, top - 11}, {3, 1, 4.2f});
}

void trophy(Mesh& mesh, float middle) {
    for (const float hand : {-1.f, 1.f}) {
        rod(mesh, wood, {hand * -8, -1, middle - 11}, {hand * 6, -1, middle + 8}, .8f, .8f, 4);
        rod(mesh, blade, {hand * 6, -1, middle + 8}, {hand * 9.5f, -1, middle + 13}, 1.4f, .2f, 4);
    }
    round_shield(mesh, {0, -2, middle}, 6.5f);
}

void posts_and_rails(Mesh& mesh, std::size_t bays, float length, float height) {
    for (std::size_t post = 0; post <= bays; ++post) {
        const float x = length * post / bays;
        beam(mesh, timber, {x, 0, 0}, {x + mesh.dice.spread(.7f), 0, height}, 3);
    }
    for (const float z : {1.f, height - 1}) beam(mesh, timber, {-2, 0, z}, {length + 2, 0, z}, 3.4f);
}

void braced_posts(Mesh& mesh, std::size_t bays, float length, float height) {
    for (std::size_t post = 0; post <= bays; ++post) {
        const float x = length * post / bays;
        beam(mesh, round_timber, {x, 0, 0}, {x, 0, height}, 3.8f);
        box(mesh, dressed, {x - 3, -3, 0}, {x + 3, 3, 2.5f}, .85f);
        if (post > 0) beam(mesh, round_timber, {x, 0, height - 12}, {x - 9, 0, height - 2}, 2.2f);
        if (post < bays) beam(mesh, round_timber, {x, 0, height - 12}, {x + 9, 0, height - 2}, 2.2f);
    }
    beam(mesh, timber, {-3, 0, height - 1}, {length + 3, 0, height - 1}, 3.6f);
}

// The logs of one wall lie half a course above those of the next, so that their ends interlock.
void log_courses(Mesh& mesh, float length, float height, bool staggered) {
    for (int row = 0; row * course + (staggered ? course : 2) < height; ++row) {
        const float z = (row + (staggered ? 1 : .5f)) * course;
        const float overhang = mesh.dice.between(3, 5.5f);
        nature::sawn_log(mesh, {-overhang, 2.9f, z}, {length + overhang - 1, 2.9f, z}, 2.95f);
    }
}

void quoins(Mesh& mesh, float length, float height, bool staggered) {
    for (int row = 0; (row + 1) * course < height + .4f; ++row) {
        const float z = row * course;
        const float reach = (row % 2 == 0) == staggered ? 8 : 4.5f;
        box(mesh, dressed, {-.7f, -.7f, z}, {reach, 0, z + 4.7f}, mesh.dice.between(.8f, 1.1f));
        box(mesh, dressed, {length - reach, -.7f, z}, {length + .7f, 0, z + 4.7f}, mesh.dice.between(.8f, 1.1f));
    }
}

void face(Mesh& mesh, const Wall& wall, std::string_view bays, float length, float height, bool second) {
    const float width = length / bays.size();
    for (std::size_t i = 0; i < bays.size(); ++i)
        at(mesh, {width * (i + .5f), 0, 0}, 0, [&] { bay(mesh, bays[i], width, height); });
    switch (wall.kind) {
        case Walling::Open: braced_posts(mesh, bays.size(), length, height); break;
        case Walling::Framed: posts_and_rails(mesh, bays.size(), length, height); break;
        case Walling::Logs: log_courses(mesh, length, height, second); break;
        case Walling::Stone: quoins(mesh, length, height, second); break;
    }
}

}  // namespace

void round_shield(Mesh& mesh, Vec3 centre, float radius) {
    ball(mesh, linen, centre, {radius, .8f, radius}, 10);
    ball(mesh, player_paint, centre - y_axis * .6f, {radius * .84f, 1, radius * .84f}, 10);
    ball(mesh, steel, centre - y_axis * 1.4f, Vec3(radius * .27f));
}

void bay(Mesh& mesh, char letter, float width, float height) {
    const float middle = height * .56f;
    const float gate = std::min(width * .34f, 15.f);
    if (letter == 'x' || letter == '/') beam(mesh, timber, {-width / 2, 0, 1}, {width / 2, 0, height - 1}, 2.3f);
    if (letter == 'x' || letter == '\\') beam(mesh, timber, {width / 2, 0, 1}, {-width / 2, 0, height - 1}, 2.3f);
    switch (letter) {
        case 'w': shuttered_window(mesh, middle); break;
        case 'a': archway(mesh, 3.4f, middle - 8, middle + 8); break;
        case 's':
            box(mesh, dressed, {-3, -.7f, middle - 8}, {3, 0, middle + 8});
            box(mesh, dark, {-1.3f, -1, middle - 6}, {1.3f, 0, middle + 6});
            break;
        case 'g': lancet(mesh, height); break;
        case 'p': plank_door(mesh); break;
        case 'd': arched_door(mesh); break;
        case 'D': barn_doors(mesh, std::min(width * .26f, 15.f), std::min(height - 6, 36.f)); break;
        case 'G': portcullis(mesh, gate); break;
        case 'A': archway(mesh, gate, 0, height - 7); break;
        case 'h': stall_door(mesh); break;
        case 'b': banner(mesh, height - 9); break;
        case 'o': trophy(mesh, middle - 2); break;
        default: break;
    }
}

void storey(Mesh& mesh, const Wall& wall, Vec3 low, Vec3 high, std::string_view left, std::string_view right) {
    const Vec3 size = high - low;
    if (wall.kind == Walling::Open) {
        at(mesh, {low.x, high.y, low.z}, 0, [&] { braced_posts(mesh, left.size(), size.x, size.z); });
        at(mesh, low, quarter, [&] { braced_posts(mesh, right.size(), size.y, size.z); });
    } else if (wall.kind == Walling::Logs) {
        box(mesh, timber, low + Vec3(2.5f, 2.5f, 0), high - Vec3(2.5f, 2.5f, 0), .6f);
    } else {
        box(mesh, wall.skin, low, high);
    }
    at(mesh, low, 0, [&] { face(mesh, wall, left, size.x, size.z, false); });
    at(mesh, {high.x, low.y, low.z}, quarter, [&] { face(mesh, wall, right, size.y, size.z, true); });
}

void round_bay(Mesh& mesh, char letter, Vec3 centre, float radius, float turn, float height) {
    with(mesh, moved(centre) * turned(turn) * moved({0, -radius, 0}), [&] { bay(mesh, letter, 20, height); });
}

void parapet(Mesh& mesh, const Material& material, Vec3 from, Vec3 to) {
    const float length = distance(from, to);
    const int merlons = std::max(1, static_cast<int>(std::lround(length / 14)));
    const float pitch = length / merlons;
    at(mesh, from, std::atan2(to.y - from.y, to.x - from.x), [&] {
        box(mesh, material, {-1, -3, -3}, {length + 1, 2, 5});
        for (int i = 0; i < merlons; ++i) {
            box(mesh, material, {pitch * (i + .2f), -3, 5}, {pitch * (i + .8f), 2, 12});
            box(mesh, dressed, {pitch * (i + .16f), -3.5f, 12}, {pitch * (i + .84f), 2.5f, 13.5f},
                mesh.dice.between(.9f, 1.1f));
            for (const float corbel : {pitch * (i + .1f), pitch * (i + .6f)})
                box(mesh, dressed, {corbel, -2.6f, -8}, {corbel + 3, 0, -3}, .9f);
        }
    });
}

void battlements(Mesh& mesh, const Material& material, Vec3 low, Vec2 high) {
    const Vec3 near{high.x, low.y, low.z};
    const Vec3 right{high, low.z};
    const Vec3 far{low.x, high.y, low.z};
    box(mesh, deck, low, right + up(.5f), .9f);
    for (const auto& [from, to] : {std::pair{low, near}, {near, right}, {right, far}, {far, low}})
        parapet(mesh, material, from, to);
}

void turret(Mesh& mesh, Vec3 base, float radius, float height, const Material* cap) {
    const float foot = base.z > 0 ? radius * .2f : radius + 4;
    lathe(mesh, ashlar, base, {{foot, 0}, {radius, 20}, {radius, 22}, {radius, height}}, 20);
    lathe(mesh, deck, base, {{radius + 2, height - .5f}, {0, height}}, 12);
    for (int floor = 0; height - 32 - floor * 42 > 20; ++floor)
        round_bay(mesh, 's', base + up(height - 32 - floor * 42), radius, mesh.dice.between(.2f, 1.4f), 10);
    if (cap != nullptr) {
        lathe(mesh, player_cloth, base, {{radius + 1, height - 9}, {radius + 1, height}}, 20);
        cone_roof(mesh, *cap, base + up(height), radius + 5, radius * 2.3f);
        return;
    }
    const int sides = static_cast<int>(radius * .47f);
    const auto corner = [&](int side) { return base + polar(tau * side / sides, radius + 1, height); };
    for (int side = 0; side < sides; ++side) parapet(mesh, ashlar, corner(side), corner(side + 1));
}

void stockade(Mesh& mesh, Vec3 from, Vec3 to, float height) {
    const int stakes = std::max(1, static_cast<int>(std::lround(distance(from, to) / 6.2f)));
    for (int stake = 0; stake < stakes; ++stake) {
        const Vec3 foot = mix(from, to, (stake + .5f) / stakes);
        const Vec3 top = foot + up(height - 6) + mesh.dice.within({.9f, .9f, 3});
        const Material bole{Pattern::Grain, mesh.dice.chance(.5f) ? 0x86643eU : 0x705438U};
        rod(mesh, bole, foot, top, 3.3f, 3, 6);
        rod(mesh, nature::cut_wood, top, top + up(7), 3, .3f, 6);
    }
    const Vec3 out = normalize(cross(to - from, z_axis)) * 3.2f;
    for (const float z : {height * .22f, height * .62f})
        for (const Vec3 side : {out, -out}) rod(mesh, timber, from + side + up(z), to + side + up(z), 1.3f, 1.3f, 4);
}

void steps(Mesh& mesh, const Material& material, Vec3 top, float half_width) {
    for (int step = 0; step * 3 < top.z; ++step)
        box(mesh, material, {top.x - half_width, top.y - 4.5f * (step + 1), 0},
            {top.x + half_width, top.y - 4.5f * step, top.z - step * 3}, mesh.dice.between(.85f, 1.05f));
}

}  // namespace motte::bake::buildings

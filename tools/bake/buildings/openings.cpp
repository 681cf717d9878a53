// Doors and windows, in each idiom.
#include "bake/buildings/props.h"
#include "bake/buildings/walls.h"

namespace motte::bake::buildings {
namespace {

constexpr Material glass{Pattern::Rings, 0x5c80a0, .4f};
constexpr Material fretwork{Pattern::Lattice, 0xa07848};

// From 0, at the right-hand spring, to 1. `out` is the distance from the opening's edge.
Vec3 arch_rim(const Arch& shape, float along, float out, float proud) {
    const float across = std::cos(along * pi);
    const float point = shape.pointed ? .45f : 0;
    const float rise = std::sin(along * pi) + point * (1 - std::abs(across));
    return {across * (shape.half + out), -proud, shape.head - shape.half * (1 + point) + rise * (shape.half + out)};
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

void plank_door(Mesh& mesh) {
    doorway(mesh, 7, 26);
    box(mesh, planks, {-6.5f, -1, 0}, {4.5f, 0, 25});
    for (const float z : {6.f, 18.f}) box(mesh, iron, {-6.5f, -1.4f, z}, {3, 0, z + 1.4f});
    box(mesh, fieldstone, {-9, -6, 0}, {9, 0, 2});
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

void lancet(Mesh& mesh, float width, float height) {
    const float half = std::clamp(width * .2f, 3.6f, 9.f);
    archway(mesh, {half + 1, height * .28f, height * .86f, true});
    arch(mesh, glass, {half, height * .28f + 1, height * .86f - 1, true}, .6f);
    beam(mesh, dressed, {0, -.6f, height * .28f}, {0, -.6f, height * .86f}, 1);
}

void mullioned_window(Mesh& mesh, float middle) {
    box(mesh, dressed, {-7.5f, -.8f, middle - 9}, {7.5f, 0, middle + 9}, 1.1f);
    for (const float x : {-5.8f, .7f}) {
        box(mesh, glass, {x, -1, middle - 7}, {x + 5.1f, 0, middle + 1.6f}, .62f);
        box(mesh, glass, {x, -1, middle + 3}, {x + 5.1f, 0, middle + 7.4f}, .5f);
    }
    box(mesh, player_paint, {-8, -2.6f, middle - 12}, {8, 0, middle - 8.6f});
}

void wheel_window(Mesh& mesh, const Material& pane, const Material& tracery, float middle, float radius) {
    const auto rim = [&](int step) { return Vec3(std::cos(step * pi / 6), 0, std::sin(step * pi / 6)) * radius; };
    const Vec3 hub{0, -.8f, middle};
    ball(mesh, pane, up(middle), {radius, .7f, radius}, 12);
    for (int step = 0; step < 12; ++step) {
        beam(mesh, tracery, hub + rim(step), hub + rim(step + 1), 2.4f);
        if (radius > 9) beam(mesh, tracery, hub, hub + rim(step), 1);
    }
    if (radius > 9) ball(mesh, player_paint, hub, {radius * .36f, 1.4f, radius * .36f}, 8);
}

void arched_door(Mesh& mesh, const Material& leaves, bool pointed, bool striped) {
    const float head = pointed ? 31 : 29;
    archway(mesh, {8, 0, head, pointed}, striped);
    arch(mesh, leaves, {6.6f, 0, head - 2, pointed}, .6f);
    for (const float z : {7.f, 18.f}) box(mesh, iron, {-6.5f, -1, z}, {6.5f, 0, z + 1.4f});
    box(mesh, dressed, {-10, -7, 0}, {10, 0, 2});
}

void portcullis(Mesh& mesh, float half) {
    archway(mesh, {half, 0, 46});
    for (int bar = 0; bar * 4.4f + 2 < 2 * half; ++bar) {
        const float x = bar * 4.4f + 2 - half;
        beam(mesh, wood, {x, -.6f, 19}, {x, -.6f, 45 - x * x / 20}, 1.2f);
    }
    for (const float z : {23.f, 29.f, 35.f}) beam(mesh, wood, {-half, -.6f, z}, {half, -.6f, z}, 1.2f);
}

void screen(Mesh& mesh, const Wall& wall, float half, float foot, float head) {
    box(mesh, wall.frame, {-half - 1.2f, -.6f, foot - 1.2f}, {half + 1.2f, 0, head + 1.2f}, .8f);
    box(mesh, paper, {-half, -.9f, foot}, {half, 0, head});
}

// A split curtain over a dark doorway.
void curtained_door(Mesh& mesh, float half, float head) {
    box(mesh, dark, {-half, -.5f, 0}, {half, 0, head});
    for (int strip = 0; strip < 3; ++strip)
        box(mesh, player_cloth, {half * (strip * .68f - 1), -1.4f, head - 13}, {half * (strip * .68f - .4f), 0, head});
}

// These give false for a bay that has no form of its own in the idiom.
bool eastern_bay(Mesh& mesh, char letter, float width, float height, const Wall& wall) {
    const float half = std::min(width * .36f, 12.f);
    switch (letter) {
        case '/':
        case '\\':
        case 'n': break;
        case 'x': box(mesh, wall.frame, {-width / 2, -.7f, height * .45f}, {width / 2, 0, height * .45f + 2}); break;
        case 'w':
        case 'm':
        case 'a': screen(mesh, wall, half * .8f, height * .33f, height * .7f); break;
        case 'g': screen(mesh, wall, half, 4, height * .74f); break;
        case 'r': wheel_window(mesh, paper, wall.frame, height * .48f, 7); break;
        case 'p':
        case 'd': curtained_door(mesh, std::max(half, 7.f), std::clamp(height - 8, 24.f, 30.f)); break;
        case 'A':
            box(mesh, dark, {-half, -.5f, 0}, {half, 0, height - 8});
            paper_lantern(mesh, {0, -4, height - 17});
            break;
        default: return false;
    }
    return true;
}

// A screened wooden oriel.
void lattice_oriel(Mesh& mesh, float middle) {
    box(mesh, fretwork, {-6, -4.5f, middle - 6}, {6, 0, middle + 6});
    box(mesh, timber, {-6.6f, -5, middle - 8}, {6.6f, 0, middle - 6});
    polygon(mesh, player_cloth,
            {{-8, -8, middle + 5.5f}, {8, -8, middle + 5.5f}, {8, 0, middle + 10}, {-8, 0, middle + 10}});
}

bool southern_bay(Mesh& mesh, char letter, float width, float height, const Wall& wall) {
    const float middle = height * .56f;
    const bool rustic = wall.skin == mud_brick;
    switch (letter) {
        case '/':
        case '\\':
        case 'x': break;
        case 'w':
        case 'm':
            if (rustic) return false;
            lattice_oriel(mesh, middle - 2);
            break;
        case 'a':
            if (!rustic) arch(mesh, dressed, {5, middle - 9, middle + 9, true}, .3f);
            arch(mesh, dark, {3.2f, middle - 7, middle + 6.5f, true}, .6f);
            break;
        case 'g':
            box(mesh, mosaic, {-8, -.4f, height * .26f}, {8, 0, height * .86f});
            arch(mesh, dark, {4.4f, height * .3f, height * .8f, true}, .7f);
            break;
        case 'n': arch(mesh, mosaic, {std::min(width * .3f, 8.f), height * .2f, height * .85f, true}, .4f); break;
        case 'p':
        case 'd':
            if (rustic) {
                curtained_door(mesh, 7, 26);
                beam(mesh, timber, {-11, -1, 27}, {11, -1, 27}, 3);
            } else {
                arched_door(mesh, player_cloth, true, letter == 'd');
            }
            break;
        case 'A':
        case 'G': archway(mesh, {std::min(width * .33f, 14.f), 0, std::min(height - 8, 50.f), true}, !rustic); break;
        default: return false;
    }
    return true;
}

}  // namespace

void arch(Mesh& mesh, const Material& material, const Arch& shape, float proud) {
    const auto rim = [&](float step) { return arch_rim(shape, step / 8, 0, proud); };
    polygon(mesh, material,
            {{-shape.half, -proud, shape.foot},
             {shape.half, -proud, shape.foot},
             rim(0),
             rim(1),
             rim(2),
             rim(3),
             rim(4),
             rim(5),
             rim(6),
             rim(7),
             rim(8)});
}

void archway(Mesh& mesh, const Arch& shape, bool striped) {
    constexpr Material red_stone{Pattern::Plain, 0x9c5038};
    arch(mesh, dark, shape, .3f);
    for (int row = 0; shape.foot + row * 5 < arch_rim(shape, 0, 0, 0).z - 2; ++row) {
        for (const float hand : {-1.f, 1.f}) {
            const float z = shape.foot + row * 5;
            const float reach = shape.half + mesh.dice.between(2, 3.6f);
            box(mesh, dressed, {hand * shape.half, -1.6f, z}, {hand * reach, 0, z + 4.6f},
                mesh.dice.between(.85f, 1.1f));
        }
    }
    const int stones = shape.half > 6 ? 9 : 5;
    for (int stone = 0; stone < stones; ++stone)
        beam(mesh, striped && stone % 2 == 0 ? red_stone : dressed, arch_rim(shape, (stone + .04f) / stones, 1.5f, .4f),
             arch_rim(shape, (stone + .96f) / stones, 1.5f, .4f), 3.2f);
}

void round_shield(Mesh& mesh, Vec3 centre, float radius) {
    ball(mesh, linen, centre, {radius, .8f, radius}, 10);
    ball(mesh, player_paint, centre - y_axis * .6f, {radius * .84f, 1, radius * .84f}, 10);
    ball(mesh, steel, centre - y_axis * 1.4f, Vec3(radius * .27f));
}

void bay(Mesh& mesh, char letter, float width, float height, const Wall& wall) {
    if (wall.idiom == Architecture::Eastern && eastern_bay(mesh, letter, width, height, wall)) return;
    if (wall.idiom == Architecture::Southern && southern_bay(mesh, letter, width, height, wall)) return;
    const float middle = height * .56f;
    const float gate = std::min(width * .34f, 15.f);
    const bool gothic = wall.skin == limestone || wall.skin == red_brick;
    const bool framed = wall.kind == Walling::Framed;
    if (framed && (letter == 'x' || letter == '/'))
        beam(mesh, wall.frame, {-width / 2, 0, 1}, {width / 2, 0, height - 1}, 2.3f);
    if (framed && (letter == 'x' || letter == '\\'))
        beam(mesh, wall.frame, {width / 2, 0, 1}, {-width / 2, 0, height - 1}, 2.3f);
    // Timber walls have no arches.
    if ((framed || wall.kind == Walling::Logs) && (letter == 'a' || letter == 'g' || letter == 'm')) letter = 'w';
    if ((framed || wall.kind == Walling::Logs) && (letter == 'd' || letter == 'G')) letter = letter == 'd' ? 'p' : 'D';
    switch (letter) {
        case 'w': shuttered_window(mesh, middle); break;
        case 'a': archway(mesh, {3.4f, middle - 8, middle + 8, gothic}); break;
        case 'm': mullioned_window(mesh, middle); break;
        case 's':
            box(mesh, dressed, {-3, -.7f, middle - 8}, {3, 0, middle + 8});
            box(mesh, dark, {-1.3f, -1, middle - 6}, {1.3f, 0, middle + 6});
            break;
        case 'g': lancet(mesh, width, height); break;
        case 'r': wheel_window(mesh, glass, dressed, height / 2, std::min(width, height) * .38f); break;
        case 'n':
            arch(mesh, white_plaster, {std::min(width * .24f, 5.f), height * .16f, height * .86f, true}, .4f);
            break;
        case 'p': plank_door(mesh); break;
        case 'd': arched_door(mesh, planks, gothic, false); break;
        case 'D': barn_doors(mesh, std::min(width * .26f, 15.f), std::min(height - 6, 36.f)); break;
        case 'G': portcullis(mesh, gate); break;
        case 'A': archway(mesh, {gate, 0, height - 7, gothic}); break;
        case 'h': stall_door(mesh); break;
        case 'b': banner(mesh, height - 7); break;
        case 'o': trophy(mesh, middle - 2); break;
        default: break;
    }
}

void round_bay(Mesh& mesh, char letter, Vec3 centre, float radius, float turn, float height, const Wall& wall) {
    with(mesh, moved(centre) * turned(turn) * moved({0, -radius, 0}), [&] { bay(mesh, letter, 20, height, wall); });
}

}  // namespace motte::bake::buildings

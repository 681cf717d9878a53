#include "bake/buildings/walls.h"

#include "bake/buildings/roofs.h"
#include "bake/nature/nature.h"

namespace motte::bake::buildings {
namespace {

constexpr float course = 5.4f;

void posts_and_rails(Mesh& mesh, const Material& frame, std::size_t bays, float length, float height) {
    for (std::size_t post = 0; post <= bays; ++post) {
        const float x = length * post / bays;
        beam(mesh, frame, {x, 0, 0}, {x + mesh.dice.spread(.7f), 0, height}, 3);
    }
    for (const float z : {1.f, height - 1}) beam(mesh, frame, {-2, 0, z}, {length + 2, 0, z}, 3.4f);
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

void colonnade(Mesh& mesh, const Wall& wall, std::size_t bays, float length, float height) {
    for (std::size_t post = 0; post <= bays; ++post) {
        const float x = length * post / bays;
        rod(mesh, wall.frame, {x, 0, 0}, {x, 0, height}, 2.3f, 2.1f, 6);
        box(mesh, wall.frame, {x - 4.5f, -4, height - 4}, {x + 4.5f, 0, height - 1.5f}, 1.1f);
    }
    for (const float z : {1.f, height - 7}) beam(mesh, wall.frame, {-2, 0, z}, {length + 2, 0, z}, 2.6f);
}

void mouldings(Mesh& mesh, const Wall& wall, float length, float height) {
    box(mesh, wall.skin, {-1.2f, -1.2f, 0}, {length + 1.2f, 0, 4}, .85f);
    box(mesh, wall.frame, {-1, -1, height - (wall.frame == mosaic ? 7 : 2.6f)}, {length + 1, 0, height});
}

void pole_ends(Mesh& mesh, float length, float height) {
    const int poles = std::max(2, static_cast<int>(length / 11));
    for (int pole = 0; pole < poles; ++pole) {
        const Vec3 root{length * (pole + .5f) / poles, 0, height - 4};
        beam(mesh, timber, root, root - y_axis * mesh.dice.between(3.5f, 5.5f), 2.2f);
    }
}

void face(Mesh& mesh, const Wall& wall, std::string_view bays, float length, float height, bool second) {
    const float width = length / bays.size();
    for (std::size_t i = 0; i < bays.size(); ++i)
        at(mesh, {width * (i + .5f), 0, 0}, 0, [&] { bay(mesh, bays[i], width, height, wall); });
    switch (wall.kind) {
        case Walling::Open: braced_posts(mesh, bays.size(), length, height); break;
        case Walling::Framed: posts_and_rails(mesh, wall.frame, bays.size(), length, height); break;
        case Walling::Logs: log_courses(mesh, length, height, second); break;
        case Walling::Stone: quoins(mesh, length, height, second); break;
        case Walling::Corniced: mouldings(mesh, wall, length, height); break;
        case Walling::Pillared: colonnade(mesh, wall, bays.size(), length, height); break;
        case Walling::Beamed: pole_ends(mesh, length, height); break;
    }
}

// One tooth of a parapet, from x = 0 to `pitch`.
void merlon(Mesh& mesh, const Stonework& work, float pitch) {
    const Material& stone = work.wall.skin;
    const auto tooth = [&](const Material& material, float from, float to, float foot, float head) {
        box(mesh, material, {pitch * from, -3, foot}, {pitch * to, 2, head}, mesh.dice.between(.95f, 1.1f));
    };
    if (work.crest == Crest::Stepped) {
        for (int step = 0; step < 3; ++step)
            tooth(stone, .08f + step * .15f, .92f - step * .15f, 5 + step * 3.f, 8 + step * 3.f);
    } else if (work.crest == Crest::Swallowtails) {
        tooth(stone, .18f, .82f, 5, 11);
        for (const float from : {.16f, .62f}) tooth(dressed, from, from + .22f, 11, 15);
    } else {
        tooth(stone, .2f, .8f, 5, 12);
        tooth(dressed, .16f, .84f, 12, 13.5f);
    }
    for (const float corbel : {pitch * .1f, pitch * .6f})
        box(mesh, dressed, {corbel, -2.6f, -8}, {corbel + 3, 0, -3}, .9f);
}

// A plastered breastwork with loopholes, under its own little roof.
void tiled_breastwork(Mesh& mesh, float length) {
    box(mesh, white_plaster, {-1, -2.5f, -1}, {length + 1, 2, 13});
    box(mesh, timber, {-1, -3, -2}, {length + 1, 0, 1});
    const int loops = std::max(1, static_cast<int>(length / 15));
    for (int loop = 0; loop < loops; ++loop) {
        const float x = length * (loop + .5f) / loops;
        box(mesh, dark, {x - 1.4f, -2.8f, 3.5f}, {x + 1.4f, 0, 7.5f});
    }
    coping(mesh, grey_tile, up(13), {length, 0, 13});
    beam(mesh, player_paint, {-2, 0, 17}, {length + 2, 0, 17}, 2.6f);
}

}  // namespace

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

void battered(Mesh& mesh, const Material& material, Vec3 low, Vec3 high, float lean) {
    const Vec2 half = Vec2(high - low) / 2.f;
    const auto corner = [&](int index, bool top) {
        const Vec2 hand{index % 4 == 1 || index % 4 == 2 ? 1 : -1, index % 4 < 2 ? -1 : 1};
        return Vec3(Vec2(low) + half + hand * (half - (top ? lean : 0)), top ? high.z : low.z);
    };
    for (int side = 0; side < 4; ++side)
        polygon(mesh, material,
                {corner(side, false), corner(side + 1, false), corner(side + 1, true), corner(side, true)});
    polygon(mesh, material, {corner(0, true), corner(1, true), corner(2, true), corner(3, true)}, .8f);
}

void drum(Mesh& mesh, const Wall& wall, Vec3 base, float apothem, float height, int sides, char letter) {
    const float half = apothem * std::tan(pi / sides);
    for (int side = 0; side < sides; ++side) {
        with(mesh, moved(base) * turned(tau * side / sides) * moved({-half, -apothem, 0}), [&] {
            polygon(mesh, wall.skin, {origin, {2 * half, 0, 0}, {2 * half, 0, height}, up(height)});
            polygon(mesh, wall.skin, {up(height), {2 * half, 0, height}, {half, apothem, height}}, .8f);
            if (std::cos(tau * side / sides - pi / 4) > -.1f)
                face(mesh, wall, {&letter, 1}, 2 * half, height, side % 2 == 0);
        });
    }
}

void parapet(Mesh& mesh, const Stonework& work, Vec3 from, Vec3 to) {
    between(mesh, from, to, [&](float length) {
        if (work.crest == Crest::Tiled) {
            tiled_breastwork(mesh, length);
            return;
        }
        const int merlons = std::max(1, static_cast<int>(std::lround(length / 14)));
        box(mesh, work.wall.skin, {-1, -3, -3}, {length + 1, 2, 5});
        for (int i = 0; i < merlons; ++i)
            at(mesh, {length * i / merlons, 0, 0}, 0, [&] { merlon(mesh, work, length / merlons); });
    });
}

void round_parapet(Mesh& mesh, const Stonework& work, Vec3 centre, float radius) {
    const int sides = static_cast<int>(radius * .47f);
    lathe(mesh, deck, centre, {{radius + 1, 0}, {0, .5f}}, 12);
    for (int side = 0; side < sides; ++side)
        parapet(mesh, work, centre + polar(tau * side / sides, radius),
                centre + polar(tau * (side + 1) / sides, radius));
}

void battlements(Mesh& mesh, const Stonework& work, Vec3 low, Vec2 high) {
    constexpr Material terrace{Pattern::Cobbles, 0x94805c};
    const Vec3 near{high.x, low.y, low.z};
    const Vec3 right{high, low.z};
    const Vec3 far{low.x, high.y, low.z};
    box(mesh, work.crest == Crest::Stepped ? terrace : deck, low, right + up(.5f), .9f);
    for (const auto& [from, to] : {std::pair{low, near}, {near, right}, {right, far}, {far, low}})
        parapet(mesh, work, from, to);
}

void turret(Mesh& mesh, const Stonework& work, Vec3 base, float radius, float height, const Material* cap) {
    const float foot = base.z > 0 ? radius * .2f : radius + 4;
    lathe(mesh, work.wall.skin, base, {{foot, 0}, {radius, 20}, {radius, 22}, {radius, height}}, 20);
    for (int floor = 0; height - 32 - floor * 42 > 20; ++floor)
        round_bay(mesh, 's', base + up(height - 32 - floor * 42), radius, mesh.dice.between(.2f, 1.4f), 10);
    const float band = cap != nullptr ? height - 9 : height - 15;
    lathe(mesh, player_cloth, base, {{radius + .8f, band}, {radius + .8f, band + 6}}, 20);
    if (cap == nullptr)
        round_parapet(mesh, work, base + up(height), radius + 1);
    else if (work.crest == Crest::Stepped)
        dome(mesh, *cap, base + up(height), radius + 1, Dome::Pointed);
    else
        cone_roof(mesh, *cap, base + up(height), radius + 5, radius * 2.3f + 6);
}

void buttress(Mesh& mesh, const Material& material, Vec3 foot, float turn, float height) {
    at(mesh, foot, turn, [&] {
        const float shoulder = height - 12;
        box(mesh, material, {-3.5f, -10, 0}, {3.5f, 0, shoulder});
        polygon(mesh, dressed, {{-3.5f, -10, shoulder}, {3.5f, -10, shoulder}, {3.5f, 0, height}, {-3.5f, 0, height}});
        for (const float x : {-3.5f, 3.5f})
            polygon(mesh, material, {{x, 0, shoulder}, {x, -10, shoulder}, {x, 0, height}});
    });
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

void balustrade(Mesh& mesh, const Material& material, Vec3 low, Vec2 high) {
    const Vec3 near{high.x, low.y, low.z};
    for (const Vec3 end : {low, Vec3(high, low.z)}) {
        const int spans = std::max(1, static_cast<int>(distance(near, end) / 12));
        for (int post = 0; post <= spans; ++post) {
            const Vec3 foot = mix(near, end, static_cast<float>(post) / spans);
            beam(mesh, material, foot, foot + up(11), 2);
        }
        for (const float z : {4.f, 8.5f}) beam(mesh, material, near + up(z), end + up(z), 1.5f);
    }
}

}  // namespace motte::bake::buildings

// What stands in a building's yard.
#include "bake/buildings/forms.h"
#include "bake/nature/nature.h"

namespace motte::bake::buildings {
namespace {

void fountain(Mesh& mesh, const Material& basin) {
    constexpr Material clear_water{Pattern::Plain, 0x4890a8, .2f};
    lathe(mesh, basin, origin, {{20, 0}, {20, 7}}, 8);
    lathe(mesh, dressed, origin, {{20.6f, 7}, {20.6f, 8.4f}, {17, 8.5f}, {17, 5}}, 8);
    lathe(mesh, clear_water, origin, {{17.5f, 6}, {0, 6}}, 8);
    lathe(mesh, marble, origin, {{4, 6}, {2.2f, 10}, {2.2f, 17}, {9, 21}, {9, 22}}, 10);
    lathe(mesh, clear_water, origin, {{8.6f, 21.6f}, {0, 21.6f}}, 10);
    for (int jet = 0; jet < 6; ++jet)
        tube(mesh, {.colour = 0xb8d8e0, .thin = true},
             {{up(22), .6f},
              {polar(jet * tau / 6, 4, 30), .5f},
              {polar(jet * tau / 6, 10, 22), .4f},
              {polar(jet * tau / 6, 13, 6), .4f}},
             4);
}

void bronze_burner(Mesh& mesh) {
    constexpr Material bronze{Pattern::Plain, 0x6c8068, .5f};
    lathe(mesh, limestone, origin, {{19, 0}, {19, 4}, {15, 4.1f}, {15, 7}, {0, 7.1f}}, 8);
    for (int leg = 0; leg < 3; ++leg)
        rod(mesh, bronze, polar(leg * tau / 3, 8, 7), polar(leg * tau / 3, 6, 16), 1.4f, 2.4f);
    lathe(mesh, bronze, origin, {{3, 13}, {10, 18}, {9, 24}, {11, 26}, {5, 27}, {5, 34}}, 10);
    lathe(mesh, brass, origin, {{11, 34}, {4, 38}, {1, 43}, {2.4f, 45}, {0, 48}}, 8);
}

}  // namespace

void yard_wall(Plot& plot, Vec2 from, Vec2 to) {
    const Style& style = plot.style;
    const Vec3 start{from, 0};
    const Vec3 end{to, 0};
    if (style.architecture == Architecture::Southern) {
        between(plot, start, end, [&](float length) {
            box(plot, style.upper.skin, {0, -2.5f, 0}, {length, 2.5f, 14});
            const int piers = std::max(1, static_cast<int>(length / 26));
            for (int pier = 0; pier <= piers; ++pier)
                battered(plot, style.lower.skin, {length * pier / piers - 4, -4, 0}, {length * pier / piers + 4, 4, 21},
                         1.6f);
        });
    } else if (style.age == Age::Dark && style.architecture == Architecture::Central) {
        stockade(plot, start, end, 22);
    } else if (style.age == Age::Dark) {
        wattle_fence(plot, start, end);
    } else if (style.architecture == Architecture::Eastern) {
        between(plot, start, end, [&](float length) {
            box(plot, grey_rubble, {0, -3, 0}, {length, 3, 5});
            box(plot, style.age == Age::Imperial ? vermilion : style.lower.skin, {0, -2.2f, 0}, {length, 2.2f, 17});
        });
        coping(plot, style.roof, start + up(17), end + up(17));
    } else if (style.verge == Verge::Dragons) {
        stockade(plot, start, end, 25);
    } else {
        low_wall(plot, style.lower.skin, start, end, 11);
    }
}

void yard_gate(Plot& plot, Vec2 place, float turn) {
    const Style& style = plot.style;
    at(plot, {place, 0}, turn, [&] {
        for (const float x : {-19.f, 19.f}) {
            if (style.architecture == Architecture::Eastern) {
                rod(plot, style.upper.frame, {x, 0, 0}, {x, 0, 44}, 2.8f, 2.4f, 6);
                paper_lantern(plot, {x * .55f, -2, 27});
            } else if (style.age < Age::Castle) {
                rod(plot, round_timber, {x, 0, 0}, {x, 0, 30}, 3, 2.6f, 6);
                rod(plot, player_paint, {x, 0, 28}, {x, 0, 37}, 3, .4f, 6);
            } else {
                box(plot, style.lower.skin, {x - 4.5f, -4.5f, 0}, {x + 4.5f, 4.5f, 24});
                box(plot, dressed, {x - 5.5f, -5.5f, 24}, {x + 5.5f, 5.5f, 26});
                ball(plot, style.age == Age::Imperial ? brass : dressed, {x, 0, 30}, Vec3(4), 8);
            }
        }
        if (style.architecture != Architecture::Eastern) return;
        beam(plot, style.upper.frame, {-25, 0, 36}, {25, 0, 36}, 3);
        swept_roof(plot, {.cover = style.roof, .low = {-21, -4, 45}, .high = {21, 4}});
    });
}

void garden_tree(Plot& plot, Vec2 place) {
    with(plot, moved({place, 0}) * scaled(.6f), [&] {
        switch (plot.style.architecture) {
            case Architecture::Central: nature::garden_lime(plot); break;
            case Architecture::Eastern: nature::cherry_tree(plot); break;
            case Architecture::Southern: nature::palm(plot); break;
            default: nature::cypress(plot);
        }
    });
}

void centrepiece(Plot& plot, Vec2 place) {
    const Style& style = plot.style;
    const bool eastern = style.architecture == Architecture::Eastern;
    const bool southern = style.architecture == Architecture::Southern;
    at(plot, {place, 0}, 0, [&] {
        if (eastern && style.age >= Age::Castle)
            bronze_burner(plot);
        else if (style.age == Age::Imperial || (southern && style.age > Age::Dark))
            fountain(plot, southern ? mosaic : style.lower.skin);
        else
            well(plot, origin, southern ? style.lesser_roof : style.roof);
    });
}

void flagpole(Plot& plot, Vec3 foot, float height) {
    rod(plot, shaft, foot, foot + up(height), 1, .8f);
    ball(plot, brass, foot + up(height), Vec3(1.5f));
    plot.flags.push_back(transformed(plot.transform, foot + up(height)));
}

}  // namespace motte::bake::buildings

#include "bake/draw/close_up.h"

#include "bake/draw/render.h"

namespace motte::bake {
namespace {

// Icons are drawn at twice their size and halved, which softens their edges against the backdrop.
constexpr int drawn_side = 2 * icon_side;

constexpr Look portrait{.sun = {.7f, -.3f, .62f},
                        .shadow_sun = {.68f, .1f, .73f},
                        .samples = 2,
                        .key = 1.8f,
                        .fill = .9f,
                        .sharpen = .9f,
                        .rim = .45f,
                        .shadow = false,
                        .outline = false};

Colour backdrop_colour(Backdrop backdrop, Vec2 place) {
    const float cloud = fbm(place * Vec2(3, 6), 7);
    const float glow = ramp(.85f, 0, distance(place, Vec2(.58f, .4f)) + .3f * (cloud - .5f));
    switch (backdrop) {
        case Backdrop::Sky:
            if (place.y > .66f + .08f * noise(place.x * 3, 0)) return mix(rgb(0x40602a), rgb(0x7c9440), cloud);
            return mix(rgb(0x306ca0), rgb(0xb4c8d0), saturate(place.y * 1.1f + (cloud - .5f) * .8f));
        case Backdrop::Ember: return mix(rgb(0x24120c), rgb(0x984828), glow);
        case Backdrop::Forest: return mix(rgb(0x101c0e), rgb(0x4c7034), glow);
        case Backdrop::Slate:
        case Backdrop::None: break;
    }
    return mix(rgb(0x14181e), rgb(0x586478), glow);
}

struct Framing {
    View camera;
    Window window;
};

Framing frame_model(const Mesh& mesh, const Icon& icon) {
    View camera = view_from(polar(-pi / 4, std::cos(icon.pitch), std::sin(icon.pitch)), 1);
    Vec2 centre{project(camera, transformed(turned(icon.turn), icon.centre))};
    float span = icon.span;
    if (span <= 0) {
        std::vector<Vec3> places;
        for (const Vertex& vertex : mesh.vertices) places.push_back(vertex.place);
        const Window whole = window_around(camera, places, 0);
        centre = Vec2(whole.left, whole.top) + Vec2(whole.width, whole.height) / 2.f;
        span = static_cast<float>(std::max(whole.width, whole.height)) * 1.04f / icon.zoom;
    }
    camera.scale = drawn_side / span;
    const Vec2 corner = centre * camera.scale - drawn_side / 2.f;
    return {camera, {cell_of(corner.x), cell_of(corner.y), drawn_side, drawn_side}};
}

Dot halved(const Sprite& large, Backdrop backdrop, int x, int y) {
    Colour paint{0};
    Colour player{0};
    float painted = 0;
    float owned = 0;
    for (int corner = 0; corner < 4; ++corner) {
        const Dot& dot = large.dots[(2 * y + corner / 2) * drawn_side + 2 * x + corner % 2];
        if (!is_solid(dot.ink)) continue;
        (dot.ink == Ink::Player ? player : paint) += dot.colour;
        ++(dot.ink == Ink::Player ? owned : painted);
    }
    if (owned >= 2) return {Ink::Player, player / owned};
    if (backdrop == Backdrop::None) return painted >= 2 ? Dot{Ink::Paint, paint / painted} : Dot{};
    const Colour behind = backdrop_colour(backdrop, Vec2(x, y) / float{icon_side}) * (.96f + .08f * hash(x, y));
    return {Ink::Paint, (paint + behind * (4 - painted - owned)) / (4 - owned)};
}

}  // namespace

Sprite draw_close_up(const Mesh& mesh, const Icon& icon) {
    const Framing framing = frame_model(mesh, icon);
    const Sprite large = render(mesh, portrait, framing.camera, framing.window);
    Sprite sprite{icon_side, icon_side};
    for (int y = 0; y < icon_side; ++y)
        for (int x = 0; x < icon_side; ++x) sprite.dots.push_back(halved(large, icon.backdrop, x, y));
    return sprite;
}

}  // namespace motte::bake

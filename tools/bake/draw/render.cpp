#include "bake/draw/render.h"

#include <array>

#include "bake/draw/light.h"

namespace motte::bake {
namespace {

// What the finish needs to know of a pixel besides its colour.
struct Fragment {
    Dot dot;
    float depth = -1e9f;
    bool thin = false;
    bool backdrop = false;  // An earlier layer has drawn here.
};

struct Canvas {
    Window window;
    std::vector<Fragment> fragments;
};

std::vector<Vec3> drawn_places(const Mesh& mesh) {
    std::vector<Vec3> places;
    if (mesh.backdrop >= mesh.triangles.size()) return places;
    const auto drawn = std::span(mesh.vertices).subspan(mesh.triangles[mesh.backdrop].a);
    places.reserve(drawn.size());
    for (const Vertex& vertex : drawn) places.push_back(vertex.place);
    return places;
}

// The point of a triangle that lies under a sample.
Vertex point_under(const Mesh& mesh, const DepthMap& samples, const Triangle& triangle, int x, int y) {
    const Vec2 corner{samples.projected[triangle.a]};
    const Vec2 to_b = Vec2(samples.projected[triangle.b]) - corner;
    const Vec2 to_c = Vec2(samples.projected[triangle.c]) - corner;
    const Vec2 offset = Vec2(x, y) + .5f - corner;
    const float scale = 1 / (to_b.x * to_c.y - to_b.y * to_c.x);
    const float u = (offset.x * to_c.y - offset.y * to_c.x) * scale;
    const float v = (to_b.x * offset.y - to_b.y * offset.x) * scale;
    const auto blend = [&](auto Vertex::* field) {
        return mesh.vertices[triangle.a].*field * (1 - u - v) + mesh.vertices[triangle.b].*field * u +
               mesh.vertices[triangle.c].*field * v;
    };
    return {blend(&Vertex::place), normalize(blend(&Vertex::normal) + up(1e-9f)), blend(&Vertex::uv)};
}

// Whether a surface has joints or grain finer than a pixel.
bool is_finely_patterned(Pattern pattern) {
    return pattern != Pattern::Plain && pattern != Pattern::Grain && pattern != Pattern::Folds &&
           pattern != Pattern::Foliage && pattern != Pattern::Slab;
}

// The triangles that a pixel has met. Shading costs more than all the rest, and changes little across a pixel.
struct Acquaintances {
    struct Entry {
        int id;
        float open;
        Colour colour;
    };
    std::array<Entry, 16> entries;
    std::size_t count = 0;

    Entry* find(int id) {
        for (std::size_t i = 0; i < count; ++i)
            if (entries[i].id == id) return &entries[i];
        return nullptr;
    }
};

Fragment resolve_pixel(const Mesh& mesh, const DepthMap& samples, const Lighting& lighting, int x, int y) {
    const int side = lighting.look.samples;
    Fragment fragment;
    std::array<Colour, 2> sums{Colour(0), Colour(0)};  // Paint and the owner's colour never mix.
    std::array<int, 2> hits{};
    Acquaintances met;
    for (int j = y * side; j < (y + 1) * side; ++j) {
        for (int i = x * side; i < (x + 1) * side; ++i) {
            const int id = samples.triangles[j * samples.window.width + i];
            if (id < 0) continue;
            if (static_cast<std::size_t>(id) < mesh.backdrop) {
                fragment.backdrop = true;
                continue;
            }
            const Triangle& triangle = mesh.triangles[id];
            const Material& material = mesh.materials[triangle.material];
            const Acquaintances::Entry* known = met.find(id);
            Colour colour = known != nullptr ? known->colour : Colour(0);
            if (known == nullptr || is_finely_patterned(material.pattern)) {
                Vertex point = point_under(mesh, samples, triangle, i, j);
                if (point.place.z < -.5f) continue;
                if (material.pattern != Pattern::Foliage && dot(point.normal, lighting.camera.eye) < -.15f)
                    point.normal = -point.normal;
                const float open = known != nullptr ? known->open : open_sky(lighting, point);
                colour = shade(lighting, material, triangle.tint, point, open);
                if (known == nullptr && met.count < met.entries.size()) met.entries[met.count++] = {id, open, colour};
                fragment.thin |= material.thin || material.glows;
                fragment.depth = std::max(fragment.depth, dot(point.place, lighting.camera.eye));
            }
            sums[material.player ? 1 : 0] += colour;
            ++hits[material.player ? 1 : 0];
        }
    }
    const int covered = hits[0] + hits[1];
    if (covered * 9 < side * side * (fragment.thin ? 3 : 4)) return {.backdrop = fragment.backdrop};
    const int most = hits[1] * 2 >= covered ? 1 : 0;
    fragment.dot = {most == 1 ? Ink::Player : Ink::Paint, sums[most] / static_cast<float>(hits[most])};
    return fragment;
}

Canvas draw_solids(const Mesh& mesh, const Lighting& lighting, const Window& window) {
    const int side = lighting.look.samples;
    View fine = lighting.camera;
    fine.scale *= static_cast<float>(side);
    const Window fine_window{window.left * side, window.top * side, window.width * side, window.height * side};
    const DepthMap samples = rasterise(mesh.vertices, mesh.triangles, fine, fine_window, Keep::DepthsAndTriangles);
    Canvas canvas{window};
    canvas.fragments.reserve(static_cast<std::size_t>(window.width) * window.height);
    for (int y = 0; y < window.height; ++y)
        for (int x = 0; x < window.width; ++x) canvas.fragments.push_back(resolve_pixel(mesh, samples, lighting, x, y));
    return canvas;
}

// Most of a sprite's ground is nowhere near its shadow.
bool is_beyond(const DepthMap& sun, Vec3 ground) {
    const Vec2 seen = Vec2(project(sun.view, ground)) - Vec2(sun.window.left, sun.window.top);
    return std::min(seen.x, seen.y) < 0 || seen.x > static_cast<float>(sun.window.width) ||
           seen.y > static_cast<float>(sun.window.height);
}

bool in_shade(const DepthMap& sun, Vec3 ground) {
    if (is_beyond(sun, ground)) return false;
    int hidden = 0;
    for (const Vec3 side : {x_axis, -x_axis, y_axis, -y_axis}) hidden += sees(sun, ground + side * .8f, 1.5f) ? 0 : 1;
    return hidden > 1;
}

void draw_shadow(Canvas& canvas, const Mesh& mesh, std::span<const Vec3> drawn, const Lighting& lighting) {
    const View& camera = lighting.camera;
    const View sun = view_from(lighting.look.shadow_sun, camera.scale);
    const Window reach = window_around(sun, drawn, 2);
    const std::span triangles{mesh.triangles};
    const DepthMap own = rasterise(mesh.vertices, triangles.subspan(mesh.backdrop), sun, reach, Keep::Depths);
    const DepthMap earlier = mesh.backdrop == 0
                                 ? DepthMap{sun}
                                 : rasterise(mesh.vertices, triangles.first(mesh.backdrop), sun, reach, Keep::Depths);
    const Window& window = canvas.window;
    for (int y = 0; y < window.height; ++y) {
        for (int x = 0; x < window.width; ++x) {
            Fragment& fragment = canvas.fragments[y * window.width + x];
            if (is_solid(fragment.dot.ink) || fragment.backdrop) continue;
            const Vec2 pixel = (Vec2(window.left + x, window.top + y) + .5f) / camera.scale;
            const Vec3 on_screen = camera.right * pixel.x + camera.down * pixel.y;
            const Vec3 ground = on_screen - camera.eye * (on_screen.z / camera.eye.z);
            // Two pixels of shade under every foot and wall keep it from floating.
            const Fragment& above = canvas.fragments[std::max(y - 2, 0) * window.width + x];
            const bool contact = is_solid(above.dot.ink) && above.depth < dot(ground, camera.eye) + 3;
            if (contact || (in_shade(own, ground) && !in_shade(earlier, ground))) fragment.dot.ink = Ink::Shadow;
        }
    }
}

// Sharpens, darkens the rim and whatever lies just behind an edge, and rings the whole with the outline.
Dot finish_pixel(const Canvas& canvas, const Look& look, int index) {
    const int width = canvas.window.width;
    const Fragment& fragment = canvas.fragments[index];
    Dot dot = fragment.dot;
    if (!is_solid(dot.ink)) {
        const auto solid_at = [&](int step) { return is_solid(canvas.fragments[index + step].dot.ink); };
        const bool rings = look.outline && dot.ink == Ink::Clear;
        return rings && (solid_at(-1) || solid_at(1) || solid_at(-width) || solid_at(width)) ? Dot{Ink::Outline} : dot;
    }
    Colour sum = dot.colour;
    float alike = 1;
    float darkening = 1;
    for (const int step : {-1, 1, -width, width}) {
        const Fragment& beside = canvas.fragments[index + step];
        if (beside.dot.ink == dot.ink) {
            sum += beside.dot.colour;
            ++alike;
        }
        const bool away_from_sun = step == -1 || step == width;
        if (!is_solid(beside.dot.ink))
            darkening = std::min(darkening, away_from_sun ? look.rim : .5f + look.rim * .55f);
        else if (beside.depth > fragment.depth + 6)
            darkening = std::min(darkening, .76f);
    }
    const Colour sharp = dot.colour + (dot.colour - sum / alike) * look.sharpen;
    dot.colour = glm::clamp(fragment.thin ? sharp : sharp * darkening, 0.f, 1.f);
    return dot;
}

Sprite trimmed(const Sprite& sprite) {
    glm::ivec2 low{sprite.width, sprite.height};
    glm::ivec2 high{-1, -1};
    for (int y = 0; y < sprite.height; ++y) {
        for (int x = 0; x < sprite.width; ++x) {
            if (sprite.dots[y * sprite.width + x].ink == Ink::Clear) continue;
            low = glm::min(low, {x, y});
            high = glm::max(high, {x, y});
        }
    }
    if (high.x < 0) return {.width = 1, .height = 1, .dots = {Dot{}}};
    Sprite cut{high.x - low.x + 1, high.y - low.y + 1, sprite.hotspot_x - low.x, sprite.hotspot_y - low.y};
    for (int y = low.y; y <= high.y; ++y)
        for (int x = low.x; x <= high.x; ++x) cut.dots.push_back(sprite.dots[y * sprite.width + x]);
    return cut;
}

}  // namespace

Sprite render(const Mesh& mesh, const Look& look, const View& camera, const Window& window) {
    const std::vector<Vec3> drawn = drawn_places(mesh);
    const Lighting lighting = light_mesh(mesh, drawn, look, camera);
    // A border of one pixel gives every pixel of the window four neighbours.
    Canvas canvas = draw_solids(mesh, lighting, {window.left - 1, window.top - 1, window.width + 2, window.height + 2});
    if (look.shadow) draw_shadow(canvas, mesh, drawn, lighting);

    Sprite sprite{window.width, window.height, -window.left, -window.top};
    sprite.dots.reserve(static_cast<std::size_t>(window.width) * window.height);
    for (int y = 1; y <= window.height; ++y)
        for (int x = 1; x <= window.width; ++x)
            sprite.dots.push_back(finish_pixel(canvas, look, y * canvas.window.width + x));
    return sprite;
}

Sprite render(const Mesh& mesh, const Look& look) {
    const View camera = view_from(to_camera, 1);
    std::vector<Vec3> reach = drawn_places(mesh);
    const std::size_t solid = look.shadow ? reach.size() : 0;
    for (std::size_t i = 0; i < solid; ++i)
        reach.push_back(reach[i] - look.shadow_sun * (std::max(reach[i].z, 0.f) / look.shadow_sun.z));
    return trimmed(render(mesh, look, camera, window_around(camera, reach, 3)));
}

}  // namespace motte::bake

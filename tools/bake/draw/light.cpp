#include "bake/draw/light.h"

namespace motte::bake {
namespace {

constexpr Colour sunlight{1, .92f, .76f};
constexpr Colour skylight{.78f, .86f, 1};
constexpr Colour groundlight{.72f, .6f, .44f};
constexpr float sun_detail = 1.5f;  // Texels to a pixel.

DepthMap seen_from(const Mesh& mesh, std::span<const Vec3> drawn, Vec3 eye, float detail) {
    const View view = view_from(eye, detail);
    return rasterise(mesh.vertices, mesh.triangles, view, window_around(view, drawn, 2), Keep::Depths);
}

// Rock gets a face, and gold something to glint on.
Vec3 bumped(const View& camera, const Vertex& point) {
    const Vec2 place = Vec2(dot(point.place, camera.right), dot(point.place, camera.down)) * .42f;
    return normalize(point.normal + camera.right * (noise(place.x, place.y, 1) - .5f) +
                     camera.down * (noise(place.x, place.y, 2) - .5f));
}

}  // namespace

Lighting light_mesh(const Mesh& mesh, std::span<const Vec3> drawn, const Look& look, const View& camera) {
    constexpr float golden_angle = 2.39996f;
    Lighting lighting{look, camera, seen_from(mesh, drawn, look.sun, sun_detail * camera.scale)};
    for (int i = 0; i < look.skies; ++i) {
        const auto step = static_cast<float>(i);
        const float height = .15f + .8f * (step + .5f) / static_cast<float>(look.skies);
        const Vec3 eye = polar(step * golden_angle - .8f, std::sqrt(1 - height * height), height);
        lighting.skies.push_back(seen_from(mesh, drawn, eye, look.sky_detail * camera.scale));
    }
    return lighting;
}

float open_sky(const Lighting& lighting, const Vertex& point) {
    // Stepping off the surface keeps it from shading itself.
    const float step = 1.2f / lighting.camera.scale;
    const Vec3 place = point.place + point.normal * step;
    float open = .02f;
    float all = .02f;
    for (const DepthMap& sky : lighting.skies) {
        const float weight = dot(point.normal, sky.view.eye) + .1f;
        if (weight <= 0) continue;
        all += weight;
        if (sees(sky, place, step)) open += weight;
    }
    return open / all;
}

Colour shade(const Lighting& lighting, const Material& material, float tint, const Vertex& point, float open) {
    const Colour displayed = albedo(material, point.place, point.uv) * tint;
    if (material.glows) return displayed;
    const Colour surface = displayed * displayed;  // Light is summed on squares, which are near enough linear.
    const View& camera = lighting.camera;
    const Vec3 sun = lighting.sun.view.eye;
    const Vec3 normal = material.pattern == Pattern::Crag ? bumped(camera, point) : point.normal;

    const float step = .65f / camera.scale;
    const float lit = sees(lighting.sun, point.place + point.normal * step, step) ? 1 : 0;
    const float facing = material.pattern == Pattern::Foliage ? dot(normal, sun) * .75f + .25f : dot(normal, sun);
    const Colour ambient = mix(groundlight, skylight, normal.z * .5f + .5f) * (.1f + .9f * open * std::sqrt(open));
    Colour colour = surface * (sunlight * (lighting.look.key * saturate(facing) * lit) + ambient * lighting.look.fill);

    if (material.metal > 0) {  // A painted-on horizon, and a hot glint.
        const Vec3 mirrored = reflect(-camera.eye, normal);
        const float horizon = .08f + .9f * ramp(-.5f, .6f, mirrored.z + .4f * dot(mirrored, camera.right));
        float glint = saturate(dot(mirrored, sun));
        for (int i = 0; i < 3; ++i) glint *= glint;
        colour = mix(colour, surface * horizon * (.4f + .6f * open), material.metal * .7f);
        colour += displayed * (glint * lit * material.metal * 1.3f);
    }
    colour = glm::min(colour / (1 + .22f * luma(colour)), Colour(1.1f));  // Highlights roll off.
    return {std::sqrt(colour.x), std::sqrt(colour.y), std::sqrt(colour.z)};
}

}  // namespace motte::bake

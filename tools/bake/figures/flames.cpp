#include "bake/figures/flames.h"

#include "bake/figures/beast.h"

namespace motte::bake::figures {
namespace {

constexpr Material fire_core{.pattern = Pattern::Plain, .colour = 0xfff0a8, .glows = true};
constexpr Material fire_body{.pattern = Pattern::Crag, .colour = 0xffb030, .glows = true};
constexpr Material fire_edge{.pattern = Pattern::Crag, .colour = 0xe05818, .glows = true};

// Evenly spread over the upper half of a sphere.
Vec3 skyward(int index, int count) {
    const float height = (index + .5f) / count;
    return polar(index * 2.4f, std::sqrt(1 - height * height), height);
}

// The camera's direction in the mesh's present frame.
Vec3 towards_viewer(const Mesh& mesh) { return normalize(Vec3(glm::vec4(to_camera, 0) * mesh.transform)); }

}  // namespace

void draw_flame(Mesh& mesh, Vec3 root, Vec3 reach, float radius, float phase) {
    // Each hotter tongue is set nearer the camera, or the cooler one round it would hide it.
    const Vec3 nearer = towards_viewer(mesh) * radius;
    const Transform frame = pointing(origin, reach);
    const Material* const heats[] = {&fire_edge, &fire_edge, &fire_body, &fire_core};
    for (int tongue = 0; tongue < 4; ++tongue) {
        const float size = 1.05f - .17f * tongue;
        const float beat = phase * tau + tongue * 2.1f;
        const Vec3 sway = transformed(frame, polar(beat, radius * .55f));
        const Vec3 foot = root + nearer * (.4f * tongue);
        const Vec3 tip = reach * (size * (.9f + .15f * std::sin(2 * beat)));
        tube(mesh, *heats[tongue],
             {{foot, radius * size * .4f},
              {foot + tip * .3f, radius * size},
              {foot + tip * .65f + sway, radius * size * .6f},
              {foot + tip - sway, .2f}},
             5);
    }
}

void draw_smoke(Mesh& mesh, Vec3 centre, float radius, float age, const Material& stuff) {
    if (age <= 0 || age >= 1) return;
    constexpr int puffs = 12;
    for (int puff = 0; puff < puffs; ++puff) {
        const float life = .6f + .4f * hash(puff, 1);
        const float size = radius * (.4f + .25f * hash(puff, 2)) * ramp(-.3f, .25f, age) * ramp(life + .1f, .3f, age);
        if (size < .6f) continue;
        // Lit by its height in the cloud: shaded one by one, the puffs would look solid.
        const Vec3 out = skyward(puff, puffs);
        const std::size_t first = mesh.triangles.size();
        ball(mesh, stuff, centre + (out - up(.4f)) * radius * (.3f + .75f * age), Vec3{1.2f, 1.2f, .9f} * size);
        tint_since(mesh, first, .8f + .35f * out.z);
    }
}

void draw_explosion(Mesh& mesh, Vec3 centre, float radius, float age) {
    // Billows that cool from the outside in.
    constexpr int billows = 44;
    const float spread = radius * (.12f + .55f * std::sqrt(age));
    const Vec3 nearer = towards_viewer(mesh);
    for (int billow = 0; billow < billows; ++billow) {
        const Vec3 out = skyward(billow, billows) * (.55f + .6f * hash(billow, 3));
        const float heat = 1.05f - 1.7f * age - .75f * length(out - nearer * dot(out, nearer)) + .3f * hash(billow, 6);
        const float size = radius * (.1f + .1f * hash(billow, 7)) * ramp(-.25f, .2f, age) * ramp(-.65f, -.2f, heat) *
                           ramp(1, .75f, age);
        const Material& stuff = heat > .5f ? fire_core : heat > .15f ? fire_body : heat > -.2f ? fire_edge : soot;
        if (size > .6f)
            ball(mesh, stuff, centre + out * spread + up(radius * .4f * age) + nearer * (heat * size), Vec3(size), 8);
    }
    draw_smoke(mesh, centre + up(radius * (.1f + age)) - towards_viewer(mesh) * (radius * .3f), radius * .6f,
               (age - .15f) / .85f, soot);
}

void draw_debris(Mesh& mesh, const Material& stuff, Vec3 centre, float reach, float size, float age) {
    if (age <= 0 || age >= 1) return;
    constexpr int bits = 10;
    for (int bit = 0; bit < bits; ++bit) {
        const Vec3 thrown = skyward(bit, bits) * reach * (.6f + .6f * hash(bit, 4));
        const Vec3 place = centre * Vec3{1, 1, 1 - age} + thrown * Vec3{age, age, 4 * age * (1 - age)};
        const Vec3 spin = normalize(polar(bit + 9 * age, 1, std::sin(bit + 7 * age))) * size;
        rod(mesh, stuff, place - spin, place + spin, .9f, .7f, 4);
    }
}

void draw_ripple(Mesh& mesh, Vec3 centre, Vec2 radii, float age) {
    if (age < 0 || age >= 1) return;
    constexpr int arcs = 14;
    const Vec3 reach = Vec3(radii, 0) * (.35f + .65f * age);
    for (int arc = 0; arc < arcs; ++arc) {
        const float from = tau * arc / arcs;
        const float to = from + tau / arcs * (1 - age) * (.6f + .6f * hash(arc, 5));
        const auto place = [&](float angle, float out) { return centre + polar(angle, 1) * (reach + out) + up(.3f); };
        polygon(mesh, foam, {place(from, 0), place(to, 0), place(to, 1.8f), place(from, 1.8f)});
    }
}

}  // namespace motte::bake::figures

// What flies and what swims. The game lifts a bird into the air, so it is modelled near the ground.
#include "bake/figures/beast.h"
#include "bake/figures/families.h"
#include "bake/figures/flames.h"

namespace motte::bake::figures {
namespace {

struct Bird {
    Subject subject;
    Material body;
    Material wings;
    Material tips;
    float tail;
};

void draw_bird(Mesh& mesh, const Bird& bird, float beat) {
    with(mesh, moved(up(14 - 1.5f * beat)), [&] {
        ball(mesh, bird.body, origin, {6, 2.2f, 2.2f});
        ball(mesh, white_linen, {6, 0, .8f}, {2.2f, 1.7f, 1.7f});
        rod(mesh, gilding, {7.6f, 0, .8f}, {10, 0, 0}, .9f, .2f, 4);
        polygon(mesh, bird.tips, {{-3, 0, .5f}, {-5 - bird.tail, 3.4f, 0}, {-5 - bird.tail, -3.4f, 0}});
        both_sides([&](float side) {
            const Vec3 wrist{4.5f, side * 8, 2 + 5 * beat};
            const Vec3 tip{1, side * (18 - 3 * beat * beat), 2 + 11 * beat};
            polygon(mesh, bird.wings, {{3.5f, side, 1}, wrist, wrist - x_axis * 8.f, {-3.5f, side, 1}});
            for (int feather = 0; feather < 4; ++feather)
                rod(mesh, feather % 2 == 0 ? bird.tips : bird.wings, wrist - x_axis * (1 + 2.f * feather),
                    tip - Vec3{2.2f, side * .9f, 0} * static_cast<float>(feather), 1.3f, .7f, 4);
        });
    });
}

void add_bird(Catalogue& catalogue, const Bird& bird) {
    // Three beats and a long glide.
    add_animation(catalogue, bird.subject, Role::Stand, {24, 2.4f}, [=](Mesh& mesh, const Moment& moment) {
        draw_bird(mesh, bird,
                  moment.frame < 15 ? std::sin(moment.frame * tau / 5) : .08f * std::sin(moment.phase * tau));
    });
    Picture& picture = catalogue.pictures.back();
    picture.facings = 16;
    picture.look.shadow = picture.look.outline = false;
    add_likeness(catalogue, bird.subject, Backdrop::Sky, [=](Mesh& mesh) { draw_bird(mesh, bird, .8f); });
}

struct Fish {
    Subject subject;
    std::uint32_t back;
    std::uint32_t belly;
    float length;
    int count;
    float bill = 0;  // As shares of its length.
    float fin = .2f;
};

void draw_fish(Mesh& mesh, const Fish& fish, float flex) {
    const Material back{Pattern::Plain, fish.back, .3f};
    with(mesh, scaled(fish.length), [&] {
        ball(mesh, back, up(.03f), {.44f, .11f, .14f}, 8);
        ball(mesh, {Pattern::Plain, fish.belly, .3f}, {.03f, 0, -.03f}, {.38f, .115f, .12f}, 8);
        for (const float lobe : {-.2f, .2f}) rod(mesh, back, {-.36f, 0, 0}, {-.64f, .12f * flex, lobe}, .06f, .025f, 4);
        polygon(mesh, back, {{.2f, 0, .12f}, {0, .02f, .14f + fish.fin}, {-.22f, 0, .1f}});
        if (fish.bill > 0)
            rod(mesh, {.colour = fish.back, .thin = true}, {.38f, 0, .02f}, {.44f + fish.bill, 0, .02f}, .04f, .012f,
                4);
    });
}

// They circle as dim shapes just under the surface, and each in turn leaps.
void draw_shoal(Mesh& mesh, const Fish& fish, float phase) {
    const Material shade{.colour = (fish.back >> 1 & 0x7f7f7fU) + 0x142c48, .glows = true};  // Half its own colour.
    constexpr float leap_lasts = .22f;
    for (int index = 0; index < fish.count; ++index) {
        const float radius = fish.length * .4f + 7 + 4.f * (index % 3);
        const float lap = phase + static_cast<float>(index) / fish.count + .07f * hash(index, 1);
        const float leap = glm::fract(phase + index * .38f) / leap_lasts;
        const bool leaps = index < 3;
        const Transform course = moved(polar(lap * tau, radius)) * turned(lap * tau + pi / 2);
        if (leaps && leap < 1) {
            const float height = fish.length * (2.8f * leap * (1 - leap) - .1f);
            with(mesh, course * moved(up(height)) * turned(2.2f * (leap - .5f), y_axis),
                 [&] { draw_fish(mesh, fish, std::sin(leap * 9)); });
        } else {
            with(mesh, course * scaled(fish.length), [&] {
                const float wag = .08f * std::sin(lap * tau * 6);
                polygon(mesh, shade, {{.45f, 0, .01f}, {.15f, .13f, .01f}, {-.4f, wag, .01f}, {.15f, -.13f, .01f}});
                polygon(mesh, shade, {{-.3f, wag, .01f}, {-.6f, 2 * wag + .14f, .01f}, {-.6f, 2 * wag - .14f, .01f}});
                polygon(mesh, {.colour = fish.back, .thin = true}, {{.2f, 0, 0}, {0, 0, fish.fin}, {-.15f, 0, 0}});
            });
        }
        if (!leaps) continue;
        for (const float splash : {0.f, 1.f})
            draw_ripple(mesh, polar((lap - (leap - splash) * leap_lasts) * tau, radius), Vec2(fish.length * .5f + 3),
                        (leap - splash) / 1.4f);
    }
}

void add_fish(Catalogue& catalogue, const Fish& fish) {
    Look look = looks::scenery;
    look.shadow = false;
    look.rim = .85f;
    look.skies = 1;
    catalogue.pictures.push_back(
        {.name = fish.subject.name,
         .units = fish.subject.units,
         .frames = 48,
         .seconds = 4.4f,
         .flat = true,
         .look = look,
         .model = [=](Mesh& mesh, const Moment& moment) { draw_shoal(mesh, fish, moment.phase); }});
    add_likeness(catalogue, fish.subject, Backdrop::Slate, [=](Mesh& mesh) {
        with(mesh, moved(up(60)) * turned(-.45f) * turned(-.5f, y_axis) * scaled(40 / fish.length),
             [&] { draw_fish(mesh, fish, .4f); });
    });
}

}  // namespace

void add_birds_and_fish(Catalogue& catalogue) {
    const Bird birds[] = {
        {{"hawk", {96}}, brown_wool, {Pattern::Grain, 0x84582c}, black_hair, 6},
        {{"macaw", {816}}, {Pattern::Plain, 0xc03820}, {Pattern::Plain, 0xd8a030}, {Pattern::Plain, 0x3868a0}, 13},
    };
    const Fish fishes[] = {
        {{"shore_fish", {69}}, 0x90a8b0, 0xe0e8e8, 13, 5},
        {{"perch", {53}}, 0x789048, 0xd8d8a8, 18, 4},
        {{"dorado", {455}}, 0x58a078, 0xe0d060, 23, 4},
        {{"salmon", {456}}, 0x808c90, 0xe0a088, 23, 4},
        {{"tuna", {457}}, 0x6888a8, 0xd8e0e4, 27, 3},
        {{"snapper", {458}}, 0xc85838, 0xe8c0a0, 21, 4},
        {{"marlin", {450}}, 0x6088b8, 0xd8e0e8, 36, 2, .32f, .3f},
        {{"striped_marlin", {451}}, 0x8098a8, 0xe0e0d0, 32, 2, .32f, .26f},
        {{"dolphin", {452}}, 0x808c98, 0xc8d0d4, 30, 2, .1f},
    };
    for (const Bird& bird : birds) add_bird(catalogue, bird);
    for (const Fish& fish : fishes) add_fish(catalogue, fish);
}

}  // namespace motte::bake::figures

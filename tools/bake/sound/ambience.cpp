// The sound of the land: loops that lie under everything, and the calls of birds and insects.
#include "bake/sound/bank.h"
#include "bake/sound/models.h"

namespace motte::sound {
namespace {

constexpr float seam = 1.5F;

Curve wandering(Random& r, int points, float least, float most) {
    Curve curve;
    for (int i = 0; i < points; ++i) curve.push_back(between(r, least, most));
    return curve;
}

// A gust is both louder and higher.
Wave gusts(Random& r, float seconds, float pitch, float q) {
    const Curve force = wandering(r, static_cast<int>(seconds * .7F), .35F, 1);
    Curve centre;
    for (const float strength : force) centre.push_back(pitch * (.5F + strength));
    return rush(r, seconds, centre, q, force);
}

Wave wind(Random& r) { return layered({{gusts(r, 15, 330, .9F)}, {gusts(r, 15, 760, 7), .25F}}); }

Wave leaves(Random& r) { return layered({{gusts(r, 13, 2900, .6F)}, {gusts(r, 13, 500, .7F), .6F}}); }

Wave surf(Random& r) {
    constexpr float seconds = 14;
    Wave sea = normalised(gusts(r, seconds, 260, .6F));
    for (const float at : {.3F, 3.4F, 6.1F, 9.4F}) {
        const Wave breaker = rush(r, 4.2F, {350, 700, 1500, 2100, 2600}, .5F, {0, .35F, 1, .6F, .3F, .12F, 0});
        add(sea, normalised(breaker), at, between(r, .8F, 1.3F));
    }
    add(sea, scatter(r, seconds, 260, 1, [&] { return bubble(between(r, 400, 1900)); }), 0, .12F);
    sea.resize(samples_in(seconds));
    return sea;
}

Wave fire(Random& r) {
    constexpr float seconds = 8;
    const auto crackle = [&] { return burst(r, between(r, .006F, .03F), {Pass::Band, between(r, 900, 5000), 1.5F}); };
    Wave blaze = layered({{rush(r, seconds, {200, 260}, .6F, wandering(r, 50, .5F, 1)), .6F},
                          {rush(r, seconds, {2600}, .5F, wandering(r, 90, .2F, 1)), .08F},
                          {scatter(r, seconds, 190, 1, crackle)}});
    blaze.resize(samples_in(seconds));
    return blaze;
}

// Two or three motifs, each a glide that is repeated, as finches and thrushes sing.
Wave songbird(Random& r) {
    Wave song;
    float at = 0;
    for (int motifs = random_between(r, 2, 3); motifs > 0; --motifs) {
        const float length = between(r, .04F, .16F);
        const float pitch = between(r, 2400, 4300);
        const Curve glide = wandering(r, 3, pitch * .75F, pitch * 1.3F);
        for (int left = static_cast<int>(between(r, .3F, .55F) / length); left > 0; --left) {
            add(song, whistle(length, glide, {0, 1, .8F, 0}), at, between(r, .6F, 1));
            at += length * 1.45F;
        }
        at += between(r, .03F, .15F);
    }
    return in_room(song, 1, .25F);
}

Wave cuckoo(Random& r) {
    const float pitch = about(r, 690, .04F);
    Wave call;
    for (const float at : {0.F, 1.F}) {
        add(call, whistle(.14F, {pitch * .93F, pitch, pitch * .97F}, {0, 1, 1, 0}), at);
        add(call, whistle(.26F, {pitch * .8F, pitch * .79F}, {0, 1, .8F, .5F, 0}), at + .29F);
    }
    return in_room(call, 1.4F, .35F);
}

Wave woodpecker(Random& r) {
    const Wave tap = struck(lump(r, about(r, 850, .15F), .04F), .0004F);
    Wave drumming;
    for (int i = 0; i < 15; ++i) add(drumming, tap, static_cast<float>(i) * .055F, 1 - static_cast<float>(i) / 18);
    return in_room(drumming, 1.2F, .3F);
}

Wave cricket(Random& r) {
    const float pitch = about(r, 4400, .08F);
    const Wave stroke = whistle(.02F, {pitch, pitch * .96F}, {0, 1, 0});
    Wave chirps;
    for (int chirp = 0; chirp < 6; ++chirp)
        for (const float at : {0.F, .033F, .066F, .1F}) add(chirps, stroke, static_cast<float>(chirp) * .37F + at);
    return shaped(chirps, {.4F, 1, 1, .5F});
}

}  // namespace

void add_ambience(Bank& bank) {
    const auto add_takes = [&](const std::string& name, std::uint64_t takes, float loudness, Wave (*make)(Random&)) {
        const bool loops = name.ends_with("_loop");
        for (std::uint64_t take = 0; take < takes; ++take) {
            Random random = seeded_random(seed_of(name), take);
            bank[name].push_back(mastered(loops ? looped(make(random), seam) : make(random), loudness, loops));
        }
    };
    add_takes("wind_loop", 1, -37, wind);
    add_takes("leaves_loop", 1, -37, leaves);
    add_takes("surf_loop", 1, -29, surf);
    add_takes("fire_loop", 1, -27, fire);
    add_takes("songbird", 8, -35, songbird);
    add_takes("cuckoo", 1, -36, cuckoo);
    add_takes("woodpecker", 2, -37, woodpecker);
    add_takes("cricket", 2, -41, cricket);
}

}  // namespace motte::sound

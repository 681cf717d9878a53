// Work, weapons, buildings, bells and the interface, each a few physical models laid together.
#include "bake/sound/bank.h"
#include "bake/sound/models.h"

namespace motte::sound {
namespace {

// ---- Parts ----

Wave timber(Random& r, float pitch, float decay = .12F) {
    return layered({{struck(lump(r, about(r, pitch, .1F), decay), .0004F)},
                    {burst(r, decay * .4F, {Pass::Band, pitch * 4, .8F}), .5F}});
}
Wave rock(Random& r, float pitch) {
    return layered(
        {{struck(lump(r, about(r, pitch, .2F), .045F), .0002F)}, {burst(r, .05F, {Pass::Band, pitch * 2}), .9F}});
}
Wave iron(Random& r, float pitch, float decay) { return struck(bar(r, about(r, pitch, .12F), decay), .00013F); }
Wave thud(Random& r, float pitch, float decay) {
    return layered({{struck(membrane(r, about(r, pitch, .1F), decay), .002F, .5F)},
                    {burst(r, decay, {Pass::Low, pitch * 6}), .7F}});
}
Wave whoosh(Random& r, float seconds, float pitch) {
    return rush(r, seconds, {pitch * .5F, about(r, pitch, .15F), pitch * .45F}, 2.5F, {0, .3F, 1, .3F, 0});
}
Wave gravel(Random& r, float seconds, int count, float pitch) {
    return scatter(r, seconds, count, 1.8F, [&] { return rock(r, about(r, pitch, .5F)); });
}
Wave planks(Random& r, float seconds, int count, float pitch) {
    return scatter(r, seconds, count, 1.6F, [&] { return timber(r, about(r, pitch, .5F)); });
}
Wave jingle(Random& r, float seconds, int count, float pitch, float decay) {
    return scatter(r, seconds, count, 1.5F, [&] { return iron(r, about(r, pitch, .25F), decay); });
}
Wave rustle(Random& r, float seconds, float pitch) {
    const auto leaf = [&] { return burst(r, .03F, {Pass::Band, about(r, pitch, .6F), 1.2F}); };
    return shaped(scatter(r, seconds, static_cast<int>(seconds * 260), 1.F, leaf), {0, 1, .6F, .8F, 0});
}
Wave splash(Random& r, float seconds, float pitch) {
    const auto drop = [&] { return bubble(pitch * semitones(between(r, -14, 16))); };
    return layered({{rush(r, seconds, {pitch, pitch * 2.5F, pitch * 2}, .7F, {0, 1, .7F, .4F, .25F, .12F, .05F, 0})},
                    {scatter(r, seconds, static_cast<int>(seconds * 60), 1.4F, drop), .6F, .03F}});
}
Wave rumble(Random& r, float seconds, float pitch) {
    return rush(r, seconds, {pitch * 1.6F, pitch, pitch * .6F}, .6F, {0, 1, .8F, .6F, .35F, .15F, .05F, 0});
}
// The crack, the push of air, and the roll that the land sends back.
Wave blast(Random& r, float seconds, float pitch) {
    return in_room(layered({{burst(r, .06F, {Pass::Low, 6000}), .8F},
                            {burst(r, seconds * .45F, {Pass::Low, pitch * 11})},
                            {thud(r, pitch, seconds * .4F), .8F},
                            {rumble(r, seconds, pitch * 2.5F), .35F}}),
                   seconds, .25F);
}
Wave bowstring(Random& r, float pitch) {
    const float own = about(r, pitch, .08F);
    return struck({{own, .16F}, {own * 2, .12F, .9F}, {own * 3, .09F, .7F}, {own * 4, .07F, .5F}, {own * 6, .04F, .4F}},
                  .0005F, .25F);
}
Wave ratchet(Random& r, int clicks, float apart) {
    Wave wave;
    for (int i = 0; i < clicks; ++i)
        add(wave, layered({{timber(r, 520, .04F)}, {iron(r, 1500, .05F), .4F}}), apart * static_cast<float>(i));
    return wave;
}
Wave hoofbeats(Random& r, int strides) {
    Wave wave;
    for (int stride = 0; stride < strides; ++stride)
        for (const float beat : {0.F, .09F, .2F})
            add(wave, layered({{timber(r, 430, .05F), .6F}, {thud(r, 140, .08F)}}),
                static_cast<float>(stride) * .42F + about(r, beat, .1F), between(r, .6F, 1));
    return wave;
}
Wave peal(std::initializer_list<float> pitches, float apart, float decay) {
    Wave wave;
    float at = 0;
    for (const float pitch : pitches) {
        add(wave, struck(bell(pitch, decay), .00018F), at);
        at += apart;
    }
    return in_room(wave, 1.2F, .15F);
}
// The same sound so many times, each made afresh.
Wave repeated(int times, float apart, const std::function<Wave()>& make) {
    Wave wave;
    for (int i = 0; i < times; ++i) add(wave, make(), apart * static_cast<float>(i));
    return wave;
}

// ---- Sounds that others use too ----

Wave chop(Random& r) {
    return layered({{timber(r, 340, .16F)}, {iron(r, 1400, .05F), .2F}, {planks(r, .1F, 4, 1500), .2F, .02F}});
}
Wave pick(Random& r, float ring) {
    return layered({{rock(r, 900)}, {iron(r, 1750, ring), .7F}, {gravel(r, .3F, 7, 2200), .2F, .07F}});
}
Wave hammer(Random& r) {
    return layered({{timber(r, 470, .13F)}, {struck(bar(r, about(r, 260, .1F), .16F), .0008F), .6F}});
}
Wave clash(Random& r) {
    return layered({{iron(r, 1080, .8F)},
                    {iron(r, 1650, .7F), .9F},
                    {thud(r, 190, .08F), .4F},
                    {rush(r, .16F, {3200, 5600}, 4, {0, 1, .6F, .3F, 0}), .3F}});
}
Wave bow(Random& r) {
    return layered({{bowstring(r, 150)}, {timber(r, 700, .03F), .3F}, {whoosh(r, .26F, 2800), .5F}});
}
Wave coins(Random& r) { return layered({{jingle(r, .35F, 11, 2900, .3F)}, {thud(r, 220, .06F), .3F}}); }
Wave wheels(Random& r) {
    return layered({{rush(r, .9F, {190, 240, 180}, 1, {0, 1, .7F, 1, 0}), .7F},
                    {creak(r, .4F, {60, about(r, 150, .3F), 90}, 620), .5F, .2F},
                    {planks(r, .8F, 7, 260), .7F}});
}
Wave door(Random& r) {
    return layered(
        {{creak(r, .22F, {70, 190}, 700), .35F}, {timber(r, 170, .2F), 1, .22F}, {iron(r, 1300, .07F), .3F, .25F}});
}

struct Recipe {
    std::string name;
    int takes = 1;
    float loudness = 0;  // In dB below full scale. These figures are the balance of the game's sound.
    Wave (*make)(Random&) = nullptr;
};

// clang-format off
#define MOTTE_LAYERS(...) [](Random& r) { return layered({__VA_ARGS__}); }

std::vector<Recipe> work() {
    return {
        {"chop", 4, -25, chop},
        {"mine_stone", 4, -27, [](Random& r) { return pick(r, .1F); }},
        {"mine_gold", 4, -27, [](Random& r) { return pick(r, .4F); }},
        {"hammer", 4, -26, hammer},
        {"hoe", 3, -33, MOTTE_LAYERS({thud(r, 150, .08F)}, {rush(r, .35F, {1500, 800}, 1, {0, 1, .7F, .4F, 0}), .5F},
                                     {gravel(r, .3F, 12, 1700), .3F, .03F})},
        {"forage", 3, -34, MOTTE_LAYERS({rustle(r, .55F, 3200)}, {timber(r, 1500, .02F), .7F, .45F})},
        {"butcher", 3, -32, MOTTE_LAYERS({thud(r, 200, .07F)}, {rush(r, .2F, {2400, 1100}, 2, {0, 1, .4F, 0}), .4F})},
        {"net", 3, -32, MOTTE_LAYERS({whoosh(r, .35F, 900), .25F}, {splash(r, .6F, 1100), 1, .4F})},
        {"tree_fall", 2, -22, MOTTE_LAYERS({creak(r, .45F, {25, 70, 130}, 380), .6F}, {planks(r, .2F, 7, 1100), .5F, .25F},
                                           {rustle(r, .9F, 2600), .5F, .3F}, {thud(r, 85, .5F), 1, .6F})},
        {"winch", 2, -27, MOTTE_LAYERS({ratchet(r, 7, .11F)}, {creak(r, .7F, {40, 95, 60}, 330), .6F})},
        {"coins", 3, -24, coins},
    };
}

std::vector<Recipe> weapons() {
    return {
        {"sword", 6, -23, clash},
        {"spear", 4, -24, MOTTE_LAYERS({timber(r, 300)}, {iron(r, 1250, .2F), .6F}, {thud(r, 170, .1F), .6F})},
        {"punch", 3, -27, MOTTE_LAYERS({thud(r, 170, .1F)}, {burst(r, .04F, {Pass::Band, 1500}), .6F})},
        {"batter", 4, -25, MOTTE_LAYERS({timber(r, 210, .2F)}, {iron(r, 900, .12F), .35F}, {gravel(r, .25F, 5, 1500), .15F, .05F})},
        {"trample", 3, -21, MOTTE_LAYERS({thud(r, 85, .35F)}, {planks(r, .12F, 5, 500), .5F})},
        {"ram", 3, -19, MOTTE_LAYERS({thud(r, 75, .6F)}, {timber(r, 150, .45F)}, {gravel(r, .6F, 18, 1100), .25F, .06F})},
        {"bow", 5, -26, bow},
        {"crossbow", 4, -26, MOTTE_LAYERS({timber(r, 620, .05F)}, {bowstring(r, 215), .8F, .012F}, {whoosh(r, .18F, 3400), .35F})},
        {"throw", 3, -28, MOTTE_LAYERS({whoosh(r, .3F, 1300)})},
        {"whirl", 3, -27, MOTTE_LAYERS({shaped(repeated(4, .085F, [&] { return whoosh(r, .12F, 1100); }), {1, .8F, .3F})})},
        {"volley", 3, -24, MOTTE_LAYERS({scatter(r, .2F, 5, 1, [&] { return bow(r); })})},
        {"ballista", 3, -22, MOTTE_LAYERS({bowstring(r, 90)}, {timber(r, 240), .8F, .02F}, {whoosh(r, .4F, 1700), .5F})},
        {"catapult", 3, -21, MOTTE_LAYERS({timber(r, 135, .35F), 1, .05F}, {bowstring(r, 65), .6F}, {whoosh(r, .5F, 600), .5F},
                                          {planks(r, .3F, 6, 380), .3F, .1F})},
        {"trebuchet", 2, -21, MOTTE_LAYERS({timber(r, 120, .3F), .7F}, {whoosh(r, .8F, 480)},
                                           {creak(r, .9F, {70, 35, 20}, 240), .6F, .3F}, {jingle(r, .4F, 8, 1100, .1F), .15F})},
        {"gun", 4, -20, [](Random& r) { return blast(r, .7F, 210); }},
        {"cannon", 3, -17, [](Random& r) { return blast(r, 1.6F, 85); }},
        {"explosion", 2, -16, MOTTE_LAYERS({blast(r, 2.2F, 65)}, {planks(r, 1.2F, 22, 600), .15F, .15F})},
        {"flames", 3, -27, MOTTE_LAYERS({rush(r, .6F, {300, 900, 500}, .7F, {0, 1, .8F, .5F, 0})}, {rustle(r, .6F, 3500), .3F})},
        {"arrow_lands", 4, -32, MOTTE_LAYERS({thud(r, 240, .06F)}, {timber(r, 800, .05F), .7F})},
        {"stone_lands", 3, -20, MOTTE_LAYERS({thud(r, 80, .5F)}, {rock(r, 420), .9F}, {gravel(r, .7F, 30, 900), .45F, .03F})},
        {"ball_lands", 3, -20, MOTTE_LAYERS({blast(r, .9F, 110)}, {gravel(r, .7F, 22, 1200), .25F, .08F})},
        {"splash", 3, -33, [](Random& r) { return splash(r, .3F, 1500); }},
        {"great_splash", 3, -23, MOTTE_LAYERS({splash(r, 1.1F, 650)}, {bubble(110), .7F})},
    };
}

std::vector<Recipe> comings_and_goings() {
    return {
        {"body_falls", 3, -30, MOTTE_LAYERS({thud(r, 110, .18F), 1, .55F}, {thud(r, 150, .1F), .5F, .68F})},
        {"armour_falls", 3, -29, MOTTE_LAYERS({thud(r, 110, .18F), 1, .55F}, {jingle(r, .3F, 9, 1500, .14F), .5F, .55F})},
        {"wreck", 2, -21, MOTTE_LAYERS({planks(r, .9F, 26, 330)}, {thud(r, 90, .4F), .8F}, {creak(r, .3F, {150, 50}, 500), .4F})},
        {"sink", 2, -21, MOTTE_LAYERS({planks(r, .5F, 14, 280)}, {creak(r, 1.1F, {70, 30, 18}, 210), .7F, .1F},
                                      {splash(r, 2, 480), .8F, .4F})},
        {"collapse", 3, -18, MOTTE_LAYERS({rumble(r, 2.6F, 130)}, {planks(r, 1.5F, 36, 260), .9F}, {gravel(r, 2.3F, 130, 800), .6F, .1F},
                                          {thud(r, 65, .7F), .8F, .35F})},
        {"crumble", 3, -20, MOTTE_LAYERS({rumble(r, 1.6F, 150), .8F}, {gravel(r, 1.4F, 90, 620)}, {thud(r, 80, .4F), .7F, .1F})},
        {"hooves", 3, -34, [](Random& r) { return hoofbeats(r, 2); }},
        {"heavy_steps", 2, -33, MOTTE_LAYERS({thud(r, 80, .25F)}, {thud(r, 90, .25F), .8F, .5F})},
        {"wheels", 3, -35, wheels},
        {"wake", 3, -38, MOTTE_LAYERS({shaped(splash(r, 1.2F, 700), {0, .7F, 1, 1})})},
        {"ride", 2, -24, MOTTE_LAYERS({hoofbeats(r, 2)}, {jingle(r, .6F, 8, 2600, .1F), .2F})},
        {"engine", 3, -23, MOTTE_LAYERS({creak(r, .45F, {45, about(r, 130, .3F), 70}, 360)}, {ratchet(r, 3, .1F), .7F, .25F})},
        {"roll", 2, -24, wheels},
        {"ships_bell", 1, -24, MOTTE_LAYERS({peal({1175, 1175}, .2F, 1.3F)}, {splash(r, .9F, 700), .2F})},
        {"sail", 3, -24, MOTTE_LAYERS({creak(r, .5F, {30, 75, 40}, 250), .8F}, {splash(r, .9F, 700), .7F, .15F},
                                      {scatter(r, .35F, 5, 1, [&] { return burst(r, .09F, {Pass::Band, 420}); })})},
        {"door", 2, -25, door},
        {"gate_opens", 1, -25, MOTTE_LAYERS({ratchet(r, 9, .08F), .7F}, {creak(r, .9F, {35, 80, 110}, 270)},
                                            {jingle(r, .8F, 16, 1200, .1F), .3F})},
        {"gate_shuts", 1, -24, MOTTE_LAYERS({jingle(r, .35F, 14, 1200, .1F), .3F}, {timber(r, 120, .35F), 1, .35F})},
    };
}

// What a building answers when it is chosen, and says when it is finished.
std::vector<Recipe> buildings() {
    return {
        {"stake", 2, -24, MOTTE_LAYERS({thud(r, 130, .15F)}, {timber(r, 330), .7F}, {timber(r, 360), .5F, .16F})},
        {"town_center", 1, -24, MOTTE_LAYERS({peal({587}, 0, 1.6F)}, {door(r), .5F})},
        {"mill", 1, -25, MOTTE_LAYERS({rush(r, 1.2F, {300, 420, 300, 420}, 2, {0, 1, .6F, 1, 0}), .7F},
                                      {repeated(4, .28F, [&] { return timber(r, 280); })}, {creak(r, .6F, {50, 120, 60}, 480), .6F, .3F})},
        {"saw", 1, -25, MOTTE_LAYERS({repeated(2, .5F, [&] { return creak(r, .26F, {120, 330, 160}, 1100); })},
                                     {repeated(2, .5F, [&] { return rush(r, .22F, {2200, 3000, 2000}, 2, {0, 1, 0}); }), .7F, .26F})},
        {"quarry", 1, -25, MOTTE_LAYERS({pick(r, .25F)}, {gravel(r, .6F, 30, 1000), .7F, .3F})},
        {"anvil", 1, -23, MOTTE_LAYERS({repeated(2, .34F, [] { Random same; return iron(same, 1180, 1); })}, {rock(r, 700), .5F})},
        {"market", 1, -24, MOTTE_LAYERS({coins(r)}, {coins(r), .7F, .4F}, {wheels(r), .3F})},
        {"arms", 1, -23, MOTTE_LAYERS({rush(r, .3F, {2600, 5200}, 6, {0, .6F, 1, 0}), .5F}, {clash(r), 1, .3F})},
        {"butts", 1, -24, MOTTE_LAYERS({bow(r), .8F}, {timber(r, 320), 1, .33F}, {creak(r, .25F, {42, 38}, 520), .3F, .33F})},
        {"workshop", 1, -24, MOTTE_LAYERS({repeated(3, .22F, [&] { return hammer(r); })}, {ratchet(r, 4, .09F), .6F, .6F})},
        {"church_bell", 1, -23, [](Random&) { return peal({294}, 0, 3.5F); }},
        {"pages", 1, -26, MOTTE_LAYERS({repeated(2, .3F, [&] { return rustle(r, .25F, 2400); })}, {peal({1568}, 0, 1), .5F, .55F})},
        {"masonry", 2, -25, MOTTE_LAYERS({rush(r, .3F, {500, 700}, 2, {0, 1, .8F, 0}), .5F}, {rock(r, 380), 1, .28F},
                                         {thud(r, 120, .2F), .7F, .28F})},
        {"carillon", 1, -21, [](Random&) { return peal({587, 494, 440, 392, 294}, .36F, 3); }},
    };
}

std::vector<Recipe> signs() {
    return {
        {"click", 1, -31, MOTTE_LAYERS({timber(r, 760, .05F)})},
        {"refused", 1, -25, MOTTE_LAYERS({struck(bar(r, 262, .2F), .001F)}, {struck(bar(r, 196, .25F), .001F), 1, .12F})},
        {"town_bell", 1, -17, [](Random&) { return peal({440, 440, 440, 440, 440, 440}, .33F, 2); }},
        {"all_clear", 1, -20, [](Random&) { return peal({440, 587}, .7F, 2.5F); }},
        {"flare", 1, -21, [](Random&) { return peal({1319, 1760, 1319, 1760}, .11F, .8F); }},
        {"relic", 1, -22, [](Random&) { return peal({880, 1175, 1319, 1760}, .16F, 2.2F); }},
        {"toll", 1, -19, [](Random&) { return peal({196, 196}, 1.4F, 4); }},
    };
}
#undef MOTTE_LAYERS
// clang-format on

}  // namespace

void add_effects(Bank& bank) {
    for (const auto family : {work, weapons, comings_and_goings, buildings, signs})
        for (const Recipe& recipe : family())
            for (int take = 0; take < recipe.takes; ++take) {
                Random random = seeded_random(seed_of(recipe.name), static_cast<std::uint64_t>(take));
                bank[recipe.name].push_back(mastered(in_room(recipe.make(random), .4F, .1F), recipe.loudness));
            }
}

}  // namespace motte::sound

// What maps strew about for its looks alone.
#include "bake/nature/nature.h"

namespace motte::bake::nature {
namespace {

constexpr Material weathered_rock{Pattern::Crag, 0x84786c};
constexpr Material old_bone{Pattern::Plain, 0xd8d0bc};

// Brown and mossy, so that nobody sends a villager to quarry it.
void crag(Mesh& mesh) {
    for (const float size : {19.f, 13.f, 9.f, 6.f, 4.f}) {
        const Vec3 place = polar(mesh.dice.between(0, tau), 1.5f * (20 - size), size * .4f);
        boulder(mesh, weathered_rock, place, {size, size, size * .95f});
        foliage(mesh, oak_leaf,
                {place + up(size * .62f), Vec3(.5f, .5f, .12f) * size, static_cast<int>(size * 5), place, 1.6f});
    }
    for (int tuft = 0; tuft < 4; ++tuft) grass_tuft(mesh, oak_leaf, polar(mesh.dice.between(0, tau), 22), 7, 16);
}

void cactus(Mesh& mesh) {
    constexpr Material ribbed{Pattern::Folds, 0x608050};
    const float height = mesh.dice.between(38, 54);
    lathe(mesh, ribbed, origin, {{3.6f, 0}, {4.2f, height * .6f}, {3.4f, height - 2}, {0, height}}, 8);
    for (const float hand : {-1.f, 1.f}) {
        const Vec3 fork = up(height * mesh.dice.between(.3f, .55f));
        const Vec3 out = polar(pi / 4 + mesh.dice.spread(.5f), hand * 11);
        tube(mesh, ribbed,
             {{fork, 2.4f},
              {fork + out * .8f + up(1), 2.8f},
              {fork + out + up(5), 2.9f},
              {fork + out + up(16), 2.4f},
              {fork + out + up(18), .3f}},
             7);
    }
}

// An ox's ribs and skull.
void bones(Mesh& mesh) {
    at(mesh, origin, mesh.dice.between(0, tau), [&] {
        rod(mesh, old_bone, {-14, 0, 1}, {10, 0, 1}, 1.1f, 1.2f);
        for (int rib = 0; rib < 5; ++rib) {
            const float x = rib * 3.6f - 8;
            for (const float y : {-6.f, 6.f})
                tube(mesh, old_bone, {{{x, 0, 1}, .7f}, {{x, y, 4}, .7f}, {{x - 1, y * .7f, 9}, .5f}}, 4);
        }
        ball(mesh, old_bone, {17, 3, 2}, {5, 2.8f, 2.6f});
        for (const float y : {-7.f, 7.f}) rod(mesh, old_bone, {14, 3, 3}, {15, 3 + y, 7}, 1.1f, .3f);
    });
}

void cracks(Mesh& mesh) {
    for (int crack = 0; crack < 7; ++crack) {
        Vec3 end = mesh.dice.within({6, 6, 0});
        for (int step = 0; step < 5; ++step) {
            const Vec3 next = end + polar(crack * .9f + mesh.dice.spread(.9f), 8);
            rod(mesh, {.colour = 0x584428}, end, next, .9f - step * .12f, .8f - step * .12f, 4);
            end = next;
        }
    }
}

void stepping_stones(Mesh& mesh) {
    for (int stone = 0; stone < 16; ++stone) {
        const Vec3 place =
            polar(stone * 2.4f, 7.5f * std::sqrt(static_cast<float>(stone))) + mesh.dice.within({2, 2, 0});
        boulder(mesh, {Pattern::Crag, 0x948870}, place, {5, 5, 1});
    }
}

void flower_patch(Mesh& mesh) {
    const Material petal{.colour = mesh.dice.chance(.5f) ? 0xe8e8dcU : 0xe8c840U, .thin = true};
    for (int plant = 0; plant < 12; ++plant) {
        const Vec3 place = polar(plant * 2.4f, 8 * std::sqrt(static_cast<float>(plant))) + mesh.dice.within({4, 4, 0});
        grass_tuft(mesh, oak_leaf, place, 6, 14);
        for (int bloom = 0; bloom < 4; ++bloom)
            ball(mesh, petal, place + up(5) + mesh.dice.within({5, 5, 1}), Vec3(1), 4);
    }
}

struct Ornament {
    const char* name;
    std::vector<int> units;
    void (*model)(Mesh&);
    bool flat = false;
};

}  // namespace

void add_scenery(Catalogue& catalogue) {
    const std::vector<Ornament> ornaments{
        {"scenery_rock", {623}, crag},
        {"scenery_cactus", {709}, cactus},
        {"scenery_bones", {710}, bones, true},
        {"scenery_cracks", {241}, cracks, true},
        {"scenery_path", {338, 339, 340, 341}, stepping_stones, true},
        {"scenery_flowers", {334, 335, 336, 337}, flower_patch, true},
    };
    for (const Ornament& ornament : ornaments) {
        Look look = looks::scenery;
        look.shadow = !ornament.flat;
        catalogue.pictures.push_back({.name = ornament.name,
                                      .units = ornament.units,
                                      .frames = 4,
                                      .flat = ornament.flat,
                                      .look = look,
                                      .model = [model = ornament.model](Mesh& mesh, const Moment&) { model(mesh); }});
    }
}

}  // namespace motte::bake::nature

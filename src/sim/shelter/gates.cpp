#include "sim/shelter/gates.h"

#include "sim/caches.h"
#include "sim/lifecycle.h"
#include "sim/players/standing.h"

namespace motte {
namespace {

constexpr Fixed opening_radius = 1.8_fx;

// The tiles between the posts: the middle two of a straight gate's four, or the middle four of a slanting one's
// sixteen.
TileRect passage_in(TileRect tiles) {
    const Tile inset{tiles.end.x - tiles.begin.x > 2 ? 1 : 0, tiles.end.y - tiles.begin.y > 2 ? 1 : 0};
    return {tiles.begin + inset, tiles.end - inset};
}

// Layers are labelled afresh afterwards, so this only counts.
void mark_gate(World& world, Entity entity, int sign) {
    const Gate& gate = get<Gate>(world, entity);
    Passability& passability = world.caches->passability;
    for (const Tile post : gate.posts)
        if (contains(world.map, post)) passability.obstacles[index_of(world.map, post)] += sign;
    for_each_tile(passage_in(get<Fixture>(world, entity).tiles), [&](Tile tile) {
        const std::size_t index = index_of(world.map, tile);
        if (gate.locked) passability.obstacles[index] += sign;
        passability.gates[index] = sign > 0 ? mask_of(owner_of(world, entity)) : 0;
    });
}

}  // namespace

void set_gate_in_ground(World& world, Entity gate) { mark_gate(world, gate, 1); }

void hang_gate(World& world, Entity gate) {
    Fixture& fixture = get<Fixture>(world, gate);
    if (fixture.obstructs) remove_obstacle(world.caches->passability, world.map, fixture.tiles);
    fixture.obstructs = false;
    Gate hung;
    for (const Annex& post : rules_of(world, gate).annexes)
        hung.posts.push_back(tile_of(position_of(world, gate) + post.offset));
    put(world, gate, hung);
    mark_gate(world, gate, 1);
    rebuild_layers(world);
}

void unhang_gate(World& world, Entity gate) {
    mark_gate(world, gate, -1);
    drop<Gate>(world, gate);
    rebuild_layers(world);
}

void lock_gate(World& world, Entity gate, bool locked) {
    mark_gate(world, gate, -1);
    get<Gate>(world, gate).locked = locked;
    mark_gate(world, gate, 1);
    rebuild_layers(world);
}

void update_gates(World& world) {
    for (const Entity entity : all_with<Gate>(world)) {
        if (!takes_turn(world, entity, 16)) continue;
        const PlayerId owner = owner_of(world, entity);
        const Vec at = position_of(world, entity);
        bool welcomes = false;
        for_each_unit_near(world.caches->units, at, opening_radius, [&](Entity, const Neighbour& row) {
            welcomes = welcomes || (is_friend(world, owner, row.owner) && distance(row.at(), at) < opening_radius);
        });
        Gate& gate = get<Gate>(world, entity);
        const UnitId other_look = rules_of(world, entity).transforms_into;
        if (gate.open == (welcomes && !gate.locked) || find_rules(world, owner, other_look) == nullptr) continue;
        gate.open = !gate.open;
        change_type(world, entity, other_look);
        report(world, EventKind::GateMoved, entity);
        world.events.back().amount = gate.open ? 1 : 0;
    }
}

}  // namespace motte

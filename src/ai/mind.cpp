#include "ai/mind.h"

#include <charconv>

#include "ai/executor/atlas.h"
#include "ai/executor/attack.h"
#include "ai/executor/construction.h"
#include "ai/executor/defence.h"
#include "ai/executor/economy.h"
#include "ai/executor/hunting.h"
#include "ai/executor/scouting.h"
#include "ai/interpreter/interpreter.h"
#include "ai/script/compile.h"
#include "files/files.h"

namespace motte {
namespace {

constexpr std::uint64_t first_mind_stream = 100;

bool has_left(const Turn& turn) { return turn.world.players[turn.player].fate != Fate::Playing; }

}  // namespace

Mind make_mind(const World& world, const Setup& setup, PlayerId player) {
    Mind mind{.lobby = lobby_of(setup, player),
              .random = seeded_random(setup.seed, first_mind_stream + player),
              .registers = initial_registers(),
              .atlas = blank_atlas(world, player)};
    const std::filesystem::path named = setup.players[player - 1].script;
    mind.script =
        compile_script(named.empty() ? free_set_folder() / "ai" / "steward.per" : named, mind.lobby, mind.random);
    return mind;
}

void hear(Mind& mind, const Event& event) {
    const PlayerId listener = mind.lobby.player;
    if (event.kind != EventKind::Chat || event.player == listener || (event.to & mask_of(listener)) == 0) return;
    std::uint8_t number = 0;
    std::from_chars(event.text.data(), event.text.data() + event.text.size(), number);
    std::vector<std::int16_t>& heard = mind.registers.taunts[event.player];
    if (number > 0 && std::ranges::count(heard, number) == 0) heard.push_back(number);
}

void think(Mind& mind, const World& world, const IssueCommand& issue) {
    Turn turn{.mind = mind, .world = world, .issue = issue, .player = mind.lobby.player};
    if (has_left(turn)) return;
    take_census(turn);
    update_atlas(turn);
    run_rules(turn);
    if (has_left(turn)) return;
    run_scouting(turn);
    run_attacks(turn);
    run_defence(turn);
    run_boar_hunt(turn);
    run_construction(turn);
    run_economy(turn);
}

}  // namespace motte

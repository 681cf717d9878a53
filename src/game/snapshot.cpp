#include "game/snapshot.h"

#include <fmt/core.h>

#include "core/archive.h"
#include "game/minds.h"
#include "sim/entity_image.h"

namespace motte {

// The setup is kept apart, since how a path was spelt must not change the digest.
struct GameImage {
    WorldState world;
    EntityImage entities;
    Minds minds;
    std::vector<PlayerCommand> pending;
};
MOTTE_FIELDS(GameImage, world, entities, minds, pending)

namespace {

GameImage image_of(const Game& game) {
    return {static_cast<const WorldState&>(game.world), image_of(*game.world.pools), *game.minds, game.pending};
}

}  // namespace

Bytes snapshot(const Game& game) {
    Bytes bytes;
    write_archive(bytes, game.setup);
    write_archive(bytes, image_of(game));
    return bytes;
}

Game restore(std::shared_ptr<const Rules> rules, ByteSpan bytes) {
    ByteReader in{"snapshot", bytes};
    Game game;
    game.setup = read_archive<Setup>(in);
    auto image = read_archive<GameImage>(in);
    game.world = restore_world(std::move(rules), std::move(image.world), image.entities);
    *game.minds = std::move(image.minds);
    game.pending = std::move(image.pending);
    return game;
}

std::uint64_t digest(const Game& game) {
    GameImage image = image_of(game);
    std::erase_if(image.pending, [](const PlayerCommand& pending) { return is_talk(pending.command); });
    Bytes bytes;
    write_archive(bytes, image);
    return hash_of(bytes);
}

std::string digest_text(const Game& game) { return fmt::format("{:016x}", digest(game)); }

std::vector<std::string> differences(const Game& a, const Game& b) { return differences(image_of(a), image_of(b)); }

}  // namespace motte

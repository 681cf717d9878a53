#include "game/files/parting.h"

#include "game/snapshot.h"

namespace motte {
namespace {

using Pair = std::array<Playback, 2>;

bool agree(const Pair& pair) { return digest(pair[0].game) == digest(pair[1].game); }

Parting parting_of(const Pair& pair, std::optional<Tick> agreed_at) {
    return {pair[0].game.world.tick, agreed_at, differences(pair[0].game, pair[1].game)};
}

Pair played_on(Pair pair, Tick end) {
    for (Playback& playback : pair)
        while (playback.game.world.tick < end) tick_as_recorded(playback.game, *playback.recording);
    return pair;
}

// The games agree now, and as recorded they differ at `end`.
Parting close_in(Pair agreeing, const Pair& recorded, Tick end) {
    Pair differing = played_on(agreeing, end);
    if (agree(differing)) return parting_of(recorded, agreeing[0].game.world.tick);
    while (differing[0].game.world.tick - agreeing[0].game.world.tick > 1) {
        Pair middle = played_on(agreeing, (agreeing[0].game.world.tick + differing[0].game.world.tick) / 2);
        (agree(middle) ? agreeing : differing) = std::move(middle);
    }
    return parting_of(differing, agreeing[0].game.world.tick);
}

}  // namespace

std::optional<Parting> find_parting(const std::shared_ptr<const Rules>& rules,
                                    const std::shared_ptr<const Recording>& first,
                                    const std::shared_ptr<const Recording>& second) {
    const Tick begin = std::max(first->begin, second->begin);
    const Tick end = std::min(first->end, second->end);
    Pair pair{begin_playback(rules, first, begin), begin_playback(rules, second, begin)};
    if (!agree(pair)) return parting_of(pair, std::nullopt);
    while (pair[0].game.world.tick < end) {
        const std::size_t next = keyframe_before(*first, pair[0].game.world.tick) + 1;
        const Tick stop = next < first->keyframes.size() ? std::min(end, first->keyframes[next].tick) : end;
        Pair later{begin_playback(rules, first, stop), begin_playback(rules, second, stop)};
        if (!agree(later)) return close_in(std::move(pair), later, stop);
        pair = std::move(later);
    }
    return std::nullopt;
}

}  // namespace motte

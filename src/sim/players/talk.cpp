// Chat and flares.
#include "sim/orders/handlers.h"
#include "sim/players/standing.h"

namespace motte {
namespace {

Refusal check_listeners(const World& world, PlayerId player, PlayerMask listeners) {
    if (player == gaia) return Refusal::NotPlaying;
    return (listeners & ~everyone(world)) == 0 ? Refusal::None : Refusal::NoSuchPlayer;
}

}  // namespace

Refusal check_order(const World& world, PlayerId player, const Chat& order) {
    const auto is_control = [](unsigned char letter) { return letter < ' '; };
    if (order.text.empty() || order.text.size() > longest_chat || std::ranges::any_of(order.text, is_control))
        return Refusal::BadMessage;
    return check_listeners(world, player, order.to);
}
void apply_order(World& world, PlayerId player, const Chat& order) {
    const PlayerMask to = order.to != 0 ? order.to : everyone(world);
    world.events.push_back({.kind = EventKind::Chat, .player = player, .to = to, .text = order.text});
}

Refusal check_order(const World& world, PlayerId player, const Flare& order) {
    return is_on_map(world, order.at) ? check_listeners(world, player, order.to) : Refusal::OffTheMap;
}
void apply_order(World& world, PlayerId player, const Flare& order) {
    const PlayerMask to = order.to != 0 ? order.to : regarded_as(world, player, Diplomacy::Ally);
    world.events.push_back({.kind = EventKind::Flare, .player = player, .at = order.at, .to = to});
}

}  // namespace motte

#include "ai/interpreter/dealings.h"

#include "sim/players/countdowns.h"
#include "sim/players/diplomacy.h"
#include "sim/players/market.h"
#include "sim/players/spies.h"
#include "sim/players/standing.h"

namespace motte {
namespace {

Fixed free_stock(const Turn& turn, Resource good) {
    return resource(turn.world, turn.player, good) - turn.mind.registers.escrow[index_of(good)];
}

bool can_deal_in(const Turn& turn, Resource good) { return is_commodity(good) && has_market(turn.world, turn.player); }

}  // namespace

int price_to_buy(const Turn& turn, Resource good) {
    return is_commodity(good) ? buying_price(turn.world, turn.player, good) : 0;
}

int price_to_sell(const Turn& turn, Resource good) {
    return is_commodity(good) ? selling_price(turn.world, turn.player, good) : 0;
}

bool can_buy(const Turn& turn, Resource good) {
    return free_stock(turn, Resource::Gold) >= fixed(price_to_buy(turn, good)) && can_deal_in(turn, good);
}

bool can_sell(const Turn& turn, Resource good) {
    return free_stock(turn, good) >= fixed(lot_size) && can_deal_in(turn, good);
}

void send_tribute(Turn& turn, PlayerId to, Resource good, int amount) {
    const Fixed stock = std::min(free_stock(turn, good), fixed(largest_tribute));
    const int affordable = floor_int(stock * 100 / tribute_cost(turn.world, turn.player, 100));
    turn.issue(Tribute{to, good, std::min(amount, affordable)});
}

int tribute_from(const Turn& turn, PlayerId sender, Resource good) {
    return floor_int(turn.world.players[sender].statistics.tribute_to[turn.player][index_of(good)]);
}

void conjure(Turn& turn, Resource good, int amount) {
    Grant grant;
    grant.stock[index_of(good)] = std::max(0_fx, resource(turn.world, turn.player, good) + fixed(amount));
    turn.issue(grant);
}

bool can_commit_treason(const Turn& turn, Purse purse) {
    return is_treason(turn.world, spies_tech) && can_research(turn, number_of(spies_tech), purse);
}

bool enemy_holds_all_relics(const Turn& turn) {
    return std::ranges::any_of(seats_of(turn.world), [&](PlayerId other) {
        return is_enemy(turn.world, turn.player, other) && holds_all_relics(turn.world, other);
    });
}

bool side_holds_hill(const Turn& turn) {
    return (side_of(turn.world, turn.player) & mask_of(king_of_the_hill(turn.world))) != 0;
}

void say(Turn& turn, PlayerMask listeners, int text) { tell(turn, listeners, turn.mind.script.texts[text]); }

void tell(Turn& turn, PlayerMask listeners, std::string text) {
    if (listeners != 0) turn.issue(Chat{std::move(text), listeners});
}

void quote(Turn& turn, PlayerMask listeners, int id) { tell(turn, listeners, "#" + std::to_string(id)); }

PlayerMask people_to_tell(const Turn& turn) {
    PlayerMask people = 0;
    for (const PlayerId seat : seats_of(turn.world))
        if (turn.mind.lobby.controllers[seat - 1] != Controller::Computer) people |= mask_of(seat);
    return people;
}

void taunt(Turn& turn, int number) { turn.issue(Chat{std::to_string(number)}); }

PlayerMask allies_to_tell(const Turn& turn) {
    return regarded_as(turn.world, turn.player, Diplomacy::Ally) & ~mask_of(turn.player);
}

PlayerMask others_to_tell(const Turn& turn) {
    return everyone(turn.world) & ~regarded_as(turn.world, turn.player, Diplomacy::Ally);
}

}  // namespace motte

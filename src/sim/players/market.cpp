#include "sim/players/market.h"

#include "sim/orders/handlers.h"
#include "sim/players/standing.h"
#include "sim/players/technology.h"

namespace motte {
namespace {

constexpr UnitId market_building{84};
// From openage's notes on the original: how far each lot moves a base price, and its bounds.
constexpr int price_step = 3;
constexpr int least_base_price = 20;
constexpr int most_base_price = 9999;

Goods only(Resource good, Fixed amount) {
    Goods amounts{};
    amounts[index_of(good)] = amount;
    return amounts;
}

Refusal check_payment(const World& world, PlayerId player, Resource good, Fixed amount) {
    return has_market(world, player) ? check_stock(world, player, only(good, amount)) : Refusal::NeedMarket;
}

// A sale is a purchase of -1 lots.
void deal(World& world, PlayerId player, Resource good, int lots, int price) {
    resource(world, player, good) += fixed(lots * lot_size);
    resource(world, player, Resource::Gold) -= fixed(lots * price);
    int& base = world.match.base_prices[index_of(good)];
    base = std::clamp(base + lots * price_step, least_base_price, most_base_price);
    world.events.push_back(
        {.kind = lots > 0 ? EventKind::Bought : EventKind::Sold, .player = player, .good = good, .amount = price});
}

}  // namespace

bool has_market(const World& world, PlayerId player) {
    return std::ranges::any_of(possessions(world, player), [&](Entity entity) {
        return serves_as(world, entity, market_building) && !has<Foundation>(world, entity);
    });
}

int buying_price(const World& world, PlayerId player, Resource good) {
    return round_int((1_fx + resource(world, player, Resource::MarketFee)) * world.match.base_prices[index_of(good)]);
}

int selling_price(const World& world, PlayerId player, Resource good) {
    return round_int((1_fx - resource(world, player, Resource::MarketFee)) * world.match.base_prices[index_of(good)]);
}

// By way of a whole percentage, so that 130 in stock is enough to send 100.
Fixed tribute_cost(const World& world, PlayerId player, int amount) {
    const int percent = 100 + round_int(resource(world, player, Resource::TributeFee) * 100);
    return fixed(amount) * percent / 100;
}

Refusal check_order(const World& world, PlayerId player, const Buy& order) {
    if (!is_commodity(order.good)) return Refusal::NotAvailable;
    return check_payment(world, player, Resource::Gold, fixed(buying_price(world, player, order.good)));
}
void apply_order(World& world, PlayerId player, const Buy& order) {
    deal(world, player, order.good, 1, buying_price(world, player, order.good));
}

Refusal check_order(const World& world, PlayerId player, const Sell& order) {
    return is_commodity(order.good) ? check_payment(world, player, order.good, fixed(lot_size)) : Refusal::NotAvailable;
}
void apply_order(World& world, PlayerId player, const Sell& order) {
    deal(world, player, order.good, -1, selling_price(world, player, order.good));
}

Refusal check_order(const World& world, PlayerId player, const Tribute& order) {
    if (order.to == player || !is_playing(world, order.to)) return Refusal::NoSuchPlayer;
    if (!is_good(order.good) || order.amount <= 0 || order.amount > largest_tribute) return Refusal::NotAvailable;
    return check_payment(world, player, order.good, tribute_cost(world, player, order.amount));
}
void apply_order(World& world, PlayerId player, const Tribute& order) {
    resource(world, player, order.good) -= tribute_cost(world, player, order.amount);
    resource(world, order.to, order.good) += fixed(order.amount);
    world.players[player].statistics.tribute_to[order.to][index_of(order.good)] += fixed(order.amount);
    world.events.push_back({.kind = EventKind::Tribute,
                            .player = player,
                            .to = mask_of(order.to),
                            .good = order.good,
                            .amount = order.amount});
}

}  // namespace motte

// A script's dealings with the Market and with other players.
#pragma once

#include "ai/interpreter/spending.h"

namespace motte {

// Gold has no price: asking gives 0.
int price_to_buy(const Turn& turn, Resource good);
int price_to_sell(const Turn& turn, Resource good);
// From the free stock.
bool can_buy(const Turn& turn, Resource good);
bool can_sell(const Turn& turn, Resource good);

// As much of the amount as the free stock covers, with the fee.
void send_tribute(Turn& turn, PlayerId to, Resource good, int amount);
int tribute_from(const Turn& turn, PlayerId sender, Resource good);

// From nothing, as the original lets a script.
void conjure(Turn& turn, Resource good, int amount);

bool can_commit_treason(const Turn& turn, Purse purse);
bool enemy_holds_all_relics(const Turn& turn);
bool side_holds_hill(const Turn& turn);

// The text is a place in Script::texts.
void say(Turn& turn, PlayerMask listeners, int text);
void tell(Turn& turn, PlayerMask listeners, std::string text);
// One of the game's strings, as "#22322": each listener's screen has it in its own language.
void quote(Turn& turn, PlayerMask listeners, int id);
void taunt(Turn& turn, int number);
// Every machine runs every script, so what is said locally reaches each person.
PlayerMask people_to_tell(const Turn& turn);
PlayerMask allies_to_tell(const Turn& turn);
PlayerMask others_to_tell(const Turn& turn);

}  // namespace motte

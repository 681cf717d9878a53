// One turn of a computer player's: its mind, the world, and a census of what it has and sees.
#pragma once

#include <optional>

#include "ai/mind.h"
#include "sim/sight/knowledge.h"

namespace motte {

struct Villager {
    enum class Duty : std::uint8_t { Idle, Gathering, Building, Fighting, Exploring, Other };

    Entity entity = Entity::None;
    Vec at;
    Duty duty = Duty::Idle;
    Resource good = Resource::None;  // While gathering, which includes sowing a farm.
    Entity target = Entity::None;
    Fixed carried;
};

// Whether each good is among them.
using GoodSet = std::array<bool, goods.size()>;
inline constexpr GoodSet every_good{true, true, true, true};

struct OwnBuilding {
    Entity entity = Entity::None;
    UnitId type = UnitId::None;
    const UnitRules* rules = nullptr;
    TileRect tiles;
    bool finished = false;
    GoodSet takes{};
};

// How many the player has of one type.
struct Holding {
    UnitId type = UnitId::None;
    const UnitRules* rules = nullptr;
    int ready = 0;
    int coming = 0;  // Queued, or not yet built.
};

// Whoever gives an order updates the census to match, so that the rest of the turn sees it.
struct Turn {
    Mind& mind;
    const World& world;
    const IssueCommand& issue;
    PlayerId player = gaia;

    std::vector<Villager> villagers;
    std::vector<Entity> soldiers;
    std::vector<Entity> livestock;
    std::vector<OwnBuilding> buildings;
    std::vector<Holding> holdings;
    std::vector<Sighting> strangers;  // The living units of others that are in sight.
    ScriptRule* firing = nullptr;     // The rule whose actions are being carried out.
};

// Fills in the lists afresh.
void take_census(Turn& turn);

// Adds an empty holding if there is none.
Holding& holding_of(Turn& turn, UnitId type);

inline bool obeyed(const Turn& turn, const Command& command) { return turn.issue(command) == Refusal::None; }
inline int dial(const Turn& turn, Sn number) { return turn.mind.registers.numbers[index_of(number)]; }
inline Vec home_of(const Turn& turn) { return centre_of(turn.mind.atlas.home); }
inline Tick seconds_on(const Turn& turn, int seconds) { return turn.world.tick + ticks_in(fixed(seconds)); }
inline bool is_farm(const UnitRules& rules) { return rules.unit_class == UnitClass::Farm; }
inline bool is_within(Vec a, Vec b, int tiles) { return length_squared(a - b) <= fixed(tiles * tiles); }

// What villagers can leave at a building of this type, once it is finished.
GoodSet goods_taken_by(const Turn& turn, UnitId building);
// An enemy's unit, other than a sheep.
bool is_foe(const Turn& turn, const Sighting& unit);
// An enemy's soldier, other than a scout that is only looking.
bool is_menace(const Turn& turn, const Sighting& unit);
bool is_alive_and_own(const Turn& turn, Entity unit);
bool is_explorer(const Turn& turn, Entity unit);

// The item for which `cost` gives the least Fixed, the first on a tie. It gives none for an item that will not do.
template <class Items, class Cost>
auto* cheapest(Items& items, const Cost& cost) {
    decltype(&*items.begin()) best = nullptr;
    Fixed least;
    for (auto& item : items) {
        const std::optional<Fixed> price = cost(item);
        if (!price || (best && *price >= least)) continue;
        best = &item;
        least = *price;
    }
    return best;
}

}  // namespace motte

// Plays a technology tree to its end, age by age, with endless time and goods.
#pragma once

#include "content/concepts.h"

namespace motte {

struct TreeWalk {
    std::vector<int> type_ages;  // By UnitId: the age in which it was first had, or no_age.
    std::vector<int> tech_ages;  // By TechId: the age in which it was researched, or no_age.
    std::vector<UnitId> offers;  // The types that came on offer, in that order.
    std::vector<TechId> techs;   // In the order completed, so prerequisites come first.
};

// With any_civ, nothing is barred and every civilisation's own technologies are open.
TreeWalk walk_tree(const Rules& rules, std::int16_t civ);

// The other types that one of this type may turn into or bring with it, upgrades aside.
std::vector<UnitId> forms_of(const Rules& rules, const UnitRules& unit);

}  // namespace motte

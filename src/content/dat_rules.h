// Rules from the original's rules file.
#pragma once

#include "content/rules.h"

namespace motte {

struct Dat;
struct DatUnit;

// What the free set calls things, by id. A blank key stands for none.
struct Label {
    std::string key;
    std::string name;
    std::string help;
};
struct Labels {
    std::vector<Label> units;
    std::vector<Label> techs;
    std::vector<Label> civs;
    std::vector<Label> terrains;
};

// All but the activity graphs. `file` is for complaints. Throws DataError.
Rules rules_from_dat(const Dat& dat, std::string_view file, const Labels& labels);

// All but its key, name and help.
UnitRules unit_from_dat(const Dat& dat, const DatUnit& record, UnitId id);

// Whether a number read from a dat is a place in the list.
template <class List>
bool is_place_in(const List& list, int id) {
    return id >= 0 && static_cast<std::size_t>(id) < list.size();
}

}  // namespace motte

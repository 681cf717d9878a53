// known_answers.tsv, read: situations in words, with the figures that each should give.
//
// Unless a case says otherwise it is played on flat grass, or water for ships, in the Dark Age. P1 and P2 are enemies,
// each with a Town Center and ample stock, and targets do not fight back. `civ=` and `ally=` are civilisations' ids,
// `built=` are buildings that stand at the start, and `techs=` are then completed in order, free.
// A tolerance is plus or minus, for all figures or by name.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace motte {

using Figures = std::map<std::string, double>;
using Numbers = std::vector<int>;

struct CaseSeat {
    int civ = 1;
    std::optional<int> ally;
    Numbers built;
    Numbers techs;
};

struct Case {
    std::string id;
    CaseSeat first;
    CaseSeat second;
    std::string situation;  // Without the seats, and without the names in brackets that follow ids.
    std::string observation;
    Figures expected;
    Figures tolerance;  // For each that is expected.
};

std::vector<Case> read_cases(std::string_view table);

// The numbers in the text, if it is the pattern with a number for each #, and anything at all for a final *.
std::optional<Numbers> match_words(std::string_view text, std::string_view pattern);

}  // namespace motte

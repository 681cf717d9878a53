// The three sets of rules, each loaded once, and a fixture that runs a test on each.
#pragma once

#include <map>

#include "content/load.h"
#include "support/corpus.h"

namespace motte {

// "free", or the name of a dat in the corpus: "aok", "aoc1.0c".
inline const std::shared_ptr<const Rules>& rule_set(const std::string& name) {
    static std::map<std::string, std::shared_ptr<const Rules>> loaded;
    std::shared_ptr<const Rules>& rules = loaded[name];
    if (!rules) rules = load_rules(find_data(name == "free" ? name : corpus_file("dat/" + name + ".dat").string()));
    return rules;
}

struct OnRuleSet : testing::TestWithParam<std::string> {
    std::shared_ptr<const Rules> rules;

    void SetUp() override {
        if (GetParam() != "free") {
            SKIP_WITHOUT_CORPUS();
        }
        rules = rule_set(GetParam());
    }
};

inline std::string rule_set_label(const testing::TestParamInfo<std::string>& info) {
    return info.param.substr(0, info.param.find('1'));
}

}  // namespace motte

#define MOTTE_ON_RULE_SETS(Suite, ...) INSTANTIATE_TEST_SUITE_P(On, Suite, testing::Values(__VA_ARGS__), rule_set_label)

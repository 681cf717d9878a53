// Every case of known_answers.tsv, played.
#include "answers/stage.h"
#include "files/files.h"
#include "support/corpus.h"

namespace motte {
namespace {

// The table rounds its figures to three places.
constexpr double rounding = 0.0006;

Figures play_case(const Trial& trial) {
    for (const auto& situations : {situations_of_war(), situations_of_peace()})
        for (const Situation& situation : situations)
            if (const auto numbers = match_words(trial.situation, situation.words))
                return situation.play(trial, *numbers);
    ADD_FAILURE() << "Nothing plays this situation.";
    return {};
}

void expect_known_answers(const std::shared_ptr<const Rules>& rules) {
    const std::vector<Case> cases = read_cases(read_text_file(MOTTE_SOURCE_DIR "/tests/answers/known_answers.tsv"));
    EXPECT_EQ(cases.size(), 119U);
    for (const Case& known : cases) {
        SCOPED_TRACE(known.id + ": " + known.situation);
        Figures found = play_case({known, rules});
        for (const auto& [name, expected] : known.expected) {
            EXPECT_EQ(found.count(name), 1U) << name;
            EXPECT_NEAR(found[name], expected, known.tolerance.at(name) + rounding) << name;
            found.erase(name);
        }
        for (const Resource good : goods)
            EXPECT_EQ(found[good_names[index_of(good)]], 0) << "Also spent: " << good_names[index_of(good)];
    }
}

TEST(KnownAnswers, HoldOnTheFreeRules) { expect_known_answers(free_rules()); }

TEST(KnownAnswers, HoldOnTheOriginalsDat) {
    SKIP_WITHOUT_CORPUS();
    expect_known_answers(load_rules(find_data(corpus_file("dat/aok.dat").string())));
}

}  // namespace
}  // namespace motte

// Every action of the language.
#include <algorithm>

#include "ai/executor/attack.h"
#include "ai/interpreter/spending.h"
#include "ai/interpreter/words.h"

namespace motte {
namespace {

// Easier levels attack with fewer: these numbers are scaled as they are set.
constexpr std::array scaled_numbers{Sn::MinimumAttackGroupSize,     Sn::MaximumAttackGroupSize,
                                    Sn::MinimumBoatAttackGroupSize, Sn::MaximumBoatAttackGroupSize,
                                    Sn::PercentAttackSoldiers,      Sn::PercentAttackBoats};
constexpr std::array percent_by_difficulty{100, 100, 75, 50, 25};

void set_number(Turn& turn, Sn number, int value) {
    if (dial(turn, Sn::DoNotScaleForDifficultyLevel) != 1 && std::ranges::count(scaled_numbers, number) > 0)
        value = value * percent_by_difficulty[index_of(turn.mind.lobby.level)] / 100;
    turn.mind.registers.numbers[index_of(number)] = static_cast<std::int16_t>(value);
}

void draw_number(Turn& turn, int most) {
    turn.mind.registers.random_number =
        static_cast<std::int16_t>(random_between(turn.mind.random, 1, std::max(most, 1)));
}

// A row's meaning: an expression of the turn, `t`, and the action's arguments, `a`.
#define MOTTE_ACT(expression) \
    nullptr, []([[maybe_unused]] Turn& t, [[maybe_unused]] const ScriptArguments& a) { static_cast<void>(expression); }

constexpr auto action_table = std::to_array<Word>({
    {"disable-self", "", MOTTE_ACT(t.firing->enabled = false)},
    {"set-goal", "gn", MOTTE_ACT(t.mind.registers.goals[a[0] - 1] = a[1])},
    {"set-shared-goal", "Gn", MOTTE_ACT(t.mind.registers.shared_goals[a[0]] = a[1])},
    {"set-doctrine", "n", MOTTE_ACT(t.mind.registers.doctrine = a[0])},
    {"set-strategic-number", "kn", MOTTE_ACT(set_number(t, Sn{a[0]}, a[1]))},
    {"generate-random-number", "n", MOTTE_ACT(draw_number(t, a[0]))},
    {"enable-timer", "tn", MOTTE_ACT(t.mind.registers.timers[a[0] - 1] = seconds_on(t, std::max<int>(a[1], 0)))},
    {"disable-timer", "t", MOTTE_ACT(t.mind.registers.timers[a[0] - 1] = timer_off)},
    {"set-escrow-percentage", "mn",
     MOTTE_ACT(t.mind.registers.escrow_percent[a[0]] = std::clamp<std::int16_t>(a[1], 0, 100))},
    {"release-escrow", "m", MOTTE_ACT(t.mind.registers.escrow[a[0]] = Fixed{})},
    {"train", "u", MOTTE_ACT(train_named(t, a[0]))},
    {"research", "r", MOTTE_ACT(research_named(t, a[0]))},
    {"build", "u", MOTTE_ACT(build_named(t, a[0], Quarter::Town))},
    {"build-forward", "u", MOTTE_ACT(build_named(t, a[0], Quarter::Forward))},
    {"delete-unit", "u", MOTTE_ACT(delete_named(t, a[0]))},
    {"delete-building", "u", MOTTE_ACT(delete_named(t, a[0]))},
    {"attack-now", "", MOTTE_ACT(attack_now(t))},
    {"resign", "", MOTTE_ACT(t.issue(Resign{}))},

    // These do nothing in the original either.
    {"do-nothing", ""},
    {"set-author-name", "s"},
    {"set-author-email", "s"},
    {"set-author-version", "s"},
    {"enable-rule", "n"},
    {"disable-rule", "n"},
    {"trace-fact", ""},
    {"log", "s"},
    {"log-trace", "n"},

    // The engine lacks the subject of each of these.
    {"acknowledge-event", "nn"},
    {"set-signal", "n"},
    {"enable-wall-placement", "n"},
    {"build-wall", "nu"},
    {"build-gate", "n"},
    {"buy-commodity", "m"},
    {"sell-commodity", "m"},
    {"tribute-to-player", "pmn"},
    {"clear-tribute-memory", "pm"},
    {"set-stance", "pn"},
    {"spy", ""},
    {"cc-add-resource", "mn"},
    {"set-difficulty-parameter", "nn"},
    {"taunt", "n"},
    {"taunt-using-range", "nn"},
    {"acknowledge-taunt", "pn"},
    {"chat-trace", "n"},
    {"chat-local", "s"},
    {"chat-local-to-self", "s"},
    {"chat-local-using-id", "n"},
    {"chat-local-using-range", "nn"},
    {"chat-to-all", "s"},
    {"chat-to-all-using-id", "n"},
    {"chat-to-all-using-range", "nn"},
    {"chat-to-allies", "s"},
    {"chat-to-allies-using-id", "n"},
    {"chat-to-allies-using-range", "nn"},
    {"chat-to-enemies", "s"},
    {"chat-to-enemies-using-id", "n"},
    {"chat-to-enemies-using-range", "nn"},
    {"chat-to-player", "ps"},
    {"chat-to-player-using-id", "pn"},
    {"chat-to-player-using-range", "pnn"},
});

#undef MOTTE_ACT

}  // namespace

std::span<const Word> action_words() { return action_table; }

}  // namespace motte

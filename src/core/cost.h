// Cost counters: where the processor's time goes. Nothing that affects play may read them.
#pragma once

#include <chrono>
#include <string_view>
#include <vector>

namespace motte {

struct TickCosts {
    struct Step {
        std::string_view name;
        std::chrono::nanoseconds total{};
    };

    std::vector<Step> steps;  // In the order in which they first ran.
};

// Runs the step, and times it if there are counters.
template <class Work>
void timed(TickCosts* costs, std::string_view name, const Work& work) {
    if (costs == nullptr) return work();
    const auto start = std::chrono::steady_clock::now();
    work();
    const auto spent = std::chrono::steady_clock::now() - start;
    for (TickCosts::Step& step : costs->steps) {
        if (step.name != name) continue;
        step.total += spent;
        return;
    }
    costs->steps.push_back({name, spent});
}

}  // namespace motte

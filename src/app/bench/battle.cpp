// Two equal armies on flat, empty ground, each a block four times as wide as deep. Each attack-moves to the middle of
// the other.
#include "app/bench/army.h"
#include "app/bench/workloads.h"

namespace motte {
namespace {

constexpr Fixed between_fronts = 17_fx;

}  // namespace

Figures bench_battle(const BenchOptions& options) {
    const int units = options.units.value_or(2000);
    const int files = ceil_int(sqrt(fixed(2 * units)));
    const int size = std::max(192, files / 2 + 32);
    Game game = empty_field(options, size);
    const Vec middle{fixed(size) / 2, fixed(size) / 2};
    const Vec east{1_fx, 0_fx};
    const Units first =
        raise_block(game.world, {1, units - units / 2, files, middle - east * (between_fronts / 2), east});
    const Units second = raise_block(game.world, {2, units / 2, files, middle + east * (between_fronts / 2), -east});
    send_to_attack(game, first, middle_of(game.world, second));
    send_to_attack(game, second, middle_of(game.world, first));
    return time_ticks(game, options, 60);
}

}  // namespace motte

// The battle's armies in small blocks, laid like a chessboard's squares so that nearly all fight from the first second.
// Each block attack-moves to the middle of its neighbour.
#include "app/bench/army.h"
#include "app/bench/workloads.h"

namespace motte {

Figures bench_melee(const BenchOptions& options) {
    constexpr int files = 4;
    constexpr int in_block = files * files;
    constexpr Fixed pitch = 3.5_fx;  // From one block to the next, which leaves two tiles between them.

    const int units = options.units.value_or(2000);
    const int pairs = (units + 2 * in_block - 1) / (2 * in_block);
    const int across = 2 * ceil_int(sqrt(fixed(pairs) / 2));
    const int size = std::max(192, ceil_int(pitch * across) + 32);
    Game game = empty_field(options, size);
    const Fixed margin = (fixed(size) - pitch * across) / 2;
    std::array<int, 2> left{units - units / 2, units / 2};
    for (int block = 0; block < 2 * pairs; ++block) {
        const Tile square{block % across, block / across};
        const int side = (square.x + square.y) % 2;
        const int count = std::min(in_block, left[side]);
        if (count == 0) continue;
        left[side] -= count;
        const Vec middle{margin + pitch * square.x, margin + pitch * square.y};
        const Vec forward{square.x % 2 == 0 ? 1_fx : -1_fx, 0_fx};
        const Vec front = middle + forward * (soldier_spacing * (files - 1) / 2);
        const Units soldiers = raise_block(game.world, {static_cast<PlayerId>(side + 1), count, files, front, forward});
        send_to_attack(game, soldiers, middle + forward * pitch);
    }
    return time_ticks(game, options, 60);
}

}  // namespace motte

#include "ui/battle/saved_view.h"

namespace motte {

SavedView view_to_save(const Battle& battle) {
    return {.seat = battle.seat,
            .middle = middle_of_view(battle.camera),
            .groups = {battle.selection.groups.begin(), battle.selection.groups.end()}};
}

void take_up_view(Battle& battle, const SavedView& view) {
    if (view.seat != battle.seat) return;
    look_at(battle.camera, on_map(battle.camera, view.middle));
    const auto is_theirs = [&](Entity each) { return is_own(battle.game.world, battle.seat, each); };
    for (std::size_t group = 0; group < std::min(view.groups.size(), battle.selection.groups.size()); ++group)
        battle.selection.groups[group] = those_of(view.groups[group], is_theirs);
}

}  // namespace motte

#include "ui/kit/hotkeys.h"

#include "platform/window.h"

namespace motte {
namespace {

struct DefaultKey {
    const char* name;
    Key key;
};

// clang-format off
constexpr DefaultKey order_keys[] = {
    {"page.economy", Key::B}, {"page.military", Key::V}, {"page.economy", Key::Tab},
    {"repair", Key::R}, {"attack_move", Key::R},
    {"stop", Key::S}, {"delete", Key::Delete}, {"rally", Key::I},
    {"stance.aggressive", Key::A}, {"stance.defensive", Key::D}, {"stance.stand_ground", Key::N},
    {"stance.no_attack", Key::O},

    {"train.villager", Key::C}, {"train.militia", Key::S}, {"train.spearman", Key::E}, {"train.archer", Key::A},
    {"train.skirmisher", Key::R}, {"train.cavalry_archer", Key::C}, {"train.hand_cannoneer", Key::E},
    {"train.scout_cavalry", Key::T}, {"train.knight", Key::N}, {"train.camel", Key::C},
    {"train.battering_ram", Key::R}, {"train.mangonel", Key::A}, {"train.scorpion", Key::N}, {"train.monk", Key::T},

    {"build.farm", Key::F}, {"build.house", Key::E}, {"build.town_center", Key::N}, {"build.wonder", Key::O},
    {"build.outpost", Key::Q}, {"build.palisade_wall", Key::P}, {"build.stone_wall", Key::W},
    {"build.watch_tower", Key::T}, {"build.gate", Key::Slash},

    {"go_to.town_center", Key::H}, {"idle_villager", Key::Period}, {"idle_soldier", Key::Comma},
    {"go_to_selection", Key::Space}, {"go_to_alert", Key::Home}, {"back", Key::Escape},
    {"pause", Key::F3}, {"pause", Key::Pause}, {"scores", Key::F4}, {"menu", Key::F10},
    {"faster", Key::Equals}, {"faster", Key::PadPlus}, {"slower", Key::Minus}, {"slower", Key::PadMinus},
    {"scroll.left", Key::Left}, {"scroll.right", Key::Right}, {"scroll.up", Key::Up}, {"scroll.down", Key::Down},
};

// The key builds one; with Control it goes to one.
constexpr DefaultKey building_keys[] = {
    {"mill", Key::I}, {"lumber_camp", Key::Z}, {"mining_camp", Key::G}, {"dock", Key::D}, {"blacksmith", Key::S},
    {"market", Key::M}, {"monastery", Key::Y}, {"university", Key::U}, {"barracks", Key::B},
    {"archery_range", Key::A}, {"stable", Key::L}, {"siege_workshop", Key::K}, {"castle", Key::V},
};
// clang-format on

}  // namespace

Hotkeys default_hotkeys() {
    Hotkeys hotkeys;
    for (const auto& [name, key] : order_keys) hotkeys.emplace(name, Chord{key});
    for (const auto& [name, key] : building_keys) {
        hotkeys.emplace(std::string{"build."} + name, Chord{key});
        hotkeys.emplace(std::string{"go_to."} + name, Chord{.key = key, .control = true});
    }
    return hotkeys;
}

Chord chord_for(const Hotkeys& hotkeys, std::string_view name) {
    const auto [first, last] = hotkeys.equal_range(name);
    return first == last ? Chord{} : first->second;
}

bool is_bound(const Hotkeys& hotkeys, std::string_view name, Chord chord) {
    const auto [first, last] = hotkeys.equal_range(name);
    return std::any_of(first, last, [&](const auto& binding) { return binding.second == chord; });
}

std::string label_of(Chord chord) { return (chord.control ? "Ctrl+" : "") + label_of(chord.key); }

}  // namespace motte

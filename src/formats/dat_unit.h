// A dat's unit records and tasks. Distances are in tiles and times in seconds; -1 is "none" for every id.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace motte {

// Each type up to Building has the fields of those before it, except that only Missile has the missile's.
enum class DatUnitType : std::uint8_t {
    Static = 10,
    Animated = 20,
    Doppelganger = 25,  // What the fog remembers of a building.
    Moving = 30,        // Also corpses and fish.
    Acting = 40,
    Fighting = 50,
    Missile = 60,
    Trainable = 70,
    Building = 80,  // Also both trebuchets.
    Tree = 90,      // Has only Static's fields.
};

struct DatStorage {
    std::int16_t resource = -1;
    float amount = 0;
    std::uint8_t mode = 0;  // 0 held by the unit; 1 given for good; 2 given while it lives; 4 the same, once complete.
};

struct DatCost {
    std::int16_t resource = -1;
    std::int16_t amount = 0;
    std::int16_t paid = 0;  // 1 taken from the stock; 0 only required.
};

struct DatClassAmount {
    std::int16_t armour_class = 0;  // 3 pierce, 4 melee; the others are bonuses.
    std::int16_t amount = 0;
};

struct DatDamageGraphic {
    std::int16_t graphic = -1;
    std::uint8_t damage_percent = 0;
    std::uint8_t apply_mode = 0;  // 0 drawn over; 1 drawn over at random places; 2 replaces.
};

struct DatAnnex {
    std::int16_t unit = -1;
    float dx = 0, dy = 0;
};

// Something a unit can be ordered to do, and to what.
struct DatTask {
    std::int16_t id = 0;
    std::uint8_t is_default = 0;
    std::int16_t action = 0;  // 3 garrison, 5 gather, 7 fight, 101 build, 104 convert, 106 repair, 110 hunt or fell...
    std::int16_t target_class = -1, target_unit = -1, target_terrain = -1;
    std::int16_t resource_in = -1;          // What the target holds.
    std::int16_t resource_multiplier = -1;  // The player's resource that scales the yield.
    std::int16_t resource_out = -1;         // What it becomes; -1 is the same.
    std::int16_t unused_resource = -1;
    float work_value_1 = 0, work_value_2 = 0;
    float work_range = 0;
    std::uint8_t auto_search = 0;
    float search_wait = 0;
    std::uint8_t enable_targeting = 0;
    std::uint8_t combat_level = 0;
    std::int16_t gather_type = 0;
    std::int16_t work_flag = 0;
    std::uint8_t target_diplomacy =
        0;  // 0 any; 1 own; 2 neutral, enemy; 3 Gaia; 4 Gaia, own, ally; 5 Gaia, neutral, enemy.
    std::uint8_t carry_check = 0;
    std::uint8_t pick_for_construction = 0;
    std::int16_t moving_graphic = -1, proceeding_graphic = -1, working_graphic = -1, carrying_graphic = -1;
    std::int16_t gathering_sound = -1, deposit_sound = -1;
};

// The fields that a unit's type lacks keep these defaults.
struct DatUnit {
    DatUnitType type = DatUnitType::Static;
    std::int16_t id = -1;
    std::string name;  // Internal, and often misleading.
    std::uint16_t name_string = 0, creation_string = 0;
    std::int16_t unit_class = -1;
    std::int16_t standing_graphic = -1, second_standing_graphic = -1, dying_graphic = -1, undead_graphic = -1;
    std::uint8_t undead_mode = 0;
    std::int16_t hit_points = 0;
    float line_of_sight = 0;
    std::uint8_t garrison_capacity = 0;
    std::array<float, 3> collision_size{};  // Half the width, half the depth, the height.
    std::int16_t train_sound = -1, damage_sound = -1;
    std::int16_t dead_unit = -1;
    std::uint8_t sort_number = 0;
    std::uint8_t can_be_built_on = 0;
    std::int16_t icon = -1;
    std::uint8_t hidden_in_editor = 0;
    std::uint8_t enabled = 0;  // Available before any technology.
    std::uint8_t disabled = 0;
    std::array<std::int16_t, 2> placement_side_terrains{-1, -1};  // One must lie beside it, as for a dock.
    std::array<std::int16_t, 2> placement_terrains{-1, -1};       // One must lie under its centre.
    std::array<float, 2> clearance{};                             // Half the footprint.
    std::uint8_t hill_mode = 0;                                   // 0 anywhere; 2 flat ground; 3 one step of height.
    std::uint8_t fog_visibility = 0;
    std::int16_t terrain_restriction = 0;
    std::uint8_t fly_mode = 0;
    std::int16_t resource_capacity = 0;
    float resource_decay = 0;
    std::uint8_t blast_defence_level = 0;  // Hurt by a blast whose level is no higher.
    std::uint8_t combat_level = 0;
    std::uint8_t interaction_mode = 0;  // 0 and 1 cannot be selected.
    std::uint8_t minimap_mode = 0;
    std::uint8_t interface_kind = 0;  // Which page of commands it has.
    float multiple_attribute_mode = 0;
    std::uint8_t minimap_colour = 0;
    std::int32_t help_string = 0, hotkey_string = 0, hotkey = 0;
    std::uint8_t recyclable = 0, auto_gather = 0, doppelganger_on_death = 0, gather_group = 0;
    std::uint8_t occlusion_mode = 0, obstruction_type = 0, obstruction_class = 0;
    std::uint8_t trait = 0, civ = 0;  // The Conquerors only.
    std::uint8_t selection_effect = 0, editor_selection_colour = 0;
    std::array<float, 3> outline_size{};
    std::array<DatStorage, 3> storages{};
    std::vector<DatDamageGraphic> damage_graphics;
    std::int16_t selection_sound = -1, dying_sound = -1;
    std::uint8_t attack_reaction = 0, convert_terrain = 0;
    std::int16_t copy_id = -1, base_id = -1;

    // From Animated.
    float speed = 0;

    // From Moving.
    std::int16_t walking_graphic = -1, running_graphic = -1;
    float rotation_speed = 0;
    std::uint8_t size_class = 0;
    std::int16_t trailing_unit = -1;
    std::uint8_t trailing_mode = 0;
    float trailing_density = 0;
    std::uint8_t move_algorithm = 0;
    float turn_radius = 0, turn_radius_speed = 0;
    float max_yaw_moving = 0, stationary_revolution_time = 0, max_yaw_stationary = 0;

    // From Acting.
    std::int16_t default_task = -1;
    float search_radius = 0;
    float work_rate = 0;
    std::array<std::int16_t, 2> drop_sites{-1, -1};
    std::uint8_t task_swap_group = 0;  // Units of one group become each other by task: 1 men, 2 women.
    std::int16_t attack_sound = -1, move_sound = -1;
    std::uint8_t run_pattern = 0;

    // From Fighting.
    std::int16_t base_armour = 0;  // Against classes not in `armours`. AoK stores one byte, so its 1000 reads 232.
    std::vector<DatClassAmount> attacks, armours;
    std::int16_t defence_terrain_bonus = -1;  // A terrain restriction whose values scale the damage taken.
    float max_range = 0, blast_width = 0, reload_time = 0;
    std::int16_t projectile_unit = -1;
    std::int16_t accuracy = 0;  // Percent.
    std::uint8_t break_off_combat = 0;
    std::int16_t frame_delay = 0;  // The frame of the attack graphic on which the missile leaves.
    std::array<float, 3> projectile_offset{};
    std::uint8_t blast_attack_level = 0;
    float min_range = 0, accuracy_dispersion = 0;
    std::int16_t attack_graphic = -1;
    std::int16_t displayed_melee_armour = 0, displayed_attack = 0;
    float displayed_range = 0, displayed_reload_time = 0;

    // Missile only.
    std::uint8_t projectile_type = 0;
    std::uint8_t smart_mode = 0;  // 1 leads a moving target.
    std::uint8_t hit_mode = 0;
    std::uint8_t vanish_mode = 0;  // 1 passes through what it hits.
    std::uint8_t area_effect = 0;
    float projectile_arc = 0;

    // From Trainable.
    std::array<DatCost, 3> costs{};
    std::int16_t train_time = 0;
    std::int16_t train_location = -1;
    std::uint8_t button = 0;  // From 1; 0 and 255 are none.
    float rear_attack_modifier = 0, flank_attack_modifier = 0;
    std::uint8_t creatable_type = 0, hero_mode = 0;
    std::int32_t garrison_graphic = -1;
    float total_projectiles = 0;
    std::uint8_t max_total_projectiles = 0;
    std::array<float, 3> projectile_spawn_area{};  // Width, depth, randomness.
    std::int32_t secondary_projectile = -1;
    std::int32_t special_graphic = -1;
    std::uint8_t special_ability = 0;
    std::int16_t displayed_pierce_armour = 0;

    // Building only.
    std::int16_t construction_graphic = -1;
    std::int16_t snow_graphic = -1;  // The Conquerors only.
    std::uint8_t adjacent_mode = 0;  // 1: its frame follows its neighbours, as a wall's does.
    std::int16_t graphics_angle = 0;
    std::uint8_t disappears_when_built = 0;
    std::int16_t stack_unit = -1;  // Placed on it when complete.
    std::int16_t foundation_terrain = -1, overlay = -1;
    std::int16_t initiates_tech = -1;  // Researched when one is complete.
    std::uint8_t can_burn = 0;
    std::array<DatAnnex, 4> annexes{};
    std::int16_t head_unit = -1, transform_unit = -1;
    std::int16_t transform_sound = -1, construction_sound = -1;
    std::uint8_t garrison_type = 0;  // Bits: 1 villagers, 2 foot soldiers, 4 cavalry, 8 monks.
    float garrison_heal_rate = 0, garrison_repair_rate = 0;
    std::int16_t pile_unit = -1;
    std::array<std::uint8_t, 6> looting_table{};
};

}  // namespace motte

// The dat's technologies, their effects, and the boxes of the technology tree's screen.
#include <fmt/core.h>

#include "formats/dat_sections.h"

namespace motte {
namespace {

constexpr std::size_t tree_need_slots = 10;

DatEffectCommand read_dat_effect_command(ByteReader& in) {
    DatEffectCommand command;
    read_fields(in, "effect command", command.type, command.a, command.b, command.c, command.d);
    return command;
}

std::vector<std::int32_t> read_tree_ids(ByteReader& in) {
    return read_numbers<std::int32_t>(in, read_u8(in, "tree link count"), "tree links");
}

void read_tree_links(ByteReader& in, DatTreeNode& node) {
    node.buildings = read_tree_ids(in);
    node.units = read_tree_ids(in);
    node.techs = read_tree_ids(in);
}

std::vector<DatTreeNeed> read_tree_needs(ByteReader& in) {
    const std::size_t used = read_u32(in, "prerequisite count");
    if (used > tree_need_slots)
        fail(in, fmt::format("a tree box uses {} of its {} prerequisites", used, tree_need_slots));
    std::vector<DatTreeNeed> needs(tree_need_slots);
    for (DatTreeNeed& need : needs) need.id = read_i32(in, "prerequisite");
    for (DatTreeNeed& need : needs) need.kind = read_i32(in, "prerequisite kind");
    needs.resize(used);
    return needs;
}

DatTreeNode read_tree_age(ByteReader& in) {
    DatTreeNode node;
    read_fields(in, "tree age", node.id, node.status);
    read_tree_links(in, node);
    node.needs = read_tree_needs(in);
    skip_bytes(in, 22, "tree age's zones");
    node.line_mode = read_i32(in, "tree age");
    return node;
}

DatTreeNode read_tree_building(ByteReader& in) {
    DatTreeNode node;
    read_fields(in, "tree building", node.id, node.status);
    read_tree_links(in, node);
    node.needs = read_tree_needs(in);
    node.location_in_age = read_u8(in, "tree building");
    skip_bytes(in, 10, "tree building's totals");
    read_fields(in, "tree building", node.line_mode, node.enabling_tech);
    return node;
}

DatTreeNode read_tree_unit(ByteReader& in) {
    DatTreeNode node;
    read_fields(in, "tree unit", node.id, node.status, node.building);
    node.needs = read_tree_needs(in);
    node.vertical_line = read_i32(in, "tree unit");
    node.units = read_tree_ids(in);
    read_fields(in, "tree unit", node.location_in_age, node.required_tech, node.line_mode, node.enabling_tech);
    return node;
}

DatTreeNode read_tree_tech(ByteReader& in) {
    DatTreeNode node;
    read_fields(in, "tree technology", node.id, node.status, node.building);
    read_tree_links(in, node);
    node.needs = read_tree_needs(in);
    read_fields(in, "tree technology", node.vertical_line, node.location_in_age, node.line_mode);
    return node;
}

}  // namespace

DatEffect read_dat_effect(ByteReader& in) {
    DatEffect effect{read_chars(in, 31, "effect name")};
    effect.commands = read_list(in, read_u16(in, "command count"), 11, "effect commands", read_dat_effect_command);
    return effect;
}

DatTech read_dat_tech(ByteReader& in) {
    DatTech tech;
    read_fields(in, "technology's prerequisites", tech.required_techs);
    for (DatCost& cost : tech.costs) {
        read_fields(in, "technology's cost", cost.resource, cost.amount);
        cost.paid = read_u8(in, "technology's cost");
    }
    read_fields(in, "technology", tech.required_count, tech.civ, tech.full_tech_mode, tech.location, tech.name_string,
                tech.description_string, tech.research_time, tech.effect, tech.type, tech.icon, tech.button,
                tech.help_string, tech.tech_tree_string, tech.hotkey);
    tech.name = read_chars(in, read_u16(in, "technology name's length"), "technology name");
    return tech;
}

DatTechTree read_dat_tech_tree(ByteReader& in) {
    constexpr std::size_t smallest_node = 100;
    std::array<std::uint8_t, 4> counts{};
    read_fields(in, "technology tree", counts, UnusedBytes{4});
    return {.ages = read_list(in, counts[0], smallest_node, "tree ages", read_tree_age),
            .buildings = read_list(in, counts[1], smallest_node, "tree buildings", read_tree_building),
            .units = read_list(in, counts[2], smallest_node, "tree units", read_tree_unit),
            .techs = read_list(in, counts[3], smallest_node, "tree technologies", read_tree_tech)};
}

}  // namespace motte

#include "formats/scenario_triggers.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "formats/scenario_sections.h"

namespace motte {
namespace {

constexpr double known_trigger_version = 1.6;

std::int32_t stored_field(const std::vector<std::int32_t>& fields, std::size_t place) {
    return place < fields.size() ? fields[place] : -1;
}

std::vector<std::int32_t> read_trigger_fields(ByteReader& in) {
    return read_numbers<std::int32_t>(in, read_i32(in, "field count"), "fields");
}

std::vector<std::int32_t> read_editor_order(ByteReader& in, std::size_t count) {
    return read_numbers<std::int32_t>(in, static_cast<std::int64_t>(count), "places in the editor's list");
}

ScenarioCondition read_scenario_condition(ByteReader& in) {
    return {read_i32(in, "condition type"), read_trigger_fields(in)};
}

ScenarioEffect read_scenario_effect(ByteReader& in) {
    ScenarioEffect effect{read_i32(in, "effect type"), read_trigger_fields(in), read_long_text(in, "effect's text"),
                          read_long_text(in, "effect's sound")};
    const std::int32_t count = std::max(0, field_of(effect, EffectField::ObjectCount));
    effect.objects = read_numbers<std::int32_t>(in, count, "effect's objects");
    return effect;
}

ScenarioTrigger read_scenario_trigger(ByteReader& in) {
    ScenarioTrigger trigger;
    read_fields(in, "trigger", trigger.enabled, trigger.looping, trigger.description_string, trigger.objective,
                trigger.objective_order, trigger.start_time);
    trigger.description = read_long_text(in, "trigger description");
    trigger.name = read_long_text(in, "trigger name");
    trigger.effects = read_list(in, read_i32(in, "effect count"), 20, "effects", read_scenario_effect);
    trigger.effect_order = read_editor_order(in, trigger.effects.size());
    trigger.conditions = read_list(in, read_i32(in, "condition count"), 12, "conditions", read_scenario_condition);
    trigger.condition_order = read_editor_order(in, trigger.conditions.size());
    return trigger;
}

}  // namespace

std::int32_t field_of(const ScenarioCondition& condition, ConditionField field) {
    return stored_field(condition.fields, static_cast<std::size_t>(field));
}

std::int32_t field_of(const ScenarioEffect& effect, EffectField field) {
    return stored_field(effect.fields, static_cast<std::size_t>(field));
}

void read_scenario_triggers(ByteReader& in, Scenario& scenario) {
    const ByteReader start = in;
    scenario.trigger_version = std::bit_cast<double>(read_u64(in, "trigger version"));
    if (scenario.trigger_version != known_trigger_version)
        fail(start,
             fmt::format("the triggers' version is {}, not {}", scenario.trigger_version, known_trigger_version));
    skip_bytes(in, 1, "objectives' state");
    scenario.triggers = read_list(in, read_i32(in, "trigger count"), 38, "triggers", read_scenario_trigger);
    scenario.trigger_order = read_editor_order(in, scenario.triggers.size());
}

}  // namespace motte

#include "core/bounds.h"

#include <fmt/core.h>

#include "core/columns.h"
#include "core/decimal.h"
#include "core/error.h"

namespace motte {
namespace {

struct Survey {
    std::span<const Bound> bounds;
    std::string_view name;
};

void survey_numbers(const Survey& survey, const Schema& schema, const Column& column, const std::string& path) {
    const std::string_view field = std::string_view{path}.substr(path.rfind('.') + 1);
    const auto show = [&](std::int64_t number) {
        return schema.is_fixed ? fmt::format("{}", to_double(Fixed{number})) : std::to_string(number);
    };
    for (const Bound& bound : survey.bounds) {
        if (bound.type != &schema || (!bound.field.empty() && bound.field != field)) continue;
        for_each_value(column, [&](const std::byte* value) {
            const auto number =
                static_cast<std::int64_t>(widened(value, schema.size, schema.kind == Schema::Kind::Signed));
            if (number >= bound.least && number <= bound.most) return;
            throw DataError{survey.name, fmt::format("{} is {}, but must be from {} to {}", path, show(number),
                                                     show(bound.least), show(bound.most))};
        });
    }
}

void survey_column(const Survey& survey, const Schema& schema, const Column& column, const std::string& path) {
    if (column.empty()) return;
    if (schema.kind < Schema::Kind::Record || schema.is_fixed) return survey_numbers(survey, schema, column, path);
    if (schema.kind == Schema::Kind::Record) {
        for (const Schema::Part& field : schema.parts)
            survey_column(survey, *field.schema, field_of(column, field), path + "." + field.name);
        return;
    }
    std::vector<Column> parts(schema.parts.size());
    for_each_value(column, [&](std::byte* value) { add_contents(parts, schema, value, schema.count(value)); });
    for (std::size_t part = 0; part < parts.size(); ++part)
        survey_column(survey, *schema.parts[part].schema, parts[part], path);
}

}  // namespace

void require_within(std::span<const Bound> bounds, const Schema& schema, const void* value, std::string_view name,
                    std::string_view path) {
    survey_column({bounds, name}, schema, {{address_of(value), 1, schema.size}}, std::string{path});
}

}  // namespace motte

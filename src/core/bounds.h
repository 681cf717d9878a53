// Limits on the numbers in any value that has a list of fields, by their type and their field's name.
#pragma once

#include <span>
#include <string_view>

#include "core/schema.h"

namespace motte {

struct Bound {
    const Schema* type = nullptr;  // An integer, an enumeration, or Fixed in its raw units.
    std::int64_t least = 0;
    std::int64_t most = 0;
    std::string_view field;  // With none, every field of the type.
};

template <class T>
Bound bound_of(std::int64_t least, std::int64_t most, std::string_view field = {}) {
    return {&schema_of<T>(), least, most, field};
}
template <class Enum>
Bound bound_up_to(Enum last) {
    return bound_of<Enum>(0, static_cast<std::int64_t>(last));
}

// Throws a DataError such as "name: world.players.civ is 40, but must be from 0 to 13".
void require_within(std::span<const Bound> bounds, const Schema& schema, const void* value, std::string_view name,
                    std::string_view path);

template <class T>
void require_within(std::span<const Bound> bounds, const T& value, std::string_view name, std::string_view path) {
    require_within(bounds, schema_of<T>(), &value, name, path);
}

}  // namespace motte

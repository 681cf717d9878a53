// A type's shape, worked out from its list of fields. The code that saves, loads and compares is written once, against
// shapes, and so costs each type only this description.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "core/fixed.h"

namespace motte {

struct Schema {
    enum class Kind : std::uint8_t {
        Unsigned,
        Signed,
        Bool,
        Record,
        List,    // A vector, string, array or optional.
        Choice,  // A variant.
    };
    struct Part {
        const char* name = "";
        std::size_t offset = 0;
        const Schema* schema = nullptr;
    };

    Kind kind = Kind::Record;
    std::size_t size = 0;
    bool is_fixed = false;    // Shown as a decimal.
    std::vector<Part> parts;  // A record's fields, a choice's alternatives, or a list's one element.

    // For a list: its length, its first element, and a change of length that says whether it could be made.
    // For a choice: the number of its alternative, that alternative, and a change of alternative.
    std::size_t (*count)(const void* value) = nullptr;
    void* (*data)(void* value) = nullptr;
    bool (*resize)(void* value, std::size_t count) = nullptr;
};

template <class T>
const Schema& schema_of();

namespace shapes {

template <class T, class Element>
Schema list(bool (*resize)(void*, std::size_t)) {
    return {.kind = Schema::Kind::List,
            .parts = {{.schema = &schema_of<Element>()}},
            .count = [](const void* value) { return static_cast<const T*>(value)->size(); },
            .data = [](void* value) -> void* { return static_cast<T*>(value)->data(); },
            .resize = resize};
}

template <class T>
    requires std::is_integral_v<T> || std::is_enum_v<T>
Schema of(FieldsOf<T> /*type*/) {
    if constexpr (std::is_enum_v<T>) {
        return of(FieldsOf<std::underlying_type_t<T>>{});
    } else if constexpr (std::is_same_v<T, bool>) {
        return {.kind = Schema::Kind::Bool};
    } else {
        // Plain char is signed on some processors only.
        return {.kind =
                    std::is_signed_v<T> && !std::is_same_v<T, char> ? Schema::Kind::Signed : Schema::Kind::Unsigned};
    }
}

template <HasFields T>
Schema of(FieldsOf<T> type) {
    Schema schema{.is_fixed = std::is_same_v<T, Fixed>};
    const T sample{};
    visit_fields(type, [&]<class Field>(const char* name, Field T::* field) {
        const auto offset = reinterpret_cast<const char*>(&(sample.*field)) - reinterpret_cast<const char*>(&sample);
        schema.parts.push_back({name, static_cast<std::size_t>(offset), &schema_of<Field>()});
    });
    return schema;
}

template <class T>
    requires requires(T growing) { growing.resize(0); }
Schema of(FieldsOf<T> /*type*/) {
    return list<T, typename T::value_type>([](void* value, std::size_t count) {
        static_cast<T*>(value)->resize(count);
        return true;
    });
}

// A shorter array may be read into a longer one, so that arrays can grow from one version to the next.
template <class T, std::size_t size>
Schema of(FieldsOf<std::array<T, size>> /*type*/) {
    return list<std::array<T, size>, T>([](void*, std::size_t count) { return count <= size; });
}

template <class T>
Schema of(FieldsOf<std::optional<T>> /*type*/) {
    using Optional = std::optional<T>;
    return {.kind = Schema::Kind::List,
            .parts = {{.schema = &schema_of<T>()}},
            .count = [](const void* value) -> std::size_t { return static_cast<const Optional*>(value)->has_value(); },
            .data = [](void* value) -> void* {
                Optional& optional = *static_cast<Optional*>(value);
                return optional ? &*optional : nullptr;
            },
            .resize =
                [](void* value, std::size_t count) {
                    *static_cast<Optional*>(value) = count > 0 ? Optional{T{}} : std::nullopt;
                    return count <= 1;
                }};
}

template <class... Ts>
Schema of(FieldsOf<std::variant<Ts...>> /*type*/) {
    using Variant = std::variant<Ts...>;
    return {.kind = Schema::Kind::Choice,
            .parts = {{.schema = &schema_of<Ts>()}...},
            .count = [](const void* value) { return static_cast<const Variant*>(value)->index(); },
            .data =
                [](void* value) {
                    return std::visit([](auto& held) -> void* { return &held; }, *static_cast<Variant*>(value));
                },
            .resize =
                [](void* value, std::size_t index) {
                    std::size_t next = 0;
                    return ((next++ == index && (static_cast<Variant*>(value)->template emplace<Ts>(), true)) || ...);
                }};
}

}  // namespace shapes

template <class T>
const Schema& schema_of() {
    static const Schema schema = [] {
        Schema shape = shapes::of(FieldsOf<T>{});
        shape.size = sizeof(T);
        return shape;
    }();
    return schema;
}

}  // namespace motte

// One list of fields for each saved type drives its snapshot, digest and diff (see archive.h).
#pragma once

#include <type_traits>

namespace motte {

template <class T>
using FieldsOf = std::type_identity<T>;

template <class T>
concept HasFields = requires { visit_fields(FieldsOf<T>{}, [](const char*, auto) {}); };

}  // namespace motte

// Follows a struct, in its namespace: MOTTE_FIELDS(Gatherer, source, carried)
// The structured binding stops the build when a member is left out of the list.
#define MOTTE_FIELDS(Type, ...)                                                        \
    inline void every_field_is_listed([[maybe_unused]] const Type& whole_) {           \
        __VA_OPT__([[maybe_unused]] const auto& [__VA_ARGS__] = whole_;)               \
    }                                                                                  \
    template <class Visit>                                                             \
    void visit_fields(::motte::FieldsOf<Type>, [[maybe_unused]] const Visit& visit_) { \
        __VA_OPT__(MOTTE_RESCAN(MOTTE_VISIT_EACH(Type, __VA_ARGS__)))                  \
    }

#define MOTTE_VISIT_EACH(Type, first, ...) \
    visit_(#first, &Type::first);          \
    __VA_OPT__(MOTTE_VISIT_AGAIN MOTTE_PARENTHESES(Type, __VA_ARGS__))
#define MOTTE_VISIT_AGAIN() MOTTE_VISIT_EACH
#define MOTTE_PARENTHESES ()
#define MOTTE_RESCAN(...) MOTTE_RESCAN_8(MOTTE_RESCAN_8(MOTTE_RESCAN_8(MOTTE_RESCAN_8(__VA_ARGS__))))
#define MOTTE_RESCAN_8(...) MOTTE_RESCAN_2(MOTTE_RESCAN_2(MOTTE_RESCAN_2(MOTTE_RESCAN_2(__VA_ARGS__))))
#define MOTTE_RESCAN_2(...) MOTTE_RESCAN_1(MOTTE_RESCAN_1(__VA_ARGS__))
#define MOTTE_RESCAN_1(...) __VA_ARGS__

// The entities and their components, in EnTT's storages. Only the hottest loops include this: the rest use world.h.
#pragma once

#include <entt/entity/storage.hpp>

#include "sim/movement/state.h"
#include "sim/world.h"

namespace motte {

static_assert(ENTT_VERSION_MAJOR == 3 && ENTT_VERSION_MINOR >= 16, "restoring ids needs EnTT 3.16's storage");

template <class T>
using Pool = entt::basic_storage<T, Entity>;

// A registry without the registry's look-up: the set of components is closed, so each pool has a fixed place.
struct Pools {
    Pool<Entity> ids;
#define MOTTE_POOL(T) Pool<T> of_##T;
    MOTTE_COMPONENTS(MOTTE_POOL)
#undef MOTTE_POOL

    Pools();
    Pools(const Pools& other);
    Pools& operator=(const Pools&) = delete;
    ~Pools();
};

#define MOTTE_POOL(T) \
    constexpr auto pool_member(std::type_identity<T>) { return &Pools::of_##T; }
MOTTE_COMPONENTS(MOTTE_POOL)
#undef MOTTE_POOL

// Pools& or const Pools&.
template <class T>
auto& pool(auto& pools) {
    return pools.*pool_member(std::type_identity<T>{});
}

}  // namespace motte

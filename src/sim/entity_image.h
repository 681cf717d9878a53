// The entities as plain data, for snapshots. Rows keep their pool's order, and ids their place in the free list.
#pragma once

#include "sim/movement/state.h"
#include "sim/world.h"

namespace motte {

template <class T>
struct Row {
    Entity entity = Entity::None;
    T value;
};
template <class T, class Visit>
void visit_fields(FieldsOf<Row<T>>, const Visit& visit) {
    visit("entity", &Row<T>::entity);
    visit("value", &Row<T>::value);
}

struct EntityImage {
    std::vector<Entity> ids;  // Those in use, then those to be used again.
    std::uint32_t in_use = 0;
#define MOTTE_ROWS(T) std::vector<Row<T>> rows_of_##T;
    MOTTE_COMPONENTS(MOTTE_ROWS)
#undef MOTTE_ROWS
};
template <class Visit>
void visit_fields(FieldsOf<EntityImage>, const Visit& visit) {
    visit("ids", &EntityImage::ids);
    visit("in_use", &EntityImage::in_use);
#define MOTTE_ROWS(T) visit(#T, &EntityImage::rows_of_##T);
    MOTTE_COMPONENTS(MOTTE_ROWS)
#undef MOTTE_ROWS
}

EntityImage image_of(const Pools& pools);
// The pools must be empty.
void fill_from(Pools& pools, const EntityImage& image);

// The world that was saved as these two, with every cache rebuilt.
World restore_world(std::shared_ptr<const Rules> rules, WorldState state, const EntityImage& entities);

}  // namespace motte

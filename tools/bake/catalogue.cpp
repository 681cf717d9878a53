#include "bake/catalogue.h"

namespace motte::bake {

Catalogue free_set() {
    Catalogue catalogue;
    // One line for each family, such as add_figures(catalogue).
    return catalogue;
}

}  // namespace motte::bake

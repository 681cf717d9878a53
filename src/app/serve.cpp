#include "app/serve.h"

#include <iostream>

#include "content/load.h"
#include "control/session.h"

namespace motte {

int run_serve(std::string_view data) {
    Session session{.rules = load_rules(find_data(data))};
    for (std::string line; std::getline(std::cin, line);) std::cout << answer(session, line) << '\n' << std::flush;
    return 0;
}

}  // namespace motte

// motte serve: the control protocol on standard input and output.
#pragma once

#include <string_view>

namespace motte {

// Runs until the input ends, and returns the exit status. Throws DataError if the data cannot be loaded.
int run_serve(std::string_view data);

}  // namespace motte

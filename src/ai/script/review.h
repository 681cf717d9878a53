// What `motte check` says of a script.
#pragma once

#include "ai/script/origin.h"

namespace motte {

// Each is a whole line that begins with its place.
struct ScriptReview {
    std::vector<std::string> errors;
    std::vector<std::string> warnings;
    std::vector<std::string> unsupported;
};

// Compiles the script for a plain lobby, and again with each setting changed in turn, which reaches the conditional
// branches. A fault that only some other lobby meets is a warning that names the lobby's symbol.
ScriptReview review_script(const ScriptOrigin& origin);

}  // namespace motte

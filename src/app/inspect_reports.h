// The two forms of `motte inspect`'s report. Both decode all of the file, so both find any damage in it.
#pragma once

#include "formats/any_file.h"

namespace motte {

std::string inspect_as_text(const AnyFile& file, std::string_view name);

// One object on one line. `bytes` is the file as it lies on the disk.
std::string inspect_as_json(const AnyFile& file, ByteSpan bytes);

}  // namespace motte

#include "formats/any_file.h"

#include "core/error.h"

namespace motte {

AnyFile read_any_file(std::string_view file, ByteSpan bytes) {
    if (bytes.empty()) throw DataError{file, 0, "the file is empty"};
    if (looks_like_drs(bytes)) return read_drs(file, {bytes.begin(), bytes.end()});
    if (looks_like_slp(bytes)) return read_slp(file, bytes);
    if (looks_like_palette(bytes)) return read_palette(file, bytes);
    if (looks_like_dll(bytes)) return read_string_dll(file, bytes);
    if (looks_like_campaign(bytes)) return read_campaign(file, {bytes.begin(), bytes.end()});
    if (looks_like_scenario(bytes)) return read_scenario(file, bytes);
    if (looks_like_dat(bytes)) return read_dat(file, bytes);
    if (looks_like_hotkey_file(bytes)) return read_hotkey_file(file, bytes);
    throw DataError{file, 0,
                    "it does not begin like a dat, DRS archive, SLP sprite, palette, string DLL, scenario, campaign or "
                    "hotkey file"};
}

}  // namespace motte

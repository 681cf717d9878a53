#include "net/fingerprint.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/archive.h"
#include "files/files.h"

namespace motte {
namespace {

std::string lacked_by(std::string_view who, const Fingerprint& lacking, const Fingerprint& having) {
    for (const std::string& mod : having.data.mods)
        if (std::ranges::count(lacking.data.mods, mod) == 0) return fmt::format("the {} lacks the mod '{}'", who, mod);
    for (const Fingerprint::File& file : having.files) {
        const auto same = std::ranges::find(lacking.files, file.name, &Fingerprint::File::name);
        if (same == lacking.files.end()) return fmt::format("the {} lacks {}", who, file.name);
        if (same->hash != file.hash) return fmt::format("{} differs", file.name);
    }
    return {};
}

}  // namespace

Fingerprint fingerprint_of(DataName data) {
    Fingerprint print{std::move(data)};
    const std::filesystem::path root = free_set_folder();
    for (const char* folder : {"rules", "ai"})
        for (const auto& entry : std::filesystem::recursive_directory_iterator{root / folder})
            if (entry.path().extension() == ".toml" || entry.path().extension() == ".per")
                print.files.push_back({entry.path().lexically_relative(root).generic_string(),
                                       hash_of(bytes_of(read_text_file(entry.path())))});
    std::ranges::sort(print.files, {}, &Fingerprint::File::name);
    return print;
}

std::string difference_between(const Fingerprint& host, const Fingerprint& guest) {
    if (host.data.dat_hash != guest.data.dat_hash)
        return fmt::format("the host plays with {}, and the guest with {}", in_words(host.data), in_words(guest.data));
    for (std::string lack : {lacked_by("guest", guest, host), lacked_by("host", host, guest)})
        if (!lack.empty()) return lack;
    if (const std::string mod = mod_that_differs(host.data, guest.data); !mod.empty())
        return fmt::format("the host and the guest have different versions of the mod '{}'", mod);
    return host.data.mods != guest.data.mods ? "the mods are in another order" : "";
}

}  // namespace motte

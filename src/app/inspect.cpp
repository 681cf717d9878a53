#include "app/inspect.h"

#include <fmt/core.h>

#include "app/inspect_export.h"
#include "content/load.h"
#include "content/scenario/library.h"
#include "content/toml.h"
#include "core/error.h"
#include "files/cabinet.h"
#include "files/files.h"

namespace motte {
namespace {

MovieSummary summary_of_movie(const std::filesystem::path& file) {
    Movie movie{file};
    MovieSummary summary{.codec = movie.codec, .sound_rate = movie.sound_rate};
    while (std::optional<MovieFrame> frame = next_frame(movie)) {
        summary.seconds = frame->seconds + movie.frame_seconds;
        if (summary.frames++ == 0) summary.first = std::move(*frame);
        movie.sound.clear();
    }
    if (summary.frames == 0) throw DataError{file.string(), "none of its frames can be decoded"};
    summary.frame_bytes = movie.frame_bytes;
    return summary;
}

// A pipe can be read only once, and so is left to the formats' readers.
std::optional<OtherFile> read_other_file(const std::filesystem::path& file) {
    if (std::error_code unknown; !std::filesystem::is_regular_file(file, unknown)) return std::nullopt;
    const Bytes start = read_stored({file}, 0, 64);
    if (looks_like_movie(start)) return summary_of_movie(file);
    if (const std::optional<GameFileKind> kind = kind_of_game_file(start))
        return GameFileSummary{*kind, header_of(read_game_file(file.string(), read_file(file)))};
    if (const std::optional<StoredFile> cabinet = cabinet_in({file}))
        return PackedFiles{.cabinet = cabinet, .names = names_in_cabinet(*cabinet)};
    std::optional<DiscImage> disc = read_disc_image(file);
    if (!disc) return std::nullopt;
    PackedFiles packed{std::move(*disc)};
    for (const StoredFile& inner : packed.disc.files) packed.names.push_back(inner.inner);
    return packed;
}

// Text has no signature, so it goes by its name.
AnyFile read_binary_or_text(const InspectOptions& options, ByteSpan bytes) {
    const std::filesystem::path path = options.file;
    if (!equal_any_case(path.extension().string(), ".toml")) return read_any_file(options.file, bytes);
    if (find_key(read_toml(path), "map") == nullptr)
        throw DataError{options.file, "it has no [map], and so is no scenario; `motte check` reads mods and campaigns"};
    return load_scenario(options.file, *load_rules(find_data(options.data, options.mods))).scenario;
}

std::string wrote_line(std::size_t count, const std::string& folder) {
    return fmt::format("Wrote {} file{} in {}\n", count, count == 1 ? "" : "s", folder);
}

std::string report_on(const OtherFile& file, const InspectOptions& options) {
    const auto* packed = std::get_if<PackedFiles>(&file);
    if (!options.png.empty()) throw DataError{options.file, "--png takes a sprite or a DRS archive"};
    if (!options.unpack.empty() && packed == nullptr) throw DataError{options.file, "there is nothing in it to unpack"};
    const std::string wrote = options.unpack.empty() ? "" : wrote_line(unpack_file(*packed, options), options.unpack);
    return options.json ? inspect_as_json(file, stored_size({options.file}))
                        : inspect_as_text(file, options.file) + wrote;
}

}  // namespace

std::string inspect_report(const InspectOptions& options) {
    if (const std::optional<OtherFile> other = read_other_file(options.file)) return report_on(*other, options);
    const Bytes bytes = read_file(options.file);
    const AnyFile file = read_binary_or_text(options, bytes);
    const auto* game = std::get_if<OriginalRecording>(&file);
    if (options.commands && game == nullptr)
        throw DataError{options.file, "--commands takes one of the original's recordings"};
    std::string more = options.commands ? commands_as_text(*game) : "";
    if (!options.png.empty()) more += wrote_line(export_pictures(file, options), options.png);
    if (!options.unpack.empty()) more += wrote_line(unpack_file(file, options), options.unpack);
    return options.json ? inspect_as_json(file, bytes.size(), options.commands)
                        : inspect_as_text(file, options.file) + more;
}

int run_inspect(const InspectOptions& options) {
    try {
        fmt::print("{}", inspect_report(options));
        return 0;
    } catch (const DataError& error) {
        fmt::print(stderr, "motte: {}\n", error.what());
        return 1;
    }
}

}  // namespace motte

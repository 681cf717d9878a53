#include "files/png.h"

#include <fmt/core.h>
#include <stb_image_write.h>

#include "core/byte_writer.h"
#include "core/error.h"
#include "files/files.h"

namespace motte {

void write_png(const std::filesystem::path& file, int width, int height, ByteSpan rgba) {
    constexpr int channels = 4;
    const auto append = [](void* out, void* data, int size) {
        write_bytes(*static_cast<Bytes*>(out),
                    {static_cast<const std::uint8_t*>(data), static_cast<std::size_t>(size)});
    };
    const bool whole = width > 0 && height > 0 && std::size_t{channels} * width * height == rgba.size();
    Bytes png;
    if (!whole || stbi_write_png_to_func(append, &png, width, height, channels, rgba.data(), 0) == 0)
        throw DataError{file.string(), fmt::format("{} bytes make no picture of {} x {}", rgba.size(), width, height)};
    write_file(file, png);
}

}  // namespace motte

#include "files/compression.h"

#include <fmt/core.h>

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <climits>
#include <memory>
#include <new>

namespace motte {
namespace {

constexpr int raw_window_bits = -MAX_WBITS;  // Negative: no header and no checksum.
constexpr int default_memory_level = 8;
constexpr std::size_t inflate_step = std::size_t{256} << 10;

struct Inflation {
    Bytes bytes;
    std::size_t consumed = 0;
    int status = Z_OK;  // Still Z_OK if it stopped at the limit.
    std::string cause;
};

uInt zlib_size(std::size_t size) { return static_cast<uInt>(std::min<std::size_t>(size, UINT_MAX)); }

Inflation inflate_up_to(ByteSpan input, std::size_t limit) {
    z_stream stream{.next_in = input.data(), .avail_in = zlib_size(input.size())};
    if (inflateInit2(&stream, raw_window_bits) != Z_OK) throw std::bad_alloc{};
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> end{&stream, inflateEnd};

    Inflation result;
    result.bytes.reserve(std::min(limit, 8 * input.size()));  // A dat shrinks to about a seventh.
    while (result.status == Z_OK && result.bytes.size() < limit) {
        const std::size_t filled = result.bytes.size();
        stream.avail_out = zlib_size(std::min(inflate_step, limit - filled));
        result.bytes.resize(filled + stream.avail_out);
        stream.next_out = result.bytes.data() + filled;
        result.status = inflate(&stream, Z_NO_FLUSH);
        result.bytes.resize(stream.total_out);
    }
    result.consumed = stream.total_in;
    if (stream.msg != nullptr) result.cause = stream.msg;
    return result;
}

}  // namespace

Bytes read_deflated(ByteReader& in, std::size_t max_size) {
    ByteReader rest = in;
    Inflation result = inflate_up_to(read_bytes(rest, bytes_left(in), "compressed data"), max_size + 1);
    in.offset += result.consumed;
    if (result.bytes.size() > max_size) fail(in, fmt::format("compressed data grows past {} bytes", max_size));
    if (result.status == Z_BUF_ERROR) fail(in, "compressed data is cut short");
    if (result.status != Z_STREAM_END) fail(in, fmt::format("compressed data is damaged ({})", result.cause));
    return std::move(result.bytes);
}

Bytes peek_deflated(ByteSpan stream, std::size_t size) { return inflate_up_to(stream, size).bytes; }

Bytes deflated(ByteSpan bytes, int level) {
    z_stream stream{.next_in = bytes.data(), .avail_in = zlib_size(bytes.size())};
    if (deflateInit2(&stream, std::clamp(level, 1, 9), Z_DEFLATED, raw_window_bits, default_memory_level,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc{};
    const std::unique_ptr<z_stream, decltype(&deflateEnd)> end{&stream, deflateEnd};

    Bytes out(deflateBound(&stream, stream.avail_in));
    stream.next_out = out.data();
    stream.avail_out = zlib_size(out.size());
    deflate(&stream, Z_FINISH);  // Cannot fail with room for the bound.
    out.resize(stream.total_out);
    return out;
}

std::uint32_t crc32_of(ByteSpan bytes, std::uint32_t so_far) {
    // zlib answers a null buffer with the starting value, forgetting what came before.
    return bytes.empty() ? so_far : static_cast<std::uint32_t>(crc32_z(so_far, bytes.data(), bytes.size()));
}

}  // namespace motte

// Raw deflate, with no zlib header: how the original stores dats, scenarios, hotkeys and recordings.
#pragma once

#include "core/byte_reader.h"

namespace motte {

// Inflates the stream at the reader's offset and leaves the reader after it.
// A stream that is damaged, cut short or yields more than `max_size` bytes is a DataError.
Bytes read_deflated(ByteReader& in, std::size_t max_size);

// The first `size` bytes that `stream` yields, or as many as it does. For telling what a file is; never throws.
Bytes peek_deflated(ByteSpan stream, std::size_t size);

// `level` runs from 1, the fastest, to 9, the smallest.
Bytes deflated(ByteSpan bytes, int level = 6);

// zlib's CRC-32. Pass an earlier result as `so_far` to carry on from it.
std::uint32_t crc32_of(ByteSpan bytes, std::uint32_t so_far = 0);

}  // namespace motte

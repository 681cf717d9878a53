// Bytes told as pieces of other bytes and what is new between them. Deflate alone looks back only 32 kB.
#pragma once

#include "core/byte_reader.h"

namespace motte {

Bytes delta_between(ByteSpan base, ByteSpan changed);

// Reads a delta to its end. One that reaches outside the base or yields more than `max_size` is a DataError.
Bytes apply_delta(ByteSpan base, ByteReader& in, std::size_t max_size);

}  // namespace motte

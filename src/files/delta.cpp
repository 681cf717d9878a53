// A delta is a count of steps; for each, how many new bytes follow, how far to jump in the base and how many to copy
// from there; and then all the new bytes. A jump is from where the last copy would have gone on, so it is mostly 0.
#include "files/delta.h"

#include <algorithm>
#include <cstring>

#include "core/byte_writer.h"

namespace motte {
namespace {

constexpr std::size_t block_size = 32;
constexpr int table_bits = 20;

std::size_t slot_of(const std::uint8_t* block) {
    std::uint64_t hash = 0;
    for (std::size_t at = 0; at < block_size; at += sizeof hash) {
        std::uint64_t word = 0;
        std::memcpy(&word, block + at, sizeof word);
        hash = (hash ^ word) * 0x9E3779B97F4A7C15 + (hash >> 29);
    }
    return hash >> (64 - table_bits);
}

std::size_t common_length(ByteSpan base, std::size_t from, ByteSpan changed) {
    if (from >= base.size()) return 0;
    return static_cast<std::size_t>(std::ranges::mismatch(changed, base.subspan(from)).in1 - changed.begin());
}

}  // namespace

Bytes delta_between(ByteSpan base, ByteSpan changed) {
    std::vector<std::uint32_t> blocks(std::size_t{1} << table_bits);
    for (std::size_t at = base.size() / block_size * block_size; at > 0; at -= block_size)
        blocks[slot_of(&base[at - block_size])] = static_cast<std::uint32_t>(at - block_size);

    Bytes steps(sizeof(std::uint32_t));
    Bytes fresh;
    std::size_t told = 0;  // Of `changed`.
    std::size_t next = 0;  // In `base`.
    const auto add_step = [&](std::size_t at, std::size_t from, std::size_t length) {
        write_bytes(fresh, changed.subspan(told, at - told));
        write_u32(steps, static_cast<std::uint32_t>(at - told));
        write_u32(steps, static_cast<std::uint32_t>(from - (next + at - told)));
        write_u32(steps, static_cast<std::uint32_t>(length));
        told = at + length;
        next = from + length;
    };
    for (std::size_t at = 0; at + block_size <= changed.size(); at = std::max(at + 1, told)) {
        for (const std::size_t from : {next + at - told, std::size_t{blocks[slot_of(&changed[at])]}}) {
            const std::size_t length = common_length(base, from, changed.subspan(at));
            if (length < block_size) continue;
            std::size_t back = 0;
            while (back < std::min(at - told, from) && base[from - back - 1] == changed[at - back - 1]) ++back;
            add_step(at - back, from - back, length + back);
            break;
        }
    }
    add_step(changed.size(), 0, 0);
    patch_u32(steps, 0, static_cast<std::uint32_t>(steps.size() / 12));
    write_bytes(steps, fresh);
    return steps;
}

Bytes apply_delta(ByteSpan base, ByteReader& in, std::size_t max_size) {
    constexpr std::size_t step_size = 12;
    const std::size_t count = checked_count(in, read_u32(in, "count of steps"), step_size, "steps");
    ByteReader steps = in;
    skip_bytes(in, count * step_size, "steps");
    Bytes out;
    std::uint32_t from = 0;
    for (std::size_t step = 0; step < count; ++step) {
        const std::uint32_t fresh = read_u32(steps, "step");
        write_bytes(out, read_bytes(in, fresh, "new bytes"));
        from += fresh + read_u32(steps, "step");
        const std::uint32_t length = read_u32(steps, "step");
        if (from > base.size() || length > base.size() - from) fail(steps, "a copy reaches outside the earlier state");
        if (out.size() + length > max_size) fail(steps, "the state is too large");
        write_bytes(out, base.subspan(from, length));
        from += length;
    }
    return out;
}

}  // namespace motte

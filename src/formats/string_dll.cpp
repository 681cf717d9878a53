// A library's resources are a tree of three levels: type, name and language. Those of type 6 are blocks of strings.
#include "formats/string_dll.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "formats/record_reader.h"
#include "formats/utf8.h"

namespace motte {
namespace {

constexpr std::uint32_t string_resource_type = 6;
constexpr std::uint32_t strings_in_block = 16;
constexpr std::uint32_t last_string_block = 0xFFFF;  // A resource's number is 16 bits.
constexpr std::uint32_t subfolder_bit = 0x80000000;

struct PeSection {
    std::uint32_t address = 0, size = 0, offset = 0;
};

struct PeImage {
    std::vector<PeSection> sections;
    std::uint32_t resources_address = 0;  // 0 if it has none.
    // Honest resources are each read once, so together they are no larger than the file. A tree that loops is.
    std::size_t bytes_allowed = 0;
};

struct ResourceEntry {
    std::uint32_t id = 0;
    std::uint32_t offset = 0;  // From the tree's root, with subfolder_bit.
};

PeSection read_pe_section(ByteReader& in) {
    PeSection section;
    read_fields(in, "section", UnusedBytes{12}, section.address, section.size, section.offset, UnusedBytes{16});
    return section;
}

std::uint32_t read_resources_address(ByteReader in) {
    constexpr std::uint16_t magic_of_64_bits = 0x20B;
    skip_bytes(in, read_u16(in, "optional header") == magic_of_64_bits ? 106 : 90, "optional header");
    if (read_u32(in, "directory count") < 3) return 0;
    skip_bytes(in, 16, "export and import directories");
    return read_u32(in, "resource directory");
}

PeImage read_pe_image(ByteReader in) {
    PeImage image{.bytes_allowed = in.bytes.size()};
    skip_bytes(in, 60, "DOS header");
    in.offset = read_u32(in, "PE header's offset");
    const ByteReader start = in;
    if (read_chars(in, 4, "PE header") != "PE") fail(start, "not a Windows library: the PE header is missing");
    std::uint16_t section_count = 0;
    std::uint16_t optional_size = 0;
    read_fields(in, "PE header", UnusedBytes{2}, section_count, UnusedBytes{12}, optional_size, UnusedBytes{2});
    image.resources_address = read_resources_address(in);
    skip_bytes(in, optional_size, "optional header");
    image.sections = read_list(in, section_count, 40, "sections", read_pe_section);
    return image;
}

// An address is a place in the library once loaded, where its sections lie further apart than in the file.
ByteReader reader_at_address(const PeImage& image, std::uint32_t address, const ByteReader& named_at) {
    for (const PeSection& section : image.sections)
        if (address >= section.address && address - section.address < section.size)
            return {named_at.file, named_at.bytes, std::size_t{section.offset} + (address - section.address)};
    fail(named_at, fmt::format("address 0x{:X} is in none of the library's sections", address));
}

void spend_allowance(PeImage& image, const ByteReader& in, std::size_t size) {
    if (size > image.bytes_allowed) fail(in, "the resources overlap");
    image.bytes_allowed -= size;
}

ByteReader reader_at_entry(const ByteReader& root, ResourceEntry entry) {
    return {root.file, root.bytes, root.offset + (entry.offset & ~subfolder_bit)};
}

// Only its numbered entries, since strings are never under a name.
std::vector<ResourceEntry> read_resource_folder(PeImage& image, ByteReader in) {
    constexpr std::size_t entry_size = 8;
    std::uint16_t named = 0;
    std::uint16_t numbered = 0;
    read_fields(in, "resource folder", UnusedBytes{12}, named, numbered);
    skip_bytes(in, named * entry_size, "named resources");
    auto entries = read_list(in, numbered, entry_size, "resources", [](ByteReader& entry) {
        return ResourceEntry{read_u32(entry, "resource id"), read_u32(entry, "resource offset")};
    });
    spend_allowance(image, in, numbered * entry_size);
    return entries;
}

std::string read_dll_string(ByteReader& in) {
    std::u16string text(checked_count(in, read_u16(in, "string length"), 2, "characters"), u'\0');
    for (char16_t& unit : text) unit = read_u16(in, "string");
    return utf8_of_utf16(text.substr(0, text.find(u'\0')));  // Some editors count a closing NUL.
}

void read_string_block(PeImage& image, ByteReader description, std::uint32_t block, StringDll& dll) {
    if (block < 1 || block > last_string_block)
        fail(description, fmt::format("there can be no string block {}", block));
    const std::uint32_t address = read_u32(description, "string block's address");
    ByteReader in = reader_at_address(image, address, description);
    const std::size_t start = in.offset;
    for (std::uint32_t i = 0; i < strings_in_block; ++i) {
        std::string text = read_dll_string(in);
        if (!text.empty()) dll.strings.emplace((block - 1) * strings_in_block + i, std::move(text));
    }
    spend_allowance(image, in, in.offset - start);
}

}  // namespace

bool looks_like_dll(ByteSpan bytes) { return text_of(bytes).starts_with("MZ"); }

StringDll read_string_dll(std::string_view file, ByteSpan bytes) {
    const ByteReader in{file, bytes};
    if (!looks_like_dll(bytes)) fail(in, "not a Windows library: it does not begin with MZ");
    PeImage image = read_pe_image(in);
    if (image.resources_address == 0) return {};

    const ByteReader root = reader_at_address(image, image.resources_address, in);
    const std::vector<ResourceEntry> types = read_resource_folder(image, root);
    const auto strings = std::ranges::find(types, string_resource_type, &ResourceEntry::id);
    if (strings == types.end()) return {};

    StringDll dll;
    std::set<std::uint32_t> languages;
    for (const ResourceEntry block : read_resource_folder(image, reader_at_entry(root, *strings))) {
        ++dll.block_count;
        for (const ResourceEntry language : read_resource_folder(image, reader_at_entry(root, block))) {
            languages.insert(language.id);
            read_string_block(image, reader_at_entry(root, language), block.id, dll);
        }
    }
    dll.languages.assign(languages.begin(), languages.end());
    return dll;
}

}  // namespace motte

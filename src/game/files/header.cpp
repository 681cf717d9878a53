#include "game/files/header.h"

#include <fmt/core.h>

#include <algorithm>
#include <ctime>

#include "content/load.h"
#include "content/mods/mod.h"
#include "core/archive.h"
#include "core/error.h"
#include "game/game.h"
#include "sim/triggers/plot.h"

namespace motte {

std::string in_words(const DataName& data) {
    return data.dat.empty() ? "the free set" : fmt::format("{} (checksum {:016x})", data.dat, data.dat_hash);
}

DataName name_of(const DataSource& source) {
    DataName data;
    if (source.kind != DataSource::Kind::Free) data = {source.dat.filename().string(), hash_of(dat_bytes(source))};
    for (const std::shared_ptr<const Mod>& mod : source.mods) {
        if (!affects_play(*mod)) continue;
        data.mods.push_back(mod->name);
        data.mod_hashes.push_back(mod->hash);
    }
    return data;
}

std::string mod_that_differs(const DataName& a, const DataName& b) {
    // These may come from a file or another machine, with lists that do not run in step.
    const std::size_t count = std::min({a.mods.size(), b.mods.size(), a.mod_hashes.size(), b.mod_hashes.size()});
    for (std::size_t place = 0; place < count; ++place)
        if (a.mods[place] == b.mods[place] && a.mod_hashes[place] != b.mod_hashes[place]) return a.mods[place];
    return {};
}

GameHeader header_for(const Game& game, DataName data) {
    return {MOTTE_VERSION,   std::move(data),    game.setup,
            game.world.tick, std::time(nullptr), game.world.plot ? game.world.plot->title : ""};
}

void write_header(Bytes& out, GameFileKind kind, const GameHeader& header) {
    Bytes contents;
    write_archive(contents, header);
    write_signature(out, kind);
    write_chunk(out, ChunkKind::Header, header.tick, contents);
}

GameHeader header_of(const GameFile& file) {
    const Bytes contents = contents_of(file, *find_chunk(file, ChunkKind::Header));
    ByteReader in{file.name, contents};
    return read_archive<GameHeader>(in);
}

void require_same_data(const GameFile& file, const DataName& in_use) {
    const DataName needed = header_of(file).data;
    if (needed.dat_hash != in_use.dat_hash)
        throw DataError{file.name, fmt::format("it was made with {}, but {} is in use; choose its data with --data{}",
                                               in_words(needed), in_words(in_use), needed.dat.empty() ? " free" : "")};
    for (const std::string& mod : needed.mods)
        if (std::ranges::count(in_use.mods, mod) == 0)
            throw DataError{file.name, fmt::format("it needs the mod '{}', which is not loaded", mod)};
    for (const std::string& mod : in_use.mods)
        if (std::ranges::count(needed.mods, mod) == 0)
            throw DataError{file.name, fmt::format("it was made without the mod '{}', which is loaded", mod)};
    if (needed.mods != in_use.mods) {
        std::string order;
        for (const std::string& mod : needed.mods) order += fmt::format("{}'{}'", order.empty() ? "" : ", ", mod);
        throw DataError{file.name, "it was made with the mods in another order: " + order};
    }
    if (const std::string mod = mod_that_differs(needed, in_use); !mod.empty())
        throw DataError{file.name, fmt::format("it was made with another version of the mod '{}'", mod)};
}

}  // namespace motte

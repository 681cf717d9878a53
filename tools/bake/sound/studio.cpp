#include "bake/sound/studio.h"

#include <set>

#include "bake/cache_entry.h"
#include "bake/sound/bank.h"
#include "bake/sound/score.h"
#include "core/error.h"
#include "files/files.h"
#include "formats/drs.h"

namespace motte::sound {
namespace {

namespace fs = std::filesystem;

// The index travels through the cache as the archive's first file.
constexpr int index_id = 0;

Bytes pack_bank(const Bank& bank) {
    std::vector<DrsFile> files;
    std::string index = "# Baked: the takes of each sound, as ids in sounds.drs.\n";
    for (const auto& [name, takes] : bank) {
        index += name + " = [";
        for (const Wav& take : takes) {
            files.push_back({drs_wav, static_cast<std::int32_t>(files.size() + 1), write_wav(take)});
            index += std::to_string(files.size()) + (&take == &takes.back() ? "]\n" : ", ");
        }
    }
    files.push_back({drs_bina, index_id, Bytes{index.begin(), index.end()}});
    return write_drs(files);
}

Bytes bake_bank(const Studio& studio, const std::string& voices, const std::string& signals) {
    Bank bank;
    add_voices(bank, (studio.sources / "voices.txt").string(), voices);
    for (const Piece& piece : read_scores((studio.sources / "signals.score").string(), signals)) {
        Stereo signal = performed(piece);
        add(signal.left, signal.right);
        bank[piece.name].push_back(mastered(std::move(signal.left), piece.loudness));
    }
    add_effects(bank);
    add_ambience(bank);
    return pack_bank(bank);
}

// Music is large, so only the latest of each name is kept.
void keep_in(const fs::path& entry, Bytes contents) {
    std::error_code ignored;
    for (const fs::directory_entry& other : fs::directory_iterator{entry.parent_path(), ignored})
        if (other.path().stem() == entry.stem()) fs::remove(other.path(), ignored);
    bake::keep_cached(entry, std::move(contents));
}

Bytes kept_or_made(const Studio& studio, const std::string& name, const std::string& source,
                   const std::function<Bytes()>& make) {
    const fs::path entry = studio.cache / (name + "." + std::to_string(hash_of(bytes_of(studio.synthesiser + source))));
    if (!studio.cache.empty())
        if (std::optional<Bytes> kept = bake::fetch_cached(entry)) return std::move(*kept);
    if (studio.announce) studio.announce(name);
    Bytes made = make();
    if (!studio.cache.empty()) keep_in(entry, made);
    return made;
}

void bake_music(const Studio& studio) {
    std::set<fs::path> written;
    std::error_code ignored;
    for (const fs::directory_entry& score : fs::directory_iterator{studio.sources / "music", ignored}) {
        if (score.path().extension() != ".score") continue;
        const std::string text = read_text_file(score.path());
        for (const Piece& piece : read_scores(score.path().string(), text)) {
            const auto record = [&] { return write_wav(mastered(performed(piece), piece.loudness)); };
            const fs::path file = studio.media / "music" / (piece.name + ".wav");
            if (!written.insert(file).second)
                throw DataError{score.path().string(), "two pieces are called " + piece.name};
            write_file(file, kept_or_made(studio, "music-" + piece.name, text, record));
        }
    }
    for (const fs::directory_entry& old : fs::directory_iterator{studio.media / "music", ignored})
        if (old.path().extension() == ".wav" && !written.contains(old.path())) fs::remove(old.path(), ignored);
}

}  // namespace

void bake_sound(const Studio& studio) {
    const std::string voices = read_text_file(studio.sources / "voices.txt");
    const std::string signals = read_text_file(studio.sources / "signals.score");
    const Drs archive = read_drs("sounds.drs", kept_or_made(studio, "sounds", voices + signals,
                                                            [&] { return bake_bank(studio, voices, signals); }));
    bake_music(studio);
    write_file(studio.media / "sounds.drs", archive.bytes);
    write_file(studio.media / "sounds.toml", *find_in_drs(archive, drs_bina, index_id));
}

}  // namespace motte::sound

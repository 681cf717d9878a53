#include "bake/oven/oven.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <atomic>
#include <cstring>
#include <mutex>
#include <thread>

#include "bake/cache_entry.h"
#include "core/error.h"
#include "files/files.h"

namespace motte::bake {
namespace {

namespace fs = std::filesystem;

// Calls work(job, quantiser) once for each job. The first failure stops the rest and is thrown here.
void share_out(const Oven& oven, int jobs, const std::function<void(int, Quantiser&)>& work) {
    std::atomic<int> next = 0;
    std::mutex reporting;
    int done = 0;
    std::exception_ptr failure;
    const auto work_until_done = [&] {
        try {
            Quantiser quantiser = make_quantiser(oven.palette);
            for (int job = next++; job < jobs; job = next++) {
                work(job, quantiser);
                const std::scoped_lock lock(reporting);
                if (oven.progress) oven.progress(++done, jobs);
            }
        } catch (...) {
            const std::scoped_lock lock(reporting);
            if (!failure) failure = std::current_exception();
            next = jobs;
        }
    };
    std::vector<std::thread> helpers;
    for (int i = 1; i < oven.threads; ++i) helpers.emplace_back(work_until_done);
    work_until_done();
    for (std::thread& helper : helpers) helper.join();
    if (failure) std::rethrow_exception(failure);
}

Bytes encode(Quantiser& quantiser, const std::vector<Sprite>& sprites) {
    std::vector<SlpFrame> frames;
    frames.reserve(sprites.size());
    for (const Sprite& sprite : sprites) frames.push_back(quantise(quantiser, sprite));
    return write_slp(frames);
}

// A palette of the job's own follows its SLP, so that the two are cached as one.
Bytes encode(const Job& job, Quantiser& quantiser, const std::vector<Sprite>& sprites) {
    if (!job.own_palette) return encode(quantiser, sprites);
    Census census;
    for (const Sprite& sprite : sprites) count_colours(census, sprite, 1);
    const Palette palette = fit_palette(census);
    Quantiser own = make_quantiser(palette);
    Bytes bytes = encode(own, sprites);
    for (const PaletteColour colour : palette) bytes.insert(bytes.end(), {colour.r, colour.g, colour.b});
    return bytes;
}

void part_palette(Loaf& loaf) {
    const std::size_t end = loaf.slp.size() - std::size_t{3} * palette_size;
    for (std::size_t at = end; at < loaf.slp.size(); at += 3)
        loaf.palette.push_back({loaf.slp[at], loaf.slp[at + 1], loaf.slp[at + 2]});
    loaf.slp.resize(end);
}

fs::path cache_file(const Oven& oven, std::uint64_t key) {
    const std::uint64_t name = XXH3_64bits_withSeed(oven.palette.data(), std::span(oven.palette).size_bytes(), key);
    return oven.cache / fmt::format("{:016x}.baked", name);
}

// While it lasts, other bakes that share the cache leave this file until they have nothing else to do.
class Claim {
public:
    explicit Claim(fs::path file) : folder{std::move(file.replace_extension(".claim"))} {
        std::error_code unwritable;
        contested = !fs::create_directories(folder, unwritable) && !unwritable;
    }
    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;
    ~Claim() {
        std::error_code ignored;
        if (!contested) fs::remove(folder, ignored);
    }

    [[nodiscard]] bool is_contested() const { return contested; }

private:
    fs::path folder;
    bool contested = false;
};

// `key` is the job's, or 0 if that is not known yet. With `may_defer`, gives nothing if another bake is at work on it.
std::optional<Loaf> bake_job(const Oven& oven, const Job& job, std::uint64_t& key, Quantiser& quantiser,
                             bool may_defer) {
    if (oven.cache.empty()) return Loaf{encode(job, quantiser, job.prepare().draw())};
    if (key != 0)
        if (std::optional<Bytes> cached = fetch_cached(cache_file(oven, key))) return Loaf{std::move(*cached), true};
    const Dough dough = job.prepare();
    key = dough.key;
    const fs::path file = cache_file(oven, key);
    if (std::optional<Bytes> cached = fetch_cached(file)) return Loaf{std::move(*cached), true};
    const Claim claim{file};
    if (may_defer && claim.is_contested()) return std::nullopt;
    Loaf loaf{encode(job, quantiser, dough.draw())};
    keep_cached(file, loaf.slp);
    return loaf;
}

// Where the keys of these jobs are noted, or nothing if they are not.
fs::path key_list_file(const Oven& oven, std::span<const Job> jobs) {
    if (oven.cache.empty() || oven.models == 0) return {};
    std::uint64_t key = oven.models;
    for (const Job& job : jobs) key = XXH3_64bits_withSeed(job.name.data(), job.name.size(), key);
    return cache_file(oven, key);
}

}  // namespace

std::vector<Loaf> bake_jobs(const Oven& oven, std::span<const Job> jobs) {
    std::vector<std::uint64_t> keys(jobs.size());
    const fs::path key_list = key_list_file(oven, jobs);
    Bytes noted = fetch_cached(key_list).value_or(Bytes{});
    if (!noted.empty() && noted.size() == std::span(keys).size_bytes())
        std::memcpy(keys.data(), noted.data(), noted.size());

    std::vector<Loaf> loaves(jobs.size());
    const auto bake = [&](int job, Quantiser& quantiser, bool may_defer) {
        if (!loaves[job].slp.empty()) return;
        loaves[job] = bake_job(oven, jobs[job], keys[job], quantiser, may_defer).value_or(Loaf{});
        if (jobs[job].own_palette && !loaves[job].slp.empty()) part_palette(loaves[job]);
    };
    const auto count = static_cast<int>(jobs.size());
    share_out(oven, count, [&](int job, Quantiser& quantiser) { bake(job, quantiser, true); });
    share_out({.palette = oven.palette, .threads = oven.threads}, count,
              [&](int job, Quantiser& quantiser) { bake(job, quantiser, false); });

    if (!key_list.empty() && noted.empty() && !keys.empty()) {
        noted.resize(std::span(keys).size_bytes());
        std::memcpy(noted.data(), keys.data(), noted.size());
        keep_cached(key_list, noted);
    }
    return loaves;
}

std::uint64_t fingerprint_of(const fs::path& file) {
    const Bytes bytes = read_file(file);
    return hash_of(bytes);
}

Census take_census(const Oven& oven, std::span<const Job> jobs) {
    std::vector<std::vector<Sprite>> drawn(jobs.size());
    share_out(oven, static_cast<int>(jobs.size()), [&](int job, Quantiser&) {
        constexpr std::size_t enough_frames = 16;  // All of them would fill a gigabyte.
        if (jobs[job].own_palette) return;
        std::vector<Sprite> frames = jobs[job].prepare().draw();
        for (std::size_t frame = 0; frame < frames.size(); frame += frames.size() / enough_frames + 1)
            drawn[job].push_back(std::move(frames[frame]));
    });
    Census census;
    for (std::size_t job = 0; job < jobs.size(); ++job) {
        // A player sees one frame of a picture at a time, but many tiles of a terrain, and looks hard at icons.
        const float copies = jobs[job].archive == Archive::Terrain     ? 40
                             : jobs[job].archive == Archive::Interface ? 2
                                                                       : 1;
        for (const Sprite& sprite : drawn[job])
            count_colours(census, sprite, copies / static_cast<float>(drawn[job].size()));
    }
    return census;
}

void sweep_cache(const fs::path& cache) {
    const auto stale = fs::file_time_type::clock::now() - std::chrono::days(30);
    std::error_code ignored;  // Another bake may be sweeping too.
    for (const fs::directory_entry& entry : fs::directory_iterator(cache, ignored))
        if ((entry.path().extension() == ".baked" || entry.path().extension() == ".claim") &&
            entry.last_write_time(ignored) < stale)
            fs::remove(entry.path(), ignored);
}

}  // namespace motte::bake

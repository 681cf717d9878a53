#include "bake/oven/oven.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <atomic>
#include <cstring>
#include <mutex>
#include <thread>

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

// A cached file is an SLP followed by its hash, so that a damaged one is drawn again.
std::optional<Bytes> fetch_cached(const fs::path& file) {
    std::error_code absent;
    if (!fs::is_regular_file(file, absent)) return std::nullopt;
    Bytes bytes = read_file(file);
    std::uint64_t stored = 0;
    if (bytes.size() <= sizeof stored) return std::nullopt;
    std::memcpy(&stored, &bytes[bytes.size() - sizeof stored], sizeof stored);
    bytes.resize(bytes.size() - sizeof stored);
    if (stored != XXH3_64bits(bytes.data(), bytes.size())) return std::nullopt;
    fs::last_write_time(file, fs::file_time_type::clock::now(), absent);
    return bytes;
}

void keep_cached(const fs::path& file, Bytes bytes) {
    const std::uint64_t hash = XXH3_64bits(bytes.data(), bytes.size());
    bytes.resize(bytes.size() + sizeof hash);
    std::memcpy(&bytes[bytes.size() - sizeof hash], &hash, sizeof hash);
    try {
        write_file(file, bytes);
    } catch (const DataError&) {  // NOLINT(bugprone-empty-catch): a read-only home must not stop the build.
    }
}

Bytes encode(Quantiser& quantiser, const std::vector<Sprite>& sprites) {
    std::vector<SlpFrame> frames;
    frames.reserve(sprites.size());
    for (const Sprite& sprite : sprites) frames.push_back(quantise(quantiser, sprite));
    return write_slp(frames);
}

Loaf bake_job(const Oven& oven, const Job& job, Quantiser& quantiser) {
    const Dough dough = job.prepare();
    if (oven.cache.empty()) return {encode(quantiser, dough.draw())};
    const std::uint64_t key =
        XXH3_64bits_withSeed(oven.palette.data(), std::span(oven.palette).size_bytes(), dough.key);
    const fs::path file = oven.cache / fmt::format("{:016x}.baked", key);
    if (std::optional<Bytes> cached = fetch_cached(file)) return {std::move(*cached), true};
    Loaf loaf{encode(quantiser, dough.draw())};
    keep_cached(file, loaf.slp);
    return loaf;
}

}  // namespace

std::vector<Loaf> bake_jobs(const Oven& oven, std::span<const Job> jobs) {
    std::vector<Loaf> loaves(jobs.size());
    share_out(oven, static_cast<int>(jobs.size()),
              [&](int job, Quantiser& quantiser) { loaves[job] = bake_job(oven, jobs[job], quantiser); });
    return loaves;
}

Census take_census(const Oven& oven, std::span<const Job> jobs) {
    std::vector<std::vector<Sprite>> drawn(jobs.size());
    share_out(oven, static_cast<int>(jobs.size()), [&](int job, Quantiser&) {
        constexpr std::size_t enough_frames = 16;  // All of them would fill a gigabyte.
        std::vector<Sprite> frames = jobs[job].prepare().draw();
        for (std::size_t frame = 0; frame < frames.size(); frame += frames.size() / enough_frames + 1)
            drawn[job].push_back(std::move(frames[frame]));
    });
    Census census;
    for (std::size_t job = 0; job < jobs.size(); ++job) {
        // A player sees one frame of a picture at a time, but many tiles of a terrain, and looks hard at icons.
        const float copies = jobs[job].archive == Archive::Terrain     ? 40
                             : jobs[job].archive == Archive::Interface ? 3
                                                                       : 1;
        const float weight = copies / static_cast<float>(drawn[job].size());
        for (const Sprite& sprite : drawn[job]) count_colours(census, sprite, weight);
    }
    return census;
}

void sweep_cache(const fs::path& cache) {
    const auto stale = fs::file_time_type::clock::now() - std::chrono::days(30);
    std::error_code ignored;  // Another bake may be sweeping too.
    for (const fs::directory_entry& entry : fs::directory_iterator(cache, ignored))
        if (entry.path().extension() == ".baked" && entry.last_write_time(ignored) < stale)
            fs::remove(entry.path(), ignored);
}

}  // namespace motte::bake

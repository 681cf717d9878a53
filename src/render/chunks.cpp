#include "render/chunks.h"

#include "render/noise.h"

namespace motte {
namespace {

constexpr Rect whole_chunk{0, 0, chunk_size.x, chunk_size.y};
constexpr std::size_t spare_chunks = 384;  // Kept out of sight, for the camera's return: 48 MiB of ground.

Rect in_whole_chunks(Rect plane) {
    const Point first{divided_down(plane.x, chunk_size.x), divided_down(plane.y, chunk_size.y)};
    const Point last{divided_down(right_of(plane) - 1, chunk_size.x), divided_down(bottom_of(plane) - 1, chunk_size.y)};
    return {first.x * chunk_size.x, first.y * chunk_size.y, (last.x - first.x + 1) * chunk_size.x,
            (last.y - first.y + 1) * chunk_size.y};
}

template <class Visit>
void for_each_chunk(Chunks& chunks, Rect plane, const Visit& visit) {
    const Rect area = in_whole_chunks(plane);
    for (int y = area.y; y < bottom_of(area); y += chunk_size.y)
        for (int x = area.x; x < right_of(area); x += chunk_size.x)
            visit(chunks.by_corner[{x, y}], moved(whole_chunk, {x, y}));
}

void forget_oldest(Chunks& chunks) {
    std::vector<int> ages;
    for (const auto& [corner, chunk] : chunks.by_corner)
        if (chunk.last_shown != chunks.frame) ages.push_back(chunk.last_shown);
    if (ages.size() <= spare_chunks) return;
    const auto cut = ages.begin() + static_cast<std::ptrdiff_t>(ages.size() / 4);
    std::ranges::nth_element(ages, cut);
    std::erase_if(chunks.by_corner, [&](const auto& entry) { return entry.second.last_shown <= *cut; });
}

void refresh_ground(Window& window, const Media& media, GroundPainter& painter, Chunk& chunk, const Survey& survey,
                    Rect area) {
    if (chunk.survey_edition == survey.edition) return;
    chunk.survey_edition = survey.edition;
    const std::uint64_t key = plan_key(survey.ground, survey.wear, area);
    if (chunk.ground && key == chunk.ground_key) return;
    if (!chunk.ground) chunk.ground = make_texture(window, chunk_size, {.opaque = true});
    upload(window, chunk.ground, {}, paint_chunk(painter, media, survey.ground, survey.wear, corner_of(area)));
    chunk.ground_key = key;
}

}  // namespace

void draw_ground(Window& window, const Media& media, Chunks& chunks, const World& world, PlayerId viewer,
                 const Survey& survey, Rect plane, Point shift) {
    ++chunks.frame;
    follow_sight(chunks.fog, world, viewer, in_whole_chunks(plane));
    for_each_chunk(chunks, plane, [&](Chunk& chunk, Rect area) {
        chunk.last_shown = chunks.frame;
        chunk.fog_now = summarise_fog(chunks.fog, world.map, area);
        if (chunk.fog_now.opaque) return;
        refresh_ground(window, media, chunks.painter, chunk, survey, area);
        copy_texture(window, chunk.ground, whole_chunk, moved(area, shift));
    });
    if (chunks.by_corner.size() > spare_chunks) forget_oldest(chunks);
}

void draw_fog(Window& window, Chunks& chunks, const Map& map, Rect plane, Point shift) {
    for_each_chunk(chunks, plane, [&](Chunk& chunk, Rect area) {
        if (chunk.fog_now.clear) return;
        if (chunk.fog_now.opaque) {
            fill_pixels(window, moved(area, shift), black);
            return;
        }
        if (!chunk.fog) chunk.fog = make_texture(window, chunk_size);
        if (chunk.fog_key != chunk.fog_now.key) upload(window, chunk.fog, {}, paint_fog(chunks.fog, map, area));
        chunk.fog_key = chunk.fog_now.key;
        copy_texture(window, chunk.fog, whole_chunk, moved(area, shift));
    });
}

}  // namespace motte

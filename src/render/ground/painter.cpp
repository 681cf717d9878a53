#include "render/ground/painter.h"

#include "render/camera.h"
#include "render/images.h"
#include "render/noise.h"
#include "render/sprites.h"

namespace motte {
namespace {

constexpr Point chunk_cells{chunk_size.x / cell_size.x, chunk_size.y / cell_size.y};

constexpr float waterline = 0.46F;  // The share of shallows at which the sand goes under.

std::vector<Lanes> make_fray() {
    const auto repeating = [](int x, int y, Point grain, int seed) {
        const auto at = [&](int column, int row) {
            return chance_at((x / grain.x + column) % (chunk_size.x / grain.x),
                             (y / grain.y + row) % (chunk_size.y / grain.y), seed);
        };
        const float across = static_cast<float>(x % grain.x) / static_cast<float>(grain.x);
        return between(between(at(0, 0), at(1, 0), across), between(at(0, 1), at(1, 1), across),
                       static_cast<float>(y % grain.y) / static_cast<float>(grain.y)) -
               0.5F;
    };
    std::vector<Lanes> fray(std::size_t{chunk_cells.x} * chunk_cells.y);
    for (int y = 0; y < chunk_size.y; ++y) {
        for (int x = 0; x < chunk_size.x; ++x) {
            const float noise = 0.65F * repeating(x, y, {8, 4}, 1) + 0.5F * repeating(x, y, {4, 2}, 2) +
                                0.55F * repeating(x, y, {1, 2}, 3);
            fray[y / cell_size.y * chunk_cells.x + x / cell_size.x][y % cell_size.y * cell_size.x + x % cell_size.x] =
                static_cast<std::int16_t>(std::clamp(noise * 256, -127.F, 127.F));
        }
    }
    return fray;
}

constexpr float reed_odds = 0.7F;
constexpr float most_tuft_odds = 0.155F;

// What grows at a place, if anything does. `roll` is from 0 to 1.
std::string_view ornament_for(const Cover& cover, float roll) {
    const auto share = [&](Ground ground) { return cover.shares[index_of(ground)]; };
    if (share(Ground::Shallows) > 0.3F && share(Ground::Shallows) < 0.85F && share(Ground::Water) < 0.62F)
        return roll < reed_odds * eased(0.35F, 0.05F, cover.surf) * eased(0.8F, 0.4F, cover.tone) ? "ground_reeds" : "";
    const float bare = *std::max_element(cover.shares.begin() + index_of(Ground::Desert), cover.shares.end());
    const float covered = *std::max_element(cover.shares.begin() + index_of(Ground::Leaves), cover.shares.end());
    if (covered > 0.55F) return "";
    if (bare > 0.55F) return roll < 0.035F * (1 - 2 * cover.trodden) ? "ground_scrub" : "";
    // Tufts gather where the grass is lush, and along its edges.
    const float odds = most_tuft_odds * (0.16F + 0.45F * share(Ground::LushGrass) + (bare > 0.25F ? 0.39F : 0));
    return roll < odds ? "ground_tuft" : "";
}

// Dulled, so that nobody takes it for something to click.
Image ornament_image(const Sprite& sprite) {
    Image image = sprite_image(sprite, SpritePart::Whole);
    for (Rgba& pixel : image.pixels) pixel = lit(pixel, 228);
    return image;
}

void strew_ornaments(GroundPainter& painter, const Media& media, const GroundPlan& plan, Rect plane, Image& image) {
    constexpr Point plot{32, 16};  // Each has at most one.
    const bool has_shallows = std::ranges::any_of(
        plan.mixtures, [](const Mixture& mixture) { return mixture[index_of(Ground::Shallows)] > 0; });
    const Rect near = grown(plane, plan_margin);
    for (int y = near.y; y < bottom_of(near); y += plot.y) {
        for (int x = near.x; x < right_of(near); x += plot.x) {
            const auto draw = [&](int seed, int count) { return static_cast<int>(scrambled(x, y, seed) % count); };
            const Point root{x + draw(1, plot.x), y + draw(2, plot.y)};
            const float roll = chance_at(x, y, 3);
            if (roll > (has_shallows ? reed_odds : most_tuft_odds)) continue;
            const Picture* picture = find_picture(media, ornament_for(cover_at(plan, root), roll));
            if (picture == nullptr) continue;
            const Sprite sprite{.picture = picture, .frame = draw(4, picture->frames)};
            const auto [place, is_new] = painter.ornaments.try_emplace({picture->number, sprite.frame});
            if (is_new) place->second = ornament_image(sprite);
            lay_over(image, place->second, root + corner_of(frame_of(sprite)) - corner_of(plane));
        }
    }
}

void black_out_beyond_map(Image& image, Point corner, const Landform& landform) {
    const int width = 2 * landform.size * half_tile_width;
    for (int x = 0; x < image.width; ++x) {
        const int half_height = std::min(corner.x + x, width - corner.x - x) / 2;
        const auto row_of = [&](int flat) {
            return flat - rounded_down(height_at(landform, map_point_at(plane_point({corner.x + x, flat})))) - corner.y;
        };
        const int top = half_height < 0 ? image.height : std::min(row_of(-half_height), image.height);
        for (int y = 0; y < top; ++y) image.at(x, y) = black;
        for (int y = std::max(row_of(half_height), 0); y < image.height; ++y) image.at(x, y) = black;
    }
}

// Takes out of each clear pixel what the ripples under it will add, so that the water keeps its colour.
bool allow_for_ripples(Image& image) {
    bool wet = false;
    for (Rgba& pixel : image.pixels) {
        if (pixel.a == 255) continue;
        wet = true;
        const int gain = (255 << 8) / std::max<int>(pixel.a, 1);
        const auto channel = [gain](int value, int under) {
            return static_cast<std::uint8_t>(std::clamp(under + ((value - under) * gain >> 8), 0, 255));
        };
        pixel = {channel(pixel.r, ripple_mean.r), channel(pixel.g, ripple_mean.g), channel(pixel.b, ripple_mean.b),
                 pixel.a};
    }
    return wet;
}

// One for each block of cells that the waterline crosses.
std::vector<Shore> find_shores(std::span<const Cover> covers, Point corner) {
    constexpr int block = 4;
    const auto depth = [&](Tile cell) {
        const Mixture& shares = covers[cell.y * (chunk_cells.x + 1) + cell.x].shares;
        return shares[index_of(Ground::Ice)] > 0.2F ? 0 : shares[index_of(Ground::Shallows)];
    };
    std::vector<Shore> shores;
    for_each_tile({{0, 0}, {chunk_cells.x / block, chunk_cells.y / block}}, [&](Tile at) {
        const Tile first{at.x * block, at.y * block};
        Tile best = first;
        for_each_tile({first, first + Tile{block, block}}, [&](Tile cell) {
            if (std::abs(depth(cell) - waterline) < std::abs(depth(best) - waterline)) best = cell;
        });
        const float left = depth(first) + depth(first + Tile{0, block});
        const float right = depth(first + Tile{block, 0}) + depth(first + Tile{block, block});
        const float top = depth(first) + depth(first + Tile{block, 0});
        const PlanePoint rise{right - left, left + right - 2 * top};
        const float steepness = std::hypot(rise.x, rise.y);
        if (std::abs(depth(best) - waterline) < 0.03F && steepness > 0.25F)
            shores.push_back({corner + Point{best.x * cell_size.x, best.y * cell_size.y},
                              {rise.x / steepness, rise.y / steepness / 2}});
    });
    return shores;
}

}  // namespace

PaintedChunk paint_chunk(GroundPainter& painter, const Media& media, const KnownLand& land, Point corner) {
    if (painter.fray.empty()) painter.fray = make_fray();
    const Rect plane{corner.x, corner.y, chunk_size.x, chunk_size.y};
    const GroundPlan plan = plan_ground(land, plane);
    std::vector<Cover> covers;
    covers.reserve(static_cast<std::size_t>(chunk_cells.x + 1) * (chunk_cells.y + 1));
    for (int y = 0; y <= chunk_size.y; y += cell_size.y)
        for (int x = 0; x <= chunk_size.x; x += cell_size.x) covers.push_back(cover_at(plan, corner + Point{x, y}));

    Image image{chunk_size.x, chunk_size.y, black};
    for (int row = 0; row < chunk_cells.y; ++row) {
        for (int column = 0; column < chunk_cells.x; ++column) {
            const Cover* top = &covers[row * (chunk_cells.x + 1) + column];
            const Cover* bottom = top + chunk_cells.x + 1;
            const Point at{column * cell_size.x, row * cell_size.y};
            paint_cell(painter.sheets, media,
                       {corner + at, {top, top + 1, bottom, bottom + 1}, &painter.fray[row * chunk_cells.x + column]},
                       image, at);
        }
    }
    strew_ornaments(painter, media, plan, plane, image);
    if (!media.terrains.empty()) lay_tiles(painter.tiles, media, land, corner, image);
    black_out_beyond_map(image, corner, land.landform);
    std::vector<Shore> shores = find_shores(covers, corner);
    std::erase_if(shores,
                  [&](const Shore& shore) { return image.at(shore.at.x - corner.x, shore.at.y - corner.y) == black; });
    const bool wet = allow_for_ripples(image);
    // A copy's water is still, as it is in the original.
    if (!wet) shores.clear();
    return {std::move(image), wet, std::move(shores)};
}

}  // namespace motte

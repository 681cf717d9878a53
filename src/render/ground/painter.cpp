// Each ground is laid over the last. Cover is found at the corners of small cells and interpolated, and fine noise is
// added for each pixel before the edge is cut, so that no tile shows and no edge is like another.
#include "render/ground/painter.h"

#include "render/camera.h"
#include "render/images.h"
#include "render/noise.h"
#include "render/sprites.h"

namespace motte {
namespace {

constexpr Point cell_size{8, 4};
constexpr Point chunk_cells{chunk_size.x / cell_size.x, chunk_size.y / cell_size.y};

constexpr float waterline = 0.46F;  // The share of shallows at which the sand goes under.

using CellCorners = std::array<const Cover*, 4>;  // Top left, top right, bottom left, bottom right.
using CellHeights = std::array<std::array<int, cell_size.x>, cell_size.y>;

// One ground's part in one cell.
struct Coat {
    Ground ground = Ground::Grass;
    std::array<float, 4> shares{};  // At its corners.
    std::array<int, 3> tint{};      // Out of 256.
    int foam = 0;                   // Likewise.
};

std::vector<std::int8_t> make_fray() {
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
    std::vector<std::int8_t> fray;
    for (int y = 0; y < chunk_size.y; ++y) {
        for (int x = 0; x < chunk_size.x; ++x) {
            const float noise = 0.65F * repeating(x, y, {8, 4}, 1) + 0.5F * repeating(x, y, {4, 2}, 2) +
                                0.55F * repeating(x, y, {1, 2}, 3);
            fray.push_back(static_cast<std::int8_t>(std::clamp(noise * 256, -127.F, 127.F)));
        }
    }
    return fray;
}

// Sand darkens towards the water, which starts with foam and then shows the sand through it.
Rgba at_waterline(Rgba land, Rgba water, float share, int foam) {
    const auto part = [share](float from, float to, int most) {
        return static_cast<int>(eased(from, to, share) * static_cast<float>(most));
    };
    const Rgba wet = mixed(land, rgb(0x584c34), part(0.14F, 0.44F, 84));
    const Rgba clear = mixed(wet, water, part(0.44F, 0.48F, 110) + part(0.48F, 0.92F, 146));
    return mixed(clear, rgb(0xe4f0e8), std::min(part(0.43F, 0.455F, foam), part(0.505F, 0.465F, foam)));
}

Rgba tinted(Rgba colour, const std::array<int, 3>& tint) {
    const auto channel = [](int value, int by) { return static_cast<std::uint8_t>(std::min(value * by >> 8, 255)); };
    return {channel(colour.r, tint[0]), channel(colour.g, tint[1]), channel(colour.b, tint[2]), colour.a};
}

// The rest is the ripples'.
int opacity_of(Ground ground) {
    return ground == Ground::Shallows ? 200 : ground == Ground::Water || ground == Ground::DeepWater ? 150 : 255;
}

bool hides_all(const Coat& coat) {
    const GroundStyle& style = style_of(coat.ground);
    return std::ranges::min(coat.shares) - style.fray / 2 >= style.to - 0.01F;
}

bool shows_nothing(const Coat& coat) {
    const GroundStyle& style = style_of(coat.ground);
    return std::ranges::max(coat.shares) + style.fray / 2 <= style.from + 0.01F;
}

CellHeights heights_in(const CellCorners& corners) {
    CellHeights heights{};
    for (int y = 0; y < cell_size.y; ++y) {
        const float down = static_cast<float>(y) / cell_size.y;
        const float left = between(corners[0]->height, corners[2]->height, down);
        const float step = (between(corners[1]->height, corners[3]->height, down) - left) / cell_size.x;
        for (int x = 0; x < cell_size.x; ++x)
            heights[y][x] = static_cast<int>(left + step * static_cast<float>(x) + 0.5F);
    }
    return heights;
}

// The sheet lies on the flat, so its grain is stretched on a slope that faces the viewer and squeezed on the far side.
void lay_coat(const GroundPainter& painter, const Coat& coat, const CellHeights& heights, Point chunk_corner,
              Point cell, Image& image) {
    const GroundSheet& sheet = *painter.sheets[index_of(coat.ground)];
    const GroundStyle& style = style_of(coat.ground);
    const bool whole = hides_all(coat);
    const int opacity = opacity_of(coat.ground);
    const float fray_scale = style.fray / 256;
    const float gain = 256 / (style.to - style.from);
    for (int y = 0; y < cell_size.y; ++y) {
        const Rgba* from = nullptr;
        Rgba* to = &image.at(cell.x, cell.y + y);
        const std::int8_t* fray = &painter.fray[(cell.y + y) * chunk_size.x + cell.x];
        const float down = static_cast<float>(y) / cell_size.y;
        float share = between(coat.shares[0], coat.shares[2], down);
        const float step = (between(coat.shares[1], coat.shares[3], down) - share) / cell_size.x;
        for (int x = 0; x < cell_size.x; ++x, share += step) {
            if (x == 0 || heights[y][x] != heights[y][x - 1]) {
                // A sheet is a whole number of cells wide, so no row of a cell straddles its edge.
                const Point source = place_in_sheet(sheet, chunk_corner + cell + Point{0, y + heights[y][x]});
                from = &sheet.image.at(source.x, source.y);
            }
            const Rgba colour = with_alpha(tinted(from[x], coat.tint), opacity);
            const float frayed = share + static_cast<float>(fray[x]) * fray_scale;
            if (whole) {
                to[x] = colour;
            } else if (coat.ground == Ground::Shallows) {
                to[x] = at_waterline(to[x], colour, frayed, coat.foam);
            } else {
                to[x] = mixed(to[x], colour, std::clamp(static_cast<int>((frayed - style.from) * gain), 0, 256));
            }
        }
    }
}

std::array<int, 3> tint_of(Ground ground, const Cover& cover) {
    const GroundStyle& style = style_of(ground);
    const auto channel = [&](float dull, float bright) {
        return static_cast<int>(between(dull, bright, cover.tone) * 2);
    };
    return {channel(style.dull.r, style.bright.r), channel(style.dull.g, style.bright.g),
            channel(style.dull.b, style.bright.b)};
}

// Shade is bluer than daylight, and full sun warmer. Soil creeps down a bank in little ledges, which follow its
// contours.
void light_cell(const GroundPainter& painter, const CellCorners& corners, const CellHeights& heights, Point cell,
                Image& image) {
    constexpr std::array ledge{-34, -14, 2, 12, 22};
    const auto steepness = static_cast<int>(corners[0]->steepness * 256);
    for (int y = 0; y < cell_size.y; ++y) {
        const std::int8_t* fray = &painter.fray[(cell.y + y) * chunk_size.x + cell.x];
        const float down = static_cast<float>(y) / cell_size.y;
        const auto left = static_cast<int>(256 * between(corners[0]->light, corners[2]->light, down)) - 256;
        const auto right = static_cast<int>(256 * between(corners[1]->light, corners[3]->light, down)) - 256;
        Rgba* pixel = &image.at(cell.x, cell.y + y);
        for (int x = 0; x < cell_size.x; ++x) {
            int change = left + (right - left) * x / cell_size.x;
            if (steepness > 0) change += ledge[(heights[y][x] + (fray[x] + 128) / 80) % ledge.size()] * steepness / 256;
            pixel[x] = tinted(pixel[x], {256 + change + change / 8, 256 + change, 256 + change - change / 4});
        }
    }
}

void paint_cell(GroundPainter& painter, const Media& media, const CellCorners& corners, Point chunk_corner, Point cell,
                Image& image) {
    // From the top down, as far as the first that hides the rest.
    std::array<Coat, ground_count> coats;
    std::size_t count = 0;
    for (std::size_t ground = ground_count; ground-- > 0;) {
        Coat& coat = coats[count];
        coat.ground = static_cast<Ground>(ground);
        std::ranges::transform(corners, coat.shares.begin(), [&](const Cover* cover) { return cover->shares[ground]; });
        if (shows_nothing(coat)) continue;
        coat.tint = tint_of(coat.ground, *corners[0]);
        coat.foam = static_cast<int>(between(30, 170, corners[0]->surf));
        if (!painter.sheets[ground]) painter.sheets[ground] = join_tiles(media, coat.ground);
        ++count;
        if (hides_all(coat)) break;
    }
    const CellHeights heights = heights_in(corners);
    while (count > 0) lay_coat(painter, coats[--count], heights, chunk_corner, cell, image);
    light_cell(painter, corners, heights, cell, image);
}

// What grows at a place, if anything does. `roll` is from 0 to 1.
std::string_view ornament_for(const Cover& cover, float roll) {
    const auto share = [&](Ground ground) { return cover.shares[index_of(ground)]; };
    if (share(Ground::Shallows) > 0.3F && share(Ground::Shallows) < 0.85F && share(Ground::Water) < 0.62F)
        return roll < 0.7F * eased(0.35F, 0.05F, cover.surf) * eased(0.8F, 0.4F, cover.tone) ? "ground_reeds" : "";
    const float bare = *std::max_element(cover.shares.begin() + index_of(Ground::Desert), cover.shares.end());
    const float covered = *std::max_element(cover.shares.begin() + index_of(Ground::Leaves), cover.shares.end());
    if (covered > 0.55F) return "";
    if (bare > 0.55F) return roll < 0.035F * (1 - 2 * cover.trodden) ? "ground_scrub" : "";
    // Tufts gather where the grass is lush, and along its edges.
    const float odds = 0.025F + 0.07F * share(Ground::LushGrass) + (bare > 0.25F ? 0.06F : 0);
    return roll < odds ? "ground_tuft" : "";
}

// Dulled, so that nobody takes it for something to click.
Image ornament_image(const Sprite& sprite) {
    Image image = sprite_image(sprite, SpritePart::Whole);
    for (Rgba& pixel : image.pixels) pixel = with_alpha(tinted(pixel, {228, 226, 232}), pixel.a);
    return image;
}

void strew_ornaments(GroundPainter& painter, const Media& media, const GroundPlan& plan, Rect plane, Image& image) {
    constexpr Point plot{32, 16};  // Each has at most one.
    const Rect near = grown(plane, plan_margin);
    for (int y = near.y; y < bottom_of(near); y += plot.y) {
        for (int x = near.x; x < right_of(near); x += plot.x) {
            const auto draw = [&](int seed, int count) { return static_cast<int>(scrambled(x, y, seed) % count); };
            const Point root{x + draw(1, plot.x), y + draw(2, plot.y)};
            const Picture* picture = find_picture(media, ornament_for(cover_at(plan, root), chance_at(x, y, 3)));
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
            paint_cell(painter, media, {top, top + 1, bottom, bottom + 1}, corner,
                       {column * cell_size.x, row * cell_size.y}, image);
        }
    }
    strew_ornaments(painter, media, plan, plane, image);
    black_out_beyond_map(image, corner, land.landform);
    std::vector<Shore> shores = find_shores(covers, corner);
    std::erase_if(shores,
                  [&](const Shore& shore) { return image.at(shore.at.x - corner.x, shore.at.y - corner.y) == black; });
    const bool wet = allow_for_ripples(image);
    return {std::move(image), wet, std::move(shores)};
}

}  // namespace motte

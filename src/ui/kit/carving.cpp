#include "ui/kit/carving.h"

#include <cmath>

namespace motte {
namespace {

// A place in the area being laid, in lengths of the design from its corner.
struct Spot {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;
};

float unit_clamp(float value) { return std::clamp(value, 0.F, 1.F); }

// From 0 to 1.
float lattice_value(int x, int y) {
    std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x9e3779b1U ^ static_cast<std::uint32_t>(y) * 0x85ebca77U;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    return static_cast<float>((bits ^ bits >> 13) & 0xffff) / 0xffff;
}

// Smooth, from -0.5 to 0.5, with features about 1 apart.
float mottle(float x, float y) {
    const auto split = [](float value) {
        const float shifted = value + 4096;  // Truncation then rounds down.
        const int whole = static_cast<int>(shifted);
        const float part = shifted - static_cast<float>(whole);
        return std::pair{whole, part * part * (3 - 2 * part)};
    };
    const auto [column, across] = split(x);
    const auto [row, down] = split(y);
    const auto blend = [](float a, float b, float share) { return a + (b - a) * share; };
    return blend(blend(lattice_value(column, row), lattice_value(column + 1, row), across),
                 blend(lattice_value(column, row + 1), lattice_value(column + 1, row + 1), across), down) -
           0.5F;
}

float depth_inside(Spot spot) { return std::min({spot.x, spot.y, spot.width - spot.x, spot.height - spot.y}); }

// How far a rounded edge of this radius has fallen away, at a depth inside it.
float edge_drop(float depth, float radius) {
    const float outside = 1 - unit_clamp(depth / radius);
    return radius * outside * outside * 0.7F;
}

Facet facet_of(Rgba colour, float shade, float height, float gloss = 0) {
    const auto channel = [shade](std::uint8_t value) { return static_cast<float>(value) * shade; };
    return {channel(colour.r), channel(colour.g), channel(colour.b), height, gloss, 1};
}

// The facet, cut off smoothly where the depth inside its shape falls to 0.
Facet cut(Facet facet, float depth, float scale) {
    facet.cover = unit_clamp(depth * scale + 0.5F);
    return facet;
}

void cover_with(Facet& under, const Facet& over) {
    if (over.cover <= 0) return;
    const float cover = over.cover + under.cover * (1 - over.cover);
    for (const auto part : {&Facet::red, &Facet::green, &Facet::blue, &Facet::height, &Facet::gloss})
        under.*part += (over.*part - under.*part) * over.cover / cover;
    under.cover = cover;
}

template <class Visit>
void for_each_facet(Carving& carving, Rect area, const Visit& visit) {
    const Rect part = overlap(area, {0, 0, carving.size.x, carving.size.y});
    const auto length = [&](int pixels, float extra) { return (static_cast<float>(pixels) + extra) / carving.scale; };
    for (int y = part.y; y < bottom_of(part); ++y)
        for (int x = part.x; x < right_of(part); ++x)
            visit(carving.facets[static_cast<std::size_t>(y) * carving.size.x + x],
                  Spot{length(x - area.x, 0.5F), length(y - area.y, 0.5F), length(area.width, 0),
                       length(area.height, 0)});
}

template <class Surface>
void lay(Carving& carving, Rect area, const Surface& surface) {
    for_each_facet(carving, area, [&](Facet& facet, Spot spot) { cover_with(facet, surface(spot)); });
}

Facet wood_facet(float along, float across, Rgba colour, float height) {
    const float bend = mottle(along / 70, across / 11);
    const float grain = mottle(along / 46, across * 0.75F + bend * 7);
    const float pores = mottle(along / 5, across * 1.4F);
    return facet_of(colour, 1 + bend * 0.3F + grain * 0.36F + pores * 0.14F, height + grain * 0.3F, 0.12F);
}

Facet metal_facet(Spot spot, Rgba metal, float height) {
    const float tarnish = mottle(spot.x / 3.5F, spot.y / 3.5F);
    return facet_of(metal, 0.95F + tarnish * 0.22F, height + tarnish * 0.15F, 1);
}

// `inward` runs from 0 to `width` across it.
Facet moulding_facet(Spot spot, float inward, float width, Rgba metal, float level, float scale) {
    const float depth = std::min(inward, width - inward);
    if (depth * scale < -0.5F) return {};
    return cut(metal_facet(spot, metal, level - edge_drop(depth, width / 2)), depth, scale);
}

// How much of the light is kept off by higher things above and to the left.
float shadow_on(const Carving& carving, int x, int y) {
    const auto height_at = [&](int column, int row) {
        return carving.facets[static_cast<std::size_t>(std::max(row, 0)) * carving.size.x + std::max(column, 0)].height;
    };
    float shadow = 0;
    for (const float reach : {1.F, 2.F, 3.5F, 5.F, 7.F}) {
        const int step = static_cast<int>(std::lrint(reach * carving.scale));
        shadow += unit_clamp((height_at(x - step / 2, y - step) - height_at(x, y) - reach * 0.6F) / 2);
    }
    return shadow / 5;
}

}  // namespace

Carving::Carving(Point pixels, float design_scale)
    : size{pixels}, scale{design_scale}, facets(static_cast<std::size_t>(pixels.x) * pixels.y) {}

void lay_masonry(Carving& carving, Rect area, float level) {
    constexpr float course = 27;
    constexpr float block = 58;
    lay(carving, area, [&](Spot spot) {
        const float lumps = mottle(spot.x / 9, spot.y / 8);
        const float grit = mottle(spot.x / 1.7F, spot.y / 1.7F);
        const int row = static_cast<int>(spot.y / course);
        const float along = spot.x + block * (1 + lattice_value(row, 7) + 0.5F * static_cast<float>(row % 2));
        const int column = static_cast<int>(along / block);
        const Spot on_block{std::fmod(along, block), std::fmod(spot.y, course), block, course};
        const float depth = depth_inside(on_block) - 0.9F + lumps * 1.6F;
        if (depth < 0) return facet_of(rgb(0x38322a), 1 + grit * 0.5F, level - 2.6F);
        const Rgba stone = mixed(rgb(0x6c6a66), rgb(0x7c705c), static_cast<int>(lattice_value(row, column) * 256));
        const float shade = 0.8F + lattice_value(column, row + 40) * 0.3F + lumps * 0.16F + grit * 0.16F;
        return facet_of(stone, shade, level - edge_drop(depth, 3.5F) + lumps * 1.3F + grit * 0.3F);
    });
}

void lay_timber(Carving& carving, Rect area, Rgba colour, float level) {
    const auto seed = static_cast<float>(area.x + area.y * 3);
    lay(carving, area, [&](Spot spot) {
        const float height = level - edge_drop(depth_inside(spot), 3);
        return spot.width >= spot.height ? wood_facet(spot.x, spot.y + seed, colour, height)
                                         : wood_facet(spot.y, spot.x + seed, colour, height);
    });
}

void lay_carved_beam(Carving& carving, Rect area, float level) {
    lay_timber(carving, area, stuffs::oak, level);
    for_each_facet(carving, area, [](Facet& facet, Spot spot) {
        const float half = spot.height / 2 - 2.5F;
        const float y = spot.y - spot.height / 2;
        if (std::abs(y) > half) return;
        // Two strands that cross, standing proud of a sunken band.
        const float wave = std::sin(spot.x / half * 0.62F) * half * 0.62F;
        const float off_strand = std::min(std::abs(y - wave), std::abs(y + wave));
        const float sunk = unit_clamp(off_strand / (half * 0.3F) - 0.5F);
        facet.height -= sunk * 1.5F;
        for (const auto part : {&Facet::red, &Facet::green, &Facet::blue}) facet.*part *= 1.18F - sunk * 0.62F;
    });
}

void lay_boards(Carving& carving, Rect area, Rgba colour, float level) {
    const int board = std::max(1, static_cast<int>(25 * carving.scale));
    for (int y = area.y; y < bottom_of(area); y += board)
        lay_timber(carving, overlap(area, {area.x, y, area.width, board}), colour, level);
}

void lay_parchment(Carving& carving, Rect area, float level) {
    lay(carving, area, [&](Spot spot) {
        const float stains = mottle(spot.x / 60, spot.y / 42) + mottle(spot.x / 15, spot.y / 13) * 0.45F;
        const float fibres = mottle(spot.x / 2.4F, spot.y / 1.5F);
        const float depth = depth_inside(spot) - 2 + stains * 2 + mottle(spot.x / 4, spot.y / 4) * 1.3F;
        const float rim = 1 - unit_clamp(depth / 20);
        const float age = unit_clamp(0.14F + stains * 0.2F + rim * rim * rim * 0.75F);
        const Rgba colour = mixed(rgb(0xeedcb0), rgb(0xa0733c), static_cast<int>(age * 256));
        return cut(facet_of(colour, 1 + fibres * 0.04F, level + stains * 0.8F), depth, carving.scale);
    });
}

void lay_banner(Carving& carving, Rect area, Rgba colour, float level) {
    lay(carving, area, [&](Spot spot) {
        const float off_centre = std::abs(spot.x - spot.width / 2);
        const float above_tail = (spot.height - spot.width / 2 + off_centre - spot.y) * 0.7F;
        const float depth = std::min(spot.width / 2 - off_centre, above_tail);
        const float chevron = std::abs(spot.y - spot.height * 0.32F - off_centre);
        const bool gilt = (depth > 2 && depth < 3.8F) || (depth > 2 && chevron < spot.width * 0.13F);
        const float folds = std::sin(spot.x * 0.42F + mottle(spot.x / 20, spot.y / 36) * 4) * spot.y / spot.height;
        const float weave = 0.78F + mottle(spot.x, spot.y) * 0.14F;
        return cut(facet_of(gilt ? rgb(0xf4cc68) : colour, weave, level + folds), depth, carving.scale);
    });
}

void lay_plate(Carving& carving, Rect area, Rgba metal, float level) {
    lay(carving, area,
        [&](Spot spot) { return metal_facet(spot, metal, level - edge_drop(depth_inside(spot), 1.6F)); });
}

void lay_stud(Carving& carving, Point centre, float radius, Rgba metal, float level) {
    lay(carving, grown(Rect{centre.x, centre.y, 0, 0}, static_cast<int>(radius * carving.scale) + 2), [&](Spot spot) {
        const float depth = radius - std::hypot(spot.x - spot.width / 2, spot.y - spot.height / 2);
        return cut(metal_facet(spot, metal, level - edge_drop(depth, radius)), depth, carving.scale);
    });
}

void lay_frame(Carving& carving, Rect area, float width, Rgba metal, float level) {
    lay(carving, area,
        [&](Spot spot) { return moulding_facet(spot, depth_inside(spot), width, metal, level, carving.scale); });
}

void lay_diamond_frame(Carving& carving, Rect area, float width, Rgba metal, float level) {
    const float half_width = static_cast<float>(area.width) / carving.scale / 2;
    const float half_height = static_cast<float>(area.height) / carving.scale / 2;
    const float inradius = half_width * half_height / std::hypot(half_width, half_height);
    lay(carving, grown(area, static_cast<int>(width * carving.scale * 3)), [&](Spot spot) {
        const float share =
            std::abs(spot.x - spot.width / 2) / half_width + std::abs(spot.y - spot.height / 2) / half_height;
        return moulding_facet(spot, (share - 1) * inradius + 1, width, metal, level, carving.scale);
    });
}

void sink(Carving& carving, Rect area, float depth, float shade) {
    for_each_facet(carving, area, [&](Facet& facet, Spot spot) {
        const float share = unit_clamp(depth_inside(spot) / 1.5F);
        facet.height -= depth * share;
        for (const auto part : {&Facet::red, &Facet::green, &Facet::blue}) facet.*part *= 1 + (shade - 1) * share;
    });
}

Image light(const Carving& carving) {
    Image image{carving.size.x, carving.size.y};
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const auto facet_at = [&](int column, int row) -> const Facet& {
                return carving.facets[static_cast<std::size_t>(std::clamp(row, 0, image.height - 1)) * image.width +
                                      std::clamp(column, 0, image.width - 1)];
            };
            const Facet& facet = facet_at(x, y);
            if (facet.cover <= 0) continue;
            // A neighbour far above or below is another piece, not a slope of this one.
            const auto rise_to = [&](int right, int down) {
                const Facet& other = facet_at(x + right, y + down);
                const float rise = (other.height - facet.height) * carving.scale;
                return other.cover > 0 && std::abs(rise) < 2 ? rise : 0;
            };
            const float slope = (rise_to(1, 0) - rise_to(-1, 0)) * 0.25F + (rise_to(0, 1) - rise_to(0, -1)) * 0.43F;
            const float sun = std::clamp(slope, -0.8F, 0.8F);
            const float shade = (1 + sun * (0.7F + facet.gloss * 0.5F)) * (1 - shadow_on(carving, x, y) * 0.66F);
            const float glint = facet.gloss * unit_clamp(sun * 2) * 46;
            const auto channel = [](float value) { return static_cast<std::uint8_t>(std::clamp(value, 0.F, 255.F)); };
            image.at(x, y) = {channel(facet.red * shade + glint), channel(facet.green * shade + glint),
                              channel(facet.blue * shade + glint * 0.8F), channel(facet.cover * 255 + 0.5F)};
        }
    }
    return image;
}

}  // namespace motte

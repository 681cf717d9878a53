#include "render/images.h"

#include <array>

namespace motte {
namespace {

// How much of the pixel that starts at `pixel` lies between two places.
float share_between(int pixel, float from, float to) {
    return std::min(to, static_cast<float>(pixel + 1)) - std::max(from, static_cast<float>(pixel));
}

Rgba mean_of_area(const Image& image, float left, float top, float width, float height) {
    std::array<float, 4> sum{};
    for (int y = static_cast<int>(top); y < image.height && static_cast<float>(y) < top + height; ++y) {
        for (int x = static_cast<int>(left); x < image.width && static_cast<float>(x) < left + width; ++x) {
            const Rgba pixel = image.at(x, y);
            const float weight = share_between(x, left, left + width) * share_between(y, top, top + height) * pixel.a;
            sum = {sum[0] + weight * pixel.r, sum[1] + weight * pixel.g, sum[2] + weight * pixel.b, sum[3] + weight};
        }
    }
    if (sum[3] <= 0) return transparent;
    const auto byte = [](float value) { return static_cast<std::uint8_t>(std::min(value + 0.5F, 255.F)); };
    return {byte(sum[0] / sum[3]), byte(sum[1] / sum[3]), byte(sum[2] / sum[3]), byte(sum[3] / (width * height))};
}

}  // namespace

void lay_over(Image& under, const Image& over, Point corner) {
    const Rect area = overlap(Rect{0, 0, under.width, under.height}, {corner.x, corner.y, over.width, over.height});
    for (int y = area.y; y < bottom_of(area); ++y) {
        for (int x = area.x; x < right_of(area); ++x) {
            const Rgba top = over.at(x - corner.x, y - corner.y);
            if (top.a == 0) continue;
            Rgba& bottom = under.at(x, y);
            const int alpha = top.a + bottom.a * (255 - top.a) / 255;
            bottom = with_alpha(mixed(bottom, top, top.a * 256 / alpha), alpha);
        }
    }
}

Image resized(const Image& image, Point size) {
    Image result{size.x, size.y};
    const float across = static_cast<float>(image.width) / static_cast<float>(size.x);
    const float down = static_cast<float>(image.height) / static_cast<float>(size.y);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x)
            result.at(x, y) =
                mean_of_area(image, static_cast<float>(x) * across, static_cast<float>(y) * down, across, down);
    }
    return result;
}

}  // namespace motte

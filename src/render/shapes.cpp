// The canvas's rectangles, lines, polygons and ellipses.
#include <cmath>

#include "render/atlas.h"
#include "render/noise.h"

namespace motte {
namespace {

Vertex vertex_at(Point point, Rgba colour) {
    return {static_cast<float>(point.x), static_cast<float>(point.y), colour};
}

// A ring of this thickness just inside the ellipse; a thick enough one fills it.
Image ellipse_image(Point size, int thickness) {
    Image image{size.x, size.y};
    const float across = static_cast<float>(size.x) / 2;
    const float down = static_cast<float>(size.y) / 2;
    for (int row = 0; row < size.y; ++row) {
        for (int column = 0; column < size.x; ++column) {
            const float x = (static_cast<float>(column) + 0.5F - across) / across;
            const float y = (static_cast<float>(row) + 0.5F - down) / down;
            // How far inside the edge, in pixels, to first order.
            const float radius = std::max(std::hypot(x, y), 0.001F);
            const float depth = (1 - radius) * radius / std::max(std::hypot(x / across, y / down), 1e-6F);
            const float outer = radius < 0.5F ? 1 : std::clamp(depth + 0.5F, 0.F, 1.F);
            const float inner = std::clamp(static_cast<float>(thickness) - depth + 0.5F, 0.F, 1.F);
            image.at(column, row) = with_alpha(white, static_cast<int>(255 * std::min(outer, inner)));
        }
    }
    return image;
}

}  // namespace

void fill_rect(Canvas& canvas, Rect rect, Rgba colour) { fill_pixels(canvas.window, rect, colour); }

void outline_rect(Canvas& canvas, Rect rect, Rgba colour, int thickness) {
    const int side = rect.height - 2 * thickness;
    if (side <= 0 || rect.width <= 2 * thickness) {
        fill_rect(canvas, rect, colour);
        return;
    }
    fill_rect(canvas, {rect.x, rect.y, rect.width, thickness}, colour);
    fill_rect(canvas, {rect.x, bottom_of(rect) - thickness, rect.width, thickness}, colour);
    fill_rect(canvas, {rect.x, rect.y + thickness, thickness, side}, colour);
    fill_rect(canvas, {right_of(rect) - thickness, rect.y + thickness, thickness, side}, colour);
}

// Strips, since shaded triangles are very slow in software.
void fill_gradient(Canvas& canvas, Rect rect, Rgba top, Rgba bottom) {
    for (int y = 0; y < rect.height; ++y)
        fill_rect(canvas, {rect.x, rect.y + y, rect.width, 1},
                  mixed(top, bottom, y * 256 / std::max(1, rect.height - 1)));
}

void fill_gradient_across(Canvas& canvas, Rect rect, Rgba left, Rgba right) {
    for (int x = 0; x < rect.width; ++x)
        fill_rect(canvas, {rect.x + x, rect.y, 1, rect.height},
                  mixed(left, right, x * 256 / std::max(1, rect.width - 1)));
}

// As runs of pixels, which come out the same on every renderer.
void draw_line(Canvas& canvas, Point from, Point to, Rgba colour, int thickness) {
    const bool steep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
    if (steep) {
        std::swap(from.x, from.y);
        std::swap(to.x, to.y);
    }
    if (from.x > to.x) std::swap(from, to);
    const int length = to.x - from.x + 1;
    const int runs = std::abs(to.y - from.y) + 1;
    for (int run = 0; run < runs; ++run) {
        const int begin = from.x + length * run / runs;
        const int count = from.x + length * (run + 1) / runs - begin;
        const int level = from.y + (to.y > from.y ? run : -run) - thickness / 2;
        fill_rect(canvas, steep ? Rect{level, begin, thickness, count} : Rect{begin, level, count, thickness}, colour);
    }
}

void fill_polygon(Canvas& canvas, std::span<const Point> corners, Rgba colour) {
    std::vector<Vertex> fan;
    for (std::size_t last = 2; last < corners.size(); ++last)
        for (const Point corner : {corners[0], corners[last - 1], corners[last]})
            fan.push_back(vertex_at(corner, colour));
    if (!fan.empty()) fill_triangles(canvas.window, fan);
}

void outline_polygon(Canvas& canvas, std::span<const Point> corners, Rgba colour, int thickness) {
    for (std::size_t i = 0; i < corners.size(); ++i)
        draw_line(canvas, corners[i], corners[(i + 1) % corners.size()], colour, thickness);
}

void fill_ellipse(Canvas& canvas, Rect bounds, Rgba colour) {
    outline_ellipse(canvas, bounds, colour, bounds.width + bounds.height);
}

void outline_ellipse(Canvas& canvas, Rect bounds, Rgba colour, int thickness) {
    if (is_empty(bounds)) return;
    const auto paint = [&] { return ellipse_image({bounds.width, bounds.height}, thickness); };
    const std::uint64_t number = stirred(stirred(stirred(1, bounds.width), bounds.height), thickness);
    draw_stamp(canvas, motif_stamp(canvas, Motif::Ellipse, number, paint), corner_of(bounds), colour);
}

}  // namespace motte

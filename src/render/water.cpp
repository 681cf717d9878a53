#include "render/water.h"

#include "render/noise.h"

namespace motte {
namespace {

constexpr Point ripple_size{2 * chunk_size.x, 2 * chunk_size.y};
constexpr int ripples_across = 4;       // Frames in a row of the texture.
constexpr float ripple_seconds = 3.6F;  // Game time, for the whole film.
constexpr float wave_seconds = 6;
constexpr int wave_directions = 16;

// A sum of wave trains, each a whole number of cycles across, down and long. Short ones beat faster, as real ones do.
std::vector<float> ripple_slopes(int frame) {
    constexpr int trains = 22;
    std::vector<float> slopes(static_cast<std::size_t>(ripple_size.x) * ripple_size.y);
    for (int train = 0; train < trains; ++train) {
        const float cycles = 9 * std::pow(6.F, static_cast<float>(train) / trains);
        const float heading = 0.25F + 2.1F * (chance_at(train, 0, 40) - 0.5F);
        const PlanePoint turns{std::round(cycles * std::sin(heading)), std::round(cycles * std::cos(heading))};
        const int beats = (cycles < 24 ? 1 : 2) * (train % 4 == 3 ? -1 : 1);
        const float phase = chance_at(train, 1, 40) - static_cast<float>(beats * frame) / ripple_frames;
        const float weight = 0.3F * std::cos(heading);
        std::array<float, ripple_size.x> sines{};
        std::array<float, ripple_size.x> cosines{};
        for (int x = 0; x < ripple_size.x; ++x) {
            const float angle = full_turn * turns.x * static_cast<float>(x) / ripple_size.x;
            sines[x] = weight * std::sin(angle);
            cosines[x] = weight * std::cos(angle);
        }
        for (int y = 0; y < ripple_size.y; ++y) {
            const float angle = full_turn * (turns.y * static_cast<float>(y) / ripple_size.y + phase);
            const float sine = std::sin(angle);
            const float cosine = std::cos(angle);
            float* row = &slopes[static_cast<std::size_t>(y) * ripple_size.x];
            for (int x = 0; x < ripple_size.x; ++x) row[x] += sines[x] * cosine + cosines[x] * sine;
        }
    }
    return slopes;
}

// A face that leans away mirrors the sky, and the steepest catch the sun.
Image ripple_image(int frame) {
    constexpr int steps = 256;
    constexpr float steepest = 3;
    std::array<Rgba, steps> ramp;
    for (int step = 0; step < steps; ++step) {
        const float slope = steepest * (2 * static_cast<float>(step) / steps - 1);
        const Rgba body = slope < 0 ? mixed(ripple_mean, rgb(0x04244c), rounded_down(-70 * slope))
                                    : mixed(ripple_mean, rgb(0x64a0c4), rounded_down(44 * slope));
        ramp[step] = mixed(body, rgb(0xf0fcff), rounded_down(256 * eased(1.5F, 2.7F, slope)));
    }
    Image image{ripple_size.x, ripple_size.y};
    std::ranges::transform(ripple_slopes(frame), image.pixels.begin(), [&](float slope) {
        return ramp[std::clamp(static_cast<int>((slope / steepest + 1) * steps / 2), 0, steps - 1)];
    });
    return image;
}

// A crest with froth trailing out to sea.
Image wave_image(int direction, int variant) {
    Image image{64, 32};
    const float angle = full_turn * static_cast<float>(direction) / wave_directions;
    const PlanePoint seaward{std::cos(angle), std::sin(angle)};
    for (int row = 0; row < image.height; ++row) {
        for (int column = 0; column < image.width; ++column) {
            const PlanePoint from_middle = plane_point({column - image.width / 2, 2 * row - image.height});
            const float along = from_middle.y * seaward.x - from_middle.x * seaward.y;
            const float out = from_middle.x * seaward.x + from_middle.y * seaward.y - along * along / 160 +
                              5 * (smooth_noise(along / 9, 0, variant) - 0.5F);
            const float froth = smooth_noise(from_middle.x / 2.5F, from_middle.y / 3, variant + 9);
            const float foam = eased(-3, 0, out) * (0.7F * eased(4, 0, out) + 0.55F * froth * eased(13, 1, out));
            image.at(column, row) =
                rgb(0xf0f8f4, static_cast<std::uint8_t>(255 * std::min(foam, 1.F) * eased(28, 8, std::abs(along))));
        }
    }
    return image;
}

}  // namespace

void draw_ripples(Window& window, Ripples& ripples, Rect chunk, Point shift, float seconds) {
    if (!ripples.texture)
        ripples.texture = make_texture(
            window, {ripples_across * ripple_size.x, ripple_frames / ripples_across * ripple_size.y}, {.opaque = true});
    const int frame = rounded_down(fraction_of(seconds / ripple_seconds) * ripple_frames) % ripple_frames;
    const Point corner{frame % ripples_across * ripple_size.x, frame / ripples_across * ripple_size.y};
    if (!ripples.painted[frame]) upload(window, ripples.texture, corner, ripple_image(frame));
    ripples.painted[frame] = true;
    const Rect part{chunk.x & (ripple_size.x - 1), chunk.y & (ripple_size.y - 1), chunk.width, chunk.height};
    copy_texture(window, ripples.texture, moved(part, corner), moved(chunk, shift));
}

void draw_wave(Canvas& canvas, const Shore& shore, Point shift, float seconds) {
    // Neighbours are nearly in step, so that their crests join into lines.
    const PlanePoint at = plane_point(shore.at);
    const float life = fraction_of(seconds / wave_seconds + 1.6F * smooth_noise(at.x / 300, at.y / 150, 41));
    const float offshore = between(30, 1, eased(-0.5F, 0.9F, life));
    const int direction = sector_of(std::atan2(2 * shore.seaward.y, shore.seaward.x) / full_turn, wave_directions);
    const auto variant = static_cast<int>(scrambled(shore.at.x, shore.at.y, 42) % 4);
    const Stamp& crest =
        motif_stamp(canvas, Motif::Wave, direction * 4 + variant, [&] { return wave_image(direction, variant); });
    draw_stamp(canvas, crest,
               nearest_pixel({at.x + offshore * shore.seaward.x - 32, at.y + offshore * shore.seaward.y - 16}) + shift,
               with_alpha(white, rounded_down(150 * eased(0, 0.55F, life) * eased(1, 0.75F, life))));
}

}  // namespace motte

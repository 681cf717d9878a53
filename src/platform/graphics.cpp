#include "platform/graphics.h"

#include "platform/device.h"

namespace motte {
namespace {

SDL_Rect to_sdl(Rect rect) { return {rect.x, rect.y, rect.width, rect.height}; }

void blend_if(const Device& device, bool translucent) {
    SDL_SetRenderDrawBlendMode(device.renderer, translucent ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
}

void use_colour(const Device& device, Rgba colour) {
    blend_if(device, colour.a < 255);
    SDL_SetRenderDrawColor(device.renderer, colour.r, colour.g, colour.b, colour.a);
}

}  // namespace

void TextureCloser::operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }

Texture make_texture(Window& window, Point size, TextureOptions options) {
    // In software these formats make a plain copy, and a blend, SDL's quickest. SDL run-length codes a static texture
    // there, and would do so again after every upload.
    const Uint32 format = options.opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888;
    const int access = window.device->software ? SDL_TEXTUREACCESS_STREAMING : SDL_TEXTUREACCESS_STATIC;
    Texture texture{SDL_CreateTexture(window.device->renderer, format,
                                      options.target ? SDL_TEXTUREACCESS_TARGET : access, size.x, size.y)};
    if (!texture) fail_device("make a texture");
    SDL_SetTextureBlendMode(texture.get(), options.opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture.get(), options.smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    return texture;
}

void upload(Window& window, const Texture& texture, Point corner, const Image& image) {
    if (image.pixels.empty()) return;
    std::vector<std::uint32_t>& packed = window.device->packed;
    packed.resize(image.pixels.size());
    std::ranges::transform(image.pixels, packed.begin(), [](Rgba pixel) {
        return std::uint32_t{pixel.a} << 24 | std::uint32_t{pixel.r} << 16 | std::uint32_t{pixel.g} << 8 | pixel.b;
    });
    const SDL_Rect area{corner.x, corner.y, image.width, image.height};
    SDL_UpdateTexture(texture.get(), &area, packed.data(), image.width * static_cast<int>(sizeof(std::uint32_t)));
}

bool draws_in_software(const Window& window) { return window.device->software; }

int texture_epoch(const Window& window) { return window.device->texture_epoch; }

void draw_on(Window& window, const Texture* target) {
    SDL_SetRenderTarget(window.device->renderer, target != nullptr ? target->get() : nullptr);
}

void clip_to(Window& window, Rect area) {
    const SDL_Rect limit = to_sdl(area);
    SDL_RenderSetClipRect(window.device->renderer, is_empty(area) ? nullptr : &limit);
}

void copy_texture(Window& window, const Texture& texture, Rect from, Rect to, Rgba tint) {
    if (is_empty(from) || is_empty(to)) return;
    const SDL_Rect source = to_sdl(from);
    const SDL_Rect destination = to_sdl(to);
    SDL_SetTextureColorMod(texture.get(), tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture.get(), tint.a);
    SDL_RenderCopy(window.device->renderer, texture.get(), &source, &destination);
}

void fill_pixels(Window& window, Rect area, Rgba colour) {
    if (is_empty(area)) return;
    const Device& device = *window.device;
    const SDL_Rect destination = to_sdl(area);
    use_colour(device, colour);
    SDL_RenderFillRect(device.renderer, &destination);
}

void fill_points(Window& window, std::span<const Point> points, Rgba colour) {
    Device& device = *window.device;
    device.points.clear();
    for (const auto& [x, y] : points) device.points.push_back({x, y});
    use_colour(device, colour);
    SDL_RenderDrawPoints(device.renderer, device.points.data(), static_cast<int>(device.points.size()));
}

void fill_triangles(Window& window, std::span<const Vertex> corners) {
    Device& device = *window.device;
    device.vertices.clear();
    for (const auto& [x, y, colour] : corners)
        device.vertices.push_back({{x, y}, {colour.r, colour.g, colour.b, colour.a}, {}});
    blend_if(device, std::ranges::any_of(corners, [](const Vertex& corner) { return corner.colour.a < 255; }));
    SDL_RenderGeometry(device.renderer, nullptr, device.vertices.data(), static_cast<int>(device.vertices.size()),
                       nullptr, 0);
}

}  // namespace motte

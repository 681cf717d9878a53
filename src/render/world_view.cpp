#include "render/world_view.h"

#include "render/effects.h"
#include "render/view_caches.h"

namespace motte {
namespace {

void draw_tiers(const Drawing& drawing, Tier first, Tier last, SpritePart part) {
    for (const Placed& placed : drawing.arrangement.sprites)
        if (placed.tier >= first && placed.tier <= last)
            draw_sprite(drawing.canvas, placed.sprite, part, placed.at + drawing.shift);
}

void draw_bodies(const Drawing& drawing) {
    for (const Placed& placed : drawing.arrangement.sprites) {
        if (placed.tier < Tier::Standing) continue;
        const Point at = placed.at + drawing.shift;
        // A shaft one pixel wide is lost against the ground without a dark underside.
        if (placed.tier == Tier::Flying)
            draw_sprite(drawing.canvas, placed.sprite, SpritePart::Body, at + Point{0, 1}, with_alpha(black, 170));
        draw_sprite(drawing.canvas, placed.sprite, SpritePart::Body, at);
        draw_fires(drawing, placed);
    }
}

// With the plane's corner at `corner`.
void draw_at_true_scale(WorldView& view, const World& world, const Viewpoint& viewpoint, const Marks& marks,
                        Point corner) {
    Canvas& canvas = view.canvas;
    ViewCaches& caches = *view.caches;
    const Rect plane = plane_in_view(viewpoint.camera);
    const Drawing drawing{canvas, world, viewpoint.viewer, caches.drawn, corner - corner_of(plane)};
    arrange(caches.drawn, canvas.media, world, viewpoint, plane);

    draw_ground(canvas.window, canvas.media, caches.chunks, world, viewpoint.viewer, caches.survey, plane,
                drawing.shift);
    draw_glints(drawing, plane);
    draw_tiers(drawing, Tier::Field, Tier::Lying, SpritePart::Whole);
    draw_tiers(drawing, Tier::Standing, Tier::Standing, SpritePart::Shadow);
    draw_rings(drawing, marks);
    draw_bodies(drawing);
    draw_hidden_outlines(drawing);
    draw_fog(canvas.window, caches.chunks, world.map, plane, drawing.shift);
    draw_signs(drawing, marks);
}

}  // namespace

WorldView::WorldView(Canvas& target) : canvas{target}, caches{std::make_unique<ViewCaches>()} {}

WorldView::~WorldView() = default;

ViewCaches& fresh_caches(WorldView& view, const World& world, PlayerId viewer) {
    const int epoch = texture_epoch(view.canvas.window);
    if (view.caches->texture_epoch != epoch) *view.caches = ViewCaches{.texture_epoch = epoch};
    refresh_survey(view.caches->survey, world, viewer);
    return *view.caches;
}

void draw_world(WorldView& view, const World& world, const Viewpoint& viewpoint, const Marks& marks) {
    const Camera& camera = viewpoint.camera;
    if (is_empty(camera.viewport)) return;
    Window& window = view.canvas.window;
    ViewCaches& caches = fresh_caches(view, world, viewpoint.viewer);
    if (camera.zoom == 1) {
        clip_to(window, camera.viewport);
        draw_at_true_scale(view, world, viewpoint, marks, corner_of(camera.viewport));
    } else {
        // Scaling the finished picture leaves no seams between its pieces.
        const Rect plane = plane_in_view(camera);
        const Point size{plane.width, plane.height};
        if (caches.unzoomed.size != size)
            caches.unzoomed = {make_texture(window, size, {.opaque = true, .smooth = true, .target = true}), size};
        draw_on(window, &caches.unzoomed.texture);
        draw_at_true_scale(view, world, viewpoint, marks, {});
        draw_on(window, nullptr);
        clip_to(window, {});
        copy_texture(window, caches.unzoomed.texture, {0, 0, size.x, size.y}, camera.viewport);
    }
    clip_to(window, view.canvas.clip);
}

}  // namespace motte

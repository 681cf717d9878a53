// Sun, sky and the colour that they give a surface.
#pragma once

#include "bake/draw/depth_map.h"
#include "bake/draw/look.h"

namespace motte::bake {

struct Lighting {
    Look look;
    View camera;
    DepthMap sun;
    std::vector<DepthMap> skies;
};

// `drawn` are the places that will be asked about.
Lighting light_mesh(const Mesh& mesh, std::span<const Vec3> drawn, const Look& look, const View& camera);

// The share of the sky above a surface that the mesh leaves open.
float open_sky(const Lighting& lighting, const Vertex& point);

Colour shade(const Lighting& lighting, const Material& material, float tint, const Vertex& point, float open);

}  // namespace motte::bake

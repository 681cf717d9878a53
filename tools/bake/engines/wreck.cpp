// A wreck needs no model of its own: the pieces are found in the finished mesh, as the vertices that touch.
#include <numeric>
#include <tuple>

#include "bake/engines/carpentry.h"

namespace motte::bake::figures {
namespace {

struct Piece {
    std::vector<std::uint32_t> vertices;
    Vec3 centre{0};  // Of the box round it.
};

// The least vertex that each is joined to, by a triangle or by standing in the same place.
std::vector<std::uint32_t> join_vertices(const Mesh& mesh) {
    std::vector<std::uint32_t> leaders(mesh.vertices.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    std::vector<std::uint32_t> by_place = leaders;
    const auto leader = [&](std::uint32_t vertex) {
        while (leaders[vertex] != vertex) vertex = leaders[vertex] = leaders[leaders[vertex]];
        return vertex;
    };
    const auto join = [&](std::uint32_t a, std::uint32_t b) {
        a = leader(a);
        b = leader(b);
        leaders[std::max(a, b)] = std::min(a, b);
    };
    for (const Triangle& triangle : mesh.triangles) {
        join(triangle.a, triangle.b);
        join(triangle.a, triangle.c);
    }
    const auto place = [&](std::uint32_t vertex) {
        const Vec3 where = mesh.vertices[vertex].place;
        return std::tuple{where.x, where.y, where.z};
    };
    std::ranges::sort(by_place, {}, place);
    for (std::size_t i = 1; i < by_place.size(); ++i)
        if (place(by_place[i - 1]) == place(by_place[i])) join(by_place[i - 1], by_place[i]);
    for (std::uint32_t vertex = 0; vertex < leaders.size(); ++vertex) leaders[vertex] = leader(vertex);
    return leaders;
}

// Shapes about one centre stay together, as a wheel does with its spokes.
std::vector<Piece> find_pieces(const Mesh& mesh) {
    const std::vector<std::uint32_t> leaders = join_vertices(mesh);
    std::vector<std::vector<std::uint32_t>> shapes(leaders.size());
    for (std::uint32_t vertex = 0; vertex < leaders.size(); ++vertex) shapes[leaders[vertex]].push_back(vertex);
    std::vector<Piece> pieces;
    for (const std::vector<std::uint32_t>& shape : shapes) {
        if (shape.empty()) continue;
        Vec3 low = mesh.vertices[shape.front()].place;
        Vec3 high = low;
        for (const std::uint32_t vertex : shape) {
            low = glm::min(low, mesh.vertices[vertex].place);
            high = glm::max(high, mesh.vertices[vertex].place);
        }
        const Vec3 centre = (low + high) / 2.f;
        if (pieces.empty() || distance(pieces.back().centre, centre) > 3.2f) pieces.push_back({{}, centre});
        pieces.back().vertices.insert(pieces.back().vertices.end(), shape.begin(), shape.end());
    }
    return pieces;
}

// The direction in which a piece is thinnest, pointing upwards.
Vec3 flat_side(const Mesh& mesh, const Piece& piece) {
    const auto farthest = [&](Vec3 ignored) {
        Vec3 best{0};
        for (const std::uint32_t vertex : piece.vertices) {
            Vec3 offset = mesh.vertices[vertex].place - piece.centre;
            offset -= ignored * dot(offset, ignored);
            if (dot(offset, offset) > dot(best, best)) best = offset;
        }
        return normalize(best + Vec3{1e-4f, 2e-4f, 0});
    };
    const Vec3 longest = farthest(origin);
    const Vec3 normal = normalize(cross(longest, farthest(longest)) + up(1e-4f));
    return normal.z < 0 ? -normal : normal;
}

void drop_piece(Mesh& mesh, const Piece& piece, float ruin, Dice& dice) {
    const Vec3 normal = flat_side(mesh, piece);
    const Vec3 scatter = dice.within({6, 6, 0});
    const float spin = dice.spread(.6f);
    const float rest = dice.between(1, 5.5f) * ramp(55, 10, length(Vec2(piece.centre))) + 1;
    const float start = dice.between(0, .3f);
    const float fallen = saturate((ruin - start) / .7f);
    const float topple = std::acos(std::min(normal.z, 1.f)) * dice.between(.88f, 1);
    const Transform turn = turned(spin * fallen) * turned(topple * fallen, cross(normal, z_axis) + x_axis * 1e-4f);
    Vec3 centre = piece.centre + (piece.centre * .18f + scatter) * fallen;
    centre.z = mix(piece.centre.z, rest, fallen * fallen);
    for (const std::uint32_t index : piece.vertices) {
        Vertex& vertex = mesh.vertices[index];
        vertex.place = centre + transformed(turn, vertex.place - piece.centre);
        vertex.normal = transformed(turn, vertex.normal);
    }
}

}  // namespace

void wreck(Mesh& mesh, float ruin, float decay) {
    Dice dice{7};
    for (const Piece& piece : find_pieces(mesh)) {
        drop_piece(mesh, piece, ruin, dice);
        const bool gone = dice.between(.1f, 1.25f) < decay;
        for (const std::uint32_t index : piece.vertices) {
            Vec3& place = mesh.vertices[index].place;
            place = gone ? up(-1) : place * Vec3{1, 1, 1 - .6f * decay};
        }
    }
    for (Triangle& triangle : mesh.triangles) triangle.tint *= 1 - .15f * ruin - .3f * decay;
}

}  // namespace motte::bake::figures

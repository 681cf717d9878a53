#include "bake/ships/ship.h"

namespace motte::bake::figures {
namespace {

constexpr int stations = 14;
constexpr float bulwark = 3.5f;

// Closer together towards the ends, where the planks bend most.
float station(int index) { return std::sin((static_cast<float>(index) / stations - .5f) * pi); }

// `height` runs from 0, under the water, to 1 at the gunwale.
Vec3 planking_at(const Hull& hull, float along, float side, float height) {
    const Vec3 top = gunwale_at(hull, along, side);
    const float belly = 1 - (1 - height) * (1 - height);
    return {top.x * mix(.84f, 1.f, height), top.y * mix(.76f, 1.f, belly), mix(-2.f, top.z, height)};
}

}  // namespace

Vec3 gunwale_at(const Hull& hull, float along, float side) {
    const float out = std::abs(along);
    const float breadth = std::pow(std::max(1 - std::pow(out, hull.fullness), 0.f), along < 0 ? .6f : .85f);
    return {along * hull.length / 2, side * breadth * hull.breadth / 2,
            hull.freeboard + (along < 0 ? hull.stern_rise : hull.bow_rise) * out * out * out};
}

Vec3 deck_at(const Hull& hull, float along) { return gunwale_at(hull, along, 0) - up(bulwark); }

void draw_hull(Mesh& mesh, const Hull& hull) {
    const int strakes = static_cast<int>(hull.freeboard / 3.2f) + 1;
    both_sides([&](float side) {
        for (int strake = 0; strake < strakes; ++strake) {
            const std::size_t first = mesh.triangles.size();
            const bool painted = strake == strakes - 1;
            sheet(mesh, painted ? player_paint : hull.planks, stations, 1, [&](int column, int row) {
                return planking_at(hull, station(column), side, static_cast<float>(strake + row) / strakes);
            });
            tint_since(mesh, first, painted || strake % 2 == 1 ? 1.15f : .85f);
        }
        std::vector<Ring> rail;
        for (int index = 0; index <= stations; ++index) rail.push_back({gunwale_at(hull, station(index), side), 1.1f});
        tube(mesh, hull.rail, rail, 4);
        rod(mesh, timber, planking_at(hull, side, 0, 0), gunwale_at(hull, side, 0) + Vec3{side * 1.5f, 0, 4}, 1.6f,
            1.4f, 4);
    });
    const int boards = static_cast<int>(hull.breadth / 3.4f);
    for (int board = 0; board < boards; ++board) {
        const std::size_t first = mesh.triangles.size();
        sheet(mesh, pale_wood, stations, 1, [&](int column, int row) {
            const Vec3 edge = planking_at(hull, station(column), 1, 1 - bulwark / (hull.freeboard + 2));
            return edge * Vec3{1, 2.f * (board + row) / boards - 1, 1};
        });
        tint_since(mesh, first, .66f + .14f * (board % 2) + .12f * hash(board, 2));
    }
}

void draw_wake(Mesh& mesh, const Hull& hull, const Voyage& voyage) {
    const auto fleck = [&](Vec3 place, float length, float width) {
        place.z = .3f;
        polygon(mesh, foam,
                {place + x_axis * length, place + y_axis * width, place - x_axis * length, place - y_axis * width});
    };
    constexpr int flecks = 12;
    both_sides([&](float side) {
        for (int index = 0; index < flecks; ++index) {
            const float drift = (index + (voyage.under_way ? voyage.phase * 2 : 0)) / flecks;
            const float aft = glm::fract(drift);
            const float swell = .5f + .5f * std::sin(voyage.phase * tau + index * pi);
            const Vec3 waterline = planking_at(hull, 1 - 2 * aft, side, .2f);
            fleck(waterline + y_axis * side, 2.5f + 1.5f * swell,
                  (voyage.under_way ? 1.2f + 1.6f * (1 - aft) : .4f + swell));
            if (!voyage.under_way) continue;
            // The bow wave spreads, and the track fades astern.
            fleck({hull.length * (.42f - .9f * aft), side * (3 + hull.breadth * .85f * std::sqrt(aft)), 0},
                  4.5f * (1 - aft) + 1, 1.9f * (1 - aft) + .3f);
            fleck({-hull.length * (.42f + .32f * aft), side * (1 + index % 2 * 3 + 6 * aft), 0}, 3 * (1 - aft),
                  1.5f * (1 - aft));
        }
    });
}

}  // namespace motte::bake::figures

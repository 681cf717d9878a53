// What each people's buildings look like in the free set.
#include <gtest/gtest.h>

#include <set>

#include "content/load.h"
#include "content/media.h"

namespace motte {
namespace {

// Of the layers, the building itself: the first that stands up.
const Picture* body_shown(const Media& media, int unit, int civ) {
    for (const Picture* layer : pictures_of(media, static_cast<UnitId>(unit), PictureRole::Stand, civ))
        if (!layer->flat) return layer;
    return nullptr;
}

int owners_pixels(const Picture& picture, int frame) {
    return static_cast<int>(
        std::ranges::count(decode_frame(picture.slp, frame).pixels, PixelClass::Player, &SlpPixel::kind));
}

TEST(Architecture, EveryBuildingOfEveryPeopleCanBeBuiltSeenAndRazedAndShowsItsOwner) {
    const auto rules = load_rules({});
    const Media media = load_media(*rules);
    std::set<const Picture*> bodies;
    for (int civ = 1; civ < std::ssize(rules->civs); ++civ) {
        for (const auto& unit : rules->civs[civ].units) {
            if (!unit || unit->kind != UnitKind::Building || !unit->selectable) continue;
            SCOPED_TRACE(rules->civs[civ].key + " " + unit->key);
            const UnitPictures& pictures = media.units[index_of(unit->id)];
            EXPECT_FALSE(pictures.borrowed);
            for (const PictureRole role :
                 {PictureRole::Stand, PictureRole::Construct, PictureRole::Decay, PictureRole::Icon})
                EXPECT_FALSE(pictures.roles[index_of(role)].empty());
            if (const Picture* body = body_shown(media, number_of(unit->id), civ)) bodies.insert(body);
        }
    }
    EXPECT_GT(bodies.size(), 250U);
    for (const Picture* body : bodies)
        for (int frame = 0; frame < body->frames; ++frame)
            EXPECT_GT(owners_pixels(*body, frame), 40) << body->name << " " << frame;
}

TEST(Architecture, BuildingsDifferByArchitectureAndAgeAndWondersByPeople) {
    const Media media = load_media(*load_rules({}));
    const auto looks = [&](std::initializer_list<int> units, std::initializer_list<int> civs) {
        std::set<const Picture*> seen;
        for (const int unit : units)
            for (const int civ : civs) seen.insert(body_shown(media, unit, civ));
        return seen.size();
    };
    EXPECT_EQ(looks({109, 71, 141, 142}, {1, 3, 5, 7}), 16U);
    EXPECT_EQ(looks({70, 463, 464, 465}, {2, 4, 6, 9}), 16U);
    EXPECT_EQ(looks({82}, {1, 2, 13}), 1U) << "peoples of one architecture build alike";
    EXPECT_EQ(looks({64, 78, 88, 91, 659, 661, 667, 669}, {1, 11, 12, 10}), 32U);
    EXPECT_EQ(looks({276}, {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13}), 13U);
}

TEST(Architecture, EveryPeopleHasAnEmblemAndEveryTechnologyThatMakesNoUnitAnIconOfItsOwn) {
    const auto rules = load_rules({});
    const Media media = load_media(*rules);
    for (const CivRules& civ : std::span(rules->civs).subspan(1))
        EXPECT_NE(find_picture(media, "icon_civ_" + civ.key), nullptr) << civ.key;
    std::set<const Picture*> icons;
    for (std::size_t id = 0; id < rules->techs.size(); ++id) {
        const TechRules& tech = rules->techs[id];
        if (!tech.exists || tech.researched_at == UnitId::None || tech.button == 0) continue;
        const Picture* icon = icon_of(media, static_cast<TechId>(id));
        const bool makes_a_unit = std::ranges::any_of(tech.effect, [](const Change& change) {
            return change.kind == Change::Kind::Upgrade || change.kind == Change::Kind::Enable;
        });
        EXPECT_TRUE(icon != nullptr ? icons.insert(icon).second : makes_a_unit) << tech.key;
    }
}

}  // namespace
}  // namespace motte

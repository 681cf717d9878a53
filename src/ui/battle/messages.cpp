#include "ui/battle/messages.h"

#include <fmt/core.h>

#include "ui/battle/words.h"
#include "ui/kit/skin.h"

namespace motte {
namespace {

constexpr std::size_t most_news = 6;

void hear_research(Messages& messages, const World& world, PlayerId viewer, const Event& event) {
    const TechRules& tech = world.rules->techs[index_of(event.tech)];
    const auto age = std::ranges::find(age_techs, event.tech) - age_techs.begin();
    if (age > 0 && age < std::ssize(age_techs)) {
        const std::string who = event.player == viewer ? "You have" : player_name(world, event.player) + " has";
        post(messages, fmt::format("{} reached the {}", who, age_name(static_cast<int>(age))), inks::gilt);
    } else if (event.player == viewer && tech.researched_at != UnitId::None && tech.time > Fixed{}) {
        post(messages, tech.name + " researched", inks::gilt);
    }
}

void hear_own_news(Messages& messages, const World& world, const Event& event) {
    const UnitRules* rules = find_rules(world, event.player, event.type);
    const std::string name = rules ? rules->name : "";
    switch (event.kind) {
        case EventKind::Trained: post(messages, name + " trained", inks::cream); break;
        case EventKind::Built: post(messages, name + " built", inks::cream); break;
        case EventKind::Captured: post(messages, name + " found", inks::cream); break;
        case EventKind::Housed: post(messages, std::string{housing_advice(world, event.player)}, inks::alarm); break;
        case EventKind::Attacked:
            post(messages, "You are under attack!", inks::alarm);
            messages.alarm = AlarmMark{event.at};
            break;
        case EventKind::Exhausted:
            if (rules && rules->unit_class == UnitClass::Farm) post(messages, "A farm is exhausted", inks::gilt);
            break;
        default: break;
    }
}

}  // namespace

void post(Messages& messages, std::string text, Rgba colour) {
    std::erase_if(messages.news, [&](const Message& message) { return message.text == text; });
    if (messages.news.size() == most_news) messages.news.erase(messages.news.begin());
    messages.news.push_back({std::move(text), colour});
}

void complain(Messages& messages, std::string_view text) { messages.complaint = {std::string{text}, inks::alarm}; }

void hear_events(Messages& messages, const World& world, PlayerId viewer) {
    for (const Event& event : world.events) {
        if (event.kind == EventKind::Researched)
            hear_research(messages, world, viewer, event);
        else if (event.kind == EventKind::Defeated)
            post(messages, player_name(world, event.player) + " has been defeated", inks::gilt);
        else if (event.player == viewer && viewer != gaia)
            hear_own_news(messages, world, event);
    }
}

void age_messages(Messages& messages, float seconds) {
    for (Message& message : messages.news) message.age += seconds;
    std::erase_if(messages.news, [](const Message& message) { return message.age > news_seconds; });
    if (messages.alarm) messages.alarm->age += seconds;
    if (messages.complaint) messages.complaint->age += seconds;
    if (messages.complaint && messages.complaint->age > complaint_seconds) messages.complaint.reset();
}

}  // namespace motte

// The first half of a scenario's body. Each setting is stored for sixteen players, of whom eight can play.
#include <fmt/core.h>

#include <algorithm>

#include "core/byte_writer.h"
#include "formats/scenario_sections.h"

namespace motte {
namespace {

using PlayerSlots = std::array<ScenarioPlayer, 16>;

void read_section_mark(ByteReader& in, std::string_view section) {
    constexpr std::int32_t mark = -99;
    const ByteReader start = in;
    if (read_i32(in, "section mark") != mark) fail(start, fmt::format("the mark before {} is missing", section));
}

void read_player_identities(ByteReader& in, PlayerSlots& players) {
    for (ScenarioPlayer& player : players) player.name = read_chars(in, 256, "player name");
    for (ScenarioPlayer& player : players) player.name_string = read_i32(in, "player name");
    for (ScenarioPlayer& player : players)
        read_fields(in, "player", player.active, player.human, player.civ, UnusedBytes{4});
}

void skip_timeline(ByteReader& in) {
    constexpr std::size_t event_size = 30;
    std::uint16_t count = 0;
    read_fields(in, "timeline", UnusedBytes{1}, count, UnusedBytes{6});
    skip_bytes(in, count * event_size, "timeline");
}

void read_scenario_messages(ByteReader& in, Scenario& scenario) {
    std::vector messages{&scenario.instructions, &scenario.hints, &scenario.victory_message, &scenario.loss_message,
                         &scenario.history};
    if (is_conquerors(scenario)) messages.push_back(&scenario.scouts);
    for (ScenarioMessage* message : messages) message->string_id = read_i32(in, "message");
    for (ScenarioMessage* message : messages) message->text = read_short_text(in, "message");
    for (std::string* name :
         {&scenario.opening_movie, &scenario.victory_movie, &scenario.loss_movie, &scenario.background})
        *name = read_short_text(in, "movie name");
}

// A Windows bitmap of 256 colours. Its rows are padded to four bytes, and run upwards unless its height is negative.
ScenarioBitmap read_scenario_bitmap(ByteReader& in) {
    ScenarioBitmap bitmap;
    read_fields(in, "picture", UnusedBytes{4}, bitmap.width, bitmap.height, UnusedBytes{2});
    if (bitmap.width <= 0 || bitmap.height <= 0) return {};
    std::int32_t signed_height = 0;
    read_fields(in, "picture header", UnusedBytes{8}, signed_height, UnusedBytes{28});
    bitmap.palette.resize(256);
    for (PaletteColour& colour : bitmap.palette)
        read_fields(in, "picture's palette", colour.b, colour.g, colour.r, UnusedBytes{1});

    const std::size_t width = bitmap.width;
    const std::size_t stride = (width + 3) / 4 * 4;
    const std::size_t height = checked_count(in, bitmap.height, stride, "picture rows");
    const ByteSpan rows = read_bytes(in, height * stride, "picture");
    for (std::size_t y = 0; y < height; ++y)
        write_bytes(bitmap.pixels, rows.subspan((signed_height < 0 ? y : height - 1 - y) * stride, width));
    return bitmap;
}

// Each player has the 1997 game's build list and city plan before the script.
void read_player_scripts(ByteReader& in, PlayerSlots& players) {
    for (std::size_t i = 0; i < 2 * players.size(); ++i) read_short_text(in, "build list name");
    for (ScenarioPlayer& player : players) player.ai_name = read_short_text(in, "script name");
    for (ScenarioPlayer& player : players) {
        std::array<std::uint32_t, 3> sizes{};
        read_fields(in, "script sizes", sizes);
        read_fields(in, "build list", UnusedBytes{sizes[0]}, UnusedBytes{sizes[1]});
        player.ai_script = read_chars(in, sizes[2], "script");
    }
    for (ScenarioPlayer& player : players) player.ai_type = read_u8(in, "script type");
}

void read_player_resources(ByteReader& in, PlayerSlots& players) {
    read_section_mark(in, "the resources");
    for (ScenarioPlayer& player : players) {
        ScenarioResources& stock = player.resources;
        read_fields(in, "resources", stock.gold, stock.wood, stock.food, stock.stone, UnusedBytes{8});
    }
}

ScenarioVictory read_scenario_victory(ByteReader& in) {
    read_section_mark(in, "the victory settings");
    ScenarioVictory victory;
    read_fields(in, "victory settings", victory.conquest, UnusedBytes{4}, victory.relics, UnusedBytes{4},
                victory.explored_percent, UnusedBytes{4}, victory.needs_all, victory.mode, victory.score, victory.time);
    return victory;
}

void read_player_diplomacy(ByteReader& in, PlayerSlots& players) {
    constexpr std::size_t old_victories_size = std::size_t{12} * 60;
    for (ScenarioPlayer& player : players) read_fields(in, "diplomacy", player.stances, UnusedBytes{32});
    skip_bytes(in, players.size() * old_victories_size, "individual victories");
    read_section_mark(in, "the allied victories");
    for (ScenarioPlayer& player : players) player.allied_victory = read_i32(in, "allied victory");
}

// Everyone's count, then everyone's `room` ids. A count beyond the room adds nothing.
void read_disabled(ByteReader& in, PlayerSlots& players, std::vector<std::int32_t> ScenarioPlayer::* list, int room) {
    std::array<std::int32_t, std::tuple_size_v<PlayerSlots>> counts{};
    read_fields(in, "disabled counts", counts);
    for (std::size_t i = 0; i < players.size(); ++i) {
        std::vector<std::int32_t>& ids = players[i].*list;
        ids = read_numbers<std::int32_t>(in, room, "disabled ids");
        ids.resize(std::clamp(counts[i], 0, room));
    }
}

}  // namespace

void read_scenario_settings(ByteReader& in, Scenario& scenario) {
    PlayerSlots players;
    read_player_identities(in, players);
    skip_timeline(in);
    scenario.original_file_name = read_short_text(in, "original file name");
    read_scenario_messages(in, scenario);
    scenario.bitmap = read_scenario_bitmap(in);
    read_player_scripts(in, players);
    read_player_resources(in, players);
    scenario.victory = read_scenario_victory(in);
    read_player_diplomacy(in, players);
    read_disabled(in, players, &ScenarioPlayer::disabled_techs, 30);
    read_disabled(in, players, &ScenarioPlayer::disabled_units, 30);
    read_disabled(in, players, &ScenarioPlayer::disabled_buildings, 20);
    read_fields(in, "options", UnusedBytes{8}, scenario.all_techs);
    for (ScenarioPlayer& player : players) player.starting_age = read_i32(in, "starting age");
    read_section_mark(in, "the map");
    std::move(players.begin(), players.begin() + scenario_player_count, scenario.players.begin());
}

}  // namespace motte

// The panels for players, diplomacy, victory, options and messages.
#include "content/concepts.h"
#include "content/scenario/figures.h"
#include "content/setup_words.h"
#include "core/decimal.h"
#include "editor/controls.h"
#include "formats/typed_text.h"

namespace motte {
namespace {

constexpr int panel_width = full_board.x - 2 * board_margin;
constexpr int most_stock = 1'000'000'000;
constexpr std::size_t longest_message = 32'000;

ScenarioPlayer& add_player_tabs(Form& form, Workbench& bench, int y) {
    std::vector<std::string> labels;
    for (int number = 1; number <= max_players; ++number) labels.push_back(say(form.desk, "player.numbered", {number}));
    add_tabs(form, {board_margin, y, panel_width, 32}, "player", labels, bench.player_tab);
    return bench.scenario.players[bench.player_tab];
}

void add_script_choice(LabelledRows& rows, ScenarioPlayer& player) {
    Workbench& bench = rows.bench;
    const auto embed = [&bench](const std::filesystem::path& file) {
        ScenarioPlayer& seat = bench.scenario.players[bench.player_tab];
        const std::string script = read_typed_text(file);
        seat.ai_script = encoded(script, bench.scenario.code_page).value_or(script);
        seat.ai_name = encoded(file.stem().string(), bench.scenario.code_page).value_or("script");
        seat.ai_type = 0;
        settle(bench);
    };
    // By ScenarioPlayer::ai_type.
    const std::vector<std::string> kinds{say(bench, "own_script"), say(bench, "standard_script"),
                                         say(bench, "no_script")};
    Widget& choice = rows.choice("script", kinds, player.ai_type, [&bench, &player, embed](int kind) {
        if (kind == 0) return open_screen(bench.shell, file_screen(say(bench, "script"), ".", ".per", embed));
        player.ai_type = static_cast<std::uint8_t>(kind);
    });
    if (player.ai_type == 0 && !player.ai_name.empty()) choice.label = readable(bench, player.ai_name);
}

void add_bans(Form& form, Workbench& bench, Rect place, const std::string& name, std::vector<std::int32_t>& banned,
              int most, const std::function<std::vector<Offer>()>& offers) {
    add_subheading(form, {place.x, place.y, place.width, 28}, say(bench, name));
    add_list(form, {place.x, place.y + 32, place.width, place.height - 68}, name, static_cast<int>(banned.size()),
             control_height, [&](int row, Rect line) {
                 const std::string label =
                     name == "banned_techs" ? tech_label(bench, banned[row]) : type_label(bench, banned[row]);
                 add_list_row(form, line, dotted(name, banned[row]), label, false, [&banned, row] {
                     banned.erase(banned.begin() + row);
                 }).tooltip = {say(bench, "allow_again")};
             });
    add_command(form, bench, {place.x, bottom_of(place) - 30, place.width, 30}, dotted("add", name),
                [&bench, &banned, name, most, offers] {
                    if (std::ssize(banned) >= most) return void(bench.news = say(bench, "too_many_bans", {most}));
                    open_search(bench, say(bench, name), offers(), [&banned](std::int32_t id) {
                        if (std::ranges::count(banned, id) == 0) banned.push_back(id);
                    });
                });
}

std::vector<Offer> offers_of_lines(const Workbench& bench, const std::vector<UnitId>& lines) {
    std::vector<Offer> offers;
    for (const UnitId line : lines) offers.push_back({number_of(line), type_label(bench, number_of(line)), line});
    std::ranges::stable_sort(offers, {}, &Offer::label);
    return offers;
}

}  // namespace

Widgets players_panel(Workbench& bench) {
    Form form = open_panel_board(bench, {full_board.x, 520}, "players");
    ScenarioPlayer& player = add_player_tabs(form, bench, board_top + 4);
    const auto number = static_cast<PlayerId>(bench.player_tab + 1);
    LabelledRows left{form, bench, {board_margin, 150, 410, control_height}};
    left.check("plays", player.active != 0, [&bench, number](bool on) { set_playing(bench.scenario, number, on); });
    left.flag("human", player.human);
    add_scenario_text(form, bench, left.next("name"), "name", player.name, longest_scenario_name);
    std::vector<std::string> civs;
    for (std::size_t civ = 1; civ < bench.rules.civs.size(); ++civ) civs.push_back(bench.rules.civs[civ].name);
    left.choice("civ", civs, player.civ - 1, [&player](int row) { player.civ = row + 1; });
    const Rect swatch = left.next("colour");
    add_colour_choice(form, {swatch.x, swatch.y, 60, swatch.height}, "colour", {},
                      std::clamp(player.colour + 1, 1, int{max_players}),
                      [&player](int colour) { player.colour = colour - 1; });
    left.choice("starting_age", phrases_for(form.desk, "starting_age", std::span{starting_age_words}.subspan(1)),
                std::max(player.starting_age, 0), [&player](int age) { player.starting_age = age; });
    add_script_choice(left, player);

    LabelledRows right{form, bench, {490, 150, 410, control_height}};
    right.number("wood", player.resources.wood, 0, most_stock);
    right.number("food", player.resources.food, 0, most_stock);
    right.number("gold", player.resources.gold, 0, most_stock);
    right.number("stone", player.resources.stone, 0, most_stock);
    // The Age of Kings' files have no place for it.
    if (is_conquerors(bench.scenario))
        add_number(form, bench, right.next("population"), "population", population_limit_of(player).value_or(0), 0,
                   9999, [&player](int limit) { set_population_limit(player, limit); });
    add_command(form, bench, right.next("first_view"), "view_here", [&bench, &player] {
        const Tile tile = tile_of(middle_of_view(bench.camera));
        player.view_x = to_float(centre_of(tile).x);
        player.view_y = to_float(centre_of(tile).y);
        bench.news = say(bench, "view_set", {tile.x, tile.y});
    });
    return finish_panel(form, bench);
}

Widgets diplomacy_panel(Workbench& bench) {
    constexpr Point pitch{80, 38};
    constexpr Point corner{130, 150};
    Form form = open_panel_board(bench, {full_board.x, 570}, "diplomacy");
    add_text(form, {board_margin, board_top, panel_width, 24}, say(bench, "hint.diplomacy"),
             {15, inks::pale_sepia, Align::Centre});
    add_text(form, {corner.x + max_players * pitch.x, 122, 130, 24}, say(bench, "allied_victory"),
             {16, inks::sepia, Align::Centre});
    for (int row = 0; row < max_players; ++row) {
        ScenarioPlayer& player = bench.scenario.players[row];
        const std::string name = say(form.desk, "player.numbered", {row + 1});
        const Rgba ink =
            player.active != 0 ? ink_of(form.desk, static_cast<PlayerId>(row + 1)) : with_alpha(inks::pale_sepia, 130);
        const int y = corner.y + row * pitch.y;
        add_text(form, {board_margin, y, 90, 32}, name, {17, ink});
        add_text(form, {corner.x + row * pitch.x, 122, pitch.x - 4, 24}, name, {16, ink, Align::Centre});
        for (int other = 0; other < max_players; ++other) {
            if (other == row) continue;
            std::int32_t& stance = player.stances[other];
            add_widget(
                form, {corner.x + other * pitch.x, y, pitch.x - 4, 32},
                {.name = dotted(dotted("stance", row + 1), other + 1),
                 .label = say(form.desk, stance == 0   ? "stance.ally"
                                         : stance == 1 ? "stance.neutral"
                                                       : "stance.enemy"),
                 .off =
                     player.active != 0 && bench.scenario.players[other].active != 0 ? "" : say(bench, "not_playing"),
                 .lit = stance == 0,
                 .press = [&stance] { stance = stance == 0   ? 1
                                               : stance == 1 ? 3
                                                             : 0; }});
        }
        add_check(form, {corner.x + max_players * pitch.x + 54, y, 30, 32}, dotted("allied_victory", row + 1), {},
                  player.allied_victory != 0, [&player](bool on) { player.allied_victory = on ? 1 : 0; });
    }
    return finish_panel(form, bench);
}

Widgets victory_panel(Workbench& bench) {
    // By ScenarioVictory::mode.
    constexpr auto modes = std::to_array<std::string_view>({"standard", "conquest", "score", "time", "custom"});
    Form form = open_panel_board(bench, {560, 450}, "victory");
    ScenarioVictory& victory = bench.scenario.victory;
    LabelledRows rows{form, bench, {board_margin, board_top + 8, 560 - 2 * board_margin, control_height}, 220};
    rows.choice("victory_mode", phrases_for(form.desk, "editor.victory_kind", modes), victory.mode,
                [&victory](int mode) { victory.mode = mode; });
    if (victory.mode < 0 || victory.mode >= std::ssize(modes)) return finish_panel(form, bench);
    const std::string_view mode = modes[victory.mode];
    if (mode == "score") rows.number("score", victory.score, 1, highest_score_limit);
    if (mode == "time")
        add_number(form, bench, rows.next("years"), "years", victory.time / 10, 1, 100'000,
                   [&victory](int years) { victory.time = 10 * years; });
    if (mode == "custom") {
        rows.flag("conquest", victory.conquest);
        rows.number("relics", victory.relics, 0, 999);
        rows.number("explored", victory.explored_percent, 0, 100);
        rows.flag("needs_all", victory.needs_all);
    }
    add_paragraph(form, {board_margin, rows.place.y + 10, rows.place.width, 80},
                  say(bench, dotted("about_victory", mode)), {15, inks::pale_sepia});
    return finish_panel(form, bench);
}

Widgets options_panel(Workbench& bench) {
    Form form = open_panel_board(bench, full_board, "options");
    Scenario& scenario = bench.scenario;
    LabelledRows left{form, bench, {board_margin, board_top + 6, 410, control_height}};
    left.flag("all_techs", scenario.all_techs);
    LabelledRows right{form, bench, {490, board_top + 6, 410, control_height}};
    right.choice("code_page", phrases_for(form.desk, "editor.page", code_page_names),
                 static_cast<int>(scenario.code_page),
                 [&scenario](int page) { scenario.code_page = static_cast<CodePage>(page); });
    ScenarioPlayer& player = add_player_tabs(form, bench, 146);
    const Concepts& concepts = *bench.rules.concepts;
    const auto column = [](int number) { return Rect{board_margin + number * 294, 192, 276, 404}; };
    add_bans(form, bench, column(0), "banned_units", player.disabled_units, most_disabled,
             [&bench, &concepts] { return offers_of_lines(bench, concepts.unit_lines); });
    add_bans(form, bench, column(1), "banned_buildings", player.disabled_buildings, most_disabled_buildings(scenario),
             [&bench, &concepts] { return offers_of_lines(bench, concepts.building_lines); });
    add_bans(form, bench, column(2), "banned_techs", player.disabled_techs, most_disabled,
             [&bench] { return tech_offers(bench); });
    return finish_panel(form, bench);
}

Widgets messages_panel(Workbench& bench) {
    constexpr auto kinds =
        std::to_array<std::string_view>({"instructions", "hints", "victory", "loss", "history", "scouts"});
    Scenario& scenario = bench.scenario;
    const std::array messages{&scenario.instructions, &scenario.hints,   &scenario.victory_message,
                              &scenario.loss_message, &scenario.history, &scenario.scouts};
    const int count = static_cast<int>(kinds.size()) - (is_conquerors(scenario) ? 0 : 1);
    bench.message_tab = std::min(bench.message_tab, count - 1);
    Form form = open_panel_board(bench, full_board, "messages");
    add_tabs(form, {board_margin, board_top + 4, panel_width, 32}, "message",
             phrases_for(form.desk, "editor.message_kind", std::span{kinds}.first(count)), bench.message_tab);
    add_scenario_text(form, bench, {board_margin, 140, panel_width, 456}, std::string{kinds[bench.message_tab]},
                      messages[bench.message_tab]->text, longest_message);
    return finish_panel(form, bench);
}

}  // namespace motte

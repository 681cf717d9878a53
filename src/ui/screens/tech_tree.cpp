// What a civilisation can come to have, a building at a time: a column for each line, and the ages from top to bottom.
#include "content/concepts.h"
#include "content/strings.h"
#include "sim/players/standing.h"
#include "sim/players/technology.h"
#include "ui/battle/words.h"
#include "ui/screens/screens.h"

namespace motte {
namespace {

constexpr Rect tree_place{272, 146, 630, 466};
constexpr int age_label_width = 26;

struct TreeState {
    int civ = 1;
    int page = 0;
};

struct TreeNode {
    UnitId unit = UnitId::None;  // With none, it is the technology.
    TechId tech = TechId::None;  // For a unit, the upgrade that brings it.
    int age = 0;
    bool follows = false;  // From the one above it.
};
using TreeColumn = std::vector<TreeNode>;

// Either a page of the villagers' buildings, or what one building offers.
struct TreePage {
    BuildPage built = BuildPage::None;
    UnitId building = UnitId::None;
};

std::vector<TreePage> tree_pages(const Rules& rules) {
    std::vector<TreePage> pages{{BuildPage::Economy}, {BuildPage::Military}};
    for (const UnitId first : rules.concepts->building_lines)
        if (const Line& line = line_of(rules, first); !line.makes.empty() || !line.researches.empty())
            pages.push_back({.building = first});
    return pages;
}

// Another civilisation's own, which would only be clutter.
bool is_foreign(const Rules& rules, int civ, UnitId line) {
    const auto owns = [&](const CivTree& tree) { return std::ranges::count(tree.unique_lines, line) > 0; };
    return !owns(tree_of(rules, civ)) && std::ranges::any_of(rules.concepts->civs, owns);
}

// The looks that a building takes with each age are no steps.
TreeColumn column_of(const Rules& rules, const Line& line) {
    TreeColumn column;
    for (const Line::Step& step : line.steps) {
        const bool is_look = step.upgrade != TechId::None &&
                             base_record(rules, step.type)->name ==
                                 base_record(rules, column.empty() ? step.type : column.back().unit)->name;
        if (step.age != no_age && (!is_look || column.empty()))
            column.push_back({step.type, step.upgrade, step.age, !column.empty()});
    }
    return column;
}

std::vector<TreeColumn> columns_of(const Rules& rules, int civ, TreePage page) {
    const Line& maker = line_of(rules, page.building);
    std::vector<UnitId> lines = page.built == BuildPage::None ? maker.makes : rules.concepts->building_lines;
    const auto ordered = [&](UnitId type) { return base_record(rules, line_of(rules, type).ordered); };
    std::ranges::stable_sort(lines, {}, [&](UnitId type) { return ordered(type)->button; });
    std::vector<TreeColumn> columns;
    for (const UnitId type : lines) {
        const Line& line = line_of(rules, type);
        const BuildPage listed_on = ordered(type)->page == BuildPage::None ? BuildPage::Economy : ordered(type)->page;
        if ((page.built == BuildPage::None || listed_on == page.built) && !is_foreign(rules, civ, line.first))
            columns.push_back(column_of(rules, line));
    }
    std::erase_if(columns, [](const TreeColumn& column) { return column.empty(); });

    std::vector<TechId> techs = maker.researches;
    std::ranges::stable_sort(techs, {}, [&](TechId tech) { return links_of(rules, tech).age; });
    for (const TechId tech : techs) {
        const TechLinks& links = links_of(rules, tech);
        const std::int16_t owner = rules.techs[index_of(tech)].civ;
        const auto is_trained_here = [&](UnitId type) { return line_of(rules, type).made_by == maker.first; };
        if (links.age == no_age || (owner != any_civ && owner != civ) ||
            std::ranges::any_of(links.upgrades_to, is_trained_here))
            continue;
        const auto chain = std::ranges::find_if(columns, [&](const TreeColumn& column) {
            return links.follows != TechId::None && column.back().unit == UnitId::None &&
                   column.back().tech == links.follows;
        });
        const bool follows = chain != columns.end();
        (follows ? *chain : columns.emplace_back()).push_back({.tech = tech, .age = links.age, .follows = follows});
    }
    return columns;
}

// While there are too many for their names to be read, one moves under another that ends in an earlier age.
std::vector<TreeColumn> packed(std::vector<TreeColumn> columns) {
    constexpr std::size_t most_columns = 8;
    for (std::size_t from = columns.size(); from-- > 0 && columns.size() > most_columns;) {
        const auto ends_before = [&](const TreeColumn& column) {
            return column.back().age < columns[from].front().age;
        };
        const auto above = std::ranges::find_if(columns, ends_before);
        if (above == columns.end()) continue;
        above->insert(above->end(), columns[from].begin(), columns[from].end());
        columns.erase(columns.begin() + static_cast<std::ptrdiff_t>(from));
    }
    return columns;
}

// `off` is for what the civilisation lacks, and `lit` for what the player has.
void draw_tree_node(Desk& desk, const Widget& node, Feel feel) {
    const bool is_tech = node.name.starts_with("tech.");
    const Rect area = node.area;
    const int caption = px(desk, 25);
    const int side = area.height - caption;
    const Rect icon{centre_of(area).x - side / 2, area.y, side, side};
    fill_rect(desk.canvas, grown(icon, px(desk, 1)), is_tech ? rgb(0x2c6030) : rgb(0x284878));
    draw_icon(desk, node.icon, grown(icon, -px(desk, 1)),
              {.player = node.colour, .tint = node.off.empty() ? white : rgb(0x686058)});
    if (node.lit || feel != Feel::Rest) draw_rim(desk, grown(icon, px(desk, 2)), true);
    if (!node.off.empty()) {
        const Rect cross = grown(icon, -px(desk, 5));
        draw_line(desk.canvas, corner_of(cross), {right_of(cross), bottom_of(cross)}, rgb(0xe03020), px(desk, 3));
        draw_line(desk.canvas, {right_of(cross), cross.y}, {cross.x, bottom_of(cross)}, rgb(0xe03020), px(desk, 3));
    }
    write_paragraph(desk, node.label, {area.x, bottom_of(icon) + 1, area.width, caption + px(desk, 4)},
                    {11.5F, node.off.empty() ? inks::sepia : inks::pale_sepia, Align::Centre});
}

Widget node_widget(const Shell& shell, int civ, const TreeNode& node) {
    const Rules& rules = *shell.rules;
    const Desk& desk = shell.desk;
    const World& world = shell.battle.game.world;
    const PlayerId player = is_in_game(shell) ? watched_player(shell.battle) : gaia;
    const bool is_played = player != gaia && world.players[player].civ == civ;
    const TechRules* tech = node.tech == TechId::None ? nullptr : &rules.techs[index_of(node.tech)];
    Widget widget{.colour = is_played ? player : PlayerId{1},
                  .lit = is_played && tech && has_researched(world, player, node.tech),
                  .look = draw_tree_node};
    bool is_had = false;
    if (node.unit == UnitId::None) {
        widget.name = dotted("tech", tech->key);
        widget.icon = tech_icon(rules, desk.canvas.media, node.tech);
        widget.tooltip = tech_tooltip(desk, *tech, tech->price);
        is_had = is_in_tree(tree_of(rules, civ), node.tech);
    } else {
        const UnitRules& unit = *base_record(rules, node.unit);
        const UnitId ordered = line_of(rules, node.unit).ordered;
        widget.name = dotted("unit", unit.key);
        widget.icon = node.unit;
        widget.tooltip = unit_tooltip(desk, unit, tech ? unit.price : base_record(rules, ordered)->price);
        if (tech && tech->price != Goods{})
            widget.tooltip.text += "\n" + say(desk, "tree.upgrade", {price_text(desk, tech->price)});
        if (!tech) widget.lit = is_played && is_available(world, player, ordered);
        is_had = is_in_tree(tree_of(rules, civ), node.unit);
    }
    widget.label = widget.tooltip.title;
    if (!is_had) widget.off = say(desk, "tree.lacking", {rules.civs[civ].name});
    return widget;
}

void add_tree(Form& form, const Shell& shell, int civ, const std::vector<TreeColumn>& columns) {
    // An age has as many rows as any column needs in it.
    std::array<int, age_techs.size() + 1> first_row{};
    for (int age = 0; age < std::ssize(age_techs); ++age) {
        int rows = 1;
        for (const TreeColumn& column : columns)
            rows = std::max(rows, static_cast<int>(std::ranges::count(column, age, &TreeNode::age)));
        first_row[age + 1] = first_row[age] + rows;
    }
    const int pitch = tree_place.height / first_row.back();
    for (int age = 0; age < std::ssize(age_techs); ++age) {
        const Rect band{tree_place.x, tree_place.y + first_row[age] * pitch, tree_place.width,
                        (first_row[age + 1] - first_row[age]) * pitch};
        add_fill(form, band, with_alpha(inks::pale_sepia, age % 2 == 0 ? 44 : 16));
        add_text(form, {band.x + 2, band.y, age_label_width, band.height}, age_numerals[age],
                 {18, inks::rubric, Align::Centre});
    }
    const int width =
        std::min(96, (tree_place.width - age_label_width) / std::max(1, static_cast<int>(columns.size())));
    const int height = std::min({pitch - 12, 48 + 25, width - 6 + 25});
    for (int x = tree_place.x + age_label_width; const TreeColumn& column : columns) {
        for (int row = -1, above = 0; const TreeNode& node : column) {
            row = std::max(row + 1, first_row[std::clamp(node.age, 0, 3)]);
            const int y = tree_place.y + row * pitch + (pitch - height) / 2;
            if (node.follows) add_fill(form, {x + width / 2 - 2, above + 4, 2, y - above - 5}, inks::pale_sepia);
            add_widget(form, {x, y, width - 2, height}, node_widget(shell, civ, node));
            above = y + height;
        }
        x += width;
    }
}

void add_civilisation(Form& form, const Shell& shell, TreeState& state) {
    const Rules& rules = *shell.rules;
    const Desk& desk = shell.desk;
    const CivRules& civ = rules.civs[state.civ];
    std::vector<std::string> names;
    for (const CivRules& each : std::span{rules.civs}.subspan(1)) names.push_back(each.name);
    add_drawing(form, {board_margin, board_top, 44, 44},
                [emblem = "icon_civ_" + civ.key](Desk& on, Rect area) { draw_icon(on.canvas, emblem, area); });
    add_choice(form, {86, board_top + 7, 172, 30}, "civ", names, state.civ - 1,
               [&state](int chosen) { state.civ = chosen + 1; });

    std::string bonuses = "• ";
    for (const char letter : text_of(desk.strings, text_key(civ, "bonuses")))
        bonuses += letter == '\n' ? "\n• " : std::string(1, letter);
    std::string uniques;
    for (const UnitId line : tree_of(rules, state.civ).unique_lines)
        uniques += (uniques.empty() ? "" : ", ") + base_record(rules, line)->name;
    const auto add_part = [&](int y, int height, std::string_view key, std::string text) {
        add_subheading(form, {board_margin, y, 222, 26}, say(desk, key));
        add_paragraph(form, {board_margin, y + 30, 222, height}, std::move(text), {15, inks::sepia});
    };
    add_part(tree_place.y, 260, "tree.bonuses", bonuses);
    add_part(444, 44, "tree.unique", uniques);
    add_part(520, 62, "tree.team", std::string{text_of(desk.strings, text_key(civ, "team_bonus"))});
}

Widgets tech_tree_widgets(Shell& shell, TreeState& state) {
    const Rules& rules = *shell.rules;
    Desk& desk = shell.desk;
    const std::vector<TreePage> pages = tree_pages(rules);
    const auto title_of = [&](TreePage page) {
        return page.built == BuildPage::None
                   ? base_record(rules, page.building)->name
                   : say(desk, page.built == BuildPage::Economy ? "order.page.economy" : "order.page.military");
    };
    Form form = open_board(desk, full_board, say(desk, "tree.heading", {title_of(pages[state.page])}));
    const int pitch = std::min(46, tree_place.width / static_cast<int>(pages.size()));
    for (int number = 0; const TreePage page : pages) {
        const IconId icon = page.built == BuildPage::None      ? IconId{page.building}
                            : page.built == BuildPage::Economy ? "build_economy"
                                                               : "build_military";
        add_widget(form, {tree_place.x + number * pitch, board_top + 4, pitch - 2, pitch - 2},
                   {.name = dotted("page", number),
                    .icon = icon,
                    .tooltip = {title_of(page)},
                    .lit = number == state.page,
                    .press = [&state, number] { state.page = number; }});
        ++number;
    }
    add_tree(form, shell, state.civ, packed(columns_of(rules, state.civ, pages[state.page])));
    add_widget(form, tree_place,
               {.scroll = [&state, last = static_cast<int>(pages.size()) -
                                          1](int notches) { state.page = std::clamp(state.page - notches, 0, last); },
                .look = draw_nothing});
    add_civilisation(form, shell, state);
    add_foot(form, {{"back", closer(shell), true, say(desk, "button.close")}});
    return finish(form);
}

}  // namespace

Screen tech_tree_screen(int civ) {
    const auto state = std::make_shared<TreeState>(TreeState{civ});
    return {"tech_tree", [state](Shell& shell) { return tech_tree_widgets(shell, *state); }};
}

}  // namespace motte

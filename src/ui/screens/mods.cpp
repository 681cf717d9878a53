#include "ui/screens/mods.h"

#include <utility>

#include "content/mods/clashes.h"
#include "content/mods/stack.h"
#include "core/spelling.h"
#include "files/files.h"
#include "mapgen/catalogue.h"
#include "ui/mod_media.h"
#include "ui/screens/stories.h"

namespace motte {
namespace {

namespace fs = std::filesystem;

constexpr int mod_list_width = 400;
constexpr int mod_side = board_margin + mod_list_width + 28;
constexpr int mod_side_width = full_board.x - board_margin - mod_side;
constexpr int mod_row_height = 32;

struct OfferedMod {
    fs::path folder;
    std::shared_ptr<const Mod> mod;  // Null if it cannot be read,
    std::string fault;               // and then why.
    bool enabled = false;
};

struct ModChoice {
    std::vector<OfferedMod> mods;  // In the order of laying.
    int chosen = 0;
    std::shared_ptr<const Rules> rules;  // With those that are enabled; null if they do not load,
    std::string fault;                   // and then why.
    std::vector<std::string> clashes;
};

// Gives its place in the list.
int offer_mod(ModChoice& choice, const fs::path& path, bool enabled) {
    std::error_code error;
    fs::path folder = fs::weakly_canonical(fs::absolute(path, error), error);
    if (equal_any_case(folder.filename().string(), mod_file) || !folder.has_filename()) folder = folder.parent_path();
    const auto place = std::ranges::find(choice.mods, folder, &OfferedMod::folder) - choice.mods.begin();
    if (place == std::ssize(choice.mods)) choice.mods.push_back({folder});
    choice.mods[place].enabled |= enabled;
    return static_cast<int>(place);
}

void offer_mods_in(ModChoice& choice, const fs::path& folder) {
    std::vector<fs::path> found;
    std::error_code error;
    for (fs::directory_iterator each{folder, error}; !error && each != end(each); each.increment(error))
        if (is_mod(each->path())) found.push_back(each->path());
    std::ranges::sort(found);
    for (const fs::path& mod : found) offer_mod(choice, mod, false);
}

// Afresh from the disk, so that an author can mend a file and look again.
void open_offered(OfferedMod& offered) {
    offered = {.folder = offered.folder, .enabled = offered.enabled};
    try {
        offered.mod = open_mod(offered.folder);
    } catch (const DataError& error) {
        offered.fault = error.what();
    }
}

void try_choice(const Shell& shell, ModChoice& choice) {
    std::ranges::for_each(choice.mods, open_offered);
    choice.rules.reset();
    choice.fault.clear();
    choice.clashes.clear();
    Mods enabled;
    for (const OfferedMod& offered : choice.mods) {
        if (!offered.enabled) continue;
        enabled.push_back(offered.mod);
        if (choice.fault.empty()) choice.fault = offered.fault;
    }
    if (!choice.fault.empty()) return;
    try {
        const Rules& base = shell.rules->unmodded ? *shell.rules->unmodded : *shell.rules;
        choice.rules = std::make_shared<const Rules>(with_mods(base, enabled));
        choice.clashes = clashes_in(*choice.rules);
    } catch (const DataError& error) {
        choice.fault = error.what();
    }
}

// The last game's setup must make sense under the new rules.
void carry_setup_over(Setup& setup, const Rules& old, const Rules& rules) {
    for (PlayerSetup& seat : setup.players)
        if (seat.civ >= std::ssize(rules.civs) || rules.civs[seat.civ].key != old.civs[seat.civ].key) seat.civ = 0;
    for (PlayerSetup& seat : setup.players)
        if (!seat.script.empty() && find_in_mods(old.mods, "ai/" + seat.script) &&
            !find_in_mods(rules.mods, "ai/" + seat.script))
            seat.script.clear();
    const auto is_offered_by = [&](const Rules& by) {
        return std::ranges::count(built_in_maps(by), setup.map, &BuiltInMap::name) > 0;
    };
    if (is_offered_by(old) && !is_offered_by(rules)) setup.map = Setup{}.map;
}

// Its bare name if that will find it, which it still does once Motte has been moved or upgraded.
std::string name_to_keep(const fs::path& folder) {
    const std::string name = folder.filename().string();
    std::error_code error;
    return !is_mod(name) && fs::equivalent(folder_of_mod(name), folder, error) ? name : folder.string();
}

// Pictures and sounds are slow to read, so they are tried only now.
void use_choice(Shell& shell, ModChoice& choice) {
    try_choice(shell, choice);
    if (!choice.rules) return;
    try {
        try_mod_media(*choice.rules);
    } catch (const DataError& error) {
        choice.fault = error.what();
        return;
    }
    std::vector<std::string>& folders = shell.desk.preferences.mods;
    folders.clear();
    for (const OfferedMod& offered : choice.mods)
        if (offered.enabled) folders.push_back(name_to_keep(offered.folder));
    carry_setup_over(shell.last_setup, *shell.rules, *choice.rules);
    shell.mods_changed = true;
    shell.running = false;
}

std::string title_of_offer(const OfferedMod& offered) {
    return offered.mod ? offered.mod->name : offered.folder.filename().string();
}

// A file is named from its mod's folder on, which says enough.
std::string without_long_paths(std::string text, const ModChoice& choice) {
    for (const OfferedMod& offered : choice.mods)
        replace_each(text, (offered.folder / "").string(), (offered.folder.filename() / "").string());
    return text;
}

void add_mod_list(Form& form, Shell& shell, ModChoice& choice) {
    const auto count = static_cast<int>(choice.mods.size());
    add_list(form, {board_margin, 150, mod_list_width, 13 * mod_row_height}, "mod", count, mod_row_height,
             [&](int row, Rect place) {
                 const OfferedMod& offered = choice.mods[row];
                 add_check(form, {place.x + 6, place.y + 4, 24, 24}, dotted("enable", row), "", offered.enabled,
                           [&shell, &choice, row](bool enabled) {
                               choice.mods[choice.chosen = row].enabled = enabled;
                               try_choice(shell, choice);
                           });
                 add_list_row(
                     form, {place.x + 36, place.y, place.width - 36, place.height}, dotted("mod", row),
                     offered.mod ? offered.mod->name : say(form.desk, "mods.unreadable", {title_of_offer(offered)}),
                     row == choice.chosen, [&choice, row] { choice.chosen = row; });
             });
    for (const int way : {-1, 1}) {
        const int to = choice.chosen + way;
        const auto move = [&shell, &choice, to] {
            std::swap(choice.mods[std::exchange(choice.chosen, to)], choice.mods[to]);
            try_choice(shell, choice);
        };
        Widget& button =
            add_button(form, {board_margin + (way < 0 ? 0 : 205), 576, 195, 32}, way < 0 ? "earlier" : "later", move);
        if (to < 0 || to >= count) button.off = say(form.desk, "mods.at_the_end");
    }
}

void add_mod_details(Form& form, const ModChoice& choice) {
    const Desk& desk = form.desk;
    const OfferedMod& offered = choice.mods[choice.chosen];
    add_subheading(form, {mod_side, 146, mod_side_width, 26}, title_of_offer(offered));
    std::string text = without_long_paths(offered.fault, choice);
    if (const Mod* mod = offered.mod.get()) {
        if (!mod->about.empty()) text += mod->about + "\n\n";
        if (!mod->version.empty()) text += say(desk, "mods.version", {mod->version}) + '\n';
        if (!mod->author.empty()) text += say(desk, "mods.author", {mod->author}) + '\n';
        for (const Toml& name : mod->required) text += say(desk, "mods.requires", {name.text}) + '\n';
        text += say(desk, affects_play(*mod) ? "mods.affects_play" : "mods.only_looks");
    }
    add_scroll(form, {mod_side, 180, mod_side_width, 196}, dotted("details", choice.chosen),
               text + '\n' + offered.folder.string());
}

void add_verdict(Form& form, const ModChoice& choice) {
    const Desk& desk = form.desk;
    std::string text = choice.fault;
    for (const std::string& clash : choice.clashes) text += (text.empty() ? "" : "\n\n") + clash;
    const char* heading = !choice.fault.empty() ? "mods.faulty" : !text.empty() ? "mods.clashing" : "mods.sound";
    add_subheading(form, {mod_side, 388, mod_side_width, 26}, say(desk, heading));
    if (text.empty()) text = say(desk, "mods.enabled", {static_cast<int>(choice.rules->mods.size())});
    add_scroll(form, {mod_side, 422, mod_side_width, 186}, "verdict", without_long_paths(text, choice));
}

void add_to_choice(const Shell& shell, ModChoice& choice, const fs::path& folder) {
    choice.chosen = offer_mod(choice, folder, true);
    try_choice(shell, choice);
}

Widgets mods_widgets(Shell& shell, ModChoice& choice) {
    Form form = open_board(shell.desk, full_board, say(shell.desk, "button.mods"));
    add_paragraph(form, {board_margin, board_top, full_board.x - 2 * board_margin, 48}, say(shell.desk, "mods.about"));
    add_mod_list(form, shell, choice);
    if (!choice.mods.empty()) add_mod_details(form, choice);
    add_verdict(form, choice);
    const auto browse = [&shell, &choice] {
        open_screen(shell,
                    file_screen(say(shell.desk, "mods.where"), ".", ".toml",
                                [&shell, &choice](const fs::path& file) { add_to_choice(shell, choice, file); }));
    };
    add_foot(form, {{"use_mods", [&shell, &choice] { use_choice(shell, choice); }, true},
                    {"add_mod", browse},
                    {"back", closer(shell)}});
    return finish(form);
}

}  // namespace

Screen mods_screen(const Shell& shell) {
    const auto choice = std::make_shared<ModChoice>();
    for (const std::shared_ptr<const Mod>& mod : shell.rules->mods) offer_mod(*choice, mod->folder, true);
    // If none is in use, these failed to load, and the player has come to see why.
    for (const std::string& folder : shell.desk.preferences.mods)
        offer_mod(*choice, folder_of_mod(folder), shell.rules->mods.empty());
    if (!shell.folder.empty()) offer_mods_in(*choice, shell.folder / "mods");
    offer_mods_in(*choice, free_set_folder() / "mods");
    try_choice(shell, *choice);
    return {.name = "mods",
            .widgets = [choice](Shell& on) { return mods_widgets(on, *choice); },
            .backdrop = draw_title_picture,
            .leftover =
                [choice](Shell& on, const Input& input) {
                    if (input.kind == InputKind::FileDropped) add_to_choice(on, *choice, input.text);
                }};
}

}  // namespace motte

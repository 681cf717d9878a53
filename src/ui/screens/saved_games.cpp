// Saving a game, and choosing a save or a recording to open.
#include "content/seat_colours.h"
#include "core/error.h"
#include "files/files.h"
#include "game/files/playback.h"
#include "game/files/save.h"
#include "render/images.h"
#include "ui/battle/saved_view.h"
#include "ui/battle/words.h"
#include "ui/game_names.h"
#include "ui/kit/typing.h"
#include "ui/screens/screens.h"

namespace motte {
namespace {

namespace fs = std::filesystem;

constexpr int list_width = 430;
constexpr int row_height = 28;
constexpr Rect picture_place{500, 140, 400, 200};

struct Catalogue {
    int tab = 0;  // A GameFileKind.
    int listed_tab = -1;
    std::vector<fs::path> files;  // The newest first.
    fs::path chosen;
    std::string name;  // As typed, for a new save.

    std::optional<GameHeader> header;  // These are of the chosen file.
    Tick last_tick = 0;
    Image picture;
    std::string fault;
};

void look_into(const Shell& shell, Catalogue& catalogue, const fs::path& path) {
    catalogue.chosen = path;
    catalogue.header.reset();
    catalogue.picture = {};
    catalogue.fault.clear();
    try {
        const GameFile file = read_game_file(path.filename().string(), read_file(path));
        catalogue.header = header_of(file);
        catalogue.last_tick = file.chunks.back().tick;
        const Thumbnail thumbnail = thumbnail_of(file);
        catalogue.picture = Image{thumbnail.width, thumbnail.height};
        std::ranges::copy(thumbnail.rgba, reinterpret_cast<std::uint8_t*>(catalogue.picture.pixels.data()));
        require_same_data(file, shell.shelf.data);
    } catch (const DataError& error) {
        const bool has_other_mods = catalogue.header && catalogue.header->data.mods != shell.shelf.data.mods;
        catalogue.fault = has_other_mods ? say(shell.desk, "saves.other_mods", {error.what()}) : error.what();
    }
}

void list_files(Shell& shell, Catalogue& catalogue) {
    shell.shelf.worker.wait();
    const auto kind = static_cast<GameFileKind>(catalogue.tab);
    const std::string_view extension = kind == GameFileKind::Save ? save_extension : recording_extension;
    std::vector<std::pair<fs::file_time_type, fs::path>> found;
    std::error_code error;
    for (fs::directory_iterator each{folder_for(shell, kind), error}; !error && each != end(each);
         each.increment(error))
        if (std::error_code gone; equal_any_case(each->path().extension().string(), extension))
            found.emplace_back(each->last_write_time(gone), each->path());
    std::ranges::sort(found, std::greater<>{});
    catalogue = {.tab = catalogue.tab, .listed_tab = catalogue.tab, .name = catalogue.name};
    for (auto& [time, path] : found) catalogue.files.push_back(std::move(path));
    if (!catalogue.files.empty()) look_into(shell, catalogue, catalogue.files.front());
}

void add_players(Form& form, const Shell& shell, const Setup& setup, int y) {
    const SeatColours worn = colours_worn(setup);
    for (int seat = 0; seat < std::min<int>(std::ssize(setup.players), max_players); ++seat) {
        const auto civ = static_cast<std::size_t>(setup.players[seat].civ);
        const std::string who = seat_name(form.desk, *shell.rules, setup, static_cast<PlayerId>(seat + 1));
        add_text(
            form, {picture_place.x + seat % 2 * 204, y + seat / 2 * 26, 196, 24},
            say(form.desk, "player.titled", {who, civ < shell.rules->civs.size() ? shell.rules->civs[civ].name : "?"}),
            {16, ink_like(dye_of(form.desk, worn[seat + 1]))});
    }
}

void add_summary(Form& form, const Shell& shell, const std::shared_ptr<Catalogue>& catalogue) {
    int y = picture_place.y;
    if (catalogue->header && !catalogue->picture.pixels.empty()) {
        const std::string key = dotted(catalogue->chosen.string(), std::to_string(catalogue->header->written_at));
        add_drawing(form, picture_place, [catalogue, key](Desk& desk, Rect area) {
            draw_painted(desk.canvas, dotted(key, area.width), corner_of(area),
                         [&] { return resized(catalogue->picture, {area.width, area.height}); });
            outline_rect(desk.canvas, area, inks::pale_sepia, px(desk, 2));
        });
        y = bottom_of(picture_place) + 10;
    }
    if (const std::optional<GameHeader>& header = catalogue->header) {
        add_subheading(form, {picture_place.x, y, picture_place.width, 28}, title_of_game(form.desk, *header));
        add_text(form, {picture_place.x, y + 32, picture_place.width, 24},
                 say(form.desk, "saves.when", {clock_text(catalogue->last_tick), date_text(header->written_at)}));
        add_players(form, shell, header->setup, y + 62);
    }
    add_paragraph(form, {picture_place.x, 524, picture_place.width, 84}, catalogue->fault, {15, inks::rubric});
}

Form open_catalogue(Shell& shell, const std::shared_ptr<Catalogue>& catalogue, const char* heading) {
    if (catalogue->listed_tab != catalogue->tab) list_files(shell, *catalogue);
    Form form = open_board(shell.desk, full_board, say(shell.desk, heading));
    const Rect list{board_margin, 140, list_width, 16 * row_height};
    add_list(form, list, "file", static_cast<int>(catalogue->files.size()), row_height, [&](int row, Rect place) {
        const fs::path path = catalogue->files[row];
        add_list_row(form, place, dotted("file", row), path.stem().string(), path == catalogue->chosen,
                     [&shell, catalogue, path] {
                         look_into(shell, *catalogue, path);
                         catalogue->name = path.stem().string();
                     });
    });
    if (catalogue->files.empty())
        add_text(form, {list.x, list.y, list.width, 60}, say(shell.desk, "saves.none"),
                 {17, inks::pale_sepia, Align::Centre});
    add_summary(form, shell, catalogue);
    return form;
}

Widgets load_widgets(Shell& shell, const std::shared_ptr<Catalogue>& catalogue) {
    Form form = open_catalogue(shell, catalogue, "button.load_game");
    add_tabs(form, {board_margin, board_top + 4, list_width, 34}, "kind",
             {say(shell.desk, "saves.saves"), say(shell.desk, "saves.recordings")}, catalogue->tab);
    const fs::path file = catalogue->chosen;
    const bool is_recording = catalogue->tab == static_cast<int>(GameFileKind::Recording);
    const auto discard = [&shell, catalogue, file] {
        open_screen(shell, question_screen("discard", [catalogue, file] {
                        catalogue->listed_tab = -1;
                        fs::remove(file);
                    }));
    };
    std::vector<FootButton> foot;
    if (!file.empty() && catalogue->fault.empty()) {
        if (is_recording) foot.push_back({"watch_recording", [&shell, file] { watch_recording(shell, file); }, true});
        foot.push_back(
            {is_recording ? "play_on" : "load", [&shell, file] { load_saved_game(shell, file); }, !is_recording});
    }
    if (!file.empty()) foot.push_back({"discard", discard});
    foot.push_back({"back", closer(shell)});
    add_foot(form, std::move(foot));
    return finish(form);
}

Widgets save_widgets(Shell& shell, const std::shared_ptr<Catalogue>& catalogue) {
    const auto write = [&shell, catalogue] {
        save_and_say(shell, catalogue->name);
        shell.screens.resize(1);
        shell.desk.focus.clear();
    };
    const auto save = [&shell, catalogue, write] {
        if (!fs::exists(save_named(shell, catalogue->name))) return write();
        open_screen(shell, question_screen("replace", write));
    };
    Form form = open_catalogue(shell, catalogue, "button.save_game");
    add_field(form, {board_margin, board_top + 6, list_width, 30}, "save_name", catalogue->name, 80).press = save;
    add_foot(form, {{"save", save, true}, {"back", closer(shell), false, say(shell.desk, "button.cancel")}});
    return finish(form);
}

}  // namespace

void save_and_say(Shell& shell, std::string_view name) {
    save_battle(shell, name);
    post(shell.battle.messages, {say(shell.desk, "saves.saving", {save_named(shell, name).stem().string()})});
}

void load_saved_game(Shell& shell, const fs::path& file) {
    shell.shelf.worker.wait();
    const std::shared_ptr<const Recording> saved = read_recording(file, shell.shelf.data);
    Game game = begin_playback(shell.rules, saved, saved->end).game;
    const std::optional<SavedView> view = view_of(saved->file);
    shell.setup = game.setup;
    enter_game(shell, std::move(game));
    if (view) take_up_view(shell.battle, *view);
}

Screen load_screen() {
    const auto open_dropped = [](Shell& shell, const Input& input) {
        if (input.kind != InputKind::FileDropped) return;
        const bool is_recording = equal_any_case(fs::path{input.text}.extension().string(), recording_extension);
        is_recording ? watch_recording(shell, input.text) : load_saved_game(shell, input.text);
    };
    return {
        .name = "load_game",
        .widgets = [catalogue = std::make_shared<Catalogue>()](Shell& shell) { return load_widgets(shell, catalogue); },
        .leftover = open_dropped};
}

void open_save_screen(Shell& shell) {
    const auto catalogue = std::make_shared<Catalogue>();
    catalogue->name = name_for_battle(shell);
    open_screen(shell, {"save_game", [catalogue](Shell& on) { return save_widgets(on, catalogue); }});
    focus_on(shell.desk, "save_name");
    shell.desk.caret = over_all_text;
}

}  // namespace motte

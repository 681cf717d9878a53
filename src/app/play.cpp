#include "app/play.h"

#include <fmt/core.h>

#include <chrono>

#include "app/network.h"
#include "audio/audio.h"
#include "audio/copy_sounds.h"
#include "audio/mod_sounds.h"
#include "content/copy/holdings.h"
#include "content/copy/places.h"
#include "content/mods/stack.h"
#include "core/decimal.h"
#include "core/error.h"
#include "editor/editor.h"
#include "files/files.h"
#include "net/access.h"
#include "ui/cinema.h"
#include "ui/mod_media.h"
#include "ui/screens/screens.h"

namespace motte {
namespace {

// What cannot be played is the command line's fault, and is reported there.
void begin_as_asked(Shell& shell, const PlayOptions& options) {
    std::vector<std::string> warnings;
    if (options.has_setup) enter_game(shell, new_game(shell.rules, shell.setup = options.setup, &warnings));
    for (const std::string& warning : warnings) fmt::print(stderr, "warning: {}\n", warning);
    if (!options.load.empty()) load_saved_game(shell, options.load);
    if (!options.watch.empty()) watch_recording(shell, options.watch, ticks_in(to_fixed(options.at_seconds)));
    if (options.begin) options.begin(shell);
}

void take_screenshot(Shell& shell, const PlayOptions& options) {
    begin_as_asked(shell, options);
    if (is_in_game(shell)) {
        run_until(shell.battle, ticks_in(to_fixed(options.at_seconds)));
        if (!shell.battle.game.world.plot) look_at_town(shell.battle);
        if (is_over(shell.battle)) open_screen(shell, achievements_screen());
    }
    draw(shell);
    save_screenshot(shell.desk.canvas.window, options.screenshot);
}

void hear_frame(Audio& audio, const HeardFrame& frame) {
    play_moment(audio,
                {.world = frame.world,
                 .viewer = frame.viewpoint.viewer,
                 .seat = frame.seat,
                 .camera = frame.viewpoint.camera,
                 .events = frame.events,
                 .cues = frame.cues,
                 .seconds = frame.seconds,
                 .paused = frame.paused},
                frame.volumes);
}

SoundSet sounds_for(const Rules& rules, const Media& media) {
    SoundSet set = load_sounds(rules);
    Faults faults;  // The free set stands in, and `motte doctor` lists them.
    add_copy_sounds(set, media, faults);
    add_copy_music(set, media, report_to_terminal, faults);
    add_mod_sounds(set, rules);
    return set;
}

// False if the player closed the window meanwhile.
bool play_movies(Window& window, const GameCopy& copy, const Volumes& volumes) {
    Cinema cinema{.gain = gain_of_level(volumes.master)};
    Faults faults;
    noting_damage(faults, [&] {
        for (const CopyFile* file : movies_of(copy)) cinema.waiting.push_back(path_on_disk(file->stored));
    });
    if (!cinema.waiting.empty())
        run_frames(window, [&](std::span<const Input> input, double seconds) {
            return show_movies(cinema, window, input, seconds);
        });
    return !cinema.quits;
}

// It remembers the copy, and opens with its movies. False if the player closed the window meanwhile.
bool welcome_copy(Shell& shell, const PlayOptions& options) {
    const DataSource& data = options.data;
    if (!data.passed_over.empty()) open_screen(shell, notice_screen("data_passed_over", data.passed_over));
    if (!options.mods_passed_over.empty())
        open_screen(shell, notice_screen("mods_passed_over", options.mods_passed_over));
    if (!data.copy) return true;
    DataChoice choice = remembered_choice(shell.settings_folder);
    const std::string origin = std::filesystem::absolute(data.copy->origin).string();
    Faults unsaved;  // Then it is only asked for again.
    if (data.passed_over.empty() && choice.data != origin)
        noting_damage(unsaved, [&] { remember_choice(shell.settings_folder, {origin, choice.movies}); });
    if (!choice.movies || top_screen(shell) != "title") return true;
    Window& window = shell.desk.canvas.window;
    const bool stays = play_movies(window, *data.copy, shell.desk.preferences.volumes);
    if (size_of(window) != shell.desk.size) track(shell.desk, {.kind = InputKind::Resize, .at = size_of(window)});
    return stays;
}

// Shared with the frames, which in a browser outlast main.
struct Performance {
    Performance(PlayOptions asked, const Profile& profile, const WindowOptions& opening)
        : options{std::move(asked)},
          media{load_media(*options.rules, options.data)},
          window{opening},
          shell{window, media, options.rules, profile} {}

    PlayOptions options;
    Media media;
    Window window;
    Shell shell;
};

void play_in(const std::shared_ptr<Performance>& show) {
    auto& [options, media, window, shell] = *show;
    // The clock shuffles the music, so that no two sittings begin alike.
    const auto seed = static_cast<std::uint64_t>(std::chrono::system_clock::now().time_since_epoch().count());
    shell.listener = [audio = std::make_shared<Audio>(sounds_for(*shell.rules, media), media, seed)](
                         const HeardFrame& frame) { hear_frame(*audio, frame); };
    end_with_frames(window, [show, confined = false](std::span<const Input> input, double seconds) mutable {
        update(show->shell, input, seconds);
        if (show->options.each_frame) show->options.each_frame(show->shell);
        draw(show->shell);
        if (confined != wants_pointer(show->shell)) confine_pointer(show->window, confined = !confined);
        return show->shell.running;
    });
}

std::filesystem::path profile_file() { return settings_folder() / "profile.toml"; }

// A mod that has broken since it was chosen must not keep the game from starting.
void lay_profiles_mods(PlayOptions& options) {
    try {
        const Mods mods = open_mods(mods_in_profile(profile_file()));
        if (mods.empty()) return;
        auto rules = std::make_shared<const Rules>(with_mods(*options.rules, mods));
        try_mod_media(*rules);
        options.data.mods = mods;
        options.rules = std::move(rules);
    } catch (const DataError& error) {
        options.mods_passed_over = error.what();
    }
}

// What the player has chosen to go on with. From here on the mods are the profile's.
std::optional<PlayOptions> next_sitting(const Shell& shell, const PlayOptions& last) {
    if (shell.next_data.empty() && !shell.mods_changed) return std::nullopt;
    PlayOptions next{.data = shell.mods_changed ? last.data : find_data(shell.next_data), .window = last.window};
    next.data.mods.clear();
    next.data.passed_over.clear();
    next.rules = load_rules(next.data);
    lay_profiles_mods(next);
    return next;
}

std::optional<PlayOptions> play_with_data(const PlayOptions& options) {
    // A screenshot is the same for everyone.
    const bool offscreen = !options.screenshot.empty();
    std::vector<std::string> faults;
    const Profile profile = offscreen ? Profile{} : load_profile(profile_file(), *options.rules, faults);
    const Point size =
        options.window ? Point{options.window->first, options.window->second} : profile.preferences.window;
    const auto show =
        std::make_shared<Performance>(options, profile, WindowOptions{.size = size, .offscreen = offscreen});

    Shell& shell = show->shell;
    shell.shelf.data = name_of(options.data);
    offer_editor(shell);
    show_title(shell);
    if (offscreen) {
        take_screenshot(shell, options);
        return {};
    }
    shell.folder = user_folder();
    shell.settings_folder = settings_folder();
    if (has_network()) shell.network = std::make_shared<NetAccess>(usual_access());
    if (profile.preferences.full_screen && !options.window) set_full_screen(show->window, true);
    begin_as_asked(shell, options);
    if (!faults.empty())
        open_screen(shell, notice_screen("profile_faulty", say(shell.desk, "notice.profile_kept", {faults.front()})));
    if (welcome_copy(shell, options)) play_in(show);
    return next_sitting(shell, options);
}

}  // namespace

void load_data(PlayOptions& options, std::string_view data, const std::vector<std::string>& mods) {
    options.data = find_data(data, mods);
    try {
        options.rules = load_rules(options.data);
    } catch (const DataError& error) {
        // A copy that nobody asked for must not keep the game from starting.
        if (data != automatic_data || !mods.empty() || options.data.kind == DataSource::Kind::Free) throw;
        options.data = {.passed_over = error.what()};
        options.rules = load_rules(options.data);
    }
    if (mods.empty() && options.screenshot.empty()) lay_profiles_mods(options);
}

int run_play(const PlayOptions& options) {
    for (std::optional<PlayOptions> next = options; next;) next = play_with_data(*next);
    return 0;
}

void show_failure(const std::string& text) { show_message("Motte", text); }

}  // namespace motte

#include "app/play.h"

#include <random>

#include "content/load.h"
#include "core/decimal.h"
#include "ui/shell.h"

namespace motte {
namespace {

void take_screenshot(Shell& shell, const PlayOptions& options) {
    if (shell.screen == Screen::Battlefield) {
        run_until(shell.battle, ticks_in(to_fixed(options.at_seconds)));
        look_at_town(shell.battle);
        if (is_over(shell.battle)) open_dialog(shell);
    }
    draw(shell);
    save_screenshot(shell.desk.canvas.window, options.screenshot);
}

void play_in(Window& window, Shell& shell) {
    bool confined = false;
    run_frames(window, [&](std::span<const Input> input, double seconds) {
        update(shell, input, seconds);
        draw(shell);
        if (confined != wants_pointer(shell)) confine_pointer(window, confined = !confined);
        return shell.running;
    });
}

}  // namespace

int run_play(const PlayOptions& options) {
    const std::shared_ptr<const Rules> rules = load_rules(find_data(options.data));
    const Media media = load_media(*rules);
    const bool offscreen = !options.screenshot.empty();
    Window window{{.size = {options.width, options.height}, .offscreen = offscreen}};

    Shell shell{window, media, rules, options.setup};
    if (options.has_setup) {
        start_game(shell);
    } else {
        shell.setup.seed = std::random_device{}();
        show_title(shell);
    }
    if (offscreen)
        take_screenshot(shell, options);
    else
        play_in(window, shell);
    return 0;
}

}  // namespace motte

// The scenario being edited, and all that the designer's hands add to it.
#pragma once

#include "content/scenario/entries.h"
#include "editor/history.h"
#include "editor/trigger_edits.h"
#include "files/worker.h"
#include "game/scenario/staging.h"
#include "ui/screens/screens.h"

namespace motte {

enum class Tool : std::uint8_t { Terrain, Height, Cliffs, Erase, Place, Select };

// A question that is answered on the map.
struct MapQuestion {
    enum class Kind : std::uint8_t { Object, Objects, Area, Place };

    Kind kind = Kind::Object;
    std::function<void(const std::vector<std::int32_t>&)> answer;  // Ids, or tiles as a trigger stores them.
    std::function<void()> afterwards;                              // Answered or not.
    bool is_gathering = false;  // Objects have been chosen with Shift, and more are to come.
};

// From the left button's going down on the map until it comes up.
struct Stroke {
    Vec from;
    Vec last;
    Point pressed_at;
    std::optional<std::int32_t> pressed_on;
    bool has_moved = false;
    bool carries = false;  // The chosen objects.
    std::vector<Tile> cliff;
};

// An entry of a list that can be searched.
struct Offer {
    std::int32_t id = 0;
    std::string label;
    IconId icon;
};

struct Workbench : std::enable_shared_from_this<Workbench> {
    explicit Workbench(Shell& owner_shell);

    Shell& shell;
    const Rules& rules;
    ScenarioWords words;
    std::vector<Offer> types;  // What can be placed, by name.

    // The document.
    Scenario scenario;
    EditHistory history;
    std::string title;
    std::filesystem::path file;  // Empty until it has been saved.
    int saved_serial = 0;
    bool touched = false;       // It may have changed since the history last looked,
    std::string touched_field;  // while this had the focus.

    std::filesystem::path recovery_file;
    int recovered_serial = 0;
    double recovered_at = 0;  // By the desk's clock, as is staged_at.
    Worker worker;

    // Its picture.
    Setup setup;
    StagedScenario stage;
    bool is_stale = true;
    double staged_at = 0;
    Camera camera;

    // The tools.
    Tool tool = Tool::Terrain;
    int brush = 3;
    TerrainId terrain = 6;  // Dirt, which shows on a blank map.
    int level = 1;
    UnitId type = UnitId::None;
    PlayerId owner = 1;
    int heading = 3;
    int palette_kind = 0;
    std::string palette_search;
    bool places_anywhere = false;
    ObjectIds chosen;
    std::optional<TileRect> area;
    Clipping clipboard;
    bool is_pasting = false;
    std::optional<Stroke> stroke;
    std::optional<Point> grip;  // Of the view, by another button.
    std::optional<MapQuestion> question;
    std::string news;

    // The panels.
    int player_tab = 0;
    int message_tab = 0;
    int trigger = -1;
    std::optional<ClauseRow> clause;
    std::string trigger_search;
    std::map<std::string, std::string, std::less<>> drafts;  // What each field holds.
};

inline std::string say(const Workbench& bench, std::string_view key, Fillings fillings = {}) {
    return say(bench.shell.desk, dotted("editor", key), fillings);
}

// ---- workbench.cpp ----

void begin_document(Workbench& bench, Scenario scenario, std::string title, std::filesystem::path file = {});
// Ends the step that undo would take back.
void settle(Workbench& bench);
void step_through_history(Workbench& bench, bool back);
bool has_unsaved_work(Workbench& bench);
Viewpoint viewpoint_of(Workbench& bench);
// A dialog in which the scenario can be changed.
void open_panel(Workbench& bench, const std::string& name, std::function<Widgets(Workbench&)> widgets);

void close_panels(Workbench& bench);

// ---- pointer.cpp ----

void use_map_input(Workbench& bench, const Input& input);
// Puts down whatever the pointer was about.
void drop_stroke(Workbench& bench);
void draw_map(Workbench& bench, bool live);

// ---- toolbox.cpp ----

Rect map_viewport(const Desk& desk);
Widgets toolbox_widgets(Workbench& bench);
std::vector<Offer> placeable_types(const Rules& rules);

// ---- settings.cpp ----

Widgets players_panel(Workbench& bench);
Widgets diplomacy_panel(Workbench& bench);
Widgets victory_panel(Workbench& bench);
Widgets options_panel(Workbench& bench);
Widgets messages_panel(Workbench& bench);

// ---- triggers.cpp, and clauses.cpp for the chosen clause ----

void open_triggers(Workbench& bench);
std::string trigger_label(const Workbench& bench, int number);
std::string clause_label(const Workbench& bench, const ClauseHandle& clause);
std::vector<Offer> clause_kinds(const Workbench& bench, const ClauseFamily& family);
void add_clause_form(Form& form, Workbench& bench, Rect place);

// ---- filing.cpp and packing.cpp ----

Widgets file_panel(Workbench& bench);
// Asks for a name if it has none.
void save_document(Workbench& bench, const std::function<void()>& afterwards = {});
// Asks first, if that would lose any work.
void leave_document(Workbench& bench, const std::function<void()>& deed);
void open_document(Workbench& bench, std::string_view name);
void keep_recovery_copy(Workbench& bench, bool at_once);
void offer_recovery(Workbench& bench);
void test_document(Workbench& bench);
void choose_scenario_file(Workbench& bench, std::function<void(const std::filesystem::path&)> use);
// Asks before it replaces a file.
void write_with_consent(Workbench& bench, const std::filesystem::path& file, std::function<void()> write);
void open_packing(Workbench& bench);

}  // namespace motte

// The lobby of a network game: seats, settings and chat.
#include "net/lobby.h"

#include <limits>
#include <utility>

#include "content/seat_colours.h"
#include "ui/battle/words.h"
#include "ui/network/party.h"

namespace motte {
namespace {

constexpr std::size_t longest_talk = 200;
constexpr Rect talk_place{board_margin, 392, 524, 180};

// ---- The board ----

void add_talk(Form& form, NetParty& party, const std::vector<std::string>& mods) {
    Desk& desk = form.desk;
    const Roster& roster = party.session.roster;
    std::string watchers;
    for (const Member& member : roster.members)
        if (member.seat == gaia) watchers += (watchers.empty() ? "" : ", ") + member.name;
    add_subheading(form, {board_margin, 358, 524, 26}, say(desk, "net.chat"));
    if (!watchers.empty())
        add_text(form, {140, 358, 420, 24}, say(desk, "net.watching", {watchers}),
                 {15, inks::pale_sepia, Align::Right});

    std::vector<std::pair<std::string, Rgba>> lines;
    const auto add_lines = [&](const std::string& text, Rgba ink) {
        for (const std::string_view line : wrap_text(desk.canvas, text, px(desk, 16), px(desk, talk_place.width - 24)))
            lines.emplace_back(line, ink);
    };
    for (const std::string& mod : mods) add_lines(say(desk, "net.with_mod", {mod}), inks::rubric);
    for (const Bulletin& news : party.talk) {
        const Rgba ink = news.kind != News::Chat ? inks::pale_sepia
                         : news.seat == gaia     ? inks::sepia
                                                 : ink_of(desk, colours_worn(roster.setup)[news.seat]);
        add_lines(news_text(desk.strings, news), ink);
    }
    add_list(form, talk_place, "talk", static_cast<int>(lines.size()), 20,
             [&](int row, Rect place) { add_text(form, place, lines[row].first, {16, lines[row].second}); });
    const auto send = [&desk, &party] {
        if (!party.line.empty()) ask(party.session, Chat{std::exchange(party.line, {})});
        focus_on(desk, "line");
    };
    add_field(form, {board_margin, 580, 438, 28}, "line", party.line, longest_chat).press = send;
    add_button(form, {480, 580, 80, 28}, "send", send);
}

void add_lobby_terms(Form& form, const NetSession& session, const std::function<void(Form&)>& terms) {
    const Roster& roster = session.roster;
    const std::size_t first = form.widgets.size();
    terms(form);
    for (Widget& widget : std::span{form.widgets}.subspan(first)) {
        if (widget.name == "speed")
            widget.label = say(form.desk, dotted("speed", speed_words[speed_nearest(roster.speed)]));
        if (widget.name == "map" && !roster.setup.scenario.empty())
            widget.label = std::filesystem::path{roster.setup.scenario}.stem().string();
        if (!widget.press || (session.host && (!roster.resumes_at || widget.name == "speed"))) continue;
        // A check has a tooltip, and keeps its box.
        if (widget.tooltip.title.empty()) settle(widget);
        widget.press = {};
    }
    if (roster.resumes_at > 0)
        add_text(form, {700, 88, 200, 24}, say(form.desk, "net.resumes_at", {clock_text(*roster.resumes_at)}),
                 {15, inks::rubric, Align::Right});
}

void start_from_lobby(Shell& shell, NetParty& party) {
    const Roster& roster = hosted_roster(party.session);
    if (roster.phase != NetPhase::Lobby || !is_everyone_ready(roster)) return;
    told_if_it_fails(shell, [&] { start_hosted_game(party.session, party.length); });
}

void add_lobby_foot(Form& form, Shell& shell, const SharedParty& party) {
    NetSession& session = party->session;
    const Member& self = *own_member(session);
    std::vector<FootButton> foot{{"leave", closer(shell)},
                                 {"company", [&shell, party] { open_screen(shell, company_screen(party)); }}};
    if (session.host) {
        foot.push_back({"other_game", [&shell, &session] { open_screen(shell, other_game_screen(session)); }});
        foot.push_back({"start", [&shell, party] { start_from_lobby(shell, *party); }});
    } else if (self.seat != gaia) {
        foot.push_back({"ready", [&session, ready = self.ready] { ask(session, ReadyWish{!ready}); }});
    }
    add_foot(form, std::move(foot));
    Widget& last = form.widgets.back();
    last.lit = last.name == "ready" && self.ready;
    if (last.name == "start" && !is_everyone_ready(session.roster)) {
        last.off = say(form.desk, "net.not_all_ready");
        last.tooltip = {last.label, last.off};
    }
}

Widgets waiting_widgets(Shell& shell, const std::string& text) {
    Form form = open_board(shell.desk, {520, 230}, say(shell.desk, "button.multiplayer"));
    add_paragraph(form, {board_margin, board_top + 8, 448, 56}, text, {18, inks::sepia, Align::Centre});
    add_foot(form, {{"back", closer(shell), false, say(shell.desk, "button.cancel")}});
    return finish(form);
}

Widgets lobby_widgets(Shell& shell, const SharedParty& party, const std::function<void(Form&)>& terms) {
    const NetSession& session = party->session;
    const Desk& desk = shell.desk;
    if (own_member(session) == nullptr || is_seeking_host(session))
        return waiting_widgets(shell, say(desk, "net.calling"));
    if (session.roster.phase != NetPhase::Lobby) {
        const std::optional<Parcel>& parcel = session.guest.arriving;
        const int percent = parcel ? static_cast<int>(parcel->bytes.size() * 100 / parcel->head.size) : 0;
        return waiting_widgets(shell, say(desk, "net.receiving", {percent}));
    }
    Form form = open_board(shell.desk, full_board,
                           say(desk, "net.lobby", {find_member(session.roster, session.roster.host)->name}));
    add_lobby_seats(form, shell, *party);
    add_talk(form, *party, shell.shelf.data.mods);
    add_lobby_terms(form, session, terms);
    add_lobby_foot(form, shell, party);
    return finish(form);
}

// ---- Each frame ----

// The settings are changed in the shell's setup, as they are for any game.
void share_terms(Shell& shell, NetParty& party) {
    NetSession& session = party.session;
    const int speed = shell.desk.preferences.speed;
    if (std::exchange(party.shown_pace.speed, speed) != speed) ask(session, PaceWish{.speed = net_speed_of(speed)});
    if (hosted_roster(session).resumes_at) return;
    shell.setup.players = hosted_setup(session).players;
    if (!is_same(shell.setup, hosted_setup(session))) change_setup(session, shell.setup);
}

void tend_lobby(Shell& shell, NetParty& party) {
    NetSession& session = party.session;
    if (session.host && hosted_roster(session).phase == NetPhase::Lobby) share_terms(shell, party);
    update(session);
    if (party.has_entered) return;
    if (own_member(session) != nullptr && (!session.host || session.roster.resumes_at))
        shell.setup = session.roster.setup;
    for (Bulletin& news : std::exchange(session.news, {})) {
        if (party.talk.size() == longest_talk) party.talk.erase(party.talk.begin());
        party.talk.push_back(std::move(news));
        shell.desk.scrolled["talk"] = std::numeric_limits<int>::max();
    }
    if (!session.ending) return;
    while (top_screen(shell) != "lobby") close_screen(shell);
    close_screen(shell);
    open_screen(shell, notice_screen("no_network_game", news_text(shell.desk.strings, *session.ending)));
}

}  // namespace

Screen lobby_screen(Shell& shell, const SharedParty& party) {
    return {.name = "lobby",
            .widgets = [party, terms = terms_panel(shell)](Shell& on) { return lobby_widgets(on, party, terms); },
            .backdrop = draw_title_picture,
            .pass_time = [party](Shell& on, double) { tend_lobby(on, *party); },
            .never_waits = true};
}

}  // namespace motte

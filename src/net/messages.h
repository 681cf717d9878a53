// All that machines say to each other. A packet is one message, in the form of net/wire.h.
#pragma once

#include "net/fingerprint.h"
#include "net/roster.h"
#include "sim/commands.h"

namespace motte {

// Raise it when a message changes its meaning. A change of fields shows in the greeting's `shape` by itself.
inline constexpr std::uint32_t protocol_version = 1;

// ---- News ----

// Each has a phrase, "net.news.WORD", that is filled with who and the text.
enum class News : std::uint8_t {
    Chat,
    Joined,
    Left,
    Dropped,
    Returned,
    Relieved,
    Removed,
    Expelled,
    TurnedAway,
    Paused,
    Resumed,
    Speed,
    Desync,
    DesyncInStream,
    HostLost,
    NewHost,
    StateKept,
    OrderTooLarge,

    // Why a machine's part has ended.
    NoAnswer,
    OtherEngine,
    OtherData,
    WrongPassword,
    Full,
    SeatInUse,
    Kicked,
    Misbehaved,
    HostLeft,
    BadHost,
    Abandoned,
};
inline constexpr auto news_words = std::to_array<std::string_view>(
    {"chat",      "joined",           "left",        "dropped",        "returned",   "relieved",
     "removed",   "expelled",         "turned_away", "paused",         "resumed",    "speed",
     "desync",    "desync_in_stream", "host_lost",   "new_host",       "state_kept", "order_too_large",
     "no_answer", "other_engine",     "other_data",  "wrong_password", "full",       "seat_in_use",
     "kicked",    "misbehaved",       "host_left",   "bad_host",       "abandoned"});
static_assert(news_words.size() == index_of(News::Abandoned) + 1);

struct Bulletin {
    News kind = News::Chat;
    std::string who;
    std::string text;
    PlayerId seat = gaia;  // Of whoever chats.
};
MOTTE_FIELDS(Bulletin, kind, who, text, seat)

// ---- Getting in ----

// The first message on a link. Its number and its fields never change, so that any two versions can name each other.
struct Greeting {
    std::uint32_t protocol = 0;
    std::string engine;
    std::uint64_t shape = 0;
};
MOTTE_FIELDS(Greeting, protocol, engine, shape)

Greeting own_greeting();
// "the host has Motte 1.1.0, and this is 1.0.0". Empty if it is this very protocol and engine.
std::string difference_from_own(const Greeting& greeting);

struct Challenge {
    std::uint64_t game = 0;
    KeyBytes nonce{};
    std::uint8_t company = 0;  // The machines that follow this host, with its own.
};
MOTTE_FIELDS(Challenge, game, nonce, company)

struct Hello {
    std::string name;
    KeyBytes key{};
    Signature signature{};  // Of the nonce.
    KeyBytes password{};    // Hashed with the nonce.
    Fingerprint fingerprint;
    bool watches = false;
    std::optional<std::uint64_t> holds;  // The digest of the game that it has already.
};
MOTTE_FIELDS(Hello, name, key, signature, password, fingerprint, watches, holds)

struct Welcome {
    MemberId you = no_member;
    Roster roster;
};
MOTTE_FIELDS(Welcome, you, roster)

struct Farewell {
    Bulletin why;
};
MOTTE_FIELDS(Farewell, why)

struct Goodbye {};
MOTTE_FIELDS(Goodbye)

// ---- What a member may ask ----

struct SeatWish {
    std::optional<PlayerId> seat;
    std::optional<std::int16_t> civ;
    std::optional<std::uint8_t> team;
    std::optional<std::uint8_t> colour;
};
MOTTE_FIELDS(SeatWish, seat, civ, team, colour)

struct ReadyWish {
    bool ready = true;  // See Member::ready.
};
MOTTE_FIELDS(ReadyWish, ready)

struct PaceWish {
    std::optional<bool> paused;
    std::optional<int> speed;
};
MOTTE_FIELDS(PaceWish, paused, speed)

// ---- The log: all that happens to a game, numbered and in the order that the host gives it ----

struct Handover {
    PlayerId seat = gaia;
    bool to_computer = true;
};
MOTTE_FIELDS(Handover, seat, to_computer)

// Asks every machine for its digest, before any other entry of the tick is carried out.
struct Audit {
    std::uint32_t number = 0;
    bool is_inquest = false;  // A desync is suspected: the game stands still, and everyone writes the state to a file.
};
MOTTE_FIELDS(Audit, number, is_inquest)

struct LogEntry {
    Tick tick = 0;  // Carried out by the tick that follows this many.
    std::variant<PlayerCommand, Handover, Audit> deed;
};
MOTTE_FIELDS(LogEntry, tick, deed)

// A hash of the random streams after a tick: cheap enough for every turn.
struct Pulse {
    Tick tick = 0;
    std::uint16_t hash = 0;
};
MOTTE_FIELDS(Pulse, tick, hash)

// Turns and reports are loose. Each says how far things have got, so any that arrives makes up for those that did not.
struct TurnSheet {
    std::uint16_t stamp = 0;  // The host's clock.
    std::uint8_t period = 0;  // Milliseconds until the next.
    std::uint8_t copy = 0;    // Of the state that it goes on from.
    std::uint32_t orders_taken = 0;
    std::uint32_t first = 0;  // The number of its first entry.
    std::vector<LogEntry> entries;
    Tick sealed = 0;  // No later entry is for an earlier tick, so the game may be played this far.
    std::optional<Pulse> pulse;
};
MOTTE_FIELDS(TurnSheet, stamp, period, copy, orders_taken, first, entries, sealed, pulse)

// Orders carry no seat: the host knows whose the link is.
struct TurnReport {
    std::optional<std::uint16_t> echo;  // The last stamp, and the time since.
    std::uint8_t copy = 0;
    std::uint32_t entries = 0;  // It has all before this one,
    bool lacks = false;         // and has seen that some are missing.
    Tick sealed = 0;
    Tick played = 0;
    std::uint32_t first = 0;  // The number of its first order.
    std::vector<Command> orders;
};
MOTTE_FIELDS(TurnReport, echo, copy, entries, lacks, sealed, played, first, orders)

enum class Lag : std::uint8_t { None, Network, Processor };

struct LinkReading {
    MemberId member = no_member;
    std::uint16_t round_trip = 0;  // Milliseconds.
    Lag lag = Lag::None;
};
MOTTE_FIELDS(LinkReading, member, round_trip, lag)

// ---- Keeping in step ----

// The world's, and then each seat's computer player's.
using RandomStreams = std::array<std::uint64_t, max_players + 1>;

struct AuditAnswer {
    std::uint32_t number = 0;
    std::uint64_t digest = 0;
    RandomStreams streams{};  // Only for an inquest.
};
MOTTE_FIELDS(AuditAnswer, number, digest, streams)

// A pulse of the host's was not this machine's.
struct Dissent {
    Tick tick = 0;
};
MOTTE_FIELDS(Dissent, tick)

// A snapshot follows, deflated, in pieces. With a size of 0 none does, for the machine holds this very state.
struct StateHead {
    std::uint32_t size = 0;
    std::uint64_t digest = 0;
    std::uint8_t copy = 0;  // Counts those sent on the link, from 1.
    std::uint32_t next_entry = 0;
    std::uint32_t audited = 0;  // The last audit that is not asked of it.
};
MOTTE_FIELDS(StateHead, size, digest, copy, next_entry, audited)

struct StatePiece {
    Bytes bytes;
};
MOTTE_FIELDS(StatePiece, bytes)

struct StateTaken {
    std::uint8_t copy = 0;
};
MOTTE_FIELDS(StateTaken, copy)

// The host's own machine is the odd one out.
struct StateWanted {};
MOTTE_FIELDS(StateWanted)

using ToGuest = std::variant<Greeting, Challenge, Welcome, Farewell, Roster, Bulletin, TurnSheet,
                             std::vector<LinkReading>, StateHead, StatePiece, StateWanted>;
// A Chat here does not wait for a tick: it is for the lobby, for spectators and for a game that stands still.
using ToHost = std::variant<Hello, Goodbye, SeatWish, ReadyWish, PaceWish, Chat, TurnReport, AuditAnswer, Dissent,
                            StateTaken, StateHead, StatePiece>;

Bytes packet_of(const ToGuest& message);
Bytes packet_of(const ToHost& message);
// These throw DataError.
ToGuest read_to_guest(ByteSpan packet);
ToHost read_to_host(ByteSpan packet);

inline constexpr std::size_t largest_order = 4 << 10;  // On the wire: some 2,000 units.
std::size_t wire_size(const Command& command);
std::size_t wire_size(const LogEntry& entry);

}  // namespace motte

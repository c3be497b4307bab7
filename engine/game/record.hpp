#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/game/history.hpp"

namespace tric {

struct PlayerInfo {
  std::string kind;  // "human", "expert:ms=50", "cmd:..."; empty if the record does not say
  std::string name;  // may be empty

  bool is_human() const { return kind == "human"; }
  bool operator==(const PlayerInfo&) const = default;
};

// Help that a human had in a match. The Rankings mark it.
enum class Aid : std::uint8_t { open_hands, hints, take_backs };
inline constexpr std::array all_aids{Aid::open_hands, Aid::hints, Aid::take_backs};
using AidSet = EnumSet<Aid>;

// Words attached to a moment of a line. Lessons, edge cases and tests are made of these.
struct Note {
  int step = 0;     // how many steps come before it
  std::string key;  // one word, which says what the text is for
  std::string text;
  LineId line = main_line;  // in a branch, `step` counts from the start of the record too

  // Whether its step was taken away: see Record::fit_to_main_line.
  bool is_undone() const;
  bool operator==(const Note&) const = default;
};

// When a match was played.
struct Date {
  std::int64_t seconds = 0;  // since 1970 began, in UTC
  bool day_only = false;  // a day of the calendar in any time zone: `seconds` is its start in UTC

  bool operator==(const Date&) const = default;
};

// A seat got another player, after `step` steps of the main line.
struct Handover {
  int step = 0;
  Seat seat = Seat::south;
  PlayerInfo before;  // who had the seat until then

  bool operator==(const Handover&) const = default;
};

// Everything that a record file holds.
struct Record {
  std::string title;
  PerSeat<PlayerInfo> players;        // who has each seat now
  std::optional<std::uint64_t> seed;  // gives the deals still to come
  AidSet aids;
  std::vector<Note> notes;
  History history;
  std::optional<Date> date;
  std::vector<Handover> handovers;  // in the order of their steps

  // Who had `seat` when step `index` of the main line was made. Steps count from 0, as in History.
  const PlayerInfo& player_at(Seat seat, int index) const;
  // Gives `seat` to `player` from the end of the main line on. The seat's moves so far stay those
  // of whoever made them.
  void hand_over(Seat seat, PlayerInfo player);
  // Call it after the main line has been told anew. Handovers past its end move to it. Notes wait
  // there, under the key `undone-STEPS-KEY`, and go back as the line grows again.
  void fit_to_main_line();
  // Only the first `count` steps of a line, with their notes and players, as a main line.
  Record prefix(int count, LineId line = main_line) const;

  // Whether its last round is, or was, entered from a real table. A deal that was only typed with
  // sorted hands, to be played against the computer, is not.
  bool is_from_real_table() const;

  PerSeat<std::string> names() const {
    return {{players[Seat::south].name, players[Seat::west].name, players[Seat::east].name}};
  }
  bool operator==(const Record&) const = default;
};

}  // namespace tric

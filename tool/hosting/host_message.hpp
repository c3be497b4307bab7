#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "engine/review/advice.hpp"
#include "tool/hosting/hosted_match.hpp"
#include "tool/hosting/roll.hpp"

// All that a guest is ever sent is written here. See docs/hosting.md.
namespace tric {

// Who has a seat, as all may know.
struct Sitter {
  GuestId guest = 0;  // also while a computer stands in
  std::string name;
  bool human = false;
  bool here = false;
  bool ready = false;
};

// How things stand with one guest.
struct Standing {
  std::string name;
  std::optional<int> table;
  int sitting = 0;  // 0 until it has started
  PerSeat<std::optional<Sitter>> players;
  bool coach = false;
  bool paused = false;
  bool watched = false;
  bool unsaved = false;
};

// A position that is put to the whole room.
struct ClassQuestion {
  struct Solution {
    Move best;
    Text why;
  };

  int id = 0;
  PlayerView view;
  std::map<GuestId, Move> votes;
  bool votes_shown = false;
  std::optional<Solution> answer;
};

// Why a guest is refused.
enum class Cause : std::uint8_t {
  code,
  key,
  name,
  locked,
  full,
  removed,
  replaced,
  rate,
  move,
  coach,
  other,
};

std::string error_message(Cause cause, const Text& text);
std::string seat_message(std::optional<Seat> seat, const std::string& key);
std::string room_message(const Standing& standing);
std::string step_message(const HostedMatch& match, Seat seat);
std::string over_message(const HostedMatch& match);
std::string coach_message(Instant moment, const Advice& advice);
std::string question_message(const std::optional<ClassQuestion>& question, GuestId guest);
std::string record_message(const std::string& record);
std::string handed_in_message(const Text& receipt);
std::string pong_message(std::int64_t number);

}  // namespace tric

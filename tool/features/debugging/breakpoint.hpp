#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/ai/player.hpp"
#include "engine/game/idea.hpp"
#include "engine/study/cases.hpp"
#include "tool/bots/loss_groups.hpp"

namespace tric {

// Something that is so of a move, or of the place before it. Only the field of its kind counts.
struct Clause {
  enum class Kind : std::uint8_t {
    phase_begins,
    turn,
    card,
    edge_case,
    idea,
    loss,
    disagreement,
    contract,
    phase,
    place,
    cant_follow,
    words,
    player,
    impossible_beliefs,
  };

  Kind kind = Kind::phase_begins;
  Phase phase = Phase::contract;
  Card card{Suit::spades, ace};
  const Detector* edge_case = all_detectors().data();
  Idea idea = Idea::draw_trumps;
  double loss = 0.5;
  std::optional<Contract> contract;  // none: any with trumps
  int place = 0;                     // in the trick
  std::string words;                 // in the reason or the log; or the player

  bool operator==(const Clause&) const = default;
};
inline constexpr std::size_t condition_kinds =
    static_cast<std::size_t>(Clause::Kind::impossible_beliefs) + 1;

// Where a running match is to stop.
struct Breakpoint {
  static constexpr std::size_t most_conditions = 6;

  std::vector<Clause> conditions = std::vector<Clause>(1);  // all must hold; never none
  std::optional<Seat> seat;                                 // only this one's moves

  bool has(Clause::Kind kind) const;
  bool operator==(const Breakpoint&) const = default;
};

// Stops at that player's decisions of an audit's group. None if no breakpoint can tell them.
std::optional<Breakpoint> breakpoint_for(const std::vector<Trait>& traits,
                                         const std::string& player);

std::string breakpoints_to_json(const std::vector<Breakpoint>& breakpoints);
// As far as they can be read.
std::vector<Breakpoint> breakpoints_from_json(std::string_view text);

// What only a search, or the second player, can tell of a move that was made.
struct Judgement {
  struct Grading {
    double loss = 0;
    Move best;
    bool is_error = false;
    std::optional<Idea> missed;
  };
  struct Reply {
    std::optional<Move> move;
    Text fault;  // why there is none
  };

  std::optional<Grading> grading;
  std::optional<std::optional<Idea>> shown;  // by a move that is no error; there may be none
  std::optional<Reply> second;
  std::map<std::string, bool> says;  // remembered, since a log is slow to search

  bool answers(Clause::Kind kind) const;
  // Works out what that kind still needs, unless it is stopped. `player` is the second one.
  void complete(Clause::Kind kind, const PlayerView& view, const Move& move, Player* player,
                const std::stop_token& stop);
  // Why a condition that this answers stops before `seat` makes `move`; empty if it does not.
  Text cause(const Clause& condition, Seat seat, const Move& move) const;
};

}  // namespace tric

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <stop_token>

#include "engine/ai/player.hpp"
#include "engine/game/idea.hpp"
#include "engine/study/cases.hpp"

namespace tric {

// Where a running match is to stop. Only the field of its kind counts.
struct Breakpoint {
  enum class Kind : std::uint8_t { phase, turn, card, edge_case, idea, loss, disagreement };

  Kind kind = Kind::phase;
  std::optional<Seat> seat;  // only this one's moves
  Phase phase = Phase::contract;
  Card card{Suit::spades, ace};
  const Detector* edge_case = all_detectors().data();
  Idea idea = Idea::draw_trumps;
  double loss = 0.5;

  bool operator==(const Breakpoint&) const = default;
};

inline constexpr std::array all_breakpoint_kinds{
    Breakpoint::Kind::phase,       Breakpoint::Kind::turn, Breakpoint::Kind::card,
    Breakpoint::Kind::edge_case,   Breakpoint::Kind::idea, Breakpoint::Kind::loss,
    Breakpoint::Kind::disagreement};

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

  bool answers(Breakpoint::Kind kind) const;
  // Works out what that kind still needs, unless it is stopped. `player` is the second one.
  void complete(Breakpoint::Kind kind, const PlayerView& view, const Move& move, Player* player,
                const std::stop_token& stop);
  // Why a breakpoint that this answers stops before `seat` makes `move`; empty if it does not.
  Text cause(const Breakpoint& breakpoint, Seat seat, const Move& move) const;
};

}  // namespace tric

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "engine/game/idea.hpp"
#include "engine/game/move.hpp"

namespace tric {

// A move that a player weighed. Players that do not search leave the figures out.
struct Candidate {
  Move move;
  std::optional<double> value;       // expected points
  std::optional<double> margin;      // half the width of the value's 95% range
  std::optional<double> gap_margin;  // the same for its gap to the best, compared deal by deal
  std::optional<double> makes;       // the chance of making the quota, 0 to 1
  std::optional<int> open_tricks;    // exact, with all cards open; added later, never by the player
  Text note;                         // what a rule of thumb made of it
  int deals = 0;                     // of the decision's deals, those that it was tried on

  bool operator==(const Candidate&) const = default;
};

// Where an outside bot says that one card is. What the seats' chances leave is for neither hand.
struct Guess {
  Card card;
  PerSeat<double> held;

  bool operator==(const Guess&) const = default;
};

// Something of an outside bot's own that it says of each move.
struct BotColumn {
  using Cell = std::variant<double, std::string>;

  std::string name;
  std::vector<std::pair<Move, Cell>> cells;

  bool operator==(const BotColumn&) const = default;
};

// A player's answer to a view, with all that is needed to read it and to run it again.
struct Decision {
  Move move;
  Text why;
  std::optional<Idea> idea;           // the one that `why` names
  std::string maxim;                  // the keyword of the one that it cites, if any
  std::vector<Candidate> candidates;  // best first
  std::string player;                 // who decided, such as "expert:ms=100"
  std::uint32_t version = 0;          // of the search and the weights; 0 if not known
  std::uint64_t seed = 0;             // the view's
  int effort = 0;                     // work done: the same seed and effort repeat the decision
  int deals = 0;                      // sampled deals behind the figures
  std::string log;                    // an outside bot's standard error
  std::vector<Guess> beliefs;         // an outside bot's, in the order of the cards' indexes
  std::vector<BotColumn> columns;     // likewise, in the order in which it wrote them
  std::vector<Move> line;             // the moves that it expects, `move` first
  Text left_out;                      // why some of those three could not be used

  bool operator==(const Decision&) const = default;
};

}  // namespace tric

#pragma once

#include <optional>
#include <vector>

#include "engine/game/idea.hpp"
#include "engine/game/move.hpp"

namespace tric {

struct Maxim;  // in maxim.hpp

// One card's chance of taking a trick, from 0 to 1.
struct LedgerLine {
  Card card;
  double after_best = 0;
  double after_move = 0;

  bool operator==(const LedgerLine&) const = default;
};

// Why one move is better than another, for the seat that has the choice.
struct Explanation {
  Move best;
  Move move;                         // the other one; the same as `best` if that has no rival
  double loss = 0;                   // expected points, never below 0
  double margin = 0;                 // half the width of the loss's 95% range
  int deals = 0;                     // sampled deals behind the figures
  const Maxim* maxim = nullptr;      // the one cited
  const Maxim* exception = nullptr;  // one that prefers `move`, where none is cited
  std::optional<Idea> idea;          // of the one cited
  Text reason;                       // sentences that follow the idea's title
  Text plain_reason;                 // the same with no chances or points, for a learner
  CardSet named;                     // the cards that they name, in the hand or not
  CardSet gainers;                   // in the play: the cards of the hand that they say gain
  // In the play: the whole hand, in the order of sorted(). The differences add up to `loss` or, in
  // No tricks, to minus `loss`.
  std::vector<LedgerLine> ledger;

  // The idea's title, if there is one, and then the reason.
  Text why() const;
  Text plain_why() const;
  bool operator==(const Explanation&) const = default;
};

}  // namespace tric

#include "tests/engine/solver/plain_solver.hpp"

#include <algorithm>
#include <utility>

namespace tric::test {
namespace {

CardSet cards_in_play(const CardPlay& play) {
  CardSet cards = play.hands[Seat::south] | play.hands[Seat::west] | play.hands[Seat::east];
  for (const Card card : play.trick) cards.add(card);
  return cards;
}

}  // namespace

int PlainSolver::tricks(const CardPlay& play, Seat seat) {
  seat_ = seat;
  int least = play.taken[seat];
  int most = least + play.hands[play.turn()].size();
  // Questions near the answer are the hard ones, and a third of the tricks is a fair guess.
  for (int asked = least + (most - least + 2) / 3; least < most;) {
    if (reaches(play, asked)) {
      least = asked++;
    } else {
      most = --asked;
    }
  }
  return least;
}

// Whether the seat ends with at least `total` tricks.
bool PlainSolver::reaches(const CardPlay& play, int total) {
  const int needed = total - play.taken[seat_];
  const int left = play.hands[play.turn()].size();
  if (needed <= 0 || needed > left) return needed <= 0;
  if (!play.trick.empty()) return reaches_by_cards(play, total);

  Entry entry{{}, play.turn(), 0, left};
  for (const Card card : cards_in_play(play)) {
    const unsigned owner = 1U + (play.hands[Seat::west].contains(card) ? 1U : 0U) +
                           (play.hands[Seat::east].contains(card) ? 2U : 0U);
    std::uint32_t& owners = entry.key[static_cast<std::size_t>(card.suit())];
    owners = owners * 4 + owner;
  }
  Entry& kept = slot(entry);
  if (kept.key == entry.key && kept.leader == entry.leader) entry = kept;
  if (needed <= entry.least || needed > entry.most) return needed <= entry.least;
  const bool reached = reaches_by_cards(play, total);
  (reached ? entry.least : entry.most) = reached ? needed : needed - 1;
  kept = entry;
  return reached;
}

bool PlainSolver::reaches_by_cards(const CardPlay& play, int total) {
  const CardSet in_play = cards_in_play(play);
  const CardSet legal = play.legal();
  std::array<std::pair<int, Card>, hand_size> order;
  auto* end = order.data();
  for (const Card card : legal) {
    const CardSet higher = in_play & CardSet::above(card);
    if (higher.empty() || !legal.contains(higher.first())) *end++ = {promise(play, card), card};
  }
  std::sort(order.data(), end, [](const auto& a, const auto& b) { return a.first > b.first; });

  const bool wants_it = (play.turn() == seat_) != (play.contract == Contract::no_tricks);
  for (const auto* next = order.data(); next != end; ++next) {
    ++nodes_;
    CardPlay after = play;
    after.play(next->second);
    if (reaches(after, total) == wants_it) return wants_it;
  }
  return !wants_it;
}

// Lead a master, win cheaply, and otherwise play low. In No tricks lead low, and duck high.
int PlainSolver::promise(const CardPlay& play, Card card) const {
  constexpr int first = 100;
  const bool avoiding = play.contract == Contract::no_tricks;
  if (play.trick.empty()) {
    const int higher = (cards_in_play(play) & CardSet::above(card)).size();
    return !avoiding && higher == 0 ? first : higher;
  }
  const bool wins = beats(card, play.trick.best(play.contract), play.contract);
  if (avoiding) return (wins ? 0 : first) + card.rank();
  const bool partner_wins = play.turn() != seat_ && play.trick.winner(play.contract) != seat_;
  return (wins != partner_wins ? first : 0) - card.rank();
}

PlainSolver::Entry& PlainSolver::slot(const Entry& wanted) {
  auto hash = static_cast<std::uint64_t>(wanted.leader);
  for (const std::uint32_t owners : wanted.key) hash = (hash + owners) * 0x9E37'79B9'7F4A'7C15U;
  return table_[(hash >> 32U) & (table_.size() - 1)];
}

}  // namespace tric::test

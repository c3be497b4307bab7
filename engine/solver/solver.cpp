#include "engine/solver/solver.hpp"

#include <algorithm>

#include "engine/rules/equal_cards.hpp"
#include "engine/solver/search.hpp"

namespace tric {
namespace {

// Proofs from other deals help while they stay in the processor's cache, and then hinder.
constexpr std::size_t bytes_kept_between_deals = std::size_t{1} << 20U;

bool same_deal(const PerSeat<CardSet>& one, const PerSeat<CardSet>& other) {
  // A few cards may have been played, taken back or swapped.
  return std::ranges::all_of(all_seats, [&](Seat seat) {
    return std::min((one[seat] - other[seat]).size(), (other[seat] - one[seat]).size()) <= 1;
  });
}

// Counts of good tricks still to come, turned into a seat's totals and back.
class Tally {
 public:
  Tally(const CardPlay& play, Seat seat)
      : avoiding_(play.contract == Contract::no_tricks),
        taken_(play.taken[seat]),
        left_(play.hands[play.turn()].size()) {}

  int left() const { return left_; }
  TrickRange good(TrickRange total) const {
    if (avoiding_) return {taken_ + left_ - total.most, taken_ + left_ - total.least};
    return {total.least - taken_, total.most - taken_};
  }
  TrickRange totals(int least_good, int most_good) const {
    if (avoiding_) return {taken_ + left_ - most_good, taken_ + left_ - least_good};
    return {taken_ + least_good, taken_ + most_good};
  }

 private:
  bool avoiding_;
  int taken_;
  int left_;
};

// Where to start asking. This errs towards the answer that is cheaper to prove: it is high where
// tricks are wanted, since a no has only one seat's cards to refute, and low in No tricks, where
// DuckSearch makes a yes cheap.
int first_guess(int left) { return (left + 4) / 3; }

}  // namespace

struct Solver::State {
  solving::SharedSearch work;
  PerSeat<CardSet> last_hands;
  PerSeat<std::optional<int>> last_values;  // in this deal

  void begin(const CardPlay& play, const SolveLimits& limits) {
    if (!same_deal(play.hands, last_hands)) {
      last_values = {};
      if (work.table.bytes_used() > bytes_kept_between_deals) work.table.clear();
    }
    last_hands = play.hands;
    work.meter.limit(limits);
  }

  // Steps from a guess to the answer.
  TrickRange narrow(const CardPlay& play, Seat seat, std::optional<TrickRange> known,
                    const std::function<void(TrickRange)>& progress) {
    const Tally tally(play, seat);
    const solving::Node node = solving::node_of(play, seat);
    const TrickRange good = known ? tally.good(*known) : TrickRange{0, tally.left()};
    int least = std::max(good.least, 0);
    int most = std::min(good.most, tally.left());
    // A card is seldom much worse than the best one, and a value changes little from move to move.
    std::optional<int>& last = last_values[seat];
    int need = most < tally.left() ? most
               : last              ? tally.good({*last, *last}).least
                                   : first_guess(tally.left());
    while (least < most) {
      need = std::clamp(need, least + 1, most);
      const std::optional<bool> reached = solving::Search(work).reaches(node, need);
      if (!reached) break;
      (*reached ? least : most) = *reached ? need : need - 1;
      if (progress) progress(tally.totals(least, most));
    }
    last = tally.totals(least, most).value();
    return tally.totals(least, most);
  }
};

Solver::Solver(std::size_t max_bytes)
    : state_(new State{{solving::ProofTable(max_bytes), solving::fitted_ordering()}, {}, {}}) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

int Solver::tricks(const CardPlay& play, Seat seat) { return solve(play, seat, {}).least; }

TrickRange Solver::solve(const CardPlay& play, Seat seat, const SolveLimits& limits,
                         const std::function<void(TrickRange)>& progress,
                         std::optional<TrickRange> known) {
  state_->begin(play, limits);
  return state_->narrow(play, seat, known, progress);
}

std::vector<CardValue> Solver::solve_cards(const CardPlay& play, const SolveLimits& limits) {
  const Seat seat = play.turn();
  const TrickRange range = solve(play, seat, limits);
  const TrickRange no_better =
      play.contract == Contract::no_tricks
          ? TrickRange{range.least, play.taken[seat] + play.hands[seat].size()}
          : TrickRange{0, range.most};
  std::vector<CardValue> values;
  for (const Card card : play.legal()) {
    if (!values.empty() && interchangeable(play, values.back().card, card)) {
      values.push_back({card, values.back().tricks});
      continue;
    }
    CardPlay next = play;
    next.play(card);
    values.push_back({card, state_->narrow(next, seat, no_better, {})});
  }
  return values;
}

std::uint64_t Solver::nodes() const { return state_->work.meter.nodes(); }

void Solver::clear() {
  state_->work.table.clear();
  state_->last_values = {};
}

bool interchangeable(const CardPlay& play, Card low, Card high) {
  CardSet others = play.hands[left_of(play.turn())] | play.hands[right_of(play.turn())];
  for (const Card card : play.trick) others.add(card);
  return run_of(low, {high}, others).any();
}

}  // namespace tric

#include "engine/ai/search/explanation.hpp"

#include <cmath>

namespace tric::ai {
namespace {

// A gap below this would be shown as 0.0.
constexpr double least_shown = 0.05;
// Hundreds of ways to split the deals are tried, so one must stand out by many standard errors.
constexpr double least_contrast = 4;

// The gains in some of the deals.
struct Tally {
  double weight = 0;
  double square_weight = 0;
  double gain = 0;

  void add(double deal_weight, double deal_gain) {
    weight += deal_weight;
    square_weight += deal_weight * deal_weight;
    gain += deal_weight * deal_gain;
  }
  Tally operator+(const Tally& other) const {
    return {weight + other.weight, square_weight + other.square_weight, gain + other.gain};
  }
  Tally operator-(const Tally& other) const {
    return {weight - other.weight, square_weight - other.square_weight, gain - other.gain};
  }
  double mean() const { return gain / weight; }
  double rarity() const { return square_weight / (weight * weight); }
};

// Finds the plain fact about one hand that best tells where one move gains over another.
class Comparison {
 public:
  Comparison(const Race& race, const Runner& best, const Runner& second) {
    const std::size_t count = std::min(race.deals().size(), second.points.size());
    const double later = best.entrant.later - second.entrant.later;
    double squares = 0;
    for (std::size_t index = 0; index < count; ++index) {
      const SampledDeal& deal = race.deals()[index];
      const int difference = best.points[index] - second.points[index];
      const double gain = difference + later;
      all_.add(deal.weight, gain);
      squares += deal.weight * gain * gain;
      if (difference != 0) (difference > 0 ? better_ : worse_) += deal.weight;
      for (const Seat seat : all_seats) {
        for (const Card card : deal.hands[seat]) holding_[seat][slot(card)].add(deal.weight, gain);
        for (const Suit suit : all_suits) {
          const auto length = static_cast<std::size_t>(deal.hands[seat].in(suit).size());
          lengths_[seat][static_cast<std::size_t>(suit)][length].add(deal.weight, gain);
        }
      }
    }
    variance_ = squares / all_.weight - all_.mean() * all_.mean();
    if (!ever_differs()) return;
    for (const Seat seat : all_seats) consider_hand(seat);
  }

  bool ever_differs() const { return better_ + worse_ > 0; }

  Text where() const {
    if (fact_.empty()) {
      if (better_ + worse_ < 0.02 * all_.weight) {
        return msg("They score the same in nearly every sampled deal.");
      }
      return msg("It scores more in {0} of the sampled deals, and less in {1}.",
                 Percent{better_ / all_.weight}, Percent{worse_ / all_.weight});
    }
    return msg("The difference is {0} when {1} ({2} of the deals), and {3} otherwise.",
               Points{where_.mean()}, fact_, Percent{where_.weight / all_.weight},
               Points{(all_ - where_).mean()});
  }

 private:
  static std::size_t slot(Card card) { return static_cast<std::size_t>(card.index()); }

  // Whether the gain in these deals stands out more than in any so far.
  bool stands_out(const Tally& some) {
    const Tally rest = all_ - some;
    if (std::min(some.weight, rest.weight) < 0.02 * all_.weight) return false;
    const double more = some.mean() - rest.mean();
    const double contrast = more / std::sqrt(variance_ * (some.rarity() + rest.rarity()));
    if (more < 2 * least_shown || !(contrast > contrast_ + 1e-6)) return false;
    contrast_ = contrast;
    where_ = some;
    return true;
  }

  void consider_hand(Seat seat) {
    for (const Card card : sorted(CardSet::pack())) {
      if (stands_out(holding_[seat][slot(card)])) fact_ = msg("when|{0} holds {1}", seat, card);
    }
    for (const Suit suit : all_suits) {
      Tally shorter;
      for (int length = 0; length < rank_count; ++length) {
        const Tally& exactly =
            lengths_[seat][static_cast<std::size_t>(suit)][static_cast<std::size_t>(length)];
        shorter = shorter + exactly;
        if (stands_out(shorter)) {
          fact_ = length == 0
                      ? msg("when|{0} has no {1:of}", seat, suit)
                      : msg_n("when|{1} has at most {0} card in {2:symbol}",
                              "when|{1} has at most {0} cards in {2:symbol}", length, seat, suit);
        }
        if (stands_out(all_ - shorter)) {
          fact_ = msg_n("when|{1} has at least {0} card in {2:symbol}",
                        "when|{1} has at least {0} cards in {2:symbol}", length + 1, seat, suit);
        }
      }
    }
  }

  Tally all_;
  double better_ = 0;
  double worse_ = 0;
  double variance_ = 0;
  PerSeat<std::array<Tally, 64>> holding_;
  PerSeat<std::array<std::array<Tally, rank_count + 1>, all_suits.size()>> lengths_;
  double contrast_ = least_contrast;
  Tally where_;
  Text fact_;
};

// If the plan overrules the call that would score most in this round, that is the reason.
Text plan_reason(const Race& race, const std::vector<const Runner*>& order) {
  const Runner& best = *order.front();
  double most = least_shown;
  Text reason;
  for (const Runner* other : order) {
    const Estimate gap = race.gap(*other, best);
    const double now = gap.mean - (other->entrant.later - best.entrant.later);
    if (now <= most || now <= gap.margin) continue;
    most = now;
    reason = msg("{0} would score {1} points more now, but is better kept for a later call.",
                 label(other->entrant.move), Decimal{now});
  }
  return reason;
}

}  // namespace

Text explanation(const Race& race, const PlayerView& view) {
  const std::vector<const Runner*> order = race.standings();
  if (order.size() == 1) {
    return view.legal.forced() ? msg("This is the only legal move.")
                               : msg("The legal cards are all as good as each other.");
  }
  const Runner& best = *order[0];
  const Runner& second = *order[1];
  const Text choice = label(best.entrant.move);
  const Text rival = label(second.entrant.move);
  const Estimate gap = race.gap(best, second);
  const Comparison comparison(race, best, second);
  if (!comparison.ever_differs() && gap.mean == 0) {
    return msg("A toss-up: {0} and {1} score the same in every sampled deal.", choice, rival);
  }
  Text verdict =
      msg("{0} gains {1} points over the next best, {2}.", choice, Decimal{gap.mean}, rival);
  if (gap.mean <= gap.margin) {
    verdict = msg("A toss-up: {0} is ahead of {1} by less than the sampling noise.", choice, rival);
  } else if (gap.mean < least_shown) {
    verdict =
        msg("Nearly a toss-up: {0} gains less than a tenth of a point over {1}.", choice, rival);
  }
  const Text plan = view.phase == Phase::contract ? plan_reason(race, order) : Text();
  return joined({verdict, plan.empty() ? comparison.where() : plan});
}

}  // namespace tric::ai

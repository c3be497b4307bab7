#include "engine/ai/belief/reading.hpp"

#include "engine/ai/policy/odds.hpp"

namespace tric::ai {
namespace {

// Real opponents are not the policy, so no card of theirs is taken as proof.
constexpr Fidelity keen_fidelity{.sharpness = 55, .slips = 0.02};
constexpr Fidelity loose_fidelity{.sharpness = 25, .slips = 0.05};
constexpr float thumb_share = 0.8F;

// So many parts of a whole.
template <typename L>
struct Share {
  L part;
  L whole;

  TRIC_LANES void add(L some, L counts) {
    part += some & counts;
    whole += some;
  }
};

// The card that the rules of thumb rate highest.
template <typename L>
TRIC_LANES CardLanes<L> thumbs_card(const RoundLanes<L>& lanes, const Glance& glance) {
  const SetLanes<L> legal = lanes.legal();
  L top = in_all<L>(-1000);
  CardLanes<L> best{};
  for (std::size_t suit = 0; suit < suit_count; ++suit) {
    const L unseen = lanes.mover().unseen[suit];
    const L held = count_bits(lanes.mover().hand[suit]);
    for (unsigned rest = in_any_lane(legal[suit]); rest != 0; rest &= rest - 1) {
      const Card card(static_cast<Suit>(suit), std::countr_zero(rest));
      const CardLanes<L> own = CardLanes<L>::of(card);
      const SuitCount<L> count{is_none(unseen & own.higher()), is_some(unseen),
                               count_bits(unseen & own.lower()), held};
      const L rating = glance.rate(card, count).rating;
      const L better = is_some(legal[suit] & own.bit) & is_less(top, rating);
      best.take_where(better, own);
      top = where(better, rating, top);
    }
  }
  return best;
}

// For each kind of player, the chance that a seat is one and played as it did.
template <std::size_t width>
struct Styles {
  std::array<double, width> keen;
  std::array<double, width> loose;
  std::array<double, width> plain;

  Styles() {
    keen.fill(0.5);
    loose.fill(0.25);
    plain.fill(0.25);
  }
  double total(std::size_t lane) const { return keen[lane] + loose[lane] + plain[lane]; }
};

struct ReadingJob {
  const Model& model;
  const ImaginedRound& opening;
  std::span<const Card> plays;
  Seat viewer;
  std::span<SampledDeal> all;

  template <typename L>
  TRIC_LANES void run() {
    for (std::size_t first = 0; first < all.size(); first += width_of<L>) {
      const std::span deals = all.subspan(first, std::min(width_of<L>, all.size() - first));
      RoundLanes<L> lanes;
      ImaginedRound table = opening;
      for (std::size_t lane = 0; lane < deals.size(); ++lane) {
        for (const Seat seat : all_seats) {
          table.play.hands[seat] = opening.play.hands[seat] | deals[lane].hands[seat];
        }
        table.discards = deals[lane].discards;
        lanes.load(lane, table, left_of(table.turn()));
      }
      // From here it has only what all the deals have in common.
      table = opening;
      PerSeat<Styles<width_of<L>>> styles;
      for (const Card card : plays) {
        const Seat seat = table.play.turn();
        if (seat != viewer) read(card, lanes, glance_at(table), styles[seat]);
        table.play_card(card);
        lanes.play(CardLanes<L>::of(card));
      }
      for (std::size_t lane = 0; lane < deals.size(); ++lane) {
        deals[lane].weight *=
            styles[left_of(viewer)].total(lane) * styles[right_of(viewer)].total(lane);
      }
    }
  }

  template <typename L>
  TRIC_LANES void read(Card card, const RoundLanes<L>& lanes, const Glance& glance,
                       Styles<width_of<L>>& styles) const {
    const SetLanes<L> cards = lanes.distinct();
    const YesLanes choosers(cards.several());
    if (choosers.empty()) return;

    const CardLanes<L> played = CardLanes<L>::of(card);
    const L run = lanes.equal_to(played);
    const Odds<L> odds(model, lanes, PhaseFacts<L>::of_play(lanes),
                       cards.only_where(cards.several()));
    Share<L> keen{};
    Share<L> loose{};
    for (std::size_t index = 0; index < odds.size(); ++index) {
      const CardLanes<L>& each = odds.card(index);
      const L own = is_none(each.suit ^ played.suit) & is_some(each.bit & run);
      keen.add(odds.of(index, keen_fidelity), own);
      loose.add(odds.of(index, loose_fidelity), own);
    }
    const CardLanes<L> plain = thumbs_card(lanes, glance);
    const L by_thumb = count_to_one(plain.bit & run & is_none(plain.suit ^ played.suit));
    for (const std::size_t lane : choosers) {
      const float loosely = chance_of(loose_fidelity, loose.part, loose.whole, odds.count(), lane);
      styles.keen[lane] *= chance_of(keen_fidelity, keen.part, keen.whole, odds.count(), lane);
      styles.loose[lane] *= loosely;
      styles.plain[lane] *= (1 - thumb_share) * loosely + thumb_share * float_of(by_thumb, lane);
    }
  }
};

}  // namespace

void weigh_by_plays(const Model& model, const ImaginedRound& opening, std::span<const Card> plays,
                    Seat viewer, std::span<SampledDeal> deals) {
  in_lanes(ReadingJob{model, opening, plays, viewer, deals}, deals.size());
}

}  // namespace tric::ai

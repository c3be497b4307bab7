#include "engine/ai/belief/discards.hpp"

#include "engine/ai/belief/dealer.hpp"
#include "engine/ai/policy/odds.hpp"
#include "engine/ai/policy/scorer.hpp"

namespace tric::ai {
namespace {

constexpr std::size_t most_cards = hand_size + kitty_size;

// Under `discard-first`, the four cards that the caller took only after the discard. Unless they
// were shown, they are drawn from `kept`: first those that the caller is known to have lacked.
CardSet late_kitty(const PlayerView& view, const Knowledge& known, CardSet kept, Rng& rng,
                   double& weight) {
  if (!view.rules.contains(HouseRule::discard_first)) return {};
  if (view.kitty.any()) return view.kitty;
  CardSet gained = kept & known.barred[aside];
  CardSet open = kept - gained;
  const CardSet kitty = rng.draw(gained, std::min(gained.size(), kitty_size));
  const int wanted = kitty_size - kitty.size();
  const double ways = ways_to_pick(wanted, open.size());
  for (const Exchange& exchange : view.exchanges) {
    for (const std::optional<Card> card : {exchange.gave, exchange.got}) {
      if (card) open.remove(*card);
    }
  }
  weight *= ways_to_pick(wanted, open.size()) / ways;
  return kitty | rng.draw(open, std::min(open.size(), wanted));
}

// One deal's discard, as it is drawn.
struct Redrawing {
  CardSet held;  // as the caller chose
  CardSet due;   // these can't have been kept
  CardSet allowed;
  std::array<double, kitty_size> luck{};
  CardSet discards;
  double weight = 1;
};

struct DiscardJob {
  const Model& model;
  ImaginedRound table;
  std::span<Redrawing> all;

  template <typename L>
  TRIC_LANES void run() {
    for (std::size_t first = 0; first < all.size(); first += width_of<L>) {
      const std::span drawings = all.subspan(first, width_of<L>);
      RoundLanes<L> lanes;
      PhaseFacts<L> phase;
      for (std::size_t lane = 0; lane < width_of<L>; ++lane) {
        table.play.hands[table.caller] = drawings[lane].held;
        lanes.load(lane, table, left_of(table.caller));
        phase.load_before_play(lane, table, left_of(table.caller));
      }
      for (std::size_t picked = 0; picked < kitty_size; ++picked) {
        lanes.places[0].hand -= SetLanes<L>::of(pick(lanes, phase, picked, drawings));
        phase.count_discard();
      }
    }
  }

  template <typename L>
  TRIC_LANES CardLanes<L> pick(const RoundLanes<L>& lanes, const PhaseFacts<L>& phase,
                               std::size_t picked, std::span<Redrawing> drawings) const {
    SetLanes<L> allowed;
    for (std::size_t lane = 0; lane < width_of<L>; ++lane) {
      const Redrawing& drawing = drawings[lane];
      const bool must = drawing.due.size() + static_cast<int>(picked) == kitty_size;
      allowed.set(lane, must ? drawing.due : drawing.allowed);
    }
    Odds<L> odds(model, lanes, phase, lanes.distinct());
    const L total = odds.total(discard_fidelity);
    // A run's chance is shared among its cards, and only those that are allowed keep theirs. Here
    // it comes in two parts: what goes to the lowest by habit, and what goes to any.
    std::array<L, most_cards> open;
    std::array<std::array<float, width_of<L>>, 2 * most_cards + 1> running;
    running[0].fill(0);
    for (std::size_t index = 0; index < odds.size(); ++index) {
      const CardLanes<L>& first = odds.card(index);
      const L run = lanes.equal_to(first) & is_some(first.bit);
      open[index] = run & allowed.in(first.suit);
      const L own = odds.of(index, discard_fidelity);
      const L lowest = count_to_one(open[index] & first.bit);
      const L part = count_bits(open[index]);
      const L whole = greater(count_bits(run), in_all<L>(1));
      for (std::size_t lane = 0; lane < width_of<L>; ++lane) {
        const float chance = chance_of(discard_fidelity, own, total, odds.count(), lane);
        const float by_habit =
            running[2 * index][lane] + chance * lowest_discarded * float_of(lowest, lane);
        running[2 * index + 1][lane] = by_habit;
        running[2 * index + 2][lane] = by_habit + chance * (1 - lowest_discarded) *
                                                      float_of(part, lane) / float_of(whole, lane);
      }
    }
    CardLanes<L> cards;
    for (std::size_t lane = 0; lane < width_of<L>; ++lane) {
      Redrawing& drawing = drawings[lane];
      const double chance = running[2 * odds.size()][lane];
      const double luck = drawing.luck[picked] * chance;
      std::size_t index = 0;
      for (std::size_t next = 1; next < odds.size(); ++next) {
        index += running[2 * next][lane] <= luck ? 1U : 0U;
      }
      const double from = running[2 * index + 1][lane];
      const double within = luck < from ? 0 : (luck - from) / (running[2 * index + 2][lane] - from);
      const unsigned ranks = lane_of(open[index], lane);
      const int count = std::popcount(ranks);
      const Card card(odds.card(index).at(lane).suit(),
                      nth_bit(ranks, std::min(static_cast<int>(within * count), count - 1)));
      cards.set(lane, card);
      drawing.weight *= chance;
      drawing.due.remove(card);
      drawing.allowed.remove(card);
      drawing.discards.add(card);
    }
    return cards;
  }
};

}  // namespace

void redraw_discards(const Model& model, const PlayerView& view, const Knowledge& known,
                     const PerPlace<CardSet>& barred, const CardOdds& kept, Rng& rng,
                     std::span<SampledDeal, batch_size> deals) {
  const Seat caller = view.caller;
  std::array<Redrawing, batch_size> drawings;
  for (std::size_t index = 0; index < batch_size; ++index) {
    SampledDeal& deal = deals[index];
    Redrawing& drawing = drawings[index];
    const CardSet pool = deal.hands[caller] | deal.discards;
    const CardSet hand = known.opening.play.hands[caller] | deal.hands[caller];
    const CardSet kitty = late_kitty(view, known, hand, rng, deal.weight);
    drawing.held = (hand | deal.discards) - kitty;
    drawing.due = pool & barred[known.place_of(caller)];
    drawing.allowed = pool - barred[aside] - kitty;
    for (double& luck : drawing.luck) luck = rng.unit();
    deal.weight /=
        ways_to_pick(kitty_size - drawing.due.size(), (drawing.allowed - drawing.due).size());
  }
  ImaginedRound table = known.opening;
  table.phase = Phase::discard;
  table.discards = {};
  in_lanes(DiscardJob{model, table, drawings}, batch_size);
  for (std::size_t index = 0; index < batch_size; ++index) {
    SampledDeal& deal = deals[index];
    deal.hands[caller] = (deal.hands[caller] | deal.discards) - drawings[index].discards;
    deal.discards = drawings[index].discards;
    const auto odds = [&](Card card) { return kept[static_cast<std::size_t>(card.index())]; };
    double guessed = 1;
    for (const Card card : deal.hands[caller]) deal.weight *= odds(card);
    for (const Card card : deal.hands[caller] | deal.discards)
      guessed *= kept_or_discarded(odds(card));
    deal.weight *= drawings[index].weight / guessed;
  }
}

}  // namespace tric::ai

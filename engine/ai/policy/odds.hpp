#pragma once

#include "engine/ai/policy/policy.hpp"
#include "engine/ai/policy/scorer.hpp"

namespace tric::ai {

// How likely a player is to choose each of some cards, of which some lane must have one.
template <typename L>
class Odds {
 public:
  TRIC_LANES Odds(const Model& model, const RoundLanes<L>& round, const PhaseFacts<L>& phase,
                  const SetLanes<L>& cards) {
    for (Scorer<L> scorer(model, round, phase, cards); !scorer.done(); ++size_) {
      const TakenCards<L> taken = scorer.take();
      cards_[size_] = taken.card;
      scores_[size_] = scorer.score(taken);
      count_ += count_to_one(taken.card.bit);
      top_ = where(is_some(taken.card.bit), greater(top_, scores_[size_]), top_);
    }
  }

  // The most cards in any lane, and the cards in each.
  std::size_t size() const { return size_; }
  TRIC_LANES const L& count() const { return count_; }
  TRIC_LANES const CardLanes<L>& card(std::size_t index) const { return cards_[index]; }

  // The top card has 2,048. They are good to about a hundredth of that.
  TRIC_LANES L of(std::size_t index, Fidelity fidelity) const {
    constexpr int halvings_a_unit = 1477;  // in 1,024ths, as are those below
    const int rate = (fidelity.sharpness * halvings_a_unit / (50 * score_unit) + 1) / 2;
    const L behind = greater(top_ - scores_[index], L{});
    const L halvings = lesser(behind, in_all<L>(16'000 / rate)) * in_all<L>(rate);
    const L part = (halvings >> 3) & 127;
    const L odds = shifted_down(2048 - ((part * (344 - ((part * 11) >> 4))) >> 5), halvings >> 10);
    return odds & is_some(cards_[index].bit);
  }
  TRIC_LANES L total(Fidelity fidelity) const {
    L sum{};
    for (std::size_t index = 0; index < size_; ++index) sum += of(index, fidelity);
    return sum;
  }

 private:
  std::array<CardLanes<L>, hand_size + kitty_size> cards_;
  std::array<L, hand_size + kitty_size> scores_;
  std::size_t size_ = 0;
  L count_{};
  L top_ = in_all<L>(INT16_MIN);
};

template <typename L>
TRIC_LANES float float_of(const L& lanes, std::size_t lane) {
  return lane_of(lanes, lane);
}

// Of a card with these odds, among `count` whose odds make `total`.
template <typename L>
TRIC_LANES float chance_of(Fidelity fidelity, const L& odds, const L& total, const L& count,
                           std::size_t lane) {
  const auto slips = static_cast<float>(fidelity.slips);
  return float_of(odds, lane) * (1 - slips) / float_of(total, lane) + slips / float_of(count, lane);
}

}  // namespace tric::ai

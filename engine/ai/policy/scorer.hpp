#pragma once

#include "engine/ai/policy/features.hpp"
#include "engine/ai/policy/model.hpp"

namespace tric::ai {

// The hidden units of one choice, as its rows are added up. The two weights in each word of a row
// are added as one number, and the upper again by itself, which is enough to part them at the end.
template <typename L>
class UnitSum {
 public:
  // It takes off in advance what the lower weights of so many rows were raised by.
  TRIC_LANES static UnitSum for_rows(std::size_t count) {
    UnitSum sum{};
    sum.both_.fill(in_all<L>(-static_cast<int>(count) * Row::raised));
    return sum;
  }

  // `offsets` are in bytes from `rows`.
  template <std::size_t count>
  TRIC_LANES void add(const Row* rows, const std::array<L, count>& offsets, std::size_t lane) {
    std::array<const char*, count> picked;
#pragma GCC unroll 16
    for (std::size_t fact = 0; fact < count; ++fact) {
      picked[fact] = reinterpret_cast<const char*>(rows) + lane_of(offsets[fact], lane);
    }
#pragma GCC unroll 4
    for (std::size_t part = 0; part < parts; ++part) {
#pragma GCC unroll 16
      for (const char* row : picked) {
        L both;
        std::memcpy(&both, __builtin_assume_aligned(row + part * sizeof both, sizeof both),
                    sizeof both);
        both_[part] += both;
        upper_[part] += signed_shift(both, 8);
      }
      both_[part] = settled(both_[part]);
      upper_[part] = settled(upper_[part]);
    }
  }

  // The score is the total of its lanes.
  TRIC_LANES L net() const {
    L found{};
#pragma GCC unroll 4
    for (std::size_t part = 0; part < parts; ++part) {
      const L lower = both_[part] - (upper_[part] << 8);
      found += greater(upper_[part], L{}) - greater(lower, L{});
    }
    return found;
  }

 private:
  static constexpr std::size_t parts = hidden_units / 2 / width_of<L>;

  std::array<L, parts> both_;
  std::array<L, parts> upper_;
};

// A card in some of the lanes.
template <typename L>
struct TakenCards {
  YesLanes lanes;
  CardLanes<L> card;
};

// Scores some cards in each lane, from the first card on. Each step goes over the lanes that have
// work, and not each lane over its steps, so that the processor seldom guesses a branch wrong.
template <typename L>
class Scorer {
 public:
  TRIC_LANES Scorer(const Model& model, const RoundLanes<L>& round, const PhaseFacts<L>& phase,
                    const SetLanes<L>& cards)
      : features_(round, phase), cards_(cards), left_(cards.any()) {
    const auto situation = offsets(features_.situation, 0);
    const auto trick = offsets(features_.of_trick, 0);
    const std::size_t rows = situation.size() + (round.size > 0 ? trick.size() : 0) +
                             features_.of_suit[0].size() + features_.of_card.size();
    const auto start = UnitSum<L>::for_rows(rows);
    for (const std::size_t lane : left_) {
      const Row* head = &model.rows[lane_of(phase.head, lane) * std::size_t{rows_per_head}];
      UnitSum<L> sum = start;
      sum.add(head, situation, lane);
      if (round.size > 0) sum.add(head, trick, lane);
      of_situation_[lane] = sum;
      later_rows_[lane] = head + first_later_row;
    }
    for (std::size_t suit = 0; suit < suit_count; ++suit) {
      suit_rows_[suit] = offsets(features_.of_suit[suit], first_later_row);
    }
  }

  TRIC_LANES bool done() const { return left_.empty(); }
  // A lane that has no more gets no card.
  TRIC_LANES TakenCards<L> take() {
    const CardLanes<L> card = features_.take_card(cards_);
    return {std::exchange(left_, YesLanes(cards_.any())), card};
  }
  // Of those taken last, with a sign.
  TRIC_LANES L score(const TakenCards<L>& taken) {
    const CardLanes<L>& card = taken.card;
    const auto of_card = offsets(features_.of_card, first_later_row);
    for (const std::size_t lane : YesLanes(is_some(card.bit) & is_some(card.suit ^ suit_))) {
      UnitSum<L> sum = of_situation_[lane];
      sum.add(later_rows_[lane], suit_rows_[lane_of(card.suit, lane)], lane);
      of_suit_[lane] = sum;
    }
    suit_ = card.suit;
    for (const std::size_t lane : taken.lanes) {
      UnitSum<L> sum = of_suit_[lane];
      sum.add(later_rows_[lane], of_card, lane);
      nets_[lane] = sum.net();
    }
    return totals<width_of<L>>(nets_.data());
  }

 private:
  // In two parts, a head's bytes can be counted in 16 bits.
  static constexpr int first_later_row = feature::lengths.first;
  static_assert(std::max(first_later_row, rows_per_head - first_later_row) * sizeof(Row) <= 65536);

  template <std::size_t count>
  TRIC_LANES static std::array<L, count> offsets(const std::array<L, count>& rows, int first) {
    std::array<L, count> found;
#pragma GCC unroll 16
    for (std::size_t fact = 0; fact < count; ++fact) {
      found[fact] = (rows[fact] - in_all<L>(first)) * int{sizeof(Row)};
    }
    return found;
  }

  Features<L> features_;
  SetLanes<L> cards_;
  YesLanes left_;
  std::array<const Row*, width_of<L>> later_rows_;
  decltype(Features<L>::of_suit) suit_rows_;
  L suit_ = in_all<L>(no_suit);  // of the last card
  std::array<UnitSum<L>, width_of<L>> of_situation_;
  std::array<UnitSum<L>, width_of<L>> of_suit_;
  std::array<L, width_of<L>> nets_{};
};

}  // namespace tric::ai

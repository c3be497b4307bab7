#pragma once

#include <algorithm>

#include "engine/ai/policy/lanes.hpp"
#include "engine/cards/contract.hpp"

// The rows of the policy's weights. After a change here, run `tric fit`.
namespace tric::ai {

// A block of rows, one for each combination of some small numbers. Larger numbers count as the
// last.
template <int... Sizes>
struct Feature {
  int first = 0;

  constexpr int end() const { return first + (Sizes * ...); }
  template <typename... Values>
  constexpr int row(Values... values) const {
    int index = 0;
    ((index = index * Sizes + std::min(static_cast<int>(values), Sizes - 1)), ...);
    return first + index;
  }
  template <typename L, typename... More>
  TRIC_LANES L operator()(L value, More... more) const {
    return digits<Sizes...>(L{}, value, more...) + in_all<L>(first);
  }

 private:
  template <int... Bases, typename L, typename... Values>
  TRIC_LANES static L digits(L index, Values... values) {
    ((index = index * Bases + lesser(values, in_all<L>(Bases - 1))), ...);
    return index;
  }
};

namespace feature {

// Stands in for a fact that does not apply. It has no weights, and no place in a file.
inline constexpr int blank = 0;
// Of the whole situation.
inline constexpr Feature<3, 4> role_and_step{blank + 1};
inline constexpr Feature<11> stage{role_and_step.end()};
inline constexpr Feature<2, 2> house_rules{stage.end()};
inline constexpr Feature<3, 5, 5> exchanged{house_rules.end()};
inline constexpr Feature<3, 3, 3, 3> trump_holders{exchanged.end()};
inline constexpr Feature<9, 8> trump_lengths{trump_holders.end()};
inline constexpr Feature<16> trump_tops{trump_lengths.end()};
inline constexpr Feature<6, 5, 2, 2> side_lengths{trump_tops.end()};
inline constexpr Feature<2, 5, 16> side_ends{side_lengths.end()};
inline constexpr Feature<3, 2, 5> best_card{side_ends.end()};
inline constexpr Feature<2, 3, 8> suit_led{best_card.end()};
// Of the card's suit. From here on, the first number says whether it is trumps.
inline constexpr Feature<2, 8, 11> lengths{suit_led.end()};
inline constexpr Feature<2, 32> tops{lengths.end()};
inline constexpr Feature<2, 16> bottoms{tops.end()};
inline constexpr Feature<2, 3, 3, 3> holders{bottoms.end()};
inline constexpr Feature<2, 3, 3, 6> likely_holders{holders.end()};
inline constexpr Feature<2, 3, 4, 4> end_holders{likely_holders.end()};
// Of the card.
inline constexpr Feature<2, 4, 9> above{end_holders.end()};
inline constexpr Feature<2, 4, 8> below{above.end()};
inline constexpr Feature<2, 4, 3, 3> threats{below.end()};
inline constexpr Feature<2, 8, 4> neighbours{threats.end()};
inline constexpr Feature<2, 4, 3> order{neighbours.end()};

}  // namespace feature

inline constexpr int rows_per_head = feature::order.end();

// Each kind of choice has weights of its own: a head. Leading, following, playing from another
// suit and discarding have one each with trumps, in No trump and in No tricks. The last two are for
// gifts and returns.
inline constexpr int contract_kinds = 3;
inline constexpr int heads_per_kind = 4;
inline constexpr int head_count = heads_per_kind * contract_kinds + 2;

constexpr int kind_of(Contract contract) {
  return has_trumps(contract) ? 0 : 1 + static_cast<int>(contract == Contract::no_tricks);
}

}  // namespace tric::ai

#include "engine/ai/policy/features.hpp"

#include <cstdlib>
#include "engine/ai/policy/thumb.hpp"

namespace tric::ai {

const SqueezeTable squeeze_table = []() noexcept {
  SqueezeTable table{};
  for (unsigned mask = 1; mask < table.size(); ++mask) {
    for (unsigned bits = 0; bits < table.size(); ++bits) {
      const unsigned rest = table[mask >> 1U][bits >> 1U];
      table[mask][bits] =
          static_cast<std::uint8_t>((mask & 1U) != 0 ? rest << 1U | (bits & 1U) : rest);
    }
  }
  return table;
}();

Contract expected_contract(const ImaginedRound& table) {
  static const int mode = std::getenv("MODE") ? std::atoi(std::getenv("MODE")) : 0;
  const CardSet hand = table.play.hands[table.turn()];
  const ContractSet suits = open_contracts({}, {HouseRule::suits_only});
  if (table.turn() == table.caller)
    return mode / 4 == 1 ? Contract::no_trump : thumb_call(hand, suits);
  if (mode % 4 == 1) return Contract::no_trump;
  if (mode % 4 == 2) return thumb_call(hand, suits);
  return thumb_call(CardSet::pack() - hand, suits);
}

}  // namespace tric::ai

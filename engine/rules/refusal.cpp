#include "engine/rules/refusal.hpp"

#include <array>

namespace tric {

std::string_view keyword(Reason reason) {
  constexpr std::array<std::string_view, 10> words{
      "wrong-phase",     "not-held",     "contract-used",    "suits-only", "not-down",
      "received-enough", "discard-four", "must-follow-suit", "must-trump", "must-overtrump"};
  return words[static_cast<std::size_t>(reason)];
}

}  // namespace tric

#include "engine/rules/rule_set.hpp"

namespace tric {

std::string_view keyword(HouseRule rule) {
  constexpr std::array<std::string_view, all_house_rules.size()> words{
      "free-trumping",         "overtrump",    "gift-counts",
      "trump-returns-highest", "hidden-kitty", "discard-first"};
  return words[static_cast<std::size_t>(rule)];
}

Text title(HouseRule rule) {
  switch (rule) {
    case HouseRule::free_trumping: return msg("Free trumping");
    case HouseRule::overtrump: return msg("Overtrump");
    case HouseRule::gift_counts: return msg("Gift counts");
    case HouseRule::trump_returns_highest: return msg("Trump returns highest");
    case HouseRule::hidden_kitty: return msg("Hidden kitty");
    case HouseRule::discard_first: return msg("Discard first");
  }
  return {};
}

Text description(HouseRule rule) {
  switch (rule) {
    case HouseRule::free_trumping: return msg("Without the suit led, any card will do.");
    case HouseRule::overtrump:
      return msg("Whoever plays a trump must top the trumps on the table if they can.");
    case HouseRule::gift_counts:
      return msg("A gift comes back unless the receiver has a higher card of its suit.");
    case HouseRule::trump_returns_highest:
      return msg("A trump given fetches the receiver's highest trump, with no choice.");
    case HouseRule::hidden_kitty: return msg("The kitty is shown to the caller alone.");
    case HouseRule::discard_first: return msg("The caller discards before seeing the kitty.");
  }
  return {};
}

}  // namespace tric

#include "tool/words/bot_words.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <utility>

namespace tric {

// Only the first decimal goes through Decimal, which has the language's mark.
Text finely(double value, int decimals, bool with_plus) {
  const std::int64_t rest = std::llround(std::pow(10.0, decimals - 1));
  const std::int64_t units = std::llround(std::abs(value) * 10 * static_cast<double>(rest));
  const std::int64_t tenths = units / rest;
  const char* sign = units == 0 ? "" : value < 0 ? "−" : with_plus ? "+" : "";
  return make_text("{0}{1}{2}", "",
                   {sign, Decimal{static_cast<double>(tenths) / 10},
                    std::to_string(rest + units % rest).substr(1)});
}

Text cell_words(const BotColumn& column, const Move& move) {
  const auto found =
      std::ranges::find_if(column.cells, [&move](const auto& cell) { return cell.first == move; });
  if (found == column.cells.end()) return {};
  if (const std::string* text = std::get_if<std::string>(&found->second)) return verbatim(*text);
  // Nothing is known of its scale, so it is written as a program would.
  const double number = std::get<double>(found->second);
  std::array<char, 32> digits{};
  const int precision = std::abs(number) >= 1000 && std::abs(number) < 1e12 ? 12 : 4;
  std::snprintf(digits.data(), digits.size(), "%.*g", precision,
                precision > 4 ? std::round(number) : number);
  return verbatim(digits.data());
}

Text score_words(const BeliefScore& score, int decimals) {
  return msg("Error against the truth: {0}. By the rules alone: {1}. The expert's: {2}.",
             finely(score.mean(&BeliefScore::bot), decimals),
             finely(score.mean(&BeliefScore::rules), decimals),
             finely(score.mean(&BeliefScore::expert), decimals));
}

Text line_words(std::span<const Move> moves, int cards_in_trick) {
  constexpr std::size_t most_moves = 15;
  std::vector<Text> groups;
  std::vector<Text> group;
  for (const Move& move : moves.first(std::min(moves.size(), most_moves))) {
    group.push_back(label(move));
    if (move.kind != Move::Kind::play || ++cards_in_trick % seat_count == 0) {
      groups.push_back(joined(std::exchange(group, {})));
    }
  }
  if (moves.size() > most_moves) group = {verbatim("…")};
  if (!group.empty()) groups.push_back(joined(group));
  return joined(groups, "  ·  ");
}

}  // namespace tric

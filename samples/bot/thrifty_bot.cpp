// An example bot. Last to a trick, it spends as little as it can; the novice does the rest.
//   tric arena cmd:./thrifty_bot novice

#include <algorithm>
#include <exception>
#include <iostream>
#include <string>
#include <vector>

#include "engine/ai/novice.hpp"
#include "engine/notation/json_forms.hpp"

namespace {

using namespace tric;

Decision play(Card card, const char* why) {
  return {.move = Move::play(card), .why = verbatim(std::string(why))};
}

Decision finish_trick(CardSet legal, const Trick& trick, Contract contract) {
  std::vector<Card> winners;
  std::vector<Card> losers;
  for (const Card card : legal) {
    (beats(card, trick.best(contract), contract) ? winners : losers).push_back(card);
  }
  const auto lowest = [](const std::vector<Card>& cards) {
    return *std::min_element(cards.begin(), cards.end(),
                             [](Card a, Card b) { return a.rank() < b.rank(); });
  };
  return winners.empty() ? play(lowest(losers), "Nothing wins, so the lowest card goes.")
                         : play(lowest(winners), "The cheapest card that wins.");
}

Decision decide(const PlayerView& view) {
  if (view.phase == Phase::play && view.legal.any() && view.contract != Contract::no_tricks) {
    const Trick trick = view.tricks().back();
    if (trick.size == 2) return finish_trick(view.legal.cards, trick, *view.contract);
  }
  return Novice().decide(view, {});
}

}  // namespace

int main() {
  try {
    for (std::string line; std::getline(std::cin, line);) {
      std::cout << reply_to_json(decide(view_from_json(line))) << '\n' << std::flush;
    }
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';  // tric shows a bot's standard error
    return 1;
  }
}

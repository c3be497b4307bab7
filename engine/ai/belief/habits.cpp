#include "engine/ai/belief/habits.hpp"

#include <numeric>
#include <vector>

namespace tric::ai {
namespace {

// A number for each habit: the lowest of touching cards, any of them, the highest.
using ByHabit = std::array<double, 3>;

// The chance of playing the upper of two touching cards, and the lower.
constexpr double lapse = 0.02;
constexpr ByHabit plays_upper{lapse, 0.5, 1 - lapse};
constexpr ByHabit plays_lower{1 - lapse, 0.5, lapse};
// How common each habit is. Nearly everyone follows with the lowest. At a lead some prefer the
// highest, and in No tricks many do. A player may differ between leading and following.
constexpr ByHabit when_following{0.95, 0.04, 0.01};
constexpr ByHabit when_leading{0.8, 0.08, 0.12};
constexpr ByHabit in_no_tricks{0.5, 0.05, 0.45};
// Roughly, that an opponent holds any one unseen card.
constexpr double even_chance = 0.45;

// A card that was next to one that the opponent played.
struct Neighbour {
  Card card;
  const ByHabit* chance;  // of that play, if they held this too
};

double expected(const ByHabit& habits, const ByHabit& values) {
  return std::inner_product(habits.begin(), habits.end(), values.begin(), 0.0) /
         std::accumulate(habits.begin(), habits.end(), 0.0);
}

}  // namespace

CardOdds odds_from_habits(Seat opponent, const Knowledge& known, std::span<const Card> plays) {
  std::array<ByHabit, 2> habits{when_following, when_leading};
  if (known.opening.play.contract == Contract::no_tricks) habits.fill(in_no_tricks);
  std::array<std::vector<Neighbour>, 2> unseen;
  ImaginedRound table = known.opening;
  for (const Card card : plays) {
    const CardPlay& play = table.play;
    const std::size_t kind = play.trick.empty() ? 1 : 0;
    const auto note = [&](Card next, const ByHabit& chance) {
      const bool hidden = known.unseen.contains(next);
      if (hidden) unseen[kind].push_back({next, &chance});
      const double held = hidden ? even_chance : play.hands[opponent].contains(next) ? 1 : 0;
      for (std::size_t habit = 0; habit < chance.size(); ++habit) {
        habits[kind][habit] *= 1 - held + held * chance[habit];
      }
    };
    if (play.turn() == opponent) {
      const CardSet left = dividers_in(CardSet::pack() - table.gone, play.trick, play.contract);
      const CardSet lower = left & CardSet::below(card);
      const CardSet higher = left & CardSet::above(card);
      if (lower.any()) note(lower.last(), plays_upper);
      if (higher.any()) note(higher.first(), plays_lower);
    }
    table.play_card(card);
  }
  CardOdds odds;
  odds.fill(1);
  for (std::size_t kind = 0; kind < habits.size(); ++kind) {
    for (const Neighbour& next : unseen[kind]) {
      odds[static_cast<std::size_t>(next.card.index())] *= expected(habits[kind], *next.chance);
    }
  }
  return odds;
}

}  // namespace tric::ai

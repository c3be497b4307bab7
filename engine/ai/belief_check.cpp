#include "engine/ai/belief_check.hpp"

#include <algorithm>
#include <numeric>

namespace tric {
namespace {

constexpr int proposals_for_score = 1500;
// Three chances that were each rounded to one decimal may miss their sum by this much.
constexpr double rounding_slack = 0.151;

double chance_in_hands(const PerSeat<double>& held) {
  return std::accumulate(held.begin(), held.end(), 0.0);
}

double brier(const PerSeat<double>& held, Card card, const PerSeat<CardSet>& hands) {
  double squares = 0;
  double error_of_none = 0;
  for (const Seat seat : all_seats) {
    const double error = held[seat] - (hands[seat].contains(card) ? 1 : 0);
    squares += error * error;
    error_of_none -= error;
  }
  return squares + error_of_none * error_of_none;
}

Text with_clues(const Text& claim, const ai::Knowledge& known, Card card) {
  std::vector<Text> parts{claim};
  for (const ai::Clue& clue : known.clues) {
    if (clue.cards.contains(card)) parts.push_back(clue.text);
  }
  return joined(parts);
}

// Empty if it could be so.
Text flaw_of(const Guess& guess, const PlayerView& view, const ai::Knowledge& known) {
  const Card card = guess.card;
  const bool unseen = known.unseen.contains(card);
  for (const Seat seat : all_seats) {
    if (guess.held[seat] == 0) continue;
    Text claim =
        msg("{0} can't be with {1}, yet the bot says {2}.", card, seat, Percent{guess.held[seat]});
    if (seat == view.seat) {
      if (unseen ? known.own_unseen == 0 : !view.hand.contains(card)) return claim;
    } else if (!unseen) {
      return joined({claim, view.hand.contains(card) ? msg("It is in the bot's own hand.")
                                                     : msg("It is out of play.")});
    } else if (const std::size_t place = known.place_of(seat);
               known.room[place] == 0 || known.barred[place].contains(card)) {
      return with_clues(claim, known, card);
    }
  }
  const double total = chance_in_hands(guess.held);
  const bool in_a_hand =
      unseen && (known.room[ai::aside] == 0 || known.barred[ai::aside].contains(card));
  if (total > 1 + rounding_slack || (in_a_hand && total < 1 - rounding_slack)) {
    return with_clues(msg("The bot's chances for {0} add up to {1}.", card, Percent{total}), known,
                      card);
  }
  return {};
}

}  // namespace

std::vector<ImpossibleBelief> impossible_beliefs(const PlayerView& view,
                                                 std::span<const Guess> beliefs) {
  std::vector<ImpossibleBelief> found;
  if (beliefs.empty()) return found;
  const ai::Knowledge known(view);
  for (const Card card : sorted(CardSet::pack())) {
    const auto guess = std::ranges::find(beliefs, card, &Guess::card);
    if (guess == beliefs.end()) continue;
    if (Text why = flaw_of(*guess, view, known); !why.empty())
      found.push_back({card, std::move(why)});
  }
  return found;
}

BeliefScore& BeliefScore::operator+=(const BeliefScore& other) {
  cards += other.cards;
  bot += other.bot;
  rules += other.rules;
  expert += other.expert;
  return *this;
}

BeliefJudge::BeliefJudge(const PlayerView& view) {
  ai::Sampler plain(ai::fitted_model(), view, {});
  ai::Sampler shrewd(ai::fitted_model(), view, ai::every_inference);
  unseen_ = plain.knowledge().unseen;
  rules_ = whereabouts(plain, proposals_for_score);
  expert_ = whereabouts(shrewd, proposals_for_score);
}

BeliefScore BeliefJudge::score(std::span<const Guess> beliefs,
                               const PerSeat<CardSet>& true_hands) const {
  BeliefScore score;
  for (const Guess& guess : beliefs) {
    if (!unseen_.contains(guess.card)) continue;
    const auto slot = static_cast<std::size_t>(guess.card.index());
    score += {1, brier(guess.held, guess.card, true_hands),
              brier(rules_.held[slot], guess.card, true_hands),
              brier(expert_.held[slot], guess.card, true_hands)};
  }
  return score;
}

}  // namespace tric

#include "engine/ideas/effect.hpp"

#include <algorithm>

#include "engine/ideas/call_count.hpp"
#include "engine/ideas/maxim.hpp"
#include "engine/ideas/telling.hpp"
#include "engine/rules/scoring.hpp"

namespace tric::ideas {
namespace {

constexpr std::size_t most_gainers = 4;

// How many of the cards that `pick` takes from a play-out there are, on average, after one move.
template <typename Pick>
double usual_count(const Evidence& evidence, Fates Trial::*move, Pick pick) {
  return estimate(evidence.trials, [&](const Trial& trial) { return pick(trial.*move).size(); })
      .mean;
}

double tricks_with(CardSet cards, const Evidence& evidence, Fates Trial::*move) {
  return usual_count(evidence, move, [&](const Fates& fates) { return fates.won & cards; });
}

// How the gain of these cards comes about, if most of it does so in one way.
Text cause_of(CardSet cards, const Evidence& evidence) {
  const double half = gain_with(cards, evidence.trials).mean / 2;
  const auto more = [&](auto pick) {
    const auto among = [&](const Fates& fates) { return pick(fates) & cards; };
    return usual_count(evidence, &Trial::best, among) - usual_count(evidence, &Trial::other, among);
  };
  if (evidence.trials.front().best.worth < 0) {
    if (more([&](const Fates& fates) { return fates.off_suit - evidence.best.cards; }) >= half) {
      return msg("The gain comes from more chances to throw cards on another suit.");
    }
    return {};
  }
  if (-more([](const Fates& fates) { return fates.trumped; }) >= half) {
    return msg("The gain comes from being trumped less often.");
  }
  if (more([](const Fates& fates) { return fates.won & fates.off_suit; }) >= half) {
    return msg("The gain comes from more chances to trump.");
  }
  if ((cards & evidence.best.cards).empty() &&
      more([](const Fates& fates) { return fates.won - fates.led - fates.off_suit; }) >= half &&
      more([](const Fates& fates) { return fates.led; }) <= -half) {
    return msg("The gain comes from letting the others lead the suit.");
  }
  return {};
}

Effect effect_of_keeping(Card card, double played, double kept) {
  return {msg("Played now, {0} takes a trick {1} of the time; kept, {2}.", card, Percent{played},
              Percent{kept}),
          played > kept ? msg("{0} takes a trick more often now than if you keep it.", card)
                        : msg("{0} takes a trick more often if you keep it than now.", card)};
}

Effect effect_in_play(const Explanation& told, const Evidence& evidence) {
  const CardSet cards = told.gainers;
  const double after_best = tricks_with(cards, evidence, &Trial::best);
  const double after_move = tricks_with(cards, evidence, &Trial::other);
  const Card best = told.best.card();
  const Card rival = told.move.card();
  if (cards == told.best.cards) return effect_of_keeping(best, after_best, after_move);
  if (cards == told.move.cards) return effect_of_keeping(rival, after_move, after_best);
  return {cards.size() == 1
              ? msg("After {1} your {0} takes a trick {2} of the time; after {3}, {4}.", cards,
                    best, Percent{after_best}, rival, Percent{after_move})
              : msg("After {1} your {0} take {2} tricks on average; after {3}, {4}.", cards, best,
                    Decimal{after_best}, rival, Decimal{after_move}),
          after_best > after_move ? msg("After {1} you take more tricks with {0}.", cards, best)
                                  : msg("After {1} you take fewer tricks with {0}.", cards, best)};
}

// A gift or a discard changes the hand itself, so whole suits are compared.
Effect effect_on_a_suit(Suit suit, const Evidence& evidence) {
  const double after_best = tricks_with(CardSet::of(suit), evidence, &Trial::best);
  const double after_move = tricks_with(CardSet::of(suit), evidence, &Trial::other);
  return {msg("With the better move you take {1} tricks in {0:symbol} on average, against {2}.",
              suit, Decimal{after_best}, Decimal{after_move}),
          after_best > after_move
              ? msg("With the better move you take more tricks in {0:symbol}.", suit)
              : msg("With the better move you take fewer tricks in {0:symbol}.", suit)};
}

Suit suit_that_gains(CardSet claimed, const Evidence& evidence) {
  return std::ranges::max(all_suits, {}, [&](Suit suit) {
    return claimed.in(suit).any() ? gain_with(CardSet::of(suit), evidence.trials).mean : -hand_size;
  });
}

// What one call scores in this round, and how much of that the exchange brings.
struct CallScore {
  Contract contract;
  double all = 0;
  double exchange = 0;

  CallScore(const PlayerView& view, Contract called, const Evidence& evidence, Fates Trial::*move)
      : contract(called) {
    all = estimate(evidence.trials, [&](const Trial& trial) {
            return points((trial.*move).won.size(), Role::caller, called, view.rules);
          }).mean;
    exchange = estimate(evidence.trials, [&](const Trial& trial) {
                 return (trial.*move).won_by_trade;
               }).mean;
  }
  double cards() const { return all - exchange - ordinary_points(contract); }
};

Effect effect_of_calling(const PlayerView& view, const Evidence& evidence) {
  const CallScore best(view, evidence.best.contract, evidence, &Trial::best);
  const CallScore other(view, evidence.other.contract, evidence, &Trial::other);
  std::vector<Text> parts;
  if (is_standard(view.rules)) {
    parts = {msg("In points, on an ordinary hand: {0} {1}, {2} {3}.", best.contract,
                 Points{ordinary_points(best.contract)}, other.contract,
                 Points{ordinary_points(other.contract)}),
             msg("These six cards add {0} and {1}.", Points{best.cards()}, Points{other.cards()})};
  } else {
    parts = {msg("In points, with these cards: {0} {1}, {2} {3}.", best.contract,
                 Points{best.all - best.exchange}, other.contract,
                 Points{other.all - other.exchange})};
  }
  if (best.exchange != 0 || other.exchange != 0) {
    parts.push_back(
        msg("The exchange adds {0} and {1}.", Points{best.exchange}, Points{other.exchange}));
  }
  constexpr double noticed = 0.05;
  const double later = evidence.later;
  if (std::abs(later) >= noticed) {
    parts.push_back(msg("Keeping {0} is worth {1} more to your later calls.",
                        later > 0 ? other.contract : best.contract, Decimal{std::abs(later)}));
  } else if (view.round + seat_count > view.rounds) {
    parts.push_back(msg("No later call is left to save a contract for."));
  }
  return {joined(parts),
          best.all > other.all
              ? msg("{0} scores more than {1} in this round.", best.contract, other.contract)
              : msg("{0} would score more now, but is worth still more to a later call.",
                    other.contract)};
}

// The largest of the parts in which the better call is ahead.
Text exceptional_in_call(const PlayerView& view, const Evidence& evidence) {
  const CallScore best(view, evidence.best.contract, evidence, &Trial::best);
  const CallScore other(view, evidence.other.contract, evidence, &Trial::other);
  const double exchange = best.exchange - other.exchange;
  const double cards = best.all - other.all - exchange;
  if (evidence.later > std::max(exchange, cards)) {
    return msg("{0} is worth more to a later call", other.contract);
  }
  return exchange > cards ? msg("the exchange weighs more than the count allows")
                          : msg("these cards suit {0} better than the count says", best.contract);
}

Text exceptional_in_play(const Explanation& told, bool ducking) {
  const CardSet cards = told.gainers;
  if (cards == told.best.cards) {
    return ducking ? msg("{0} is safer now than it would be later", cards)
                   : msg("{0} has a better chance now than it would later", cards);
  }
  if (cards == told.move.cards) {
    return ducking ? msg("{0} is safer kept than played now", cards)
                   : msg("{0} is worth more kept than played now", cards);
  }
  return ducking ? msg("playing {1} keeps your {0} out of trouble", cards, told.best.cards)
                 : msg("playing {1} makes more of your {0}", cards, told.best.cards);
}

}  // namespace

Text what_makes_exception(const Explanation& told, const PlayerView& view,
                          const Evidence& evidence) {
  const auto sentence = [](const Text& cause) { return msg("What makes it one: {0}.", cause); };
  if (view.phase == Phase::contract) return sentence(exceptional_in_call(view, evidence));
  const bool ducking = view.contract == Contract::no_tricks;
  if (view.phase == Phase::play) {
    return joined({sentence(exceptional_in_play(told, ducking)), cause_of(told.gainers, evidence)});
  }
  const Suit suit = suit_that_gains(CardSet::pack(), evidence);
  return joined({sentence(ducking ? msg("there are more tricks to be avoided in {0:symbol}", suit)
                                  : msg("there are more tricks to be gained in {0:symbol}", suit)),
                 cause_of(CardSet::of(suit), evidence)});
}

CardSet gainers_among(CardSet cards, std::vector<LedgerLine> ledger, const Evidence& evidence) {
  const auto gain = [worth = evidence.trials.front().best.worth](const LedgerLine& line) {
    return worth * (line.after_best - line.after_move);
  };
  std::erase_if(ledger, [&](const LedgerLine& line) { return !cards.contains(line.card); });
  std::ranges::stable_sort(ledger, std::ranges::greater(), gain);
  CardSet gainers;
  for (std::size_t place = 0; place < std::min(ledger.size(), most_gainers); ++place) {
    if (3 * gain(ledger[place]) >= gain(ledger[0])) gainers.add(ledger[place].card);
  }
  return gainers;
}

Effect effect_of(const Explanation& told, const PlayerView& view, CardSet claimed,
                 const Evidence& evidence) {
  if (view.phase == Phase::contract) return effect_of_calling(view, evidence);
  Effect effect;
  CardSet cards = told.gainers;
  if (view.phase == Phase::play) {
    effect = effect_in_play(told, evidence);
  } else {
    const Suit suit = suit_that_gains(claimed, evidence);
    cards = CardSet::of(suit);
    effect = effect_on_a_suit(suit, evidence);
  }
  const Text harm = view.contract == Contract::no_tricks
                        ? msg("Each trick that you take costs a point.")
                        : Text();
  const bool has_cause =
      told.maxim != nullptr ? told.maxim->claim == Claim::elsewhere : told.exception == nullptr;
  const Text cause = has_cause ? cause_of(cards, evidence) : Text();
  return {joined({harm, effect.measured, cause}), joined({harm, effect.plain, cause})};
}

}  // namespace tric::ideas

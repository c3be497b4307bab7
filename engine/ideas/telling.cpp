#include "engine/ideas/telling.hpp"

#include <algorithm>

#include "engine/ideas/claim.hpp"
#include "engine/ideas/loss.hpp"

namespace tric {
namespace {

Text under_title(std::optional<Idea> idea, const Text& reason) {
  return idea ? joined({title(*idea), reason}, ". ") : reason;
}

}  // namespace

Text Explanation::why() const { return under_title(idea, reason); }

Text Explanation::plain_why() const { return under_title(idea, plain_reason); }

}  // namespace tric

namespace tric::ideas {
namespace {

// A smaller gap is not worth a reason.
constexpr double least_told = 0.1;
constexpr std::size_t most_gainers = 4;

CardSet cards_in(const Text& text) {
  CardSet cards;
  for (const TextArg& arg : text.args) {
    if (arg.kind == TextArg::Kind::card) cards.add(Card::from_index(static_cast<int>(arg.number)));
    if (arg.kind == TextArg::Kind::cards) cards |= CardSet(static_cast<std::uint64_t>(arg.number));
    if (arg.kind == TextArg::Kind::text) cards |= cards_in(arg.text);
  }
  return cards;
}

std::vector<LedgerLine> ledger_of(CardSet hand, std::span<const Trial> trials) {
  std::array<LedgerLine, 64> sums{};
  const auto sum_for = [&](Card card) -> auto& {
    return sums[static_cast<std::size_t>(card.index())];
  };
  double all = 0;
  for (const Trial& trial : trials) {
    all += trial.weight;
    for (const Card card : trial.best.won) sum_for(card).after_best += trial.weight;
    for (const Card card : trial.other.won) sum_for(card).after_move += trial.weight;
  }
  std::vector<LedgerLine> ledger;
  for (const Card card : sorted(hand)) {
    ledger.push_back({card, sum_for(card).after_best / all, sum_for(card).after_move / all});
  }
  return ledger;
}

// The few of `cards` that gain most, down to a third of what the first does.
CardSet gainers_among(CardSet cards, std::vector<LedgerLine> ledger, int worth) {
  const auto gain = [&](const LedgerLine& line) {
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

// A sentence with its figures, and the same without.
struct Effect {
  Text measured;
  Text plain;
};

// Where the card that gains is one of the two that may be played.
Effect effect_of_keeping(Card card, double played, double kept) {
  return {msg("Played now, {0} takes a trick {1} of the time; kept, {2}.", card, Percent{played},
              Percent{kept}),
          played > kept ? msg("{0} wins more often now than if you keep it.", card)
                        : msg("{0} wins more often if you keep it than now.", card)};
}

Effect effect_in_play(const Explanation& told) {
  double after_best = 0;
  double after_move = 0;
  for (const LedgerLine& line : told.ledger) {
    if (!told.gainers.contains(line.card)) continue;
    after_best += line.after_best;
    after_move += line.after_move;
  }
  const CardSet cards = told.gainers;
  const Card rival = told.move.card();
  if (cards == told.best.cards) return effect_of_keeping(cards.first(), after_best, after_move);
  if (cards == told.move.cards) return effect_of_keeping(rival, after_move, after_best);
  return {cards.size() == 1
              ? msg("Your {0} then takes a trick {1} of the time, against {2} after {3}.", cards,
                    Percent{after_best}, Percent{after_move}, rival)
              : msg("Your {0} then take {1} tricks on average, against {2} after {3}.", cards,
                    Decimal{after_best}, Decimal{after_move}, rival),
          after_best > after_move
              ? msg_n("Your {1} then wins more often than after {2}.",
                      "Your {1} then win more often than after {2}.", cards.size(), cards, rival)
              : msg_n("Your {1} then wins less often than after {2}.",
                      "Your {1} then win less often than after {2}.", cards.size(), cards, rival)};
}

void put_in_words(Explanation& told, const PlayerView& view, const Claim* claim) {
  const Text best = mention(told.best, told.move);
  const Text rival = mention(told.move, told.best);
  const Text fact = claim != nullptr ? claim->fact : msg("Prefer {0} to {1}.", best, rival);
  if (claim != nullptr) told.idea = claim->idea;
  if (view.phase == Phase::play) {
    const bool wanted = view.contract != Contract::no_tricks;
    told.gainers =
        gainers_among(claim != nullptr ? claim->cards : view.hand, told.ledger, wanted ? 1 : -1);
    const Effect effect = effect_in_play(told);
    told.reason = joined({fact, effect.measured});
    told.plain_reason = joined({fact, effect.plain});
  } else {
    const Decimal points = shown_loss(told.loss);
    told.reason =
        joined({fact, claim != nullptr
                          ? msg("That is worth about {0} points more than {1}.", points, rival)
                          : msg("That is worth about {0} points.", points)});
    told.plain_reason = fact;
  }
  told.named = cards_in(told.reason);
}

}  // namespace

Text mention(const Move& move, const Move& rival) {
  switch (move.kind) {
    case Move::Kind::call: return msg("a move|calling {0}", move.contract);
    case Move::Kind::give_back: return msg("a move|handing back {0}", move.card());
    case Move::Kind::stop: return msg("a move|stopping");
    case Move::Kind::give: return msg("a move|giving {0} to {1}", move.card(), move.receiver);
    case Move::Kind::discard: return msg("a move|discarding {0}", move.cards - rival.cards);
    default: return verbatim(move.cards);
  }
}

void add_level(Explanation& told, const Move& rival, const Estimate& gap) {
  const Text one = mention(told.best, rival);
  const Text other = mention(rival, told.best);
  const Text level = gap.clearly_positive() || gap.mean + gap.margin < verdict_lines.front()
                         ? msg("There is little to choose between {0} and {1}.", one, other)
                         : msg("It is too close to call between {0} and {1}.", one, other);
  for (Text* reason : {&told.reason, &told.plain_reason}) {
    *reason = reason->empty() ? level : joined({*reason, level});
  }
  told.named |= cards_in(level);
}

Explanation without_rival(const PlayerView& view, const Move& move) {
  const Text reason = view.legal.forced() ? msg("This is the only legal move.")
                                          : msg("The legal cards are all as good as each other.");
  return {.best = move, .move = move, .reason = reason, .plain_reason = reason};
}

Explanation tell(const PlayerView& view, const PerSeat<CardSet>& may_hold,
                 const Evidence& evidence) {
  const Estimate gap = gap_in(evidence.trials, evidence.later);
  Explanation told{.best = evidence.best,
                   .move = evidence.other,
                   .loss = std::max(gap.mean, 0.0),
                   .margin = gap.margin,
                   .deals = static_cast<int>(evidence.trials.size())};
  if (view.phase == Phase::play) told.ledger = ledger_of(view.hand, evidence.trials);
  if (gap.mean >= least_told && gap.clearly_positive()) {
    const Claims claims = is_confirmed(evidence)
                              ? claims_for(Dilemma(view, may_hold, told.best, told.move))
                              : Claims();
    put_in_words(told, view, proven_claim(claims, evidence));
  } else {
    add_level(told, told.move, gap);
  }
  return told;
}

}  // namespace tric::ideas

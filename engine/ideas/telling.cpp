#include "engine/ideas/telling.hpp"

#include <algorithm>

#include "engine/ideas/effect.hpp"
#include "engine/ideas/equal_moves.hpp"
#include "engine/ideas/fact_words.hpp"
#include "engine/ideas/loss.hpp"
#include "engine/ideas/maxim.hpp"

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

// What the maxims make of the two moves.
struct Counsel {
  const Maxim* against = nullptr;  // prefers the worse move, and comes before `in_favour`
  const Maxim* in_favour = nullptr;
  bool agrees = false;  // one prefers the better move, whether or not its claim is borne out
};

Counsel counsel_on(const Situation& now, const Evidence& evidence) {
  const Facts best = now.facts_of(evidence.best);
  const Facts other = now.facts_of(evidence.other);
  Counsel counsel;
  for (const Maxim* maxim : maxims_for(now.occasion)) {
    const int lead = maxim->precept.merit(best) - maxim->precept.merit(other);
    if (lead == 0 || !reliability(*maxim, now.view.rules)) continue;
    if (lead < 0 && counsel.against == nullptr) counsel.against = maxim;
    if (lead > 0) counsel.agrees = true;
    if (lead > 0 && is_borne_out(maxim->claim, now.view, evidence)) {
      counsel.in_favour = maxim;
      break;
    }
  }
  return counsel;
}

// After the best move has been named, in "…, not X".
Text rival_of(const Explanation& told) {
  return told.move.kind == Move::Kind::discard ? verbatim(told.move.cards - told.best.cards)
                                               : mention(told.move, told.best);
}

// A maxim may speak of the highest or the lowest card, where the best move is another of its
// equals.
Text pointing_to(const Explanation& told, const PlayerView& view) {
  const Text best = mention(told.best, told.move);
  const Text rival = rival_of(told);
  const CardSet equals =
      view.phase == Phase::play ? equal_cards(view, told.best.card()) - told.best.cards : CardSet{};
  return equals.empty()
             ? msg("Here that means {0}, not {1}.", best, rival)
             : msg("Here that means {0} (as good as {2}), not {1}.", best, rival, verbatim(equals));
}

Text advice_in(Explanation& told, const Situation& now, const Counsel& counsel) {
  const Text best = mention(told.best, told.move);
  const Text rival = mention(told.move, told.best);
  const Text facts = counsel.in_favour != nullptr
                         ? contrast(now, counsel.in_favour->precept, told.best, told.move)
                         : plain_facts(now, told.best, told.move);
  if (counsel.in_favour == nullptr) {
    return joined(
        {counsel.agrees
             ? msg("Here {0} is better than {1}, though not for the usual reason.", best, rival)
             : msg("No rule of thumb settles this one, but {0} is better than {1}.", best, rival),
         facts});
  }
  told.maxim = counsel.in_favour;
  told.idea = told.maxim->idea;
  return joined({told.maxim->text, how_often(reliability(*told.maxim, now.view.rules).value()),
                 told.maxim->precept.stance == Stance::avoid
                     ? msg("Here that rules out {1}: {0} is better.", best, rival)
                     : pointing_to(told, now.view),
                 facts});
}

// It is the one cause that is told, and only the facts that bear on it.
void put_as_exception(Explanation& told, const Situation& now, const Evidence& evidence) {
  const PlayerView& view = now.view;
  Text facts;
  if (view.phase == Phase::play) {
    told.gainers = gainers_among(CardSet::pack(), told.ledger, evidence);
    const Suit suit = std::ranges::max(all_suits, {}, [&](Suit one) {
      return told.gainers.in(one).any() ? gain_with(told.gainers.in(one), evidence.trials).mean
                                        : -hand_size;
    });
    facts = exceptional_facts(now, told.best, told.move, suit);
  } else {
    facts = plain_facts(now, told.best, told.move);
  }
  told.plain_reason = joined({msg("An exception. The usual advice is:"), told.exception->text,
                              msg("But here {0} is better than {1}.", mention(told.best, told.move),
                                  mention(told.move, told.best)),
                              what_makes_exception(told, view, evidence), facts});
  told.reason =
      joined({told.plain_reason, effect_of(told, view, CardSet::pack(), evidence).measured});
  told.named = cards_in(told.reason);
}

void put_in_words(Explanation& told, const PlayerView& view, const Evidence& evidence) {
  const Situation now(view);
  const Counsel counsel = counsel_on(now, evidence);
  told.exception = counsel.against;
  if (told.exception != nullptr) return put_as_exception(told, now, evidence);
  const Text advice = advice_in(told, now, counsel);
  const CardSet claimed =
      told.maxim != nullptr ? claimed_cards(told.maxim->claim, view, evidence) : CardSet::pack();
  if (view.phase == Phase::play) told.gainers = gainers_among(claimed, told.ledger, evidence);
  const Effect effect = effect_of(told, view, claimed, evidence);
  told.reason = joined({advice, effect.measured});
  told.plain_reason = joined({advice, effect.plain});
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

Explanation tell(const PlayerView& view, const Evidence& evidence) {
  const Estimate gap = gap_in(evidence.trials, evidence.later);
  Explanation told{.best = evidence.best,
                   .move = evidence.other,
                   .loss = std::max(gap.mean, 0.0),
                   .margin = gap.margin,
                   .deals = static_cast<int>(evidence.trials.size())};
  if (view.phase == Phase::play) told.ledger = ledger_of(view.hand, evidence.trials);
  if (gap.mean >= least_told && gap.clearly_positive()) {
    put_in_words(told, view, evidence);
  } else {
    add_level(told, told.move, gap);
  }
  return told;
}

}  // namespace tric::ideas

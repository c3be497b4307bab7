#include "engine/study/comparison.hpp"

#include <algorithm>
#include <utility>

#include "engine/study/guidance.hpp"
#include "engine/study/rule_book.hpp"

namespace tric {
namespace {

using Lines = std::vector<Text>;

Text whose_turn(const Match& match) {
  if (!match.turn()) return prompt(match);
  const Seat seat = *match.turn();
  switch (match.phase()) {
    case Phase::contract: return msg("{0} is to call.", seat);
    case Phase::exchange: return msg("{0} is to give a card, or stop.", seat);
    case Phase::give_back: return msg("{0} is to return a card.", seat);
    case Phase::discard: return msg("{0} is to discard.", seat);
    default: return msg("{0} is to play.", seat);
  }
}

Lines turn_facts(const Match& match) {
  const Round round = match.whole_round();
  if (match.phase() >= Phase::play) return {whose_turn(match)};
  return {whose_turn(match), msg("{0} will lead.", round.first_leader()),
          order_of_round(round.rules())};
}

Lines legal_facts(const Match& match) {
  const LegalMoves legal = match.legal();
  if (!legal.any()) return {};
  const MaskReason reason = mask_reason(match);
  if (legal.phase == Phase::exchange) return {reason.main, reason.more};
  Lines lines;
  if (legal.phase == Phase::contract) {
    for (const Move& call : legal.list()) lines.push_back(label(call));
    return {joined(lines, ", "), reason.more};
  }
  for (const Suit suit : all_suits) {
    if (legal.cards.in(suit).any()) lines.push_back(verbatim(legal.cards.in(suit)));
  }
  lines.insert(lines.end(), {reason.main, reason.more});
  return lines;
}

Text answer_to(Round round, Card gift, Seat receiver) {
  round.apply(Move::give(gift, receiver));
  const std::optional<Card> got = round.exchanges().back().got;
  if (!got) return msg("any card");
  return got == gift ? msg("comes back") : verbatim(*got);
}

// Cards of a suit that bring the same answer share a line.
void add_gifts_to(Seat receiver, const Round& round, Lines& lines) {
  lines.push_back(msg("A gift to {0}:", receiver));
  std::vector<std::pair<CardSet, Text>> groups;
  for (const Card gift : sorted(round.legal().cards)) {
    const Text answer = answer_to(round, gift, receiver);
    if (groups.empty() || groups.back().first.first().suit() != gift.suit() ||
        groups.back().second != answer) {
      groups.emplace_back(CardSet(), answer);
    }
    groups.back().first.add(gift);
  }
  for (const auto& [gifts, answer] : groups) {
    lines.push_back(make_text("{0} → {1}", "", {gifts, answer}));
  }
}

Lines gift_facts(const Round& round) {
  Lines lines;
  for (const Exchange& exchange : round.exchanges()) lines.push_back(describe(exchange));
  for (const Seat seat : all_seats) {
    if (round.legal().receivers.contains(seat)) add_gifts_to(seat, round, lines);
  }
  return lines;
}

Text kitty_sight(const Round& round) {
  if (!round.sees_kitty(round.caller())) return msg("Nobody has seen the kitty.");
  return round.sees_kitty(left_of(round.caller()))
             ? msg("All have seen the kitty: {0}.", round.kitty())
             : msg("Only {0} has seen the kitty.", round.caller());
}

Lines sight_facts(const Round& round) {
  const bool whole = round.known_seen_hand(Seat::south).cards == round.hand(Seat::south);
  Lines lines{whole ? msg("Each sees their whole hand.") : msg("Each sees only their first six.")};
  if (round.is_position()) return lines;
  lines.push_back(kitty_sight(round));
  for (const Seat seat : all_seats) {
    const auto unseen = std::ranges::count_if(
        round.exchanges(), [&](const Exchange& exchange) { return !exchange.involves(seat); });
    if (unseen == 0) continue;
    lines.push_back(msg_n("{1} has not seen the cards of {0} exchange.",
                          "{1} has not seen the cards of {0} exchanges.", unseen, seat));
  }
  if (round.discards().any()) lines.push_back(msg("Only {0} knows the discards.", round.caller()));
  return lines;
}

Text seat_score(const Match& match, Seat seat) {
  const Round round = match.whole_round();
  const int taken = round.taken()[seat];
  const Text tricks = round.contract() == Contract::no_tricks
                          ? msg("{0}: {1}, limit {2}", seat, taken, round.quota(seat))
                          : msg("{0}: {1} of {2}", seat, taken, round.quota(seat));
  const Text points = match.turn() ? Text() : verbatim(Signed{round.points()[seat]});
  const Text total = round.is_position() ? Text() : msg("total {0}", Signed{match.totals()[seat]});
  return joined({joined({tricks, points}, " → "), total}, " · ");
}

Lines score_facts(const Match& match) {
  const Round round = match.whole_round();
  Lines lines;
  for (const Seat seat : all_seats) lines.push_back(seat_score(match, seat));
  if (match.turn() && round.rules().contains(HouseRule::twelve_wins) &&
      round.contract() != Contract::no_tricks) {
    lines.push_back(msg("12 tricks win the match."));
  }
  return lines;
}

Text obstacle_in(const LabDraft& draft, const std::optional<Replay>& replay) {
  if (!replay) return msg("It can't be played: {0}.", draft.problems().front());
  if (!replay->breach) return {};
  const Breach& breach = *replay->breach;
  return msg("Move {0}, {1}, breaks rule {2}: {3}.", breach.index + 1, label(breach.move),
             breach.refusal.rule, breach.refusal.text);
}

}  // namespace

Text title(Aspect aspect) {
  switch (aspect) {
    case Aspect::turn: return msg("Whose turn");
    case Aspect::legal: return msg("Legal moves");
    case Aspect::gifts: return msg("What a gift brings back");
    case Aspect::sight: return msg("Who sees what");
    case Aspect::score: break;
  }
  return msg("Tricks and points");
}

std::vector<Text> facts(const Match& match, Aspect aspect) {
  Lines lines;
  switch (aspect) {
    case Aspect::turn: lines = turn_facts(match); break;
    case Aspect::legal: lines = legal_facts(match); break;
    case Aspect::gifts: lines = gift_facts(match.whole_round()); break;
    case Aspect::sight: lines = sight_facts(match.whole_round()); break;
    case Aspect::score: lines = score_facts(match); break;
  }
  std::erase(lines, Text());
  return lines;
}

Comparison compare(const LabDraft& draft, const RuleSet& before) {
  LabDraft other = draft;
  other.set_rules(before);
  const std::optional<Replay> then = other.replay();
  const std::optional<Replay> now = draft.replay();
  const int all = static_cast<int>(draft.moves().size());
  const int moves = std::min(then ? then->moves() : all, now ? now->moves() : all);
  const auto outlook = [moves](LabDraft side, const std::optional<Replay>& whole) {
    Outlook seen{side.rules(), std::nullopt, obstacle_in(side, whole)};
    side.keep_moves(moves);
    if (const std::optional<Replay> part = side.replay()) seen.match = part->match;
    return seen;
  };
  return {outlook(other, then), outlook(draft, now), moves};
}

}  // namespace tric

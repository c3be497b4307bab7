#include "engine/game/real_round.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "engine/game/deduction.hpp"
#include "engine/game/settling.hpp"
#include "engine/text/error.hpp"

namespace tric {
namespace {

using Asked = RealRound::Asked;
using Entry = RealRound::Entry;

std::optional<Entry> first_if_any(CardSet cards) {
  return cards.any() ? std::optional<Entry>(cards.first()) : std::nullopt;
}

CardSet cards_of(const Entry& entry) {
  if (const auto* card = std::get_if<Card>(&entry)) return CardSet::of(*card);
  const auto* move = std::get_if<Move>(&entry);
  return move != nullptr ? move->cards : CardSet();
}

Entry with_swapped(Entry entry, Card one, Card other) {
  const CardSet both = CardSet::of(one) | CardSet::of(other);
  if (auto* card = std::get_if<Card>(&entry); card != nullptr && both.contains(*card)) {
    *card = *card == one ? other : one;
  }
  if (auto* move = std::get_if<Move>(&entry); move != nullptr && (move->cards & both).size() == 1) {
    move->cards ^= both;
  }
  return entry;
}

}  // namespace

RealRound::RealRound(const Match& before)
    : before_(before),
      asks_first_six_(before.next_caller() == own_seat &&
                      seen_at_call(before.setup().rules) == first_seen) {
  replay();
}

std::optional<RealRound> RealRound::of(const History& history) {
  const PartRound& told = history.end().round();
  if (!told.is_from_real_table()) return std::nullopt;
  const int start = history.round_start(history.length());
  std::vector<Step> steps{history.step(start)};
  std::vector<Move> moves;
  for (int index = start + 1; index < history.length(); ++index) {
    steps.push_back(history.step(index));
    moves.push_back(std::get<Move>(steps.back()));
  }
  RealRound round(history.at(start));
  round.asks_first_six_ |= told.deal().first_six[own_seat].any();
  try {
    while (const std::optional<Entry> entry = round.next_entry(told, moves)) round.enter(*entry);
  } catch (const Error&) {
    return std::nullopt;
  }
  // It may be a step ahead, as it enters another player's discard by itself.
  const bool same = std::ranges::mismatch(steps, round.steps()).in1 == steps.end();
  return same ? std::optional(std::move(round)) : std::nullopt;
}

std::optional<Entry> RealRound::next_entry(const PartRound& told,
                                           std::span<const Move> moves) const {
  const Question next = question();
  const bool goes_on = moves.size() > moves_.size();
  const CardSet hand = told.deal().hands[own_seat];
  const CardSet six = told.deal().first_six[own_seat];
  switch (next.asked) {
    case Asked::first_six:
      if (six.empty() && (goes_on || hand.size() >= first_seen)) return Skip();
      return first_if_any((six.any() ? six : hand) - next.entered);
    case Asked::hand:
      if (goes_on && hand.size() < hand_size) return Skip();
      return first_if_any(hand - deal_.hands[own_seat]);
    case Asked::kitty:
      if (goes_on && told.known_kitty().unknown > 0 && told.known_kitty().cards == next.entered)
        return Skip();
      return first_if_any(told.known_kitty().cards - next.entered);
    case Asked::answer: return told.exchanges()[match_.round().exchanges().size() - 1].got;
    default: break;
  }
  if (!goes_on) return std::nullopt;
  Move move = moves[moves_.size()];
  if (move.kind == Move::Kind::give && next.unseen_receivers.contains(move.receiver)) {
    move.cards = {};
  }
  return move;
}

RealRound::Question RealRound::question() const {
  const PartRound& round = match_.round();
  if (!round.turn()) return {};
  if (const std::optional<Question> own = own_cards_question()) return *own;
  if (round.sees_kitty(own_seat) && round.known_kitty().unknown > 0 && !kitty_skipped_) {
    return {Asked::kitty, round.caller(), round.known_kitty().cards, kitty_size,
            !holds_cards(round.caller())};
  }
  return move_question();
}

std::optional<RealRound::Question> RealRound::own_cards_question() const {
  if (watching_) return std::nullopt;
  const PartRound& round = match_.round();
  const CardSet hand = deal_.hands[own_seat];
  const CardSet six = deal_.first_six[own_seat];
  if (asks_first_six_ && !first_six_skipped_ && six.empty()) {
    return Question{Asked::first_six, own_seat, hand, first_seen, hand.empty()};
  }
  const bool calls_first = six.any() && seen_at_call(round.rules()) == first_seen;
  if (hand.size() < hand_size && (round.contract() || !calls_first)) {
    return Question{Asked::hand, own_seat, hand - six, hand_size - six.size(), hand.empty()};
  }
  if (round.exchanges().empty()) return std::nullopt;
  const Exchange& last = round.exchanges().back();
  if (last.involves(own_seat) && !last.got) return Question{Asked::answer, last.to};
  return std::nullopt;
}

RealRound::Question RealRound::move_question() const {
  const PartRound& round = match_.round();
  const Seat seat = round.turn().value();
  if (round.phase() == Phase::contract) return {Asked::contract, seat};
  if (round.phase() == Phase::discard) return {Asked::discard, seat, discards_, kitty_size};
  if (round.phase() == Phase::play) return {Asked::play, seat};
  Question gift{Asked::gift, seat};
  for (const Seat receiver : all_seats) {
    if (!round.allowance().receivers().contains(receiver)) continue;
    (holds_cards(seat) || holds_cards(receiver) ? gift.receivers : gift.unseen_receivers)
        .add(receiver);
  }
  return gift;
}

std::vector<Step> RealRound::steps() const {
  if (!match_.turn()) return settled_round(match_.round(), moves_);
  std::vector<Step> steps{deal_};
  steps.insert(steps.end(), moves_.begin(), moves_.end());
  return steps;
}

// None for an entry that only adds to the deal or to the discard, or that is not asked for.
std::optional<Move> RealRound::as_move(const Entry& entry) const {
  const Question next = question();
  const bool returns = next.asked == Asked::answer && match_.phase() == Phase::give_back;
  if (const auto* card = std::get_if<Card>(&entry)) {
    if (returns) return Move::give_back(*card);
    return next.asked == Asked::play ? std::optional(Move::play(*card)) : std::nullopt;
  }
  const auto* move = std::get_if<Move>(&entry);
  if (move == nullptr || next.asked < Asked::discard) return std::nullopt;
  if (next.asked == Asked::answer && !returns) return std::nullopt;
  const bool unseen =
      move->kind == Move::Kind::give && next.unseen_receivers.contains(move->receiver);
  return move->is_known() != unseen ? std::optional(*move) : std::nullopt;
}

Text RealRound::refusal(const Entry& entry) const {
  const Question next = question();
  if (next.asked == Asked::nothing) return msg("the round is over");
  if (const std::optional<Move> move = as_move(entry)) {
    const std::optional<Refusal> refused = match_.refusal(*move);
    return refused ? refused->text : Text();
  }
  if (std::holds_alternative<Skip>(entry) && next.can_skip) return {};
  const auto* card = std::get_if<Card>(&entry);
  if (card == nullptr || next.asked == Asked::contract || next.asked == Asked::gift) {
    return msg("that is not what happens next");
  }
  if (Text refused = refuse_card(next, *card); !refused.empty()) return refused;
  if (next.asked != Asked::kitty && next.asked != Asked::answer) return {};
  RealRound trial = *this;
  trial.add_card(next, *card);
  if (Deduction(trial.match_.round()).is_possible()) return {};
  return msg("no deal fits this move and all that went before it");
}

Text RealRound::refuse_card(const Question& question, Card card) const {
  const PartRound& round = match_.round();
  if (question.asked == Asked::answer) return refuse_answer(card);
  if (question.entered.contains(card)) return msg("the {0} has been entered already", card);
  if (question.asked == Asked::discard) {
    const CardSet hand = round.known_hand(own_seat).cards;
    if (hand.contains(card)) return {};
    return msg("{0} does not hold {1}: holds {2}", own_seat, CardSet::of(card), hand);
  }
  if (deal_.hands[own_seat].contains(card)) return msg("{0} was dealt the {1}", own_seat, card);
  for (const Exchange& exchange : round.exchanges()) {
    if (exchange.gave == card || exchange.got == card) {
      return msg("the {0} changed hands in the exchange", card);
    }
  }
  return {};
}

Text RealRound::refuse_answer(Card card) const {
  const PartRound& round = match_.round();
  const Exchange& exchange = round.exchanges().back();
  const Card gift = exchange.gave.value();
  if (card.suit() != gift.suit()) return msg("the answer to the {0} is a card of its suit", gift);
  Match earlier = before_;
  earlier.apply(deal_);
  for (const Move& move : std::span(moves_).first(moves_.size() - 1)) earlier.apply(move);
  const Deduction known(earlier.round());
  if (card != gift && !known.may_hold(exchange.to).contains(card)) {
    return known.why_not_with(exchange.to, card);
  }
  const CardSet held = (known.holds(exchange.to) | CardSet::of(card)) - CardSet::of(gift);
  const Card answer =
      automatic_answer(gift, held, round.known_play().contract, round.rules()).value();
  if (answer == card) return {};
  return msg("{0} would have handed back the {1} instead", exchange.to, answer);
}

void RealRound::enter(const Entry& entry) {
  if (const Text refused = refusal(entry); !refused.empty()) throw Error(refused);
  RealRound next = *this;
  next.add(entry);
  // Filling in the round is the last check, and the strictest.
  if (!next.match_.turn()) next.steps();
  *this = std::move(next);
}

void RealRound::add(const Entry& entry) {
  const Question next = question();
  if (const std::optional<Move> move = as_move(entry)) {
    make(*move);
  } else if (const auto* card = std::get_if<Card>(&entry)) {
    add_card(next, *card);
  } else {
    first_six_skipped_ |= next.asked == Asked::first_six;
    watching_ |= next.asked == Asked::hand;
    kitty_skipped_ |= next.asked == Asked::kitty;
  }
  entries_.push_back(entry);
  const Question then = question();
  if (then.asked == Asked::discard && !holds_cards(then.seat)) make(Move::discard({}));
}

void RealRound::add_card(const Question& question, Card card) {
  const CardSet cards = question.entered | CardSet::of(card);
  const bool last = cards.size() == question.wanted;
  if (question.asked == Asked::discard) {
    discards_ = cards;
    if (last) make(Move::discard(cards));
    return;
  }
  if (question.asked == Asked::kitty) {
    deal_.unseen.edit().kitty = cards;
  } else if (question.asked == Asked::answer) {
    deal_.unseen.edit().answers[match_.round().exchanges().size() - 1] = card;
  } else {
    deal_.hands[own_seat].add(card);
    if (question.asked == Asked::first_six && last) deal_.first_six[own_seat] = cards;
  }
  replay();
}

void RealRound::make(const Move& move) {
  match_.apply(move);
  moves_.push_back(move);
}

void RealRound::replay() {
  match_ = before_;
  match_.apply(deal_);
  for (const Move& move : moves_) match_.apply(move);
}

void RealRound::enter_anew(std::span<const Entry> entries) {
  RealRound round(before_);
  round.asks_first_six_ = asks_first_six_;
  for (const Entry& entry : entries) round.enter(entry);
  *this = std::move(round);
}

void RealRound::undo() {
  if (!entries_.empty()) enter_anew(std::span(entries_).first(entries_.size() - 1));
}

void RealRound::take_out(Card card) {
  if (!question().entered.contains(card)) return;
  std::vector<Entry> entries = entries_;
  entries.erase(std::next(std::find(entries.rbegin(), entries.rend(), Entry(card))).base());
  enter_anew(entries);
}

Text RealRound::name_of_entry(std::size_t index) const {
  RealRound then = *this;
  then.enter_anew(std::span(entries_).first(index));
  switch (then.question().asked) {
    case Asked::first_six: return msg("Your first six");
    case Asked::hand: return msg("Your hand");
    case Asked::kitty: return msg("Kitty");
    case Asked::discard: return msg("Your four discards");
    case Asked::play: return msg("Trick {0}", then.match_.round().finished_tricks().size() + 1);
    case Asked::gift: return msg("Gift {0}", then.match_.round().exchanges().size() + 1);
    default: return msg("Answer {0}", then.match_.round().exchanges().size());
  }
}

std::vector<RealRound::Correction> RealRound::corrections(Card wrong, Card right) const {
  if (wrong == right) throw Error(msg("that is the same card"));
  std::vector<std::size_t> places;  // of the entries of either card, the latest first
  unsigned suspects = 0;            // a bit for each of those that is of `wrong`
  for (std::size_t index = entries_.size(); index-- > 0;) {
    if (with_swapped(entries_[index], wrong, right) == entries_[index]) continue;
    if (cards_of(entries_[index]).contains(wrong)) suspects |= 1U << places.size();
    places.push_back(index);
  }
  std::vector<unsigned> changes(std::size_t{1} << places.size());
  std::iota(changes.begin(), changes.end(), 0U);
  std::ranges::stable_sort(changes, {}, [](unsigned change) { return std::popcount(change); });

  std::vector<Correction> found;
  std::optional<Text> refused;
  for (const unsigned change : changes) {
    if ((change & suspects) == 0) continue;
    std::vector<Entry> entries = entries_;
    for (std::size_t bit = 0; bit < places.size(); ++bit) {
      Entry& entry = entries[places[bit]];
      if ((change >> bit & 1U) != 0) entry = with_swapped(entry, wrong, right);
    }
    try {
      RealRound(*this).enter_anew(entries);
    } catch (const Error& error) {
      if (!refused) refused = error.text();
      continue;
    }
    const auto named = static_cast<std::size_t>(std::countr_zero(change & suspects));
    found.push_back({name_of_entry(places[named]), std::move(entries)});
    suspects &= ~change;
  }
  if (found.empty())
    throw Error(refused.value_or(msg("the {0} was not entered in this round", wrong)));
  return found;
}

}  // namespace tric

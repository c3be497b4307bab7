#include "engine/game/deduction.hpp"

namespace tric {
namespace {

std::size_t place_of(Seat seat) { return static_cast<std::size_t>(seat); }

CardSet set_of(std::optional<Card> card) { return card ? CardSet::of(*card) : CardSet(); }

// Calls `visit` with each card played, its seat, the trick before it, and that trick's number.
template <typename Visit>
void for_each_play(const PartRound& round, const Visit& visit) {
  int number = 0;
  const auto visit_trick = [&](const Trick& whole) {
    ++number;
    Trick so_far{.leader = whole.leader};
    for (const Card card : whole) {
      visit(card, so_far.turn(), so_far, number);
      so_far.add(card);
    }
  };
  for (const Trick& trick : round.finished_tricks()) visit_trick(trick);
  visit_trick(round.trick());
}

// What the tricks say against `seat` holding `wanted`; empty if nothing.
Text told_by_play(const PartRound& round, Seat seat, Card wanted) {
  const Contract contract = round.known_play().contract;
  Text played;
  Text lacked;
  for_each_play(round, [&](Card card, Seat player, const Trick& trick, int number) {
    if (card == wanted) played = msg("{0} played the {1} in trick {2}", player, card, number);
    if (player != seat || !lacked.empty() ||
        !ruled_out_by(card, trick, contract, round.rules()).contains(wanted)) {
      return;
    }
    if (card.suit() == wanted.suit()) {
      lacked = msg("{0} could not beat the {1} in trick {2}", seat, trick.best(contract), number);
    } else if (wanted.suit() == trick.led()) {
      lacked = msg("{0} had no {1:of} in trick {2}", seat, wanted.suit(), number);
    } else {
      lacked = msg("{0} had no trump to play in trick {1}", seat, number);
    }
  });
  return played.empty() ? lacked : played;
}

}  // namespace

CardSet Deduction::Moment::certain(std::size_t place) const {
  CardSet cards = may[place];
  for (std::size_t other = 0; other < place_count; ++other) {
    if (other != place) cards -= may[other];
  }
  return cards;
}

void Deduction::Moment::put(CardSet cards, std::size_t place) {
  for (std::size_t other = 0; other < place_count; ++other) {
    if (other != place) may[other] -= cards;
  }
}

std::optional<Card> Deduction::Transfer::card() const {
  return must.size() == 1 ? std::optional(must.first()) : std::nullopt;
}

Deduction::Deduction(const PartRound& round) : round_(&round) {
  Moment dealt{.sizes = {hand_size, hand_size, hand_size, kitty_size, 0}};
  dealt.may.fill(CardSet::pack());
  for (const Seat seat : all_seats) dealt.put(round.deal().hands[seat], place_of(seat));
  dealt.put(round.known_kitty().cards, in_kitty);
  moments_.push_back(dealt);
  add_exchanges();
  add_kitty_and_discard();
  add_plays();
  narrow();
}

void Deduction::add_transfer(std::size_t from, std::size_t to, int count, CardSet known) {
  transfers_.push_back({from, to, count, CardSet::pack(), known});
  Moment next{.sizes = moments_.back().sizes};
  next.may.fill(CardSet::pack());
  next.sizes[from] -= count;
  next.sizes[to] += count;
  moments_.push_back(next);
}

void Deduction::add_exchanges() {
  const Boxed<Unseen>& unseen = round_->deal().unseen;
  const std::span<const Exchange> exchanges = round_->exchanges();
  for (std::size_t index = 0; index < exchanges.size(); ++index) {
    const Exchange& exchange = exchanges[index];
    add_transfer(place_of(exchange.from), place_of(exchange.to), 1, set_of(exchange.gave));
    if (!exchange.gave && unseen && unseen->returned[index]) {
      transfers_.back().may = trumps(round_->known_play().contract);
    }
    if (round_->phase() == Phase::give_back && index + 1 == exchanges.size()) break;
    add_transfer(place_of(exchange.to), place_of(exchange.from), 1, set_of(exchange.got));
    transfers_.back().answers = true;
  }
  if (!unseen || round_->phase() < Phase::discard) return;
  for (const Seat seat : all_seats) moments_.back().put(unseen->kept[seat], place_of(seat));
}

void Deduction::add_kitty_and_discard() {
  const std::size_t caller = place_of(round_->caller());
  const bool discard_first = round_->rules().contains(HouseRule::discard_first);
  if (!round_->kitty_taken()) return;
  if (!discard_first) add_transfer(in_kitty, caller, kitty_size, {});
  if (round_->phase() < Phase::play) return;
  add_transfer(caller, in_discards, kitty_size, round_->known_discards().cards);
  if (discard_first) add_transfer(in_kitty, caller, kitty_size, {});
}

void Deduction::add_plays() {
  Moment& lead = moments_.back();
  for_each_play(*round_, [&](Card card, Seat seat, const Trick& trick, int /*number*/) {
    possible_ = possible_ && !played_.contains(card);
    played_.add(card);
    lead.put({card}, place_of(seat));
    lead.may[place_of(seat)] -=
        ruled_out_by(card, trick, round_->known_play().contract, round_->rules()) - played_;
  });
}

void Deduction::narrow() {
  while (possible_) {
    const std::vector<Moment> moments = moments_;
    const std::vector<Transfer> transfers = transfers_;
    for (std::size_t index = 0; index < transfers_.size(); ++index) narrow_by_transfer(index);
    for (std::size_t index = transfers_.size(); index-- > 0;) narrow_by_transfer(index);
    for (Moment& moment : moments_) narrow_by_counting(moment);
    if (moments == moments_ && transfers == transfers_) return;
  }
}

// The cards that must lie in some group of places can't be more than it holds. If they are just as
// many, no other card is there.
void Deduction::narrow_by_counting(Moment& moment) {
  for (unsigned group = 0; group < 1U << place_count; ++group) {
    const auto inside = [group](std::size_t place) { return ((group >> place) & 1U) != 0; };
    CardSet confined = CardSet::pack();
    int room = 0;
    for (std::size_t place = 0; place < place_count; ++place) {
      room += inside(place) ? moment.sizes[place] : 0;
      if (!inside(place)) confined -= moment.may[place];
    }
    possible_ = possible_ && confined.size() <= room;
    for (std::size_t place = 0; place < place_count && confined.size() == room; ++place) {
      if (inside(place)) moment.may[place] &= confined;
    }
  }
}

void Deduction::narrow_by_transfer(std::size_t index) {
  Transfer& transfer = transfers_[index];
  Moment& before = moments_[index];
  Moment& after = moments_[index + 1];
  if (is_automatic(index)) narrow_by_answer(index);
  transfer.may &= before.may[transfer.from] & after.may[transfer.to];
  CardSet may_stay;
  for (std::size_t place = 0; place < place_count; ++place) {
    may_stay |= before.may[place] & after.may[place];
  }
  transfer.must |= CardSet::pack() - may_stay;
  possible_ = possible_ && transfer.may.contains(transfer.must) &&
              transfer.must.size() <= transfer.count && transfer.may.size() >= transfer.count;
  if (!possible_) return;
  if (transfer.must.size() == transfer.count) transfer.may = transfer.must;
  if (transfer.may.size() == transfer.count) transfer.must = transfer.may;
  for (std::size_t place = 0; place < place_count; ++place) {
    const CardSet stays = (before.may[place] & after.may[place]) - transfer.must;
    before.may[place] = stays | (place == transfer.from ? transfer.may : CardSet());
    after.may[place] = stays | (place == transfer.to ? transfer.may : CardSet());
  }
}

bool Deduction::is_automatic(std::size_t index) const {
  if (!transfers_[index].answers) return false;
  const std::optional<Card> gift = transfers_[index - 1].card();
  return gift && !awaits_return(*gift, round_->known_play().contract, round_->rules());
}

void Deduction::narrow_by_answer(std::size_t index) {
  Transfer& answer = transfers_[index];
  Moment& before_gift = moments_[index - 1];
  const Card gift = transfers_[index - 1].must.first();
  const Contract contract = round_->known_play().contract;
  const CardSet held = before_gift.certain(answer.from);
  CardSet lacking = CardSet::pack();
  for (const Card card : answer.may) {
    const CardSet with_it = (held | CardSet::of(card)) - CardSet::of(gift);
    if (automatic_answer(gift, with_it, contract, round_->rules()) == card) {
      lacking &= ruled_out_by({.gave = gift, .got = card}, contract, round_->rules());
    } else {
      answer.may.remove(card);
    }
  }
  before_gift.may[answer.from] -= lacking;
}

void Deduction::try_answers() {
  for (bool narrowed = true; narrowed && possible_;) {
    narrowed = false;
    for (std::size_t index = 0; index < transfers_.size(); ++index) {
      if (!is_automatic(index) || transfers_[index].card()) continue;
      for (const Card card : transfers_[index].may) {
        Deduction trial = *this;
        trial.transfers_[index].must.add(card);
        trial.narrow();
        if (trial.possible_) continue;
        transfers_[index].may.remove(card);
        narrowed = true;
      }
      narrow();
    }
  }
}

CardSet Deduction::dealt(Seat seat) const { return moments_.front().certain(place_of(seat)); }

CardSet Deduction::kitty() const { return moments_.front().certain(in_kitty); }

Exchange Deduction::exchange(std::size_t index) const {
  Exchange found = round_->exchanges()[index];
  found.gave = transfers_[2 * index].card();
  if (2 * index + 1 < transfers_.size()) found.got = transfers_[2 * index + 1].card();
  return found;
}

CardSet Deduction::holds(Seat seat) const {
  return moments_.back().certain(place_of(seat)) - played_;
}

CardSet Deduction::may_hold(Seat seat) const {
  return moments_.back().may[place_of(seat)] - played_;
}

bool Deduction::can_lack(Seat seat, CardSet cards) const {
  Deduction trial = *this;
  trial.moments_.back().may[place_of(seat)] -= cards - played_;
  trial.narrow();
  return trial.possible_;
}

Text Deduction::why_not_with(Seat seat, Card card) const {
  const PartRound& round = *round_;
  if (Text told = told_by_play(round, seat, card); !told.empty()) return told;
  if (round.known_discards().cards.contains(card))
    return msg("{0} discarded the {1}", round.caller(), card);
  if (round.known_kitty().cards.contains(card)) {
    return round.kitty_taken() ? msg("{0} took the {1} with the kitty", round.caller(), card)
                               : msg("the {0} is in the kitty", card);
  }
  for (const Seat other : {left_of(seat), right_of(seat)}) {
    if (round.known_hand(other).cards.contains(card)) return msg("{0} holds the {1}", other, card);
  }
  const std::span<const Exchange> exchanges = round.exchanges();
  for (auto exchange = exchanges.rbegin(); exchange != exchanges.rend(); ++exchange) {
    if (exchange->got == card || exchange->gave == card) {
      const Seat holder = exchange->got == card ? exchange->from : exchange->to;
      if (holder != seat) return msg("{0} was handed the {1} in the exchange", holder, card);
    }
    if (exchange->to != seat ||
        !ruled_out_by(*exchange, round.known_play().contract, round.rules()).contains(card)) {
      continue;
    }
    return msg("{0} answered a gift with the {1}, and would have given the {2} instead", seat,
               *exchange->got, card);
  }
  return msg("{0} can't hold the {1}: the other cards would then not go round", seat, card);
}

}  // namespace tric

#include "engine/game/deduction.hpp"

#include <bit>

#include "engine/text/error.hpp"

namespace tric {
namespace {

std::size_t place_of(Seat seat) { return static_cast<std::size_t>(seat); }

CardSet set_of(std::optional<Card> card) { return card ? CardSet::of(*card) : CardSet(); }

std::size_t take_lowest(std::uint64_t& bits) {
  const int lowest = std::countr_zero(bits);
  bits &= bits - 1;
  return static_cast<std::size_t>(lowest);
}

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
  return std::has_single_bit(must.bits()) ? std::optional(must.first()) : std::nullopt;
}

Deduction::Deduction(const PartRound& round) : round_(&round) {
  const std::size_t most_transfers = 2 * round.exchanges().size() + 2;
  transfers_.reserve(most_transfers);
  moments_.reserve(most_transfers + 1);
  Moment dealt{.sizes = {hand_size, hand_size, hand_size, kitty_size, 0}};
  dealt.may.fill(CardSet::pack());
  for (const Seat seat : all_seats) dealt.put(round.deal().hands[seat], place_of(seat));
  dealt.put(round.known_kitty().cards, in_kitty);
  moments_.push_back(dealt);
  add_exchanges();
  add_kitty_and_discard();
  add_plays();
  for (std::size_t index = 0; index < moments_.size(); ++index) note_moment(index);
  narrow();
}

void Deduction::require_possible() const {
  if (!possible_) throw Error(msg("no deal fits this move and all that went before it"));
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
  while (possible_ && (open_transfers_ | open_moments_) != 0) {
    if (open_transfers_ != 0) {
      narrow_by_transfer(take_lowest(open_transfers_));
    } else {
      narrow_by_counting(take_lowest(open_moments_));
    }
  }
}

// A moment bears on the transfers to it and from it, and on the answer to a gift made then.
void Deduction::note_moment(std::size_t index) {
  open_moments_ |= std::uint64_t{1} << index;
  if (index > 0) open_transfers_ |= std::uint64_t{1} << (index - 1);
  if (index < transfers_.size()) note_transfer(index);
}

void Deduction::note_transfer(std::size_t index) {
  const bool answered = index + 1 < transfers_.size() && transfers_[index + 1].answers;
  open_transfers_ |= std::uint64_t{answered ? 3U : 1U} << index;
}

void Deduction::narrow_moment(std::size_t index, const Places& may) {
  if (moments_[index].may == may) return;
  moments_[index].may = may;
  note_moment(index);
}

// The cards that must lie in some group of places can't be more than it holds. If they are just as
// many, no other card is there.
void Deduction::narrow_by_counting(std::size_t index) {
  const Moment& moment = moments_[index];
  // By group of the places that hold any card: which they are, their room, and what may be there.
  constexpr std::size_t most_groups = 1U << place_count;
  std::array<std::uint64_t, most_groups> places{};
  std::array<int, most_groups> room{};
  std::array<CardSet, most_groups> within{};
  Places may;
  std::size_t groups = 1;
  for (std::size_t place = 0; place < place_count; ++place) {
    if (moment.sizes[place] == 0) continue;
    may[place] = moment.may[place];
    for (std::size_t group = 0; group < groups; ++group) {
      places[groups + group] = places[group] | (1U << place);
      room[groups + group] = room[group] + moment.sizes[place];
      within[groups + group] = within[group] | may[place];
    }
    groups *= 2;
  }
  for (std::size_t group = 0; group + 1 < groups; ++group) {
    const CardSet confined = CardSet::pack() - within[groups - 1 - group];
    if (confined.empty()) continue;
    const int count = confined.size();
    possible_ = possible_ && count <= room[group];
    for (std::uint64_t rest = places[group]; count == room[group] && rest != 0;) {
      may[take_lowest(rest)] &= confined;
    }
  }
  narrow_moment(index, may);
}

void Deduction::narrow_by_transfer(std::size_t index) {
  Transfer& transfer = transfers_[index];
  const Transfer earlier = transfer;
  Places before = moments_[index].may;
  Places after = moments_[index + 1].may;
  transfer.may &= before[transfer.from] & after[transfer.to];
  if (is_automatic(index)) narrow_by_answer(index);
  CardSet may_stay;
  for (std::size_t place = 0; place < place_count; ++place)
    may_stay |= before[place] & after[place];
  transfer.must |= CardSet::pack() - may_stay;
  const int least = transfer.must.size();
  const int most = transfer.may.size();
  possible_ = possible_ && transfer.may.contains(transfer.must) && least <= transfer.count &&
              most >= transfer.count;
  if (!possible_) return;
  if (least == transfer.count) transfer.may = transfer.must;
  if (most == transfer.count) transfer.must = transfer.may;
  for (std::size_t place = 0; place < place_count; ++place) {
    before[place] = after[place] = (before[place] & after[place]) - transfer.must;
  }
  before[transfer.from] |= transfer.may;
  after[transfer.to] |= transfer.may;
  narrow_moment(index, before);
  narrow_moment(index + 1, after);
  // Unless its own cards are now better known, this has drawn all that follows from the two.
  open_transfers_ &= ~(std::uint64_t{1} << index);
  if (transfer.may != earlier.may || transfer.must != earlier.must) note_transfer(index);
}

bool Deduction::is_automatic(std::size_t index) const {
  if (!transfers_[index].answers) return false;
  const std::optional<Card> gift = transfers_[index - 1].card();
  return gift && !awaits_return(*gift, round_->known_play().contract, round_->rules());
}

void Deduction::narrow_by_answer(std::size_t index) {
  Transfer& answer = transfers_[index];
  const Card gift = transfers_[index - 1].must.first();
  const Contract contract = round_->known_play().contract;
  const RuleSet rules = round_->rules();
  const CardSet held = moments_[index - 1].certain(answer.from);
  const auto fits = [&](Card card) {
    const CardSet with_it = (held | CardSet::of(card)) - CardSet::of(gift);
    return automatic_answer(gift, with_it, contract, rules) == card;
  };
  const auto ruled_out = [&](Card card) {
    return ruled_out_by({.gave = gift, .got = card}, contract, rules);
  };
  // Of the other cards, all fit that are above one that does, and the highest rules out least.
  CardSet others = answer.may.in(gift.suit()) - CardSet::of(gift);
  while (others.any() && !fits(others.first())) others.remove(others.first());
  CardSet lacking = others.any() ? ruled_out(others.last()) : CardSet::pack();
  const bool may_come_back = answer.may.contains(gift) && fits(gift);
  answer.may = others;
  if (may_come_back) {
    answer.may.add(gift);
    lacking &= ruled_out(gift);
  }
  Places before_gift = moments_[index - 1].may;
  before_gift[answer.from] -= lacking;
  narrow_moment(index - 1, before_gift);
}

void Deduction::try_answers() {
  Deduction trial = *this;  // one for all, so that its memory is too
  for (bool narrowed = true; narrowed && possible_;) {
    narrowed = false;
    for (std::size_t index = 0; index < transfers_.size(); ++index) {
      if (!is_automatic(index) || transfers_[index].card()) continue;
      for (const Card card : transfers_[index].may) {
        trial = *this;
        trial.transfers_[index].must.add(card);
        trial.note_transfer(index);
        trial.narrow();
        if (trial.possible_) continue;
        transfers_[index].may.remove(card);
        note_transfer(index);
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
  trial.note_moment(moments_.size() - 1);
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

#include "python/module/encoding.hpp"

#include <algorithm>
#include <cstring>

namespace tric::python {
namespace {

constexpr auto bits_as_bytes = [] {
  std::array<std::array<std::int8_t, 8>, 256> table{};
  for (unsigned bits = 0; bits < table.size(); ++bits) {
    for (unsigned bit = 0; bit < 8; ++bit) table[bits][bit] = ((bits >> bit) & 1U) != 0 ? 1 : 0;
  }
  return table;
}();

// Fills a row from the left.
class RowWriter {
 public:
  explicit RowWriter(void* row) : next_(static_cast<std::int8_t*>(row)) {}

  void number(int value) { *next_++ = static_cast<std::int8_t>(std::clamp(value, -127, 127)); }
  void flags(unsigned bits, std::size_t count) {
    for (std::size_t bit = 0; bit < count; ++bit) *next_++ = bits_as_bytes[(bits >> bit) & 1U][0];
  }
  void one_of(int index, std::size_t count) { flags(1U << static_cast<unsigned>(index), count); }
  void cards(CardSet set) {
    constexpr unsigned overlap = rank_count - 8;
    for (const Suit suit : all_suits) {
      std::memcpy(next_, bits_as_bytes[set.lane(suit) & 0xFFU].data(), 8);
      std::memcpy(next_ + overlap, bits_as_bytes[set.lane(suit) >> overlap].data(), 8);
      next_ += rank_count;
    }
  }

 private:
  std::int8_t* next_;
};

Card card_numbered(int number) {
  return {static_cast<Suit>(number / rank_count), number % rank_count};
}

struct Exchanged {
  PerSeat<CardSet> passed;    // to each, and not had back since
  PerSeat<CardSet> received;  // from each
  PerSeat<int> count;         // gifts made, or below zero received
};

Exchanged exchanged_by(Seat seat, const PartRound& round) {
  Exchanged seen;
  const auto pass = [&](std::optional<Card> card, Seat from, Seat to) {
    if (!card) return;
    if (from == seat) return seen.passed[to].add(*card);
    seen.received[from].add(*card);
    for (const Seat other : all_seats) seen.passed[other].remove(*card);
  };
  for (const Exchange& exchange : round.exchanges()) {
    ++seen.count[exchange.from];
    --seen.count[exchange.to];
    if (!exchange.involves(seat)) continue;
    pass(exchange.gave, exchange.from, exchange.to);
    pass(exchange.got, exchange.to, exchange.from);
  }
  return seen;
}

}  // namespace

void ActedMatch::apply(const Step& step) {
  const auto* move = std::get_if<Move>(&step);
  if (move == nullptr) {
    played_ = lacks_ = {};
  } else if (move->kind == Move::Kind::play) {
    const CardPlay& play = match_.round().known_play();
    played_[play.turn()].add(move->card());
    lacks_[play.turn()] |= ruled_out_by(move->card(), play.trick, play.contract, play.rules);
  }
  picked_ = {};
  match_.apply(step);
}

Move ActedMatch::move_for(int action) const {
  if (action >= first_call) return Move::call(static_cast<Contract>(action - first_call));
  if (action == stop_action) return Move::stop();
  const Card card = card_numbered(action % card_count);
  if (action >= first_gift) return Move::give(card, left_of(*match_.turn(), action / card_count));
  switch (match_.round().phase()) {
    case Phase::give_back: return Move::give_back(card);
    case Phase::discard: return Move::discard({card});
    default: return Move::play(card);
  }
}

int ActedMatch::action_for(const Move& move) const {
  if (move.kind == Move::Kind::call) return first_call + static_cast<int>(move.contract);
  if (move.kind == Move::Kind::stop) return stop_action;
  const int card = number_of((move.cards - picked_).first());
  if (move.kind != Move::Kind::give) return card;
  return places_between(*match_.turn(), move.receiver) * card_count + card;
}

bool ActedMatch::allows(std::int64_t action) const {
  if (action < 0 || action >= action_count) return false;
  const Move move = move_for(static_cast<int>(action));
  const LegalMoves legal = match_.round().legal();
  if (move.kind != Move::Kind::discard) return legal.allows(move);
  return (legal.cards - picked_).contains(move.cards);
}

int ActedMatch::random_action(Rng& rng) const {
  const LegalMoves legal = match_.round().legal();
  if (legal.phase > Phase::exchange) return number_of(rng.pick(legal.cards - picked_));
  const std::vector<Move> moves = legal.list();
  return action_for(moves[static_cast<std::size_t>(rng.below(static_cast<int>(moves.size())))]);
}

std::optional<Move> ActedMatch::act(int action) {
  Move move = move_for(action);
  if (move.kind == Move::Kind::discard) {
    move.cards = picked_ |= move.cards;
    if (picked_.size() < kitty_size) return std::nullopt;
  }
  apply(move);
  return move;
}

void ActedMatch::observe(std::int8_t* observation, bool* mask) const {
  const PartRound& round = match_.round();
  const Seat seat = *round.turn();
  const std::array seats{seat, left_of(seat), right_of(seat)};
  const std::array others{seats[1], seats[2]};
  const Exchanged exchanged = exchanged_by(seat, round);
  CardSet out = seat == round.caller() ? round.known_discards().cards : CardSet();
  if (round.is_position()) out = round.deal().kitty();
  std::array<CardSet, 2> trick;
  for (int place = 0; place < round.trick().size; ++place) {
    trick[static_cast<std::size_t>(place)].add(round.trick()[place]);
  }

  RowWriter row(observation);
  row.cards(round.known_seen_hand(seat).cards - picked_);
  row.cards(out | picked_);
  row.cards(round.sees_kitty(seat) ? round.known_kitty().cards : CardSet());
  for (const Seat each : seats) row.cards(played_[each]);
  for (const CardSet card : trick) row.cards(card);
  for (const Seat other : others) row.cards(exchanged.passed[other]);
  for (const Seat other : others) row.cards(exchanged.received[other]);
  for (const Seat other : others) row.cards(lacks_[other]);
  row.one_of(static_cast<int>(round.phase()), 5);
  const std::optional<Contract> contract = round.contract();
  row.flags(contract ? ContractSet{*contract}.bits() : 0, all_contracts.size());
  row.one_of(places_between(seat, round.caller()), seat_count);
  for (const Seat each : seats) row.flags(match_.used()[each].bits(), all_contracts.size());
  for (const Seat each : seats) row.number(round.taken()[each]);
  for (const Seat each : seats) row.number(round.quota(each));
  for (const Seat each : seats) row.number(round.balance()[each]);
  for (const Seat each : seats) row.number(exchanged.count[each]);
  for (const Seat each : seats) row.number(match_.totals()[each]);
  row.number(match_.setup().rounds - match_.round_number());
  row.flags(match_.setup().rules.house.bits(), all_house_rules.size());

  const LegalMoves legal = round.legal();
  const bool giving = legal.phase == Phase::exchange;
  RowWriter allowed(mask);
  allowed.cards(giving ? CardSet() : legal.cards - picked_);
  for (const Seat other : others) {
    allowed.cards(legal.receivers.contains(other) ? legal.cards : CardSet());
  }
  allowed.number(giving ? 1 : 0);
  allowed.flags(legal.contracts.bits(), all_contracts.size());
}

}  // namespace tric::python

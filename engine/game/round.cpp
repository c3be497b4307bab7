#include "engine/game/round.hpp"

namespace tric {
namespace {

int rule_of(Phase phase) {
  switch (phase) {
    case Phase::deal: return 1;
    case Phase::contract: return 4;
    case Phase::exchange:
    case Phase::give_back: return 5;
    case Phase::discard: return 7;
    case Phase::play: return 8;
    case Phase::over: break;
  }
  return 10;
}

}  // namespace

Round::Round(Seat dealer, RuleSet rules) : caller_(left_of(dealer)), first_leader_(caller_) {
  play_.rules = rules;
  play_.trick.leader = caller_;
}

Round::Round(const Deal& deal, Seat dealer, RuleSet rules, const PerSeat<int>& balance,
             ContractSet used)
    : Round(dealer, rules) {
  phase_ = Phase::contract;
  used_ = used;
  deal_ = deal;
  kitty_ = deal.kitty();
  play_.hands = deal.hands;
  balance_ = balance;
}

Round::Round(const Position& position, RuleSet rules) : Round(right_of(position.caller), rules) {
  phase_ = Phase::play;
  is_position_ = true;
  called_ = true;
  first_leader_ = position.leader;
  deal_.hands = position.hands;
  play_.hands = position.hands;
  play_.taken = position.taken;
  play_.contract = position.contract;
  play_.trick.leader = position.leader;
}

std::optional<Seat> Round::turn() const {
  switch (phase_) {
    case Phase::contract:
    case Phase::discard: return caller_;
    case Phase::exchange: return allowance_.giver(caller_);
    case Phase::give_back: return exchanges().back().to;
    case Phase::play: return play_.turn();
    default: return std::nullopt;
  }
}

std::optional<Contract> Round::contract() const {
  return called_ ? std::optional(play_.contract) : std::nullopt;
}

PerSeat<int> Round::points() const {
  PerSeat<int> scored;
  for (const Seat seat : all_seats) {
    scored[seat] = tric::points(play_.taken[seat], role(seat), play_.contract);
  }
  return scored;
}

bool Round::sees_kitty(Seat seat) const {
  return kitty_taken_ && (seat == caller_ || !rules().contains(HouseRule::hidden_kitty));
}

LegalMoves Round::legal() const {
  LegalMoves moves;
  moves.phase = phase_;
  const std::optional<Seat> seat = turn();
  if (!seat) return moves;
  if (phase_ == Phase::contract) {
    for (const Contract contract : all_contracts) {
      if (!used_.contains(contract)) moves.contracts.add(contract);
    }
    return moves;
  }
  moves.cards = phase_ == Phase::play ? play_.legal() : hand(*seat);
  if (phase_ == Phase::exchange) moves.receivers = allowance_.receivers();
  return moves;
}

std::optional<Refusal> Round::refuse_phase(const Move& move) const {
  if (move.phase() == phase_) return std::nullopt;
  const auto refuse = [](int rule, const Text& text) {
    return Refusal{Reason::wrong_phase, rule, text};
  };
  const int rule = rule_of(phase_);
  const Seat seat = turn().value_or(caller_);
  if (move.phase() == Phase::exchange && phase_ == Phase::discard) {
    if (!has_trumps(play_.contract)) {
      return refuse(9, msg("{0} has no exchange: {1} must discard", play_.contract, seat));
    }
    return refuse(5, msg("no exchange is left to make: {0} must discard", seat));
  }
  switch (phase_) {
    case Phase::contract: return refuse(rule, msg("{0} must first call a contract", seat));
    case Phase::exchange: return refuse(rule, msg("{0} must first give a card or stop", seat));
    case Phase::give_back:
      return refuse(rule, msg("{0} was given a trump, and must first return a card", seat));
    case Phase::discard: return refuse(rule, msg("{0} must first discard four cards", seat));
    case Phase::play: return refuse(rule, msg("{0} must play a card", seat));
    default: return refuse(rule, msg("no round is in play: the next step is a deal"));
  }
}

std::optional<Refusal> Round::refusal(const Move& move) const {
  if (auto refused = refuse_phase(move)) return refused;
  const Seat seat = *turn();
  const int rule = rule_of(phase_);
  if (move.kind == Move::Kind::stop) return std::nullopt;
  if (move.kind == Move::Kind::call) {
    if (!used_.contains(move.contract)) return std::nullopt;
    return Refusal{Reason::contract_used, rule,
                   msg("{0} has already called {1} in this match", seat, move.contract)};
  }
  if (move.kind == Move::Kind::discard && move.cards.size() != kitty_size) {
    return Refusal{Reason::discard_four, rule,
                   msg("{0} must discard four cards, not {1}", seat, move.cards.size())};
  }
  if (!hand(seat).contains(move.cards)) {
    return Refusal{
        Reason::not_held, rule,
        msg("{0} does not hold {1}: holds {2}", seat, move.cards - hand(seat), hand(seat))};
  }
  if (move.kind == Move::Kind::give && !allowance_.receivers().contains(move.receiver)) {
    if (balance_[move.receiver] >= 0) {
      return Refusal{Reason::not_down, rule,
                     msg("{0} is not down, so can't be given a card", move.receiver)};
    }
    return Refusal{Reason::received_enough, rule,
                   msg("{0} was down by {1}, and has received that many cards", move.receiver,
                       -balance_[move.receiver])};
  }
  if (move.kind != Move::Kind::play) return std::nullopt;
  return refuse_card(move.card(), hand(seat), play_.trick, play_.contract, rules());
}

void Round::apply(const Move& move) {
  switch (move.kind) {
    case Move::Kind::call:
      called_ = true;
      play_.contract = move.contract;
      if (has_trumps(move.contract)) allowance_.left = balance_;
      continue_exchange();
      break;
    case Move::Kind::give: give(move.card(), move.receiver); break;
    case Move::Kind::stop:
      allowance_.stop(*turn());
      continue_exchange();
      break;
    case Move::Kind::give_back: give_back(move.card()); break;
    case Move::Kind::discard:
      discards_ = move.cards;
      play_.hands[caller_] -= move.cards;
      if (!kitty_taken_) take_kitty();
      phase_ = Phase::play;
      break;
    case Move::Kind::play: play(move.card()); break;
  }
}

void Round::give(Card gift, Seat receiver) {
  const Seat giver = *turn();
  const std::optional<Card> answer =
      automatic_answer(gift, hand(receiver), play_.contract, rules());
  exchanges_[exchange_count_++] = {giver, receiver, gift, std::nullopt};
  allowance_.spend(giver, receiver);
  play_.hands[giver].remove(gift);
  play_.hands[receiver].add(gift);
  phase_ = Phase::give_back;
  if (answer) give_back(*answer);
}

void Round::give_back(Card card) {
  Exchange& exchange = exchanges_[exchange_count_ - 1];
  exchange.got = card;
  play_.hands[exchange.to].remove(card);
  play_.hands[exchange.from].add(card);
  continue_exchange();
}

void Round::continue_exchange() {
  phase_ = allowance_.giver(caller_) ? Phase::exchange : Phase::discard;
  if (phase_ == Phase::discard && !rules().contains(HouseRule::discard_first)) take_kitty();
}

void Round::take_kitty() {
  kitty_taken_ = true;
  play_.hands[caller_] |= kitty_;
}

void Round::play(Card card) {
  Trick trick = play_.trick;
  trick.add(card);
  if (trick.complete()) tricks_[trick_count_++] = trick;
  play_.play(card);
  if (play_.finished()) phase_ = Phase::deal;
}

}  // namespace tric

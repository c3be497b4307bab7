#include "engine/game/round.hpp"

namespace tric {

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

PartRound::PartRound(Seat dealer, RuleSet rules)
    : state_(RoundState::before_deal(caller_for(dealer, rules), rules)),
      first_leader_(state_.play.trick.leader) {}

PartRound::PartRound(const Deal& deal, Seat dealer, RuleSet rules, const PerSeat<int>& balance,
                     ContractSet used)
    : PartRound(dealer, rules) {
  deal_ = deal;
  kitty_ = deal.kitty();
  blurred_ = !deal.has_whole_hands();
  state_.deal(deal.hands, kitty_, balance, used);
}

PartRound::PartRound(const Position& position, RuleSet rules)
    : PartRound(dealer_for(position.caller, rules), rules) {
  is_position_ = true;
  first_leader_ = position.leader;
  deal_.hands = position.hands;
  state_.begin_play(position.hands, position.contract, position.leader);
  state_.play.taken = position.taken;
}

PartRound PartRound::dealt_as(const Deal& deal) const {
  PartRound round(deal, dealer(), rules(), balance(), {});
  round.state_.open = state_.open;
  return round;
}

std::optional<Seat> PartRound::turn() const {
  return state_.in_progress() ? std::optional(state_.turn()) : std::nullopt;
}

std::optional<Contract> PartRound::contract() const {
  return state_.called ? std::optional(state_.play.contract) : std::nullopt;
}

PerSeat<int> PartRound::points() const {
  PerSeat<int> scored;
  for (const Seat seat : all_seats) scored[seat] = state_.points_of(seat);
  return scored;
}

LegalMoves PartRound::legal() const {
  LegalMoves moves = state_.legal();
  moves.phase = phase();
  if (state_.in_progress() && unknown(state_.turn()) > 0) moves.cards = {};
  return moves;
}

// A gift, or a stop, where the exchange has ended or was passed over.
Refusal PartRound::refuse_exchange() const {
  const auto refuse = [](int rule, const Text& text) {
    return Refusal{Reason::wrong_phase, rule, text};
  };
  if (phase() == Phase::contract) {
    return refuse(5, msg("no exchange is left to make: {0} must call a contract", caller()));
  }
  if (rules().contains(HouseRule::no_exchange)) {
    return refuse(5, msg("these rules have no exchange: {0} must discard", caller()));
  }
  if (!has_trumps(state_.play.contract) && !rules().contains(HouseRule::exchange_first)) {
    return refuse(9, msg("{0} has no exchange: {1} must discard", state_.play.contract, caller()));
  }
  return refuse(5, msg("no exchange is left to make: {0} must discard", caller()));
}

std::optional<Refusal> PartRound::refuse_phase(const Move& move) const {
  if (move.phase() == phase()) return std::nullopt;
  const bool past_exchange =
      phase() == Phase::discard ||
      (phase() == Phase::contract && rules().contains(HouseRule::exchange_first));
  if (move.phase() == Phase::exchange && past_exchange) return refuse_exchange();
  const auto refuse = [&](const Text& text) {
    return Refusal{Reason::wrong_phase, rule_of(phase()), text};
  };
  const Seat seat = turn().value_or(caller());
  switch (phase()) {
    case Phase::contract: return refuse(msg("{0} must first call a contract", seat));
    case Phase::exchange: return refuse(msg("{0} must first give a card or stop", seat));
    case Phase::give_back:
      return refuse(msg("{0} was given a trump, and must first return a card", seat));
    case Phase::discard: return refuse(msg("{0} must first discard four cards", seat));
    case Phase::play: return refuse(msg("{0} must play a card", seat));
    default: return refuse(msg("no round is in play: the next step is a deal"));
  }
}

std::optional<Refusal> PartRound::refusal(const Move& move, Deduce deduce) const {
  if (auto refused = refuse_phase(move)) return refused;
  const Seat seat = state_.turn();
  const int rule = rule_of(phase());
  if (move.kind == Move::Kind::stop) return refuse_unseen(move, deduce);
  if (move.kind == Move::Kind::call) {
    if (state_.open.contains(move.contract)) return refuse_unseen(move, deduce);
    if (!open_contracts({}, rules()).contains(move.contract)) {
      return Refusal{Reason::suits_only, rule, not_a_suit(move.contract)};
    }
    return Refusal{Reason::contract_used, rule,
                   msg("{0} has already called {1} in this match", seat, move.contract)};
  }
  const bool unseen = deal_.unseen && move.cards.empty() && move.kind != Move::Kind::play;
  if (move.kind == Move::Kind::discard && move.cards.size() != kitty_size && !unseen) {
    return Refusal{Reason::discard_four, rule,
                   msg("{0} must discard four cards, not {1}", seat, move.cards.size())};
  }
  if (move.cards.empty() && !unseen) {
    return Refusal{Reason::not_held, rule, msg("this move must name its card")};
  }
  if (!held(seat).contains(move.cards) && unknown(seat) == 0) {
    return Refusal{
        Reason::not_held, rule,
        msg("{0} does not hold {1}: holds {2}", seat, move.cards - held(seat), held(seat))};
  }
  if (auto refused = refuse_receiver(move)) return refused;
  if (move.kind == Move::Kind::play && unknown(seat) == 0) {
    return refuse_card(move.card(), held(seat), trick(), state_.play.contract, rules());
  }
  return refuse_unseen(move, deduce);
}

std::optional<Refusal> PartRound::refuse_receiver(const Move& move) const {
  if (move.kind != Move::Kind::give || allowance().receivers().contains(move.receiver)) {
    return std::nullopt;
  }
  const int rule = rule_of(phase());
  if (balance()[move.receiver] >= 0) {
    return Refusal{Reason::not_down, rule,
                   msg("{0} is not down, so can't be given a card", move.receiver)};
  }
  return Refusal{Reason::received_enough, rule,
                 msg("{0} was down by {1}, and has received that many cards", move.receiver,
                     -balance()[move.receiver])};
}

void PartRound::apply(const Move& move) {
  Trick played = trick();
  move.is_known() && open_play() ? state_.apply(move) : apply_unseen(move);
  if (move.kind == Move::Kind::play) {
    played.add(move.card());
    if (played.complete()) tricks_[trick_count_++] = played;
  }
  if (move.kind == Move::Kind::give) ++exchange_count_;
  if (move.kind == Move::Kind::give || move.kind == Move::Kind::give_back) {
    exchanges_[exchange_count_ - 1] = state_.pending;
  }
  if (blurred_) reveal_kept();
}

}  // namespace tric

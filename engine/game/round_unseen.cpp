// A round from a real table. Its hands hold only the cards that are known to be there.
#include "engine/game/deduction.hpp"
#include "engine/game/round.hpp"

namespace tric {
namespace {

std::optional<Card> card_if_seen(const Move& move) {
  return move.is_known() ? std::optional(move.card()) : std::nullopt;
}

}  // namespace

Text unknown_hands() {
  return msg("this needs all three hands, and some of their cards are not known here");
}

int Round::cards_played(Seat seat) const {
  return static_cast<int>(trick_count_) +
         (places_between(trick().leader, seat) < trick().size ? 1 : 0);
}

int Round::unknown(Seat seat) const {
  if (!blurred_) return 0;
  int count = hand_size - cards_played(seat);
  if (state_.phase == Phase::give_back && state_.pending.involves(seat)) {
    count += seat == state_.pending.to ? 1 : -1;
  }
  if (state_.phase == Phase::discard && kitty_taken() && seat == caller()) count += kitty_size;
  return count - hand(seat).size();
}

int Round::unknown_seen(Seat seat) const {
  return state_.sees_only_first_six() ? first_seen - seen_hand(seat).size() : unknown(seat);
}

int Round::unknown_discards() const {
  return blurred_ && phase() >= Phase::play ? kitty_size - discards().size() : 0;
}

bool Round::hands_known() const {
  return unknown(Seat::south) == 0 && unknown(Seat::west) == 0 && unknown(Seat::east) == 0;
}

bool Round::is_settled() const {
  return !blurred_ || (hands_known() && deal_.unseen->kept != PerSeat<CardSet>());
}

std::optional<Refusal> Round::refuse_unseen(const Move& move) const {
  if (move.is_known() && hands_known()) return std::nullopt;
  const Seat seat = state_.turn();
  const int rule = rule_of(phase());
  const Deduction known(*this);
  for (const Card card : move.cards - known.may_hold(seat)) {
    return Refusal{Reason::not_held, rule, known.why_not_with(seat, card)};
  }
  if (move.kind == Move::Kind::play) {
    const CardSet held = known.holds(seat) | move.cards;
    if (auto refused = refuse_card(move.card(), held, trick(), state_.play.contract, rules())) {
      return refused;
    }
  }
  Round after = *this;
  after.apply(move);
  if (Deduction(after).is_possible()) return std::nullopt;
  if (move.kind == Move::Kind::play && !trick().empty() && move.card().suit() != trick().led()) {
    if (!known.can_lack(seat, CardSet::of(trick().led()))) {
      return Refusal{Reason::must_follow_suit, rule,
                     msg("{0} must still hold {1}: the others have no room for all that are left",
                         seat, trick().led())};
    }
  }
  return Refusal{Reason::not_held, rule, msg("no deal fits this move and all that went before it")};
}

void Round::apply_unseen(const Move& move) {
  blurred_ = true;
  PerSeat<CardSet>& hands = state_.play.hands;
  if (move.kind == Move::Kind::give) return give_unseen(move);
  if (move.kind == Move::Kind::give_back) {
    return hand_back_unseen(card_if_seen(move), CardSet::pack());
  }
  if (!move.is_known()) {
    hands[caller()] = {};
    state_.discards = deal_.unseen->discards;
    return state_.finish_discard();
  }
  // A card that was thought to lie elsewhere is refused, so it only has to leave this hand.
  if (move.kind != Move::Kind::play) return state_.apply(move);
  state_.play.play(move.card());
  if (sum(taken()) == hand_size) state_.phase = Phase::over;
}

void Round::give_unseen(const Move& move) {
  const std::optional<Card> gift = card_if_seen(move);
  const Contract contract = state_.play.contract;
  std::optional<Card> answer = deal_.unseen->answers[exchange_count_];
  if (gift && unknown(move.receiver) == 0) {
    answer = automatic_answer(*gift, hand(move.receiver), contract, rules());
  }
  if (!gift) state_.play.hands[state_.turn()] = {};
  state_.hand_over(gift, move.receiver);
  if (gift ? awaits_return(*gift, contract, rules()) : deal_.unseen->returned[exchange_count_])
    return;
  hand_back_unseen(answer, gift ? CardSet::of(gift->suit()) : CardSet::pack());
}

// If nobody saw which card left, none of those that it may have been is known to have stayed.
void Round::hand_back_unseen(std::optional<Card> answer, CardSet among) {
  if (!answer) state_.play.hands[state_.pending.to] -= among;
  state_.hand_back(answer);
}

void Round::reveal_kept() {
  const PerSeat<CardSet>& kept = deal_.unseen->kept;
  if (phase() < Phase::discard || cards_played(first_leader_) > 0 || kept == PerSeat<CardSet>()) {
    return;
  }
  CardSet rest = CardSet::pack() - discards();
  for (const Seat seat : {left_of(caller()), right_of(caller())}) {
    state_.play.hands[seat] = kept[seat];
    rest -= kept[seat];
  }
  if (!kitty_taken()) rest -= kitty_;
  if (unknown_discards() == 0 && (kitty_taken() || unknown_kitty() == 0)) {
    state_.play.hands[caller()] = rest;
  }
}

}  // namespace tric

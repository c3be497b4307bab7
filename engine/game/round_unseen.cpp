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

int PartRound::cards_played(Seat seat) const {
  return static_cast<int>(trick_count_) +
         (places_between(trick().leader, seat) < trick().size ? 1 : 0);
}

int PartRound::unknown(Seat seat) const {
  if (!blurred_) return 0;
  int count = hand_size - cards_played(seat);
  if (state_.phase == Phase::give_back && state_.pending.involves(seat)) {
    count += seat == state_.pending.to ? 1 : -1;
  }
  if (state_.phase == Phase::discard && kitty_taken() && seat == caller()) count += kitty_size;
  return count - held(seat).size();
}

KnownCards PartRound::known_seen_hand(Seat seat) const {
  const CardSet six = deal_.first_six[seat];
  return state_.sees_only_first_six() ? KnownCards{six, first_seen - six.size()} : known_hand(seat);
}

KnownCards PartRound::known_discards() const {
  const bool made = blurred_ && phase() >= Phase::play;
  return {state_.discards, made ? kitty_size - state_.discards.size() : 0};
}

std::optional<Round> PartRound::whole() const {
  return blurred_ ? std::nullopt : std::optional(Round(*this));
}

std::optional<CardPlay> PartRound::open_play() const {
  const bool known =
      !blurred_ || unknown(Seat::south) + unknown(Seat::west) + unknown(Seat::east) == 0;
  return known ? std::optional(state_.play) : std::nullopt;
}

bool PartRound::is_settled() const {
  return !blurred_ || (open_play() && deal_.unseen->kept != PerSeat<CardSet>());
}

std::optional<Refusal> PartRound::refuse_unseen(const Move& move, Deduce deduce) const {
  if (deduce == Deduce::no || (move.is_known() && open_play())) return std::nullopt;
  PartRound after = *this;
  after.apply(move);
  if (Deduction(after).is_possible()) return std::nullopt;
  const Seat seat = state_.turn();
  const int rule = rule_of(phase());
  const Deduction known(*this);
  for (const Card card : move.cards - known.may_hold(seat)) {
    return Refusal{Reason::not_held, rule, known.why_not_with(seat, card)};
  }
  if (move.kind == Move::Kind::play) {
    const CardSet cards = known.holds(seat) | move.cards;
    if (auto refused = refuse_card(move.card(), cards, trick(), state_.play.contract, rules())) {
      return refused;
    }
  }
  if (move.kind == Move::Kind::play && !trick().empty() && move.card().suit() != trick().led()) {
    if (!known.can_lack(seat, CardSet::of(trick().led()))) {
      return Refusal{Reason::must_follow_suit, rule,
                     msg("{0} must still hold {1}: the others have no room for all that are left",
                         seat, trick().led())};
    }
  }
  const Text made = joined({verbatim(seat), label(move)}, ", ");
  return Refusal{Reason::not_held, rule,
                 joined({made, msg("no deal fits this move and all that went before it")}, ": ")};
}

void PartRound::apply_unseen(const Move& move) {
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

void PartRound::give_unseen(const Move& move) {
  const std::optional<Card> gift = card_if_seen(move);
  const Contract contract = state_.play.contract;
  std::optional<Card> answer = deal_.unseen->answers[exchange_count_];
  if (gift && unknown(move.receiver) == 0) {
    answer = automatic_answer(*gift, held(move.receiver), contract, rules());
  }
  if (!gift) state_.play.hands[state_.turn()] = {};
  state_.hand_over(gift, move.receiver);
  if (gift ? awaits_return(*gift, contract, rules()) : deal_.unseen->returned[exchange_count_])
    return;
  hand_back_unseen(answer, gift ? CardSet::of(gift->suit()) : CardSet::pack());
}

// If nobody saw which card left, none of those that it may have been is known to have stayed.
void PartRound::hand_back_unseen(std::optional<Card> answer, CardSet among) {
  if (!answer) state_.play.hands[state_.pending.to] -= among;
  state_.hand_back(answer);
}

void PartRound::reveal_kept() {
  const PerSeat<CardSet>& kept = deal_.unseen->kept;
  if (phase() < Phase::discard || cards_played(first_leader_) > 0 || kept == PerSeat<CardSet>()) {
    return;
  }
  CardSet rest = CardSet::pack() - state_.discards;
  for (const Seat seat : {left_of(caller()), right_of(caller())}) {
    state_.play.hands[seat] = kept[seat];
    rest -= kept[seat];
  }
  if (!kitty_taken()) rest -= kitty_;
  if (known_discards().unknown == 0 && (kitty_taken() || known_kitty().unknown == 0)) {
    state_.play.hands[caller()] = rest;
  }
}

}  // namespace tric

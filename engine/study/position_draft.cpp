#include "engine/study/position_draft.hpp"

#include <algorithm>

#include "engine/notation/words.hpp"
#include "engine/text/error.hpp"
#include "engine/text/unicode.hpp"

namespace tric {

PositionDraft PositionDraft::of(const Match& match) {
  if (match.phase() != Phase::play) throw Error(msg("a position needs a round that is in play"));
  const CardPlay& play = match.round().card_play();
  PositionDraft draft;
  draft.rules_ = play.rules;
  draft.position_ = {play.contract, match.round().caller(), play.trick.leader, play.taken,
                     play.hands};
  for (int place = 0; place < play.trick.size; ++place) {
    draft.position_.hands[left_of(play.trick.leader, place)].add(play.trick[place]);
    draft.tried_.push_back(play.trick[place]);
  }
  // A position that began with no tricks stated has too few to state now.
  if (!draft.problems().empty()) draft.position_.taken = {};
  return draft;
}

std::optional<Seat> PositionDraft::holder(Card card) const {
  for (const Seat seat : all_seats) {
    if (position_.hands[seat].contains(card)) return seat;
  }
  return std::nullopt;
}

CardSet PositionDraft::spare() const { return Deal{.hands = position_.hands}.kitty(); }

void PositionDraft::move_card(Card card, std::optional<Seat> seat) {
  for (const Seat other : all_seats) position_.hands[other].remove(card);
  if (seat) position_.hands[*seat].add(card);
}

void PositionDraft::type_hand(Seat seat, std::string_view cards) {
  const CardSet hand = trimmed(cards).empty() ? CardSet() : parse_hand(cards);
  for (const Seat other : all_seats) position_.hands[other] -= hand;
  position_.hands[seat] = hand;
}

void PositionDraft::deal(int size, Rng& rng) {
  clear();
  CardSet pack = CardSet::pack();
  for (const Seat seat : all_seats) {
    position_.hands[seat] = rng.draw(pack, std::clamp(size, 1, hand_size));
  }
}

void PositionDraft::clear() {
  position_.hands = {};
  position_.taken = {};
  tried_.clear();
}

void PositionDraft::set_taken(Seat seat, int tricks) {
  position_.taken[seat] = std::clamp(tricks, 0, hand_size - 1);
}

void PositionDraft::play(Card card) {
  std::optional<Match> now = match();
  if (!now) throw Error(problems().front());
  now->apply(Move::play(card));
  tried_ = plays();
  tried_.push_back(card);
}

void PositionDraft::take_back() {
  tried_ = plays();
  if (!tried_.empty()) tried_.pop_back();
}

std::vector<Card> PositionDraft::plays() const {
  const std::optional<Match> now = match();
  return {tried_.begin(), tried_.begin() + (now ? now->steps() - 1 : 0)};
}

std::optional<Match> PositionDraft::match() const {
  if (!problems().empty()) return std::nullopt;
  Match now(Setup{.rules = rules_});
  now.apply(position_);
  for (const Card card : tried_) {
    if (!now.legal().allows(Move::play(card))) break;
    now.apply(Move::play(card));
  }
  return now;
}

std::optional<Record> PositionDraft::record() const {
  if (!problems().empty()) return std::nullopt;
  Record made{.history = History(Setup{.rules = rules_})};
  made.history.append(position_);
  for (const Card card : plays()) made.history.append(Move::play(card));
  return made;
}

}  // namespace tric

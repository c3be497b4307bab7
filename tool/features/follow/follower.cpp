#include "tool/features/follow/follower.hpp"

#include <utility>

namespace tric {

void Follower::update() {
  const Place& place = session_.place;
  Gate& gate = session_.gate;
  if (std::exchange(opening_, place.opening()) != place.opening()) {
    begun_ = false;
    settled_.reset();
    told_.reset();
  }
  const Record* record = gate.open_record();
  shown_ = record != nullptr && place.at_present() && !session_.play.storing() &&
           record->history.end().round().is_from_real_table();
  if (!shown_) return;
  const Match& end = record->history.end();
  const bool settled = end.round().is_settled();
  // A finished round that is only being read is not to be changed by a stray key.
  shown_ = !settled || begun_ || session_.play.live();
  if (std::exchange(settled_, settled) == !settled) {
    gate.see_as(settled ? Viewer::all() : Viewer::of(RealRound::own_seat));
  }
  if (!shown_ || told_ == end) return;
  told_ = end;
  round_ = RealRound::of(record->history);
  prepare_question();
}

void Follower::prepare_question() {
  refusal_ = {};
  open_cards_ = {};
  if (!round_) return;
  const SeatSet receivers = round_->question().receivers;
  if (!receivers.empty() && !receivers.contains(receiver_)) receiver_ = receivers.first();
  for (const Card card : CardSet::pack()) {
    if (round_->refusal(entry_for(card)).empty()) open_cards_.add(card);
  }
}

RealRound::Entry Follower::entry_for(Card card) const {
  if (round_ && !round_->question().receivers.empty()) return Move::give(card, receiver_);
  return card;
}

bool Follower::can_undo() const {
  return round() != nullptr && (!round()->entries().empty() || round()->start() > 0);
}

void Follower::choose_receiver(Seat seat) {
  receiver_ = seat;
  prepare_question();
}

void Follower::enter(const RealRound::Entry& entry) {
  change([&](RealRound& round) { round.enter(entry); });
}

void Follower::take_out(Card card) {
  change([=](RealRound& round) { round.take_out(card); });
}

void Follower::swap_cards(Card one, Card other) {
  change(
      [=](RealRound& round) { round.enter_anew(round.corrections(one, other).front().entries); });
}

void Follower::undo() {
  update();
  if (!can_undo()) return;
  if (!round()->entries().empty()) return change(&RealRound::undo);
  tell(round()->start(), {});
  update();
}

void Follower::change(const std::function<void(RealRound&)>& edit) {
  update();
  if (round() == nullptr) return;
  RealRound changed = *round();
  try {
    edit(changed);
    tell(changed.start(), changed.steps());
  } catch (const Error& error) {
    refusal_ = error.text();
    return;
  }
  round_ = std::move(changed);
  told_ = session_.gate.open_record()->history.end();
  prepare_question();
  update();
}

void Follower::tell(int start, const std::vector<Step>& steps) {
  session_.play.retell(start, steps);
  begun_ = true;
}

}  // namespace tric

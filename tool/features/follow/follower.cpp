#include "tool/features/follow/follower.hpp"

#include <algorithm>
#include <cctype>
#include <string_view>
#include <utility>

namespace tric {
namespace {

bool ends_with(const History& history, const RealRound& round) {
  const std::vector<Step> steps = round.steps();
  return round.start() + std::ssize(steps) == history.length() &&
         std::equal(steps.rbegin(), steps.rend(), history.line(main_line).steps.rbegin());
}

}  // namespace

void Follower::update() {
  for (follow_match(); !waiting_.empty() && !session_.play.storing(); follow_match()) {
    const std::function<void()> action = std::move(waiting_.front());
    waiting_.pop_front();
    if (round() == nullptr) continue;
    try {
      action();
    } catch (const Error& error) {
      refusal_ = error.text();
    }
  }
}

void Follower::follow_match() {
  const Place& place = session_.place;
  if (std::exchange(opening_, place.opening()) != place.opening()) {
    begun_ = false;
    revisited_ = std::nullopt;
    told_ = std::nullopt;
    waiting_.clear();
  }
  if (session_.play.storing()) {
    shown_ = shown_ || (told_ && place.at_present());
    return;
  }
  const std::optional<RealRound> stored = std::exchange(storing_, std::nullopt);
  if (place.step() != revisited_ || place.line() != main_line) revisited_.reset();
  if (!can_revisit() || (!revisited_ && !place.at_present())) {
    shown_ = false;
    told_.reset();
    return;
  }
  const History& whole = session_.gate.open_record()->history;
  // A finished round that is only being read is not to be changed by a stray key.
  shown_ = !whole.end().round().is_settled() || begun_ || session_.play.live() || revisited_;
  const bool same_stamp = std::exchange(stamp_, session_.gate.stamp()) == session_.gate.stamp();
  if (!stored && told_ && (same_stamp || told_ == whole.at(place.step()))) return;
  const History history = whole.prefix(place.step());
  told_ = history.end();
  // What was skipped, and a discard that is not whole yet, are in no step.
  if (stored && ends_with(history, *stored)) {
    round_ = stored;
  } else {
    round_ = RealRound::of(history);
    choice_ = {};
    corrections_.clear();
  }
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

bool Follower::takes_keys() const {
  return round() != nullptr &&
         (round_->match().turn() || choice_.correcting || session_.play.storing());
}

bool Follower::can_undo() const {
  return round() != nullptr && session_.place.at_present() &&
         (!round_->entries().empty() || round_->start() > 0);
}

bool Follower::can_revisit() const {
  const Record* record = session_.gate.open_record();
  return record != nullptr && record->is_from_real_table() && session_.place.line() == main_line;
}

void Follower::in_turn(std::function<void()> action) {
  follow_match();
  waiting_.push_back(std::move(action));
  update();
}

void Follower::type(char key) {
  in_turn([=, this] { take_key(key); });
}

void Follower::take_key(char key) {
  const RealRound::Question question = round_->question();
  const auto place_in = [key](std::string_view letters) {
    return static_cast<int>(letters.find(static_cast<char>(std::toupper(key))));
  };
  const auto enter_now = [this](const Move& move) {
    change([&](RealRound& round) { round.enter(move); });
  };
  if (question.asked == RealRound::Asked::contract && !choice_.correcting) {
    const int contract = std::max(place_in(suit_letters), place_in("123456"));
    if (contract >= 0) enter_now(Move::call(static_cast<Contract>(contract)));
    return;
  }
  if (question.asked == RealRound::Asked::gift && !choice_.correcting) {
    if (key == '.') return enter_now(Move::stop());
    // S names a suit, and South is never a choice among two receivers that South sees.
    const Seat seat = key == 'w' ? Seat::west : Seat::east;
    if (key == 'w' || key == 'e') {
      if (question.unseen_receivers.contains(seat)) return enter_now({Move::Kind::give, {}, seat});
      if (question.receivers.contains(seat)) receiver_ = seat;
      return prepare_question();
    }
  }
  if (const int rank = key == '1' ? ten : place_in(rank_letters); rank >= 0) choice_.rank = rank;
  if (const int suit = place_in(suit_letters); suit >= 0) choice_.suit = static_cast<Suit>(suit);
  if (choice_.rank && choice_.suit) take_card(Card(*choice_.suit, *choice_.rank));
}

void Follower::press(Card card) {
  in_turn([=, this] {
    if (choice_.correcting || !round_->question().entered.contains(card)) return take_card(card);
    change([=](RealRound& round) { round.take_out(card); });
  });
}

void Follower::take_card(Card card) {
  const Choice choice = std::exchange(choice_, {});
  if (!choice.correcting) return change([&](RealRound& round) { round.enter(entry_for(card)); });
  if (!choice.wrong) {
    choice_ = {.correcting = true, .wrong = card};
    return;
  }
  std::vector<RealRound::Correction> ways = round_->corrections(*choice.wrong, card);
  change([&](RealRound& round) { round.enter_anew(ways.front().entries); });
  corrections_ = std::move(ways);
  correction_made_ = 0;
}

void Follower::make_correction(std::size_t index) {
  in_turn([=, this] {
    std::vector<RealRound::Correction> ways = corrections_;
    if (index >= ways.size()) return;
    change([&](RealRound& round) { round.enter_anew(ways[index].entries); });
    corrections_ = std::move(ways);
    correction_made_ = index;
  });
}

void Follower::enter(const RealRound::Entry& entry) {
  in_turn([=, this] { change([&](RealRound& round) { round.enter(entry); }); });
}

void Follower::choose_receiver(Seat seat) {
  in_turn([=, this] {
    receiver_ = seat;
    prepare_question();
  });
}

void Follower::set_correcting(bool on) {
  in_turn([=, this] {
    choice_ = {.correcting = on};
    refusal_ = {};
  });
}

void Follower::undo() {
  in_turn([this] {
    if (std::exchange(choice_, {}).begun() || !can_undo()) return;
    round_->entries().empty() ? tell(round_->start(), {}) : change(&RealRound::undo);
  });
}

void Follower::revisit() {
  Place& place = session_.place;
  const RoundOutline* shown = place.outline().round_at(place.step());
  if (!can_revisit() || shown == nullptr || session_.play.storing()) return;
  revisited_ = shown->end;
  told_.reset();
  place.seek(*revisited_);
  set_correcting(true);
  if (round() == nullptr) throw Error(msg("this round holds more than was entered at the table"));
}

void Follower::change(const std::function<void(RealRound&)>& edit) {
  RealRound changed = *round_;
  edit(changed);
  tell(changed.start(), changed.steps());
  storing_ = std::move(changed);
  choice_ = {};
  corrections_.clear();
}

// The rounds after the one shown stay as they are.
void Follower::tell(int start, std::vector<Step> steps) {
  const History& history = session_.gate.open_record()->history;
  const int end = start + static_cast<int>(steps.size());
  if (!session_.place.at_present()) {
    Match match = history.at(start);
    for (int index = session_.place.step(); index < history.length(); ++index)
      steps.push_back(history.step(index));
    try {
      for (const Step& step : steps) match.apply(step);
    } catch (const Error& error) {
      throw Error(msg("round {0} would not fit: {1}", match.round_number(), error.text()));
    }
  }
  session_.play.retell(start, steps, end);
  if (revisited_) revisited_ = end;
  begun_ = true;
}

}  // namespace tric

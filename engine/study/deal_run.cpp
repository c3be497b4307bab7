#include "engine/study/deal_run.hpp"

#include <algorithm>
#include <utility>

#include "engine/ai/pupil/pupil.hpp"
#include "engine/ideas/equal_moves.hpp"
#include "engine/study/narration.hpp"
#include "engine/text/error.hpp"

namespace tric {
namespace {

void change_round(Move& move, const CardSet pair) {
  if ((move.cards & pair).size() == 1) move.cards = move.cards ^ pair;
}

}  // namespace

DealRun::DealRun(SetDeal deal)
    : deal_(std::move(deal)), line_(1), keys_(deal_.keys), match_(deal_.history.at(1)) {
  for (int step = 1; step < deal_.history.length(); ++step) {
    line_.push_back(std::get<Move>(deal_.history.step(step)));
  }
}

int DealRun::right() const {
  return static_cast<int>(std::ranges::count(tries_, true, &Try::right));
}

DealRun::Reply DealRun::attempt(const Move& move) {
  if (const auto refused = match_.refusal(move)) throw Error(refused->text);
  if (!keeps_to_line()) {
    make(move);
    return Reply::made;
  }
  const PlayerView seen = view();
  const bool on_line = are_equal(seen, line_move(), move);
  const auto key = std::ranges::find(keys_, match_.steps(), &KeyDecision::at);
  const bool right = key != keys_.end() && key->task.is_right(seen, move);
  if (key - keys_.begin() == std::ssize(tries_) && key != keys_.end()) {
    tries_.push_back({match_, move, right, right ? move : line_move(),
                      right ? key->task.avoid.front() : move, key->maxim});
  }
  if (key != keys_.end() && !right) return Reply::wrong;
  if (!on_line) return Reply::off_line;
  follow_with(move);
  return right ? Reply::right : Reply::made;
}

// A card that is given may come to beat its equal, so there the line's own goes.
void DealRun::follow_with(const Move& equal) {
  const Move planned = line_move();
  if (equal.kind != Move::Kind::play && equal.kind != Move::Kind::discard) return make(planned);
  const CardSet spared = planned.cards - equal.cards;
  for (int place = 0; place < spared.size(); ++place) {
    const CardSet pair{spared.nth(place), (equal.cards - planned.cards).nth(place)};
    for (Move& move : line_) change_round(move, pair);
    for (KeyDecision& key : keys_) {
      for (Move& move : key.task.best) change_round(move, pair);
      for (Move& move : key.task.avoid) change_round(move, pair);
    }
  }
  make(equal);
}

void DealRun::advance() {
  make(keeps_to_line() ? line_move()
                       : Pupil().decide(view_of(match_, match_.turn().value()), {}).move);
}

void DealRun::make(const Move& move) {
  narration_ = narrate(match_, move, SetDeal::seat);
  match_.apply(move);
}

}  // namespace tric

#include "tool/session/debriefer.hpp"

#include <algorithm>
#include <utility>

namespace tric {

void LookBack::add(const LookBack& other) {
  const auto merit = [](const Weighed& good) { return std::pair(good.beats_novice, good.gap); };
  if (other.best && (!best || merit(*other.best) > merit(*best))) best = other.best;
  errors.insert(errors.end(), other.errors.begin(), other.errors.end());
  std::ranges::stable_sort(errors, std::ranges::greater(), &Weighed::gap);
  points += other.points;
  cost += other.cost;
  gain += other.gain;
}

std::optional<Seat> Debriefer::learner() const {
  const SeatSet humans = human_seats(session_.place.players());
  const bool seen = humans.size() == 1 && session_.gate.viewer().sees(humans.first());
  return seen ? std::optional(humans.first()) : std::nullopt;
}

std::optional<double> Debriefer::update(double now, bool wanted) {
  const Place& place = session_.place;
  const SeenTable& table = session_.gate.table();
  const std::optional<Seat> seat = learner();
  due_.reset();
  if (wanted && seat && table.result && !table.turn && place.line() == main_line)
    due_ = table.round;
  if (std::exchange(stamp_, session_.gate.stamp()) != stamp_ || !due_) {
    recall.close();
    reviewing_ = false;
    forget_what_is_undone();
  }
  if (work_.poll()) rounds_.at(working_on_).told = work_.latest();
  if (due_ && !work_.busy()) {
    const std::vector<RoundResult>& results = place.main_results();
    const auto next = std::find_if(results.rbegin(), results.rend(), [&](const RoundResult& one) {
      return !rounds_.contains(one.number) && (one.number == due_ || table.phase == Phase::over);
    });
    if (next != results.rend()) start(*next, *seat);
  }
  return recall.why.update(now);
}

void Debriefer::forget_what_is_undone() {
  const Place& place = session_.place;
  if (std::exchange(opening_, place.opening()) != opening_ || !learner()) rounds_.clear();
  std::erase_if(rounds_, [&place](const auto& round) {
    return std::ranges::count(place.main_results(), round.second.result) == 0;
  });
  if (!rounds_.contains(working_on_)) work_.cancel();
}

void Debriefer::start(const RoundResult& result, Seat seat) {
  working_on_ = result.number;
  rounds_[working_on_] = {result, {}};
  work_.start([past = session_.gate.own_choices(seat, working_on_), points = result.points[seat]](
                  const std::stop_token& stop, const auto& post) {
    const std::optional<Debrief> found = debrief(past.choices, stop);
    if (!found) return;
    const auto weighed = [&past](const Highlight& one) {
      const OwnChoice& choice = past.choices[one.choice];
      return LookBack::Weighed{{past.tables[one.choice], choice.view, one.better, one.worse,
                                one.better == choice.move, one.idea},
                               one.gap,
                               one.beats_novice};
    };
    LookBack told{.points = points, .cost = found->cost, .gain = found->gain};
    if (found->best) told.best = weighed(*found->best);
    std::ranges::transform(found->errors, std::back_inserter(told.errors), weighed);
    post(told);
  });
}

const LookBack* Debriefer::round() const {
  const auto found = due_ ? rounds_.find(*due_) : rounds_.end();
  return found != rounds_.end() && found->second.told ? &*found->second.told : nullptr;
}

std::optional<LookBack> Debriefer::match() const {
  if (!due_ || rounds_.size() < session_.place.main_results().size()) return std::nullopt;
  LookBack all;
  for (const auto& [number, round] : rounds_) {
    if (!round.told) return std::nullopt;
    all.add(*round.told);
  }
  return all;
}

}  // namespace tric

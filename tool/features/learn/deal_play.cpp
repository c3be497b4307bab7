#include "tool/features/learn/deal_play.hpp"

#include <algorithm>
#include <utility>

#include "engine/ideas/maxim.hpp"
#include "tool/platform/clock.hpp"
#include "tool/session/pace.hpp"
#include "tool/ui/frame.hpp"

namespace tric {

void DealPlay::update() {
  if (std::exchange(turns_, learners_.turns()) != learners_.turns() && run_) open_list();
  if (next_wanted_ && (learners_.is_read() || workspace_.database.waiting())) {
    begin(*next_deal(learners_.attempts()));
  }
  for (Why* each : {&why, &recall.why}) {
    if (const std::optional<double> wait = each->update(ui::now())) ui::redraw_in(*wait);
  }
  if (run_ && workspace_.tab == Tab::learn) pace();
}

// At the pace of a match.
void DealPlay::pace() {
  if (next_move_at_ && ui::now() >= *next_move_at_) {
    next_move_at_.reset();
    run_->advance();
  }
  if (run_->finished() || run_->learners_turn()) return;
  const double pause = pace_of(workspace_.settings);
  if (!next_move_at_)
    next_move_at_ = ui::now() + (run_->match().round().trick().empty() ? 2 * pause : pause);
  ui::redraw_in(*next_move_at_ - ui::now());
}

void DealPlay::open_list() {
  leave();
  listing_ = true;
}

void DealPlay::begin(const SetDeal& deal) {
  leave();
  turns_ = learners_.turns();
  run_.emplace(deal);
  ++begun_;
}

void DealPlay::begin_named(const std::string& id) {
  if (id.empty()) {
    next_wanted_ = true;
    return;
  }
  const SetDeal* deal = deal_named(id);
  if (deal == nullptr) throw Error(msg("this version of tric does not have that deal"));
  begin(*deal);
}

void DealPlay::leave() {
  dismiss();
  recall.close();
  run_.reset();
  moments_.clear();
  first_tries_.clear();
  next_move_at_.reset();
  listing_ = next_wanted_ = just_decided_ = false;
}

void DealPlay::attempt(const Move& move) {
  if (!run_ || !run_->learners_turn() || !run_->match().legal().allows(move)) return;
  const bool told = halt_ && halt_->answered;
  const DealRun::Reply reply = run_->attempt(move);
  if (run_->tries().size() > moments_.size()) note_try();
  dismiss();
  just_decided_ = reply == DealRun::Reply::right && !told;
  if (reply == DealRun::Reply::right || reply == DealRun::Reply::made) return;
  const bool judged = reply == DealRun::Reply::wrong;
  halt_ = {move, judged, told || !judged};
  why.compare(run_->view(), run_->line_move(), move);
}

void DealPlay::note_try() {
  const DealRun::Try& made = run_->tries().back();
  const Attempt attempt{attempt_key(run_->deal(), moments_.size()), made.maxim->idea, made.right,
                        wall_time()};
  constexpr std::int64_t day = std::int64_t{24} * 60 * 60;
  const bool missed = std::ranges::any_of(learners_.attempts(), [&](const Attempt& earlier) {
    return earlier.puzzle == attempt.puzzle && !earlier.solved && attempt.when - earlier.when < day;
  });
  first_tries_.push_back({missed && made.right ? "" : to_string(made.move),
                          std::string(made.maxim->keyword), made.right && !missed});
  learners_.log(attempt);
  moments_.push_back({{made.before, Viewer::of(SetDeal::seat)},
                      view_of(made.before, SetDeal::seat),
                      made.best,
                      made.rival,
                      made.right,
                      made.maxim->idea});
}

void DealPlay::answer() {
  if (halt_) halt_->answered = true;
}

void DealPlay::dismiss() {
  halt_.reset();
  why.clear();
}

void DealPlay::follow_line() {
  if (halt_ && halt_->answered) attempt(Move(run_->line_move()));
}

}  // namespace tric

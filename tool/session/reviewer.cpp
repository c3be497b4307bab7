#include "tool/session/reviewer.hpp"

#include <algorithm>
#include <utility>

#include "engine/review/reviewer.hpp"

namespace tric {

void Reviewer::start() {
  prepare();
  if (complete()) ++results_;
  for (Job& job : jobs_) job.asked_for |= is_of_line_shown(job);
}

void Reviewer::prepare() {
  gate_.mark(Aid::hints);
  if (complete() || progress()) return;
  const History line = place_.history().prefix(place_.length(), place_.line());
  Job& job = jobs_.emplace_back();
  job.match = place_.match_;
  job.steps = line.path();
  const FirstAttempts attempts =
      place_.line() == main_line ? (*job.match)->attempts : FirstAttempts();
  job.work.start([line, attempts, round = place_.state_.round_number()](const std::stop_token& stop,
                                                                        const auto& post) {
    Report report;
    ReviewOptions options{.stop = stop, .first_round = round};
    options.progress = [&](int done, int total) {
      report.done = static_cast<double>(done) / std::max(total, 1);
      post(report);
    };
    options.first_graded = [&](const std::vector<Grade>& grades) {
      report.first_round = grades;
      post(report);
    };
    Report last{.done = 1, .review = review_match(line, options), .attempts = attempts};
    if (last.review && !last.attempts.grade(*last.review, stop)) last.review.reset();
    post(std::move(last));
  });
}

void Reviewer::go_on() {
  const Review review = place_.match_->review(place_.line());
  if (!review.grades.empty() && review.grades.back().step > review.steps) prepare();
}

// A job stays in the list until its thread has ended, so that no frame waits for it.
void Reviewer::cancel() {
  for (Job& job : jobs_) {
    if (!is_of_line_shown(job)) continue;
    job.work.interrupt();
    job.match.reset();
  }
}

bool Reviewer::is_of_line_shown(const Job& job) const {
  return job.match == place_.match_ &&
         shared_steps(job.steps, place_.history().path(place_.line())) == std::ssize(job.steps);
}

void Reviewer::update() {
  for (Job& job : jobs_) {
    // The match may have been opened again.
    if (job.match && job.match->id() && job.match->id() == place_.match_id()) {
      job.match = place_.match_;
    }
    job.work.poll();
    if (job.work.failure()) notices_.fault(*job.work.failure());
    if (!job.match || !job.work.latest()) continue;
    const Report& report = *job.work.latest();
    if (!job.work.busy() && report.review) {
      keep(job, *report.review);
      job.match->add_grades(report.attempts);
      if (job.asked_for && is_of_line_shown(job)) ++results_;
    } else if (!report.first_round.empty() && !std::exchange(job.first_kept, true)) {
      keep(job, {.grades = report.first_round});
    }
  }
  jobs_.remove_if([](const Job& job) { return !job.work.busy(); });
}

// Earlier grades of other steps stay.
void Reviewer::keep(const Job& job, Review review) {
  const History& history = job.match->history();
  // Lines may have been taken back, deleted or numbered anew while the review ran.
  const Reach reach = nearest_line(history, job.steps);
  const LineId line = reach.line;
  const int standing = reach.steps;
  std::erase_if(review.grades, [standing](const Grade& grade) { return grade.step > standing; });
  const Review earlier = job.match->review(line);
  for (const Grade& grade : earlier.grades) {
    if (std::ranges::count(review.grades, grade.step, &Grade::step) == 0)
      review.grades.push_back(grade);
  }
  std::ranges::sort(review.grades, {}, &Grade::step);
  review.steps = std::max(std::min(review.steps, standing), earlier.steps);
  job.match->set_review(line, review);
}

std::optional<double> Reviewer::progress() const {
  for (const Job& job : jobs_) {
    if (is_of_line_shown(job)) return job.work.latest() ? job.work.latest()->done : 0;
  }
  return std::nullopt;
}

bool Reviewer::begun() const {
  return gate_.reviews_shown() && place_.match_->review(place_.line()).steps > 0;
}

bool Reviewer::complete() const {
  return place_.length() > 0 && place_.match_->review(place_.line()).steps >= place_.length();
}

}  // namespace tric

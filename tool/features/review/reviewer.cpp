#include "tool/features/review/reviewer.hpp"

#include <algorithm>

#include "engine/review/reviewer.hpp"

namespace tric {

void Reviewer::start() {
  opening_ = session_.opening();
  steps_ = session_.history().path();
  work_.start([history = session_.history()](const std::stop_token& stop, const auto& post) {
    ReviewOptions options{.stop = stop};
    options.progress = [&post](int done, int total) {
      post({static_cast<double>(done) / std::max(total, 1)});
    };
    post({1, review_match(history, options)});
  });
}

bool Reviewer::update() {
  if (!work_.busy()) return false;
  if (opening_ != session_.opening()) cancel();
  work_.poll();
  if (work_.failure()) notices_.fault(*work_.failure());
  if (!work_.latest() || !work_.latest()->review) return false;
  Review review = *work_.latest()->review;
  cancel();
  // A take-back may have withdrawn some of the moves meanwhile.
  const std::vector<Step>& now = session_.history().line(main_line).steps;
  const auto kept = std::mismatch(steps_.begin(), steps_.end(), now.begin(), now.end()).first;
  review.steps = static_cast<int>(kept - steps_.begin());
  std::erase_if(review.grades, [&review](const Grade& grade) { return grade.step > review.steps; });
  session_.match().set_review(review);
  return true;
}

std::optional<double> Reviewer::progress() const {
  if (!work_.busy()) return std::nullopt;
  return work_.latest() ? work_.latest()->done : 0;
}

bool Reviewer::complete() const {
  const std::optional<Review>& review = session_.match().review();
  return review && review->steps == session_.history().length();
}

std::vector<Grade> Reviewer::grades() const {
  std::vector<Grade> shown;
  const std::optional<Review>& review = session_.match().review();
  if (!review) return shown;
  for (const Grade& grade : review->grades) {
    if (sees_hand(session_.seen_as(), grade.seat) &&
        session_.history().owner(grade.step - 1, session_.line()) == main_line) {
      shown.push_back(grade);
    }
  }
  return shown;
}

std::optional<Grade> Reviewer::grade_here() const {
  for (const Grade& grade : grades()) {
    if (grade.step == session_.place() + 1) return grade;
  }
  return std::nullopt;
}

std::optional<int> Reviewer::next_mistake(bool forward) const {
  std::vector<int> places;
  for (const Grade& grade : grades()) {
    if (grade.verdict != Verdict::fine) places.push_back(grade.step - 1);
  }
  if (places.empty()) return std::nullopt;
  if (!forward) std::reverse(places.begin(), places.end());
  for (const int place : places) {
    if (forward ? place > session_.place() : place < session_.place()) return place;
  }
  return places.front();
}

}  // namespace tric

#include "engine/study/first_attempts.hpp"

#include <algorithm>

#include "engine/notation/record_reader.hpp"
#include "engine/notation/record_writer.hpp"
#include "engine/review/grading.hpp"

namespace tric {
namespace {

std::optional<Juncture> juncture_in(const Match& match) {
  const std::optional<Seat> seat = match.turn();
  const PartRound& round = match.round();
  if (!seat || match.legal().forced() || round.is_from_real_table()) return std::nullopt;
  Juncture juncture{match.round_number(), *seat, match.phase()};
  if (match.phase() == Phase::play) {
    juncture.index = static_cast<int>(round.finished_tricks().size());
  } else if (match.phase() == Phase::exchange || match.phase() == Phase::give_back) {
    juncture.index = static_cast<int>(round.exchanges().size());
  }
  return juncture;
}

FirstAttempt attempt_after(const History& history, int count, const Move& move) {
  return {count + 1, move, {}, write_record({.history = round_before(history, count)})};
}

// A round may have been begun elsewhere. Its earlier choices are the moves that were made.
void add_earlier_choices(FirstAttempts& attempts, const History& history, const Juncture& now) {
  if (attempts.has_round(now.round, now.seat)) return;
  for (Match match = history.at(history.round_start(history.length()) + 1);
       match.steps() < history.length(); match.apply(history.step(match.steps()))) {
    const std::optional<Juncture> juncture = juncture_in(match);
    if (!juncture || juncture->seat != now.seat) continue;
    attempts.made[*juncture] =
        attempt_after(history, match.steps(), std::get<Move>(history.step(match.steps())));
  }
}

void set_grade(FirstAttempt& attempt, Grade grade) {
  grade.step = attempt.step;
  grade.open_tricks = grade.best_open_tricks = std::nullopt;
  if (grade.verdict == Verdict::fine) attempt.position.clear();
  attempt.grade = std::move(grade);
}

const Grade* known_grade(const FirstAttempt& attempt, const Review& review) {
  if (attempt.grade) return &*attempt.grade;
  const auto found = std::ranges::find(review.grades, attempt.step, &Grade::step);
  return found != review.grades.end() && found->move == attempt.move ? &*found : nullptr;
}

}  // namespace

void FirstAttempts::add_move(const History& history, const Move& move,
                             const std::optional<Grade>& grade) {
  const std::optional<Juncture> juncture = juncture_in(history.end());
  if (!juncture || made.contains(*juncture)) return;
  if (juncture->round == open_round) return add_help(history);
  add_earlier_choices(*this, history, *juncture);
  FirstAttempt& attempt = made[*juncture] = attempt_after(history, history.length(), move);
  if (grade) set_grade(attempt, *grade);
}

void FirstAttempts::add_help(const History& history) {
  const std::optional<Juncture> juncture = juncture_in(history.end());
  if (!juncture) return;
  add_earlier_choices(*this, history, *juncture);
  made.try_emplace(*juncture, FirstAttempt{history.length() + 1});
}

void FirstAttempts::absorb(const FirstAttempts& other) {
  open_round = std::max(open_round, other.open_round);
  for (const auto& [juncture, theirs] : other.made) {
    FirstAttempt& own = made.try_emplace(juncture, theirs).first->second;
    if (!own.grade && theirs.grade && own.move == theirs.move) own = theirs;
  }
}

bool FirstAttempts::grade(const Review& review, const std::stop_token& stop) {
  for (auto& [juncture, attempt] : made) {
    if (!attempt.move || attempt.grade) continue;
    const Grade* known = known_grade(attempt, review);
    const std::optional<Grade> found =
        known != nullptr
            ? *known
            : grade_move(read_record(attempt.position).history.end(), *attempt.move, stop);
    if (!found) return false;
    set_grade(attempt, *found);
  }
  return true;
}

bool FirstAttempts::has_round(int round, Seat seat) const {
  const auto first = made.lower_bound({round, seat});
  return first != made.end() && first->first.round == round && first->first.seat == seat;
}

std::pair<GradedRound, bool> FirstAttempts::graded(int round, Seat seat, const Review& review,
                                                   int last_step) const {
  GradedRound found;
  bool whole = has_round(round, seat) || review.steps >= last_step;
  int covered = 0;
  for (auto entry = made.lower_bound({round, seat});
       entry != made.end() && entry->first.round == round && entry->first.seat == seat; ++entry) {
    const FirstAttempt& attempt = entry->second;
    covered = std::max(covered, attempt.step);
    if (!attempt.move) {
      found.unseen.push_back(entry->first.phase);
    } else if (const Grade* known = known_grade(attempt, review)) {
      found.grades.push_back(*known);
    } else {
      whole = false;
    }
  }
  for (const Grade& one : review.grades) {
    if (one.round == round && one.seat == seat && one.step > covered) found.grades.push_back(one);
  }
  std::ranges::stable_sort(found.grades, {}, &Grade::step);
  return {std::move(found), whole};
}

Puzzle FirstAttempts::puzzle(const Grade& grade, const History& history) const {
  for (const auto& [juncture, attempt] : made) {
    if (attempt.step != grade.step || attempt.move != grade.move || attempt.position.empty())
      continue;
    return {read_record(attempt.position).history, {{grade.best}, {grade.move}}, grade.idea};
  }
  return puzzle_from(history, grade);
}

}  // namespace tric

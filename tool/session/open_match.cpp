// The changes to a match. Saving them is in open_match_saving.cpp.
#include "tool/session/open_match.hpp"

#include <algorithm>
#include <utility>

namespace tric {
namespace {

void shorten(Review& review, int steps) {
  review.steps = std::min(review.steps, steps);
  std::erase_if(review.grades, [steps](const Grade& grade) { return grade.step > steps; });
}

}  // namespace

OpenMatch::OpenMatch(DatabaseWorker& database, Notices& notices, Record record, Origin origin)
    : database_(database), notices_(notices), origin_(origin), record_(std::move(record)) {}

OpenMatch::OpenMatch(DatabaseWorker& database, Notices& notices, Stored stored)
    : database_(database),
      notices_(notices),
      record_(std::move(stored.match.record)),
      decisions_(std::move(stored.decisions)),
      reviews_(std::move(stored.reviews)),
      stored_(stored.match.stored) {}

OpenMatch::Stored OpenMatch::load(Database& db, MatchId id) {
  return {load_match(db, id), load_decisions(db, id), load_reviews(db, id)};
}

std::optional<MatchId> OpenMatch::id() const {
  return stored_ ? std::optional(stored_->id) : std::nullopt;
}

const Decision* OpenMatch::decision(LineId line, int index) const {
  if (index >= history().length(line)) return nullptr;
  const auto found = decisions_.find({history().owner(index, line), index});
  return found == decisions_.end() ? nullptr : &found->second;
}

Review OpenMatch::review(LineId line) const {
  if (const auto own = reviews_.find(line); own != reviews_.end()) return own->second;
  if (line == main_line) return {};
  Review shared = review(history().line(line).parent);
  shorten(shared, history().line(line).fork);
  return shared;
}

void OpenMatch::append(const Step& step, LineId line, const Decision* why) {
  if (line == main_line) {
    const bool unsettled = !history().end().round().is_settled();
    advance_main_line(record_, step);
    forget_lost_steps();
    if (unsettled && history().end().round().is_settled()) round_retold();
  } else {
    record_.history.append(step, line);
  }
  added_step(line, why);
}

void OpenMatch::retell(int index, const std::vector<Step>& steps) {
  const bool grows = index + std::ssize(steps) > history().length();
  record_.history.retell(index, steps);
  record_.fit_to_main_line();
  std::erase_if(decisions_, [this](const auto& entry) {
    return entry.first.first == main_line && entry.first.second >= history().length();
  });
  round_retold();
  grows ? added_step(main_line, nullptr) : changed();
}

// More, or less, can be graded in the last round now.
void OpenMatch::round_retold() {
  if (reviews_.contains(main_line)) {
    shorten(reviews_[main_line], history().round_start(history().length()));
  }
}

LineId OpenMatch::branch(LineId from, int fork, const Step& first, const Decision* why) {
  const LineId line = record_.history.branch(from, fork, first);
  added_step(line, why);
  return line;
}

void OpenMatch::added_step(LineId line, const Decision* why) {
  if (why != nullptr) decisions_[{line, history().length(line) - 1}] = *why;
  if (arrears_.step) arrears_.record = arrears_.decisions = true;
  arrears_.step = line;
  save();
}

void OpenMatch::forget_lost_steps() {
  std::erase_if(decisions_, [this](const auto& entry) {
    const auto [line, index] = entry.first;
    return !history().has_line(line) || index < history().line(line).fork;
  });
  std::erase_if(reviews_, [this](const auto& entry) { return !history().has_line(entry.first); });
  std::erase_if(record_.notes, [this](const Note& note) { return !history().has_line(note.line); });
}

OpenMatch::Lines OpenMatch::remove_branch(LineId line) {
  Lines before{record_, decisions_, reviews_};
  record_.history.remove(line);
  forget_lost_steps();
  changed();
  return before;
}

void OpenMatch::restore(const Lines& earlier) {
  record_.history = earlier.record.history;
  record_.notes = earlier.record.notes;
  decisions_.insert(earlier.decisions.begin(), earlier.decisions.end());
  reviews_.insert(earlier.reviews.begin(), earlier.reviews.end());
  arrears_.decisions = arrears_.reviews = true;
  changed();
}

void OpenMatch::take_back(int count) {
  const int length = history().length();
  const LineId withdrawn = record_.history.take_back(count);
  for (int index = count; index < length; ++index) {
    if (auto entry = decisions_.extract({main_line, index})) {
      entry.key().first = withdrawn;
      decisions_.insert(std::move(entry));
    }
  }
  // A note follows the moves that it was written about.
  for (Note& note : record_.notes) {
    if (note.line == main_line && note.step > count) note.line = withdrawn;
  }
  record_.fit_to_main_line();
  if (reviews_.contains(main_line)) shorten(reviews_[main_line], count);
  record_.aids.add(Aid::take_backs);
  changed();
}

void OpenMatch::set_comment(LineId line, const std::string& comment) {
  if (history().line(line).comment == comment) return;
  record_.history.set_comment(line, comment);
  changed();
}

void OpenMatch::set_notes(std::vector<Note> notes) {
  if (notes == record_.notes) return;
  record_.notes = std::move(notes);
  changed();
}

void OpenMatch::hand_over(Seat seat, const PlayerInfo& player) {
  if (record_.players[seat] == player) return;
  record_.hand_over(seat, player);
  changed();
}

void OpenMatch::set_seed(std::uint64_t seed) {
  record_.seed = seed;
  changed();
}

void OpenMatch::add_aid(Aid aid) {
  record_.aids.add(aid);
  if (stored_ || saving_) changed();
}

// This comes of only looking, so it is no reason to store the match, or to make a copy of it.
void OpenMatch::amend_decision(LineId line, int index, const Decision& decision) {
  const LineId owner = history().owner(index, line);
  decisions_[{owner, index}] = decision;
  if (!stored_ || saving_ || unsaved_) return;
  database_.write(
      [=, hold = *stored_](Database& db) { save_decision(db, hold, owner, index, decision); },
      [] {}, [](const Text&) {});
}

void OpenMatch::set_review(LineId line, const Review& review) {
  reviews_[line] = review;
  arrears_.reviews = true;
  save();
}

void OpenMatch::changed() {
  arrears_.record = true;
  // A later change may have taken that step away again.
  if (std::exchange(arrears_.step, std::nullopt)) arrears_.decisions = true;
  save();
}

}  // namespace tric

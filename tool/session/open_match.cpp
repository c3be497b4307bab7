#include "tool/session/open_match.hpp"

#include <utility>

namespace tric {

OpenMatch::OpenMatch(Library& library, Notices& notices, Record record)
    : library_(&library), notices_(&notices), record_(std::move(record)) {}

OpenMatch::OpenMatch(Library& library, Notices& notices, MatchId id)
    : library_(&library), notices_(&notices) {
  LoadedMatch loaded = load_match(library.db(), id);
  record_ = std::move(loaded.record);
  stored_ = loaded.stored;
  decisions_ = load_decisions(library.db(), id);
  review_ = load_review(library.db(), id);
}

std::optional<MatchId> OpenMatch::id() const {
  return stored_ ? std::optional(stored_->id) : std::nullopt;
}

const Decision* OpenMatch::decision(LineId line, int index) const {
  if (index >= history().length(line)) return nullptr;
  const auto found = decisions_.find({history().owner(index, line), index});
  return found == decisions_.end() ? nullptr : &found->second;
}

void OpenMatch::store() {
  if (!stored_ || unsaved_) changed();
}

void OpenMatch::append(const Step& step, LineId line, const Decision* why) {
  adopt_stored_twin();
  record_.history.append(step, line);
  added_step(line, why);
}

LineId OpenMatch::branch(LineId from, int fork, const Step& first, const Decision* why) {
  adopt_stored_twin();
  const LineId line = record_.history.branch(from, fork, first);
  added_step(line, why);
  return line;
}

void OpenMatch::remove_branch(LineId line) {
  adopt_stored_twin();
  record_.history.remove(line);
  std::erase_if(decisions_,
                [this](const auto& entry) { return !history().has_line(entry.first.first); });
  changed();
}

void OpenMatch::restore_branches(const OpenMatch& earlier) {
  record_.history = earlier.history();
  decisions_.insert(earlier.decisions_.begin(), earlier.decisions_.end());
  commit([this] { write_everything(); });
}

void OpenMatch::take_back(int count) {
  adopt_stored_twin();
  const int length = history().length();
  const LineId withdrawn = record_.history.take_back(count);
  for (int index = count; index < length; ++index) {
    if (auto entry = decisions_.extract({main_line, index})) {
      entry.key().first = withdrawn;
      decisions_.insert(std::move(entry));
    }
  }
  for (Note& note : record_.notes) note.step = std::min(note.step, count);
  if (review_) {
    review_->steps = std::min(review_->steps, count);
    std::erase_if(review_->grades, [count](const Grade& grade) { return grade.step > count; });
  }
  record_.aids.add(Aid::take_backs);
  changed();
}

void OpenMatch::set_comment(LineId line, const std::string& comment) {
  if (history().line(line).comment == comment) return;
  adopt_stored_twin();
  record_.history.set_comment(line, comment);
  changed();
}

void OpenMatch::set_player(Seat seat, const PlayerInfo& player) {
  if (record_.players[seat] == player) return;
  adopt_stored_twin();
  record_.players[seat] = player;
  changed();
}

void OpenMatch::retitle(const std::string& title) {
  record_.title = title;
  if (stored_) stored_->title = title;
}

void OpenMatch::set_seed(std::uint64_t seed) {
  adopt_stored_twin();
  record_.seed = seed;
  changed();
}

void OpenMatch::add_aid(Aid aid) {
  if (record_.aids.contains(aid)) return;
  record_.aids.add(aid);
  if (stored_) changed();
}

void OpenMatch::amend_decision(LineId line, int index, const Decision& decision) {
  const LineId owner = history().owner(index, line);
  decisions_[{owner, index}] = decision;
  if (!stored_ || unsaved_) return;
  try {
    save_decision(library_->db(), *stored_, owner, index, decision);
  } catch (const Error&) {
    return;  // only looking: the figures can be worked out again, and are no reason for a copy
  }
}

void OpenMatch::set_review(const Review& review) {
  adopt_stored_twin();
  review_ = review;
  commit([this] { save_review(library_->db(), stored_->id, *review_); });
}

// A record from a file may be in the database already. Its changes then go there, not to a copy.
void OpenMatch::adopt_stored_twin() {
  if (stored_ || unsaved_ || library_->fault() || history().length() <= 1) return;
  try {
    const MatchId twin = import_match(library_->db(), record_).id;
    const LoadedMatch loaded = load_match(library_->db(), twin);
    if (loaded.record.history != history()) return;
    stored_ = loaded.stored;
    record_.title = loaded.record.title;
    decisions_ = load_decisions(library_->db(), twin);
  } catch (const Error&) {
    return;  // the change itself meets the same fault, and reports it
  }
}

void OpenMatch::added_step(LineId line, const Decision* why) {
  if (why != nullptr) decisions_[{line, history().length(line) - 1}] = *why;
  commit([&] { append_step(library_->db(), *stored_, record_, line, why); });
}

void OpenMatch::changed() {
  commit([this] { update_match(library_->db(), *stored_, record_); });
}

void OpenMatch::commit(const std::function<void()>& write) {
  try {
    if (library_->fault()) throw Error(*library_->fault());
    try {
      stored_ && !unsaved_ ? write() : write_everything();
    } catch (const Conflict&) {
      stored_.reset();
      write_everything();
      notices_->post(
          {msg("This match was changed elsewhere, so it goes on here as match {0}.", stored_->id),
           Notice::Tone::offer,
           {},
           "conflict"});
    }
    unsaved_.reset();
  } catch (const Error& error) {
    unsaved_ = error.text();
  }
}

void OpenMatch::write_everything() {
  Database& db = library_->db();
  std::optional<StoredMatch> held = stored_;
  db.atomically([&] {
    if (held) {
      update_match(db, *held, record_);
      for (const auto& [place, why] : decisions_) {
        save_decision(db, *held, place.first, place.second, why);
      }
    } else {
      held = create_match(db, record_, decisions_);
    }
    if (review_) save_review(db, held->id, *review_);
  });
  stored_ = held;
}

}  // namespace tric

// Keeping the database in step with a match in memory. One job is under way at a time, and the next
// takes along all that has changed meanwhile.
#include <utility>

#include "tool/session/open_match.hpp"

namespace tric {

namespace {

AidSet stored_aids(Database& db, MatchId id) {
  try {
    return load_match(db, id).record.aids;
  } catch (const Error&) {
    return {};  // it has been deleted
  }
}

}  // namespace

struct OpenMatch::Saved {
  std::optional<StoredMatch> hold;  // none after a conflict
  std::optional<Text> fault;
  AidSet aids;  // after a conflict: those that another window has marked
  std::optional<Stored> merged;
  LineMap lines;
};

// All that the database's thread needs, by value.
struct OpenMatch::Saving {
  std::optional<StoredMatch> hold;
  Origin origin = Origin::dealt;
  Arrears arrears;
  Record record;
  Decisions decisions;  // those that it lacks
  std::map<LineId, Review> reviews;

  Saved operator()(Database& db) const {
    Saved saved{hold};
    try {
      if (hold) {
        update(db, *saved.hold);
      } else if (origin == Origin::dealt) {
        saved.hold = create_match(db, record, decisions);
        for (const auto& [line, review] : reviews) save_review(db, saved.hold->id, review, line);
      } else {
        merge(db, saved);
      }
    } catch (const Conflict& conflict) {
      saved.hold.reset();
      if (hold) saved.aids = stored_aids(db, hold->id);
      if (!hold) saved.fault = conflict.text();
    } catch (const Error& error) {
      saved.fault = error.text();
    }
    return saved;
  }

  void update(Database& db, StoredMatch& held) const {
    if (arrears.record) update_match(db, held, record);
    const bool with_step = arrears.step && !arrears.decisions && !decisions.empty();
    if (arrears.step) {
      append_step(db, held, record, *arrears.step,
                  with_step ? &decisions.begin()->second : nullptr);
    }
    if (!arrears.decisions && reviews.empty()) return;
    db.atomically([&] {
      for (const auto& [at, why] : decisions) save_decision(db, held, at.first, at.second, why);
      for (const auto& [line, review] : reviews) save_review(db, held.id, review, line);
    });
  }

  void merge(Database& db, Saved& saved) const {
    db.atomically([&] {
      MergedMatch merged = merge_match(db, record);
      StoredMatch& held = merged.match.stored;
      const History& history = merged.match.record.history;
      for (const auto& [at, why] : decisions) {
        save_decision(db, held, history.owner(at.second, merged.lines.at(at.first)), at.second,
                      why);
      }
      for (const auto& [line, review] : reviews) {
        save_review(db, held.id, review, merged.lines.at(line));
      }
      // So that it is the match to resume.
      if (arrears.step == main_line) append_step(db, held, merged.match.record);
      saved.merged = load(db, held.id);
      saved.lines = std::move(merged.lines);
    });
  }
};

void OpenMatch::store() {
  if (!stored_ && !saving_) changed();
}

void OpenMatch::save() {
  if (saving_ || !arrears_.any()) return;
  if (std::exchange(generation_, database_.generation()) != generation_) stored_.reset();
  if (!stored_) arrears_.decisions = arrears_.reviews = true;
  if (stored_) stored_->title = record_.title;  // a rename is stored by whoever makes it
  Saving job{stored_, origin_, std::exchange(arrears_, {}), record_, {}, {}};
  if (job.arrears.decisions) {
    job.decisions = decisions_;
  } else if (const std::optional<LineId> line = job.arrears.step) {
    const auto last = decisions_.find({*line, history().length(*line) - 1});
    if (last != decisions_.end()) job.decisions.insert(*last);
  }
  if (job.arrears.reviews) job.reviews = reviews_;
  saving_ = true;
  const std::shared_ptr<OpenMatch> self = shared_from_this();
  database_.write(
      std::move(job), [self](Saved result) { self->saved(std::move(result)); },
      [self](const Text& cause) { self->failed(cause); });
}

void OpenMatch::saved(Saved result) {
  const bool conflict = stored_ && !result.hold;
  const bool copy = std::exchange(copying_, conflict);
  stored_ = result.hold;
  if (result.fault) return failed(*result.fault);
  saving_ = false;
  // A record that has changed meanwhile is merged again, as it is now.
  if (result.merged && !arrears_.any()) {
    stored_ = result.merged->match.stored;
    record_ = std::move(result.merged->match.record);
    decisions_ = std::move(result.merged->decisions);
    reviews_ = std::move(result.merged->reviews);
    merged_lines_ = std::move(result.lines);
  }
  if (stored_) origin_ = Origin::dealt;
  if (conflict) arrears_.record = true;
  for (const Aid aid : all_aids) {
    if (result.aids.contains(aid)) record_.aids.add(aid);
  }
  if (!conflict) unsaved_.reset();
  if (copy && stored_) {
    notices_.post(
        {msg("This match was changed elsewhere, so it goes on here as match {0}.", stored_->id),
         Notice::Tone::offer,
         {},
         "conflict"});
  }
  save();
}

void OpenMatch::failed(const Text& cause) {
  saving_ = false;
  arrears_ = {{}, true, true, true};
  if (generation_ != database_.generation()) return save();
  unsaved_ = cause;
  if (tell_unsaved_) tell_unsaved_(shared_from_this());
}

void OpenMatch::update() {
  if (stored_ && generation_ != database_.generation() && !saving_) changed();
}

void OpenMatch::leave(Unsaved told) {
  tell_unsaved_ = std::move(told);
  if (tell_unsaved_ && unsaved_ && !saving_) tell_unsaved_(shared_from_this());
}

}  // namespace tric

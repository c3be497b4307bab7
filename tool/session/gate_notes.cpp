// The notes that the gate gives out, and takes in.
#include <algorithm>

#include "tool/session/gate.hpp"

namespace tric {

std::vector<StepNote> Gate::notes(Notes which) const {
  if (question_posed()) return {};  // one may hold the answer
  std::vector<StepNote> notes = step_notes(place_.record(), place_.line());
  const bool secret = keeps_secrets(place_.record());
  if (viewer_.sees_all() || (which == Notes::all && !secret)) return notes;
  // Among the others may be a test's best move, which would be a hint.
  std::erase_if(notes, [&](const StepNote& note) {
    return !note.seen_as || !viewer_.sees(*note.seen_as) || (secret && !note.others.empty());
  });
  return notes;
}

std::vector<StepNote> Gate::notes_here(Notes which) const {
  std::vector<StepNote> here = notes(which);
  std::erase_if(here, [this](const StepNote& note) { return note.step != place_.step(); });
  return here;
}

StepNote Gate::begin_note() const {
  return {.step = place_.step(),
          .line = place_.history().owner(place_.step(), place_.line()),
          .seen_as = viewer_.seat()};
}

void Gate::change_note(const StepNote& before, const StepNote& after) {
  if (!place_.history().has_line(after.line) || after.step > place_.history().length(after.line)) {
    throw Error(msg("the step of this note is no longer in the match"));
  }
  place_.match_->set_notes(with_step_note(place_.record(), before, after));
}

void Gate::replace_note(const StepNote& before, const StepNote& after, const Text& news) {
  place_.change_undoably(news, [&] { change_note(before, after); });
}

}  // namespace tric

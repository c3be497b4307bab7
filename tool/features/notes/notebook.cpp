#include "tool/features/notes/notebook.hpp"

#include <algorithm>

#include "engine/text/unicode.hpp"

namespace tric {

void Notebook::update() {
  const Place& place = workspace_.session.place;
  const std::pair now(place.opening(), place.step());
  if (now.first != opening_and_step_.first) writing_.reset();
  const bool moved = std::exchange(opening_and_step_, now) != now;
  if (std::exchange(viewer_, gate_.viewer()) != viewer_ || moved) {
    finish();
    showing_hidden_ = false;
    index_ = 0;
  }
  if (!can_write()) finish();
  // A presenter who began with all hands open keeps the notes on turning a hand down.
  if (!workspace_.presenting) presents_all_ = viewer_.sees_all();
  all_on_line_ = gate_.notes(Gate::Notes::all);
  shown_on_line_ = presents_all_ ? all_on_line_ : gate_.notes();
  const auto at_place = [&place](const std::vector<StepNote>& notes) {
    std::vector<StepNote> found;
    for (const StepNote& note : notes) {
      if (note.step == place.step()) found.push_back(note);
    }
    return found;
  };
  const std::vector<StepNote> all = at_place(all_on_line_);
  here_ = showing_hidden_ ? all : at_place(shown_on_line_);
  has_hidden_ = here_.size() < all.size();
  if (writing_) {
    const auto kept = std::ranges::find(here_, writing_->kept);
    if (kept != here_.end()) index_ = static_cast<std::size_t>(kept - here_.begin());
    // Another line may be shown now, or this one may have another number since it was stored.
    if (std::exchange(stamp_, gate_.stamp()) != stamp_ && kept == here_.end()) {
      writing_->typed.line = gate_.begin_note().line;
      if (!writing_->kept.empty()) writing_.reset();
    }
  }
  if (index_ >= here_.size()) index_ = 0;
}

const StepNote* Notebook::note() const {
  if (writing_) return &writing_->typed;
  return here_.empty() ? nullptr : &here_[index_];
}

std::string Notebook::all_words() const {
  std::string all;
  for (const StepNote& note : here_) {
    const std::string words = note.in(language());
    all.append(all.empty() || words.empty() ? "" : "\n") += words;
  }
  return all;
}

bool Notebook::can_write() const {
  const Viewer viewer = gate_.viewer();
  return gate_.table().dealt() && (viewer.sees_all() || viewer.seat()) && !gate_.question_posed() &&
         !workspace_.presenting;
}

void Notebook::write() {
  update();
  if (writing_ || !can_write()) return;
  const StepNote fresh = gate_.begin_note();
  const StepNote taken = here_.empty() ? fresh : here_[index_];
  writing_ = Writing{taken, taken, taken};
  stamp_ = gate_.stamp();
  ++writings_;
}

void Notebook::keep() {
  StepNote note = writing_->typed;
  note.words.set(language(), std::string(trimmed(note.words.in(language()))));
  gate_.change_note(writing_->kept, note);
  writing_->kept = std::move(note);
}

void Notebook::finish() { writing_.reset(); }

void Notebook::set_words(const std::string& words) {
  if (!writing_) return;
  writing_->typed.words.set(language(), words);
  keep();
}

void Notebook::toggle_ring(Card card) {
  if (!writing_) return;
  writing_->typed.rings ^= CardSet::of(card);
  keep();
}

void Notebook::set_seen_as(SeenAs seat) {
  if (!writing_) return;
  writing_->typed.seen_as = seat;
  keep();
}

void Notebook::replace_and_finish(const StepNote& note, const Text& news) {
  const StepNote lost = writing_->kept;
  lost == note || lost.empty() ? gate_.change_note(lost, note)
                               : gate_.replace_note(lost, note, news);
  writing_.reset();
}

void Notebook::cancel() {
  if (writing_) replace_and_finish(StepNote(writing_->original), msg("The note is as it was."));
}

void Notebook::remove() {
  if (!writing_) return;
  StepNote bare = writing_->kept;
  bare.words = {};
  bare.rings = {};
  replace_and_finish(bare, msg("The note was deleted."));
}

}  // namespace tric

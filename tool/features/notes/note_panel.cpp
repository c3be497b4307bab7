#include "tool/features/notes/note_panel.hpp"

#include <algorithm>
#include <utility>

#include "engine/notation/limits.hpp"
#include "tool/panels/pickers.hpp"
#include "tool/ui/cards.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

Text ringed_cards(CardSet rings) {
  std::vector<Text> cards;
  for (const Card card : sorted(rings)) cards.push_back(verbatim(card));
  return msg("Ringed: {0}", joined(cards, " "));
}

Words note_words(const StepNote& note, std::string_view language) {
  const std::string words = note.in(language);
  return words.empty() ? Words(ringed_cards(note.rings)) : Words(words);
}

Text hidden_note() {
  return msg("A note here was not written for this view, and may tell of hidden cards.");
}

void draw_note_heading(Row& row) {
  draw_note_sign(row.take(14).centre(), colour::paper);
  row.text(msg("Note"), {Font::heading});
}

}  // namespace

Panel NotePanel::panel() {
  const bool writing = notebook_->writing();
  if (std::exchange(writings_, notebook_->writings()) != notebook_->writings()) focus("note/text");
  // Asked first, as the field would keep Escape for itself.
  if (writing && pressed(Key::escape) && !typing_overflows()) finish();
  return {.id = "note",
          .name = msg("Note"),
          .body = [=, this](Flow& flow) { writing ? draw_writing(flow) : draw_reading(flow); },
          .need = Need::needed,
          .edge = colour::paper.faded(writing ? 0.9F : 0.35F)};
}

void NotePanel::finish() const {
  notebook_.later(&Notebook::finish);
  focus("");
}

void NotePanel::draw_reading(Flow& flow) const {
  const StepNote* note = notebook_->note();
  if (note == nullptr && !notebook_->has_hidden()) return;
  flow.row([&](Row& row) {
    draw_note_heading(row);
    if (note != nullptr && note->seen_as) {
      row.text(msg("for the view of {0}", *note->seen_as), {Font::small, colour::muted});
    }
    row.spring();
    if (const std::size_t count = notebook_->count(); count > 1) {
      const std::size_t index = notebook_->index();
      const std::string place = std::to_string(index + 1) + " / " + std::to_string(count) + " ›";
      if (row.button("note/next", place)) notebook_.later(&Notebook::turn_to, (index + 1) % count);
    }
    if (note != nullptr && notebook_->can_write() &&
        row.button("note/change", msg("Change"), Look::quiet)) {
      notebook_.later(&Notebook::write);
    }
    if (notebook_->has_hidden() && row.button("note/show", msg("Show it"), Look::plain,
                                              note != nullptr ? hidden_note() : Text())) {
      notebook_.later(&Notebook::show_hidden);
    }
  });
  if (note == nullptr) return flow.text(hidden_note(), {Font::body, colour::muted});
  const Words words = note_words(*note, notebook_->language());
  flow.scroll("note/words", 4 * line_height(), [&](Flow& part) { part.text(words); });
}

void NotePanel::draw_writing(Flow& flow) const {
  flow.row([this](Row& row) {
    draw_note_heading(row);
    row.spring();
    draw_audience(row);
  });
  std::string typed = notebook_->note()->words.in(notebook_->language());
  if (flow.text_area("note/text", typed, msg("What is there to see here?"), max_comment_length, 3)
          .changed) {
    notebook_.later(&Notebook::set_words, typed);
  }
  flow.foot();
  flow.row([this](Row& row) {
    const bool deleted =
        !notebook_->note()->empty() && row.button("note/delete", msg("Delete"), Look::quiet);
    row.spring();
    if (row.button("note/cancel", msg("Cancel")) || deleted) {
      forget_typing();
      notebook_.later(deleted ? &Notebook::remove : &Notebook::cancel);
    }
    if (row.button("note/done", msg("Done"), Look::primary)) finish();
  });
}

// Someone who sees one hand can write only for that seat, or the note would vanish as it is typed.
void NotePanel::draw_audience(Row& row) const {
  const SeenAs seat = notebook_->note()->seen_as;
  const auto audience = [](SeenAs seen_as) {
    return seen_as ? msg("Shown to {0} too", *seen_as) : msg("Shown only with all hands open");
  };
  if (!workspace_->session.gate.viewer().sees_all()) {
    return row.text(audience(seat), {Font::small, colour::muted});
  }
  if (const auto picked = value_menu<SeenAs>(
          row, "note/seat", {std::nullopt, Seat::south, Seat::west, Seat::east}, seat, audience)) {
    notebook_.later(&Notebook::set_seen_as, *picked);
  }
}

void NotePanel::read_keys() const {
  if (!notebook_->can_write() || !pressed('e')) return;
  notebook_.later(&Notebook::write);
  await_field();
}

void NotePanel::dress(TableScene& scene) const {
  if (const StepNote* note = notebook_->note()) scene.pointed |= note->rings;
  if (!notebook_->writing()) return;
  scene.picking = true;
  scene.movable = scene.lights_legal = false;
  scene.prompt = msg("Press a card to ring it, and again to take the ring off.");
  scene.suggested.reset();
  scene.tags.clear();
}

void NotePanel::take(const TableAction& action) const {
  if (action.picked) notebook_.later(&Notebook::toggle_ring, *action.picked);
}

void NotePanel::mark(std::vector<TimelineMark>& marks) const {
  const std::vector<StepNote>& shown = notebook_->shown_on_line();
  std::optional<int> last;
  for (const StepNote& note : notebook_->all_on_line()) {
    if (std::exchange(last, note.step) == note.step) continue;
    const auto seen = std::ranges::lower_bound(shown, note.step, {}, &StepNote::step);
    const bool hidden = seen == shown.end() || seen->step != note.step;
    marks.push_back(
        {.step = note.step,
         .id = "note/" + std::to_string(note.step),
         .shape = TimelineMark::Shape::note,
         .colour = hidden ? colour::faint : colour::paper,
         .tip = hidden ? hidden_note() : verbatim(note_words(*seen, notebook_->language()).utf8)});
  }
}

Text NotePanel::write_label() const {
  return notebook_->count() > 0 ? msg("Change the note") : msg("Write a note");
}

std::optional<int> NotePanel::mistake_here() const {
  const std::optional<Grade> grade = workspace_->session.gate.grade_here();
  return grade && grade->verdict != Verdict::fine ? std::optional(grade->at()) : std::nullopt;
}

void NotePanel::draw_links(Row& row) const {
  if (!notebook_->can_write() || notebook_->writing()) return;
  if (row.link("note/write", write_label())) notebook_.later(&Notebook::write);
  const std::optional<int> mistake = mistake_here();
  if (mistake && row.link("note/lesson", msg("Make it a lesson"))) {
    workspace_.later(&Workspace::make_lesson, LessonWish{{}, mistake});
  }
}

void NotePanel::offer(Menu& menu) const {
  if (notebook_->can_write()) {
    menu.add(
        "note", write_label(), [this] { notebook_.later(&Notebook::write); }, "E");
  }
  const Gate& gate = workspace_->session.gate;
  if (!gate.table().dealt()) return;
  const auto make = [this](std::optional<int> mistake_at) {
    return [=, this] { workspace_.later(&Workspace::make_lesson, LessonWish{{}, mistake_at}); };
  };
  menu.add("lesson", msg("Make a lesson"), make({}));
  if (const std::optional<int> mistake = mistake_here()) {
    menu.add("lesson-here", msg("Make a lesson of this mistake"), make(mistake));
  }
  const std::vector<Grade> grades = gate.grades();
  const auto worst = std::ranges::max_element(grades, {}, [](const Grade& grade) {
    return grade.verdict == Verdict::fine ? 0 : grade.loss;
  });
  if (worst != grades.end() && worst->verdict != Verdict::fine) {
    menu.add("lesson-worst", msg("Make a lesson of the worst mistake"), make(worst->at()));
  }
}

}  // namespace tric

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

constexpr float note_margins = 52;  // the panel's, with its head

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

}  // namespace

Words NotePanel::words() const {
  const StepNote* note = notebook_->note();
  return note != nullptr ? note_words(*note, notebook_->language()) : Words(hidden_note());
}

float NotePanel::height(float width) const {
  if (notebook_->writing()) return 230;
  if (notebook_->note() == nullptr && !notebook_->has_hidden()) return 0;
  return std::min(paragraph_height(width - 28, words()) + note_margins, 170.0F);
}

void NotePanel::draw(Rect area) {
  const Rect inside = panel(area).inset(0, 2);
  outline(area, colour::paper.faded(notebook_->writing() ? 0.9F : 0.35F), 10, 1.5F);
  const bool writing = notebook_->writing();
  if (std::exchange(writings_, notebook_->writings()) != writings_) focus("note/text");
  writing ? draw_writing(inside) : draw_reading(inside);
}

void NotePanel::draw_reading(Rect area) const {
  Rect head = area.cut_top(24, 6);
  const StepNote* note = notebook_->note();
  if (notebook_->has_hidden() && button_right("note/show", head, msg("Show it"), Look::plain,
                                              note != nullptr ? hidden_note() : Text())) {
    notebook_.later(&Notebook::show_hidden);
  }
  if (note != nullptr && notebook_->can_write() &&
      button_right("note/change", head, msg("Change"), Look::quiet)) {
    notebook_.later(&Notebook::write);
  }
  if (const std::size_t count = notebook_->count(); count > 1) {
    const std::size_t index = notebook_->index();
    const std::string place = std::to_string(index + 1) + " / " + std::to_string(count) + " ›";
    if (button_right("note/next", head, place)) {
      notebook_.later(&Notebook::turn_to, (index + 1) % count);
    }
  }
  draw_note_sign(head.cut_left(12, 8).centre(), colour::paper);
  head.cut_left(text(head, msg("Note"), {Font::heading}), 12);
  if (note != nullptr && note->seen_as) {
    text(head, msg("for the view of {0}", *note->seen_as), {Font::small, colour::muted});
  }
  const Words shown = words();
  const bool fits = paragraph_height(area.w, shown) <= area.h + 2;
  const Scroll scroll("note/words", area, fits ? 1 : paragraph_height(area.w - 12, shown));
  Rect content = scroll.content();
  content.h = std::max(content.h, area.h + 2);
  paragraph(content, shown, {Font::body, note != nullptr ? colour::text : colour::muted});
}

void NotePanel::draw_writing(Rect area) const {
  Rect head = area.cut_top(control_height, 6);
  Rect foot = area.cut_bottom(control_height, 8);
  draw_note_sign(head.cut_left(12, 8).centre(), colour::paper);
  head.cut_left(text(head, msg("Note"), {Font::heading}), 12);
  draw_audience(head);

  // Asked first, as the field would keep Escape for itself.
  bool done = pressed(Key::escape) && !typing_overflows();
  std::string typed = notebook_->note()->words.in(notebook_->language());
  if (text_area("note/text", area, typed, msg("What is there to see here?"), max_comment_length)
          .changed) {
    notebook_.later(&Notebook::set_words, typed);
  }
  done |= button_right("note/done", foot, msg("Done"), Look::primary);
  if (button_right("note/cancel", foot, msg("Cancel"))) {
    forget_typing();
    notebook_.later(&Notebook::cancel);
  }
  if (!notebook_->note()->empty() && button_left("note/delete", foot, msg("Delete"), Look::quiet)) {
    forget_typing();
    notebook_.later(&Notebook::remove);
  }
  if (!done) return;
  notebook_.later(&Notebook::finish);
  focus("");
}

// Someone who sees one hand can write only for that seat, or the note would vanish as it is typed.
void NotePanel::draw_audience(Rect row) const {
  const SeenAs seat = notebook_->note()->seen_as;
  const auto audience = [](SeenAs seen_as) {
    return seen_as ? msg("Shown to {0} too", *seen_as) : msg("Shown only with all hands open");
  };
  if (!workspace_->session.gate.viewer().sees_all()) {
    text(row, audience(seat), {Font::small, colour::muted, Align::right});
    return;
  }
  const Rect rect = row.cut_right(std::min(menu_width(audience(seat)), row.w));
  if (const auto picked = value_menu<SeenAs>(
          "note/seat", rect, {std::nullopt, Seat::south, Seat::west, Seat::east}, seat, audience)) {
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

void NotePanel::draw_links(Rect& row) const {
  if (!notebook_->can_write() || notebook_->writing()) return;
  const auto link_right = [&row](std::string_view id, const Words& label) {
    Rect room = row.cut_right(width_of(label.utf8 + " ›", Font::small), 12);
    return link(id, room, label);
  };
  if (link_right("note/write", write_label())) notebook_.later(&Notebook::write);
  const std::optional<int> mistake = mistake_here();
  if (mistake && !narrow() && link_right("note/lesson", msg("Make it a lesson"))) {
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

// One lesson on the table, with its page beside it.
#include "engine/study/guidance.hpp"
#include "tool/features/learn/learn_screen.hpp"
#include "tool/panels/terms.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;
using LessonState = LessonRun::State;

void LearnScreen::draw_lesson(Rect area) {
  follow_with_focus();
  const Naming naming(course_->run()->scene().names());
  const Rect side = area.cut_right(std::clamp(area.w * 0.29F, 370.0F, 440.0F), panel_gap);
  const SeenTable table(course_->run()->match(), Viewer::of(course_->run()->page().seen_as));
  const TableAction action =
      table_.draw(area, {.table = table,
                         .movable = course_->run()->state() == LessonState::moving,
                         .prompt = course_->run()->last_step(),
                         .pointed = course_->run()->page().pointed});
  if (action.move) course_.later(&Course::attempt, *action.move);
  draw_page(panel(side).inset(6, 10));
}

// Keeps the focus on what comes next.
void LearnScreen::follow_with_focus() {
  const LessonState state = course_->run()->state();
  const std::tuple at(course_->index(), course_->run()->page_index(), state);
  if (std::exchange(focused_for_, at) == at) return;
  if (state == LessonState::choosing) {
    focus("option/0");
  } else {
    // With none, the table takes the focus.
    focus(state == LessonState::moving ? "" : "lesson/next");
  }
}

void LearnScreen::draw_page(Rect area) {
  const Lesson& lesson = course_->run()->lesson();
  const Rect head = area.cut_top(18, 2);
  text(head, kind_of(lesson), {Font::small_bold, colour::accent});
  text(head,
       std::to_string(course_->run()->page_index() + 1) + " / " +
           std::to_string(lesson.pages.size()),
       {Font::small, colour::muted, Align::right});
  paragraph(area, words(lesson.title), {Font::large}, 10);
  progress_bar(area.cut_top(4, 18), static_cast<double>(course_->run()->page_index() + 1) /
                                        static_cast<double>(lesson.pages.size()));
  const Rect buttons = area.cut_bottom(34, 12);
  paragraph(area, words(course_->run()->page().say), {}, 18);
  draw_task(area);
  if (course_->run()->state() == LessonState::finished) {
    text(area.cut_top(22), "✓ " + say(msg("Lesson done")), {Font::bold, colour::good});
  }
  draw_buttons(buttons);
}

void LearnScreen::draw_task(Rect& area) {
  const auto callout = [&area](Colour edge, const Words& title, const Words& body, Font font) {
    const float height = paragraph_height(area.w - 28, body, font) + 42;
    const Rect box = area.cut_top(std::min(height, area.h), 12);
    fill(box, colour::well, 6);
    fill({box.x, box.y, 4, box.h}, edge, 2);
    Rect inside = box.inset(14, 10);
    text(inside.cut_top(16, 4), title, {Font::small_bold, edge});
    paragraph(inside, body, {font});
  };
  const LessonPage& page = course_->run()->page();
  if (course_->run()->state() != LessonState::moving &&
      course_->run()->state() != LessonState::choosing)
    return;
  callout(colour::accent, msg("Your turn"), words(page.task), Font::bold);
  for (std::size_t option = 0; option < page.options.size(); ++option) {
    if (button("option/" + std::to_string(option), area.cut_top(32, 8),
               words(page.options[option].words))) {
      course_.later(&Course::choose, option);
    }
  }
  if (const std::optional<Correction>& correction = course_->run()->correction()) {
    callout(colour::warning, rule_reference(correction->rule, rule_title(correction->rule)),
            correction->text(keyword(workspace_->language)), Font::body);
  }
}

void LearnScreen::draw_buttons(Rect row) {
  const LessonState state = course_->run()->state();
  const bool finished = state == LessonState::finished;
  const bool more = course_->index() + 1 < course_->shelf().entries().size();
  const bool can_go_on = finished || state == LessonState::reading;
  Text label = msg("Next");
  if (finished) label = more ? msg("Next lesson") : msg("Play a match");
  const bool next = button("lesson/next", row.cut_right(std::max(button_width(label), 100.0F), 6),
                           label, can_go_on ? Look::primary : Look::disabled);
  const bool back = button_right("lesson/back", row, msg("Back"),
                                 course_->run()->page_index() > 0 ? Look::plain : Look::disabled);
  const bool leave = link("lesson/list", row, msg("All lessons"));

  if (back || pressed(Key::left)) {
    course_.later(&Course::back);
  } else if (leave || pressed(Key::escape)) {
    course_.later(&Course::leave);
  } else if (next || (can_go_on && (pressed(Key::right) || pressed(Key::enter)))) {
    course_.later(&Course::next);
  }
}

}  // namespace tric

#include "tool/features/learn/lesson_view.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "engine/study/guidance.hpp"
#include "tool/panels/counting_aid.hpp"
#include "tool/panels/terms.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;
using LessonState = LessonRun::State;

namespace {

constexpr float page_gap = 14;
constexpr float option_height = 36;
constexpr float option_gap = 8;

Text kind_of(const LessonShelf::Entry& entry) {
  const Lesson& lesson = entry.lesson;
  if (!lesson.tip.empty()) return msg("Tip");
  if (entry.group && entry.group != LessonGroup::rules) return title(*entry.group);
  return lesson.rule > 0 ? msg("Rule {0}", lesson.rule) : msg("Your own lessons");
}

Text heading_of(const Correction& correction) {
  std::vector<Text> parts;
  if (correction.refusal.empty()) parts.push_back(msg("Not quite"));
  // The coach names its own idea, which need not be the page's.
  if (correction.unanswered) return parts.front();
  if (correction.idea) {
    parts.push_back(title(*correction.idea));
  } else if (correction.rule > 0) {
    parts.push_back(rule_reference(correction.rule, rule_title(correction.rule)));
  }
  return joined(parts, " · ");
}

float callout_height(float width, const Words& body, Font font) {
  return paragraph_height(width - 30, body, font) + 42;
}

void callout(Rect& area, Colour edge, const Words& heading, const Words& body, Font font) {
  const Rect box = area.cut_top(callout_height(area.w, body, font), page_gap);
  fill(box, colour::well, 6);
  fill({box.x, box.y, 4, box.h}, edge, 2);
  Rect inside = box.inset(15, 10);
  text(inside.cut_top(16, 4), heading, {Font::small_bold, edge});
  paragraph(inside, body, {font});
}

}  // namespace

void LessonView::draw(const TableAndSide& parts) {
  follow_with_focus();
  const Naming naming(run().scene().names());
  const LessonPage& page = run().page();
  SeenTable table(run().match(), viewer());
  table.bottom = page.seen_as.value_or(Seat::south);
  const bool moving = run().state() == LessonState::moving;
  // On a phone, the task may lie out of sight under the page's words.
  Text prompt = moving && narrow() ? verbatim(words(page.task)) : run().last_step();
  std::optional<Move> answer;
  if (moving && answer_shown_) {
    answer = run().asked_move();
    prompt = msg("Right: {0}", label(*answer));
  }
  const TableAction action = table_.draw(parts.table, {.table = table,
                                                       .movable = moving,
                                                       .prompt = prompt,
                                                       .pointed = page.pointed,
                                                       .suggested = answer,
                                                       .turnable = workspace_->presenting});
  if (action.move) course_.later(&Course::attempt, *action.move);
  if (action.turned) {
    turned_.toggle(*action.turned);
    redraw_in(0);
  }

  const bool brief = parts.side.h < 400;
  Rect area = brief ? panel(parts.side).inset(-2, -1) : panel(parts.side).inset(6, 6);
  draw_heading(area, brief);
  const Rect buttons = area.cut_bottom(34, 6);
  // With open hands there is nothing to count, and a question may ask for the count itself.
  if (page.seen_as && table.phase == Phase::play && page.options.empty() && area.h > 150) {
    const bool little_room = brief || workspace_->presenting;
    draw_counting_aid(
        area.cut_bottom(little_room ? brief_counting_aid_height : counting_aid_height, 4),
        view_of(run().match(), *page.seen_as));
  }
  draw_body(area);
  draw_buttons(buttons);
}

Viewer LessonView::viewer() {
  if (!workspace_->presenting) turned_ = {};
  Viewer eyes = Viewer::of(run().page().seen_as);
  for (const Seat seat : all_seats) {
    if (turned_.contains(seat)) eyes.hands.toggle(seat);
  }
  return eyes;
}

const std::string& LessonView::words(const Wording& wording) const {
  return wording.in(keyword(workspace_->language));
}

// Keeps the focus on what comes next.
void LessonView::follow_with_focus() {
  const LessonState state = run().state();
  const std::tuple at(course_->index(), run().page_index(), state);
  const auto before = std::exchange(focused_for_, at);
  if (before == at) return;
  answer_shown_ = false;
  if (!before || std::get<0>(*before) != std::get<0>(at) ||
      std::get<1>(*before) != std::get<1>(at)) {
    turned_ = {};
  }
  if (state == LessonState::choosing) {
    focus("option/0");
  } else {
    // With none, the table takes the focus.
    focus(state == LessonState::moving ? "" : "lesson/next");
  }
}

void LessonView::draw_heading(Rect& area, bool brief) const {
  const std::size_t page = run().page_index() + 1;
  const std::size_t pages = run().lesson().pages.size();
  Rect head = area.cut_top(18, 2);
  head.cut_right(text(head, std::to_string(page) + " / " + std::to_string(pages),
                      {Font::small, colour::muted, Align::right}),
                 8);
  if (brief) {
    text(head, words(run().lesson().title), {Font::bold, colour::accent});
  } else {
    text(head, kind_of(course_->shelf().entries()[course_->index()]),
         {Font::small_bold, colour::accent});
    paragraph(area, words(run().lesson().title), {Font::large}, 8);
  }
  progress_bar(area.cut_top(4, brief ? 6 : page_gap),
               static_cast<double>(page) / static_cast<double>(pages));
}

float LessonView::body_height(float width, Font font, Font correction_font) const {
  const LessonPage& page = run().page();
  float height = paragraph_height(width, words(page.say), font);
  if (run().state() == LessonState::finished)
    return height + page_gap + 3 * (option_height + option_gap);
  if (page.task.empty()) return height;
  height += page_gap + callout_height(width, words(page.task), font) +
            static_cast<float>(page.options.size()) * (option_height + option_gap);
  // With room for a correction from the start, so that the type does not change when one comes.
  const Words correction =
      run().correction() ? Words(course_->correction()) : Words(words(page.wrong));
  return height + page_gap + callout_height(width, correction, correction_font);
}

// In the largest type that fits. A teacher's page may be of any length, so it can also scroll.
void LessonView::draw_body(Rect area) {
  const auto fits = [&](Font font, Font correction_font) {
    return body_height(area.w, font, correction_font) <= area.h;
  };
  Font font = fits(Font::reading, Font::body) ? Font::reading : Font::body;
  if (workspace_->presenting && fits(Font::display, Font::reading)) font = Font::display;
  const Font correction_font = fits(Font::reading, Font::reading) ? Font::reading : Font::body;
  // The margin is for the focus ring.
  const Scroll scroll(
      "lesson/" + std::to_string(course_->index()) + "/page/" + std::to_string(run().page_index()),
      area.inset(-4, 0),
      fits(font, correction_font) ? area.h : body_height(area.w - 12, font, correction_font));
  Rect rest = scroll.content().inset(4, 0);
  paragraph(rest, words(run().page().say), {font}, page_gap);
  if (run().state() == LessonState::finished) draw_ending(rest);
  if (run().state() == LessonState::moving || run().state() == LessonState::choosing) {
    draw_task(rest, font);
  }
  std::string corrected;
  if (const std::optional<Correction>& correction = run().correction()) {
    corrected = say(course_->correction());
    const float top = rest.y;
    callout(rest, colour::warning, heading_of(*correction), corrected, correction_font);
    if (corrected != correction_shown_)
      scroll.reveal({rest.x, top, rest.w, rest.y - top - page_gap});
  }
  correction_shown_ = corrected;
}

void LessonView::draw_task(Rect& area, Font font) const {
  const LessonPage& page = run().page();
  callout(area, colour::accent, msg("Your turn"), words(page.task), font);
  for (std::size_t option = 0; option < page.options.size(); ++option) {
    const bool marked = answer_shown_ && page.options[option].right;
    if (button("option/" + std::to_string(option), area.cut_top(option_height, option_gap),
               (marked ? "✓ " : "") + words(page.options[option].words),
               marked ? Look::primary : Look::plain)) {
      press_only_once();
      course_.later(&Course::choose, option);
    }
  }
}

// What else there is to do, beside the main button.
void LessonView::draw_ending(Rect& area) const {
  const auto row = [&area] { return area.cut_top(option_height, option_gap); };
  text(row(), "✓ " + say(msg("Lesson done")), {Font::heading, colour::good});
  if (course_->trying_draft()) return;
  const LessonShelf& shelf = course_->shelf();
  const std::optional<LessonGroup> group = shelf.entries()[course_->index()].group;
  const std::optional<std::size_t> following = shelf.after(course_->index());
  const std::optional<Idea> idea = run().lesson().idea;
  if (!following && group == LessonGroup::strategy) {
    if (button("lesson/practise", row(), msg("Start practice"))) {
      course_.later(&Course::practise, std::optional<Idea>());
    }
  } else if (idea && !course_->practice.offered(idea).empty() &&
             button("lesson/practise", row(), msg("Practise: {0}", title(*idea)))) {
    course_.later(&Course::practise, idea);
  }
  if (!following) return;
  const bool game = group == LessonGroup::games;
  if ((game || shelf.entries()[*following].group != group) &&
      button("lesson/play", row(), game ? msg("Play this game") : msg("Play a match"))) {
    course_.later(&Course::play);
  }
}

void LessonView::draw_buttons(Rect row) {
  const bool finished = run().state() == LessonState::finished;
  const bool can_go_on = finished || run().state() == LessonState::reading;
  Text label = msg("Next");
  if (finished) {
    label = course_->shelf().after(course_->index()) ? msg("Next lesson") : msg("Play a match");
  }
  if (finished && course_->trying_draft()) label = msg("Back to writing");
  const bool next = button("lesson/next", row.cut_right(std::max(button_width(label), 100.0F), 6),
                           label, can_go_on ? Look::primary : Look::disabled);
  const bool back = button_right("lesson/back", row, msg("Back"),
                                 run().page_index() > 0 ? Look::plain : Look::disabled);
  const bool leave = course_->trying_draft()
                         ? !finished && link("lesson/list", row, msg("Back to writing"))
                         : link("lesson/list", row, msg("All lessons"));

  if (back || pressed(Key::left)) {
    course_.later(&Course::back);
  } else if (leave || pressed(Key::escape)) {
    course_.later(&Course::leave);
  } else if (next || (can_go_on && (pressed(Key::right) || pressed(Key::enter)))) {
    course_.later(&Course::next);
  } else if (workspace_->presenting && pressed(Key::right)) {
    show_answer();
  }
}

// A clicker has no way to point at a card. One press shows the answer, and the next gives it.
void LessonView::show_answer() {
  if (!std::exchange(answer_shown_, true)) return redraw_in(0);
  const std::vector<LessonOption>& options = run().page().options;
  if (run().state() == LessonState::choosing) {
    const auto right = std::ranges::find(options, true, &LessonOption::right);
    course_.later(&Course::choose, static_cast<std::size_t>(right - options.begin()));
  } else if (run().state() == LessonState::moving) {
    course_.later(&Course::attempt, run().asked_move());
  }
}

}  // namespace tric

#include "tool/features/learn/lesson_view.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "engine/study/guidance.hpp"
#include "tool/features/learn/agenda_view.hpp"
#include "tool/panels/counting_aid.hpp"
#include "tool/panels/terms.hpp"

namespace tric {

using namespace ui;
using LessonState = LessonRun::State;

namespace {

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

void callout(Flow& flow, Colour edge, const Words& heading, const Words& words) {
  flow.space();
  flow.box(
      colour::well,
      [&](Flow& box) {
        box.text(heading, {Font::small_bold, edge});
        box.prose(words);
      },
      edge);
}

}  // namespace

void LessonView::draw(Rect area) {
  follow_with_focus();
  const Naming naming(run().scene().names());
  const LessonPage& page = run().page();
  SeenTable table(run().match(), viewer());
  table.bottom = page.seen_as.value_or(Seat::south);
  const bool moving = run().state() == LessonState::moving;
  Text prompt = run().last_step();
  announce("story", prompt);
  std::optional<Move> answer;
  if (moving && answer_shown_) {
    answer = run().asked_move();
    prompt = msg("Right: {0}", label(*answer));
  }
  const TableScene scene{.table = table,
                         .movable = moving,
                         .prompt = prompt,
                         .pointed = page.pointed,
                         .suggested = answer,
                         .turnable = workspace_->presenting};
  // With open hands there is nothing to count, and a question may ask for the count itself.
  const auto count = [&](Flow& flow) {
    if (!page.seen_as || table.phase != Phase::play || !page.options.empty()) return;
    draw_counting_aid(flow, part_view(run().match(), *page.seen_as).entered);
  };
  TableAction action;
  arrange(area, {table_panel([&](Flow& flow) { action = table_.draw(flow, scene); }),
                 {.id = "lesson/" + std::to_string(course_->index()) + "/page/" +
                        std::to_string(run().page_index()),
                  .name = words(run().lesson().title),
                  .body = [this](Flow& flow) { draw_page(flow); },
                  .need = Need::needed,
                  .wish = {420}},
                 {.id = "count", .name = msg("Cards out"), .body = count, .need = Need::spare}});
  if (action.move) course_.later(&Course::attempt, *action.move);
  if (action.turned) {
    turned_.toggle(*action.turned);
    redraw_in(0);
  }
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

void LessonView::draw_page(Flow& flow) {
  const LessonState state = run().state();
  const std::optional<Correction>& correction = run().correction();
  const LessonPage& page = run().page();
  const Text maxim = citation(page, run().scene().history.setup().rules);
  const auto story = [&](Flow& part) {
    part.prose(words(page.say));
    if (!maxim.empty()) callout(part, page.exception ? colour::muted : colour::good, Text(), maxim);
  };
  draw_heading(flow);
  announce("page", words(page.say));
  if (!maxim.empty()) announce("maxim", maxim);
  // Once it has been read, it may give way to what is new.
  correction || state == LessonState::finished ? flow.scroll("lesson/say", 18, story) : story(flow);
  if (state == LessonState::moving || state == LessonState::choosing) draw_task(flow);
  if (correction) {
    callout(flow, colour::warning, heading_of(*correction), course_->correction());
    announce("correction", joined({heading_of(*correction), course_->correction()}, ". "));
  }
  if (state == LessonState::finished) {
    flow.space();
    flow.text("✓ " + say(msg("Lesson done")), {Font::heading, colour::good});
    announce("task", msg("Lesson done"));
    flow.text(place_in_agenda(*course_), {Font::small, colour::muted});
    if (!course_->in_agenda()) flow.row([this](Row& row) { draw_ending(row); });
  }
  flow.foot();
  flow.row([this](Row& row) { draw_buttons(row); });
}

void LessonView::draw_heading(Flow& flow) const {
  const std::size_t page = run().page_index() + 1;
  const std::size_t pages = run().lesson().pages.size();
  const bool spacious = flow.spacious();
  const Words title = words(run().lesson().title);
  flow.row([&](Row& row) {
    row.text(spacious ? kind_of(course_->shelf().entries()[course_->index()]) : title,
             {spacious ? Font::small_bold : Font::bold, colour::accent});
    row.spring();
    row.text(std::to_string(page) + " / " + std::to_string(pages), {Font::small, colour::muted});
  });
  if (spacious) flow.title(title);
  if (!flow.roomy()) return;
  flow.canvas({4}, [&](Rect bar) {
    progress_bar(bar, static_cast<double>(page) / static_cast<double>(pages));
  });
  if (spacious) flow.space();
}

void LessonView::draw_task(Flow& flow) const {
  const LessonPage& page = run().page();
  callout(flow, colour::accent, flow.roomy() ? msg("Your turn") : Text(), words(page.task));
  announce("task", words(page.task));
  flow.row([&](Row& row) {
    row.justify();
    for (std::size_t option = 0; option < page.options.size(); ++option) {
      const bool marked = answer_shown_ && page.options[option].right;
      if (row.button("option/" + std::to_string(option),
                     (marked ? "✓ " : "") + words(page.options[option].words),
                     marked ? Look::primary : Look::plain)) {
        press_only_once();
        course_.later(&Course::choose, option);
      }
    }
  });
}

// What else there is to do, beside the main button.
void LessonView::draw_ending(Row& row) const {
  row.justify();
  if (course_->trying_draft()) return;
  const LessonShelf& shelf = course_->shelf();
  const std::optional<LessonGroup> group = shelf.entries()[course_->index()].group;
  const std::optional<std::size_t> following = shelf.after(course_->index());
  const std::optional<Idea> idea = run().lesson().idea;
  if (!following && group == LessonGroup::strategy) {
    if (row.button("lesson/practise", msg("Start practice"))) {
      course_.later(&Course::practise, std::optional<Idea>());
    }
  } else if (idea && !course_->practice.offered(idea).empty() &&
             row.button("lesson/practise", msg("Practise: {0}", title(*idea)))) {
    course_.later(&Course::practise, idea);
  }
  if (!following) return;
  const bool game = group == LessonGroup::games;
  if ((game || shelf.entries()[*following].group != group) &&
      row.button("lesson/play", game ? msg("Play this game") : msg("Play a match"))) {
    course_.later(&Course::play);
  }
}

void LessonView::draw_buttons(Row& row) {
  const bool finished = run().state() == LessonState::finished;
  const bool can_go_on = finished || run().state() == LessonState::reading;
  Text label = msg("Next");
  if (finished) {
    label = course_->shelf().after(course_->index()) ? msg("Next lesson") : msg("Play a match");
  }
  if (finished && course_->in_agenda()) label = msg("Go on");
  if (finished && course_->trying_draft()) label = msg("Back to writing");
  const bool leave = course_->trying_draft()
                         ? !finished && row.link("lesson/list", msg("Back to writing"))
                         : row.link("lesson/list", course_->in_agenda() ? msg("Take a break")
                                                                        : msg("All lessons"));
  row.spring();
  const bool back =
      row.button("lesson/back", msg("Back"), run().page_index() > 0 ? Look::plain : Look::disabled);
  const bool next = button("lesson/next", row.take(std::max(button_width(label), 100.0F)), label,
                           can_go_on ? Look::primary : Look::disabled);

  if (back || pressed(Key::left)) {
    course_.later(&Course::back);
  } else if (leave || pressed(Key::escape)) {
    course_.later(&Course::stop);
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

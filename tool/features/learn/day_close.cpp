#include "tool/features/learn/day_close.hpp"

#include <algorithm>

#include "tool/features/learn/agenda_view.hpp"
#include "tool/panels/level_panel.hpp"

namespace tric {

using namespace ui;

namespace {

Score score_in(const Agenda& day, Item::Kind kind) {
  Score all;
  for (const Item& item : day.items) {
    if (item.kind != kind) continue;
    all.right += item.score().right;
    all.asked += item.score().asked;
  }
  return all;
}

// Those whose puzzles were all solved, or else those with a miss.
Text ideas_in(const Agenda& day, bool solved) {
  constexpr std::size_t most = 3;
  std::map<Idea, bool> all_right;
  for (const Item& item : day.items) {
    if (item.kind != Item::Kind::puzzle || !item.tries) continue;
    for (const FirstTry& first : *item.tries) {
      const Maxim* maxim = maxim_named(first.maxim);
      if (maxim != nullptr) all_right.try_emplace(maxim->idea, true).first->second &= first.right;
    }
  }
  std::vector<Text> titles;
  for (const auto& [idea, right] : all_right) {
    if (right == solved && titles.size() < most) titles.push_back(title(idea));
  }
  return joined(titles, " · ");
}

std::vector<Text> what_went_well(const Course& course, const Agenda& day) {
  std::vector<Text> lines;
  const auto done = [&day](Item::Kind kind) {
    return static_cast<int>(std::ranges::count_if(
        day.items, [kind](const Item& item) { return item.kind == kind && item.tries; }));
  };
  if (const int lessons = done(Item::Kind::lesson)) {
    lines.push_back(msg_n("You finished {0} lesson.", "You finished {0} lessons.", lessons));
  }
  if (const Score score = score_in(day, Item::Kind::puzzle); score.right > 0) {
    lines.push_back(msg("Puzzles right first time: {0} of {1}.", score.right, score.asked));
    if (const Text ideas = ideas_in(day, true); !ideas.empty()) {
      lines.push_back(msg("You knew: {0}", ideas));
    }
  }
  if (const Score score = score_in(day, Item::Kind::drill); 2 * score.right > score.asked) {
    lines.push_back(msg("You kept count: {0} of {1}.", score.right, score.asked));
  }
  if (const Score score = score_in(day, Item::Kind::mistake); score.right > 0) {
    lines.push_back(msg("Your own mistakes put right: {0} of {1}.", score.right, score.asked));
  }
  if (const Score score = score_in(day, Item::Kind::deal); score.right > 0) {
    lines.push_back(msg("Key decisions right: {0} of {1}.", score.right, score.asked));
  }
  if (done(Item::Kind::round) > 0) lines.push_back(msg("You played a round to its end."));
  if (const int days = course.agendas.days_running(); days > 1) {
    lines.push_back(msg_n("That is {0} day in a row.", "That is {0} days in a row.", days));
  }
  return lines;
}

void draw_day_lines(Flow& flow, const Text& heading, const std::vector<Text>& lines, Colour edge) {
  if (lines.empty()) return;
  flow.box(
      colour::well,
      [&](Flow& box) {
        box.text(heading, {Font::small_bold, edge});
        box.text(joined(lines, "\n"));
      },
      edge);
}

}  // namespace

Text tomorrows_work(const Course& course) {
  Agenda rest = course.planner().tomorrow();
  const auto is_lesson = [](const Item& item) { return item.kind == Item::Kind::lesson; };
  Text lesson;
  if (std::ranges::count_if(rest.items, is_lesson) == 1) {
    const auto only = std::ranges::find_if(rest.items, is_lesson);
    const Lesson& taught =
        course.shelf().entries()[course.shelf().find(only->subject).value()].lesson;
    lesson = msg("the lesson “{0}”", course.in_own_language(taught.title));
    rest.items.erase(only);
  }
  if (rest.items.empty()) return {};  // it is not planned yet
  return msg("Tomorrow: {0}.", joined({lesson, contents_of(rest)}, ", "));
}

void draw_day_close(Flow& flow, const Course& course, const Agenda& day) {
  draw_day_lines(flow, msg("What went well"), what_went_well(course, day), colour::good);
  std::vector<Text> next{tomorrows_work(course)};
  const std::map<int, int>& due = course.planner().due();
  if (const auto later = due.upper_bound(1); later != due.end()) {
    const auto [days, count] = *later;
    next.push_back(msg_n("In {0} day: {1}.", "In {0} days: {1}.", days,
                         msg_n("{0} maxim to go over", "{0} maxims to go over", count)));
  }
  if (const Text missed = ideas_in(day, false); !missed.empty()) {
    next.push_back(msg("Soon again: {0}", missed));
  }
  draw_day_lines(flow, msg("What comes next"), next, colour::accent);
  const Form& form = course.learners.form();
  draw_level(flow, form.level, form.history);
}

}  // namespace tric

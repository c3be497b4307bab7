#include "tool/features/learn/learn_lists.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <string>
#include <vector>

#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

constexpr float list_margins = 46;  // a panel's, with its title

constexpr float column_row_height = 38;
constexpr float own_lessons_margins = list_margins + 44;  // with the button

// The longest lists have fourteen rows.
float row_height_in(Rect area) {
  return std::clamp((area.h - list_margins) / 14 - 0.1F, 30.0F, 44.0F);
}

void draw_rows(const std::string& id, Rect area, std::size_t count, float height,
               const std::function<void(std::size_t, Rect)>& draw_row) {
  const Scroll scroll(id, area.inset(-6, 0), static_cast<float>(count) * height);
  Rect rest = scroll.content();
  for (std::size_t place = 0; place < count; ++place) draw_row(place, rest.cut_top(height));
}

// On two lines if one is too short.
void draw_row_title(Rect row, const Words& title) {
  if (width_of(title) <= row.w) {
    text(row, title);
  } else {
    Rect lines = row.centred(
        row.w, std::min(paragraph_height(row.w, title, Font::small), 2 * line_height(Font::small)));
    paragraph(lines, title, {Font::small});
  }
}

struct LessonList {
  ReadOnly<Course> course;
  std::string_view language;
  float row_height = 0;

  std::vector<std::size_t> lessons_of(std::optional<LessonGroup> group) const {
    const std::vector<LessonShelf::Entry>& entries = course->shelf().entries();
    std::vector<std::size_t> lessons;
    for (std::size_t index = 0; index < entries.size(); ++index) {
      if (entries[index].group == group) lessons.push_back(index);
    }
    return lessons;
  }

  void draw_row(std::size_t index, Rect row) const {
    const LessonShelf& shelf = course->shelf();
    const std::string number = std::to_string(index + 1);
    if (!shelf.entries()[index].group) {
      const Rect end = row.cut_right(button_width(msg("Change")), 2);
      if (button("lesson/" + number + "/change", end.centred(end.w, 26), msg("Change"),
                 Look::quiet)) {
        course.later(&Course::change, index);
      }
    }
    if (list_row("lesson/" + number, row, shelf.first_to_do() == index).pressed) {
      course.later(&Course::begin, index);
    }
    text(row.cut_left(26, 12), number, {Font::small, colour::muted, Align::right});
    text(row.cut_right(30), shelf.done(index) ? "✓" : "",
         {Font::bold, colour::good, Align::centre});
    draw_row_title(row, shelf.entries()[index].lesson.title.in(language));
  }

  void draw(const std::string& id, Rect area, std::optional<LessonGroup> group) const {
    const std::vector<std::size_t> lessons = lessons_of(group);
    draw_rows(id, area, lessons.size(), row_height,
              [&](std::size_t place, Rect row) { draw_row(lessons[place], row); });
  }
};

void draw_idea_row(Idea idea, Rect row, ReadOnly<Course> course) {
  const IdeaProgress progress = course->practice.progress(idea);
  const Touch touch = list_row("idea/" + std::string(keyword(idea)), row, false);
  if (touch.pressed) course.later(&Course::practise, std::optional(idea));
  if (touch.noticed()) {
    std::vector<Text> lines{description(idea)};
    if (progress.tries > 0)
      lines.push_back(msg("right: {0} of {1}", progress.solved, progress.tries));
    tooltip(row, joined(lines, "\n"));
  }
  row = row.inset(6, 0);
  const Rect dots = row.cut_right(38, 4);
  if (progress.tries > 0 && progress.run == 0) {
    text(dots, "✗", {Font::bold, colour::warning, Align::centre});
  } else {
    for (int dot = 0; dot < known_run; ++dot) {
      const Point centre = dots.column(dot, known_run).centre();
      disc(centre, 4.5F, dot < progress.run ? colour::good : colour::faint);
      if (dot >= progress.run) disc(centre, 3.3F, colour::panel);
    }
  }
  draw_row_title(row, title(idea));
}

struct IdeaStage {
  Text title;
  Idea first;  // it has the ideas from here to the next stage's first
  std::vector<Idea> ideas;
};

std::array<IdeaStage, 4> idea_stages(const Practice& practice) {
  std::array<IdeaStage, 4> stages{{{msg("Calls, gifts and discards"), Idea::call_length},
                                   {msg("The lead"), Idea::draw_trumps},
                                   {msg("Second and third to a trick"), Idea::win_cheaply},
                                   {label(Move::call(Contract::no_tricks)), Idea::duck_under}}};
  std::size_t stage = 0;
  for (const Idea idea : all_ideas()) {
    if (stage + 1 < stages.size() && idea == stages[stage + 1].first) ++stage;
    if (!practice.offered(idea).empty()) stages[stage].ideas.push_back(idea);
  }
  return stages;
}

float list_height(std::size_t rows, float row_height = column_row_height) {
  return static_cast<float>(rows) * row_height + list_margins;
}

}  // namespace

float lesson_column_height(ReadOnly<Course> course) {
  // The last list has two rows even when it is empty.
  return list_height(course->shelf().entries().size() + 2) + 2 * list_margins +
         own_lessons_margins + 3 * panel_gap;
}

float idea_column_height(ReadOnly<Course> course) {
  float height = -panel_gap;
  for (const IdeaStage& stage : idea_stages(course->practice)) {
    height += list_height(stage.ideas.size()) + panel_gap;
  }
  return height;
}

void draw_lesson_lists(Rect area, ReadOnly<Course> course, std::string_view language,
                       bool one_column) {
  const LessonList list{course, language, one_column ? column_row_height : row_height_in(area)};
  Rect last = one_column ? area : area.column(2, 3, panel_gap);
  for (const auto& [id, group] : {std::pair("learn/rules", LessonGroup::rules),
                                  {"learn/strategy", LessonGroup::strategy},
                                  {"learn/games", LessonGroup::games}}) {
    const float height = list_height(list.lessons_of(group).size(), list.row_height);
    const Rect rect = one_column || group == LessonGroup::games
                          ? last.cut_top(height, panel_gap)
                          : area.column(static_cast<int>(group), 3, panel_gap);
    list.draw(id, panel(rect, title(group)), group);
  }

  Rect own = panel(last, msg("Your own lessons"));
  own.cut_bottom(4);
  Rect foot = own.cut_bottom(32, 8);
  if (list.lessons_of(std::nullopt).empty()) {
    paragraph(own, msg("Make one here of the match on the table, or of a set-up in the Rule lab."),
              {Font::body, colour::muted});
  } else {
    list.draw("learn/own", own, std::nullopt);
  }
  if (button_left("learn/make", foot, msg("Make a lesson"))) course.later(&Course::make);
  if (button_left("learn/open", foot, msg("Open a lesson file…")))
    course.later(&Course::ask_for_file);
}

void draw_idea_lists(Rect area, ReadOnly<Course> course, bool one_column) {
  const float row_height = one_column ? column_row_height : row_height_in(area);
  int column = 0;
  for (const IdeaStage& shown : idea_stages(course->practice)) {
    const Rect rect = one_column ? area.cut_top(list_height(shown.ideas.size()), panel_gap)
                                 : area.column(column, 4, panel_gap);
    draw_rows("ideas/" + std::to_string(column++), panel(rect, shown.title), shown.ideas.size(),
              row_height,
              [&](std::size_t place, Rect row) { draw_idea_row(shown.ideas[place], row, course); });
  }
}

}  // namespace tric

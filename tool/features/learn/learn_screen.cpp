// The list of lessons. A lesson being played is in learn_lesson.cpp.
#include "tool/features/learn/learn_screen.hpp"

#include <array>

#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

constexpr int tiles_in_row = 5;
constexpr float tile_height = 84;
constexpr float shelf_title_height = 44;

struct ShelfGroup {
  Text title;
  std::vector<std::size_t> lessons;

  float height() const {
    const std::size_t rows = (lessons.size() + tiles_in_row - 1) / tiles_in_row;
    return rows == 0 ? 0
                     : shelf_title_height + static_cast<float>(rows) * (tile_height + panel_gap);
  }
};

std::array<ShelfGroup, 3> groups_of(const LessonShelf& shelf) {
  std::array<ShelfGroup, 3> groups{
      {{msg("The rules"), {}}, {msg("Four tips"), {}}, {msg("Your own lessons"), {}}}};
  for (std::size_t index = 0; index < shelf.entries().size(); ++index) {
    const LessonShelf::Entry& entry = shelf.entries()[index];
    const std::size_t built_in_group = entry.lesson.tip.empty() ? 0 : 1;
    groups[entry.built_in ? built_in_group : 2].lessons.push_back(index);
  }
  return groups;
}

}  // namespace

void LearnScreen::draw(Rect area) {
  if (course_->run() != nullptr) return draw_lesson(area);
  if (std::exchange(focused_for_, std::nullopt) || focused_id().empty()) focus("learn/start");
  draw_list(area);
}

const std::string& LearnScreen::words(const Wording& wording) const {
  return wording.in(keyword(workspace_->language));
}

Text LearnScreen::kind_of(const Lesson& lesson) {
  return lesson.tip.empty() ? msg("Rule {0}", lesson.rule) : msg("Tip");
}

void LearnScreen::draw_list(Rect area) {
  area = area.centred(std::min(area.w, 1180.0F), area.h);
  area.cut_top(14);
  draw_welcome(area.cut_top(150, 4));
  const std::array<ShelfGroup, 3> groups = groups_of(course_->shelf());
  float height = 0;
  for (const ShelfGroup& group : groups) height += group.height();
  const Scroll scroll("learn/list", area, height);
  Rect rest = scroll.content();
  for (const ShelfGroup& group : groups) {
    if (group.lessons.empty()) continue;
    text(rest.cut_top(shelf_title_height).moved(2, 3), group.title, {Font::heading});
    Rect row;
    for (std::size_t place = 0; place < group.lessons.size(); ++place) {
      const int column = static_cast<int>(place % tiles_in_row);
      if (column == 0) row = rest.cut_top(tile_height, panel_gap);
      draw_tile(row.column(column, tiles_in_row, panel_gap), group.lessons[place]);
    }
  }
}

void LearnScreen::draw_welcome(Rect area) {
  fill(area, colour::felt, 12);
  Rect inside = area.inset(24, 20);
  text(inside.cut_top(28, 6), msg("Learn 3-5-8"), {Font::large});
  Rect row = inside.cut_bottom(32, 6);
  paragraph(inside,
            msg("Each lesson takes about a minute, and is played on the real table with open "
                "hands. Nothing you try can go wrong."),
            {Font::body, colour::felt_text});

  std::size_t done = 0;
  const std::size_t count = course_->shelf().entries().size();
  for (std::size_t index = 0; index < count; ++index) done += course_->shelf().done(index) ? 1 : 0;
  if (const std::optional<std::size_t> next = course_->shelf().first_to_do()) {
    const Text label =
        done == 0 ? msg("Start the first lesson")
                  : msg("Continue: {0}", words(course_->shelf().entries()[*next].lesson.title));
    if (button_left("learn/start", row, label, Look::primary)) course_.later(&Course::begin, *next);
  } else if (button_left("learn/start", row, msg("Play a match"), Look::primary)) {
    workspace_.later(&Workspace::go_to, Tab::table);
  }
  if (button_left("learn/open", row, msg("Open a lesson file…"))) {
    course_.later(&Course::ask_for_file);
  }
  progress_bar(row.cut_right(180, 12).centred(180, 6),
               static_cast<double>(done) / static_cast<double>(count));
  text(row, msg("done: {0} of {1}", done, count), {Font::body, colour::felt_text, Align::right});
}

void LearnScreen::draw_tile(Rect tile, std::size_t index) {
  const Lesson& lesson = course_->shelf().entries()[index].lesson;
  fill(tile, colour::panel, 6);
  if (list_row("lesson/" + std::to_string(index + 1), tile, course_->shelf().first_to_do() == index)
          .pressed) {
    course_.later(&Course::begin, index);
  }
  Rect inside = tile.inset(14, 10);
  const Rect head = inside.cut_top(18, 4);
  text(head, kind_of(lesson), {Font::small, colour::muted});
  if (course_->shelf().done(index)) {
    text(head, "✓ " + say(msg("Done")), {Font::small_bold, colour::good, Align::right});
  }
  paragraph(inside, words(lesson.title), {Font::heading});
}

}  // namespace tric

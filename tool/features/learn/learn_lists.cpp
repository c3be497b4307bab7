#include "tool/features/learn/learn_lists.hpp"

#include <array>
#include <string>
#include <vector>

namespace tric {

using namespace ui;

namespace {

constexpr float least_list_width = 290;

// A lone column is scrolled anyway, so its lines can suit a finger.
float line_height_in(const Flow& flow) { return flow.width() < 2 * least_list_width ? 38 : 32; }

void fill_the_window(Flow& card) {
  card.canvas({0, 0, 1}, [](Rect) {});
}

struct LessonLists {
  ReadOnly<Course> course;
  std::string_view language;
  float line_height = 0;

  void draw(Flow& flow, LessonGroup group) const {
    const LessonShelf& shelf = course->shelf();
    List list{.columns = {{.align = Align::right}, {.wide = true}, {}}, .line_height = line_height};
    std::vector<std::size_t> lessons;
    for (std::size_t index = 0; index < shelf.entries().size(); ++index) {
      if (shelf.entries()[index].group != group) continue;
      const std::string number = std::to_string(index + 1);
      lessons.push_back(index);
      list.lines.push_back(
          {"lesson/" + number,
           {{.words = number, .font = Font::small, .colour = colour::muted, .width = 18},
            {shelf.entries()[index].lesson.title.in(language)},
            {shelf.done(index) ? "✓" : "", Font::bold, colour::good}},
           shelf.first_to_do() == index});
    }
    flow.heading(title(group));
    if (const std::optional<std::size_t> line = flow.list(list))
      course.later(&Course::begin, lessons[*line]);
  }

  void draw_own(Row& row, std::size_t index) const {
    const LessonShelf& shelf = course->shelf();
    const std::string id = "lesson/" + std::to_string(index + 1);
    const Rect rect = row.take_between(120, 2000, line_height - 6);
    if (list_row(id, rect.inset(-6, -3), shelf.first_to_do() == index).pressed)
      course.later(&Course::begin, index);
    text(rect, (shelf.done(index) ? "✓ " : "") + shelf.entries()[index].lesson.title.in(language));
    if (row.link(id + "/change", msg("Change"))) course.later(&Course::change, index);
  }

  void draw_own(Flow& flow) const {
    const std::vector<LessonShelf::Entry>& entries = course->shelf().entries();
    flow.space(12);
    flow.heading(msg("Your own lessons"));
    for (std::size_t index = 0; index < entries.size(); ++index) {
      if (!entries[index].group) flow.row([&](Row& row) { draw_own(row, index); });
    }
    if (entries.back().group) {
      flow.text(msg("Make one here of the match on the table, or of a set-up in the Rule lab."),
                {Font::body, colour::muted});
    }
    flow.foot();
    flow.row([this](Row& row) {
      if (row.button("learn/make", msg("Make a lesson"))) course.later(&Course::make);
      if (row.button("learn/open", msg("Open a lesson file…"))) course.later(&Course::ask_for_file);
    });
  }
};

List::Line idea_line(Idea idea, const IdeaProgress& progress) {
  const auto dots = [progress](Rect cell) {
    if (progress.tries > 0 && progress.run == 0) {
      text(cell, "✗", {Font::bold, colour::warning, Align::centre});
      return;
    }
    for (int dot = 0; dot < known_run; ++dot) {
      const Point centre = cell.column(dot, known_run).centre();
      disc(centre, 4.5F, dot < progress.run ? colour::good : colour::faint);
      if (dot >= progress.run) disc(centre, 3.3F, colour::panel);
    }
  };
  const Text record =
      progress.tries > 0 ? msg("right: {0} of {1}", progress.solved, progress.tries) : Text();
  return {"idea/" + std::string(keyword(idea)),
          {{title(idea)}, {.words = record, .draw = dots, .width = 38}},
          false,
          joined({description(idea), record}, "\n")};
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

}  // namespace

void draw_lesson_lists(Flow& flow, ReadOnly<Course> course, std::string_view language) {
  const LessonLists lists{course, language, line_height_in(flow)};
  flow.columns(least_list_width,
               {[&](Flow& card) {
                  lists.draw(card, LessonGroup::rules);
                  fill_the_window(card);
                },
                [&](Flow& card) { lists.draw(card, LessonGroup::strategy); },
                [&](Flow& card) {
                  lists.draw(card, LessonGroup::games);
                  lists.draw_own(card);
                }},
               colour::panel);
}

void draw_idea_lists(Flow& flow, ReadOnly<Course> course) {
  std::vector<Flow::Body> cards;
  for (const IdeaStage& stage : idea_stages(course->practice)) {
    List list{.columns = {{.wide = true}, {}}, .line_height = line_height_in(flow)};
    for (const Idea idea : stage.ideas)
      list.lines.push_back(idea_line(idea, course->practice.progress(idea)));
    cards.emplace_back([=](Flow& card) {
      card.heading(stage.title);
      if (const std::optional<std::size_t> line = card.list(list)) {
        course.later(&Course::practise, std::optional(stage.ideas[*line]));
      }
      fill_the_window(card);
    });
  }
  flow.columns(least_list_width, cards, colour::panel);
}

}  // namespace tric

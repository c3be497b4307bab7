#pragma once

#include <cstdint>
#include <optional>

#include "tool/features/learn/book_view.hpp"
#include "tool/features/learn/course.hpp"
#include "tool/features/learn/deal_view.hpp"
#include "tool/features/learn/drill_view.hpp"
#include "tool/features/learn/learner_dialog.hpp"
#include "tool/features/learn/lesson_view.hpp"
#include "tool/features/learn/maker_view.hpp"
#include "tool/features/learn/puzzle_view.hpp"
#include "tool/features/learn/sending_back.hpp"
#include "tool/panels/screen.hpp"

namespace tric {

// The list of lessons or of ideas, an agenda, the strategy book, or else a lesson, its making, a
// puzzle or a drill on the table.
class LearnScreen {
 public:
  LearnScreen(ReadOnly<Workspace> workspace, ReadOnly<Course> course)
      : workspace_(workspace),
        course_(course),
        lesson_(workspace, course),
        maker_(course),
        book_(course),
        puzzle_(workspace, course),
        drill_(workspace, course),
        deals_(workspace, course),
        sending_(workspace, course),
        learner_(course.part(&Course::learners)) {}
  void draw(ui::Rect area);
  void offer(ui::Menu& file) const;
  std::string subject() const;

 private:
  enum class Page : std::uint8_t {
    lessons,
    lesson,
    maker,
    book,
    ideas,
    puzzle,
    drill,
    deals,
    agenda
  };

  Page page_wanted() const;
  void draw_lists(ui::Flow& flow, Page page);
  void draw_today_banner(ui::Flow& flow);
  void draw_today_buttons(ui::Row& row, const Agenda& day);
  void draw_set_work(ui::Flow& flow);
  void draw_practice_banner(ui::Flow& flow);
  void draw_ideas_banner(ui::Flow& flow);
  void draw_banner_head(ui::Flow& flow, const Text& title);

  ReadOnly<Workspace> workspace_;
  ReadOnly<Course> course_;
  LessonView lesson_;
  MakerView maker_;
  BookView book_;
  PuzzleView puzzle_;
  DrillView drill_;
  DealView deals_;
  SendingBack sending_;
  LearnerDialog learner_;
  bool listing_ideas_ = false;
  std::optional<Page> page_;
};

}  // namespace tric

#include "tool/features/learn/course.hpp"

#include <utility>

#include "tool/platform/files.hpp"
#include "tool/ui/frame.hpp"

namespace tric {

Course::Course(Workspace& workspace)
    : workspace_(workspace), shelf_(workspace.database, data_folder() / "lessons") {}

void Course::update() {
  constexpr double seconds_a_card = 0.8;
  if (workspace_.tab == Tab::learn && !std::exchange(faults_told_, true) &&
      !shelf_.faults().empty()) {
    workspace_.notices.fault(shelf_.faults().front());
  }
  if (!run_) return;
  if (next_card_at_ && ui::now() >= *next_card_at_) {
    run_->advance();
    next_card_at_.reset();
  }
  if (run_->state() == LessonRun::State::playing) {
    if (!next_card_at_) next_card_at_ = ui::now() + seconds_a_card;
    ui::redraw_in(*next_card_at_ - ui::now());
  } else {
    next_card_at_.reset();
  }
  if (run_->state() == LessonRun::State::finished) shelf_.mark_done(index_);
}

void Course::begin(std::size_t index) {
  index_ = index;
  run_.emplace(shelf_.entries()[index].lesson);
  next_card_at_.reset();
}

void Course::ask_for_file() {
  workspace_.files.ask_to_read(
      msg("Open a lesson file…"),
      [this](const std::filesystem::path& file) { begin(shelf_.add_file(file)); });
}

void Course::next() {
  if (run_->state() != LessonRun::State::finished) return run_->next();
  if (index_ + 1 < shelf_.entries().size()) return begin(index_ + 1);
  leave();
  workspace_.go_to(Tab::table);
}

}  // namespace tric

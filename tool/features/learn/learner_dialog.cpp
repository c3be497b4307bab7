#include "tool/features/learn/learner_dialog.hpp"

#include <algorithm>
#include <vector>

#include "engine/notation/limits.hpp"
#include "engine/text/unicode.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

constexpr float name_row_height = 32;

bool has_nameless_progress(const Course& course) {
  if (!course.learner().empty()) return false;
  for (std::size_t index = 0; index < course.shelf().entries().size(); ++index) {
    if (course.shelf().done(index)) return true;
  }
  return !course.practice.log().empty();
}

}  // namespace

void LearnerDialog::open() {
  open_ = true;
  typed_.clear();
  // Where others have a name already, what was done without one may be anybody's.
  keep_progress_ = course_->known_names().empty();
}

void LearnerDialog::draw() {
  if (!open_) return;
  const Dialog dialog("learner", msg("Who is learning?"), 500, 440);
  if (dialog.just_opened()) focus("learner/name");
  Rect area = dialog.content();
  paragraph(area,
            msg("Each learner has their own progress. Use the name that you play under, and "
                "Practice will include your own mistakes."),
            {Font::body, colour::muted}, 12);
  Rect row = area.cut_top(32, 8);
  const Words add = msg("Add");
  const Rect add_rect = row.cut_right(button_width(add) + 16, 8);
  const Edit edit = text_field("learner/name", row, typed_, msg("A new name"), max_name_length);
  const std::string name(trimmed(typed_));
  const bool added =
      button("learner/add", add_rect, add, name.empty() ? Look::disabled : Look::primary);
  if (has_nameless_progress(*course_)) {
    checkbox("learner/keep", area.cut_top(24, 8), msg("The progress so far is mine"),
             keep_progress_);
  }
  if ((added || edit.entered) && !name.empty()) choose(name);

  Rect foot = area.cut_bottom(32, 10);
  draw_names(area);
  if (button_right("learner/cancel", foot, msg("Cancel")) || dialog.dismissed()) open_ = false;
}

void LearnerDialog::draw_names(Rect area) {
  std::vector<std::string> names = course_->known_names();
  names.emplace_back();
  if (std::ranges::count(names, course_->learner()) == 0) {
    names.insert(names.begin(), course_->learner());
  }
  fill(area, colour::window, 6);
  const Scroll scroll("learner/names", area.inset(4),
                      static_cast<float>(names.size()) * name_row_height);
  Rect rest = scroll.content();
  for (std::size_t index = 0; index < names.size(); ++index) {
    const std::string& name = names[index];
    Rect row = rest.cut_top(name_row_height);
    const bool present = name == course_->learner();
    if (list_row("learner/" + std::to_string(index), row, present).pressed) choose(name);
    text(row.cut_left(30), present ? "✓" : "", {Font::bold, colour::accent, Align::centre});
    text(row, name.empty() ? Words(msg("Without a name")) : Words(name),
         {Font::body, name.empty() ? colour::muted : colour::text});
  }
}

void LearnerDialog::choose(const std::string& name) {
  course_.later(&Course::choose_learner, name,
                keep_progress_ && !name.empty() && has_nameless_progress(*course_));
  open_ = false;
}

}  // namespace tric

#include "tool/features/learn/learner_dialog.hpp"

#include <algorithm>
#include <vector>

#include "engine/notation/limits.hpp"
#include "engine/text/unicode.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

void LearnerDialog::open() {
  open_ = true;
  typed_.clear();
  newcomer_.reset();
  changed_.reset();
}

void LearnerDialog::draw() {
  if (!open_) return;
  const Dialog dialog("learner", msg("Who is learning?"), 500, 440);
  if (dialog.just_opened()) focus("learner/name");
  Rect area = dialog.content();
  Rect foot = area.cut_bottom(32, 10);
  if (newcomer_) {
    draw_question(area);
  } else if (changed_) {
    draw_changes(area);
  } else {
    draw_choice(area);
  }
  if (button_right("learner/cancel", foot, msg("Cancel")) || dialog.dismissed()) open_ = false;
}

void LearnerDialog::draw_choice(Rect area) {
  paragraph(area, msg("Each learner has their own lessons, puzzles and matches."),
            {Font::body, colour::muted}, 12);
  Rect row = area.cut_top(32, 8);
  const Rect add_rect = row.cut_right(button_width(msg("Add")) + 16, 8);
  const Edit edit = text_field("learner/name", row, typed_, msg("A new name"), max_name_length);
  const std::string name(trimmed(typed_));
  const bool added =
      button("learner/add", add_rect, msg("Add"), name.empty() ? Look::disabled : Look::primary);
  if ((added || edit.entered) && !name.empty()) add(name);
  draw_names(area);
}

void LearnerDialog::draw_names(Rect area) {
  constexpr float row_height = 36;
  std::vector<Learner> listed = learners_->all();
  for (const std::string& guest : learners_->guests()) listed.push_back({0, guest});
  fill(area, colour::window, 6);
  const Scroll scroll("learner/names", area.inset(4),
                      static_cast<float>(listed.size()) * row_height);
  Rect rest = scroll.content();
  for (std::size_t index = 0; index < listed.size(); ++index) {
    const Learner& learner = listed[index];
    const std::string id = "learner/" + std::to_string(index);
    Rect row = rest.cut_top(row_height);
    if (learner.id != 0) {
      const Rect end = row.cut_right(button_width(msg("Change")), 2);
      if (button(id + "/change", end.centred(end.w, 28), msg("Change"), Look::quiet)) {
        changed_ = learner;
        typed_ = learner.name;
      }
    }
    const bool present = learner == learners_->current();
    if (list_row(id, row, present).pressed)
      learner.id == 0 ? add(learner.name) : choose(learner.name);
    text(row.cut_left(30), present ? "✓" : "", {Font::bold, colour::accent, Align::centre});
    text(row, label(learner), {Font::body, learner.name.empty() ? colour::muted : colour::text});
  }
}

// Neither answer is the usual one, so neither is had by pressing Enter.
void LearnerDialog::draw_question(Rect area) {
  paragraph(area,
            msg("Some lessons, puzzles or matches were done here without a name. Whose are they?"),
            {Font::reading}, 16);
  if (button("learner/mine", area.cut_top(36, 8), msg("Mine: I am {0}", *newcomer_))) {
    learners_.later(&Learners::take_name, *newcomer_);
    open_ = false;
  }
  if (button("learner/not-mine", area.cut_top(36, 8), msg("Someone else's"))) choose(*newcomer_);
}

void LearnerDialog::draw_changes(Rect area) {
  const Learner learner = *changed_;
  text(area.cut_top(28, 10), label(learner), {Font::heading});
  Rect row = area.cut_top(32, 16);
  const Rect end = row.cut_right(button_width(msg("learner|Rename")) + 16, 8);
  const Edit edit = text_field("learner/new-name", row, typed_, msg("A new name"), max_name_length);
  const bool can = !trimmed(typed_).empty() && trimmed(typed_) != learner.name;
  if ((button("learner/rename", end, msg("learner|Rename"), can ? Look::primary : Look::disabled) ||
       edit.entered) &&
      can) {
    learners_.later(&Learners::rename, learner, typed_);
    open_ = false;
  }

  std::vector<Learner> others = learners_->all();
  std::erase_if(others, [&](const Learner& other) { return other.id == learner.id; });
  std::vector<Words> names;
  names.reserve(others.size());
  for (const Learner& other : others) names.emplace_back(label(other));
  if (const std::optional<int> picked = others.empty()
                                            ? std::nullopt
                                            : menu("learner/merge", area.cut_top(32, 16),
                                                   msg("Merge into another learner"), names)) {
    learners_.later(&Learners::merge, learner, others.at(static_cast<std::size_t>(*picked)));
    open_ = false;
  }
  if (button("learner/delete", area.cut_top(32, 6), msg("Delete this learner"))) {
    learners_.later(&Learners::remove, learner);
    open_ = false;
  }
  paragraph(area, msg("Their lessons and puzzles go with them. Their matches stay in the list."),
            {Font::small, colour::muted});
}

void LearnerDialog::add(const std::string& name) {
  if (learners_->current().name.empty() && learners_->has_progress()) {
    newcomer_ = name;
  } else {
    choose(name);
  }
}

void LearnerDialog::choose(const std::string& name) {
  learners_.later(&Learners::choose, name);
  open_ = false;
}

}  // namespace tric

#include "tool/features/learn/learner_dialog.hpp"

#include <algorithm>
#include <vector>

#include "engine/notation/limits.hpp"
#include "engine/text/unicode.hpp"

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
  const auto body = [this](Flow& flow) {
    if (newcomer_) {
      draw_question(flow);
    } else if (changed_) {
      draw_changes(flow);
    } else {
      draw_choice(flow);
    }
    flow.foot();
    flow.row([this](Row& row) {
      row.spring();
      if (row.button("learner/cancel", msg("Cancel"))) open_ = false;
    });
  };
  if (dialog({"learner", msg("Who is learning?"), 500, "learner/name", 340}, body)) open_ = false;
}

void LearnerDialog::draw_choice(Flow& flow) {
  flow.text(msg("Each learner has their own lessons, puzzles and matches."),
            {Font::body, colour::muted});
  flow.row([this](Row& row) {
    const Edit edit = row.field("learner/name", typed_, msg("A new name"), max_name_length);
    const std::string name(trimmed(typed_));
    const bool added =
        row.button("learner/add", msg("Add"), name.empty() ? Look::disabled : Look::primary);
    if ((added || edit.entered) && !name.empty()) add(name);
  });
  flow.scroll("learner/names", 100, [this](Flow& names) { draw_names(names); });
}

void LearnerDialog::draw_names(Flow& flow) {
  std::vector<Learner> listed = learners_->all();
  for (const std::string& guest : learners_->guests()) listed.push_back({0, guest});
  for (std::size_t index = 0; index < listed.size(); ++index) {
    const Learner& learner = listed[index];
    const std::string id = "learner/" + std::to_string(index);
    const bool present = learner == learners_->current();
    flow.row([&](Row& row) {
      Rect rect = row.take_between(100, 10'000, 32);
      if (list_row(id, rect, present, {.label = label(learner)}).pressed)
        learner.id == 0 ? add(learner.name) : choose(learner.name);
      text(rect.cut_left(30), present ? "✓" : "", {Font::bold, colour::accent, Align::centre});
      text(rect, label(learner), {Font::body, learner.name.empty() ? colour::muted : colour::text});
      if (learner.id == 0) return;
      name_next(joined({msg("Change"), label(learner)}, ": "));
      if (!row.button(id + "/change", msg("Change"), Look::quiet)) return;
      changed_ = learner;
      typed_ = learner.name;
    });
  }
}

// Neither answer is the usual one, so neither is had by pressing Enter.
void LearnerDialog::draw_question(Flow& flow) {
  const Text question =
      msg("Some lessons, puzzles or matches were done here without a name. Whose are they?");
  announce("learner", question);
  flow.text(question, {Font::reading});
  flow.space();
  flow.row([this](Row& row) {
    row.justify();
    if (row.button("learner/mine", msg("Mine: I am {0}", *newcomer_))) {
      learners_.later(&Learners::take_name, *newcomer_);
      open_ = false;
    }
    if (row.button("learner/not-mine", msg("Someone else's"))) choose(*newcomer_);
  });
}

void LearnerDialog::draw_changes(Flow& flow) {
  const Learner learner = *changed_;
  flow.heading(label(learner));
  flow.row([&](Row& row) {
    const Edit edit = row.field("learner/new-name", typed_, msg("A new name"), max_name_length);
    const bool can = !trimmed(typed_).empty() && trimmed(typed_) != learner.name;
    if (row.button("learner/rename", msg("Rename"), can ? Look::primary : Look::disabled) ||
        (edit.entered && can)) {
      learners_.later(&Learners::rename, learner, typed_);
      open_ = false;
    }
  });
  std::vector<Learner> others = learners_->all();
  std::erase_if(others, [&](const Learner& other) { return other.id == learner.id; });
  std::vector<Words> names;
  names.reserve(others.size());
  for (const Learner& other : others) names.emplace_back(label(other));
  flow.space();
  flow.row([&](Row& row) {
    if (others.empty()) return;
    if (const auto picked = row.menu("learner/merge", msg("Merge into another learner"), names)) {
      learners_.later(&Learners::merge, learner, others.at(static_cast<std::size_t>(*picked)));
      open_ = false;
    }
  });
  flow.space();
  flow.row([&](Row& row) {
    if (!row.button("learner/delete", msg("Delete this learner"))) return;
    learners_.later(&Learners::remove, learner);
    open_ = false;
  });
  flow.text(msg("Their lessons and puzzles go with them. Their matches stay in the list."),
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

#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/study/lesson.hpp"
#include "storage/homework.hpp"
#include "tool/features/homework/roster.hpp"
#include "tool/panels/workspace.hpp"

namespace tric {

// The Homework screen's model: the roster, and the homework that is being put together.
class HomeworkDesk {
 public:
  struct LessonOnOffer {
    Item item;
    Wording title;
    std::optional<LessonGroup> group;  // only for a built-in one
  };

  explicit HomeworkDesk(Workspace& workspace);
  void update();

  const Roster& roster() const { return stored_->roster; }
  const std::optional<Text>& fault() const { return stored_.fault(); }
  const std::vector<LessonOnOffer>& lessons() const { return stored_->lessons; }
  Text name_of(const Item& item) const;

  // Null while all are shown together.
  const Roster::SetWork* picked_set() const { return roster().set_with(picked_set_); }
  std::string_view picked_key() const;
  void pick_set(const std::string& key) { picked_set_ = key; }
  const Roster::Pupil* picked_pupil() const;
  void pick_pupil(std::optional<LearnerId> id) { picked_pupil_ = id; }
  void share();
  // A notice offers to undo each. A pupil loses only the results that are shown.
  void remove_set();
  void remove_pupil();

  // It lasts through a restart.
  const std::optional<Agenda>& draft() const { return draft_; }
  void begin();
  // With puzzles on the maxims that the class misses most.
  void begin_on_misses();
  void retitle(const std::string& title);
  void add(const Item& item);
  // Each adds one that the class has not been set yet, while there are any.
  void add_puzzle(const Maxim* maxim);
  void add_deal(int level);
  void add_round();
  void drop(const Item& item);
  void discard();
  // Stores the draft, and offers its link.
  void set();

 private:
  struct Stored {
    Roster roster;
    std::vector<LessonOnOffer> lessons;
  };
  using Papers = std::vector<std::pair<Paper, std::string>>;

  void add_freshest(const std::vector<Item>& items);
  void remember_draft();
  void remove(const Papers& gone, const Text& news);

  Workspace& workspace_;
  Watched<Stored> stored_{workspace_.database};
  std::string picked_set_;
  std::optional<LearnerId> picked_pupil_;
  std::optional<Agenda> draft_;
  bool draft_recalled_ = false;
  mutable std::map<std::string, Text> names_;  // by an item's text, which is slow to read
};

}  // namespace tric

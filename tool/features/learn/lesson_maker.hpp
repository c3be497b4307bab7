#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/study/lesson_draft.hpp"
#include "tool/features/learn/lesson_shelf.hpp"
#include "tool/panels/workspace.hpp"
#include "tool/session/background.hpp"
#include "tool/session/kept.hpp"

namespace tric {

// The lesson that is being written. Each change is stored among the user's own, and merged with
// those that are made elsewhere.
class LessonMaker {
 public:
  // What a click on the table does.
  enum class Tool : std::uint8_t { ring, play, right, wrong };
  using Edit = std::function<void(DraftPage&)>;
  // What is worked out from the page, once for each change.
  struct Shown {
    Match match;
    Outline outline;
    Text narration;
    std::optional<int> moves_between;  // if those of the page before lead here
  };

  LessonMaker(Workspace& workspace, LessonShelf& shelf) : workspace_(workspace), shelf_(shelf) {}
  LessonMaker(const LessonMaker&) = delete;
  LessonMaker& operator=(const LessonMaker&) = delete;
  void update();

  // Each takes the place of the lesson that is open.
  void make(const LessonWish& wish);
  // One that is not the user's own is changed in a copy.
  void open(std::size_t entry);
  bool is_open() const { return state_.has_value(); }

  // All the rest are only for one that is open.
  const LessonDraft& draft() const { return state_->draft; }
  const std::string& text() const { return (*kept_)->text; }
  const std::string& key() const { return (*kept_)->hold.key; }
  std::size_t index() const { return state_->index; }
  const DraftPage& page() const { return draft().pages[index()]; }
  const Shown& shown() const { return shown_; }
  std::vector<Tool> tools() const;
  Tool tool() const { return tool_; }
  bool is_saved() const { return kept_->is_stored() && kept_->is_saved(); }
  bool can_undo() const { return !earlier_.empty(); }
  bool asking_coach() const { return coach_.busy(); }

  void turn_to(std::size_t index);
  void take_tool(Tool tool) { tool_ = tool; }
  // If `change` throws, nothing changes. A run of changes with one `topic` is undone as one.
  void edit(const Edit& change, const std::string& topic);
  // The original, or else the translation with that key.
  void set_title(const std::string& title, const std::string& translation);
  void set_task(DraftPage::Task task);
  void use_tool(const Move& move);
  // Adds to the page's right moves those that are as good as its first.
  void ask_coach() { consult_coach(true); }
  void add_page();
  // The place shown on the Table tab: as a task, if the review found a mistake there.
  void add_from_table();
  void move_page(bool later);
  void remove_page();
  void undo();

  // Turns to the first page that lacks something, and throws Error.
  void require_whole();
  // Gives its place on the shelf.
  std::size_t save();
  void close();
  void discard();

 private:
  struct State {
    LessonDraft draft;
    std::size_t index = 0;
  };
  struct Advice {
    DraftPage page;
    std::vector<Move> moves;
    bool reported = false;
  };

  void begin(LessonDraft draft, OwnLesson lesson);
  void follow_others();
  void put_away();
  void enter(State state, const std::string& topic = {});
  void insert(const std::vector<DraftPage>& pages);
  void changed(std::string text);
  void refresh();
  void consult_coach(bool reported);
  void take(const Advice& advice);

  Workspace& workspace_;
  LessonShelf& shelf_;
  std::optional<State> state_;
  std::vector<State> earlier_;
  std::string topic_;
  Shown shown_;
  Tool tool_ = Tool::ring;
  std::optional<Kept<OwnLesson>> kept_;
  Background<Advice> coach_;
};

}  // namespace tric

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tool/panels/workspace.hpp"

namespace tric {

// The notes at the place shown, and the one that is being written. Each change to it goes into the
// match at once, so there is nothing to save and nothing to lose.
class Notebook {
 public:
  explicit Notebook(Workspace& workspace) : workspace_(workspace) {}
  void update();

  std::string_view language() const { return keyword(workspace_.language); }
  // Those that were written for the viewer, and all that the gate would give on request.
  const std::vector<StepNote>& shown_on_line() const { return shown_on_line_; }
  const std::vector<StepNote>& all_on_line() const { return all_on_line_; }
  // Of every note shown here.
  std::string all_words() const;
  std::size_t count() const { return here_.size(); }
  std::size_t index() const { return index_; }
  // The one being written, or else the one turned to; or null.
  const StepNote* note() const;
  // Whether there are more here, which were not written for the viewer.
  bool has_hidden() const { return has_hidden_; }
  bool writing() const { return writing_.has_value(); }
  int writings() const { return writings_; }  // counts the times that it has begun
  bool can_write() const;

  void turn_to(std::size_t index) { index_ = index; }
  void show_hidden() { showing_hidden_ = true; }
  // Takes up the note shown, or else a new one.
  void write();
  void set_words(const std::string& words);
  void toggle_ring(Card card);
  void set_seen_as(SeenAs seat);
  void finish();
  // These two can be undone from a notice.
  void cancel();
  void remove();

 private:
  struct Writing {
    StepNote original;
    StepNote typed;
    StepNote kept;  // as the match has it
  };

  void keep();
  void replace_and_finish(const StepNote& note, const Text& news);

  Workspace& workspace_;
  Gate& gate_ = workspace_.session.gate;
  std::int64_t stamp_ = -1;
  std::pair<int, int> opening_and_step_;
  Viewer viewer_;
  bool presents_all_ = false;
  std::vector<StepNote> shown_on_line_;
  std::vector<StepNote> all_on_line_;
  std::vector<StepNote> here_;
  std::size_t index_ = 0;
  bool has_hidden_ = false;
  bool showing_hidden_ = false;
  std::optional<Writing> writing_;
  int writings_ = 0;
};

}  // namespace tric

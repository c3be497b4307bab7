#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/study/comparison.hpp"
#include "storage/own_games.hpp"
#include "tool/features/lab/gallery.hpp"
#include "tool/features/lab/lab_values.hpp"

namespace tric {

// The Rule lab's model: a set-up, the rules that it is compared with, and the gallery.
class Lab {
 public:
  using Edit = std::function<void(LabDraft&)>;

  explicit Lab(Workspace& workspace);
  void update();

  Gallery gallery;
  bool in_gallery() const { return in_gallery_; }
  void show_gallery(bool shown) { in_gallery_ = shown; }
  void show_example(HouseRule rule);
  RuleSet rules() const;  // of what is shown
  // The same. Throws Error if the draft can't be played.
  std::optional<Link> link() const;

  const LabDraft& draft() const { return state_.draft; }
  const std::optional<Replay>& replay() const { return replay_; }
  // If `change` throws, nothing changes.
  void edit(const Edit& change);
  bool can_undo() const { return !earlier_.empty(); }
  void undo();
  void take_from_table();
  void take_from_gallery();
  void deal_the_rest();

  // The draft's rules are compared with those that it had when it was taken, or last kept.
  bool comparing() const { return state_.before != draft().rules(); }
  const Comparison& comparison() const { return comparison_; }
  const LabValues& values_before() const { return values_before_; }
  const LabValues& values_now() const { return values_now_; }
  void keep_rules() { enter({draft(), draft().rules()}); }
  const std::vector<OwnGame>& own_games() const { return *own_games_; }

  // These take the legal moves only, and throw Error if the draft can't be played.
  void play_on();
  void store();
  void copy();
  void make_lesson() { workspace_.make_lesson({record()}); }
  void add_to_gallery(const std::string& title, const std::string& question,
                      const std::string& answer);

 private:
  struct State {
    LabDraft draft;
    RuleSet before;

    bool operator==(const State&) const = default;
  };

  void enter(State state);
  void refresh();
  Record record() const;

  Workspace& workspace_;
  bool in_gallery_ = false;
  State state_;
  std::vector<State> earlier_;
  std::optional<Replay> replay_;
  Comparison comparison_;
  LabValues values_before_;
  LabValues values_now_;
  Watched<std::vector<OwnGame>> own_games_{workspace_.database};
};

}  // namespace tric

#pragma once

#include <optional>

#include "tool/features/follow/follower.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/panels/table_scene.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

// Where a real game is entered: one question at a time, over the pack. But for `offer`, use it only
// while the follower has a round.
class FollowPanel {
 public:
  explicit FollowPanel(ReadOnly<Follower> follower) : follower_(follower) {}

  // Call before anything else is drawn, as it takes the keys of the cards.
  void read_keys() const;
  // `table` is the scene's own.
  void dress(TableScene& scene, SeenTable& table) const;
  ui::Panel panel(const std::optional<Move>& advised);
  void offer(ui::Menu& menu) const;

 private:
  const RealRound& round() const { return *follower_->round(); }
  bool correcting() const { return follower_->choice().correcting; }
  void draw_pack(ui::Rect area, const std::optional<Move>& advised);
  void draw_contracts(ui::Rect area, const std::optional<Move>& advised) const;
  void draw_choices(ui::Row& row) const;
  void draw_status(ui::Flow& flow) const;

  ReadOnly<Follower> follower_;
  std::optional<Card> clicked_;  // and still under the pointer
};

}  // namespace tric

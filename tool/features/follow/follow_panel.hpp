#pragma once

#include <optional>

#include "tool/features/follow/follower.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/panels/table_scene.hpp"
#include "tool/ui/geometry.hpp"

namespace tric {

// Where a real game is entered: one question at a time, over the pack. Use it only while the
// follower has a round.
class FollowPanel {
 public:
  static constexpr float height = 244;

  explicit FollowPanel(ReadOnly<Follower> follower) : follower_(follower) {}

  // Call before anything else is drawn, as it takes the keys of the cards.
  void read_keys();
  // `table` is the scene's own.
  void dress(TableScene& scene, SeenTable& table) const;
  void draw(ui::Rect area, const std::optional<Move>& advised);

 private:
  const RealRound& round() const { return *follower_->round(); }
  void read_card_keys();
  void choose(Card card);
  void undo();
  void draw_pack(ui::Rect area, const std::optional<Move>& advised);
  void draw_contracts(ui::Rect area, const std::optional<Move>& advised) const;
  void draw_choices(ui::Rect row) const;
  void draw_status(ui::Rect area) const;

  ReadOnly<Follower> follower_;
  // Half of a card's name.
  std::optional<int> rank_;
  std::optional<Suit> suit_;
  bool swapping_ = false;
  std::optional<Card> to_swap_;
  std::optional<Card> clicked_;  // and still under the pointer
};

}  // namespace tric

#pragma once

#include "tool/features/lab/lab.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

// Making the lab's next move in any phase, and the moves so far.
class LabMoves {
 public:
  explicit LabMoves(ReadOnly<Lab> lab) : lab_(lab) {}

  // Call first in each frame.
  void follow();
  CardSet lifted() const { return lifted_; }  // for the discard
  void click(Card card);

  // These need a draft that can be played.
  void draw_controls(ui::Flow& flow);
  void draw_trick(ui::Flow& flow) const;
  void draw_strip(ui::Row& row) const;

 private:
  void make(const Move& move);
  void draw_buttons(ui::Row& row, const Match& match);
  void draw_chips(ui::Rect room) const;
  void keep(int count) const;

  ReadOnly<Lab> lab_;
  CardSet lifted_;
  Seat receiver_ = Seat::south;
  bool moved_by_key_ = false;
};

}  // namespace tric

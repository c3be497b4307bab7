#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tool/features/lab/lab.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

// The lab's cards, in their piles. They can be dragged from any to any other, or typed.
class LabCards {
 public:
  explicit LabCards(ReadOnly<Lab> lab) : lab_(lab) {}

  // As dealt, with its first six apart, until the first move; then as it is now. `lifted` cards
  // stand out of the row.
  void draw_hand(ui::Flow& flow, Seat seat, CardSet lifted);
  void draw_kitty(ui::Flow& flow);
  void draw_spare(ui::Flow& flow);
  void draw_field(ui::Row& row, std::optional<Seat> seat);  // a hand's, or else the kitty's
  // Call last in each frame. Gives a card of a hand that was clicked rather than dragged.
  std::optional<Card> finish();

  bool dragging() const { return drag_ && drag_->moved; }
  // What is wrong with the cards typed.
  std::vector<Text> faults() const;

 private:
  struct Drag {
    Card card;
    ui::Point from;
    bool moved = false;  // far enough to be no click
  };
  // A pile as it is being typed.
  struct Field {
    std::string typed;
    std::string tidy;  // what `typed` last stood for
    Text fault;
  };

  void draw_well(ui::Rect area, Pile pile, const Text& name);
  void draw_row(ui::Rect row, CardSet cards, Pile pile, CardSet lifted = {});
  void hold(Card card, const ui::Touch& touch);
  void drop(Card card) const;

  ReadOnly<Lab> lab_;
  std::optional<Drag> drag_;
  PerSeat<Field> hand_fields_;
  Field kitty_field_;
  // In this frame.
  bool held_ = false;
  std::optional<Card> clicked_;
  std::optional<Card> card_under_pointer_;
  std::optional<Pile> pile_under_pointer_;
};

}  // namespace tric

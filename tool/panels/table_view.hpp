#pragma once

#include <span>
#include <string>

#include "tool/panels/card_motion.hpp"
#include "tool/panels/table_plan.hpp"
#include "tool/panels/table_scene.hpp"

namespace tric {

// The green table, turned so that its `bottom` seat is nearest: hands, kitty, discards, the trick,
// and the controls of every phase. It knows nothing of a session, so lessons and the lab use it
// too. It needs 440 in height, and goes down to a phone's width.
class TableView {
 public:
  TableAction draw(ui::Rect area, const TableScene& scene);

  // After draw(): the room on either side of the bottom name, for the caller's own buttons.
  ui::Rect left_corner() const { return plan_.left_corner; }
  ui::Rect right_corner() const { return plan_.right_corner; }

 private:
  // table_view.cpp
  void notice_change(ui::Rect area, const TableScene& scene);
  void attempt(const Move& move, const TableScene& scene);
  ui::Rect draw_name(Seat seat, const TableScene& scene);
  void offer_turning(const std::string& part, ui::Rect rect, Seat seat);
  void draw_prompt(ui::Rect row, const TableScene& scene) const;
  void draw_sides(const TableScene& scene);
  void draw_exchanges(ui::Rect area, const SeenTable& table) const;
  void draw_pile(ui::Rect row, const SeenCards& cards, bool from_right, const TableScene& scene);
  // Gives where it is now, on its way to `place`.
  ui::Rect draw_card(ui::Rect place, Card card, const TableScene& scene, bool dimmed = false,
                     float uncovered = 1);

  // table_hand.cpp
  void draw_hand(Seat seat, const TableScene& scene);
  // Gives the room that the cards take.
  ui::Rect draw_row(ui::Rect row, Seat seat, std::span<const Card> faces, int backs,
                    const TableScene& scene);
  void offer_picking(Card card, ui::Rect rect, const TableScene& scene, bool reminder = false);
  void touch_card(Card card, ui::Rect strip, ui::Rect& place, const TableScene& scene);
  Move move_with(Card card, Phase phase) const;
  void read_typing(const TableScene& scene);

  // table_centre.cpp
  void draw_centre(ui::Rect area, const TableScene& scene);
  void draw_contracts(ui::Rect area, const TableScene& scene);
  void draw_exchange(ui::Rect area, const TableScene& scene);
  void draw_discard(ui::Rect area, const TableScene& scene);
  void draw_trick(ui::Rect area, const TableScene& scene);

  std::optional<SeenTable> shown_;
  PerSeat<ui::Rect> hand_middles_;  // where a card comes from if it was face down
  ui::Rect area_;
  bool active_ = false;  // the user can move now
  bool was_active_ = false;
  double sheet_from_ = 0;  // when the last trick has been shown for long enough
  CardMotion motion_;
  CardSet lifted_;
  std::optional<Card> focused_card_;
  bool rank_typed_ = false;
  Seat receiver_ = Seat::south;
  Text refusal_;
  std::optional<Card> refused_card_;
  TableAction action_;
  TablePlan plan_;
};

}  // namespace tric

#pragma once

#include <span>
#include <string>

#include "tool/panels/card_motion.hpp"
#include "tool/panels/table_plan.hpp"
#include "tool/panels/table_scene.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

// The green table, turned so that its `bottom` seat is nearest: hands, kitty, discards, the trick,
// and the controls of every phase. It knows nothing of a session, so lessons and the lab use it
// too.
class TableView {
 public:
  TableAction draw(ui::Flow& flow, const TableScene& scene);

 private:
  // table_view.cpp
  TableAction draw(ui::Rect area, const TableScene& scene);
  TablePlan::Parts measure(float width, const TableScene& scene, bool playing);
  void draw_undealt(ui::Rect area, const TableScene& scene);
  void draw_bottom_row(ui::Row& row, float width, float height, const TableScene& scene);
  void draw_sheet(const TableScene& scene, float height);
  void notice_change(ui::Rect area, const TableScene& scene);
  void attempt(const Move& move, const TableScene& scene);
  void draw_name(ui::Rect pill, Seat seat, const TableScene& scene);
  void offer_turning(const std::string& part, ui::Rect rect, Seat seat);
  std::pair<ui::Words, ui::Style> prompt_in(float width, const TableScene& scene) const;
  void draw_sides(const TableScene& scene);
  void draw_exchanges(ui::Rect area, const SeenTable& table) const;
  void draw_pile(ui::Rect& area, const Text& caption, const Text& brief, bool is_kitty,
                 const TableScene& scene);
  // Gives where it is now, on its way to `place`.
  ui::Rect draw_card(ui::Rect place, Card card, const TableScene& scene, bool dimmed = false,
                     float uncovered = 1);

  // table_hand.cpp
  static Text cards_in_words(const Text& whose, const SeenCards& cards);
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

// A panel for a table, and for whatever else its body puts with it.
ui::Panel table_panel(ui::Flow::Body body);

}  // namespace tric

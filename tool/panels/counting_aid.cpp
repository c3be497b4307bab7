#include "tool/panels/counting_aid.hpp"

#include <algorithm>

#include "engine/ai/pupil/card_count.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

Text voids_in(Suit suit, const CardCount& count, Seat seat) {
  const bool left = count.has_shown_void(left_of(seat), suit);
  const bool right = count.has_shown_void(right_of(seat), suit);
  if (left && right) return msg("neither has any");
  if (!left && !right) return {};
  return msg("{0} has none", left ? left_of(seat) : right_of(seat));
}

}  // namespace

void draw_counting_aid(Rect area, const PlayerView& view) {
  const CardCount count(view);
  Rect head = area.cut_top(22, 2);
  head.cut_left(text(head, msg("Cards out"), {Font::heading}), 10);
  const bool with_discards = !view.is_position() && view.seat != view.caller;
  if (view.phase == Phase::play && with_discards) {
    text(head, msg("with the four discards"), {Font::small, colour::muted, Align::right});
  }
  std::array suits = all_suits;
  const auto is_trumps = [&count](Suit suit) { return count.trump_cards.in(suit).any(); };
  std::stable_partition(suits.begin(), suits.end(), is_trumps);
  for (const Suit suit : suits) {
    Rect row = area.cut_top(24, 2);
    if (is_trumps(suit)) fill(row.inset(-6, 0), colour::raised, 5);
    text(row.cut_left(20), symbol(suit), {Font::heading, colour::of(suit)});
    text(row.cut_left(22, 8), verbatim(count.out.in(suit).size()),
         {Font::bold, colour::text, Align::right});
    if (is_trumps(suit)) row.cut_left(text(row, msg("trumps"), {Font::small, colour::muted}), 8);
    text(row, voids_in(suit, count, view.seat), {Font::body, colour::accent, Align::right});
  }
}

}  // namespace tric

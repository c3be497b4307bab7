#include "tool/panels/counting_aid.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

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

// Trumps first.
std::array<Suit, 4> suits_in_order(const CardCount& count) {
  std::array suits = all_suits;
  std::stable_partition(suits.begin(), suits.end(),
                        [&count](Suit suit) { return count.trump_cards.in(suit).any(); });
  return suits;
}

void draw_brief_count(Rect area, const CardCount& count, Seat seat) {
  Rect row = area.cut_top(20, 1);
  row.cut_left(text(row, msg("Cards out"), {Font::bold}), 10);
  std::vector<Text> voids;
  int column = 0;
  for (const Suit suit : suits_in_order(count)) {
    const Rect cell = row.column(column++, 4, 4);
    if (count.trump_cards.in(suit).any()) fill(cell, colour::raised, 5);
    suited_text(cell, std::string(symbol(suit)) + ' ' + std::to_string(count.out.in(suit).size()),
                {Font::bold, colour::text, Align::centre});
    const Text shown = voids_in(suit, count, seat);
    if (!shown.empty()) voids.push_back(joined({verbatim(std::string(symbol(suit))), shown}, " "));
  }
  suited_text(area, joined(voids, " · "), {Font::small, colour::accent});
}

}  // namespace

void draw_counting_aid(Rect area, const PlayerView& view) {
  const CardCount count(view);
  if (area.h < counting_aid_height - 1) return draw_brief_count(area, count, view.seat);
  Rect head = area.cut_top(22, 2);
  head.cut_left(text(head, msg("Cards out"), {Font::heading}), 10);
  const bool with_discards = !view.is_position() && view.seat != view.caller;
  if (view.phase == Phase::play && with_discards) {
    text(head, msg("with the four discards"), {Font::small, colour::muted, Align::right});
  }
  const auto is_trumps = [&count](Suit suit) { return count.trump_cards.in(suit).any(); };
  for (const Suit suit : suits_in_order(count)) {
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

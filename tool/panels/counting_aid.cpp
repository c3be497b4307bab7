#include "tool/panels/counting_aid.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "engine/ideas/card_count.hpp"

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

bool is_trumps(Suit suit, const CardCount& count) { return count.trump_cards.in(suit).any(); }

void draw_brief_count(Rect area, const CardCount& count, Seat seat) {
  std::vector<Text> voids;
  Rect row = area.cut_top(20, 1);
  row.cut_left(text(row, msg("Cards out"), {Font::bold}), 10);
  int column = 0;
  for (const Suit suit : suits_in_order(count)) {
    const Rect cell = row.column(column++, 4, 4);
    if (is_trumps(suit, count)) fill(cell, colour::raised, 5);
    suited_text(cell, std::string(symbol(suit)) + ' ' + std::to_string(count.out.in(suit).size()),
                {Font::bold, colour::text, Align::centre});
    const Text shown = voids_in(suit, count, seat);
    if (!shown.empty()) voids.push_back(joined({verbatim(std::string(symbol(suit))), shown}, " "));
  }
  paragraph(area, joined(voids, " · "), {Font::small, colour::accent});
}

void draw_whole_count(Rect area, const CardCount& count, const PlayerView& view) {
  Rect head = area.cut_top(22, 2);
  head.cut_left(text(head, msg("Cards out"), {Font::heading}), 10);
  const Words aside = msg("with the four discards");
  if (view.phase == Phase::play && !view.is_position() && view.seat != view.caller &&
      width_of(aside, Font::small) <= head.w) {
    text(head, aside, {Font::small, colour::muted, Align::right});
  }
  for (const Suit suit : suits_in_order(count)) {
    Rect row = area.cut_top(24, 2);
    if (is_trumps(suit, count)) fill(row.inset(-6, 0), colour::raised, 5);
    text(row.cut_left(20), symbol(suit), {Font::heading, colour::of(suit)});
    text(row.cut_left(22, 8), verbatim(count.out.in(suit).size()),
         {Font::bold, colour::text, Align::right});
    if (is_trumps(suit, count))
      row.cut_left(text(row, msg("trumps"), {Font::small, colour::muted}), 8);
    text(row, voids_in(suit, count, view.seat), {Font::body, colour::accent, Align::right});
  }
}

}  // namespace

void draw_counting_aid(Flow& flow, const PlayerView& view) {
  constexpr float whole_height = 126;
  const CardCount count(view);
  std::vector<Text> spoken{msg("Cards out")};
  std::vector<Text> voids;
  for (const Suit suit : suits_in_order(count)) {
    const Text shown = voids_in(suit, count, view.seat);
    spoken.push_back(
        joined({make_text("{0} {1}", "", {suit, count.out.in(suit).size()}), shown}, ", "));
    if (!shown.empty()) voids.push_back(joined({verbatim("♠"), shown}, " "));
  }
  const float brief_height = 21 + paragraph_height(flow.width(), joined(voids, " · "), Font::small);
  flow.canvas({brief_height, whole_height}, [&](Rect area) {
    const Group group(NodeRole::picture, area, joined(spoken, "; "));
    area.h < whole_height - 1
        ? draw_brief_count(area.centred(area.w, brief_height), count, view.seat)
        : draw_whole_count(area, count, view);
  });
}

}  // namespace tric

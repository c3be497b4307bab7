#include "tool/features/reasoning/belief_panel.hpp"

#include <array>

#include "tool/ui/cards.hpp"

namespace tric {

using namespace ui;

namespace {

// The left opponent's share is always at the left of a cell and darker, and the right one's at the
// right and lighter, so the map reads without colour too.
std::array<Seat, 2> opponents(Seat seat) { return {left_of(seat), right_of(seat)}; }

Colour share_colour(Seat holder, Seat seat) {
  return colour::of(holder).faded(holder == left_of(seat) ? 0.34F : 0.68F);
}

std::optional<Seat> holder(const SeenTable& table, Card card) {
  for (const Seat seat : all_seats) {
    if (table.seats[seat].hand.faces.contains(card)) return seat;
  }
  // Before the call, the caller's other cards lie face down: they are those that are nowhere else.
  const bool face_down =
      table.seats[table.caller].hand.backs > 0 && !table.kitty.faces.contains(card);
  return face_down ? std::optional(table.caller) : std::nullopt;
}

Text belief_words(const CardBelief& belief, const SeenTable& table) {
  std::vector<Text> odds;
  const auto add = [&odds](const Text& place, double chance) {
    if (chance > 0) odds.push_back(make_text("{0} {1}", "", {place, Percent{chance}}));
  };
  for (const Seat seat : all_seats) add(verbatim(seat), belief.held[seat]);
  add(msg("kitty"), belief.kitty);
  add(msg("discards"), belief.discards);
  std::vector<Text> lines{make_text("{0}: {1}", "", {belief.card, joined(odds, " · ")})};
  lines.insert(lines.end(), belief.evidence.begin(), belief.evidence.end());
  if (belief.evidence.empty()) lines.push_back(msg("Only the sizes of the hands say anything."));
  if (table.viewer.sees_all()) {
    const std::optional<Seat> truth = holder(table, belief.card);
    lines.push_back(truth ? msg("In truth {0} holds it.", *truth)
                          : msg("In truth it is in no hand."));
  }
  return joined(lines, "\n");
}

void draw_belief(Rect cell, const CardBelief& belief, Seat seat, const SeenTable& table) {
  const auto [left, right] = opponents(seat);
  const auto share = [&cell](double chance) { return cell.w * static_cast<float>(chance); };
  fill(cell, colour::window);
  Rect rest = cell;
  fill(rest.cut_left(share(belief.held[left])), share_colour(left, seat));
  fill(rest.cut_right(share(belief.held[right])), share_colour(right, seat));
  cell_rank(cell, belief.card, colour::white);
  if (!table.viewer.sees_all()) return;
  const std::optional<Seat> truth = holder(table, belief.card);
  const float y = cell.bottom();
  if (truth == left) triangle({cell.x, y - 7}, {cell.x + 7, y}, {cell.x, y}, colour::white);
  if (truth == right) {
    triangle({cell.right(), y - 7}, {cell.right(), y}, {cell.right() - 7, y}, colour::white);
  }
}

void draw_belief_map(Rect area, const SeenTable& table, const Beliefs* beliefs, Seat seat) {
  CardSet unseen;
  if (beliefs != nullptr) {
    for (const CardBelief& belief : beliefs->cards) unseen.add(belief.card);
  }
  const auto belief_of = [beliefs](Card card) -> const CardBelief& {
    return *std::find_if(beliefs->cards.begin(), beliefs->cards.end(),
                         [card](const CardBelief& belief) { return belief.card == card; });
  };
  // The map is one stop for Tab; Enter then walks over its cards.
  static int walked = 0;
  const auto walked_to = [&] {
    return sorted(unseen)[static_cast<std::size_t>(walked % unseen.size())];
  };
  const Touch touch =
      unseen.any() ? target("beliefs", area, {.label = msg("Where the cards may be")}) : Touch{};
  walked = touch.focused ? walked + static_cast<int>(touch.pressed) : 0;
  focus_ring(area, touch);
  if (touch.focused) announce("belief", belief_words(belief_of(walked_to()), table));
  const Group group(NodeRole::picture, area, "");
  card_grid(area, unseen, [&](Card card, Rect cell) {
    draw_belief(cell, belief_of(card), seat, table);
    if (!hovering(cell) && !(touch.focused && walked_to() == card)) return;
    outline(cell.inset(-2), colour::white, 3, 2);
    tooltip(cell, belief_words(belief_of(card), table));
  });
}

}  // namespace

void draw_belief_panel(Flow& flow, const SeenTable& table, const Beliefs* beliefs) {
  const std::optional<Seat> turn = table.viewer == Viewer::nobody() ? std::nullopt : table.turn;
  const Seat seat = table.viewer.seat().value_or(turn.value_or(Seat::south));
  flow.heading(turn ? msg("Where {0} thinks the cards are", seat) : msg("Unseen cards"));
  flow.canvas({76, 84, 124}, [&](Rect area) { draw_belief_map(area, table, beliefs, seat); });
  if (!turn) return;
  flow.row([&](Row& row) {
    for (const Seat other : opponents(seat)) {
      const Words name = verbatim(other);
      Rect key = row.take(std::min(width_of(name, Font::small_bold), 120.0F) + 16, 18);
      fill(key.cut_left(10, 4).centred(10, 12), share_colour(other, seat), 2);
      text(key, name, {Font::small_bold, colour::of(other)});
    }
    row.text(table.viewer.seat()
                 ? msg("Dark: in neither hand. Hover for the evidence.")
                 : msg("The white corner marks who has it. Hover for the evidence."),
             {Font::small, colour::muted});
  });
}

}  // namespace tric

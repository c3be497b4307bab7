#include "tool/features/lab/lab_values.hpp"

#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

std::string range_words(const std::optional<TrickRange>& range) {
  if (!range) return "…";
  const std::string least = std::to_string(range->least);
  return range->exact() ? least : least + "–" + std::to_string(range->most);
}

// "3", or "2 → 3" where the house rule last toggled has changed it.
std::string change_words(const std::optional<TrickRange>& before,
                         const std::optional<TrickRange>& now) {
  return before && before != now ? range_words(before) + "→" + range_words(now) : range_words(now);
}

std::optional<TrickRange> value_of(const Solution* solution, Card card) {
  if (solution == nullptr) return std::nullopt;
  for (const CardValue& value : solution->cards) {
    if (value.card == card) return value.tricks;
  }
  return std::nullopt;
}

// Gives the card pressed.
std::optional<Card> draw_card_values(Rect area, const PositionLab& lab, const Solution* now,
                                     const Solution* before) {
  constexpr int columns = 8;
  const CardPlay& play = lab.match()->round().card_play();
  const CardSet legal = play.legal();
  std::optional<Card> picked;
  int place = 0;
  for (const Card card : sorted(legal | lab.legal_before())) {
    const Rect tile = area.row(place / columns, 2, 4).column(place % columns, columns, 4);
    ++place;
    if (!legal.contains(card)) {
      outline(tile, colour::control, 5);
      text(tile, label(card), {Font::bold, colour::faint, Align::centre});
      line({tile.x + 6, tile.bottom() - 6}, {tile.right() - 6, tile.y + 6}, colour::muted, 1.2F);
      continue;
    }
    const std::optional<TrickRange> value = value_of(now, card);
    const bool best = value && value->exact() && value == now->tricks[play.turn()];
    fill(tile, best ? colour::good.faded(0.18F) : colour::well, 5);
    if (best) outline(tile, colour::good, 5, 1.5F);
    if (list_row("lab/play/" + to_string(card), tile, false).pressed) picked = card;
    const Rect inside = tile.inset(1, 3);
    text(inside.row(0, 2), label(card), {Font::bold, colour::of(card.suit()), Align::centre});
    const std::string words = change_words(value_of(before, card), value);
    text(inside.row(1, 2), words,
         {words.size() > 2 ? Font::small_bold : Font::bold, colour::text, Align::centre});
  }
  return picked;
}

void draw_seat_values(Rect row, const Solution* now, const Solution* before) {
  const auto of_seat = [](const Solution* solution, Seat seat) {
    return solution == nullptr ? std::nullopt : std::optional(solution->tricks[seat]);
  };
  for (const Seat seat : all_seats) {
    Rect cell = row.column(static_cast<int>(seat), seat_count, 8);
    seat_mark(cell.cut_left(10, 6).centre(), seat);
    cell.cut_left(text(cell, verbatim(seat), {Font::body, colour::muted}), 8);
    text(cell, change_words(of_seat(before, seat), of_seat(now, seat)), {Font::bold});
  }
}

}  // namespace

void draw_lab_values(Rect area, PositionLab& lab) {
  Rect inside = panel(area, msg("Exact values"), lab.solving() ? msg("solving…") : Text());
  const Style note{Font::body, colour::muted};
  if (lab.failure()) return paragraph(inside, *lab.failure(), {Font::body, colour::bad});
  if (!lab.match()) return paragraph(inside, msg("Mend the position first."), note);
  if (!lab.match()->turn()) return paragraph(inside, msg("The position is played out."), note);

  const std::optional<PositionLab::Values>& values = lab.values();
  const Solution* now = values ? &values->now : nullptr;
  const Solution* before = values && values->before ? &*values->before : nullptr;
  const Style caption{Font::small, colour::muted};
  const Seat seat = *lab.match()->turn();
  text(inside.cut_top(16, 4), msg("Tricks that {0} ends with after each card", seat), caption);
  draw_seat_values(inside.cut_bottom(22), now, before);
  text(inside.cut_bottom(16, 6), msg("Each seat's tricks if the other two play against it"),
       caption);
  inside.h = std::min(inside.h, 120.0F);
  if (const std::optional<Card> card = draw_card_values(inside, lab, now, before)) {
    lab.edit([&](PositionDraft& draft) { draft.play(*card); });
    const CardSet legal = lab.match()->legal().cards;
    focus(legal.any() ? "lab/play/" + to_string(sorted(legal).front()) : "lab/unplay");
  }
}

}  // namespace tric

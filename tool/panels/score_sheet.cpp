#include "tool/panels/score_sheet.hpp"

#include "tool/panels/terms.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

bool draw_score_sheet(Rect room, const SeenTable& table, const Text& button_label) {
  const RoundResult& result = *table.result;
  const bool over = table.phase == Phase::over;
  const float width = std::min(room.w, 420.0F);
  const float verdict = over ? paragraph_height(width - 40, table.outcome, Font::heading) + 10 : 0;
  const Rect sheet = room.centred(width, 176 + verdict + (button_label.empty() ? 0.0F : 46.0F));
  fill(sheet, colour::panel, 12);
  outline(sheet, colour::control, 12);
  Rect inside = sheet.inset(20, 14);
  Rect head = inside.cut_top(28, 6);
  head.cut_left(text(head, table.position ? msg("Position") : msg("Round {0}", result.number),
                     {Font::large}));
  suited_text(head, contract_label(result.contract), {Font::heading, colour::text, Align::right});

  const auto cell = [](Rect row, int column) { return row.cut_right(190).column(column, 3); };
  const Rect titles = inside.cut_top(20, 2);
  int column = 0;
  for (const Text& title : {msg("tricks"), msg("points"), msg("total")}) {
    text(cell(titles, column++), title, {Font::small, colour::muted, Align::right});
  }
  for (const Seat seat : all_seats) {
    Rect row = inside.cut_top(28, 2);
    if (table.winners.contains(seat)) fill(row.inset(-8, 0), colour::raised, 5);
    const int points = result.points[seat];
    Colour tone = points > 0 ? colour::good : colour::bad;
    if (points == 0) tone = colour::text;
    const int quota = table.seats[seat].quota;
    text(cell(row, 0),
         make_text(result.contract == Contract::no_tricks ? "{0} (≤{1})" : "{0}/{1}", "",
                   {result.taken[seat], quota}),
         {Font::body, colour::text, Align::right});
    text(cell(row, 1), verbatim(Signed{points}), {Font::bold, tone, Align::right});
    text(cell(row, 2), verbatim(Signed{result.totals[seat]}),
         {Font::bold, colour::text, Align::right});
    seat_mark(row.cut_left(10, 8).centre(), seat);
    text(row.cut_left(row.w - 172), verbatim(seat), {Font::bold});
  }
  inside.cut_top(8);
  if (over) paragraph(inside, table.outcome, {Font::heading, colour::accent, Align::centre}, 10);
  if (button_label.empty()) return false;
  if (focused_id().empty() || focused_id().starts_with("card/")) focus("sheet");
  return button("sheet", inside.cut_bottom(34).centred(button_width(button_label) + 40, 34),
                button_label, Look::primary);
}

}  // namespace tric

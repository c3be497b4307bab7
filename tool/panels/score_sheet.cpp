#include "tool/panels/score_sheet.hpp"

#include "tool/panels/terms.hpp"

namespace tric {

using namespace ui;

bool draw_score_sheet(Flow& flow, const SeenTable& table, const Text& button_label) {
  const RoundResult& result = *table.result;
  flow.row([&](Row& row) {
    row.text(table.position ? msg("Position") : msg("Round {0}", result.number), {Font::large});
    row.spring();
    row.text(contract_label(result.contract), {Font::heading});
  });
  List list{.columns = {{},
                        {.wide = true},
                        {msg("tricks"), Align::right},
                        {msg("points"), Align::right},
                        {msg("total"), Align::right}}};
  for (const Seat seat : all_seats) {
    const int points = result.points[seat];
    const Colour tone = points == 0 ? colour::text : points > 0 ? colour::good : colour::bad;
    const Text tricks = make_text(result.contract == Contract::no_tricks ? "{0} (≤{1})" : "{0}/{1}",
                                  "", {result.taken[seat], table.seats[seat].quota});
    list.lines.push_back(
        {.cells = {{.draw = [seat](Rect cell) { seat_mark(cell.centre(), seat); }, .width = 10},
                   {verbatim(seat), Font::bold},
                   {tricks},
                   {verbatim(Signed{points}), Font::bold, tone},
                   {verbatim(Signed{result.totals[seat]}), Font::bold}},
         .selected = table.winners.contains(seat)});
  }
  flow.list(list);
  if (table.phase == Phase::over) {
    flow.text(table.outcome, {Font::heading, colour::accent, Align::centre});
  }
  announce("score", joined({points_line(result.points), table.outcome}, ". "));
  if (button_label.empty()) return false;
  if (focused_id().empty() || focused_id().starts_with("card/")) focus("sheet");
  bool go = false;
  flow.foot();
  flow.row([&](Row& row) {
    row.justify();
    go = row.button("sheet", button_label, Look::primary);
  });
  return go;
}

}  // namespace tric

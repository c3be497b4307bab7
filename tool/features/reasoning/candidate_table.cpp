#include "tool/features/reasoning/candidate_table.hpp"

#include <algorithm>

#include "tool/panels/terms.hpp"
#include "tool/ui/chart.hpp"

namespace tric {

using namespace ui;

namespace {

Text candidate_label(const Move& move) {
  return move.kind == Move::Kind::call ? contract_label(move.contract) : label(move);
}

Extent value_scale(const std::vector<Candidate>& candidates) {
  Extent scale{-0.2, 0.2};
  for (const Candidate& candidate : candidates) {
    if (!candidate.value) continue;
    scale.low = std::min(scale.low, *candidate.value - candidate.margin.value_or(0));
    scale.high = std::max(scale.high, *candidate.value + candidate.margin.value_or(0));
  }
  return scale;
}

void draw_value(Rect row, const Candidate& candidate, Extent scale) {
  const double value = *candidate.value;
  text(row.cut_right(42, 6), verbatim(Points{value}), {Font::bold, colour::text, Align::right});
  const auto x_of = [&](double points) { return position_in(row, points, scale.low, scale.high); };
  fill({x_of(0), row.y, 1, row.h}, colour::faint);
  signed_bar(row.centred(row.w, 12), value, scale.low, scale.high);
  if (!candidate.margin) return;
  const double from = value - *candidate.margin;
  const double to = value + *candidate.margin;
  fill({x_of(from), row.centre().y - 1, std::max(x_of(to) - x_of(from), 2.0F), 2}, colour::white);
  if (hovering(row)) tooltip(row, msg("95% range: {0} to {1}", Points{from}, Points{to}));
}

List::Line candidate_line(const Candidate& candidate, const CandidateTable& table, Extent scale) {
  List::Cell value{candidate.note, Font::small, colour::muted};
  if (candidate.value) {
    value = {.words = verbatim(Points{*candidate.value}),
             .draw = [&candidate, scale](Rect cell) { draw_value(cell, candidate, scale); },
             .width = 100};
  }
  Text open;
  if (table.open_cards && table.solving && candidate.move.phase() >= Phase::discard)
    open = verbatim("…");
  if (table.open_cards && candidate.open_tricks)
    open = msg_n("{0} trick", "{0} tricks", *candidate.open_tricks);
  const bool made = candidate.move == table.made;
  return {table.id + '/' + to_string(candidate.move),
          {{made ? "▶" : "", Font::small},
           {candidate_label(candidate.move), Font::bold},
           value,
           {candidate.deals > 0 ? verbatim(candidate.deals) : Text(), Font::small, colour::muted},
           {candidate.makes ? verbatim(Percent{*candidate.makes}) : Text()},
           {open}},
          candidate.move == table.picked.value_or(table.decision.move),
          made ? msg("The move that was made") : Text()};
}

}  // namespace

std::optional<Move> draw_candidates(Flow& flow, const CandidateTable& table) {
  const std::vector<Candidate>& candidates = table.decision.candidates;
  if (candidates.empty()) {
    flow.text(candidate_label(table.decision.move), {Font::bold});
    return std::nullopt;
  }
  List list{
      .id = table.id,
      .columns = {{},
                  {msg("move")},
                  {candidates.front().value ? msg("expected points") : Text(), Align::right, true},
                  {msg("deals"), Align::right, false, 3},
                  {table.makes_title, Align::right, false, 1},
                  {msg("open cards"), Align::right, false, 2}},
      .line_height = 24,
      .least_lines = 3};
  const Extent scale = value_scale(candidates);
  for (const Candidate& candidate : candidates) {
    // The move that was made stays in sight, however low it ranks.
    if (candidate.move == table.made) list.pinned = list.lines.size();
    list.lines.push_back(candidate_line(candidate, table, scale));
  }
  const std::optional<std::size_t> line = flow.list(list);
  return line ? std::optional(candidates[*line].move) : std::nullopt;
}

}  // namespace tric

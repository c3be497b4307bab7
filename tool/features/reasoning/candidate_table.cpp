#include "tool/features/reasoning/candidate_table.hpp"

#include <algorithm>

#include "tool/panels/terms.hpp"
#include "tool/ui/chart.hpp"
#include "tool/words/bot_words.hpp"

namespace tric {

using namespace ui;

namespace {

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

const Candidate* weighed_by(const Decision* decision, const Move& move) {
  if (decision == nullptr) return nullptr;
  const auto found = std::ranges::find(decision->candidates, move, &Candidate::move);
  return found != decision->candidates.end() ? &*found : nullptr;
}

// Each player's choice comes first, so that all are in sight; then the player's own, best first,
// and those that only the expert weighed. A bot may have a value for each of thousands of discards.
std::vector<Candidate> candidate_rows(const CandidateTable& table) {
  constexpr std::size_t most_own = 60;
  const Decision& decision = table.decision;
  std::vector<Candidate> rows;
  const auto add = [&](const Move& move) {
    if (std::ranges::count(rows, move, &Candidate::move) > 0) return;
    const Candidate* own = weighed_by(&decision, move);
    rows.push_back(own != nullptr ? *own : Candidate{move});
  };
  if (table.expert != nullptr) {
    add(decision.move);
    add(table.expert->move);
  }
  if (table.expert != nullptr && table.second != nullptr) add(table.second->move);
  for (const Candidate& candidate : decision.candidates) {
    if (rows.size() < most_own) add(candidate.move);
  }
  add(decision.move);
  if (table.second != nullptr) add(table.second->move);
  if (table.expert != nullptr) {
    for (const Candidate& candidate : table.expert->candidates) add(candidate.move);
  }
  return rows;
}

// Another player's value, in bold for the move that it chooses.
List::Cell value_beside(const Decision* other, const Move& move) {
  const Candidate* weighed = weighed_by(other, move);
  const bool chosen = other != nullptr && other->move == move;
  Text words = chosen ? verbatim("●") : Text();
  if (weighed != nullptr && weighed->value) words = verbatim(Points{*weighed->value});
  return {words, chosen ? Font::bold : Font::body, chosen ? colour::good : colour::text};
}

Text open_tricks_words(const Candidate& candidate, const CandidateTable& table) {
  if (!table.open_cards) return {};
  const Candidate* experts = weighed_by(table.expert, candidate.move);
  const std::optional<int> tricks =
      candidate.open_tricks || experts == nullptr ? candidate.open_tricks : experts->open_tricks;
  if (tricks) return msg_n("{0} trick", "{0} tricks", *tricks);
  return table.solving && candidate.move.phase() >= Phase::discard ? verbatim("…") : Text();
}

List::Line candidate_line(const Candidate& candidate, const CandidateTable& table, Extent scale) {
  const bool crowded = !table.decision.columns.empty() || table.second != nullptr;
  List::Cell value{candidate.note, Font::small, colour::muted};
  if (candidate.value) {
    value = {.words = verbatim(Points{*candidate.value}),
             .draw = [&candidate, scale](Rect cell) { draw_value(cell, candidate, scale); },
             .width = 100};
    if (crowded && table.expert != nullptr) value = {value.words, Font::bold};
  }
  const bool made = candidate.move == table.made;
  List::Line line{
      table.id + '/' + to_string(candidate.move),
      {{made ? "▶" : "", Font::small}, {candidate_label(candidate.move), Font::bold}, value},
      candidate.move == table.picked.value_or(table.decision.move),
      made ? msg("The move that was made") : Text()};
  for (const BotColumn& column : table.decision.columns)
    line.cells.push_back({cell_words(column, candidate.move), Font::small});
  for (const FigureColumn& more : table.more) line.cells.push_back(more.cell(candidate.move));
  line.cells.insert(
      line.cells.end(),
      {{candidate.deals > 0 ? verbatim(candidate.deals) : Text(), Font::small, colour::muted},
       {candidate.makes ? verbatim(Percent{*candidate.makes}) : Text()},
       value_beside(table.second, candidate.move),
       value_beside(table.expert, candidate.move),
       {open_tricks_words(candidate, table)}});
  return line;
}

// Beside another player's move, the expert's values and the exact ones are the last to go.
std::vector<List::Column> candidate_columns(const CandidateTable& table, bool valued) {
  const bool other = table.expert != nullptr;
  const Text values = other ? msg("its value") : msg("expected points");
  std::vector<List::Column> columns{
      {}, {msg("move")}, {valued ? values : Text(), Align::right, true, other ? 2 : 0}};
  for (const BotColumn& column : table.decision.columns)
    columns.push_back({column.name, Align::right, false, 4});
  for (const FigureColumn& more : table.more) columns.push_back(more.column);
  columns.insert(columns.end(), {{msg("deals"), Align::right, false, 5},
                                 {table.makes_title, Align::right, false, other ? 4 : 2},
                                 {msg("second"), Align::right, false, 1},
                                 {msg("expert"), Align::right},
                                 {msg("open cards"), Align::right, false, other ? 0 : 3}});
  return columns;
}

}  // namespace

Text candidate_label(const Move& move) {
  return move.kind == Move::Kind::call ? contract_label(move.contract) : label(move);
}

FigureColumn prior_column(std::function<std::optional<double>(const Move&)> prior_of) {
  return {{msg("prior"), Align::right, false, 4},
          [prior_of = std::move(prior_of)](const Move& move) {
            const std::optional<double> prior = prior_of(move);
            return List::Cell{prior ? verbatim(Percent{*prior}) : Text(), Font::small};
          }};
}

Text trick_chances(const MoveFigures& figures) {
  std::vector<Text> shares;
  for (int tricks = 0; tricks <= hand_size; ++tricks) {
    const double share = figures.tricks[static_cast<std::size_t>(tricks)];
    if (share < 0.005) continue;
    shares.push_back(msg_n("{0} trick, {1}", "{0} tricks, {1}", tricks, Percent{share}));
  }
  return joined(shares, "\n");
}

std::optional<Move> draw_candidates(Flow& flow, const CandidateTable& table) {
  const std::vector<Candidate> rows = candidate_rows(table);
  List list{.id = table.id,
            .columns = candidate_columns(table, rows.front().value.has_value()),
            .line_height = 24,
            .least_lines = 3};
  const Extent scale = value_scale(rows);
  for (const Candidate& candidate : rows) {
    // The move that was made stays in sight, however low it ranks.
    if (candidate.move == table.made) list.pinned = list.lines.size();
    list.lines.push_back(candidate_line(candidate, table, scale));
  }
  const std::optional<std::size_t> line = flow.list(list);
  return line ? std::optional(rows[*line].move) : std::nullopt;
}

Text bot_cells(const Decision& decision, const Move& move) {
  std::vector<Text> cells;
  for (const BotColumn& column : decision.columns) {
    const Text cell = cell_words(column, move);
    if (!cell.empty()) cells.push_back(make_text("{0} {1}", "", {column.name, cell}));
  }
  return cells.empty() ? Text() : make_text("{0}: {1}", "", {label(move), joined(cells, " · ")});
}

Text bot_line(const Decision& decision, const SeenTable& table) {
  if (decision.line.empty()) return {};
  return msg("Its line: {0}", line_words(decision.line, table.trick.size));
}

}  // namespace tric

#include "tool/features/reasoning/candidate_table.hpp"

#include <cmath>

#include "tool/panels/terms.hpp"
#include "tool/ui/chart.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

constexpr float candidate_height = 24;

Text candidate_label(const Move& move) {
  return move.kind == Move::Kind::call ? contract_label(move.contract) : label(move);
}

// The widths of the columns, of which one that has nothing to show is 0, and the bars' scale.
struct CandidateColumns {
  float move = 44;
  float makes = 0;
  float open = 0;
  float deals = 0;
  bool values = false;
  double low = -0.2;
  double high = 0.2;

  explicit CandidateColumns(const CandidateTable& table) {
    for (const Candidate& candidate : table.decision.candidates) {
      move = std::clamp(width_of(candidate_label(candidate.move), Font::bold) + 8, move, 140.0F);
      if (candidate.makes)
        makes = std::clamp(width_of(table.makes_title, Font::small) + 10, 50.0F, 76.0F);
      const bool coming = table.solving && candidate.move.phase() >= Phase::discard;
      if (table.open_cards && (candidate.open_tricks || coming)) {
        open = std::max(72.0F, width_of(msg("open cards"), Font::small) + 12);
      }
      if (candidate.deals > 0) deals = std::max(44.0F, width_of(msg("deals"), Font::small) + 8);
      if (!candidate.value) continue;
      values = true;
      low = std::min(low, *candidate.value - candidate.margin.value_or(0));
      high = std::max(high, *candidate.value + candidate.margin.value_or(0));
    }
  }
};

void draw_value(Rect row, const Candidate& candidate, const CandidateColumns& columns) {
  const double value = *candidate.value;
  text(row.cut_right(42, 6), verbatim(Points{value}), {Font::bold, colour::text, Align::right});
  const auto x_of = [&](double points) {
    return position_in(row, points, columns.low, columns.high);
  };
  fill({x_of(0), row.y, 1, row.h}, colour::faint);
  signed_bar(row.inset(0, 6), value, columns.low, columns.high);
  if (!candidate.margin) return;
  const double from = value - *candidate.margin;
  const double to = value + *candidate.margin;
  fill({x_of(from), row.centre().y - 1, std::max(x_of(to) - x_of(from), 2.0F), 2}, colour::white);
  if (hovering(row)) tooltip(row, msg("95% range: {0} to {1}", Points{from}, Points{to}));
}

void draw_candidate(Rect row, const Candidate& candidate, const CandidateTable& table,
                    const CandidateColumns& columns) {
  const Rect mark = row.cut_left(16);
  if (candidate.move == table.made) {
    triangle(mark.centre() + Point{-6, -4}, mark.centre() + Point{1, 0},
             mark.centre() + Point{-6, 4}, colour::text);
    if (hovering(mark)) tooltip(mark, msg("The move that was made"));
  }
  suited_text(row.cut_left(columns.move), candidate_label(candidate.move), {Font::bold});
  const Rect open = row.cut_right(columns.open);
  if (columns.open > 0) {
    text(open,
         candidate.open_tricks ? msg_n("{0} trick", "{0} tricks", *candidate.open_tricks)
                               : verbatim(table.solving ? "…" : "–"),
         {Font::body, colour::text, Align::right});
  }
  const Rect makes = row.cut_right(columns.makes);
  if (candidate.makes) {
    text(makes, verbatim(Percent{*candidate.makes}), {Font::body, colour::text, Align::right});
  }
  const Rect deals = row.cut_right(columns.deals);
  if (candidate.deals > 0) {
    text(deals, verbatim(candidate.deals), {Font::small, colour::muted, Align::right});
  }
  if (candidate.value) return draw_value(row, candidate, columns);
  text(row, candidate.note, {Font::small, colour::muted});
}

}  // namespace

float candidates_height(const Decision& decision) {
  return 18 + static_cast<float>(decision.candidates.size()) * candidate_height +
         (decision.candidates.empty() ? 6.0F : 0.0F);
}

std::optional<Move> draw_candidates(Rect area, const CandidateTable& table) {
  const std::vector<Candidate>& candidates = table.decision.candidates;
  if (candidates.empty()) {
    suited_text(area.cut_top(candidate_height), candidate_label(table.decision.move), {Font::bold});
    return std::nullopt;
  }
  const CandidateColumns columns(table);
  std::vector<const Candidate*> listed;
  listed.reserve(candidates.size());
  for (const Candidate& candidate : candidates) listed.push_back(&candidate);
  float height = static_cast<float>(candidates.size()) * candidate_height;
  Rect head = area.cut_top(16, 2);
  if (height > area.h) {
    area.h = std::max(1.0F, std::floor(area.h / candidate_height)) * candidate_height;
    head.w -= 12;
  }
  const Style right_title{Font::small, colour::muted, Align::right};
  head.cut_left(text(head, msg("move"), {Font::small, colour::muted}), 14);
  if (columns.open > 0) text(head.cut_right(columns.open), msg("open cards"), right_title);
  if (columns.makes > 0) text(head.cut_right(columns.makes), table.makes_title, right_title);
  if (columns.deals > 0) text(head.cut_right(columns.deals), msg("deals"), right_title);
  if (columns.values) {
    head.cut_right(4);
    const Text ranged = msg("expected points, 95% range");
    text(head,
         candidates.front().margin && width_of(ranged, Font::small) <= head.w
             ? ranged
             : msg("expected points"),
         right_title);
  }

  std::optional<Move> pressed_move;
  const auto draw_row = [&](Rect row, const Candidate& candidate) {
    const bool lit = candidate.move == table.picked.value_or(table.decision.move);
    if (list_row(table.id + '/' + to_string(candidate.move), row, lit).pressed) {
      pressed_move = candidate.move;
    }
    draw_candidate({row.x + 2, row.y, row.w - 8, row.h}, candidate, table, columns);
  };
  // The move that was made stays in sight, under the list, however low it ranks.
  const auto made = std::find_if(listed.begin(), listed.end(),
                                 [&](const Candidate* one) { return one->move == table.made; });
  const auto in_sight = static_cast<std::ptrdiff_t>(area.h / candidate_height);
  if (made != listed.end() && in_sight > 1 && made - listed.begin() >= in_sight) {
    Rect row = area.cut_bottom(candidate_height).inset(-6, 0);
    row.w -= 12;
    fill({row.x, row.y, row.w, 1}, colour::faint);
    draw_row(row, **made);
    listed.erase(made);
    height -= candidate_height;
  }
  const Scroll list(table.id, area.inset(-6, 0), height);
  Rect rows = list.content();
  for (const Candidate* candidate : listed) {
    const Rect row = rows.cut_top(candidate_height);
    if (list.near(row)) draw_row(row, *candidate);
  }
  return pressed_move;
}

}  // namespace tric

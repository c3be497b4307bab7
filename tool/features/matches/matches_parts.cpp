#include "tool/features/matches/matches_parts.hpp"

#include "engine/rules/games.hpp"
#include "engine/text/unicode.hpp"
#include "tool/ui/chart.hpp"
#include "tool/words/labels.hpp"

namespace tric {

using namespace ui;

namespace {

struct MatchColumns {
  Rect id;
  Rect date;
  Rect progress;
  PerSeat<Rect> seats;
  Rect title;

  explicit MatchColumns(Rect row) {
    row = row.inset(8, 0);
    id = row.cut_left(44, 12);
    date = row.cut_left(114, 4);
    for (const Seat seat : all_seats) seats[seat] = row.cut_left(140, 6);
    progress = row.cut_left(124, 6);
    title = row;
  }
};

void draw_match_score(Rect rect, const MatchSummary& match, Seat seat) {
  const bool won = match.crowned().contains(seat);
  text(rect, verbatim(Signed{match.totals[seat]}),
       {won ? Font::bold : Font::body, won ? colour::accent : colour::muted, Align::right});
}

// Cut from the left of `row`. A winner gets a star, as not everyone can tell the colours apart.
void draw_match_player(Rect& row, const Words& name, const Style& style, bool won,
                       float spare = 0) {
  row.cut_left(text({row.x, row.y, row.w - spare - (won ? 18.0F : 0.0F), row.h}, name, style), 5);
  if (won) text(row.cut_left(14, 3), "★", {Font::small, colour::accent});
}

void draw_totals_chart(Rect area, const MatchSummary& match,
                       const std::vector<RoundResult>& results) {
  text(area.cut_top(20, 2), msg("Totals by round"), {Font::small, colour::muted});
  std::vector<Series> lines;
  for (const Seat seat : all_seats) {
    const std::string name = say(labels::player(match.players[seat], seat));
    Series series{shortened(name, 8), colour::of(seat), {}};
    series.values.push_back(results.front().totals[seat] - results.front().points[seat]);
    for (const RoundResult& round : results) series.values.push_back(round.totals[seat]);
    lines.push_back(std::move(series));
  }
  area.h = std::min(area.h, 260.0F);
  line_chart(area, lines, std::to_string(results.front().number - 1),
             std::to_string(results.back().number), {-2, 2});
}

Text match_facts(const MatchSummary& match) {
  std::vector<Text> facts;
  if (game_of(match.rules) != Game::standard) facts.push_back(label(match.rules));
  for (const Aid aid : all_aids) {
    if (match.aids.contains(aid)) facts.push_back(labels::aid(aid));
  }
  if (match.branches > 0) facts.push_back(msg_n("{0} branch", "{0} branches", match.branches));
  if (match.reviewed) facts.push_back(msg("reviewed"));
  return joined(facts, " · ");
}

}  // namespace

void draw_match_headings(Rect rect) {
  const MatchColumns columns(rect);
  const Style style{Font::small, colour::muted};
  text(columns.id, "#", {Font::small, colour::muted, Align::right});
  text(columns.date, msg("Date"), style);
  for (const Seat seat : all_seats) {
    Rect cell = columns.seats[seat];
    seat_mark(cell.cut_left(32, 7).cut_right(10).centre(), seat, 4);
    text(cell, verbatim(seat), style);
  }
  text(columns.progress, msg("Rounds"), style);
  text(columns.title, msg("Title"), style);
}

void draw_match_row(Rect rect, const MatchSummary& match) {
  const MatchColumns columns(rect);
  text(columns.id, std::to_string(match.id), {Font::small, colour::muted, Align::right});
  text(columns.date, match.local, {Font::small, colour::muted});
  for (const Seat seat : all_seats) {
    const PlayerInfo& player = match.players[seat];
    Rect cell = columns.seats[seat];
    draw_match_score(cell.cut_left(32, 7), match, seat);
    const bool won = match.crowned().contains(seat);
    const bool by_kind = player.name.empty() && !player.kind.empty();
    draw_match_player(cell, by_kind ? labels::kind(player) : labels::player(player, seat),
                      {won ? Font::bold : Font::body}, won);
  }
  text(columns.progress, labels::progress(match),
       {Font::small, match.finished ? colour::muted : colour::accent});
  Rect rest = columns.title;
  if (!match.title.empty()) rest.cut_left(text(rest, match.title), 8);
  if (game_of(match.rules) != Game::standard && rest.w > 40)
    text(rest, label(match.rules), {Font::small, colour::muted});
}

void draw_match_details(Rect area, const MatchSummary& match,
                        const std::vector<RoundResult>& results) {
  Rect head = area.cut_top(
      match.title.empty() ? 0 : std::min(paragraph_height(area.w, match.title, Font::bold), 40.0F),
      2);
  if (!match.title.empty()) paragraph(head, match.title, {Font::bold});
  text(area.cut_top(20, 8), joined({verbatim(match.local), labels::progress(match)}, " · "),
       {Font::small, colour::muted});
  for (const Seat seat : all_seats) {
    Rect row = area.cut_top(32, 4);
    fill(row, colour::well, 6);
    row = row.inset(8, 0);
    seat_mark(row.cut_left(14, 6).centre(), seat);
    draw_match_score(row.cut_right(34, 4), match, seat);
    const Words kind = labels::kind(match.players[seat]);
    draw_match_player(row, labels::player(match.players[seat], seat), {Font::bold},
                      match.crowned().contains(seat),
                      std::min(width_of(kind, Font::small), 70.0F) + 6);
    text(row, kind, {Font::small, colour::muted});
  }
  area.cut_top(4);
  if (const Text facts = match_facts(match); !facts.empty()) {
    paragraph(area, facts, {Font::small, colour::muted});
  }
  area.cut_top(10);
  if (!match.position && !results.empty() && area.h > 110) draw_totals_chart(area, match, results);
}

}  // namespace tric

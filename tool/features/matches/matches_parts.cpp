#include "tool/features/matches/matches_parts.hpp"

#include "engine/rules/games.hpp"
#include "engine/text/unicode.hpp"
#include "tool/ui/chart.hpp"
#include "tool/words/labels.hpp"

namespace tric {

using namespace ui;

namespace {

List::Cell match_score(const MatchSummary& match, Seat seat) {
  const bool won = match.crowned().contains(seat);
  return {verbatim(Signed{match.totals[seat]}), won ? Font::bold : Font::body,
          won ? colour::accent : colour::muted};
}

// A winner gets a star, as not everyone can tell the colours apart.
List::Cell match_player(const MatchSummary& match, Seat seat, const Text& name) {
  const bool won = match.crowned().contains(seat);
  return {shortened(say(name), 16) + (won ? "\u00a0★" : ""), won ? Font::bold : Font::body};
}

void draw_totals_chart(Rect area, const MatchSummary& match,
                       const std::vector<RoundResult>& results) {
  std::vector<Series> lines;
  std::vector<Text> spoken;
  for (const Seat seat : all_seats) {
    const Text name = labels::player(match.players[seat], seat);
    Series series{shortened(say(name), 8), colour::of(seat), {}};
    series.values.push_back(results.front().totals[seat] - results.front().points[seat]);
    std::vector<Text> totals;
    for (const RoundResult& round : results) {
      series.values.push_back(round.totals[seat]);
      totals.push_back(verbatim(Signed{round.totals[seat]}));
    }
    lines.push_back(std::move(series));
    spoken.push_back(joined({name, joined(totals, ", ")}, ": "));
  }
  area.h = std::min(area.h, 260.0F);
  const Group picture(NodeRole::picture, area, joined(spoken, "; "));
  line_chart(area, lines, std::to_string(results.front().number - 1),
             std::to_string(results.back().number), {-2, 2});
}

Text match_facts(const MatchSummary& match) {
  std::vector<Text> facts{labels::progress(match)};
  if (game_of(match.rules) != Game::standard) facts.push_back(label(match.rules));
  for (const Aid aid : all_aids) {
    if (match.aids.contains(aid)) facts.push_back(labels::aid(aid));
  }
  if (match.branches > 0) facts.push_back(msg_n("{0} branch", "{0} branches", match.branches));
  if (match.reviewed) facts.push_back(msg("reviewed"));
  return joined(facts, " · ");
}

}  // namespace

List match_list(const std::vector<MatchSummary>& matches, const MatchSummary* picked, float width) {
  // Without room for a column each, the players and the title share one.
  const bool shared = width < 660;
  List list{.id = "matches/rows",
            .columns = {{"#", Align::right}, {msg("Date"), Align::left, false, 1}},
            .line_height = shared ? 44.0F : 30.0F,
            .least_lines = shared ? 4 : 6,
            .tab_stops = false};
  for (const Seat seat : all_seats) {
    if (shared) break;
    list.columns.insert(list.columns.end(),
                        {{"", Align::right}, {verbatim(seat), Align::left, true}});
  }
  list.columns.insert(
      list.columns.end(),
      {{shared ? msg("Players") : msg("Title"), Align::left, true}, {msg("Rounds"), Align::right}});
  for (const MatchSummary& match : matches) {
    std::vector<List::Cell> cells{{std::to_string(match.id), Font::small, colour::muted},
                                  {match.local, Font::small, colour::muted}};
    List::Cell title{shortened(match.title, 28)};
    if (match.title.empty() && game_of(match.rules) != Game::standard)
      title = {shortened(say(label(match.rules)), 30), Font::small, colour::muted};
    std::string players;
    for (const Seat seat : all_seats) {
      const PlayerInfo& player = match.players[seat];
      const bool by_kind = player.name.empty() && !player.kind.empty();
      const List::Cell score = match_score(match, seat);
      const List::Cell name =
          match_player(match, seat, by_kind ? labels::kind(player) : labels::player(player, seat));
      if (!shared) cells.insert(cells.end(), {score, name});
      players += (players.empty() ? "" : " · ") + name.words.utf8 + "\u00a0" + score.words.utf8;
    }
    if (shared) {
      title = {.words = players + (match.title.empty() ? "" : '\n' + title.words.utf8),
               .width = 220};
    }
    cells.push_back(std::move(title));
    cells.push_back(
        {labels::progress(match), Font::small, match.finished ? colour::muted : colour::accent});
    list.lines.push_back(
        {"matches/row/" + std::to_string(match.id), std::move(cells), &match == picked});
  }
  return list;
}

void draw_match_details(Flow& flow, const MatchSummary& match,
                        const std::vector<RoundResult>& results) {
  List players{.id = "matches/players",
               .columns = {{}, {"", Align::left, true}, {"", Align::right}, {"", Align::right}}};
  for (const Seat seat : all_seats) {
    const auto mark = [seat](Rect rect) { seat_mark(rect.centre(), seat); };
    players.lines.push_back(
        {.cells = {
             {.words = verbatim(seat), .draw = mark, .width = 10},
             match_player(match, seat, labels::player(match.players[seat], seat)),
             {shortened(say(labels::kind(match.players[seat])), 16), Font::small, colour::muted},
             match_score(match, seat)}});
  }
  std::vector<Flow::Body> parts{[&](Flow& part) {
    part.text(match.title, {Font::bold});
    part.text(match_facts(match), {Font::small, colour::muted});
    part.list(players);
  }};
  if (!match.position && !results.empty()) {
    parts.emplace_back([&](Flow& part) {
      part.text(msg("Totals by round"), {Font::small, colour::muted});
      part.canvas({130, 180, 2000}, [&](Rect rect) { draw_totals_chart(rect, match, results); });
    });
  }
  flow.columns(320, parts);
}

}  // namespace tric

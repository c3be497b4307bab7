#include "tool/features/rankings/rankings_screen.hpp"

#include <utility>

#include "tool/features/rankings/rankings_lists.hpp"
#include "tool/features/rankings/rankings_losses.hpp"
#include "tool/features/rankings/rankings_player.hpp"
#include "tool/panels/screen.hpp"
#include "tool/ui/widgets.hpp"
#include "tool/words/labels.hpp"

namespace tric {

using namespace ui;

namespace {

Text shown_of_all(std::size_t shown, int all) {
  return static_cast<int>(shown) < all ? msg("{0}–{1} of {2}", 1, shown, all) : Text();
}

struct RankingColumns {
  Rect place;
  Rect name;
  Rect score;
  Rect rounds;
  Rect date;

  explicit RankingColumns(Rect row) {
    row = row.inset(8, 0);
    place = row.cut_left(26, 12);
    date = row.cut_right(76, 10);
    rounds = row.cut_right(58, 4);
    score = row.cut_right(44, 6);
    name = row;
  }
};

void draw_ranking(Rect row, const Ranking& entry) {
  RankingColumns columns(row);
  const Style aside{Font::small, colour::muted, Align::right};
  const bool podium = entry.place <= 3;
  text(columns.place, verbatim(entry.place),
       {podium ? Font::bold : Font::body, podium ? colour::accent : colour::muted, Align::right});
  const Words marks = labels::marks(entry);
  Rect name = columns.name;
  name.w -= std::min(width_of(marks, Font::small) + 8, name.w / 2);
  columns.name.cut_left(text(name, labels::player({.name = entry.name}, entry.seat)), 8);
  text(columns.name, marks, {Font::small, entry.aids.empty() ? colour::muted : colour::warning});
  text(columns.score, verbatim(entry.score), {Font::bold, colour::text, Align::right});
  text(columns.rounds, verbatim(entry.rounds), aside);
  text(columns.date, entry.date, aside);
}

// Matches, wins and points a round.
std::array<Rect, 3> cut_player_figures(Rect& row) {
  row = row.inset(8, 0);
  const Rect points = row.cut_right(110, 4);
  const Rect wins = row.cut_right(84, 4);
  return {row.cut_right(64, 4), wins, points};
}

}  // namespace

void RankingsScreen::draw(Rect area) {
  Rect lists = stacks_panels(area.w)
                   ? area.cut_top(area.h - 670, panel_gap)
                   : area.cut_left(std::clamp(area.w * 0.42F, 520.0F, 680.0F), panel_gap);
  if (standings_->has_other_games()) draw_game_menu(lists.cut_top(32, panel_gap));
  draw_rankings(lists.cut_top(lists.h * 0.58F, panel_gap));
  draw_players(lists);
  if (standings_->fault())
    return draw_empty_panel(panel(area), *standings_->fault(), colour::warning);
  const PlayerStatistics* player = standings_->player();
  if (player == nullptr) {
    return draw_empty_panel(panel(area), msg("Finish a match to see each player's statistics."));
  }
  const Rect losses = area.cut_bottom(area.h * 0.42F, panel_gap);
  draw_player_statistics(area, *player, standings_->form().results);
  draw_losses(losses, standings_);
}

void RankingsScreen::draw_game_menu(Rect rect) {
  const Standings::Lists& lists = standings_->lists();
  std::vector<Words> items;
  items.reserve(lists.games.size());
  for (const Standings::NamedGame& game : lists.games) {
    items.emplace_back(joined({game.name, msg_n("{0} match", "{0} matches", game.matches)}, " · "));
  }
  if (const auto picked = menu("rankings/game", rect, items[static_cast<std::size_t>(lists.game)],
                               items, lists.game)) {
    standings_.later(&Standings::pick_game, lists.games[static_cast<std::size_t>(*picked)].rules);
  }
}

void RankingsScreen::draw_rankings(Rect rect) {
  const std::vector<Ranking>& entries = standings_->lists().entries;
  Rect area = panel(rect, msg("Rankings"),
                    joined({msg("a won match's total × 10"),
                            shown_of_all(entries.size(), standings_->lists().entry_count)},
                           " · "));
  if (entries.empty()) {
    return draw_empty_panel(area,
                            msg("Each match that a human wins enters here, with its total × 10."));
  }
  const RankingColumns head(cut_list_headings(area, entries.size()));
  const Style figure{Font::small, colour::muted, Align::right};
  text(head.name, msg("Name"), {Font::small, colour::muted});
  text(head.score, msg("Score"), figure);
  text(head.rounds, msg("Rounds"), figure);
  text(head.date, msg("Date"), figure);

  const bool active = using_keyboard() && focused_id() == "rankings/entries";
  const auto draw_row = [&](Rect row, int index) {
    if (active && index == entry_) mark_cursor_row(row);
    draw_ranking(row, entries[static_cast<std::size_t>(index)]);
  };
  if (cursor_list("rankings/entries", area, static_cast<int>(entries.size()), entry_, active,
                  draw_row)) {
    const MatchId id = entries[static_cast<std::size_t>(entry_)].match;
    workspace_.later([id](Workspace& workspace) { workspace.show(id); });
  }
}

void RankingsScreen::draw_players(Rect rect) {
  const std::vector<PlayerStatistics>& players = standings_->lists().players;
  int cursor = standings_->player_index();
  Rect area =
      panel(rect, msg("Players"), shown_of_all(players.size(), standings_->lists().player_count));
  if (players.empty()) return;
  const auto draw_figures = [](Rect& row, const std::array<Text, 3>& figures, const Style& style) {
    const std::array<Rect, 3> cells = cut_player_figures(row);
    for (std::size_t i = 0; i < cells.size(); ++i) text(cells[i], figures[i], style);
  };
  Rect head = cut_list_headings(area, players.size());
  draw_figures(head, {msg("Matches"), msg("Wins"), msg("Points a round")},
               {Font::small, colour::muted, Align::right});
  text(head, msg("Name"), {Font::small, colour::muted});

  const auto draw_row = [&](Rect row, int index) {
    const PlayerStatistics& player = players[static_cast<std::size_t>(index)];
    if (index == cursor) mark_cursor_row(row);
    draw_figures(
        row,
        {verbatim(player.matches), verbatim(player.wins), verbatim(Points{player.tally().mean()})},
        {Font::body, colour::text, Align::right});
    text(row, labels::player(player.who), {player.who.info.is_human() ? Font::bold : Font::body});
  };
  cursor_list("rankings/players", area, static_cast<int>(players.size()), cursor, !in_idea_list(),
              draw_row);
  if (cursor != standings_->player_index()) standings_.later(&Standings::pick_player, cursor);
}

}  // namespace tric

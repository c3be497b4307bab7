#include "tool/features/rankings/rankings_screen.hpp"

#include "engine/text/unicode.hpp"
#include "tool/features/rankings/rankings_player.hpp"
#include "tool/words/labels.hpp"

namespace tric {

using namespace ui;

namespace {

Text shown_of_all(std::size_t shown, int all) {
  return static_cast<int>(shown) < all ? msg("{0}–{1} of {2}", 1, shown, all) : Text();
}

List ranking_list(const std::vector<Ranking>& entries) {
  List list{.id = "rankings/entries",
            .columns = {{"", Align::right},
                        {msg("Name"), Align::left, true},
                        {"", Align::left, true},
                        {msg("Score"), Align::right},
                        {msg("Rounds"), Align::right, false, 1},
                        {msg("Date"), Align::right, false, 2}},
            .line_height = 28,
            .least_lines = 4,
            .one_stop = true};
  for (const Ranking& entry : entries) {
    const bool podium = entry.place <= 3;
    list.lines.push_back(
        {list.id + '/' + std::to_string(list.lines.size()),
         {{verbatim(entry.place), podium ? Font::bold : Font::body,
           podium ? colour::accent : colour::muted},
          {.words = labels::player({.name = shortened(entry.name, 20)}, entry.seat), .width = 160},
          {labels::marks(entry), Font::small, entry.aids.empty() ? colour::muted : colour::warning},
          {verbatim(entry.score), Font::bold},
          {verbatim(entry.rounds), Font::small, colour::muted},
          {entry.date, Font::small, colour::muted}}});
  }
  return list;
}

List player_list(const Standings& standings) {
  List list{.id = "rankings/players",
            .columns = {{msg("Name"), Align::left, true},
                        {msg("Matches"), Align::right, false, 1},
                        {msg("Wins"), Align::right, false, 2},
                        {msg("Points a round"), Align::right}},
            .line_height = 28,
            .least_lines = 4,
            .one_stop = true};
  const PlayerStatistics* picked = standings.player();
  for (const PlayerStatistics& player : standings.lists().players) {
    list.lines.push_back({list.id + '/' + std::to_string(list.lines.size()),
                          {{shortened(say(labels::player(player.who)), 30),
                            player.who.info.is_human() ? Font::bold : Font::body},
                           {verbatim(player.matches)},
                           {verbatim(player.wins)},
                           {verbatim(Points{player.tally().mean()})}},
                          &player == picked});
  }
  return list;
}

}  // namespace

void RankingsScreen::draw(Rect area) {
  const List entries = ranking_list(standings_->lists().entries);
  const List players = player_list(*standings_);
  arrange(area, {{.id = "rankings",
                  .name = msg("Rankings"),
                  .body = [&](Flow& flow) { draw_rankings(flow, entries); },
                  .spot = Spot::main,
                  .wish = {520}},
                 {.id = "players",
                  .name = msg("Players"),
                  .body = [&](Flow& flow) { draw_players(flow, players); },
                  .spot = Spot::main},
                 {.id = "statistics",
                  .name = msg("Statistics"),
                  .body = [&](Flow& flow) { draw_player_statistics(flow, standings_); },
                  .wish = {720},
                  .ground = no_ground}});
  if (const auto index =
          line_by_key(standings_->player_index(), static_cast<int>(players.lines.size()))) {
    standings_.later(&Standings::pick_player, *index);
  }
}

void RankingsScreen::draw_game_menu(Row& row) const {
  const Standings::Lists& lists = standings_->lists();
  std::vector<Words> items;
  items.reserve(lists.games.size());
  for (const Standings::NamedGame& game : lists.games) {
    items.emplace_back(joined(
        {verbatim(shortened(say(game.name), 50)), msg_n("{0} match", "{0} matches", game.matches)},
        " · "));
  }
  const Words name = shortened(say(lists.games[static_cast<std::size_t>(lists.game)].name), 24);
  row.label(msg("Game"));
  if (const auto picked = row.menu("rankings/game", name, items, lists.game))
    standings_.later(&Standings::pick_game, lists.games[static_cast<std::size_t>(*picked)].rules);
}

void RankingsScreen::draw_rankings(Flow& flow, const List& list) const {
  const Standings::Lists& lists = standings_->lists();
  flow.heading(msg("Rankings"), joined({msg("a won match's total × 10"),
                                        shown_of_all(list.lines.size(), lists.entry_count)},
                                       " · "));
  if (standings_->has_other_games()) flow.row([this](Row& row) { draw_game_menu(row); });
  if (standings_->fault()) {
    flow.text(*standings_->fault(), {Font::body, colour::warning});
  } else if (list.lines.empty()) {
    flow.text(msg("Each match that a human wins enters here, with its total × 10."),
              {Font::body, colour::muted});
  }
  if (const auto line = flow.list(list)) {
    workspace_.later([id = lists.entries[*line].match](Workspace& shown) { shown.show(id); });
  }
}

void RankingsScreen::draw_players(Flow& flow, const List& list) const {
  flow.heading(msg("Players"), shown_of_all(list.lines.size(), standings_->lists().player_count));
  if (list.lines.empty()) {
    flow.text(msg("Finish a match to see each player's statistics."), {Font::body, colour::muted});
  }
  if (const auto line = flow.list(list))
    standings_.later(&Standings::pick_player, static_cast<int>(*line));
}

}  // namespace tric

#include "tool/features/league/league_screen.hpp"

#include <cmath>

#include "engine/rules/games.hpp"
#include "engine/text/unicode.hpp"
#include "tool/words/figure.hpp"

namespace tric {

using namespace ui;

namespace {

// The 95% range as a bar, on a scale that has the league's average in its middle.
void draw_rating_range(Rect rect, const Rating& rating, double reach) {
  const auto x_of = [&](double points) {
    return rect.x + rect.w / 2 + static_cast<float>(points / reach) * (rect.w / 2 - 4);
  };
  const float middle = rect.y + rect.h / 2;
  const float left = x_of(rating.points - rating.ci95.value_or(0));
  fill({x_of(0), rect.y, 1, rect.h}, colour::muted);
  fill({left, middle - 2, x_of(rating.points + rating.ci95.value_or(0)) - left, 4}, colour::muted,
       2);
  fill({x_of(rating.points) - 2, middle - 6, 4, 12}, colour::accent, 1);
}

}  // namespace

std::string LeagueScreen::name_at(int place, std::size_t length) const {
  const Rating& rating = shelf_->shown().ratings[static_cast<std::size_t>(place)];
  return shortened(
      printable(shelf_->league()->terms.players[static_cast<std::size_t>(rating.player)]), length);
}

std::string LeagueScreen::points_of(const Rating& rating) const {
  return figure({.catalog = catalog_of(workspace_->language), .symbols = true}, rating.points,
                true);
}

std::string LeagueScreen::range_of(const Rating& rating) const {
  return rating.ci95 ? "±" + figure({catalog_of(workspace_->language)}, *rating.ci95) : "";
}

List LeagueScreen::rating_lines() const {
  const LeagueShelf::Shown& shown = shelf_->shown();
  List list{.id = "league/ratings",
            .columns = {{"", Align::right},
                        {msg("Player"), Align::left, true},
                        {msg("Points a round"), Align::right},
                        {"95%", Align::right},
                        {"", Align::left, false, 1}},
            .line_height = 28,
            .least_lines = 3};
  double reach = 0.1;
  for (const Rating& rating : shown.ratings) {
    reach = std::max(reach, std::abs(rating.points) + rating.ci95.value_or(0));
  }
  for (const Rating& rating : shown.ratings) {
    const auto place = static_cast<int>(list.lines.size());
    const bool compared = place == shown.places[0] || place == shown.places[1];
    list.lines.push_back(
        {list.id + '/' + std::to_string(place),
         {{verbatim(place + 1), Font::body, colour::muted},
          {name_at(place, 80), compared ? Font::bold : Font::body},
          {points_of(rating), Font::bold},
          {range_of(rating), Font::small, colour::muted},
          {.draw = [rating, reach](Rect rect) { draw_rating_range(rect, rating, reach); },
           .width = 130}},
         place == shown.places[1]});
  }
  return list;
}

List LeagueScreen::deal_lines() const {
  const LeagueShelf::Shown& shown = shelf_->shown();
  if (shown.ratings.empty()) return {};
  const auto number = [](int place) { return std::to_string(place + 1) + ". "; };
  List list{
      .id = "league/deals",
      .columns = {{msg("Match"), Align::right, false, 3},
                  {msg("Round"), Align::right, false, 2},
                  {msg("Seat"), Align::left, false, 1},
                  {"", Align::right},
                  {number(shown.places[0]) + name_at(shown.places[0], 10), Align::left, true},
                  {"", Align::right},
                  {number(shown.places[1]) + name_at(shown.places[1], 10), Align::left, true}},
      .least_lines = 4,
      .one_stop = true};
  for (const PartedDeal& deal : shown.deals) {
    List::Line line{list.id + '/' + std::to_string(list.lines.size()),
                    {{verbatim(deal.match + 1), Font::small, colour::muted},
                     {verbatim(deal.round), Font::small, colour::muted},
                     {verbatim(deal.seat), Font::small, colour::muted}}};
    for (std::size_t side = 0; side < 2; ++side) {
      line.cells.push_back({verbatim(Signed{deal.points[side]}),
                            deal.points[side] > deal.points[1 - side] ? Font::bold : Font::body});
      line.cells.push_back({label(deal.moves[side])});
    }
    list.lines.push_back(std::move(line));
  }
  return list;
}

void LeagueScreen::draw(Rect area) {
  const Naming seats(PerSeat<std::string>{});
  const List ratings = rating_lines();
  const List deals = deal_lines();
  arrange(area, {{.id = "league",
                  .name = msg("League"),
                  .body = [&](Flow& flow) { draw_ratings(flow, ratings); },
                  .spot = Spot::main,
                  .wish = {600}},
                 {.id = "partings",
                  .name = msg("Where they parted"),
                  .body = [&](Flow& flow) { draw_deals(flow, deals); },
                  .wish = {600}}});
  if (deleting_) draw_deleting();
}

void LeagueScreen::draw_league_menu(Row& row) {
  const LeagueShelf::Shown& shown = shelf_->shown();
  std::vector<Words> items;
  items.reserve(shown.leagues.size());
  for (const League& league : shown.leagues) {
    const Text players = msg_n("{0} player", "{0} players", std::ssize(league.terms.players));
    items.emplace_back(joined({verbatim(league.date), players}, " · "));
  }
  const Words& name = items[static_cast<std::size_t>(shown.league)];
  if (const auto picked = row.menu("league/pick", name, items, shown.league)) {
    shelf_.later(&LeagueShelf::pick_league, shown.leagues[static_cast<std::size_t>(*picked)].key);
  }
  row.spring();
  if (row.button("league/delete", msg("Delete"), Look::quiet)) deleting_ = true;
}

void LeagueScreen::draw_ratings(Flow& flow, const List& list) {
  const League* league = shelf_->league();
  const Style muted{Font::small, colour::muted};
  flow.heading(msg("League"), league == nullptr ? Text() : label(league->terms.setup.rules));
  if (shelf_->fault()) return flow.text(*shelf_->fault(), {Font::body, colour::warning});
  if (league == nullptr) {
    if (!shelf_->current()) return;
    flow.text(
        msg("No league is stored. In a terminal, this rates three or more computer players:"));
    return flow.text("tric league pupil novice random", {Font::fixed});
  }
  flow.row([this](Row& row) { draw_league_menu(row); });
  const LeagueTerms& terms = league->terms;
  flow.text(
      joined({msg("Matches: {0}, each in all {1} seatings. Seed: {2}.", shelf_->shown().matches,
                  terms.seatings_a_match(), std::to_string(terms.seed)),
              msg("Rounds in each: {0}.", terms.setup.rounds)}),
      muted);
  if (!league->finished()) {
    flow.text(msg("Played: {0} of {1}. If it has stopped, the same command goes on from here.",
                  league->played, terms.seatings()),
              {Font::small, colour::warning});
  }
  if (list.lines.empty()) return;
  if (const auto line = flow.list(list)) {
    shelf_.later(&LeagueShelf::pick_player, std::size_t{1}, shelf_->shown().ratings[*line].player);
  }
}

void LeagueScreen::draw_pair(Row& row) const {
  const LeagueShelf::Shown& shown = shelf_->shown();
  const auto numbered = [this](int place, std::size_t length) {
    return std::to_string(place + 1) + ". " + name_at(place, length);
  };
  std::vector<Words> items;
  items.reserve(shown.ratings.size());
  for (int place = 0; place < std::ssize(shown.ratings); ++place) {
    items.emplace_back(numbered(place, 40));
  }
  for (std::size_t side = 0; side < 2; ++side) {
    const int place = shown.places[side];
    if (const auto picked =
            row.menu("league/side/" + std::to_string(side), numbered(place, 22), items, place)) {
      shelf_.later(&LeagueShelf::pick_player, side,
                   shown.ratings[static_cast<std::size_t>(*picked)].player);
    }
  }
}

void LeagueScreen::draw_deals(Flow& flow, const List& list) const {
  const LeagueShelf::Shown& shown = shelf_->shown();
  if (shown.ratings.empty()) return;
  flow.heading(msg("Where they parted"));
  flow.row([this](Row& row) { draw_pair(row); });
  flow.text(msg("The first against the second: {0} {1} points a round.", points_of(shown.lead),
                range_of(shown.lead)));
  if (list.lines.empty()) {
    return flow.text(msg("No deal was found on which they parted and scored differently."),
                     {Font::body, colour::muted});
  }
  flow.text(msg("With the same cards: each one's move, and its points in that round."),
            {Font::small, colour::muted});
  if (const auto line = flow.list(list)) shelf_.later(&LeagueShelf::open, *line);
}

void LeagueScreen::draw_deleting() {
  const auto body = [this](Flow& flow) {
    flow.text(msg("Its ratings and deals go for good."));
    flow.foot();
    flow.row([this](Row& row) {
      row.spring();
      if (row.button("league/keep", msg("Cancel"))) deleting_ = false;
      if (!row.button("league/confirm", msg("Delete"), Look::primary)) return;
      shelf_.later(&LeagueShelf::remove);
      deleting_ = false;
    });
  };
  if (dialog({"league/deleting", msg("Delete this league?"), 420, "league/keep"}, body)) {
    deleting_ = false;
  }
}

}  // namespace tric

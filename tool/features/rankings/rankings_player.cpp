#include "tool/features/rankings/rankings_player.hpp"

#include <cmath>

#include "tool/panels/terms.hpp"
#include "tool/ui/chart.hpp"
#include "tool/ui/widgets.hpp"
#include "tool/words/labels.hpp"

namespace tric {

using namespace ui;

namespace {

struct TallyRow {
  Text label;
  RoundTally tally;
};

void draw_figure_tiles(Rect area, const PlayerStatistics& player) {
  const RoundTally all = player.tally();
  const auto share = [](int part, int whole) {
    return verbatim(Percent{static_cast<double>(part) / std::max(whole, 1)});
  };
  const std::array<std::pair<Text, Text>, 4> tiles{{
      {verbatim(player.matches), msg("Matches")},
      {joined({verbatim(player.wins), share(player.wins, player.matches)}, " · "), msg("Wins")},
      {verbatim(Points{all.mean()}), msg("Points a round")},
      {share(all.made, all.rounds), msg("Quota made")},
  }};
  int index = 0;
  for (const auto& [figure, caption] : tiles) {
    const Rect tile = area.row(index / 2, 2, 8).column(index % 2, 2, 8);
    ++index;
    fill(tile, colour::well, 8);
    Rect inside = tile.centred(tile.w - 24, std::min(tile.h - 8, 50.0F));
    text(inside.cut_bottom(18), caption, {Font::small, colour::muted});
    text(inside, figure, {Font::large});
  }
}

// The bars run from -reach to +reach.
void draw_tally_bars(Rect area, const Text& heading, const std::vector<TallyRow>& rows,
                     double reach) {
  float labels = width_of(heading, Font::small);
  for (const TallyRow& row : rows) labels = std::max(labels, width_of(row.label));
  const float counts = std::max(width_of(msg("Rounds"), Font::small), 44.0F);
  Rect head = area.cut_top(20, 2);
  text(head.cut_right(counts + 2), msg("Rounds"), {Font::small, colour::muted, Align::right});
  text(head, heading, {Font::small, colour::muted});
  const float height = area.h / static_cast<float>(all_contracts.size());
  for (const TallyRow& row : rows) {
    Rect cells = area.cut_top(height);
    suited_text(cells.cut_left(labels + 2, 12), row.label);
    text(cells.cut_right(counts, 6), verbatim(row.tally.rounds),
         {Font::small, colour::muted, Align::right});
    const Rect value = cells.cut_right(40, 8);
    fill({cells.centre().x, cells.y, 1, cells.h}, colour::faint);
    if (row.tally.rounds == 0) continue;
    signed_bar(cells.centred(cells.w, 12), row.tally.mean(), -reach, reach);
    text(value, verbatim(Points{row.tally.mean()}), {Font::bold, colour::text, Align::right});
  }
}

void draw_points_panel(Rect rect, const PlayerStatistics& player) {
  const Rect area = panel(rect, msg("Points a round"));
  double reach = 1;
  const auto row = [&reach](Text label, const RoundTally& tally) {
    reach = std::max(reach, std::abs(tally.mean()));
    return TallyRow{std::move(label), tally};
  };
  std::vector<TallyRow> contracts;
  contracts.reserve(all_contracts.size());
  for (const Contract contract : all_contracts) {
    if (!open_contracts({}, player.rules).contains(contract)) continue;
    contracts.push_back(row(contract_label(contract), player.tally(contract)));
  }
  std::vector<TallyRow> roles;
  roles.reserve(all_roles.size());
  for (const tric::Role role : all_roles)
    roles.push_back(row(labels::role(role, player.rules), player.tally(role)));
  draw_tally_bars(area.column(0, 2, 38), msg("By contract"), contracts, reach);
  draw_tally_bars(area.column(1, 2, 38), msg("By role"), roles, reach);
}

void draw_result_bars(Rect area, const std::vector<Performance>& matches) {
  int reach = 5;
  for (const Performance& match : matches)
    reach = std::max(reach, (std::abs(match.total) + 4) / 5 * 5);
  const Rect scale = area.cut_left(32, 6);
  const Rect dates = area.cut_bottom(16, 4);
  area.cut_top(8);
  text(dates, matches.front().date, {Font::small, colour::muted});
  const auto y_of = [&](int total) {
    return area.centre().y - area.h / 2 * static_cast<float>(total) / static_cast<float>(reach);
  };
  for (const int total : {reach, 0, -reach}) {
    fill({area.x, y_of(total), area.w, 1}, total == 0 ? colour::faint : colour::raised);
    text({scale.x, y_of(total) - 8, scale.w, 16}, verbatim(Signed{total}),
         {Font::small, colour::muted, Align::right});
  }
  const int slots = std::max(static_cast<int>(matches.size()), 8);
  if (std::ssize(matches) == slots)
    text(dates, matches.back().date, {Font::small, colour::muted, Align::right});
  int index = 0;
  for (const Performance& match : matches) {
    const Rect slot = area.column(index++, slots);
    const float top = y_of(std::max(match.total, 0));
    const float height = std::max(y_of(std::min(match.total, 0)) - top, 2.0F);
    fill(Rect{slot.x, top, slot.w, height}.inset(slot.w * 0.15F, 0),
         match.total >= 0 ? colour::good : colour::bad, 2);
    if (!hovering(slot)) continue;
    fill(slot, colour::white.faded(0.08F));
    tooltip(slot, joined({msg("Match {0}", match.match), verbatim(match.date),
                          verbatim(Signed{match.total})},
                         " · "));
  }
}

Text latest_count(const std::vector<Performance>& matches) {
  return matches.empty() ? Text() : msg_n("{0} match", "{0} matches", std::ssize(matches));
}

}  // namespace

void draw_player_statistics(Rect area, const PlayerStatistics& player,
                            const std::vector<Performance>& results) {
  const Rect top = area.cut_top(area.h * 0.45F, panel_gap);
  draw_figure_tiles(panel(top.column(0, 2, panel_gap), labels::player(player.who)).inset(0, 3),
                    player);
  const Rect totals =
      panel(top.column(1, 2, panel_gap), msg("Latest totals"), latest_count(results));
  if (!results.empty()) draw_result_bars(totals, results);
  draw_points_panel(area, player);
}

}  // namespace tric

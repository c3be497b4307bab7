#include "tool/features/rankings/rankings_player.hpp"

#include <cmath>

#include "tool/panels/level_panel.hpp"
#include "tool/panels/terms.hpp"
#include "tool/ui/chart.hpp"
#include "tool/words/labels.hpp"

namespace tric {

using namespace ui;

namespace {

using Tallies = std::vector<std::pair<Text, RoundTally>>;

void draw_figure_tiles(Flow& flow, const PlayerStatistics& player) {
  const RoundTally all = player.tally();
  const auto share = [](int part, int whole) {
    return verbatim(Percent{static_cast<double>(part) / std::max(whole, 1)});
  };
  const auto tile = [](const Text& caption, const Text& figure) {
    return [caption, figure](Flow& inside) {
      inside.canvas({36, 36, 60}, [&](Rect rect) {
        const Group picture(NodeRole::picture, rect, joined({caption, figure}, ": "));
        rect = rect.centred(rect.w + 4, 44);
        text(rect.cut_bottom(18), caption, {Font::small, colour::muted});
        text(rect, figure, {Font::large});
      });
    };
  };
  flow.heading(labels::player(player.who));
  flow.columns(130,
               {tile(msg("Matches"), verbatim(player.matches)),
                tile(msg("Wins"),
                     joined({verbatim(player.wins), share(player.wins, player.matches)}, " · ")),
                tile(msg("Points a round"), verbatim(Points{all.mean()})),
                tile(msg("Quota made"), share(all.made, all.rounds))},
               colour::well);
}

// The bars run from -reach to +reach.
void draw_tally_bars(Flow& flow, const Text& heading, const Tallies& tallies, double reach) {
  List list{
      .id = "rankings/tallies",
      .columns = {{}, {"", Align::left, true}, {"", Align::right}, {msg("Rounds"), Align::right}},
      .line_height = 22};
  for (const auto& [name, tally] : tallies) {
    const auto bar = [reach, mean = tally.mean()](Rect rect) {
      fill({rect.centre().x, rect.y, 1, rect.h}, colour::faint);
      if (mean != 0) signed_bar(rect.centred(rect.w, 12), mean, -reach, reach);
    };
    list.lines.push_back(
        {.cells = {{name},
                   {.draw = bar, .width = 30},
                   {tally.rounds > 0 ? verbatim(Points{tally.mean()}) : Text(), Font::bold},
                   {verbatim(tally.rounds), Font::small, colour::muted}}});
  }
  flow.heading(heading, msg("Points a round"));
  flow.list(list);
}

void draw_result_bars(Rect area, const std::vector<Performance>& matches) {
  if (matches.empty()) return;
  int reach = 5;
  std::vector<Text> totals;
  for (const Performance& match : matches) {
    reach = std::max(reach, (std::abs(match.total) + 4) / 5 * 5);
    totals.push_back(verbatim(Signed{match.total}));
  }
  const Group picture(NodeRole::picture, area, joined(totals, ", "));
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

void draw_ideas(Flow& flow, ReadOnly<Standings> standings) {
  const std::vector<IdeaLoss>& ideas = standings->form().weaknesses;
  flow.heading(msg("Points lost by idea"));
  if (ideas.empty()) {
    flow.text(standings->form().losses.empty()
                  ? msg("Review a finished match to see here what its mistakes cost.")
                  : msg("The reviews found every move fine."),
              {Font::body, colour::muted});
    return flow.canvas({0, 0, 400}, [](Rect) {});
  }
  const double most = std::max(std::ranges::max(ideas, {}, &IdeaLoss::loss).loss, 0.1);
  List list{.id = "rankings/ideas",
            .columns = {{"", Align::left, true}, {}, {"", Align::right}},
            .line_height = 28,
            .least_lines = 4,
            .one_stop = true};
  for (const IdeaLoss& lost : ideas) {
    const auto bar = [&lost, most](Rect rect) {
      rect = rect.centred(rect.w, 10);
      rect.w = std::max(position_in(rect, lost.loss, 0, most) - rect.x, 1.0F);
      fill(rect, lost.idea ? colour::warning : colour::faint, 2);
    };
    list.lines.push_back(
        {list.id + '/' + std::to_string(list.lines.size()),
         {{labels::idea(lost), Font::body, lost.idea ? colour::text : colour::muted},
          {.draw = bar, .width = 50},
          {verbatim(Decimal{lost.loss}), Font::bold}},
         &lost == standings->idea()});
  }
  if (const auto line = flow.list(list))
    standings.later(&Standings::pick_idea, static_cast<int>(*line));
  if (!standings->can_practise()) return;
  const Idea idea = standings->idea()->idea.value_or(Idea());
  flow.foot();
  flow.row([&](Row& row) {
    row.justify();
    if (row.button("rankings/practise", msg("Practise: {0}", title(idea)), Look::primary,
                   description(idea))) {
      standings.later(&Standings::practise);
    }
  });
}

void draw_idea_over_time(Flow& flow, const IdeaLoss& idea, const std::vector<MatchLoss>& matches) {
  flow.heading(labels::idea(idea), msg("Points lost a round"));
  flow.canvas({110, 130, 500}, [&](Rect rect) {
    std::vector<Text> losses;
    losses.reserve(idea.over_time.size());
    for (const double loss : idea.over_time) losses.push_back(verbatim(Decimal{loss}));
    const Group picture(NodeRole::picture, rect, joined(losses, "; "));
    line_chart(rect, {{"", colour::warning, idea.over_time}}, matches.front().date,
               matches.back().date);
  });
}

}  // namespace

void draw_player_statistics(Flow& flow, ReadOnly<Standings> standings) {
  const PlayerStatistics* player = standings->player();
  if (player == nullptr) return;
  const Form& form = standings->form();
  const std::vector<Performance>& results = standings->results();
  Tallies contracts;
  Tallies roles;
  for (const Contract contract : all_contracts) {
    if (open_contracts({}, player->rules).contains(contract))
      contracts.emplace_back(contract_label(contract), player->tally(contract));
  }
  for (const tric::Role role : all_roles)
    roles.emplace_back(labels::role(role, player->rules), player->tally(role));
  double reach = 1;
  for (const Tallies* tallies : {&contracts, &roles}) {
    for (const auto& [name, tally] : *tallies) reach = std::max(reach, std::abs(tally.mean()));
  }
  const auto cards = [&flow](const std::vector<Flow::Body>& bodies) {
    flow.columns(340, bodies, colour::panel);
  };
  std::vector<Flow::Body> top{[&](Flow& card) { draw_figure_tiles(card, *player); }};
  if (!results.empty()) {
    top.emplace_back([&](Flow& card) {
      card.heading(msg("Latest totals"), latest_count(results));
      card.canvas({110, 130, 300}, [&](Rect rect) { draw_result_bars(rect, results); });
    });
  }
  cards(top);
  if (form.level) cards({[&](Flow& card) { draw_level(card, form.level, form.history); }});
  cards({[&](Flow& card) { draw_tally_bars(card, msg("By contract"), contracts, reach); },
         [&](Flow& card) { draw_tally_bars(card, msg("By role"), roles, reach); }});
  std::vector<Flow::Body> losses{[&](Flow& card) { draw_ideas(card, standings); }};
  if (const IdeaLoss* idea = standings->idea(); idea != nullptr && form.losses.size() > 1) {
    losses.emplace_back([&, idea](Flow& card) { draw_idea_over_time(card, *idea, form.losses); });
  }
  cards(losses);
}

}  // namespace tric

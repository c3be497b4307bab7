#include "tool/panels/moment_panel.hpp"

#include <numeric>

#include "tool/panels/terms.hpp"

namespace tric {

using namespace ui;

namespace {

void draw_moment_page(Flow& flow, ReadOnly<Recall> recall) {
  const PastDecision& moment = *recall->moment();
  const ReadOnly<Why> why = recall.part(&Recall::why);
  const Text headline =
      moment.found ? msg("Your {0} was better than {1}", label(moment.better), label(moment.worse))
                   : msg("{0} was better than your {1}", label(moment.better), label(moment.worse));
  flow.text(headline, {flow.roomy() ? Font::heading : Font::bold});
  announce("moment", joined({stage_of(moment.view), headline}, ". "));
  draw_why(flow, why, Figures::left_out, false);
  flow.foot();
  flow.row([&](Row& row) {
    draw_why_buttons(row, why);
    row.spring();
    if (row.button("moment/back", msg("Back"), Look::primary) || pressed(Key::escape)) {
      recall.later(&Recall::close);
    }
  });
}

}  // namespace

Text stage_of(const PlayerView& view) {
  switch (view.phase) {
    case Phase::contract: return msg("The call");
    case Phase::discard: return msg("The discard");
    case Phase::play:
      return msg("Trick {0}", std::accumulate(view.taken.begin(), view.taken.end(), 1));
    default: return msg("The exchange");
  }
}

void draw_moment_list(Flow& flow, const std::string& id, std::span<const MomentLine> lines,
                      ReadOnly<Recall> recall) {
  if (lines.empty()) return;
  List list{.id = id, .columns = {{}, {.wide = true}, {}}, .line_height = 32};
  for (const auto& [lead, moment] : lines) {
    std::vector<Text> parts;
    if (!lead.empty()) parts.push_back(lead);
    parts.push_back(
        make_text("{0}: {1}", "",
                  {stage_of(moment->view), label(moment->found ? moment->better : moment->worse)}));
    if (moment->idea) parts.push_back(title(*moment->idea));
    const Text words = joined(parts, " · ");
    list.lines.push_back(
        {id + "/" + std::to_string(list.lines.size()),
         {{moment->found ? "✓" : "✗", Font::bold, moment->found ? colour::good : colour::warning},
          {words, flow.roomy() ? Font::body : Font::small},
          {"›", Font::bold, colour::link}}});
  }
  if (const std::optional<std::size_t> line = flow.list(list)) {
    focus("moment/back");
    recall.later(&Recall::open, *lines[*line].moment);
  }
}

void draw_recalled(Rect area, TableView& view, ReadOnly<Recall> recall) {
  const PastDecision& moment = *recall->moment();
  TableScene scene{.table = moment.table, .movable = false, .suggested = moment.better};
  for (const Card card : moment.better.cards)
    scene.tags.push_back({card, verbatim("✓"), colour::good});
  for (const Card card : moment.worse.cards - moment.better.cards) {
    scene.tags.push_back({card, verbatim("✗"), colour::warning});
  }
  const auto cards = [&](Flow& flow) {
    draw_explained(view, flow, scene, recall.part(&Recall::why), Figures::left_out);
  };
  arrange(area, {table_panel(cards),
                 {.id = "moment",
                  .name = msg("The coach"),
                  .body = [recall](Flow& flow) { draw_moment_page(flow, recall); },
                  .need = Need::needed,
                  .edge = moment.found ? colour::good : colour::warning}});
}

}  // namespace tric

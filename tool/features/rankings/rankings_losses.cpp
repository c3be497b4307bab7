#include "tool/features/rankings/rankings_losses.hpp"

#include <algorithm>
#include <vector>

#include "tool/features/rankings/rankings_lists.hpp"
#include "tool/ui/chart.hpp"
#include "tool/ui/widgets.hpp"
#include "tool/words/labels.hpp"

namespace tric {

using namespace ui;

namespace {

constexpr const char* idea_list = "rankings/ideas";

void draw_idea_row(Rect row, const IdeaLoss& lost, double most) {
  row = row.inset(8, 0);
  text(row.cut_right(42, 4), verbatim(Decimal{lost.loss}),
       {Font::bold, colour::text, Align::right});
  Rect bar = row.cut_right(row.w * 0.2F, 6);
  bar = bar.centred(bar.w, 10);
  bar.w = std::max(position_in(bar, lost.loss, 0, most) - bar.x, 1.0F);
  fill(bar, lost.idea ? colour::warning : colour::faint, 2);
  text(row, labels::idea(lost), {Font::body, lost.idea ? colour::text : colour::muted});
}

void draw_ideas(Rect rect, ReadOnly<Standings> standings) {
  const std::vector<IdeaLoss>& ideas = standings->form().ideas;
  Rect area = panel(rect, msg("Points lost by idea"));
  if (ideas.empty()) return draw_empty_panel(area, msg("The reviews found every move fine."));
  if (standings->can_practise()) {
    const Idea idea = standings->idea()->idea.value_or(Idea());
    area.cut_bottom(4);
    if (button("rankings/practise", area.cut_bottom(32, 6), msg("Practise: {0}", title(idea)),
               Look::primary, description(idea))) {
      standings.later(&Standings::practise);
    }
  }
  const double most = std::max(std::ranges::max(ideas, {}, &IdeaLoss::loss).loss, 0.1);
  int cursor = standings->idea_index();
  const auto draw_row = [&](Rect row, int index) {
    if (index == cursor) mark_cursor_row(row);
    draw_idea_row(row, ideas[static_cast<std::size_t>(index)], most);
  };
  cursor_list(idea_list, area, static_cast<int>(ideas.size()), cursor, in_idea_list(), draw_row);
  if (cursor != standings->idea_index()) standings.later(&Standings::pick_idea, cursor);
}

void draw_loss_lines(Rect rect, const std::vector<Performance>& matches, const IdeaLoss* picked) {
  const Rect area = panel(rect, msg("Points lost a round"),
                          msg_n("{0} match", "{0} matches", std::ssize(matches)));
  std::vector<Series> lines{{say(msg("All")), colour::warning, {}}};
  for (const Performance& match : matches) lines[0].values.push_back(match.loss.value_or(0));
  if (picked != nullptr && picked->idea)
    lines.push_back({say(msg("This idea")), colour::link, picked->over_time});
  line_chart(area, lines, matches.front().date, matches.size() > 1 ? matches.back().date : "");
}

}  // namespace

bool in_idea_list() { return using_keyboard() && focused_id() == idea_list; }

void draw_losses(Rect area, ReadOnly<Standings> standings) {
  const std::vector<Performance>& matches = standings->form().losses;
  if (matches.empty()) {
    return draw_empty_panel(panel(area, msg("Points lost a round")),
                            msg("Review a finished match to see here what its mistakes cost."));
  }
  draw_ideas(area.column(0, 2, panel_gap), standings);
  draw_loss_lines(area.column(1, 2, panel_gap), matches, standings->idea());
}

}  // namespace tric

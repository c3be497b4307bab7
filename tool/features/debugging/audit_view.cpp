#include "tool/features/debugging/audit_view.hpp"

#include <algorithm>

#include "engine/ideas/loss.hpp"
#include "tool/ui/arrange.hpp"
#include "tool/words/bot_words.hpp"

namespace tric {

using namespace ui;

void AuditView::open() {
  const std::optional<AuditGroup>& walked = tour_->group();
  chosen_ = walked ? walked->name : Text();
  shelf_.later(&AuditShelf::open, walked ? std::optional(walked->audit.id) : std::nullopt);
}

void AuditView::draw_strip(Row& row, bool brief) {
  const AuditGroup& group = *tour_->group();
  const std::size_t count = group.findings.size();
  const std::size_t index = tour_->index();
  const Finding& finding = group.findings.at(index);
  const Place& place = session_->place;
  const auto show = [&](std::size_t wanted) { tour_.later(&AuditTour::show, wanted % count); };
  if (row.button("audit/back", "‹", Look::plain, msg("The finding before")))
    show(index + count - 1);
  if (row.button("audit/on", "›", Look::plain, msg("The next finding"))) show(index + 1);
  if (row.link("audit/groups", msg("Audit: {0} of {1}", index + 1, count), group.name)) open();
  if (!brief) {
    if (finding.match != place.match_id() || finding.at != place.step()) {
      if (row.link("audit/here", msg("Back to this finding"))) show(index);
    } else if (session_->gate.advises()) {
      if (finding.move != finding.best) {
        row.text(msg("{0} loses {1} against {2}.", label(finding.move), shown_loss(finding.loss),
                     label(finding.best)));
      }
      row.text(group.name, {Font::small, colour::muted});
    }
    row.spring();
  }
  if (row.button("audit/close", "×", Look::quiet, msg("Close"))) tour_.later(&AuditTour::end);
}

const AuditGroup* AuditView::chosen() const {
  const std::vector<PricedGroup>& groups = shelf_->shown()->groups;
  for (const PricedGroup& row : groups) {
    if (row.group.name == chosen_) return &row.group;
  }
  return groups.empty() ? nullptr : &groups.front().group;
}

void AuditView::draw_choice(Flow& flow) const {
  constexpr std::size_t most_offered = 20;
  const AuditShelf::Shown& shown = *shelf_->shown();
  const std::vector<AuditHead>& all = shelf_->all();
  std::vector<Words> titles;
  for (std::size_t at = 0; at < std::min(all.size(), most_offered); ++at)
    titles.emplace_back(title(all[at]));
  const auto id_at = [&all](int index) { return all.at(static_cast<std::size_t>(index)).id; };
  flow.row([&](Row& row) {
    if (const auto picked = row.menu("audits/which", msg("Audit {0}", shown.audit.head.id), titles))
      shelf_.later(&AuditShelf::open, id_at(*picked));
    if (all.size() < 2) return;
    const auto own = static_cast<int>(
        std::ranges::find_if(all,
                             [&](const auto& each) { return each.id == shown.audit.head.id; }) -
        all.begin());
    std::vector<Words> others = titles;
    if (own < std::ssize(others)) others.erase(others.begin() + own);
    others.insert(others.begin(), msg("Compare with none"));
    const Text label = shown.earlier ? msg("Compared with audit {0}", shown.earlier->head.id)
                                     : msg("Compare with…");
    if (const auto picked = row.menu("audits/earlier", label, others)) {
      shelf_.later(
          &AuditShelf::compare, shown.audit.head.id,
          *picked > 0 ? std::optional(id_at(*picked > own ? *picked : *picked - 1)) : std::nullopt);
    }
  });
  for (const KeptAudit* audit : {&shown.audit, shown.earlier ? &*shown.earlier : nullptr}) {
    if (audit == nullptr) continue;
    const Text beliefs = audit->figures ? summary(audit->figures->beliefs) : Text();
    flow.text(joined({title(audit->head), joined({summary(*audit), beliefs})}, " · "),
              {Font::small, audit == &shown.audit ? colour::text : colour::muted});
  }
  if (!shown.earlier) return;
  flow.text(overall_change(shown.audit, *shown.earlier), {Font::small_bold});
  flow.text(caveat(shown.audit, *shown.earlier), {Font::small, colour::warning});
}

void AuditView::draw_groups(Flow& flow) {
  const std::vector<PricedGroup>& groups = shelf_->shown()->groups;
  if (groups.empty()) return flow.text(msg("No clear error was found."));
  List list{.id = "audits/groups",
            .columns = {{msg("group"), Align::left, true},
                        {msg("decisions"), Align::right, false, 2},
                        {msg("points a round"), Align::right},
                        {msg("before"), Align::right, false, 3},
                        {msg("change"), Align::right, false, 1}},
            .one_stop = true};
  for (const PricedGroup& row : groups) {
    const auto cost = [](const std::optional<Price>& price) {
      return price ? finely(price->cost) : Text();
    };
    Colour change = colour::muted;
    if (row.has_clearly_changed())
      change = row.price->cost < row.before->cost ? colour::good : colour::bad;
    list.lines.push_back(
        {"audits/group/" + std::to_string(list.lines.size()),
         {{row.group.name, Font::small},
          {verbatim(row.decisions())},
          {cost(row.price), Font::bold},
          {cost(row.before)},
          {row.change(), row.has_clearly_changed() ? Font::small_bold : Font::small, change}},
         &row.group == chosen()});
  }
  if (const auto picked = flow.list(list)) chosen_ = groups[*picked].group.name;
}

void AuditView::draw_actions(Row& row) const {
  const AuditGroup* group = chosen();
  const auto look = [](bool possible) { return possible ? Look::plain : Look::disabled; };
  const auto close = [this] { shelf_.later(&AuditShelf::close); };
  const bool busy = shelf_->making_suite();
  if (row.button("audits/walk", msg("Walk through it"),
                 group != nullptr ? Look::primary : Look::disabled)) {
    tour_.later(&AuditTour::begin, *group);
    close();
  }
  if (row.button("audits/suite", busy ? msg("Thinking…") : msg("Make a suite…"),
                 look(group != nullptr && group->has_errors() && !busy),
                 msg("Its errors are weighed again, and become tests for tric check."))) {
    shelf_.later(&AuditShelf::make_suite, *group);
  }
  const std::optional<Breakpoint> stop =
      group != nullptr ? breakpoint_for(group->traits, group->audit.player) : std::nullopt;
  if (row.button("audits/break", msg("Make a breakpoint"), look(stop.has_value()))) {
    breakpoints_.later(&Breakpoints::add, *stop);
    close();
  }
  row.spring();
  if (row.button("audits/close", msg("Close"))) close();
}

void AuditView::draw_dialog() {
  if (!shelf_->shown()) return;
  const auto body = [this](Flow& flow) {
    draw_choice(flow);
    draw_groups(flow);
    flow.foot();
    flow.row([this](Row& row) { draw_actions(row); });
  };
  if (dialog({"audits", msg("Audits"), 900, "audits/walk"}, body)) shelf_.later(&AuditShelf::close);
}

}  // namespace tric

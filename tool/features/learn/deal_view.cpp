#include "tool/features/learn/deal_view.hpp"

#include <algorithm>
#include <utility>

#include "engine/ideas/loss.hpp"
#include "engine/ideas/maxim.hpp"
#include "tool/features/learn/agenda_view.hpp"
#include "tool/features/learn/round_so_far.hpp"
#include "tool/panels/advice_panel.hpp"
#include "tool/panels/counting_aid.hpp"
#include "tool/panels/moment_panel.hpp"
#include "tool/panels/terms.hpp"

namespace tric {

using namespace ui;

namespace {

// A caller is not told the contract, which is theirs to find.
Text situation_of(const SetDeal& deal) {
  const RoundResult& result = deal.history.end().results().front();
  const Role role = role_of(SetDeal::seat, result.caller);
  if (role == Role::caller) return msg("You call");
  return joined({role == Role::dealer ? msg("You deal") : msg("You are third"),
                 contract_label(result.contract)},
                " · ");
}

List::Line deal_line(const SetDeal& deal, const DealProgress& progress) {
  const Text score = progress.passed     ? msg("✓ passed")
                     : progress.runs > 0 ? msg("{0} of {1}", progress.best, deal.keys.size())
                                         : Text();
  return {
      "deal/" + deal.id,
      {{title(deal), Font::bold},
       {situation_of(deal)},
       {score, Font::small_bold, progress.passed ? colour::good : colour::warning}},
  };
}

}  // namespace

void DealView::draw(Rect area, bool turned) {
  const DealRun* run = deals_->run();
  if (run == nullptr) {
    if (std::exchange(begun_, 0) != 0 || turned || focused_id().empty()) focus("deals/next");
    return arrange(area.centred(std::min(area.w, 760.0F), area.h),
                   {{.id = "deals",
                     .name = msg("Deals to play"),
                     .body = [this](Flow& flow) { draw_list(flow); },
                     .spot = Spot::main,
                     .ground = no_ground}});
  }
  if (std::exchange(begun_, deals_->begun()) != begun_) {
    table_ = {};
    level_.reset();
    focus("");
  }
  if (!std::exchange(ended_, run->finished()) && ended_) focus("deal/next");
  PerSeat<std::string> names;
  names[SetDeal::seat] = deals_->learners().current().name;
  const Naming naming(names);
  if (deals_->recall.moment()) return draw_recalled(area, table_, deals_.part(&DealPlay::recall));

  const SeenTable table(run->match(), Viewer::of(SetDeal::seat));
  const PlayerView view = run->view();
  std::vector<Panel> panels{table_panel([&](Flow& flow) { draw_table(flow, table); }), page()};
  if (view.phase == Phase::play) {
    const auto aid = [&](Flow& flow) {
      draw_counting_aid(flow, view, workspace_.part(&Workspace::settings));
    };
    panels.push_back({.id = "count", .name = msg("Cards out"), .body = aid, .need = Need::spare});
  } else if (!run->finished()) {
    panels.push_back({"so-far", msg("So far"), [&](Flow& flow) { draw_round_so_far(flow, view); }});
  }
  announce("story", run->narration());
  arrange(area, panels);
}

void DealView::draw_list(Flow& flow) {
  const std::vector<Attempt>& attempts = deals_->learners().attempts();
  const SetDeal& next = *next_deal(attempts);
  const int level = level_.value_or(next.level);
  List list{.columns = {{}, {.wide = true}, {.align = Align::right}}, .line_height = 36};
  std::vector<const SetDeal*> listed;
  for (const SetDeal& deal : built_in_deals()) {
    if (deal.level != level) continue;
    listed.push_back(&deal);
    list.lines.push_back(deal_line(deal, progress_at(deal, attempts)));
  }
  const auto deals = [&](Flow& card) {
    card.row([&](Row& row) {
      row.label(msg("deals|Level"));
      if (const std::optional<int> chosen =
              row.choice("deals/level", {"1", "2", "3", "4", "5"}, level - 1)) {
        level_ = *chosen + 1;
      }
    });
    if (const std::optional<std::size_t> line = card.list(list)) {
      deals_.later(&DealPlay::begin_named, listed[*line]->id);
    }
  };
  flow.columns(0, {[&](Flow& card) { draw_list_banner(card, next); }}, colour::felt);
  flow.columns(0, {deals}, colour::panel);
}

void DealView::draw_list_banner(Flow& flow, const SetDeal& next) {
  const auto passed = std::ranges::count_if(built_in_deals(), [this](const SetDeal& deal) {
    return progress_at(deal, deals_->learners().attempts()).passed;
  });
  flow.row([&](Row& row) {
    row.text(msg("Deals to play"), {Font::large});
    row.spring();
    row.text(msg("passed: {0} of {1}", passed, built_in_deals().size()),
             {Font::body, colour::felt_text});
  });
  flow.text(msg("Play a whole round. Two to four of its decisions matter, and the maxims settle "
                "them. You are judged by those, and not by the score."),
            {Font::body, colour::felt_text});
  flow.row([&](Row& row) {
    if (row.button("deals/next", msg("Play: {0}", title(next)), Look::primary)) {
      deals_.later(&DealPlay::begin_named, next.id);
    }
    if (row.button("deals/leave", msg("Back")) || pressed(Key::escape))
      deals_.later(&DealPlay::leave);
  });
}

void DealView::draw_table(Flow& flow, const SeenTable& table) {
  const DealRun& run = *deals_->run();
  const std::optional<DealPlay::Halt>& halt = deals_->halt();
  TableScene scene{.table = table, .movable = run.learners_turn()};
  if (halt) {
    scene.prompt = msg("Nothing has been done yet. Choose again.");
    if (halt->answered) scene.suggested = run.line_move();
  } else if (table.turn) {
    scene.prompt = scene.movable ? table.prompt : msg("{0} is to move.", *table.turn);
  }
  const TableAction action =
      draw_explained(table_, flow, scene, deals_.part(&DealPlay::why), Figures::left_out);
  if (action.move) deals_.later(&DealPlay::attempt, *action.move);
}

Panel DealView::page() const {
  const DealRun& run = *deals_->run();
  Panel panel{.id = "deal", .name = title(run.deal()), .need = Need::needed, .wish = {420}};
  if (run.finished()) {
    panel.body = [this](Flow& flow) { draw_result(flow); };
  } else if (const std::optional<DealPlay::Halt>& halt = deals_->halt()) {
    panel.id = "deal/halt";
    panel.body = [this](Flow& flow) { draw_halt(flow); };
    panel.edge = halt->judged ? colour::warning : colour::accent;
  } else {
    panel.body = [this](Flow& flow) { draw_progress(flow); };
    panel.wish.h = 110;
  }
  return panel;
}

void DealView::draw_progress(Flow& flow) const {
  const DealRun& run = *deals_->run();
  const std::size_t met = run.tries().size();
  const std::size_t all = run.deal().keys.size();
  flow.row([&](Row& row) {
    row.text(joined({title(run.deal()), msg("decisions met: {0} of {1}", met, all)}, " · "),
             {Font::small_bold, colour::accent});
    row.spring();
    draw_way_back(row);
  });
  if (deals_->just_decided()) {
    const DealRun::Try& last = run.tries().back();
    draw_advice(flow, {Advice::Kind::praise, msg("That one mattered"), title(last.maxim->idea),
                       last.right ? msg("You found it at once.") : msg("You have found it now.")});
  }
  const bool has_moved = run.match().steps() > 1;
  flow.prose(has_moved
                 ? run.narration()
                 : msg("Nobody will tell you which decisions matter, so take care over each."));
  if (!run.keeps_to_line() && flow.spacious()) {
    flow.text(msg("The rest of the round is not judged."), {Font::small, colour::muted});
  }
}

void DealView::draw_way_back(Row& row) const {
  if (course_->in_agenda()) return draw_way_out(row, course_, "deal/leave", {});
  if (row.link("deal/leave", msg("All deals"))) deals_.later(&DealPlay::open_list);
}

void DealView::draw_halt(Flow& flow) const {
  const DealRun& run = *deals_->run();
  const DealPlay::Halt& halt = *deals_->halt();
  const ReadOnly<Why> why = deals_.part(&DealPlay::why);
  const Explanation* told = why->explanation();
  const bool erred =
      told != nullptr && told->move == halt.move && is_error(told->loss, told->margin);
  const Text line = label(run.line_move());
  const Text move = label(halt.move);

  CoachWords words{.kind = Advice::Kind::hint, .more = !halt.answered};
  if (!halt.judged) {
    words.headline = msg("Not judged, but this deal goes on with {0}", line);
    words.body =
        msg("Your {0} is sound too. It would only lead away from the decisions to come.", move);
  } else {
    const Maxim& maxim = erred && told->maxim != nullptr ? *told->maxim : *run.tries().back().maxim;
    words.headline = halt.answered ? msg("{0} is better than {1}", line, move)
                                   : msg("Not {0}: try another move", move);
    words.body = halt.answered ? maxim.text : maxim.question;
  }
  AdviceExtras extras;
  const bool explains = erred && halt.answered;
  if (explains || why->working() || (!halt.judged && why->failure())) {
    extras.reason = [why](Flow& part) { draw_why(part, why, Figures::left_out, false); };
  }
  if (explains) extras.left = [why](Row& row) { draw_why_buttons(row, why); };
  extras.right = [&](Row& row) {
    if (halt.answered && row.button("deal/follow", msg("Go on"), Look::primary)) {
      deals_.later(&DealPlay::follow_line);
    }
  };
  const AdviceAction action = draw_advice(flow, words, extras);
  if (action == AdviceAction::answer) deals_.later(&DealPlay::answer);
  if (action == AdviceAction::close) deals_.later(&DealPlay::dismiss);
}

void DealView::draw_result(Flow& flow) const {
  const DealRun& run = *deals_->run();
  const bool passed = run.right() == std::ssize(run.tries());
  const Text verdict =
      joined({title(run.deal()),
              passed ? msg("✓ passed") : msg("right: {0} of {1}", run.right(), run.tries().size())},
             " · ");
  flow.text(verdict,
            {flow.roomy() ? Font::heading : Font::bold, passed ? colour::good : colour::text});
  announce("verdict", verdict);
  std::vector<MomentLine> lines;
  for (const PastDecision& moment : deals_->moments()) lines.push_back({{}, &moment});
  draw_moment_list(flow, "deal/key", lines, deals_.part(&DealPlay::recall));
  flow.foot();
  flow.row([&](Row& row) {
    draw_way_back(row);
    row.spring();
    if (row.button("deal/again", msg("Play it again"))) deals_.later(&DealPlay::try_again);
    if (course_->in_agenda()) return draw_go_on(row, course_, "deal/next");
    if (row.button("deal/next", msg("Next deal"), Look::primary))
      deals_.later(&DealPlay::begin_named, std::string());
  });
}

}  // namespace tric

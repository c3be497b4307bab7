#include "tool/features/debugging/breakpoints_view.hpp"

#include <algorithm>
#include <iterator>

#include "engine/ideas/maxim.hpp"
#include "tool/bots/loss_groups.hpp"
#include "tool/panels/pickers.hpp"
#include "tool/panels/terms.hpp"
#include "tool/session/case_finder.hpp"

namespace tric {

using namespace ui;

namespace {

Text breakpoint_kind_name(Clause::Kind kind) {
  switch (kind) {
    case Clause::Kind::phase_begins: return msg("A phase begins");
    case Clause::Kind::turn: return msg("A seat is to move");
    case Clause::Kind::card: return msg("A card is used");
    case Clause::Kind::edge_case: return msg("An edge case");
    case Clause::Kind::idea: return msg("An idea");
    case Clause::Kind::loss: return msg("A loss above");
    case Clause::Kind::contract: return msg("The contract");
    case Clause::Kind::phase: return msg("During a phase");
    case Clause::Kind::place: return msg("A place in the trick");
    case Clause::Kind::cant_follow: return msg("Can't follow suit");
    case Clause::Kind::words: return msg("The player says");
    case Clause::Kind::player: return msg("The player is");
    case Clause::Kind::impossible_beliefs: return msg("Beliefs that can't be true");
    case Clause::Kind::disagreement: break;
  }
  return msg("A disagreement");
}

// The title that the gallery gives it.
std::string edge_case_title(const Detector* detector, Language language) {
  static const std::vector<EdgeCase> gallery = built_in_gallery();
  const auto found = std::ranges::find(gallery, detector, &EdgeCase::detector);
  return found != gallery.end() ? found->title.in(keyword(language)) : std::string(detector->name);
}

template <typename Value, typename Say>
void pick_value(Row& row, const std::string& id, const Text& name, float most_width,
                const std::vector<Value>& values, Value& value, Say words) {
  const float least = menu_width(words(value));
  name_next(name);
  value = value_menu(id, row.take_between(least, std::max(least, most_width)), values, value, words)
              .value_or(value);
}

}  // namespace

void BreakpointsView::open() {
  open_ = true;
  problem_ = {};
  picker_ = PlayerPicker(opinion_->player().value_or(PlayerSpec{PlayerSpec::Kind::novice}));
  workspace_.part(&Workspace::session).part(&Session::play).later(&LivePlay::pause_for_dialog);
  if (breakpoints_->all().empty())
    breakpoints_.later(&Breakpoints::set, std::vector<Breakpoint>(1));
}

std::vector<TimelineMark> BreakpointsView::marks() const {
  std::vector<TimelineMark> marks;
  marks.reserve(breakpoints_->stops().size());
  for (const auto& [step, causes] : breakpoints_->stops()) {
    marks.push_back({.step = step,
                     .id = "stop/" + std::to_string(step),
                     .shape = TimelineMark::Shape::stop,
                     .colour = colour::bad,
                     .tip = joined(causes, "\n")});
  }
  return marks;
}

Text BreakpointsView::status() const {
  const Breakpoints& breakpoints = *breakpoints_;
  if (breakpoints.asleep()) return msg("Breakpoints wait while the hands are closed.");
  const auto& stops = breakpoints.stops();
  const int step = workspace_->session.place.step();
  if (stops.contains(step)) return joined(stops.at(step));
  if (breakpoints.has(Clause::Kind::disagreement) && !opinion_->player()) {
    return msg("No second player is chosen.");
  }
  Text ahead = msg("Stops ahead: {0}.", std::distance(stops.upper_bound(step), stops.end()));
  if (breakpoints.unjudged() == 0) return ahead;
  return joined({ahead, msg("Moves still to judge: {0}.", breakpoints.unjudged())});
}

bool BreakpointsView::has_strip() const {
  return !breakpoints_->all().empty() &&
         !(breakpoints_->asleep() && workspace_->settings.on(Setting::learners_table));
}

void BreakpointsView::draw_strip(Row& row) {
  const ReadOnly<LivePlay> play = workspace_.part(&Workspace::session).part(&Session::play);
  const bool here = breakpoints_->stops().contains(workspace_->session.place.step());
  disc(row.take(16).centre(), 5, here ? colour::bad : colour::faint);
  row.text(status(), {Font::small, here ? colour::text : colour::muted});
  if (here) announce("stop", status());
  row.spring();
  if (row.button("breakpoints/run", play->hurrying() ? msg("Pause") : msg("Run"),
                 breakpoints_->asleep() ? Look::disabled : Look::plain,
                 joined({msg("Run to the next breakpoint"), verbatim("(G)")})) ||
      (!measuring() && pressed('g'))) {
    play->hurrying() ? play.later(&LivePlay::set_running, false)
                     : breakpoints_.later(&Breakpoints::run);
  }
  if (row.button("breakpoints/edit", msg("Breakpoints…"))) open();
  if (row.button("breakpoints/clear", "×", Look::quiet, msg("Remove all breakpoints")))
    breakpoints_.later(&Breakpoints::set, std::vector<Breakpoint>());
}

void BreakpointsView::draw_dialog() {
  if (!open_) return;
  std::vector<Breakpoint> all = breakpoints_->all();
  bool run = false;
  bool closed = false;
  const auto body = [&](Flow& flow) {
    draw_list(flow, all);
    flow.foot();
    flow.text(problem_, {Font::body, colour::warning});
    flow.space();
    flow.row([&](Row& row) {
      if (row.button("breakpoint/add", msg("Add another"),
                     all.size() < Breakpoints::most ? Look::plain : Look::disabled)) {
        all.emplace_back();
      }
      row.spring();
      closed = row.button("breakpoint/close", msg("Close"));
      run = row.button("breakpoint/run", msg("Run"),
                       all.empty() || breakpoints_->asleep() ? Look::disabled : Look::primary);
    });
  };
  if (dialog({"breakpoints", msg("Breakpoints"), 820, "breakpoint/run"}, body)) open_ = false;
  if (all != breakpoints_->all()) breakpoints_.later(&Breakpoints::set, all);
  if (!run && !closed) return;
  if (breakpoints_->has(Clause::Kind::disagreement) && !choose_second_player()) return;
  open_ = false;
  if (run) breakpoints_.later(&Breakpoints::run);
}

void BreakpointsView::draw_list(Flow& flow, std::vector<Breakpoint>& all) {
  flow.text(breakpoints_->asleep()
                ? msg("Breakpoints would give away closed hands, so they wait until you see all "
                      "hands or the match is over.")
                : msg("Run and Autoplay stop before a move that meets any of these, or just after "
                      "an edge case. The timeline marks each stop."),
            {Font::body, breakpoints_->asleep() ? colour::warning : colour::muted});
  std::optional<std::size_t> removed;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const std::string id = "breakpoint/" + std::to_string(i);
    flow.box(colour::well, [&](Flow& box) {
      if (draw_breakpoint(box, id, all[i])) removed = i;
    });
  }
  if (removed) all.erase(all.begin() + static_cast<std::ptrdiff_t>(*removed));
  if (!breakpoints_->has(Clause::Kind::disagreement)) return;
  flow.row([this](Row& row) {
    row.label(msg("The second player:"));
    if (picker_.draw("breakpoint/player", row, false)) choose_second_player();
  });
}

bool BreakpointsView::draw_breakpoint(Flow& flow, const std::string& id,
                                      Breakpoint& breakpoint) const {
  const bool one_line = flow.width() > 600;
  std::vector<Clause>& conditions = breakpoint.conditions;
  std::vector<Clause::Kind> kinds;
  for (std::size_t kind = 0; kind < condition_kinds; ++kind)
    kinds.push_back(static_cast<Clause::Kind>(kind));
  std::optional<std::size_t> removed;
  bool added = false;
  const auto whose = [&](Row& row) {
    added |=
        row.button(id + "/and", msg("and…"),
                   conditions.size() < Breakpoint::most_conditions ? Look::quiet : Look::disabled,
                   msg("Add a condition that must hold too"));
    pick_value(row, id + "/seat", msg("Whose move"), 140,
               {std::nullopt, Seat::south, Seat::west, Seat::east}, breakpoint.seat,
               [](std::optional<Seat> seat) { return seat ? verbatim(*seat) : msg("Any seat"); });
  };
  for (std::size_t at = 0; at < conditions.size(); ++at) {
    const std::string own = at == 0 ? id : id + '/' + std::to_string(at);
    const auto value = [&](Row& row) { draw_value(row, own + "/value", conditions[at]); };
    flow.row([&](Row& row) {
      if (at > 0) row.text(msg("condition|and"), {Font::body, colour::muted});
      pick_value(row, own + "/kind", msg("Stop at"), 210, kinds, conditions[at].kind,
                 breakpoint_kind_name);
      if (one_line) value(row);
      row.spring();
      if (one_line && at == 0) whose(row);
      if (row.button(own + "/remove", "×", Look::quiet, msg("Remove"))) removed = at;
    });
    if (!one_line) flow.row(value);
  }
  if (!one_line) flow.row(whose);
  if (added) conditions.push_back({.kind = Clause::Kind::contract});
  if (removed) conditions.erase(conditions.begin() + static_cast<std::ptrdiff_t>(*removed));
  return conditions.empty();
}

void BreakpointsView::draw_value(Row& row, const std::string& id, Clause& condition) const {
  constexpr float wide = 400;
  const Text name = breakpoint_kind_name(condition.kind);
  switch (condition.kind) {
    case Clause::Kind::phase_begins:
    case Clause::Kind::phase:
      return pick_value(row, id, name, wide,
                        std::vector(phases_with_moves.begin(), phases_with_moves.end()),
                        condition.phase, phase_words);
    case Clause::Kind::place:
      return pick_value(row, id, name, wide, {0, 1, 2}, condition.place, place_words);
    case Clause::Kind::contract: {
      std::vector<std::optional<Contract>> contracts(1);
      contracts.insert(contracts.end(), all_contracts.begin(), all_contracts.end());
      return pick_value(row, id, name, wide, contracts, condition.contract,
                        [](std::optional<Contract> contract) {
                          return contract ? contract_label(*contract) : msg("with trumps");
                        });
    }
    case Clause::Kind::words:
      row.field(id, condition.words, msg("Words in its reason or its log"));
      return;
    case Clause::Kind::player:
      row.field(id, condition.words, msg("Such as novice or cmd:./bot"));
      return;
    case Clause::Kind::card: {
      std::vector<Card> suits;
      suits.reserve(all_suits.size());
      for (const Suit suit : all_suits) suits.emplace_back(suit, condition.card.rank());
      pick_value(row, id + "/suit", msg("Suit"), wide / 2, suits, condition.card,
                 [](Card card) { return make_text("{0:symbol} {0:title}", "", {card.suit()}); });
      std::vector<Card> ranks;
      for (const Card card : sorted(CardSet::of(condition.card.suit()))) ranks.push_back(card);
      return pick_value(row, id + "/rank", name, wide / 2, ranks, condition.card,
                        [](Card card) { return verbatim(card); });
    }
    case Clause::Kind::edge_case: {
      std::vector<const Detector*> cases;
      for (const Detector& detector : all_detectors()) cases.push_back(&detector);
      return pick_value(row, id, name, wide, cases, condition.edge_case,
                        [this](const Detector* detector) {
                          return edge_case_title(detector, workspace_->language);
                        });
    }
    case Clause::Kind::idea:
      return pick_value(row, id, name, wide,
                        std::vector(taught_ideas().begin(), taught_ideas().end()), condition.idea,
                        [](Idea idea) { return title(idea); });
    case Clause::Kind::loss:
      return pick_value(
          row, id, name, wide, {0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1.0, 1.2, 1.5, 2.0, 3.0},
          condition.loss, [](double loss) { return msg("{0} expected points", Decimal{loss}); });
    case Clause::Kind::disagreement:
      return row.text(msg("with the second player"), {Font::body, colour::muted});
    case Clause::Kind::turn:
    case Clause::Kind::cant_follow:
    case Clause::Kind::impossible_beliefs: return;
  }
}

bool BreakpointsView::choose_second_player() {
  try {
    const PlayerSpec player = picker_.player();
    if (opinion_->player() != player) opinion_.later(&SecondOpinion::ask, player);
    problem_ = {};
  } catch (const Error& error) {
    problem_ = error.text();
  }
  return problem_.empty();
}

}  // namespace tric

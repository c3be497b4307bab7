#include "tool/features/breakpoints/breakpoints_view.hpp"

#include <algorithm>
#include <iterator>

#include "tool/bots/loss_groups.hpp"
#include "tool/features/lab/case_finder.hpp"
#include "tool/panels/pickers.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

Text breakpoint_kind_name(Breakpoint::Kind kind) {
  switch (kind) {
    case Breakpoint::Kind::phase: return msg("A phase begins");
    case Breakpoint::Kind::turn: return msg("A seat is to move");
    case Breakpoint::Kind::card: return msg("A card is used");
    case Breakpoint::Kind::edge_case: return msg("An edge case");
    case Breakpoint::Kind::idea: return msg("An idea");
    case Breakpoint::Kind::loss: return msg("A loss above");
    case Breakpoint::Kind::disagreement: break;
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
void pick_value(const std::string& id, Rect rect, const std::vector<Value>& values, Value& value,
                Say words) {
  value = value_menu(id, rect, values, value, words).value_or(value);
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
  if (breakpoints.has(Breakpoint::Kind::disagreement) && !opinion_->player()) {
    return msg("No second player is chosen.");
  }
  Text ahead = msg("Stops ahead: {0}.", std::distance(stops.upper_bound(step), stops.end()));
  if (breakpoints.unjudged() == 0) return ahead;
  return joined({ahead, msg("Moves still to judge: {0}.", breakpoints.unjudged())});
}

void BreakpointsView::draw_strip(Rect row) {
  const ReadOnly<LivePlay> play = workspace_.part(&Workspace::session).part(&Session::play);
  const Words run = msg("Run");
  const Words pause = msg("Pause");
  const Words edit = msg("Breakpoints…");
  const float run_width = std::max(button_width(run), button_width(pause));
  Rect buttons = row.cut_right(run_width + button_width(edit) + 40, 8);
  const bool here = breakpoints_->stops().contains(workspace_->session.place.step());
  disc(row.cut_left(20, 4).centre(), 5, here ? colour::bad : colour::faint);
  suited_text(row, status(), {Font::body, here ? colour::text : colour::muted});
  if (button("breakpoints/run", buttons.cut_left(run_width, 6), play->hurrying() ? pause : run,
             breakpoints_->asleep() ? Look::disabled : Look::plain,
             joined({msg("Run to the next breakpoint"), verbatim("(G)")})) ||
      pressed('g')) {
    play->hurrying() ? play.later(&LivePlay::set_running, false)
                     : breakpoints_.later(&Breakpoints::run);
  }
  if (button_left("breakpoints/edit", buttons, edit)) open();
  if (button("breakpoints/clear", buttons, "×", Look::quiet, msg("Remove all breakpoints"))) {
    breakpoints_.later(&Breakpoints::set, std::vector<Breakpoint>());
  }
}

void BreakpointsView::draw_dialog() {
  if (!open_) return;
  std::vector<Breakpoint> all = breakpoints_->all();
  const bool compares = breakpoints_->has(Breakpoint::Kind::disagreement);
  const auto rows = static_cast<float>(all.size() + (compares ? 1 : 0));
  const Dialog dialog("breakpoints", msg("Breakpoints"), 820, 200 + rows * 38);
  if (dialog.just_opened()) focus("breakpoint/run");
  Rect area = dialog.content();
  Rect buttons = area.cut_bottom(32, 10);
  Rect help = area.cut_top(44, 8);
  paragraph(help,
            breakpoints_->asleep()
                ? msg("Breakpoints would give away closed hands, so they wait until you see all "
                      "hands or the match is over.")
                : msg("Run and Autoplay stop before a move that meets any of these, or just after "
                      "an edge case. The timeline marks each stop."),
            {Font::body, breakpoints_->asleep() ? colour::warning : colour::muted});
  std::optional<std::size_t> removed;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const std::string id = "breakpoint/" + std::to_string(i);
    Rect row = area.cut_top(30, 8);
    const Rect cross = row.cut_right(30, 8);
    draw_row(id, row, all[i]);
    if (button(id + "/remove", cross, "×", Look::quiet)) removed = i;
  }
  if (removed) all.erase(all.begin() + static_cast<std::ptrdiff_t>(*removed));
  if (compares) draw_second_player(area.cut_top(30, 8));
  text(area, problem_, {Font::body, colour::warning});
  if (button_left("breakpoint/add", buttons, msg("Add another"),
                  all.size() < Breakpoints::most ? Look::plain : Look::disabled)) {
    all.emplace_back();
  }
  if (all != breakpoints_->all()) breakpoints_.later(&Breakpoints::set, all);
  const bool run =
      button_right("breakpoint/run", buttons, msg("Run"),
                   all.empty() || breakpoints_->asleep() ? Look::disabled : Look::primary);
  const bool closed = button_right("breakpoint/close", buttons, msg("Close"));
  if (dialog.dismissed()) open_ = false;
  if ((!run && !closed) || (compares && !choose_second_player())) return;
  open_ = false;
  if (run) breakpoints_.later(&Breakpoints::run);
}

void BreakpointsView::draw_row(const std::string& id, Rect row, Breakpoint& breakpoint) const {
  pick_value(id + "/kind", row.cut_left(210, 8),
             std::vector(all_breakpoint_kinds.begin(), all_breakpoint_kinds.end()), breakpoint.kind,
             breakpoint_kind_name);
  const Rect whose = row.cut_right(170, 8);
  draw_value(id + "/value", row, breakpoint);
  pick_value(id + "/seat", whose, {std::nullopt, Seat::south, Seat::west, Seat::east},
             breakpoint.seat,
             [](std::optional<Seat> seat) { return seat ? verbatim(*seat) : msg("Any seat"); });
}

void BreakpointsView::draw_value(const std::string& id, Rect rect, Breakpoint& breakpoint) const {
  switch (breakpoint.kind) {
    case Breakpoint::Kind::phase:
      return pick_value(
          id, rect,
          {Phase::contract, Phase::exchange, Phase::give_back, Phase::discard, Phase::play},
          breakpoint.phase, phase_words);
    case Breakpoint::Kind::card: {
      std::vector<Card> suits;
      suits.reserve(all_suits.size());
      for (const Suit suit : all_suits) suits.emplace_back(suit, breakpoint.card.rank());
      pick_value(id + "/suit", rect.column(0, 2, 8), suits, breakpoint.card,
                 [](Card card) { return make_text("{0:symbol} {0:title}", "", {card.suit()}); });
      std::vector<Card> ranks;
      for (const Card card : sorted(CardSet::of(breakpoint.card.suit()))) ranks.push_back(card);
      return pick_value(id + "/rank", rect.column(1, 2, 8), ranks, breakpoint.card,
                        [](Card card) { return verbatim(card); });
    }
    case Breakpoint::Kind::edge_case: {
      std::vector<const Detector*> cases;
      for (const Detector& detector : all_detectors()) cases.push_back(&detector);
      return pick_value(id, rect, cases, breakpoint.edge_case, [this](const Detector* detector) {
        return edge_case_title(detector, workspace_->language);
      });
    }
    case Breakpoint::Kind::idea:
      return pick_value(id, rect, std::vector(all_ideas().begin(), all_ideas().end()),
                        breakpoint.idea, [](Idea idea) { return title(idea); });
    case Breakpoint::Kind::loss:
      return pick_value(id, rect, {0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1.0, 1.2, 1.5, 2.0, 3.0},
                        breakpoint.loss,
                        [](double loss) { return msg("{0} expected points", Decimal{loss}); });
    case Breakpoint::Kind::disagreement:
      text(rect, msg("with the second player"), {Font::body, colour::muted});
      return;
    case Breakpoint::Kind::turn: return;
  }
}

void BreakpointsView::draw_second_player(Rect row) {
  text(row.cut_left(210, 8), msg("The second player:"), {Font::body, colour::muted, Align::right});
  row.cut_right(30, 8);
  if (picker_.draw("breakpoint/player", row, false)) choose_second_player();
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

#include "tool/features/share/sheet_dialog.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "engine/notation/rule_choice.hpp"
#include "engine/rules/games.hpp"
#include "tool/features/share/sharing.hpp"
#include "tool/panels/pickers.hpp"
#include "tool/session/exercise.hpp"

namespace tric {

using namespace ui;
using SheetKind = SheetOrder::Kind;

namespace {

// One row: a name, and a menu that sets `chosen`.
template <typename Value, typename Say>
void sheet_choice(const std::string& id, Flow& flow, const Text& name,
                  const std::vector<Value>& values, Value& chosen, Say words) {
  flow.row([&](Row& row) {
    row.label(name, 90);
    const Rect rect = row.take_between(menu_width(words(chosen)), flow.width());
    chosen = value_menu("print/" + id, rect, values, chosen, words).value_or(chosen);
  });
}

}  // namespace

void SheetDialog::open(std::optional<Link> shown, const RuleSet& rules) {
  open_ = true;
  rules_shown_ = order_.rules = rules;
  order_.kind = SheetKind::shown;
  order_.language = workspace_->language;
  order_.viewer = shown ? Viewer::all() : workspace_->session.gate.viewer();
  order_.shown = std::move(shown);
}

bool SheetDialog::of_match() const {
  return order_.kind == SheetKind::shown &&
         (!order_.shown || order_.shown->kind == Link::Kind::match);
}

Text SheetDialog::kind_name(SheetKind kind) const {
  switch (kind) {
    case SheetKind::puzzles: return msg("Puzzles, as a worksheet");
    case SheetKind::rules: return msg("The rules");
    case SheetKind::score: return msg("A blank score sheet");
    case SheetKind::strategy: return msg("The strategy book");
    case SheetKind::shown: break;
  }
  if (!order_.shown) return msg("The match on the table");
  if (order_.shown->kind == Link::Kind::match) return msg("These cards");
  return order_.shown->kind == Link::Kind::lesson ? msg("This lesson, as a worksheet")
                                                  : msg("This puzzle, as a worksheet");
}

void SheetDialog::draw() {
  if (const std::optional<double> done = printer_->progress()) return draw_progress(*done);
  if (!open_) return;
  const auto body = [this](Flow& flow) {
    draw_choices(flow);
    flow.space(4);
    if (of_match() && !order_.shown)
      flow.text(marking_warning(workspace_->session), {Font::small_bold, colour::warning});
    flow.text(msg("The sheet is saved as a web page, which any browser prints on A4."),
              {Font::small, colour::muted});
    flow.foot();
    flow.row([this](Row& row) {
      row.spring();
      if (row.button("print/cancel", msg("Cancel"))) open_ = false;
      if (!row.button("print/save", msg("Save the sheet"), Look::primary)) return;
      printer_.later(&Printer::print, order_);
      open_ = false;
    });
  };
  if (dialog({"print", msg("Print a sheet"), 560, "print/save", 370}, body)) open_ = false;
}

void SheetDialog::draw_choices(Flow& flow) {
  sheet_choice("kind", flow, msg("Sheet"),
               {SheetKind::shown, SheetKind::puzzles, SheetKind::rules, SheetKind::score,
                SheetKind::strategy},
               order_.kind, [this](SheetKind kind) { return kind_name(kind); });
  sheet_choice("language", flow, msg("Language"), {all_languages.begin(), all_languages.end()},
               order_.language, [](Language language) { return verbatim(native_name(language)); });
  if (of_match()) {
    draw_match_choices(flow);
  } else if (order_.kind == SheetKind::puzzles) {
    draw_puzzle_choices(flow);
  } else if (order_.kind != SheetKind::shown) {
    draw_game_choices(flow);
  }
}

void SheetDialog::draw_match_choices(Flow& flow) {
  const Place& place = workspace_->session.place;
  const Naming names(order_.shown ? PerSeat<std::string>() : place.names());
  std::vector viewers{Viewer::all()};
  for (const Seat seat : all_seats) viewers.push_back(Viewer::of(seat));
  viewers.push_back(Viewer::nobody());
  sheet_choice("as", flow, msg("See as"), viewers, order_.viewer, [](Viewer viewer) {
    if (const std::optional<Seat> seat = viewer.seat()) return verbatim(*seat);
    return viewer.sees_all() ? msg("All hands") : msg("Only the cards played");
  });
  const int step = order_.shown ? order_.shown->step : place.step();
  flow.row([&](Row& row) {
    row.checkbox("print/up-to", msg("Only up to step {0}", step), order_.up_to_here);
  });
  flow.row([&](Row& row) {
    row.checkbox("print/mistakes", msg("With the review's mistakes"), order_.with_mistakes);
  });
}

void SheetDialog::draw_puzzle_choices(Flow& flow) {
  std::vector<std::optional<Idea>> ideas{std::nullopt};
  for (const Idea idea : all_ideas()) {
    const auto shows = [idea](const Exercise& exercise) { return exercise.puzzle.idea == idea; };
    if (std::ranges::any_of(built_in_exercises(), shows)) ideas.emplace_back(idea);
  }
  sheet_choice("idea", flow, msg("Idea"), ideas, order_.idea,
               [](std::optional<Idea> idea) { return idea ? title(*idea) : msg("All ideas"); });
  sheet_choice("count", flow, msg("At most"), {3, 6, 12, 24}, order_.count,
               [](int count) { return verbatim(count); });
}

void SheetDialog::draw_game_choices(Flow& flow) {
  std::vector<RuleSet> games;
  if (!game_of(rules_shown_)) games.push_back(rules_shown_);
  for (const Game game : all_games) games.push_back(rules_of(game));
  sheet_choice("game", flow, msg("Game"), games, order_.rules,
               [](const RuleSet& rules) { return label(rules); });
  if (!problems(order_.rules, order_.rounds).empty()) {
    order_.rounds = position_setup(order_.rules).rounds;
  }
  if (order_.kind != SheetKind::score) return;
  sheet_choice("rounds", flow, msg("Rounds"), allowed_lengths(order_.rules), order_.rounds,
               [](int rounds) { return verbatim(rounds); });
}

void SheetDialog::draw_progress(double done) const {
  const auto body = [&](Flow& flow) {
    flow.canvas({18}, [done](Rect rect) {
      const Group picture(NodeRole::picture, rect, verbatim(Percent{done}));
      progress_bar(rect.centred(rect.w, 6), done);
    });
    flow.foot();
    flow.row([this](Row& row) {
      row.spring();
      if (row.button("printing/cancel", msg("Cancel"))) printer_.later(&Printer::cancel);
    });
  };
  // A stray click outside it must not lose the work.
  if (dialog({"printing", msg("Making the sheet…"), 420, "printing/cancel"}, body) &&
      using_keyboard()) {
    printer_.later(&Printer::cancel);
  }
}

}  // namespace tric

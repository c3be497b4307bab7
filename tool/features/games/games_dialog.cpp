#include "tool/features/games/games_dialog.hpp"

#include <algorithm>
#include <utility>

#include "engine/notation/limits.hpp"
#include "engine/notation/words.hpp"
#include "engine/rules/games.hpp"
#include "engine/study/rule_book.hpp"
#include "engine/text/unicode.hpp"
#include "tool/panels/pickers.hpp"

namespace tric {

using namespace ui;

void GamesDialog::open(const NewMatch& choices) {
  open_ = true;
  choices_ = choices;
  for (const Seat seat : all_seats) pickers_[seat] = PlayerPicker(choices.players[seat]);
  seed_.clear();
  game_name_.clear();
  problem_ = {};
}

std::optional<RuleSet> GamesDialog::draw() {
  if (!open_) return std::nullopt;
  const Naming directions({});
  const auto body = [this](Flow& flow) {
    flow.columns(280, {[this](Flow& part) { draw_games(part); },
                       [this](Flow& part) { draw_table_choices(part); },
                       [this](Flow& part) { draw_house_rules(part); }});
    draw_foot(flow);
  };
  if (dialog({"games", msg("Games"), 1180, "games/start", 580}, body)) open_ = false;
  if (std::exchange(to_start_, false) && problems(choices_.rules, choices_.rounds).empty())
    accept();
  return std::exchange(to_read_, false) ? std::optional(choices_.rules) : std::nullopt;
}

void GamesDialog::draw_foot(Flow& flow) {
  const Text refusal = joined(problems(choices_.rules, choices_.rounds), "; ");
  const Text fault = refusal.empty() ? joined({problem_, games_->fault()}, "; ") : refusal;
  announce("games", fault);
  flow.foot();
  flow.row([&](Row& row) {
    if (!fault.empty()) row.text(msg("To mend: {0}", fault), {Font::body, colour::warning});
    row.spring();
    if (row.button("games/cancel", msg("Cancel"))) open_ = false;
    to_start_ |= row.button("games/start", msg("Start the match"),
                            refusal.empty() ? Look::primary : Look::disabled);
  });
}

const OwnGame* GamesDialog::own_game_chosen() const {
  const OwnGame* chosen = nullptr;
  for (const OwnGame& game : games_->own()) {
    if (game.rules != choices_.rules) continue;
    // Several may have the same rules, and so may a built-in game.
    if (game.name == trimmed(game_name_)) return &game;
    if (chosen == nullptr && !game_of(game.rules)) chosen = &game;
  }
  return chosen;
}

// A game that is picked by name must be one that can be started.
void GamesDialog::choose(const RuleSet& rules) {
  choices_.rules = rules;
  choices_.rounds = std::min(choices_.rounds, allowed_lengths(rules).back());
}

void GamesDialog::draw_games(Flow& flow) {
  const std::vector<OwnGame>& own = games_->own();
  const OwnGame* own_chosen = own_game_chosen();
  List list{.id = "games/list",
            .columns = {{"", Align::left, true}, {"", Align::right}},
            .line_height = 30,
            .least_lines = 8};
  const auto add = [&](const std::string& id, const Words& name, const Words& aside, bool chosen) {
    list.lines.push_back(
        {id,
         {{name, chosen ? Font::bold : Font::body}, {aside, Font::small, colour::muted}},
         chosen});
  };
  for (const Game game : all_games) {
    add("games/game/" + std::string(keyword(game)), title(game), "",
        own_chosen == nullptr && rules_of(game) == choices_.rules);
  }
  int number = 0;
  for (const OwnGame& game : own)
    add("games/own/" + std::to_string(++number), game.name, msg("My own"), &game == own_chosen);
  const std::optional<std::size_t> line = flow.list(list);
  flow.space();
  draw_description(flow);
  if (!line) return;
  if (*line < all_games.size()) {
    choose(rules_of(all_games.at(*line)));
    game_name_.clear();
  } else {
    const OwnGame& game = own[*line - all_games.size()];
    choices_.rounds = game.rounds;
    choose(game.rules);
    game_name_ = game.name;
  }
}

void GamesDialog::draw_description(Flow& flow) {
  const std::optional<Game> game = game_of(choices_.rules);
  flow.row([&](Row& row) {
    row.text(game ? title(*game) : msg("Other rules"), {Font::heading});
    row.spring();
    if (problems(choices_.rules).empty()) to_read_ |= row.link("games/read", msg("Read the rules"));
  });
  // Of one height for all rules, so that no box moves from under the finger that ticks it.
  float height = 0;
  for (const Game each : all_games)
    height = std::max(height, paragraph_height(flow.width(), description(each)));
  flow.canvas({height, height, 1000}, [&](Rect rect) {
    Text how = game ? description(*game) : joined(differences(choices_.rules));
    if (paragraph_height(rect.w, how) > rect.h + 1)
      how = msg("Point at a house rule to see what it changes, or read the rules in full.");
    paragraph(rect, how);
  });
}

void GamesDialog::draw_house_rules(Flow& flow) {
  flow.heading(msg("House rules"));
  choices_.rules = house_rule_boxes(flow, "games", choices_.rules).value_or(choices_.rules);
  flow.row([this](Row& row) {
    row.label(msg("Quotas"));
    choices_.rules = quotas_menu(row, "games/quotas", choices_.rules).value_or(choices_.rules);
    row.spring();
    row.label(msg("Rounds"));
    choices_.rounds = length_menu(row, "games/rounds", choices_.rounds).value_or(choices_.rounds);
  });
  draw_saving(flow);
}

void GamesDialog::draw_saving(Flow& flow) {
  const OwnGame typed{std::string(trimmed(game_name_)), choices_.rules, choices_.rounds};
  const std::vector<OwnGame>& own = games_->own();
  const bool replaces = std::ranges::any_of(
      own, [&](const OwnGame& game) { return folded(game.name) == folded(typed.name); });
  const bool can_save = !typed.name.empty() && !typing_overflows() &&
                        problems(typed.rules, typed.rounds).empty() &&
                        std::ranges::find(own, typed) == own.end();
  flow.row([&](Row& row) {
    const bool entered =
        row.field("games/name", game_name_, msg("A name for your family's rules"), max_name_length)
            .entered;
    if (row.button("games/save", replaces && can_save ? msg("Replace") : msg("Save"),
                   can_save ? Look::plain : Look::disabled) ||
        (entered && can_save)) {
      games_.later(&Games::save, typed);
    }
    // The choices and the name stay in the window, so Save brings a deleted game back.
    const OwnGame* chosen = own_game_chosen();
    if (chosen != nullptr && row.button("games/delete", msg("Delete"), Look::quiet)) {
      game_name_ = chosen->name;
      games_.later(&Games::remove, chosen->name);
    }
  });
}

void GamesDialog::draw_seat(Flow& flow, Seat seat) {
  const std::string id = "games/" + std::string(keyword(seat));
  flow.row([&](Row& row) {
    row.seat(seat, Font::bold, 96);
    name_next(joined({verbatim(seat), msg("Name")}, ": "));
    to_start_ |=
        row.field(id + "/name", choices_.names[seat], msg("Name"), max_name_length).entered;
    if (choices_.real_table) return;
    name_next(verbatim(seat));
    to_start_ |= pickers_[seat].draw(id, row);
  });
  flow.row([&](Row& row) {
    if (!choices_.real_table) return;
    const PerSeat<Text> places{{msg("you"), msg("on your left"), msg("on your right")}};
    row.text(places[seat], {Font::body, colour::muted});
    row.spring();
    bool deals = choices_.real_dealer == seat;
    name_next(joined({verbatim(seat), msg("deals first")}, ": "));
    if (row.checkbox(id + "/deals", msg("deals first"), deals)) choices_.real_dealer = seat;
  });
  flow.space(4);
}

void GamesDialog::draw_table_choices(Flow& flow) {
  flow.heading(msg("The table"));
  flow.row([this](Row& row) {
    row.checkbox("games/real", msg("Follow a real game"), choices_.real_table,
                 msg("Three people play with real cards, and you enter the moves."));
  });
  if (choices_.real_table) {
    flow.text(
        msg("Enter your own hand, and then each move as it is made. When a round ends, the "
            "play has shown the other hands."));
  } else {
    flow.row([this](Row& row) {
      row.justify();
      if (const auto picked =
              row.choice("games/table", {msg("Full window"), msg("Learner's table")},
                         choices_.learners_table ? 1 : 0)) {
        choices_.learners_table = picked == 1;
        if (choices_.learners_table) seat_learners_opponents();
      }
    });
    flow.row([this](Row& row) {
      if (choices_.learners_table) {
        return row.text(
            msg("A calm table with a coach, words instead of figures, and help in counting."),
            {Font::small, colour::muted});
      }
      row.checkbox("games/open", msg("Show all hands and the computer's advice"),
                   choices_.open_hands,
                   msg("The Rankings mark a match that was played with open hands."));
    });
    flow.row([this](Row& row) {
      row.label(msg("Seed"));
      to_start_ |= row.field("games/seed", seed_, "", 24).entered;
    });
    flow.text(msg("The same number gives the same deals."), {Font::small, colour::muted});
  }
  flow.space();
  flow.heading(msg("Players"));
  for (const Seat seat : all_seats) draw_seat(flow, seat);
}

void GamesDialog::seat_learners_opponents() {
  choices_.open_hands = false;
  for (const Seat seat : all_seats) {
    using Kind = PlayerSpec::Kind;
    pickers_[seat] = PlayerPicker(PlayerSpec{seat == Seat::south ? Kind::human : Kind::pupil});
  }
}

void GamesDialog::accept() {
  try {
    for (const Seat seat : all_seats) {
      if (!choices_.real_table) choices_.players[seat] = pickers_[seat].player();
      choices_.names[seat] = std::string(trimmed(choices_.names[seat]));
    }
    choices_.seed.reset();
    if (!trimmed(seed_).empty()) choices_.seed = parse_seed(trimmed(seed_));
  } catch (const Error& error) {
    problem_ = error.text();
    return;
  }
  open_ = false;
  games_.later(&Games::start, choices_);
}

}  // namespace tric

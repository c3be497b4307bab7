#include "tool/features/games/games_dialog.hpp"

#include <algorithm>

#include "engine/notation/limits.hpp"
#include "engine/notation/words.hpp"
#include "engine/rules/games.hpp"
#include "engine/study/rule_book.hpp"
#include "engine/text/unicode.hpp"
#include "tool/panels/pickers.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

constexpr Style section_style{Font::small_bold, colour::muted};

void section(Rect& area, const Text& name) { text(area.cut_top(18, 6), name, section_style); }

bool game_row(const std::string& id, Rect row, const Words& name, bool chosen) {
  const bool picked = list_row(id, row, chosen).pressed;
  if (chosen) fill({row.x, row.y + 5, 3, row.h - 10}, colour::accent, 1);
  text(row.inset(12, 0), name, {chosen ? Font::bold : Font::body});
  return picked;
}

}  // namespace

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
  const Dialog dialog("games", msg("Games"), narrow() ? 640 : 1060,
                      narrow() ? window_rect().h - 12 : 640);
  if (dialog.just_opened()) focus("games/start");
  Rect area = dialog.content();
  Rect buttons = area.cut_bottom(34, 12);
  const Text refusal = joined(problems(choices_.rules, choices_.rounds), "; ");
  const Text fault = refusal.empty() ? joined({problem_, games_->fault()}, "; ") : refusal;
  const Words to_mend = msg("To mend: {0}", fault);
  Rect fault_room;
  if (narrow() && !fault.empty())
    fault_room = area.cut_bottom(paragraph_height(area.w, to_mend), 8);

  const Asked asked = narrow() ? draw_in_one_column(area) : draw_in_columns(area, buttons);
  // The rules may have changed just now.
  const bool allowed = problems(choices_.rules, choices_.rounds).empty();
  const bool start = button_right("games/start", buttons, msg("Start the match"),
                                  allowed ? Look::primary : Look::disabled);
  if (button_right("games/cancel", buttons, msg("Cancel")) || dialog.dismissed()) open_ = false;
  if (!narrow()) fault_room = buttons.inset(0, -3);
  if (!fault.empty()) paragraph(fault_room, to_mend, {Font::body, colour::warning});
  if ((start || asked.to_start) && allowed) accept();
  return asked.to_read ? std::optional(choices_.rules) : std::nullopt;
}

GamesDialog::Asked GamesDialog::draw_in_columns(Rect area, Rect& buttons) {
  Asked asked;
  Rect top = area.cut_top(322, 12);
  draw_list(top.cut_left(230, 22));
  asked.to_read = draw_rules(top);
  fill(area.cut_top(1, 12), colour::control);
  const Rect table_choices = area.cut_right(350, 24);
  section(area, msg("Players"));
  asked.to_start = draw_seats(area.cut_top(108));
  asked.to_start |= draw_table_choices(table_choices);
  draw_real_choice(buttons.cut_left(width_of(msg("Follow a real game")) + 34, 16));
  return asked;
}

GamesDialog::Asked GamesDialog::draw_in_one_column(Rect area) {
  constexpr float list = 172;
  constexpr float table = 150;
  constexpr float seats = 216;
  constexpr float rules = 640;
  // The margin is for the focus ring.
  const Scroll scroll("games/all", area.inset(-4, 0), list + table + seats + rules + 110);
  Rect rest = scroll.content().inset(4, 0);
  Asked asked;
  draw_list(rest.cut_top(list, 12));
  asked.to_start = draw_table_choices(rest.cut_top(table));
  draw_real_choice(rest.cut_top(control_height, 14));
  section(rest, msg("Players"));
  asked.to_start |= draw_seats(rest.cut_top(seats, 20));
  asked.to_read = draw_rules(rest.cut_top(rules));
  return asked;
}

void GamesDialog::draw_real_choice(Rect rect) {
  checkbox("games/real", rect, msg("Follow a real game"), choices_.real_table,
           msg("Three people play with real cards, and you enter the moves."));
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

void GamesDialog::draw_list(Rect area) {
  constexpr float row_height = 32;
  const std::vector<OwnGame>& own = games_->own();
  fill(area, colour::window, 8);
  const std::size_t rows = all_games.size() + (own.empty() ? 0 : own.size() + 1);
  const Scroll scroll("games/list", area.inset(6), row_height * static_cast<float>(rows));
  Rect rest = scroll.content();
  const OwnGame* own_chosen = own_game_chosen();
  for (const Game game : all_games) {
    if (game_row("games/game/" + std::string(keyword(game)), rest.cut_top(row_height), title(game),
                 own_chosen == nullptr && rules_of(game) == choices_.rules)) {
      choose(rules_of(game));
      game_name_.clear();
    }
  }
  if (!own.empty()) text(rest.cut_top(row_height).inset(12, 0), msg("My own"), section_style);
  int number = 0;
  for (const OwnGame& game : own) {
    if (game_row("games/own/" + std::to_string(++number), rest.cut_top(row_height), game.name,
                 &game == own_chosen)) {
      choices_.rounds = game.rounds;
      choose(game.rules);
      game_name_ = game.name;
    }
  }
}

bool GamesDialog::draw_rules(Rect area) {
  const OwnGame* own = own_game_chosen();
  const std::optional<Game> game = game_of(choices_.rules);
  Rect head = area.cut_top(24, 4);
  const Words read = msg("Read the rules");
  Rect end = head.cut_right(width_of(read.utf8 + " ›", Font::small) + 1, 12);
  const bool wants_book = problems(choices_.rules).empty() && link("games/read", end, read);
  const Text name = game ? title(*game) : msg("Other rules");
  text(head, own != nullptr ? verbatim(own->name) : name, {Font::heading});
  Rect words = area.cut_top((narrow() ? 5.0F : 3.0F) * line_height(), 8);
  Text how = game ? description(*game) : joined(differences(choices_.rules));
  if (paragraph_height(words.w, how) > words.h + 1) {
    how = msg("Point at a house rule to see what it changes, or read the rules in full.");
  }
  paragraph(words, how);

  draw_saving(area.cut_bottom(control_height, 10));
  section(area, msg("House rules"));
  Rect numbers = area.cut_bottom(control_height, 10);
  choices_.rules =
      house_rule_boxes("games", area, narrow() ? 1 : 3, choices_.rules).value_or(choices_.rules);
  numbers.cut_left(text(numbers, msg("Quotas"), section_style), 8);
  choices_.rules = quotas_menu("games/quotas", numbers.cut_left(96, 20), choices_.rules)
                       .value_or(choices_.rules);
  numbers.cut_left(text(numbers, msg("Rounds"), section_style), 8);
  choices_.rounds =
      length_menu("games/rounds", numbers.cut_left(64), choices_.rounds).value_or(choices_.rounds);
  return wants_book;
}

void GamesDialog::draw_saving(Rect row) {
  const OwnGame typed{std::string(trimmed(game_name_)), choices_.rules, choices_.rounds};
  const std::vector<OwnGame>& own = games_->own();
  const bool replaces = std::ranges::any_of(
      own, [&](const OwnGame& game) { return folded(game.name) == folded(typed.name); });
  const bool can_save = !typed.name.empty() && !typing_overflows() &&
                        problems(typed.rules, typed.rounds).empty() &&
                        std::ranges::find(own, typed) == own.end();
  const bool entered =
      text_field("games/name", row.cut_left(std::min(row.w - 160, 330.0F), 8), game_name_,
                 msg("A name for your family's rules"), max_name_length)
          .entered;
  if (button_left("games/save", row, replaces && can_save ? msg("Replace") : msg("Save"),
                  can_save ? Look::plain : Look::disabled) ||
      (entered && can_save)) {
    games_.later(&Games::save, typed);
  }
  // The choices and the name stay in the window, so Save brings a deleted game back.
  const OwnGame* chosen = own_game_chosen();
  if (chosen != nullptr && button_left("games/delete", row, msg("Delete"), Look::quiet)) {
    game_name_ = chosen->name;
    games_.later(&Games::remove, chosen->name);
  }
}

bool GamesDialog::draw_seats(Rect area) {
  bool entered = false;
  for (const Seat seat : all_seats) {
    Rect row = area.row(static_cast<int>(seat), seat_count, 8);
    const Rect second_row = narrow() ? row.cut_bottom(control_height, 4) : Rect{};
    const std::string id = "games/" + std::string(keyword(seat));
    seat_mark(row.cut_left(10, 8).centre(), seat);
    text(row.cut_left(80), verbatim(seat), {Font::bold});
    const Edit name = text_field(id + "/name", narrow() ? row : row.cut_left(140, 10),
                                 choices_.names[seat], msg("Name"), max_name_length);
    if (narrow()) row = second_row;
    if (choices_.real_table) draw_real_seat(row, seat);
    entered |= (!choices_.real_table && pickers_[seat].draw(id, row)) || name.entered;
  }
  return entered;
}

void GamesDialog::draw_real_seat(Rect row, Seat seat) {
  const PerSeat<Text> places{{msg("you"), msg("on your left"), msg("on your right")}};
  text(row.cut_left(140, 10), places[seat], {Font::body, colour::muted});
  bool deals = choices_.real_dealer == seat;
  if (checkbox("games/" + std::string(keyword(seat)) + "/deals", row, msg("deals first"), deals)) {
    choices_.real_dealer = seat;
  }
}

bool GamesDialog::draw_table_choices(Rect area) {
  section(area, msg("The table"));
  if (choices_.real_table) {
    paragraph(area, msg("Enter your own hand, and then each move as it is made. When a round ends, "
                        "the play has shown the other hands."));
    return false;
  }
  Rect row = area.cut_top(control_height, 12);
  if (const auto picked = choice("games/table", row, {msg("Full window"), msg("Learner's table")},
                                 choices_.learners_table ? 1 : 0)) {
    choices_.learners_table = picked == 1;
    if (choices_.learners_table) seat_learners_opponents();
  }
  Rect aid = area.cut_top(control_height, 11);
  if (choices_.learners_table) {
    aid = aid.inset(0, -4);
    paragraph(aid,
              msg("A calm table with a coach, words instead of figures, and help in counting."),
              {Font::small, colour::muted});
  } else {
    checkbox("games/open", aid, msg("Show all hands and the computer's advice"),
             choices_.open_hands,
             msg("The Rankings mark a match that was played with open hands."));
  }
  return text_field("games/seed", area.cut_top(control_height), seed_,
                    msg("Seed: the same number gives the same deals"), 24)
      .entered;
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

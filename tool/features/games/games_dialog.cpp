#include "tool/features/games/games_dialog.hpp"

#include "engine/notation/limits.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/unicode.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

void section(Rect& area, const Text& name) {
  text(area.cut_top(18, 6), name, {Font::small_bold, colour::muted});
}

}  // namespace

void GamesDialog::open(const NewMatch& choices) {
  open_ = true;
  choices_ = choices;
  for (const Seat seat : all_seats) pickers_[seat] = PlayerPicker(choices.players[seat]);
  seed_.clear();
  problem_ = {};
}

std::optional<NewMatch> GamesDialog::draw() {
  if (!open_) return std::nullopt;
  const Naming directions({});
  const Dialog dialog("games", msg("Games"), 760, 540);
  if (dialog.just_opened()) focus("games/start");
  Rect area = dialog.content();

  section(area, msg("Players"));
  bool entered = draw_seats(area.cut_top(112, 18));
  Rect halves = area.cut_top(56, 16);
  Rect rounds = halves.cut_left(260, 20);
  section(rounds, msg("Rounds"));
  std::vector<Words> lengths;
  lengths.reserve(match_lengths.size());
  for (const int length : match_lengths) lengths.emplace_back(' ' + std::to_string(length) + ' ');
  const auto chosen = std::find(match_lengths.begin(), match_lengths.end(), choices_.rounds);
  if (const auto picked = choice("games/rounds", rounds, lengths,
                                 static_cast<int>(chosen - match_lengths.begin()))) {
    choices_.rounds = match_lengths[static_cast<std::size_t>(*picked)];
  }
  section(halves, msg("Seed"));
  const Words seed_hint = msg("Optional: the same number gives the same deals");
  entered |= text_field("games/seed", halves, seed_, seed_hint, 24).entered;
  checkbox("games/open", area.cut_top(26, 16), msg("Show all hands and the computer's advice"),
           choices_.open_hands, msg("The Rankings mark a match that was played with open hands."));
  section(area, msg("House rules"));
  draw_house_rules(area.cut_top(84, 10));

  Rect buttons = area.cut_bottom(34, 6);
  paragraph(area, problem_, {Font::body, colour::warning});
  const bool start = button_right("games/start", buttons, msg("Start the match"), Look::primary);
  if (button_right("games/cancel", buttons, msg("Cancel")) || dialog.dismissed()) open_ = false;
  return start || entered ? accept() : std::nullopt;
}

bool GamesDialog::draw_seats(Rect area) {
  bool entered = false;
  for (const Seat seat : all_seats) {
    Rect row = area.row(static_cast<int>(seat), seat_count, 8);
    const std::string id = "games/" + std::string(keyword(seat));
    seat_mark(row.cut_left(10, 8).centre(), seat);
    text(row.cut_left(84), verbatim(seat), {Font::bold});
    const Edit name = text_field(id + "/name", row.cut_left(168, 10), choices_.names[seat],
                                 msg("Name"), max_name_length);
    entered |= pickers_[seat].draw(id, row) || name.entered;
  }
  return entered;
}

void GamesDialog::draw_house_rules(Rect area) {
  for (const HouseRule rule : all_house_rules) {
    const int index = static_cast<int>(rule);
    bool on = choices_.rules.contains(rule);
    if (checkbox("games/" + std::string(keyword(rule)), area.column(index / 3, 2).row(index % 3, 3),
                 title(rule), on, description(rule))) {
      choices_.rules.toggle(rule);
    }
  }
}

std::optional<NewMatch> GamesDialog::accept() {
  try {
    for (const Seat seat : all_seats) {
      choices_.players[seat] = pickers_[seat].player();
      choices_.names[seat] = std::string(trimmed(choices_.names[seat]));
    }
    choices_.seed.reset();
    if (!trimmed(seed_).empty()) choices_.seed = parse_seed(trimmed(seed_));
  } catch (const Error& error) {
    problem_ = error.text();
    return std::nullopt;
  }
  open_ = false;
  return choices_;
}

}  // namespace tric

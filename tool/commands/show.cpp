#include "engine/notation/json_forms.hpp"
#include "engine/rules/games.hpp"
#include "engine/study/guidance.hpp"
#include "engine/text/unicode.hpp"
#include "tool/commands/source.hpp"
#include "tool/words/labels.hpp"

namespace tric {
namespace {

using ShownRows = std::vector<std::vector<std::string>>;

Text move_list(const LegalMoves& legal) {
  std::vector<Text> moves;
  if (legal.phase == Phase::contract) {
    for (const Move& move : legal.list()) moves.push_back(label(move));
  }
  return moves.empty() ? verbatim(legal.cards) : joined(moves, ", ");
}

// Where the dealer calls, the other two have no role to name.
Text role_label(const PartRound& round, Seat seat) {
  if (round.dealer() != round.caller()) return labels::role(round.role(seat));
  if (seat != round.caller()) return {};
  return joined({labels::role(Role::dealer), labels::role(Role::caller)}, ", ");
}

class ShowCommand : public Command {
 public:
  About about() const override {
    return {msg("Prints the table at a step of a record."),
            "tric show samples/short-match.358 --at 12 --as west"};
  }

  void declare(Options& options) override {
    source_.declare(options);
    source_.declare_at(options);
    options.rules(source_.rules);
    options.seat("--as", seen_as_, msg("Only what this seat may know"));
    options.seed(seed_, msg("The seed in the view (default: a fixed one)"));
  }

  void run(const Console& console) override {
    const Record record = source_.load(console);
    if (!seen_as_) seen_as_ = source_.seen_as;
    const int count = source_.steps(record);
    const Match match = record.history.at(count);
    if (console.json) {
      return console.print(seen_as_ ? view_to_json(part_view(match, *seen_as_, seed_))
                                    : table_to_json(record, count));
    }
    PerSeat<std::string> names;
    for (const Seat seat : all_seats) names[seat] = record.player_at(seat, count).name;
    const Voice voice = console.voice(names);
    if (!record.title.empty()) console.print(printable(record.title));
    console.print(match.round().is_position()
                      ? msg("Step {0} of {1}, in a position", count, record.history.length())
                      : msg("Step {0} of {1}, round {2} of {3}", count, record.history.length(),
                            match.round_number(), match.setup().rounds));
    if (count > 0) {
      console.print(
          voice(narrate(record.history.at(count - 1), record.history.step(count - 1), seen_as_)));
    }
    console.print("");
    console.print_table(seat_rows(record, match, console.voice()), "lllrrl");
    console.print("");
    console.print_table(fact_rows(match, voice));
    console.print(voice(closing_line(match)));
  }

 private:
  ShownRows seat_rows(const Record& record, const Match& match, const Voice& voice) const {
    const PartRound& round = match.round();
    ShownRows rows{{voice(msg("Seat")), voice(msg("Name")), voice(msg("Role")),
                    voice(msg("Tricks")), voice(msg("Total")), voice(msg("Hand"))}};
    for (const Seat seat : all_seats) {
      const KnownCards seen = round.known_seen_hand(seat);
      const KnownCards all = round.known_hand(seat);
      std::string hand = to_string(seen.cards, seen.unknown);
      if (!sees_hand(seen_as_, seat)) {
        hand = voice(msg_n("{0} card", "{0} cards", all.size()));
      } else if (!seen_as_ && seen.size() < all.size()) {
        // Where the first six are unknown, these are all sixteen.
        hand += "  (" + to_string(all.cards - seen.cards, all.unknown) + ')';
      }
      rows.push_back({std::string(keyword(seat)), record.player_at(seat, match.steps()).name,
                      voice(role_label(round, seat)),
                      std::to_string(round.taken()[seat]) + '/' + std::to_string(round.quota(seat)),
                      voice(verbatim(Signed{match.totals()[seat]})), hand});
    }
    return rows;
  }

  ShownRows fact_rows(const Match& match, const Voice& voice) const {
    const PartRound& round = match.round();
    ShownRows rows;
    const auto add = [&](const Text& name, const Text& value) {
      if (const std::string words = voice(value); !words.empty())
        rows.push_back({voice(name), words});
    };
    if (!is_standard(round.rules())) {
      add(game_of(round.rules()) ? msg("Game") : msg("House rules"), label(round.rules()));
    }
    if (round.contract()) add(msg("Contract"), verbatim(*round.contract()));
    for (const Exchange& exchange : round.exchanges()) {
      add(msg("Exchange"), describe(exchange, seen_as_));
    }
    if (Viewer::of(seen_as_).sees_kitty(round))
      add(msg("Kitty"), label(round.known_kitty().cards, round.known_kitty().unknown));
    if (Viewer::of(seen_as_).sees_discards(round))
      add(msg("Discards"), label(round.known_discards().cards, round.known_discards().unknown));
    std::vector<Text> trick;
    trick.reserve(seat_count);
    for (int place = 0; place < round.trick().size; ++place) {
      trick.push_back(
          make_text("{0} {1}", "", {left_of(round.trick().leader, place), round.trick()[place]}));
    }
    add(msg("Trick"), joined(trick, ", "));
    if (match.turn() && sees_hand(seen_as_, *match.turn())) {
      add(msg("Legal moves"), move_list(match.legal()));
    }
    return rows;
  }

  Text closing_line(const Match& match) const {
    if (match.phase() == Phase::over) return outcome(match);
    if (!match.turn()) return prompt(match, seen_as_);
    return joined({msg("{0} is to move.", *match.turn()), mask_reason(match, seen_as_).main});
  }

  Source source_;
  std::optional<Seat> seen_as_;
  std::optional<std::uint64_t> seed_;
};

}  // namespace

std::unique_ptr<Command> make_show_command() { return std::make_unique<ShowCommand>(); }

}  // namespace tric

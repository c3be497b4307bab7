#include "tests/support/reader_checks.hpp"

#include <stdexcept>

#include "engine/notation/json_forms.hpp"
#include "engine/notation/packed.hpp"
#include "engine/notation/record_reader.hpp"
#include "engine/notation/record_writer.hpp"
#include "engine/text/error.hpp"
#include "engine/text/unicode.hpp"
#include "tests/support/random_match.hpp"
#include "tests/support/random_rules.hpp"

namespace tric::test {
namespace {

void expect(bool holds, const std::string& what) {
  if (!holds) throw std::logic_error(what);
}

// Only `read` may refuse: an Error from `check` is a fault.
template <typename Read, typename Check>
bool read_and_check(const Read& read, const Check& check) {
  std::optional<decltype(read())> value;
  try {
    value = read();
  } catch (const Error& error) {
    const std::string message = error.what();
    expect(!message.empty() && printable(message) == message, "unfit message: " + message);
    return false;
  }
  try {
    check(*value);
  } catch (const Error& error) {
    expect(false, std::string("refused what was written: ") + error.what());
  }
  return true;
}

// A second round, so that it has exchanges, played for `steps` steps.
History second_round(std::uint64_t seed, int steps, RuleSet rules) {
  Rng rng(seed);
  Setup setup{.rounds = 3, .rules = rules, .first_round = 2, .first_dealer = Seat::south};
  setup.balance = setup.totals = {{4, -1, -3}};
  setup.used[Seat::south] = {Contract::clubs};
  History history(setup);
  while (history.length() < steps && history.end().phase() != Phase::over) {
    history.append(random_step(history.end(), rng));
  }
  return history;
}

// The first view met of each phase in which there is a move to make.
const std::vector<PlayerView>& view_of_each_phase() {
  static const std::vector<PlayerView> views = [] {
    std::vector<PlayerView> found;
    for (std::uint64_t seed = 0; found.size() <= static_cast<std::size_t>(Phase::play); ++seed) {
      const Match match = second_round(seed, static_cast<int>(seed % 12), {}).end();
      if (static_cast<std::size_t>(match.phase()) != found.size()) continue;
      found.push_back(view_of(match, *match.turn()));
    }
    return found;
  }();
  return views;
}

void check_thinking(const Decision& decision, const PlayerView& view) {
  const auto is_short_text = [](const std::string& text) {
    return printable(text) == text && count_characters(text) <= 40;
  };
  for (const Guess& guess : decision.beliefs) {
    for (const double chance : guess.held) expect(chance >= 0 && chance <= 1, "not a chance");
  }
  expect(decision.columns.size() <= 8 && decision.line.size() <= 100, "past a limit");
  expect(decision.line.empty() || decision.line.front() == decision.move, "another move's line");
  for (const BotColumn& column : decision.columns) {
    expect(is_short_text(column.name), "an unfit name");
    for (const auto& [move, cell] : column.cells) {
      const std::string* text = std::get_if<std::string>(&cell);
      expect(view.legal.allows(move) && (text == nullptr || is_short_text(*text)), "an unfit cell");
    }
  }
  const std::string fault = Voice()(decision.left_out);
  expect(printable_lines(fault) == fault, "unfit message: " + fault);
  const Decision stored = unpack_decision(pack(decision));
  expect(stored.beliefs == decision.beliefs && stored.columns == decision.columns &&
             stored.line == decision.line && stored.left_out == decision.left_out,
         "its thinking is stored changed");
  const Decision again = reply_from_json(reply_to_json(decision), view);
  expect(again.beliefs == decision.beliefs && again.line == decision.line &&
             again.columns.size() == decision.columns.size() && again.left_out.empty(),
         "its thinking reads back changed");
}

}  // namespace

bool check_record_reader(std::string_view bytes) {
  return read_and_check([bytes] { return read_records(bytes); },
                        [](const std::vector<Record>& records) {
                          for (const Record& record : records) {
                            const std::string text = write_record(record);
                            expect(printable_lines(text) == text, "a control character");
                            expect(read_record(text) == record, "reads back changed:\n" + text);
                          }
                        });
}

bool check_view_reader(std::string_view bytes) {
  return read_and_check([bytes] { return view_from_json(bytes); },
                        [](const PlayerView& view) {
                          expect(view_from_json(view_to_json(view)) == view, "reads back changed");
                          expect(view.hand.contains(view.legal.cards), "a legal card is not held");
                        });
}

bool check_reply_reader(std::string_view bytes) {
  bool read = false;
  for (const PlayerView& view : view_of_each_phase()) {
    read |= read_and_check(
        [&] { return reply_from_json(bytes, view); },
        [&](const Decision& decision) {
          expect(view.legal.allows(decision.move), "an illegal move was taken");
          const std::string json = reply_to_json(decision);
          expect(printable(json) == json, "a control character");
          const Decision again = reply_from_json(json, view);
          expect(again.move == decision.move && again.why == decision.why, "reads back changed");
          expect(unpack_decision(pack(decision)).why == decision.why, "is stored changed");
          check_thinking(decision, view);
        });
  }
  return read;
}

std::vector<std::string> good_records() {
  std::vector<std::string> records;
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    Record record{.title = "Friday # 1",
                  .seed = seed,
                  .aids = {Aid::hints},
                  .notes = {{1, "say.cy", "Dŵr\tpoeth"}},
                  .history = second_round(seed, seed == 0 ? 70 : 14,
                                          seed == 0 ? RuleSet() : random_rules(seed))};
    record.players[Seat::south] = {"human", "Siân 🂡"};
    record.players[Seat::west] = {"cmd:./bot --fast", " Łucja"};
    record.date = Date{1'772'323'200, seed % 2 == 0};
    record.handovers = {{3, Seat::west, {"novice", "Gwen"}}};
    Rng rng(seed);
    History& history = record.history;
    const LineId first = history.branch(main_line, 1, random_step(history.at(1), rng));
    history.append(random_step(history.at(2, first), rng), first);
    history.set_comment(history.branch(first, 2, random_step(history.at(2, first), rng)), "a\nb");
    record.notes.push_back({2, "best", "stop", first});
    records.push_back(write_record(record));
  }
  records.push_back(write_position(second_round(1, 48, {}).end()));
  records.push_back("A title\r\n" + records.back() + records.back());
  records.emplace_back(
      "Position\nContract: No Trump\nhand south: AK.2..\nhand west 10♥, h9; ♠Q\nhand east "
      "...432\n");
  records.emplace_back(
      "Game 3, 6 rounds\n> game nine-five-two\n> rounds,6,,\n> "
      "\"player\";\"west\";\"club\";\"A;\"\n"
      "> position\n> contract clubs\n> hand south\n> ♠ A K\n> ♥ -\n> - hand west ♦32\n"
      "> | hand | east | C: 5 4 |\n> Trick 1: south AS, 2D-4C\nThanks\n");
  return records;
}

std::vector<std::string> good_views() {
  std::vector<std::string> views;
  const auto add = [&views](const Match& match) {
    for (const Seat seat : all_seats) views.push_back(view_to_json(view_of(match, seat)));
  };
  for (const PlayerView& view : view_of_each_phase()) views.push_back(view_to_json(view));
  for (const int steps : {0, 1, 3, 4, 6, 12, 40, 200}) {
    const auto seed = static_cast<unsigned>(steps);
    add(second_round(seed, steps, random_rules(seed)).end());
  }
  add(read_record(write_position(second_round(1, 48, {}).end())).history.end());
  return views;
}

std::vector<std::string> good_replies() {
  std::vector<std::string> replies;
  Rng rng(1);
  for (const PlayerView& view : view_of_each_phase()) {
    CardSet hand = view.hand;
    std::vector<Move> moves = view.legal.list();
    if (moves.empty()) moves.push_back(Move::discard(rng.draw(hand, kitty_size)));
    Decision decision{.move = moves.back(), .why = verbatim("Draw \"trumps\" first ♠\n")};
    for (const Move& move : moves) decision.candidates.push_back({move, rng.unit() * 4 - 2});
    replies.push_back(reply_to_json(decision));
    for (const Card card : rng.draw(hand, 3)) decision.beliefs.push_back({card, {{0, 0.25, 0.5}}});
    decision.columns = {{"visits", {{moves.front(), 120.0}}}, {"Łódź", {{moves.back(), "risky"}}}};
    decision.line = {decision.move, Move::play(view.hand.first()), Move::stop()};
    replies.push_back(reply_to_json(decision));
  }
  return replies;
}

}  // namespace tric::test

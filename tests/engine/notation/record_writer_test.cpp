#include "engine/notation/record_writer.hpp"

#include <doctest/doctest.h>

#include "engine/notation/record_reader.hpp"
#include "engine/rules/games.hpp"
#include "engine/text/unicode.hpp"
#include "tests/engine/notation/example_records.hpp"
#include "tests/support/random_match.hpp"
#include "tests/support/refusal_of.hpp"

namespace tric::test {

TEST_CASE("a record is written in one tidy form") {
  CHECK(write_record(read_record(example_position + "play 9h,2s;4d")) ==
        "format 1\n\nposition\ncontract hearts\ncaller south\nleader west\n"
        "taken south 7 west 4 east 3\nhand south 2S AH\nhand west  KS 3D\nhand east  9H 4D\n"
        "play KS 9H 2S\nplay 4D\n");
}

TEST_CASE("random matches with branches read back equal, whole and at any step") {
  for (unsigned seed = 0; seed < 64; ++seed) {
    Rng rng(seed);
    Record record{.seed = rng.next(),
                  .aids = AidSet::from_bits(seed % 8),
                  .history = random_history(seed, seed % 16 == 0 ? 18 : 3,
                                            RuleSet{HouseRules::from_bits(seed), standard_quotas})};
    History& history = record.history;
    for (int count = 0; count < 6; ++count) {
      const LineId from = rng.below(count + 1);
      const int fork = rng.below(history.length(from));
      const LineId id = history.branch(from, fork, random_step(history.at(fork, from), rng));
      for (int more = rng.below(70); more > 0; --more) {
        const Match end = history.at(history.length(id), id);
        if (end.phase() != Phase::over) history.append(random_step(end, rng), id);
      }
    }
    if (seed % 2 == 0) history.take_back(seed == 0 ? 0 : rng.below(history.length()));
    REQUIRE(read_record(write_record(record)) == record);

    const LineId line = rng.below(7);
    const int count = rng.below(history.length(line) + 1);
    REQUIRE(read_record(write_record(record, count, line)).history == history.prefix(count, line));
  }
}

TEST_CASE("a record under any rules reads back equal, from any round and as a position") {
  Rng rng(952);
  constexpr std::array<Quotas, 4> quotas{{{8, 5, 3}, {9, 5, 2}, {6, 5, 5}, {14, 1, 1}}};
  for (std::size_t count = 0; count < 120; ++count) {
    const RuleSet rules =
        count < all_games.size()
            ? rules_of(all_games[count])
            : RuleSet(HouseRules::from_bits(rng.below(1 << all_house_rules.size())),
                      quotas[count % 4]);
    if (!problems(rules).empty()) continue;
    Setup setup{.rounds = allowed_lengths(rules).back(), .rules = rules};
    setup.first_round = setup.rounds - 1;
    setup.first_dealer = all_seats[count % 3];
    setup.balance = setup.totals = {{2, -1, -1}};
    setup.used[Seat::west] = {Contract::clubs};
    Record record{.history = History(setup)};
    for (History& history = record.history; history.end().phase() != Phase::over;) {
      if (history.length() % 19 == 0) {
        REQUIRE(read_record(write_record(record)) == record);
      }
      if (history.length() == 30 && history.end().phase() == Phase::play) {
        const Record position = read_record(write_position(history.end()));
        CHECK(position.history.end().whole_round().card_play() ==
              history.end().whole_round().card_play());
        CHECK(position.history.setup().rules == rules);
        CHECK(read_record(write_record(position)) == position);
      }
      history.append(random_step(history.end(), rng));
    }
    REQUIRE(read_record(write_record(record)) == record);
  }
}

TEST_CASE("branches nest as deep as the limit, and no deeper") {
  Record record{.history = random_history(1)};
  const std::vector<Step> steps = record.history.path();
  for (int id = 0; id < max_branch_depth; ++id) {
    record.history.branch(id, id, steps[static_cast<std::size_t>(id)]);
  }
  const std::string text = write_record(record);
  CHECK(read_record(text) == record);
  const std::string deeper =
      text + "branch 51 after 50 of 50\n" + to_string(std::get<Move>(steps[max_branch_depth]));
  CHECK(refusal_of([&] { read_record(deeper); }).ends_with("nested at most 50 deep"));
}

TEST_CASE("a user's words come back unchanged, and no control character is written") {
  using namespace std::string_literals;
  for (const std::string& words :
       {"O'Neil \"Bob\""s, "%s %n {0} ##id"s, "# one; two,"s, "👩‍👩‍👧 ŵŷł"s, ": a"s,
        " edges\u00A0"s, "a\\n\\"s, "two\nlines\r\n"s, "\x1B[2J\t\u009B"s, "zero\0byte"s,
        "\nformat 1"s, "Gwen,,,"s, ",\"a\";"s, "> a | b |"s, "%20"s}) {
    CAPTURE(words);
    Record record = read_record(example_round);
    record.title = words;
    record.players = {{{{"human", words}, {"cmd:" + words, "Bot"}, {"", words}}}};
    record.handovers = {{2, Seat::west, {"club", words}}};
    record.notes = {{0, "say", words}, {3, words, ""}};
    record.history.set_comment(record.history.branch(main_line, 1, Move::call(Contract::clubs)),
                               words);
    const std::string text = write_record(record);
    CHECK(printable_lines(text) == text);
    CHECK(read_record(text) == record);
  }
}

TEST_CASE("the table is written as a position that goes on the same") {
  const History history = random_history(7, 3, {HouseRule::overtrump});
  for (int count = 0; count <= history.length(); ++count) {
    const Match match = history.at(count);
    if (match.phase() != Phase::play) {
      CHECK_THROWS_AS(write_position(match), Error);
      continue;
    }
    const Round copy = read_record(write_position(match)).history.end().whole_round();
    CHECK(copy.card_play() == match.whole_round().card_play());
    CHECK(copy.caller() == match.round().caller());
  }
}

}  // namespace tric::test

#include "engine/ai/deal_table.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "engine/ai/deal_figures.hpp"
#include "engine/ai/player_spec.hpp"
#include "engine/ai/policy_player.hpp"
#include "engine/notation/wish_words.hpp"
#include "engine/notation/words.hpp"
#include "engine/review/played_out.hpp"
#include "engine/text/error.hpp"
#include "engine/text/voice.hpp"
#include "tests/engine/ai/sample_states.hpp"
#include "tests/support/random_rules.hpp"

namespace tric {
namespace {

// Every decision before the play, and one in `every` of the rest.
void each_sampled_turn(std::uint64_t seeds, int every,
                       const std::function<void(const Match&, const PlayerView&)>& visit) {
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    const RuleSet rules = seed % 2 == 0 ? RuleSet() : test::random_rules(seed);
    test::each_random_state(seed, rules, [&](const Match& match) {
      if (match.phase() == Phase::play && match.steps() % every != 0) return;
      CAPTURE(seed);
      CAPTURE(match.steps());
      visit(match, view_of(match, *match.turn()));
    });
  }
}

double mean_points(const DealTable& table, const Rows& rows, std::size_t column) {
  double total = 0;
  double weight = 0;
  for (const std::size_t row : rows) {
    total += table.deals()[row].weight * table.columns()[column].cells.at(row).points;
    weight += table.deals()[row].weight;
  }
  return total / weight;
}

constexpr const char* queen_or_ace =
    "position\ncontract notrump\ncaller south\nleader east\ntaken south 7 west 4 east 3\n"
    "hand south AH QH\nhand west 3H 4H\nhand east KH 2H\nplay 2H";

TEST_CASE("the table of a decision's deals gives the values that it shows") {
  const std::array players{"expert:effort=3", "expert:ms=2", "club",
                           "expert:effort=2,ignore=plays,ignore=call"};
  std::size_t turn = 0;
  int with_skips = 0;
  int with_short_anchor = 0;
  each_sampled_turn(4, 5, [&](const Match& match, const PlayerView& view) {
    const PlayerView seeded = view_of(match, view.seat, ++turn);
    const Decision decision =
        make_player(parse_player(players[turn % players.size()]))->decide(seeded, {});
    REQUIRE(has_deals(decision) == !view.legal.forced());
    if (!has_deals(decision)) return;
    const DealTable table(view, decision);
    REQUIRE(table.deals().size() == decision.deals);
    const Rows rows = rows_where(table, {});
    const auto value_of = [&](std::size_t column) {
      return figures_of(table, rows, column).points.value().mean + table.columns()[column].later;
    };
    for (const Candidate& candidate : decision.candidates) {
      const std::size_t column = table.column_of(candidate.move).value();
      CHECK(table.columns()[column].cells.size() == candidate.deals);
      // A move that the deals flattered is shown level with the one that was preferred.
      CHECK(std::abs(std::min(value_of(column), value_of(table.anchor())) - *candidate.value) <
            1e-9);
    }
    with_skips += static_cast<int>(table.skipped() > 0);
    with_short_anchor += static_cast<int>(table.anchor() != table.leader());
  });
  CHECK(with_skips > 20);
  CHECK(with_short_anchor > 0);
}

TEST_CASE("a decision by other weights has deals only with those weights") {
  const PlayerView view = test::view_after(queen_or_ace);
  ai::Model changed = ai::fitted_model();
  ++changed.figures.plan[0];
  const std::string weights = ai::weights_with(changed);
  const Decision decision =
      make_player(parse_player("expert:effort=1,weights=mine"), weights)->decide(view, {});
  const auto own = std::make_shared<const ai::Model>(ai::read_model(read_weights(weights)));
  CHECK(DealTable(view, decision, own).deals().size() == decision.deals);
  CHECK_THROWS_AS(DealTable(view, decision), Error);
  CHECK_THROWS_AS(DealTable(view, decision, std::make_shared<const ai::Model>(ai::fitted_model())),
                  Error);
}

TEST_CASE("skipped cells, once played, give plain weighted means, and a discard can be added") {
  const PlayerView view = test::view_after(test::second_round("contract spades\nstop"));
  const DealTable searched(view, analyse(view, {.effort = 10}));
  DealTable table = searched;
  const Move trumps = parse_move("discard AS KS QS JS");
  const std::size_t added = table.add(trumps);
  CHECK(added == searched.columns().size());
  CHECK(table.add(trumps) == added);
  CHECK_THROWS_AS(table.add(Move::stop()), Error);
  REQUIRE(table.skipped() > 0);
  table.fill();
  CHECK(table.skipped() == 0);
  const Rows rows = rows_where(table, parse_wishes("west has hearts"));
  for (std::size_t column = 0; column <= added; ++column) {
    const MoveFigures figures = figures_of(table, rows, column);
    CHECK(figures.points->mean == doctest::Approx(mean_points(table, rows, column)));
    double tricks = 0;
    for (std::size_t count = 0; count < figures.tricks.size(); ++count) {
      tricks += static_cast<double>(count) * figures.tricks[count];
    }
    CHECK(tricks - view.quota(view.seat) == doctest::Approx(figures.points->mean));
  }
  CHECK(mean_points(table, rows, 0) - mean_points(table, rows, added) > 2);
}

TEST_CASE("every cell is a round that can be played, and ends with the cell's points") {
  int whole = 0;
  int all = 0;
  each_sampled_turn(24, 29, [&](const Match& /*match*/, const PlayerView& view) {
    DealTable table(view, {.count = 4});
    const Move move = view.phase == Phase::play ? Move::play(view.legal.cards.last())
                                                : policy_scores(view).back().move;
    table.add(move);
    for (std::size_t row = 0; row < 4; ++row) {
      const History history = played_out(table, row, move);
      const int fork = history.length() - static_cast<int>(table.steps(row, move).size());
      const Match before = history.at(fork);
      CHECK(before.whole_round().card_play().hands == table.deals()[row].hands);
      CHECK(history.end().results().back().points[view.seat] ==
            table.columns()[0].cells[row].points);
      whole += static_cast<int>(view_of(before, view.seat, view.seed) == view);
      ++all;
    }
  });
  CHECK(whole > all * 97 / 100);
  CHECK(whole < all);
}

TEST_CASE("equal cards score alike on every deal") {
  const PlayerView view =
      test::view_after(test::second_round("contract notrump\ndiscard 2C 3C 4C 5C"));
  DealTable table(view, {.count = 200});
  for (const char* move : {"play JS", "play KS", "play AS"}) table.add(parse_move(move));
  for (std::size_t row = 0; row < table.deals().size(); ++row) {
    CHECK(gap_in(table, row, {0, 1}) == 0);
    CHECK(gap_in(table, row, {0, 2}) == 0);
  }
  CHECK(table.steps(0, parse_move("play KS")).front().move == parse_move("play KS"));
}

TEST_CASE("the card on which a finesse turns is named, and a filter settles it") {
  const PlayerView view = test::view_after(queen_or_ace);
  const DealTable table(view, analyse(view, {.effort = 2, .thorough = true}));
  REQUIRE(table.columns()[0].move == parse_move("play QH"));
  const MovePair pair{0, 1};
  Rows rows = rows_where(table, {});
  const TellingCard first = telling_cards(table, rows, pair).at(0);
  CHECK(first.card == parse_card("KH"));
  CHECK(first.gap_if_held == (first.holder == Seat::east ? 1 : 0));
  CHECK(first.gap_otherwise == 1 - first.gap_if_held);

  const Rows onside = rows_where(table, parse_wishes("east has KH"));
  CHECK(figures_of(table, onside, 0).points->mean == 1);
  CHECK(telling_cards(table, onside, pair).empty());
  CHECK(beliefs_among(table, onside).at(0).held[Seat::east] == 1);
  CHECK(share_of(table, onside) == doctest::Approx(figures_of(table, rows, 0).points->mean));
  CHECK_FALSE(figures_of(table, rows_where(table, parse_wishes("east has AH")), 0).points);

  const std::array<std::size_t, 1> queen{0};
  const ValueCourse course = course_of(table, rows, queen);
  REQUIRE(course.deals.size() > 5);
  CHECK(course.deals.back() == rows.size());
  const Rows early(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(course.deals[2]));
  CHECK(course.points[0][2] == doctest::Approx(mean_points(table, early, 0)));

  sort_by_gap(table, pair, rows);
  CHECK(std::equal(onside.begin(), onside.end(), rows.begin()));
}

TEST_CASE("deals that are made to meet a wish are like those that happen to") {
  const std::pair<const char*, const char*> cases[] = {
      {"", "south has 9H, east lacks AD, east lacks KD"},
      {"contract notrump\ndiscard 2C 3C 4C 5C\nplay AS 2S 3S KS", "south lacks 9H, east has 8H"}};
  for (const auto& [moves, words] : cases) {
    const PlayerView view = test::view_after(test::second_round(moves));
    const std::vector<Wish> wishes = parse_wishes(words);
    const DealTable all(view, {.count = 16'000});
    const DealTable made(view, {.count = 4000, .wishes = wishes});
    REQUIRE(rows_where(made, wishes).size() == 4000);
    const std::vector<CardBelief> found = beliefs_among(all, rows_where(all, wishes));
    const std::vector<CardBelief> wished = beliefs_among(made, rows_where(made, {}));
    REQUIRE(rows_where(all, wishes).size() > 1000);
    for (std::size_t card = 0; card < found.size(); ++card) {
      for (const Seat seat : all_seats) {
        CHECK(std::abs(found[card].held[seat] - wished[card].held[seat]) < 0.06);
      }
    }
  }
}

TEST_CASE("a wish is met however rare it is, and refused only if no deal can meet it") {
  each_sampled_turn(6, 19, [](const Match& match, const PlayerView& view) {
    const PerSeat<CardSet> truth = match.whole_round().card_play().hands;
    std::vector<Wish> wishes;
    for (const Seat seat : all_seats) {
      for (const Card card : truth[seat]) wishes.push_back(Wish::holds(seat, card));
    }
    const DealTable table(view, {.count = 2, .wishes = wishes, .searched = 5});
    CHECK(table.deals().at(1).hands == truth);
  });
  const PlayerView view = test::view_after(queen_or_ace);
  for (const char* words : {"west has AH", "east has 2H", "south lacks hearts", "west has spades",
                            "west lacks hearts", "west has KH, east has KH"}) {
    CAPTURE(words);
    CHECK_THROWS_AS(DealTable(view, {.count = 1, .wishes = parse_wishes(words)}), Error);
  }
}

TEST_CASE("wishes are read as people type them") {
  const Wish two = Wish::holds(Seat::west, parse_card("2H"));
  const Wish no_spades = Wish::length(Seat::east, Suit::spades, 0, 0);
  const PerSeat<std::string> names{{"Siân", "Anna Maria", "Łucja"}};
  for (const char* words : {"west has 2H", " West has the 2♥ ", "anna maria holds h2;"}) {
    CHECK(parse_wishes(words, names) == std::vector{two});
  }
  for (const char* words : {"east lacks spades", "East has no ♠", "east lacks S",
                            "Łucja nie ma pików", "east does not hold spades"}) {
    CAPTURE(words);
    CHECK(parse_wishes(words, names) == std::vector{no_spades});
  }
  CHECK(parse_wishes("west has 2H, east lacks spades") == std::vector{two, no_spades});
  for (const char* words : {"", "west", "west has", "has 2H", "west 2H", "north has 2H",
                            "west has 2 hearts", "west has notrump", "west has 2H 3H"}) {
    CAPTURE(words);
    CHECK_THROWS_AS(parse_wishes(words), Error);
  }
}

TEST_CASE("the policy's chances add up, and it plays as the expert imagines itself to") {
  const auto policy = make_player(parse_player("policy"));
  each_sampled_turn(4, 7, [&](const Match& /*match*/, const PlayerView& view) {
    const std::vector<PolicyScore> scores = policy_scores(view);
    double total = 0;
    for (const PolicyScore& each : scores) total += each.chance;
    CHECK(total < 1 + 1e-9);
    CHECK(total > (view.phase == Phase::discard ? 0.2 : 1 - 1e-9));
    const Decision decision = policy->decide(view, {});
    CHECK(decision.move == scores.front().move);
    CHECK(decision.deals == 0);
    if (view.phase != Phase::discard) CHECK(scores.front().chance >= scores.back().chance);
  });
  const PlayerView view = test::view_after(test::second_round());
  const DealTable table(view, {.count = 1});
  const Move call = Move::call(Contract::spades);
  const History history = played_out(table, 0, call);
  for (int step = 2; step < history.length(); ++step) {
    const Match match = history.at(step);
    if (match.turn() != view.seat) continue;
    CHECK(Step(policy->decide(view_of(match, view.seat), {}).move) == history.step(step));
  }
}

}  // namespace
}  // namespace tric

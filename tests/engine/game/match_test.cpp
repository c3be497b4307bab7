#include <doctest/doctest.h>

#include "engine/game/player_view.hpp"
#include "engine/text/error.hpp"
#include "tests/support/random_match.hpp"
#include "tests/support/random_rules.hpp"

namespace tric::test {
namespace {

template <typename... Things>
std::string first_problem(const Things&... things) {
  const std::vector<Text> found = problems(things...);
  const Voice voice;
  return found.empty() ? "" : voice(found.front());
}

// Every move of any phase but the discard, legal or not.
std::vector<Move> every_single_move() {
  std::vector<Move> moves{Move::stop()};
  for (const Contract contract : all_contracts) moves.push_back(Move::call(contract));
  for (const Card card : CardSet::pack()) {
    moves.push_back(Move::play(card));
    moves.push_back(Move::give_back(card));
    for (const Seat seat : all_seats) moves.push_back(Move::give(card, seat));
  }
  return moves;
}

// At each step of a random match, under the standard rules and many mixes of the others.
template <typename Check>
void at_every_step(const Check& check) {
  for (unsigned rules = 0; rules < 64; ++rules) {
    CAPTURE(rules);
    Rng rng(rules);
    Match match(Setup{.rounds = 3, .rules = rules == 0 ? RuleSet() : random_rules(rules)});
    while (match.phase() != Phase::over) {
      match.apply(random_step(match, rng));
      check(match, rng);
    }
  }
}

bool view_keeps_secrets(const Match& match, Seat seat) {
  const Round& round = match.whole_round();
  const PlayerView view = view_of(match, seat);
  const bool caller = seat == round.caller();
  const bool picked_up = match.phase() != Phase::contract ||
                         round.rules().contains(HouseRule::call_on_sixteen) ||
                         round.rules().contains(HouseRule::exchange_first);
  const bool kitty_up =
      match.phase() > Phase::discard ||
      (match.phase() == Phase::discard && !round.rules().contains(HouseRule::discard_first));
  const bool kitty_seen = kitty_up && (caller || !round.rules().contains(HouseRule::hidden_kitty));
  bool kept = view.hand == (picked_up ? round.hand(seat) : round.deal().first_six[seat]) &&
              view.kitty == (kitty_seen ? round.deal().kitty() : CardSet()) &&
              view.out == (caller ? round.discards() : CardSet()) &&
              view.legal.any() == (match.turn() == seat);
  for (const Exchange& exchange : view.exchanges) {
    kept = kept && exchange.gave.has_value() == exchange.involves(seat) &&
           (exchange.involves(seat) || !exchange.got);
  }
  return kept;
}

}  // namespace

TEST_CASE("at every step each of the 52 cards is in exactly one place") {
  at_every_step([](const Match& match, Rng&) {
    const Round& round = match.whole_round();
    std::vector<CardSet> places{round.discards(), round.kitty_taken() ? CardSet() : round.kitty()};
    for (const Seat seat : all_seats) places.push_back(round.hand(seat));
    for (const Card card : view_of(match, Seat::south).plays) places.push_back({card});
    CardSet all;
    int count = 0;
    for (const CardSet cards : places) {
      all |= cards;
      count += cards.size();
    }
    REQUIRE(all == CardSet::pack());
    REQUIRE(count == 52);
  });
}

TEST_CASE("the mask, its list and the refusals agree") {
  const std::vector<Move> moves = every_single_move();
  at_every_step([&](const Match& match, Rng& rng) {
    const LegalMoves legal = match.legal();
    if (legal.phase == Phase::play && rng.below(10) != 0) return;
    std::size_t allowed = 0;
    for (const Move& move : moves) {
      const std::optional<Refusal> refused = match.refusal(move);
      if (legal.allows(move) == refused.has_value()) FAIL(to_string(move));
      if (refused && (refused->text.empty() || refused->rule < 1)) FAIL(to_string(move));
      if (!refused) ++allowed;
    }
    REQUIRE(allowed == legal.list().size());
    REQUIRE(legal.forced() == (allowed == 1));
    CardSet from = rng.below(2) == 0 ? CardSet::pack() : match.whole_round().hand(Seat::south);
    const Move discard = Move::discard(rng.draw(from, std::min(from.size(), 3 + rng.below(3))));
    REQUIRE(legal.allows(discard) != match.refusal(discard).has_value());
  });
}

TEST_CASE("a view holds what its seat may know and no more") {
  at_every_step([](const Match& match, Rng&) {
    for (const Seat seat : all_seats) REQUIRE(view_keeps_secrets(match, seat));
    if (match.phase() != Phase::play) return;
    REQUIRE(view_of(match, Seat::east).tricks().back() == match.round().trick());
  });
}

TEST_CASE("roles rotate, points sum to zero, and only last round's points carry over") {
  for (const int rounds : allowed_lengths({})) {
    const History history = random_history(5, rounds);
    const std::vector<RoundResult>& results = history.end().results();
    REQUIRE(results.size() == static_cast<std::size_t>(rounds));
    PerSeat<int> totals;
    for (const RoundResult& result : results) {
      CHECK(result.caller == left_of(Seat::south, result.number - 1));
      CHECK(sum(result.taken) == 16);
      CHECK(sum(result.points) == 0);
      for (const Seat seat : all_seats) totals[seat] += result.points[seat];
      CHECK(result.totals == totals);
    }
    for (const Seat seat : all_seats) CHECK(history.end().used()[seat].size() == rounds / 3);

    Match match(history.setup());
    for (const Step& step : history.path()) {
      CHECK(match.winners().empty());
      match.apply(step);
      if (match.phase() != Phase::contract) continue;
      CHECK(match.round().balance() ==
            (match.results().empty() ? PerSeat<int>{} : match.results().back().points));
    }
  }
}

TEST_CASE("a refused step changes nothing") {
  const History history = random_history(9);
  for (int step = 1; step <= history.length(); ++step) {
    Match match = history.at(step);
    const Match before = match;
    if (match.phase() != Phase::deal) CHECK_THROWS_AS(match.apply(seeded_deal(1, 1)), Error);
    CHECK_THROWS_AS(match.apply(Deal{}), Error);
    CHECK_THROWS_AS(match.apply(Position{}), Error);
    CHECK_THROWS_AS(match.apply(Move::discard({})), Error);
    CHECK(match == before);
  }
}

TEST_CASE("a seeded deal is sound, and depends on the seed and the round alone") {
  CHECK(problems(seeded_deal(42, 1)).empty());
  CHECK(seeded_deal(42, 1) == seeded_deal(42, 1));
  CHECK(seeded_deal(42, 1) != seeded_deal(42, 2));
  CHECK(seeded_deal(42, 1) != seeded_deal(43, 1));
}

TEST_CASE("an impossible set-up is refused with its cause") {
  CHECK(first_problem(Setup{.rounds = 4}) ==
        "the rounds of a match are a multiple of 3, from 3 to 18, not 4");
  CHECK(first_problem(Setup{.rounds = 3, .first_round = 4}) ==
        "the round must be from 1 to 3, not 4");
  CHECK(first_problem(Setup{.balance = {{1, -1, 0}}}).starts_with("round 1 has no past"));
  CHECK(first_problem(Setup{.first_round = 2, .balance = {{1, 0, 0}}}) ==
        "the balance must add up to 0, not 1");
  CHECK(first_problem(Setup{.first_round = 2, .balance = {{13, -8, -5}}}).empty());
  CHECK(first_problem(Setup{.first_round = 2, .balance = {{14, -8, -6}}})
            .starts_with("the balance is too large"));
  CHECK(first_problem(Setup{.first_round = 16, .used = {{ContractSet::from_bits(31)}}}).empty());
  CHECK(first_problem(Setup{.first_round = 16, .used = {{ContractSet::from_bits(63)}}})
            .starts_with("south has used too many"));
}

TEST_CASE("an impossible position is refused with its cause") {
  const auto two = [](Suit suit) { return CardSet{Card(suit, 0)}; };
  Position position{.hands = {{two(Suit::spades), two(Suit::hearts), two(Suit::clubs)}}};
  CHECK(first_problem(position, RuleSet()).empty());
  position.taken = {{5, 5, 4}};
  CHECK(first_problem(position, RuleSet()) ==
        "the tricks taken add up to 14; with hands of 1 they must add up to 15");
  position.hands[Seat::east] = {};
  CHECK(first_problem(position, RuleSet()).starts_with("the hands must be the same size"));
  position.hands[Seat::east] = two(Suit::hearts);
  CHECK(first_problem(position, RuleSet()) == "west and east both hold 2H");
  CHECK(first_problem(Position{}, RuleSet()) == "each hand needs 1 to 16 cards, not 0");
}

TEST_CASE("a random play-out is the same as playing random cards one by one") {
  Rng rng(3);
  for (int trial = 0; trial < 240; ++trial) {
    CardPlay play{.hands = seeded_deal(3, trial).hands,
                  .contract = static_cast<Contract>(trial % 6),
                  .rules = random_rules(rng.next())};
    for (int cards = rng.below(49); cards > 0; --cards) play.play(rng.pick(play.legal()));
    Rng same = rng;
    const PerSeat<int> taken = random_play_out(play, same);
    while (!play.finished()) play.play(rng.pick(play.legal()));
    CHECK(taken == play.taken);
    CHECK(sum(taken) == 16);
    CHECK(same.next() == rng.next());
  }
}

}  // namespace tric::test

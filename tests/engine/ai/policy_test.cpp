#include "engine/ai/policy/policy.hpp"

#include <doctest/doctest.h>

#include <cstdlib>

#include "engine/ai/policy/lanes.hpp"
#include "engine/ai/policy/play_out.hpp"
#include "engine/fit/fit.hpp"
#include "engine/fit/self_play.hpp"
#include "tests/support/random_match.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/refusal_of.hpp"

namespace tric::ai {
namespace {

ImaginedRound practice_table(Rng& rng) {
  const Deal deal = shuffled_deal(rng);
  ImaginedRound table = dealt_table(deal, {{2, -3, 1}}, {});
  table.apply(Move::call(static_cast<Contract>(rng.below(6))));
  return table;
}

// Points a round for one seat with `own` against two with `others`.
double policy_duel(const Model& own, const Model& others) {
  constexpr int deals = 300;
  Rng rng(3);
  int total = 0;
  for (int deal = 0; deal < deals; ++deal) {
    const ImaginedRound start = practice_table(rng);
    for (const Seat seat : all_seats) {
      ImaginedRound table = start;
      while (table.phase != Phase::over) {
        table.make(choose(table.turn() == seat ? own : others, table, {}));
      }
      total += table.points_of(seat);
    }
  }
  return static_cast<double>(total) / (deals * seat_count);
}

TEST_CASE("an imagined table moves as a real round does, under any mix of rules") {
  Rng rng(1);
  for (int trial = 0; trial < 256; ++trial) {
    const RuleSet rules = test::random_rules(rng.next());
    const Deal deal = shuffled_deal(rng);
    const int swing = rng.below(9) - 4;
    const PerSeat<int> balance{{swing, 2 - swing, -2}};
    Match match(Setup{.rounds = 3, .rules = rules, .first_round = 2, .balance = balance});
    match.apply(deal);
    ImaginedRound table = dealt_table(deal, balance, rules);
    while (match.turn()) {
      REQUIRE(table.phase == match.phase());
      REQUIRE(match.turn() == table.turn());
      const Step step = test::random_step(match, rng);
      match.apply(step);
      table.apply(std::get<Move>(step));
      REQUIRE(table.play == match.whole_round().card_play());
      for (const Seat seat : all_seats)
        REQUIRE((table.lacks[seat] & table.play.hands[seat]).empty());
    }
    CHECK(table.phase == Phase::over);
    CHECK(table.points_of(Seat::west) == match.round().points()[Seat::west]);
  }
}

TEST_CASE("runs of equal cards are broken by dividers and by nothing else") {
  Rng rng(2);
  for (int trial = 0; trial < 300; ++trial) {
    CardSet pack = CardSet::pack();
    const CardSet cards = rng.draw(pack, 1 + rng.below(20));
    const CardSet dividers = rng.draw(pack, rng.below(30));
    CardSet lowest;
    for (const Card card : cards) {
      const CardSet under = (cards | dividers) & CardSet::below(card);
      if (under.empty() || dividers.contains(under.last())) lowest.add(card);
    }
    REQUIRE(lowest_of_runs(cards, dividers) == lowest);
    CardSet covered;
    for (const Card card : lowest) covered ^= run_of(card, cards, dividers);
    REQUIRE(covered == cards);
  }
}

TEST_CASE("the policy's scores do not depend on where the unseen cards lie") {
  Rng rng(4);
  for (int round = 0; round < 30; ++round) {
    for (ImaginedRound table = practice_table(rng); table.phase != Phase::over;) {
      ImaginedRound other = table;
      std::swap(other.play.hands[left_of(table.turn())], other.play.hands[right_of(table.turn())]);
      if (table.turn() != table.caller) other.discards = other.kitty = {};
      const Choices scores = weigh(fitted_model(), table);
      const Choices other_scores = weigh(fitted_model(), other);
      REQUIRE(scores.size == other_scores.size);
      for (std::size_t index = 0; index < scores.size; ++index) {
        REQUIRE(scores.items[index].score == other_scores.items[index].score);
      }
      table.make(choose(fitted_model(), table, {}));
    }
  }
}

// Some rounds under random rules, each after `cards` have been played or, with none, at its start.
std::vector<PlayOut> rounds_in_step(std::size_t count, int cards, Rng& rng) {
  const RuleSet rules = test::random_rules(rng.next());
  std::vector<PlayOut> rounds;
  while (rounds.size() < count) {
    const int swing = rng.below(9) - 4;
    ImaginedRound table = dealt_table(shuffled_deal(rng), {{swing, 2 - swing, -2}}, rules);
    table.open = random_open_contracts(rng, rules);
    const Noise noise{rng.next(), SeatSet::from_bits(static_cast<unsigned>(rng.below(8)))};
    while (cards > 0 && table.phase < Phase::play) table.make(choose(fitted_model(), table, noise));
    for (int card = 0; card < cards; ++card) table.play_card(rng.pick(table.play.legal()));
    rounds.push_back({table, noise});
    if (cards > 0 && rng.below(2) == 0)
      rounds.back().move = Move::play(rng.pick(table.play.legal()));
  }
  return rounds;
}

// Card by card, by the rules as the match has them.
void check_play_out(const PlayOut& start, const PlayOut& found) {
  ImaginedRound table = start.table;
  const Seat seat = table.turn();
  ideas::Fates fates;
  for (std::optional<Move> given = start.move; table.phase != Phase::over; given.reset()) {
    const Move move =
        given ? *given : move_for(choose(fitted_model(), table, start.noise), table.phase);
    Trick trick = table.play.trick;
    table.apply(move);
    if (move.kind != Move::Kind::play || trick.size < 2) continue;
    trick.add(move.card());
    const int place = places_between(trick.leader, seat);
    const Card own = trick[place];
    const Card best = trick.best(table.play.contract);
    if (place == 0) fates.led.add(own);
    if (own.suit() != trick.led()) fates.off_suit.add(own);
    if (own == best) fates.won.add(own);
    if (own != best && own == trick.best(Contract::no_trump)) fates.trumped.add(own);
  }
  REQUIRE(found.table.play.taken == table.play.taken);
  REQUIRE(found.fates.won == fates.won);
  REQUIRE(found.fates.led == fates.led);
  REQUIRE(found.fates.off_suit == fates.off_suit);
  REQUIRE(found.fates.trumped == fates.trumped);
}

TEST_CASE("rounds that are played out side by side end as they do one by one, in any lanes") {
  Rng rng(7);
  for (int trial = 0; trial < 18; ++trial) {
    const std::vector<PlayOut> starts =
        rounds_in_step(trial % 4 == 0 ? 35 : 11, trial % 5 == 0 ? 0 : 1 + rng.below(47), rng);
    std::vector<PlayOut> rounds = starts;
    limit_lanes(std::size_t{8} << trial % 3);
    play_out(fitted_model(), rounds);
    limit_lanes(SIZE_MAX);
    for (std::size_t index = 0; index < starts.size(); ++index) {
      check_play_out(starts[index], rounds[index]);
    }
  }
}

TEST_CASE("the weights of 1.1 give every choice the score that they gave it then") {
  Rng rng(8);
  std::uint64_t scores = 0;
  for (int round = 0; round < 60; ++round) {
    const int swing = rng.below(9) - 4;
    const RuleSet rules(HouseRules::from_bits(static_cast<unsigned>(round)), standard_quotas);
    ImaginedRound table = dealt_table(shuffled_deal(rng), {{swing, 2 - swing, -2}}, rules);
    table.apply(Move::call(static_cast<Contract>(rng.below(6))));
    while (table.phase != Phase::over) {
      const Choices choices = weigh(fitted_model(), table);
      for (const Pick& each : choices.all())
        scores = mix_seed(scores, static_cast<std::uint64_t>(each.score));
      table.make(
          choices.items[static_cast<std::size_t>(rng.below(static_cast<int>(choices.size)))]);
    }
  }
  CHECK(scores == 0x7518f8118e3cadee);
}

TEST_CASE("noises follow the chances that the scores give") {
  Rng rng(5);
  const ImaginedRound table = practice_table(rng);
  const Choices choices = weigh(fitted_model(), table);
  const Chances chances = chances_of(choices, {});
  constexpr int draws = 4000;
  Chances drawn{};
  for (int draw = 0; draw < draws; ++draw) {
    const Pick choice = choose(fitted_model(), table, {rng.next(), {table.turn()}});
    for (std::size_t index = 0; index < choices.size; ++index) {
      const Pick& each = choices.items[index];
      if (each.stop == choice.stop && each.card == choice.card) drawn[index] += 1.0 / draws;
    }
  }
  for (std::size_t index = 0; index < choices.size; ++index) {
    CHECK(std::abs(drawn[index] - chances[index]) < 0.03);
  }
}

TEST_CASE("the weights are read as they were written, and any damage is refused") {
  const std::string sound = weights_with(fitted_model());
  CHECK((sound == built_in_weights_bytes()));
  const auto refusal = [](std::string_view bytes) {
    return test::refusal_of([&] { read_model(read_weights(bytes)); });
  };
  Rng rng(6);
  for (int trial = 0; trial < 10; ++trial) {
    std::string damaged = sound;
    const std::size_t at = 20 + rng.next() % (sound.size() - 20);
    damaged[at] = static_cast<char>(damaged[at] ^ 1 << rng.below(8));
    CHECK(refusal(damaged) == "the weights are damaged, or cut short");
    CHECK(refusal(std::string_view(sound).substr(0, at)) ==
          "the weights are damaged, or cut short");
  }
  CHECK(refusal("").starts_with("it is no weights file"));
  WeightsFile shorter = built_in_weights();
  shorter.figures.remove_suffix(2);
  CHECK(refusal(write_weights(shorter)) == "the weights are for another version of tric");
}

TEST_CASE("a fit is repeatable, and more practice plays better") {
  const Model brief = fit_model(40, 1, {});
  CHECK(brief == fit_model(40, 1, {}));
  CHECK(brief != fit_model(40, 2, {}));
  const Model longer = fit_model(800, 1, {});
  CHECK(policy_duel(longer, brief) > 0.3);
  CHECK(policy_duel(fitted_model(), longer) > 0.3);
}

}  // namespace
}  // namespace tric::ai

#include "tests/engine/rules/plain_model.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <optional>

#include "engine/game/match.hpp"
#include "engine/game/player_view.hpp"
#include "tests/support/random_match.hpp"

namespace tric::test {
namespace {

int seat_number(std::optional<Seat> seat) { return seat ? static_cast<int>(*seat) : plain::nobody; }

plain::Cards card_names(CardSet cards) {
  plain::Cards names;
  for (const Card card : cards) names.insert(to_string(card));
  return names;
}

plain::Terms terms_of(const Setup& setup) {
  plain::Terms terms{.quotas = setup.rules.quotas, .rounds = setup.rounds};
  for (const HouseRule rule : all_house_rules) {
    if (setup.rules.contains(rule)) terms.rules.emplace(keyword(rule));
  }
  return terms;
}

std::vector<std::string> pack_of(const Deal& deal) {
  std::vector<std::string> pack;
  for (const Seat seat : all_seats) {
    for (const Card card : deal.first_six[seat]) pack.push_back(to_string(card));
    for (const Card card : deal.hands[seat] - deal.first_six[seat]) pack.push_back(to_string(card));
  }
  for (const Card card : deal.kitty()) pack.push_back(to_string(card));
  return pack;
}

// Any mix of house rules, with quotas and a length that are often not allowed.
Setup any_setup(Rng& rng, int most_rounds) {
  Setup setup{.rounds = rng.below(most_rounds + 1)};
  for (const HouseRule rule : all_house_rules) {
    if (rng.below(5) < 2) setup.rules.house.add(rule);
  }
  if (rng.below(12) > 0) {
    const int first = 5 + rng.below(11);
    const int second = rng.below(9);
    setup.rules.quotas = {first, second, 16 - first - second + (rng.below(20) == 0 ? 1 : 0)};
  }
  setup.first_dealer = static_cast<Seat>(rng.below(seat_count));
  return setup;
}

void require_same_view(const PlayerView& view, const plain::Seen& seen) {
  REQUIRE(card_names(view.hand) == seen.hand);
  REQUIRE(card_names(view.kitty) == seen.kitty);
  REQUIRE(card_names(view.out) == seen.discards);
  std::vector<plain::Gift> gifts;
  for (const Exchange& each : view.exchanges) {
    gifts.push_back({seat_number(each.from), seat_number(each.to),
                     each.gave ? to_string(*each.gave) : "", each.got ? to_string(*each.got) : ""});
  }
  REQUIRE(gifts == seen.gifts);
}

void require_same(const Match& match, const plain::Model& model) {
  const Round& round = match.whole_round();
  REQUIRE(std::string(keyword(match.phase())) == model.phase());
  REQUIRE(seat_number(match.turn()) == model.turn());
  REQUIRE(match.round_number() == model.round());
  REQUIRE(seat_number(round.dealer()) == model.dealer());
  REQUIRE(seat_number(round.caller()) == model.caller());
  REQUIRE(round.taken().values == model.taken());
  REQUIRE(match.totals().values == model.totals());
  std::set<std::string> legal;
  for (const Move& move : match.legal().list()) legal.insert(to_string(move));
  REQUIRE(legal == model.legal());
  if (match.phase() == Phase::discard) {
    REQUIRE(card_names(match.legal().cards) == model.hand(model.turn()));
  }
  for (const Seat seat : all_seats) {
    const int number = seat_number(seat);
    REQUIRE(card_names(round.hand(seat)) == model.hand(number));
    REQUIRE(round.quota(seat) == model.quota(number));
    REQUIRE(match.winners().contains(seat) == model.winners().contains(number));
    require_same_view(view_of(match, seat), model.seen_by(number));
  }
}

// A move of any kind that names a card or a contract, and most likely is not legal.
void require_same_verdict(const Match& match, const plain::Model& model, Rng& rng) {
  const Card card = rng.pick(CardSet::pack());
  const std::set<std::string> legal = model.legal();
  for (const Move& move : {Move::call(static_cast<Contract>(rng.below(6))), Move::stop(),
                           Move::give(card, static_cast<Seat>(rng.below(seat_count))),
                           Move::give_back(card), Move::play(card)}) {
    REQUIRE(match.refusal(move).has_value() != legal.contains(to_string(move)));
  }
}

Match play_both(const Setup& setup, Rng& rng) {
  INFO("rules ", setup.rules.house.bits(), ", quotas ", to_string(setup.rules.quotas));
  Match match(setup);
  plain::Model model(terms_of(setup), seat_number(setup.first_dealer));
  while (match.phase() != Phase::over) {
    const Step step = random_step(match, rng);
    match.apply(step);
    if (const auto* deal = std::get_if<Deal>(&step)) {
      model.deal(pack_of(*deal));
    } else {
      model.make(to_string(std::get<Move>(step)));
    }
    INFO("step ", match.steps());
    require_same(match, model);
    require_same_verdict(match, model, rng);
  }
  return match;
}

Setup allowed_setup(Rng& rng, int least_rounds, int most_rounds) {
  for (;;) {
    const Setup setup = any_setup(rng, most_rounds);
    if (setup.rounds >= least_rounds && terms_of(setup).allowed()) return setup;
  }
}

}  // namespace

TEST_CASE("the engine and the plain model allow the same rules, quotas and lengths") {
  Rng rng(1);
  int allowed = 0;
  for (int attempt = 0; attempt < 10'000; ++attempt) {
    const Setup setup = any_setup(rng, 66);
    REQUIRE(problems(setup).empty() == terms_of(setup).allowed());
    allowed += problems(setup).empty() ? 1 : 0;
  }
  CHECK(allowed > 100);
}

TEST_CASE("the engine and the plain model agree at every step, under any mix of rules") {
  Rng rng(2);
  int won_outright = 0;
  for (int match = 0; match < 40; ++match) {
    won_outright += play_both(allowed_setup(rng, 3, 3), rng).outright_winner() ? 1 : 0;
  }
  for (const int rounds : {12, 18, 21}) {
    won_outright += play_both(allowed_setup(rng, rounds, rounds), rng).outright_winner() ? 1 : 0;
  }
  CHECK(won_outright > 0);
}

}  // namespace tric::test

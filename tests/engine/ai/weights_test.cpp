#include <doctest/doctest.h>

#include "engine/ai/player_spec.hpp"
#include "engine/ai/policy/model.hpp"
#include "engine/weights/weights_file.hpp"
#include "tests/engine/ai/sample_states.hpp"

namespace tric {
namespace {

std::string weights_refusal(std::string_view bytes) {
  try {
    make_player(parse_player("expert:weights=mine"), bytes);
  } catch (const Error& error) {
    return error.what();
  }
  return "accepted";
}

TEST_CASE("the built-in weights are written back byte for byte") {
  CHECK((ai::weights_with(ai::fitted_model()) == built_in_weights_bytes()));
}

TEST_CASE("an expert plays by the weights that it is given") {
  const PlayerView view = test::view_after(test::second_round());
  const auto decided = [&](std::string_view weights) {
    return make_player(parse_player("expert:effort=2,weights=mine"), weights)->decide(view, {});
  };
  const Decision usual = make_player(parse_player("expert:effort=2"))->decide(view, {});
  CHECK(decided(built_in_weights_bytes()).candidates == usual.candidates);
  ai::Model blank = ai::fitted_model();
  std::ranges::fill(blank.rows, ai::Row{});
  const Decision other = decided(ai::weights_with(blank));
  CHECK(other.candidates != usual.candidates);
  CHECK(other.version != usual.version);
}

TEST_CASE("weights that are damaged anywhere, or cut short, are refused") {
  const std::string_view sound = built_in_weights_bytes();
  Rng rng(1);
  for (int trial = 0; trial < 10; ++trial) {
    const auto place =
        15 + static_cast<std::size_t>(rng.below(static_cast<int>(sound.size()) - 15));
    std::string damaged(sound);
    damaged[place] = static_cast<char>(damaged[place] ^ 1 << rng.below(8));
    CHECK(weights_refusal(damaged) == "the weights are damaged, or cut short");
    CHECK(weights_refusal(sound.substr(0, place)) == "the weights are damaged, or cut short");
  }
  CHECK(weights_refusal("").starts_with("it is no weights file"));
  WeightsFile smaller = built_in_weights();
  smaller.policy.remove_suffix(1);
  CHECK(weights_refusal(write_weights(smaller)) == "the weights are for another version of tric");
}

TEST_CASE("a search by other built-in weights is known to be another version's") {
  const PlayerView view = test::view_after(test::second_round());
  Decision decision = make_player(parse_player("club"))->decide(view, {});
  CHECK_FALSE(made_by_another_version(decision));
  decision.version = 0;
  CHECK(made_by_another_version(decision));
  CHECK_FALSE(made_by_another_version(make_player(parse_player("novice"))->decide(view, {})));
}

}  // namespace
}  // namespace tric

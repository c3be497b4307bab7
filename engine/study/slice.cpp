#include "engine/study/slice.hpp"

#include <algorithm>
#include <vector>

#include "engine/ai/player_spec.hpp"

namespace tric {
namespace {

int full_length(const RuleSet& rules) {
  const std::vector<int> lengths = allowed_lengths(rules);
  return *std::prev(std::ranges::upper_bound(lengths, Setup().rounds));
}

// How each round of a match between pupils begins, up to `last`, but for the first.
std::vector<Setup> beginnings(const Setup& full, int last, std::uint64_t seed) {
  const std::unique_ptr<Player> pupil = make_player({PlayerSpec::Kind::pupil});
  std::vector<Setup> found;
  for (Match match(full); match.next_round_number() < last;) {
    match.apply(seeded_deal(seed, match.next_round_number()));
    while (const auto seat = match.turn())
      match.apply(pupil->decide(view_of(match, *seat), {}).move);
    if (match.phase() == Phase::over) break;
    Setup& next = found.emplace_back(full);
    next.first_round = match.next_round_number();
    next.first_dealer = match.next_dealer();
    next.balance = match.round().points();
    next.used = match.used();
  }
  return found;
}

}  // namespace

Setup setup_of(const Slice& slice, const RuleSet& rules, std::uint64_t seed) {
  const Setup full{.rounds = full_length(rules), .rules = rules};
  const int rounds = std::clamp(slice.rounds, 1, full.rounds / 2);
  const Seat caller = left_of(Seat::south, rounds < seat_count ? slice.number % seat_count : 0);
  const int sign = slice.number % 2 == 0 ? 1 : -1;
  // From when each has called once, and while each still has a contract to choose.
  const int earliest = seat_count + 1;
  const int latest = full.rounds - seat_count - rounds + 1;
  Rng rng(mix_seed(seed, static_cast<std::uint64_t>(slice.number)));
  Setup setup = full;
  // Under lopsided quotas a seat may hardly ever be up, or down.
  for (int tries = 0; tries < 20; ++tries) {
    std::vector<Setup> fitting = beginnings(full, latest, rng.next());
    std::erase_if(fitting, [&](const Setup& one) {
      return one.first_round < earliest || caller_for(one.first_dealer, rules) != caller;
    });
    if (!fitting.empty()) setup = fitting.front();
    std::erase_if(fitting, [&](const Setup& one) { return one.balance[Seat::south] * sign <= 0; });
    if (fitting.empty()) continue;
    setup = fitting[static_cast<std::size_t>(rng.next() % fitting.size())];
    break;
  }
  setup.last_round = setup.first_round + rounds - 1;
  return setup;
}

}  // namespace tric

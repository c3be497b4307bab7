#include "engine/review/luck.hpp"

#include <algorithm>

#include "engine/ai/policy/play_out.hpp"

namespace tric {
namespace {

constexpr int tries_of_one_deal = 40;
constexpr int tries_of_many_deals = 240;

// The policy's mean points in a round like this one, with some of its cards dealt anew.
class Replayer {
 public:
  Replayer(const Match& match, std::uint64_t seed)
      : round_(match.round()), used_(match.used()[round_.caller()]), rng_(seed) {
    used_.remove(round_.contract().value());
  }

  // Without a `call`, the policy makes its own.
  PerSeat<double> points(const PerSeat<CardSet>& kept, std::optional<Contract> call, int tries) {
    std::vector<ai::PlayOut> rounds;
    for (int count = 0; count < tries; ++count) {
      CardSet rest = CardSet::pack();
      for (const CardSet cards : kept) rest -= cards;
      PerSeat<CardSet> hands = kept;
      const Seat caller = round_.caller();
      hands[caller] |= rng_.draw(rest, std::max(first_seen - hands[caller].size(), 0));
      const Contract contract = call.value_or(thumb_call(hands[caller]));
      for (const Seat seat : all_seats)
        hands[seat] |= rng_.draw(rest, hand_size - hands[seat].size());
      ai::ImaginedRound table{RoundState::before_deal(caller, round_.rules())};
      table.deal(hands, rest, round_.balance(), used_);
      if (table.sees_only_first_six()) table.apply(Move::call(contract));
      rounds.push_back({table, {rng_.next(), {Seat::south, Seat::west, Seat::east}}});
    }
    play_out(ai::fitted_model(), rounds);
    PerSeat<double> mean;
    for (const ai::PlayOut& round : rounds) {
      for (const Seat seat : all_seats)
        mean[seat] += round.table.points_of(seat) / static_cast<double>(tries);
    }
    return mean;
  }

  Contract thumb_call(CardSet cards) const {
    return ai::thumb_call(cards, open_contracts(used_, round_.rules()));
  }

 private:
  const PartRound& round_;
  ContractSet used_;
  Rng rng_;
};

}  // namespace

PerSeat<double> luck_of_the_deal(const Match& match, std::uint64_t seed) {
  const PartRound& round = match.round();
  Replayer replayer(match, mix_seed(~seed, static_cast<std::uint64_t>(match.round_number())));
  // Points carry into the next round, through the exchange.
  const double weight = match.round_number() < match.setup().rounds ? 1.5 : 1;
  PerSeat<double> luck;
  const auto add = [&](double sign, const PerSeat<double>& points) {
    for (const Seat seat : all_seats) luck[seat] += sign * weight * points[seat];
  };
  add(1, replayer.points(round.deal().hands, round.contract(), tries_of_one_deal));
  add(-1, replayer.points({}, {}, tries_of_many_deals));
  if (seen_at_call(round.rules()) != first_seen) return luck;

  // The call was the player's doing, so what the first six promised with it is no luck.
  PerSeat<CardSet> six;
  six[round.caller()] = round.deal().first_six[round.caller()];
  if (round.contract() != replayer.thumb_call(six[round.caller()])) {
    add(-1, replayer.points(six, round.contract(), tries_of_many_deals));
    add(1, replayer.points(six, {}, tries_of_many_deals));
  }
  return luck;
}

}  // namespace tric

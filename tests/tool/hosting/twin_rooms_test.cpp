#include <doctest/doctest.h>

#include <cstdlib>

#include "tests/support/random_rules.hpp"
#include "tests/support/refusal_of.hpp"
#include "tests/tool/app/twin_deals.hpp"
#include "tests/tool/hosting/party.hpp"

namespace tric::test {
namespace {

// One of two rooms whose deals differ only in cards that one guest has not seen.
struct TwinRoom {
  TwinRoom(const Record& record, Seat viewer)
      : match(record.history.end()),
        party({.setup = match.setup()}, {}, [deal = match.round().deal()] { return deal; }) {
    for (const Seat seat : all_seats) phones[seat] = &party.join(std::string(keyword(seat)));
    own = phones[viewer];
  }

  void make(const Move& move) {
    party.say(*phones[*match.turn()], {{"step", match.steps()}, {"move", to_string(move)}});
    match.apply(move);
  }
  // All that could draw an answer about a card, but for the moves that would be made.
  void pry(const PlayerView& view) {
    std::vector<Move> moves{Move::stop(), Move::call(Contract::no_trump)};
    for (const Card card : CardSet::pack()) {
      moves.insert(moves.end(), {Move::play(card), Move::give_back(card), Move::discard({card}),
                                 Move::give(card, left_of(view.seat))});
    }
    for (const Move& move : moves) {
      if (view.legal.allows(move)) continue;
      party.room->receive(own->caller,
                          Json{{"step", match.steps()}, {"move", to_string(move)}}.dump());
    }
    party.say(*own, {{"record", true}});
    party.say(*own, {{"step", match.steps() + 1}, {"move", "stop"}});
  }
  void consult() {
    const GuestId guest = party.room->guests().at(static_cast<std::size_t>(own_seat())).id;
    party.room->set_coach(guest, true);
    party.say(*own, {{"hint", true}, {"step", match.steps()}});
    party.room->set_coach(guest, false);
    party.settle();
  }
  Seat own_seat() const {
    return static_cast<Seat>(std::ranges::find(phones.values, own) - phones.values.begin());
  }
  void come_back() {
    const Seat seat = own_seat();
    earlier = take_bytes();
    own = phones[seat] = &party.rejoin(*own);
    told = 0;
  }
  std::string take_bytes() {
    std::string bytes = std::exchange(earlier, {});
    for (; told < own->heard.size(); ++told) bytes += own->heard[told] + '\n';
    return replaced(bytes, own->key(), "KEY");
  }

  Match match;
  Party party;
  PerSeat<Phone*> phones;
  Phone* own = nullptr;
  std::size_t told = 0;
  std::string earlier;
};

// Gives the steps for which the guest could not tell the two apart.
int compare_twin_rooms(std::uint64_t seed, int& hints) {
  const TwinDeals twins(seed, seed % 2 == 0 ? RuleSet() : random_rules(seed), false);
  const Seat viewer = twins.humans.first();
  const std::unique_ptr<Player> script = twins.opponents()({});
  TwinRoom one(twins.records[0], viewer);
  TwinRoom other(twins.records[1], viewer);
  Rng rng(seed);
  while (one.match.turn() && one.match.turn() == other.match.turn() &&
         view_of(one.match, viewer) == view_of(other.match, viewer)) {
    const bool pries = one.match.phase() != Phase::play || rng.below(8) == 0;
    const bool consults = one.match.turn() == viewer && rng.below(8) == 0;
    const bool returns = rng.below(10) == 0;
    for (TwinRoom* room : {&one, &other}) {
      if (pries) room->pry(view_of(room->match, viewer));
      if (consults) room->consult();
      if (returns) room->come_back();
    }
    const std::string bytes = one.take_bytes();
    REQUIRE(bytes == other.take_bytes());
    REQUIRE(one.own->last("step")["step"] == one.match.steps());
    if (bytes.find("{\"coach\"") != std::string::npos) ++hints;
    for (TwinRoom* room : {&one, &other}) {
      room->make(script->decide(view_of(room->match, *room->match.turn()), {}).move);
    }
  }
  return one.match.steps();
}

TEST_CASE("a room gives away nothing: every byte to a guest is the same on twin deals") {
  const char* wanted = std::getenv("TRIC_TWINS");
  const int pairs = wanted != nullptr ? std::stoi(wanted) : 6;
  int steps = 0;
  int hints = 0;
  for (int seed = 0; seed < pairs; ++seed) {
    CAPTURE(seed);
    steps += compare_twin_rooms(static_cast<std::uint64_t>(seed), hints);
  }
  CHECK(steps > 12 * pairs);
  CHECK(hints > 0);
}

}  // namespace
}  // namespace tric::test

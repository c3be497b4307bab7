#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/game/move.hpp"
#include "engine/rules/exchange.hpp"
#include "engine/rules/trick.hpp"

namespace tric {

class Match;

// All that one seat may know. The fields are the keys of the bot protocol.
struct PlayerView {
  Seat seat = Seat::south;
  int rounds = 18;
  int round = 1;
  RuleSet rules;  // with the quotas
  Phase phase = Phase::contract;
  Seat caller = Seat::south;
  PerSeat<ContractSet> used;
  PerSeat<int> totals;
  PerSeat<int> balance;
  std::optional<Contract> contract;
  CardSet hand;   // by rule 4, the first six until the contract is called
  CardSet kitty;  // once shown to this seat
  CardSet out;    // its own discards or, in a position, every card that was in no hand
  std::vector<Exchange> exchanges;
  Seat leader = Seat::south;  // of the first card in `plays`, played or to come
  std::vector<Card> plays;
  PerSeat<int> taken;
  LegalMoves legal;        // none if it is another seat's turn
  std::uint64_t seed = 0;  // for the player's own chance

  Seat dealer() const { return dealer_for(caller, rules); }
  // Before the call, the quota of every contract but No tricks.
  int quota(Seat of) const {
    return tric::quota(role_of(of, caller), contract.value_or(Contract::no_trump), rules);
  }
  bool is_position() const { return phase >= Phase::play && kitty.empty() && out.any(); }
  // `plays` as tricks. The last is the unfinished one, which may be empty.
  std::vector<Trick> tricks() const;
  bool operator==(const PlayerView&) const = default;
};

// What a seat saw, as far as it was entered at a real table.
struct PartView {
  PlayerView entered;  // fit for counting cards, but no decision can be judged on it
  int unknown_hand = 0;
  int unknown_kitty = 0;
  int unknown_out = 0;

  std::optional<PlayerView> whole() const;
};

// Why nothing can be said of a decision whose view is not known.
Text unknown_view(Seat seat);

// Without a `seed`, the view gets one computed from the view alone, so it gives nothing away.
PartView part_view(const Match& match, Seat seat, std::optional<std::uint64_t> seed = {});
// Throws Error unless it is whole.
PlayerView view_of(const Match& match, Seat seat, std::optional<std::uint64_t> seed = {});

}  // namespace tric

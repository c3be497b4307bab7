#pragma once

#include <array>
#include <span>

#include "engine/ai/policy/imagined_round.hpp"
#include "engine/ai/policy/model.hpp"
#include "engine/ai/policy/thumb.hpp"

// The fitted policy: a quick guess at the best choice, from what the seat to move knows.
namespace tric::ai {

// Sixteen cards for either of two receivers, or stop.
inline constexpr std::size_t max_choices = 2 * hand_size + 1;

// One choice for each run of equal cards.
struct Choices {
  std::array<Pick, max_choices> items;
  std::size_t size = 0;

  std::span<const Pick> all() const { return {items.data(), size}; }
};

// The seats in `seats` choose by chance, as their scores say; the others take the top score. One
// seed favours the same cards in every play-out, so that play-outs can be compared in pairs.
struct Noise {
  std::uint64_t seed = 0;
  SeatSet seats;
};

// How well a player is supposed to follow the policy.
struct Fidelity {
  int sharpness = 100;  // in hundredths: scores are multiplied by it
  double slips = 0;     // the share of choices made at random
};

// The tricks that a play-out has finished.
struct FinishedTricks {
  std::array<Trick, hand_size> items;
  std::size_t size = 0;

  // `card` is about to be added to `trick`.
  constexpr void note(Trick trick, Card card) {
    if (trick.size < seat_count - 1) return;
    trick.add(card);
    items[size++] = trick;
  }
  std::span<const Trick> all() const { return {items.data(), size}; }
};

using Chances = std::array<double, max_choices>;

// What the seat to play would notice, if it went by the rules of thumb.
Glance glance_at(const ImaginedRound& table);
// The table must be in the exchange, the return, the discard or the play.
Choices weigh(const Model& model, const ImaginedRound& table);
// The same, or a call that is made on all 16 cards, which it makes by rule of thumb.
Pick choose(const Model& model, const ImaginedRound& table, const Noise& noise);
Chances chances_of(const Choices& choices, Fidelity fidelity);
// Plays to the last card.
void play_out(const Model& model, ImaginedRound& table, const Noise& noise);
void play_out(const Model& model, ImaginedRound& table, const Noise& noise, FinishedTricks& tricks);
// The chance that the seats other than `viewer` would have played these cards. Each may be a keen
// player, a loose one, or one who mostly follows the rules of thumb.
double chance_of_plays(const Model& model, ImaginedRound table, std::span<const Card> plays,
                       Seat viewer);

}  // namespace tric::ai

#pragma once

#include "engine/ai/player.hpp"

namespace tric {

// The four tips. Where one is off, the decisions that it covers are made at random.
struct Tips {
  bool call_longest = true;   // call the suit that is longest among the first six
  bool discard_short = true;  // with trumps, discard low cards from short suits
  bool give_low = true;       // give a low card of a suit whose ace you lack
  bool shed_high = true;      // in No tricks, shed high cards when you can't follow suit
};

// Plays by the tips and by rules of thumb, and names the rule that decided.
class Novice final : public Player {
 public:
  explicit Novice(const Tips& tips = {}) : tips_(tips) {}
  Decision decide(const PlayerView& view, const Thinking& thinking) override;

 private:
  Tips tips_;
};

}  // namespace tric

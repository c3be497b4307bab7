#pragma once

#include "engine/game/real_round.hpp"

namespace tric::test {

// `truth` is what happens at the table. It has more steps than South enters: the returns between
// the other two.
int true_steps(const RealRound& round, const History& truth);
// What South answers to the round's question.
RealRound::Entry true_entry(const RealRound& round, const History& truth);

}  // namespace tric::test

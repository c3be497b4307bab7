#include "tests/support/true_entries.hpp"

namespace tric::test {

int true_steps(const RealRound& round, const History& truth) {
  Match match(truth.setup());
  for (int left = round.match().steps(); match.steps() < truth.length();) {
    const bool unseen = match.phase() == Phase::give_back &&
                        !match.round().exchanges().back().involves(Seat::south);
    if (!unseen && left-- == 0) break;
    match.apply(truth.step(match.steps()));
  }
  return match.steps();
}

RealRound::Entry true_entry(const RealRound& round, const History& truth) {
  using Asked = RealRound::Asked;
  const RealRound::Question question = round.question();
  const int steps = true_steps(round, truth);
  const Deal& deal = std::get<Deal>(truth.step(truth.round_start(steps)));
  const Match& match = round.match();
  switch (question.asked) {
    case Asked::first_six: return (deal.first_six[Seat::south] - question.entered).first();
    case Asked::hand:
      return (deal.hands[Seat::south] - match.round().deal().hands[Seat::south]).first();
    case Asked::kitty: return (deal.kitty() - question.entered).first();
    default: break;
  }
  if (question.asked == Asked::answer && match.phase() != Phase::give_back) {
    const std::size_t last = match.round().exchanges().size() - 1;
    return truth.at(steps).round().exchanges()[last].got.value();
  }
  Move move = std::get<Move>(truth.step(steps));
  if (move.kind == Move::Kind::give && question.unseen_receivers.contains(move.receiver)) {
    move.cards = {};
  }
  if (question.asked == Asked::discard) return (move.cards - question.entered).first();
  return move;
}

}  // namespace tric::test

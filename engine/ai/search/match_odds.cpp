#include "engine/ai/search/match_odds.hpp"

#include <algorithm>
#include <array>

#include "engine/ai/policy/decay.hpp"

namespace tric::ai {
namespace {

// How the final totals follow from those after a round. The figures are fitted to 6,000 standard
// matches that the policy played against itself: `spread` by likelihood, the rest by least squares.
struct Outlook {
  double spread;   // a lead of so many points multiplies the odds of winning by e
  double carried;  // of each of this round's points, so much comes again through the exchange
  std::array<double, seat_count> due;  // from the quotas still to come, by place from the caller
};

// By the rounds left after this one. After the last, any lead wins.
constexpr std::array<Outlook, 3> outlooks{
    {{0.05, 0, {}}, {2.4, 0.27, {0.8, 0.8, -1.6}}, {3.9, 0.37, {-0.5, 1.8, -1.3}}}};

}  // namespace

std::optional<MatchOdds> MatchOdds::for_view(const PlayerView& view) {
  MatchOdds odds;
  odds.seat_ = view.seat;
  odds.totals_ = view.totals;
  odds.rounds_left_ = view.rounds - view.round;
  const bool near = odds.rounds_left_ >= 0 && odds.rounds_left_ < std::ssize(outlooks);
  return near && !view.is_position() ? std::optional(odds) : std::nullopt;
}

float MatchOdds::after(const RoundState& finished, double later) const {
  const CardPlay& play = finished.play;
  if (const auto winner = outright_winner(play.taken, play.contract, play.rules))
    return *winner == seat_ ? 1 : 0;
  const Outlook& outlook = outlooks[static_cast<std::size_t>(rounds_left_)];
  PerSeat<double> standing;
  for (const Seat seat : all_seats) {
    const auto place = static_cast<std::size_t>(places_between(finished.caller, seat));
    standing[seat] = totals_[seat] + (1 + outlook.carried) * finished.points_of(seat) +
                     outlook.due[place] + (seat == seat_ ? later : -later / 2);
  }
  const double top = std::ranges::max(standing);
  const auto odds = [&](Seat seat) {
    constexpr double hopeless = 16;
    return decay(static_cast<int>(std::min((top - standing[seat]) / outlook.spread, hopeless) *
                                  decay_steps));
  };
  return static_cast<float>(odds(seat_) /
                            (odds(seat_) + odds(left_of(seat_)) + odds(right_of(seat_))));
}

double MatchOdds::worth_of_a_point() const {
  const Outlook& outlook = outlooks[static_cast<std::size_t>(rounds_left_)];
  return std::min(0.5, (1 + outlook.carried) * 0.375 / outlook.spread);
}

}  // namespace tric::ai

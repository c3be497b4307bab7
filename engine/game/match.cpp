#include "engine/game/match.hpp"

#include "engine/text/error.hpp"

namespace tric {
namespace {

void throw_first(const std::vector<Text>& found) {
  if (!found.empty()) throw Error(found.front());
}

void check_deal(const Deal& deal, Seat caller) {
  throw_first(problems(deal));
  if (deal.unseen && deal.unseen->kept[caller].any()) {
    throw Error(msg("the hands kept must be those of the two who don't call, 16 cards each"));
  }
}

void check_used(const Setup& setup, Seat seat, std::vector<Text>& found) {
  for (const Contract contract : all_contracts) {
    if (setup.used[seat].contains(contract) &&
        !open_contracts({}, setup.rules).contains(contract)) {
      found.push_back(not_a_suit(contract));
      return;
    }
  }
  const int most = most_used(seat, caller_for(setup.first_dealer, setup.rules),
                             setup.rounds - setup.first_round + 1, setup.rules);
  if (setup.used[seat].size() > most) {
    found.push_back(
        msg("{0} has used too many contracts for the rounds to come: at most {1}", seat, most));
  }
}

}  // namespace

std::vector<Text> problems(const Setup& setup) {
  std::vector<Text> found = problems(setup.rules, setup.rounds);
  if (!found.empty()) return found;
  if (setup.first_round < 1 || setup.first_round > setup.rounds) {
    return {msg("the round must be from 1 to {0}, not {1}", setup.rounds, setup.first_round)};
  }
  if (setup.final_round() < setup.first_round || setup.final_round() > setup.rounds) {
    return {msg("the last round must be from {0} to {1}, not {2}", setup.first_round, setup.rounds,
                setup.last_round)};
  }
  const int played = setup.first_round - 1;
  const int most = most_points(setup.rules);
  if (played == 0 && (setup.balance != PerSeat<int>{} || setup.totals != PerSeat<int>{})) {
    found.push_back(msg("round 1 has no past: its balance and totals must be 0"));
  } else if (!within_reach(setup.balance, 1, setup.rules)) {
    found.push_back(msg("the balance is too large: a round moves at most {0} points", most));
  } else if (!within_reach(setup.totals, played, setup.rules)) {
    found.push_back(msg("the totals are too large: a round moves at most {0} points", most));
  } else if (sum(setup.balance) != 0) {
    found.push_back(msg("the balance must add up to 0, not {0}", sum(setup.balance)));
  } else if (sum(setup.totals) != 0) {
    found.push_back(msg("the totals must add up to 0, not {0}", sum(setup.totals)));
  }
  for (const Seat seat : all_seats) check_used(setup, seat, found);
  return found;
}

Match::Match(const Setup& setup)
    : setup_(setup),
      round_number_(setup.first_round),
      round_(setup.first_dealer, setup.rules),
      used_(setup.used),
      totals_(setup.totals) {
  throw_first(problems(setup));
}

Round Match::whole_round() const {
  if (const std::optional<Round> whole = round_.whole()) return *whole;
  throw Error(unknown_hands());
}

Phase Match::phase() const {
  const bool last =
      round_.is_position() || round_number_ == setup_.final_round() || outright_winner();
  return steps_ > 0 && last && round_.phase() == Phase::deal ? Phase::over : round_.phase();
}

LegalMoves Match::legal() const {
  LegalMoves moves = round_.legal();
  moves.phase = phase();
  return moves;
}

std::optional<Seat> Match::outright_winner() const {
  if (round_.phase() != Phase::deal) return std::nullopt;
  return tric::outright_winner(round_.taken(), round_.known_play().contract, setup_.rules);
}

SeatSet Match::winners() const {
  if (const std::optional<Seat> winner = outright_winner()) return {*winner};
  return phase() == Phase::over ? leaders(totals_) : SeatSet();
}

std::optional<Refusal> Match::refusal(const Move& move, Deduce deduce) const {
  if (phase() == Phase::over) return Refusal{Reason::wrong_phase, 10, msg("the match is over")};
  return round_.refusal(move, deduce);
}

void Match::apply(const Step& step, Deduce deduce) {
  if (const auto* move = std::get_if<Move>(&step)) {
    make(*move, deduce);
  } else if (const auto* deal = std::get_if<Deal>(&step)) {
    start(*deal);
  } else {
    start(std::get<Position>(step));
  }
  ++steps_;
}

void Match::start(const Deal& deal) {
  if (phase() == Phase::over) throw Error(msg("the match is over"));
  if (phase() != Phase::deal) throw Error(msg("round {0} is not finished", round_number_));
  check_deal(deal, next_caller());
  const PerSeat<int> balance = steps_ == 0 ? setup_.balance : round_.points();
  round_number_ = next_round_number();
  round_ = PartRound(deal, next_dealer(), setup_.rules, balance, used_[next_caller()]);
}

void Match::deal_again(const Deal& deal, int moves) {
  check_deal(deal, round_.caller());
  if (round_.phase() == Phase::deal) results_.pop_back();
  totals_ = results_.empty() ? setup_.totals : results_.back().totals;
  used_ = setup_.used;
  for (const RoundResult& result : results_) used_[result.caller].add(result.contract);
  round_ = round_.dealt_as(deal);
  steps_ -= moves;
}

void Match::start(const Position& position) {
  if (steps_ != 0) throw Error(msg("a position must be the first step of its record"));
  throw_first(problems(position, setup_.rules));
  round_ = PartRound(position, setup_.rules);
  used_[position.caller].add(position.contract);
}

void Match::make(const Move& move, Deduce deduce) {
  if (const auto refused = refusal(move, deduce)) throw Error(refused->text);
  round_.apply(move);
  if (move.kind == Move::Kind::call) used_[round_.caller()].add(move.contract);
  if (round_.phase() != Phase::deal) return;
  const PerSeat<int> points = round_.points();
  for (const Seat seat : all_seats) totals_[seat] += points[seat];
  results_.push_back({round_number_, round_.caller(), round_.known_play().contract, round_.taken(),
                      points, totals_});
}

}  // namespace tric

#include "engine/study/mining.hpp"

#include <algorithm>
#include <map>

#include "engine/ai/analysis.hpp"
#include "engine/ai/player_spec.hpp"
#include "engine/ideas/equal_moves.hpp"
#include "engine/ideas/loss.hpp"
#include "engine/notation/rule_choice.hpp"
#include "engine/review/explain.hpp"
#include "engine/text/error.hpp"

namespace tric {
namespace {

// What every other move must lose, at the near end of its 95% range. It is more than makes an
// error, so that a puzzle still holds when it is checked on other deals.
constexpr double clear_gap = 0.3;
constexpr int screening_effort = 3;
// With fewer cards in hand, there is too little to think about.
constexpr int least_cards = 3;

Move answer_of(const char* player, const PlayerView& view) {
  return make_player(parse_player(player))->decide(view, {}).move;
}

// A search's choice, and the least by which any move that is not equal to it falls behind.
struct Lead {
  Move best;
  Move runner_up;
  double gap = 0;
  double sure_gap = 0;  // at the near end of the 95% ranges
};

std::optional<Lead> lead_in(const PlayerView& view, int effort, const std::stop_token& stop) {
  const int factor = view.phase == Phase::play ? 1 : 3;
  const Decision decision = analyse(
      view, {.effort = factor * effort, .thorough = effort > screening_effort}, {.stop = stop});
  std::optional<Lead> lead;
  for (const Candidate& candidate : decision.candidates) {
    if (are_equal(view, candidate.move, decision.move)) continue;
    const double gap = decision.candidates.front().value.value() - candidate.value.value();
    if (!lead) lead = {decision.move, candidate.move, gap, gap};
    // A move that was dropped early has a wide range, but is behind the runner-up.
    if (gap < 2 * clear_gap) {
      lead->sure_gap = std::min(lead->sure_gap, gap - candidate.gap_margin.value());
    }
  }
  return lead;
}

// The novice's move if that is wrong, and else the runner-up.
Move tempting_move(const PlayerView& view, const Lead& lead) {
  const Move novice = answer_of("novice", view);
  return are_equal(view, novice, lead.best) ? lead.runner_up : novice;
}

// By who solves it: a player with the four tips, one who knows the lessons, or neither.
Difficulty difficulty_of(const Puzzle& puzzle) {
  const PlayerView view = puzzle.view();
  if (puzzle.is_right(answer_of("novice", view))) return Difficulty::easy;
  return puzzle.is_right(answer_of("pupil", view)) ? Difficulty::medium : Difficulty::hard;
}

std::optional<Puzzle> puzzle_with_gap(const History& round, double gap,
                                      const MiningOptions& options) {
  Puzzle puzzle{.history = round};
  const PlayerView view = puzzle.view();
  PlayerView fresh = view;
  fresh.seed = mix_seed(mix_seed(view.seed, options.seed), 3);
  const std::optional<Lead> lead = lead_in(fresh, options.effort, options.stop);
  if (!lead || lead->sure_gap < gap) return std::nullopt;
  // With the view's own seed, so that it is the explanation that a learner will get.
  const Move tempting = tempting_move(view, *lead);
  const std::optional<Explanation> told = explain_pair(view, lead->best, tempting, {options.stop});
  if (!told || told->best != lead->best || !told->idea) return std::nullopt;
  puzzle.task = {equal_moves(view, lead->best), {tempting}};
  puzzle.idea = told->idea;
  puzzle.difficulty = difficulty_of(puzzle);
  return puzzle;
}

class Miner {
 public:
  Miner(int count, const MiningOptions& options, const std::function<void(const Puzzle&)>& found)
      : wanted_(count), options_(options), found_(found) {}

  bool done() const { return count_ >= wanted_ || options_.stop.stop_requested(); }

  void play_match(const RuleSet& rules) {
    const std::uint64_t seed = mix_seed(options_.seed, static_cast<std::uint64_t>(matches_++));
    History history(Setup{.rounds = position_setup(rules).rounds, .rules = rules});
    SeatSet used;  // one puzzle a round from each seat, or several would be nearly the same
    while (history.end().phase() != Phase::over && !done()) {
      const Match& match = history.end();
      const std::optional<Seat> seat = match.turn();
      if (!seat) {
        history.append(seeded_deal(seed, match.next_round_number()));
        used = {};
        continue;
      }
      const PlayerView view = view_of(match, *seat);
      if (options_.phase.value_or(view.phase) == view.phase) {
        met_phase_ = true;
        if (!used.contains(*seat) && try_decision(history, view)) used.add(*seat);
      }
      history.append(move_to_make(view));
    }
    if (!met_phase_ && matches_ > 3) throw Error(msg("these rules never bring that phase"));
  }

 private:
  Move move_to_make(const PlayerView& view) const {
    // Sound players hardly ever give a trump, and only that brings a return.
    const CardSet trump_cards = view.hand & trumps(view.contract.value_or(Contract::no_trump));
    if (options_.phase == Phase::give_back && view.phase == Phase::exchange &&
        view.exchanges.empty() && trump_cards.any()) {
      return Move::give(trump_cards.first(), view.legal.receivers.first());
    }
    return answer_of(left_of(view.seat, matches_) == Seat::south ? "novice" : "club", view);
  }

  // The allowance for an idea grows with the matches played, so that mining always ends.
  bool has_room(Idea idea) { return by_idea_[idea] < 1 + matches_ / 2; }
  bool has_room_for_novice() const { return 4 * (novice_solves_ + 1) <= count_ + 1; }

  // Quick searches, to spare the long one where it would be wasted.
  bool looks_good(const PlayerView& view) {
    if (view.legal.forced() || view.hand.size() < least_cards) return false;
    const std::optional<Lead> lead = lead_in(view, screening_effort, options_.stop);
    if (!lead || lead->gap < clear_gap) return false;
    const Move tempting = tempting_move(view, *lead);
    if (tempting != answer_of("novice", view) && !has_room_for_novice()) return false;
    const std::optional<Explanation> told =
        explain_pair(view, lead->best, tempting, {options_.stop, 2 * screening_effort});
    if (!told || told->best != lead->best || !told->idea || !has_room(*told->idea)) return false;
    return lead_in(view, 8 * screening_effort, options_.stop)->gap > 1.2 * clear_gap;
  }

  bool try_decision(const History& history, const PlayerView& view) {
    if (!looks_good(view)) return false;
    const std::optional<Puzzle> puzzle =
        puzzle_with_gap(round_before(history, history.length()), clear_gap, options_);
    if (!puzzle || !has_room(*puzzle->idea)) return false;
    ++by_idea_[*puzzle->idea];
    ++count_;
    novice_solves_ += static_cast<int>(puzzle->is_right(answer_of("novice", view)));
    found_(*puzzle);
    return true;
  }

  int wanted_;
  const MiningOptions& options_;
  const std::function<void(const Puzzle&)>& found_;
  bool met_phase_ = false;
  int matches_ = 0;
  int count_ = 0;
  int novice_solves_ = 0;
  std::map<Idea, int> by_idea_;
};

}  // namespace

std::optional<Puzzle> proven_puzzle(const History& round, const MiningOptions& options) {
  return puzzle_with_gap(round, verdict_lines.front(), options);
}

void mine_puzzles(int count, const RuleSet& rules, const MiningOptions& options,
                  const std::function<void(const Puzzle&)>& found) {
  for (Miner miner(count, options, found); !miner.done();) miner.play_match(rules);
}

}  // namespace tric

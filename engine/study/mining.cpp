#include "engine/study/mining.hpp"

#include <algorithm>
#include <map>

#include "engine/ideas/equal_moves.hpp"
#include "engine/ideas/loss.hpp"
#include "engine/ideas/maxim.hpp"
#include "engine/notation/rule_choice.hpp"
#include "engine/study/proof.hpp"
#include "engine/text/error.hpp"

namespace tric {
namespace {

using namespace mining;

constexpr int searches_for_one_more = 600;
constexpr int matches_for_one_more = 30;

class Miner {
 public:
  Miner(int count, const MiningOptions& options, const std::function<void(const Puzzle&)>& found)
      : wanted_(count), options_(options), found_(found) {}

  bool done() const { return count_ >= wanted_ || options_.stop.stop_requested(); }

  void play_match(const RuleSet& rules) {
    const std::uint64_t seed = mix_seed(options_.seed, static_cast<std::uint64_t>(matches_++));
    // In a long match the last call is forced, so calls are looked for in short ones too.
    const bool is_short =
        options_.phase.value_or(Phase::contract) == Phase::contract && matches_ % 2 == 0;
    History history(
        Setup{.rounds = is_short ? seat_count : position_setup(rules).rounds, .rules = rules});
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
    return answer_of(left_of(view.seat, matches_) == Seat::south ? "novice" : "pupil", view);
  }

  // The allowance for a maxim grows with the work done, so that mining always ends.
  bool has_room(const Ruling& ruling) {
    if (!ruling.in_favour) return 8 * (exceptions_ + 1) <= count_;
    return by_maxim_[ruling.maxim] <
           1 + searches_ / searches_for_one_more + matches_ / matches_for_one_more;
  }
  bool has_room_for_novice() const {
    return options_.easy || 4 * (novice_solves_ + 1) <= count_ + 1;
  }

  // With no search: whether a maxim that is still wanted has anything to say.
  bool is_promising(const PlayerView& view) {
    if (view.legal.forced() || view.hand.size() < least_cards) return false;
    const Move by_the_book = answer_of("pupil", view);
    if (options_.easy && !are_equal(view, answer_of("novice", view), by_the_book)) return false;
    if (view.phase == Phase::discard) return true;
    const Situation now(view);
    return std::ranges::any_of(view.legal.list(), [&](const Move& move) {
      const Ruling ruling = ruling_on(now, by_the_book, move);
      return ruling.in_favour && has_room(ruling);
    });
  }

  // Quick searches, to spare the long one where it would be wasted. It gives the tempting move.
  std::optional<Move> screened(const PlayerView& view) {
    ++searches_;
    const std::optional<Lead> lead = lead_in(view, screening_effort, options_.stop);
    if (!lead || lead->gap < clear_gap) return std::nullopt;
    const bool too_easy =
        are_equal(view, answer_of("novice", view), lead->best) && !has_room_for_novice();
    std::vector<Moral> morals = morals_of(view, *lead);
    const auto has = [&](const Moral& moral) { return by_maxim_[moral.ruling.maxim]; };
    std::erase_if(morals, [&](const Moral& moral) {
      return !has_room(moral.ruling) || (too_easy && has(moral) > 0);
    });
    if (morals.empty() || lead_in(view, 5 * screening_effort, options_.stop)->gap < 1.2 * clear_gap)
      return std::nullopt;
    // A maxim that has no puzzle yet comes first.
    return std::ranges::min(morals, {}, [&](const Moral& moral) { return has(moral) > 0; })
        .tempting;
  }

  bool try_decision(const History& history, const PlayerView& view) {
    const std::optional<Move> tempting = is_promising(view) ? screened(view) : std::nullopt;
    if (!tempting) return false;
    const std::optional<Puzzle> puzzle =
        puzzle_with_gap(round_before(history, history.length()), clear_gap, options_, {*tempting});
    if (!puzzle || !has_room({puzzle->maxim, puzzle->maxim != nullptr})) return false;
    if (options_.easy && puzzle->difficulty != Difficulty::easy) return false;
    ++(puzzle->maxim != nullptr ? by_maxim_[puzzle->maxim] : exceptions_);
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
  int searches_ = 0;
  int exceptions_ = 0;
  std::map<const Maxim*, int> by_maxim_;
};

}  // namespace

std::optional<Puzzle> proven_puzzle(const History& round, const MiningOptions& options,
                                    const std::vector<Move>& tempting) {
  return puzzle_with_gap(round, verdict_lines.front(), options, tempting);
}

void mine_puzzles(int count, const RuleSet& rules, const MiningOptions& options,
                  const std::function<void(const Puzzle&)>& found) {
  for (Miner miner(count, options, found); !miner.done();) miner.play_match(rules);
}

}  // namespace tric

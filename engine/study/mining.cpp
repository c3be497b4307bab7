#include "engine/study/mining.hpp"

#include <algorithm>
#include <map>

#include "engine/ai/analysis.hpp"
#include "engine/ai/player_spec.hpp"
#include "engine/ideas/equal_moves.hpp"
#include "engine/ideas/loss.hpp"
#include "engine/ideas/maxim.hpp"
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
constexpr int searches_for_one_more = 600;
constexpr int matches_for_one_more = 30;

Move answer_of(const char* player, const PlayerView& view) {
  return make_player(parse_player(player))->decide(view, {}).move;
}

// A search's choice, and the least by which any move that is not equal to it falls behind.
struct Lead {
  Move best;
  std::vector<Move> rivals;  // the least bad first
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
    if (!lead) lead = {decision.move, {}, gap, gap};
    lead->rivals.push_back(candidate.move);
    // A move that was dropped early has a wide range, but is behind the runner-up.
    if (gap < 2 * clear_gap) {
      lead->sure_gap = std::min(lead->sure_gap, gap - candidate.gap_margin.value());
    }
  }
  return lead;
}

// The first maxim that tells two moves apart.
struct Ruling {
  const Maxim* maxim = nullptr;
  bool in_favour = false;
};

Ruling ruling_on(const Situation& now, const Move& move, const Move& other) {
  const std::vector<Facts> facts = now.facts_of(std::array{move, other});
  for (const Maxim* maxim : maxims_for(now.occasion)) {
    const int lead = maxim->precept.merit(facts[0]) - maxim->precept.merit(facts[1]);
    if (lead != 0 && reliability(*maxim, now.view.rules)) return {maxim, lead > 0};
  }
  return {};
}

// What a puzzle would teach, and the move to tell that against.
struct Moral {
  Ruling ruling;
  Move tempting;
};

// If the answer goes against a maxim, that is the only one. Otherwise there is one for each wrong
// move that a maxim warns of: those `favoured` first, then the novice's, then the least bad.
std::vector<Moral> morals_of(const PlayerView& view, const Lead& lead,
                             std::vector<Move> favoured = {}) {
  const Situation now(view);
  const Move by_the_book = answer_of("pupil", view);
  const Ruling on_the_answer = ruling_on(now, lead.best, by_the_book);
  if (on_the_answer.maxim != nullptr && !on_the_answer.in_favour)
    return {{on_the_answer, by_the_book}};
  favoured.push_back(answer_of("novice", view));
  favoured.insert(favoured.end(), lead.rivals.begin(), lead.rivals.end());
  // The search weighs only the likeliest discards, so add those that are one card off.
  for (const Card out : view.phase == Phase::discard ? lead.best.cards : CardSet()) {
    for (const Card in : view.hand - lead.best.cards) {
      favoured.push_back(Move::discard(lead.best.cards ^ CardSet{out, in}));
    }
  }
  std::vector<Moral> morals;
  for (const Move& move : favoured) {
    if (const Ruling ruling = ruling_on(now, lead.best, move); ruling.in_favour)
      morals.push_back({ruling, move});
  }
  return morals;
}

// By who solves it: a player with the four tips, one who knows the maxims, or neither.
Difficulty difficulty_of(const Puzzle& puzzle) {
  const PlayerView view = puzzle.view();
  if (puzzle.exception != nullptr) return Difficulty::hard;
  if (puzzle.is_right(answer_of("novice", view))) return Difficulty::easy;
  return puzzle.is_right(answer_of("pupil", view)) ? Difficulty::medium : Difficulty::hard;
}

std::optional<Puzzle> puzzle_with_gap(const History& round, double gap,
                                      const MiningOptions& options,
                                      const std::vector<Move>& favoured) {
  Puzzle puzzle{.history = round};
  const PlayerView view = puzzle.view();
  PlayerView fresh = view;
  fresh.seed = mix_seed(mix_seed(view.seed, options.seed), 3);
  const std::optional<Lead> lead = lead_in(fresh, options.effort, options.stop);
  if (!lead || lead->sure_gap < gap) return std::nullopt;
  const std::vector<Moral> morals = morals_of(view, *lead, favoured);
  if (morals.empty()) return std::nullopt;
  // With the view's own seed, so that it is the explanation that a learner will get.
  const Move tempting = morals.front().tempting;
  const std::optional<Explanation> told = explain_pair(view, lead->best, tempting, {options.stop});
  if (!told || told->best != lead->best) return std::nullopt;
  const bool by_a_maxim = morals.front().ruling.in_favour;
  const Maxim* named = by_a_maxim ? told->maxim : told->exception;
  if (named == nullptr) return std::nullopt;
  (by_a_maxim ? puzzle.maxim : puzzle.exception) = named;
  puzzle.task = {equal_moves(view, lead->best), {tempting}};
  puzzle.idea = named->idea;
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
  bool has_room_for_novice() const { return 4 * (novice_solves_ + 1) <= count_ + 1; }

  // With no search: whether a maxim that is still wanted has anything to say.
  bool is_promising(const PlayerView& view) {
    if (view.legal.forced() || view.hand.size() < least_cards) return false;
    if (view.phase == Phase::discard) return true;
    const Situation now(view);
    const Move by_the_book = answer_of("pupil", view);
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

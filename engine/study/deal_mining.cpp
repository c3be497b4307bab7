#include "engine/study/deal_mining.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "engine/ai/analysis.hpp"
#include "engine/ideas/equal_moves.hpp"
#include "engine/ideas/loss.hpp"
#include "engine/notation/rule_choice.hpp"
#include "engine/review/explain.hpp"
#include "engine/study/proof.hpp"
#include "engine/study/set_deal.hpp"

namespace tric {
namespace {

using namespace mining;

// A learner is held to the line until the last key decision, so there must be few other places at
// which they are likely to leave it.
constexpr int most_forks = 3;
constexpr int second_look = 5;
constexpr int rounds_for_one_more = 6000;

// One of South's choices in a round.
struct LineChoice {
  int at = 0;
  PlayerView view;
  Move move;
  bool missed = false;  // by the novice
  bool settled = false;
};

bool rules_out(const PlayerView& view, const Move& move, const std::vector<Move>& others) {
  const Situation now(view);
  return std::ranges::all_of(others, [&](const Move& other) {
    return are_equal(view, move, other) || ruling_on(now, move, other).in_favour;
  });
}

std::vector<LineChoice> choices_in(const History& round) {
  std::vector<LineChoice> choices;
  for (Match match = round.at(1); match.turn(); match.apply(round.step(match.steps()))) {
    if (match.turn() != SetDeal::seat) continue;
    const PlayerView view = view_of(match, SetDeal::seat);
    const Move move = std::get<Move>(round.step(match.steps()));
    const std::vector<Move> legal = view.legal.list();
    if (equal_moves(view, move).size() == legal.size()) continue;
    choices.push_back({match.steps(), view, move, !are_equal(view, move, answer_of("novice", view)),
                       view.hand.size() >= least_cards && rules_out(view, move, legal)});
  }
  return choices;
}

class DealMiner {
 public:
  DealMiner(int count, const MiningOptions& options, const DealFound& found)
      : wanted_(count), options_(options), found_(found) {}

  bool done() const { return count_ >= wanted_ || options_.stop.stop_requested(); }

  void play_match(const RuleSet& rules) {
    const std::uint64_t seed = mix_seed(options_.seed, static_cast<std::uint64_t>(matches_++));
    History history(Setup{.rounds = position_setup(rules).rounds, .rules = rules});
    while (history.end().phase() != Phase::over && !done()) {
      history.append(seeded_deal(seed, history.end().next_round_number()));
      while (const std::optional<Seat> seat = history.end().turn()) {
        history.append(answer_of("pupil", view_of(history.end(), *seat)));
      }
      ++rounds_;
      try_round(round_before(history, history.length()));
    }
  }

 private:
  using Place = std::tuple<int, Role, Contract>;  // spades stand for every suit

  static Place place_of(int level, const History& round) {
    const RoundResult& result = round.end().results().back();
    return {level, role_of(SetDeal::seat, result.caller),
            trumps(result.contract).any() ? Contract::spades : result.contract};
  }

  // Three deals in five have trumps. The allowance grows with the work, so that mining always ends.
  bool has_room(int level, const History& round) {
    const int each_level = (wanted_ + deal_levels - 1) / deal_levels;
    const Place place = place_of(level, round);
    const int fifths = std::get<Contract>(place) == Contract::spades ? 3 : 1;
    const int parts = 5 * seat_count;
    const int more = rounds_ / rounds_for_one_more;
    return by_level_[level] < each_level + more / 4 &&
           by_place_[place] < (each_level * fifths + parts - 1) / parts + more;
  }

  bool has_room_with_misses(int most, const History& round) {
    for (int keys = least_keys; keys <= most_keys; ++keys) {
      for (int misses = 0; misses <= std::min(most, keys); ++misses) {
        if (has_room(deal_level(keys, misses), round)) return true;
      }
    }
    return false;
  }

  bool is_sound(const LineChoice& choice, int effort) const {
    const std::optional<Explanation> told =
        explain_move(choice.view, choice.move, {options_.stop, effort});
    return told && !is_error(told->loss, told->margin);
  }

  bool seems_key(const LineChoice& choice) const {
    const auto leads = [&](int effort, double gap) {
      const std::optional<Lead> lead = lead_in(choice.view, effort, options_.stop);
      return lead && lead->gap >= gap && are_equal(choice.view, lead->best, choice.move) &&
             rules_out(choice.view, choice.move, lead->rivals);
    };
    return choice.settled && leads(screening_effort, clear_gap) &&
           leads(5 * screening_effort, 1.2 * clear_gap);
  }

  static int level_of(const std::vector<LineChoice>& keys) {
    return deal_level(static_cast<int>(keys.size()),
                      static_cast<int>(std::ranges::count(keys, true, &LineChoice::missed)));
  }

  // By quick searches. Of those that seem to matter, as many as make a level that is wanted.
  std::vector<LineChoice> screened(const History& round, const std::vector<LineChoice>& choices) {
    std::vector<LineChoice> keys;
    int forks = 0;
    int end = round.length();
    auto hopes = std::ranges::count_if(
        choices, [](const LineChoice& choice) { return choice.missed && choice.settled; });
    // The novice's misses are what is scarce, so they are looked at first.
    for (const LineChoice& choice : choices) {
      if (!has_room_with_misses(static_cast<int>(hopes), round)) return {};
      if (!choice.missed) continue;
      if (seems_key(choice)) {
        keys.push_back(choice);
        continue;
      }
      hopes -= choice.settled ? 1 : 0;
      if (++forks > most_forks || !is_sound(choice, screening_effort)) {
        end = choice.at;
        break;
      }
    }
    if (!has_room_with_misses(static_cast<int>(keys.size()), round)) return {};
    for (const LineChoice& choice : choices) {
      if (!choice.missed && choice.at < end && seems_key(choice)) keys.push_back(choice);
    }
    std::ranges::sort(keys, {}, &LineChoice::at);
    keys.resize(std::min<std::size_t>(keys.size(), most_keys));
    while (std::ssize(keys) >= least_keys && !has_room(level_of(keys), round)) keys.pop_back();
    return keys;
  }

  std::optional<Puzzle> proven(const History& round, const LineChoice& key, double gap,
                               const MiningOptions& options) const {
    std::optional<Puzzle> puzzle = puzzle_with_gap(round.prefix(key.at), gap, options, {});
    return puzzle && puzzle->maxim != nullptr && puzzle->is_right(key.move) ? puzzle : std::nullopt;
  }

  void try_round(const History& round) {
    const std::vector<LineChoice> choices = choices_in(round);
    const std::vector<LineChoice> keys = screened(round, choices);
    if (std::ssize(keys) < least_keys) return;
    for (const LineChoice& choice : choices) {
      const bool is_key = std::ranges::count(keys, choice.at, &LineChoice::at) > 0;
      if (choice.at < keys.back().at && !is_key && !is_sound(choice, default_review_effort)) return;
    }
    std::vector<Puzzle> puzzles;
    for (const LineChoice& key : keys) {
      const std::optional<Puzzle> puzzle = proven(round, key, clear_gap, options_);
      if (!puzzle) return;
      puzzles.push_back(*puzzle);
    }
    // One maxim over and over makes a dull deal.
    if (std::ranges::count(puzzles, puzzles.front().maxim, &Puzzle::maxim) == std::ssize(puzzles))
      return;
    MiningOptions longer = options_;
    longer.seed = ~options_.seed;
    longer.effort = std::min(second_look * options_.effort, max_effort / seat_count);
    for (const LineChoice& key : keys) {
      if (!proven(round, key, verdict_lines.front(), longer)) return;
    }
    keep(round, puzzles, level_of(keys));
  }

  void keep(const History& round, const std::vector<Puzzle>& puzzles, int level) {
    Record record{.history = round};
    for (const Puzzle& puzzle : puzzles) restate(record, {.at = puzzle.history.length()}, puzzle);
    ++count_;
    ++by_level_[level];
    ++by_place_[place_of(level, round)];
    found_(record, puzzles);
  }

  int wanted_;
  const MiningOptions& options_;
  const DealFound& found_;
  int matches_ = 0;
  int rounds_ = 0;
  int count_ = 0;
  std::map<int, int> by_level_;
  std::map<Place, int> by_place_;
};

}  // namespace

void mine_deals(int count, const RuleSet& rules, const MiningOptions& options,
                const DealFound& found) {
  for (DealMiner miner(count, options, found); !miner.done();) miner.play_match(rules);
}

}  // namespace tric

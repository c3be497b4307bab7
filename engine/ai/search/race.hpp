#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/ai/belief/sampler.hpp"
#include "engine/ai/policy/play_out.hpp"
#include "engine/ai/search/by_deal.hpp"
#include "engine/ai/search/entrants.hpp"
#include "engine/ai/search/match_odds.hpp"
#include "engine/game/decision.hpp"
#include "engine/ideas/evidence.hpp"

namespace tric::ai {

struct RaceRules {
  Inferences inferences = every_inference;
  std::vector<Move> required;  // these meet every deal
  bool thorough = false;       // so do the first few runners-up
  std::size_t most_deals = 2'000'000;
  bool required_only = false;  // no other move runs
  bool for_the_match = false;  // in its last rounds, the chance of winning it counts too
  // If given, the race ends once no move can be better than the leader by so many points.
  std::optional<double> tolerance;
};

using ideas::Estimate;

// A race keeps what became of the cards in no more deals than this.
inline constexpr std::size_t most_trials = 65'536;

// An entrant, and how it has done.
struct Runner {
  Entrant entrant;
  std::vector<std::int8_t> points;  // this round's, in each of the first so many deals
  std::vector<ideas::Fates> fates;  // in the same deals, up to most_trials
  std::vector<float> match_chance;  // in the same deals, if the race is for the match
  std::size_t due = 0;              // the deals that it is to have met by the next look

  std::size_t deals() const { return points.size(); }
};

// Plays the moves out on one stream of sampled deals. The leader and those that may yet pass it
// meet every deal, and the rest a share of them, so any move can come back. What it does next never
// depends on how long it will run, so any amount of work can be repeated exactly.
class Race {
 public:
  // The view and the model must outlive it.
  Race(const Model& model, const PlayerView& view, const RaceRules& rules);

  // Tries a few more deals; at first, enough to give every runner a figure.
  void advance();
  bool finished() const { return finished_; }
  // In cards played out, which count for more once the choice is clear.
  std::int64_t work() const { return work_; }

  // In the order of the entrants.
  const std::vector<Runner>& runners() const { return runners_; }
  // The one that is likeliest to score most.
  const Runner& favourite() const;
  Estimate value(const Runner& runner) const;
  // The chance of making the quota.
  double makes(const Runner& runner) const;
  // What `one` gains over `other`, on the deals that both have met.
  Estimate gap(const Runner& one, const Runner& other) const;
  // The same, drawn toward the policy's own guess for as long as those deals are few.
  Estimate likely_gap(const Runner& one, const Runner& other) const;
  // The same, deal by deal and card by card.
  ideas::Evidence evidence(const Runner& best, const Runner& other) const;

  // Whether the chance of winning the match counts. Only then do the next two have an answer.
  bool for_the_match() const { return match_odds_.has_value(); }
  double match_chance(const Runner& runner) const;
  Estimate match_gap(const Runner& one, const Runner& other) const;

  std::size_t deal_count() const { return deals_.size(); }
  const PlayerView& view() const { return view_; }
  const Knowledge& knowledge() const { return sampler_.knowledge(); }

 private:
  static constexpr std::size_t none = SIZE_MAX;
  struct Placing {
    Runner* runner;
    Estimate behind;  // the leader

    double margins() const;
  };

  const Runner& leader() const { return runners_[leader_]; }
  std::size_t next_deal() const;
  void try_deals(std::size_t first);
  void take_stock();
  void share_out_deals(std::span<const Placing> field);
  bool may_win_more_matches(const Runner& runner) const;
  template <typename Outcome>
  Estimate average(std::size_t deals, Outcome outcome) const;
  template <typename Outcome>
  Estimate by_the_leader(const Runner& runner, Outcome outcome) const;

  const Model& model_;
  const PlayerView& view_;
  RaceRules rules_;
  Sampler sampler_;
  std::optional<MatchOdds> match_odds_;
  std::vector<Runner> runners_;
  std::size_t leader_ = 0;  // the favourite at the last look, of those that had met every deal
  std::vector<SampledDeal> deals_;
  std::vector<PlayOut> batch_;
  std::vector<Runner*> batch_runners_;
  std::int64_t work_ = 0;
  bool clear_ = false;
  bool finished_ = false;
};

}  // namespace tric::ai

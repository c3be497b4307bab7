#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/ai/belief/sampler.hpp"
#include "engine/ai/search/entrants.hpp"
#include "engine/game/decision.hpp"
#include "engine/ideas/evidence.hpp"

namespace tric::ai {

struct RaceRules {
  Inferences inferences = every_inference;
  std::vector<Move> required;
  bool thorough = false;  // keep more runners-up going, and never call the choice clear
  std::size_t most_deals = 1'000'000;
  bool required_only = false;  // no other move runs
};

using ideas::Estimate;

// A race keeps what became of the cards in no more deals than this.
inline constexpr std::size_t most_trials = 65'536;

// An entrant, and how it has done.
struct Runner {
  Entrant entrant;
  std::vector<std::int8_t> points;       // this round's, in each of the first so many deals
  std::vector<ideas::Fates> fates;       // in the same deals, up to most_trials
  std::optional<std::size_t> beaten_by;  // once it has been dropped
};

// Plays every move out on the same sampled deals, and drops those that fall clearly behind. What it
// does next never depends on how long it will run, so any amount of work can be repeated exactly.
class Race {
 public:
  // The view and the model must outlive it.
  Race(const Model& model, const PlayerView& view, const RaceRules& rules);

  // Tries a few more deals.
  void advance();
  bool finished() const { return clear_ || weights_.size() >= most_deals_; }
  // In cards played out.
  std::int64_t work() const { return work_ + sampler_.work(); }

  // Best first.
  std::vector<const Runner*> standings() const;
  std::vector<Candidate> candidates() const;
  // What `one` gains over `other`, on the deals that both were tried on.
  Estimate gap(const Runner& one, const Runner& other) const;
  std::size_t deal_count() const { return weights_.size(); }
  // The same comparison, deal by deal and card by card.
  ideas::Evidence evidence(const Runner& best, const Runner& other) const;
  // In the order of the entrants.
  const std::vector<Runner>& runners() const { return runners_; }
  const Knowledge& knowledge() const { return sampler_.knowledge(); }

 private:
  template <typename Outcome>
  Estimate average(std::size_t deals, Outcome outcome) const;
  Estimate value(const Runner& runner) const;
  double makes(const Runner& runner) const;
  void drop_laggards();

  const Model& model_;
  const PlayerView& view_;
  bool thorough_;
  std::size_t most_deals_;
  Sampler sampler_;
  std::vector<Runner> runners_;
  std::vector<float> weights_;
  std::size_t next_check_;
  std::int64_t work_ = 0;
  bool clear_ = false;
};

// How the others play in the deal of this number.
Noise noise_for(const PlayerView& view, std::size_t deal);

// Makes `move` for the seat to move, plays on to the last card, and tells of that seat's cards.
ideas::Fates play_out_after(const Model& model, ImaginedRound& table, const Move& move,
                            const Noise& noise);

}  // namespace tric::ai

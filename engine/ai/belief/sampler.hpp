#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/ai/belief/habits.hpp"
#include "engine/ai/belief/inference.hpp"
#include "engine/ai/belief/leaning.hpp"
#include "engine/ai/belief/sampled_deal.hpp"
#include "engine/ai/policy/policy.hpp"
#include "engine/game/wish.hpp"

namespace tric::ai {

// A rare deal that is far heavier than the rest would make every figure jump.
inline constexpr double heaviest_deal = 8;

// Whether the view holds a choice of that kind.
bool applies(Inference inference, const PlayerView& view);

// An endless, seeded stream of deals that fit a view. The view and the model must outlive it.
class Sampler {
 public:
  // Throws Error if no deal fits. With wishes it is another stream, of deals that meet them too.
  Sampler(const Model& model, const PlayerView& view, Inferences inferences,
          std::span<const Wish> wishes = {});

  // A deal and its weight, which may be tiny.
  SampledDeal propose();
  // The same, but light deals are thinned out, so that most that are left weigh 1.
  SampledDeal next();

  ImaginedRound table_with(const SampledDeal& deal) const;
  const Knowledge& knowledge() const { return known_; }
  // In cards looked at: the same measure as a play-out's.
  std::int64_t work() const { return work_; }

 private:
  struct Proposal {
    SampledDeal deal;
    CardSet left;  // as the dealer counts it
  };
  // The same for many, with the deals together, as the policy takes them.
  struct Batch {
    std::array<SampledDeal, batch_size> deals;
    std::array<CardSet, batch_size> lefts;
  };

  Proposal fitting_deal();
  CardSet own_unseen(CardSet& shared, double& weight);
  Batch weighed_deals();
  std::int64_t work_of_a_deal() const;
  void learn_from_trials();
  bool within_doubts(const SampledDeal& deal) const;

  const Model& model_;
  const PlayerView& view_;
  Knowledge known_;
  std::vector<Wish> wishes_;
  PerSeat<CardSet> unwished_;  // what the wishes keep out of each hand
  PerPlace<CardSet> barred_;   // by those, or by what is known
  bool reads_discard_;
  bool reads_plays_;
  PerSeat<CardOdds> habits_;
  LeaningDealer dealer_;
  Rng rng_;
  std::array<SampledDeal, batch_size> ready_;
  std::size_t unused_ = 0;  // the first so many, of which the last is proposed next
  int proposals_ = 0;
  int next_lesson_ = 0;     // the dealer leans anew after so many proposals
  double full_weight_ = 0;  // a proposal this heavy is always kept
  std::int64_t work_ = 0;
};

}  // namespace tric::ai

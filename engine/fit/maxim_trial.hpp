#pragma once

#include <array>
#include <map>
#include <string>

#include "engine/fit/labels.hpp"
#include "engine/ideas/maxim.hpp"

namespace tric::ai {

// The weight of the pairs in which a precept prefers the better move, and the worse.
struct Showing {
  double right = 0;
  double wrong = 0;

  // The pairs of a label's best option with its `worse` ones share a weight of 1.
  void add(const Precept& precept, const std::vector<Facts>& facts,
           const std::vector<std::size_t>& worse);
  double weight() const { return right + wrong; }
  double reliability() const { return weight() > 0 ? right / weight() : 0; }
};

// Measures the maxims of the table on labels.
class MaximTrial {
 public:
  void add(const Label& label);

  // On each of the trial grounds. Random rules come several at a time, so where one makes a maxim
  // fail, the matches that have it are left out of the figures for the others.
  std::array<Showing, trial_ground_count> showings(const Maxim& maxim) const;
  // What the moves that are left open gain by it, in points for one player in one round.
  double worth(const Maxim& maxim) const;
  // The text of engine/ideas/maxim_figures.inc.
  std::string figures() const;

 private:
  struct Tally {
    std::map<std::vector<std::size_t>, Showing> by_grounds;

    double gain = 0;
  };
  struct Mean {
    double sum = 0;
    int count = 0;
  };

  void add_worth(const Label& label, Occasion occasion, const std::vector<Facts>& facts);
  void add_first_call(const Label& label);
  Tally& tally_of(const Maxim& maxim);
  const Tally& tally_of(const Maxim& maxim) const;

  std::vector<Tally> tallies_{all_maxims().size()};
  int rounds_ = 0;                // of the standard game
  std::array<Mean, 3> ordinary_;  // a suit, No trump, No tricks
};

}  // namespace tric::ai

#pragma once

#include <cmath>
#include <cstddef>

namespace tric::ideas {

// A weighted mean, and half the width of its 95% range.
struct Estimate {
  double mean = 0;
  double margin = 0;

  bool clearly_positive() const { return mean > margin; }
};

// Of `outcome(deal)` over the first `deals`, each of which counts `weight(deal)`.
template <typename Weight, typename Outcome>
Estimate estimate(std::size_t deals, Weight weight, Outcome outcome) {
  double all = 0;
  double squares = 0;
  double total = 0;
  for (std::size_t deal = 0; deal < deals; ++deal) {
    all += weight(deal);
    squares += weight(deal) * weight(deal);
    total += weight(deal) * outcome(deal);
  }
  const double mean = total / all;
  const double usual_weight = squares / all;
  // As if two more deals had differed by a point: that none has yet does not prove that none will.
  double spread = 2 * usual_weight * usual_weight;
  for (std::size_t deal = 0; deal < deals; ++deal) {
    const double off = weight(deal) * (outcome(deal) - mean);
    spread += off * off;
  }
  // Close to Student's t, for the number of equal deals that these are worth.
  return {mean, (2 + 4 * usual_weight / all) * std::sqrt(spread) / all};
}

}  // namespace tric::ideas

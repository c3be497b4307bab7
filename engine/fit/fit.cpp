#include "engine/fit/fit.hpp"

#include <algorithm>

#include "engine/fit/learner.hpp"

namespace tric::ai {

Model fit_model(int rounds, std::uint64_t seed, const std::function<void(double)>& progress) {
  constexpr int rounds_a_step = 128;
  constexpr int rounds_for_a_call = 2400;  // the tables then take about a hundredth of the time
  Learner learner(mix_seed(seed, 1));
  for (int done = 0; done < rounds; done += std::min(rounds_a_step, rounds - done)) {
    const double share = static_cast<double>(done) / rounds;
    learner.practise(std::min(rounds_a_step, rounds - done), share);
    if (progress) progress(share);
  }
  Model model = learner.model();
  model.figures = fit_figures(model, std::max(rounds / rounds_for_a_call, 2), mix_seed(seed, 2));
  return model;
}

}  // namespace tric::ai

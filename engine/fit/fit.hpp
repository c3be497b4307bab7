#pragma once

#include <cstdint>
#include <functional>

#include "engine/ai/policy/model.hpp"

namespace tric::ai {

// The practice behind the built-in model.
inline constexpr int default_fit_rounds = 3'000'000;

// Fits the policy and the tables from nothing, on one thread. The same arguments give the same
// model. `progress` is told the share done, now and then.
Model fit_model(int rounds, std::uint64_t seed, const std::function<void(double)>& progress);

// The tables that suit a policy, from this many sampled calls.
Figures fit_figures(const Model& model, int calls, std::uint64_t seed);

}  // namespace tric::ai

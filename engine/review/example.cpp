#include "engine/review/example.hpp"

#include <algorithm>
#include <cmath>

#include "engine/ai/belief/sampler.hpp"
#include "engine/ai/policy/play_out.hpp"
#include "engine/ai/search/by_deal.hpp"
#include "engine/review/whole_round.hpp"

namespace tric {
namespace {

constexpr std::size_t deals_for_example = 400;
constexpr std::size_t deals_at_once = ai::batch_size / 2;
constexpr int tries_at_a_past = 20;

// A deal on which the better move scores more.
struct Showcase {
  SampledDeal deal;
  ai::Noise noise;
  int flaws = 0;
};

// The most typical first: the gain is the usual one, and the cards named make it.
std::vector<Showcase> showcases(ai::Sampler& sampler, const PlayerView& view,
                                const Explanation& told, const std::stop_token& stop) {
  const int usual = std::max(1, static_cast<int>(std::lround(told.loss)));
  std::vector<Showcase> found;
  // The opponents play their best, unless the gain shows only when they vary.
  for (std::size_t first = 0; first < deals_for_example && !stop.stop_requested();
       first += deals_at_once) {
    const bool varied = found.empty() && 2 * first >= deals_for_example;
    std::vector<Showcase> tried;
    std::vector<ai::PlayOut> pairs;
    for (std::size_t index = first; index < first + deals_at_once; ++index) {
      tried.push_back({sampler.next(), varied ? ai::noise_for(view, index) : ai::Noise()});
      for (const Move& move : {told.best, told.move}) {
        pairs.push_back({sampler.table_with(tried.back().deal), tried.back().noise, move});
      }
    }
    play_out(ai::fitted_model(), pairs);
    for (std::size_t index = 0; index < tried.size(); ++index) {
      const ideas::Fates& best = pairs[2 * index].fates;
      const ideas::Fates& other = pairs[2 * index + 1].fates;
      const auto gain_with = [&](CardSet cards) {
        return best.worth * ((best.won & cards).size() - (other.won & cards).size());
      };
      const int gain = gain_with(view.hand);
      if (gain <= 0) continue;
      found.push_back(tried[index]);
      found.back().flaws = std::abs(gain - usual) + (gain_with(told.gainers) > 0 ? 0 : hand_size) +
                           ((best.won ^ other.won) - told.gainers).size();
    }
  }
  std::ranges::stable_sort(found, {}, &Showcase::flaws);
  return found;
}

void play_to_end(const ai::ImaginedRound& round, const Move& first, const ai::Noise& noise,
                 History& history, LineId line) {
  std::vector<LineStep> steps;
  play_out_one(ai::fitted_model(), {round, noise, first, &steps});
  for (const LineStep& step : std::span(steps).subspan(1)) history.append(step.move, line);
}

}  // namespace

std::optional<Record> example_of(const PlayerView& view, const Explanation& explanation,
                                 const std::stop_token& stop, CardSet first_six) {
  if (view.phase != Phase::play || explanation.best == explanation.move) return std::nullopt;
  ai::Sampler sampler(ai::fitted_model(), view, ai::every_inference);
  Rng rng(view.seed);
  for (const Showcase& showcase : showcases(sampler, view, explanation, stop)) {
    std::optional<History> history;
    for (int tries = 0; tries < tries_at_a_past && !history; ++tries) {
      history = whole_round(view, showcase.deal, rng, first_six);
    }
    if (stop.stop_requested()) break;
    if (!history) continue;
    const ai::ImaginedRound start = sampler.table_with(showcase.deal);
    const int fork = history->length();
    history->append(explanation.move);
    play_to_end(start, explanation.move, showcase.noise, *history, main_line);
    const LineId branch = history->branch(main_line, fork, explanation.best);
    play_to_end(start, explanation.best, showcase.noise, *history, branch);
    return Record{.history = std::move(*history)};
  }
  return std::nullopt;
}

}  // namespace tric

#include "engine/fit/maxim_search.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include "engine/ai/pupil/pupil.hpp"
#include "engine/cards/rng.hpp"
#include "engine/fit/maxim_trial.hpp"

namespace tric::ai {
namespace {

// Above what the table needs, since the search picks what was lucky on its labels.
constexpr double wanted_reliability = 0.82;
// In points a round: for a mistake a round that is explained, and against each condition.
constexpr double credit_for_explaining = 0.12;
constexpr double price_of_a_condition = 0.001;
constexpr int random_starts = 400;
constexpr std::size_t climbs = 2;

// A label, as a new precept at one place of the list meets it.
struct Case {
  const Label* label;
  std::vector<Facts> facts;
  std::vector<std::size_t> worse;
  // What the precepts before it leave open, in the order in which the rest would choose.
  std::vector<std::size_t> open;
  bool awaits_explaining = false;  // a novice's mistake on which those before are silent
  bool explained_later = false;
};

int first_lead(std::span<const Precept> list, const Facts& one, const Facts& other) {
  for (const Precept& precept : list) {
    if (const int lead = precept.merit(one) - precept.merit(other); lead != 0) return lead;
  }
  return 0;
}

class PreceptSearch {
 public:
  PreceptSearch(Occasion occasion, const std::vector<Label>& labels, std::uint64_t seed)
      : occasion_(occasion), rounds_(std::max(rounds_in(labels), 1)), rng_(seed) {
    for (const Label& label : labels) {
      if (Situation(label.view).occasion != occasion) continue;
      cases_.push_back({&label, label.facts(), label.clearly_worse()});
    }
    for (std::size_t fact = 0; fact < fact_count; ++fact) add_words_for(static_cast<Fact>(fact));
  }

  std::optional<Proposal> best_at(std::span<const Precept> list, std::size_t place) {
    if (conditions_.empty()) return std::nullopt;
    for (Case& each : cases_) prepare(each, list.first(place), list.subspan(place));
    std::vector<Proposal> starts;
    starts.reserve(random_starts);
    for (int start = 0; start < random_starts; ++start) starts.push_back(judged(random_precept()));
    std::ranges::stable_sort(starts, std::ranges::greater(), &Proposal::gain);
    std::optional<Proposal> best;
    for (std::size_t start = 0; start < climbs; ++start) {
      const Proposal top = climbed(starts[start]);
      if (top.reliability >= wanted_reliability && top.gain > (best ? best->gain : 0)) best = top;
    }
    if (best) best->place = place;
    return best;
  }

 private:
  // People count to small numbers, so the bounds are those.
  void add_words_for(Fact fact) {
    std::set<int> values;
    for (const Case& each : cases_) {
      for (const Facts& facts : each.facts) values.insert(facts[fact]);
    }
    values.erase(Facts::none);
    if (values.size() > 2) sortings_.insert(sortings_.end(), {{fact, 1}, {fact, -1}});
    for (const int value : values) {
      if (value == *values.rbegin() || value < -2 || value > 5) continue;
      conditions_.insert(conditions_.end(), {{.fact = fact, .most = value}, {fact, value + 1}});
    }
  }

  static void prepare(Case& each, std::span<const Precept> before, std::span<const Precept> after) {
    const Label& label = *each.label;
    each.open.resize(each.facts.size());
    std::iota(each.open.begin(), each.open.end(), 0);
    for (const Precept& precept : before) precept.sift(each.open, each.facts);
    std::ranges::stable_sort(each.open, [&](std::size_t one, std::size_t other) {
      const int lead = first_lead(after, each.facts[one], each.facts[other]);
      return lead != 0 ? lead > 0
                       : habit_of(label.view, label.options[one].move) >
                             habit_of(label.view, label.options[other].move);
    });
    const Facts& made = each.facts[label.made];
    each.awaits_explaining =
        label.is_novices_mistake() && first_lead(before, each.facts.front(), made) == 0;
    each.explained_later = first_lead(after, each.facts.front(), made) > 0;
  }

  Proposal judged(const Precept& precept) const {
    // As if it had already been tried a few times, with mixed luck.
    Showing showing{2, 3};
    double gain = 0;
    for (const Case& each : cases_) {
      const Label& label = *each.label;
      const auto merit = [&](std::size_t place) { return precept.merit(each.facts[place]); };
      showing.add(precept, each.facts, each.worse);
      const std::size_t chosen = std::ranges::max(each.open, {}, merit);
      gain += label.stands_for() * (label.options[each.open[0]].loss - label.options[chosen].loss) /
              seat_count;
      if (const int lead = each.awaits_explaining ? merit(0) - merit(label.made) : 0; lead != 0) {
        gain += label.stands_for() * credit_for_explaining *
                (int{lead > 0} - int{each.explained_later});
      }
    }
    gain /= rounds_;
    const double shortfall = std::max(wanted_reliability - showing.reliability(), 0.0);
    gain -= 20 * shortfall * (std::abs(gain) + 0.01) + price_of_a_condition * (precept.size() + 1);
    return {precept, 0, showing.reliability(), gain};
  }

  template <typename Item>
  const Item& any_of(const std::vector<Item>& items) {
    return items[static_cast<std::size_t>(rng_.below(static_cast<int>(items.size())))];
  }

  Precept random_precept() {
    Precept precept{occasion_, rng_.below(3) == 0 ? Stance::avoid : Stance::choose};
    for (int count = rng_.below(3); count >= 0; --count) {
      precept.conditions.push_back(any_of(conditions_));
    }
    if (precept.stance == Stance::choose && !sortings_.empty() && rng_.below(2) == 0) {
      precept.sorting = any_of(sortings_);
    }
    return precept;
  }

  // With one condition added, changed or dropped, or with another sorting.
  std::vector<Precept> neighbours(const Precept& precept) const {
    std::vector<Precept> found;
    for (std::size_t place = 0; place <= precept.conditions.size(); ++place) {
      Precept shorter = precept;
      if (place < precept.conditions.size()) {
        shorter.conditions.erase(shorter.conditions.begin() + static_cast<std::ptrdiff_t>(place));
        found.push_back(shorter);
      }
      for (const Condition& condition : conditions_) {
        found.emplace_back(shorter).conditions.push_back(condition);
      }
    }
    if (precept.stance == Stance::choose) {
      found.emplace_back(precept).sorting.reset();
      for (const Sorting& sorting : sortings_) found.emplace_back(precept).sorting = sorting;
    }
    std::erase_if(found,
                  [](const Precept& each) { return each.size() > Precept::most_conditions; });
    return found;
  }

  Proposal climbed(Proposal top) const {
    for (bool rose = true; std::exchange(rose, false);) {
      for (const Precept& precept : neighbours(top.precept)) {
        Proposal next = judged(precept);
        if (next.gain <= top.gain) continue;
        top = std::move(next);
        rose = true;
      }
    }
    return top;
  }

  Occasion occasion_;
  int rounds_;
  Rng rng_;
  std::vector<Case> cases_;
  std::vector<Condition> conditions_;
  std::vector<Sorting> sortings_;
};

}  // namespace

std::optional<Proposal> propose_precept(Occasion occasion, const std::vector<Precept>& list,
                                        const std::vector<Label>& labels, std::uint64_t seed) {
  PreceptSearch search(occasion, labels, seed);
  std::optional<Proposal> best;
  for (const std::size_t place : std::set{std::size_t{0}, list.size() / 2, list.size()}) {
    const std::optional<Proposal> found = search.best_at(list, place);
    if (found && (!best || found->gain > best->gain)) best = found;
  }
  return best;
}

std::string to_string(const Precept& precept) {
  std::string words = precept.stance == Stance::choose ? "choose" : "avoid";
  for (const Condition& condition : precept.conditions) {
    words.append(" ").append(keyword(condition.fact));
    if (condition.least == condition.most) {
      words.append("=").append(std::to_string(condition.least));
      continue;
    }
    if (condition.least > -Condition::unbounded) words += ">=" + std::to_string(condition.least);
    if (condition.most < Condition::unbounded) words += "<=" + std::to_string(condition.most);
  }
  if (precept.sorting) {
    words.append(precept.sorting->sign > 0 ? ", most " : ", least ");
    words.append(keyword(precept.sorting->fact));
  }
  return words;
}

}  // namespace tric::ai

#include "tool/bots/loss_groups.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include "engine/text/unicode.hpp"

namespace tric {
namespace {

using Members = std::vector<std::size_t>;
using Traits = std::vector<Trait>;

constexpr std::size_t most_leading_groups = 6;
constexpr int most_joined_traits = 3;
// A group is weighed as if it had this many more decisions with the usual loss, so that one
// blunder does not outrank a habit.
constexpr double doubt = 10;
// In points a decision. A large group always differs a little from the rest.
constexpr double least_notable_excess = 0.03;
// A fault that shows under more reasons than this is in none of their rules.
constexpr std::size_t most_lumped_reasons = 5;

template <typename Enum>
Trait trait(Trait::Kind kind, Enum value) {
  return {kind, static_cast<int>(value)};
}

Text trait_words(const Trait& of) {
  switch (of.kind) {
    case Trait::Kind::trumps: return msg("with trumps");
    case Trait::Kind::contract: return verbatim(static_cast<Contract>(of.value));
    case Trait::Kind::phase: return phase_words(static_cast<Phase>(of.value));
    case Trait::Kind::place: return place_words(of.value);
    case Trait::Kind::cant_follow: return msg("can't follow suit");
    case Trait::Kind::why: return msg("says \"{0}\"", of.words);
    case Trait::Kind::impossible_beliefs: return msg("Beliefs that can't be true");
    case Trait::Kind::poor_beliefs: return msg("Its poorest beliefs");
    case Trait::Kind::idea: break;
  }
  return msg("misses the idea {0}", keyword(static_cast<Idea>(of.value)));
}

double total_excess(const LossGroup& group) {
  return (group.loss - group.usual) * static_cast<double>(group.members.size());
}

constexpr std::string_view word_ends = " ,.;:!?()[]{}'\"=/";

// Whether it is a card, a suit, a seat or a number.
bool is_detail(const std::string& word) {
  constexpr std::array<std::string_view, 11> names{"south",    "west",  "east",   "spade",
                                                   "spades",   "heart", "hearts", "diamond",
                                                   "diamonds", "club",  "clubs"};
  constexpr std::array<std::string_view, 4> symbols{"♠", "♥", "♦", "♣"};
  const bool letters = word.size() <= 2 &&
                       std::string_view("SHDC").find(word.back()) != std::string_view::npos &&
                       (word.size() == 1 || word.find_first_of("TJQKA") == 0);
  return letters || word.find_first_of("0123456789") != std::string::npos ||
         std::ranges::count(names, folded(word)) > 0 ||
         std::ranges::any_of(symbols,
                             [&](auto symbol) { return word.find(symbol) != std::string::npos; });
}

class Grouping {
 public:
  Grouping(std::span<const GradedChoice> choices, Audited audited)
      : choices_(choices), of_differences_(audited == Audited::differences) {
    Members errors;
    for (std::size_t index = 0; index < choices.size(); ++index) {
      enter(index);
      if (choices[index].is_error) errors.push_back(index);
    }
    if (!errors.empty()) error_excess_ = excess_of(errors) / static_cast<double>(errors.size());
  }

  std::vector<LossGroup> ranked() const {
    std::vector<LossGroup> groups;
    std::set<Traits> named;
    for (const auto& [traits, members] : members_) {
      if (!adds_to_its_parts(traits) || splits_a_rule(traits)) continue;
      LossGroup group = group_of(traits, members);
      if (named.insert(group.traits).second) groups.push_back(std::move(group));
    }
    std::ranges::stable_sort(groups, std::greater{}, weight);
    std::vector<bool> told(choices_.size());
    for (LossGroup& group : groups) {
      group.stands_out = is_clear(group) && !lumps_rules(group) && is_news(group, told);
      if (!group.stands_out) continue;
      for (const std::size_t index : group.members) told[index] = true;
    }
    if (!of_differences_) return groups;
    group_the_rest(groups, told);
    std::ranges::stable_sort(groups, std::greater{}, [](const LossGroup& group) {
      return std::pair(group.stands_out, group.cost);
    });
    return groups;
  }

 private:
  // Each error that is still untold gets the weightiest group that repeats no other.
  void group_the_rest(std::vector<LossGroup>& groups, std::vector<bool>& told) const {
    std::vector<LossGroup> fresh;
    const auto is_untold = [&told](const Members& members) {
      return std::ranges::none_of(members, [&told](std::size_t index) { return told[index]; });
    };
    for (const auto& [traits, members] : members_) {
      if (traits.front().kind != Trait::Kind::idea && is_untold(members) && !splits_a_rule(traits))
        fresh.push_back(group_of(traits, members));
    }
    std::ranges::stable_sort(fresh, std::greater{}, weight);
    for (LossGroup& group : fresh) {
      if (!is_clear(group) || lumps_rules(group) || !is_untold(group.members)) continue;
      for (const std::size_t index : group.members) told[index] = true;
      group.stands_out = true;
      std::erase_if(groups, [&](const LossGroup& same) { return same.traits == group.traits; });
      groups.push_back(std::move(group));
    }
  }

  // Among few differences, a part of one rule's errors often leads by chance, and leaves the rest
  // in no group.
  bool splits_a_rule(const Traits& traits) const {
    const auto why = std::ranges::find(traits, Trait::Kind::why, &Trait::kind);
    if (!of_differences_ || why == traits.end()) return false;
    const auto errors_in = [this](const Traits& some) {
      double sum = 0;
      for (const std::size_t index : members_.at(some)) {
        if (choices_[index].is_error) sum += choices_[index].cost(Audited::differences);
      }
      return sum;
    };
    return errors_in(traits) < 0.9 * errors_in({*why});
  }

  void enter(std::size_t index) {
    const GradedChoice& choice = choices_[index];
    for (unsigned subset = 1; subset < 1U << choice.traits.size(); ++subset) {
      if (std::popcount(subset) > most_joined_traits) continue;
      Traits some;
      for (std::size_t at = 0; at < choice.traits.size(); ++at) {
        if ((subset >> at & 1U) != 0) some.push_back(choice.traits[at]);
      }
      members_[some].push_back(index);
    }
    if (choice.idea) members_[{trait(Trait::Kind::idea, *choice.idea)}].push_back(index);
  }

  double excess_of(const Members& members) const {
    double sum = 0;
    for (const std::size_t index : members) sum += choices_[index].loss - choices_[index].usual;
    return sum;
  }

  static double weigh(double excess, std::size_t count) {
    return excess / std::sqrt(static_cast<double>(count) + doubt);
  }
  static double weight(const LossGroup& group) {
    return weigh(total_excess(group), group.members.size());
  }

  // Among thousands of joined traits some always lead by chance, so a narrow lead is not enough.
  bool adds_to_its_parts(const Traits& traits) const {
    if (traits.size() == 1) return true;
    const auto weight_of = [this](const Traits& some) {
      return weigh(excess_of(members_.at(some)), members_.at(some).size());
    };
    const double together = weight_of(traits);
    for (std::size_t left_out = 0; left_out < traits.size(); ++left_out) {
      Traits rest = traits;
      rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(left_out));
      if (together <= std::max(1.2 * weight_of(rest), 0.0)) return false;
    }
    return true;
  }

  LossGroup group_of(const Traits& traits, const Members& members) const {
    LossGroup group{traits, members};
    const auto count = static_cast<double>(members.size());
    std::map<Idea, double> by_idea;
    for (const std::size_t index : members) {
      const GradedChoice& choice = choices_[index];
      group.cost += choice.cost(of_differences_ ? Audited::differences : Audited::all);
      group.loss += choice.loss / count;
      group.usual += choice.usual / count;
      if (choice.idea) by_idea[*choice.idea] += choice.loss / count;
    }
    for (const auto& [idea, loss] : by_idea) {
      if (2 * loss > group.loss) group.idea = idea;
    }
    // Only errors have an idea, so they are held against the player's other errors.
    if (traits.front().kind == Trait::Kind::idea) {
      group.usual += error_excess_;
    } else {
      group.traits = shared_traits(traits, members);
    }
    std::ranges::stable_sort(group.members, std::greater{},
                             [this](std::size_t index) { return choices_[index].loss; });
    return group;
  }

  // All that the members have in common, so that the same decisions make one group.
  Traits shared_traits(const Traits& chosen, const Members& members) const {
    Traits shared = choices_[members.front()].traits;
    std::erase_if(shared, [&](const Trait& one) {
      return std::ranges::count(chosen, one) == 0 &&
             std::ranges::any_of(members, [&](std::size_t index) {
               return std::ranges::count(choices_[index].traits, one) == 0;
             });
    });
    // A reason that is given for every move tells nothing of these.
    std::erase_if(shared, [&](const Trait& one) {
      return !of_differences_ && one.kind == Trait::Kind::why &&
             members_.at({one}).size() == choices_.size() && std::ranges::count(chosen, one) == 0;
    });
    return shared;
  }

  bool is_clear(const LossGroup& group) const {
    const auto errors = std::ranges::count_if(
        group.members, [this](std::size_t index) { return choices_[index].is_error; });
    return errors >= (of_differences_ ? 1 : 2) && group.loss - group.usual >= least_notable_excess;
  }

  bool lumps_rules(const LossGroup& group) const {
    if (!of_differences_) return false;
    std::set<std::string_view> reasons;
    for (const std::size_t index : group.members) {
      for (const Trait& one : choices_[index].traits) {
        if (one.kind == Trait::Kind::why) reasons.insert(one.words);
      }
    }
    return reasons.size() > 1 && reasons.size() <= most_lumped_reasons;
  }

  bool is_news(const LossGroup& group, const std::vector<bool>& told) const {
    double untold = 0;
    double count = 0;
    for (const std::size_t index : group.members) {
      if (told[index]) continue;
      untold += choices_[index].loss;
      ++count;
    }
    return 2 * (untold - count * group.usual) > total_excess(group);
  }

  std::span<const GradedChoice> choices_;
  bool of_differences_;
  std::map<Traits, Members> members_;
  double error_excess_ = 0;  // the mean, over all errors
};

}  // namespace

Text phase_words(Phase phase) {
  switch (phase) {
    case Phase::contract: return msg("the call");
    case Phase::exchange: return msg("the exchange");
    case Phase::give_back: return msg("the return");
    case Phase::discard: return msg("the discard");
    default: return msg("the play");
  }
}

Text place_words(int place) {
  if (place == 0) return msg("the lead");
  return place == 1 ? msg("second to the trick") : msg("third to the trick");
}

std::string gist_of(std::string_view why) {
  constexpr std::size_t longest = 120;
  const std::string line = printable(trimmed(why.substr(0, why.find('\n'))));
  std::string gist;
  std::size_t after_detail = std::string::npos;
  for (std::size_t at = 0; at < line.size();) {
    const std::size_t end = std::min(line.find_first_of(word_ends, at), line.size());
    const std::string word = line.substr(at, std::max<std::size_t>(end - at, 1));
    at += word.size();
    if (!is_detail(word)) {
      gist += word;
      continue;
    }
    // A list of them is one, however long.
    const bool goes_on = after_detail != std::string::npos &&
                         gist.find_first_not_of(" ,.'", after_detail) == std::string::npos;
    if (!goes_on) after_detail = gist.append("…").size();
    gist.resize(after_detail);
  }
  return shortened(gist, longest);
}

std::vector<Trait> traits_of(const PlayerView& view, const Move& move, std::string_view why) {
  Traits traits;
  const std::optional<Contract> contract =
      move.kind == Move::Kind::call ? std::optional(move.contract) : view.contract;
  if (contract && has_trumps(*contract)) traits.push_back({Trait::Kind::trumps});
  if (contract) traits.push_back(trait(Trait::Kind::contract, *contract));
  traits.push_back(trait(Trait::Kind::phase, view.phase));
  if (view.phase == Phase::play) {
    const Trick trick = view.tricks().back();
    traits.push_back(trait(Trait::Kind::place, trick.size));
    if (!trick.empty() && view.hand.in(trick.led()).empty()) {
      traits.push_back({Trait::Kind::cant_follow});
    }
  }
  if (std::string gist = gist_of(why); !gist.empty()) {
    traits.push_back({Trait::Kind::why, 0, std::move(gist)});
  }
  return traits;
}

Text name_of(const std::vector<Trait>& traits) {
  const auto has = [&traits](Trait::Kind kind) {
    return std::ranges::count(traits, kind, &Trait::kind) > 0;
  };
  std::vector<Text> parts;
  for (const Trait& one : traits) {
    const bool implied = (one.kind == Trait::Kind::trumps && has(Trait::Kind::contract)) ||
                         (one.kind == Trait::Kind::phase &&
                          (has(Trait::Kind::place) || has(Trait::Kind::cant_follow)));
    if (!implied) parts.push_back(trait_words(one));
  }
  return joined(parts, ", ");
}

std::vector<LossGroup> group_losses(std::span<const GradedChoice> choices, Audited audited) {
  return Grouping(choices, audited).ranked();
}

std::vector<std::size_t> leading_groups(const std::vector<LossGroup>& groups,
                                        std::span<const GradedChoice> choices, Audited audited) {
  std::vector<std::size_t> leading;
  for (std::size_t at = 0; at < groups.size() && leading.size() < most_leading_groups; ++at) {
    if (groups[at].stands_out) leading.push_back(at);
  }
  // A group that is dropped leaves its own error in none, so the rest are looked at again.
  for (bool dropped = audited == Audited::differences; dropped;) {
    std::vector<bool> told(choices.size());
    for (const std::size_t at : leading) {
      for (const std::size_t index : groups[at].members) told[index] = true;
    }
    double costliest_untold = 0;
    for (std::size_t index = 0; index < choices.size(); ++index) {
      if (!told[index] && choices[index].is_error)
        costliest_untold = std::max(costliest_untold, choices[index].cost(audited));
    }
    const auto is_cheaper = [&](std::size_t at) {
      const auto errors = std::ranges::count_if(
          groups[at].members, [&](std::size_t index) { return choices[index].is_error; });
      return errors == 1 && groups[at].cost < costliest_untold;
    };
    dropped = std::erase_if(leading, is_cheaper) > 0;
  }
  return leading;
}

}  // namespace tric

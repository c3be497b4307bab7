#include "engine/ai/player_spec.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "engine/ai/analysis.hpp"
#include "engine/ai/expert.hpp"
#include "engine/ai/novice.hpp"
#include "engine/ai/policy_player.hpp"
#include "engine/ai/pupil/pupil.hpp"
#include "engine/ai/random_player.hpp"
#include "engine/ai/search/search.hpp"
#include "engine/game/idea.hpp"
#include "engine/text/error.hpp"

namespace tric {
namespace {

constexpr std::array<std::string_view, 8> kind_names{"human",  "random", "novice", "pupil",
                                                     "policy", "club",   "expert", "cmd"};
constexpr std::array<std::string_view, ai::all_inferences.size()> inference_names{
    "call", "exchange", "discard", "plays"};
constexpr std::string_view counting = "counting";

std::string_view without_margins(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t");
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(" \t") - first + 1);
}

std::string lower_case(std::string_view text) {
  std::string lower(without_margins(text));
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

void read_ignored(std::string_view word, PlayerSpec& spec) {
  const auto name = std::find(inference_names.begin(), inference_names.end(), lower_case(word));
  if (name == inference_names.end()) {
    throw Error(msg("{0} must be one of {1}, not \"{2}\"", "ignore",
                    "call, exchange, discard, plays", word));
  }
  spec.ignored.add(static_cast<ai::Inference>(name - inference_names.begin()));
}

void read_goal(std::string_view word, PlayerSpec& spec) {
  const std::string goal = lower_case(word);
  if (goal != "match" && goal != "points") {
    throw Error(msg("{0} must be one of {1}, not \"{2}\"", "goal", "match, points", word));
  }
  spec.for_the_match = goal == "match";
}

void read_limit(const std::string& key, std::string_view digits, PlayerSpec& spec) {
  if (spec.ms || spec.effort) throw Error(msg("expert takes one limit: either ms=N or effort=N"));
  int value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (error != std::errc() || end != digits.data() + digits.size() || value < 1 ||
      value > max_effort) {
    throw Error(
        msg("{0} must be a whole number from 1 to {1}, not \"{2}\"", key, max_effort, digits));
  }
  (key == "ms" ? spec.ms : spec.effort) = value;
}

void read_without(std::string_view word, PlayerSpec& spec) {
  const std::string name = lower_case(word);
  if (name == counting) {
    spec.counts = false;
    return;
  }
  std::string names(counting);
  for (const Idea idea : all_ideas()) {
    if (keyword(idea) == name) {
      if (std::ranges::count(spec.without, idea) == 0) spec.without.push_back(idea);
      return;
    }
    names.append(", ").append(keyword(idea));
  }
  throw Error(msg("{0} must be one of {1}, not \"{2}\"", "without", names, word));
}

void read_option(std::string_view option, PlayerSpec& spec) {
  const std::size_t equals = option.find('=');
  const bool valued = equals != std::string_view::npos;
  const std::string key = valued ? lower_case(option.substr(0, equals)) : "";
  const std::string_view value = valued ? without_margins(option.substr(equals + 1)) : "";
  if (spec.kind == PlayerSpec::Kind::pupil) {
    if (key != "without") {
      throw Error(msg("\"{0}\" is no option of pupil: use {1}", option, "without=IDEA"));
    }
    read_without(value, spec);
  } else if (key == "ignore") {
    read_ignored(value, spec);
  } else if (key == "goal") {
    read_goal(value, spec);
  } else if (key == "weights" && !value.empty()) {
    spec.weights = value;
  } else if (key == "ms" || key == "effort") {
    read_limit(key, value, spec);
  } else {
    throw Error(msg("\"{0}\" is no option of expert: use one of {1}", option,
                    "ms=N, effort=N, ignore=NAME, goal=points, weights=FILE"));
  }
}

void read_options(std::string_view options, PlayerSpec& spec) {
  for (std::size_t from = 0; from <= options.size();) {
    const std::string_view option = options.substr(from, options.find(',', from) - from);
    from += option.size() + 1;
    read_option(option, spec);
  }
}

bool takes_options(PlayerSpec::Kind kind) {
  return kind == PlayerSpec::Kind::expert || kind == PlayerSpec::Kind::pupil;
}

}  // namespace

PlayerSpec parse_player(std::string_view text) {
  const std::size_t colon = text.find(':');
  const auto name =
      std::find(kind_names.begin(), kind_names.end(), lower_case(text.substr(0, colon)));
  if (name == kind_names.end()) {
    throw Error(msg("\"{0}\" is no player: use one of {1}", text,
                    "human, random, novice, pupil, policy, club, expert, expert:ms=N, "
                    "expert:effort=N, cmd:PROGRAM"));
  }
  PlayerSpec spec{.kind = static_cast<PlayerSpec::Kind>(name - kind_names.begin())};
  const bool has_option = colon != std::string_view::npos;
  const std::string_view option = has_option ? without_margins(text.substr(colon + 1)) : "";
  if (spec.kind == PlayerSpec::Kind::outside) {
    if (option.empty()) throw Error(msg("cmd: needs a program to run, as in cmd:./my_bot"));
    spec.command = option;
  } else if (has_option && takes_options(spec.kind)) {
    read_options(option, spec);
  } else if (has_option) {
    throw Error(msg("{0} takes no options: only expert and pupil do", *name));
  }
  return spec;
}

std::string to_string(const PlayerSpec& spec) {
  std::string name(kind_names[static_cast<std::size_t>(spec.kind)]);
  if (spec.kind == PlayerSpec::Kind::outside) return name + ':' + spec.command;
  if (!takes_options(spec.kind)) return name;
  std::string options;
  if (spec.effort) {
    options = ",effort=" + std::to_string(*spec.effort);
  } else if (spec.ms) {
    options = ",ms=" + std::to_string(*spec.ms);
  }
  for (const ai::Inference inference : ai::all_inferences) {
    if (!spec.ignored.contains(inference)) continue;
    options.append(",ignore=").append(inference_names[static_cast<std::size_t>(inference)]);
  }
  if (spec.kind == PlayerSpec::Kind::expert && !spec.for_the_match) options.append(",goal=points");
  if (!spec.weights.empty()) options.append(",weights=").append(spec.weights);
  if (!spec.counts) options.append(",without=").append(counting);
  for (const Idea idea : spec.without) options.append(",without=").append(keyword(idea));
  if (!options.empty()) options.front() = ':';
  return name + options;
}

std::unique_ptr<Player> make_player(const PlayerSpec& spec, std::string_view weights) {
  return std::make_unique<Expert>(spec, ai::read_model(read_weights(weights)));
}

std::unique_ptr<Player> make_player(const PlayerSpec& spec) {
  if (!spec.weights.empty()) {
    throw Error(msg("{0} is not a built-in computer player", to_string(spec)));
  }
  switch (spec.kind) {
    case PlayerSpec::Kind::random: return std::make_unique<RandomPlayer>();
    case PlayerSpec::Kind::novice: return std::make_unique<Novice>();
    case PlayerSpec::Kind::pupil: return std::make_unique<Pupil>(spec);
    case PlayerSpec::Kind::policy: return std::make_unique<PolicyPlayer>();
    case PlayerSpec::Kind::club: return std::make_unique<Club>();
    case PlayerSpec::Kind::expert: return std::make_unique<Expert>(spec);
    default: throw Error(msg("{0} is not a built-in computer player", to_string(spec)));
  }
}

PlayerSpec repeating(const Decision& decision) {
  PlayerSpec spec = parse_player(decision.player);
  if (spec.kind == PlayerSpec::Kind::expert) {
    spec.ms.reset();
    spec.effort = std::clamp(decision.effort, 1, max_effort);
  }
  return spec;
}

bool made_by_another_version(const Decision& decision) {
  if (decision.player.starts_with("pupil")) return decision.version != pupil_version();
  // Only a search has deals.
  if (decision.player == "club") return decision.deals > 0 && decision.version != club_version();
  return (decision.deals > 0 || decision.player == "policy") &&
         decision.player.find("weights=") == std::string::npos &&
         decision.version != ai::version_with(ai::fitted_model());
}

}  // namespace tric

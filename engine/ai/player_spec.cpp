#include "engine/ai/player_spec.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "engine/ai/analysis.hpp"
#include "engine/ai/expert.hpp"
#include "engine/ai/novice.hpp"
#include "engine/ai/random_player.hpp"
#include "engine/text/error.hpp"

namespace tric {
namespace {

constexpr std::array<std::string_view, 6> kind_names{"human", "random", "novice",
                                                     "club",  "expert", "cmd"};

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

void read_limit(std::string_view option, PlayerSpec& spec) {
  const std::size_t equals = option.find('=');
  const std::string key = lower_case(option.substr(0, equals));
  if (equals == std::string_view::npos || (key != "ms" && key != "effort")) {
    throw Error(msg("expert takes either ms=N or effort=N, not \"{0}\"", option));
  }
  const std::string_view digits = without_margins(option.substr(equals + 1));
  int value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (error != std::errc() || end != digits.data() + digits.size() || value < 1 ||
      value > max_effort) {
    throw Error(
        msg("{0} must be one whole number from 1 to {1}, not \"{2}\"", key, max_effort, digits));
  }
  (key == "ms" ? spec.ms : spec.effort) = value;
}

}  // namespace

PlayerSpec parse_player(std::string_view text) {
  const std::size_t colon = text.find(':');
  const auto* name =
      std::find(kind_names.begin(), kind_names.end(), lower_case(text.substr(0, colon)));
  if (name == kind_names.end()) {
    throw Error(msg("\"{0}\" is no player: use one of {1}", text,
                    "human, random, novice, club, expert, expert:ms=N, expert:effort=N, "
                    "cmd:PROGRAM"));
  }
  PlayerSpec spec{.kind = static_cast<PlayerSpec::Kind>(name - kind_names.begin())};
  const bool has_option = colon != std::string_view::npos;
  const std::string_view option = has_option ? without_margins(text.substr(colon + 1)) : "";
  if (spec.kind == PlayerSpec::Kind::outside) {
    if (option.empty()) throw Error(msg("cmd: needs a program to run, as in cmd:./my_bot"));
    spec.command = option;
  } else if (has_option && spec.kind == PlayerSpec::Kind::expert) {
    read_limit(option, spec);
  } else if (has_option) {
    throw Error(msg("{0} takes no options: only expert does", *name));
  }
  return spec;
}

std::string to_string(const PlayerSpec& spec) {
  std::string name(kind_names[static_cast<std::size_t>(spec.kind)]);
  if (spec.kind == PlayerSpec::Kind::outside) return name + ':' + spec.command;
  if (spec.kind != PlayerSpec::Kind::expert) return name;
  if (spec.effort) return name + ":effort=" + std::to_string(*spec.effort);
  return spec.ms ? name + ":ms=" + std::to_string(*spec.ms) : name;
}

std::unique_ptr<Player> make_player(const PlayerSpec& spec) {
  switch (spec.kind) {
    case PlayerSpec::Kind::random: return std::make_unique<RandomPlayer>();
    case PlayerSpec::Kind::novice: return std::make_unique<Novice>();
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

}  // namespace tric

// Breakpoints as the database keeps them.
#include <algorithm>

#include "engine/notation/json_support.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/error.hpp"
#include "tool/features/debugging/breakpoint.hpp"

namespace tric {
namespace {

// In the order of Clause::Kind.
constexpr std::array<std::string_view, condition_kinds> condition_keys{
    "phase_begins", "turn",  "card",  "edge_case",   "idea",  "loss",   "disagreement",
    "contract",     "phase", "place", "cant_follow", "words", "player", "impossible_beliefs"};

Json json_of_condition(const Clause& condition) {
  return {{"kind", condition_keys.at(static_cast<std::size_t>(condition.kind))},
          {"phase", keyword(condition.phase)},
          {"card", to_string(condition.card)},
          {"case", condition.edge_case->name},
          {"idea", keyword(condition.idea)},
          {"loss", condition.loss},
          {"contract", keyword_or_null(condition.contract)},
          {"place", condition.place},
          {"words", condition.words}};
}

Clause condition_in(const nlohmann::json& json) {
  const auto word = [&json](const char* key) { return json.at(key).get<std::string>(); };
  const auto kind = std::ranges::find(condition_keys, word("kind"));
  if (kind == condition_keys.end()) throw Error(verbatim(word("kind")));
  Clause condition{.kind = static_cast<Clause::Kind>(kind - condition_keys.begin()),
                   .card = parse_card(word("card")),
                   .edge_case = &detector_named(word("case")),
                   .idea = parse_idea(word("idea")),
                   .loss = json.at("loss").get<double>(),
                   .place = std::clamp(json.at("place").get<int>(), 0, 2),
                   .words = word("words")};
  for (const Phase phase : phases_with_moves) {
    if (word("phase") == keyword(phase)) condition.phase = phase;
  }
  if (!json.at("contract").is_null()) condition.contract = parse_contract(word("contract"));
  return condition;
}

}  // namespace

std::string breakpoints_to_json(const std::vector<Breakpoint>& breakpoints) {
  Json all = Json::array();
  for (const Breakpoint& breakpoint : breakpoints) {
    Json conditions = Json::array();
    for (const Clause& condition : breakpoint.conditions)
      conditions.push_back(json_of_condition(condition));
    all.push_back({{"seat", keyword_or_null(breakpoint.seat)}, {"all", std::move(conditions)}});
  }
  return dumped(all);
}

std::vector<Breakpoint> breakpoints_from_json(std::string_view text) {
  std::vector<Breakpoint> all;
  try {
    for (const nlohmann::json& item : parse_json(text)) {
      Breakpoint breakpoint{.conditions = {}};
      if (!item.at("seat").is_null()) breakpoint.seat = parse_seat(item["seat"].get<std::string>());
      for (const nlohmann::json& one : item.at("all"))
        breakpoint.conditions.push_back(condition_in(one));
      if (!breakpoint.conditions.empty()) all.push_back(std::move(breakpoint));
    }
  } catch (const nlohmann::json::exception&) {
    return all;
  } catch (const Error&) {
    return all;
  }
  return all;
}

}  // namespace tric

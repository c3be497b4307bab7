#include "tool/bots/audit_figures.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "engine/notation/json_support.hpp"
#include "engine/notation/packed.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/error.hpp"

namespace tric {
namespace {

Json json_of_traits(const std::vector<Trait>& traits) {
  Json json = Json::object();
  for (const Trait& trait : traits) {
    switch (trait.kind) {
      case Trait::Kind::trumps: json["trumps"] = true; break;
      case Trait::Kind::contract:
        json["contract"] = keyword(static_cast<Contract>(trait.value));
        break;
      case Trait::Kind::phase: json["phase"] = keyword(static_cast<Phase>(trait.value)); break;
      case Trait::Kind::place: json["place"] = trait.value + 1; break;
      case Trait::Kind::cant_follow: json["cant_follow"] = true; break;
      case Trait::Kind::why: json["why"] = trait.words; break;
      case Trait::Kind::idea: json["idea"] = keyword(static_cast<Idea>(trait.value)); break;
      case Trait::Kind::impossible_beliefs: json["beliefs"] = "impossible"; break;
      case Trait::Kind::poor_beliefs: json["beliefs"] = "poor"; break;
    }
  }
  return json;
}

std::vector<Trait> traits_in(const nlohmann::json& json) {
  std::vector<Trait> traits;
  const auto word = [&json](const char* key) { return json.value(key, std::string()); };
  const auto add = [&traits](Trait::Kind kind, auto value) {
    traits.push_back({kind, static_cast<int>(value)});
  };
  if (json.value("trumps", false)) add(Trait::Kind::trumps, 0);
  if (json.contains("contract")) add(Trait::Kind::contract, parse_contract(word("contract")));
  for (const Phase phase : phases_with_moves) {
    if (word("phase") == keyword(phase)) add(Trait::Kind::phase, phase);
  }
  if (json.contains("place")) add(Trait::Kind::place, std::clamp(json.value("place", 1), 1, 3) - 1);
  if (json.contains("cant_follow")) add(Trait::Kind::cant_follow, 0);
  if (json.contains("why")) traits.push_back({Trait::Kind::why, 0, word("why")});
  if (json.contains("idea")) add(Trait::Kind::idea, parse_idea(word("idea")));
  if (word("beliefs") == "impossible") add(Trait::Kind::impossible_beliefs, 0);
  if (word("beliefs") == "poor") add(Trait::Kind::poor_beliefs, 0);
  return traits;
}

AuditFigures figures_in(const nlohmann::json& json) {
  AuditFigures figures{json.at("versus"), json.at("field"),   unpack_text(json.at("game").dump()),
                       json.at("seed"),   json.at("matches"), json.at("rounds")};
  for (const nlohmann::json& cell : json.at("cells")) {
    figures.cells.push_back(
        {traits_in(cell), cell.at("decisions"), cell.at("cost"), cell.at("squares")});
  }
  const nlohmann::json& beliefs = json.at("beliefs");
  figures.beliefs = {
      beliefs.at("decisions"),
      beliefs.at("impossible"),
      {beliefs.at("cards"), beliefs.at("bot"), beliefs.at("rules"), beliefs.at("expert")}};
  return figures;
}

template <typename Value>
std::optional<Value> read_kept(std::string_view text, Value (*read)(const nlohmann::json&)) {
  try {
    return read(parse_json(text));
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

double ci95_between(const Price& one, const Price& other) {
  return 1.96 * std::sqrt(one.variance + other.variance);
}

void AuditFigures::count(std::span<const GradedChoice> choices, Audited audited) {
  std::map<std::vector<Trait>, Cell> found;
  for (const GradedChoice& choice : choices) {
    std::vector<Trait> traits = choice.traits;
    if (choice.idea) traits.push_back({Trait::Kind::idea, static_cast<int>(*choice.idea)});
    Cell& cell = found.try_emplace(traits, Cell{traits}).first->second;
    const double cost = choice.cost(audited);
    ++cell.decisions;
    cell.cost += cost;
    cell.squares += cost * cost;
  }
  for (auto& entry : found) cells.push_back(std::move(entry.second));
}

// A group's decisions come by chance, so the variance of their sum is the sum of their squares.
Price AuditFigures::price_of(const std::vector<Trait>& traits) const {
  Price price;
  const double played = std::max(rounds, 1);
  for (const Cell& cell : cells) {
    const auto has = [&cell](const Trait& one) { return std::ranges::count(cell.traits, one) > 0; };
    if (!std::ranges::all_of(traits, has)) continue;
    price.decisions += cell.decisions;
    price.cost += cell.cost / played;
    price.variance += cell.squares / (played * played);
  }
  return price;
}

bool AuditFigures::comparable(const AuditFigures& other) const {
  return versus == other.versus && field == other.field && game == other.game;
}

std::string traits_to_json(const std::vector<Trait>& traits) {
  return dumped(json_of_traits(traits));
}

std::string figures_to_json(const AuditFigures& figures) {
  Json cells = Json::array();
  for (const AuditFigures::Cell& cell : figures.cells) {
    cells.push_back(json_of_traits(cell.traits));
    cells.back().update({{"decisions", cell.decisions},
                         {"cost", four_decimals(cell.cost)},
                         {"squares", four_decimals(cell.squares)}});
  }
  const BeliefScore& score = figures.beliefs.score;
  return dumped({{"versus", figures.versus},
                 {"field", figures.field},
                 {"game", Json::parse(pack(figures.game))},
                 {"seed", figures.seed},
                 {"matches", figures.matches},
                 {"rounds", figures.rounds},
                 {"beliefs",
                  {{"decisions", figures.beliefs.decisions},
                   {"impossible", figures.beliefs.impossible},
                   {"cards", score.cards},
                   {"bot", score.bot},
                   {"rules", score.rules},
                   {"expert", score.expert}}},
                 {"cells", std::move(cells)}});
}

std::optional<std::vector<Trait>> traits_from_json(std::string_view text) {
  return read_kept(text, traits_in);
}

std::optional<AuditFigures> figures_from_json(std::string_view text) {
  return read_kept(text, figures_in);
}

}  // namespace tric

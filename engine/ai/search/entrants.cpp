#include "engine/ai/search/entrants.hpp"

#include <algorithm>

namespace tric::ai {
namespace {

// The policy was fitted so that its scores are in proportion to points.
double guess_from(int score) { return 0.04 * score / score_unit; }

// Each call uses a contract up, so it is credited with the worth of those that it leaves, less the
// average of that over the calls open.
std::vector<Entrant> calls(const Figures& figures, const PlayerView& view) {
  const int calls_to_come = (view.rounds - view.round) / seat_count;
  std::vector<Entrant> found;
  double total = 0;
  for (const Move& move : view.legal.list()) {
    ContractSet rest = view.legal.contracts;
    rest.remove(move.contract);
    found.push_back({.move = move, .later = figures.later_worth(rest, calls_to_come, view.rules)});
    total += found.back().later;
  }
  for (Entrant& entrant : found) entrant.later -= total / static_cast<double>(found.size());
  return found;
}

struct PartDiscard {
  CardSet cards;
  double chance = 0;
  int score = 0;  // of the best order of picking them, each card against the favourite
};

// There are 4,845 discards. These are the likeliest under a much blurred policy, card by card.
std::vector<Entrant> discards(const Model& model, const ImaginedRound& table) {
  constexpr std::size_t kept = 40;
  constexpr Fidelity blurred{.sharpness = 35};
  std::vector<PartDiscard> parts{{{}, 1}};
  for (int picked = 0; picked < kitty_size; ++picked) {
    std::vector<PartDiscard> longer;
    std::vector<ImaginedRound> tables(parts.size(), table);
    for (std::size_t number = 0; number < parts.size(); ++number) {
      tables[number].apply(Move::discard(parts[number].cards));
    }
    const std::vector<Choices> weighed = weigh(model, tables);
    for (std::size_t number = 0; number < parts.size(); ++number) {
      const PartDiscard& part = parts[number];
      const Choices& choices = weighed[number];
      const Chances chances = chances_of(choices, blurred);
      const int top = std::ranges::max(choices.all(), {}, &Pick::score).score;
      for (std::size_t index = 0; index < choices.size; ++index) {
        const int score = part.score + choices.items[index].score - top;
        const CardSet cards = part.cards | CardSet::of(choices.items[index].card);
        auto same = std::find_if(longer.begin(), longer.end(),
                                 [&](const PartDiscard& other) { return other.cards == cards; });
        if (same == longer.end()) same = longer.insert(same, {cards, 0, score});
        same->score = std::max(same->score, score);
        same->chance += part.chance * chances[index];
      }
    }
    std::stable_sort(longer.begin(), longer.end(), [](const PartDiscard& a, const PartDiscard& b) {
      return a.chance > b.chance;
    });
    longer.resize(std::min(longer.size(), kept));
    parts = std::move(longer);
  }
  std::vector<Entrant> found;
  found.reserve(parts.size());
  for (const PartDiscard& part : parts) {
    found.push_back({.move = Move::discard(part.cards), .guess = guess_from(part.score)});
  }
  return found;
}

// The discard that takes as many from each run of equal cards, but the lowest of them.
CardSet lowest_alike(CardSet cards, const Pickable& options) {
  CardSet lowest;
  for (const Card first : options.distinct()) {
    const CardSet run = options.equal_to(first);
    for (int count = 0; count < (run & cards).size(); ++count) lowest.add(run.nth(count));
  }
  return lowest;
}

std::vector<Entrant> single_cards(const Model& model, const ImaginedRound& table) {
  const Pickable options(table);
  const Choices weighed = weigh(model, table);
  std::vector<Pick> choices(weighed.all().begin(), weighed.all().end());
  std::stable_sort(choices.begin(), choices.end(),
                   [](const Pick& a, const Pick& b) { return a.score > b.score; });
  std::vector<Entrant> found;
  for (const Pick& choice : choices) {
    Entrant& entrant = found.emplace_back(
        Entrant{.move = move_for(choice, table.phase), .guess = guess_from(choice.score)});
    if (choice.stop) continue;
    for (const Card card : options.equal_to(choice.card) - CardSet::of(choice.card)) {
      entrant.equals.push_back(move_for({card, choice.receiver}, table.phase));
    }
  }
  return found;
}

void require_move(const Move& move, const ImaginedRound& table, std::vector<Entrant>& entrants) {
  const bool is_discard = move.kind == Move::Kind::discard;
  const Move alike = is_discard ? Move::discard(lowest_alike(move.cards, Pickable(table))) : move;
  const auto lists = [&](const Entrant& entrant) {
    return entrant.move == move ||
           std::find(entrant.equals.begin(), entrant.equals.end(), move) != entrant.equals.end();
  };
  auto found = std::find_if(entrants.begin(), entrants.end(), [&](const Entrant& entrant) {
    return entrant.move == alike || lists(entrant);
  });
  if (found == entrants.end()) found = entrants.insert(found, {.move = move});
  if (!lists(*found)) found->equals.push_back(move);
  found->required = true;
}

}  // namespace

std::vector<Entrant> entrants_at(const Model& model, const ImaginedRound& table) {
  return table.phase == Phase::discard ? discards(model, table) : single_cards(model, table);
}

std::vector<Entrant> entrants_for(const Model& model, const PlayerView& view,
                                  const ImaginedRound& table, std::span<const Move> required) {
  std::vector<Entrant> found =
      view.phase == Phase::contract ? calls(model.figures, view) : entrants_at(model, table);
  for (const Move& move : required) require_move(move, table, found);
  return found;
}

std::vector<Entrant> entrants_of(const Model& model, const PlayerView& view,
                                 std::span<const Move> moves) {
  std::vector<Entrant> found;
  for (const Move& move : moves) found.push_back({.move = move, .required = true});
  if (view.phase != Phase::contract) return found;
  const std::vector<Entrant> open = calls(model.figures, view);
  for (Entrant& entrant : found) {
    entrant.later = std::ranges::find(open, entrant.move, &Entrant::move)->later;
  }
  return found;
}

}  // namespace tric::ai

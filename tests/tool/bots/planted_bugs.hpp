#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string_view>

#include "engine/ideas/equal_moves.hpp"
#include "tool/bots/audit.hpp"

// The novice with one fault each. It keeps the reasons that it gave before, as a real bot would.
namespace tric::test {

struct PlantedBug {
  std::string_view name;
  std::optional<Move> (*slip)(const PlayerView& view);  // none where the bug does not bite
};

inline Card of_extreme_rank(CardSet cards, bool highest) {
  Card found = cards.first();
  for (const Card card : cards) {
    if (highest ? card.rank() > found.rank() : card.rank() < found.rank()) found = card;
  }
  return found;
}

inline Trick open_trick(const PlayerView& view) {
  return view.phase == Phase::play ? view.tricks().back() : Trick{};
}

inline std::optional<Move> throws_low_in_no_tricks(const PlayerView& view) {
  const Trick trick = open_trick(view);
  if (view.contract != Contract::no_tricks || trick.empty()) return std::nullopt;
  if (view.hand.in(trick.led()).any()) return std::nullopt;
  return Move::play(of_extreme_rank(view.legal.cards, false));
}

inline std::optional<Move> trumps_high(const PlayerView& view) {
  const Trick trick = open_trick(view);
  if (trick.empty() || view.hand.in(trick.led()).any()) return std::nullopt;
  const CardSet held = view.legal.cards & trumps(*view.contract);
  return held.any() ? std::optional(Move::play(of_extreme_rank(held, true))) : std::nullopt;
}

inline std::optional<Move> returns_its_highest(const PlayerView& view) {
  if (view.phase != Phase::give_back) return std::nullopt;
  return Move::give_back(of_extreme_rank(view.legal.cards, true));
}

inline std::optional<Move> forgets_that_clubs_are_trumps(const PlayerView& view) {
  if (view.phase != Phase::discard || view.contract != Contract::clubs) return std::nullopt;
  CardSet lowest;
  while (lowest.size() < kitty_size) lowest.add(of_extreme_rank(view.hand - lowest, false));
  return Move::discard(lowest);
}

inline std::optional<Move> drops_the_king_under_the_ace(const PlayerView& view) {
  const Trick trick = open_trick(view);
  if (trick.size != 2 || trick[1] != Card(trick.led(), ace)) return std::nullopt;
  const Move move = Move::play(Card(trick.led(), king));
  if (view.contract == Contract::no_tricks || !view.legal.allows(move)) return std::nullopt;
  return move;
}

inline constexpr std::array<PlantedBug, 5> planted_bugs{{
    {"throws low in No tricks", throws_low_in_no_tricks},
    {"trumps with its highest", trumps_high},
    {"returns its highest card", returns_its_highest},
    {"discards as if clubs were not trumps", forgets_that_clubs_are_trumps},
    {"drops the king under the ace", drops_the_king_under_the_ace},
}};

class FaultyNovice : public Player {
 public:
  explicit FaultyNovice(PlantedBug bug) : bug_(bug) {}

  Decision decide(const PlayerView& view, const Thinking& thinking) override {
    Decision decision = novice_->decide(view, thinking);
    decision.move = bug_.slip(view).value_or(decision.move);
    return decision;
  }
  bool is_bitten(const PlayerView& view) {
    return !are_equal(view, decide(view, {}).move, novice_->decide(view, {}).move);
  }
  bool is_bitten(const AuditExample& example) {
    return is_bitten(view_of(example.play->record.history.at(example.at), example.seat));
  }

 private:
  PlantedBug bug_;
  std::unique_ptr<Player> novice_ = make_player({.kind = PlayerSpec::Kind::novice});
};

inline AuditPlan audit_of(PlantedBug bug) {
  AuditPlan plan{.player = parse_player("cmd:faulty"), .seed = 1};
  plan.maker = [bug, faulty = plan.player](const PlayerSpec& spec) -> std::unique_ptr<Player> {
    if (spec == faulty) return std::make_unique<FaultyNovice>(bug);
    return make_player(spec);
  };
  return plan;
}

}  // namespace tric::test

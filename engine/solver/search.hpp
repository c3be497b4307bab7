#pragma once

#include <functional>
#include <optional>

#include "engine/solver/ordering.hpp"
#include "engine/solver/solver.hpp"
#include "engine/solver/table.hpp"

namespace tric::solving {

// Rule 8, for the seat at `place`.
struct Choice {
  Bits legal = 0;
  Bits ranks = 0;    // those that decided what is legal
  Bits bridged = 0;  // `legal`, and a beaten card of this trick, which no longer parts two cards

  Choice(Game game, RuleSet rules, const Layout& layout, const Played& played, int place);
  // The highest of each run of cards that are as good as each other.
  Bits tops() const;
  Bits run(Bits top) const { return run_from(top, bridged) & legal; }
};

// Alpha-beta with a null window: it answers only yes or no.
class Search {
 public:
  // Told of each turn at which `card` got its side what it wanted, after `nodes` cards were tried.
  using Watcher = std::function<void(const Node&, int need, Bits card, std::uint64_t nodes)>;

  Search(std::size_t max_bytes, const Ordering& ordering)
      : table_(max_bytes), ordering_(ordering) {}

  // These hold for all the questions that follow.
  void limit(const SolveLimits& limits);
  void watch(Watcher watcher) { watcher_ = std::move(watcher); }

  // Whether solo gets `need` more good tricks, this one included; none if a limit is reached. With
  // `only`, the seat whose turn it is must play that card.
  std::optional<bool> reaches(const Node& node, int need, Bits only = 0);

  std::uint64_t nodes() const { return nodes_; }
  Table& table() { return table_; }

 private:
  template <Game game>
  Proof resume(const Node& node, int need, Bits only);
  template <Game game>
  Proof start_trick(const Layout& layout, int need);
  template <Game game, int place>
  Proof take_turn(const Layout& layout, const Played& played, int need);
  template <Game game, int place>
  Proof try_card(const Layout& layout, const Played& before, Bits card, int need);
  template <Game game>
  std::optional<Proof> look_ahead(const Layout& layout, const Played& played, int need);
  bool must_stop();

  Table table_;
  const Ordering& ordering_;
  Watcher watcher_;
  RuleSet rules_;
  unsigned variant_ = 0;
  std::uint64_t nodes_ = 0;
  std::uint64_t next_look_ = 0;  // when to look at the limits again
  std::uint64_t last_node_ = UINT64_MAX;
  std::stop_token stop_;
  bool stopped_ = false;
};

inline Choice::Choice(Game game, RuleSet rules, const Layout& layout, const Played& played,
                      int place)
    : legal(layout.hand(place)) {
  if (place > 0) {
    Bits due = legal & lane_cards(played.led);
    if (game == Game::trumps && due == 0 && !rules.contains(HouseRule::free_trumping)) {
      due = legal & trump_lane;
    }
    if (due != 0) legal = due;
    if (game == Game::trumps && rules.contains(HouseRule::overtrump) &&
        (played.best & trump_lane) != 0 && (legal & trump_lane) != 0) {
      ranks = down_to(played.best);
      if ((legal & ranks) != 0) legal &= ranks | ~trump_lane;
    }
  }
  bridged = legal | (place == 2 ? played.all() ^ played.best : 0);
}

inline Bits Choice::tops() const {
  const Bits starts = bridged & ~(bridged << 1U);
  return (starts | ((starts & ~legal) << 1U)) & legal;
}

}  // namespace tric::solving

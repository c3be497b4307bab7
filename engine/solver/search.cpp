#include "engine/solver/search.hpp"

#include <utility>

#include "engine/cards/fast_path.hpp"
#include "engine/solver/sure_tricks.hpp"

namespace tric::solving {
namespace {

constexpr std::uint64_t nodes_between_looks = 4096;

// The cards of a turn, handed out best first.
class CardQueue {
 public:
  [[gnu::always_inline, gnu::flatten]] void fill(const Network& network, const Features& features,
                                                 const Choice& choice, int need) {
    Row turn;
    features.of_turn(need, [&](int row) { turn += network[static_cast<std::size_t>(row)]; });
    for (Bits tops = choice.tops(); tops != 0;) {
      const int lane = lane_of(tops);
      Row suit = turn;
      features.of_suit(lane, [&](int row) { suit += network[static_cast<std::size_t>(row)]; });
      for (; (tops & lane_cards(lane)) != 0; tops &= tops - 1) {
        const Bits top = highest(tops);
        Row card = suit;
        features.of_card(lane, top, choice.run(top),
                         [&](int row) { card += network[static_cast<std::size_t>(row)]; });
        keys_[size_++] = card.score() * 64 + std::countr_zero(top);
      }
    }
  }

  bool empty() const { return size_ == 0; }
  Bits pop() {
    // One pass of a bubble sort, which needs no branch.
    int best = keys_[--size_];
    for (std::size_t i = 0; i < size_; ++i) {
      const int other = keys_[i];
      keys_[i] = std::min(best, other);
      best = std::max(best, other);
    }
    return Bits{1} << (best & 63);
  }

 private:
  std::array<int, hand_size> keys_;
  std::size_t size_ = 0;
};

// The cards of a turn that have failed, and the ranks that show it.
class Failures {
 public:
  explicit Failures(const Choice& choice) : choice_(choice), ranks_(choice.ranks) {}

  bool cover(Bits card) const { return (card & small_) != 0; }
  void add(Bits card, Bits ranks) {
    ranks_ |= ranks;
    const bool by_rank = (card & ranks) != 0;
    small_ |= by_rank ? 0 : lane_cards(lane_of(card)) & ~ranks;
    alike_ |= by_rank ? choice_.run(card) : 0;
  }
  // In another layout the cards of a run might not touch, so the proof rests on their ranks too.
  Bits ranks() const { return ranks_ | down_to_all(alike_ & ~small_); }

 private:
  const Choice& choice_;
  Bits ranks_;
  Bits small_ = 0;  // cards that fail because one of them did, with its rank playing no part
  Bits alike_ = 0;  // cards that fail because they touch one that did
};

// The winner's rank matters only if it beat a card of its own suit.
Bits winning_ranks(const Played& played) {
  const bool by_rank = ((played.all() ^ played.best) & lane_cards(lane_of(played.best))) != 0;
  return by_rank ? down_to(played.best) : 0;
}

template <Game game>
bool is_good(const Layout& layout, const Played& played) {
  return (played.winner == layout.solo) != (game == Game::no_tricks);
}

template <Game game>
Proof last_trick(const Layout& layout) {
  const Played played = Played{}
                            .with(layout.hands[0], 0, game)
                            .with(layout.hands[1], 1, game)
                            .with(layout.hands[2], 2, game);
  return {is_good<game>(layout, played), winning_ranks(played)};
}

}  // namespace

template <Game game>
[[gnu::always_inline, gnu::flatten]] inline std::optional<Proof> Search::look_ahead(
    const Layout& layout, const Played& played, int need) {
  need -= int{is_good<game>(layout, played)};
  if (need <= 0 || need >= layout.left) return Proof{need <= 0, winning_ranks(played)};
  const Gaps gaps(played.all());
  const Layout next = after(layout, played, gaps);
  std::optional<Proof> proof = table_.find(Table::shape_of(next, variant_), next, need);
  if (proof) proof->ranks = gaps.open(proof->ranks) | winning_ranks(played);
  return proof;
}

template <Game game, int place>
[[gnu::always_inline, gnu::flatten]] inline Proof Search::try_card(const Layout& layout,
                                                                   const Played& before, Bits card,
                                                                   int need) {
  ++nodes_;
  const Played played = before.with(card, place, game);
  if constexpr (place < 2) {
    return take_turn<game, place + 1>(layout, played, need);
  } else {
    need -= int{is_good<game>(layout, played)};
    if (need <= 0 || need >= layout.left) return {need <= 0, winning_ranks(played)};
    const Gaps gaps(played.all());
    const Proof proof = start_trick<game>(after(layout, played, gaps), need);
    return {proof.reached, gaps.open(proof.ranks) | winning_ranks(played)};
  }
}

template <Game game, int place>
[[gnu::always_inline, gnu::flatten]] inline Proof Search::take_turn(const Layout& layout,
                                                                    const Played& played,
                                                                    int need) {
  const Choice choice(game, rules_, layout, played, place);
  const bool wanted = place == layout.solo;
  const std::uint64_t nodes_before = nodes_;
  const Bits tops = choice.tops();
  const bool forced = tops == highest(tops);
  CardQueue queue;
  if constexpr (place == 2) {
    // Solo often has a card that leads to something already proved.
    for (Bits rest = wanted && !forced && layout.left > 3 ? tops : 0; rest != 0; rest &= rest - 1) {
      const auto proof = look_ahead<game>(layout, played.with(highest(rest), place, game), need);
      if (proof && proof->reached) return {true, proof->ranks | choice.ranks};
    }
  }
  if (!forced) {
    queue.fill(ordering_[network_index(game, place, layout.solo)],
               Features(game, layout, played, place), choice, need);
  }

  Failures failures(choice);
  do {
    const Bits card = forced ? tops : queue.pop();
    if (failures.cover(card)) continue;
    const Proof proof = try_card<game, place>(layout, played, card, need);
    if (proof.reached == wanted) {
      if (watcher_ && !forced && !stopped_) [[unlikely]] {
        watcher_({game, rules_, layout, played, place}, need, card, nodes_ - nodes_before);
      }
      return {wanted, proof.ranks | choice.ranks};
    }
    failures.add(card, proof.ranks);
  } while (!queue.empty());
  return {!wanted, failures.ranks()};
}

template <Game game>
TRIC_FAST_PATH Proof Search::start_trick(const Layout& layout, int need) {
  if (layout.left == 1) return last_trick<game>(layout);
  const Bits shape = Table::shape_of(layout, variant_);
  table_.prefetch(shape);
  if (const auto proof = settle<game>(layout, need)) return *proof;
  if (const auto proof = table_.find(shape, layout, need)) return *proof;
  // Once stopped, every answer is worthless, and none is kept.
  if (nodes_ >= next_look_ && must_stop()) return {};
  const Proof proof = take_turn<game, 0>(layout, {}, need);
  if (!stopped_) table_.add(shape, layout, need, proof);
  return proof;
}

template <Game game>
TRIC_FAST_PATH Proof Search::resume(const Node& node, int need, Bits only) {
  Played played = node.played;
  int place = node.place;
  if (only == 0 && place == 0) return start_trick<game>(node.layout, need);
  if (only == 0) {
    // Take the last card back, to play it again.
    only = std::exchange(played.cards[static_cast<std::size_t>(--place)], 0);
    if (place == 1) played = Played{}.with(played.cards[0], 0, game);
  }
  if (place == 0) return try_card<game, 0>(node.layout, played, only, need);
  if (place == 1) return try_card<game, 1>(node.layout, played, only, need);
  return try_card<game, 2>(node.layout, played, only, need);
}

bool Search::must_stop() {
  stopped_ = stopped_ || nodes_ >= last_node_ || stop_.stop_requested();
  if (!stopped_) next_look_ = std::min(nodes_ + nodes_between_looks, last_node_);
  return stopped_;
}

void Search::limit(const SolveLimits& limits) {
  stop_ = limits.stop;
  last_node_ = nodes_ + std::min(limits.nodes.value_or(UINT64_MAX), UINT64_MAX - nodes_);
  next_look_ = 0;
  stopped_ = false;
}

std::optional<bool> Search::reaches(const Node& node, int need, Bits only) {
  if (need <= 0 || need > node.layout.left) return need <= 0;
  if (must_stop()) return std::nullopt;
  rules_ = node.rules;
  variant_ = static_cast<unsigned>(node.game) * 4 + rules_.bits();
  const Proof proof = node.game == Game::trumps     ? resume<Game::trumps>(node, need, only)
                      : node.game == Game::no_trump ? resume<Game::no_trump>(node, need, only)
                                                    : resume<Game::no_tricks>(node, need, only);
  return stopped_ ? std::nullopt : std::optional(proof.reached);
}

}  // namespace tric::solving

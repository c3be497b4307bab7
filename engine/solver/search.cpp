#include "engine/solver/search.hpp"

#include <utility>

#include "engine/cards/fast_path.hpp"
#include "engine/solver/order_search.hpp"
#include "engine/solver/playable.hpp"
#include "engine/solver/sure_tricks.hpp"

namespace tric::solving {
namespace {

// A proof as an entry of the table. Two bits a card, one in each word, name its owner; 0 is anyone.
// The answer is in a bit that the lanes of `second` have to spare.
class Pattern {
 public:
  // A proof may serve for other needs, and other owners of the top cards, but is seldom asked to.
  // Lists split by both are much quicker to scan. Entries name their owners, so a hash will do.
  static Bits list_for(const Layout& layout, unsigned variant, int need) {
    const Bits owners = (layout.hands[0] & lane_tops) | ((layout.hands[1] & lane_tops) << 8U);
    const Bits hash = (owners * 0x9e37'79b9'7f4a'7c15) >> 58U;
    return ProofTable::shape_of(layout.lengths, variant) | (static_cast<Bits>(layout.solo) << 12U) |
           (static_cast<Bits>(need - 1) << 28U) | ((hash & 3U) << 14U) | ((hash >> 2U) << 44U);
  }

  static ProofTable::Cell entry(const Layout& layout, Proof proof) {
    const ProofTable::Cell owners = owners_in(layout);
    return {owners.first & proof.ranks,
            owners.second & (proof.ranks | (proof.reached ? reached_bit : 0))};
  }

  static std::optional<Proof> find(ProofTable& table, Bits list, const Layout& layout) {
    const ProofTable::Cell owners = owners_in(layout);
    const ProofTable::Cell* found =
        table.find<ProofTable::Cell>(list, [=](const ProofTable::Cell& entry) {
          const Bits differing = (entry.first ^ owners.first) | (entry.second ^ owners.second);
          return (differing & (entry.first | entry.second)) == 0;
        });
    if (found == nullptr) return std::nullopt;
    return Proof{(found->second & reached_bit) != 0, (found->first | found->second) & all_lanes};
  }

 private:
  static constexpr Bits reached_bit = Bits{1} << 13U;

  // With reached_bit, so that an entry fits whether it has that or not.
  static ProofTable::Cell owners_in(const Layout& layout) {
    return {layout.hands[0] | layout.hands[2], layout.hands[1] | layout.hands[2] | reached_bit};
  }
};

// The cards of a turn that have failed, and the ranks that show it.
class Failures {
 public:
  explicit Failures(const Playable& choice) : choice_(choice), ranks_(choice.ranks) {}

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
  const Playable& choice_;
  Bits ranks_;
  Bits small_ = 0;  // cards that fail because one of them did, with its rank playing no part
  Bits alike_ = 0;  // cards that fail because they touch one that did
};

// The winner's rank matters only if it beat a card of its own suit.
Bits winning_ranks(const Played& played) {
  const bool by_rank = ((played.all() ^ played.best) & lane_cards(lane_of(played.best))) != 0;
  return by_rank ? down_to(played.best) : 0;
}

template <Kind kind>
Proof last_trick(const Layout& layout) {
  const Played played = Played{}
                            .with(layout.hands[0], 0, kind)
                            .with(layout.hands[1], 1, kind)
                            .with(layout.hands[2], 2, kind);
  return {played.winner == layout.solo, winning_ranks(played)};
}

}  // namespace

template <Kind kind>
TRIC_INLINE std::optional<Proof> Search::look_ahead(const Layout& layout, const Played& played,
                                                    int need) {
  need -= int{played.winner == layout.solo};
  if (need <= 0 || need >= layout.left) return Proof{need <= 0, winning_ranks(played)};
  const Gaps gaps(played.all());
  const Layout next = after(layout, played, gaps, played.winner);
  std::optional<Proof> proof =
      Pattern::find(work_.table, Pattern::list_for(next, variant_, need), next);
  if (proof) proof->ranks = gaps.open(proof->ranks) | winning_ranks(played);
  return proof;
}

template <Kind kind, int place>
TRIC_INLINE Proof Search::try_card(const Layout& layout, const Played& before, Bits card,
                                   int need) {
  work_.meter.count();
  const Played played = before.with(card, place, kind);
  if constexpr (place < 2) {
    return take_turn<kind, place + 1>(layout, played, need);
  } else {
    need -= int{played.winner == layout.solo};
    if (need <= 0 || need >= layout.left) return {need <= 0, winning_ranks(played)};
    const Gaps gaps(played.all());
    const Proof proof = start_trick<kind>(after(layout, played, gaps, played.winner), need);
    return {proof.reached, gaps.open(proof.ranks) | winning_ranks(played)};
  }
}

template <Kind kind, int place>
TRIC_INLINE Proof Search::take_turn(const Layout& layout, const Played& played, int need) {
  const Playable choice(kind, rules_, layout, played, place);
  const bool wanted = place == layout.solo;
  const std::uint64_t nodes_before = work_.meter.nodes();
  const Bits tops = choice.tops();
  const bool forced = tops == highest(tops);
  CardQueue queue;
  if constexpr (place == 2) {
    // Solo often has a card that leads to something already proved.
    for (Bits rest = wanted && !forced && layout.left > 3 ? tops : 0; rest != 0; rest &= rest - 1) {
      const auto proof = look_ahead<kind>(layout, played.with(highest(rest), place, kind), need);
      if (proof && proof->reached) return {true, proof->ranks | choice.ranks};
    }
  }
  if (!forced) {
    queue.fill(work_.ordering[network_index(kind, place, layout.solo)],
               Features(kind, layout, played, place), choice, tops, need);
  }

  Failures failures(choice);
  do {
    const Bits card = forced ? tops : queue.pop();
    if (failures.cover(card)) continue;
    const Proof proof = try_card<kind, place>(layout, played, card, need);
    if (proof.reached == wanted) {
      if (!forced) work_.watch({kind, rules_, layout, played, place}, need, card, nodes_before);
      return {wanted, proof.ranks | choice.ranks};
    }
    failures.add(card, proof.ranks);
  } while (!queue.empty());
  return {!wanted, failures.ranks()};
}

template <Kind kind>
TRIC_FAST_PATH Proof Search::start_trick(const Layout& layout, int need) {
  if (layout.left == 1) return last_trick<kind>(layout);
  const Bits list = Pattern::list_for(layout, variant_, need);
  work_.table.prefetch(list);
  if (const auto proof = settle<kind>(layout, need)) return *proof;
  if (const auto proof = Pattern::find(work_.table, list, layout)) return *proof;
  if (work_.meter.runs_out()) return {};
  const Proof proof = take_turn<kind, 0>(layout, {}, need);
  if (!work_.meter.stopped()) work_.table.add(list, Pattern::entry(layout, proof));
  return proof;
}

template <Kind kind>
TRIC_FAST_PATH Proof Search::resume(const Node& node, int need, Bits card) {
  if (card == 0) return start_trick<kind>(node.layout, need);
  if (node.place == 0) return try_card<kind, 0>(node.layout, node.played, card, need);
  if (node.place == 1) return try_card<kind, 1>(node.layout, node.played, card, need);
  return try_card<kind, 2>(node.layout, node.played, card, need);
}

std::optional<bool> Search::reaches(Node node, int need, Bits only) {
  if (need <= 0 || need > node.layout.left) return need <= 0;
  if (work_.meter.runs_out()) return std::nullopt;
  if (only == 0 && node.place > 0) {
    // Take the last card back, to play it again.
    only = std::exchange(node.played.cards[static_cast<std::size_t>(--node.place)], 0);
    if (node.place == 1) node.played = Played{}.with(node.played.cards[0], 0, node.kind);
  }
  rules_ = node.rules;
  variant_ = static_cast<unsigned>(node.kind) * 4 + rules_.bits();
  const bool reached = node.kind == Kind::trumps ? resume<Kind::trumps>(node, need, only).reached
                       : node.kind == Kind::no_trump
                           ? resume<Kind::no_trump>(node, need, only).reached
                           : OrderSearch(work_).reaches(node, need, only);
  return work_.meter.stopped() ? std::nullopt : std::optional(reached);
}

}  // namespace tric::solving

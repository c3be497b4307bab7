#pragma once

#include <functional>

#include "engine/solver/meter.hpp"
#include "engine/solver/ordering.hpp"
#include "engine/solver/proof_table.hpp"

namespace tric::solving {

// What the searches share.
struct SharedSearch {
  ProofTable table;
  const Ordering& ordering;
  Meter meter;
  // For fitting the order: told of each choice in which `card` got its side what it wanted, after
  // `nodes` cards were tried.
  std::function<void(const Node&, int need, Bits card, std::uint64_t nodes)> watcher;

  void watch(const Node& node, int need, Bits card, std::uint64_t nodes_before) const {
    if (watcher && !meter.stopped()) [[unlikely]]
      watcher(Node(node), need, card, meter.nodes() - nodes_before);
  }
};

}  // namespace tric::solving

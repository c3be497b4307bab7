#pragma once

#include <optional>

#include "engine/solver/shared_search.hpp"

namespace tric::solving {

// Alpha-beta with a null window: it answers only yes or no. It hands No tricks to OrderSearch.
class Search {
 public:
  explicit Search(SharedSearch& work) : work_(work) {}

  // Whether solo gets `need` more good tricks, this one included; none if the meter runs out. With
  // `only`, the seat whose turn it is must play that card.
  std::optional<bool> reaches(Node node, int need, Bits only = 0);

 private:
  template <Kind kind>
  Proof resume(const Node& node, int need, Bits card);
  template <Kind kind>
  Proof start_trick(const Layout& layout, int need);
  template <Kind kind, int place>
  Proof take_turn(const Layout& layout, const Played& played, int need);
  template <Kind kind, int place>
  Proof try_card(const Layout& layout, const Played& before, Bits card, int need);
  template <Kind kind>
  std::optional<Proof> look_ahead(const Layout& layout, const Played& played, int need);

  SharedSearch& work_;
  HouseRules rules_;
  unsigned variant_ = 0;
};

}  // namespace tric::solving

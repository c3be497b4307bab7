#pragma once

#include <utility>

#include "engine/game/record.hpp"

namespace tric::python {

// Python's Match: a record that is never left between two rounds. It is changed only under the
// interpreter's lock, so a long call takes a copy.
class DealingMatch {
 public:
  // The record needs a seed.
  explicit DealingMatch(Record record) : record_(std::move(record)) { deal_if_due(); }

  const Record& record() const { return record_; }
  const Match& now() const { return record_.history.end(); }
  void apply(const Move& move) {
    record_.history.append(move);
    deal_if_due();
  }

 private:
  void deal_if_due() {
    if (now().phase() != Phase::deal) return;
    record_.history.append(seeded_deal(record_.seed.value(), now().next_round_number()));
  }

  Record record_;
};

}  // namespace tric::python

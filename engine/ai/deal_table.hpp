#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

#include "engine/ai/analysis.hpp"
#include "engine/ai/belief/inference.hpp"
#include "engine/ai/policy/imagined_round.hpp"
#include "engine/ai/policy/model.hpp"
#include "engine/game/wish.hpp"

namespace tric {

// Whether a search made it, whose deals this version can draw again.
bool has_deals(const Decision& decision);

// Which deals a table has. They depend on nothing else but the view and its seed.
struct DealPlan {
  std::size_t count = 0;
  // With wishes, first come those of the search's first `searched` deals that meet them, and then
  // deals that are made to. So a wish is met however rare it is.
  std::vector<Wish> wishes;
  std::size_t searched = 0;
  ai::Inferences inferences = ai::every_inference;
  std::shared_ptr<const ai::Model> model;  // in place of the built-in one
};

// The plan of a decision that has deals. If its player names weights, `model` must be theirs.
// Throws Error if it is not.
DealPlan plan_of(const Decision& decision, std::shared_ptr<const ai::Model> model = {});

// The caller's hold on a table's work. A stop leaves it sound, with fewer deals or cells.
struct Labour {
  std::stop_token stop;
  std::function<void(std::size_t done, std::size_t all)> progress;
};

// Sampled deals against moves: the very deals and play-outs of a search with the view's seed.
// Copies share the deals, and each may be used on a thread of its own.
class DealTable {
 public:
  // How a play-out ended for the seat to move.
  struct Cell {
    std::int8_t points = 0;  // this round's
    std::int8_t tricks = 0;
  };
  struct Column {
    Move move;
    std::vector<Move> equals;  // candidates that the search took for the same
    double later = 0;          // a call's credit for the calls still to come
    double prior = 0;          // the policy's own chance of making it
    std::vector<Cell> cells;   // of the first so many deals
  };

  // With no moves yet. Throws Error if it is not the seat's turn, or if no deal meets the wishes.
  DealTable(const PlayerView& view, const DealPlan& plan, const Labour& labour = {});
  // By the decision's seed, with its candidates on the deals that its search tried them on.
  DealTable(const PlayerView& view, const Decision& decision,
            std::shared_ptr<const ai::Model> model = {}, const Labour& labour = {});

  // Plays a move out on every deal, and gives its column. Throws Error if it is not legal.
  std::size_t add(const Move& move, const Labour& labour = {});
  // Plays the cells that were skipped.
  void fill(const Labour& labour = {});
  std::size_t skipped() const;

  const PlayerView& view() const;
  const ai::Model& model() const;
  const std::vector<SampledDeal>& deals() const;
  const std::vector<Column>& columns() const { return columns_; }
  std::optional<std::size_t> column_of(const Move& move) const;
  // The column that the search measured the others from, and one that has met every deal.
  std::size_t anchor() const { return anchor_; }
  std::size_t leader() const { return leader_; }

  // Any cell, whether it was skipped or not. The move must be legal.
  ai::ImaginedRound start(std::size_t row) const;
  Cell cell(std::size_t row, const Move& move) const;
  std::vector<LineStep> steps(std::size_t row, const Move& move) const;
  // The steps of `count` rows.
  std::vector<std::vector<LineStep>> lines(std::size_t first, std::size_t count,
                                           const Move& move) const;

 private:
  struct Source;

  void play(const std::vector<std::size_t>& due, const Labour& labour);
  void find_anchor(const Decision& decision);

  std::shared_ptr<const Source> source_;
  std::vector<Column> columns_;
  std::size_t anchor_ = 0;
  std::size_t leader_ = 0;
};

}  // namespace tric

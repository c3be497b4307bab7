#pragma once

#include <optional>
#include <vector>

#include "engine/ideas/maxim.hpp"
#include "engine/study/glossary.hpp"
#include "tool/session/exercise.hpp"

namespace tric {

// A built-in puzzle whose answer a maxim prefers to `rival`.
struct MaximExample {
  const Exercise* exercise = nullptr;
  Move rival;

  const Move& best() const { return exercise->puzzle.task.best.front(); }
};

struct BookEntry {
  const Maxim* maxim = nullptr;
  double reliability = 0;
  int rank = 0;  // by worth, from 1
  std::optional<MaximExample> example;
  std::vector<const Exercise*> puzzles;  // to practise it on; some, if there is an example

  bool is_among_best() const;
  Text worth_words() const;  // "Worth 12 points in 100 rounds."
  // What the maxim counts on the hand of the example, which there must be.
  Text example_facts() const;
};

// The maxims that hold under some rules, as the window and the sheet set them out.
struct StrategyBook {
  static constexpr int best_count = 12;

  explicit StrategyBook(const RuleSet& in_force);

  std::vector<BookEntry> best() const;                 // by worth
  std::vector<BookEntry> on(Occasion occasion) const;  // in the order in which they are tried
  // The words that the maxims rely on.
  std::vector<GlossaryEntry> terms() const;
  Text caveat() const;  // empty for the standard game

  RuleSet rules;
  std::vector<BookEntry> entries;
};

}  // namespace tric

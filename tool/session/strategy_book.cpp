#include "tool/session/strategy_book.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

#include "engine/ideas/fact_words.hpp"

namespace tric {
namespace {

struct MaximPuzzles {
  std::vector<MaximExample> taught;  // it is the point of these
  std::vector<MaximExample> borne_out;
};

// The tempting move comes first. Discards are too many to try the rest.
std::vector<Move> wrong_answers(const Puzzle& puzzle, const PlayerView& view) {
  std::vector<Move> moves = puzzle.task.avoid;
  if (view.phase == Phase::discard) return moves;
  for (const Move& move : view.legal.list()) {
    if (!puzzle.task.is_right(view, move)) moves.push_back(move);
  }
  return moves;
}

std::map<const Maxim*, MaximPuzzles> puzzles_by_maxim() {
  std::map<const Maxim*, MaximPuzzles> by_maxim;
  for (const Exercise& exercise : built_in_exercises()) {
    const Puzzle& puzzle = exercise.puzzle;
    const PlayerView view = puzzle.view();
    const Situation now(view);
    const Facts best = now.facts_of(puzzle.task.best.front());
    const std::vector<Move> wrong = wrong_answers(puzzle, view);
    const std::vector<Facts> facts = now.facts_of(wrong);
    for (const Maxim* maxim : maxims_for(now.occasion)) {
      const int merit = maxim->precept.merit(best);
      const auto is_worse = [&](const Facts& other) { return maxim->precept.merit(other) < merit; };
      const auto rival = std::ranges::find_if(facts, is_worse);
      if (rival == facts.end()) continue;
      MaximPuzzles& puzzles = by_maxim[maxim];
      (maxim == puzzle.maxim ? puzzles.taught : puzzles.borne_out)
          .push_back({&exercise, wrong[static_cast<std::size_t>(rival - facts.begin())]});
    }
  }
  return by_maxim;
}

BookEntry entry_for(const Maxim& maxim, double share) {
  static const std::map<const Maxim*, MaximPuzzles> by_maxim = puzzles_by_maxim();
  BookEntry entry{&maxim, share, 0, {}, {}};
  const auto found = by_maxim.find(&maxim);
  if (found == by_maxim.end()) return entry;
  const auto& [taught, borne_out] = found->second;
  entry.example = taught.empty() ? borne_out.front() : taught.front();
  // The example gives its own answer away, so it is practised only for want of another.
  for (const MaximExample& other : taught.size() > 1 ? taught : borne_out) {
    if (other.exercise != entry.example->exercise) entry.puzzles.push_back(other.exercise);
  }
  if (entry.puzzles.empty()) entry.puzzles.push_back(entry.example->exercise);
  return entry;
}

}  // namespace

bool BookEntry::is_among_best() const { return rank <= StrategyBook::best_count; }

Text BookEntry::worth_words() const {
  const auto points = static_cast<int>(std::lround(100 * worth(*maxim)));
  if (points < 1) return msg("Worth under a point in 100 rounds.");
  return msg_n("Worth {0} point in 100 rounds.", "Worth {0} points in 100 rounds.", points);
}

Text BookEntry::example_facts() const {
  const MaximExample& shown = example.value();
  const PlayerView view = shown.exercise->puzzle.view();
  return contrast(Situation(view), maxim->precept, shown.best(), shown.rival);
}

StrategyBook::StrategyBook(const RuleSet& in_force) : rules(in_force) {
  for (const Maxim& maxim : all_maxims()) {
    if (const std::optional<double> share = reliability(maxim, rules))
      entries.push_back(entry_for(maxim, *share));
  }
  std::vector<BookEntry*> ranked;
  ranked.reserve(entries.size());
  for (BookEntry& entry : entries) ranked.push_back(&entry);
  std::ranges::stable_sort(ranked, std::greater(),
                           [](const BookEntry* entry) { return worth(*entry->maxim); });
  int rank = 0;
  for (BookEntry* entry : ranked) entry->rank = ++rank;
}

std::vector<BookEntry> StrategyBook::best() const {
  std::vector<BookEntry> found = entries;
  std::erase_if(found, [](const BookEntry& entry) { return !entry.is_among_best(); });
  std::ranges::sort(found, {}, &BookEntry::rank);
  return found;
}

std::vector<BookEntry> StrategyBook::on(Occasion occasion) const {
  std::vector<BookEntry> found = entries;
  std::erase_if(found, [occasion](const BookEntry& entry) {
    return entry.maxim->precept.occasion != occasion;
  });
  return found;
}

std::vector<GlossaryEntry> StrategyBook::terms() const {
  std::vector<GlossaryEntry> words{
      {msg("term|Out"), msg("A card that an opponent may still hold.")},
      {msg("term|Top card"), msg("A card with no higher one out in its suit.")},
      {msg("term|Side suit"), msg("Any suit that is not trumps.")},
      {msg("term|Touching"), msg("Cards of yours with no card out between them.")},
      {msg("term|Guard"), msg("A low card kept beside a high one, to play under a higher still.")}};
  if (!rules.contains(HouseRule::suits_only)) {
    words.push_back({msg("term|Danger"), msg("In No tricks: the cards out below one of yours, less "
                                             "two for each lower one that you hold.")});
  }
  std::vector<Text> counts;
  for (const Idea idea : {Idea::call_length, Idea::call_high, Idea::call_low}) {
    for (const BookEntry& entry : entries) {
      if (entry.maxim->idea == idea) counts.push_back(entry.maxim->text);
    }
  }
  if (!counts.empty()) words.push_back({msg("term|Count"), joined(counts, "\n")});
  return words;
}

Text StrategyBook::caveat() const {
  if (game_of(rules) == Game::standard) return {};
  return joined({msg("Rules: {0}", label(rules)),
                 msg("Only the maxims that were measured to hold there are shown. Their worth and "
                     "their examples are from the standard game.")},
                ". ");
}

}  // namespace tric

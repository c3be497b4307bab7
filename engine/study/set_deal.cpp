#include "engine/study/set_deal.hpp"

#include <algorithm>

#include "engine/ai/novice.hpp"
#include "engine/ideas/maxim.hpp"
#include "engine/text/error.hpp"

namespace tric {
namespace {

// None unless each test is South's, names a maxim and a tempting move, and is passed by the line.
std::optional<SetDeal> set_deal_of(const TestedRecord& tested) {
  SetDeal deal{.history = tested.record.history};
  const std::vector<TypedNote> notes = typed_notes(tested.record);
  int missed = 0;
  for (const MoveTest& test : tested.tests) {
    const auto named = std::ranges::find_if(notes, [&](const TypedNote& note) {
      return note.key == NoteKey::maxim && note.step == test.at;
    });
    const Maxim* maxim = named == notes.end() ? nullptr : maxim_named(named->words.text);
    const Match match = deal.history.at(test.at);
    if (maxim == nullptr || match.turn() != SetDeal::seat || test.task.avoid.empty() ||
        test.at >= deal.history.length()) {
      return std::nullopt;
    }
    const PlayerView view = view_of(match, SetDeal::seat);
    if (!test.task.is_right(view, std::get<Move>(deal.history.step(test.at)))) return std::nullopt;
    missed += test.task.is_right(view, Novice().decide(view, {}).move) ? 0 : 1;
    deal.keys.push_back({test.at, test.task, maxim});
  }
  const int keys = static_cast<int>(deal.keys.size());
  if (keys < least_keys || keys > most_keys || deal.history.end().results().size() != 1) {
    return std::nullopt;
  }
  deal.level = deal_level(keys, missed);
  deal.id = Puzzle{.history = deal.history.prefix(deal.keys.back().at)}.key();
  return deal;
}

}  // namespace

Text title(const SetDeal& deal) { return msg("Deal {0}.{1}", deal.level, deal.number); }

int deal_level(int keys, int missed) {
  if (missed < 2) return missed + 1;
  return missed > 2 ? deal_levels : keys == missed ? 3 : 4;
}

std::vector<SetDeal> read_set_deals(std::string_view bytes, std::string_view file) {
  std::vector<SetDeal> deals;
  for (const TestedRecord& tested : read_move_tests(bytes, file)) {
    std::optional<SetDeal> deal = set_deal_of(tested);
    if (!deal) {
      throw Error(located(file, tested.line,
                          msg("a deal to play is one whole round, in which South solves two to "
                              "four puzzles by a maxim")));
    }
    deal->number += static_cast<int>(std::ranges::count(deals, deal->level, &SetDeal::level));
    deals.push_back(std::move(*deal));
  }
  std::ranges::stable_sort(deals, {}, &SetDeal::level);
  return deals;
}

}  // namespace tric

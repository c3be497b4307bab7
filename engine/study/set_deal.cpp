#include "engine/study/set_deal.hpp"

#include <algorithm>

#include "engine/ai/novice.hpp"
#include "engine/ideas/maxim.hpp"
#include "engine/notation/record_writer.hpp"
#include "engine/text/error.hpp"

namespace tric {
namespace {

Text not_a_set_deal() {
  return msg(
      "a deal to play is one whole round, in which South solves two to four puzzles by a maxim");
}

// None unless each test is South's, names a maxim and a tempting move, and is passed by the line.
std::optional<SetDeal> set_deal_of(const TestedRecord& tested) {
  SetDeal deal{.history = tested.record.history};
  const Match& end = deal.history.end();
  if (end.results().size() != 1 || end.turn() || end.round().is_from_real_table() ||
      !std::holds_alternative<Deal>(deal.history.step(0))) {
    return std::nullopt;
  }
  const std::vector<TypedNote> notes = typed_notes(tested.record);
  int missed = 0;
  for (const MoveTest& test : tested.tests) {
    const auto named = std::ranges::find_if(notes, [&](const TypedNote& note) {
      return note.key == NoteKey::maxim && note.step == test.at;
    });
    const Maxim* maxim = named == notes.end() ? nullptr : maxim_named(named->words.text);
    const Match match = deal.history.at(test.at, test.line);
    if (maxim == nullptr || test.line != main_line || match.turn() != SetDeal::seat ||
        test.task.avoid.empty() || test.at >= deal.history.length()) {
      return std::nullopt;
    }
    const PlayerView view = view_of(match, SetDeal::seat);
    if (!test.task.is_right(view, std::get<Move>(deal.history.step(test.at)))) return std::nullopt;
    missed += test.task.is_right(view, Novice().decide(view, {}).move) ? 0 : 1;
    deal.keys.push_back({test.at, test.task, maxim});
  }
  const int keys = static_cast<int>(deal.keys.size());
  if (keys < least_keys || keys > most_keys) return std::nullopt;
  deal.level = deal_level(keys, missed);
  deal.id = Puzzle{.history = deal.history.prefix(deal.keys.back().at)}.key();
  return deal;
}

}  // namespace

Text title(const SetDeal& deal) {
  return deal.number > 0 ? msg("Deal {0}.{1}", deal.level, deal.number) : msg("A deal to play");
}

int deal_level(int keys, int missed) {
  if (missed == 0) return 1;
  return missed == 1 && keys == least_keys ? 2 : std::min(missed + 2, deal_levels);
}

std::vector<SetDeal> read_set_deals(std::string_view bytes, std::string_view file) {
  std::vector<SetDeal> deals;
  for (const TestedRecord& tested : read_move_tests(bytes, file)) {
    std::optional<SetDeal> deal = set_deal_of(tested);
    if (!deal) {
      throw Error(located(file, tested.line, not_a_set_deal()));
    }
    deal->number += static_cast<int>(std::ranges::count(deals, deal->level, &SetDeal::level));
    deals.push_back(std::move(*deal));
  }
  std::ranges::stable_sort(deals, {}, &SetDeal::level);
  return deals;
}

SetDeal read_set_deal(std::string_view text) {
  std::vector<SetDeal> deals = read_set_deals(text, "deal");
  if (deals.size() != 1) throw Error(not_a_set_deal());
  deals.front().number = 0;
  return std::move(deals.front());
}

std::string write_set_deal(const SetDeal& deal) {
  Record record{.history = deal.history};
  for (const KeyDecision& key : deal.keys) {
    std::ranges::copy(notes_of({.at = key.at, .task = key.task}), std::back_inserter(record.notes));
    record.notes.push_back(
        {key.at, std::string(keyword(NoteKey::maxim)), std::string(key.maxim->keyword)});
  }
  return write_record(record);
}

}  // namespace tric

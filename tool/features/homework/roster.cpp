#include "tool/features/homework/roster.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "engine/text/unicode.hpp"
#include "storage/homework.hpp"

namespace tric {
namespace {

void add_results(Roster& roster, const std::string& paper) {
  Results results = read_results(paper);
  if (roster.set_with(results.work.key) == nullptr) {
    Agenda& blank = roster.sets.emplace_back(Roster::SetWork{results.work}).homework;
    for (Item& item : blank.items) item.tries.reset();
  }
  auto pupil = std::ranges::find(roster.pupils, results.pupil.id, &Roster::Pupil::id);
  if (pupil == roster.pupils.end()) pupil = roster.pupils.insert(pupil, {results.pupil.id});
  pupil->name = results.pupil.name;
  // Links can be pasted in any order, and the level that rests on more rounds is the later.
  if (results.level && (!pupil->level || results.level->rounds >= pupil->level->rounds)) {
    pupil->level = results.level;
  }
  pupil->papers.emplace_back(results.work.key, paper);
  const auto earlier = std::ranges::find(pupil->work, results.work.key, &Agenda::key);
  earlier == pupil->work.end() ? pupil->work.push_back(std::move(results.work))
                               : earlier->absorb(results.work);
}

// Those of the pupil's items that the homework has, and that are done.
std::vector<const Item*> items_done(const Roster::Pupil& pupil, const Agenda& homework) {
  std::vector<const Item*> done;
  const Agenda* const work = pupil.work_on(homework.key);
  if (work == nullptr) return done;
  for (const Item& item : work->items) {
    if (item.tries && homework.find(item.kind, item.subject)) done.push_back(&item);
  }
  return done;
}

}  // namespace

const Agenda* Roster::Pupil::work_on(std::string_view key) const {
  const auto found = std::ranges::find(work, key, &Agenda::key);
  return found == work.end() ? nullptr : &*found;
}

const Roster::SetWork* Roster::set_with(std::string_view key) const {
  const auto found =
      std::ranges::find_if(sets, [key](const SetWork& set) { return set.homework.key == key; });
  return found == sets.end() ? nullptr : &*found;
}

Roster::Tally Roster::tally(const Pupil& pupil, std::string_view key) const {
  Tally sum;
  for (const SetWork& set : sets) {
    if (!key.empty() && set.homework.key != key) continue;
    sum.items += static_cast<int>(set.homework.items.size());
    for (const Item* item : items_done(pupil, set.homework)) {
      ++sum.done;
      sum.score.right += item->score().right;
      sum.score.asked += item->score().asked;
    }
  }
  return sum;
}

std::vector<Roster::Miss> Roster::misses(std::string_view key) const {
  std::map<std::string, std::set<LearnerId>, std::less<>> met;
  std::map<std::string, std::set<LearnerId>, std::less<>> missed;
  for (const SetWork& set : sets) {
    if (!key.empty() && set.homework.key != key) continue;
    for (const Pupil& pupil : pupils) {
      for (const Item* item : items_done(pupil, set.homework)) {
        for (const FirstTry& first : *item->tries) {
          met[first.maxim].insert(pupil.id);
          if (!first.right) missed[first.maxim].insert(pupil.id);
        }
      }
    }
  }
  std::vector<Miss> found;
  for (const auto& [word, by] : missed) {
    if (const Maxim* maxim = maxim_named(word)) {
      found.push_back({maxim, static_cast<int>(by.size()), static_cast<int>(met[word].size())});
    }
  }
  std::ranges::stable_sort(
      found, {}, [](const Miss& miss) { return std::pair(-miss.missed_by, miss.met_by); });
  return found;
}

Roster read_roster(Database& db) {
  Roster roster;
  for (const std::string& paper : papers(db, Paper::homework)) {
    Agenda homework = read_homework(paper);
    if (roster.set_with(homework.key) == nullptr)
      roster.sets.push_back({std::move(homework), paper});
  }
  for (const std::string& paper : papers(db, Paper::results)) add_results(roster, paper);
  std::map<std::string, int> namesakes;
  for (Roster::Pupil& pupil : roster.pupils) {
    const int number = ++namesakes[caseless(pupil.name)];
    if (number > 1) pupil.name += ' ' + std::to_string(number);
  }
  std::ranges::stable_sort(roster.pupils, {},
                           [](const Roster::Pupil& pupil) { return folded(pupil.name); });
  return roster;
}

}  // namespace tric

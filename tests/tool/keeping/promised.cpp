#include "tests/tool/keeping/promised.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "engine/game/real_round.hpp"
#include "engine/text/unicode.hpp"
#include "storage/learners.hpp"
#include "storage/match_keeping.hpp"
#include "storage/own_lessons.hpp"
#include "storage/sql/connection.hpp"
#include "storage/statistics.hpp"

namespace tric::test {
namespace {

bool begins_with(const std::vector<Step>& path, const std::vector<Step>& start) {
  return shared_steps(path, start) == std::ssize(start);
}

std::size_t entries_of(const Record& record) {
  if (!record.history.end().round().is_from_real_table()) return 0;
  const std::optional<RealRound> round = RealRound::of(record.history);
  return round ? round->entries().size() : 0;
}

void check_game(const Promised::Game& game, const WholeMatch& match) {
  const Record& record = match.record;
  for (const std::vector<Step>& path : game.paths) {
    const auto was_cut = [&](const std::vector<Step>& cut) { return begins_with(path, cut); };
    if (std::ranges::any_of(game.cut, was_cut)) continue;
    REQUIRE(nearest_line(record.history, path).steps == std::ssize(path));
  }
  REQUIRE(entries_of(record) >= game.entries);
  const std::set<std::string> notes = words_of_notes(record);
  for (const std::string& note : game.notes) {
    CAPTURE(note);
    REQUIRE((notes.contains(note) || game.withdrawn.contains(note)));
  }
  for (const Aid aid : all_aids) REQUIRE((!record.aids.contains(aid) || game.help.contains(aid)));
  REQUIRE((match.hold.deleted || !game.deleted));
  for (const auto& [at, why] : match.decisions) {
    REQUIRE(record.history.step(at.second, at.first) == Step(why.move));
  }
}

void check_learners(const Promised& promised, Database& db) {
  std::set<std::string> found;
  std::set<std::string> names;
  for (const Learner& learner : learners(db)) {
    REQUIRE(names.insert(folded(learner.name)).second);
    for (const Attempt& attempt : attempts_of(db, learner)) {
      CAPTURE(attempt.puzzle);
      REQUIRE(folded(learner.name + '-').front() == attempt.puzzle.front());
      REQUIRE(found.insert(attempt.puzzle).second);
    }
  }
  REQUIRE(std::ranges::includes(found, promised.attempts));
}

}  // namespace

std::set<std::string> words_of_notes(const Record& record) {
  std::set<std::string> words;
  for (const Note& note : record.notes) {
    if (note.key == "say") words.insert(note.text);
  }
  return words;
}

void Promised::show(const Record& record) {
  Game& game = of(record);
  game.shown = true;
  game.notes.merge(words_of_notes(record));
  game.entries = std::max(game.entries, entries_of(record));
  if (record.history.end().round().is_from_real_table()) return;
  for (const Line& line : record.history.lines()) {
    std::vector<Step> path = record.history.path(line.id);
    if (std::ranges::count(game.paths, path) == 0) game.paths.push_back(std::move(path));
  }
}

void Promised::check(Database& db) const {
  std::map<std::string, WholeMatch> stored;
  int wins = 0;
  db.connection().read([&] {
    for (sql::Query row(db.connection(), "SELECT id FROM matches"); row.next();) {
      const WholeMatch match = load_whole(db, row.wide(0));
      const std::string name = match.record.players[Seat::west].name;
      CAPTURE(name);
      REQUIRE(stored.emplace(name, match).second);
      const Match& end = match.record.history.end();
      if (!match.hold.deleted && !end.round().is_position() &&
          end.winners().contains(Seat::south)) {
        ++wins;
      }
    }
    REQUIRE(count_rankings(db) == wins);
  });
  for (const auto& entry : games) {
    CAPTURE(entry.first);
    REQUIRE((stored.contains(entry.first) || !entry.second.shown));
    if (stored.contains(entry.first)) check_game(entry.second, stored.at(entry.first));
  }

  std::string lessons;
  for (const OwnLesson& lesson : own_lessons(db)) lessons += lesson.text;
  for (const std::string& page : pages) {
    CAPTURE(page);
    REQUIRE(lessons.find(page) != std::string::npos);
  }
  check_learners(*this, db);
}

}  // namespace tric::test

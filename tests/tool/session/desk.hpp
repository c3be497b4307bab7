#pragma once

#include <doctest/doctest.h>

#include <chrono>
#include <thread>

#include "engine/notation/record_reader.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/random_match.hpp"
#include "tool/features/table/workbench.hpp"

namespace tric::test {

inline NewMatch against_novices(std::uint64_t seed = 7) {
  NewMatch choices;
  choices.seed = seed;
  choices.players[Seat::west] = choices.players[Seat::east] = parse_player("novice");
  return choices;
}

inline Record finished_record(std::uint64_t seed = 3) { return {.history = random_history(seed)}; }

// A session on a database file, with a clock that the test turns.
struct Desk {
  explicit Desk(const std::filesystem::path& database = {}) : library(database) {}

  // Runs frames of a minute each, so that no pause holds anything up.
  void until(const std::function<bool()>& done, bool studying = false) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::minutes(3);
    while (!done()) {
      REQUIRE(std::chrono::steady_clock::now() < limit);
      clock += 60;
      if ((studying ? bench.tick(clock) : session.tick(clock)) != 0.0) {
        std::this_thread::sleep_for(std::chrono::microseconds(200));
      }
    }
  }
  void until_the_user_is_needed() {
    until([this] {
      return session.humans_turn() || (session.at_present() && !session.state().turn());
    });
  }
  Move any_move() { return std::get<Move>(random_step(session.state(), rng)); }
  // The human plays at random until the main line has at least that many steps.
  void play_to(int steps) {
    for (until_the_user_is_needed(); session.length() < steps; until_the_user_is_needed()) {
      session.humans_turn() ? session.play(any_move()) : session.next_round();
    }
  }
  // A legal move other than the one recorded, at the first place from `place` on that has one.
  Move seek_alternative(int place) {
    for (;; ++place) {
      session.seek(place);
      for (const Move& move : session.state().legal().list()) {
        if (move != session.next_move()) return move;
      }
    }
  }
  Record stored() {
    Record record = load_match(library.db(), *session.match().id()).record;
    record.date = session.record().date;  // the database dates a record that has no date
    return record;
  }
  const Notice* notice(std::string_view topic) const {
    for (const Notice& posted : notices.all()) {
      if (posted.topic == topic) return &posted;
    }
    return nullptr;
  }

  Library library;
  Notices notices;
  Session session{library, notices};
  Workbench bench{session, notices};
  double clock = 0;
  Rng rng{1};
};

}  // namespace tric::test

#pragma once

#include <doctest/doctest.h>

#include <chrono>
#include <thread>

#include "engine/notation/record_reader.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/random_match.hpp"
#include "tool/table/table_study.hpp"

namespace tric::test {

inline NewMatch against_novices(std::uint64_t seed = 7) {
  NewMatch choices;
  choices.seed = seed;
  choices.players[Seat::west] = choices.players[Seat::east] = parse_player("novice");
  return choices;
}

// A whole match, and no slice.
inline NewMatch at_learners_table(const RuleSet& rules = {}) {
  NewMatch choices = against_novices();
  choices.rules = rules;
  choices.players[Seat::west] = choices.players[Seat::east] = parse_player("pupil");
  choices.open_hands = false;
  choices.learners_table = true;
  return choices;
}

inline Record finished_record(std::uint64_t seed = 3) { return {.history = random_history(seed)}; }

// Leading the 2 throws a trick away.
inline constexpr std::string_view plain_ending =
    "player south human\nplayer west novice\nplayer east novice\n"
    "position\ncontract notrump\ntaken south 6 west 4 east 3\n"
    "hand south AS KS 2H\nhand west AH KH QH\nhand east JH TH 9H\n";
inline constexpr const char* thrown_trick = "play 2H AH 9H KH TH KS QH JH AS\n";

// The Table screen's models on a database file, without a window, and with a clock that the test
// turns.
struct Desk {
  explicit Desk(const std::filesystem::path& database = {})
      : file(database.empty() ? folder / "desk.db" : database), workspace(file, start_player) {
    settle();
  }

  // Gives the seconds until the next is due.
  std::optional<double> frame_at(double now) {
    workspace.database.update();
    session.catch_up();
    return study.update_at(clock = now);
  }
  // A minute later, so that no pause holds anything up.
  std::optional<double> frame() { return frame_at(clock + 60); }
  void until(const std::function<bool()>& done) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::minutes(3);
    while (!done()) {
      REQUIRE(std::chrono::steady_clock::now() < limit);
      if (frame() != 0.0) std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
  }
  // Lets the database finish, and nothing else move on.
  void settle() {
    do {
      workspace.database.settle();
      session.catch_up();
    } while (workspace.database.busy());
  }

  void start(const NewMatch& choices, bool stored = true) {
    session.start(choices, stored);
    settle();
  }
  void open(MatchId id, std::optional<int> step = {}) {
    workspace.show(id, step);
    settle();
  }
  void resume(MatchId id) {
    workspace.resume(id);
    settle();
  }
  void make(const Move& move) {
    session.play.make(move);
    settle();
  }
  void until_the_user_is_needed() {
    until([this] {
      return session.play.humans_turn() ||
             (session.place.at_present() && !session.play.storing() && !session.gate.table().turn);
    });
  }
  Move any_move() {
    const LegalMoves& legal = session.gate.table().legal;
    CardSet cards = legal.cards;
    if (legal.phase == Phase::discard) return Move::discard(rng.draw(cards, kitty_size));
    const std::vector<Move> moves = legal.list();
    return moves.at(static_cast<std::size_t>(rng.below(static_cast<int>(moves.size()))));
  }
  // The humans play at random until the main line has at least that many steps.
  void play_to(int steps) {
    for (until_the_user_is_needed(); session.place.length() < steps; until_the_user_is_needed()) {
      if (const auto human = session.gate.waiting_human()) session.gate.see_as(Viewer::of(human));
      session.play.humans_turn() ? make(any_move()) : session.play.next_round();
    }
  }
  // A legal move other than the one recorded, at the first place from `step` on that has one.
  Move seek_alternative(int step) {
    for (;; ++step) {
      session.place.seek(step);
      for (const Move& move : session.gate.table().legal.list()) {
        if (move != session.gate.move_made()) return move;
      }
    }
  }

  // These three go through the gate, and so mark a closed match. The dates are the database's own.
  Record record() {
    Record whole = session.gate.hand_out_record();
    whole.date.reset();
    return whole;
  }
  const History& history() { return session.gate.hand_out_record().history; }
  const Match& state() { return session.gate.hand_out_table(); }

  // Another connection, as another program would have.
  Database& db() {
    if (!other || other->is_gone()) other.emplace(file);
    return *other;
  }
  Record stored() {
    workspace.database.settle();
    Record whole = load_match(db(), *session.place.match_id()).record;
    whole.date.reset();
    return whole;
  }
  const Notice* notice(std::string_view topic) const {
    for (const Notice& posted : notices.all()) {
      if (posted.topic == topic) return &posted;
    }
    return nullptr;
  }
  void answer(std::string_view topic, int action = 0) {
    REQUIRE(notice(topic) != nullptr);
    notices.answer(static_cast<std::size_t>(notice(topic) - notices.all().data()), action);
  }

  TempDir folder;
  std::filesystem::path file;
  Workspace workspace;
  Notices& notices = workspace.notices;
  Session& session = workspace.session;
  TableStudy study{workspace};
  std::optional<Database> other;
  double clock = 0;
  Rng rng{1};
};

}  // namespace tric::test

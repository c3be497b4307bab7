#include "storage/match_store.hpp"

#include <doctest/doctest.h>

#include "engine/game/idea.hpp"
#include "engine/notation/record_reader.hpp"
#include "engine/notation/record_writer.hpp"
#include "storage/match_list.hpp"
#include "tests/storage/stored_support.hpp"

namespace tric::test {
namespace {

const std::array<std::string, 8> awkward_words{
    "O'Brien \"Bob\"", "%s %n %", "a##b # c",   "x'); DROP TABLE matches; --",
    "Łucja ŵŷ 🂡😀",     "{0} {1}", "\x1b[31m\n", std::string("nul\0inside", 10)};

const std::string& awkward(Rng& rng) {
  return awkward_words[static_cast<std::size_t>(rng.below(static_cast<int>(awkward_words.size())))];
}

Decision decision_for(const Step& step, Rng& rng) {
  const Move move = std::get<Move>(step);
  return {.move = move,
          .why = joined({msg_n("{0} trick for {1}", "{0} tricks for {1}", rng.below(4), Seat::west),
                         verbatim(awkward(rng))}),
          .idea = Idea::duck,
          .candidates = {{.move = move, .value = 0.25, .makes = 0.5, .note = label(move)}},
          .player = "expert:ms=5",
          .seed = rng.next(),
          .log = awkward(rng)};
}

// A match changed at random in every way that a window can change it, stored after each change.
class RandomEditor {
 public:
  RandomEditor(Database& db, std::uint64_t seed) : db_(db), rng_(seed) {
    RuleSet rules;
    do {
      rules.house = HouseRules::from_bits(rng_.next() % (1U << all_house_rules.size()));
    } while (!problems(rules, 3).empty());
    if (seed % 2 == 0) rules.quotas = {9, 5, 2};
    record_.history = History({.rounds = 3, .rules = rules});
    record_.seed = rng_.next();
    save();
  }

  void change() {
    const std::vector<Line>& lines = record_.history.lines();
    const LineId line =
        lines[static_cast<std::size_t>(rng_.below(static_cast<int>(lines.size())))].id;
    switch (rng_.below(8)) {
      case 0: return branch(line);
      case 1: return take_back();
      case 2: return remove(line);
      case 3: return describe(line);
      case 4: return play(line);
      default: return play(main_line);
    }
  }

  void check() {
    REQUIRE(stored_record(db_, stored_.hold.id) == record_);
    // A line that repeats the steps of another may have inherited more.
    const Decisions stored = load_decisions(db_, stored_.hold.id);
    REQUIRE(stored == stored_.decisions);
    for (const auto& [at, why] : decisions_) REQUIRE(stored.at(at) == why);
    for (const auto& [at, why] : stored) {
      REQUIRE(record_.history.step(at.second, at.first) == Step(why.move));
    }
  }

 private:
  // `reasoned` is the line whose last step has a new decision.
  void save(std::optional<LineId> reasoned = {}) {
    const WholeMatch base = stored_;
    stored_.revise(record_);
    if (reasoned)
      stored_.decisions.insert(
          *decisions_.find({*reasoned, record_.history.length(*reasoned) - 1}));
    store(db_, base, stored_);
  }

  void store_last(LineId line) {
    const int index = record_.history.length(line) - 1;
    const Step& step = record_.history.step(index, line);
    if (!std::holds_alternative<Move>(step) || rng_.below(3) != 0) return save();
    decisions_[{line, index}] = decision_for(step, rng_);
    save(line);
  }

  void play(LineId line) {
    for (int left = rng_.below(30); left > 0; --left) {
      const Match end = record_.history.at(record_.history.length(line), line);
      if (end.phase() == Phase::over) return;
      record_.history.append(random_step(end, rng_), line);
      store_last(line);
    }
  }

  void branch(LineId from) {
    if (record_.history.length(from) == 0) return;
    const int fork = rng_.below(record_.history.length(from));
    store_last(
        record_.history.branch(from, fork, random_step(record_.history.at(fork, from), rng_)));
  }

  void take_back() {
    const int length = record_.history.length();
    if (length == 0) return;
    const int kept = std::max(0, length - 1 - rng_.below(12));
    const LineId withdrawn = record_.history.take_back(kept);
    for (int index = kept; index < length; ++index) {
      auto node = decisions_.extract({main_line, index});
      if (node) decisions_[{withdrawn, index}] = node.mapped();
    }
    record_.fit_to_main_line();
    record_.aids.add(Aid::take_backs);
    save();
  }

  void remove(LineId line) {
    if (line == main_line) return;
    record_.history.remove(line);
    std::erase_if(record_.notes, [&](const Note& n) { return !record_.history.has_line(n.line); });
    std::erase_if(decisions_,
                  [&](const auto& d) { return !record_.history.has_line(d.first.first); });
    save();
  }

  void describe(LineId line) {
    record_.title = awkward(rng_);
    record_.hand_over(left_of(Seat::south, rng_.below(3)), {"cmd:" + awkward(rng_), awkward(rng_)});
    record_.history.set_comment(line, awkward(rng_));
    record_.notes.push_back({record_.history.length(line), "say", awkward(rng_), line});
    save();
  }

  Database& db_;
  Rng rng_;
  Record record_;
  WholeMatch stored_{.record = {.history = History()}};
  Decisions decisions_;
};

Review review_of(const Record& record, int steps, LineId line = main_line) {
  Review review{.steps = steps};
  for (int step = 2; step <= steps; step += 7) {
    const Match before = record.history.at(step - 1, line);
    if (const auto* move = std::get_if<Move>(&record.history.step(step - 1, line))) {
      review.grades.push_back({step, before.round_number(), before.turn().value_or(Seat::south),
                               *move, *move, 1.0 / step, 0.1, Verdict::mistake, step % 9,
                               std::nullopt, Idea::finesse,
                               msg("Who plays {0} (default: expert)", label(*move))});
    }
  }
  return review;
}

}  // namespace

TEST_CASE("a match and its reasoning come back the same after any series of changes") {
  Database db = Database::in_memory();
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    CAPTURE(seed);
    RandomEditor editor(db, seed);
    for (int change = 0; change < 32; ++change) {
      editor.change();
      editor.check();
    }
  }
}

TEST_CASE("positions and later starts go from record to database to record") {
  Database db = Database::in_memory();
  for (const char* text :
       {"position\ncontract hearts\ncaller east\nleader west\ntaken south 7 west 4 east 3\n"
        "hand south AH 2S\nhand west KS 3D\nhand east 9H 4D\nplay KS\n",
        "rounds 6\nrule overtrump\nround 5\ndealer west\nbalance south 3 west -3\n"
        "totals south 4 west -1 east -3\nused south hearts notrump\n"
        "hand south AS KS QS 2H 3H 9D JS 8S 4S AH 7H KD 4D AC 9C 6C\n"
        "hand west TS 7S 2S KH JH 9H 6H 4H AD JD 8D 6D 2D KC TC 7C\n"
        "hand east 9S 6S 5S 3S QH TH 8H 5H QD TD 7D 5D 3D QC JC 8C\n"
        "contract spades\ngive 2H west\ngive 4S west\nreturn 7C\nstop\n"}) {
    const Record record = read_record(text);
    const Record loaded = stored_record(db, create_match(db, record).id);
    CHECK(write_record(loaded) == write_record(record));
    CHECK(loaded == record);
  }
}

TEST_CASE("a stored decision can be replaced, but only where there is a step") {
  Database db = Database::in_memory();
  const Record record = first_steps(played_record(3), 5);
  const Hold stored = create_match(db, record);
  Rng rng(0);
  Decision decision = decision_for(record.history.step(4), rng);
  save_decision(db, stored.id, main_line, 4, decision);
  decision.candidates[0].open_tricks = 9;
  save_decision(db, stored.id, main_line, 4, decision);
  CHECK_THROWS_AS(save_decision(db, stored.id, main_line, 5, decision), Error);
  CHECK_THROWS_AS(save_decision(db, stored.id, 1, 4, decision), Error);
  CHECK(load_decisions(db, stored.id) == Decisions{{{main_line, 4}, decision}});
}

TEST_CASE("a review is stored, and forgets the moves that are taken back") {
  Database db = Database::in_memory();
  const Record whole = played_record(4);
  Record record = whole;
  const Hold stored = create_match(db, record);
  CHECK_FALSE(load_review(db, stored.id));
  save_review(db, stored.id, review_of(whole, 100));
  CHECK(load_review(db, stored.id) == review_of(whole, 100));

  record.history.take_back(50);
  update_match(db, stored.id, record);
  CHECK(load_review(db, stored.id) == review_of(whole, 50));
  CHECK_THROWS_AS(save_review(db, stored.id, review_of(whole, 100)), Conflict);
  CHECK_THROWS_AS(save_review(db, stored.id, review_of(played_record(5), 50)), Conflict);
}

TEST_CASE("an import is stored once, unless it brings something new") {
  using Outcome = Imported::Outcome;
  Database db = Database::in_memory();
  const Record plain = played_record(6);
  Record branched = plain;
  branched.history.branch(main_line, 0, seeded_deal(1, 1));
  const MatchId id = import_match(db, branched).id;

  Record titled = plain;
  titled.title = "Another title";
  for (const Record& same : {branched, plain, titled}) {
    CHECK(import_match(db, same).outcome == Outcome::duplicate);
    CHECK(import_match(db, same).id == id);
  }
  delete_match(db, id);
  CHECK(import_match(db, plain).outcome == Outcome::restored);
  CHECK(count_matches(db) == 1);

  Record renamed = plain;
  renamed.players[Seat::west].name = "Mair";
  for (const Record& other : {renamed, first_steps(plain, 100)}) {
    CHECK(import_match(db, other).outcome == Outcome::stored);
  }
}

TEST_CASE("each line keeps a review of its own, for as long as it keeps its steps") {
  Database db = Database::in_memory();
  Record record = played_record(4);
  const int length = record.history.length();
  const LineId withdrawn = record.history.take_back(40);
  const Hold stored = create_match(db, record);
  const Review whole = review_of(record, length, withdrawn);
  CHECK_THROWS_AS(save_review(db, stored.id, whole), Conflict);
  save_review(db, stored.id, whole, withdrawn);
  CHECK_FALSE(load_review(db, stored.id));
  CHECK_FALSE(list_matches(db).at(0).reviewed);
  save_review(db, stored.id, review_of(record, 40));

  record.history.take_back(20);
  update_match(db, stored.id, record);
  CHECK(load_reviews(db, stored.id) ==
        Reviews{{main_line, review_of(record, 20)}, {withdrawn, whole}});
  record.history.remove(withdrawn);
  update_match(db, stored.id, record);
  CHECK_FALSE(load_review(db, stored.id, withdrawn));
  CHECK_THROWS_AS(save_review(db, stored.id, whole, withdrawn), Conflict);
}

TEST_CASE("a match that was deleted or purged takes no reasoning and no review") {
  Database db = Database::in_memory();
  const Record whole = played_record(4);
  const Hold stored = create_match(db, first_steps(whole, 30));
  delete_match(db, stored.id);
  SUBCASE("deleted") {}
  SUBCASE("purged") { purge_deleted(db); }
  CHECK_THROWS_AS(save_decision(db, stored.id, main_line, 1, {}), Conflict);
  CHECK_THROWS_AS(save_review(db, stored.id, review_of(whole, 30)), Conflict);
}

TEST_CASE("moves that are taken back and made again leave no branch in the database") {
  Database db = Database::in_memory();
  Rng rng(0);
  const Record whole = first_steps(played_record(4), 30);
  Record record = whole;
  const Decision last = decision_for(whole.history.step(29), rng);
  const Hold stored = create_match(db, record, {{{main_line, 29}, last}});
  const LineId withdrawn = record.history.take_back(27);
  update_match(db, stored.id, record);
  for (int index = 27; index < 30; ++index) {
    CHECK(load_decisions(db, stored.id) == Decisions{{{withdrawn, 29}, last}});
    advance_main_line(record, whole.history.step(index));
    update_match(db, stored.id, record);
    CHECK(stored_record(db, stored.id) == record);
  }
  CHECK(record == whole);
  CHECK(load_decisions(db, stored.id) == Decisions{{{main_line, 29}, last}});
}

TEST_CASE("a match that was played step by step is recognised when it is imported") {
  Database db = Database::in_memory();
  const Record whole = played_record(7);
  const Hold stored = create_match(db, first_steps(whole, 0));
  for (int steps = 1; steps <= 60; ++steps) update_match(db, stored.id, first_steps(whole, steps));
  CHECK(import_match(db, first_steps(whole, 60)).id == stored.id);
}

TEST_CASE("a delete can be undone until it is purged, and its id is never used again") {
  const TempDir folder;
  Database db(folder / "a.db");
  Rng rng(0);
  const Record record = played_record(8);
  const Decisions decisions{{{main_line, 1}, decision_for(record.history.step(1), rng)}};
  const MatchId id = create_match(db, record, decisions).id;
  save_review(db, id, review_of(record, 30));
  delete_match(db, id);
  CHECK_THROWS_WITH(load_match(db, id), doctest::Contains("tric restore 1"));
  restore_match(db, id);
  CHECK(stored_record(db, id) == record);
  CHECK(load_decisions(db, id) == decisions);
  CHECK(purge_deleted(db) == 0);

  delete_match(db, id);
  CHECK(purge_deleted(db) == 1);
  CHECK_THROWS_WITH(restore_match(db, id), doctest::Contains("there is no match 1"));
  for (const std::string table : {"seats", "lines", "rounds", "decisions", "grades", "tallies"}) {
    CHECK(ask_sql(db.file(), "SELECT count(*) FROM " + table) == "0");
  }
  CHECK(create_match(db, record).id == id + 1);
}

TEST_CASE("the match to resume is the unfinished one that was played in last") {
  Database db = Database::in_memory();
  create_match(db, played_record(1));
  const MatchId imported = import_match(db, first_steps(played_record(2), 9)).id;
  CHECK_FALSE(match_to_resume(db));

  const MatchId live = create_match(db, first_steps(played_record(3), 9)).id;
  CHECK(match_to_resume(db) == live);
  usleep(2000);
  update_match(db, imported, first_steps(played_record(2), 10));
  CHECK(match_to_resume(db) == imported);
  delete_match(db, imported);
  CHECK(match_to_resume(db) == live);
}

TEST_CASE("a visit goes newest first, skips the deleted, and can be stopped") {
  Database db = Database::in_memory();
  for (std::uint64_t seed = 1; seed <= 5; ++seed)
    create_match(db, first_steps(played_record(seed), 3));
  delete_match(db, 4);
  std::stop_source stop;
  std::vector<MatchId> seen;
  const auto visit = [&](MatchId id, const Record& record) {
    CHECK(record.seed == static_cast<std::uint64_t>(id));
    seen.push_back(id);
    if (id == 2) stop.request_stop();
    return true;
  };
  visit_matches(db, visit, stop.get_token());
  CHECK(seen == std::vector<MatchId>{5, 3, 2});
}

TEST_CASE("settings last, and a failed transaction leaves nothing") {
  const TempDir folder;
  Database(folder / "new/folder/a?b#c%41.db").set_setting("language", "cy");
  CHECK(std::filesystem::exists(folder / "new/folder/a?b#c%41.db"));
  Database db(folder / "new/folder/a?b#c%41.db");
  const auto failing = [&] {
    db.set_setting("language", "pl");
    create_match(db, played_record(1));
    delete_match(db, 99);
  };
  CHECK_THROWS_AS(db.atomically(failing), Error);
  CHECK(db.setting("language") == "cy");
  CHECK_FALSE(db.setting("lessons"));
  CHECK(count_matches(db) == 0);
}

}  // namespace tric::test

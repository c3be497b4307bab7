#include "storage/variants.hpp"

#include <doctest/doctest.h>

#include "engine/notation/limits.hpp"
#include "engine/notation/record_reader.hpp"
#include "engine/notation/record_writer.hpp"
#include "storage/match_list.hpp"
#include "storage/statistics.hpp"
#include "storage/transfer.hpp"
#include "tests/storage/stored_support.hpp"

namespace tric::test {
namespace {

// Random moves, as far as the round goes.
void play_on(History& history, LineId line, int moves, Rng& rng) {
  for (Match end = history.at(history.length(line), line); moves > 0 && end.turn(); --moves) {
    const Step step = random_step(end, rng);
    end.apply(step);
    history.append(step, line);
  }
}

// The same deal, with a main line, branches, comments and notes that often agree with another's.
Record random_variant(Rng& rng) {
  Record record = first_steps(played_record(1), 10 + rng.below(6));
  History& history = record.history;
  play_on(history, main_line, rng.below(3), rng);
  for (int left = rng.below(4); left > 0; --left) {
    const LineId from = rng.below(static_cast<int>(history.lines().size()));
    const int fork = 9 + rng.below(history.length(from) - 8);
    play_on(history, history.branch(from, fork, random_step(history.at(fork, from), rng)),
            rng.below(3), rng);
  }
  for (const Line& line : history.lines()) {
    if (rng.below(2) == 0) history.set_comment(line.id, std::to_string(rng.below(5)));
    const int step = line.fork + rng.below(line.length() - line.fork + 1);
    if (rng.below(2) == 0)
      record.notes.push_back({step, "say", std::to_string(rng.below(3)), line.id});
  }
  return record;
}

Record with_other_card(Record record, int fork, int choice) {
  const Match there = record.history.at(fork);
  std::vector<Step> others;
  for (Rng rng(1); std::ssize(others) <= choice;) {
    const Step step = random_step(there, rng);
    if (step != record.history.step(fork) && std::ranges::count(others, step) == 0)
      others.push_back(step);
  }
  record.history.branch(main_line, fork, others.back());
  return record;
}

std::vector<Imported> import_text(Database& db, const std::string& text) {
  std::vector<Imported> all;
  import_records(db, {"variants", [&text] { return pieces_of(text); }},
                 [&](const Imported& one, int) { all.push_back(one); });
  return all;
}

constexpr int first_lead = 3;  // after the deal, the call and the discard

}  // namespace

TEST_CASE("merging loses no move, comment or note, and doing it again changes nothing") {
  Rng rng(1);
  for (int trial = 0; trial < 30; ++trial) {
    CAPTURE(trial);
    std::vector<Record> offers{random_variant(rng)};
    Record kept = offers[0];
    for (int count = 0; count < 6; ++count) {
      const Record& offered = offers.emplace_back(random_variant(rng));
      const History before = kept.history;
      REQUIRE(merge_into(kept, offered));
      REQUIRE(kept.history.prefix(before.length()) == before.prefix(before.length()));
      for (const Line& line : offered.history.lines()) {
        REQUIRE(std::ranges::any_of(kept.history.lines(), [&](const Line& own) {
          return shared_steps(kept.history.path(own.id), offered.history.path(line.id)) ==
                     line.length() &&
                 own.comment.find(line.comment) != std::string::npos;
        }));
      }
    }
    const Record merged = kept;
    for (const Record& offered : offers) {
      CHECK(includes(merged, offered));
      merge_into(kept, offered);
    }
    CHECK(write_record(kept) == write_record(merged));
    CHECK(read_record(write_record(kept)).notes.size() == kept.notes.size());
  }
}

TEST_CASE("two cards tried in one record give one match with two branches") {
  Database db = Database::in_memory();
  const Record won = record_won_by({Seat::south});
  for (int choice = 0; choice < 2; ++choice) {
    const WholeMatch merged = store_opened(db, won, with_other_card(won, first_lead, choice));
    CHECK(merged.hold.id == 1);
    CHECK(undated(merged.record) == stored_record(db, 1));
    CHECK(is_current(db, merged));
  }
  CHECK(list_matches(db).at(0).branches == 2);
  CHECK(count_rankings(db) == 1);
}

TEST_CASE("the same deals and players are one match, however far each record goes") {
  Database db = Database::in_memory();
  const Record won = record_won_by({Seat::south});
  const auto merged = [&](const Record& record) {
    return undated(store_opened(db, record, record).record);
  };
  merged(first_steps(won, 20));
  Record helped = won;
  helped.aids = {Aid::hints};
  CHECK(merged(helped) == helped);
  CHECK(merged(first_steps(won, 70)) == helped);

  const Record other_lead = with_other_card(won, first_lead, 0).prefix(first_lead + 1, 1);
  CHECK(store_opened(db, first_steps(won, first_lead), other_lead).record.history.path(1) ==
        other_lead.history.path());
  CHECK(count_matches(db) == 1);
  CHECK(rankings(db).at(0).aids == helped.aids);

  Record other_player = won;
  other_player.players[Seat::east].name = "Mair";
  Record other_deal = won;
  while (other_deal.history.end().phase() != Phase::deal) {
    other_deal = first_steps(other_deal, other_deal.history.length() - 1);
  }
  other_deal.history.append(seeded_deal(99, 3));
  for (const Record& other : {other_player, other_deal, first_steps(won, 0), first_steps(won, 0)}) {
    const int before = count_matches(db);
    CHECK(merged(other) == other);
    CHECK(count_matches(db) == before + 1);
  }
}

TEST_CASE("imported variants count once, even those that the match has no room for") {
  Database db = Database::in_memory();
  const Record won = record_won_by({Seat::south});
  std::string text;
  for (int choice = 0; choice < 4; ++choice) {
    Record variant = with_other_card(won, first_lead, choice);
    variant.history.set_comment(
        main_line, std::string(max_comment_length / 3, static_cast<char>('a' + choice)));
    variant.notes.push_back({first_lead, "say", std::to_string(choice)});
    text += write_record(variant);
  }
  const std::vector<Imported> first = import_text(db, text);
  const std::vector<Imported> again = import_text(db, text);
  for (std::size_t at = 0; at < 4; ++at) {
    CHECK(first.at(at).id == (at < 2 ? 1 : 2));
    CHECK(first.at(at).outcome ==
          (at % 2 == 0 ? Imported::Outcome::stored : Imported::Outcome::merged));
    CHECK((again.at(at).id == first.at(at).id &&
           again.at(at).outcome == Imported::Outcome::duplicate));
  }
  CHECK(stored_record(db, 1).history.lines().size() == 3);
  CHECK(stored_record(db, 1).notes.size() == 2);
  CHECK(count_rankings(db) == 1);
  CHECK(player_statistics(db).at(0).matches == 1);
}

TEST_CASE("a branch's comment stays with just the moves that it is about") {
  const Record plain = played_record(1);
  Record kept = plain;
  for (const int moves : {2, 1, 3}) {
    Record offered = plain;
    const LineId line = offered.history.branch(main_line, 20, plain.history.step(20));
    for (int more = 1; more < moves; ++more)
      offered.history.append(plain.history.step(20 + more), line);
    offered.history.set_comment(line, std::to_string(moves));
    REQUIRE(merge_into(kept, offered));
  }
  REQUIRE(kept.history.lines().size() == 4);
  for (LineId line = 1; line <= 3; ++line) {
    CHECK(kept.history.line(line).comment == std::to_string(kept.history.length(line) - 20));
  }
}

TEST_CASE(
    "a variant of a deleted match is that match, so that to restore it can't count it twice") {
  Database db = Database::in_memory();
  const Record record = played_record(1);
  delete_match(db, import_match(db, record).id);
  CHECK(import_match(db, with_other_card(record, first_lead, 0)).id == 1);
  CHECK(count_matches(db) == 1);
}

TEST_CASE("the notes of a branch that is overtaken go to the main line") {
  const Record whole = first_steps(played_record(1), 12);
  Record record = whole;
  const LineId withdrawn = record.history.take_back(10);
  record.notes = {{10, "say", "a", withdrawn}, {12, "say", "b", withdrawn}};
  advance_main_line(record, whole.history.step(10));
  CHECK(record.notes == std::vector<Note>{{10, "say", "a"}, {12, "say", "b", withdrawn}});
  advance_main_line(record, whole.history.step(11));
  CHECK(record.notes == std::vector<Note>{{10, "say", "a"}, {12, "say", "b"}});
}

}  // namespace tric::test

#include "storage/match_list.hpp"

#include <doctest/doctest.h>

#include "engine/notation/dates.hpp"
#include "engine/rules/games.hpp"
#include "tests/storage/stored_support.hpp"

namespace tric::test {
namespace {

using Ids = std::vector<MatchId>;

Ids listed(Database& db, const MatchQuery& query) {
  Ids ids;
  for (const MatchSummary& match : list_matches(db, query)) ids.push_back(match.id);
  return ids;
}

}  // namespace

TEST_CASE("a summary agrees with the match at every step") {
  Database db = Database::in_memory();
  const Record whole = played_record(1);
  Record record = first_steps(whole, 0);
  const Hold stored = create_match(db, record);
  for (const Step& step : whole.history.path()) {
    record.history.append(step);
    update_match(db, stored.id, record);
    const MatchSummary summary = list_matches(db).at(0);
    const Match& end = record.history.end();
    CHECK(summary.steps == end.steps());
    CHECK(summary.round == end.round_number());
    CHECK(summary.totals == end.totals());
    CHECK(summary.winners == end.winners());
    CHECK(summary.finished == (end.phase() == Phase::over));
  }
  record.history.take_back(70);
  update_match(db, stored.id, record);
  const MatchSummary summary = list_matches(db).at(0);
  CHECK(summary.totals == record.history.end().totals());
  CHECK(summary.players == record.players);
  CHECK(summary.winners.empty());
  CHECK(summary.branches == 1);
}

TEST_CASE("the list can be searched, filtered and paged") {
  Database db = Database::in_memory();
  for (const char* title : {"Łódź, 100% fair", "Nos Wener", "Dŵr a_b", "O'Brien's", "Gone"}) {
    Record record = played_record(1);
    record.title = title;
    if (record.title == "Nos Wener") record.history = History({.rules = {HouseRule::overtrump}});
    create_match(db, record);
  }
  delete_match(db, 5);

  CHECK(listed(db, {.search = "LODZ"}) == Ids{1});
  CHECK(listed(db, {.search = "łódź  sian"}) == Ids{1});
  CHECK(listed(db, {.search = "DW\u0302R"}) == Ids{3});
  CHECK(listed(db, {.search = "%"}) == Ids{1});
  CHECK(listed(db, {.search = "_"}) == Ids{3});
  CHECK(listed(db, {.search = "'"}) == Ids{4});
  CHECK(listed(db, {.search = "overtrump expert"}) == Ids{2});
  CHECK(listed(db, {.search = "2"}) == Ids{2});
  CHECK(listed(db, {.search = "wener lodz"}).empty());
  CHECK(listed(db, {.search = list_matches(db).at(0).local.substr(0, 7), .limit = 1}) == Ids{4});
  CHECK_THROWS_AS(listed(db, {.search = std::string(201, 'a')}), Error);

  CHECK(listed(db, {.show = MatchQuery::Show::unfinished}) == Ids{2});
  CHECK(listed(db, {.show = MatchQuery::Show::finished}) == Ids{4, 3, 1});
  CHECK(listed(db, {.show = MatchQuery::Show::deleted}) == Ids{5});
  CHECK(listed(db, {.offset = 1, .limit = 2}) == Ids{3, 2});
  CHECK(listed(db, {.search = "gwen", .before = 3}) == Ids{2, 1});
  CHECK(count_matches(db, {.search = "gwen", .limit = 1}) == 4);
}

TEST_CASE("a search finds a name in any script, a game, a year and a former player") {
  Database db = Database::in_memory();
  for (const char* name : {"Ștefan", "Nguyễn", "Ἑλένη", "ПЁТР", "Straße"}) {
    Record record = played_record(1);
    record.players[Seat::east].name = name;
    record.hand_over(Seat::east, {"novice", ""});
    create_match(db, record);
  }
  MatchId id = 0;
  for (const char* typed : {"stefan", "NGUYEN", "ελενη", "петр", "STRASSE"}) {
    CHECK(listed(db, {.search = typed}) == Ids{++id});
  }
  const RuleSet rules = rules_of(Game::nine_five_two);
  create_match(db, {.history = History({.rules = rules}), .date = parse_date("1999-12-31")});
  CHECK(listed(db, {.search = "nine-five-two 9-5-2 1999"}) == Ids{6});
  CHECK(list_matches(db).at(0).rules == rules);
}

}  // namespace tric::test

#include "storage/statistics.hpp"

#include <doctest/doctest.h>

#include "engine/notation/record_reader.hpp"
#include "tests/storage/stored_support.hpp"

namespace tric::test {
namespace {

// The slow way, from the matches themselves.
PlayerStatistics recounted(Database& db, const PlayerIdentity& who) {
  PlayerStatistics counted;
  visit_matches(db, [&](MatchId, const Record& record) {
    const Match& end = record.history.end();
    for (const Seat seat : all_seats) {
      if (end.phase() != Phase::over || record.players[seat] != who.info) continue;
      if (who.seat && who.seat != seat) continue;
      ++counted.matches;
      counted.wins += end.winners().contains(seat) ? 1 : 0;
      for (const RoundResult& round : end.results()) {
        const auto role = static_cast<std::size_t>(role_of(seat, round.caller));
        const int points = round.points[seat];
        counted.tallies[static_cast<std::size_t>(round.contract)][role] +=
            {1, points, points >= 0 ? 1 : 0};
      }
    }
    return true;
  });
  return counted;
}

}  // namespace

TEST_CASE("a match that a human won enters the Rankings with its total x 10") {
  Database db = Database::in_memory();
  const Record lost = record_won_by({Seat::west});
  Record won = record_won_by({Seat::south});
  won.aids = {Aid::hints, Aid::open_hands};
  create_match(db, lost);
  create_match(db, first_steps(won, won.history.length() - 1));
  CHECK(rankings(db).empty());

  const MatchId id = import_match(db, won).id;
  REQUIRE(count_rankings(db) == 1);
  const Ranking entry = rankings(db).at(0);
  CHECK(entry.name == "Siân");
  CHECK(entry.score == won.history.end().totals()[Seat::south] * 10);
  CHECK(entry.match == id);
  CHECK(entry.aids == won.aids);
  CHECK_FALSE(entry.tied);

  delete_match(db, id);
  CHECK(rankings(db).empty());
  restore_match(db, id);
  CHECK(rankings(db).size() == 1);
}

TEST_CASE("each human in a tie enters the Rankings, and they share a place") {
  Database db = Database::in_memory();
  Record tie = record_won_by({Seat::south, Seat::east});
  create_match(db, tie);
  CHECK(count_rankings(db) == 1);
  tie.players[Seat::east] = {"human", ""};
  create_match(db, tie);
  const std::vector<Ranking> entries = rankings(db);
  REQUIRE(entries.size() == 3);
  for (const Ranking& entry : entries) CHECK((entry.tied && entry.place == 1));
  CHECK(entries[0].match == 1);
}

TEST_CASE("a played-out position is no match") {
  Database db = Database::in_memory();
  create_match(db, read_record("player south human Siân\nposition\ncontract notrump\n"
                               "taken south 15 west 0 east 0\n"
                               "hand south AH\nhand west KH\nhand east QH\nplay AH KH QH\n"));
  CHECK(rankings(db).empty());
  CHECK(player_statistics(db).empty());
}

TEST_CASE("the summaries equal a recount after finishes, take-backs, new players and deletes") {
  Database db = Database::in_memory();
  const std::array<PlayerInfo, 5> pool{
      {{"human", "Siân"}, {"human", ""}, {"novice", "Gwen"}, {"expert", "Gwen"}, {"", ""}}};
  Rng rng(1);
  int seats_counted = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Record record = played_record(seed);
    for (const Seat seat : all_seats) record.players[seat] = pool[rng.next() % pool.size()];
    StoredMatch stored = create_match(db, first_steps(record, record.history.length() - 1));
    append_step(db, stored, record);
    if (seed % 5 == 1) record.history.take_back(100);
    if (seed % 5 == 2) record.players[Seat::west] = {"human", "Mair"};
    if (seed % 5 != 0) update_match(db, stored, record);
    if (seed % 5 >= 3) delete_match(db, stored.id);
    if (seed % 5 == 4) restore_match(db, stored.id);
    if (seed % 5 != 1 && seed % 5 != 3) seats_counted += seat_count;
  }

  int seats = 0;
  int human_wins = 0;
  for (const PlayerStatistics& player : player_statistics(db)) {
    const PlayerStatistics expected = recounted(db, player.who);
    CHECK(player.matches == expected.matches);
    CHECK(player.wins == expected.wins);
    CHECK(player.tallies == expected.tallies);
    CHECK(player.tally().rounds == 3 * player.matches);
    CHECK(std::ssize(recent_results(db, player.id)) == player.matches);
    seats += player.matches;
    if (player.who.info.is_human()) human_wins += player.wins;
  }
  CHECK(seats == seats_counted);
  const std::vector<Ranking> entries = rankings(db, -1);
  CHECK(std::ssize(entries) == human_wins);
  CHECK(std::ranges::is_sorted(entries, std::greater(), &Ranking::score));
}

TEST_CASE("a player's loss over time is the reviews' loss a round, oldest first") {
  Database db = Database::in_memory();
  for (int number = 1; number <= 4; ++number) {
    const Record record = played_record(static_cast<std::uint64_t>(number));
    const MatchId id = create_match(db, record).id;
    if (number == 3) continue;
    const int last = record.history.length();
    const Move call = std::get<Move>(record.history.step(1));
    const Move card = std::get<Move>(record.history.step(last - 1));
    save_review(
        db, id,
        {last,
         {{2, 1, Seat::south, call, call, 1.0 * number}, {last, 3, Seat::west, card, card, 9}}});
  }
  const PlayerStatistics human = player_statistics(db).at(0);
  REQUIRE(human.who.info.name == "Siân");
  const std::vector<Performance> losses = recent_losses(db, human.id, 2);
  REQUIRE(losses.size() == 2);
  CHECK(losses[0].loss == 1.0);
  CHECK(losses[1].loss == 2.0);
  CHECK(losses[1].match == 4);
}

}  // namespace tric::test

#include "storage/statistics.hpp"

#include <doctest/doctest.h>

#include "engine/notation/dates.hpp"
#include "engine/notation/record_reader.hpp"
#include "engine/rules/games.hpp"
#include "storage/played_rounds.hpp"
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

PlayerStatistics statistics_of(Database& db, const PlayerInfo& info) {
  for (const PlayerStatistics& player : player_statistics(db)) {
    if (player.who.info == info) return player;
  }
  return {};
}

// The match, with south handed from a computer to its own player after `steps` steps.
Record taken_over(const Record& whole, int steps) {
  Record record = first_steps(whole, steps);
  record.players[Seat::south] = {"club", "Mair"};
  record.hand_over(Seat::south, whole.players[Seat::south]);
  record.history = whole.history;
  return record;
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

TEST_CASE("part of a match is not a match") {
  Database db = Database::in_memory();
  Record last_round = played_record(1);
  last_round.history = History({.rounds = 3, .first_round = 3, .totals = {{26, -13, -13}}});
  for (Rng rng(1); last_round.history.end().phase() != Phase::over;) {
    last_round.history.append(random_step(last_round.history.end(), rng));
  }
  create_match(db, last_round);
  CHECK(rankings(db).empty());
  CHECK(player_statistics(db).empty());
  CHECK(played_games(db).empty());
}

TEST_CASE("a seat counts only for what each player played in it") {
  Database db = Database::in_memory();
  const Record won = record_won_by({Seat::south});
  int second_deal = 1;
  while (std::holds_alternative<Move>(won.history.step(second_deal))) ++second_deal;
  struct Split {
    int steps, computer_rounds, human_rounds;
  };
  for (const Split& split : {Split{won.history.length() - 3, 2, 0}, Split{second_deal, 1, 2},
                             Split{2, 0, 2}, Split{1, 0, 3}, Split{won.history.length(), 3, 0}}) {
    CAPTURE(split.steps);
    const MatchId id = create_match(db, taken_over(won, split.steps)).id;
    const PlayerStatistics human = statistics_of(db, won.players[Seat::south]);
    const PlayerStatistics computer = statistics_of(db, {"club", "Mair"});
    CHECK(human.tally().rounds == split.human_rounds);
    CHECK(computer.tally().rounds == split.computer_rounds);
    CHECK(human.wins == (split.human_rounds == 3 ? 1 : 0));
    CHECK(computer.matches == (split.computer_rounds == 3 ? 1 : 0));
    CHECK(count_rankings(db) == human.wins);
    CHECK(statistics_of(db, won.players[Seat::west]).matches == 1);
    delete_match(db, id);
    CHECK(count_players(db) == 0);
  }
}

TEST_CASE("each set of rules and quotas has its own Rankings and statistics") {
  Database db = Database::in_memory();
  const std::array<RuleSet, 3> games{RuleSet(), RuleSet({}, {9, 5, 2}), rules_of(Game::polish)};
  for (std::uint64_t seed = 0; seed < 9; ++seed) {
    create_match(db, {.players = {{{{"human", "A"}, {"human", "B"}, {"human", "C"}}}},
                      .history = random_history(seed, 3, games[seed % 3])});
  }
  CHECK(played_games(db).size() == 3);
  CHECK(count_players(db) == 9);
  const std::vector<Ranking> all = rankings(db, -1);
  CHECK(std::ranges::is_sorted(all, std::greater(), &Ranking::score));
  for (const RuleSet& rules : games) {
    std::vector<Ranking> own = all;
    std::erase_if(own, [&](const Ranking& entry) { return entry.rules != rules; });
    const std::vector<Ranking> picked = rankings(db, -1, rules);
    CHECK(std::ranges::equal(own, picked, {}, &Ranking::place, &Ranking::place));
    CHECK(picked.at(0).place == 1);
    CHECK(count_rankings(db, rules) == std::ssize(own));
    CHECK(count_players(db, rules) == 3);
    for (const PlayerStatistics& player : player_statistics(db, -1, rules)) {
      CHECK((player.rules == rules && player.matches == 3));
    }
  }
  CHECK(rankings(db, -1, rules_of(Game::sergeant_major)).empty());
}

TEST_CASE("under twelve-wins the match is that seat's alone, whatever the totals") {
  Record record;
  record.players = {{{{"human", "A"}, {"human", "B"}, {"human", "C"}}}};
  const auto won_from_behind = [](const Match& end) {
    const std::optional<Seat> winner = end.outright_winner();
    return winner && end.totals()[*winner] < *std::ranges::max_element(end.totals());
  };
  for (std::uint64_t seed = 0; !won_from_behind(record.history.end()); ++seed) {
    record.history = random_history(seed, 18, {HouseRule::twelve_wins});
  }
  Database db = Database::in_memory();
  create_match(db, record);
  REQUIRE(count_rankings(db) == 1);
  CHECK(rankings(db).at(0).seat == record.history.end().outright_winner());
}

TEST_CASE("the points lost are summed by idea, and listed by the dates of the matches") {
  Database db = Database::in_memory();
  for (const int day : {2, 1}) {
    Record record = played_record(static_cast<std::uint64_t>(day));
    record.date = parse_date("2026-03-0" + std::to_string(day));
    Review review{.steps = record.history.length()};
    const auto add = [&](Seat seat, double loss, Verdict verdict, std::optional<Idea> idea) {
      const int step = 2 + static_cast<int>(review.grades.size());
      const Move move = std::get<Move>(record.history.step(step - 1));
      review.grades.push_back(
          {step, 1 + step % 2, seat, move, move, loss, 0, verdict, {}, {}, idea});
    };
    add(Seat::south, day, Verdict::blunder, Idea::duck);
    add(Seat::south, 0.25, Verdict::inaccuracy, std::nullopt);
    add(Seat::south, 0.125, Verdict::fine, std::nullopt);
    add(Seat::west, 9, Verdict::blunder, Idea::duck);
    if (day == 2) add(Seat::south, 4, Verdict::blunder, Idea::finesse);
    save_review(db, create_match(db, record).id, review);
  }
  const Form form = form_of(rounds_of(db, player_statistics(db).at(0)));
  CHECK(form.losses.at(0).date == "2026-03-01");
  const std::vector<IdeaLoss>& losses = form.weaknesses;
  REQUIRE(losses.size() == 3);
  CHECK((losses[0].idea == Idea::finesse && losses[0].over_time == std::vector{0.0, 4.0 / 3}));
  CHECK((losses[1].idea == Idea::duck && losses[1].moves == 2 && losses[1].loss == 3));
  CHECK(losses[1].over_time == std::vector{1.0 / 3, 2.0 / 3});
  CHECK((!losses[2].idea && losses[2].loss == 0.5));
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
    const Hold stored = create_match(db, first_steps(record, record.history.length() - 1));
    update_match(db, stored.id, record);
    if (seed % 5 == 1) record.history.take_back(100);
    if (seed % 5 == 2) record.players[Seat::west] = {"human", "Mair"};
    if (seed % 5 != 0) update_match(db, stored.id, record);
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
  const std::vector<MatchLoss> losses = form_of(rounds_of(db, human), 2).losses;
  REQUIRE(losses.size() == 2);
  CHECK(losses[0].loss == 2.0 / 3);
  CHECK(losses[1].loss == 4.0 / 3);
  CHECK(losses[1].match == 4);
}

}  // namespace tric::test

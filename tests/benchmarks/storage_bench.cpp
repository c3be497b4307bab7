// Fills a database with random matches, and times what a user waits for. See docs/figures.md.

#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <string>
#include <thread>

#include "storage/learners.hpp"
#include "storage/match_keeping.hpp"
#include "storage/match_list.hpp"
#include "storage/played_rounds.hpp"
#include "storage/sql/connection.hpp"
#include "tests/support/random_match.hpp"

namespace tric {
namespace {

// Dealing and playing would cost more than storing, so the same 500 matches of 18 rounds come round
// again under other names. One in ten is unfinished, and one in twenty has a review.
void fill(Database& db, int count) {
  std::vector<History> histories;
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    const History whole = test::random_history(seed, 18);
    histories.push_back(seed % 10 == 9 ? whole.prefix(whole.length() / 2) : whole);
  }
  const std::array<std::string, 4> names{"Siân", "Łucja", "Dafydd", "Małgorzata"};
  const auto store = [&](std::size_t number) {
    const Record record{
        .title =
            "Club night " + std::to_string(number / 10) + ", table " + std::to_string(number % 10),
        .players = {{{{"human", names[number % 4] + ' ' + std::to_string(number % 997)},
                      {"expert", "Gwen"},
                      {"novice", "Huw"}}}},
        .seed = number,
        .history = histories[number % histories.size()]};
    const MatchId id = create_match(db, record).id;
    const Move call = std::get<Move>(record.history.step(1));
    if (number % 20 == 0)
      save_review(db, id, {record.history.length(), {{2, 1, Seat::south, call, call, 0.5}}});
  };
  for (int next = count_matches(db); next < count;) {
    db.atomically([&] {
      for (const int end = std::min(count, next + 1000); next < end; ++next) {
        store(static_cast<std::size_t>(next));
      }
    });
  }
}

// Each run opens the database anew, so SQLite's cache starts empty, as it does for a command.
void measure(const char* what, const std::filesystem::path& file,
             const std::function<void(Database&)>& work) {
  std::array<double, 5> runs{};
  for (double& ms : runs) {
    const auto start = std::chrono::steady_clock::now();
    Database db(file);
    work(db);
    ms =
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
  }
  std::ranges::sort(runs);
  std::printf("%-24s median %7.1f ms, slowest %7.1f ms\n", what, runs[2], runs.back());
}

void show_page(Database& db, const MatchQuery& query) {
  list_matches(db, query);
  count_matches(db, query);
}

void report(const std::filesystem::path& file) {
  measure("start-up and resume", file, [](Database& db) {
    const MatchId id = match_to_resume(db).value_or(1);
    load_match(db, id);
    load_decisions(db, id);
  });
  measure("list, first page", file, [](Database& db) { show_page(db, {}); });
  measure("list, last page", file,
          [](Database& db) { list_matches(db, {.offset = std::max(0, count_matches(db) - 50)}); });
  measure("search, many found", file,
          [](Database& db) { show_page(db, {.search = "lucja gwen"}); });
  measure("search, none found", file,
          [](Database& db) { show_page(db, {.search = "night nobody"}); });
  measure("search, four words", file,
          [](Database& db) { show_page(db, {.search = "club night 777, sian"}); });
  measure("search, a date", file, [](Database& db) { show_page(db, {.search = "1999-12"}); });
  measure("statistics", file, [](Database& db) {
    rankings(db);
    count_rankings(db);
    count_players(db);
    for (const PlayerStatistics& player : player_statistics(db)) {
      recent_results(db, player.id);
    }
  });
  Database db(file);
  const Learner learner = add_learner(db, "Siân 0");
  measure("a learner's level", file, [&](Database& read) { form_of(read, learner); });

  const int count = count_matches(db);
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  std::printf("%d matches, %.0f bytes a match, peak memory %.1f MB\n", count,
              static_cast<double>(std::filesystem::file_size(file)) / count,
              static_cast<double>(usage.ru_maxrss) / 1024);
}

// A hundred moves a second, each in a commit of its own, beside a reader that never rests for long.
void time_moves(const std::filesystem::path& file, const std::string& journal) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds between_moves(10);
  Database db(file);
  if (journal == "wal") db.connection().script("PRAGMA journal_mode = WAL");
  const std::jthread reader([&file](const std::stop_token& stop) {
    for (Database read(file, Database::Access::read); !stop.stop_requested();) {
      show_page(read, {});
      std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
  });
  const History whole = test::random_history(1, 18);
  WholeMatch base{.record = {.history = whole.prefix(0)}};
  std::vector<double> waits;
  auto due = Clock::now();
  for (const Step& step : whole.path()) {
    std::this_thread::sleep_until(due += between_moves);
    WholeMatch longer = base;
    longer.record.history.append(step);
    store(db, base, longer);
    base = std::move(longer);
    waits.push_back(std::chrono::duration<double, std::milli>(Clock::now() - due).count());
  }
  std::ranges::sort(waits);
  std::printf("%zu moves stored after: median %.1f ms, 99th percentile %.1f ms\n", waits.size(),
              waits[waits.size() / 2], waits[waits.size() * 99 / 100]);
}

}  // namespace
}  // namespace tric

int main(int argc, char** argv) try {
  const std::vector<std::string> args(argv + 1, argv + argc);
  if (args.size() == 3 && args[0] == "fill") {
    tric::Database db(args[1]);
    tric::fill(db, std::stoi(args[2]));
  } else if (args.size() == 2 && args[0] == "time") {
    tric::report(args[1]);
  } else if (args.size() >= 2 && args[0] == "moves") {
    tric::time_moves(args[1], args.back());
  } else {
    std::fputs("usage: storage_bench fill FILE COUNT | time FILE | moves FILE [wal]\n", stderr);
    return 2;
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}

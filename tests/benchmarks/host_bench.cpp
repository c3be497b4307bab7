// Loads `tric host` with guests on loopback, drops them and kills it. See docs/figures.md.

#include <algorithm>
#include <cstdio>
#include <string>

#include "tests/support/paths.hpp"
#include "tests/tool/commands/crowd.hpp"

namespace tric::test {
namespace {

int measure(int tables, int seconds) {
  const TempDir folder;
  Crowd crowd(folder / "host.db", tables, 1);
  const double before = crowd.processor_seconds();
  crowd.play(seconds);
  const double spent = crowd.processor_seconds() - before;
  std::vector<double>& delays = crowd.delays;
  std::ranges::sort(delays);
  const auto milliseconds = [&](std::size_t percent) {
    return 1000 * delays.at((delays.size() - 1) * percent / 100);
  };
  std::printf(
      "%d tables, %zu moves in %d s: median %.1f ms, 99%% within %.1f ms, worst %.1f ms; "
      "%.2f ms of processor time a move; %d MB\n",
      tables, delays.size(), seconds, milliseconds(50), milliseconds(99), milliseconds(100),
      1000 * spent / static_cast<double>(delays.size()), crowd.peak_megabytes());
  return crowd.count_losses();
}

// The tables play fast, so that most of the blows fall while a move is on its way.
int strike(const char* name, int times, void (Crowd::*blow)(), double apart) {
  const TempDir folder;
  Crowd crowd(folder / "host.db", 10, 0.02);
  Rng rng(7);
  for (int done = 0; done < times; ++done) {
    crowd.play(apart * 2 * rng.unit());
    (crowd.*blow)();
  }
  const int lost = crowd.count_losses();
  std::printf("%d %s: %d moves, %d views seen, %d lost\n", times, name,
              static_cast<int>(crowd.delays.size()), crowd.views, lost);
  return lost;
}

}  // namespace
}  // namespace tric::test

int main(int count, char** arguments) try {
  using namespace tric::test;
  if (count != 5) {
    std::fputs("Usage: host_bench TABLES SECONDS DROPS KILLS\n", stderr);
    return 2;
  }
  int lost = measure(std::stoi(arguments[1]), std::stoi(arguments[2]));
  lost += strike("dropped connections", std::stoi(arguments[3]), &Crowd::drop_a_connection, 0.005);
  lost += strike("kills", std::stoi(arguments[4]), &Crowd::kill_and_restart, 0.05);
  return lost == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}

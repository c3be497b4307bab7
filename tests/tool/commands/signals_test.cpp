#include <doctest/doctest.h>

#include <csignal>

#include "tests/support/paths.hpp"
#include "tests/support/processes.hpp"
#include "tests/tool/commands/run_tric.hpp"

namespace tric::test {
namespace {

// It starts a child, sends its parent a signal, and hangs. It notes both process ids in `ids`.
std::string bot_that_signals(int signal, const std::filesystem::path& ids) {
  return R"(cmd:sh -c 'trap "" HUP INT TERM; read -r view; sleep 600 & echo $$ $! >>"$0"; kill -)" +
         std::to_string(signal) + " $PPID; wait' " + ids.string();
}

}  // namespace

TEST_CASE("a bot that hangs ends with its child, whichever signal ends a command") {
  const std::string position = sample_path("position.358");
  const std::string view = run_tric({"show", position, "--at", "1", "--as", "west", "--json"}).out;
  for (const int signal : {SIGHUP, SIGINT, SIGTERM, SIGQUIT, SIGKILL}) {
    const TempDir folder;
    const std::string bot = bot_that_signals(signal, folder / "ids");
    const std::vector<std::vector<std::string>> calls{
        {"play", "--south", bot},
        {"arena", bot, "novice", "--threads", "1"},
        {"think", position, "--at", "1", "--bot", bot},
        {"bot", bot}};
    for (const std::vector<std::string>& call : calls) {
      INFO(call[0], " and signal ", signal);
      const Run run = run_tric(call, view);
      const bool in_order = call[0] != "bot" && signal != SIGQUIT && signal != SIGKILL;
      CHECK(run.status == (in_order ? 1 : 128 + signal));
    }
    std::ifstream ids(folder / "ids");
    std::size_t count = 0;
    for (std::string id; ids >> id; ++count) CHECK(comes_true([&] { return !is_running(id); }));
    CHECK(count == 2 * calls.size());
  }
}

}  // namespace tric::test

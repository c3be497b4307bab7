#include "tool/platform/child_process.hpp"

#include <doctest/doctest.h>

#include <filesystem>
#include <thread>

#include "tests/support/processes.hpp"
#include "tests/support/refusal_of.hpp"
#include "tests/support/scoped_variable.hpp"

namespace tric::test {
namespace {

using Outcome = ChildProcess::Outcome;
constexpr ChildProcess::Limits patient{std::chrono::seconds(60), 1000};

}  // namespace

TEST_CASE("a command is split as a shell would, and nothing in it is run") {
  const ScopedVariable home("HOME", "/home/gwen");
  CHECK(split_command(R"( ~/bot  'a "b' "c \"d\n" e\ f '' $(x);y )") ==
        std::vector<std::string>{"/home/gwen/bot", "a \"b", "c \"d\\n", "e f", "", "$(x);y"});
  CHECK_THROWS_AS(split_command("bot 'a"), Error);
  CHECK(refusal_of([] { ChildProcess("./no-such-bot -x"); }) ==
        "can't start ./no-such-bot: there is no such file or folder");
}

TEST_CASE("a child answers line by line") {
  ChildProcess child("sh -c 'while read -r a; do echo log $a >&2; echo; echo $a$a; done'");
  CHECK(child.ask("x\n", patient).line == "xx");
  CHECK(child.ask("y\n", patient).line == "yy");
  CHECK(child.take_errors() == "log x\nlog y\n");
  CHECK(child.take_errors().empty());
}

TEST_CASE("a child that ends, hangs or floods is told apart") {
  ChildProcess crashing("sh -c 'exit 3'");
  // More than a pipe holds, so that the write meets a closed pipe.
  CHECK(crashing.ask(std::string(1'000'000, 'x'), patient).outcome == Outcome::ended);
  CHECK(Voice{}(crashing.finish()) == "exit status 3");
  CHECK(ChildProcess("printf unfinished").ask("", patient).line == "unfinished");
  CHECK(ChildProcess("cat /dev/zero").ask("", patient).outcome == Outcome::too_long);
  CHECK(ChildProcess("yes ''").ask("", patient).outcome == Outcome::too_long);

  ChildProcess noisy("sh -c 'yes >&2'");
  CHECK(noisy.ask("", {std::chrono::milliseconds(50), 1000}).outcome == Outcome::timed_out);
  CHECK(noisy.take_errors().size() <= ChildProcess::kept_error_bytes);

  const std::stop_source stop;
  const std::jthread stopper([&stop] { stop.request_stop(); });
  CHECK(ChildProcess("sleep 600").ask("", patient, stop.get_token()).outcome == Outcome::cancelled);
}

TEST_CASE("a child leaves no process behind") {
  std::string own;
  std::string started;
  {
    ChildProcess child("sh -c 'trap \"\" TERM; sleep 600 & echo $$; echo $!; wait'");
    own = child.ask("", patient).line;
    started = child.ask("", patient).line;
    REQUIRE(is_running(started));
  }
  CHECK(!std::filesystem::exists("/proc/" + own));
  CHECK(comes_true([&] { return !is_running(started); }));
}

}  // namespace tric::test

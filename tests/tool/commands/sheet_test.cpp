#include <doctest/doctest.h>

#include <filesystem>
#include <string>
#include <vector>

#include "tests/support/paths.hpp"
#include "tests/tool/commands/run_tric.hpp"

namespace tric::test {

TEST_CASE("sheet writes the kind of page that its source asks for") {
  const TempDir folder;
  const auto has = [&](std::vector<std::string> arguments, const std::string& words) {
    arguments.insert(arguments.begin(), {"sheet", "-o", folder / "s.html"});
    const Run run = run_tric(arguments);
    CHECK_MESSAGE(run.status == 0, run.err);
    return file_contents(folder / "s.html").find(words) != std::string::npos;
  };
  const std::string lesson = sample_path("lessons/05-exchange.358");
  CHECK(has({sample_path("short-match.358"), "--at", "1", "--as", "west"}, "10 cards face down"));
  CHECK(has({lesson}, "<h1>Answers</h1>"));
  CHECK(!has({lesson, "--at", "2", "--no-review"}, "<h1>Answers</h1>"));
  CHECK(has({"--rules", "--game", "sergeant-major"}, "The dealer is the caller."));
  CHECK(has({"--strategy"}, "In No tricks, play the highest card that still loses."));
  CHECK(!has({"--strategy", "--game", "sergeant-major"}, "In No tricks"));
  CHECK(has({"--score", "--rule", "suits-only"}, "12 rounds"));
  CHECK(has({"--score", "--rounds", "6", "--lang", "pl"}, "6 rozdań"));
}

TEST_CASE("sheet refuses a wrong call or a bad source, and spoils no file") {
  const TempDir folder;
  const std::string file = folder / "kept.358";
  std::filesystem::copy_file(sample_path("position.358"), file);
  const auto status = [&](std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"sheet", "-o", file});
    return run_tric(arguments, "play AS\n").status;
  };
  CHECK(status({}) == 2);
  CHECK(status({"--rules", "--score"}) == 2);
  CHECK(status({"--strategy", "--rules"}) == 2);
  CHECK(status({"--rules", "--as", "west"}) == 2);
  CHECK(status({"--score", "--rounds", "7"}) == 2);
  CHECK(status({file}) == 2);
  CHECK(status({"-"}) == 1);
  CHECK(status({sample_path("position.358"), "--at", "99"}) == 1);
  CHECK(file_contents(file) == file_contents(sample_path("position.358")));
}

}  // namespace tric::test

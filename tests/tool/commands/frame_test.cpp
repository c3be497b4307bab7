#include <doctest/doctest.h>

#include <sstream>

#include "tests/engine/notation/example_records.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/refusal_of.hpp"
#include "tests/tool/commands/run_tric.hpp"

namespace tric::test {

TEST_CASE("every command has help with an example, and a row in the docs") {
  const Run help = run_tric({"--help"});
  REQUIRE(help.status == 0);
  const std::string docs = file_contents(source_dir() / "docs/commands.md");
  std::istringstream lines(help.out.substr(help.out.find("Commands, ")));
  std::string line;
  std::getline(lines, line);
  int commands = 0;
  for (; std::getline(lines, line) && !line.empty(); ++commands) {
    std::string name;
    std::istringstream(line) >> name;
    CAPTURE(name);
    const Run own = run_tric({name, "--help"});
    CHECK(own.status == 0);
    CHECK(own.out.find("tric " + name, own.out.find("Example: ")) != std::string::npos);
    CHECK(docs.find("| `tric " + name) != std::string::npos);
  }
  CHECK(commands >= 12);
  CHECK(run_tric({"--version"}).out.starts_with("tric 1."));
}

TEST_CASE("a wrong call gives status 2 and says what is wrong") {
  const std::vector<std::pair<std::vector<std::string>, std::string>> calls{
      {{"shwo", "-"}, "did you mean \"show\"?"},
      {{"show"}, "give either a record file"},
      {{"show", "-", "--match", "1"}, "give either a record file"},
      {{"show", "-", "more"}, "\"more\" is one argument too many"},
      {{"show", "-", "--jsno"}, "did you mean \"--json\"?"},
      {{"show", "-", "--at"}, "--at needs a value"},
      {{"show", "-", "--at", "-1"}, "--at: \"-1\" is not a whole number from 0"},
      {{"show", "-", "--at=1", "--at=2"}, "--at is written twice"},
      {{"show", "-", "--as", "north"}, "--as: \"north\" is not a seat"},
      {{"show", "-", "--lang", "de"}, "--lang: use one of: en, cy, pl"},
      {{"think", "-", "--bot", "human"}, "a computer player is needed"},
      {{"arena", "novice"}, "\"FIELD\" is missing"},
      {{"arena", "novice", "novice", "--rounds", "4"}, "a multiple of 3"},
      {{"arena", "novice", "novice", "--rule", "overtrmp"}, "did you mean \"overtrump\"?"}};
  for (const auto& call : calls) {
    const Run run = run_tric(call.first, example_position);
    CAPTURE(run.err);
    CHECK(run.status == 2);
    CHECK(run.out.empty());
    CHECK(run.err.find(call.second) != std::string::npos);
  }
}

TEST_CASE("bad input gives status 1, with its file and line") {
  const TempDir folder;
  const std::string file = folder / "bad.358";
  put_file(file, replaced(example_round, "AS 2S 3S", "AS 4H"));
  const Run bad = run_tric({"--json", "--lang", "en", "show", file});
  CHECK(bad.status == 1);
  CHECK(bad.out.empty());
  CHECK(bad.err == file + ":20: west must follow suit: holds 2S 4S 7S TS\n");
  CHECK(run_tric({"show", folder / "none.358"}).status == 1);
  CHECK(run_tric({"show", "--match", "7"}).status == 1);
  CHECK(run_tric({"show", "-", "--at", "3"}, example_position).err ==
        "tric: there is no step 3: the steps go from 0 to 2\n");
}

TEST_CASE("no control character reaches the terminal") {
  const std::string record =
      "title \x1B]0;x\a\nplayer east human \x1B[2J\u009B\n" + example_position;
  for (const Run& run :
       {run_tric({"show", "-"}, record), run_tric({"show", "-", "--json"}, record),
        run_tric({"show", "\x1B[2J.358"}), run_tric({"bot", "\x1B[2J"}),
        run_tric({"think", "-", "--bot", R"(cmd:sh -c "printf '\033[2J' >&2")"}, record)}) {
    const std::string all = run.out + run.err;
    CHECK(all.find("[2J") != std::string::npos);
    CHECK(all.find_first_of("\x1B\a\x9B") == std::string::npos);
  }
}

}  // namespace tric::test

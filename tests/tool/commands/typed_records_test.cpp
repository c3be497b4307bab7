#include <doctest/doctest.h>

#include <nlohmann/json.hpp>
#include <string>

#include "tests/engine/notation/example_records.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/refusal_of.hpp"
#include "tests/tool/commands/run_tric.hpp"
#include "tool/platform/files.hpp"
#include "tool/session/link.hpp"

namespace tric::test {
namespace {

struct TypedRecords {
  Run run(const std::vector<std::string>& arguments, std::string_view input = {}) const {
    return run_tric(arguments, input, {"TRIC_DB=" + (folder / "m.db").string()});
  }
  TempDir folder;
};

}  // namespace

TEST_CASE_FIXTURE(TypedRecords,
                  "a sorted hand's call is not graded, wherever its record has been") {
  const auto calls_graded = [&](const std::string& record) {
    const Run review = run({"review", "-", "--effort", "1", "--json"}, record);
    REQUIRE(review.status == 0);
    return nlohmann::json::parse(review.out).at("decisions").size();
  };
  const std::string sorted =
      "round 1\ndealer east\nhand south ♠KQJ10 ♥K106 ♦AQ9 ♣KQ10743\nhand west ?\nhand east ?\n"
      "contract clubs\n";
  CHECK(calls_graded(replaced(sorted, "K106", "K10 | ♥6")) == 1);
  CHECK(calls_graded(sorted) == 0);
  REQUIRE(run({"import", "-"}, sorted).status == 0);
  const std::string exported = run({"export", "1"}).out;
  CHECK(calls_graded(exported) == 0);
  CHECK(calls_graded(write_link({.text = exported, .step = 2})) == 0);
}

TEST_CASE_FIXTURE(TypedRecords, "a record is read and stored under the rules asked for") {
  const std::string record = example_position + "play 4D\n";
  CHECK(run({"show", "-"}, record).err.ends_with("--rule free-trumping\n"));
  for (const char* command : {"show", "review", "import"}) {
    CHECK(run({command, "-", "--game", "polish"}, record).status == 0);
  }
  CHECK(run({"export", "1"}).out.find("rule free-trumping") != std::string::npos);
  CHECK(
      run({"show", "-", "--game", "polish"}, record + "play KS").err.find(":11: south does not") !=
      std::string::npos);
}

TEST_CASE_FIXTURE(TypedRecords, "other bytes than UTF-8 are refused until --encoding names them") {
  const std::string bytes = example_position + "player west club \xA3ucja\n";
  const Run refused = run({"show", "-"}, bytes);
  CHECK(refused.status == 1);
  CHECK(refused.err.starts_with("stdin:10: this line is not UTF-8"));
  const Run named = run({"show", "-", "--encoding", "windows-1250"}, bytes);
  CHECK(named.out.find("Łucja") != std::string::npos);
  CHECK(named.err.empty());
  CHECK(run({"show", "-", "--encoding", "klingon"}, bytes).status == 2);
}

TEST_CASE_FIXTURE(TypedRecords, "a mail opens as its link, whatever its words and its encoding") {
  const std::string mail =
      "Round 2 was the fun one, \xA3ucja.\nHand on heart!\nPlay it through:\n" +
      write_link({.text = example_round, .step = 3}) + "\nposition is all\n";
  CHECK(run({"show", "-"}, mail).out.find("Siân") != std::string::npos);
  write_file(folder / "mail.txt", mail);
  CHECK(run({"import", (folder / "mail.txt").string(), "--encoding", "windows-1250"}).out == "1\n");
  CHECK(run({"export", "1"}).out.find("Siân") != std::string::npos);
}

TEST_CASE_FIXTURE(TypedRecords, "import takes a file of any size, or none of it") {
  const std::filesystem::path file = folder / "large.358";
  const std::string padding = std::string(max_line_bytes - 1, '#') + '\n';
  const auto write = [&](std::size_t bytes, const std::string& end) {
    AtomicFile large(file);
    for (std::size_t line = 0; line * padding.size() <= bytes; ++line) {
      if (line % 128 == 0) large.write("format 1\n" + example_position);
      large.write(padding);
    }
    large.write(end);
    large.commit();
  };
  write(9 * megabyte, example_round + "play AS\n");
  CHECK(run({"import", file.string()}).status == 1);
  CHECK(run({"import", "-"}, read_file(file)).status == 1);
  CHECK(!std::filesystem::exists(folder / "m.db"));
  write(max_file_bytes, example_round);
  CHECK(run({"import", file.string()}).out.ends_with("1\n2\n"));
}

}  // namespace tric::test

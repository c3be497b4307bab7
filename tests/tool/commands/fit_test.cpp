#include <doctest/doctest.h>

#include "tests/support/paths.hpp"
#include "tests/tool/commands/run_tric.hpp"
#include "tool/platform/files.hpp"

namespace tric {
namespace {

TEST_CASE("fit writes weights that an expert can play by, the same for the same seed") {
  const test::TempDir folder;
  const std::string file = (folder.path() / "My Own.weights").string();
  const auto fitted = [&](const char* seed) {
    REQUIRE(test::run_tric({"fit", "-o", file, "--practice", "20", "--seed", seed}).status == 0);
    return read_file(file);
  };
  const std::string first = fitted("1");
  CHECK((fitted("1") == first));
  CHECK((fitted("2") != first));

  const auto think = [&] {
    return test::run_tric({"think", test::sample_path("short-match.358"), "--at", "1", "--bot",
                           "expert:effort=1,weights=" + file});
  };
  CHECK(think().status == 0);
  std::filesystem::resize_file(file, first.size() / 2);
  const test::Run refused = think();
  CHECK(refused.status == 1);
  CHECK(refused.err.find("My Own.weights\" is wrong: the weights are damaged") !=
        std::string::npos);
}

TEST_CASE("fit refuses a file that it cannot write before it starts") {
  const test::TempDir folder;
  CHECK(test::run_tric({"fit", "-o", (folder.path() / "no" / "mine.weights").string()}).status ==
        1);
  CHECK(test::run_tric({"fit"}).status == 2);
}

}  // namespace
}  // namespace tric

#include "tool/panels/workspace.hpp"

#include <doctest/doctest.h>

#include <filesystem>
#include <string>

#include "tests/support/paths.hpp"
#include "tests/tool/app/headless.hpp"

namespace tric::test {

TEST_CASE("requests are taken by type, each once and in the order asked") {
  const TempDir folder;
  Workspace workspace(folder / "m.db", start_player);
  workspace.ask(Import{"a"});
  workspace.ask(Request::rules);
  workspace.ask(Import{"b"});
  CHECK_FALSE(workspace.take<Practise>());
  CHECK(workspace.take<Request>() == Request::rules);
  CHECK(workspace.take<Import>().value().file == "a");
  CHECK(workspace.take<Import>().value().file == "b");
  CHECK_FALSE(workspace.take<Import>());
}

TEST_CASE("a notice that comes with a wish to practise stays with its puzzle, and goes with it") {
  const TempDir folder;
  Headless window(folder / "m.db");
  window.settle();
  window.workspace().ask(Practise{"Gwen", {}});
  window.workspace().go_to(Tab::learn);
  window.settle();
  REQUIRE(Headless::find("puzzle/answer"));
  CHECK(Headless::find("notice/learner/close"));
  window.click("puzzle/leave");
  CHECK_FALSE(Headless::find("notice/learner/close"));
}

TEST_CASE("no feature includes another") {
  const std::string include = "#include \"tool/features/";
  int own_includes = 0;
  for (const auto& file :
       std::filesystem::recursive_directory_iterator(source_dir() / "tool/features")) {
    if (!file.is_regular_file()) continue;
    INFO(file.path().string());
    const std::string own = include + file.path().parent_path().filename().string() + '/';
    const std::string source = file_contents(file.path());
    for (std::size_t at = 0; (at = source.find(include, at)) != std::string::npos; ++at) {
      CHECK(source.substr(at, own.size()) == own);
      ++own_includes;
    }
  }
  CHECK(own_includes > 0);
}

}  // namespace tric::test

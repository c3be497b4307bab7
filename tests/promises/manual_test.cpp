// The manual's examples are run, and its links followed.

#include <doctest/doctest.h>

#include <cctype>
#include <iomanip>
#include <regex>
#include <set>
#include <sstream>

#include "tests/support/paths.hpp"
#include "tests/tool/commands/run_tric.hpp"

namespace tric::test {
namespace {

std::vector<std::filesystem::path> manual_pages() {
  std::vector pages{source_dir() / "README.md", source_dir() / "CHANGELOG.md"};
  for (const auto& entry : std::filesystem::directory_iterator(source_dir() / "docs")) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  return pages;
}

std::set<std::string> anchors_of(const std::filesystem::path& page) {
  std::set<std::string> anchors;
  std::istringstream lines(file_contents(page));
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with('#')) continue;
    std::string anchor;
    for (const unsigned char c : line.substr(line.find(' ') + 1)) {
      if (c == ' ' || c == '-') anchor += '-';
      if (std::isalnum(c) != 0) anchor += static_cast<char>(std::tolower(c));
    }
    anchors.insert(anchor);
  }
  return anchors;
}

std::string output_of(const std::string& command) {
  std::vector<std::string> call;
  std::istringstream words(command);
  for (std::string word; words >> std::quoted(word);) {
    call.push_back(word.starts_with("samples/") ? (source_dir() / word).string() : word);
  }
  const Run run = run_tric(call);
  return run.out + run.err;
}

}  // namespace

TEST_CASE("each example in the manual prints what it shows, up to any \"...\"") {
  const std::string prompt = "$ tric ";
  int examples = 0;
  for (const std::filesystem::path& page : manual_pages()) {
    const std::string text = file_contents(page);
    for (std::size_t at = text.find(prompt); at != std::string::npos; at = text.find(prompt, at)) {
      at += prompt.size();
      const std::size_t first = text.find('\n', at) + 1;
      const std::size_t last = text.find("```", first);
      const std::size_t cut = std::min(last, text.find("...\n", first));
      const std::string output = output_of(text.substr(at, first - at));
      CHECK(text.substr(first, cut - first) ==
            (cut < last ? output.substr(0, cut - first) : output));
      ++examples;
    }
  }
  CHECK(examples >= 3);
}

TEST_CASE("each link in the manual leads to a file, and to a heading in it") {
  const std::regex link(R"(\]\(([^)# ]*)#?([^) ]*)\))");
  for (const std::filesystem::path& page : manual_pages()) {
    const std::string text = file_contents(page);
    for (std::sregex_iterator found(text.begin(), text.end(), link), last; found != last; ++found) {
      INFO(page.filename().string(), " ", found->str());
      const std::filesystem::path file =
          found->length(1) > 0 ? page.parent_path() / found->str(1) : page;
      REQUIRE(exists(file));
      if (found->length(2) > 0) CHECK(anchors_of(file).contains(found->str(2)));
    }
  }
}

}  // namespace tric::test

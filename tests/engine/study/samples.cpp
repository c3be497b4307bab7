#include "tests/engine/study/samples.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "tests/support/paths.hpp"

namespace tric::test {
namespace {

std::set<std::string> figures_and_cards(const std::string& text) {
  std::set<std::string> found;
  for (const Card card : CardSet::pack()) {
    if (text.find(label(card)) != std::string::npos) found.insert(label(card));
  }
  constexpr const char* digits = "0123456789";
  for (std::size_t at = text.find_first_of(digits); at != std::string::npos;) {
    const std::size_t end = text.find_first_not_of(digits, at);
    found.insert(text.substr(at, end - at));
    at = text.find_first_of(digits, end);
  }
  return found;
}

// A figure or a player's name is the same in every language.
bool needs_translation(const std::string& text) {
  return text != "Siân" && text != "Gwen" && text != "Huw" &&
         std::any_of(text.begin(), text.end(), [](unsigned char c) { return std::isalpha(c); });
}

}  // namespace

std::vector<Sample> samples_in(const std::string& folder) {
  std::vector<Sample> found;
  for (const auto& entry : std::filesystem::directory_iterator(source_dir() / "samples" / folder)) {
    if (entry.path().extension() != ".358") continue;
    found.push_back({entry.path().filename().string(), file_contents(entry.path())});
  }
  std::sort(found.begin(), found.end(),
            [](const Sample& a, const Sample& b) { return a.name < b.name; });
  return found;
}

void check_translated(const Wording& wording) {
  if (!needs_translation(wording.text)) return;
  for (const std::string language : {"cy", "pl"}) {
    INFO(language, ": ", wording.text);
    CHECK(wording.in(language) != wording.text);
    CHECK(figures_and_cards(wording.in(language)) == figures_and_cards(wording.text));
  }
}

}  // namespace tric::test

#include <doctest/doctest.h>

#include "engine/cards/rng.hpp"
#include "engine/text/unicode.hpp"
#include "tests/support/reader_checks.hpp"

// The quick, seeded form of the fuzzers in tests/fuzz.
namespace tric::test {
namespace {

std::string mutated(std::string text, const std::string& donor, Rng& rng) {
  const auto below = [&rng](std::size_t bound) {
    return static_cast<std::size_t>(rng.below(static_cast<int>(bound)));
  };
  for (int changes = 1 + rng.below(2); changes > 0; --changes) {
    const std::size_t at = below(text.size() + 1);
    const std::size_t length = 1 + below(12);
    switch (rng.below(5)) {
      case 0: text.replace(at, 1, 1, static_cast<char>(rng.below(256))); break;
      case 1: text.replace(at, 1, 1, donor[below(donor.size())]); break;
      case 2: text.erase(at, length); break;
      case 3: text.insert(at, donor.substr(below(donor.size()), length)); break;
      default: text.replace(at, text.size(), donor.substr(std::min(at, donor.size())));
    }
  }
  return text;
}

void check_mutations(bool (*check)(std::string_view), const std::vector<std::string>& good) {
  constexpr int tries = 4000;
  for (const std::string& input : good) CHECK(check(input));
  Rng rng(358);
  const auto any_good = [&]() -> const std::string& {
    return good[static_cast<std::size_t>(rng.below(static_cast<int>(good.size())))];
  };
  int read = 0;
  for (int count = 0; count < tries; ++count) {
    const std::string& original = any_good();
    const std::string input = mutated(original, any_good(), rng);
    INFO(printable_lines(input));
    read += check(input) ? 1 : 0;
  }
  // Both outcomes must be met, or the mutations test little.
  CHECK(read > tries / 100);
  CHECK(read < tries / 2);
}

}  // namespace

TEST_CASE("a mutated record is refused, or reads back") {
  check_mutations(check_record_reader, good_records());
}

TEST_CASE("a mutated view is refused, or reads back") {
  check_mutations(check_view_reader, good_views());
}

TEST_CASE("a mutated reply is refused, or is a legal move") {
  check_mutations(check_reply_reader, good_replies());
}

}  // namespace tric::test

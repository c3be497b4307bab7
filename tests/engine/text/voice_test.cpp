#include "engine/text/voice.hpp"

#include <doctest/doctest.h>

#include "engine/text/error.hpp"

namespace tric {
namespace {

class TinyPolish : public Catalog {
 public:
  std::string_view find(std::string_view pattern) const override {
    if (pattern == "{0} has no {1:of}") return "{1:of} nie ma {0}";
    return pattern == "has no|hearts" ? "kierów" : "";
  }
  std::string_view find_plural(std::string_view pattern, std::int64_t count) const override {
    if (pattern != "{0} trick") return {};
    return count < 5 ? "{0} lewy" : "{0} lew";
  }
  char decimal_mark() const override { return ','; }
};

}  // namespace

TEST_CASE("a voice speaks in the record's terms or in people's") {
  const Text text = msg("{0} plays {1} for {2}", Seat::west, Card(Suit::hearts, ten), Signed{-2});
  CHECK(Voice{}(text) == "west plays TH for -2");
  CHECK(Voice{.symbols = true}(text) == "West plays 10♥ for −2");
  CHECK(Voice{.names = {{"", "Gwen", ""}}}(text) == "Gwen plays TH for -2");
}

TEST_CASE("figures are rounded to one decimal, and zero has no sign") {
  const Voice voice;
  CHECK(voice(verbatim(Points{0.86})) == "+0.9");
  CHECK(voice(verbatim(Points{-1.25})) == "-1.3");
  CHECK(voice(verbatim(Points{-0.04})) == "0.0");
  CHECK(voice(verbatim(Decimal{9.96})) == "10.0");
  CHECK(voice(verbatim(Percent{0.784})) == "78%");
  CHECK(voice(verbatim(Signed{0})) == "0");
  CHECK(voice(verbatim(Signed{3})) == "+3");
}

TEST_CASE("a user's words are never read as a pattern") {
  const std::string words = "{1} %s a|b {0}.";
  CHECK(Voice{}(msg("{0}/{1}", words, 7)) == words + "/7");
  CHECK(Voice{.names = {{words, "", ""}}}(verbatim(Seat::south)) == words);
}

TEST_CASE("a placeholder without a value stays as written") {
  CHECK(Voice{}(make_text("{3} {x} {", "", {1})) == "{3} {x} {");
}

TEST_CASE("a suit gets a capital at the start of a sentence, and on request") {
  CHECK(Voice{}(make_text("{0} win.", "", {Suit::hearts})) == "Hearts win.");
  CHECK(Voice{}(make_text("{0} win", "", {Suit::hearts})) == "hearts win");
  CHECK(Voice{}(make_text("{0:symbol} {0:title}", "", {Suit::clubs})) == "♣ Clubs");
}

TEST_CASE(
    "a catalog gives order, forms, plurals and the decimal mark, and English fills its gaps") {
  const TinyPolish polish;
  const Voice voice{.catalog = &polish};
  CHECK(voice(msg("{0} has no {1:of}", "Huw", Suit::hearts)) == "kierów nie ma Huw");
  CHECK(voice(msg("{0} has no {1:of}", "Huw", Suit::clubs)) == "clubs nie ma Huw");
  CHECK(voice(msg_n("{0} trick", "{0} tricks", 3)) == "3 lewy");
  CHECK(voice(msg_n("{0} trick", "{0} tricks", 5)) == "5 lew");
  CHECK(voice(msg_n("{0} card", "{0} cards", 1)) == "1 card");
  CHECK(voice(msg_n("{0} card", "{0} cards", 0)) == "0 cards");
  CHECK(voice(verbatim(Decimal{1.5})) == "1,5");
}

TEST_CASE("joined texts skip the empty ones") {
  CHECK(Voice{}(joined({{}, msg("a"), {}, msg("b")}, ", ")) == "a, b");
  CHECK(joined({{}, {}}).empty());
}

TEST_CASE("an error keeps its text for other languages") {
  const Error error(msg("{0} is late", Seat::east));
  CHECK(std::string(error.what()) == "east is late");
  CHECK(error.text() == msg("{0} is late", Seat::east));
}

}  // namespace tric

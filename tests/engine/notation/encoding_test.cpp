#include "engine/notation/encoding.hpp"

#include <doctest/doctest.h>

#include "tests/engine/notation/example_records.hpp"
#include "tests/engine/notation/reading.hpp"

namespace tric::test {
namespace {

std::string decoded(std::string_view bytes, const std::string& encoding = "") {
  return decode_text(bytes, encoding, [](int, const Text&) {});
}

}  // namespace

TEST_CASE("text is decoded from each encoding") {
  using namespace std::string_view_literals;
  CHECK(decoded("Si\xE2n \x96 \x80\x81\nŁucja") == "Siân – €�\nŁucja");
  CHECK(decoded("\xFF\xFE\x75\x01\x3C\xD8\xA1\xDC"sv) == "ŵ🂡");
  CHECK(decoded("\xFF\xFE\x3C\xD8\x75\x01\x3C\xD8"sv) == "�ŵ�");
  CHECK(decoded("\0a\0b\x01\x75"sv) == "abŵ");
  CHECK(decoded(std::string(100'000, '\x80')).size() == 300'000);
  CHECK_THROWS_AS(decoded("\xFF\xFE\x75"), Error);
  CHECK(refusal_of([] { decoded("SQLite format 3\0\x10"sv); }).starts_with("this is not a text"));
  CHECK(refusal_of([] { decoded(std::string(20'000, '\x81')); }) == "this is not a text file");
}

TEST_CASE("an encoding can be named, but a byte-order mark knows better") {
  using namespace std::string_view_literals;
  CHECK(decoded("\xA3ucja W\xB9s", "windows-1250") == "Łucja Wąs");
  CHECK(decoded("P\xD3\xA3", "CP1250") == "PÓŁ");  // though it would pass for UTF-8
  CHECK(decoded("\xD0yn", "ISO-8859-14") == "Ŵyn");
  CHECK(decoded("Ann", "windows-1258") == "Ann");
  CHECK(decoded("\xFF\xFE\0\0a\0\0\0"sv, "UTF-32") == "a");
  CHECK(decoded("\uFEFFŁucja", "windows-1250") == "Łucja");
  CHECK(refusal_of([] { read_record("rounds 3\n\n# \xA3", "f", {"utf-8"}); }) ==
        "f:3: this line is not in the encoding utf-8");
  for (const char* name : {"klingon", "utf-8//IGNORE"})
    CHECK_THROWS_AS(check_encoding(name), Error);
}

TEST_CASE("the reader says where it assumed Windows-1252") {
  const std::string bytes = example_position + "player west club \xA3ucja\nplayer east club W\xB9s";
  CHECK(remarks_on(bytes) ==
        "f:10: this is not UTF-8, and was read as Windows-1252: \"player west club £ucja\"; if "
        "that is wrong, save it as UTF-8, or name its encoding, as in --encoding windows-1250\n");
  CHECK(remarks_on(bytes, "windows-1250").empty());
  CHECK(remarks_on(example_round, "utf-8").empty());
  CHECK(remarks_on(example_round, "latin1").starts_with("f:5: this was read as latin1, as you"));
}

}  // namespace tric::test

#include "engine/notation/encoding.hpp"

#include <doctest/doctest.h>

#include "engine/notation/limits.hpp"
#include "tests/engine/notation/example_records.hpp"
#include "tests/engine/notation/reading.hpp"

namespace tric::test {

TEST_CASE("text is UTF-8, or what its byte-order mark or its named encoding says") {
  using namespace std::string_view_literals;
  CHECK(decode_text("Siân\nŁucja", "") == "Siân\nŁucja");
  CHECK(decode_text("\xFF\xFE\x75\x01\x3C\xD8\xA1\xDC"sv, "") == "ŵ🂡");
  CHECK(decode_text("\xFF\xFE\0\0a\0\0\0"sv, "") == "a");
  CHECK(decode_text("\0a\0b\x01\x75"sv, "utf-16be") == "abŵ");
  CHECK(decode_text("\xA3ucja W\xB9s", "windows-1250") == "Łucja Wąs");
  CHECK(decode_text("P\xD3\xA3", "CP1250") == "PÓŁ");  // though it would pass for UTF-8
  CHECK(decode_text("\xD0yn", "ISO-8859-14") == "Ŵyn");
  CHECK(decode_text("Ann", "windows-1258") == "Ann");
  CHECK(decode_text("\uFEFFŁucja", "windows-1250") == "Łucja");
  CHECK(decode_text(std::string(100'000, '\x80'), "windows-1252").size() == 300'000);
  for (const char* name : {"klingon", "utf-8//IGNORE"})
    CHECK_THROWS_AS(check_encoding(name), Error);
}

TEST_CASE("anything else is refused, with the line and the cure") {
  using namespace std::string_literals;
  for (const char* end : {"\n", "\r\n", "\r"}) {
    CHECK(reading_fault(replaced(example_position, "\n", end) + "player west club \xA3ucja") ==
          "f:10: this line is not UTF-8; save the file as UTF-8, or name its encoding, as in "
          "--encoding windows-1250");
  }
  CHECK(reading_fault("r\0o\0u\0"s).ends_with("--encoding utf-16le"));
  CHECK(reading_fault("# \xF4\x90\x80\x80").starts_with("f:1: this line is not UTF-8"));
  CHECK(reading_fault("\n# \xC5").starts_with("f:2: this line is not UTF-8"));
  CHECK(reading_fault("\xFF\xFE\n\0\x3C\xD8\x75\x01"s) ==
        "f:2: this line is not in the encoding UTF-16LE");
  CHECK_THROWS_AS(read_record(std::string(100'000, '\n') + "\xA3"), EncodingError);
  CHECK(refusal_of([] { read_record("rounds 3\n\n# \xA3", "f", {"utf-8"}); }) ==
        "f:3: this line is not in the encoding utf-8");
}

TEST_CASE("a file is read in pieces of any size, and never far ahead") {
  const std::string one = replaced(example_round, "\n", "\r\n");
  for (const std::size_t size : {5U, 7U, 4096U}) {
    std::string file;
    while (file.size() < 300'000) file += one;
    std::size_t given = 0;
    const auto next = [&] {
      const std::string_view piece = std::string_view(file).substr(given, size);
      given += piece.size();
      return piece;
    };
    std::size_t count = 0;
    const Record expected = read_record(one);
    for_each_record(next, "f", [&](const Record& record, int line) {
      REQUIRE(record == expected);
      REQUIRE(static_cast<std::size_t>(line) == 20 * count++ + 1);
      REQUIRE(given < count * one.size() + 2 * max_line_bytes);
    });
    CHECK(count * one.size() == file.size());
  }
}

}  // namespace tric::test

#include <doctest/doctest.h>

#include <algorithm>
#include <cctype>
#include <functional>
#include <sstream>

#include "engine/notation/record_reader.hpp"
#include "engine/notation/record_writer.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/unicode.hpp"
#include "tests/engine/notation/reading.hpp"
#include "tests/support/paths.hpp"

namespace tric::test {
namespace {

using Change = std::function<std::string(const std::string&)>;

// Changes the statements, and leaves the comments and the lines whose text is literal.
Change in_statements(const Change& change) {
  return [change](const std::string& text) {
    std::istringstream lines(text);
    std::string changed;
    for (std::string line; std::getline(lines, line);) {
      std::string first;
      std::istringstream(line) >> first;
      const bool literal = first == "player" || first == "title" || first == "note" ||
                           first == "comment" || first == "escaped";
      const std::size_t end = literal ? 0 : std::min(line.find('#'), line.size());
      changed += (end == 0 ? "" : change(line.substr(0, end))) + line.substr(end) + '\n';
    }
    return changed;
  };
}

Change swapping(std::string_view old, std::string_view with) {
  return [old, with](const std::string& text) { return replaced(text, old, with); };
}

Change cards_as(std::string (*form)(Card)) {
  return in_statements([form](std::string line) {
    for (const Card card : CardSet::pack())
      line = replaced(line, ' ' + to_string(card), ' ' + form(card));
    return line;
  });
}

std::string in_case(std::string text, int (*convert)(int)) {
  for (char& c : text) c = static_cast<char>(convert(static_cast<unsigned char>(c)));
  return text;
}

// Only where the order of the cards does not matter, or is the dotted form's own.
std::string dotted_hand(const std::string& line) {
  if (!line.starts_with("hand ")) return line;
  const std::size_t cards_at = line.find(' ', 5);
  const std::vector<Card> cards = parse_cards(line.substr(cards_at));
  const std::size_t first = cards.size() == hand_size ? first_seen : 0;
  std::string changed = line.substr(0, cards_at) + ' ';
  for (std::size_t at = 0; at < first; ++at) changed += to_string(cards[at]) + ' ';
  if (first > 0) changed += "| ";
  for (const Suit suit : all_suits) {
    for (std::size_t at = first; at < cards.size(); ++at) {
      if (cards[at].suit() == suit) changed += rank_label(cards[at].rank());
    }
    changed += suit == Suit::clubs ? ' ' : '.';
  }
  return changed;
}

Change as_utf16(bool big_endian) {
  return [=](const std::string& text) {
    std::string bytes;
    const auto put = [&](char32_t unit) {
      bytes += static_cast<char>(big_endian ? unit >> 8U : unit);
      bytes += static_cast<char>(big_endian ? unit : unit >> 8U);
    };
    put(0xFEFF);
    for (std::string_view rest = text; !rest.empty();) {
      const char32_t c = take_character(rest);
      if (c > 0xFFFF) put(0xD7C0 + (c >> 10U));
      put(c > 0xFFFF ? 0xDC00 + (c & 0x3FFU) : c);
    }
    return bytes;
  };
}

std::string with_colons(std::string line) {
  if (const auto space = line.find(' '); space != std::string::npos) line.insert(space, ":");
  for (const char* seat : {"south", "west", "east"})
    line = replaced(line, seat, seat + std::string(":"));
  return line;
}

// As a spreadsheet saves it: a word to a cell, a user's own words in one, and a few empty cells.
Change as_spreadsheet(char separator, bool quotes_all) {
  return [=](const std::string& text) {
    std::istringstream lines(text);
    std::string rows;
    for (std::string line; std::getline(lines, line); rows.append(2, separator) += '\n') {
      const auto put = [&](const std::string& cell) {
        const bool quoted = quotes_all || cell.find_first_of({separator, '"'}) != std::string::npos;
        rows += (quoted ? '"' + replaced(cell, "\"", "\"\"") + '"' : cell) + separator;
      };
      std::istringstream words(line);
      std::string word;
      int left = -1;  // the words before the user's own
      while (left-- != 0 && words >> word) {
        put(word);
        if (left == -2 && word == "player") left = 2;
        if (left == -2 && word == "note") left = 1;
        if (left == -2 && (word == "title" || word == "comment")) left = 0;
      }
      if (std::getline(words >> std::ws, word)) put(word);
    }
    return rows;
  };
}

std::vector<std::pair<std::string, Change>> untidy_forms() {
  const Change no_break = in_statements(swapping(" ", "\u00A0"));
  return {
      {"CRLF", swapping("\n", "\r\n")},
      {"CR", swapping("\n", "\r")},
      {"blank lines and indents", swapping("\n", " \n\t\n \t")},
      {"no final newline", [](const auto& text) { return std::string(trimmed(text)); }},
      {"BOM", [](const auto& text) { return "\uFEFF" + text; }},
      {"a title", [](const auto& text) { return "Friday at Gwen's\n\n" + text; }},
      {"no format line", [](std::string text) { return text.erase(text.find("format 1"), 8); }},
      {"UTF-16LE", as_utf16(false)},
      {"UTF-16BE", as_utf16(true)},
      {"no-break spaces", no_break},
      {"colour codes",
       in_statements([](const auto& line) { return "\x1B[1;32m" + line + "\x1B[0m"; })},
      {"tabs", in_statements(swapping(" ", "\t"))},
      {"commas", in_statements(swapping(" ", ", "))},
      {"semicolons", in_statements(swapping(" ", ";"))},
      {"trailing separators", in_statements([](const auto& line) { return line + ",;\t"; })},
      {"colons", in_statements(with_colons)},
      {"capitals", in_statements([](const auto& line) { return in_case(line, std::toupper); })},
      {"small letters",
       in_statements([](const auto& line) { return in_case(line, std::tolower); })},
      {"a true minus", in_statements(swapping(" -", " −"))},
      {"No Trump", in_statements(swapping("notrump", "No Trump"))},
      {"no-tricks", in_statements(swapping("notricks", "no-tricks"))},
      {"symbols", cards_as(label)},
      {"emoji", cards_as([](Card card) { return label(card) + "\uFE0F"; })},
      {"suit first", cards_as([](Card card) {
         return to_string(card).substr(1).append(rank_label(card.rank()));
       })},
      {"quoted mail",
       [](const auto& text) { return "Gwen wrote:\n> " + replaced(text, "\n", "\n> >"); }},
      {"a chat",
       [](const auto& text) { return replaced('\n' + text, "\n", "\n[19:42, 3/1/27] Ann: "); }},
      {"Polish cards", cards_as([](Card card) {
         constexpr std::array suits{" pik,", " kier,", " karo,", " trefl,"};
         return replaced(replaced(std::string(rank_label(card.rank())), "Q", "D"), "J", "W") +
                suits[static_cast<std::size_t>(card.suit())];
       })},
      {"CSV", as_spreadsheet(',', false)},
      {"CSV with semicolons and quotes", as_spreadsheet(';', true)},
      {"TSV", as_spreadsheet('\t', false)},
      {"dotted hands", in_statements(dotted_hand)},
  };
}

}  // namespace

TEST_CASE("every sample reads the same in each untidy form") {
  const auto forms = untidy_forms();
  int samples = 0;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(source_dir() / "samples")) {
    if (entry.path().extension() != ".358") continue;
    ++samples;
    const std::string name = entry.path().filename().string();
    CAPTURE(name);
    std::string text = file_contents(entry.path());
    // Of a long collection, the first few records will do.
    text.resize(std::min(text.size(), text.find("\nformat 1", 8'000)));
    if (!text.ends_with('\n')) text += '\n';
    const std::vector<Record> clean = read_records(text, name);
    CHECK(remarks_on(text).empty());
    for (const Record& record : clean) CHECK(read_record(write_record(record)) == record);
    for (const auto& form : forms) {
      CAPTURE(form.first);
      CHECK(read_records(form.second(text), name) == clean);
    }
  }
  CHECK(samples >= 5);
}

}  // namespace tric::test

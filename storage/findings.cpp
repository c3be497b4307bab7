#include "storage/findings.hpp"

#include <cstdint>
#include <sstream>

#include "engine/notation/words.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

// One setting holds them all: a line for each, with tabs between its fields.
constexpr std::string_view findings_key = "audit";

}  // namespace

void save_findings(Database& db, const std::vector<Finding>& findings) {
  std::ostringstream lines;
  for (const Finding& one : findings) {
    lines << one.match << '\t' << one.at << '\t' << to_string(one.move) << '\t'
          << to_string(one.best) << '\t' << one.loss_in_hundredths << '\t' << printable(one.group)
          << '\n';
  }
  db.set_setting(findings_key, lines.str());
}

std::vector<Finding> load_findings(Database& db) {
  std::vector<Finding> findings;
  std::istringstream lines(db.setting(findings_key).value_or(""));
  const auto field = [&lines](char end = '\t') {
    std::string words;
    std::getline(lines, words, end);
    return words;
  };
  while (lines.peek() != std::istringstream::traits_type::eof()) {
    findings.push_back({parse_number(field(), 1, INT64_MAX), parse_number(field()),
                        parse_move(field()), parse_move(field()), parse_number(field()),
                        field('\n')});
  }
  return findings;
}

}  // namespace tric

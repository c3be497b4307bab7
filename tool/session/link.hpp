#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game/record.hpp"
#include "engine/notation/limits.hpp"
#include "engine/notation/record_reader.hpp"
#include "tool/session/seen_table.hpp"

// Records and a place in them, packed into the fragment of an address. See docs/formats.md.
namespace tric {

// Browsers take no longer address. Unpacked, a link has the limit of one record.
inline constexpr std::size_t max_link_bytes = 2 * megabyte;
inline constexpr std::size_t max_results_bytes = 65'536;  // unpacked
// With no site to name, a link starts with this, and only the desktop program can follow it.
inline constexpr std::string_view desktop_address = "tric:";

struct Link {
  enum class Kind : std::uint8_t { match, puzzle, lesson, homework, results };

  Kind kind = Kind::match;
  std::string text;  // one record, or all of a lesson's; for the last two kinds, JSON
  // In a lesson, `step` is the page, from 0. A puzzle has the place and the seat of its question.
  LineId line = main_line;
  int step = 0;
  Viewer viewer;

  bool holds_records() const { return kind < Kind::homework; }
  bool operator==(const Link&) const = default;
};

// "ADDRESS#tric-link-1.…". Throws Error if it is too large to be opened again.
std::string write_link(const Link& link, std::string_view address = desktop_address);

// The link in `text`, even if a mail program has wrapped or quoted it, or there are words around
// it. None if there is none, or if `text` is a record that only mentions one. Throws Error if the
// link is cut short, damaged or too large. Its records are not read yet.
std::optional<Link> find_link(std::string_view text);
// The same, but there may be any number of links to results.
std::vector<Link> find_links(std::string_view text);

// A link's records with a byte-order mark, so that no other encoding is applied to them. Throws
// Error if it holds none.
std::string as_file(const Link& link);
// The file itself or, if it holds a link, that link's records.
std::function<Pieces()> records_in(std::function<Pieces()> file, std::string_view name);

// The record of a match or a puzzle. Throws Error if it is faulty, or lacks the link's place.
Record record_of(const Link& link, const RuleChoice& rules = {});
// What stands for a file's name in a message about a link's records.
inline constexpr std::string_view link_name = "link";

// With each %XX as the byte that it stands for.
std::string percent_decoded(std::string_view text);

// What links are to start with, from a site's address as it was typed: without its fragment, and
// with "https://" if it had no scheme. Throws Error if it is no web address.
std::string site_address(std::string_view typed);

}  // namespace tric

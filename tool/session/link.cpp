#include "tool/session/link.hpp"

#include <zlib.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <functional>
#include <iterator>
#include <memory>
#include <new>
#include <sstream>

#include "engine/notation/record_reader.hpp"
#include "engine/notation/spelling.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

constexpr std::string_view link_mark = "#tric-link-";
constexpr std::string_view link_version = "1.";
constexpr std::string_view link_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr std::array<std::string_view, 5> link_kinds{"match", "puzzle", "lesson", "homework",
                                                     "results"};
constexpr std::size_t longest_link_head = 64;

bool is_link_digit(char byte) { return link_digits.find(byte) != std::string_view::npos; }

Error link_cut_short() {
  return Error(
      msg("this link is cut short: its end is missing; copy all of it, or ask for it "
          "again as a file"));
}

Error link_damaged() {
  return Error(
      msg("this link is damaged: a part of it is missing or was changed on the way; copy "
          "all of it, or ask for it again as a file"));
}

Error link_too_long() {
  return Error(msg("a link may have at most {0} MB, or {1} MB when it is unpacked; use a file",
                   max_link_bytes / megabyte, max_record_bytes / megabyte));
}

std::string to_link_digits(std::string_view bytes) {
  std::string digits;
  unsigned bits = 0;
  int count = 0;
  for (const char byte : bytes) {
    bits = bits << 8U | static_cast<unsigned char>(byte);
    for (count += 8; count >= 6; count -= 6) digits += link_digits[bits >> (count - 6) & 63U];
  }
  if (count > 0) digits += link_digits[bits << (6 - count) & 63U];
  return digits;
}

std::string from_link_digits(std::string_view digits) {
  std::string bytes;
  unsigned bits = 0;
  int count = 0;
  for (const char digit : digits) {
    if (!is_link_digit(digit)) break;
    bits = bits << 6U | static_cast<unsigned>(link_digits.find(digit));
    if ((count += 6) >= 8) bytes += static_cast<char>(bits >> (count -= 8));
  }
  return bytes;
}

std::string deflated(std::string_view bytes) {
  uLongf size = compressBound(bytes.size());
  std::string packed(size, '\0');
  if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
                reinterpret_cast<const Bytef*>(bytes.data()), bytes.size(),
                Z_BEST_COMPRESSION) != Z_OK) {
    throw std::bad_alloc();
  }
  packed.resize(size);
  return packed;
}

struct Inflated {
  std::string bytes;
  std::size_t used = 0;  // of the packed bytes; whatever follows them is no part of the link
};

// In pieces, so that no more is unpacked than the limit, whatever the link holds.
Inflated inflated(std::string packed) {
  z_stream stream{};
  if (inflateInit(&stream) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> ending(&stream, inflateEnd);
  stream.next_in = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  std::string bytes;
  for (int state = Z_OK; state != Z_STREAM_END;) {
    std::array<char, 16'384> piece{};
    stream.next_out = reinterpret_cast<Bytef*>(piece.data());
    stream.avail_out = piece.size();
    state = inflate(&stream, Z_NO_FLUSH);
    if (state == Z_BUF_ERROR) throw link_cut_short();
    if (state != Z_OK && state != Z_STREAM_END) throw link_damaged();
    bytes.append(piece.data(), piece.size() - stream.avail_out);
    if (bytes.size() > max_record_bytes + longest_link_head) throw link_too_long();
  }
  return {std::move(bytes), stream.total_in};
}

// Only the characters that a fragment of ours is made of. That undoes line breaks, indents, quote
// marks and soft hyphens, also where a browser or a mail filter has written them as %XX.
std::string squeezed(std::string_view text) {
  const auto belongs = [](char byte) { return is_link_digit(byte) || byte == '#' || byte == '.'; };
  std::string kept;
  std::ranges::copy_if(text, std::back_inserter(kept),
                       [&](char byte) { return belongs(byte) || byte == '%'; });
  std::string plain = percent_decoded(kept);
  std::erase_if(plain, std::not_fn(belongs));
  return plain;
}

bool has_web_scheme(std::string_view text) {
  const std::string start = folded(text.substr(0, 8));
  return start.starts_with("https://") || start.starts_with("http://");
}

std::string_view viewer_word(Viewer viewer) {
  if (const std::optional<Seat> seat = viewer.seat()) return keyword(*seat);
  return viewer.sees_all() ? "all" : "nobody";
}

Link unpacked_link(const std::string& bytes) {
  const std::size_t head_end = bytes.find('\n');
  if (head_end > longest_link_head) throw link_damaged();
  Link link{.text = bytes.substr(head_end + 1)};
  std::istringstream head(bytes.substr(0, head_end));
  std::string kind;
  std::string viewer;
  head >> kind >> link.line >> link.step >> viewer;
  const auto found = std::find(link_kinds.begin(), link_kinds.end(), kind);
  if (!head || found == link_kinds.end() || link.line < 0 || link.step < 0) throw link_damaged();
  link.kind = static_cast<Link::Kind>(found - link_kinds.begin());
  if (link.kind == Link::Kind::results && link.text.size() > max_results_bytes) {
    throw Error(msg("a link to results may have at most {0} KB when it is unpacked",
                    max_results_bytes / 1024));
  }
  if (viewer != "all") {
    link.viewer = viewer == "nobody" ? Viewer::nobody() : Viewer::of(parse_seat(viewer));
  }
  return link;
}

// `rest` follows a mark.
Inflated contents_after_mark(std::string_view rest) {
  if (link_version.starts_with(rest)) throw link_cut_short();
  if (!rest.starts_with(link_version)) {
    const std::size_t dot = rest.find_first_not_of("0123456789");
    if (dot == 0 || dot >= rest.size() || rest[dot] != '.') throw link_damaged();
    throw Error(msg("this link was made by a later version of tric"));
  }
  return inflated(from_link_digits(rest.substr(link_version.size())));
}

Error several_links() {
  return Error(msg("there is more than one link here; open them one at a time"));
}

// `rest` begins with a mark.
std::vector<Link> links_from_mark(std::string_view rest) {
  std::vector<Link> links;
  std::string_view last;
  std::size_t unpacked = 0;
  for (std::size_t at = 0; (at = rest.find(link_mark, at)) != std::string_view::npos;) {
    const std::string_view next = rest.substr(at += link_mark.size());
    // Mail programs often write a link twice, as the words and as their target.
    if (!links.empty() && next.starts_with(last)) continue;
    try {
      const Inflated contents = contents_after_mark(next);
      last = next.substr(0, link_version.size() + contents.used * 4 / 3);
      links.push_back(unpacked_link(contents.bytes));
      unpacked += links.back().text.size();
    } catch (const Error& error) {
      if (links.empty()) throw;
      throw Error(msg("link {0}: {1}", links.size() + 1, error.text()));
    }
    if (unpacked > max_record_bytes && links.size() > 1) throw several_links();
  }
  if (links.size() == 1) return links;
  // A class's chat also has the link that set the work.
  std::erase_if(links, [](const Link& link) { return link.kind != Link::Kind::results; });
  if (links.empty()) throw several_links();
  return links;
}

}  // namespace

std::string write_link(const Link& link, std::string_view address) {
  if (link.text.size() > max_record_bytes) throw link_too_long();
  std::string contents(link_kinds.at(static_cast<std::size_t>(link.kind)));
  contents += ' ' + std::to_string(link.line) + ' ' + std::to_string(link.step) + ' ';
  contents.append(viewer_word(link.viewer)).append("\n").append(link.text);
  std::string written(address);
  written.append(link_mark).append(link_version).append(to_link_digits(deflated(contents)));
  // A last "-" or "_" would be taken for the punctuation of the sentence around the link.
  if (written.ends_with('-') || written.ends_with('_')) written += 'A';
  if (written.size() > max_link_bytes) throw link_too_long();
  return written;
}

std::optional<Link> find_link(std::string_view text) {
  std::vector<Link> links = find_links(text);
  if (links.size() > 1) throw several_links();
  return links.empty() ? std::nullopt : std::optional(std::move(links.front()));
}

std::vector<Link> find_links(std::string_view text) {
  const std::string_view start = text.substr(0, max_link_bytes);
  const std::string plain = squeezed(start);
  if (const std::size_t mark = plain.find(link_mark); mark != std::string::npos) {
    // A faulty record must not pass for the link in its notes.
    std::string narrow(start);
    std::erase(narrow, '\0');  // of UTF-16
    if (looks_like_record(narrow)) return {};
    if (text.size() > max_link_bytes) throw link_too_long();
    return links_from_mark(std::string_view(plain).substr(mark));
  }
  const std::string_view line = trimmed(start);
  if (line.find('\n') == std::string_view::npos &&
      (has_web_scheme(line) || line.starts_with(desktop_address))) {
    throw Error(
        msg("this address holds no cards: it is no link of tric's, or its long part after "
            "the # has been cut off"));
  }
  return {};
}

std::function<Pieces()> records_in(std::function<Pieces()> file, std::string_view name) {
  std::string start;
  const Pieces next = file();
  for (auto piece = next(); !piece.empty() && start.size() <= max_link_bytes; piece = next()) {
    start += piece;
  }
  try {
    const std::optional<Link> link = find_link(start);
    if (!link) return file;
    return [text = std::make_shared<std::string>(as_file(*link))] { return pieces_of(*text); };
  } catch (const Error& error) {
    throw Error(located(name, 1, error.text()));
  }
}

std::string as_file(const Link& link) {
  if (link.holds_records()) return "\uFEFF" + link.text;
  throw Error(msg("this link holds homework or its results, and no record; open it in the window"));
}

Record record_of(const Link& link, const RuleChoice& rules) {
  Record record = read_record(as_file(link), link_name, {.rules = rules});
  if (!record.history.has_line(link.line) || link.step > record.history.length(link.line)) {
    throw Error(msg("this link points to a step that its record does not have"));
  }
  return record;
}

std::string percent_decoded(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    plain += text[at];
    if (text[at] != '%' || at + 2 >= text.size()) continue;
    unsigned code = 0;
    const char* const end = text.data() + at + 3;
    if (std::from_chars(end - 2, end, code, 16).ptr != end) continue;
    plain.back() = static_cast<char>(code);
    at += 2;
  }
  return plain;
}

std::string site_address(std::string_view typed) {
  std::string address(trimmed(typed.substr(0, typed.find('#'))));
  if (address.empty()) return std::string(desktop_address);
  const bool has_scheme = address.find("://") != std::string::npos;
  const bool one_word = folded(address).find(' ') == std::string::npos;
  if ((has_scheme && !has_web_scheme(address)) || !one_word || address.ends_with("://")) {
    throw Error(msg("\"{0}\" is no web address: write one such as https://example.org/tric/",
                    excerpt(address)));
  }
  return has_scheme ? address : "https://" + address;
}

}  // namespace tric

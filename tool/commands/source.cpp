#include "tool/commands/source.hpp"

#include "storage/match_store.hpp"
#include "tool/platform/files.hpp"

namespace tric {

namespace {

Record stored_record(const Console& console, MatchId id) {
  Database db(console.database(), Database::Access::read);
  return load_match(db, id).record;
}

std::optional<Link> link_argument(const std::string& argument) {
  std::error_code unknown;
  return std::filesystem::exists(argument, unknown) ? std::nullopt : find_link(argument);
}

}  // namespace

void Reading::declare(Options& options) {
  options.add("--encoding", "NAME", msg("The file's encoding, such as windows-1250"),
              [this](const std::string& name) {
                check_encoding(name);
                encoding = name;
              });
}

ReadOptions Reading::options(const Console& console) const {
  return {encoding, [&console](const Text& remark) { console.warn(remark); }};
}

void Source::declare(Options& options) {
  options.text("SOURCE", "", file, msg("A record file, a link, or - for standard input"));
  options.number("--match", match, 0, INT64_MAX, msg("A stored match, in place of SOURCE")).value =
      "ID";
  reading.declare(options);
}

void Source::declare_at(Options& options) {
  options.number("--at", at, 0, INT32_MAX, msg("Stop after N steps (default: all)"));
}

const SourceText& Source::text() {
  if (file.empty() != match.has_value()) {
    throw UsageError(msg("give either a record file, or - for standard input, or --match ID"));
  }
  if (!text_) text_ = match ? SourceText() : read_source_text(file);
  return *text_;
}

Record Source::read(const Console& console, const RuleChoice& asked) {
  const auto& [bytes, name, link] = text();
  if (match) return stored_record(console, *match);
  ReadOptions options = reading.options(console);
  options.rules = asked;
  if (!link || link->kind == Link::Kind::lesson) return read_record(bytes, name, options);
  const Record record = record_of(*link, asked);
  if (!at) at = link->step;
  if (!seen_as) seen_as = link->viewer.seat();
  return link->line == main_line ? record
                                 : record.prefix(record.history.length(link->line), link->line);
}

Record Source::load(const Console& console) {
  Record record;
  try {
    record = read(console, rules);
  } catch (const Error& refusal) {
    if (rules.empty()) throw;
    // A record that is right by its own rules can still be shown as far as the others allow.
    try {
      record = read(console, {});
    } catch (const Error&) {
      throw refusal;
    }
  }
  const RuleSet& own = record.history.setup().rules;
  if (rules.applied_to(own) == own) return record;
  RuleChange change = change_rules(record, rules.applied_to(own));
  if (steps(record) > change.record.history.length()) throw Error(change.refusal);
  if (!change.refusal.empty()) console.warn(change.refusal);
  return std::move(change.record);
}

int Source::steps(const Record& record) const {
  const int length = record.history.length();
  if (at > length)
    throw Error(msg("there is no step {0}: the steps go from 0 to {1}", *at, length));
  return at.value_or(length);
}

Seat seat_to_move(const Match& match) {
  if (const std::optional<Seat> seat = match.turn()) return *seat;
  throw Error(
      msg("nobody is to move after step {0}; choose another step with --at", match.steps()));
}

SourceText read_source_text(const std::string& argument) {
  SourceText text{.name = input_name(argument), .link = link_argument(argument)};
  if (!text.link) {
    text.bytes = argument == "-" ? read_standard_input() : read_file(text.name);
    try {
      text.link = find_link(text.bytes);
    } catch (const Error& error) {
      throw Error(located(text.name, 1, error.text()));
    }
  }
  if (!text.link) return text;
  text.bytes = text.link->holds_records() ? as_file(*text.link) : "";
  text.name = link_name;
  return text;
}

std::string read_input(const std::string& argument) {
  SourceText text = read_source_text(argument);
  return text.link ? as_file(*text.link) : std::move(text.bytes);
}

std::function<Pieces()> open_input(const std::string& argument) {
  const std::string name = input_name(argument);
  if (link_argument(argument)) return records_in([argument] { return pieces_of(argument); }, name);
  return records_in(rereadable(argument == "-" ? std::nullopt : std::optional(name)), name);
}

std::string input_name(const std::string& argument) {
  // How a desktop may name a file to a program that also takes links.
  constexpr std::string_view file_scheme = "file://";
  if (argument == "-") return std::string(standard_input_name);
  if (link_argument(argument)) return std::string(link_name);
  return argument.starts_with(file_scheme) ? percent_decoded(argument.substr(file_scheme.size()))
                                           : argument;
}

}  // namespace tric

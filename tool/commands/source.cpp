#include "tool/commands/source.hpp"

#include "engine/notation/encoding.hpp"
#include "storage/match_store.hpp"
#include "tool/platform/files.hpp"

namespace tric {

namespace {

Record stored_record(const Console& console, MatchId id) {
  Database db(console.database(), Database::Access::read);
  return load_match(db, id).record;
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
  options.text("SOURCE", "", file, msg("A record file, or - for standard input"));
  options.number("--match", match, 0, INT64_MAX, msg("A stored match, in place of SOURCE")).value =
      "ID";
  reading.declare(options);
}

void Source::declare_at(Options& options) {
  options.number("--at", at, 0, INT32_MAX, msg("Stop after N steps (default: all)"));
}

Record Source::load(const Console& console) const {
  if (file.empty() != match.has_value()) {
    throw UsageError(msg("give either a record file, or - for standard input, or --match ID"));
  }
  Record record = match ? stored_record(console, *match)
                        : read_record(read_input(file), input_name(file), reading.options(console));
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

std::string read_input(const std::string& file) {
  return file == "-" ? read_standard_input() : read_file(file);
}

std::string input_name(const std::string& file) {
  return file == "-" ? std::string(standard_input_name) : file;
}

}  // namespace tric

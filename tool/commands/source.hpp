#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "engine/notation/record_reader.hpp"
#include "tool/commands/command.hpp"
#include "tool/session/link.hpp"

namespace tric {

// What every command that reads record files shares.
struct Reading {
  std::string encoding;

  void declare(Options& options);  // --encoding
  // The reader's remarks go to standard error.
  ReadOptions options(const Console& console) const;
};

// What an argument stands for: a file, "-" for standard input, or a link. The first two may hold a
// link as well.
struct SourceText {
  std::string bytes;  // of the records
  std::string name;   // for messages
  std::optional<Link> link;
};
SourceText read_source_text(const std::string& argument);

// The record that a command works on: such an argument, or --match ID.
struct Source {
  std::string file;
  std::optional<std::int64_t> match;
  std::optional<int> at;
  Reading reading;
  std::optional<Seat> seen_as;  // --as, for a command that declares it
  RuleChoice rules;  // in place of the record's, for a command that gives it to Options::rules()

  void declare(Options& options);     // SOURCE, --match and --encoding
  void declare_at(Options& options);  // --at
  bool given() const { return !file.empty() || match.has_value(); }

  // It is read once, and is empty for --match. Throws UsageError unless exactly one of the two was
  // given.
  const SourceText& text();
  // A link's line becomes the main line, and its step and seat stand in for --at and --as. Throws
  // Error if `rules` forbid one of the steps up to --at.
  Record load(const Console& console);
  // --at, or else all of the main line's steps. Throws Error if there are not that many.
  int steps(const Record& record) const;

 private:
  Record read(const Console& console, const RuleChoice& asked);

  std::optional<SourceText> text_;
};

// Throws Error if it is nobody's turn.
Seat seat_to_move(const Match& match);

// The two parts of a SourceText.
std::string read_input(const std::string& argument);
std::function<Pieces()> open_input(const std::string& argument);  // the first, of any size
std::string input_name(const std::string& argument);

}  // namespace tric

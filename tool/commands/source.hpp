#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "engine/notation/record_reader.hpp"
#include "tool/commands/command.hpp"

namespace tric {

// What every command that reads record files shares.
struct Reading {
  std::string encoding;

  void declare(Options& options);  // --encoding
  // The reader's remarks go to standard error.
  ReadOptions options(const Console& console) const;
};

// The record that a command works on: a file, "-" for standard input, or --match ID.
struct Source {
  std::string file;
  std::optional<std::int64_t> match;
  std::optional<int> at;
  Reading reading;
  RuleChoice rules;  // in place of the record's, for a command that gives it to Options::rules()

  void declare(Options& options);     // SOURCE, --match and --encoding
  void declare_at(Options& options);  // --at
  bool given() const { return !file.empty() || match.has_value(); }

  // Throws UsageError unless exactly one of the two was given, and Error if `rules` forbid one of
  // the steps up to --at.
  Record load(const Console& console) const;
  // --at, or else all of the main line's steps. Throws Error if there are not that many.
  int steps(const Record& record) const;
};

// Throws Error if it is nobody's turn.
Seat seat_to_move(const Match& match);

// The bytes of a file, or of standard input for "-".
std::string read_input(const std::string& file);
std::string input_name(const std::string& file);  // for messages

}  // namespace tric

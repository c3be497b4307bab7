#pragma once

#include <optional>
#include <vector>

#include "engine/game/record.hpp"
#include "engine/notation/table_draft.hpp"

namespace tric {

// Makes one record from its statements. A fault throws Error, or LineError for an earlier line.
class RecordBuilder {
 public:
  void add(const Statement& statement);
  // Whether a `format` line here would end a record, rather than stand late in its own.
  bool is_whole() const { return format_line_ != 0 || started_ || draft_; }
  Record finish();
  const std::vector<int>& note_lines() const { return note_lines_; }  // as Record::notes

 private:
  void add_setup(const Statement& statement);
  void add_player(const Statement& statement);
  void add_handover(const Statement& statement);
  void add_note(const Statement& statement);
  void add_branch(const Statement& statement);
  void add_comment(const Statement& statement);
  void add_to_table(const Statement& statement);
  void add_moves(const Statement& statement);

  void start();
  void end_draft(bool may_lack_hands);
  void end_line();
  void make(const Step& step);
  int steps_so_far() const;  // a deal counts as soon as it has its hands
  const Match& current() const;

  Record record_;
  Setup setup_;
  bool started_ = false;  // the set-up is settled, and is in record_
  std::optional<TableDraft> draft_;

  int format_line_ = 0;
  int rounds_line_ = 0;
  int title_line_ = 0;
  int seed_line_ = 0;
  int date_line_ = 0;
  PerSeat<int> player_lines_;
  std::vector<int> note_lines_;

  // The line being read. A branch enters the history with its first step.
  struct OpenLine {
    LineId id = main_line;
    LineId parent = main_line;
    int fork = 0;
    int statement_line = 0;
    std::optional<std::string> comment;
    std::size_t comment_length = 0;
    std::optional<Match> end;  // of a branch
  };
  OpenLine open_;
};

}  // namespace tric

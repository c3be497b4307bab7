#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/game/record.hpp"
#include "engine/notation/rule_choice.hpp"
#include "engine/notation/table_draft.hpp"
#include "engine/notation/unseen_words.hpp"

namespace tric {

// Makes one record from its statements. A fault throws Error, or LineError for an earlier line.
class RecordBuilder {
 public:
  // Without deducing from each card it refuses the same records, but maybe at a later line.
  explicit RecordBuilder(const RuleChoice& asked = {}, Deduce deduce = Deduce::yes)
      : deduce_(deduce), asked_(asked) {}

  void add(const Statement& statement);
  // Whether a `format` line here would end a record, rather than stand late in its own.
  bool is_whole() const { return line_of(Keyword::format) != 0 || started_ || draft_; }
  bool is_started() const { return started_; }  // the head has been read
  bool has_put_off_deducing() const { return put_off_; }
  const Setup& setup() const { return setup_; }
  int line_of(Keyword word) const { return lines_[static_cast<std::size_t>(word)]; }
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
  void add_plays(const Statement& statement);

  void settle_rules();
  void start(bool is_dealt);
  void end_draft(bool may_lack_hands);
  void end_line();
  void make(const Step& step);
  void make(const WrittenMove& written);
  void amend(Deal deal);  // of the round being read
  void leave_out_discard(int line, Card first_card);
  void check_played_out();
  int steps_so_far() const;  // a deal counts as soon as it has its hands
  const Match& current() const;

  Record record_;
  Setup setup_;
  bool started_ = false;  // the set-up is settled, and is in record_
  std::optional<TableDraft> draft_;
  std::size_t notes_before_deal_ = 0;
  // What is wrong with the round being read, unless all its cards are played.
  std::optional<LineError> unless_played_out_;
  Deduce deduce_;
  bool put_off_ = false;

  RuleChoice rules_;
  RuleChoice asked_;                        // by the reader, on top of those
  std::array<int, keyword_count> lines_{};  // by keyword, of its last statement; 0 if there is none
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

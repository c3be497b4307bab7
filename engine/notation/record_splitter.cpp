#include "engine/notation/record_splitter.hpp"

#include <algorithm>
#include <utility>

namespace tric {
namespace {

bool begins_record(const Statement& statement) {
  return statement.word == Keyword::format && !statement.is_prose();
}

}  // namespace

RecordSplitter::RecordSplitter(std::string_view text, TellRemark remark)
    : reader_(text), remark_(std::move(remark)), statement_(reader_.take()) {}

void RecordSplitter::advance() { statement_ = reader_.take(); }

// Reads ahead, to a "format" line at most. None at the end of the file.
std::optional<Statement> RecordSplitter::first_after(Test is_title) const {
  StatementReader ahead = reader_;
  std::optional<Statement> statement = statement_;
  while (statement && !begins_record(*statement) && (*statement.*is_title)()) {
    statement = ahead.take();
  }
  return statement;
}

bool RecordSplitter::are_titles_above_format(Test may_be_title) const {
  const std::optional<Statement> after = first_after(may_be_title);
  return after && begins_record(*after);
}

void RecordSplitter::add() {
  line_ = statement_->line;
  if (first_line_ == 0) first_line_ = line_;
  quoted_ = statement_->quoted;
  try {
    builder_.add(*statement_);
  } catch (const LineError&) {
    throw;
  } catch (const Error& error) {
    const bool may_be_stray = statement_->word == Keyword::round || statement_->is_prose();
    throw LineError(line_, may_be_stray ? stray_line(error).text() : error.text());
  }
  advance();
}

void RecordSplitter::leave_out() {
  for (Hint& hint : hints_in(statement_->code)) {
    const auto same = std::ranges::find_if(doubts_, [&](const Doubt& doubt) {
      return doubt.hint.word == hint.word && doubt.hint.value == hint.value &&
             doubt.hint.firm == hint.firm;
    });
    if (same == doubts_.end()) doubts_.push_back({statement_->line, std::move(hint)});
  }
  advance();
}

void RecordSplitter::read_titles() {
  const bool above_format = are_titles_above_format(&Statement::may_head_file);
  while (statement_ && statement_->may_head_file() && !begins_record(*statement_)) {
    if (above_format || statement_->is_prose()) {
      leave_out();
    } else if (statement_->may_head_record()) {
      add();  // such as "Date: 2026-03-01", which more titles may follow
    } else {
      return;
    }
  }
}

// Why this line, which is no statement, can't be read; `otherwise` if there is no more to say.
Error RecordSplitter::stray_line(const Error& otherwise) const {
  if (!statement_->has_card()) {
    const std::optional<Statement> below = StatementReader(reader_).take();
    const bool heads_scores = below && !below->word && is_row_of_scores(below->code);
    if (heads_scores || is_row_of_scores(statement_->code)) {
      return Error(
          msg("this looks like a table of scores, and tric works those out from the moves; remove "
              "it, or start each of its lines with #"));
    }
  }
  const std::vector<Hint> hints = hints_in(statement_->code);
  if (statement_->word || hints.empty()) return otherwise;
  return statement_->unknown(msg("write this line as in \"{0}\"", hints.front().statement()));
}

void RecordSplitter::read_statements() {
  for (bool in_reply = false; statement_;) {
    if (begins_record(*statement_) && first_line_ != 0) {
      if (builder_.is_whole()) return;
      throw LineError(
          statement_->line,
          msg("\"format\" must come first in its record, before line {0}", first_line_));
    }
    const bool may_be_title = statement_->may_head_record();
    if (may_be_title && !in_reply && builder_.is_whole() &&
        are_titles_above_format(&Statement::may_head_record)) {
      return;
    }
    in_reply = may_be_title && quoted_ && !statement_->quoted && statement_->is_prose();
    if (in_reply) {
      leave_out();
    } else if (statement_->word) {
      add();
    } else {
      throw LineError(statement_->line, stray_line(statement_->unknown()).text());
    }
  }
}

void RecordSplitter::settle_doubts() {
  for (const Doubt& doubt : std::exchange(doubts_, {})) {
    if (builder_.bears_out(doubt.hint)) continue;
    const Text words =
        msg("this line reads as a title, which changes nothing; write it as in \"{0}\", below any "
            "\"format\" line, or else start it with #",
            doubt.hint.statement());
    if (doubt.hint.firm) throw LineError(doubt.line, words);
    remark_(doubt.line, words);
  }
}

std::optional<Record> RecordSplitter::next() {
  reader_.start_record();
  builder_ = {};
  first_line_ = 0;
  std::optional<Record> record;
  try {
    if (!first_after(&Statement::is_prose)) return std::nullopt;
    read_titles();
    read_statements();
    record = builder_.finish();
  } catch (const Error& error) {
    // A rule that was left out as a title may be why a move is refused.
    if (builder_.is_started()) settle_doubts();
    if (dynamic_cast<const LineError*>(&error) != nullptr) throw;
    throw LineError(line_, error.text());
  }
  settle_doubts();
  return record;
}

}  // namespace tric

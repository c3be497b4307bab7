#include "engine/notation/record_splitter.hpp"

#include <algorithm>
#include <limits>

#include "engine/notation/limits.hpp"

namespace tric {
namespace {

bool begins_record(const Statement& line) {
  return line.word == Keyword::format && !line.is_prose();
}

}  // namespace

// Whether only lines that may be titles stand from here to a "format" line.
bool RecordSplitter::is_above_format() {
  if (!statement_->may_be_title()) return false;
  if (statement_->line < titles_end_) return format_follows_;
  StatementReader ahead = reader_;
  std::optional<Statement> after = statement_;
  while (after && after->may_be_title()) after = ahead.take();
  titles_end_ = after ? after->line : std::numeric_limits<int>::max();
  return format_follows_ = after && begins_record(*after);
}

void RecordSplitter::leave_out() {
  std::vector<Hint> hints = hints_in(statement_->code);
  if (hints.empty() && statement_->is_well_formed()) hints.push_back({*statement_->word});
  for (const Hint& hint : hints) {
    if (std::ranges::count(doubts_, hint, &std::pair<Hint, int>::first) > 0) continue;
    doubts_.emplace_back(hint, statement_->line);
  }
}

// Why this line, which is no statement, can't be read; `otherwise` if there is no more to say.
Text RecordSplitter::stray_line(const Error& otherwise) const {
  if (const std::vector<Hint> hints = hints_in(statement_->code);
      !statement_->word && !hints.empty()) {
    return statement_->unknown(msg("write this line as in \"{0}\"", hints[0].statement())).text();
  }
  const std::optional<Statement> below = StatementReader(reader_).take();
  const bool heads_scores =
      below && !below->word && !below->has_card() && is_row_of_scores(below->code);
  if (statement_->has_card() || !(heads_scores || is_row_of_scores(statement_->code)))
    return otherwise.text();
  return msg(
      "this looks like a table of scores, and tric works those out from the moves; remove it, or "
      "start each of its lines with #");
}

Record RecordSplitter::read() try {
  for (bool quoted = false; statement_; statement_ = reader_.take()) {
    const Statement& now = *statement_;
    const bool is_title = is_above_format();
    if (builder_.is_whole() && (is_title || begins_record(now))) break;
    if (begins_record(now) && first_line_ != 0) {
      throw LineError(
          now.line, msg("\"format\" must come first in its record, before line {0}", first_line_));
    }
    const bool is_reply = quoted && (!now.quoted || now.in_chat);
    if (is_title || ((is_reply || !builder_.is_whole()) && now.is_prose())) {
      leave_out();
      continue;
    }
    line_ = now.line;
    if (first_line_ == 0) first_line_ = line_;
    quoted = now.quoted;
    try {
      now.word ? builder_.add(now) : throw now.unknown();
    } catch (const LineError&) {
      throw;
    } catch (const Error& error) {
      const bool stray = !now.word || now.word == Keyword::round ||
                         (now.is_prose() && now.word != Keyword::date) ||
                         (now.word == Keyword::taken && builder_.is_started());
      throw Error(stray ? stray_line(error) : error.text());
    }
  }
  return builder_.finish();
} catch (const LineError&) {
  throw;
} catch (const Error& error) {
  throw LineError(line_, error.text());
}

// A sound record needs one deduction a round. Only a second reading finds the card at fault.
Record RecordSplitter::read_in_haste(const RecordSplitter& start) {
  builder_ = RecordBuilder(asked_, Deduce::no);
  try {
    return read();
  } catch (const EncodingError&) {
    throw;
  } catch (const LineError&) {
    if (!builder_.has_put_off_deducing()) throw;
  }
  *this = start;
  return read();
}

// From the start of a record: the house rule with which it can be read furthest past `line`.
std::optional<HouseRule> RecordSplitter::rule_that_allows(int line) const {
  std::optional<HouseRule> best;
  for (const HouseRule rule : all_house_rules) {
    RecordSplitter trial = *this;
    trial.asked_.added.add(rule);
    trial.builder_ = RecordBuilder(trial.asked_);
    try {
      trial.read();
      return rule;
    } catch (const Error&) {
      if (trial.line_ > line) best = rule;
      line = std::max(line, trial.line_);
    }
  }
  return best;
}

std::optional<Record> RecordSplitter::next(const std::function<void(int, const Text&)>& remark) {
  reader_.start_record();
  if (std::exchange(first_line_, 0) == 0) statement_ = reader_.take();
  if (!statement_) return std::nullopt;
  builder_ = RecordBuilder(asked_);
  const auto settle_doubts = [&] {
    for (const auto& [hint, line] : std::exchange(doubts_, {})) {
      if (hint.value < 0 ? builder_.line_of(hint.word) != 0 : hint.holds(builder_.setup()))
        continue;
      const Text words = msg(
          "this line reads as a title, which changes nothing; write it as in \"{0}\", below any "
          "\"format\" line, or else start it with #",
          hint.statement());
      hint.firm ? throw LineError(line, words) : remark(line, words);
    }
  };
  const RecordSplitter start = *this;
  std::optional<Record> record;
  try {
    record = read_in_haste(start);
  } catch (const LineError& error) {
    if (!builder_.is_started() || dynamic_cast<const EncodingError*>(&error) != nullptr) throw;
    settle_doubts();  // a rule that was left out as a title may be why a move is refused
    const bool at_move = statement_ && statement_->line == line_ && error.line() == line_ &&
                         statement_->word >= Keyword::contract && statement_->word <= Keyword::play;
    const bool is_quick = reader_.record_size() < megabyte;
    const auto rule = at_move && is_quick ? start.rule_that_allows(line_) : std::nullopt;
    if (!rule) throw;
    throw LineError(line_, msg("{0}; a house rule would allow this: write \"rule {1}\" above the "
                               "first round, or use --rule {1}",
                               error.text(), keyword(*rule)));
  }
  if (first_line_ == 0) return std::nullopt;  // only titles
  settle_doubts();
  return record;
}

}  // namespace tric

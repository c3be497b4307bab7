#include "engine/notation/record_builder.hpp"

#include <algorithm>
#include <utility>

#include "engine/notation/dates.hpp"
#include "engine/notation/limits.hpp"
#include "engine/notation/literal_text.hpp"
#include "engine/notation/spelling.hpp"
#include "engine/notation/trick_labels.hpp"
#include "engine/notation/word_list.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

bool comes_once(Keyword word) {
  return word == Keyword::rounds || word == Keyword::game || word == Keyword::quotas ||
         word == Keyword::title || word == Keyword::seed || word == Keyword::date ||
         word == Keyword::last_round;
}

bool is_option(std::string_view word) { return word.find('=') != std::string_view::npos; }

// Takes a word such as "expert:ms=50,ignore=plays", and one separator after it.
std::string_view take_long_word(std::string_view& text) {
  const std::string_view first = take_word(text);
  const char* end = text.data();
  while (!text.empty()) {
    const char32_t c = take_character(text);
    if (c == ',' && is_option(std::string_view(first.data(), end)) &&
        is_option(text.substr(0, text.find_first_of(" \t,;")))) {
      continue;
    }
    if (c != ':' && is_separator(c)) break;
    if (c != ':') end = text.data();
  }
  return first.empty() ? first : std::string_view(first.data(), end);
}

std::string player_kind(std::string_view word) {
  constexpr std::array<std::string_view, 9> kinds{"human", "random", "novice", "pupil",  "policy",
                                                  "club",  "expert", "cmd",    "unknown"};
  const std::string text = from_one_word(word);
  const std::size_t colon = std::min(text.find(':'), text.size());
  const std::string name = lower_case(text.substr(0, colon));
  const bool plain = colon == text.size();
  if (std::find(kinds.begin(), kinds.end(), name) == kinds.end() ||
      (!plain && (name == "human" || name == "unknown"))) {
    throw Error(msg("\"{0}\" is not a kind of player; {1}", excerpt(text), advice(text, kinds)));
  }
  if (text.size() > max_comment_length) {
    throw Error(msg("this text is too long: the limit is {0} characters", max_comment_length));
  }
  return name == "unknown" ? "" : name + text.substr(colon);
}

// What follows "player" or "handover".
std::pair<Seat, PlayerInfo> seated_player(const Statement& statement) {
  std::string_view rest = statement.rest;
  const std::string_view name = take_word(rest);
  if (name.empty()) throw statement.wrong_form();
  const Seat seat = parse_seat(name);
  const std::string_view kind = take_long_word(rest);
  if (kind.empty()) throw statement.wrong_form();
  return {seat, {player_kind(kind), statement.literal(rest, max_name_length)}};
}

// The text after a keyword, without the colon that may follow the keyword.
std::string_view after_colon(std::string_view rest) {
  return rest.starts_with(':') ? rest.substr(1) : rest;
}

// One name, which may have spaces for its hyphens, or else a list of names.
template <typename Set, typename Parse>
void add_named(Set& set, const Statement& statement, const Parse& parse) {
  const std::vector<std::string_view> words = statement.words(1, 64);
  try {
    for (const std::string_view word : words) set.add(parse(word));
  } catch (const Error&) {
    set.add(parse(statement.rest));
  }
}

}  // namespace

void RecordBuilder::add(const Statement& statement) {
  if (started_ && statement.word >= Keyword::rounds && statement.word <= Keyword::quotas) {
    throw Error(msg("\"{0}\" must come before the moves; another record starts with \"format 1\"",
                    keyword(*statement.word)));
  }
  int& line = lines_[static_cast<std::size_t>(*statement.word)];
  if (comes_once(*statement.word)) take_once(line, statement);
  line = statement.line;
  switch (*statement.word) {
    case Keyword::format:
      if (const int format = parse_number(statement.words(1, 1)[0]); format != 1) {
        throw Error(msg("this record has format {0}, and this tric reads only format 1", format));
      }
      break;
    case Keyword::rounds:
    case Keyword::last_round:
    case Keyword::game:
    case Keyword::quotas:
    case Keyword::rule: add_setup(statement); break;
    case Keyword::player: add_player(statement); break;
    case Keyword::handover: add_handover(statement); break;
    case Keyword::date: record_.date = parse_date(statement.rest); break;
    case Keyword::title:
      record_.title = statement.literal(after_colon(statement.rest), max_name_length);
      break;
    case Keyword::seed: record_.seed = parse_seed(statement.words(1, 1)[0]); break;
    case Keyword::aids: add_named(record_.aids, statement, parse_aid); break;
    case Keyword::note: add_note(statement); break;
    case Keyword::branch: add_branch(statement); break;
    case Keyword::comment: add_comment(statement); break;
    default:
      if (*statement.word < Keyword::contract ||
          (statement.word == Keyword::contract && draft_ && draft_->is_position())) {
        add_to_table(statement);
      } else {
        add_moves(statement);
      }
  }
}

Record RecordBuilder::finish() {
  end_line();
  return std::move(record_);
}

void RecordBuilder::add_setup(const Statement& statement) {
  if (statement.rest.empty()) throw statement.wrong_form();
  switch (*statement.word) {
    case Keyword::rounds: setup_.rounds = parse_number(statement.words(1, 1)[0]); break;
    case Keyword::last_round: setup_.last_round = parse_number(statement.words(1, 1)[0]); break;
    case Keyword::game: rules_.game = parse_game(statement.rest); break;
    case Keyword::quotas: rules_.quotas = parse_quotas(statement.rest); break;
    default: add_named(rules_.added, statement, parse_house_rule);
  }
  if (const auto found = problems(rules_.applied_to({})); !found.empty())
    throw Error(found.front());
}

// The length can be judged only now, since a later line may have allowed it.
void RecordBuilder::settle_rules() {
  setup_.rules = asked_.applied_to(rules_.applied_to({}));
  setup_.first_dealer = opening_dealer(setup_.rules);
  const int line = line_of(Keyword::rounds);
  if (line == 0 && draft_ && draft_->is_position()) setup_ = position_setup(setup_.rules);
  const std::vector<Text> found = problems(setup_.rules, setup_.rounds);
  if (found.empty() && setup_.last_round > setup_.rounds)
    throw LineError(line_of(Keyword::last_round), problems(setup_).front());
  if (found.empty()) return;
  if (line != 0 || !problems(setup_.rules).empty())
    throw LineError(std::max(line, 1), found.front());
  throw LineError(std::max(line_of(Keyword::rule), 1),
                  msg("{0}; without a line such as \"rounds {1}\", a match has {2}", found.front(),
                      allowed_lengths(setup_.rules).back(), setup_.rounds));
}

void RecordBuilder::add_player(const Statement& statement) {
  auto [seat, player] = seated_player(statement);
  take_once(player_lines_[seat], statement, seat);
  const auto first = std::ranges::find(record_.handovers, seat, &Handover::seat);
  (first == record_.handovers.end() ? record_.players[seat] : first->before) = std::move(player);
}

void RecordBuilder::add_handover(const Statement& statement) {
  if (open_.id != main_line)
    throw Error(msg("a handover belongs to the main line, not to a branch"));
  if (record_.handovers.size() == max_handovers) {
    throw Error(msg("a record can have at most {0} handovers", max_handovers));
  }
  auto [seat, player] = seated_player(statement);
  record_.handovers.push_back(
      {steps_so_far(), seat, std::exchange(record_.players[seat], std::move(player))});
}

void RecordBuilder::add_note(const Statement& statement) {
  if (record_.notes.size() == max_notes) {
    throw Error(msg("a record can have at most {0} notes", max_notes));
  }
  std::string_view rest = statement.rest;
  std::string key = from_one_word(take_long_word(rest));
  if (key.empty() || key.size() > max_name_length) throw statement.wrong_form();
  record_.notes.push_back(
      {steps_so_far(), std::move(key), statement.literal(rest, max_comment_length), open_.id});
  note_lines_.push_back(statement.line);
}

void RecordBuilder::add_branch(const Statement& statement) {
  const std::vector<std::string_view> words = statement.words(3, 5);
  if (words.size() == 4 || lower_case(words[1]) != "after" ||
      (words.size() == 5 && lower_case(words[3]) != "of")) {
    throw statement.wrong_form();
  }
  end_line();
  open_ = {.id = parse_number(words[0]),
           .parent = words.size() == 5 ? parse_number(words[4]) : main_line,
           .fork = parse_number(words[2]),
           .statement_line = statement.line};
  if (open_.id <= main_line) throw statement.wrong_form();
  if (record_.history.has_line(open_.id)) {
    throw Error(msg("the branch number {0} is already in use", open_.id));
  }
  open_.end = record_.history.at(open_.fork, open_.parent);
}

void RecordBuilder::add_comment(const Statement& statement) {
  const std::string text = statement.literal(after_colon(statement.rest), max_comment_length);
  open_.comment_length += count_characters(text) + (open_.comment ? 1 : 0);
  if (open_.comment_length > max_comment_length) {
    throw Error(msg("this text is too long: the limit is {0} characters", max_comment_length));
  }
  (open_.comment ? open_.comment->append("\n") : open_.comment.emplace()) += text;
}

void RecordBuilder::add_to_table(const Statement& statement) {
  const bool begins = statement.word == Keyword::round || statement.word == Keyword::position;
  if (begins && draft_ && draft_->hands_given() == seat_count) end_draft(false);
  if (!draft_) {
    check_played_out();
    const Match& match = current();
    if (statement.word == Keyword::position && match.steps() > 0) {
      throw Error(msg("\"{0}\" must come before the moves; another record starts with \"format 1\"",
                      "position"));
    }
    if (match.phase() == Phase::over) {
      throw Error(msg("the match is over; another record starts with \"format 1\""));
    }
    if (match.phase() != Phase::deal) {
      throw Error(begins ? msg("round {0} is not finished", match.round_number())
                         : msg("\"{0}\" must come before the moves of its round",
                               keyword(*statement.word)));
    }
    draft_.emplace(statement);
  }
  draft_->add(statement);
  notes_before_deal_ = record_.notes.size();
}

void RecordBuilder::add_moves(const Statement& statement) {
  end_draft(false);
  start(true);
  if (statement.word == Keyword::play) return add_plays(statement);
  // The keywords of moves are in the order of Move::Kind.
  const auto kind = static_cast<Move::Kind>(static_cast<int>(*statement.word) -
                                            static_cast<int>(Keyword::contract));
  make(parse_written_move(kind, statement.rest));
}

void RecordBuilder::make(const WrittenMove& written) {
  const Move& move = written.move;
  if (Deal deal = deal_for(written, current().round()); deal != current().round().deal()) {
    amend(std::move(deal));
  }
  make(Step(move));
  if (!written.answer) return;
  const PartRound& round = current().round();
  if (round.phase() == Phase::give_back) {
    throw Error(msg("{0} may choose the answer to a trump: write it as in \"{1}\"", move.receiver,
                    to_string(Move::give_back(*written.answer))));
  }
  if (const std::optional<Card> got = round.exchanges().back().got; got && got != written.answer) {
    throw Error(msg("{0} must answer this gift with the {1}", move.receiver, *got));
  }
}

void RecordBuilder::amend(Deal deal) {
  History& history = record_.history;
  const int count = current().steps();
  if (!history.has_line(open_.id) || history.round_start(count, open_.id) < open_.fork) {
    throw Error(msg("this move must name its card"));
  }
  const int first = history.round_start(count, open_.id);
  std::vector<Step> steps{std::move(deal)};
  for (int index = first + 1; index < count; ++index)
    steps.push_back(history.step(index, open_.id));
  history.retell(first, steps, open_.id);
  if (open_.end) open_.end = history.at(count, open_.id);
}

void RecordBuilder::leave_out_discard(int line, Card first_card) {
  const Match& match = current();
  const bool own_deal = record_.history.has_line(open_.id) &&
                        record_.history.round_start(match.steps(), open_.id) >= open_.fork;
  if (match.phase() != Phase::discard || !own_deal) return;
  if (!unless_played_out_) {
    unless_played_out_.emplace(line, match.refusal(Move::play(first_card))->text);
  }
  make(WrittenMove{Move::discard({})});
}

void RecordBuilder::check_played_out() {
  if (unless_played_out_ && current().turn()) throw LineError(*unless_played_out_);
  unless_played_out_.reset();
}

void RecordBuilder::add_plays(const Statement& statement) {
  const std::vector<LabelledPlay> plays = parse_plays(statement.rest);
  if (plays.empty()) throw statement.wrong_form();
  leave_out_discard(statement.line, plays.front().card);
  const History& history = record_.history;
  const auto* position = history.length() > 0 ? std::get_if<Position>(&history.step(0)) : nullptr;
  const int taken_before = position != nullptr ? sum(position->taken) : 0;
  for (const LabelledPlay& play : plays) {
    check_labels(play, current(), taken_before);
    make(Move::play(play.card));
  }
}

void RecordBuilder::start(bool is_dealt) {
  if (std::exchange(started_, true)) return;
  settle_rules();
  record_.history = History(draft_ ? draft_->first_round(setup_, is_dealt) : setup_);
}

void RecordBuilder::end_draft(bool may_lack_hands) {
  if (!draft_) return;
  const bool is_dealt = !may_lack_hands || draft_->is_position() || draft_->hands_given() > 0;
  start(is_dealt);
  draft_->check_follows(current());
  if (is_dealt) {
    make(draft_->step(setup_.rules));
    unless_played_out_ = draft_->missing_hand();
  }
  // The notes below a deal's last line come after it, though they could not tell that it was whole.
  for (std::size_t at = notes_before_deal_; unless_played_out_ && at < record_.notes.size(); ++at) {
    ++record_.notes[at].step;
  }
  draft_.reset();
}

void RecordBuilder::end_line() {
  end_draft(true);
  start(false);
  check_played_out();
  if (!record_.history.has_line(open_.id)) {
    throw LineError(open_.statement_line, msg("branch {0} has no moves", open_.id));
  }
  if (put_off_) record_.history.confirm(open_.id);
  if (open_.comment) record_.history.set_comment(open_.id, *open_.comment);
}

void RecordBuilder::make(const Step& step) {
  const bool first = open_.end && open_.end->steps() == open_.fork;
  const PartRound& round = current().round();
  const Deduce deduce = round.phase() == Phase::play ? deduce_ : Deduce::yes;
  put_off_ = put_off_ || (deduce == Deduce::no && round.is_from_real_table());
  if (open_.end) open_.end->apply(step, deduce);
  if (!first) return record_.history.append(step, open_.id, deduce);
  try {
    record_.history.branch(open_.parent, open_.fork, step, open_.id);
  } catch (const Error& too_many) {
    throw LineError(open_.statement_line, too_many.text());
  }
}

int RecordBuilder::steps_so_far() const {
  return current().steps() + (draft_ && draft_->hands_given() == seat_count ? 1 : 0);
}

const Match& RecordBuilder::current() const {
  return open_.end ? *open_.end : record_.history.end();
}

}  // namespace tric

#include "tool/session/open_match.hpp"

#include <utility>

#include "engine/notation/limits.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

void add_reason(WholeMatch& match, LineId line, const Decision* why) {
  if (why != nullptr) match.decisions[{line, match.record.history.length(line) - 1}] = *why;
}

// More, or less, can be graded in the last round now.
void round_retold(WholeMatch& match) {
  const History& history = match.record.history;
  if (!match.reviews.contains(main_line)) return;
  shorten(match.reviews[main_line], history.round_start(history.length()));
}

}  // namespace

std::optional<MatchId> OpenMatch::id() const {
  return is_stored() ? std::optional((*this)->hold.id) : std::nullopt;
}

const Decision* OpenMatch::decision(LineId line, int index) const {
  if (index >= history().length(line)) return nullptr;
  const Decisions& decisions = (*this)->decisions;
  const auto found = decisions.find({history().owner(index, line), index});
  return found == decisions.end() ? nullptr : &found->second;
}

Review OpenMatch::review(LineId line) const {
  const Reviews& reviews = (*this)->reviews;
  if (const auto own = reviews.find(line); own != reviews.end()) return own->second;
  if (line == main_line) return {};
  Review shared = review(history().line(line).parent);
  shorten(shared, history().line(line).fork);
  return shared;
}

void OpenMatch::append(const Step& step, LineId line, const Decision* why) {
  Record longer = record();
  line == main_line ? advance_main_line(longer, step) : longer.history.append(step, line);
  const bool settles =
      !history().end().round().is_settled() && longer.history.end().round().is_settled();
  const bool attempted = line == main_line && awaits_human();
  change([&](WholeMatch& match) {
    if (attempted) match.attempts.add_move(history(), std::get<Move>(step));
    match.revise(std::move(longer));
    if (settles) round_retold(match);
    add_reason(match, line, why);
  });
}

void OpenMatch::retell(int index, const std::vector<Step>& steps) {
  Record retold = record();
  retold.history.retell(index, steps);
  retold.fit_to_main_line();
  change([&](WholeMatch& match) {
    match.revise(std::move(retold));
    round_retold(match);
  });
}

LineId OpenMatch::branch(LineId from, int fork, const Step& first, const Decision* why) {
  LineId line = main_line;
  change([&](WholeMatch& match) {
    line = match.record.history.branch(from, fork, first);
    add_reason(match, line, why);
  });
  return line;
}

void OpenMatch::remove_branch(LineId line) {
  Record rest = record();
  rest.history.remove(line);
  change([&](WholeMatch& match) { match.revise(std::move(rest)); });
}

void OpenMatch::undo(const WholeMatch& before, const WholeMatch& after) {
  std::optional<WholeMatch> undone = merge_changes(after, **this, before);
  if (!undone) throw Error(msg("the match has changed since, so that can't be undone"));
  undone->hold = (*this)->hold;
  undone->record.aids = record().aids;
  change([&](WholeMatch& match) { match = std::move(*undone); });
}

void OpenMatch::take_back(int count) {
  Record shorter = record();
  const LineId withdrawn = shorter.history.take_back(count);
  // A note follows the moves that it was written about.
  for (Note& note : shorter.notes) {
    if (note.line == main_line && note.step > count) note.line = withdrawn;
  }
  shorter.fit_to_main_line();
  shorter.aids.add(Aid::take_backs);
  change([&](WholeMatch& match) { match.revise(std::move(shorter)); });
}

void OpenMatch::set_comment(LineId line, const std::string& comment) {
  if (history().line(line).comment == comment) return;
  change([&](WholeMatch& match) { match.record.history.set_comment(line, comment); });
}

void OpenMatch::set_notes(std::vector<Note> notes) {
  if (notes == record().notes) return;
  change([&](WholeMatch& match) { match.record.notes = std::move(notes); });
}

void OpenMatch::hand_over(Seat seat, const PlayerInfo& player) {
  if (record().players[seat] == player) return;
  change([&](WholeMatch& match) { match.record.hand_over(seat, player); });
}

void OpenMatch::retitle(const std::string& title) {
  if (count_characters(title) > max_name_length) {
    throw Error(msg("a title can have at most {0} characters", max_name_length));
  }
  change([&](WholeMatch& match) { match.record.title = title; });
}

void OpenMatch::set_seed(std::uint64_t seed) {
  change([&](WholeMatch& match) { match.record.seed = seed; });
}

void OpenMatch::add_aid(Aid aid) {
  amend([&](WholeMatch& match) { match.record.aids.add(aid); });
}

bool OpenMatch::awaits_human() const {
  const std::optional<Seat> turn = history().end().turn();
  return turn && record().players[*turn].is_human();
}

void OpenMatch::attempt(const Grade& grade) {
  if (!awaits_human()) return;
  change([&](WholeMatch& match) { match.attempts.add_move(history(), grade.move, grade); });
}

void OpenMatch::note_help() {
  if (awaits_human()) amend([&](WholeMatch& match) { match.attempts.add_help(history()); });
}

void OpenMatch::note_open_hands() {
  const int round = history().end().round_number();
  if ((*this)->attempts.open_round >= round) return;
  amend([&](WholeMatch& match) { match.attempts.open_round = round; });
}

void OpenMatch::add_grades(const FirstAttempts& graded) {
  if (graded == (*this)->attempts) return;
  change([&](WholeMatch& match) { match.attempts.absorb(graded); });
}

void OpenMatch::choose_open_hands(bool open) {
  if ((*this)->open_hands != open) amend([&](WholeMatch& match) { match.open_hands = open; });
}

void OpenMatch::amend_decision(LineId line, int index, const Decision& decision) {
  if (unsaved()) return;
  const LineId owner = history().owner(index, line);
  amend([&](WholeMatch& match) { match.decisions[{owner, index}] = decision; });
}

void OpenMatch::set_review(LineId line, const Review& review) {
  change([&](WholeMatch& match) { match.reviews[line] = review; });
}

}  // namespace tric

#include "tool/session/gate.hpp"

#include <algorithm>
#include <utility>

#include "tool/session/new_match.hpp"

namespace tric {
namespace {

bool is_guarded(const Record& record) {
  return !human_seats(record.players).empty() && record.history.end().phase() != Phase::over;
}

Text narrate_for(Viewer viewer, const History& history, LineId line, int index) {
  const Match before = history.at(index, line);
  const Step& step = history.step(index, line);
  const Seat mover = before.turn().value_or(Seat::south);
  Seat partner = mover;
  if (const auto* move = std::get_if<Move>(&step)) {
    if (move->kind == Move::Kind::give) partner = move->receiver;
    if (move->kind == Move::Kind::give_back) partner = before.round().exchanges().back().from;
  }
  return narrate(before, step, viewer.told_of(mover, partner));
}

}  // namespace

bool Gate::keeps_secrets(const Record& record) {
  return is_guarded(record) && !record.is_from_real_table() &&
         !record.aids.contains(Aid::open_hands);
}

bool Gate::guarded() const { return is_guarded(place_.record()); }

// Humans who share the window may each look only when it is their turn.
bool Gate::entitled(Viewer viewer) const {
  if (viewer == Viewer::nobody() || place_.record().is_from_real_table()) return true;
  if (place_.hosted()) return false;
  const SeatSet humans = human_seats(place_.players());
  const std::optional<Seat> seat = viewer.seat();
  return seat && humans.contains(*seat) &&
         (humans.size() == 1 || seat == place_.history().end().turn());
}

void Gate::mark(Aid aid) {
  if (!guarded() || place_.aids().contains(aid)) return;
  if (aid == Aid::open_hands && place_.record().is_from_real_table()) return;
  place_.match_->add_aid(aid);
  if (aid != Aid::open_hands) return;
  notices_.post({msg("The Rankings will mark this match as played with open hands."),
                 Notice::Tone::news,
                 {},
                 "aid"});
}

void Gate::mark_advice() {
  mark(Aid::hints);
  // After a take-back the same choice may be looked at from a line that goes on.
  if (place_.step() == place_.history().length()) place_.match_->note_help();
}

void Gate::mark_cards_seen() {
  mark(Aid::open_hands);
  if (guarded()) place_.match_->note_open_hands();
}

void Gate::follow(Place::Change change, SeatSet at_hand) {
  at_hand_ = at_hand;
  if (std::exchange(advice_, Advice::usual) == Advice::withheld) viewer_ = before_question_;
  const bool entering = !place_.history().end().round().is_settled();
  const bool turned = std::exchange(entering_, entering) != entering;
  if (change == Place::Change::opened) open();
  // A real round is entered from South's seat, and its last card turns every hand up.
  if ((turned || change == Place::Change::opened) && place_.record().is_from_real_table()) {
    closed_ = entering;
    viewer_ = entering ? Viewer::of(Seat::south) : Viewer::all();
  }
  if (closed_ && place_.finished() && place_.at_present()) {
    closed_ = false;
    viewer_ = Viewer::all();
  }
  if (closed_ && guarded() && !entitled(viewer_)) viewer_ = Viewer::nobody();
  refresh();
}

// A match that is being played opens closed, unless its players have chosen open hands.
void Gate::open() {
  const SeatSet humans = human_seats(place_.players());
  closed_ = guarded() && !(*place_.match_)->open_hands;
  viewer_ = Viewer::all();
  if (closed_) viewer_ = humans.size() == 1 ? Viewer::of(humans.first()) : Viewer::nobody();
  if (place_.hosted()) {
    closed_ = true;
    viewer_ = Viewer::nobody();
  }
  table_.bottom = humans.empty() ? Seat::south : humans.first();
}

void Gate::refresh() {
  // Any branch may play out cards that the main line has not shown.
  const Match& state = place_.state_;
  if (!entitled(viewer_) || place_.line() != main_line) {
    const bool in_this_round = state.round_number() == place_.history().end().round_number();
    in_this_round ? mark_cards_seen() : mark(Aid::open_hands);
  }
  const bool own_move =
      state.turn() && at_hand_.contains(*state.turn()) && !state.round().is_from_real_table();
  const Seat bottom = viewer_.seat().value_or(own_move ? *state.turn() : table_.bottom);
  table_ = SeenTable(state, viewer_);
  table_.bottom = bottom;
  mover_known_ = table_.sees_mover() && tric::part_view(state, *state.turn()).whole();
  narration_ = {};
  if (state.steps() > 0) {
    narration_ = narrate_for(viewer_, place_.history(), place_.line(), state.steps() - 1);
  }
  ++stamp_;
}

void Gate::see_as(Viewer viewer) {
  if (viewer == viewer_) return;
  viewer_ = viewer;
  advice_ = Advice::usual;
  closed_ = guarded() && entitled(viewer);
  if (guarded() && !place_.record().is_from_real_table() && !place_.hosted()) {
    place_.match_->choose_open_hands(viewer.sees_all());
  }
  refresh();
}

std::optional<Seat> Gate::waiting_human() const {
  const bool waits = viewer_ == Viewer::nobody() && table_.turn && place_.at_present() &&
                     entitled(Viewer::of(table_.turn));
  return waits ? table_.turn : std::nullopt;
}

std::optional<PartView> Gate::part_view(Seat seat, std::optional<std::uint64_t> seed) const {
  if (!viewer_.sees(seat) || !table_.dealt()) return std::nullopt;
  return tric::part_view(place_.state_, seat, seed);
}

std::optional<PlayerView> Gate::view(Seat seat, std::optional<std::uint64_t> seed) const {
  const std::optional<PartView> part = part_view(seat, seed);
  return part ? part->whole() : std::nullopt;
}

std::optional<PlayerView> Gate::own_view() const {
  return table_.turn ? view(viewer_.seat().value_or(*table_.turn)) : std::nullopt;
}

const Match* Gate::open_match() const {
  return viewer_.sees_all() && place_.state_.round().open_play() ? &place_.state_ : nullptr;
}

const Record* Gate::open_record() const {
  return keeps_secrets(place_.record()) ? nullptr : &place_.record();
}

const Decision* Gate::open_decision(int step) const {
  return open_record() != nullptr ? place_.match_->decision(place_.line(), step) : nullptr;
}

Text Gate::branch_opening(LineId line) const {
  if (keeps_secrets(place_.record())) return {};
  return narrate_for(viewer_, place_.history(), line, place_.history().line(line).fork);
}

std::string Gate::comment(LineId line) const {
  return keeps_secrets(place_.record()) ? "" : place_.history().line(line).comment;
}

// In a real round that is under way, all hands are no more than South knows, and mark nothing.
bool Gate::advises_unasked() const {
  const History& history = place_.history();
  return viewer_.sees_all() &&
         !(entering_ && place_.step() > history.round_start(history.length()));
}

bool Gate::advises() const {
  if (!mover_known_ || question_posed()) return false;
  // A player with closed hands asks for each answer that could still be used.
  return advises_unasked() || advice_asked_for() ||
         (!place_.at_present() && (!guarded() || place_.aids().contains(Aid::hints)));
}

bool Gate::can_judge() {
  if (!mover_known_ && table_.turn && viewer_.sees(*table_.turn)) {
    notices_.news(msg("No advice can be given: {0}.", unknown_view(*table_.turn)));
  }
  return mover_known_;
}

void Gate::ask_for_advice() {
  if (!can_judge() || question_posed() || advice_asked_for()) return;
  mark_advice();
  advice_ = Advice::asked_for;
  if (!advises_unasked()) ++stamp_;
}

void Gate::pose_question() {
  if (!can_judge() || question_posed()) return;
  mark_advice();
  before_question_ = std::exchange(viewer_, Viewer::of(table_.turn));
  advice_ = Advice::withheld;
  refresh();
}

void Gate::end_question() {
  if (!question_posed()) return;
  viewer_ = before_question_;
  advice_ = advises_unasked() ? Advice::usual : Advice::asked_for;
  refresh();
}

std::optional<Move> Gate::move_made() const {
  return advises() ? place_.next_move() : std::nullopt;
}

const Decision* Gate::stored_decision() const {
  return advises() ? place_.match_->decision(place_.line(), place_.step()) : nullptr;
}

bool Gate::reviews_shown() const {
  return !question_posed() &&
         (!guarded() || viewer_.sees_all() || place_.aids().contains(Aid::hints));
}

std::vector<Grade> Gate::grades() const {
  if (!reviews_shown()) return {};
  std::vector<Grade> grades = place_.match_->review(place_.line()).grades;
  std::erase_if(grades, [this](const Grade& grade) { return !viewer_.sees(grade.seat); });
  return grades;
}

std::optional<Grade> Gate::grade_here() const {
  const std::vector<Grade> all = grades();
  const auto found = std::ranges::find(all, place_.step(), &Grade::at);
  return found != all.end() ? std::optional(*found) : std::nullopt;
}

PerSeat<std::optional<PlayerSummary>> Gate::summaries() const {
  PerSeat<std::optional<PlayerSummary>> shown;
  if (!reviews_shown()) return shown;
  const LineId line = place_.line();
  const PerSeat<PlayerSummary> all = summarise(place_.history(), place_.match_->review(line), line);
  for (const Seat seat : all_seats) {
    if (viewer_.sees(seat) || place_.finished()) shown[seat] = all[seat];
  }
  return shown;
}

const Record& Gate::hand_out_record() {
  mark_cards_seen();
  return place_.record();
}

const Match& Gate::hand_out_table() {
  mark_cards_seen();
  return place_.state_;
}

Review Gate::hand_out_review() {
  mark_cards_seen();
  mark(Aid::hints);
  return place_.match_->review(place_.line());
}

// The record does not wait for its mark, so that it can be had when nothing can be stored.
void Gate::hand_out(DatabaseWorker& database, MatchId id,
                    const std::function<void(const Record&)>& use) {
  database.read([id](Database& db) { return load_whole(db, id); },
                [&database, use](WholeMatch stored) {
                  OpenMatch match(database, std::move(stored));
                  if (keeps_secrets(match.record())) match.add_aid(Aid::open_hands);
                  if (is_guarded(match.record())) match.note_open_hands();
                  use(match.record());
                });
}

}  // namespace tric

#include "tool/session/session.hpp"

#include <utility>

#include "storage/hosted.hpp"

#include "tool/session/pace.hpp"

namespace tric {

Session::Session(DatabaseWorker& database, Settings& settings, Notices& notices,
                 const PlayerMaker& maker)
    : place(std::make_shared<OpenMatch>(database, WholeMatch()), notices,
            [this](Place::Change change) { play.follow(change); }),
      gate(place, notices),
      play(place, gate, notices, maker),
      reviewer(place, gate, notices),
      database_(database),
      settings_(settings),
      notices_(notices) {}

void Session::start(const NewMatch& choices, bool stored) {
  replace(std::make_shared<OpenMatch>(
              database_, WholeMatch{.record = choices.record(), .open_hands = choices.open_hands}),
          {}, main_line);
  for (const Seat seat : all_seats) {
    if (!choices.real_table) play.players_[seat] = choices.players[seat];
  }
  if (stored) place.match_->save();
  play.resume();
}

void Session::open(Record record, std::optional<int> step) {
  replace(std::make_shared<OpenMatch>(database_,
                                      WholeMatch{.record = std::move(record), .imported = true}),
          step, main_line);
}

void Session::open(MatchId id, std::optional<int> step, LineId line,
                   const std::function<void()>& then) {
  const auto load = [id](Database& db) {
    load_match(db, id);  // refuses one that is deleted
    WholeMatch stored = load_whole(db, id);
    const bool hosted = is_hosted(db, stored.hold.key);
    return std::pair(std::move(stored), hosted);
  };
  database_.read(load, [=, this, request = ++requests_](std::pair<WholeMatch, bool> loaded) {
    if (request != requests_) return;
    WholeMatch& stored = loaded.first;
    place.hosted_key_ = loaded.second ? stored.hold.key : "";
    std::shared_ptr<OpenMatch> match;
    // What the database has of these is out of date.
    for (const std::shared_ptr<OpenMatch>& held : {left_unsaved_, place.match_}) {
      if (held && !held->is_saved() && (*held)->hold.key == stored.hold.key) match = held;
    }
    replace(match ? match : std::make_shared<OpenMatch>(database_, std::move(stored)), step, line);
    if (then) then();
  });
}

void Session::replace(const std::shared_ptr<OpenMatch>& match, std::optional<int> step,
                      LineId line) {
  const int wanted =
      match->history().at(step.value_or(match->history().length(line)), line).steps();
  ++requests_;
  if (match != place.match_ && place.match_->unsaved()) {
    left_unsaved_ = place.match_;
    notices_.post(
        {msg("The match before this one is not saved."),
         Notice::Tone::fault,
         {{msg("Go back to it"), [this, left = left_unsaved_] { replace(left, {}, main_line); }}},
         "left-unsaved"});
  }
  match->follow();
  place.open(match, line, wanted);
  reviewer.go_on();
}

void Session::leave_deleted() {
  const MatchId id = (*place.match_)->hold.id;
  NewMatch choices = remembered_match(settings_);
  choices.players[Seat::south] = PlayerSpec{PlayerSpec::Kind::human};
  start(choices, false);
  notices_.post({msg("Match {0} is deleted.", id),
                 Notice::Tone::offer,
                 {{msg("Undo"),
                   [this, id] {
                     database_.write([id](Database& db) { restore_match(db, id); },
                                     [this, id] { open(id); });
                   }}},
                 "deleted"});
}

void Session::catch_up() {
  const bool merged = place.match_->follow();
  if ((*place.match_)->hold.deleted) return leave_deleted();
  if (merged) play.rejoin();
  play.arrive();
  reviewer.update();
  if (left_unsaved_ && (left_unsaved_->is_saved() || left_unsaved_ == place.match_)) {
    left_unsaved_.reset();
    notices_.withdraw("left-unsaved");
  }
}

std::optional<double> Session::update(double now, bool held) {
  return play.update(now, pace_of(settings_), held);
}

void Session::amend_decision(const Decision& decision) {
  place.match_->amend_decision(place.line(), place.step(), decision);
}

}  // namespace tric

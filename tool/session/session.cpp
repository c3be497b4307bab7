#include "tool/session/session.hpp"

#include <utility>

namespace tric {

Session::Session(DatabaseWorker& database, Settings& settings, Notices& notices,
                 const PlayerMaker& maker)
    : place(std::make_shared<OpenMatch>(database, notices, Record(), OpenMatch::Origin::dealt),
            notices, [this](Place::Change change) { play.follow(change); }),
      gate(place, settings, notices),
      play(place, gate, notices, maker),
      reviewer(place, gate, notices),
      database_(database),
      settings_(settings),
      notices_(notices) {}

void Session::start(const NewMatch& choices, bool stored) {
  if (stored && !choices.real_table) settings_.turn(Setting::closed_hands, !choices.open_hands);
  replace(
      std::make_shared<OpenMatch>(database_, notices_, choices.record(), OpenMatch::Origin::dealt),
      {}, main_line);
  for (const Seat seat : all_seats) {
    if (!choices.real_table) play.players_[seat] = choices.players[seat];
  }
  if (stored) place.match_->store();
  play.resume();
}

void Session::open(Record record, std::optional<int> step) {
  replace(
      std::make_shared<OpenMatch>(database_, notices_, std::move(record), OpenMatch::Origin::read),
      step, main_line);
}

void Session::open(MatchId id, std::optional<int> step, LineId line,
                   const std::function<void()>& then) {
  // What the database has of it would be out of date.
  if (place.match_id() == id && !place.match_->is_saved()) {
    replace(std::shared_ptr(place.match_), step, line);
    if (then) then();
    return;
  }
  database_.read([id](Database& db) { return OpenMatch::load(db, id); },
                 [=, this, request = ++requests_](OpenMatch::Stored stored) {
                   if (request != requests_) return;
                   replace(std::make_shared<OpenMatch>(database_, notices_, std::move(stored)),
                           step, line);
                   if (then) then();
                 });
}

void Session::replace(const std::shared_ptr<OpenMatch>& match, std::optional<int> step,
                      LineId line) {
  const int wanted =
      match->history().at(step.value_or(match->history().length(line)), line).steps();
  ++requests_;
  if (match != place.match_)
    place.match_->leave([this](const std::shared_ptr<OpenMatch>& unsaved) {
      notices_.post({msg("The match before this one is not saved."),
                     Notice::Tone::fault,
                     {{msg("Go back to it"), [this, unsaved] { replace(unsaved, {}, main_line); }}},
                     "left-unsaved"});
    });
  match->leave({});
  place.open(match, line, wanted);
}

void Session::catch_up() {
  place.match_->update();
  play.arrive();
  reviewer.update();
}

std::optional<double> Session::update(double now, bool held) {
  return play.update(now, settings_[Setting::pace] == "quick" ? 0.15 : 0.7, held);
}

void Session::amend_decision(const Decision& decision) {
  place.match_->amend_decision(place.line(), place.step(), decision);
}

}  // namespace tric

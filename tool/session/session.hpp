#pragma once

#include <functional>
#include <optional>

#include "tool/session/live_play.hpp"
#include "tool/session/new_match.hpp"
#include "tool/session/reviewer.hpp"

namespace tric {

// The match on the table, in four parts. This itself only opens matches, and keeps the parts in
// step.
class Session {
 public:
  Session(DatabaseWorker& database, Settings& settings, Notices& notices,
          const PlayerMaker& maker = start_player);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  Place place;
  Gate gate;
  LivePlay play;
  Reviewer reviewer;

  // Unless `stored`, it enters the database only with its first move.
  void start(const NewMatch& choices, bool stored = true);
  // Throws Error, and leaves the table as it is, if the record has no such step.
  void open(Record record, std::optional<int> step = {});
  // Once the database has answered. A failure becomes a notice.
  void open(MatchId id, std::optional<int> step = {}, LineId line = main_line,
            const std::function<void()>& then = {});

  // Call straight after the database's update, whose answers it takes in.
  void catch_up();
  // Call in each frame. Autoplay and the computer wait while `held`. Gives the seconds until it has
  // more to do, if time is all that it waits for.
  std::optional<double> update(double now, bool held = false);

  // With no mark, for when it can't be stored.
  const Record& rescue() const { return place.record(); }
  // Keeps figures that were added to the stored decision at the place shown.
  void amend_decision(const Decision& decision);

 private:
  void leave_deleted();
  void replace(const std::shared_ptr<OpenMatch>& match, std::optional<int> step, LineId line);

  DatabaseWorker& database_;
  Settings& settings_;
  Notices& notices_;
  std::shared_ptr<OpenMatch> left_unsaved_;
  int requests_ = 0;  // so that a match that is slow to load can't replace a later one
};

}  // namespace tric

#pragma once

#include <set>
#include <string>
#include <vector>

#include "storage/agendas.hpp"
#include "storage/played_rounds.hpp"
#include "tool/session/settings.hpp"

namespace tric {

Text label(const Learner& learner);

// Who is learning in this window, what they have done, and who else there is. It follows what other
// windows do to them, but not whom those choose.
class Learners {
 public:
  Learners(DatabaseWorker& database, Settings& settings, Notices& notices);
  // The progress is kept up to date only while it is `shown`.
  void update(bool shown);
  // At once, since what other programs write is otherwise noticed only twice a second.
  void read_again();

  const Learner& current() const { return current_; }
  // Grows when another person takes over, and not when this one gets another name.
  int turns() const { return turns_; }
  const std::vector<Learner>& all() const { return stored_->all; }
  // The names of players in the Rankings who are no learners.
  const std::vector<std::string>& guests() const { return stored_->guests; }

  // The current learner's. They include what is still on its way to the database.
  bool is_read() const { return read_ && stored_.current(); }
  const std::vector<Attempt>& attempts() const { return shown_.attempts; }
  const std::set<std::string>& finished() const { return shown_.lessons; }
  const std::vector<Agenda>& agendas() const { return shown_.agendas; }
  const Form& form() const;  // empty until it is read
  bool has_progress() const;
  void log(const Attempt& attempt);
  void finish(const std::string& lesson);
  // A new one, or more that has been done of one.
  void keep(const Agenda& agenda);

  // The learner of that name, who is added if need be. These throw Error for a name that won't do.
  void choose(const std::string& name);
  // For one who has learnt without a name so far: all that they did goes to the name.
  void take_name(const std::string& name);
  void rename(const Learner& learner, const std::string& name);
  // A notice offers to undo each of these, and take_name.
  void merge(const Learner& from, const Learner& into);
  void remove(const Learner& learner);

 private:
  struct Work {
    std::vector<Attempt> attempts;
    std::set<std::string> lessons;
    std::vector<Agenda> agendas;
  };
  struct Stored {
    std::vector<Learner> all;
    std::vector<std::string> guests;
    Work work;
    int seats = 0;
    Form form;
  };
  struct Identity {
    Learner learner;
    bool deleted = false;  // `learner` is the one who takes their place
  };

  void follow(const Learner& learner, bool another);
  void adopt(const Learner& stored, int turn);
  void give_name(const Learner& nameless, const std::string& name, std::optional<int> turn);
  void offer_undo(const Text& done, const Learner& learner, bool was_current);

  DatabaseWorker& database_;
  Settings& settings_;
  Notices& notices_;
  Learner current_;
  int turns_ = 0;
  Watched<Identity> identity_{database_};
  Watched<Stored> stored_{database_};
  bool read_ = false;
  Work unread_;  // done here, and not yet read back
  Work shown_;
};

}  // namespace tric

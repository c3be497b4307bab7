#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tool/session/learners.hpp"

namespace tric {

Text title(const Agenda& agenda);

// The learner's agendas, and which of them is being worked through. The pointers that it gives last
// until the learners' next change.
class Agendas {
 public:
  explicit Agendas(Learners& learners) : learners_(learners) {}

  const Agenda* shown() const { return named(shown_); }
  const Agenda* today() const;  // once it has been begun
  // Those that someone has set, and are not done.
  std::vector<const Agenda*> set_work() const;
  // The days on which all the work was done, without a break, up to today.
  int days_running() const;

  // If the learner has begun one with its key, that goes on.
  void open(const Agenda& agenda);
  void close() { shown_.clear(); }
  // Of the one shown.
  void skip(std::size_t place);
  void note_match(std::size_t place, const std::string& key);
  // It counts wherever the item is still to be done, however it was come to.
  void report(Item::Kind kind, std::string_view subject, const std::vector<FirstTry>& tries);
  // Reports the round that is played in that match, if there is one, and shows its agenda.
  void report_match(std::string_view key);

 private:
  const Agenda* named(std::string_view key) const;

  Learners& learners_;
  std::string shown_;
};

}  // namespace tric

#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "tool/session/database_worker.hpp"

namespace tric {

// What the window remembers between starts.
enum class Setting : std::uint8_t {
  language,
  welcomed,
  new_match,  // the Games window's last choices, as a record
  coach,
  pace,
  window_size,
  learners_table,
  learner,       // whose progress is shown
  zoom,          // in percent
  folded,        // the names of the Table's panels that are folded away
  site,          // what links start with
  counting_aid,  // how far each learner has faded it
  visit,         // with which the host's own user returns to their seat
  homework_draft,
};

// They are empty until the database has been read. A setting is not worth an error, so a fault in
// reading or writing one is passed over.
class Settings {
 public:
  explicit Settings(DatabaseWorker& database);

  const std::string& operator[](Setting setting) const {
    return values_.at(static_cast<std::size_t>(setting));
  }
  bool on(Setting setting) const { return (*this)[setting] == "on"; }
  void set(Setting setting, const std::string& value);
  void turn(Setting setting, bool on) { set(setting, on ? "on" : "off"); }

 private:
  static constexpr std::array keys{"language", "welcomed",      "new-match",      "coach",
                                   "pace",     "window-size",   "learners-table", "learner",
                                   "zoom",     "folded",        "site",           "counting-aid",
                                   "visit",    "homework-draft"};
  using Values = std::array<std::string, keys.size()>;

  DatabaseWorker& database_;
  Values values_;
};

}  // namespace tric

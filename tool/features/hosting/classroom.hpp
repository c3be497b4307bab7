#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tool/features/hosting/ask_class.hpp"
#include "tool/features/hosting/side_by_side.hpp"
#include "tool/hosting/hosting.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/panels/workspace.hpp"

namespace tric {

inline constexpr int max_pupils = 30;

// The room that this window hosts. It shows no card that is not on a table for all to see: hands
// are opened under the Table tab, and so through the gate.
class Classroom {
 public:
  enum class Look : std::uint8_t { closed, projector, open };

  explicit Classroom(Workspace& workspace);
  void update();
  std::optional<RuleSet> rules() const { return options_.setup.rules; }

  Hosting hosting;
  AskClass asking;

  // Before it hosts.
  const std::vector<std::string>& addresses() const { return addresses_; }
  const std::optional<Roll>& stored_room() const { return *stored_room_; }
  void open(const std::string& address, const std::string& port, Hosting::Which which);

  // As of this frame.
  const std::vector<TableInfo>& tables() const { return tables_; }
  const std::vector<GuestInfo>& guests() const { return guests_; }
  const std::vector<std::vector<bool>>& qr_code() const { return qr_code_; }
  const SideBySide& results() const { return results_; }
  int rounds_finished() const;  // by the table that is furthest on

  const RoomOptions& options() const { return options_; }
  // For the matches to come. Throws Error if they can't be played.
  void set_terms(const Setup& setup, const PlayerSpec& bot, int humans);
  void coach_all(bool on);
  void compare_round(int round) { round_wanted_ = round; }
  void look_at(int table, Look look, std::optional<int> step);
  void take_seat();
  void stop(bool for_good) { for_good ? hosting.end() : hosting.stop(); }

 private:
  void notice_audience();
  void compare();

  Workspace& workspace_;
  RoomOptions options_{.tables = max_pupils + 1, .guests = max_pupils + 1, .starts_itself = false};
  std::vector<std::string> addresses_;
  double addresses_at_ = -1;
  Watched<std::optional<Roll>> stored_room_;
  std::vector<TableInfo> tables_;
  std::vector<GuestInfo> guests_;
  std::vector<std::vector<bool>> qr_code_;
  int round_wanted_ = 1;
  std::vector<int> compared_;  // what the results rest on
  SideBySide results_;
};

// Asks for a change to the room, if there still is one when the next frame begins.
template <typename Change, typename... Values>
void order(ReadOnly<Classroom> classroom, Change change, Values... values) {
  classroom.later([=](Classroom& model) {
    if (Room* room = model.hosting.room()) std::invoke(change, *room, values...);
  });
}

}  // namespace tric

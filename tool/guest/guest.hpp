#pragma once

#include <cstdint>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/review/advice.hpp"
#include "tool/guest/pacer.hpp"
#include "tool/guest/redial.hpp"
#include "tool/session/notices.hpp"

namespace tric {

// Someone's side of a room that is hosted elsewhere. All that it knows came over its Uplink, in the
// messages of docs/hosting.md.
class Guest {
 public:
  enum class Stage : std::uint8_t {
    at_home,   // it knows of no room
    outside,   // a code or a name is wanted
    knocking,  // the room has not answered yet
    inside,    // also while the line is down
    replaced,  // by another tab
  };
  struct Neighbour {
    std::string name;
    bool human = false;
    bool here = false;
    bool ready = false;
  };
  struct Standing {
    std::optional<int> table;
    std::int64_t sitting = 0;  // differs for each match
    PerSeat<std::optional<Neighbour>> players;
    bool coach = false;
    bool paused = false;
    bool watched = false;
    bool unsaved = false;
  };
  // From Ask the class.
  struct Question {
    int id = 0;
    SeenStep seen;
    std::optional<Move> vote;
    std::optional<std::vector<Move>> votes;       // one for each voter, once they are shown
    std::optional<std::pair<Move, Text>> answer;  // the best move, and why
  };

  explicit Guest(Notices& notices) : notices_(notices) {}
  // Returns to its seat if it has one there. An empty `code` stands for that of the last visit.
  void visit(std::shared_ptr<Uplink> line, const std::string& code);

  // `pace` is the seconds for a card. Gives the seconds until it has more to do.
  std::optional<double> update(double now, double pace);

  Stage stage() const { return stage_; }
  bool connected() const { return stage_ == Stage::inside && admitted_ && redial_.up(); }
  bool unreachable() const { return redial_.failing(); }
  bool is_at_host() const { return redial_.line().is_at_host(); }
  const std::string& code() const { return code_; }  // empty unless it may be right
  const std::string& name() const { return name_; }
  const Text& refusal() const { return refusal_; }  // why it is outside
  void join(const std::string& code, const std::string& name);
  void come_back();  // after being replaced
  // A computer takes the seat, for good.
  void leave();

  const std::optional<Seat>& seat() const { return seat_; }
  const Standing& standing() const { return standing_; }
  PerSeat<std::string> names() const;
  // Null until its table has started.
  const SeenStep* shown() const { return pacer_.shown(); }
  // Whether it can move now, and has not yet.
  bool on_turn() const;
  bool waits_for_coach() const { return hint_asked_; }
  // A coach may stop it, unless it has been warned of already.
  void make(const Move& move);
  // Between rounds.
  void get_ready();
  bool ready() const { return ready_; }
  void play_again();

  // Null while the coach has nothing to say.
  const CoachWords* coach_words() const;
  // Of its last move. It stays until the next.
  const std::optional<CoachWords>& praise() const { return praise_; }
  // The nudge, and then the answer.
  void hint();
  void make_anyway();
  void dismiss_coach() { advice_.reset(); }

  const std::optional<Question>& question() const { return question_; }
  void vote(const Move& move);

  bool has_finished_a_round() const;
  // The answer comes to take_record(). Both throw Error while the line is down.
  void ask_for_record();
  void hand_in(const std::string& link);
  std::optional<std::string> take_record() { return std::exchange(record_, std::nullopt); }

 private:
  using Message = nlohmann::json;
  struct Counsel {
    std::optional<Move> move;  // that was judged
    CoachWords nudge;
    CoachWords answer;
    bool answered = false;
  };

  void knock();
  void go_outside(Text refusal);
  void remember() const;
  void send(const Message& message);
  void need_line() const;
  void forget_table();

  // In guest_messages.cpp.
  void hear(const Message& message);
  void hear_seat(const Message& message);
  void hear_room(const Message& room);
  void hear_step(const Message& message);
  void hear_error(const Message& message);
  void hear_coach(const Message& coach);
  void hear_question(const Message& question);

  Notices& notices_;
  Redial redial_;
  Stage stage_ = Stage::at_home;
  bool admitted_ = false;  // on this connection
  std::string code_;
  bool code_recalled_ = false;
  std::string name_;
  std::string key_;
  Text refusal_;

  std::optional<Seat> seat_;
  Standing standing_;
  Pacer pacer_;
  std::int64_t epoch_ = 0;
  // At the latest step.
  bool moved_ = false;
  bool hint_asked_ = false;
  bool ready_ = false;

  std::optional<Counsel> advice_;
  std::optional<CoachWords> praise_;
  std::optional<Question> question_;
  std::optional<std::string> record_;
};

}  // namespace tric

#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "tool/bots/players.hpp"
#include "tool/hosting/guest_message.hpp"
#include "tool/hosting/host_message.hpp"
#include "tool/hosting/limits.hpp"
#include "tool/hosting/secrets.hpp"
#include "tool/hosting/thinkers.hpp"
#include "tool/hosting/wire.hpp"

namespace tric {

struct RoomOptions {
  Setup setup{.rounds = 3};
  PlayerSpec bot;  // for the seats that no guest has
  int tables = 1;  // under way at a time
  int humans = 3;  // seated at each as they come
  int guests = max_guests;
  bool starts_itself = true;  // a table, once its humans have come
  bool coach = false;         // for each new guest
  // Seconds after which a computer stands in for a guest who is away while others wait.
  std::optional<double> patience;
};

double steady_seconds();

// What a test puts in the place of the world.
struct RoomTools {
  std::function<double()> clock = steady_seconds;
  std::function<Deal()> deal = random_deal;
  PlayerMaker maker = start_player;
};

// A room as the database has it.
struct StoredRoom {
  Roll roll;
  std::map<int, WholeMatch> matches;  // by table
};
// A new one, if none is stored.
StoredRoom load_room(Database& db);

struct GuestInfo {
  GuestId id = 0;
  std::string name;
  bool here = false;
  bool coach = false;
  std::optional<Chair> chair;
};

// What anyone may know of a table.
struct TableInfo {
  int number = 0;
  PerSeat<std::optional<Sitter>> players;
  int sitting = 0;  // 0 until it has started
  int deals = 0;    // the same at tables that get the same cards
  Instant moment;
  Phase phase = Phase::deal;
  std::optional<Seat> turn;
  int round = 0;
  int rounds = 0;
  std::optional<Contract> contract;
  PerSeat<int> taken;
  PerSeat<int> quotas;
  PerSeat<int> totals;
  std::vector<RoundResult> results;
  // Another table has the same deals and has not finished this round: these cards are in its hands.
  bool tells_on_others = false;
  Trick trick;  // the last, until another has begun; none while it tells on others
  std::optional<std::int64_t> match;
  bool watched = false;
  bool can_take_back = false;

  bool playing() const { return sitting != 0 && phase != Phase::over; }
};

// Guests, their tables and their matches, with no sockets. Nothing is told to a guest before it is
// stored. All of it runs on the thread that updates the database; only the thinking is elsewhere.
class Room {
 public:
  Room(DatabaseWorker& database, Notices& notices, StoredRoom stored, RoomOptions chosen,
       RoomTools tools = {});
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;

  // Call after the database's update, and after any of the calls below. Gives the seconds until it
  // has more to do, if time is all that it waits for.
  double update();

  const std::string& code() const { return roll_->code; }
  bool is_saved() const { return roll_.is_saved(); }
  RoomOptions options;  // for the tables and the guests to come

  // In room_guests.cpp: connections.
  Caller connect(Wire wire);
  void receive(Caller caller, std::string_view text);
  void fenced(Caller caller);
  void disconnect(Caller caller);

  // In room_teacher.cpp: what the host's user sees and does. A guest or a table that has gone
  // meanwhile is passed over.
  std::vector<GuestInfo> guests() const;
  std::vector<TableInfo> tables() const;
  bool locked() const { return roll_->locked; }
  bool paused() const { return roll_->paused; }
  void lock(bool locked);
  void pause(bool paused);
  // Whoever has the chair gets the guest's. With none, the guest waits.
  void seat(GuestId guest, std::optional<Chair> chair);
  int free_table() const;  // the lowest number that no table has
  // Spreads all who are not playing evenly over the fewest tables.
  void seat_by_chance();
  // Starts every table that has a guest and is not playing.
  void start(bool same_deals);
  void set_coach(GuestId guest, bool on);
  // A computer plays for a guest who is away, until they are back.
  void stand_in(GuestId guest);
  void remove(GuestId guest);
  void take_back(int table);
  // Its play is before the eyes of guests at other tables, who may have the same deals.
  void note_shown(int table);
  // Leaves an unfinished match as an ordinary one, and its guests in their seats.
  void stop_table(int table);
  // Sends everyone away and forgets the code. The room is of no more use.
  void end();

  // The rounds that it has played out, and that no table with closed hands has yet to finish.
  std::optional<History> finished_rounds(int table) const;

  const std::optional<ClassQuestion>& question() const { return question_; }
  void ask_class(const PlayerView& view);
  void show_votes();
  void show_answer(ClassQuestion::Solution answer);
  void end_question();

 private:
  struct Connection {
    Wire wire;
    GuestId guest = 0;
    double since = 0;
    int messages = 0;  // before it has joined
    int wrong_tries = 0;
    std::optional<std::pair<double, Cause>> refusal;  // of a wrong try, and when it is due
    std::string held;                                 // the try that came after it
    int fences = 0;                                   // that are not passed yet
    bool fenced_off = false;                          // a move has been refused for them
    bool paced = false;
    // What it has been told.
    std::optional<std::optional<Chair>> chair;
    std::string standing;
    std::optional<Instant> moment;
    bool over = false;
    int question = 0;
  };
  // What is not stored of a guest.
  struct Presence {
    Caller caller = 0;
    double left_at = 0;
    bool stood_in_for = false;
    int handed_in = 0;
    bool stale = true;  // there may be something to tell them
    std::optional<Instant> ready;
    std::optional<std::pair<Instant, Move>> judged;    // the move that the coach has
    std::optional<std::pair<Instant, Move>> let_pass;  // one that it has spoken of or advised
    std::optional<std::pair<int, Seat>> saw;           // the deals, and the hand of them
  };
  struct Play {
    HostedMatch match;
    bool watched = false;
    std::optional<Instant> asked;      // of a computer
    std::optional<Decision> decision;  // its answer
    double due = 0;
    double last_thought = 0;  // in seconds
  };
  using Players = std::map<std::string, std::unique_ptr<Player>>;

  // In room.cpp: the tables.
  void begin(int table, int deals);
  Deal deal_for(int deals, int round);
  void run(int table, Play& play);
  void fit_players(int table, Play& play);
  void deal_when_ready(int table, Play& play);
  void let_computer_move(int table, Play& play);
  void take_decision(int table, Instant moment, Decision decision);
  void follow_others();
  void notice_watchers();
  void tidy_tables();
  bool is_playing(int table) const;
  // Those that it tells on.
  std::vector<int> twins_in_play(int table) const;
  Play* play_at(int table);
  const Play* play_at(int table) const;
  void wake_at(double time) { next_wake_ = std::min(next_wake_, time); }

  // In room_telling.cpp.
  PerSeat<std::optional<Sitter>> sitters(int table) const;
  void touch(int table);
  void touch_guest(GuestId guest);
  void touch_all();
  void tell_all();
  void tell(GuestId guest, Connection& connection);
  void send(GuestId guest, std::string message);
  void send_away(Caller caller, Cause cause, const Text& why);
  void attend_to_strangers();

  // In room_guests.cpp.
  void serve(Caller caller, const GuestMessage& message);
  void join(Caller caller, const said::Join& join);
  void slow_down(Connection& connection, Cause cause);
  GuestId admit(const std::string& typed);
  bool has_gone_home(GuestId guest) const;
  std::optional<Chair> free_chair() const;
  void take_chair(GuestId guest, Chair chair);
  void forget(GuestId guest);
  std::pair<Chair, Play*> on_turn(GuestId guest, std::int64_t step);
  void move(GuestId guest, const said::Play& play);
  void consult(GuestId guest, const HostedMatch& match, std::optional<Move> move);
  void take_advice(GuestId guest, Instant moment, std::optional<Move> move,
                   const std::optional<Advice>& advice);
  void vote(GuestId guest, const said::Vote& vote);
  void take_homework(GuestId guest, const std::string& link);
  void grant(GuestId guest, said::Wish wish);

  DatabaseWorker& database_;
  Notices& notices_;
  RoomTools tools_;
  Kept<Roll> roll_;
  std::map<int, Play> plays_;  // of the tables that have started
  std::map<GuestId, Presence> presences_;
  std::map<Caller, Connection> connections_;
  Caller last_caller_ = 0;
  std::map<std::string, double> slowed_;  // by address: when its last wrong try is answered
  std::optional<ClassQuestion> question_;
  int question_changes_ = 0;
  bool unsaved_ = false;
  double next_wake_ = 0;
  double followed_at_ = 0;
  std::shared_ptr<std::vector<Hold>> outdated_ = std::make_shared<std::vector<Hold>>();
  std::shared_ptr<Room*> itself_ = std::make_shared<Room*>(this);  // for what may outlive it
  Thinkers<Players> computers_;
  Thinkers<std::monostate> coaches_;
};

// An Error with the cause that a guest is told.
class Refused : public Error {
 public:
  Refused(Cause cause, const Text& text) : Error(text), cause_(cause) {}
  Cause cause() const { return cause_; }

 private:
  Cause cause_;
};

}  // namespace tric

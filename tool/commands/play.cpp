#include <algorithm>
#include <chrono>
#include <random>
#include <utility>
#include <vector>

#include "engine/notation/record_writer.hpp"
#include "storage/match_keeping.hpp"
#include "tool/bots/match_loop.hpp"
#include "tool/bots/players.hpp"
#include "tool/commands/stored_output.hpp"
#include "tool/platform/terminal.hpp"

namespace tric {
namespace {

// A commit waits for the disk, which takes longer than many a computer's whole match.
constexpr std::chrono::milliseconds between_commits{100};

// Stores matches as they are played, several steps to a commit. A fault never stops the play: it is
// told once, and the next commit tries again.
class Recorder {
 public:
  explicit Recorder(const Console& console) : console_(console) {}

  void begin(const Record& record) {
    base_ = match_ = {.record = record};
    saved_ = false;
  }

  // True if it has tried to store the match so far.
  bool add(const Record& record, Decision* decision) {
    if (decision != nullptr) {
      match_.decisions.emplace_hint(match_.decisions.end(),
                                    std::pair(main_line, record.history.length() - 1),
                                    std::move(*decision));
    }
    if (std::chrono::steady_clock::now() - committed_ < between_commits) return false;
    commit(record);
    if (saved_) base_ = match_;
    return true;
  }

  void end(const Record& record) {
    commit(record);
    if (saved_) keys_.push_back(match_.hold.key);
  }

  // The matches that were stored in a file that has since gone.
  int left_behind() {
    if (!db_) return static_cast<int>(keys_.size());
    return static_cast<int>(std::ranges::count_if(keys_, [this](const std::string& key) {
      return !find_match(*db_, key) && !is_purged(*db_, key);
    }));
  }

  // None while the database lacks some of the match.
  std::optional<MatchId> id() const {
    return saved_ ? std::optional(match_.hold.id) : std::nullopt;
  }

 private:
  void commit(const Record& record) {
    match_.record = record;
    try {
      if (db_ && db_->is_gone()) {
        console_.warn(msg("the database has been deleted, moved or replaced"));
        db_.reset();
      }
      if (!db_) db_.emplace(console_.database());
      // What others have added is not here, so each later commit is merged with it too.
      if (store_own(*db_, base_, match_)) match_.hold.revision = 0;
      saved_ = true;
      told_ = false;
    } catch (const Error& fault) {
      db_.reset();
      saved_ = false;
      if (!std::exchange(told_, true)) {
        console_.warn(fault.text());
        console_.warn(msg("the match goes on unsaved, and its record will be printed"));
      }
    }
    committed_ = std::chrono::steady_clock::now();
  }

  const Console& console_;
  std::optional<Database> db_;
  WholeMatch base_;  // as it was last stored
  WholeMatch match_;
  std::chrono::steady_clock::time_point committed_;
  std::vector<std::string> keys_;
  bool saved_ = false;
  bool told_ = false;
};

class PlayCommand : public Command {
 public:
  About about() const override {
    return {msg("Lets computer players play, stores each move, and prints the record."),
            "tric play --south expert --west novice --east novice --rounds 3 --seed 7"};
  }

  void declare(Options& options) override {
    for (const Seat seat : all_seats) {
      options.player("--" + std::string(keyword(seat)), specs_[seat],
                     msg("Who plays {0} (default: expert)", seat));
    }
    options.setup(setup_);
    options.seed(seed_, msg("Gives the deals; each further match takes the next number"));
    options.number("--matches", matches_, 1, 1'000'000, msg("How many matches (default: 1)"));
    options.flag("--trace", trace_, msg("Show each step on standard error once it is stored"));
  }

  void run(const Console& console) override {
    for (const Seat seat : all_seats) players_[seat] = start_player(specs_[seat]);
    const std::uint64_t seed = seed_ ? *seed_ : std::random_device()();
    Recorder recorder(console);
    JsonStream json(console);
    int unsaved = 0;
    json.enclose([&] {
      for (int done = 0; done < matches_; ++done) {
        play_one(console, recorder, json, seed + static_cast<std::uint64_t>(done));
        if (!recorder.id()) ++unsaved;
      }
    });
    if (unsaved > 0) {
      throw Error(msg_n("{0} match is not saved; \"tric import\" can store the printed record",
                        "{0} matches are not saved; \"tric import\" can store the printed records",
                        unsaved));
    }
    if (const int left_behind = recorder.left_behind(); left_behind > 0) {
      throw Error(
          msg_n("{0} earlier match went with the old database; \"tric import\" can store the "
                "printed record",
                "{0} earlier matches went with the old database; \"tric import\" can store the "
                "printed records",
                left_behind));
    }
  }

 private:
  void play_one(const Console& console, Recorder& recorder, JsonStream& json, std::uint64_t seed) {
    Record record{.seed = seed, .history = History(setup_)};
    PerSeat<Player*> players;
    for (const Seat seat : all_seats) {
      record.players[seat].kind = to_string(specs_[seat]);
      players[seat] = players_[seat].get();
    }
    int traced = 0;
    const auto trace = [&] {
      const std::string id = recorder.id() ? std::to_string(*recorder.id()) : "-";
      while (trace_ && traced < record.history.length()) {
        const auto* move = std::get_if<Move>(&record.history.step(traced++));
        console.warn(verbatim(id + ' ' + std::to_string(traced) + ' ' +
                              (move != nullptr ? to_string(*move) : "deal")));
      }
    };
    const auto made = [&](const StepMade& step) {
      if (recorder.add(record, step.decision)) trace();
      if (trace_ || step.decision != nullptr) return;
      console.progress(msg("round {0} of {1}", record.history.end().round_number(), setup_.rounds));
    };

    recorder.begin(record);
    std::optional<Text> fault;
    try {
      if (!play_match(record.history, players, seed, made, interrupt_token())) {
        fault = msg("stopped before the end");
      }
    } catch (const BotError& error) {
      fault =
          error.log().empty() ? error.text() : joined({error.text(), verbatim(error.log())}, "\n");
    } catch (const Error& error) {
      fault = error.text();
    }
    if (fault && record.history.length() == 0) throw Error(*fault);  // stopped between two matches
    recorder.end(record);
    trace();
    console.progress({});
    print_match(console, json, record, recorder.id());
    if (fault) throw Error(*fault);
  }

  static void print_match(const Console& console, JsonStream& json, const Record& record,
                          std::optional<MatchId> id) {
    const Match& end = record.history.end();
    if (console.json) {
      json.add({{"id", or_null(id)},
                {"totals", end.totals()},
                {"winners", keyword_list(end.winners(), all_seats)},
                {"record", write_record(record)}});
      return;
    }
    console.write(write_record(record));
    if (id) console.warn(msg("stored as match {0}", *id));
  }

  PerSeat<PlayerSpec> specs_;
  PerSeat<std::unique_ptr<Player>> players_;
  Setup setup_;
  std::optional<std::uint64_t> seed_;
  int matches_ = 1;
  bool trace_ = false;
};

}  // namespace

std::unique_ptr<Command> make_play_command() { return std::make_unique<PlayCommand>(); }

}  // namespace tric

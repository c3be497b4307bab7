#include <random>
#include <utility>

#include "engine/notation/record_writer.hpp"
#include "tool/bots/match_loop.hpp"
#include "tool/bots/players.hpp"
#include "tool/commands/stored_output.hpp"
#include "tool/platform/terminal.hpp"

namespace tric {
namespace {

// Stores matches step by step. A fault never stops the play: it is told once, and the whole match
// is tried again at its end.
class Recorder {
 public:
  explicit Recorder(const Console& console) : console_(console) {}

  void begin(const Record& record) {
    stored_.reset();
    decisions_.clear();
    catch_up(record);
  }

  void add(const Record& record, const Decision* decision) {
    if (decision != nullptr) decisions_[{main_line, record.history.length() - 1}] = *decision;
    if (!saved_) return;
    attempt(record, [&] { append_step(*db_, *stored_, record, main_line, decision); });
  }

  void end(const Record& record) {
    // Not before now, so that whoever is moving or copying the files has finished.
    if (!saved_ && db_ && db_->is_gone()) {
      left_behind_ += std::exchange(kept_, 0);
      stored_.reset();
      db_.reset();
    }
    if (!saved_) catch_up(record);
    if (saved_) ++kept_;
  }

  // The matches that were stored in a file that has since gone.
  int left_behind() const { return left_behind_; }

  // None while the database lacks some of the match.
  std::optional<MatchId> id() const { return saved_ ? std::optional(stored_->id) : std::nullopt; }

 private:
  void catch_up(const Record& record) {
    attempt(record, [&] {
      if (!db_) db_.emplace(console_.database());
      if (!stored_) {
        stored_ = create_match(*db_, record, decisions_);
        return;
      }
      db_->atomically([&] {
        update_match(*db_, *stored_, record);
        for (const auto& [place, decision] : decisions_) {
          save_decision(*db_, *stored_, place.first, place.second, decision);
        }
      });
    });
  }

  void attempt(const Record& record, const std::function<void()>& work) {
    try {
      work();
      saved_ = true;
      told_ = false;
    } catch (const Conflict& conflict) {
      console_.warn(msg("{0}; the play goes on in a copy", conflict.text()));
      stored_.reset();
      catch_up(record);
    } catch (const DatabaseGone& gone) {
      saved_ = false;
      console_.warn(gone.text());
      console_.warn(msg("the match goes on, and will be stored anew at its end"));
    } catch (const Error& fault) {
      saved_ = false;
      if (std::exchange(told_, true)) return;
      console_.warn(fault.text());
      console_.warn(msg("the match goes on unsaved, and its record will be printed"));
    }
  }

  const Console& console_;
  std::optional<Database> db_;
  std::optional<StoredMatch> stored_;
  Decisions decisions_;
  bool saved_ = false;
  bool told_ = false;
  int kept_ = 0;
  int left_behind_ = 0;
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
    if (recorder.left_behind() > 0) {
      throw Error(
          msg_n("{0} earlier match went with the old database; \"tric import\" can store the "
                "printed record",
                "{0} earlier matches went with the old database; \"tric import\" can store the "
                "printed records",
                recorder.left_behind()));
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
    const auto made = [&](const StepMade& step) {
      recorder.add(record, step.decision);
      show_step(console, record, step, recorder.id());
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
    recorder.end(record);
    console.progress({});
    print_match(console, json, record, recorder.id());
    if (fault) throw Error(*fault);
  }

  void show_step(const Console& console, const Record& record, const StepMade& made,
                 std::optional<MatchId> id) const {
    const Match& match = record.history.end();
    if (trace_) {
      const std::string step = made.decision != nullptr ? to_string(made.decision->move) : "deal";
      console.warn(verbatim((id ? std::to_string(*id) : "-") + ' ' + std::to_string(match.steps()) +
                            ' ' + step));
    } else if (made.decision == nullptr) {
      console.progress(msg("round {0} of {1}", match.round_number(), setup_.rounds));
    }
  }

  static void print_match(const Console& console, JsonStream& json, const Record& record,
                          std::optional<MatchId> id) {
    const Match& end = record.history.end();
    if (console.json) {
      json.add(JsonObject()
                   .raw("id", id ? std::to_string(*id) : "null")
                   .seats("totals", end.totals())
                   .words("winners", end.winners(), all_seats)
                   .text("record", write_record(record))
                   .str());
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

#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>

#include "storage/match_store.hpp"
#include "tool/session/database_worker.hpp"

namespace tric {

// A record with its reasoning and reviews. Each change is made at once in memory, and then saved in
// the background. If it can't be, the match goes on in memory, and the next change tries again. A
// change that the rules refuse throws Error.
class OpenMatch : public std::enable_shared_from_this<OpenMatch> {
 public:
  enum class Origin : std::uint8_t {
    dealt,  // here, so it is a match of its own
    read,   // from a record, so it may be a stored match, or a variant of one
  };
  struct Stored {
    LoadedMatch match;
    Decisions decisions;
    std::map<LineId, Review> reviews;
  };
  // What removing a branch changes.
  struct Lines {
    Record record;
    Decisions decisions;
    std::map<LineId, Review> reviews;
  };
  using Unsaved = std::function<void(const std::shared_ptr<OpenMatch>&)>;

  // Not stored until it is first changed, so that looking at a record leaves nothing behind.
  OpenMatch(DatabaseWorker& database, Notices& notices, Record record, Origin origin);
  OpenMatch(DatabaseWorker& database, Notices& notices, Stored stored);
  static Stored load(Database& db, MatchId id);

  const Record& record() const { return record_; }
  const History& history() const { return record_.history; }
  std::optional<MatchId> id() const;
  // What was stored for step `index` of a line, or null.
  const Decision* decision(LineId line, int index) const;
  // A branch without one of its own has its parent's, up to where it leaves it.
  Review review(LineId line) const;

  // Why the latest change is not in the database.
  const std::optional<Text>& unsaved() const { return unsaved_; }
  bool is_saved() const { return !saving_ && !unsaved_; }
  // A change is on its way to the database, and is not to be shown yet.
  bool holds_back() const { return saving_ && !unsaved_ && !database_.overtaken(); }
  // What is changed now is merged again, so a note would be joined by its next wording.
  bool merging() const { return origin_ == Origin::read && holds_back(); }
  // Once, after the record has turned out to be a stored match: what its lines are called there.
  std::optional<LineMap> take_merged_lines() { return std::exchange(merged_lines_, std::nullopt); }
  // Call in each frame.
  void update();
  // It is off the table, so that only `told` can tell of a failure to save it.
  void leave(Unsaved told);

  void store();
  // Tries again, if a change could not be saved.
  void save();
  void append(const Step& step, LineId line, const Decision* why = nullptr);
  LineId branch(LineId from, int fork, const Step& first, const Decision* why = nullptr);
  Lines remove_branch(LineId line);
  void restore(const Lines& earlier);
  void take_back(int count);
  void retell(int index, const std::vector<Step>& steps);  // as History does, on the main line
  void set_comment(LineId line, const std::string& comment);
  void set_notes(std::vector<Note> notes);
  void hand_over(Seat seat, const PlayerInfo& player);
  // After rename_match, which has stored it.
  void retitle(const std::string& title) { record_.title = title; }
  void set_seed(std::uint64_t seed);
  void add_aid(Aid aid);
  void amend_decision(LineId line, int index, const Decision& decision);
  void set_review(LineId line, const Review& review);

 private:
  // What the database lacks.
  struct Arrears {
    std::optional<LineId> step;  // the last of this line
    bool record = false;         // anything else in it
    bool decisions = false;      // all, or else just that step's
    bool reviews = false;

    bool any() const { return step || record || decisions || reviews; }
  };
  struct Saving;
  struct Saved;

  void added_step(LineId line, const Decision* why);
  void changed();
  void round_retold();
  void forget_lost_steps();
  void saved(Saved result);
  void failed(const Text& cause);

  DatabaseWorker& database_;
  Notices& notices_;
  Origin origin_ = Origin::dealt;
  Record record_;
  Decisions decisions_;
  std::map<LineId, Review> reviews_;

  std::optional<StoredMatch> stored_;
  int generation_ = database_.generation();  // of the database that it was last sent to
  Arrears arrears_;
  bool saving_ = false;
  bool copying_ = false;  // because another program has changed the stored match
  std::optional<Text> unsaved_;
  std::optional<LineMap> merged_lines_;
  Unsaved tell_unsaved_;
};

}  // namespace tric

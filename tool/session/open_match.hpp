#pragma once

#include <functional>
#include <optional>

#include "storage/match_store.hpp"
#include "tool/session/library.hpp"
#include "tool/session/notices.hpp"

namespace tric {

// A record with its reasoning, kept in step with the database: each change is committed before the
// call returns. If it can't be, the match goes on in memory, and the next change tries again.
// A change that the rules refuse throws Error.
class OpenMatch {
 public:
  // Not stored until it is first changed, so that looking at a record leaves nothing behind.
  OpenMatch(Library& library, Notices& notices, Record record);
  // Throws Error if it can't be loaded.
  OpenMatch(Library& library, Notices& notices, MatchId id);

  const Record& record() const { return record_; }
  const History& history() const { return record_.history; }
  std::optional<MatchId> id() const;
  // Why the latest change is not in the database.
  const std::optional<Text>& unsaved() const { return unsaved_; }
  // What was stored for step `index` of a line, or null.
  const Decision* decision(LineId line, int index) const;
  const std::optional<Review>& review() const { return review_; }

  void store();
  void append(const Step& step, LineId line, const Decision* why = nullptr);
  LineId branch(LineId from, int fork, const Step& first, const Decision* why = nullptr);
  void remove_branch(LineId line);
  // Undoes that, given a copy from just before.
  void restore_branches(const OpenMatch& earlier);
  void take_back(int count);
  void set_comment(LineId line, const std::string& comment);
  void set_player(Seat seat, const PlayerInfo& player);
  // After rename_match, which has stored it.
  void retitle(const std::string& title);
  void set_seed(std::uint64_t seed);
  void add_aid(Aid aid);
  void amend_decision(LineId line, int index, const Decision& decision);
  void set_review(const Review& review);

 private:
  void adopt_stored_twin();
  void added_step(LineId line, const Decision* why);
  void changed();
  void commit(const std::function<void()>& write);
  void write_everything();

  Library* library_;
  Notices* notices_;
  Record record_;
  Decisions decisions_;
  std::optional<Review> review_;
  std::optional<StoredMatch> stored_;
  std::optional<Text> unsaved_;
};

}  // namespace tric

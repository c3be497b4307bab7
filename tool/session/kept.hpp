#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "tool/session/database_worker.hpp"

namespace tric {

// Something that a user is making, such as a match or a lesson, held in step with the database.
// Each change is made here at once and stored in the background, merged with whatever other windows
// have stored meanwhile. Saving goes on after this has ended.
//
// A Thing has a member `Hold hold`, and these two functions beside it:
//   bool store(Database&, const Thing& base, Thing& mine);   as in storage/match_keeping.hpp
//   bool is_current(Database&, const Thing&);
template <typename Thing>
class Kept {
 public:
  // One that is not stored yet stays so until it is changed or saved.
  Kept(DatabaseWorker& database, Thing thing)
      : state_(std::make_shared<State>(database, std::move(thing))) {}
  Kept(Kept&&) noexcept = default;
  Kept& operator=(Kept&&) noexcept = default;

  const Thing& operator*() const { return state_->thing; }
  const Thing* operator->() const { return &state_->thing; }

  // If `edit(Thing&)` throws, it must have changed nothing.
  template <typename Edit>
  void change(Edit edit) {
    edit(state_->thing);
    save();
  }
  // The same for what comes of only looking, which is no reason to store a thing for the first
  // time.
  template <typename Edit>
  void amend(Edit edit) {
    edit(state_->thing);
    if (is_stored() || state_->saving) save();
  }
  void save() {
    ++state_->changes;
    state_->saving ? state_->database.retry() : send(state_);
  }

  // Call in each frame. True once after others' changes have come in.
  bool follow() {
    const int changes = state_->database.changes();
    if (is_stored() && is_saved() && std::exchange(state_->looked_at, changes) != changes) look();
    return std::exchange(state_->merged, false);
  }

  bool is_stored() const { return state_->thing.hold.id != 0; }
  bool is_saved() const { return !state_->saving && !state_->refusal; }
  // Why the latest change is not in the database.
  const std::optional<Text>& unsaved() const {
    return state_->saving ? state_->database.unsaved() : state_->refusal;
  }
  // A change is on its way to the database, and is not to be shown yet.
  bool holds_back() const { return state_->saving && !unsaved() && !state_->database.overtaken(); }

 private:
  using Snapshot = std::shared_ptr<const Thing>;
  struct State {
    State(DatabaseWorker& worker, Thing first)
        : database(worker), thing(std::move(first)), base(std::make_shared<const Thing>(thing)) {}

    DatabaseWorker& database;
    Thing thing;
    Snapshot base;  // what the changes that are not stored yet were made to
    int changes = 0;
    int looked_at = -1;  // the database's changes
    bool saving = false;
    bool merged = false;
    std::optional<Text> refusal;
  };
  struct Answer {
    Thing stored;
    bool merged = false;
  };

  // One job is under way at a time, and each try takes along all that has changed meanwhile.
  static void send(const std::shared_ptr<State>& state) {
    state->saving = true;
    state->database.keep_latest([state] {
      const Snapshot sent = std::make_shared<const Thing>(state->thing);
      return DatabaseWorker::job(
          [base = state->base, sent](Database& db) {
            Answer answer{*sent};
            answer.merged = store(db, *base, answer.stored);
            return answer;
          },
          [state, sent, changes = state->changes](Answer answer) {
            take(*state, *sent, std::move(answer), changes == state->changes);
            if (changes != state->changes) send(state);
          },
          [state](const Text& cause) {
            state->saving = false;
            state->refusal = cause;
            // The worker posts it, even if the thing has been put away since.
            throw Error(msg("Your latest work is not saved: {0}", cause));
          });
    });
  }

  static void take(State& state, const Thing& sent, Answer answer, bool latest) {
    state.saving = false;
    state.refusal.reset();
    state.thing.hold = answer.stored.hold;
    if (answer.merged && latest) {
      state.thing = answer.stored;
      state.merged = true;
    } else if (answer.merged) {
      // The newer changes were made to what was sent, so they are merged in their turn.
      answer.stored = sent;
      answer.stored.hold = state.thing.hold;
      answer.stored.hold.revision = 0;
    }
    state.base = std::make_shared<const Thing>(std::move(answer.stored));
  }

  // Storing no change fetches those of others, and puts back what the database has lost.
  void look() {
    state_->database.read([base = state_->base](Database& db) { return is_current(db, *base); },
                          [state = state_](bool current) {
                            if (!current && !state->saving) send(state);
                          },
                          [](const Text&) {});
  }

  std::shared_ptr<State> state_;
};

}  // namespace tric

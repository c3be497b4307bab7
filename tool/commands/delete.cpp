#include "tool/commands/stored_output.hpp"

// `delete` and its undo, `restore`.
namespace tric {
namespace {

// Changes all of the matches or none, and tells of each.
void change_matches(const Console& console, const std::vector<MatchId>& ids,
                    void (*change)(Database&, MatchId), Text (*done)(MatchId)) {
  Database db(console.database());
  db.atomically([&] {
    for (const MatchId id : ids) change(db, id);
  });
  JsonStream json(console);
  json.enclose([&] {
    for (const MatchId id : ids) {
      console.json ? json.add({{"id", id}}) : console.print(done(id));
    }
  });
}

class DeleteCommand : public Command {
 public:
  About about() const override {
    return {msg("Deletes stored matches, in a way that can be undone."), "tric delete 12"};
  }

  void declare(Options& options) override {
    declare_ids(options, ids_, msg("The numbers of the matches"));
    options.flag("--purge", purge_, msg("Remove the matches deleted so far, for good"));
  }

  void run(const Console& console) override {
    if (purge_ == !ids_.empty()) throw UsageError(msg("give either a match's number or --purge"));
    if (!purge_) {
      return change_matches(console, ids_, delete_match, [](MatchId id) {
        return msg("match {0} is deleted; \"tric restore {0}\" brings it back", id);
      });
    }
    Database db(console.database());
    const int purged = purge_deleted(db);
    if (console.json) return console.print_json({{"purged", purged}});
    console.print(msg_n("Removed {0} match for good", "Removed {0} matches for good", purged));
  }

 private:
  std::vector<MatchId> ids_;
  bool purge_ = false;
};

class RestoreCommand : public Command {
 public:
  About about() const override { return {msg("Brings deleted matches back."), "tric restore 12"}; }

  void declare(Options& options) override {
    declare_ids(options, ids_, msg("The numbers of the matches"));
  }

  void run(const Console& console) override {
    if (ids_.empty())
      throw UsageError(msg("give a match's number; \"tric list --deleted\" shows them"));
    change_matches(console, ids_, restore_match,
                   [](MatchId id) { return msg("Match {0} is restored", id); });
  }

 private:
  std::vector<MatchId> ids_;
};

}  // namespace

std::unique_ptr<Command> make_delete_command() { return std::make_unique<DeleteCommand>(); }
std::unique_ptr<Command> make_restore_command() { return std::make_unique<RestoreCommand>(); }

}  // namespace tric

#include "storage/transfer.hpp"
#include "tool/commands/stored_output.hpp"
#include "tool/platform/files.hpp"
#include "tool/platform/terminal.hpp"

namespace tric {
namespace {

class ExportCommand : public Command {
 public:
  About about() const override {
    return {msg("Prints stored matches as records."), "tric export --all -o matches.358"};
  }

  void declare(Options& options) override {
    declare_ids(options, ids_, msg("The numbers of the matches"));
    options.flag("--all", all_, msg("Every stored match, oldest first"));
    options.number("--at", at_, 0, INT32_MAX, msg("Stop after N steps (default: all)"));
    options.text("-o,--output", "FILE", output_, msg("Write to this file, whole or not at all"));
  }

  void run(const Console& console) override {
    if (all_ == !ids_.empty()) throw UsageError(msg("give either a match's number or --all"));
    if (at_ && ids_.size() != 1) throw UsageError(msg("--at needs exactly one match's number"));
    Database db = open(console);
    if (all_) {
      ids_ = match_ids(db);
    } else {
      // A wrong id, or a step that there is not, stops it before any output.
      for (const MatchId id : ids_) load_match(db, id).record.history.at(at_.value_or(0));
    }
    const Exported exported =
        output_.empty() || output_ == "-" ? print(console, db) : save(console, db);

    for (const MatchId id : exported.damaged) console.warn(msg("match {0} can't be read", id));
    if (salvaged_ || !exported.damaged.empty()) throw Error(rescued(exported));
  }

 private:
  Database open(const Console& console) {
    try {
      return Database(console.database(), Database::Access::read);
    } catch (const StorageFault& fault) {
      if (!all_ || fault.cause() != StorageFault::Cause::damaged) throw;
    }
    salvaged_ = true;
    try {
      Database db(console.database(), Database::Access::salvage);
      match_ids(db);
      return db;
    } catch (const StorageFault& fault) {
      if (fault.cause() != StorageFault::Cause::damaged) throw;
      throw Error(msg("{0} is not a database, or is too damaged for any match to be rescued",
                      console.database().string()));
    }
  }

  Exported print(const Console& console, Database& db) const {
    Exported exported;
    JsonStream json(console);
    const auto write = [&](MatchId id, std::string_view record) {
      if (console.json) return json.add({{"id", id}, {"record", record}});
      console.write(record);
    };
    json.enclose([&] { exported = export_records(db, ids_, write, {}, at_); });
    return exported;
  }

  Exported save(const Console& console, Database& db) const {
    const std::stop_token stop = interrupt_token();  // so that Ctrl+C leaves no draft behind
    AtomicFile file(output_);
    Exported exported = export_records(
        db, ids_, [&](MatchId, std::string_view record) { file.write(record); }, stop, at_);
    if (salvaged_ || !exported.damaged.empty()) refuse_partial_copy(output_);
    file.commit();
    if (console.json) {
      console.print_json({{"file", output_}, {"matches", exported.matches}});
    } else {
      console.print(msg_n("Exported {0} match to {1}", "Exported {0} matches to {1}",
                          exported.matches, output_));
    }
    return exported;
  }

  std::vector<MatchId> ids_;
  std::optional<int> at_;
  bool all_ = false;
  bool salvaged_ = false;
  std::string output_;
};

}  // namespace

std::unique_ptr<Command> make_export_command() { return std::make_unique<ExportCommand>(); }

}  // namespace tric

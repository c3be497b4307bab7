#include "tool/features/matches/transfers.hpp"

#include <memory>
#include <utility>

#include "engine/notation/record_writer.hpp"
#include "storage/transfer.hpp"
#include "tool/platform/files.hpp"
#include "tool/session/link.hpp"
#include "tool/ui/frame.hpp"

namespace tric {
namespace {

constexpr int matches_between_posts = 50;

Text exported_notice(int matches, const std::filesystem::path& file) {
  return msg_n("Exported {0} match to {1}", "Exported {0} matches to {1}", matches, file.string());
}

Text imported_notice(int stored, int known) {
  std::vector<Text> parts;
  if (stored > 0) parts.push_back(msg_n("Imported {0} match.", "Imported {0} matches.", stored));
  if (known > 0) {
    parts.push_back(
        msg_n("{0} match was already stored.", "{0} matches were already stored.", known));
  }
  return joined(parts);
}

}  // namespace

void Transfers::ask_to_import() {
  workspace_.files.ask_to_read(
      msg("Import"), [this](const std::filesystem::path& file) { workspace_.ask(Import{file}); });
}

void Transfers::with_record(MatchId id, const std::function<void(const std::string&)>& use) {
  Session& session = workspace_.session;
  if (session.place.match_id() == id) return use(write_record(session.gate.hand_out_record()));
  Gate::hand_out(workspace_.database, id,
                 [use](const Record& record) { use(write_record(record)); });
}

void Transfers::copy(MatchId id) {
  with_record(id, [this](const std::string& record) {
    ui::set_clipboard(record);
    workspace_.notices.news(msg("The record is on the clipboard."));
  });
}

void Transfers::ask_to_export(MatchId id) {
  const auto write = [this, id](const std::filesystem::path& file) {
    with_record(
        id, [this, file, draft = std::make_shared<AtomicFile>(file)](const std::string& record) {
          draft->write(record);
          draft->commit();
          workspace_.notices.news(exported_notice(1, file));
        });
  };
  workspace_.files.ask_to_write(msg("Export"), "match-" + std::to_string(id) + ".358", write);
}

void Transfers::ask_to_export_all() {
  workspace_.files.ask_to_write(msg("Export all"), "matches.358",
                                [this](const std::filesystem::path& file) { export_all(file); });
}

// A bad file is named and left out, and the others are still stored.
void Transfers::import_files() {
  job_.start([files = std::exchange(waiting_, {}), connect = workspace_.database.connector()](
                 const std::stop_token& stop, const Post& post) {
    Database db = connect(Database::Access::write);
    Progress progress;
    int stored = 0;
    const auto count = [&](const Imported& imported, int) {
      if (imported.outcome != Imported::Outcome::duplicate) ++stored;
      if (++progress.done % matches_between_posts == 0) post({progress.done});
    };
    const auto remark = [&progress](const Text& text) { progress.remarks.push_back(text); };
    for (const auto& [file, encoding] : files) {
      try {
        const RecordFile records{
            file.string(), records_in(rereadable(file), file.string()), {encoding, remark}};
        check_records(records, stop);
        import_records(db, records, count, stop);
      } catch (const EncodingError& error) {
        progress.undecoded.emplace_back(file, error);
      } catch (const Error& error) {
        progress.faults.push_back(error.text());
      }
    }
    progress.outcome = imported_notice(stored, progress.done - stored);
    post(progress);
  });
}

void Transfers::ask_for_encoding(const std::filesystem::path& file, const EncodingError& fault) {
  const auto again = [this, file](const std::string& name) { waiting_.emplace_back(file, name); };
  if (!workspace_.files.encodings.ask(file, fault, again)) workspace_.notices.fault(fault.text());
}

void Transfers::export_all(const std::filesystem::path& file) {
  const auto draft = std::make_shared<AtomicFile>(file);
  const auto work = [draft, file, connect = workspace_.database.connector()](
                        const std::stop_token& stop, const Post& post) {
    Database db = connect(Database::Access::read);
    int done = 0;
    const auto write = [&](MatchId, std::string_view record) {
      draft->write(record);
      if (++done % matches_between_posts == 0) post({done});
    };
    const Exported exported = export_records(db, match_ids(db), write, stop);
    if (stop.stop_requested()) return;
    if (!exported.damaged.empty()) refuse_partial_copy(file);
    draft->commit();
    if (!exported.damaged.empty()) throw Error(rescued(exported));
    post({done, exported_notice(exported.matches, file)});
  };
  job_.start(work);
}

void Transfers::update() {
  while (const std::optional<Import> asked = workspace_.take<Import>())
    waiting_.emplace_back(asked->file, "");
  if (!job_.busy() && !waiting_.empty()) import_files();
  if (!job_.busy()) return;
  job_.poll();
  if (job_.busy()) return;
  Notices& notices = workspace_.notices;
  if (job_.failure()) return notices.fault(*job_.failure());
  if (!job_.latest()) return;
  const Progress& end = *job_.latest();
  for (const auto& [file, fault] : end.undecoded) ask_for_encoding(file, fault);
  if (!end.faults.empty()) notices.fault(joined(end.faults, "\n"));
  if (!end.remarks.empty())
    notices.post({joined(end.remarks, "\n"), Notice::Tone::offer, {}, "remark"});
  if (!end.outcome.empty()) notices.news(end.outcome);
}

}  // namespace tric

#include "tool/features/matches/matches_files.hpp"

#include <memory>
#include <utility>

#include "engine/notation/record_writer.hpp"
#include "storage/transfer.hpp"
#include "tool/platform/files.hpp"
#include "tool/ui/frame.hpp"

namespace tric {
namespace {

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

void MatchesFiles::ask_to_import() {
  dialog_.ask_to_read(msg("Import"),
                      [this](const std::filesystem::path& file) { import_file(file); });
}

void MatchesFiles::ask_to_export(MatchId id) {
  const auto write = [this, id](const std::filesystem::path& file) {
    Database& db = workspace_.library.db();
    refuse_overwrite(db, file);
    write_file(file, write_record(load_match(db, id).record));
    workspace_.notices.news(exported_notice(1, file));
  };
  dialog_.ask_to_write(msg("Export"), "match-" + std::to_string(id) + ".358", write);
}

void MatchesFiles::ask_to_export_all() {
  dialog_.ask_to_write(msg("Export all"), "matches.358",
                       [this](const std::filesystem::path& file) { export_all(file); });
}

void MatchesFiles::import_file(const std::filesystem::path& file) {
  if (const auto& fault = workspace_.library.fault()) throw Error(*fault);
  const auto records = std::make_shared<RecordFile>(RecordFile{file.string(), read_file(file)});
  const auto work = [records](Database& db, const std::stop_token& stop,
                              const std::function<void()>& one_more) {
    const int all = check_records(*records, stop);
    int stored = 0;
    const auto count = [&](const Imported& imported, int) {
      if (imported.outcome != Imported::Outcome::duplicate) ++stored;
      one_more();
    };
    import_records(db, *records, count, stop);
    return imported_notice(stored, all - stored);
  };
  start(work, Database::Access::write, records->bytes.size() > 200'000);
}

void MatchesFiles::export_all(const std::filesystem::path& file) {
  refuse_overwrite(workspace_.library.db(), file);
  const auto draft = std::make_shared<AtomicFile>(file);
  const auto work = [draft, file](Database& db, const std::stop_token& stop,
                                  const std::function<void()>& one_more) {
    const auto write = [&](MatchId, std::string_view record) {
      draft->write(record);
      one_more();
    };
    const Exported exported = export_records(db, match_ids(db), write, stop);
    if (!exported.damaged.empty()) refuse_partial_copy(file);
    draft->commit();
    if (!exported.damaged.empty()) throw Error(rescued(exported));
    return exported_notice(exported.matches, file);
  };
  start(work, Database::Access::read, true);
}

// A small job runs at once, so that the dialog can show what is wrong and stay open.
void MatchesFiles::start(Work work, Database::Access access, bool large) {
  Database& db = workspace_.library.db();
  if (!large || db.file().empty()) return workspace_.notices.news(work(db, {}, [] {}));
  job_.start([file = db.file(), access, work = std::move(work)](
                 const std::stop_token& stop, const Background<Progress>::Post& post) {
    Database own(file, access);
    int done = 0;
    Text outcome = work(own, stop, [&] {
      if (++done % 50 == 0) post({done, {}});
    });
    post({done, std::move(outcome)});
  });
}

void MatchesFiles::draw() {
  dialog_.draw();
  if (!job_.busy()) return;
  job_.poll();
  if (job_.busy()) return;
  ui::redraw_in(0);  // this frame was drawn as still at work
  if (job_.failure()) {
    workspace_.notices.fault(*job_.failure());
  } else if (job_.latest()) {
    workspace_.notices.news(job_.latest()->outcome);
  }
}

}  // namespace tric

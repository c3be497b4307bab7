#include "storage/transfer.hpp"

#include <algorithm>
#include <utility>

#include "engine/notation/record_writer.hpp"
#include "engine/solver/parallel.hpp"
#include "storage/match_importer.hpp"
#include "storage/sql/connection.hpp"

namespace tric {
namespace {

constexpr std::size_t steps_in_batch = 100'000;

void check_not_stopped(const std::stop_token& stop) {
  give_way();
  if (stop.stop_requested()) throw Error(msg("stopped before the end"));
}

std::vector<MatchId> selected_ids(Database& db, std::string_view select) {
  std::vector<MatchId> ids;
  for (sql::Query row(db.connection(), select); row.next();) ids.push_back(row.wide(0));
  std::ranges::sort(ids);
  return ids;
}

}  // namespace

int check_records(const RecordFile& file, const std::stop_token& stop) {
  int count = 0;
  const auto count_one = [&](const Record&, int) {
    check_not_stopped(stop);
    ++count;
  };
  for_each_record(file.bytes(), file.name, count_one, file.options);
  return count;
}

void import_records(Database& db, const RecordFile& file,
                    const std::function<void(const Imported&, int line)>& report,
                    const std::stop_token& stop) {
  struct Waiting {
    Record record;
    int line;
    Imported imported;
  };
  MatchImporter importer(db);
  std::vector<Waiting> batch;
  std::size_t steps = 0;
  const auto commit = [&] {
    db.atomically([&] {
      for (Waiting& one : batch) one.imported = importer.add(one.record);
      importer.write();
    });
    for (const Waiting& one : batch) report(one.imported, one.line);
    batch.clear();
    steps = 0;
  };
  const auto take = [&](Record record, int line) {
    check_not_stopped(stop);
    // Even an empty record costs about as much as a hundred steps.
    for (const Line& own : record.history.lines()) steps += own.steps.size() + 100;
    batch.push_back({std::move(record), line, {}});
    if (steps >= steps_in_batch) commit();
  };
  for_each_record(file.bytes(), file.name, take, {file.options.encoding, {}, file.options.rules});
  commit();
}

std::vector<MatchId> match_ids(Database& db) {
  try {
    return selected_ids(db, "SELECT id FROM matches WHERE deleted IS NULL");
  } catch (const StorageFault& fault) {
    if (fault.cause() != StorageFault::Cause::damaged) throw;
    return selected_ids(db, "SELECT id FROM main.matches INDEXED BY matches_by_fingerprint");
  }
}

Exported export_records(Database& db, std::span<const MatchId> ids,
                        const std::function<void(MatchId, std::string_view)>& write,
                        const std::stop_token& stop, std::optional<int> steps) {
  Exported exported;
  for (const MatchId id : ids) {
    check_not_stopped(stop);
    Record record;
    try {
      record = load_match(db, id).record;
    } catch (const StorageFault& fault) {
      if (fault.cause() != StorageFault::Cause::damaged) throw;
      exported.damaged.push_back(id);
      continue;
    } catch (const Error&) {
      continue;
    }
    const std::string text = write_record(steps ? record.prefix(*steps) : record);
    write(id, text);
    ++exported.matches;
    exported.bytes += text.size();
  }
  return exported;
}

Text rescued(const Exported& exported) {
  return msg_n("the database is damaged; {0} match was rescued",
               "the database is damaged; {0} matches were rescued", exported.matches);
}

void refuse_partial_copy(const std::filesystem::path& file) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(file, error)) return;
  throw Error(
      msg("the database is damaged, so {0} is kept as it is; choose a new file", file.string()));
}

}  // namespace tric

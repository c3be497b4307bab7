#pragma once

#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "engine/notation/record_reader.hpp"
#include "storage/match_store.hpp"

// Records into and out of the database.
namespace tric {

struct RecordFile {
  std::string name;
  std::function<Pieces()> bytes;  // each call reads them from the start
  ReadOptions options;            // only check_records makes remarks
};

// Reads every record without keeping any, and gives their number. Throws Error at a bad one.
int check_records(const RecordFile& file, const std::stop_token& stop = {});
// Stores the records of a file that has passed check_records, a batch to a transaction so that
// other writers get their turns. Each is reported, with its line, once it is committed.
void import_records(Database& db, const RecordFile& file,
                    const std::function<void(const Imported&, int line)>& report,
                    const std::stop_token& stop = {});

// The matches that are not deleted, oldest first. In a damaged file, all that can be found.
std::vector<MatchId> match_ids(Database& db);

struct Exported {
  int matches = 0;
  std::size_t bytes = 0;
  std::vector<MatchId> damaged;  // left out
};
// Hands each match's record to `write`. One that has been deleted meanwhile is left out. With
// `steps`, a record has only so many steps of the main line.
Exported export_records(Database& db, std::span<const MatchId> ids,
                        const std::function<void(MatchId, std::string_view)>& write,
                        const std::stop_token& stop = {}, std::optional<int> steps = {});
Text rescued(const Exported& exported);  // what to say if the database was damaged

// Throws Error if `file` exists: it may hold matches that an export from a damaged database lacks.
void refuse_partial_copy(const std::filesystem::path& file);

}  // namespace tric

#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "storage/match_store.hpp"

namespace tric {

using AuditId = std::int64_t;  // from 1, and never used twice

// A decision that an audit points at. It goes when its match does.
struct Finding {
  MatchId match = 0;
  int at = 0;
  Move move;
  Move best;
  double loss = 0;
  bool is_error = false;
  bool is_example = false;  // one of the few that the audit printed
  std::string group;        // the same for all of one group; empty if it is in none

  bool operator==(const Finding&) const = default;
};

struct AuditHead {
  AuditId id = 0;
  std::string created;  // "2026-03-01 19:30", in UTC
  std::string player;   // empty for the one that tric 1.1 kept

  bool operator==(const AuditHead&) const = default;
};

struct StoredAudit {
  AuditHead head;
  std::string figures;            // JSON; empty for the one that tric 1.1 kept
  std::vector<Finding> findings;  // in the order in which to look at them
};

// The head's id and time are not used.
AuditId save_audit(Database& db, const StoredAudit& audit);
std::vector<AuditHead> list_audits(Database& db);  // newest first
// These two throw Error if there is none. Its matches stay when it is deleted.
StoredAudit load_audit(Database& db, AuditId id);
void delete_audit(Database& db, AuditId id);
// The latest that points at that decision.
std::optional<AuditId> audit_finding(Database& db, MatchId match, int at);

// `own_ids` has, for each of the backup's matches, its id in `db`.
void add_audits(Database& db, Database& backup, const std::map<MatchId, MatchId>& own_ids);
// tric 1.1 kept the examples of its latest audit in a setting.
void migrate_audit(sql::Connection& db);

}  // namespace tric

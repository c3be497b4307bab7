#include "storage/audits.hpp"

#include <array>
#include <sstream>

#include "engine/notation/words.hpp"
#include "storage/sql/connection.hpp"

namespace tric {
namespace {

Error no_such_audit(AuditId id) {
  return Error(msg("there is no audit {0}; \"tric audits\" lists them", id));
}

void insert_findings(sql::Connection& db, AuditId id, const std::vector<Finding>& findings) {
  int place = 0;
  for (const Finding& one : findings) {
    db.run("INSERT INTO findings SELECT ?, ?, id, ?, ?, ?, ?, ?, ?, ? FROM matches WHERE id = ?",
           id, ++place, one.at, to_string(one.move), to_string(one.best), one.loss, one.is_error,
           one.is_example, one.group, one.match);
  }
}

std::vector<Finding> read_findings(sql::Connection& db, AuditId id, bool of_deleted_too) {
  std::vector<Finding> findings;
  sql::Query row(db,
                 "SELECT match, at, move, best, loss, error, example, shared FROM findings"
                 " JOIN matches ON id = match WHERE audit = ? AND (? OR deleted IS NULL)"
                 " ORDER BY place",
                 id, of_deleted_too);
  while (row.next()) {
    findings.push_back({row.wide(0), row.number(1), parse_move(row.text(2)),
                        parse_move(row.text(3)), row.real(4), row.flag(5), row.flag(6),
                        row.text(7)});
  }
  return findings;
}

AuditHead head_in(const sql::Query& row) {
  return {row.wide(0), row.text(1).substr(0, 16), row.text(2)};
}

}  // namespace

AuditId save_audit(Database& db, const StoredAudit& audit) {
  AuditId id = 0;
  db.atomically([&] {
    db.connection().run("INSERT INTO audits (key, player, figures) VALUES (?, ?, ?)", fresh_key(),
                        audit.head.player, audit.figures);
    id = db.connection().last_id();
    insert_findings(db.connection(), id, audit.findings);
  });
  return id;
}

std::vector<AuditHead> list_audits(Database& db) {
  std::vector<AuditHead> heads;
  sql::Query row(db.connection(),
                 "SELECT id, created, player FROM audits ORDER BY created DESC, id DESC");
  while (row.next()) heads.push_back(head_in(row));
  return heads;
}

StoredAudit load_audit(Database& db, AuditId id) {
  StoredAudit audit;
  db.connection().read([&] {
    sql::Query row(db.connection(), "SELECT id, created, player, figures FROM audits WHERE id = ?",
                   id);
    if (!row.next()) throw no_such_audit(id);
    audit = {head_in(row), row.text(3), read_findings(db.connection(), id, false)};
  });
  return audit;
}

void delete_audit(Database& db, AuditId id) {
  db.atomically([&] {
    if (db.connection().run("DELETE FROM audits WHERE id = ?", id) == 0) throw no_such_audit(id);
  });
}

std::optional<AuditId> audit_finding(Database& db, MatchId match, int at) {
  return db.connection().value("SELECT max(audit) FROM findings WHERE match = ? AND at = ?", match,
                               at);
}

void add_audits(Database& db, Database& backup, const std::map<MatchId, MatchId>& own_ids) {
  sql::Connection& own = db.connection();
  sql::Query row(backup.connection(),
                 "SELECT id, key, created, player, figures FROM audits ORDER BY id");
  while (row.next()) {
    if (own.value("SELECT 1 FROM audits WHERE key = ?", row.text(1))) continue;
    own.run("INSERT INTO audits VALUES (NULL, ?, ?, ?, ?)", row.text(1), row.text(2), row.text(3),
            row.text(4));
    const AuditId id = own.last_id();
    std::vector<Finding> findings = read_findings(backup.connection(), row.wide(0), true);
    for (Finding& finding : findings)
      finding.match = own_ids.contains(finding.match) ? own_ids.at(finding.match) : 0;
    insert_findings(own, id, findings);
  }
}

void migrate_audit(sql::Connection& db) {
  std::string text;
  if (sql::Query row(db, "SELECT value FROM settings WHERE key = 'audit'"); row.next())
    text = row.text(0);
  db.run("DELETE FROM settings WHERE key = 'audit'");
  std::vector<Finding> findings;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    std::istringstream fields(line);
    std::array<std::string, 6> field;
    for (std::string& one : field) std::getline(fields, one, '\t');
    try {
      findings.push_back({parse_number(field[0], 1, INT64_MAX), parse_number(field[1]),
                          parse_move(field[2]), parse_move(field[3]),
                          parse_number(field[4]) / 100.0, true, true, field[5]});
    } catch (const Error&) {
      continue;  // a damaged line must not keep the matches from opening
    }
  }
  if (findings.empty()) return;
  // Its words are its key, so that an old backup of the same database adds no second one.
  db.run("INSERT INTO audits (key, player, figures) VALUES (?, '', '')", text);
  insert_findings(db, db.last_id(), findings);
}

}  // namespace tric

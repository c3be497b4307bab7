#include "storage/tables/whole_rows.hpp"

#include "storage/tables/decision_rows.hpp"
#include "storage/tables/phrase_rows.hpp"
#include "storage/tables/record_rows.hpp"
#include "storage/tables/review_rows.hpp"
#include "storage/tables/summary_rows.hpp"

namespace tric::tables {
namespace {

// Calls `write` with each value that is new or changed, and with null for each that has gone.
template <typename Map, typename Write>
bool write_differences(const Map& before, const Map& after, Write write) {
  bool any = false;
  for (const auto& entry : before) {
    if (after.contains(entry.first)) continue;
    write(entry.first, nullptr);
    any = true;
  }
  for (const auto& [key, value] : after) {
    if (const auto old = before.find(key); old != before.end() && old->second == value) continue;
    write(key, &value);
    any = true;
  }
  return any;
}

bool write_thoughts(sql::Connection& db, const WholeMatch& before, const WholeMatch& after) {
  const MatchId id = after.hold.id;
  const Shorthand phrases = phrase_ids(db);
  const bool reasoned = write_differences(
      before.decisions, after.decisions, [&](std::pair<LineId, int> at, const Decision* decision) {
        write_decision(db, id, at.first, at.second, decision, phrases);
      });
  const bool reviewed = write_differences(
      before.reviews, after.reviews,
      [&](LineId line, const Review* review) { write_review(db, id, line, review); });
  return write_first_attempts(db, id, before.attempts, after.attempts) || reasoned || reviewed;
}

}  // namespace

void insert_whole(sql::Connection& db, WholeMatch& match, Counted counted) {
  Hold& hold = match.hold;
  hold.revision = revision_after(0);
  db.run(
      "INSERT INTO matches (key, revision, imported, open_hands, overflow, deleted)"
      " VALUES (?, ?, ?, ?, ?, iif(?, datetime('now'), NULL))",
      hold.key, hold.revision, match.imported, match.open_hands, counted == Counted::no,
      hold.deleted);
  hold.id = db.last_id();
  write_record_rows(db, hold.id, match.record, nullptr);
  write_thoughts(db, WholeMatch(), match);
  count_in(db, hold.id);
}

void write_changes(sql::Connection& db, const WholeMatch& before, WholeMatch& after) {
  const MatchId id = after.hold.id;
  const bool changed = before.record != after.record || before.open_hands != after.open_hands;
  if (changed) {
    count_out(db, id);
    write_record_rows(db, id, after.record, &before.record);
    db.run("UPDATE matches SET open_hands = ? WHERE id = ?", after.open_hands, id);
  }
  const bool thought = write_thoughts(db, before, after);
  if (changed) count_in(db, id);
  if (changed || thought) after.hold.revision = mark_changed(db, id);
}

WholeMatch read_whole(sql::Connection& db, MatchId id) {
  Record record = read_record_rows(db, id).record;
  sql::Query row(db, "SELECT imported, open_hands FROM matches WHERE id = ?", id);
  row.next();
  return {read_hold(db, id), std::move(record), read_decisions(db, id),     read_reviews(db, id),
          row.flag(0),       row.flag(1),       read_first_attempts(db, id)};
}

Hold read_hold(sql::Connection& db, MatchId id) {
  const bool deleted = is_deleted(db, id);
  sql::Query row(db, "SELECT key, revision FROM matches WHERE id = ?", id);
  row.next();
  return {id, row.text(0), row.wide(1), deleted};
}

std::int64_t mark_changed(sql::Connection& db, MatchId id) {
  const std::int64_t revision = revision_after(read_hold(db, id).revision);
  db.run("UPDATE matches SET revision = ? WHERE id = ?", revision, id);
  return revision;
}

void mark_played(sql::Connection& db, MatchId id) {
  db.run("UPDATE matches SET played = strftime('%Y-%m-%d %H:%M:%f', 'now') WHERE id = ?", id);
}

}  // namespace tric::tables

#include "storage/own_lessons.hpp"

#include <optional>
#include <utility>

#include "engine/study/lesson.hpp"
#include "engine/study/lesson_merge.hpp"
#include "engine/text/unicode.hpp"
#include "engine/weights/weights_file.hpp"
#include "storage/sql/connection.hpp"

namespace tric {
namespace {

std::int64_t wording_of(std::string_view text) {
  return static_cast<std::int64_t>(check_sum(text) >> 1U);
}

bool has_had_wording(Database& db, std::string_view key, std::string_view text) {
  return db.connection()
      .value("SELECT 1 FROM lesson_wordings WHERE lesson = ? AND wording = ?", key,
             wording_of(text))
      .has_value();
}

void note_wording(Database& db, std::string_view key, std::int64_t wording) {
  db.connection().run("INSERT OR IGNORE INTO lesson_wordings VALUES (?, ?)", key, wording);
}

OwnLesson lesson_in(const sql::Query& row) {
  return {{row.wide(0), row.text(1), row.wide(2)}, row.text(3), row.flag(4)};
}

std::optional<OwnLesson> find_lesson(Database& db, std::string_view key) {
  sql::Query row(db.connection(),
                 "SELECT id, key, revision, text, discarded FROM own_lessons WHERE key = ?", key);
  if (!row.next()) return std::nullopt;
  return lesson_in(row);
}

void write_lesson(Database& db, OwnLesson& lesson) {
  read_lesson(lesson.text, "");
  Hold& hold = lesson.hold;
  hold.revision = revision_after(hold.revision);
  hold.id = db.connection()
                .value(
                    "INSERT INTO own_lessons (key, revision, text, discarded) VALUES (?, ?, ?, ?)"
                    " ON CONFLICT DO UPDATE SET revision = ?2, text = ?3, discarded = ?4"
                    " RETURNING id",
                    hold.key, hold.revision, lesson.text, lesson.discarded)
                .value();
  note_wording(db, hold.key, wording_of(lesson.text));
}

std::string file_text_of(Database& db, std::string_view key) {
  sql::Query row(db.connection(), "SELECT file_text FROM own_lessons WHERE key = ?", key);
  return row.next() ? row.text(0) : "";
}

void set_file_text(Database& db, std::string_view key, std::string_view text) {
  db.connection().run("UPDATE own_lessons SET file_text = ? WHERE key = ?", text, key);
}

}  // namespace

std::vector<OwnLesson> own_lessons(Database& db) {
  std::vector<OwnLesson> lessons;
  sql::Query row(db.connection(),
                 "SELECT id, key, revision, text, discarded FROM own_lessons WHERE NOT discarded"
                 " ORDER BY id");
  while (row.next()) lessons.push_back(lesson_in(row));
  return lessons;
}

bool store(Database& db, const OwnLesson& base, OwnLesson& mine) {
  OwnLesson result = mine;
  db.atomically([&] {
    const std::optional<OwnLesson> there = find_lesson(db, base.hold.key);
    // One with a lower revision is in an earlier copy of the database.
    if (there && there->hold.revision >= base.hold.revision) {
      result.hold = there->hold;
      result.text = merged_lessons(base.text, mine.text, there->text);
      if (mine.discarded == base.discarded && mine.text == base.text) {
        result.discarded = there->discarded;
      }
    }
    if (result != there) write_lesson(db, result);
  });
  const bool merged = result.text != mine.text || result.discarded != mine.discarded;
  mine = std::move(result);
  return merged;
}

bool is_current(Database& db, const OwnLesson& lesson) {
  return find_lesson(db, lesson.hold.key) == lesson;
}

void restore_own_lesson(Database& db, std::string_view key) {
  db.atomically([&] {
    std::optional<OwnLesson> lesson = find_lesson(db, key);
    if (lesson && std::exchange(lesson->discarded, false)) write_lesson(db, *lesson);
  });
}

std::string key_of_lesson_file(const std::filesystem::path& file) {
  return "folder/" + printable(file.filename().string());
}

void take_in_lesson_file(Database& db, const std::string& key, const std::string& text) {
  if (file_text_of(db, key) == text) return;
  db.atomically([&] {
    const std::string before = file_text_of(db, key);
    if (before == text) return;
    std::optional<OwnLesson> lesson = find_lesson(db, key);
    if (lesson) {
      lesson->text = merged_lessons(before.empty() ? text : before, text, lesson->text);
      lesson->discarded = false;
    } else if (db.connection().value("SELECT 1 FROM own_lessons WHERE ? IN (text, file_text)"
                                     " AND NOT discarded",
                                     text)) {
      return;  // it has only been renamed or copied
    } else {
      lesson = OwnLesson{{.key = key}, text};
    }
    write_lesson(db, *lesson);
    set_file_text(db, key, text);
  });
}

void add_own_lessons(Database& into, Database& from) {
  into.atomically([&] {
    for (OwnLesson lesson : own_lessons(from)) {
      const std::string key = lesson.hold.key;
      if (has_had_wording(into, key, lesson.text)) {
        restore_own_lesson(into, key);
        continue;
      }
      const std::optional<OwnLesson> here = find_lesson(into, key);
      if (here) lesson.hold = here->hold;
      if (here && !has_had_wording(from, key, here->text)) {
        lesson.hold.key = std::to_string(wording_of(key + lesson.text));
      }
      write_lesson(into, lesson);
      if (!here) set_file_text(into, key, file_text_of(from, key));
      sql::Query row(from.connection(), "SELECT wording FROM lesson_wordings WHERE lesson = ?",
                     key);
      while (row.next()) note_wording(into, key, row.wide(0));
    }
  });
}

}  // namespace tric

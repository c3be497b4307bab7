#include "storage/tables/phrase_rows.hpp"

#include "storage/tables/columns.hpp"

namespace tric::tables {

void abridge(sql::Connection& db, Text& text) {
  if (text.empty()) return;
  std::optional<std::int64_t> id = db.value(
      "SELECT id FROM phrases WHERE pattern = ? AND plural = ?", text.pattern, text.plural);
  if (!id) {
    db.run("INSERT INTO phrases (pattern, plural) VALUES (?, ?)", text.pattern, text.plural);
    id = db.last_id();
  }
  text.pattern = std::to_string(*id);
  text.plural.clear();
  for (TextArg& arg : text.args) {
    if (arg.kind == TextArg::Kind::text) abridge(db, arg.text);
  }
}

void expand(sql::Connection& db, Text& text) {
  if (text.empty()) return;
  {
    sql::Query phrase(db, "SELECT pattern, plural FROM phrases WHERE id = ?", text.pattern);
    if (!phrase.next()) refuse_word(text.pattern);
    text.pattern = phrase.text(0);
    text.plural = phrase.text(1);
  }
  for (TextArg& arg : text.args) {
    if (arg.kind == TextArg::Kind::text) expand(db, arg.text);
  }
}

}  // namespace tric::tables

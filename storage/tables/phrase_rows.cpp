#include "storage/tables/phrase_rows.hpp"

#include <unordered_map>

#include "storage/tables/columns.hpp"

namespace tric::tables {
namespace {

std::string phrase_id(sql::Connection& db, const Text& text) {
  std::optional<std::int64_t> id = db.value(
      "SELECT id FROM phrases WHERE pattern = ? AND plural = ?", text.pattern, text.plural);
  if (!id) {
    db.run("INSERT INTO phrases (pattern, plural) VALUES (?, ?)", text.pattern, text.plural);
    id = db.last_id();
  }
  return std::to_string(*id);
}

}  // namespace

Shorthand phrase_ids(sql::Connection& db) {
  struct Phrase {
    std::string plural;
    std::string id;
  };
  return [&db, known = std::unordered_map<std::string, Phrase>()](const Text& text) mutable {
    Phrase& phrase = known[text.pattern];
    if (phrase.id.empty() || phrase.plural != text.plural)
      phrase = {text.plural, phrase_id(db, text)};
    return phrase.id;
  };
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

#include "storage/agendas.hpp"

#include <algorithm>
#include <array>

#include "storage/tables/learner_rows.hpp"

namespace tric {
namespace {

constexpr std::array<std::string_view, 6> item_kinds{"lesson", "puzzle", "mistake",
                                                     "drill",  "deal",   "round"};

// As stored for one learner, whoever they have been merged with since.
std::optional<Agenda> stored_agenda(sql::Connection& db, LearnerId learner, std::string_view key) {
  sql::Query row(db,
                 "SELECT title, kind, subject, text, solved, asked, skipped FROM agendas AS a"
                 " JOIN agenda_items ON agenda = a.id WHERE learner = ? AND key = ? ORDER BY place",
                 learner, key);
  std::optional<Agenda> agenda;
  while (row.next()) {
    if (!agenda) agenda = Agenda{std::string(key), row.text(0)};
    const auto kind = std::ranges::find(item_kinds, row.text(1)) - item_kinds.begin();
    if (kind == std::ssize(item_kinds)) continue;
    agenda->items.push_back(
        {static_cast<Item::Kind>(kind), row.text(2), row.text(3),
         row.is_null(5) ? std::nullopt : std::optional(Score{row.number(4), row.number(5)}),
         row.flag(6)});
  }
  return agenda;
}

void store_agenda(sql::Connection& db, LearnerId learner, const Agenda& agenda) {
  const std::optional<Agenda> before = stored_agenda(db, learner, agenda.key);
  Agenda whole = before.value_or(agenda);
  whole.absorb(agenda);
  if (whole == before) return;
  db.run("INSERT OR IGNORE INTO agendas VALUES (NULL, ?, ?, ?)", learner, whole.key, whole.title);
  const std::int64_t id =
      db.value("SELECT id FROM agendas WHERE learner = ? AND key = ?", learner, whole.key).value();
  int place = 0;
  for (const Item& item : whole.items) {
    db.run("REPLACE INTO agenda_items VALUES (?, ?, ?, ?, ?, ?, ?, ?)", id, place++,
           item_kinds.at(static_cast<std::size_t>(item.kind)), item.subject, item.text,
           item.score ? std::optional(item.score->right) : std::nullopt,
           item.score ? std::optional(item.score->asked) : std::nullopt, item.skipped);
  }
}

}  // namespace

std::optional<std::size_t> Agenda::find(Item::Kind kind, std::string_view subject) const {
  for (std::size_t place = 0; place < items.size(); ++place) {
    if (items[place].kind == kind && items[place].subject == subject) return place;
  }
  return std::nullopt;
}

std::optional<std::size_t> Agenda::next() const {
  const auto open = std::ranges::find_if(items, &Item::is_open);
  if (open == items.end()) return std::nullopt;
  return static_cast<std::size_t>(open - items.begin());
}

void Agenda::absorb(const Agenda& other) {
  for (const Item& theirs : other.items) {
    const std::optional<std::size_t> place = find(theirs.kind, theirs.subject);
    if (!place) {
      if (theirs.score) items.push_back(theirs);
      continue;
    }
    Item& item = items[*place];
    if (item.text.empty()) item.text = theirs.text;
    if (!item.score) item.score = theirs.score;
    item.skipped = !item.score && (item.skipped || theirs.skipped);
  }
}

void keep_agenda(Database& db, const Learner& learner, const Agenda& agenda) {
  db.atomically([&] { store_agenda(db.connection(), id_for_work(db, learner), agenda); });
}

std::vector<Agenda> agendas_of(Database& db, const Learner& learner) {
  std::vector<Agenda> all;
  sql::Query row(
      db.connection(),
      tables::learner_parts + "SELECT learner, key FROM agendas WHERE learner IN parts ORDER BY id",
      learner_now(db, learner).id);
  while (row.next()) {
    const std::optional<Agenda> agenda = stored_agenda(db.connection(), row.wide(0), row.text(1));
    if (!agenda) continue;
    const auto same = std::ranges::find(all, agenda->key, &Agenda::key);
    same == all.end() ? all.push_back(*agenda) : same->absorb(*agenda);
  }
  return all;
}

void add_agendas(Database& into, Database& from) {
  into.atomically([&] {
    sql::Query row(from.connection(), "SELECT learner, key FROM agendas ORDER BY id");
    while (row.next()) {
      if (const auto agenda = stored_agenda(from.connection(), row.wide(0), row.text(1))) {
        store_agenda(into.connection(), row.wide(0), *agenda);
      }
    }
  });
}

}  // namespace tric

#include "storage/agendas.hpp"

#include <algorithm>
#include <array>

#include "storage/tables/learner_rows.hpp"

namespace tric {
namespace {

constexpr std::array<std::string_view, 6> item_kinds{"lesson", "puzzle", "mistake",
                                                     "drill",  "deal",   "round"};

std::vector<FirstTry> stored_tries(sql::Connection& db, std::int64_t agenda, int place) {
  std::vector<FirstTry> tries;
  sql::Query row(
      db,
      "SELECT move, maxim, solved FROM agenda_tries WHERE agenda = ? AND place = ? ORDER BY number",
      agenda, place);
  while (row.next()) tries.push_back({row.text(0), row.text(1), row.flag(2)});
  return tries;
}

// As stored for one learner, whoever they have been merged with since.
std::optional<Agenda> stored_agenda(sql::Connection& db, LearnerId learner, std::string_view key) {
  sql::Query row(db,
                 "SELECT title, kind, subject, text, done, skipped, a.id, place FROM agendas AS a"
                 " JOIN agenda_items ON agenda = a.id WHERE learner = ? AND key = ? ORDER BY place",
                 learner, key);
  std::optional<Agenda> agenda;
  while (row.next()) {
    if (!agenda) agenda = Agenda{std::string(key), row.text(0)};
    const std::optional<Item::Kind> kind = item_kind_named(row.text(1));
    if (!kind) continue;
    agenda->items.push_back({*kind, row.text(2), row.text(3), {}, row.flag(5)});
    if (row.flag(4)) agenda->items.back().tries = stored_tries(db, row.wide(6), row.number(7));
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
  for (std::size_t place = 0; place < whole.items.size(); ++place) {
    const Item& item = whole.items[place];
    if (before && place < before->items.size() && before->items[place] == item) continue;
    db.run("REPLACE INTO agenda_items VALUES (?, ?, ?, ?, ?, ?, ?)", id, place, keyword(item.kind),
           item.subject, item.text, item.tries.has_value(), item.skipped);
    int number = 0;
    for (const FirstTry& first : item.tries.value_or(std::vector<FirstTry>())) {
      db.run("REPLACE INTO agenda_tries VALUES (?, ?, ?, ?, ?, ?)", id, place, number++, first.move,
             first.maxim, first.right);
    }
  }
}

}  // namespace

std::string_view keyword(Item::Kind kind) { return item_kinds.at(static_cast<std::size_t>(kind)); }

std::optional<Item::Kind> item_kind_named(std::string_view word) {
  const auto place = std::ranges::find(item_kinds, word) - item_kinds.begin();
  if (place == std::ssize(item_kinds)) return std::nullopt;
  return static_cast<Item::Kind>(place);
}

Score Item::score() const {
  if (!tries) return {};
  return {static_cast<int>(std::ranges::count(*tries, true, &FirstTry::right)),
          static_cast<int>(tries->size())};
}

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
      if (theirs.tries) items.push_back(theirs);
      continue;
    }
    Item& item = items[*place];
    if (item.text.empty()) item.text = theirs.text;
    if (!item.tries) item.tries = theirs.tries;
    item.skipped = !item.tries && (item.skipped || theirs.skipped);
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

#include "storage/agendas.hpp"

#include <doctest/doctest.h>

#include "storage/backup.hpp"
#include "tests/support/paths.hpp"

namespace tric::test {
namespace {

Agenda two_items() {
  return {"day/2027-01-02", "", {{Item::Kind::lesson, "a"}, {Item::Kind::puzzle, "b", "text"}}};
}

Agenda with_score(Agenda agenda, std::size_t place, Score score) {
  std::vector<FirstTry>& tries = agenda.items.at(place).tries.emplace();
  for (int each = 0; each < score.asked; ++each) {
    tries.push_back({std::to_string(each), "duck-high", each < score.right});
  }
  return agenda;
}

}  // namespace

TEST_CASE("agendas: the first plan and the first score stand, and a skipped item can be done") {
  const TempDir folder;
  Database db(folder / "m.db");
  const Learner gwen = add_learner(db, "Gwen");
  keep_agenda(db, gwen, two_items());
  keep_agenda(db, gwen, {two_items().key, "", {{Item::Kind::round, "1"}}});
  CHECK(agendas_of(db, gwen) == std::vector{two_items()});
  CHECK(agendas_of(db, {0, "Huw"}).empty());

  Agenda skipping = two_items();
  skipping.items[0].skipped = true;
  keep_agenda(db, gwen, skipping);
  CHECK(agendas_of(db, gwen).at(0).next() == 1);
  keep_agenda(db, gwen, with_score(two_items(), 0, {1, 3}));
  keep_agenda(db, gwen, with_score(skipping, 0, {3, 3}));
  CHECK(agendas_of(db, gwen) == std::vector{with_score(two_items(), 0, {1, 3})});
}

TEST_CASE("agendas: they come through a backup once, and follow a merge and a deletion") {
  const TempDir folder;
  Database db(folder / "m.db");
  const Learner gwen = add_learner(db, "Gwen");
  const Learner huw = add_learner(db, "Huw");
  keep_agenda(db, gwen, with_score(two_items(), 0, {1, 3}));
  keep_agenda(db, huw, with_score(two_items(), 1, {0, 1}));
  db.copy_to(folder / "copy.db");
  Database other(folder / "other.db");
  for (int again = 0; again < 2; ++again) load_backup(other, folder / "copy.db");
  CHECK(agendas_of(other, gwen) == std::vector{with_score(two_items(), 0, {1, 3})});

  merge_learners(other, huw.id, gwen.id);
  REQUIRE(agendas_of(other, gwen).size() == 1);
  CHECK(agendas_of(other, gwen)[0].done());
  delete_learner(other, gwen.id);
  CHECK(agendas_of(other, gwen).empty());
}

}  // namespace tric::test

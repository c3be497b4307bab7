// What version 1.1 stored for learners and teachers opens whole. tests/fixtures/1.1/make_learners
// drove that version to make the inputs.

#include "storage/learners.hpp"

#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "engine/notation/words.hpp"
#include "engine/study/lesson_draft.hpp"
#include "storage/backup.hpp"
#include "storage/own_cases.hpp"
#include "storage/own_games.hpp"
#include "storage/own_lessons.hpp"
#include "storage/statistics.hpp"
#include "tests/support/paths.hpp"
#include "tests/tool/commands/run_tric.hpp"
#include "tool/session/exercise.hpp"

namespace tric::test {
namespace {

std::filesystem::path made_by_1_1(const char* name) {
  return source_dir() / "tests/fixtures/1.1" / name;
}

std::filesystem::path lesson_made_by_1_1() {
  return std::filesystem::directory_iterator(made_by_1_1("lessons"))->path();
}

std::set<MatchId> matches_with_mistakes(Database& db, const std::string& name) {
  std::set<MatchId> matches;
  for (const Exercise& own : own_exercises(db, {0, name})) matches.insert(own.match.value());
  return matches;
}

}  // namespace

TEST_CASE("the learners of 1.1 keep their attempts, lessons and mistakes") {
  const TempDir folder;
  put_file(folder / "m.db", file_contents(made_by_1_1("learners.db")));
  Database db(folder / "m.db");
  const std::vector<Learner> all = learners(db);
  REQUIRE(all.size() == 3);
  CHECK((all[0].name == "Gwen" && all[1].name == "Siân" && all[2].name.empty()));
  CHECK(db.setting("learner") == std::to_string(all[1].id));

  const std::string first = "lessons/01-table.358";
  const std::string own = key_of_lesson_file(lesson_made_by_1_1());
  CHECK(finished_lessons(db, all[0]) == std::set{first, own});
  CHECK(finished_lessons(db, all[1]) == std::set{own});
  CHECK(finished_lessons(db, all[2]) == std::set{first});
  const std::vector<Attempt> attempts = attempts_of(db, all[0]);
  REQUIRE(attempts.size() == 4);
  CHECK((attempts[0].idea == Idea::win_cheaply && attempts[3].idea == Idea::draw_trumps));
  CHECK(attempts_of(db, all[2]).size() == 2);
  CHECK(matches_with_mistakes(db, "Gwen") == std::set<MatchId>{1, 2});
  CHECK(matches_with_mistakes(db, "") == std::set<MatchId>{3});
  add_learner(db, "Huw");
  CHECK(matches_with_mistakes(db, "Huw") == std::set<MatchId>{4});
  CHECK(player_statistics(db).at(0).matches == 2);

  CHECK(own_games(db) == std::vector<OwnGame>{{"Nain's way", {HouseRule::overtrump}, 3}});
  CHECK(own_cases(db).at(0).record.title == "Our quarrel");

  // The file as it was before the migration brings nothing new.
  rename_learner(db, all[0].id, "Gwenno");
  merge_learners(db, all[2].id, all[1].id);
  load_backup(db, made_by_1_1("learners.db"));
  CHECK(learners(db).size() == 4);
  CHECK(attempts_of(db, all[0]) == attempts);
  CHECK(attempts_of(db, all[1]).size() == 2);
  CHECK(finished_lessons(db, {}).empty());
}

TEST_CASE("a lesson that the maker of 1.1 saved opens whole") {
  Database db = Database::in_memory();
  take_in_lesson_file(db, "key", file_contents(lesson_made_by_1_1()));
  const Lesson lesson = read_lesson(own_lessons(db).at(0).text, "");
  CHECK(lesson.title.text == "Cheap wins");
  REQUIRE(lesson.pages.size() == 3);
  CHECK(lesson.pages[1].say.text == "Siân, ile trzeba? 100% # teg");
  CHECK(lesson.pages[1].replies ==
        std::vector<LessonReply>{{parse_move("play AS"), {"Too dear.", {}}}});
  CHECK(lesson.pages[2].options ==
        std::vector<LessonOption>{{{"West", {}}, true, {}}, {{"East", {}}, false, {}}});
  CHECK_FALSE(LessonDraft::of(lesson).gap());
}

TEST_CASE("an expert plays by the weights that 1.1 fitted") {
  const auto think = [](const std::string& bot) {
    const Run run =
        run_tric({"think", sample_path("short-match.358"), "--at", "5", "--json", "--bot", bot});
    REQUIRE_MESSAGE(run.status == 0, run.err);
    return nlohmann::json::parse(run.out).at("values");
  };
  CHECK(think("expert:effort=1,weights=" + made_by_1_1("fitted.weights").string()) !=
        think("expert:effort=1"));
}

}  // namespace tric::test

// A learner's days, lived through in the window with the clock moved on.
#include <doctest/doctest.h>

#include <cstdlib>
#include <memory>

#include "engine/ai/novice.hpp"
#include "engine/ai/player_spec.hpp"
#include "engine/study/drill.hpp"
#include "storage/sql/connection.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/scoped_variable.hpp"
#include "tests/tool/app/layout_check.hpp"
#include "tests/tool/app/lesson_walk.hpp"
#include "tool/panels/counting_aid.hpp"
#include "tool/resources/resources.hpp"
#include "tool/session/day_plan.hpp"
#include "tool/session/drills.hpp"

namespace tric::test {
namespace {

struct DailyLearner {
  DailyLearner() {
    repeat_seeds(1);
    set_day(0);
    db.connection().run("UPDATE learners SET id = 1");  // a day's plan is seeded by it
  }
  DailyLearner(const DailyLearner&) = delete;
  DailyLearner& operator=(const DailyLearner&) = delete;
  ~DailyLearner() { set_clock_ahead({}); }

  // At about noon, so that no test runs into the next day.
  static void set_day(int day) {
    set_clock_ahead({});
    set_clock_ahead(std::chrono::seconds(1'900'065'600 + std::int64_t{day} * 86'400 - wall_time()));
  }
  void restart() {
    window.reset();
    window = std::make_unique<Headless>(folder / "m.db");
    window->app().welcome();
    take_shape(*window, shape);
  }
  void finish_lessons(std::size_t count) {
    db.set_setting("welcomed", "yes");
    for (const Resource& file : resources_in("lessons/")) {
      if (finished_lessons(db, {}).size() < count) finish_lesson(db, {}, file.name);
    }
  }
  void open_learn() const {
    window->workspace().go_to(Tab::learn);
    window->settle();
  }

  Agenda agenda() { return agendas_of(db, {}).back(); }
  void see(const std::string& name) const {
    if (!day_name.empty()) look(day_name + '-' + std::to_string(100 + ++pictures) + '-' + name);
  }

  void do_lesson(const Item& item) const {
    click_through(*window, LessonRun(read_lesson(resource(item.subject), item.subject)),
                  [](Headless& in, const std::string& id) { in.use(id, false); });
    window->settle();
    see("lesson");
    window->use("lesson/next");
  }

  // Rightly, or else as the novice would.
  void do_puzzle(const Item& item, bool rightly) {
    const std::vector<Exercise> all =
        item.kind == Item::Kind::mistake ? own_exercises(db, {}) : built_in_exercises();
    const Puzzle& puzzle = std::ranges::find(all, item.subject, &Exercise::key)->puzzle;
    see("puzzle");
    const Move move = rightly ? puzzle.task.best.front() : Novice().decide(puzzle.view(), {}).move;
    for (const std::string& id : targets_for(move)) window->use(id, waits_for_reasons);
    if (!Headless::has("puzzle/next")) window->settle();
    see("answer");
    window->use("puzzle/next");
  }

  void answer_in_drill(const CountQuestion& question, bool rightly) const {
    while (!Headless::has("drill/option/0")) window->use("drill/next");
    see("drill");
    window->use("drill/option/" + std::to_string(rightly ? question.right : question.right == 0));
    see("drill-answer");
    window->use("drill/next");
  }

  static Drill drill_of(const Item& item) {
    const DrillName name = DrillName::parse(item.subject).value();
    return make_drill(name.stage, name.seed);
  }

  void do_drill(const Item& item) const {
    see("drill-start");
    for (const CountQuestion& question : drill_of(item).questions) answer_in_drill(question, true);
    see("drill-end");
    window->use("drill/next");
  }

  // Past the coach, whose advice is not what is tried here.
  void play(int moves = 99) const {
    Session& session = window->workspace().session;
    for (int move = 0; move < moves && !session.place.finished(); ++move) {
      REQUIRE(session.play.humans_turn());
      if (move == 6) see("round");
      session.play.make(
          make_player(parse_player(plays_as))->decide(session.gate.own_view().value(), {}).move);
      window->settle();
    }
  }

  void do_item(bool rightly = true) {
    const Item item = agenda().items.at(agenda().next().value());
    if (item.kind == Item::Kind::lesson) return do_lesson(item);
    if (item.kind == Item::Kind::drill) return do_drill(item);
    if (item.kind != Item::Kind::round) return do_puzzle(item, rightly);
    play();
    see("round-end");
    window->use("next-step");
  }

  TempDir folder;
  ScopedVariable data{"XDG_DATA_HOME", (folder / "data").c_str()};
  Database db{folder / "m.db"};
  WindowShape shape{{390, 664}, Language::en};
  std::unique_ptr<Headless> window;
  bool waits_for_reasons = false;  // which take a search
  const char* plays_as = "novice";
  std::string day_name;
  mutable int pictures = 0;
};

}  // namespace

// TRIC_WEEK=en plays every round of it, in that language.
TEST_CASE_FIXTURE(DailyLearner, "layout: a learner's first week on a phone") {
  const char* const whole = std::getenv("TRIC_WEEK");
  shape.language = parse_language(whole != nullptr ? whole : "cy").value();
  std::map<Item::Kind, int> done;
  for (int day = 1; day <= 7; ++day) {
    CAPTURE(day);
    set_day(day);
    day_name = "week-" + std::to_string(day);
    pictures = 0;
    plays_as = day == 1 ? "random" : "novice";
    waits_for_reasons = whole != nullptr || day == 2;
    restart();
    see("welcome");
    window->use(day == 1 ? "notice/welcome/0" : Headless::has("next-step") ? "next-step" : "tab/2");
    if (Headless::has("learn/play")) {
      see("learn");
      window->use(day == 1 ? "learn/start" : "learn/continue");
    }
    for (int count = 0; !agenda().done(); ++count) {
      const Item::Kind kind = agenda().items.at(agenda().next().value()).kind;
      if (kind == Item::Kind::round && day > 1 && whole == nullptr) {
        window->use("tab/2");
        see("list");
        window->use("agenda/skip");
      } else {
        do_item(count % 3 > 0);
        ++done[kind];
      }
    }
    see("close");
    CHECK(agendas_of(db, {}).size() == static_cast<std::size_t>(day));
    window->use("agenda/go");
    see("done");
    CHECK_FALSE(Headless::has("learn/continue"));
  }
  CHECK(done[Item::Kind::lesson] == 20);
  CHECK(done[Item::Kind::drill] == 6);
  CHECK(done[Item::Kind::puzzle] >= 20);
  CHECK(done[Item::Kind::mistake] >= 1);
  CHECK(drill_stage(attempts_of(db, {})) == drill_stages);
}

TEST_CASE_FIXTURE(DailyLearner, "today goes on after a restart, even in a drill or the round") {
  finish_lessons(17);
  restart();
  window->use("next-step");
  do_item();
  const Agenda planned = agenda();
  restart();
  window->use("next-step");
  CHECK(agenda() == planned);
  while (agenda().items[agenda().next().value()].kind != Item::Kind::drill) do_item();

  const std::size_t place = agenda().next().value();
  const Drill drill = drill_of(agenda().items[place]);
  answer_in_drill(drill.questions[0], false);
  restart();
  window->use("next-step");
  for (std::size_t next = 1; next < drill.questions.size(); ++next) {
    answer_in_drill(drill.questions[next], true);
  }
  CHECK(agenda().items[place].score() == Score{3, 4});
  window->use("drill/next");

  play(3);
  CHECK_FALSE(Headless::has("next-step"));
  const std::string match = window->workspace().session.place.match_key();
  restart();
  open_learn();
  window->use("learn/continue");
  CHECK(window->workspace().session.place.match_key() == match);
  do_item();
  CHECK(agenda().done());
  CHECK(window->spoken().find("You kept count: 3 of 4.") != std::string::npos);
}

TEST_CASE_FIXTURE(DailyLearner, "a slice tells its length, and who is up or down at the call") {
  restart();
  const Setup setup = window->workspace().session.place.setup();
  const std::string told = window->spoken();
  CHECK(told.find("from here to round " + std::to_string(setup.last_round)) != std::string::npos);
  REQUIRE(setup.balance[Seat::south] > 0);
  for (const int up : setup.balance) {
    if (up == 0) continue;
    CHECK(told.find(std::to_string(std::abs(up)) + (up > 0 ? " up" : " down")) !=
          std::string::npos);
  }
}

TEST_CASE_FIXTURE(DailyLearner, "the first table after a restart is the learner's next slice") {
  SUBCASE("on a phone") {}
  SUBCASE("on a desktop") { shape = {{1280, 720}}; }
  restart();
  window->workspace().start(learners_match({}, {}, 1));
  window->settle();
  play();
  window->workspace().start(learners_match({}, {}, 1));
  window->settle();
  play(1);
  restart();
  const Place& place = window->workspace().session.place;
  CHECK(place.setup().last_round == place.setup().first_round + 2);
  CHECK(place.setup().balance[Seat::south] < 0);
  CHECK(place.players()[Seat::west].kind == to_string(opponent_for(form_of(db, {}).level)));
  CHECK_FALSE(place.match_id());
  CHECK(Headless::has("notice/welcome/0"));
}

TEST_CASE_FIXTURE(DailyLearner, "the rules can be left out of a day that has been begun") {
  restart();
  open_learn();
  for (const char* id : {"learn/start", "lesson/list", "learn/know-rules"}) window->use(id);
  CHECK(finished_lessons(db, {}).size() == 10);
  CHECK(agenda().items.at(agenda().next().value()).kind == Item::Kind::round);
}

TEST_CASE_FIXTURE(DailyLearner, "a reload, which comes back by a link, stays in the day's work") {
  finish_lessons(17);
  restart();
  window->use("next-step");
  std::set<Item::Kind> met;
  while (agenda().items[agenda().next().value()].kind != Item::Kind::drill) {
    const std::size_t place = agenda().next().value();
    if (met.insert(agenda().items[place].kind).second) {
      const Link link = window->app().link().value();
      restart();
      open_link(window->workspace(), link);
      window->settle();
      CHECK(window->spoken().find("Take a break") != std::string::npos);
    }
    do_item();
    REQUIRE(agenda().next() == place + 1);
  }
  CHECK(met == std::set{Item::Kind::lesson, Item::Kind::puzzle});
}

TEST_CASE_FIXTURE(DailyLearner, "the next step is on every screen, for a learner only") {
  shape = {{1280, 720}};
  for (const bool learning : {false, true}) {
    finish_lessons(learning ? 10 : 0);
    restart();
    for (const char* tab : {"tab/3", "tab/4", "tab/5", "tab/1"}) {
      window->use(tab);
      CHECK(Headless::has("next-step") == learning);
    }
  }
  window->workspace().notices.post(
      {msg("Today"), Notice::Tone::offer, {{msg("Save the database"), [] {}}}, "unprotected"});
  window->settle();
  CHECK(Headless::has("notice/unprotected/0"));
  CHECK(Headless::has("next-step"));
  look_in_every_shape(*window, "next-step");
  window->use("next-step/close");
  CHECK_FALSE(Headless::has("next-step"));
}

TEST_CASE_FIXTURE(DailyLearner,
                  "layout: an agenda that someone has set, a drill, and a day's close") {
  finish_lessons(15);
  shape = {{1280, 720}};
  restart();
  const Puzzle& puzzle = built_in_exercises().back().puzzle;
  const Item drill{Item::Kind::drill, "3/1"};
  window->workspace().ask(Agenda{
      "homework/1",
      "Week 1",
      {{Item::Kind::puzzle, "gone"}, {Item::Kind::puzzle, "mine", write_puzzle(puzzle)}, drill}});
  open_learn();
  look_in_every_shape(*window, "agenda");
  window->use("agenda/leave");
  look_in_every_shape(*window, "agenda-listed");
  window->use("learn/set/0");
  window->use("agenda/go");
  window->use("puzzle/answer");
  CHECK(agenda().items[0].skipped);
  CHECK(agenda().items[1].tries == std::vector{FirstTry{"", std::string(puzzle.maxim->keyword)}});
  window->use("puzzle/next");
  look_in_every_shape(*window, "drill");
  for (const CountQuestion& question : drill_of(drill).questions) {
    while (!Headless::has("drill/option/0")) window->use("drill/next");
    const std::string name = "drill-" + std::to_string(question.after);
    look_in_every_shape(*window, name);
    window->use("drill/option/" + std::to_string(question.right));
    look_in_every_shape(*window, name + "-answer");
    window->use("drill/next");
  }
  look_in_every_shape(*window, "drill-end");
  window->use("drill/fade");
  CHECK(aid_shown(window->workspace().settings) == AidShown::counts);
  CHECK_FALSE(Headless::has("drill/fade"));
  window->use("drill/next");
  window->use("agenda/close");

  window->use("learn/continue");
  do_item();
  window->press({Key::escape});
  window->use("learn/agenda");
  look_in_every_shape(*window, "today-list");
  while (Headless::has("agenda/skip")) window->use("agenda/skip");
  look_in_every_shape(*window, "today-close");
}

TEST_CASE_FIXTURE(DailyLearner,
                  "the aid to counting names the cards out, and fades for one learner") {
  finish_lessons(10);
  restart();
  open_learn();
  window->use("learn/play");
  while (!Headless::has("count/fade")) play(1);
  play(2);
  const PlayerView view = window->workspace().session.gate.own_view().value();
  const Card out = CardCount(view).out.last();
  const auto heard = [](const std::string& words) {
    const ui::Tree& tree = ui::last_tree();
    return std::ranges::any_of(tree.nodes, [&](const ui::Node& node) {
      return node.label.starts_with("Cards out;") && node.label.find(words) != std::string::npos;
    });
  };
  const std::string card = ui::with_cards_in_words(label(out));
  for (const int faded : {0, 1, 2, 0}) {
    CAPTURE(faded);
    CHECK((heard(card) || heard(label(out))) == (faded == 0));
    CHECK(heard("spades") == (faded < 2));
    look_in_every_shape(*window, "aid-" + std::to_string(faded));
    window->use("count/fade");
  }
  Settings& settings = window->workspace().settings;
  settings.set(Setting::learner, "7");
  CHECK(aid_shown(settings) == AidShown::cards);
}

TEST_CASE_FIXTURE(DailyLearner, "with open hands the aid still counts for the learner") {
  finish_lessons(10);
  restart();
  open_learn();
  window->use("learn/play");
  while (!Headless::has("count/fade")) play(1);
  play(1);
  take_shape(*window, {window_sizes.back()});  // with room for all hands and the aid
  Session& session = window->workspace().session;
  const auto aid = [&](Viewer viewer) {
    session.gate.see_as(viewer);
    window->settle();
    const auto& nodes = ui::last_tree().nodes;
    const auto found = std::ranges::find_if(
        nodes, [](const ui::Node& node) { return node.label.starts_with("Cards out;"); });
    REQUIRE(found != nodes.end());
    return found->label;
  };
  while (session.gate.table().turn == Seat::south) session.place.seek(session.place.step() - 1);
  const std::string own = aid(Viewer::of(Seat::south));
  CHECK(aid(Viewer::all()) == own);
}

}  // namespace tric::test

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "engine/ai/analysis.hpp"
#include "engine/ai/pupil/pupil.hpp"
#include "engine/ideas/maxim.hpp"
#include "engine/notation/words.hpp"
#include "engine/rules/games.hpp"
#include "engine/study/lesson_draft.hpp"
#include "engine/study/lesson_run.hpp"
#include "tests/engine/game/facts.hpp"
#include "tests/engine/study/samples.hpp"

namespace tric::test {
namespace {

using State = LessonRun::State;

std::vector<Lesson> shipped_lessons() {
  std::vector<Lesson> lessons;
  for (const Sample& sample : samples_in("lessons")) {
    lessons.push_back(read_lesson(sample.bytes, sample.name));
  }
  return lessons;
}

// The strategy lessons but the first, which teaches the counting that they build on.
std::vector<Lesson> lessons_of_maxims() {
  std::vector<Lesson> lessons = shipped_lessons();
  std::erase_if(lessons, [](const Lesson& one) { return one.group() != LessonGroup::strategy; });
  lessons.erase(lessons.begin());
  return lessons;
}

PlayerView view_at(const Lesson& lesson, const LessonPage& page) {
  return view_of(lesson.scenes[page.scene].history.at(page.step), Seat::south);
}

// All that a learner could try at the table, legal or not, with a few of the discards.
std::vector<Move> tries(const Match& match) {
  std::vector<Move> moves = match.legal().list();
  const CardSet hand = match.whole_round().hand(*match.turn());
  for (const Contract contract : all_contracts) moves.push_back(Move::call(contract));
  for (const Card card : hand) moves.push_back(Move::play(card));
  Rng rng(1);
  for (int count = 0; count < 20 && match.phase() == Phase::discard; ++count) {
    CardSet left = hand;
    moves.push_back(Move::discard(rng.draw(left, 3 + count % 2)));
  }
  return moves;
}

void check_corrected(const LessonRun& tried, const LessonRun& before) {
  CHECK(tried.match() == before.match());
  CHECK(tried.page_index() == before.page_index());
  REQUIRE(tried.correction());
  const bool of_rule = !tried.correction()->refusal.empty() || !tried.lesson().idea;
  CHECK((tried.correction()->rule >= 1) == of_rule);
  if (!tried.page().asks_move()) CHECK(tried.correction()->idea == tried.page().idea);
  CHECK(tried.correction()->rule <= 10);
  CHECK((!tried.correction()->refusal.empty() || !tried.correction()->words.empty()));
}

// Makes every wrong try, and then the right one. Gives the number of wrong ones.
int do_task(LessonRun& run) {
  const LessonRun before = run;
  int wrong = 0;
  if (run.state() == State::choosing) {
    std::size_t right = 0;
    for (std::size_t option = 0; option < before.page().options.size(); ++option) {
      if (before.page().options[option].right) {
        right = option;
        continue;
      }
      CHECK_FALSE(run.choose(option));
      check_corrected(run, before);
      ++wrong;
    }
    REQUIRE(run.choose(right));
    return wrong;
  }
  const Move asked = std::get<Move>(run.scene().history.step(run.page().step));
  CHECK(run.match().turn() == Seat::south);
  for (const Move& move : tries(run.match())) {
    if (run.is_right(move)) continue;
    CHECK_FALSE(run.attempt(move));
    check_corrected(run, before);
    if (move.phase() == asked.phase()) ++wrong;
  }
  REQUIRE(run.attempt(asked));
  return wrong;
}

// Does what the page asks, if anything. Gives the number of wrong tries on the way.
int go_on(LessonRun& run) {
  if (run.state() == State::reading) {
    run.next();
  } else if (run.state() == State::playing) {
    run.advance();
  } else {
    return do_task(run);
  }
  return 0;
}

// The points by which the expert puts the worst right move above the best wrong one.
double lead_of_right_moves(const LessonRun& run, const PlayerView& view) {
  const Move asked = std::get<Move>(run.scene().history.step(run.page().step));
  double right = hand_size;
  double wrong = -hand_size;
  for (const Candidate& each : analyse(view, {.effort = 30, .include = {asked}}).candidates) {
    if (run.is_right(each.move)) {
      right = std::min(right, each.value.value());
    } else {
      wrong = std::max(wrong, each.value.value());
    }
  }
  return right - wrong;
}

const std::string small_scene =
    "note title T\nnote rule 8\nposition\ncontract hearts\nleader east\n"
    "hand south 9S 4S AH\nhand west 2S 2D 3D\nhand east 8S 4D 5D\n";

}  // namespace

TEST_CASE("the lessons are the ten rules and four tips, then strategy, then each other game") {
  const std::vector<Lesson> lessons = shipped_lessons();
  REQUIRE(lessons.size() >= 14);
  for (std::size_t i = 0; i < 14; ++i) {
    CHECK(lessons[i].group() == LessonGroup::rules);
    CHECK(lessons[i].tip.empty() == (i < 10));
    if (i < 10) CHECK(lessons[i].rule == static_cast<int>(i) + 1);
  }
  CHECK(std::ranges::is_sorted(lessons, {}, &Lesson::group));
  CHECK(std::ranges::count(lessons, LessonGroup::strategy, &Lesson::group) >= 10);
  for (const Game game : all_games) {
    CHECK(std::ranges::any_of(lessons, [&](const Lesson& lesson) {
      return lesson.scenes.front().history.setup().rules == rules_of(game);
    }));
  }
}

TEST_CASE("the lessons of version 1.0 keep the names by which finished ones are remembered") {
  const std::vector<Sample> samples = samples_in("lessons");
  for (const std::string name :
       {"01-table", "02-trick", "03-quotas", "04-contract", "05-exchange", "06-kitty", "07-discard",
        "08-play", "09-no-trump", "10-points", "11-longest-suit", "12-short-suits",
        "13-missing-ace", "14-shed-high"}) {
    CHECK_MESSAGE(std::ranges::count(samples, name + ".358", &Sample::name) == 1, name);
  }
}

TEST_CASE("the name plates of a lesson that begins in a later round agree with its past") {
  for (const Lesson& lesson : shipped_lessons()) {
    INFO(lesson.title.text);
    for (const Record& scene : lesson.scenes) {
      const Setup& setup = scene.history.setup();
      if (setup.first_round == 2) CHECK(setup.totals == setup.balance);
      if (setup.first_round > 2) CHECK(setup.totals != PerSeat<int>{});
    }
  }
}

TEST_CASE("the strategy lessons teach every maxim of much worth, in the order of their worth") {
  std::set<const Maxim*> taught;
  double before = hand_size;
  for (const Lesson& lesson : lessons_of_maxims()) {
    double adds = 0;
    for (const LessonPage& page : lesson.pages) {
      if (page.maxim == nullptr || page.exception) continue;
      if (taught.insert(page.maxim).second) adds += worth(*page.maxim);
    }
    INFO(lesson.title.text);
    CHECK(adds <= before);
    CHECK(adds > 0.05);
    before = adds;
  }
  for (const Maxim& maxim : all_maxims()) {
    CHECK_MESSAGE((taught.contains(&maxim) || worth(maxim) < 0.03), maxim.keyword);
  }
}

TEST_CASE("a strategy lesson has four tasks, and a hand where a condition fails") {
  const auto has_task = [](const LessonPage& page) { return !page.task.empty(); };
  for (const Lesson& lesson : shipped_lessons()) {
    if (lesson.group() != LessonGroup::strategy) continue;
    CHECK_MESSAGE(std::ranges::count_if(lesson.pages, has_task) >= 4, lesson.title.text);
  }
  for (const Lesson& lesson : lessons_of_maxims()) {
    INFO(lesson.title.text);
    const auto failing = std::ranges::find(lesson.pages, true, &LessonPage::exception);
    REQUIRE(failing != lesson.pages.end());
    CHECK(std::any_of(lesson.pages.begin(), failing,
                      [&](const LessonPage& page) { return page.maxim == failing->maxim; }));
    const LessonPage& instead = *std::next(failing);
    REQUIRE((instead.asks_move() && instead.step == failing->step));
    CHECK(instead.maxim != nullptr);
    const PlayerView view = view_at(lesson, instead);
    const Facts tempting = Situation(view).facts_of(instead.move_task.avoid.at(0));
    CHECK_FALSE(failing->maxim->precept.unmet(tempting).empty());
  }
}

TEST_CASE("a task's maxim prefers its answer, and is the pupil's reason if it picks moves out") {
  for (const Lesson& lesson : lessons_of_maxims()) {
    for (const LessonPage& page : lesson.pages) {
      if (!page.asks_move()) continue;
      INFO(lesson.title.text, ": ", page.say.text);
      REQUIRE(page.maxim != nullptr);
      CHECK(reliability(*page.maxim).has_value());
      const PlayerView view = view_at(lesson, page);
      const Situation now(view);
      const Precept& precept = page.maxim->precept;
      CHECK(precept.merit(now.facts_of(page.move_task.best.at(0))) >
            precept.merit(now.facts_of(page.move_task.avoid.at(0))));
      if (precept.stance == Stance::choose && !precept.conditions.empty()) {
        CHECK(Pupil().decide(view, {}).maxim == page.maxim->keyword);
      }
    }
  }
}

TEST_CASE("a page that lists the cards out lists them all") {
  int lists = 0;
  for (const Lesson& lesson : shipped_lessons()) {
    for (const LessonPage& page : lesson.pages) {
      const std::size_t start = page.say.text.find("Out: ");
      if (start == std::string::npos) continue;
      std::string cards = page.say.text.substr(start + 5);
      std::erase_if(cards, [](char letter) { return letter == ',' || letter == '.'; });
      CHECK_MESSAGE(parse_hand(cards) == CardCount(view_at(lesson, page)).out, page.say.text);
      ++lists;
    }
  }
  CHECK(lists >= 30);
}

TEST_CASE("beyond the rules, a task's right moves are clearly best, and the pupil makes one") {
  int tasks = 0;
  for (const Lesson& lesson : shipped_lessons()) {
    if (!lesson.idea && lesson.group() == LessonGroup::rules) continue;
    for (LessonRun run(lesson); run.state() != State::finished; go_on(run)) {
      if (run.state() != State::moving) continue;
      INFO(lesson.title.text, ": ", run.page().say.text);
      const PlayerView view = view_of(run.match(), Seat::south);
      CHECK(lead_of_right_moves(run, view) > 0.25);
      const Decision decision = Pupil().decide(view, {});
      CHECK(run.is_right(decision.move));
      if (lesson.idea && run.page().maxim == nullptr) {
        CHECK(decision.idea == run.page().idea.value_or(*lesson.idea));
      }
      ++tasks;
    }
  }
  CHECK(tasks >= 50);
}

TEST_CASE("every lesson plays through, and answers each wrong try with its rule") {
  for (const Lesson& lesson : shipped_lessons()) {
    INFO(lesson.title.text);
    LessonRun run(lesson);
    int wrong_tries = 0;
    for (int turn = 0; run.state() != State::finished; ++turn) {
      REQUIRE(turn < 200);
      wrong_tries += go_on(run);
      CHECK_FALSE(run.correction());
    }
    CHECK(wrong_tries > 0);
    CHECK(run.page_index() + 1 == lesson.pages.size());
    CHECK(run.match() == lesson.scenes.back().history.end());
  }
}

TEST_CASE("a lesson has no reply to a wrong move that it would accept") {
  for (const Lesson& lesson : shipped_lessons()) {
    for (const LessonPage& page : lesson.pages) {
      if (!page.asks_move()) continue;
      INFO(lesson.title.text, ": ", page.wrong.text);
      const Match match = lesson.scenes[page.scene].history.at(page.step);
      const PlayerView view = view_of(match, match.turn().value());
      for (const LessonReply& reply : page.replies)
        CHECK_FALSE(page.move_task.is_right(view, reply.move));
      if (page.wrong.text.empty() || view.phase == Phase::discard) continue;
      CHECK(page.move_task.right_moves(view).size() < view.legal.list().size());
    }
  }
}

TEST_CASE("every lesson is in Welsh and Polish, and the rules are a short read") {
  std::ptrdiff_t words = 0;
  for (const Lesson& lesson : shipped_lessons()) {
    check_translated(lesson.title);
    for (const LessonPage& page : lesson.pages) {
      for (const Wording& wording : {page.say, page.task, page.wrong}) check_translated(wording);
      for (const LessonOption& option : page.options) check_translated(option.words);
      const std::string read = page.say.text + ' ' + page.task.text;
      if (lesson.group() != LessonGroup::rules) continue;
      words += std::count(read.begin(), read.end(), ' ');
    }
  }
  // Nine minutes at 180 words a minute, which leaves six of a quarter of an hour for the tasks.
  CHECK(words < 1620);
}

TEST_CASE("a lesson tells an illegal try from an unwanted one, and plays the other cards") {
  LessonRun run(read_lesson(small_scene +
                                "note say A\nplay 8S\nnote say B\nnote task Win\nnote wrong Low\n"
                                "note wrong.cy Isel\nplay 9S 2S\nnote say C\n",
                            "f"));
  CHECK_FALSE(run.attempt(parse_move("play 9S")));
  run.next();
  REQUIRE(run.state() == State::playing);
  run.advance();
  CHECK(Voice{}(run.last_step()) == "east leads the 8S.");
  run.next();
  CHECK(run.page().say.text == "B");
  CHECK_FALSE(run.attempt(parse_move("play AH")));
  CHECK(Voice{}(run.correction()->text("en")) == "south must follow suit: holds 4S 9S.");
  CHECK_FALSE(run.attempt(parse_move("play 4S")));
  CHECK(Voice{}(run.correction()->text("cy")) == "Isel");
  CHECK(Voice{}(run.correction()->text("pl")) == "Low");
  CHECK(run.attempt(parse_move("play 9S")));
  run.advance();
  CHECK(run.state() == State::finished);
  run.back();
  CHECK(run.state() == State::moving);
  CHECK(fact(run.match(), "legal") == "9S 4S");
}

TEST_CASE("an equal card is right too, and the lesson goes on with its own") {
  const std::string scene =
      "note title T\nnote idea win-cheaply\nposition\ncontract notrump\nleader east\n"
      "hand south KS JS 7S 5S\nhand west QS 2D 3D 4D\nhand east 6S 5D 6D 7D\nplay 6S\n"
      "note say A\nnote task Win\n";
  LessonRun run(read_lesson(scene + "play 7S QS\nnote say B\n", "f"));
  CHECK_FALSE(run.attempt(parse_move("play KS")));
  CHECK_FALSE(run.attempt(parse_move("play 5S")));
  CHECK(run.correction()->idea == Idea::win_cheaply);
  CHECK(run.attempt(parse_move("play JS")));
  CHECK(Voice{}(run.last_step()) == "JS is just as good. The lesson goes on with 7S.");
  CHECK(fact(run.match(), "holder JS") == "south");

  const LessonRun noted(read_lesson(scene + "note best play KS\nplay 7S\n", "f"));
  CHECK(noted.is_right(parse_move("play KS")));
  CHECK_FALSE(noted.is_right(parse_move("play 5S")));
}

TEST_CASE("a page cites a maxim in the table's words, and keeps it in the maker") {
  const std::string text =
      small_scene + "note say A\nnote maxim lose-low\nnote say B\nnote exception lose-low\n";
  const Lesson lesson = read_lesson(text, "f");
  const Maxim& maxim = *maxim_named("lose-low");
  const std::string sentence = Voice{}(maxim.text);
  CHECK(Voice{}(citation(lesson.pages[0], {})) ==
        sentence + ' ' + Voice{}(how_often(reliability(maxim).value())));
  CHECK(Voice{}(citation(lesson.pages[1], {})) == "This maxim does not apply here: " + sentence);
  CHECK(lesson.pages[0].idea == maxim.idea);
  CHECK(read_lesson(LessonDraft::of(lesson).text(), "f").pages == lesson.pages);
}

TEST_CASE("an accepted move stays on the table") {
  LessonRun run(read_lesson(small_scene +
                                "play 8S\nnote say A\nnote task Follow\nnote accept 4S\nplay 9S\n"
                                "note say B\nnote say C\n",
                            "f"));
  CHECK(run.attempt(parse_move("play 4S")));
  run.next();
  run.back();
  CHECK(run.page().say.text == "B");
  CHECK(fact(run.match(), "holder 9S") == "south");
}

TEST_CASE("a lesson that could not be played through is refused with its cause") {
  const auto refused = [](const std::string& notes, const char* cause) {
    CHECK_THROWS_WITH(read_lesson(small_scene + notes, "f"), doctest::Contains(cause));
  };
  refused("", "f:1: this record needs a note say");
  refused("note sya A\n", "unknown note sya");
  refused("note point AH\n", "note point needs its own note say");
  refused("note say A\nnote task.cy B\n", "note task.cy needs its own note task");
  refused("note say A\nnote say.cy B\nnote say.cy C\n", "note say.cy needs its own note say");
  refused("note say A\nnote point 1X\n", "1X");
  refused("note say A\nnote maxim lose-lo\n", "lose-low");
  refused("note maxim lose-low\n", "needs its own note say");
  refused("note say A\nnote maxim lose-low\nnote exception duck-high\n", "only one maxim");
  refused("note say A\nnote rule 11\n", "from 1 to 10");
  refused("note say A\nnote task B\n", "followed by the move");
  refused("note say A\nnote task B\nnote say C\nplay 8S\n", "followed by the move");
  refused("note say A\nnote task B\nnote option C\n", "a note answer");
  refused("note say A\nnote task B\nnote accept 4D\nplay 8S 9S\n", "last of its record");
  CHECK_THROWS_WITH(read_lesson("note say A\n" + small_scene, "f"),
                    doctest::Contains("after the cards are dealt"));
}

}  // namespace tric::test

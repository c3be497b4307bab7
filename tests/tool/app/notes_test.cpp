// Notes and the making of lessons, with the mouse and, for the words, the keyboard.
#include <doctest/doctest.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/notation/limits.hpp"
#include "engine/notation/record_reader.hpp"
#include "engine/notation/record_writer.hpp"
#include "engine/notation/words.hpp"
#include "engine/review/explain.hpp"
#include "engine/study/lesson_run.hpp"
#include "engine/study/step_notes.hpp"
#include "engine/text/unicode.hpp"
#include "storage/match_store.hpp"
#include "tests/support/move_targets.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/scoped_variable.hpp"
#include "tests/tool/app/layout_check.hpp"
#include "tool/features/learn/course.hpp"
#include "tool/platform/files.hpp"
#include "tool/ui/soft_wrap.hpp"

namespace tric::test {
namespace {

// South is last to play, and wastes the ace.
constexpr std::string_view taught_position =
    "position\ncontract notrump\nleader west\nhand south AS JS 2S\nhand west 9S KS 3D\n"
    "hand east TS 5S 4D\nplay 9S TS AS 2S KS 5S 3D 4D JS\n";

// A teacher's window, with a database and a data folder of its own.
class Teacher {
 public:
  Teacher() { restart(); }
  // The database answers the course before that ends.
  ~Teacher() { workspace().database.settle(); }

  Headless* operator->() { return &*window_; }
  Workspace& workspace() { return window_->workspace(); }
  Gate& gate() { return workspace().session.gate; }
  std::filesystem::path file(const std::string& name) const { return folder_ / name; }

  void restart() {
    window_.reset();
    window_.emplace(file("m.db"));
    window_->settle();
  }
  void show(std::string_view record, int step) {
    workspace().show(read_record(record), step);
    window_->settle();
  }
  void click(const std::vector<std::string>& ids) {
    for (const std::string& id : ids) window_->click(id);
  }
  Course& take_last_lesson() {
    Course& course = course_.emplace(workspace());
    for (int turn = 0; turn < 2; ++turn) {
      course.update();
      workspace().database.settle();
    }
    course.begin(course.shelf().entries().size() - 1);
    return course;
  }
  // Into the field that has the focus.
  void paste(const std::string& words) {
    window_->settle();
    ui::set_clipboard(words);
    window_->press({.key = Key::character, .character = 'v', .control = true});
  }
  std::vector<OwnLesson> lessons() const {
    Database db(file("m.db"));
    return own_lessons(db);
  }
  Lesson only_lesson() const {
    REQUIRE(lessons().size() == 1);
    return read_lesson(lessons().front().text, "made");
  }

 private:
  TempDir folder_;
  ScopedVariable data_{"XDG_DATA_HOME", (folder_ / "data").c_str()};
  std::optional<Headless> window_;
  std::optional<Course> course_;
};

bool offered(const std::string& id) { return Headless::find(id).has_value(); }

}  // namespace

TEST_CASE("a field's limit counts characters, and text that is too long stays in the field") {
  std::string full;
  while (count_characters(full) < max_comment_length) full += "żółć ŵyn♠x";
  Teacher teacher;
  teacher.show(taught_position, 3);
  teacher.click({"note/write"});
  teacher.paste(full + "!");
  teacher.click({"note/done", "tab/3", "tab/1", "note/done"});
  CHECK(teacher.gate().notes().empty());
  teacher.click({"note/cancel", "note/write"});
  teacher.paste(full);
  teacher.click({"note/done"});
  REQUIRE(teacher.gate().notes().size() == 1);
  CHECK(teacher.gate().notes().front().words.text == full);

  teacher.click({"tab/3"});
  teacher->press({Key::down});
  teacher->press({Key::f2});
  std::string title;
  while (count_characters(title) < max_name_length) title += "ŵ";
  teacher.paste(title + "!");
  teacher->press({Key::enter});
  teacher.click({"matches/title/accept", "matches/title/cancel"});
  teacher->press({Key::f2});
  teacher.paste(title);
  teacher.click({"matches/title/accept"});
  CHECK(teacher.workspace().session.place.title() == title);
}

TEST_CASE("a presenter's step shows a question's answer, and the next step goes on") {
  Teacher teacher;
  teacher.click({"tab/2"});
  CHECK(offered("learn/play"));
  teacher.click({"lesson/1", "lesson/next", "lesson/next", "lesson/next"});
  teacher->press({Key::f5});
  const std::uint64_t asking = Headless::picture();
  teacher->press({Key::page_down});
  CHECK(offered("option/1"));
  CHECK(Headless::picture() != asking);
  look("presented-answer");
  teacher->press({Key::page_down});
  CHECK_FALSE(offered("option/1"));

  teacher.show(taught_position, 3);
  teacher.gate().pose_question();
  teacher->press({Key::page_down});
  CHECK(teacher.workspace().session.place.step() == 3);
  CHECK(offered("why/open"));
}

TEST_CASE("notes and rings are written on any line, and survive a restart, export and import") {
  const std::string words =
      "The jack is enough # and this line is long enough to be wrapped twice while it is typed, "
      "as the field is not very wide.\n\n%s \\n ŵ";
  Teacher teacher;
  teacher.show(taught_position, 3);
  teacher.click({"note/write"});
  teacher.paste(words);
  teacher.click({"pick/JS", "pick/TS", "pick/KS", "pick/KS", "note/done"});
  teacher.click({"card/JS", "note/write", "pick/AS", "note/done"});
  const MatchId id = teacher.workspace().session.place.match_id().value();
  const StepNote on_main{3, main_line, {words, {}}, parse_hand("JS TS")};
  const StepNote on_branch{4, 1, {}, parse_hand("AS")};

  teacher.restart();
  teacher.workspace().show(id);
  teacher->settle();
  teacher.click({"note/3"});
  CHECK(teacher.workspace().session.place.step() == 3);
  CHECK_FALSE(offered("note/4"));
  const Record read = read_record(write_record(teacher.gate().hand_out_record()));
  Database other(teacher.file("other.db"));
  const Record imported = load_match(other, import_match(other, read).id).record;
  CHECK(step_notes(imported) == std::vector{on_main});
  CHECK(step_notes(imported, 1) == std::vector{on_main, on_branch});

  teacher.click({"note/change", "pick/JS", "note/cancel"});
  CHECK(teacher.gate().notes() == std::vector{on_main});
  teacher.click({"note/change", "note/delete"});
  CHECK(teacher.gate().notes().empty());
  teacher.click({"notice/news/0"});
  CHECK(teacher.gate().notes() == std::vector{on_main});
}

TEST_CASE("what is typed straight after E goes into the note, and is no shortcut") {
  Teacher teacher;
  teacher.show(taught_position, 3);
  for (const char typed : std::string_view("eplay low")) {
    teacher->frame({.press = {.key = Key::character, .character = static_cast<char32_t>(typed)}});
  }
  teacher->settle();
  teacher.click({"note/seat", "note/seat/2", "note/done"});
  CHECK(teacher.gate().notes() ==
        std::vector<StepNote>{{3, main_line, {"play low", {}}, {}, Seat::west}});
}

TEST_CASE("an imported note keeps its own rings and seat beside another at its step") {
  const TempDir folder;
  Database db(folder / "m.db");
  const std::string start = std::string(taught_position);
  import_match(db,
               read_record(start + "note say Mine\nnote point AS\nnote say West has the king\n"));
  const Record offer = read_record(start + "note say Mine\nnote see south\nnote point AS\n");
  const MatchId id = import_match(db, offer).id;
  import_match(db, offer);
  const std::vector<StepNote> notes = step_notes(load_match(db, id).record);
  REQUIRE(notes.size() == 3);
  CHECK_FALSE(notes[1].seen_as);
  CHECK(notes[2] == step_notes(offer).front());
}

TEST_CASE("a note is shown to one seat only if it was written for that seat") {
  const auto picture_with = [](const std::string& words, const std::string& players) {
    Teacher teacher;
    teacher.show(players +
                     "position\ncontract notrump\nleader west\nhand south AS JS\nhand west 9S KS\n"
                     "hand east TS 5S\nplay 9S TS\nnote say " +
                     words + "\n",
                 3);
    teacher.gate().see_as(Viewer::of(Seat::south));
    teacher->settle();
    CHECK(offered("note/show") == (players.empty() && words.find("south") == std::string::npos));
    return Headless::picture();
  };
  for (const std::string players : {"", "player south human A\nplayer west human B\n"}) {
    CHECK(picture_with("King\nnote point AS", players) == picture_with("No king", players));
    CHECK(picture_with("King\nnote see west", players) == picture_with("No king", players));
    CHECK(picture_with("King\nnote see south", players) !=
          picture_with("No king\nnote see south", players));
  }
}

TEST_CASE("a lesson is made of the notes, tried, saved, and opened again after a restart") {
  Teacher teacher;
  teacher.show(taught_position, 1);
  teacher.click({"note/write"});
  teacher.paste("West leads.");
  teacher.click({"note/done", "more", "more/teach", "more/lesson", "maker/add"});
  teacher.paste("You play last.");
  teacher.click(
      {"maker/on", "maker/on", "maker/view", "maker/view/1", "maker/kind/1", "maker/try"});
  CHECK(offered("notice/fault/close"));
  teacher.click({"card/JS", "maker/add-reply", "card/AS"});
  teacher.paste("Too dear.");
  teacher.click({"maker/tool/ring", "pick/TS", "maker/add", "maker/kind/2"});
  teacher.paste("Who has the king?");
  teacher.click({"maker/option/0"});
  teacher.paste("West");
  teacher.click({"maker/option/1"});
  teacher.paste("East");

  teacher.restart();
  const Lesson lesson = teacher.only_lesson();
  REQUIRE(lesson.pages.size() == 3);
  CHECK(lesson.pages[0].say.text == "West leads.");
  const LessonPage& task = lesson.pages[1];
  CHECK(task.say.text == "You play last.");
  CHECK(task.seen_as == Seat::south);
  CHECK(task.pointed == parse_hand("TS"));
  CHECK(task.replies == std::vector<LessonReply>{{parse_move("play AS"), {"Too dear.", {}}}});
  CHECK(lesson.pages[2].task.text == "Who has the king?");

  teacher.click({"tab/2", "lesson/29/change", "maker/page/3", "maker/pages", "maker/pages/remove",
                 "maker/undo", "maker/try", "lesson/next"});
  for (int card = 0; card < 3; ++card) teacher->frame({}, 0.81);
  teacher->settle();
  teacher.click({"card/AS", "card/JS", "option/1", "option/0", "lesson/next", "maker/export"});
  teacher->press({.key = Key::character, .character = 'a', .control = true});
  teacher.paste(teacher.file("passed-on.358").string());
  teacher.click({"file/accept"});
  CHECK(read_lesson(read_file(teacher.file("passed-on.358")), "").pages == lesson.pages);
  CHECK(teacher.only_lesson().pages == lesson.pages);

  teacher.click({"maker/pages", "maker/pages/discard"});
  CHECK(teacher.lessons().empty());
  teacher.click({"notice/deleted-lesson/0"});
  CHECK(teacher.only_lesson().pages == lesson.pages);
}

TEST_CASE("the maker shows each language of a lesson, and an old translation is not served") {
  Teacher teacher;
  const std::string text = "# mine\nnote title T\n" + std::string(taught_position) +
                           "note say The jack.\nnote say.pl Walet.\nnote say.cy Y jac.\n";
  std::filesystem::create_directories(data_folder() / "lessons");
  put_file(data_folder() / "lessons" / "own.358", text);
  teacher.restart();
  const auto add_to = [&teacher](const std::string& id, const std::string& words) {
    teacher.click({id});
    teacher.paste(words);
  };
  const auto served = [&teacher](const char* language) {
    return teacher.only_lesson().pages.at(0).say.in(language);
  };
  teacher.click({"tab/2", "lesson/29/change"});
  CHECK_FALSE(offered("maker/say/pl/renew"));
  add_to("maker/say", " No!");
  CHECK((served("pl") == "The jack. No!" && served("cy") == "The jack. No!"));
  add_to("maker/say/pl", " Nie!");
  CHECK((served("pl") == "Walet. Nie!" && served("cy") == "The jack. No!"));
  teacher.click({"maker/say/cy/renew"});
  CHECK(served("cy") == "Y jac.");
  CHECK(read_file(data_folder() / "lessons" / "own.358") == text);
}

TEST_CASE("the lab's set-up becomes a lesson, whose wrong tries the coach explains") {
  Teacher teacher;
  teacher.show(taught_position, 3);
  teacher.click({"tab/4", "lab/take", "lab/lesson", "maker/kind/1", "card/JS", "maker/done"});
  const LessonRun run(teacher.only_lesson());
  REQUIRE(run.asked_move() == parse_move("play JS"));

  Course& course = teacher.take_last_lesson();
  course.attempt(parse_move("play AS"));
  teacher->settle();
  course.update();
  const Explanation told =
      explain_pair(view_of(run.match(), Seat::south), run.asked_move(), parse_move("play AS"))
          .value();
  REQUIRE(told.best == run.asked_move());
  CHECK(course.correction() == told.plain_why());
}

TEST_CASE("the coach judges no move of a lesson that rests on unknown cards") {
  Teacher teacher;
  // West leads, after an exchange that nobody entered.
  teacher.show(
      "round 2\ndealer south\nbalance south 0 west -1 east 1\n"
      "hand south 8H 5H 8D 6D 5D KC AS QS TS KH TH 3H AD KD QD QC\nkitty TD 7C 5C 4C\n"
      "contract clubs\ngive ? west\n"
      "play AC 3C QC AH 6H 3H 2C 9C KC AS 4C 4S 2D 9D QD AD 3D JD KH JH 7H KD 4D JC\n"
      "play 5S TS 5C QH 9H 5H TD 6S 5D TC 7S 6D 8C 8S QS 7C 9S 8H 6C JS 8D 7D KS TH\n",
      4);
  teacher.click({"more", "more/teach", "more/lesson", "maker/kind/1", "card/AC", "maker/coach"});
  CHECK(offered("notice/fault/close"));
  teacher.click({"maker/done"});
  CHECK(teacher.only_lesson().pages.front().move_task.best == std::vector{parse_move("play AC")});

  Course& course = teacher.take_last_lesson();
  course.attempt(parse_move("play AH"));
  CHECK(ui::say(course.correction()) == "That is not what the lesson asks for. Try again.");
}

TEST_CASE("a review's worst mistake becomes a lesson with one click") {
  Teacher teacher;
  // Unfinished, so that the summary keeps to the seat that is shown.
  teacher.show(taught_position.substr(0, taught_position.rfind(" 3D")), 1);
  teacher.click({"see-as/2", "review"});
  CHECK_FALSE(offered("summary/lesson/south"));
  teacher.click({"summary/all", "summary/lesson/south", "maker/try"});
  LessonRun run(teacher.only_lesson());
  CHECK(run.page().seen_as == Seat::south);
  CHECK(run.match().steps() == 3);
  CHECK_FALSE(run.attempt(parse_move("play AS")));
  CHECK(run.correction()->unanswered);
  teacher.click(targets_for(run.asked_move()));
  CHECK(run.attempt(parse_move("play JS")));
  CHECK(run.page().say.text.starts_with("The move made was A♠, but J♠ is better."));
}

TEST_CASE("wrapping a text while it is typed changes nothing in it") {
  const auto wrapped = [](const std::string& text) {
    return ui::soft_wrapped(text, 7,
                            [](std::string_view word) { return static_cast<float>(word.size()); });
  };
  CHECK(wrapped("one two three\na b unbreakable c") == "one two\nthree\na b\nunbreakable\nc");
  Rng rng(3);
  std::string text;
  for (int edit = 0; edit < 2000; ++edit) {
    std::string shown = wrapped(text);
    const auto at = static_cast<std::size_t>(rng.below(static_cast<int>(text.size()) + 1));
    const bool erases = rng.below(3) == 0;
    const std::string typed(erases ? 0 : 1,
                            std::string_view("ab  \n").at(static_cast<std::size_t>(rng.below(5))));
    shown.replace(at, erases ? 2 : 0, typed);
    const std::string found = ui::after_edit(text, shown, at + typed.size());
    REQUIRE(found == text.replace(at, erases ? 2 : 0, typed));
  }
}

}  // namespace tric::test

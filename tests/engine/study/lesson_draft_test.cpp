#include "engine/study/lesson_draft.hpp"

#include <doctest/doctest.h>

#include "engine/notation/record_reader.hpp"
#include "engine/notation/record_writer.hpp"
#include "engine/notation/words.hpp"
#include "engine/study/lesson_run.hpp"
#include "engine/study/step_notes.hpp"
#include "tests/engine/study/samples.hpp"

namespace tric::test {
namespace {

Record drafted_position() {
  return read_record(
      "position\ncontract hearts\nleader west\nhand south AS JS 2S\nhand west 9S KS 3D\n"
      "hand east TS 5S 4D\nplay 9S TS AS 2S\n");
}

Record drafted_match() {
  for (const Sample& sample : samples_in("")) {
    if (sample.name == "short-match.358") return read_record(sample.bytes);
  }
  throw std::runtime_error("no sample");
}

// All that a learner meets who does everything right.
std::vector<std::pair<LessonPage, PartRound>> met_in(const Lesson& lesson) {
  std::vector<std::pair<LessonPage, PartRound>> met;
  for (LessonRun run(lesson); run.state() != LessonRun::State::finished;) {
    LessonPage page = run.page();
    page.scene = 0;
    page.step = 0;
    page.move_task.best = page.move_task.avoid = {};
    for (const Move& move : run.match().legal().list()) {
      if (run.is_right(move)) page.move_task.best.push_back(move);
    }
    met.emplace_back(page, run.match().round());
    if (run.state() == LessonRun::State::moving) {
      REQUIRE(run.attempt(run.asked_move()));
    } else if (run.state() == LessonRun::State::choosing) {
      const auto right = std::ranges::find(page.options, true, &LessonOption::right);
      REQUIRE(run.choose(static_cast<std::size_t>(right - page.options.begin())));
    } else {
      run.state() == LessonRun::State::playing ? run.advance() : run.next();
    }
  }
  return met;
}

Move any_move_in(const Match& match, Rng& rng) {
  const std::vector<Move> moves = match.legal().list();
  if (!moves.empty())
    return moves[static_cast<std::size_t>(rng.below(static_cast<int>(moves.size())))];
  CardSet four;
  for (const Card card : match.legal().cards) {
    if (four.size() < kitty_size) four.add(card);
  }
  return Move::discard(four);
}

void change_at_random(LessonDraft& draft, Rng& rng) {
  const auto place = draft.pages.begin() + rng.below(static_cast<int>(draft.pages.size()));
  DraftPage& page = *place;
  const int kind = rng.below(9);
  if (kind == 0) draft.pages.insert(place + 1, page.following());
  if (kind == 1) page.seek(page.content.step + rng.below(80) - 30);
  if (kind == 2) page.set_task(static_cast<DraftPage::Task>(rng.below(3)));
  if (kind == 3) std::swap(page, draft.pages.front());
  if (kind == 4) page.content.say.text += rng.below(2) == 0 ? " # play AS\n" : "%s \\n ŵ";
  if (kind < 5 || !page.match().turn()) return;
  const Move move = any_move_in(page.match(), rng);
  if (kind == 5) page.make(move);
  if (kind == 6) page.content.replies[page.add_reply(move)].words.text = "No.";
  if (kind < 7) return;
  page.set_task(DraftPage::Task::move);
  page.toggle_right(move);
}

}  // namespace

TEST_CASE("a draft of each shipped lesson is written so that it plays the same") {
  for (const Sample& sample : samples_in("lessons")) {
    INFO(sample.name);
    const Lesson lesson = read_lesson(sample.bytes, sample.name);
    const Lesson again = read_lesson(LessonDraft::of(lesson).text(), "draft");
    CHECK(again.title == lesson.title);
    CHECK(again.group() == lesson.group());
    CHECK(again.pages.size() == lesson.pages.size());
    CHECK(met_in(again) == met_in(lesson));
  }
}

TEST_CASE("a draft can be played and opened again after any changes") {
  const Record match = drafted_match();
  Rng rng(12);
  int tasks = 0;
  for (int trial = 0; trial < 12; ++trial) {
    LessonDraft draft{.pages = {DraftPage::at(match, 1 + rng.below(match.history.length()))}};
    for (int change = 0; change < 40; ++change) {
      try {
        change_at_random(draft, rng);
      } catch (const Error&) {
        continue;
      }
      const std::string text = draft.text();
      INFO(text);
      const Lesson lesson = read_lesson(text, "draft");
      REQUIRE(lesson.pages.size() == draft.pages.size());
      REQUIRE(LessonDraft::of(lesson).text() == text);
      for (std::size_t index = 0; index < draft.pages.size(); ++index) {
        const LessonPage& page = lesson.pages[index];
        const Match shown = lesson.scenes[page.scene].history.at(page.step);
        REQUIRE(shown.round() == draft.pages[index].match().round());
        REQUIRE(shown.totals() == draft.pages[index].match().totals());
        REQUIRE(page.asks_move() == draft.pages[index].asks_move());
        tasks += page.asks_move() ? 1 : 0;
      }
    }
    met_in(read_lesson(draft.text(), "draft"));
  }
  CHECK(tasks > 100);
}

TEST_CASE("a draft's wrong move gets its own reply, the page's, or none") {
  DraftPage page = DraftPage::at(drafted_position(), 3);
  page.set_task(DraftPage::Task::move);
  CHECK(LessonDraft{.pages = {page}}.gap());
  page.toggle_right(parse_move("play JS"));
  page.content.task.text = "Win cheaply.";
  page.content.replies[page.add_reply(parse_move("play AS"))].words.text = "Too dear.";
  CHECK_THROWS_WITH(page.add_reply(parse_move("play JS")), doctest::Contains("needs no reply"));
  CHECK_THROWS_WITH(page.seek(2), doctest::Contains("stays at that move"));
  LessonDraft draft{.title = {"T", {}}, .pages = {page, page.following()}};
  CHECK_FALSE(draft.gap());

  LessonRun run(read_lesson(draft.text(), "draft"));
  CHECK_FALSE(run.attempt(parse_move("play AS")));
  CHECK(run.correction()->words.text == "Too dear.");
  CHECK_FALSE(run.correction()->unanswered);
  CHECK_FALSE(run.attempt(parse_move("play 2S")));
  CHECK(run.correction()->unanswered == parse_move("play 2S"));
  CHECK(run.attempt(parse_move("play JS")));
  CHECK(run.state() == LessonRun::State::finished);
  CHECK(run.lesson().scenes.size() == 1);

  draft.pages[0].content.wrong.text = "Win it.";
  run = LessonRun(read_lesson(draft.text(), "draft"));
  run.attempt(parse_move("play 2S"));
  CHECK(run.correction()->words.text == "Win it.");
  CHECK_FALSE(run.correction()->unanswered);
}

TEST_CASE("a draft holds only the rounds of its pages, and keeps the rest of each unplayed") {
  Record match = drafted_match();
  match.seed = 5;
  const int last = match.history.length();
  match.notes = {{5, "say", "One"}, {8, "point", "AS"}, {last - 9, "say", "Three"}};
  const LessonDraft draft{.pages = pages_of_notes(match, main_line)};
  const Lesson lesson = read_lesson(draft.text(), "draft");
  REQUIRE(lesson.scenes.size() == 2);
  CHECK(lesson.scenes[0].history.length() == 8);
  CHECK(lesson.scenes[1].history.setup().first_round == 3);
  CHECK_FALSE(lesson.scenes[0].seed);
  DraftPage reopened = LessonDraft::of(lesson).pages.back();
  reopened.seek(last);
  CHECK(reopened.match().totals() == match.history.end().totals());
}

TEST_CASE("step notes are added, changed and removed, and read back from the record's text") {
  Record record = drafted_position();
  const LineId branch = record.history.branch(main_line, 3, parse_move("play JS"));
  const StepNote in_branch{
      4, branch, {"Cheap.\n# and \\ enough", {}}, parse_hand("AS"), Seat::south};
  const StepNote shared{2, main_line, {"West leads.", {}}};
  const StepNote later{4, main_line, {}, parse_hand("JS KS")};
  for (const StepNote& note : {in_branch, later, shared}) {
    record.notes = with_step_note(record, {}, note);
  }
  CHECK(read_record(write_record(record)) == record);
  CHECK(step_notes(record) == std::vector{shared, later});
  CHECK(step_notes(record, branch) == std::vector{shared, in_branch});

  StepNote changed = shared;
  changed.rings = parse_hand("9S");
  record.notes = with_step_note(record, shared, changed);
  record.notes = with_step_note(record, later, {});
  CHECK(step_notes(record) == std::vector{changed});
  changed.words.text.assign(10'001, 'a');
  CHECK_THROWS_WITH(with_step_note(record, {}, changed), doctest::Contains("at most"));
}

TEST_CASE("step notes of any kind are shown, and a change leaves the other kinds alone") {
  Record record = drafted_position();
  record.notes = {{0, "title", "T"},      {0, "Say", "Before the deal"},
                  {3, "say", "A"},        {3, "say.cy", "Un"},
                  {3, "task", "Win"},     {3, "task.cy", "Ennill"},
                  {3, "point", "trumps"}, {3, "wrong", "No"},
                  {3, "say", "B"},        {4, "Nice", "lead"}};
  const std::vector<StepNote> notes = step_notes(record);
  REQUIRE(notes.size() == 4);
  CHECK(notes[0].step == 1);
  CHECK(notes[1].in("en") == "A\ntask: Win\npoint: trumps");
  CHECK(notes[1].in("cy") == "Un\ntask: Ennill\npoint: trumps");
  CHECK(notes[3].in("en") == "Nice: lead");

  std::vector<Note> expected = record.notes;
  expected[3].text = "Dau";
  StepNote changed = notes[1];
  changed.words.set("cy", "Dau");
  CHECK(with_step_note(record, notes[1], changed) == expected);
}

TEST_CASE("a translation of words that have changed is kept, but not served until it is renewed") {
  LessonDraft draft{.title = {"T", {}}, .pages = {DraftPage::at(drafted_position(), 3)}};
  Wording& say = draft.pages[0].content.say;
  say = {"Win with the jack.", {{"pl", "Weź waletem."}}};
  say.reword("Win with the jack. ");
  CHECK(say.in("pl") == "Weź waletem.");
  say.reword("Win with the");
  say.reword("Win with the ace.");
  Wording read = read_lesson(draft.text(), "").pages[0].say;
  CHECK(read.in("pl") == "Win with the ace.");
  CHECK(read == Wording{"Win with the ace.", {{"pl-old", "Weź waletem."}}});
  read.translate("pl-old", "Weź asem.");
  CHECK(read == Wording{"Win with the ace.", {{"pl", "Weź asem."}}});
}

TEST_CASE("a page that is unfinished is still so when its lesson is read back") {
  LessonDraft draft{.title = {"T", {}}, .pages = {DraftPage::at(drafted_position(), 3)}};
  DraftPage& page = draft.pages[0];
  const auto read_back = [&draft] { return LessonDraft::of(read_lesson(draft.text(), "")); };
  page.set_task(DraftPage::Task::options);
  page.content.options = {{{"Yes", {}}, true}, {{"No", {}}, false}};
  CHECK_THROWS_AS(read_back().require_whole(), Error);
  page.content.task.text = "Well?";
  CHECK_NOTHROW(read_back().require_whole());
  page.content.options[0].right = false;
  CHECK_THROWS_AS(read_back().require_whole(), Error);
}

TEST_CASE("a real game's notes make a lesson, at whichever step of an unfinished round they are") {
  Record whole;
  for (const Sample& sample : samples_in("")) {
    if (sample.name != "real-table.358") continue;
    std::string text(sample.bytes.substr(0, sample.bytes.find("play 7D 8D")));
    text.insert(text.find("play AC 4C"), "discard ?\n");
    whole = read_record(text.insert(text.find("kitty QS"), "hand west ?\nhand east ?\n"));
  }
  const int length = whole.history.length();
  REQUIRE_FALSE(whole.history.end().round().is_settled());
  for (int step = whole.history.round_start(length) + 1; step <= length; ++step) {
    CAPTURE(step);
    whole.notes = {{9, "say", "First"}, {step, "say", "Second"}, {length, "say", "Last"}};
    const LessonDraft draft{.title = {"T", {}}, .pages = pages_of_notes(whole, main_line)};
    const auto met = met_in(read_lesson(draft.text(), ""));
    CHECK(met.front().first.say.text == "First");
    const auto second =
        std::ranges::find(met, "Second", [](const auto& seen) { return seen.first.say.text; });
    REQUIRE(second != met.end());
    CHECK(second->second.known_hand(Seat::south).cards ==
          whole.history.at(step).round().known_hand(Seat::south).cards);
  }
}

}  // namespace tric::test

// Every screen, in three languages and four shapes of window.
#include <doctest/doctest.h>

#include <string>

#include "engine/study/lesson_run.hpp"
#include "tests/support/move_targets.hpp"
#include "tests/support/scoped_variable.hpp"
#include "tests/tool/app/layout_check.hpp"
#include "tests/tool/session/desk.hpp"
#include "tool/resources/resources.hpp"

namespace tric::test {
namespace {

struct Sitting {
  TempDir folder;
  ScopedVariable data{"XDG_DATA_HOME", (folder / "data").c_str()};
  Headless window{folder / "m.db"};
  Workspace& workspace = window.workspace();
  Session& session = workspace.session;

  void use(std::initializer_list<const char*> ids) {
    for (const char* id : ids) window.use(id);
  }
  void show(const std::string& name) { look_in_every_shape(window, name); }
  void open(const char* sample, int step) {
    workspace.show(read_record(file_contents(source_dir() / "samples" / sample), sample), step);
    window.settle();
  }
};

}  // namespace

TEST_CASE("layout: each kind of fault is found") {
  const ui::Rect window{0, 0, 100, 100};
  const auto faults = [&](std::vector<ui::Node> nodes) {
    for (ui::Node& node : nodes) node.seen = node.seen.w > 0 ? node.seen : node.rect;
    return layout_faults({nodes}, window).size();
  };
  const ui::Node words{.label = "a", .rect = {10, 10, 40, 17}};
  const ui::Node close{
      .role = ui::NodeRole::button, .id = "close", .label = "Close", .rect = {10, 50, 40, 28}};
  CHECK(faults({words, close}) == 0);
  CHECK(faults({words, words}) == 1);
  CHECK(faults({close, close}) == 1);
  CHECK(faults({{.label = "a", .cut = true, .rect = words.rect}}) == 1);
  CHECK(faults({{.label = "a", .rect = {80, 10, 40, 17}}}) == 1);
  CHECK(faults({{.label = "a", .needed = true, .rect = words.rect, .seen = {10, 10, 40, 8}}}) == 1);
  CHECK(faults({{.role = ui::NodeRole::button, .id = "close", .label = "×", .rect = close.rect}}) ==
        1);
  CHECK(faults({{.role = ui::NodeRole::panel, .rect = {0, 0, 30, 100}},
                {.label = "a", .parent = 0, .rect = words.rect}}) == 1);
}

TEST_CASE("layout: the full window, in each phase") {
  Sitting at;
  for (const int step : {1, 3, 4, 9, 14}) {
    at.open("exchanges.358", step);
    at.show("table-" + std::to_string(step));
  }
  at.open("full-match.358", 334);
  at.show("table-match");
  at.use({"go/end"});
  at.show("table-over");
  at.open("branches.358", 10);
  at.use({"branches", "branches/1"});
  at.show("table-branch");
  at.use({"branch/comment"});
  at.show("comment");
}

TEST_CASE(
    "layout: the hands, the mask, the reasoning and the timeline are all in sight on a desktop") {
  Sitting at;
  for (const Language language : all_languages) {
    for (const auto& [sample, step] :
         {std::pair("exchanges.358", 3), {"branches.358", 10}, {"full-match.358", 334}}) {
      at.open(sample, step);
      take_shape(at.window, {{1280, 720}, language});
      std::string whole;
      for (const ui::Node& node : ui::last_tree().nodes) {
        if (node.role == ui::NodeRole::panel && node.seen.h > node.rect.h - 1)
          whole += node.id + ' ';
      }
      CHECK(whole == "table timeline legal reasoning beliefs top-bar ");
    }
  }
}

TEST_CASE("layout: the review, and the coach at its mistakes") {
  Sitting at;
  at.workspace.show(Record{.history = random_history(3).prefix(52)}, 1);
  at.window.settle();
  at.use({"review"});
  at.show("review");
  at.use({"summary/close"});
  for (int mistake = 1; mistake <= 4; ++mistake) {
    at.use({"next-mistake"});
    at.show("mistake-" + std::to_string(mistake));
    at.use({"why/open"});
    at.show("mistake-why-" + std::to_string(mistake));
  }
  at.use({"try-again"});
  at.show("try-again");
}

TEST_CASE("layout: the learner's table, with a hint at every few moves") {
  Sitting at;
  at.workspace.start(at_learners_table());
  at.window.settle();
  for (int move = 0; at.session.gate.table().turn; ++move) {
    const std::string number = std::to_string(move);
    if (move < 3 || move % 6 == 0) {
      at.show("learner-" + number);
      at.use({"hint"});
      at.show("nudge-" + number);
      at.use({"coach/answer"});
      at.show("hint-" + number);
      at.use({"why/open"});
      at.show("hint-why-" + number);
    }
    if (move == 6 && Headless::has("why/show")) {
      at.use({"why/show"});
      at.show("show-me");
      at.use({"why/close"});
    }
    for (const std::string& id : targets_for(first_legal_move(at.session.gate.table().legal))) {
      at.window.use(id);
    }
    if (!Headless::has("coach/anyway")) continue;
    at.show("warning-nudge-" + number);
    at.use({"coach/answer"});
    at.show("warning-" + number);
    at.use({"coach/anyway"});
  }
  at.show("learner-score");
}

TEST_CASE("layout: in front of a class") {
  Sitting at;
  for (const int step : {3, 14}) {
    at.open("exchanges.358", step);
    at.workspace.present(true);
    at.show("presenting-" + std::to_string(step));
  }
}

TEST_CASE("layout: the dialogs of the table") {
  Sitting at;
  at.workspace.start(against_novices());
  at.window.settle();
  at.use({"more", "more/play", "more/players"});
  at.show("players");
  at.use({"players/cancel"});
  at.open("short-match.358", 30);
  at.use({"debug", "debug/ask"});
  at.show("second-opinion");
  at.window.press({Key::f1});
  at.show("keys");
}

TEST_CASE("layout: a note, read and written") {
  Sitting at;
  at.open("exchanges.358", 14);
  at.use({"note/write"});
  at.show("note-empty");
  std::string words = "A note can go on for much longer than its panel. ";
  ui::act({ui::Act::Kind::set, "note/text", words + words});
  at.window.settle();
  at.show("note-writing");
  while (words.size() < 1500) words += words;
  ui::act({ui::Act::Kind::set, "note/text", words});
  at.window.settle();
  at.use({"note/done"});
  at.show("note");
}

TEST_CASE("layout: the lab, its dialogs and its gallery") {
  Sitting at;
  at.workspace.go_to(Tab::lab);
  at.window.settle();
  at.show("lab");
  at.use({"lab/rule/hidden-kitty", "lab/rule/dealer-calls"});
  at.show("lab-compared");
  at.use({"lab/old-rules", "lab/past"});
  at.show("lab-past");
  at.use({"past/close", "lab/wishes", "wish/add"});
  at.show("lab-wishes");
  at.use({"wish/close", "lab/save", "lab/save/2"});
  at.show("lab-own-case");
  at.use({"own-case/cancel", "lab/new", "lab/new/0"});
  at.show("lab-call");
  at.use({"lab/new", "lab/new/3"});
  at.show("lab-position");
  at.use({"lab/clear"});
  at.show("lab-empty");
  at.use({"lab/part/1"});
  for (int index = 1; index < 20; index += 6) {
    at.window.use("case/" + std::to_string(index));
    at.use({"case/reveal"});
    at.show("case-" + std::to_string(index));
  }
}

}  // namespace tric::test

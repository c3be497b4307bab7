#include "tool/panels/workspace.hpp"

#include <utility>

#include "engine/study/lesson.hpp"
#include "engine/study/puzzle.hpp"
#include "tool/session/homework.hpp"

namespace tric {
namespace {

void check_for_learning(const Link& link) {
  const bool is_there = link.kind == Link::Kind::puzzle
                            ? !read_puzzles(link.text, link_name).empty()
                            : link.step < std::ssize(read_lesson(link.text, link_name).pages);
  if (!is_there) throw Error(msg("this link points to a step that its record does not have"));
}

void hand_in(Workspace& workspace, const std::vector<Link>& links) {
  std::string text;
  for (const Link& link : links) {
    read_results(link.text);
    text += write_link(link) + '\n';
  }
  workspace.ask(HandIn{text});
  if (!workspace.visiting) workspace.go_to(Tab::homework);
}

}  // namespace

// The model that serves it may have had its turn in this frame.
void Workspace::ask(AnyRequest request) {
  requests_.push_back(std::move(request));
  wake_window();
}

void Workspace::start(const NewMatch& choices) {
  session.start(choices);
  settings.turn(Setting::learners_table, choices.learners_table && !choices.real_table);
  tab = Tab::table;
}

// The learner's table has no timeline, so a match is looked at in the full window.
void Workspace::go_to_study() {
  settings.turn(Setting::learners_table, false);
  tab = Tab::table;
}

void Workspace::show(Record record, std::optional<int> step) {
  session.open(std::move(record), step);
  go_to_study();
}

void Workspace::show(MatchId id, std::optional<int> step, LineId line) {
  session.open(id, step, line, [this] { go_to_study(); });
}

void Workspace::go_to(Tab wanted) {
  if (wanted != Tab::table && wanted != Tab::learn) present(false);
  tab = wanted;
}

void Workspace::make_lesson(LessonWish wish) {
  ask(std::move(wish));
  tab = Tab::learn;
}

void Workspace::present(bool on) {
  presenting = on;
  if (on && tab != Tab::learn) tab = Tab::table;
  // The panels know one seat's view or all. All would show a hand that was left face down.
  const Viewer viewer = session.gate.viewer();
  if (on || viewer.hands.size() != 2) return;
  const Seat nearest = session.gate.table().bottom;
  session.gate.see_as(Viewer::of(viewer.sees(nearest) ? nearest : viewer.hands.first()));
}

void Workspace::resume(MatchId id) {
  session.open(id, {}, main_line, [this] {
    session.play.resume();
    tab = Tab::table;
  });
}

void open_link(Workspace& workspace, const Link& link) {
  if (link.kind == Link::Kind::match) {
    workspace.show(record_of(link), 0);
    workspace.session.place.show_line(link.line, link.step);
    workspace.session.gate.see_as(link.viewer);
  } else if (link.kind == Link::Kind::results) {
    hand_in(workspace, {link});
  } else if (link.kind == Link::Kind::homework) {
    const Agenda homework = read_homework(link.text);
    require_playable(homework);
    workspace.ask(homework);
    workspace.go_to(Tab::learn);
  } else {
    check_for_learning(link);
    workspace.ask(link);
    workspace.go_to(Tab::learn);
  }
}

bool open_link(Workspace& workspace, std::string_view text) {
  const std::vector<Link> links = find_links(text);
  if (links.size() == 1) open_link(workspace, links.front());
  if (links.size() > 1) hand_in(workspace, links);
  return !links.empty();
}

}  // namespace tric

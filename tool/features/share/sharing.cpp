#include "tool/features/share/sharing.hpp"

#include <utility>

#include "engine/notation/record_writer.hpp"
#include "engine/study/lesson.hpp"
#include "engine/study/puzzle.hpp"
#include "tool/ui/frame.hpp"

namespace tric {
namespace {

void check_for_learning(const Link& link) {
  const bool is_there = link.kind == Link::Kind::puzzle
                            ? !read_puzzles(link.text, link_name).empty()
                            : link.step < std::ssize(read_lesson(link.text, link_name).pages);
  if (!is_there) throw Error(msg("this link points to a step that its record does not have"));
}

}  // namespace

void open_link(Workspace& workspace, const Link& link) {
  if (link.kind == Link::Kind::match) {
    workspace.show(record_of(link), 0);
    workspace.session.place.show_line(link.line, link.step);
    workspace.session.gate.see_as(link.viewer);
  } else {
    check_for_learning(link);
    workspace.ask(link);
    workspace.go_to(Tab::learn);
  }
}

bool open_link(Workspace& workspace, std::string_view text) {
  const std::optional<Link> link = find_link(text);
  if (link) open_link(workspace, *link);
  return link.has_value();
}

void copy_link(Workspace& workspace, const Link& link, const std::string& site) {
  // Where many chat programs end a message.
  constexpr std::size_t long_link = 2000;
  const std::string written = write_link(link, site);
  ui::set_clipboard(written);
  workspace.notices.news(
      written.size() <= long_link
          ? msg("The link is on the clipboard.")
          : msg("The link is on the clipboard. Its length is {0}, which may be too much for a "
                "chat program.",
                written.size()));
}

void copy_table_link(Workspace& workspace, bool as_position, const std::string& site) {
  Gate& gate = workspace.session.gate;
  const Place& place = workspace.session.place;
  Link link{.line = place.line(), .step = place.step(), .viewer = gate.viewer()};
  if (as_position) {
    link.line = main_line;
    link.step = 1 + gate.table().trick.size;
    link.text = write_position(gate.hand_out_table());
  } else {
    link.text = write_record(gate.hand_out_record());
  }
  copy_link(workspace, link, site);
}

Text marking_warning(const Session& session) {
  if (!session.gate.handing_out_marks()) return {};
  return msg("The Rankings will mark this match as played with open hands.");
}

}  // namespace tric

#include "tool/page/bookmark.hpp"

#include "engine/notation/record_writer.hpp"
#include "tool/features/share/sharing.hpp"

namespace tric::browser {
namespace {

using emscripten::val;

void if_possible(const std::function<void()>& work) { Notices().attempt(work); }

void return_to_table(Workspace& workspace, const val& bookmark, const std::string& fragment) {
  Session& session = workspace.session;
  const auto line = bookmark["line"].as<LineId>();
  const auto step = bookmark["step"].as<int>();
  if (!bookmark["match"].isUndefined()) {
    const auto id = static_cast<MatchId>(bookmark["match"].as<double>());
    if (!bookmark["live"].as<bool>()) return session.open(id, step, line);
    return session.open(id, {}, main_line, [&session] { session.play.resume(); });
  }
  const std::optional<Link> link =
      find_link(bookmark["table"].isString() ? bookmark["table"].as<std::string>() : fragment);
  if (!link || link->kind != Link::Kind::match) return;
  open_link(workspace, *link);
  session.place.show_line(line, step);
}

}  // namespace

val bookmark_of(App& app) {
  Workspace& workspace = app.workspace();
  const Place& place = workspace.session.place;
  Gate& gate = workspace.session.gate;
  val bookmark = val::object();
  bookmark.set("tab", static_cast<int>(workspace.tab));
  bookmark.set("line", place.line());
  bookmark.set("step", place.step());
  // In play, the place shown is often a move or two behind what is stored.
  const LivePlay& play = workspace.session.play;
  const bool following = play.live() && play.running() && place.line() == main_line;
  bookmark.set("live", following || (place.at_present() && !place.finished()));
  if_possible([&] {
    if (const std::optional<MatchId> id = place.match_id()) {
      bookmark.set("match", static_cast<double>(*id));
    } else if (place.length() > 1 && !gate.handing_out_marks()) {
      const Link table{.text = write_record(gate.hand_out_record()), .viewer = gate.viewer()};
      bookmark.set("table", write_link(table));
    }
  });
  if_possible([&] {
    if (workspace.tab != Tab::learn) return;
    if (const std::optional<Link> link = app.link()) bookmark.set("learning", write_link(*link));
  });
  return bookmark;
}

std::string return_to(Workspace& workspace, const val& bookmark, const std::string& fragment) {
  if_possible([&] { return_to_table(workspace, bookmark, fragment); });
  workspace.go_to(static_cast<Tab>(bookmark["tab"].as<int>()));
  return bookmark["learning"].isString() ? bookmark["learning"].as<std::string>() : "";
}

}  // namespace tric::browser

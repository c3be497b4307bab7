#include "tool/panels/workspace.hpp"

#include <utility>

namespace tric {

void Workspace::start(const NewMatch& choices) {
  session.start(choices);
  tab = Tab::table;
}

void Workspace::show(Record record, std::optional<int> step) {
  session.open(std::move(record), step);
  tab = Tab::table;
}

void Workspace::show(MatchId id, std::optional<int> step, LineId line) {
  session.open(id, step, line, [this] { tab = Tab::table; });
}

void Workspace::resume(MatchId id) {
  session.open(id, {}, main_line, [this] {
    session.play.resume();
    tab = Tab::table;
  });
}

}  // namespace tric

#include "tool/panels/read_only.hpp"

#include "tool/ui/frame.hpp"

namespace tric {
namespace {

std::vector<Change>& queued_changes() {
  static std::vector<Change> queue;
  return queue;
}

}  // namespace

void put_off(Change change) {
  queued_changes().push_back(std::move(change));
  ui::redraw_in(0);
}

std::vector<Change> take_changes() { return std::exchange(queued_changes(), {}); }

}  // namespace tric

#pragma once

#include <string>

#include "tool/guest/guest.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

// All that a guest sees while there are no cards: the way in, and the wait for a table.
class DoorView {
 public:
  void draw(ui::Rect area, ReadOnly<Guest> guest, const ui::Flow::Body& status);

 private:
  void draw_form(ui::Flow& flow, ReadOnly<Guest> guest);

  std::optional<Guest::Stage> stage_;
  std::string code_;
  std::string name_;
};

}  // namespace tric

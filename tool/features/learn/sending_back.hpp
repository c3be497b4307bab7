#pragma once

#include <optional>
#include <string>

#include "tool/features/learn/course.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/ui/row.hpp"

namespace tric {

// How the results of the homework that is shown reach the teacher: as a link, or in their room.
class SendingBack {
 public:
  SendingBack(ReadOnly<Workspace> workspace, ReadOnly<Course> course)
      : workspace_(workspace), course_(course) {}
  void draw_button(ui::Row& row, std::string_view id, ui::Look look);
  // The dialog in which a learner who has no name yet gives one.
  void draw();

 private:
  void send() const;

  ReadOnly<Workspace> workspace_;
  ReadOnly<Course> course_;
  std::optional<std::string> name_;  // as typed
};

}  // namespace tric

#pragma once

#include "tool/panels/read_only.hpp"
#include "tool/panels/workspace.hpp"
#include "tool/ui/flow.hpp"

namespace tric {

// The learner's next step, at the foot of the window. It gives way to a notice that offers another.
class NextStepBar {
 public:
  void draw(ui::Flow& flow, ReadOnly<Workspace> workspace);

 private:
  Text put_away_;  // the step that the user has closed
};

}  // namespace tric

#pragma once

#include <map>
#include <vector>

#include "tool/features/lab/lab.hpp"
#include "tool/panels/legal_panel.hpp"
#include "tool/panels/read_only.hpp"

namespace tric {

// What the lab's set-up comes to. Once its rules are changed, what differs comes first, in two
// columns.
class ComparisonPanel {
 public:
  explicit ComparisonPanel(ReadOnly<Lab> lab) : lab_(lab) {}
  ui::Panel panel();

 private:
  // By aspect. They are worked out once a frame, and the panel is measured several times.
  using Facts = std::map<Aspect, std::vector<Text>>;

  void draw_head(ui::Flow& flow) const;
  void draw_alone(ui::Flow& flow);
  void draw_both(ui::Flow& flow) const;
  void draw_no_change(ui::Flow& flow) const;

  ReadOnly<Lab> lab_;
  LegalPanel legal_;
  Facts before_;
  Facts now_;
};

}  // namespace tric

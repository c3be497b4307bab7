#pragma once

#include <optional>

#include "tool/features/share/printer.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

// Asks which sheet to print, and then shows how far it has got.
class SheetDialog {
 public:
  SheetDialog(ReadOnly<Workspace> workspace, ReadOnly<Printer> printer)
      : workspace_(workspace), printer_(printer) {}

  // With none `shown`, it offers the match on the table.
  void open(std::optional<Link> shown, const RuleSet& rules);
  void draw();

 private:
  Text kind_name(SheetOrder::Kind kind) const;
  bool of_match() const;
  void draw_choices(ui::Flow& flow);
  void draw_match_choices(ui::Flow& flow);
  void draw_puzzle_choices(ui::Flow& flow);
  void draw_game_choices(ui::Flow& flow);
  void draw_progress(double done) const;

  ReadOnly<Workspace> workspace_;
  ReadOnly<Printer> printer_;
  bool open_ = false;
  SheetOrder order_;
  RuleSet rules_shown_;
};

}  // namespace tric

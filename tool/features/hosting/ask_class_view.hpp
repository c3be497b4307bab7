#pragma once

#include "tool/features/hosting/ask_class.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/panels/table_view.hpp"

namespace tric {

// The teacher's side. It is fit for a projector: it shows no more than the phones do.
class AskClassView {
 public:
  explicit AskClassView(ReadOnly<AskClass> asking) : asking_(asking) {}

  // The menu that begins a question.
  void draw_menu(ui::Row& row) const;
  // While there is a question.
  void draw(ui::Rect area);

 private:
  void draw_buttons(ui::Row& row) const;

  ReadOnly<AskClass> asking_;
  TableView table_;
  int shown_ = 0;  // the question's id
};

}  // namespace tric

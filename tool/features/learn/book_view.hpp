#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "tool/features/learn/course.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/ui/flow.hpp"

namespace tric {

// The strategy book: a chapter at a time, and a card for each maxim.
class BookView {
 public:
  explicit BookView(ReadOnly<Course> course) : course_(course) {}
  // While the course's book is open. `turned` says that another page was drawn last.
  void draw(ui::Rect area, bool turned);

 private:
  void draw_banner(ui::Flow& flow);
  void draw_chapter(ui::Flow& flow);
  void draw_cards(ui::Flow& flow, const std::vector<BookEntry>& entries);
  void draw_card(ui::Flow& card, const BookEntry& entry);
  void draw_links(ui::Row& row, const BookEntry& entry);

  ReadOnly<Course> course_;
  std::size_t chapter_ = 0;
  std::size_t wanted_ = 0;  // from the next frame on
  std::string left_by_;     // the control that led to the table
  std::string back_at_;     // the same, for the one frame in which it is scrolled to
};

}  // namespace tric

#pragma once

#include <functional>
#include <list>
#include <string>

#include "tool/ui/widgets.hpp"

namespace tric::ui {

// Things to do, under one button. It is filled afresh in each frame, with only what can be done
// now. An entry's target is "ID/ENTRY", where ID is the one given to draw().
class Menu {
 public:
  struct Entry {
    std::string id;
    Words label;
    std::function<void()> action;  // called while drawing, so it asks for changes with later()
    std::string keys;              // that do the same
    bool ticked = false;
    std::list<Menu> group;  // one, for an entry that opens a list of its own
  };

  Entry& add(std::string id, const Words& label, std::function<void()> action,
             std::string keys = {});
  // A list within this one, which is left out while it is empty. It can hold no further group.
  Menu& group(std::string id, const Words& label);

  // Takes in all of another menu as a group. Its own groups come after that one.
  void add_group(std::string id, const Words& label, const Menu& other);

  const std::list<Entry>& entries() const { return entries_; }
  void draw(std::string_view id, Rect rect, const Words& label, Look look = Look::plain) const;

 private:
  std::list<Entry> entries_;
};

float menu_width(const Words& label);

}  // namespace tric::ui

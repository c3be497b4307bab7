#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tool/ui/geometry.hpp"
#include "tool/ui/words.hpp"

// What a frame shows, as plain data: for a screen reader, and for tests.
namespace tric::ui {

enum class NodeRole : std::uint8_t {
  text,
  heading,
  picture,  // its label says all that it shows
  panel,
  dialog,
  // From here on, controls.
  button,
  choice,  // one of several, or something that stays pressed
  checkbox,
  menu,  // a button that opens a list
  field,
  lines,   // a field of several
  slider,  // its value is a whole number, from 1 to `most`
};

struct Node {
  NodeRole role = NodeRole::text;
  std::string id;  // the program's own words, such as "card/AS"; a text has none
  std::string label;
  std::string hint;  // its tip, or why it is disabled
  std::string value;
  int most = 0;
  bool disabled = false;
  bool selected = false;
  bool focused = false;
  bool needed = false;  // it must be read or pressed to go on
  bool silent = false;  // a text whose control or picture speaks for it
  bool cut = false;     // a text that ends in "…" for want of room
  int parent = -1;      // an index, always of an earlier node
  Rect rect;
  Rect seen;  // the part that is neither scrolled away nor outside the window

  bool is_control() const { return role >= NodeRole::button; }
  bool in_sight() const { return seen.w > 0 && seen.h > 0; }
};

// Under a dialog or an open menu, it holds only that.
struct Tree {
  std::vector<Node> nodes;                 // in the order drawn
  std::vector<std::string> announcements;  // those that are new in this frame
};

const Tree& last_tree();
// The same without its silent texts, and with cards in words: "queen of hearts" for "Q♥".
Tree spoken_tree();

// What is done to a control by its id, in place of the pointer and the keys.
struct Act {
  enum class Kind : std::uint8_t { press, focus, set };

  Kind kind = Kind::press;
  std::string id;
  std::string value;  // to set a field or a slider to
};
// Call between frames. Each frame takes one, and asks for another frame.
void act(Act wanted);

// Call in every frame while it holds. It is announced when it is new for its topic.
void announce(const std::string& topic, const Words& words);
// The next control is called this, and its own words become its value.
void name_next(const Words& name);

// While it lives, what is drawn belongs to it.
class Group {
 public:
  Group(NodeRole role, Rect rect, const Words& label, std::string id = {});
  Group(const Group&) = delete;
  Group& operator=(const Group&) = delete;
  ~Group();

 private:
  int outer_;
};

// While it lives, what is drawn is needed to go on, or else is not.
class Needed {
 public:
  explicit Needed(bool needed = true);
  Needed(const Needed&) = delete;
  Needed& operator=(const Needed&) = delete;
  ~Needed();

 private:
  bool outer_;
};

// For the rest of the kit.
void add_control(Node node);
void add_text(Rect ink, std::string_view words, bool heading, bool cut);
void finish_tree();

}  // namespace tric::ui

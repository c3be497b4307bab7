#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tool/ui/menu.hpp"

namespace tric::ui {

// Things side by side, each as wide as it needs. Those that don't fit go on to another line.
class Row {
 public:
  using Body = std::function<void(Row&)>;

  // Runs `body` once, to learn what it holds.
  Row(float width, float control, const Body& body);
  float height() const { return height_; }
  // And once more.
  void draw(Point corner, const Body& body);

  // It wraps where the line is short.
  void text(const Words& words, const Style& style = {});
  // Names the control that follows. Labels of one `width` make a form.
  void label(const Words& words, float width = 0);
  // The seat's mark and name.
  void seat(Seat seat, Font font = Font::bold, float width = 0);
  bool button(std::string_view id, const Words& label, Look look = Look::plain,
              const Text& tip = {});
  bool link(std::string_view id, const Words& label, const Text& tip = {});
  bool checkbox(std::string_view id, const Words& label, bool& on, const Text& tip = {});
  // The ids are "id/0", "id/1"...
  std::optional<int> choice(std::string_view id, const std::vector<Words>& labels, int chosen);
  std::optional<int> menu(std::string_view id, const Words& label, const std::vector<Words>& items,
                          int chosen = -1, Look look = Look::plain);
  void menu(std::string_view id, const Words& label, const Menu& entries, Look look = Look::plain);
  // It takes the spare width of its line.
  Edit field(std::string_view id, std::string& value, const Words& hint, std::size_t most = 1000);

  // What follows goes to the right. What lies between two is centred.
  void spring();
  // The buttons that follow share the spare width of their line.
  void justify() { justified_ = true; }
  // Room for a drawing of your own, as high as a control unless it says.
  Rect take(float width, float height = 0) { return take_between(width, width, height); }
  Rect take_between(float least_width, float most_width, float height = 0);

 private:
  struct Item {
    float least = 0;
    float most = 0;
    float height = 0;
    std::string words;  // if there are any, it is as high as they need in what they get
    Font font = Font::body;
    Point margin;
    bool spring = false;
    bool names_next = false;  // and so stays on its line, if both fit on one
    Rect rect;
  };

  Rect add(Item item);
  void place_line(std::size_t first, std::size_t end);

  float width_;
  float control_;
  float height_ = 0;
  bool justified_ = false;
  std::vector<Item> items_;
  std::optional<Point> corner_;  // once it is being drawn
  std::size_t next_ = 0;
};

// In a rectangle that is already there, and in the middle of its height.
void row_in(Rect rect, const Row::Body& body);

}  // namespace tric::ui

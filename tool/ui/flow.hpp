#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tool/ui/row.hpp"
#include "tool/ui/scroller.hpp"

namespace tric::ui {

struct Height {
  float least = 0;
  float wanted = least;
  float most = wanted;
};

// How large prose is set. Whoever places a panel picks the largest that fits.
enum class Type : std::uint8_t { tight, usual, large, hall };

// Rows of cells under titles. Each column is as wide as its cells need.
struct List {
  struct Column {
    Words title = "";
    Align align = Align::left;
    bool wide = false;  // it takes the spare width, and wraps if there is too little
    int spare = 0;      // above zero, it is left out for want of room: the highest first
  };
  struct Cell {
    Words words = "";
    Font font = Font::body;
    Colour colour = colour::text;
    std::function<void(Rect)> draw;  // in place of the words, which are then only spoken
    float width = 0;                 // the least
  };
  struct Line {
    std::string id;  // with one, it can be pressed
    std::vector<Cell> cells;
    bool selected = false;  // it is scrolled to when it becomes so
    Text tip;
  };

  std::string id;
  std::vector<Column> columns;
  std::vector<Line> lines;
  float line_height = 26;
  int least_lines = 0;    // above zero, the lines scroll under the titles where room is short
  bool tab_stops = true;  // whether Tab goes to each line
  std::optional<std::size_t> pinned;  // a line that stays in sight, under those that scroll
  // Tab goes to one line, and the arrow keys on from there. They take the selection along.
  bool one_stop = false;
};

// Where a key that was pressed, such as Down or End, leads from `index` among `count` lines.
std::optional<int> line_by_key(int index, int count, int page = 10);

// A column that is filled from the top. Its body is run to measure it, with nothing drawn and
// nothing pressed, and then again to draw it. So a body changes nothing unless something is
// pressed.
class Flow {
 public:
  using Body = std::function<void(Flow&)>;
  struct Needs {
    Height height;
    float foot = 0;
    bool has_prose = false;
    Type type = Type::usual;
  };

  static Needs measure(const Body& body, float width, Type type = Type::usual);
  // In less than its least height, all above the foot scrolls.
  static void draw(const std::string& id, const Body& body, Rect rect, const Needs& needs);

  float width() const { return rest_.w; }
  // False where words must be squeezed in, so that what is only pleasant can be left out.
  bool roomy();
  // Whether there is room for large type.
  bool spacious();

  // Each wraps, and takes no room if it is empty.
  void text(const Words& words, const Style& style = {});
  void heading(const Words& title, const Words& aside = "");
  // These two grow and shrink with the room.
  void title(const Words& words, Colour colour = colour::text);
  void prose(const Words& words, Colour colour = colour::text, Align align = Align::left);

  void row(const Row::Body& body);
  // Gives the line that was pressed.
  std::optional<std::size_t> list(const List& list);
  Edit text_area(std::string_view id, std::string& value, const Words& hint, std::size_t most,
                 int least_lines = 2, int most_lines = 8);
  void space(float height = 6);
  // Room for a drawing of your own. `paint` is not run to measure.
  void canvas(Height height, const std::function<void(Rect)>& paint);

  // Side by side, as many as have `least_width` each, and the rest below. With a `ground`, each
  // lies on a card of that colour.
  void columns(float least_width, const std::vector<Body>& bodies, Colour ground = {0, 0});
  // A card, with a stripe of `edge` down its side.
  void box(Colour ground, const Body& body, Colour edge = {0, 0});
  // A part that scrolls by itself, in no less than `least`, where room is short.
  void scroll(const std::string& id, float least, const Body& body);
  // All that follows keeps to the bottom, and stays in sight.
  void foot();

 private:
  Flow(std::string id, Rect rect, Type type)
      : id_(std::move(id)), rest_(rect), needs_{.type = type} {}
  Rect take(Height height);
  Needs measure_part(const Body& body, float width);
  Point card_margin() const;

  std::string id_;
  Rect rest_;
  Needs needs_;
  float gap_ = 0;   // before the next thing
  float give_ = 0;  // −1 where all has its least height, and 1 where all has its most
  bool in_foot_ = false;
  std::optional<float> foot_top_;
  std::optional<Scroller> scroller_;
  std::optional<Needed> foot_needed_;
};

// In a rectangle that is already there.
void flow_in(const std::string& id, Rect rect, const Flow::Body& body);

}  // namespace tric::ui

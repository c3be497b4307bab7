#include "tool/panels/timeline_mark.hpp"

#include "tool/ui/paint.hpp"

namespace tric {

using namespace ui;

void draw_note_sign(Point centre, Colour colour) {
  fill(Rect::around(centre, 11, 13), colour, 2);
  for (const float drop : {-3.0F, 0.0F, 3.0F}) {
    fill(Rect::around(centre + Point{0, drop}, 7, 1), colour::ink);
  }
}

void draw_mark(Point centre, const TimelineMark& mark, bool small) {
  if (mark.shape == TimelineMark::Shape::stop) {
    disc(centre, small ? 3.5F : 6, mark.colour);
    if (!small) fill(Rect::around(centre, 7, 2), colour::white);
  } else if (mark.shape == TimelineMark::Shape::note) {
    small ? fill(Rect::around(centre, 6, 7), mark.colour, 1) : draw_note_sign(centre, mark.colour);
  } else if (small) {
    // A longer word, such as "??" beside "?", makes a taller bar.
    const float height = mark.word.size() > 1 ? 9 : 5;
    fill({centre.x - 1, centre.y + 4 - height, 2, height}, mark.colour);
  } else {
    text(Rect::around(centre, 18, 16), mark.word, {Font::small_bold, mark.colour, Align::centre});
  }
}

}  // namespace tric

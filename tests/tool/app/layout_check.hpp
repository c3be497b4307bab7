#pragma once

#include <string>
#include <vector>

#include "tests/tool/app/headless.hpp"

namespace tric::test {

struct WindowShape {
  ui::Size pixels;
  Language language = Language::en;

  std::string name() const;  // "cy-390x664"
};
// A phone either way up, a tablet and a desktop, in each language. TRIC_SHAPES=cy-390 keeps only
// those whose name has that in it.
std::vector<WindowShape> every_shape();
void take_shape(Headless& window, const WindowShape& shape);

// Text that is cut, overlaps or runs off the side; something needed that is out of sight; and a
// control with no label, or with another's id.
std::vector<std::string> layout_faults(const ui::Tree& tree, ui::Rect window);
// Fails the test for each such fault of the last frame. If TRIC_PICTURES names a folder, the frame
// is drawn there too.
void look(const std::string& name);
// It leaves the window as a desktop's, in English.
void look_in_every_shape(Headless& window, const std::string& name);

}  // namespace tric::test

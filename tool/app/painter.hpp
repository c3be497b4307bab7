#pragma once

#include <optional>
#include <string>

#include "tool/app/app.hpp"
#include "tool/platform/window/surface.hpp"

namespace tric {

// Makes the frames of an App on a surface. When to make one is for its owner to say.
class Painter {
 public:
  // Workers call `wake` on their own threads. With `still`, nothing is animated.
  Painter(App& app, Surface& surface, void (*wake)(), bool still = false);
  Painter(const Painter&) = delete;
  Painter& operator=(const Painter&) = delete;
  ~Painter();

  // Gives the seconds until the next frame is needed, if one is.
  std::optional<double> frame();
  // The last frame, for tests and scripts that drive the real window: see docs/architecture.md.
  std::string probe() const;

 private:
  float wanted_scale() const;

  App& app_;
  Surface& surface_;
  bool still_;
  float scale_ = 1;
  int frames_ = 0;
  double elapsed_ = 0;
  double used_ = 0;
  int clicks_ = 0;  // before the last frame
  bool click_ended_ = false;
};

}  // namespace tric

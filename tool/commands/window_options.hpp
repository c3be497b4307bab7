#pragma once

#include <optional>

#include "tool/commands/frame_loop.hpp"
#include "tool/commands/source.hpp"

namespace tric {

// What the window and `screenshot` both take.
struct WindowOptions {
  Source source;
  WindowShape shape;
  bool size_given = false;
  std::optional<Tab> tab;
  bool hosts = false;

  void declare(Options& options);
  // Puts the source on the table. Throws Error, before any window opens, if it can't be read.
  void open_in(App& app, const Console& console);
};

}  // namespace tric

#pragma once

#include <optional>
#include <string>

#include "tool/app/app.hpp"
#include "tool/ui/frame.hpp"

namespace tric::test {

// The whole window at 1280 by 720, with no display and a clock that the test turns. Each action is
// followed by frames until nothing is left to work out.
class Headless {
 public:
  explicit Headless(const std::filesystem::path& database, const PlayerMaker& maker = start_player);

  App& app() { return app_; }
  Workspace& workspace() { return app_.workspace(); }

  void frame(Input input = {}, double seconds = 0.01);
  void settle();
  void press(const KeyPress& key);
  void point_at(ui::Point point);
  // One press and release where the pointer is, without settling.
  void tap();
  // Fails the test if there is no such target.
  void click(const std::string& id);

  // In units, until the next Headless is made.
  void resize(ui::Size size);
  // A finger lands at `from`, stays for `seconds`, moves to `to` and lifts. It does not settle.
  void touch(ui::Point from, ui::Point to, double seconds = 0.05);
  void touch(const std::string& id, double seconds = 0.05);

  static std::optional<ui::Rect> find(const std::string& id);
  // Of every triangle in the last frame.
  static std::uint64_t picture();

 private:
  App app_;
  std::optional<double> wait_;
  bool finger_ = false;
};

}  // namespace tric::test

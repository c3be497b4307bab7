#pragma once

#include <array>
#include <optional>
#include <set>
#include <string>

#include "tool/app/app.hpp"
#include "tool/ui/frame.hpp"

namespace tric::test {

// A phone either way up, a tablet and a desktop.
inline constexpr std::array<ui::Size, 4> window_sizes{
    {{390, 664}, {664, 390}, {768, 1024}, {1280, 720}}};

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

  // As a screen reader does, so it need not be in sight.
  void use(const std::string& id, bool settling = true);

  void resize(ui::Size pixels);
  // A finger lands at `from`, stays for `seconds`, moves to `to` and lifts. It does not settle.
  void touch(ui::Point from, ui::Point to, double seconds = 0.05);
  void touch(const std::string& id, double seconds = 0.05);

  static bool has(const std::string& id);
  // If it is in sight.
  static std::optional<ui::Rect> find(const std::string& id);
  // All that a screen reader gets: the last frame, and what was announced since the last call.
  std::string spoken();
  // Of every triangle in the last frame.
  static std::uint64_t picture();

 private:
  App app_;
  std::optional<double> wait_;
  ui::Size pixels_ = window_sizes.back();
  std::set<std::string> heard_;
  bool finger_ = false;
};

}  // namespace tric::test

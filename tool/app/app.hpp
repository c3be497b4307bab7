#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>

#include "tool/app/screens.hpp"
#include "tool/features/games/games_dialog.hpp"
#include "tool/panels/file_dialog.hpp"
#include "tool/platform/desktop/input.hpp"

namespace tric {

// All that is in the window.
class App {
 public:
  // Without a `language`, it is the one last picked in the window, or else the user's.
  App(const std::filesystem::path& database, std::optional<Language> language);

  Workspace& workspace() { return workspace_; }
  // Deals a table, and offers the lessons or the match that was left unfinished.
  void welcome();
  void draw(ui::Rect window, const Input& input);

  std::string title() const;
  // Whether to close now. A match that is not saved gets one warning first.
  bool may_close();
  bool quitting() const { return quitting_; }

 private:
  void read_keys();
  void carry_out(Request request);
  void open_text(std::string_view bytes, const std::string& name);
  void watch_saving();

  Workspace workspace_;
  std::array<std::unique_ptr<Screen>, all_tabs.size()> screens_;
  GamesDialog games_;
  FileDialog files_;
  bool keys_open_ = false;
  bool was_unsaved_ = false;
  bool quitting_ = false;
  std::optional<History> exported_;  // or given up for lost
};

}  // namespace tric

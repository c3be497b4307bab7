#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tool/app/presenter.hpp"
#include "tool/app/screens.hpp"
#include "tool/features/backups/backups.hpp"
#include "tool/features/games/games_dialog.hpp"
#include "tool/features/rules/rules_dialog.hpp"
#include "tool/features/share/link_dialog.hpp"
#include "tool/features/share/sheet_dialog.hpp"
#include "tool/panels/next_step_bar.hpp"
#include "tool/platform/window/input.hpp"

namespace tric {

// All that is in the window.
class App {
 public:
  // Without a `language`, it is the one last picked in the window, or else the user's.
  App(const std::filesystem::path& database, std::optional<Language> language,
      const PlayerMaker& maker = start_player);
  App(const App&) = delete;
  App& operator=(const App&) = delete;
  ~App();

  Workspace& workspace() { return workspace_; }
  Backups& backups() { return backups_; }
  // Deals a table, and offers the lessons or the match that was left unfinished.
  void welcome();

  // The two halves of a frame. The first makes the changes that the last frame's input asked for,
  // and moves all work on, whichever tab is shown. The second changes no model.
  void update(const Input& input);
  void draw(ui::Rect window);

  // Pixels to a unit, in a window of so many pixels on a screen whose own scale is `natural`.
  float scale(float width, float height, float natural) const;
  // The window should then fill the screen.
  bool presenting() const { return workspace_.presenting; }
  std::string title() const;
  // To what the tab shows, if that is not the match on the table. Throws Error if it is unfinished.
  std::optional<Link> link() const {
    return screens_[static_cast<std::size_t>(workspace_.tab)]->link();
  }
  // Whether anything is still being worked out, read or stored.
  bool busy() const { return any_work_running() || workspace_.database.busy(); }
  // It quits once all is saved. What can't be gets one warning first.
  void ask_to_quit();
  // With nobody there to warn: what can't be saved is left in files of its own.
  void quit_at_once();
  bool quitting() const { return quitting_; }

 private:
  void welcome_to_phone();
  ui::Menu file_menu();
  void read_keys();
  void carry_out(Request request);
  void export_match(const std::filesystem::path& file);
  void open_file(const std::filesystem::path& file);
  void open_text(std::string_view bytes, const std::string& name, const std::string& encoding = "");
  void open_dropped(const std::vector<std::string>& files);
  std::vector<Notice::Action> rescues();
  std::array<int, 3> unsaved_state() const;
  void watch_saving();
  void finish_quitting();

  Workspace workspace_;
  std::vector<std::unique_ptr<Screen>> screens_;
  Games games_{workspace_};
  GamesDialog games_dialog_{ReadOnly(games_)};
  RulesDialog rules_dialog_;
  Presenter presenter_{ReadOnly(workspace_)};
  LinkDialog link_dialog_{ReadOnly(workspace_)};
  Backups backups_{workspace_};
  Printer printer_{workspace_};
  SheetDialog sheet_dialog_{ReadOnly(workspace_), ReadOnly(printer_)};
  NextStepBar next_step_;
  Tab tab_drawn_ = Tab::table;
  std::int64_t welcome_stamp_ = -1;
  bool welcoming_ = false;
  bool keys_open_ = false;
  bool was_unsaved_ = false;
  bool asked_to_quit_ = false;
  bool quitting_ = false;
  std::optional<std::array<int, 3>> given_up_;  // the state that was exported or warned of
};

}  // namespace tric

#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <string>

namespace tric {

// What the program runs in, where that matters above this folder. As it stands this is a desktop,
// and platform/browser overrides it. Only file_changed() is for any thread.
class Host {
 public:
  using UseFile = std::function<void(const std::filesystem::path&)>;

  virtual ~Host() = default;

  // Where others can open this program: a page's address, without its query or fragment.
  virtual std::string address() const { return ""; }
  // Whether there can be outside bots.
  virtual bool runs_programs() const { return true; }

  // If not, what a worker would do goes to run_later(), which begins it between two frames.
  // Frames and other such work may then run whenever it calls give_way() or writes to the database.
  virtual bool has_threads() const { return true; }
  virtual void run_later(const std::function<void()>& /*work*/,
                         std::chrono::milliseconds /*delay*/ = {}) {}

  // If so, there are no folders to look through: the user chooses files in pick_file(), and is
  // handed each file that is written under a bare name.
  virtual bool picks_files() const { return false; }
  // `use` is called between two frames, or never.
  virtual void pick_file(const UseFile& /*use*/) {}
  // Told of each file that has been written.
  virtual void file_changed(const std::filesystem::path& /*file*/) {}

  // False if the clipboard can't be read yet. It then comes later, as a press of Ctrl+V.
  virtual bool fetch_clipboard() { return true; }
};

Host& host();
// Null gives the desktop again. Call it while no other thread runs.
void set_host(Host* other);

}  // namespace tric

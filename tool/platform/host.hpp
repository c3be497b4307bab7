#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace tric {

// What the program runs in, where that matters above this folder. As it stands this is a desktop,
// and platform/browser overrides it. Only file_changed() and replace_database() are for any thread.
class Host {
 public:
  using UseFile = std::function<void(const std::filesystem::path&)>;

  virtual ~Host() = default;

  // Where others can open this program: a page's address, without its query or fragment.
  virtual std::string address() const { return ""; }
  // Whether there can be outside bots.
  virtual bool runs_programs() const { return true; }

  // If not, what a worker would do goes to run_later(), which does it between two frames.
  virtual bool has_threads() const { return true; }
  virtual void run_later(const std::function<void()>& /*work*/) {}

  // If so, there are no folders to look through: the user chooses files in pick_file(), and is
  // handed each file that is written under a bare name.
  virtual bool picks_files() const { return false; }
  // `use` is called between two frames, or never.
  virtual void pick_file(const UseFile& /*use*/) {}
  // Told of each file that has been written or removed.
  virtual void file_changed(const std::filesystem::path& /*file*/) {}

  // False if the clipboard can't be read yet. It then comes later, as a press of Ctrl+V.
  virtual bool fetch_clipboard() { return true; }

  // If so, the database is no file that the user could reach, and can be replaced only here.
  virtual bool keeps_database() const { return false; }
  // Puts `file` in the database's place, and starts the program again. Throws Error, and changes
  // nothing, unless it is a sound database of ours. Not for use in a frame.
  virtual void replace_database(const std::filesystem::path& /*file*/) {}
};

Host& host();
// Null gives the desktop again. Call it while no other thread runs.
void set_host(Host* other);

}  // namespace tric

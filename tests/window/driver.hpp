#pragma once

#include <sys/types.h>

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "tests/support/paths.hpp"

namespace tric::test {

// Runs a program on the tests' own X server, which starts when it is first needed. Gives its exit
// status.
int run_on_display(const std::vector<std::string>& command);
// What that server shows, as an XWD file.
std::filesystem::path screen_picture();

// The real window, driven by real clicks and keys. It is killed when this goes.
class Window {
 public:
  explicit Window(const std::filesystem::path& database,
                  const std::vector<std::string>& arguments = {});
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  struct Frame {
    int clicks = 0;  // those whose effect it shows
    int step = 0;    // from the title
    int steps = 0;
    std::map<std::string, std::pair<std::string, std::string>> targets;  // each one's x and y
  };
  // The last one drawn.
  Frame frame() const;
  // Fails the test if it does not come.
  Frame wait_until(const std::string& what, const std::function<bool(const Frame&)>& done) const;
  Frame wait_for(const std::string& id) const;
  void wait_for_step(int step) const;

  void click(const std::string& id) const;
  static void press(const std::vector<std::string>& keys);
  static void type(const std::string& text);
  // By Ctrl+Q. Gives the exit status.
  int quit();
  void kill();

 private:
  TempDir folder_;
  pid_t process_ = -1;
  mutable std::pair<int, int> last_click_;
  mutable bool on_card_ = false;  // and not on a button, all of which takes a double click
};

}  // namespace tric::test

#include "tests/window/driver.hpp"

#include <doctest/doctest.h>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <sstream>
#include <thread>
#include <utility>

namespace tric::test {
namespace {

pid_t start_program(std::vector<std::string> command) {
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  const pid_t child = fork();
  if (child != 0) return child;
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  execvp(words[0], words.data());
  _exit(127);
}

int exit_status(pid_t child) {
  int status = 0;
  waitpid(child, &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

// The server picks a free number itself, and writes it once it is ready.
std::string start_display() {
  std::array<int, 2> ends{};
  REQUIRE(pipe(ends.data()) == 0);
  start_program({"Xvfb", "-displayfd", std::to_string(ends[1]), "-screen", "0", "1280x720x24",
                 "-nolisten", "tcp", "-noreset", "-fbdir", screen_picture().parent_path()});
  close(ends[1]);
  std::string name = ":";
  for (char digit = 0; read(ends[0], &digit, 1) == 1 && digit != '\n';) name += digit;
  close(ends[0]);
  REQUIRE_MESSAGE(name.size() > 1, "Xvfb did not start");
  return name;
}

std::vector<std::string> on_display(const std::vector<std::string>& command) {
  static const std::string display = start_display();
  std::vector<std::string> whole{
      "env", "-u", "WAYLAND_DISPLAY", "-u", "LANGUAGE", "LC_ALL=C.UTF-8", "DISPLAY=" + display};
  whole.insert(whole.end(), command.begin(), command.end());
  return whole;
}

}  // namespace

std::filesystem::path screen_picture() { return tric_binary().parent_path() / "Xvfb_screen0"; }

int run_on_display(const std::vector<std::string>& command) {
  return exit_status(start_program(on_display(command)));
}

Window::Window(const std::filesystem::path& database, const std::vector<std::string>& arguments) {
  std::vector<std::string> command{"TRIC_PROBE=" + (folder_ / "probe").string(),
                                   "XDG_DATA_HOME=" + folder_.path().string(),
                                   tric_binary().string(), "--db", database.string()};
  command.insert(command.end(), arguments.begin(), arguments.end());
  // With no window manager, the keys go to the window under the pointer.
  run_on_display({"xdotool", "mousemove", "560", "4"});
  process_ = start_program(on_display(command));
  wait_for("new-match");
}

Window::~Window() { kill(); }

Window::Frame Window::frame() const {
  Frame frame;
  if (!std::filesystem::exists(folder_ / "probe")) return frame;
  std::istringstream lines(file_contents(folder_ / "probe"));
  std::string word;
  std::string title;
  lines >> word >> word >> word >> word >> frame.clicks >> std::ws;
  std::getline(lines, title);
  char slash = 0;
  std::istringstream(title.substr(title.rfind("step ") + 5)) >> frame.step >> slash >> frame.steps;
  std::string x;
  std::string y;
  for (std::string id; std::getline(lines >> x >> y >> std::ws, id);) frame.targets[id] = {x, y};
  return frame;
}

Window::Frame Window::wait_until(const std::string& what,
                                 const std::function<bool(const Frame&)>& done) const {
  const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(60);
  while (true) {
    Frame shown = frame();
    if (done(shown)) return shown;
    if (std::chrono::steady_clock::now() > limit) {
      FAIL("at step " << shown.step << " of " << shown.steps << ", this never came: " << what);
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
}

Window::Frame Window::wait_for(const std::string& id) const {
  return wait_until(id, [&id](const Frame& shown) { return shown.targets.contains(id); });
}

void Window::wait_for_step(int step) const {
  wait_until("step " + std::to_string(step),
             [step](const Frame& shown) { return shown.step == step; });
}

void Window::click(const std::string& id) const {
  const Frame before = wait_for(id);
  const auto& [x, y] = before.targets.at(id);
  // Or it would be the second half of a double click.
  const int reach = std::exchange(on_card_, id.starts_with("card/")) ? 10 : 120;
  const bool again = std::abs(std::stoi(x) - last_click_.first) < reach &&
                     std::abs(std::stoi(y) - last_click_.second) < std::min(reach, 25);
  if (again) std::this_thread::sleep_for(std::chrono::milliseconds(550));
  last_click_ = {std::stoi(x), std::stoi(y)};
  REQUIRE(run_on_display({"xdotool", "mousemove", x, y, "click", "--delay", "1", "1"}) == 0);
  wait_until("a frame after clicking " + id,
             [&before](const Frame& shown) { return shown.clicks > before.clicks; });
}

void Window::press(const std::vector<std::string>& keys) {
  std::vector<std::string> command{"xdotool", "key"};
  command.insert(command.end(), keys.begin(), keys.end());
  REQUIRE(run_on_display(command) == 0);
}

void Window::type(const std::string& text) {
  REQUIRE(run_on_display({"xdotool", "type", "--", text}) == 0);
}

int Window::quit() {
  press({"ctrl+q"});
  return exit_status(std::exchange(process_, -1));
}

void Window::kill() {
  if (process_ < 0) return;
  ::kill(process_, SIGKILL);
  exit_status(std::exchange(process_, -1));
}

}  // namespace tric::test

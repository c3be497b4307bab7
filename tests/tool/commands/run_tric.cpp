#include "tests/tool/commands/run_tric.hpp"

#include <sys/wait.h>

#include <cstdlib>

#include "tests/support/paths.hpp"

namespace tric::test {
namespace {

std::string shell_word(std::string_view word) {
  std::string quoted = " '";
  for (const char c : word) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return quoted + '\'';
}

}  // namespace

Run run_tric(const std::vector<std::string>& arguments, std::string_view input,
             const std::vector<std::string>& environment) {
  const TempDir home;
  put_file(home / "in", input);
  std::string line = "env";
  for (const char* name : {"TRIC_DB", "TRIC_BOT_SECONDS", "XDG_DATA_HOME", "DISPLAY",
                           "WAYLAND_DISPLAY", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
    line.append(" -u ").append(name);
  }
  line += shell_word("HOME=" + home.path().string());
  for (const std::string& setting : environment) line += shell_word(setting);
  line += shell_word(tric_binary().string());
  for (const std::string& argument : arguments) line += shell_word(argument);
  line += " <" + shell_word((home / "in").string()) + " >" + shell_word((home / "out").string()) +
          " 2>" + shell_word((home / "err").string());
  const int status = std::system(line.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          file_contents(home / "out"), file_contents(home / "err")};
}

std::string sample_path(std::string_view name) {
  return (source_dir() / "samples" / name).string();
}

}  // namespace tric::test

#pragma once

#include <chrono>
#include <cstdint>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "engine/text/text.hpp"

namespace tric {

// The words of a command, with quotes, backslashes and a leading ~/ as in a shell.
std::vector<std::string> split_command(std::string_view command);

// Another program, spoken to in lines. It and all that it started end when this goes, or when our
// own process ends, in whatever way.
class ChildProcess {
 public:
  enum class Outcome : std::uint8_t { line, ended, timed_out, too_long, cancelled };
  struct Answer {
    Outcome outcome = Outcome::ended;
    std::string line;  // without its line feed
  };
  struct Limits {
    std::chrono::milliseconds time;
    std::size_t bytes;  // in a line
  };
  static constexpr std::size_t kept_error_bytes = 16'384;

  // `command` is a program and its arguments, quoted as in a shell, but no shell runs it. Throws
  // Error if it can't be started.
  explicit ChildProcess(std::string_view command);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  // Sends `input`, and waits for a line that is not blank.
  Answer ask(std::string_view input, const Limits& limits, const std::stop_token& stop = {});
  // Tells it that nothing more will be sent.
  void close_input();
  // Output that has come since the last answer, and that nobody asked for.
  std::string take_unasked();
  // The end of what it has written to standard error since the last call.
  std::string take_errors();
  // Ends it, and says how it ended: "exit status 3".
  Text finish();

 private:
  void start_keeper();
  void send(std::string_view& input);
  void read_errors();
  void wait_for_pipes(bool sending) const;
  void end() noexcept;

  int id_ = -1;
  int keeper_ = -1;
  int lifeline_ = -1;  // the keeper's input
  int status_ = 0;
  bool was_killed_ = false;
  int input_ = -1;
  int output_ = -1;
  int errors_ = -1;
  std::string unread_;
  std::string error_text_;
};

}  // namespace tric

#include "tool/platform/child_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <thread>
#include <utility>

#include "engine/text/error.hpp"
#include "engine/text/unicode.hpp"
#include "tool/platform/files.hpp"

namespace tric {
namespace {

void close_once(int& descriptor) {
  if (descriptor >= 0) close(std::exchange(descriptor, -1));
}

struct Pipe {
  Pipe() {
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw Error(system_cause(errno));
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    for (int& end : ends) close_once(end);
  }
  // Our end, which must never block.
  int release(std::size_t end) {
    fcntl(ends[end], F_SETFL, O_NONBLOCK);
    return std::exchange(ends[end], -1);
  }

  std::array<int, 2> ends{-1, -1};  // to read, to write
};

// Reads what is waiting, up to a pipe's worth, and closes `descriptor` at its end.
void read_waiting(int& descriptor, std::string& into) {
  if (descriptor < 0) return;
  std::array<char, 65'536> block;
  const ssize_t count = read(descriptor, block.data(), block.size());
  if (count > 0) into.append(block.data(), static_cast<std::size_t>(count));
  if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) close_once(descriptor);
}

constexpr pid_t new_group = 0;

// `streams` become its standard input, output and error.
pid_t spawn(std::vector<std::string> words, const std::array<int, 3>& streams, pid_t group) {
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (std::size_t stream = 0; stream < streams.size(); ++stream) {
    posix_spawn_file_actions_adddup2(&actions, streams[stream], static_cast<int>(stream));
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t all_signals;
  sigfillset(&all_signals);
  posix_spawnattr_setsigdefault(&attributes, &all_signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  posix_spawnattr_setpgroup(&attributes, group);
  pid_t id = -1;
  const int error =
      posix_spawnp(&id, arguments[0], &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0)
    throw Error(msg("can't start {0}: {1}", printable(words[0]), system_cause(error)));
  return id;
}

int reap(pid_t id) {
  int status = 0;
  while (waitpid(id, &status, 0) < 0 && errno == EINTR) {
  }
  return status;
}

// Leaves it unreaped, so that its id can't be given to another process yet.
bool has_ended(pid_t id) {
  siginfo_t info{};
  return waitid(P_PID, static_cast<id_t>(id), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
         info.si_pid != 0;
}

}  // namespace

std::vector<std::string> split_command(std::string_view command) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (std::size_t at = 0; at < command.size(); ++at) {
    const char c = command[at];
    const char next = at + 1 < command.size() ? command[at + 1] : '\0';
    if (quote == 0 && (c == ' ' || c == '\t' || c == '\n')) {
      in_word = false;
      continue;
    }
    const bool starts = !std::exchange(in_word, true);
    if (starts) words.emplace_back();
    if (starts && c == '~' && next == '/') {
      words.back() = home_folder().string();
    } else if (c == '\\' && next != 0 &&
               (quote == 0 || (quote == '"' && std::strchr("\"\\$`", next) != nullptr))) {
      words.back() += command[++at];
    } else if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
      quote = quote == 0 ? c : '\0';
    } else {
      words.back() += c;
    }
  }
  if (quote != 0) throw Error(msg("a quotation mark is not closed in: {0}", printable(command)));
  return words;
}

ChildProcess::ChildProcess(std::string_view command) {
  std::vector<std::string> words = split_command(command);
  if (words.empty()) words.emplace_back();
  Pipe input;
  Pipe output;
  Pipe errors;
  // A process group of its own, so that whatever it starts can be ended with it.
  id_ = spawn(words, {input.ends[0], output.ends[1], errors.ends[1]}, new_group);
  try {
    start_keeper();
  } catch (const Error&) {
    end();
    throw;
  }
  input_ = input.release(1);
  output_ = output.release(0);
  errors_ = errors.release(0);
}

// The keeper waits in the group for the end of a pipe that only this process holds open, and then
// kills the group. Unlike a signal handler, that also works after a crash or SIGKILL.
void ChildProcess::start_keeper() {
  Pipe lifeline;
  const int watched = lifeline.ends[0];
  keeper_ = spawn({"/bin/sh", "-c", "trap '' HUP INT TERM; read -r _; kill -KILL 0"},
                  {watched, watched, watched}, id_);
  lifeline_ = lifeline.release(1);
}

ChildProcess::~ChildProcess() {
  end();
  close_once(output_);
  close_once(errors_);
}

ChildProcess::Answer ChildProcess::ask(std::string_view input, const Limits& limits,
                                       const std::stop_token& stop) {
  const auto deadline = std::chrono::steady_clock::now() + limits.time;
  std::size_t start = 0;  // past the blank lines, which count towards the limit
  while (true) {
    send(input);
    const bool gone = id_ < 0 || has_ended(id_);
    const std::size_t before = unread_.size();
    read_waiting(output_, unread_);
    read_errors();
    // What it started may keep the pipe open after it has ended.
    const bool ended = output_ < 0 || (gone && unread_.size() == before);
    if (ended && !unread_.empty() && !unread_.ends_with('\n')) unread_ += '\n';

    for (auto end = unread_.find('\n', start); end <= limits.bytes;
         end = unread_.find('\n', start)) {
      Answer answer{Outcome::line, unread_.substr(start, end - start)};
      start = end + 1;
      if (trimmed(answer.line).empty()) continue;
      unread_.erase(0, start);
      return answer;
    }
    if (unread_.size() > limits.bytes) return {Outcome::too_long};
    if (ended) return {Outcome::ended};
    if (stop.stop_requested()) return {Outcome::cancelled};
    if (std::chrono::steady_clock::now() >= deadline) return {Outcome::timed_out};
    wait_for_pipes(!input.empty());
  }
}

void ChildProcess::wait_for_pipes(bool sending) const {
  constexpr int until_next_look_ms = 20;
  std::array<pollfd, 3> pipes{
      {{sending ? input_ : -1, POLLOUT, 0}, {output_, POLLIN, 0}, {errors_, POLLIN, 0}}};
  poll(pipes.data(), pipes.size(), until_next_look_ms);
}

// Writing to a program that has ended raises SIGPIPE, which is held back and then dropped.
void ChildProcess::send(std::string_view& input) {
  if (input.empty() || input_ < 0) return;
  sigset_t broken_pipe;
  sigset_t usual;
  sigemptyset(&broken_pipe);
  sigaddset(&broken_pipe, SIGPIPE);
  pthread_sigmask(SIG_BLOCK, &broken_pipe, &usual);
  const ssize_t count = write(input_, input.data(), input.size());
  if (count > 0) input.remove_prefix(static_cast<std::size_t>(count));
  if (count < 0 && errno != EAGAIN && errno != EINTR) close_once(input_);
  const timespec at_once{};
  sigtimedwait(&broken_pipe, nullptr, &at_once);
  pthread_sigmask(SIG_SETMASK, &usual, nullptr);
}

void ChildProcess::read_errors() {
  read_waiting(errors_, error_text_);
  if (error_text_.size() > kept_error_bytes) {
    error_text_.erase(0, error_text_.size() - kept_error_bytes);
  }
}

void ChildProcess::close_input() { close_once(input_); }

std::string ChildProcess::take_unasked() {
  read_waiting(output_, unread_);
  return std::exchange(unread_, {});
}

std::string ChildProcess::take_errors() {
  read_errors();
  return std::exchange(error_text_, {});
}

// The end of its input asks it to go, and it has a moment to do so.
void ChildProcess::end() noexcept {
  if (id_ < 0) return;
  close_input();
  for (int waits = 0; waits < 100 && !has_ended(id_); ++waits) {
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  was_killed_ = !has_ended(id_);
  kill(-id_, SIGKILL);
  kill(id_, SIGKILL);  // in case it has left its group
  if (keeper_ >= 0) reap(std::exchange(keeper_, -1));
  close_once(lifeline_);
  status_ = reap(std::exchange(id_, -1));
}

Text ChildProcess::finish() {
  end();
  if (was_killed_) return msg("it closed its output");
  if (WIFEXITED(status_)) return msg("exit status {0}", WEXITSTATUS(status_));
  return msg("signal {0}, {1}", WTERMSIG(status_), strsignal(WTERMSIG(status_)));
}

}  // namespace tric

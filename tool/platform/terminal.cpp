#include "tool/platform/terminal.hpp"

#include <sched.h>
#include <semaphore.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <ctime>
#include <thread>

namespace tric {
namespace {

// A signal handler may post a semaphore, but may not request a stop.
sem_t interrupted;

std::stop_token watch_for_interrupts() {
  sem_init(&interrupted, 0, 0);
  std::stop_source source;
  std::thread([source]() mutable {
    while (sem_wait(&interrupted) != 0) {
    }
    source.request_stop();
  }).detach();
  struct sigaction action {};
  action.sa_handler = [](int) { sem_post(&interrupted); };
  action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  // A terminal that closes sends two hang-ups, and nohup asks that they be ignored.
  struct sigaction inherited {};
  sigaction(SIGHUP, nullptr, &inherited);
  action.sa_flags = SA_RESTART;
  if (inherited.sa_handler != SIG_IGN) sigaction(SIGHUP, &action, nullptr);
  return source.get_token();
}

}  // namespace

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) == 1; }

std::stop_token interrupt_token() {
  static const std::stop_token token = watch_for_interrupts();
  return token;
}

void survive_file_size_limit() { std::signal(SIGXFSZ, SIG_IGN); }

double thread_seconds() {
  timespec used{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

int core_count() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return std::max(1, CPU_COUNT(&allowed));
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

}  // namespace tric

#include "tool/session/background.hpp"

#include <atomic>

#include "tool/platform/host.hpp"

namespace tric {
namespace {

std::atomic<void (*)()> window_waker{nullptr};
std::atomic<int> jobs_alive{0};

}  // namespace

void set_waker(void (*wake)()) { window_waker = wake; }

void wake_window() {
  if (const auto wake = window_waker.load()) wake();
}

bool any_work_running() { return jobs_alive > 0; }

void Worker::run(Job job) {
  ++jobs_alive;
  std::shared_ptr<Job> counted(new Job(std::move(job)), [](Job* ended) {
    delete ended;
    --jobs_alive;
  });
  const std::lock_guard lock(mutex_);
  current_.request_stop();
  current_ = {};
  next_ = std::move(counted);
  if (!host().has_threads()) {
    // The job lasts only as long as this does.
    return host().run_later([this, waiting = std::weak_ptr(next_)] {
      if (!waiting.expired()) (*std::exchange(next_, {}))(current_.get_token());
    });
  }
  if (!thread_.joinable()) {
    thread_ = std::jthread([this](const std::stop_token& closing) { serve(closing); });
  }
  wanted_.notify_one();
}

void Worker::interrupt() {
  const std::lock_guard lock(mutex_);
  current_.request_stop();
}

void Worker::stop() {
  const std::lock_guard lock(mutex_);
  current_.request_stop();
  next_.reset();
}

void Worker::serve(const std::stop_token& closing) {
  while (true) {
    std::unique_lock lock(mutex_);
    if (!wanted_.wait(lock, closing, [this] { return next_ != nullptr; })) return;
    const std::shared_ptr<Job> job = std::move(next_);
    const std::stop_token token = current_.get_token();
    lock.unlock();
    (*job)(token);
  }
}

}  // namespace tric

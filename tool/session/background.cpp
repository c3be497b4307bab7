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
  const std::lock_guard lock(desk_->mutex);
  desk_->current.request_stop();
  desk_->current = {};
  desk_->next = std::move(counted);
  if (!host().has_threads()) {
    if (std::exchange(desk_->attended, true)) return;
    return host().run_later([desk = desk_] {
      while (desk->run_next()) {
      }
      desk->attended = false;
    });
  }
  if (!thread_.joinable()) {
    thread_ = std::jthread([this](const std::stop_token& closing) { serve(closing); });
  }
  wanted_.notify_one();
}

void Worker::interrupt() {
  const std::lock_guard lock(desk_->mutex);
  desk_->current.request_stop();
}

void Worker::stop() {
  const std::lock_guard lock(desk_->mutex);
  desk_->current.request_stop();
  desk_->next.reset();
}

void Worker::serve(const std::stop_token& closing) {
  while (true) {
    std::unique_lock lock(desk_->mutex);
    if (!wanted_.wait(lock, closing, [this] { return desk_->next != nullptr; })) return;
    lock.unlock();
    desk_->run_next();
  }
}

bool Worker::Desk::run_next() {
  std::unique_lock lock(mutex);
  const std::shared_ptr<Job> job = std::move(next);
  const std::stop_token token = current.get_token();
  lock.unlock();
  if (job) (*job)(token);
  return job != nullptr;
}

}  // namespace tric

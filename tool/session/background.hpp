#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>
#include <utility>

#include "engine/text/error.hpp"

namespace tric {

// Called, on a worker's thread, whenever there is a result to fetch. The window wakes on it.
void set_waker(void (*wake)());
void wake_window();
// Whether any Worker has a job.
bool any_work_running();

// A thread that runs the latest job given to it. A new job stops the one before, without waiting.
class Worker {
 public:
  using Job = std::function<void(std::stop_token)>;

  Worker() = default;
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker() { stop(); }

  void run(Job job);
  // A job that has not begun still runs, and finds that it is asked to stop.
  void interrupt();
  void stop();

 private:
  // Without threads nothing can wait for a job to end, so this may outlast the worker.
  struct Desk {
    bool run_next();

    std::mutex mutex;
    std::shared_ptr<Job> next;
    std::stop_source current;
    bool attended = false;  // the host has been asked to run its jobs
  };

  void serve(const std::stop_token& closing);

  std::shared_ptr<Desk> desk_ = std::make_shared<Desk>();
  std::condition_variable_any wanted_;
  std::jthread thread_;  // last, so that it is joined first
};

// Work whose results the window shows. Each job posts to a box of its own, and starting another
// drops that box, so a result can never be taken for the answer to a later question.
template <typename Result>
class Background {
 public:
  using Post = std::function<void(Result)>;
  // It may post any number of times. It must own all that it uses: capture by value.
  using Job = std::function<void(const std::stop_token&, const Post&)>;

  void start(Job job) {
    cancel();
    box_ = std::make_shared<Box>();
    worker_.run([box = box_, job = std::move(job)](const std::stop_token& stop) {
      std::optional<Text> failure;
      try {
        job(stop, [&box](Result result) { box->change([&] { box->result = std::move(result); }); });
      } catch (const Error& error) {
        failure = error.text();
      } catch (const std::exception& error) {
        failure = verbatim(error.what());
      }
      box->change([&] {
        box->failure = std::move(failure);
        box->done = true;
      });
    });
  }

  // Asks the job to end early. It stays busy() until it has.
  void interrupt() { worker_.interrupt(); }
  // Forgets the job and its results.
  void cancel() {
    worker_.stop();
    box_.reset();
    latest_.reset();
    failure_.reset();
  }

  // Fetches what has been posted. True if there is a new result.
  bool poll() {
    if (!box_) return false;
    const std::shared_ptr<Box> box = box_;
    const std::lock_guard lock(box->mutex);
    if (box->done) box_.reset();
    failure_ = box->failure;
    if (!box->result) return false;
    latest_ = std::exchange(box->result, std::nullopt);
    return true;
  }

  // These three change only in the calls above.
  bool busy() const { return box_ != nullptr; }
  const std::optional<Result>& latest() const { return latest_; }
  const std::optional<Text>& failure() const { return failure_; }

 private:
  struct Box {
    std::mutex mutex;
    std::optional<Result> result;
    std::optional<Text> failure;
    bool done = false;

    void change(const std::function<void()>& edit) {
      {
        const std::lock_guard lock(mutex);
        edit();
      }
      wake_window();
    }
  };

  std::shared_ptr<Box> box_;
  std::optional<Result> latest_;
  std::optional<Text> failure_;
  Worker worker_;
};

}  // namespace tric

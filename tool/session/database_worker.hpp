#pragma once

#include <condition_variable>
#include <deque>
#include <filesystem>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>
#include <type_traits>
#include <utility>
#include <vector>

#include "storage/database.hpp"
#include "tool/session/notices.hpp"

namespace tric {

// The window's database, on a thread of its own, so that no frame waits for it. Jobs run in the
// order asked, and their results are handed over in update().
//
// If the file can't be written, the window still works: on what can be read of it, or else on an
// empty database in memory. If the file is deleted or moved, a new one takes its place.
class DatabaseWorker {
 public:
  // Told why a job failed. Without one, the cause becomes a notice.
  using Failed = std::function<void(const Text& cause)>;
  struct Job {
    std::function<void(Database&)> work;
    std::function<void()> then;
    Failed failed;
  };

  // An empty path gives a database in memory.
  DatabaseWorker(std::filesystem::path file, Notices& notices);
  DatabaseWorker(const DatabaseWorker&) = delete;
  DatabaseWorker& operator=(const DatabaseWorker&) = delete;
  ~DatabaseWorker();

  // `work(Database&)` runs on the thread, so it must own all that it uses: capture by value.
  // `then` gets what it returns, if anything.
  template <typename Work, typename Then>
  static Job job(Work work, Then then, Failed failed = {}) {
    using Result = std::invoke_result_t<Work, Database&>;
    if constexpr (std::is_void_v<Result>) {
      return {std::move(work), std::move(then), std::move(failed)};
    } else {
      const auto result = std::make_shared<std::optional<Result>>();
      return {[result, work = std::move(work)](Database& db) { result->emplace(work(db)); },
              [result, then = std::move(then)] { then(std::move(**result)); }, std::move(failed)};
    }
  }
  template <typename Work, typename Then>
  void read(Work work, Then then, Failed failed = {}) {
    enqueue({job(std::move(work), std::move(then), std::move(failed)), Kind::read});
  }
  // For an order, such as to delete something, that is given up if it fails.
  template <typename Work, typename Then>
  void write(Work work, Then then, Failed failed = {}) {
    enqueue({job(std::move(work), std::move(then), std::move(failed)), Kind::write});
  }
  // For all that a user makes. `work` is one transaction. While nothing can be stored it is owed,
  // with all that follow it, and is tried again: perhaps in another file, so it must name things by
  // their keys, and do no harm if run twice. Only an Error of its own goes to `refused`.
  template <typename Work, typename Then>
  void keep(Work work, Then then, Failed refused = {}) {
    keep_latest(
        [same = job(std::move(work), std::move(then), std::move(refused))] { return same; });
  }
  // The same, with the job made anew for each try.
  void keep_latest(std::function<Job()> make);
  void retry();
  // Why something is owed.
  const std::optional<Text>& unsaved() const { return unsaved_; }
  int owed() const { return static_cast<int>(owed_.size()); }
  // Stores all that is owed in another database, on any thread. It stays owed here.
  std::function<void(Database&)> rescuer() const;

  void update();
  // Another program has written. A thread finds that out by itself.
  void look_again();
  // Updates until no job is left, or one has to wait for another program. Not for use in a frame.
  void settle();
  // For quitting: from now on, a job that meets another program's lock soon fails.
  void stop_waiting() { patience_.request_stop(); }

  const std::filesystem::path& file() const { return file_; }
  bool busy() const { return unanswered_ > 0; }
  bool waiting() const { return waiting_; }  // for another program's lock
  // The user has chosen to play on during that wait.
  bool overtaken() const { return overtaken_; }
  // Why nothing can be saved.
  const std::optional<Text>& fault() const { return fault_; }
  // Grows whenever anyone has written; for other programs' writes, twice a second at most.
  int changes() const { return changes_; }

  // For a long job, which must not hold up the moves: opens a connection on the calling thread.
  std::function<Database(Database::Access)> connector() const;

 private:
  enum class Kind : std::uint8_t { read, write, keep };
  using Owed = std::list<std::function<Job()>>;
  struct Asked {
    Job job;
    Kind kind = Kind::read;
    int generation = 0;  // of the file whose ids it uses
    int attempt = 0;     // once one job of an attempt is owed, so are those after it
  };

  void send(Owed::iterator owed);
  void enqueue(Asked asked);
  void tell_of_waiting(bool waiting);

  // On the thread.
  class Connection;
  void serve(const std::stop_token& closing);
  void serve_what_waits();
  void report(std::function<void()> news);

  const std::filesystem::path file_;
  Notices& notices_;
  int unanswered_ = 1;  // the opening
  bool waiting_ = false;
  bool overtaken_ = false;
  std::optional<Text> fault_;
  int changes_ = 0;
  int generation_ = 0;
  Owed owed_;
  int keeping_ = 0;  // of those, how many are on their way
  int attempt_ = 0;
  std::optional<Text> unsaved_;

  std::stop_source patience_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<Asked> jobs_;
  std::deque<std::function<void()>> reports_;
  // Where the host has no threads, it runs the jobs.
  std::unique_ptr<Connection> unthreaded_;
  bool serving_ = false;
  bool look_wanted_ = false;
  bool retry_planned_ = false;
  std::jthread thread_;  // last, so that it is joined first
};

// Something that a screen shows of the database, read again when the question or the database
// changes. The last answer stays until the next has come.
template <typename Value>
class Watched {
 public:
  explicit Watched(DatabaseWorker& database) : database_(database) {}
  Watched(const Watched&) = delete;
  Watched& operator=(const Watched&) = delete;

  // The answer to an earlier question is dropped if it has not come yet.
  void ask(std::function<Value(Database&)> question) {
    question_ = std::move(question);
    ++questions_;
  }
  // Call in each frame in which it is shown. True if a new answer has come.
  bool refresh() {
    const std::pair wanted(questions_, database_.changes());
    if (question_ && !reading_ && std::exchange(read_for_, wanted) != wanted) {
      reading_ = true;
      database_.read(
          question_, [this](Value value) { take(std::move(value), {}); },
          [this](const Text& cause) { take({}, cause); });
    }
    return std::exchange(fresh_, false);
  }

  const Value& operator*() const { return value_; }
  const Value* operator->() const { return &value_; }
  // Whether it answers the latest question.
  bool current() const { return answered_ == questions_; }
  const std::optional<Text>& fault() const { return fault_; }

 private:
  void take(Value value, std::optional<Text> fault) {
    reading_ = false;
    if (read_for_.first != questions_) return;
    value_ = std::move(value);
    fault_ = std::move(fault);
    answered_ = questions_;
    fresh_ = true;
  }

  DatabaseWorker& database_;
  std::function<Value(Database&)> question_;
  int questions_ = 0;
  int answered_ = -1;
  std::pair<int, int> read_for_;  // the question, and the database's changes
  bool reading_ = false;
  bool fresh_ = false;
  Value value_{};
  std::optional<Text> fault_;
};

}  // namespace tric

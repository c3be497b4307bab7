#include "tool/session/database_worker.hpp"

#include <chrono>

#include "tool/platform/host.hpp"
#include "tool/session/background.hpp"

namespace tric {
namespace {

// A command may commit thousands of moves a second, and each makes the screens read again.
constexpr std::chrono::milliseconds between_looks{500};

std::optional<Text> fault_of(const std::function<void()>& work) {
  try {
    work();
    return std::nullopt;
  } catch (const Error& error) {
    return error.text();
  } catch (const std::exception& error) {
    return verbatim(error.what());
  }
}

}  // namespace

// The thread's side. It tells the other side of everything through report().
class DatabaseWorker::Connection {
 public:
  explicit Connection(DatabaseWorker& worker) : worker_(worker) {
    open();
    worker_.report([&worker] { --worker.unanswered_; });
  }

  void run(const Job& job) {
    if (job.writes && !fault_ && db_->is_gone()) replace();
    if (job.writes && fault_) open();
    std::optional<Text> cause = job.writes ? fault_ : std::nullopt;
    if (job.generation != generation_) cause = msg("the database file has been replaced");
    if (!cause) cause = fault_of([&] { job.work(*db_); });
    if (job.writes) look();
    worker_.report([&worker = worker_, job, cause] {
      --worker.unanswered_;
      if (!cause) return job.then();
      job.failed ? job.failed(*cause) : worker.notices_.fault(*cause);
    });
  }

  // Notices what other programs have done.
  void look() {
    looked_ = std::chrono::steady_clock::now();
    if (!fault_ && db_->is_gone()) replace();
    const std::int64_t before = stamp_;
    fault_of([this] { stamp_ = db_->change_stamp(); });
    if (stamp_ != before) worker_.report([&worker = worker_] { ++worker.changes_; });
  }
  std::chrono::steady_clock::time_point next_look() const { return looked_ + between_looks; }

 private:
  void open() {
    DatabaseWorker& worker = worker_;
    const auto tell = [&worker](bool waiting) {
      worker.report([&worker, waiting] { worker.tell_of_waiting(waiting); });
    };
    db_.reset();
    fault_.reset();
    for (const Database::Access access : {Database::Access::write, Database::Access::read}) {
      if (db_ || worker.file_.empty()) break;
      const std::optional<Text> cause = fault_of([&] {
        db_.emplace(worker.file_, access, LockWatch{tell, worker.patience_.get_token()});
      });
      if (!fault_) fault_ = cause;
    }
    if (!db_) db_ = Database::in_memory();
    worker.report([&worker, fault = fault_] {
      if (fault && !worker.fault_) {
        worker.notices_.post(
            {msg("Matches can't be saved: {0}", *fault), Notice::Tone::fault, {}, "unsaved"});
      }
      worker.fault_ = fault;
    });
  }

  void replace() {
    open();
    worker_.report([&worker = worker_, generation = ++generation_] {
      worker.generation_ = generation;
      ++worker.changes_;
      worker.notices_.post(
          {msg("The database {0} has been deleted, moved or replaced. From now on, "
               "matches go into the file that has that name.",
               worker.file_.string()),
           Notice::Tone::fault,
           {},
           "replaced"});
    });
  }

  DatabaseWorker& worker_;
  std::optional<Database> db_;
  std::optional<Text> fault_;
  int generation_ = 0;
  std::int64_t stamp_ = 0;
  std::chrono::steady_clock::time_point looked_;
};

DatabaseWorker::DatabaseWorker(std::filesystem::path file, Notices& notices)
    : file_(std::move(file)), notices_(notices) {
  if (host().has_threads()) {
    thread_ = std::jthread([this](const std::stop_token& closing) { serve(closing); });
  } else {
    unthreaded_ = std::make_unique<Connection>(*this);
  }
}

DatabaseWorker::~DatabaseWorker() { stop_waiting(); }

// Every job that was asked for is run, even while closing.
void DatabaseWorker::serve(const std::stop_token& closing) {
  Connection connection(*this);
  while (true) {
    if (std::chrono::steady_clock::now() >= connection.next_look()) connection.look();
    std::unique_lock lock(mutex_);
    if (changed_.wait_until(lock, closing, connection.next_look(),
                            [this] { return !jobs_.empty(); })) {
      const Job job = std::move(jobs_.front());
      jobs_.pop_front();
      lock.unlock();
      connection.run(job);
    } else if (closing.stop_requested()) {
      return;
    }
  }
}

void DatabaseWorker::enqueue(Job job) {
  ++unanswered_;
  if (unthreaded_) return unthreaded_->run(job);
  const std::lock_guard lock(mutex_);
  jobs_.push_back(std::move(job));
  changed_.notify_all();
}

void DatabaseWorker::report(std::function<void()> news) {
  {
    const std::lock_guard lock(mutex_);
    reports_.push_back(std::move(news));
    changed_.notify_all();
  }
  wake_window();
}

void DatabaseWorker::update() {
  std::unique_lock lock(mutex_);
  const std::deque<std::function<void()>> reports = std::exchange(reports_, {});
  lock.unlock();
  for (const std::function<void()>& news : reports) notices_.attempt(news);
}

void DatabaseWorker::settle() {
  for (update(); busy() && !(waiting_ && !patience_.stop_requested()); update()) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return !reports_.empty(); });
  }
}

void DatabaseWorker::tell_of_waiting(bool waiting) {
  waiting_ = waiting;
  overtaken_ = false;
  if (!waiting) return notices_.withdraw("waiting");
  notices_.post({msg("Waiting for another program, which has locked the database {0}.",
                     file_.filename().string()),
                 Notice::Tone::offer,
                 {{msg("Play on meanwhile"), [this] { overtaken_ = true; }}},
                 "waiting"});
}

std::function<Database(Database::Access)> DatabaseWorker::connector() const {
  return [file = file_, fault = fault_, stop = patience_.get_token()](Database::Access access) {
    if (fault && access == Database::Access::write) throw Error(*fault);
    return file.empty() ? Database::in_memory() : Database(file, access, {{}, stop});
  };
}

}  // namespace tric

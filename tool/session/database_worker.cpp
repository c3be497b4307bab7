#include "tool/session/database_worker.hpp"

#include <chrono>

#include "tool/platform/host.hpp"
#include "tool/session/background.hpp"

namespace tric {

struct JobFailure {
  Text text;
  bool storage = false;  // if not, the work itself has refused
};

namespace {

// A command may commit thousands of moves a second, and each makes the screens read again.
constexpr std::chrono::milliseconds between_looks{500};
constexpr std::chrono::seconds between_tries{2};

std::optional<JobFailure> failure_of(const std::function<void()>& work) {
  try {
    work();
    return std::nullopt;
  } catch (const StorageFault& fault) {
    return JobFailure{fault.text(), true};
  } catch (const Error& error) {
    return JobFailure{error.text()};
  } catch (const std::exception& error) {
    return JobFailure{verbatim(error.what())};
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

  void run(const Asked& asked) { conclude(asked, attempt(asked)); }

  // A commit waits for the disk, so those that have queued up meanwhile share one. If anything
  // fails, each gets a try of its own.
  void keep_together(const std::vector<Asked>& all) {
    const bool kept = all.size() > 1 && !owing_ && !fault_ && !failure_of([&] {
                        db_->atomically([&] {
                          for (const Asked& asked : all) asked.job.work(*db_);
                        });
                      });
    for (const Asked& asked : all) kept ? conclude(asked, std::nullopt) : run(asked);
  }

  void conclude(const Asked& asked, const std::optional<JobFailure>& failure) {
    const bool owed = asked.kind == Kind::keep && failure && failure->storage;
    if (asked.kind == Kind::keep) owing_ = owed ? std::optional(asked.attempt) : std::nullopt;
    if (owed) {
      cause_of_owing_ = *failure;
      tried_ = std::chrono::steady_clock::now();
    }
    if (asked.kind != Kind::read && !failure) look();
    worker_.report([&worker = worker_, job = asked.job, kind = asked.kind, failure, owed] {
      --worker.unanswered_;
      if (kind == Kind::keep) {
        --worker.keeping_;
        worker.unsaved_ = owed ? std::optional(failure->text) : std::nullopt;
      }
      if (!failure) return job.then();
      if (!owed) job.failed ? job.failed(failure->text) : worker.notices_.fault(failure->text);
    });
  }

  // Notices what other programs have done.
  void look() {
    looked_ = std::chrono::steady_clock::now();
    const std::int64_t before = stamp_;
    failure_of([this] {
      if (!fault_ && db_->is_gone()) replace();
      stamp_ = db_->change_stamp();
    });
    if (stamp_ != before) worker_.report([&worker = worker_] { ++worker.changes_; });
    if (!owing_ || looked_ - tried_ < between_tries) return;
    tried_ = looked_;
    worker_.report([&worker = worker_] { worker.retry(); });
  }
  bool owing() const { return owing_.has_value(); }
  std::chrono::steady_clock::time_point next_look() const { return looked_ + between_looks; }

 private:
  std::optional<JobFailure> attempt(const Asked& asked) {
    if (asked.kind == Kind::keep && owing_ == asked.attempt) return cause_of_owing_;
    return failure_of([&] {
      if (!fault_ && db_->is_gone()) replace();
      if (asked.kind != Kind::read && fault_) open();
      if (asked.kind != Kind::read && fault_)
        throw StorageFault(StorageFault::Cause::other, *fault_);
      if (asked.kind == Kind::keep) return db_->atomically([&] { asked.job.work(*db_); });
      if (asked.kind == Kind::write && asked.generation != generation_) {
        throw Error(msg("the database file has been replaced"));
      }
      asked.job.work(*db_);
    });
  }

  void open() {
    DatabaseWorker& worker = worker_;
    const auto tell = [&worker](bool waiting) {
      worker.report([&worker, waiting] { worker.tell_of_waiting(waiting); });
    };
    db_.reset();
    fault_.reset();
    for (const Database::Access access : {Database::Access::write, Database::Access::read}) {
      if (db_ || worker.file_.empty()) break;
      const std::optional<JobFailure> failure = failure_of([&] {
        db_.emplace(worker.file_, access, LockWatch{tell, worker.patience_.get_token()});
      });
      if (failure && !fault_) fault_ = failure->text;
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
  std::optional<int> owing_;  // the attempt that has failed
  JobFailure cause_of_owing_;
  std::chrono::steady_clock::time_point looked_;
  std::chrono::steady_clock::time_point tried_;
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
      std::vector<Asked> next;
      do {
        next.push_back(std::move(jobs_.front()));
        jobs_.pop_front();
      } while (!jobs_.empty() && next.back().kind == Kind::keep &&
               jobs_.front().kind == Kind::keep);
      lock.unlock();
      connection.keep_together(next);
    } else if (closing.stop_requested()) {
      return;
    }
  }
}

void DatabaseWorker::keep_latest(std::function<Job()> make) {
  const auto owed = owed_.insert(owed_.end(), std::move(make));
  unsaved_&& keeping_ == 0 ? retry() : send(owed);
}

void DatabaseWorker::retry() {
  if (keeping_ > 0) return;
  ++attempt_;
  for (auto owed = owed_.begin(); owed != owed_.end(); ++owed) send(owed);
}

void DatabaseWorker::send(Owed::iterator owed) {
  Job job = (*owed)();
  job.then = [this, owed, then = std::move(job.then)] {
    owed_.erase(owed);
    then();
  };
  job.failed = [this, owed, refused = std::move(job.failed)](const Text& cause) {
    owed_.erase(owed);
    refused ? refused(cause) : notices_.fault(cause);
  };
  ++keeping_;
  enqueue({std::move(job), Kind::keep});
}

std::function<void(Database&)> DatabaseWorker::rescuer() const {
  std::vector<std::function<void(Database&)>> works;
  for (const auto& make : owed_) works.push_back(make().work);
  return [works](Database& db) {
    for (const auto& work : works) {
      const auto failure = failure_of([&] { db.atomically([&] { work(db); }); });
      if (failure && failure->storage) throw Error(failure->text);
    }
  };
}

void DatabaseWorker::enqueue(Asked asked) {
  ++unanswered_;
  asked.generation = generation_;
  asked.attempt = attempt_;
  const std::lock_guard lock(mutex_);
  jobs_.push_back(std::move(asked));
  changed_.notify_all();
  if (jobs_.size() == 1) look_again();
}

void DatabaseWorker::look_again() {
  if (unthreaded_) host().run_later([this] { serve_what_waits(); });
}

// A job may be paused, and this be called again meanwhile.
void DatabaseWorker::serve_what_waits() {
  look_wanted_ = true;
  if (std::exchange(serving_, true)) return;
  while (std::exchange(look_wanted_, false) || !jobs_.empty()) {
    unthreaded_->look();
    if (jobs_.empty()) continue;
    const Asked asked = std::move(jobs_.front());
    jobs_.pop_front();
    unthreaded_->run(asked);
  }
  serving_ = false;
  if (!unthreaded_->owing() || std::exchange(retry_planned_, true)) return;
  host().run_later(
      [this] {
        retry_planned_ = false;
        serve_what_waits();
      },
      between_tries);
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
    if (unthreaded_) serve_what_waits();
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
                 Notice::Tone::fault,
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

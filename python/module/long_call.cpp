#include "python/module/long_call.hpp"

#include <pthread.h>
#include <pybind11/pybind11.h>

#include <atomic>
#include <future>
#include <thread>

namespace tric::python {
namespace {

std::stop_source leaving;
std::atomic<int> calls_at_work = 0;
unsigned long main_thread = 0;

// A daemon thread may still be searching when the process is about to free the engine's tables.
void wait_for_calls() {
  leaving.request_stop();
  while (calls_at_work > 0) std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

// Once the interpreter is ending, it answers a daemon thread by unwinding its stack, which would
// free Python objects without the lock. So that thread goes no further.
void lock_again(PyThreadState* state) {
  try {
    PyEval_RestoreThread(state);
  } catch (...) {
    for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

}  // namespace

void prepare_long_calls() {
  const pybind11::object main = pybind11::module_::import("threading").attr("main_thread")();
  main_thread = main.attr("ident").cast<unsigned long>();
  Py_AtExit(wait_for_calls);
  // The child of a fork has only the thread that forked.
  pthread_atfork(nullptr, nullptr, [] {
    calls_at_work = 0;
    main_thread = PyThread_get_thread_ident();
  });
}

void unlocked(const Work& work) {
  ++calls_at_work;
  PyThreadState* const state = PyEval_SaveThread();
  std::exception_ptr fault;
  try {
    work(leaving.get_token());
  } catch (...) {
    fault = std::current_exception();
  }
  --calls_at_work;
  lock_again(state);
  if (fault) std::rethrow_exception(fault);
}

// Only the main thread handles signals, so it hands the work to another and looks up now and then.
void interruptibly(const Work& work) {
  if (PyThread_get_thread_ident() != main_thread) return unlocked(work);
  std::stop_source stop;
  std::future<void> done = std::async(std::launch::async, work, stop.get_token());
  for (bool ready = false; !ready;) {
    if (PyErr_CheckSignals() != 0) {
      stop.request_stop();
      unlocked([&](const auto&) { done.wait(); });
      throw pybind11::error_already_set();
    }
    unlocked([&](const auto&) {
      ready = done.wait_for(std::chrono::milliseconds(50)) == std::future_status::ready;
    });
  }
  done.get();
}

}  // namespace tric::python

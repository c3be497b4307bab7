#include "tool/platform/browser/page.hpp"

#include <emscripten/emscripten.h>
#include <emscripten/eventloop.h>
#include <emscripten/proxying.h>
#include <emscripten/stack.h>
#include <emscripten/threading.h>

#include <array>
#include <cstdint>
#include <exception>
#include <memory>
#include <utility>

// tool/page/tasks.js makes this import one that waits for the promise.
EM_JS(void, tric_pause, (emscripten::EM_VAL promise), { return Emval.toValue(promise); })

// Of Emscripten's runtime: sets the stack pointer.
extern "C" void _emscripten_stack_restore(std::uintptr_t);

namespace tric::browser {
namespace {

using emscripten::ProxyingQueue;
using emscripten::val;

constexpr double turn_ms = 8;

// The browser keeps a paused task's calls. Their variables lie in our memory, on this stack.
struct Task {
  explicit Task(std::function<void()> given) : work(std::move(given)) {}

  std::function<void()> work;
  alignas(16) std::array<char, std::size_t{2} << 20U> stack;
};

ProxyingQueue main_queue;
bool may_pause = false;  // whether what runs now is a task that can be
double turn_began = 0;
std::uintptr_t pages_stack = 0;

void begin_turn(std::uintptr_t stack, bool pausable) {
  may_pause = pausable;
  turn_began = emscripten_get_now();
  pages_stack = emscripten_stack_get_current();
  _emscripten_stack_restore(stack);
}

void end_turn() {
  may_pause = false;
  _emscripten_stack_restore(pages_stack);
}

void pause_until(const val& promise) {
  const std::uintptr_t stack = emscripten_stack_get_current();
  end_turn();
  tric_pause(promise.as_handle());
  begin_turn(stack, true);
}

val await_page(const std::function<val()>& ask, std::function<void(const val&)> take) {
  take(co_await ask());
  co_return val::undefined();
}

}  // namespace

// A function that has variables in memory puts the stack pointer back as it returns. This one, and
// those that begin and end a turn, have none.
extern "C" EMSCRIPTEN_KEEPALIVE void tric_run_task(Task* task, bool pausable) {
  begin_turn(reinterpret_cast<std::uintptr_t>(task->stack.data() + task->stack.size()), pausable);
  task->work();
  end_turn();
  delete task;
}

val page() { return val::module_property("page"); }

val copy_of(std::span<const char> bytes) {
  const auto* first = reinterpret_cast<const unsigned char*>(bytes.data());
  return val(emscripten::typed_memory_view(bytes.size(), first)).call<val>("slice");
}

void on_main_thread(std::function<void()> work) {
  using Work = std::function<void()>;
  if (emscripten_is_main_runtime_thread() == 0) {
    main_queue.proxyAsync(emscripten_main_runtime_thread_id(), std::move(work));
    return;
  }
  emscripten_set_timeout([](void* held) { (*std::unique_ptr<Work>(static_cast<Work*>(held)))(); },
                         0, new Work(std::move(work)));
}

void start_task(std::function<void()> work, std::chrono::milliseconds delay) {
  page().call<void>("startTask", reinterpret_cast<std::uintptr_t>(new Task(std::move(work))),
                    static_cast<int>(delay.count()));
}

void end_long_turn() {
  if (!may_pause || emscripten_get_now() - turn_began < turn_ms) return;
  // All tasks share one list of the exceptions that are being handled.
  if (std::current_exception() || std::uncaught_exceptions() > 0) return;
  pause_until(page().call<val>("nextTurn"));
}

void wait_for_page(const std::function<val()>& ask, const std::function<void(const val&)>& take) {
  if (may_pause) return pause_until(await_page(ask, take));
  if (emscripten_is_main_runtime_thread() != 0) return take(ask());
  main_queue.proxySyncWithCtx(emscripten_main_runtime_thread_id(),
                              [&](ProxyingQueue::ProxyingCtx waiting) {
                                await_page(ask, [&take, waiting](const val& answer) mutable {
                                  take(answer);
                                  waiting.finish();
                                });
                              });
}

}  // namespace tric::browser

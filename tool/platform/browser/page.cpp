#include "tool/platform/browser/page.hpp"

#include <emscripten/eventloop.h>
#include <emscripten/proxying.h>
#include <emscripten/threading.h>

#include <algorithm>
#include <memory>
#include <utility>

namespace tric::browser {
namespace {

using emscripten::ProxyingQueue;
using emscripten::val;

ProxyingQueue main_queue;

val await_page(const std::function<val()>& ask, const std::function<void(const val&)>& take,
               ProxyingQueue::ProxyingCtx waiting) {
  take(co_await ask());
  waiting.finish();
  co_return val::undefined();
}

}  // namespace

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

void wait_for_page(const std::function<val()>& ask, const std::function<void(const val&)>& take) {
  main_queue.proxySyncWithCtx(
      emscripten_main_runtime_thread_id(),
      [&](ProxyingQueue::ProxyingCtx waiting) { await_page(ask, take, waiting); });
}

}  // namespace tric::browser

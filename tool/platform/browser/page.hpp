#pragma once

#include <emscripten/val.h>

#include <chrono>
#include <functional>
#include <span>

// The way to the page's scripts. tool/page/tric.d.ts declares both directions.
namespace tric::browser {

// These two are only for the main thread, as is every emscripten::val.
emscripten::val page();
emscripten::val copy_of(std::span<const char> bytes);  // as a Uint8Array

// Runs `work` on the main thread, between two frames. For any thread.
void on_main_thread(std::function<void()> work);
// Begins `work` there, on a stack of its own. Where the browser can (JSPI), it is paused in the two
// calls below, and the page goes on meanwhile.
void start_task(std::function<void()> work, std::chrono::milliseconds delay = {});
// Pauses a task that has run for its share of a frame.
void end_long_turn();
// Runs `ask` on the main thread, gives what its promise comes to to `take`, there too, and only
// then returns. It is for a task or another thread. The promise must not be rejected; and for a
// task that can't be paused, `ask` must give the answer itself.
void wait_for_page(const std::function<emscripten::val()>& ask,
                   const std::function<void(const emscripten::val&)>& take);

}  // namespace tric::browser

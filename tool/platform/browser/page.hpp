#pragma once

#include <emscripten/val.h>

#include <functional>
#include <span>

// The way to the page's scripts. tool/page/tric.d.ts declares both directions.
namespace tric::browser {

// These two are only for the main thread, as is every emscripten::val.
emscripten::val page();
emscripten::val copy_of(std::span<const char> bytes);  // as a Uint8Array

// Runs `work` on the main thread, between two frames. For any thread.
void on_main_thread(std::function<void()> work);
// Runs `ask` there, gives what its promise comes to to `take`, there too, and only then returns.
// So it is for any thread but the main one. The promise must not be rejected.
void wait_for_page(const std::function<emscripten::val()>& ask,
                   const std::function<void(const emscripten::val&)>& take);

}  // namespace tric::browser

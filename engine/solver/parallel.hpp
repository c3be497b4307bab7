#pragma once

#include <functional>

namespace tric {

// `wanted`, or one for each core if that is 0.
int thread_count(int wanted);

// Runs `work` on that many threads, this one among them, and waits for all. If any of them throws,
// so does this.
void on_threads(int threads, const std::function<void()>& work);

}  // namespace tric

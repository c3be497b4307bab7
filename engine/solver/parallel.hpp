#pragma once

#include <functional>

namespace tric {

// `wanted`, or one for each core if that is 0.
int thread_count(int wanted);

// For a host with few threads or none. Call it before any work begins.
void share_processor(int most_threads, void (*give_way)());
// Long work calls this often. Without threads, other work and the window have their turn here, so
// it must hold no lock that they take.
void give_way();

// Runs `work` on that many threads, this one among them, and waits for all. If any of them throws,
// so does this.
void on_threads(int threads, const std::function<void()>& work);

}  // namespace tric

#include "engine/solver/parallel.hpp"

#include <algorithm>
#include <future>
#include <limits>
#include <thread>
#include <vector>

namespace tric {
namespace {

int thread_limit = std::numeric_limits<int>::max();
void (*giving_way)() = nullptr;

}  // namespace

int thread_count(int wanted) {
  const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  return std::min(wanted > 0 ? wanted : cores, thread_limit);
}

void share_processor(int most_threads, void (*give_way)()) {
  thread_limit = most_threads;
  giving_way = give_way;
}

void give_way() {
  if (giving_way != nullptr) giving_way();
}

void on_threads(int threads, const std::function<void()>& work) {
  std::vector<std::future<void>> others;
  for (int i = 1; i < threads; ++i) others.push_back(std::async(std::launch::async, work));
  work();
  for (std::future<void>& other : others) other.get();
}

}  // namespace tric

#pragma once

#include <chrono>
#include <fstream>
#include <functional>
#include <string>
#include <thread>

namespace tric::test {

// Whether it comes true within half a minute.
inline bool comes_true(const std::function<bool()>& condition) {
  for (int waits = 0; waits < 6000 && !condition(); ++waits) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return condition();
}

// A process that has ended waits as a zombie until its new parent looks.
inline bool is_running(const std::string& id) {
  std::string facts;
  std::getline(std::ifstream("/proc/" + id + "/stat"), facts);
  return !facts.empty() && facts.find(") Z ") == std::string::npos;
}

}  // namespace tric::test

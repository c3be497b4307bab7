#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <vector>

#include "tool/session/background.hpp"

namespace tric {

// A few threads that all tables share, first come first served.
template <typename Tools>
class Thinkers {
 public:
  using Then = std::function<void()>;
  // It runs with the tools of one thread, must own all else that it uses, and gives what update()
  // is to do next.
  using Job = std::function<Then(Tools&, const std::stop_token&)>;

  explicit Thinkers(int threads) : lanes_(static_cast<std::size_t>(threads)) {}

  // One that `asker` has waiting is dropped, so nobody can fill the queue.
  void ask(int asker, Job job) {
    std::erase_if(waiting_, [asker](const Waiting& other) { return other.asker == asker; });
    waiting_.push_back({asker, std::move(job)});
  }

  void update() {
    for (Lane& lane : lanes_) {
      if (lane.work.poll()) (*lane.work.latest())();
    }
    for (Lane& lane : lanes_) {
      if (lane.work.busy() || waiting_.empty()) continue;
      lane.work.start(
          [tools = lane.tools, job = std::move(waiting_.front().job)](
              const std::stop_token& stop, const auto& post) { post(job(*tools, stop)); });
      waiting_.pop_front();
    }
  }

 private:
  struct Waiting {
    int asker = 0;
    Job job;
  };
  struct Lane {
    std::shared_ptr<Tools> tools = std::make_shared<Tools>();
    Background<Then> work;
  };

  std::deque<Waiting> waiting_;
  std::vector<Lane> lanes_;
};

}  // namespace tric

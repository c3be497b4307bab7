#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "engine/text/text.hpp"

namespace tric {

// A line at the foot of the window, which blocks nothing.
struct Notice {
  enum class Tone : std::uint8_t {
    news,   // goes by itself
    offer,  // these two stay until they are answered or closed
    fault,
  };
  struct Action {
    Text label;
    std::function<void()> run;
  };

  Text text;
  Tone tone = Tone::news;
  std::vector<Action> actions;
  std::string topic;  // a notice replaces any other on its topic
  double shown_at = -1;
};

class Notices {
 public:
  void post(Notice notice);
  void news(const Text& text) { post({text, Notice::Tone::news, {}, "news"}); }
  void fault(const Text& text) { post({text, Notice::Tone::fault, {}, "fault"}); }
  // Runs `work`, and posts the fault if it throws Error. True if it did not.
  bool attempt(const std::function<void()>& work);

  void withdraw(std::string_view topic);
  // Closes a notice, and then runs one of its actions unless `action` is -1.
  void answer(std::size_t index, int action);
  // Drops old news, and gives the seconds until more will go, or else -1.
  double expire(double now);

  const std::vector<Notice>& all() const { return all_; }

 private:
  std::vector<Notice> all_;
};

}  // namespace tric

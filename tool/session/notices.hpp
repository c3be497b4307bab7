#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "engine/text/text.hpp"

namespace tric {

// A line at the foot of the window, which blocks nothing. It is about what the window showed when
// it came, and goes with that. Only a fault with a topic of its own is about the program, such as a
// database that can't be written, and stays until it is withdrawn.
struct Notice {
  enum class Tone : std::uint8_t {
    news,  // also goes after some seconds
    offer,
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
  std::string subject;  // as `expire` was told then
};

class Notices {
 public:
  void post(Notice notice);
  void news(const Text& text) { post({text, Notice::Tone::news, {}, "news"}); }
  void fault(const Text& text) { post({text, Notice::Tone::fault, {}, "fault"}); }
  // Runs `work`, and posts the fault if it throws Error. True if it did not.
  bool attempt(const std::function<void()>& work);

  // The user's next actions, which end a fault that was shown before them.
  void attempt_all(const std::vector<std::function<void()>>& actions);

  void withdraw(std::string_view topic);
  // Closes a notice, and then runs one of its actions unless `action` is -1.
  void answer(std::size_t index, int action);
  // `subject` names what the window shows. Drops old news and all that was about anything else, and
  // gives the seconds until more will go, or else -1.
  double expire(double now, const std::string& subject);

  const std::vector<Notice>& all() const { return all_; }

 private:
  std::vector<Notice> all_;
};

}  // namespace tric

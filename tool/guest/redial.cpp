#include "tool/guest/redial.hpp"

#include <algorithm>

namespace tric {
namespace {

// In seconds.
constexpr double longest_silence = 5;
constexpr double silence_after_sending = 1;
constexpr double time_to_answer = 4;
constexpr double time_to_open = 8;
constexpr double longest_rest = 3;

}  // namespace

void Redial::enter(State state, double seconds) {
  state_ = state;
  until_ = now_ + seconds;
}

void Redial::use(std::shared_ptr<Uplink> line) {
  hang_up();
  line_ = std::move(line);
}

void Redial::dial() {
  hang_up();
  enter(State::resting, 0);
}

void Redial::hang_up() {
  if (std::exchange(state_, State::off) == State::off) return;
  line_->close();
  line_->take_events();
  failures_ = 0;
}

void Redial::rest() {
  line_->close();
  enter(State::resting, std::min(0.5 * failures_++, longest_rest));
}

void Redial::send(const std::string& message) {
  if (!up()) return;
  line_->send(message);
  if (state_ == State::up) until_ = std::min(until_, now_ + silence_after_sending);
}

std::vector<Uplink::Event> Redial::update(double now) {
  now_ = now;
  std::vector<Uplink::Event> heard;
  if (state_ == State::off) return heard;
  for (Uplink::Event& event : line_->take_events()) {
    if (state_ == State::resting) break;
    if (event.kind == Uplink::Event::Kind::closed) {
      rest();
      continue;
    }
    if (event.kind == Uplink::Event::Kind::message) failures_ = 0;
    enter(State::up, longest_silence);
    heard.push_back(std::move(event));
  }
  // What was just heard may be a reason to hang up, so nothing is opened before it has been read.
  if (!heard.empty() || now < until_) return heard;
  if (state_ == State::resting) {
    enter(State::opening, time_to_open);
    line_->open();
  } else if (state_ == State::up) {
    enter(State::asking, time_to_answer);
    line_->send(R"({"ping":1})");
  } else {
    rest();
  }
  return heard;
}

std::optional<double> Redial::due() const {
  return state_ == State::off ? std::nullopt : std::optional(until_);
}

}  // namespace tric

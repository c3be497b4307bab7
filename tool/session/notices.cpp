#include "tool/session/notices.hpp"

#include <algorithm>

#include "engine/text/error.hpp"

namespace tric {
namespace {

bool is_about_program(const Notice& notice) {
  return notice.tone == Notice::Tone::fault && notice.topic != "fault";
}

}  // namespace

void Notices::post(Notice notice) {
  constexpr std::size_t most = 3;
  withdraw(notice.topic);
  if (all_.size() == most) {
    const auto passing = std::ranges::find_if_not(all_, is_about_program);
    all_.erase(passing != all_.end() ? passing : all_.begin());
  }
  all_.push_back(std::move(notice));
}

bool Notices::attempt(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const Error& error) {
    fault(error.text());
    return false;
  }
}

void Notices::attempt_all(const std::vector<std::function<void()>>& actions) {
  if (actions.empty()) return;
  for (const std::function<void()>& action : actions) attempt(action);
  std::erase_if(
      all_, [](const Notice& notice) { return notice.topic == "fault" && notice.shown_at >= 0; });
}

void Notices::withdraw(std::string_view topic) {
  std::erase_if(all_, [topic](const Notice& notice) { return notice.topic == topic; });
}

void Notices::answer(std::size_t index, int action) {
  const Notice notice = std::move(all_.at(index));
  all_.erase(all_.begin() + static_cast<std::ptrdiff_t>(index));
  if (action >= 0) attempt(notice.actions.at(static_cast<std::size_t>(action)).run);
}

double Notices::expire(double now, const std::string& subject) {
  const auto time_left = [now](const Notice& notice) {
    return notice.shown_at + (notice.actions.empty() ? 4 : 12) - now;
  };
  for (Notice& notice : all_) {
    if (notice.shown_at >= 0) continue;
    notice.shown_at = now;
    notice.subject = subject;
  }
  std::erase_if(all_, [&](const Notice& notice) {
    if (notice.subject != subject && !is_about_program(notice)) return true;
    return notice.tone == Notice::Tone::news && time_left(notice) <= 0;
  });
  double next = -1;
  for (const Notice& notice : all_) {
    if (notice.tone != Notice::Tone::news) continue;
    next = next < 0 ? time_left(notice) : std::min(next, time_left(notice));
  }
  return next;
}

}  // namespace tric

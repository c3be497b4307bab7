#include "tool/guest/pacer.hpp"

#include <utility>

namespace tric {
namespace {

constexpr double seconds_for_a_score = 8;
// With more steps than this to show, the others at the table would be kept waiting.
constexpr std::size_t long_backlog = 6;

}  // namespace

void Pacer::add(SeenStep seen) { steps_.push_back(std::move(seen)); }

void Pacer::clear() { *this = {}; }

double Pacer::pause(double pace) const {
  const SeenTable& table = shown()->table;
  if (hurried_ || !table.dealt() || table.sees_mover()) return 0;
  if (steps_.size() > long_backlog) return table.turn ? pace / 4 : seconds_for_a_score / 4;
  if (!table.turn) return seconds_for_a_score;
  const bool trick_ended = table.trick.empty() && table.last_trick;
  return trick_ended || table.phase != Phase::play ? pace * 2 : pace;
}

std::optional<double> Pacer::due(double pace) const {
  if (steps_.size() < 2) return std::nullopt;
  return shown_at_.value_or(0) + pause(pace);
}

void Pacer::update(double now, double pace) {
  if (!shown_at_ && !steps_.empty()) shown_at_ = now;
  if (const std::optional<double> next = due(pace); !next || now < *next) return;
  steps_.pop_front();
  shown_at_ = now;
  hurried_ = false;
}

}  // namespace tric

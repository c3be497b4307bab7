#include "tool/session/why.hpp"

#include "engine/review/example.hpp"
#include "engine/review/explain.hpp"

namespace tric {

void Why::start(const PlayerView& view, const Explain& explain) {
  clear();
  view_ = view;
  explaining_.start(
      [view, explain](const std::stop_token& stop, const Background<Advice>::Post& post) {
        if (const std::optional<Explanation> told = explain(view, stop)) post({.told = *told});
      });
}

void Why::hint(const PlayerView& view) {
  start(view, [](const PlayerView& seen, const std::stop_token& stop) {
    return explain_hint(seen, {stop});
  });
}

void Why::judge(const PlayerView& view, const Move& move) {
  start(view, [move](const PlayerView& seen, const std::stop_token& stop) {
    return explain_move(seen, move, {stop});
  });
}

void Why::compare(const PlayerView& view, const Move& one, const Move& other) {
  start(view, [one, other](const PlayerView& seen, const std::stop_token& stop) {
    return explain_pair(seen, one, other, {stop});
  });
}

void Why::of_decision(const PlayerView& view, const Decision& decision,
                      const std::optional<Move>& other) {
  start(view, [decision, other](const PlayerView& seen, const std::stop_token& stop) {
    return explain_decision(seen, decision, other, {stop});
  });
}

void Why::advise(const PlayerView& view, const std::optional<Move>& move) {
  clear();
  view_ = view;
  explaining_.start([view, move](const std::stop_token& stop, const auto& post) {
    if (const std::optional<Advice> advice = tric::advise(view, move, {stop})) post(*advice);
  });
}

void Why::clear() {
  explaining_.cancel();
  stop_showing();
  opened_ = false;
}

std::optional<double> Why::update(double now) {
  explaining_.poll();
  if (finding_.poll() && *finding_.latest()) {
    demonstration_.emplace((*finding_.latest())->history, view_.seat);
  }
  return demonstration_ ? demonstration_->update(now) : std::nullopt;
}

const Explanation* Why::explanation() const {
  return explaining_.latest() ? &explaining_.latest()->told : nullptr;
}

bool Why::can_show() const {
  const Explanation* told = explanation();
  return told != nullptr && !told->ledger.empty() && told->best != told->move &&
         told->loss > told->margin;
}

void Why::show() {
  if (!can_show()) return;
  finding_.start(
      [view = view_, told = *explanation()](const std::stop_token& stop, const auto& post) {
        post(example_of(view, told, stop));
      });
}

void Why::steer(const std::function<void(Demonstration&)>& change) {
  if (demonstration_) change(*demonstration_);
}

void Why::stop_showing() {
  finding_.cancel();
  demonstration_.reset();
}

}  // namespace tric

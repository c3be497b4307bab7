#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "tool/features/debugging/breakpoint.hpp"
#include "tool/session/second_opinion.hpp"

namespace tric {

// Finds the places of the line shown at which the breakpoints stop, and stops autoplay there. They
// stay from match to match. They tell nothing that the viewer may not know, and sleep while a match
// keeps secrets.
class Breakpoints {
 public:
  static constexpr std::size_t most = 8;

  Breakpoints(Session& session, const SecondOpinion& opinion)
      : session_(session), opinion_(opinion) {}

  const std::vector<Breakpoint>& all() const { return all_; }
  void set(std::vector<Breakpoint> breakpoints);
  bool has(Breakpoint::Kind kind) const;
  // Goes on, without pauses, to the next stop. From the end of a match it begins again.
  void run();
  void run_to_disagreement();

  // Call in each frame, before the session's update.
  void update();
  // Autoplay must not pass a move that has still to be judged.
  bool hold_autoplay() const;

  bool asleep() const { return session_.gate.open_record() == nullptr; }
  // The causes, by the count of steps.
  const std::map<int, std::vector<Text>>& stops() const { return stops_; }
  std::size_t unjudged() const { return questions_.size(); }

 private:
  using Judgements = std::map<int, Judgement>;

  void follow_line();
  void find_stops();
  void try_before(const Breakpoint& breakpoint, const Match& match, const Move* move, bool opens);
  void judge_next();
  void stop_autoplay();

  Session& session_;
  const SecondOpinion& opinion_;
  std::vector<Breakpoint> all_;
  bool changed_ = false;
  std::int64_t stamp_ = -1;
  int opening_ = 0;
  int askings_ = 0;
  std::optional<int> left_from_;  // where autoplay began, which does not stop it again

  std::shared_ptr<const History> line_ = std::make_shared<History>();
  std::map<int, std::vector<Text>> stops_;
  std::map<int, std::set<Breakpoint::Kind>> questions_;
  Judgements judgements_;
  std::shared_ptr<Player> second_;  // only the worker asks it
  Background<Judgements> judging_;
};

}  // namespace tric

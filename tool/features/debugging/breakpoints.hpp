#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "tool/features/debugging/breakpoint.hpp"
#include "tool/panels/workspace.hpp"
#include "tool/session/second_opinion.hpp"

namespace tric {

// Finds the places of the line shown at which the breakpoints stop, and stops autoplay there. They
// stay from match to match, and through a restart. They tell nothing that the viewer may not know,
// and sleep while a match keeps secrets.
class Breakpoints {
 public:
  static constexpr std::size_t most = 8;

  Breakpoints(Workspace& workspace, const SecondOpinion& opinion);

  const std::vector<Breakpoint>& all() const { return all_; }
  void set(std::vector<Breakpoint> breakpoints);
  // Throws Error if there is no room for it.
  void add(const Breakpoint& breakpoint);
  bool has(Clause::Kind kind) const;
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
  // Nothing unless it holds, and else what there is to say of it.
  using Met = std::optional<Text>;
  struct Juncture;
  Met plainly(const Clause& condition, const Juncture& here);
  Met by_its_words(const Clause& condition, const Juncture& here);
  Met by_judgement(const Clause& condition, const Juncture& here);
  void try_at(const Breakpoint& breakpoint, const Juncture& here);
  void judge_next();
  void stop_autoplay();

  Workspace& workspace_;
  Session& session_;
  const SecondOpinion& opinion_;
  std::vector<Breakpoint> all_;
  bool edited_ = false;  // so that those stored, if they come late, do not replace these
  bool changed_ = false;
  std::int64_t stamp_ = -1;
  int opening_ = 0;
  int askings_ = 0;
  std::optional<int> left_from_;  // where autoplay began, which does not stop it again

  std::shared_ptr<const History> line_ = std::make_shared<History>();
  std::map<int, std::vector<Text>> stops_;
  std::map<int, std::set<Clause::Kind>> questions_;
  Judgements judgements_;
  std::shared_ptr<Player> second_;  // only the worker asks it
  Background<Judgements> judging_;
};

}  // namespace tric

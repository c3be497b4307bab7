#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

#include "engine/ai/player_spec.hpp"
#include "engine/ideas/explanation.hpp"
#include "engine/review/grading.hpp"
#include "engine/text/voice.hpp"
#include "tool/bots/audit_figures.hpp"
#include "tool/bots/kept_play.hpp"

namespace tric {

// The examples are graded again with this many times the effort: by default, the review's.
inline constexpr int example_effort_factor = 5;

// One player's decisions, graded over many matches. It takes each seat in turn.
struct AuditPlan {
  PlayerSpec player;
  // Without one: a novice and a club, who give the player a trump whenever they can, so that it
  // has to return a card.
  std::optional<PlayerSpec> field;
  std::optional<PlayerSpec> versus;  // only the decisions that this one would make otherwise
  Setup setup;
  int matches = 1;
  std::uint64_t seed = 0;
  int threads = 1;
  int effort = default_review_effort / example_effort_factor;
  int worst = 10;  // examples, beside those of the groups
  Voice voice;     // for a built-in player's reasons
  PlayerMaker maker = start_player;
};

struct AuditPlace {
  std::shared_ptr<const KeptPlay> play;  // with the player's own reasoning
  int match = 0;                         // from 0
  int at = 0;
  Seat seat = Seat::south;
};

// With its quick grade.
struct AuditedMove : AuditPlace {
  Move move;
  Move best;
  double loss = 0;
  bool is_error = false;
};

struct AuditedBeliefs : AuditPlace {
  Move move;
  BeliefScore score;
  std::size_t impossible = 0;  // cards
  Text flaw;                   // of the first of those
};

// An error that is worth a look.
struct AuditExample : AuditPlace {
  Explanation grade;
  std::optional<Move> other;         // that of `versus`
  std::optional<std::size_t> group;  // the first of those that lead that it is in
};

struct AuditResult {
  int matches = 0;    // finished; fewer than planned if it was stopped or met a fault
  int decisions = 0;  // the unforced ones
  int graded = 0;
  double loss = 0;                 // these two are means over the graded ones
  double usual = 0;                // the same as `loss`, or else that of the moves of `versus`
  std::vector<AuditedMove> moves;  // the graded ones, which the groups' members count
  std::vector<LossGroup> groups;
  std::vector<std::size_t> leading;    // the first few of `groups` that stand out
  std::vector<AuditExample> examples;  // the worst first
  AuditFigures figures;
  // All with one that can't be true or, if there are none, the poorest few. The worst first.
  std::vector<AuditedBeliefs> beliefs;
  int left_out = 0;  // replies with a part that could not be used
  Text left_out_cause;
  std::vector<Phase> untested;
  std::optional<BotFault> fault;
};

using AuditProgress = std::function<void(int matches, int graded)>;

// The result does not depend on the number of threads. `progress` is called on one at a time. After
// a stop, or a fault of an outside bot, the result is that of the decisions graded so far. Any
// other Error is thrown, as is that of a bot that can't be started.
AuditResult run_audit(const AuditPlan& plan, const AuditProgress& progress = {},
                      const std::stop_token& stop = {});

}  // namespace tric

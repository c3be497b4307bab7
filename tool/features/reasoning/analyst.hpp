#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "engine/ai/analysis.hpp"
#include "engine/ai/belief_check.hpp"
#include "engine/ai/deal_figures.hpp"
#include "engine/ai/policy_player.hpp"
#include "engine/solver/solver.hpp"
#include "tool/session/session.hpp"

namespace tric {

// What one seat can work out about the cards that it can't see.
struct Beliefs {
  Seat seat = Seat::south;
  std::vector<CardBelief> cards;
  std::shared_ptr<const BeliefJudge> judge;  // for a bot's own
};

// Whether its deals can be drawn again with no file of weights.
bool by_the_built_in_search(const Decision& decision);

// Works, in the background, on whichever place is shown, with what the gate gives out there. Its
// answers are tagged with the gate's stamp, and it gives none for any other.
class Analyst {
 public:
  explicit Analyst(Session& session) : session_(session) {}

  // Call in each frame.
  void update();

  // For the move to be made here: what was stored, or else the expert's figures. Null until known,
  // and wherever the gate gives no advice.
  const Decision* decision() const;
  // The one that has the expert's values: decision() itself, unless another player made that.
  const Decision* expert() const;
  // Whether a decision shown in this match has had a bot's standard error.
  bool has_met_a_log() const { return log_met_in_ == session_.place.opening(); }
  bool is_stored() const { return current() && stored_; }
  bool busy() const { return figures_.busy(); }
  const std::optional<Text>& failure() const { return figures_.failure(); }
  const Beliefs* beliefs() const;
  // The built-in policy's chance of making a move, if that is one that it weighs.
  std::optional<double> prior(const Move& move) const;
  // A candidate's spread of tricks on the deals of decision(). It comes after the values.
  const MoveFigures* spread(const Move& move) const;

  // Refines the expert's figures, ten times as far with each call.
  void think_longer();
  bool thinking_longer() const { return figures_.busy() && effort_ > default_effort; }
  void stop_thinking() { figures_.cancel(); }

  void pick(const std::optional<Move>& candidate);
  std::optional<Move> picked() const { return current() ? picked_ : std::nullopt; }
  const LikelyLine* line() const;

 private:
  using Spreads = std::vector<std::pair<Move, MoveFigures>>;

  bool current() const { return stamp_ == session_.gate.stamp(); }
  bool computer_is_deciding() const;
  void restart();
  void start_figures();
  void take_figures(bool done);
  void start_spreads();

  Session& session_;
  std::int64_t stamp_ = -1;
  bool waiting_ = false;  // for the computer's own decision, which will be the one to show
  std::optional<Decision> stored_;
  std::optional<Decision> expert_;
  int log_met_in_ = -1;  // an opening
  int effort_ = default_effort;
  std::optional<Move> picked_;
  std::vector<PolicyScore> priors_;
  // Only the worker of `figures_` uses it. What it learns at one step speeds up the next.
  std::shared_ptr<Solver> solver_ = std::make_shared<Solver>(std::size_t{64} << 20U);
  Background<Decision> figures_;
  bool spreads_due_ = false;
  Background<Spreads> spreads_;
  Background<Beliefs> beliefs_;
  Background<LikelyLine> line_;
};

}  // namespace tric

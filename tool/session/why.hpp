#pragma once

#include <functional>
#include <optional>

#include "engine/game/decision.hpp"
#include "engine/game/player_view.hpp"
#include "engine/game/record.hpp"
#include "engine/review/advice.hpp"
#include "tool/session/background.hpp"
#include "tool/session/demonstration.hpp"

namespace tric {

// One explanation, as far as the user has gone into it: the sentence, then the ledger (Why?), then
// a deal that shows it (Show me). It knows only the view that it is given, and works in the
// background.
class Why {
 public:
  // Each drops what was there. The seat of `view` must be to move.
  void hint(const PlayerView& view);
  void judge(const PlayerView& view, const Move& move);  // against the best
  void compare(const PlayerView& view, const Move& one, const Move& other);
  void of_decision(const PlayerView& view, const Decision& decision,
                   const std::optional<Move>& other);
  void advise(const PlayerView& view, const std::optional<Move>& move);  // as the coach does
  void clear();

  // Call in each frame. Gives the seconds until it has more to do, if time is all that it waits
  // for.
  std::optional<double> update(double now);

  bool working() const { return explaining_.busy(); }
  const Explanation* explanation() const;  // null until it is known
  const std::optional<Advice>& advice() const { return explaining_.latest(); }  // after advise()
  const std::optional<Text>& failure() const { return explaining_.failure(); }
  Seat seat() const { return view_.seat; }
  bool tricks_wanted() const { return view_.contract != Contract::no_tricks; }

  bool opened() const { return opened_; }
  void open(bool opened) { opened_ = opened; }

  // Whether Show me is on offer: in the play, for two moves of which one is better.
  bool can_show() const;
  void show();
  bool finding_deal() const { return finding_.busy(); }
  bool found_no_deal() const { return finding_.latest() && !*finding_.latest(); }
  const std::optional<Demonstration>& demonstration() const { return demonstration_; }
  void steer(const std::function<void(Demonstration&)>& change);
  void stop_showing();

 private:
  using Explain =
      std::function<std::optional<Explanation>(const PlayerView&, const std::stop_token&)>;
  void start(const PlayerView& view, const Explain& explain);

  PlayerView view_;
  bool opened_ = false;
  std::optional<Demonstration> demonstration_;
  Background<Advice> explaining_;
  Background<std::optional<Record>> finding_;
};

}  // namespace tric

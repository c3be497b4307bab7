#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <vector>

#include "engine/game/real_round.hpp"
#include "tool/session/session.hpp"

namespace tric {

// Follows a real game: keeps the match on the table in step with what is entered. All that it knows
// can be read from that match again, so it needs no storage of its own.
class Follower {
 public:
  // A card that is being named, by keys or for a correction.
  struct Choice {
    std::optional<int> rank;
    std::optional<Suit> suit;
    bool correcting = false;
    std::optional<Card> wrong;

    bool begun() const { return rank || suit || correcting; }
  };

  explicit Follower(Session& session) : session_(session) {}
  void update();

  // The round being entered or corrected, as it is stored, while the table shows its end. Else
  // null.
  const RealRound* round() const { return shown_ && round_ ? &*round_ : nullptr; }
  // Those that the question takes, and why it does not take another. A gift goes to `receiver`.
  CardSet open_cards() const { return open_cards_; }
  RealRound::Entry entry_for(Card card) const;
  Seat receiver() const { return receiver_; }
  const Choice& choice() const { return choice_; }
  // Of the last thing tried; else empty.
  const Text& refusal() const { return refusal_; }
  // Just after a correction: each entry that it can have meant, and the one that was changed.
  const std::vector<RealRound::Correction>& corrections() const { return corrections_; }
  std::size_t correction_made() const { return correction_made_; }
  bool takes_keys() const;
  bool can_undo() const;
  bool can_revisit() const;

  // These wait their turn behind an entry that is being stored, so that none is lost, and each
  // answers the question that then stands.
  void type(char key);
  void press(Card card);
  void enter(const RealRound::Entry& entry);
  void choose_receiver(Seat seat);
  void set_correcting(bool on);
  void make_correction(std::size_t index);
  // At the start of a round, it goes back to the end of the one before.
  void undo();

  // Begins a correction in the round shown, even if the match has gone on or is over.
  void revisit();

 private:
  void in_turn(std::function<void()> action);
  void follow_match();
  void prepare_question();
  void take_key(char key);
  void take_card(Card card);
  void change(const std::function<void(RealRound&)>& edit);
  void tell(int start, std::vector<Step> steps);

  Session& session_;
  int opening_ = 0;
  std::int64_t stamp_ = -1;
  bool begun_ = false;  // something has been entered since the match was opened
  bool shown_ = false;
  std::optional<int> revisited_;  // the step at which that round ends
  std::optional<Match> told_;     // what `round_` stands for
  std::optional<RealRound> round_;
  std::optional<RealRound> storing_;
  std::deque<std::function<void()>> waiting_;
  Seat receiver_ = Seat::west;
  CardSet open_cards_;
  Choice choice_;
  Text refusal_;
  std::vector<RealRound::Correction> corrections_;
  std::size_t correction_made_ = 0;
};

}  // namespace tric

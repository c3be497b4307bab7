#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/game/player_view.hpp"
#include "engine/review/debrief.hpp"
#include "engine/review/summary.hpp"
#include "engine/study/step_notes.hpp"
#include "tool/session/place.hpp"
#include "tool/session/seen_table.hpp"

namespace tric {

// The one way from a match to anything that is drawn, copied or exported.
//
// A match is guarded while it is unfinished and a human has a seat in it. The const functions give
// out only what has been paid for: what that human's seat knows, and whatever the aids marked so
// far cover. Each of the others gives out more, and first marks the aid. A match from a real
// table holds only what its players have seen, so there every hand may be looked at.
class Gate {
 public:
  Gate(Place& place, Notices& notices) : place_(place), notices_(notices) {}

  // Changes whenever what is given out does: an answer worked out for one stamp is of no use at
  // another.
  std::int64_t stamp() const { return stamp_; }
  Viewer viewer() const { return viewer_; }
  const SeenTable& table() const { return table_; }
  const Text& narration() const { return narration_; }  // of the step that led here
  // What a seat knows here, if the viewer sees its hand and that hand is known.
  std::optional<PlayerView> view(Seat seat, std::optional<std::uint64_t> seed = {}) const;
  std::optional<PartView> part_view(Seat seat, std::optional<std::uint64_t> seed = {}) const;
  // The view to show beliefs for: the viewer's or, with all hands open, the mover's. None if the
  // seat saw more than is known.
  std::optional<PlayerView> own_view() const;
  // Every card, with all hands open and known. Else null.
  const Match* open_match() const;
  // For looking ahead on the line shown. Both are null while the match keeps secrets.
  const Record* open_record() const;
  const Decision* open_decision(int step) const;  // stored for the move after `step` steps
  // How a branch begins, and what was written on it. Empty while hands are closed.
  Text branch_opening(LineId line) const;
  std::string comment(LineId line) const;

  // Whether the best move here may be shown. Without that, the next two give nothing.
  bool advises() const;
  std::optional<Move> move_made() const;
  const Decision* stored_decision() const;
  // The review of the line shown, as far as the viewer's hands go.
  std::vector<Grade> grades() const;
  std::optional<Grade> grade_here() const;
  PerSeat<std::optional<PlayerSummary>> summaries() const;
  // In gate_choices.cpp. A seat's choices in a finished round of the main line, made or only tried,
  // each with its table as that seat saw it.
  struct PastChoices {
    std::vector<OwnChoice> choices;
    std::vector<SeenTable> tables;
  };
  PastChoices own_choices(Seat seat, int round) const;

  void see_as(Viewer viewer);
  // Whose turn it is at a covered table. That human may see their cards with no mark.
  std::optional<Seat> waiting_human() const;
  // Gets advice for the place shown, if the viewer sees the mover's hand.
  void ask_for_advice();
  bool advice_asked_for() const { return advice_ == Advice::asked_for; }
  // Hides the answer and all hands but the mover's, until another place is shown.
  void pose_question();
  bool question_posed() const { return advice_ == Advice::withheld; }
  void end_question();

  // In gate_notes.cpp. Nobody can tell what words give away, so one seat gets only the notes
  // written for its view. `all` is for someone who asks for the others; a match that keeps secrets
  // withholds them even so.
  enum class Notes : std::uint8_t { viewers, all };
  std::vector<StepNote> notes(Notes which = Notes::viewers) const;  // along the line shown
  std::vector<StepNote> notes_here(Notes which = Notes::viewers) const;
  // An empty note for the place and the viewer.
  StepNote begin_note() const;
  void change_note(const StepNote& before, const StepNote& after);
  // The same, with `news` that offers to undo it.
  void replace_note(const StepNote& before, const StepNote& after, const Text& news);

  // For the clipboard, files and the lab.
  const Record& hand_out_record();
  const Match& hand_out_table();
  Review hand_out_review();  // of the line shown, as far as it goes
  bool handing_out_marks() const { return keeps_secrets(place_.record()); }
  // The same for a stored match that is not the one on the table.
  static void hand_out(DatabaseWorker& database, MatchId id,
                       const std::function<void(const Record&)>& use);
  // Whether a stored match has cards that nothing may show without a mark.
  static bool keeps_secrets(const Record& record);

 private:
  friend class LivePlay;
  friend class Reviewer;
  friend class Session;
  enum class Advice : std::uint8_t { usual, asked_for, withheld };

  void mark(Aid aid);
  void mark_advice();
  void mark_cards_seen();  // those of the round under way
  // Call whenever the place or the players have changed. `at_hand` are the seats that are moved
  // for at this window.
  void follow(Place::Change change, SeatSet at_hand);
  void open();
  void refresh();
  bool guarded() const;
  bool entitled(Viewer viewer) const;
  bool advises_unasked() const;
  bool reviews_shown() const;
  bool can_judge();

  Place& place_;
  Notices& notices_;
  std::int64_t stamp_ = 0;
  Viewer viewer_;
  Viewer before_question_;
  bool closed_ = false;    // the viewer is a player's own, and follows the play
  bool entering_ = false;  // the last round is a real one, and has cards that are not known yet
  Advice advice_ = Advice::usual;
  bool mover_known_ = false;  // all that the seat to move has seen
  SeatSet at_hand_;
  SeenTable table_;
  Text narration_;
};

}  // namespace tric

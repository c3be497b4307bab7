#pragma once

#include <array>
#include <optional>

#include "engine/game/match.hpp"
#include "engine/notation/statement.hpp"

namespace tric {

// The statements of one deal or position, gathered in any order. A line number of 0 means that
// the statement was not given.
class TableDraft {
 public:
  // `first` is the statement that begins it, which add() must still be given.
  explicit TableDraft(const Statement& first);

  void add(const Statement& statement);
  bool is_position() const { return is_position_; }
  int hands_given() const;

  // `setup` with the round, the dealer and the past of a record's first round.
  Setup first_round(Setup setup, bool is_dealt) const;
  // Checks that what a later round says of itself follows from `match`.
  void check_follows(const Match& match) const;
  // The fault, if a hand is left out. The play of a whole round makes up for it.
  std::optional<LineError> missing_hand() const;
  Step step(const RuleSet& rules) const;

 private:
  int line_of(Keyword word) const { return lines_[static_cast<std::size_t>(word)]; }
  void add_hand(const Statement& statement);
  void add_kitty(const Statement& statement);
  void add_used(const Statement& statement);
  CardSet deal_cards(const std::vector<Card>& cards, int line);
  Position position(const RuleSet& rules) const;

  bool is_position_;
  int first_line_;
  std::array<int, static_cast<std::size_t>(Keyword::contract) + 1> lines_{};
  PerSeat<int> hand_lines_;
  PerSeat<int> kept_lines_;
  std::array<int, 64> card_lines_{};  // by Card::index()
  Setup past_;
  Deal deal_;
  CardSet kitty_;
  Position position_;
};

}  // namespace tric

#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "engine/game/history.hpp"

namespace tric {

// A round at a real table, entered card by card by whoever sits at South. It asks for all that this
// seat sees, in the order in which that happens, and for nothing else. It is only its entries, so
// any of them can be taken back.
class RealRound {
 public:
  static constexpr Seat own_seat = Seat::south;

  // For cards that South did not see, or can't remember.
  struct Skip {
    bool operator==(const Skip&) const = default;
  };
  // A gift must be a Move, as it names its receiver. Any other card may be either.
  using Entry = std::variant<Card, Move, Skip>;

  enum class Asked : std::uint8_t {
    first_six,
    hand,
    kitty,
    discard,
    contract,
    gift,
    answer,  // to South's gift, whether automatic or chosen, or South's own to a trump
    play,
    nothing,  // the round is over
  };
  struct Question {
    Asked asked = Asked::nothing;
    Seat seat = own_seat;  // whose cards, or whose move
    CardSet entered;       // where several cards are asked for: those so far
    int wanted = 0;        // and how many in all
    bool can_skip = false;
    SeatSet receivers;         // of a gift that South would see
    SeatSet unseen_receivers;  // and of one that it would not
  };

  // One way to put a card right.
  struct Correction {
    Text where;  // the entry that was wrong
    std::vector<Entry> entries;
  };

  // `before` is the match up to the deal.
  explicit RealRound(const Match& before);
  // The last round of the main line, as South entered it. None if that holds more than South saw.
  static std::optional<RealRound> of(const History& history);

  Question question() const;
  const Match& match() const { return match_; }
  int start() const { return before_.steps(); }  // the index of its deal
  // Its deal and its moves. With the last card, all that follows from the play is filled in.
  std::vector<Step> steps() const;
  const std::vector<Entry>& entries() const { return entries_; }

  // Why `entry` can't be next; empty if it can.
  Text refusal(const Entry& entry) const;

  // One for each entry of `wrong` that can have been `right`. Other entries of the two change only
  // as far as they must. The smallest change is first, and of those the latest. Throws Error if
  // there is none.
  std::vector<Correction> corrections(Card wrong, Card right) const;

  // Each throws Error, and changes nothing, if the round would be impossible.
  void enter(const Entry& entry);
  void undo();
  void take_out(Card card);  // one of the question's `entered`
  void enter_anew(std::span<const Entry> entries);

 private:
  bool holds_cards(Seat seat) const { return seat == own_seat && !watching_; }
  std::optional<Question> own_cards_question() const;
  Question move_question() const;
  std::optional<Move> as_move(const Entry& entry) const;
  Text refuse_card(const Question& question, Card card) const;
  Text refuse_answer(Card card) const;
  void add(const Entry& entry);
  void add_card(const Question& question, Card card);
  void make(const Move& move);
  void replay();
  Text name_of_entry(std::size_t index) const;
  std::optional<Entry> next_entry(const PartRound& told, std::span<const Move> moves) const;

  Match before_;
  bool asks_first_six_;
  std::vector<Entry> entries_;
  // The rest follows from those.
  Deal deal_ = unseen_deal();
  std::vector<Move> moves_;
  Match match_;
  CardSet discards_;
  bool first_six_skipped_ = false;
  bool watching_ = false;  // the whole hand was skipped
  bool kitty_skipped_ = false;
};

}  // namespace tric

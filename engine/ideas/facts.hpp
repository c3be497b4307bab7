#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "engine/ideas/card_count.hpp"

namespace tric {

// A kind of decision, which has maxims of its own.
enum class Occasion : std::uint8_t {
  call,
  gift,
  discard,  // or the card handed back for a trump
  lead,
  follow,  // or trump
  throw_away,
  // The last four again, in No tricks.
  bury,
  lead_to_lose,
  follow_to_lose,
  shed,
};
inline constexpr std::array all_occasions{
    Occasion::call,           Occasion::gift,       Occasion::discard, Occasion::lead,
    Occasion::follow,         Occasion::throw_away, Occasion::bury,    Occasion::lead_to_lose,
    Occasion::follow_to_lose, Occasion::shed};
std::string_view keyword(Occasion occasion);
Text title(Occasion occasion);

// What a seat can see or count about a move. Yes is 1 and no is 0. A card is *out* if an opponent
// may hold it, and *top* if no higher one is. Cards *touch* if none that is out lies between them,
// and then have the same facts. A *side* suit is not trumps.
enum class Fact : std::uint8_t {
  // The same for every move.
  cards_left,
  has_trumps,
  trumps_held,
  trumps_out,
  trump_surplus,  // held, less out
  top_trumps,
  side_tops,
  plays_last,
  ruffing,
  can_win,  // with the trick as it stands
  can_lose,
  balance,  // if the exchange hangs on the call
  later_calls,
  suit_counts_most,
  // A call.
  call_kind,  // 0 for a suit, 1 for No trump, 2 for No tricks
  behind,     // the contract that counts most
  // The suit of a card.
  trump,
  length,
  out,
  surplus,  // length, less out
  share,    // twice the length, less out: above 0 it is more than a third
  tops,
  draws,  // twice the tops, less out: from 0 they can draw all the rest
  non_tops,
  over_best,  // the cards out above the best that is held
  over_second,
  under_lowest,
  spare_guards,  // the cards beside the best, less those out above it
  longer_suits,  // side suits
  suit_danger,   // of its card that has most
  lackers,       // opponents known to have none
  ruffers,       // and who may hold a trump
  winners,       // the cards of it that beat the trick so far
  // The card itself.
  height,
  higher,  // out
  lower,
  own_higher,
  own_lower,
  touching,   // itself among them
  sequence,   // the same, if they head the suit
  solid,      // touching, less higher
  top_trump,  // while trumps are out
  danger,     // lower, less two for each lower card held
  wins,       // the trick as it stands
  sure,       // and the last player is not likely to beat it
  lower_winners,
  // A gift.
  prizes,        // the higher cards that the receiver may hold
  out_of_reach,  // the cards out above the best of those
  // A discard. Suits and top cards are those outside trumps.
  trumps_thrown,
  tops_thrown,
  honours_thrown,  // with at most two higher cards out
  suits_thrown,
  thrown_from_longest,
  thrown_over_lower,  // while a lower card of the suit stays
  thrown_under_higher,
  longest_kept,
  shortest_kept,
  guarded_kept,    // honours with a lower card for each higher one out
  dangerous_kept,  // with a danger of 2 or more
};
inline constexpr std::size_t fact_count = static_cast<std::size_t>(Fact::dangerous_kept) + 1;
std::string_view keyword(Fact fact);

class Facts {
 public:
  // For a fact that a move does not have.
  static constexpr int none = -128;

  constexpr Facts() { values_.fill(none); }
  constexpr int operator[](Fact fact) const { return values_[static_cast<std::size_t>(fact)]; }
  constexpr void set(Fact fact, int value) {
    values_[static_cast<std::size_t>(fact)] = static_cast<std::int8_t>(value);
  }
  bool operator==(const Facts&) const = default;

 private:
  std::array<std::int8_t, fact_count> values_{};
};

// A decision as its seat meets it. Nothing in it comes from a search.
class Situation : public CardCount {
 public:
  // The view must outlive it, and it must be that seat's turn.
  explicit Situation(const PlayerView& seen);

  const PlayerView& view;
  Occasion occasion;

  // The move must be legal.
  Facts facts_of(const Move& move) const;
  std::vector<Facts> facts_of(std::span<const Move> moves) const;

  // The cards of the hand that touch it, itself among them. The card to beat parts them too.
  CardSet equals(Card card) const;
  bool wins(Card card) const;
  bool is_sure(Card card) const;
  int danger(Card card, CardSet held) const;
  // The card of a suit, which must be held, that has most danger.
  Card most_exposed(Suit suit) const;
  // The higher cards that a gift may fetch.
  CardSet prizes(Card gift, Seat receiver) const;
  // These three are of side suits, at a discard or a return.
  CardSet honours(CardSet cards) const;
  CardSet guarded(CardSet kept) const;
  CardSet dangerous(CardSet kept) const;

 private:
  void note_call();
  void note_hand();
  void prepare_discards();
  void note_suit(Facts& facts, Suit suit) const;
  void note_card(Facts& facts, Card card) const;
  void note_discard(Facts& facts, CardSet thrown) const;

  CardSet top_cards_ = tops();
  int best_count_ = 0;
  Facts common_;
  // What the thousands of discards from one hand share.
  CardSet honours_;
  CardSet longest_side_suits_;
  std::array<CardSet, 64> runs_{};  // by a card's index
};

}  // namespace tric

#pragma once

#include <map>
#include <span>

#include "engine/game/review.hpp"
#include "tool/session/seen_table.hpp"
#include "tool/sheets/pen.hpp"

// Cards on paper. Each of these is given only what the reader may see.
namespace tric {

struct HandBox {
  Seat seat = Seat::south;
  Text about;  // after the name
  SeenCards cards;
  CardSet underlined;
  CardSet rings;
  bool to_move = false;
};
Html hand_box(const Pen& pen, const HandBox& box);
// "caller · tricks: 3/8", with `less` tricks left out.
Text progress_of(const SeenTable& table, Seat seat, int less = 0);

// "A♠ 10♥", each with a ring if it is among `rings`.
Html card_row(const Pen& pen, CardSet cards, CardSet rings = {});

struct TrickMarks {
  std::map<int, Verdict> verdicts;  // by the index of a card
  CardSet rings;
};
// The seats are the rows and the tricks the columns.
Html trick_grid(const Pen& pen, std::span<const Trick> finished, const Trick& unfinished,
                Contract contract, const TrickMarks& marks);
Text trick_key();

// The exchanges, the kitty and the discards, as far as they are seen.
Html before_play(const Pen& pen, const SeenTable& table, CardSet rings = {});
// The three hands as they are now, and the unfinished trick.
Html hands_now(const Pen& pen, const SeenTable& table, CardSet rings = {});

// "Round 2 of 18 · ♠ Spades"
Text round_heading(const SeenTable& table);
// Empty for the standard game.
Text unusual_rules(const RuleSet& rules);

// Words beside a heading in the margin.
Html remark(const Html& margin, const Html& words);

}  // namespace tric

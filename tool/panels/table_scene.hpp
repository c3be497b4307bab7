#pragma once

#include <optional>
#include <vector>

#include "engine/ideas/explanation.hpp"
#include "tool/session/seen_table.hpp"
#include "tool/ui/row.hpp"

namespace tric {

// A word or a figure beside a card in a hand.
struct CardTag {
  Card card;
  Text text;
  ui::Colour colour;
};

// Of the two bars on each card of a ledger.
inline constexpr ui::Colour ledger_best = ui::colour::good;
inline constexpr ui::Colour ledger_other = ui::colour::warning;

// What a TableView shows. Seats are named by the ui::Naming in force.
struct TableScene {
  const SeenTable& table;
  bool movable = true;             // whether the user may move for the seat whose turn it is
  Text prompt;                     // the line over the bottom hand
  CardSet pointed;                 // ringed, wherever they lie face up
  std::optional<Move> suggested;   // ringed too
  std::vector<CardTag> tags;       // the best card's first
  Text sheet_button;               // on the score sheet; none if empty
  bool lights_legal = true;        // whether legal cards are lit and the rest dimmed
  bool imagined = false;           // these are not the real cards, and the table says so
  std::vector<LedgerLine> ledger;  // drawn on the bottom hand
  bool ledger_figures = true;      // or else only bars
  bool turnable =
      false;  // a click on a name, or on a hand that is not to move, asks to turn it over
  bool picking = false;       // a click on any card that lies face up names it, and makes no move
  ui::Row::Body left_corner;  // the caller's own controls, on either side of the bottom name
  ui::Row::Body right_corner;
};

struct TableAction {
  std::optional<Move> move;  // as tried: it may be illegal
  bool sheet_button = false;
  std::optional<Seat> turned;
  std::optional<Card> picked;
};

}  // namespace tric

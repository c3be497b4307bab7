#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "engine/ai/deal_table.hpp"
#include "engine/ideas/estimate.hpp"

// What some of a table's deals add up to. All points are this round's, with no credit for later
// calls.
namespace tric {

using Rows = std::vector<std::size_t>;

// In the order in which they were drawn, which all but the last function here need.
Rows rows_where(const DealTable& table, std::span<const Wish> wishes);
// Of the weight of all the deals.
double share_of(const DealTable& table, const Rows& rows);

struct MoveFigures {
  std::size_t deals = 0;  // of the rows, those that it has met
  // The weighted mean. If it skipped deals it is, as in the search, the anchor's less the gap
  // between the two on the deals that both met.
  std::optional<ideas::Estimate> points;
  std::array<double, hand_size + 1> tricks{};  // the chance of ending with so many

  // The fewest tricks that it ends with, or fewer, in at least this share of the deals.
  int tricks_at(double share) const;
};
MoveFigures figures_of(const DealTable& table, std::span<const std::size_t> rows,
                       std::size_t column);

// Two columns. Their gap is the first's points less the second's.
struct MovePair {
  std::size_t one = 0;
  std::size_t other = 0;

  bool operator==(const MovePair&) const = default;
};
// None if either skipped the deal.
std::optional<int> gap_in(const DealTable& table, std::size_t row, MovePair pair);

// An unseen card whose place changes the gap by more than chance would.
struct TellingCard {
  Seat holder = Seat::south;
  Card card;
  double share = 0;  // of the deals, in which that seat holds it
  double gap_if_held = 0;
  double gap_otherwise = 0;

  Wish wish() const { return Wish::holds(holder, card); }
};
// Up to three, first the one that accounts for most of the gap's scatter.
std::vector<TellingCard> telling_cards(const DealTable& table, const Rows& rows, MovePair pair);

// Where the unseen cards lie in these deals, in the order of sorted(). They have no evidence.
std::vector<CardBelief> beliefs_among(const DealTable& table, const Rows& rows);

// How the values moved as the deals came in.
struct ValueCourse {
  std::vector<std::size_t> deals;           // after so many; each step multiplies them alike
  std::vector<std::vector<double>> points;  // for each column asked for, at each of those
};
// It begins once each of the columns has a value, and is empty if one never has.
ValueCourse course_of(const DealTable& table, const Rows& rows,
                      std::span<const std::size_t> columns);

// The largest first, and last the deals that either skipped.
void sort_by_gap(const DealTable& table, MovePair pair, Rows& rows);

}  // namespace tric

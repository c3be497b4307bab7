#include "engine/ai/deal_figures.hpp"

#include <algorithm>
#include <climits>
#include <cmath>

#include "engine/ai/belief/whereabouts.hpp"
#include "engine/ai/search/by_deal.hpp"

namespace tric {
namespace {

using ideas::Estimate;
using RowSpan = std::span<const std::size_t>;

// The rows that a column has met.
RowSpan met_by(const DealTable& table, RowSpan rows, std::size_t column) {
  return {rows.begin(), std::ranges::lower_bound(rows, table.columns()[column].cells.size())};
}

auto weights_in(const DealTable& table, RowSpan rows) {
  return [&deals = table.deals(), rows](std::size_t at) { return deals[rows[at]].weight; };
}

auto points_in(const DealTable& table, RowSpan rows, std::size_t column) {
  return [&cells = table.columns()[column].cells, rows](std::size_t at) {
    return cells[rows[at]].points;
  };
}

// Both must have met the rows.
Estimate gap_over(const DealTable& table, RowSpan rows, MovePair pair) {
  return ideas::estimate(rows.size(), weights_in(table, rows),
                         [&](std::size_t at) { return *gap_in(table, rows[at], pair); });
}

std::optional<Estimate> points_over(const DealTable& table, RowSpan rows, std::size_t column) {
  const auto by_the_leader = [&](std::size_t of) {
    return ai::by_the_leader(weights_in(table, rows), met_by(table, rows, of).size(),
                             points_in(table, rows, of), met_by(table, rows, table.leader()).size(),
                             points_in(table, rows, table.leader()));
  };
  const RowSpan own = met_by(table, rows, column);
  const RowSpan anchors = met_by(table, rows, table.anchor());
  if (own.empty()) return std::nullopt;
  if (column == table.anchor() || anchors.empty()) return by_the_leader(column);
  const Estimate base = by_the_leader(table.anchor());
  const Estimate gap =
      gap_over(table, own.size() < anchors.size() ? own : anchors, {table.anchor(), column});
  return Estimate{base.mean - gap.mean, own.size() == anchors.size()
                                            ? by_the_leader(column).margin
                                            : std::hypot(base.margin, gap.margin)};
}

CardSet unseen_in(const DealTable& table) {
  if (table.deals().empty()) return {};
  const SampledDeal& deal = table.deals().front();
  CardSet cards = deal.kitty | deal.discards;
  for (const CardSet hand : deal.hands) cards |= hand;
  return cards - table.view().hand - table.view().out;
}

// Some forty cards are tried, so the usual 95% range would let one through by chance.
bool is_beyond_chance(const DealTable& table, RowSpan rows, MovePair pair,
                      const TellingCard& telling) {
  constexpr double margins = 1.6;
  std::array<Rows, 2> parts;
  for (const std::size_t row : rows) {
    parts[table.deals()[row].hands[telling.holder].contains(telling.card) ? 1 : 0].push_back(row);
  }
  if (parts[0].empty() || parts[1].empty()) return false;
  const Estimate without = gap_over(table, parts[0], pair);
  const Estimate with = gap_over(table, parts[1], pair);
  return std::abs(with.mean - without.mean) > margins * std::hypot(with.margin, without.margin);
}

}  // namespace

Rows rows_where(const DealTable& table, std::span<const Wish> wishes) {
  Rows rows;
  for (std::size_t row = 0; row < table.deals().size(); ++row) {
    if (all_met(wishes, table.deals()[row].hands)) rows.push_back(row);
  }
  return rows;
}

double share_of(const DealTable& table, const Rows& rows) {
  double some = 0;
  double all = 0;
  for (const std::size_t row : rows) some += table.deals()[row].weight;
  for (const SampledDeal& deal : table.deals()) all += deal.weight;
  return rows.empty() ? 0 : some / all;
}

int MoveFigures::tricks_at(double share) const {
  int count = 0;
  for (; count < hand_size; ++count) {
    share -= tricks[static_cast<std::size_t>(count)];
    if (share <= 0) break;
  }
  return count;
}

MoveFigures figures_of(const DealTable& table, RowSpan rows, std::size_t column) {
  const RowSpan met = met_by(table, rows, column);
  MoveFigures found{met.size(), points_over(table, rows, column)};
  double total = 0;
  for (const std::size_t row : met) total += table.deals()[row].weight;
  for (const std::size_t row : met) {
    const auto tricks = static_cast<std::uint8_t>(table.columns()[column].cells[row].tricks);
    found.tricks[tricks] += table.deals()[row].weight / total;
  }
  return found;
}

std::optional<int> gap_in(const DealTable& table, std::size_t row, MovePair pair) {
  const std::vector<DealTable::Cell>& one = table.columns()[pair.one].cells;
  const std::vector<DealTable::Cell>& other = table.columns()[pair.other].cells;
  if (row >= one.size() || row >= other.size()) return std::nullopt;
  return one[row].points - other[row].points;
}

std::vector<TellingCard> telling_cards(const DealTable& table, const Rows& rows, MovePair pair) {
  constexpr std::size_t most = 3;
  struct Sum {
    double weight = 0;
    double gaps = 0;
  };
  const RowSpan both = met_by(table, met_by(table, rows, pair.one), pair.other);
  const CardSet unseen = unseen_in(table);
  Sum all;
  PerSeat<std::array<Sum, 64>> held{};
  for (const std::size_t row : both) {
    const SampledDeal& deal = table.deals()[row];
    const double gap = deal.weight * *gap_in(table, row, pair);
    const auto add = [&](Sum& sum) { sum = {sum.weight + deal.weight, sum.gaps + gap}; };
    add(all);
    for (const Seat seat : all_seats) {
      for (const Card card : deal.hands[seat] & unseen) {
        add(held[seat][static_cast<std::size_t>(card.index())]);
      }
    }
  }
  std::vector<TellingCard> ranked;
  for (const Card card : sorted(unseen)) {
    for (const Seat seat : all_seats) {
      const Sum& sum = held[seat][static_cast<std::size_t>(card.index())];
      if (sum.weight == 0 || sum.weight == all.weight) continue;
      ranked.push_back({seat, card, sum.weight / all.weight, sum.gaps / sum.weight,
                        (all.gaps - sum.gaps) / (all.weight - sum.weight)});
    }
  }
  std::ranges::stable_sort(ranked, std::greater(), [](const TellingCard& each) {
    const double change = each.gap_if_held - each.gap_otherwise;
    return each.share * (1 - each.share) * change * change;
  });
  std::vector<TellingCard> found;
  CardSet tried;
  for (const TellingCard& each : ranked) {
    if (tried.contains(each.card) || tried.size() == most) continue;
    tried.add(each.card);
    if (is_beyond_chance(table, both, pair, each)) found.push_back(each);
  }
  return found;
}

std::vector<CardBelief> beliefs_among(const DealTable& table, const Rows& rows) {
  const CardSet unseen = unseen_in(table);
  const ai::Whereabouts found =
      rows.empty() ? ai::Whereabouts() : ai::whereabouts(unseen, rows.size(), [&](std::size_t at) {
        return table.deals()[rows[at]];
      });
  std::vector<CardBelief> beliefs;
  for (const Card card : sorted(unseen)) {
    const auto slot = static_cast<std::size_t>(card.index());
    CardBelief& belief = beliefs.emplace_back(CardBelief{card, found.held[slot]});
    (table.deals().front().kitty.any() ? belief.kitty : belief.discards) = found.aside[slot];
  }
  return beliefs;
}

ValueCourse course_of(const DealTable& table, const Rows& rows, RowSpan columns) {
  constexpr std::size_t first_look = 10;
  ValueCourse course{.points = std::vector<std::vector<double>>(columns.size())};
  for (std::size_t count = rows.size(); count >= first_look; count = count * 5 / 6) {
    std::vector<double> now;
    for (const std::size_t column : columns) {
      const std::optional<Estimate> points = points_over(table, RowSpan(rows).first(count), column);
      if (points) now.push_back(points->mean);
    }
    if (now.size() < columns.size()) break;
    course.deals.insert(course.deals.begin(), count);
    for (std::size_t at = 0; at < now.size(); ++at) {
      course.points[at].insert(course.points[at].begin(), now[at]);
    }
  }
  return course;
}

void sort_by_gap(const DealTable& table, MovePair pair, Rows& rows) {
  std::ranges::stable_sort(rows, std::greater(), [&](std::size_t row) {
    return gap_in(table, row, pair).value_or(INT_MIN);
  });
}

}  // namespace tric

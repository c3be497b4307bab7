#include "storage/tables/line_rows.hpp"

#include <span>

#include "engine/notation/unseen_words.hpp"
#include "storage/tables/columns.hpp"
#include "storage/tables/unseen_column.hpp"

namespace tric::tables {
namespace {

// The rules fix the order of these fields' steps, so sorting them into columns loses nothing.
struct RoundRow {
  PerSeat<std::optional<std::string>> hands;
  std::optional<std::string> leader;
  std::optional<std::string> taken;
  std::optional<std::string> contract;
  std::string exchange;
  std::string discard;
  std::string plays;

  void operator()(const Deal& deal) {
    for (const Seat seat : all_seats) {
      hands[seat] = to_string(deal.first_six[seat]) + ' ' +
                    to_string(deal.hands[seat] - deal.first_six[seat]);
    }
    if (deal.unseen) taken = unseen_column(deal);
  }
  void operator()(const Position& position) {
    std::string numbers;
    for (const Seat seat : all_seats) {
      hands[seat] = to_string(position.hands[seat]);
      add_part(numbers, std::to_string(position.taken[seat]));
    }
    taken = numbers;
    leader = column(position.leader);
    contract = column(position.contract);
  }
  void operator()(const Move& move) {
    switch (move.kind) {
      case Move::Kind::call: contract = column(move.contract); break;
      case Move::Kind::discard: discard = move.is_known() ? to_string(move.cards) : "?"; break;
      case Move::Kind::play: add_part(plays, to_string(move.card())); break;
      default: add_part(exchange, to_string(move), ", ");
    }
  }
};

void write_round(sql::Connection& db, MatchId id, LineId line, std::span<const Step> steps,
                 const Match& after) {
  RoundRow row;
  for (const Step& step : steps) std::visit(row, step);
  sql::Query insert(db, "REPLACE INTO rounds VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)", id,
                    line, after.round_number(), after.steps(), column(after.round().caller()),
                    row.hands[Seat::south], row.hands[Seat::west], row.hands[Seat::east],
                    row.leader, row.taken, row.contract, row.exchange, row.discard, row.plays);
  const bool played_out = after.round().phase() == Phase::deal;
  for (const PerSeat<int>& numbers : {after.round().taken(), after.round().points()}) {
    for (const int number : numbers) insert.bind(played_out ? std::optional(number) : std::nullopt);
  }
  insert.next();
}

bool starts_round(const Step& step) { return !std::holds_alternative<Move>(step); }

// Those that reach step `from`.
void write_rounds(sql::Connection& db, MatchId id, const History& history, const Line& line,
                  int from) {
  const std::span<const Step> steps = line.steps;
  Match match = history.at(line.fork, line.id);
  std::size_t first = 0;
  for (std::size_t end = 1; end <= steps.size(); ++end) {
    match.apply(steps[end - 1], Deduce::no);
    if (end < steps.size() && !starts_round(steps[end])) continue;
    if (match.steps() >= from) {
      write_round(db, id, line.id, steps.subspan(first, end - first), match);
    }
    first = end;
  }
}

constexpr const char* select_rounds =
    "SELECT south, west, east, leader, taken, caller, contract, exchange, discard, plays, last_step"
    " FROM rounds WHERE match = ? AND line = ? ORDER BY round";

Step read_start(const sql::Query& row) {
  Deal deal;
  for (const Seat seat : all_seats) {
    const std::vector<Card> cards = stored_cards(row.text(static_cast<int>(seat)));
    deal.hands[seat] = as_set(cards);
    deal.first_six[seat] =
        as_set(std::span(cards).first(std::min<std::size_t>(first_seen, cards.size())));
  }
  if (row.is_null(3) && !row.is_null(4)) read_unseen_column(row.text(4), deal);
  if (row.is_null(3)) return deal;

  Position position{.contract = one_of(row.text(6), all_contracts),
                    .caller = one_of(row.text(5), all_seats),
                    .leader = one_of(row.text(3), all_seats),
                    .hands = deal.hands};
  const std::string taken = row.text(4);
  const std::vector<std::string_view> numbers = split(taken);
  if (numbers.size() != all_seats.size()) refuse_word(taken);
  for (const Seat seat : all_seats) {
    position.taken[seat] = parse_number(numbers[static_cast<std::size_t>(seat)]);
  }
  return position;
}

std::vector<Step> read_steps(sql::Connection& db, MatchId id, LineId line, int fork,
                             const RuleSet& rules) {
  std::vector<Step> steps;
  sql::Query row(db, select_rounds, id, line);
  while (row.next()) {
    if (!row.is_null(0)) steps.push_back(read_start(row));
    const std::ptrdiff_t before_exchange = std::ssize(steps);
    const std::string exchange = row.text(7);
    for (const std::string_view move : split(exchange, ',')) {
      steps.emplace_back(parse_written_move(move).move);
    }
    if (row.is_null(3) && !row.is_null(6)) {
      steps.emplace(
          rules.contains(HouseRule::exchange_first) ? steps.end() : steps.begin() + before_exchange,
          Move::call(one_of(row.text(6), all_contracts)));
    }
    if (const std::string discard = row.text(8); !discard.empty()) {
      steps.emplace_back(Move::discard(discard == "?" ? CardSet() : as_set(stored_cards(discard))));
    }
    for (const Card card : stored_cards(row.text(9))) steps.emplace_back(Move::play(card));
    if (fork + std::ssize(steps) != row.wide(10)) refuse_word(row.text(10));
  }
  return steps;
}

}  // namespace

void write_lines(sql::Connection& db, MatchId id, const History& history, const History* before) {
  if (before != nullptr) {
    for (const Line& old : before->lines()) {
      if (history.has_line(old.id)) continue;
      db.run("DELETE FROM lines WHERE match = ? AND line = ?", id, old.id);
    }
  }
  int place = 0;
  for (const Line& line : history.lines()) {
    db.run(
        "INSERT INTO lines VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE"
        " SET place = ?3, parent = ?4, fork = ?5, comment = ?6",
        id, line.id, place++, line.parent, line.fork, line.comment);
    int standing = 0;
    if (before != nullptr && before->has_line(line.id)) {
      const Line& old = before->line(line.id);
      if (old.fork == line.fork && before->setup() == history.setup()) {
        if (old.steps == line.steps && old.parent == line.parent) continue;
        if (old.parent == line.parent) standing = line.fork + shared_steps(old.steps, line.steps);
      }
      db.run("DELETE FROM rounds WHERE match = ? AND line = ? AND last_step > ?", id, line.id,
             standing);
    }
    write_rounds(db, id, history, line, standing);
  }
}

std::optional<std::int64_t> stored_length(sql::Connection& db, MatchId id, LineId line) {
  return db.value("SELECT last_step FROM rounds WHERE match = ? AND line = ? ORDER BY round DESC",
                  id, line);
}

std::optional<std::string> opening_of(const History& history) {
  RoundRow row;
  if (history.length() > 0) std::visit(row, history.step(0));
  return row.hands[Seat::south];
}

History read_lines(sql::Connection& db, MatchId id, const Setup& setup) {
  History history(setup);
  sql::Query row(db, "SELECT line, parent, fork, comment FROM lines WHERE match = ? ORDER BY place",
                 id);
  while (row.next()) {
    const LineId line = row.number(0);
    const std::vector<Step> steps = read_steps(db, id, line, row.number(2), setup.rules);
    std::span<const Step> rest = steps;
    if (line != main_line && !rest.empty()) {
      history.branch(row.number(1), row.number(2), rest.front(), line);
      rest = rest.subspan(1);
    }
    for (const Step& step : rest) history.append(step, line, Deduce::no);
    history.confirm(line);
    history.set_comment(line, row.text(3));
  }
  return history;
}

}  // namespace tric::tables

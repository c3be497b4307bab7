#include "storage/tables/fingerprint.hpp"

#include "storage/tables/unseen_column.hpp"

namespace tric::tables {
namespace {

struct Hasher {
  std::uint64_t hash = 0;

  template <typename... Values>
  void add(Values... values) {
    ((hash = Rng(hash ^ static_cast<std::uint64_t>(values)).next()), ...);
  }
  void add_text(std::string_view text) {
    add(text.size());
    for (const char c : text) add(static_cast<unsigned char>(c));
  }

  void operator()(const Deal& deal) {
    for (const Seat seat : all_seats) add(deal.hands[seat].bits(), deal.first_six[seat].bits());
    if (deal.unseen) add_text(unseen_column(deal));
  }
  void operator()(const Position& position) {
    add(position.contract, position.caller, position.leader);
    for (const Seat seat : all_seats) add(position.hands[seat].bits(), position.taken[seat]);
  }
  void operator()(const Move& move) {
    add(move.kind, move.contract, move.receiver, move.cards.bits());
  }
};

}  // namespace

std::int64_t fingerprint(const Record& record, int steps) {
  const Setup& setup = record.history.setup();
  Hasher hasher;
  hasher.add(setup.rounds, setup.rules.house.bits(), setup.first_round, setup.first_dealer);
  if (setup.last_round != 0) hasher.add(setup.last_round);
  // Version 1 had no other quotas, and its fingerprints still hold.
  if (setup.rules.quotas != standard_quotas) hasher.add_text(to_string(setup.rules.quotas));
  for (const Seat seat : all_seats) {
    hasher.add(setup.balance[seat], setup.totals[seat], setup.used[seat].bits());
    hasher.add_text(record.players[seat].kind);
    hasher.add_text(record.players[seat].name);
  }
  const Step* step = record.history.line(main_line).steps.data();
  for (int index = 0; index < steps; ++index) std::visit(hasher, step[index]);
  return static_cast<std::int64_t>(hasher.hash);
}

}  // namespace tric::tables

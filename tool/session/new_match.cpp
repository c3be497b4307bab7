#include "tool/session/new_match.hpp"

#include <random>

#include "engine/notation/record_reader.hpp"
#include "engine/notation/record_writer.hpp"

namespace tric {

namespace {

Rng& seed_source() {
  static Rng rng(std::random_device{}());
  return rng;
}

}  // namespace

// Short enough to type into the Games window.
std::uint64_t fresh_seed() { return seed_source().next() >> 32U; }

void repeat_seeds(std::uint64_t first) { seed_source() = Rng(first); }

Record NewMatch::record() const {
  Record made;
  if (real_table) {
    made.history = History(Setup{.rounds = rounds, .rules = rules, .first_dealer = real_dealer});
    made.history.append(unseen_deal());
    for (const Seat seat : all_seats) made.players[seat] = {"human", names[seat]};
    return made;
  }
  made.seed = seed ? *seed : fresh_seed();
  made.history = History(slice ? setup_of(*slice, rules, *made.seed)
                               : Setup{.rounds = rounds, .rules = rules});
  made.history.append(seeded_deal(*made.seed, made.history.setup().first_round));
  for (const Seat seat : all_seats) made.players[seat] = {to_string(players[seat]), names[seat]};
  if (open_hands && !human_seats(made.players).empty()) made.aids.add(Aid::open_hands);
  return made;
}

NewMatch learners_match(NewMatch choices, const Form& form, int rounds) {
  const PlayerSpec opponent = opponent_for(form.level);
  return {.rules = choices.rules,
          .names = std::move(choices.names),
          .players = {{PlayerSpec{PlayerSpec::Kind::human}, opponent, opponent}},
          .open_hands = false,
          .learners_table = true,
          .slice = Slice{rounds, form.slices}};
}

SeatSet human_seats(const PerSeat<PlayerInfo>& players) {
  SeatSet humans;
  for (const Seat seat : all_seats) {
    if (players[seat].is_human()) humans.add(seat);
  }
  return humans;
}

std::optional<PlayerSpec> player_for(const PlayerInfo& info) {
  if (info.kind.empty()) return PlayerSpec{PlayerSpec::Kind::human};
  try {
    const PlayerSpec player = parse_player(info.kind);
    const bool names_a_file = player.kind == PlayerSpec::Kind::outside || !player.weights.empty();
    return names_a_file ? std::nullopt : std::optional(player);
  } catch (const Error&) {
    return std::nullopt;
  }
}

NewMatch remembered_match(const Settings& settings) {
  NewMatch match;
  match.learners_table = settings.on(Setting::learners_table);
  match.open_hands = !match.learners_table;
  const std::string& saved = settings[Setting::new_match];
  if (saved.empty()) return match;
  try {
    const Record record = read_record(saved);
    match.rounds = record.history.setup().rounds;
    match.rules = record.history.setup().rules;
    match.names = record.names();
    match.open_hands &= record.aids.contains(Aid::open_hands);
    for (const Seat seat : all_seats) {
      match.players[seat] = player_for(record.players[seat]).value_or(PlayerSpec{});
    }
    return match;
  } catch (const Error&) {
    return {};
  }
}

void remember_match(Settings& settings, const NewMatch& match) {
  Record record = match.record();
  if (match.open_hands) record.aids.add(Aid::open_hands);
  settings.set(Setting::new_match, write_record(record));
}

}  // namespace tric

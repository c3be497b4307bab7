#include "tool/session/new_match.hpp"

#include <random>

#include "engine/notation/record_reader.hpp"
#include "engine/notation/record_writer.hpp"

namespace tric {

std::uint64_t fresh_seed() { return std::random_device()(); }

Record NewMatch::record() const {
  Record made;
  made.seed = seed ? *seed : fresh_seed();
  made.history = History(Setup{.rounds = rounds, .rules = rules});
  made.history.append(seeded_deal(*made.seed, 1));
  for (const Seat seat : all_seats) made.players[seat] = {to_string(players[seat]), names[seat]};
  return made;
}

std::optional<PlayerSpec> player_for(const PlayerInfo& info) {
  if (info.kind.empty()) return PlayerSpec{PlayerSpec::Kind::human};
  try {
    const PlayerSpec player = parse_player(info.kind);
    return player.kind == PlayerSpec::Kind::outside ? std::nullopt : std::optional(player);
  } catch (const Error&) {
    return std::nullopt;
  }
}

NewMatch remembered_match(Library& library) {
  NewMatch match;
  const std::string saved = library.setting("new-match");
  if (saved.empty()) return match;
  try {
    const Record record = read_record(saved);
    match.rounds = record.history.setup().rounds;
    match.rules = record.history.setup().rules;
    match.names = record.names();
    match.open_hands = record.aids.contains(Aid::open_hands);
    for (const Seat seat : all_seats) {
      match.players[seat] = player_for(record.players[seat]).value_or(PlayerSpec{});
    }
    return match;
  } catch (const Error&) {
    return {};
  }
}

void remember_match(Library& library, const NewMatch& match) {
  Record record = match.record();
  if (match.open_hands) record.aids.add(Aid::open_hands);
  library.set_setting("new-match", write_record(record));
}

}  // namespace tric

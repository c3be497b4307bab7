#include "engine/game/idea.hpp"
#include "engine/notation/json_forms.hpp"
#include "engine/notation/json_support.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

template <typename Items>
Json strings_of(const Items& items) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(to_string(item));
  return list;
}

Json json_of(KnownCards known) {
  Json list = strings_of(sorted(known.cards));
  list.insert(list.end(), static_cast<std::size_t>(known.unknown), nullptr);
  return list;
}

Json json_of(std::optional<Card> card) { return card ? Json(to_string(*card)) : Json(); }

Json illegal_cards(const Match& match) {
  Json illegal = Json::object();
  if (match.phase() != Phase::play) return illegal;
  const KnownCards hand = match.round().known_hand(*match.turn());
  for (const Card card : sorted(hand.unknown == 0 ? hand.cards : CardSet())) {
    if (const auto refused = match.refusal(Move::play(card))) {
      illegal[to_string(card)] = keyword(refused->reason);
    }
  }
  return illegal;
}

Json tricks_of(const PlayerView& view) {
  Json tricks = Json::array();
  for (const Trick& trick : view.tricks()) {
    if (trick.empty()) continue;
    Json entry{{"leader", keyword(trick.leader)}, {"cards", strings_of(trick)}};
    if (trick.complete())
      entry["winner"] = keyword(trick.winner(view.contract.value_or(Contract::no_trump)));
    tricks.push_back(std::move(entry));
  }
  return tricks;
}

void add_thinking(Json& reply, const Decision& decision, const Voice& voice) {
  for (const Guess& guess : decision.beliefs) {
    Json& chances = reply["beliefs"][to_string(guess.card)] = Json::object();
    for (const Seat seat : all_seats) {
      if (guess.held[seat] > 0) chances[keyword(seat)] = guess.held[seat];
    }
  }
  for (const BotColumn& column : decision.columns) {
    Json& cells = reply["columns"][column.name] = Json::object();
    for (const auto& [move, cell] : column.cells) {
      cells[to_string(move)] = std::visit([](const auto& value) { return Json(value); }, cell);
    }
  }
  if (!decision.line.empty()) reply["line"] = strings_of(decision.line);
  if (!decision.left_out.empty()) reply["left_out"] = voice(decision.left_out);
}

}  // namespace

std::string table_to_json(const Record& record, int count) {
  const Match match = record.history.at(count);
  const PartRound& round = match.round();
  Json hands;
  PerSeat<int> quota;
  for (const Seat seat : all_seats) {
    hands[keyword(seat)] = json_of(round.known_hand(seat));
    quota[seat] = round.quota(seat);
  }
  Json table;
  table["step"] = match.steps();
  table["steps"] = record.history.length();
  table["round"] = match.round_number();
  table["rounds"] = match.setup().rounds;
  table["rules"] = keyword_list(round.rules().house, all_house_rules);
  table["quotas"] = round.rules().quotas;
  table["phase"] = keyword(match.phase());
  table["turn"] = keyword_or_null(match.turn());
  table["dealer"] = keyword(round.dealer());
  table["caller"] = keyword(round.caller());
  table["contract"] = keyword_or_null(round.contract());
  table["hands"] = std::move(hands);
  table["kitty"] = json_of(round.known_kitty());
  table["discards"] = json_of(round.known_discards());
  table["trick"] = strings_of(round.trick());
  table["taken"] = round.taken();
  table["quota"] = quota;
  table["totals"] = match.totals();
  table["legal"] = strings_of(match.legal().list());
  table["illegal"] = illegal_cards(match);
  table["winners"] = keyword_list(match.winners(), all_seats);
  for (const Seat seat : all_seats) {
    const PlayerInfo& player = record.player_at(seat, count);
    table["players"][keyword(seat)] = {{"kind", player.kind}, {"name", player.name}};
  }
  return dumped(table);
}

std::string view_to_json(const PartView& part) {
  const PlayerView& view = part.entered;
  Json exchanges = Json::array();
  for (const Exchange& exchange : view.exchanges) {
    Json entry;
    entry["from"] = keyword(exchange.from);
    entry["to"] = keyword(exchange.to);
    const bool awaited = view.phase == Phase::give_back && &exchange == &view.exchanges.back();
    if (exchange.involves(view.seat)) entry["gave"] = json_of(exchange.gave);
    if (exchange.involves(view.seat) && !awaited) entry["got"] = json_of(exchange.got);
    exchanges.push_back(std::move(entry));
  }
  Json json;
  json["seat"] = keyword(view.seat);
  json["rounds"] = view.rounds;
  json["round"] = view.round;
  json["rules"] = keyword_list(view.rules.house, all_house_rules);
  json["quotas"] = view.rules.quotas;
  json["phase"] = keyword(view.phase);
  json["dealer"] = keyword(view.dealer());
  json["caller"] = keyword(view.caller);
  for (const Seat seat : all_seats)
    json["used"][keyword(seat)] = keyword_list(view.used[seat], all_contracts);
  json["totals"] = view.totals;
  json["balance"] = view.balance;
  json["contract"] = keyword_or_null(view.contract);
  json["hand"] = json_of(KnownCards{view.hand, part.unknown_hand});
  json["kitty"] = json_of(KnownCards{view.kitty, part.unknown_kitty});
  json["out"] = json_of(KnownCards{view.out, part.unknown_out});
  json["exchanges"] = std::move(exchanges);
  json["leader"] = keyword(view.leader);
  json["plays"] = strings_of(view.plays);
  json["tricks"] = tricks_of(view);
  json["taken"] = view.taken;
  json["legal"] = strings_of(view.legal.list());
  json["seed"] = view.seed;
  return dumped(json);
}

std::string reply_to_json(const Decision& decision, const Voice& voice) {
  Json reply;
  reply["move"] = to_string(decision.move);
  if (!decision.why.empty()) reply["why"] = voice(decision.why);
  // The pupil follows the maxims, so it always says which, and never makes an exception.
  if (decision.player.starts_with("pupil")) {
    for (const char* key : {"idea", "maxim", "exception"}) reply[key] = nullptr;
  }
  if (decision.idea) reply["idea"] = keyword(*decision.idea);
  if (!decision.maxim.empty()) reply["maxim"] = decision.maxim;
  for (const Candidate& candidate : decision.candidates) {
    const std::string move = to_string(candidate.move);
    if (candidate.value) reply["values"][move] = four_decimals(*candidate.value);
    if (candidate.value && candidate.margin)
      reply["ranges"][move] = four_decimals(*candidate.margin);
    if (candidate.deals > 0) reply["deals"][move] = candidate.deals;
  }
  add_thinking(reply, decision, voice);
  return dumped(reply);
}

// The library leaves the control characters past the first 32 as they are, and a terminal obeys
// some.
std::string dumped(const Json& value) {
  const std::string text = value.dump(-1, ' ', false, Json::error_handler_t::replace);
  std::string_view json = text;
  std::string safe;
  safe.reserve(json.size());
  while (!json.empty()) {
    const char32_t c = take_character(json);
    if (c < 0x7F || !is_control(c)) {
      append_character(safe, c);
      continue;
    }
    safe += "\\u";
    for (const unsigned shift : {12U, 8U, 4U, 0U}) safe += "0123456789abcdef"[(c >> shift) & 0xFU];
  }
  return safe;
}

}  // namespace tric

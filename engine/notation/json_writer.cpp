#include "engine/game/idea.hpp"
#include "engine/notation/json_forms.hpp"
#include "engine/notation/json_support.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

using Ordered = nlohmann::ordered_json;

std::string dumped(const Ordered& value) {
  return terminal_safe_json(value.dump(-1, ' ', false, Ordered::error_handler_t::replace));
}

template <typename Items>
Ordered strings_of(const Items& items) {
  Ordered list = Ordered::array();
  for (const auto& item : items) list.push_back(to_string(item));
  return list;
}

Ordered json_of(CardSet cards, int unknown) {
  Ordered list = strings_of(sorted(cards));
  list.insert(list.end(), static_cast<std::size_t>(unknown), nullptr);
  return list;
}

Ordered json_of(std::optional<Card> card) { return card ? Ordered(to_string(*card)) : Ordered(); }
Ordered json_of(int number) { return number; }

template <typename Enum, typename All>
Ordered keyword_list(EnumSet<Enum> set, const All& all) {
  Ordered list = Ordered::array();
  for (const Enum value : all) {
    if (set.contains(value)) list.push_back(keyword(value));
  }
  return list;
}

Ordered json_of(ContractSet contracts) { return keyword_list(contracts, all_contracts); }

template <typename T>
Ordered json_of(const PerSeat<T>& values) {
  Ordered object;
  for (const Seat seat : all_seats) object[std::string(keyword(seat))] = json_of(values[seat]);
  return object;
}

template <typename Enum>
Ordered keyword_or_null(std::optional<Enum> value) {
  return value ? Ordered(keyword(*value)) : Ordered();
}

Ordered illegal_cards(const Match& match) {
  Ordered illegal = Ordered::object();
  if (match.phase() != Phase::play || match.round().unknown(*match.turn()) > 0) return illegal;
  for (const Card card : sorted(match.round().hand(*match.turn()))) {
    if (const auto refused = match.refusal(Move::play(card))) {
      illegal[to_string(card)] = keyword(refused->reason);
    }
  }
  return illegal;
}

}  // namespace

std::string table_to_json(const Match& match, int steps) {
  const Round& round = match.round();
  Ordered hands;
  PerSeat<int> quota;
  for (const Seat seat : all_seats) {
    hands[std::string(keyword(seat))] = json_of(round.hand(seat), round.unknown(seat));
    quota[seat] = round.quota(seat);
  }
  Ordered table;
  table["step"] = match.steps();
  table["steps"] = steps;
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
  table["kitty"] = json_of(round.kitty(), round.unknown_kitty());
  table["discards"] = json_of(round.discards(), round.unknown_discards());
  table["trick"] = strings_of(round.trick());
  table["taken"] = json_of(round.taken());
  table["quota"] = json_of(quota);
  table["totals"] = json_of(match.totals());
  table["legal"] = strings_of(match.legal().list());
  table["illegal"] = illegal_cards(match);
  table["winners"] = keyword_list(match.winners(), all_seats);
  return dumped(table);
}

std::string table_to_json(const Record& record, int count) {
  std::string table = table_to_json(record.history.at(count), record.history.length());
  Ordered players;
  for (const Seat seat : all_seats) {
    Ordered& player = players[std::string(keyword(seat))];
    player["kind"] = record.player_at(seat, count).kind;
    player["name"] = record.player_at(seat, count).name;
  }
  table.back() = ',';
  return table + "\"players\":" + dumped(players) + '}';
}

std::string view_to_json(const PlayerView& view) {
  Ordered exchanges = Ordered::array();
  for (const Exchange& exchange : view.exchanges) {
    Ordered entry;
    entry["from"] = keyword(exchange.from);
    entry["to"] = keyword(exchange.to);
    const bool awaited = view.phase == Phase::give_back && &exchange == &view.exchanges.back();
    if (exchange.involves(view.seat)) entry["gave"] = json_of(exchange.gave);
    if (exchange.involves(view.seat) && !awaited) entry["got"] = json_of(exchange.got);
    exchanges.push_back(std::move(entry));
  }
  Ordered json;
  json["seat"] = keyword(view.seat);
  json["rounds"] = view.rounds;
  json["round"] = view.round;
  json["rules"] = keyword_list(view.rules.house, all_house_rules);
  json["quotas"] = view.rules.quotas;
  json["phase"] = keyword(view.phase);
  json["dealer"] = keyword(view.dealer());
  json["caller"] = keyword(view.caller);
  json["used"] = json_of(view.used);
  json["totals"] = json_of(view.totals);
  json["balance"] = json_of(view.balance);
  json["contract"] = keyword_or_null(view.contract);
  json["hand"] = json_of(view.hand, view.unknown.hand);
  json["kitty"] = json_of(view.kitty, view.unknown.kitty);
  json["out"] = json_of(view.out, view.unknown.out);
  json["exchanges"] = std::move(exchanges);
  json["leader"] = keyword(view.leader);
  json["plays"] = strings_of(view.plays);
  json["taken"] = json_of(view.taken);
  json["legal"] = strings_of(view.legal.list());
  json["seed"] = view.seed;
  return dumped(json);
}

std::string reply_to_json(const Decision& decision, const Voice& voice) {
  Ordered reply;
  reply["move"] = to_string(decision.move);
  if (!decision.why.empty()) reply["why"] = voice(decision.why);
  if (decision.idea) reply["idea"] = keyword(*decision.idea);
  for (const Candidate& candidate : decision.candidates) {
    const std::string move = to_string(candidate.move);
    if (candidate.value) reply["values"][move] = four_decimals(*candidate.value);
    if (candidate.value && candidate.margin)
      reply["ranges"][move] = four_decimals(*candidate.margin);
    if (candidate.deals > 0) reply["deals"][move] = candidate.deals;
  }
  return dumped(reply);
}

std::string json_string(std::string_view text) { return dumped(text); }

std::string terminal_safe_json(std::string_view json) {
  std::string safe;
  safe.reserve(json.size());
  while (!json.empty()) {
    const char32_t c = take_character(json);
    if (c < 0x7F || (!is_control(c) && c != stray_byte)) {
      append_character(safe, c);
      continue;
    }
    const char32_t code = c == stray_byte ? 0xFFFD : c;
    safe += "\\u";
    for (const unsigned shift : {12U, 8U, 4U, 0U})
      safe += "0123456789abcdef"[(code >> shift) & 0xFU];
  }
  return safe;
}

}  // namespace tric

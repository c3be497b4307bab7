#include <algorithm>
#include <set>

#include "engine/game/idea.hpp"
#include "engine/notation/json_forms.hpp"
#include "engine/notation/json_support.hpp"
#include "engine/notation/limits.hpp"
#include "engine/notation/spelling.hpp"
#include "engine/notation/view_check.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/error.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

using nlohmann::json;

constexpr double largest_value = 1e12;
constexpr std::size_t max_columns = 8;
constexpr std::size_t max_cell_length = 40;  // in characters; a column's name too
constexpr std::size_t max_line_moves = 100;  // more than any round has

void check_nesting(std::string_view text) {
  constexpr int deepest = 64;
  int depth = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '\\') ++at;
    if (c == '"') quoted = !quoted;
    if (quoted) continue;
    if (c == ']' || c == '}') --depth;
    if ((c == '[' || c == '{') && ++depth > deepest) {
      throw Error(msg("the JSON is nested more than {0} deep", deepest));
    }
  }
}

// `example` shows the type that is needed.
void need(bool holds, std::string_view example) {
  if (!holds) throw Error(msg("it must be a value such as {0}", example));
}

const std::string& string_in(const json& value, std::string_view example) {
  need(value.is_string(), example);
  return value.get_ref<const std::string&>();
}

const json& array_in(const json& value, std::string_view example) {
  need(value.is_array(), example);
  return value;
}

int number_in(const json& value) {
  need(value.is_number() && std::abs(value.get<double>()) < 1e6 &&
           value.get<double>() == std::floor(value.get<double>()),
       "3");
  return value.get<int>();
}

Seat seat_in(const json& value) { return parse_seat(string_in(value, R"("west")")); }
Card card_in(const json& value) { return parse_card(string_in(value, R"("KH")")); }
Move move_in(const json& value) { return parse_move(string_in(value, R"("play KH")")); }
Contract contract_named_in(const json& value) {
  return parse_contract(string_in(value, R"("hearts")"));
}

// Reads the value of one key, and names the key in any fault.
template <typename Read>
auto named_value(std::string_view key, const json& value, const Read& read) {
  try {
    return read(value);
  } catch (const Error& error) {
    throw Error(msg("\"{0}\" is wrong: {1}", key, error.text()));
  }
}

template <typename Read>
auto field(const json& object, std::string_view key, const Read& read) {
  const auto found = object.find(key);
  if (found == object.end()) throw Error(msg("\"{0}\" is missing", key));
  return named_value(key, *found, read);
}

bool has(const json& object, std::string_view key) {
  const auto found = object.find(key);
  return found != object.end() && !found->is_null();
}

template <typename Read>
auto by_seat(const Read& read) {
  return [&read](const json& object) {
    need(object.is_object(), R"({"south": ..., "west": ..., "east": ...})");
    PerSeat<decltype(read(object))> values;
    for (const Seat seat : all_seats) values[seat] = field(object, keyword(seat), read);
    return values;
  };
}

std::vector<Card> card_list_in(const json& value) {
  std::vector<Card> cards;
  for (const json& item : array_in(value, R"(["KH", "9C"])")) {
    const Card card = card_in(item);
    if (std::find(cards.begin(), cards.end(), card) != cards.end()) {
      throw Error(msg("{0} is written twice", card));
    }
    cards.push_back(card);
  }
  return cards;
}

CardSet cards_in(const json& value) { return as_set(card_list_in(value)); }

ContractSet contracts_in(const json& value) {
  ContractSet contracts;
  for (const json& item : array_in(value, R"(["hearts"])")) contracts.add(contract_named_in(item));
  return contracts;
}

RuleSet rules_in(const json& value) {
  RuleSet rules;
  for (const json& item : array_in(value, R"(["overtrump"])")) {
    rules.house.add(parse_house_rule(string_in(item, R"("overtrump")")));
  }
  if (const auto found = problems(rules); !found.empty()) throw Error(found.front());
  return rules;
}

Quotas quotas_in(const json& value) {
  constexpr std::string_view example = "[8, 5, 3]";
  need(array_in(value, example).size() == seat_count, example);
  const Quotas quotas{number_in(value[0]), number_in(value[1]), number_in(value[2])};
  if (const auto found = problems(quotas); !found.empty()) throw Error(found.front());
  return quotas;
}

Phase phase_in(const json& value) {
  constexpr std::array phases{Phase::contract, Phase::exchange, Phase::give_back, Phase::discard,
                              Phase::play,     Phase::deal,     Phase::over};
  const std::string& word = string_in(value, R"("play")");
  for (const Phase phase : phases) {
    if (word == keyword(phase)) return phase;
  }
  throw Error(advice(word, keywords_of(phases)));
}

std::vector<Exchange> exchanges_in(const json& value) {
  constexpr std::string_view example = R"([{"from": "south", "to": "east"}])";
  std::vector<Exchange> exchanges;
  for (const json& item : array_in(value, example)) {
    need(item.is_object(), example);
    Exchange exchange{field(item, "from", seat_in), field(item, "to", seat_in)};
    if (has(item, "gave")) exchange.gave = field(item, "gave", card_in);
    if (has(item, "got")) exchange.got = field(item, "got", card_in);
    exchanges.push_back(exchange);
  }
  return exchanges;
}

// They only repeat `leader` and `plays`. A trick that has no card yet may be written or not.
void check_written_tricks(const json& value, const PlayerView& view) {
  constexpr std::string_view example = R"([{"leader": "west", "cards": ["KH", "2H"]}])";
  std::vector<Trick> tricks = view.tricks();
  if (array_in(value, example).size() < tricks.size() && tricks.back().empty()) tricks.pop_back();
  bool fits = value.size() == tricks.size();
  for (std::size_t at = 0; fits && at < tricks.size(); ++at) {
    const json& item = value[at];
    const Trick& trick = tricks[at];
    need(item.is_object(), example);
    fits = field(item, "leader", seat_in) == trick.leader &&
           field(item, "cards", card_list_in) == std::vector(trick.begin(), trick.end()) &&
           (!has(item, "winner") ||
            (trick.complete() && field(item, "winner", seat_in) == trick.winner(*view.contract)));
  }
  if (!fits) throw Error(msg("they are not the tricks that \"leader\" and \"plays\" make"));
}

std::vector<Move> moves_in(const json& value) {
  std::vector<Move> moves;
  for (const json& item : array_in(value, R"(["play KH"])")) moves.push_back(move_in(item));
  return moves;
}

std::uint64_t seed_in(const json& value) {
  need(value.is_number_integer(), "81723");
  return value.get<std::uint64_t>();
}

Move legal_move(const Move& move, const PlayerView& view) {
  if (view.legal.allows(move)) return move;
  if (view.legal.phase == Phase::discard) {
    throw Error(msg("\"{0}\" is not legal; discard four of {1}", to_string(move), view.hand));
  }
  std::string list;
  for (const Move& legal : view.legal.list()) list += (list.empty() ? "" : ", ") + to_string(legal);
  throw Error(msg("\"{0}\" is not legal; the legal moves are: {1}", to_string(move), list));
}

// Best first, and the move chosen first among equals.
std::vector<Candidate> candidates_in(const json& values, const PlayerView& view,
                                     const Move& chosen) {
  constexpr std::string_view example = R"({"play KH": 1.4})";
  need(values.is_object(), example);
  std::vector<Candidate> candidates;
  for (const auto& item : values.items()) {
    Candidate candidate{.move = legal_move(parse_move(item.key()), view)};
    if (!item.value().is_null()) {
      need(item.value().is_number() && std::abs(item.value().get<double>()) <= largest_value,
           example);
      candidate.value = item.value().get<double>();
    }
    for (const Candidate& earlier : candidates) {
      if (earlier.move != candidate.move) continue;
      throw Error(msg("{0} is written twice", to_string(candidate.move)));
    }
    candidates.push_back(std::move(candidate));
  }
  std::stable_sort(candidates.begin(), candidates.end(),
                   [&chosen](const Candidate& a, const Candidate& b) {
                     if (a.value != b.value) return a.value > b.value;
                     return a.move == chosen && b.move != chosen;
                   });
  return candidates;
}

void add_range(Candidate& candidate, const json& ranges) {
  const auto range = ranges.find(to_string(candidate.move));
  if (!candidate.value || range == ranges.end() || !range->is_number()) return;
  const double half_width = range->get<double>();
  if (half_width >= 0 && half_width <= largest_value) candidate.margin = half_width;
}

PerSeat<double> chances_in(const json& value) {
  need(value.is_object(), R"({"west": 0.75, "east": 0.25})");
  PerSeat<double> held;
  SeatSet named;
  for (const auto& item : value.items()) {
    // These are what the seats' chances leave.
    if (item.key() == "kitty" || item.key() == "discards" || item.key() == "out") continue;
    const Seat seat = parse_seat(item.key());
    if (named.contains(seat)) throw Error(msg("{0} is written twice", keyword(seat)));
    named.add(seat);
    if (item.value().is_null()) continue;
    // A sum of shares may miss 0 or 1 by a hair.
    held[seat] = item.value().is_number() ? four_decimals(item.value().get<double>()) : -1;
    if (held[seat] < 0 || held[seat] > 1) throw Error(msg("a chance is a number from 0 to 1"));
  }
  return held;
}

std::vector<Guess> beliefs_in(const json& value) {
  need(value.is_object(), R"({"KH": {"west": 0.75, "east": 0.25}})");
  std::vector<Guess> beliefs;
  CardSet named;
  for (const auto& item : value.items()) {
    const Card card = parse_card(item.key());
    if (named.contains(card)) throw Error(msg("{0} is written twice", card));
    named.add(card);
    if (!item.value().is_null())
      beliefs.push_back({card, named_value(to_string(card), item.value(), chances_in)});
  }
  std::sort(beliefs.begin(), beliefs.end(),
            [](const Guess& a, const Guess& b) { return a.card.index() < b.card.index(); });
  return beliefs;
}

std::string short_text(std::string_view text) {
  return printable(shortened(text, max_cell_length));
}

std::vector<std::pair<Move, BotColumn::Cell>> cells_in(const json& value, const PlayerView& view) {
  constexpr std::string_view example = R"({"play KH": 120, "play 2H": "risky"})";
  need(value.is_object(), example);
  std::vector<std::pair<Move, BotColumn::Cell>> cells;
  std::set<std::string> named;
  for (const auto& item : value.items()) {
    const Move move = legal_move(parse_move(item.key()), view);
    if (!named.insert(to_string(move)).second)
      throw Error(msg("{0} is written twice", to_string(move)));
    const json& cell = item.value();
    if (cell.is_string()) {
      cells.emplace_back(move, short_text(cell.get_ref<const std::string&>()));
    } else if (cell.is_boolean()) {
      cells.emplace_back(move, cell.dump());
    } else if (!cell.is_null()) {
      need(cell.is_number(), example);
      cells.emplace_back(move, cell.get<double>());
    }
  }
  return cells;
}

// A parsed object has its keys sorted, and one that keeps their order is slow with many of them.
std::vector<std::string> column_names(std::string_view reply) {
  std::vector<std::string> names;
  bool inside = false;
  const auto note = [&](int depth, json::parse_event_t event, const json& key) {
    if (event != json::parse_event_t::key) return false;
    if (depth == 1) inside = key == "columns";
    if (depth == 2 && inside) names.push_back(key.get<std::string>());
    return false;
  };
  std::ignore = json::parse(reply, note, false);
  return names;
}

std::vector<BotColumn> columns_in(const json& value, std::string_view reply,
                                  const PlayerView& view) {
  need(value.is_object(), R"({"visits": {"play KH": 120}})");
  if (value.size() > max_columns) throw Error(msg("the limit is {0} columns", max_columns));
  std::vector<BotColumn> columns;
  for (const std::string& key : column_names(reply)) {
    if (!has(value, key)) continue;
    const std::string name = short_text(key);
    if (std::ranges::find(columns, name, &BotColumn::name) != columns.end())
      throw Error(msg("{0} is written twice", name));
    columns.push_back({name, named_value(name, value.at(key), [&view](const json& cells) {
                         return cells_in(cells, view);
                       })});
  }
  return columns;
}

// Later moves rest on cards that the seat can't see, so only its own is held to the rules.
std::vector<Move> line_in_reply(const json& value, const Move& chosen) {
  if (value.is_array() && value.size() > max_line_moves)
    throw Error(msg("the limit is {0} moves", max_line_moves));
  std::vector<Move> line = moves_in(value);
  if (!line.empty() && line.front() != chosen)
    throw Error(msg("it must begin with the reply's own move, \"{0}\"", to_string(chosen)));
  return line;
}

// A bot written for 1.1 may use these keys for something else, so its move stands without them.
void read_thinking(const json& object, std::string_view reply, const PlayerView& view,
                   Decision& decision) {
  std::vector<Text> faults;
  const auto read = [&](std::string_view key, auto& into, const auto& reader) {
    try {
      if (has(object, key)) into = reader(object.at(key));
    } catch (const Error& error) {
      faults.push_back(msg("The reply's \"{0}\" is left out: {1}", key, error.text()));
    }
  };
  read("beliefs", decision.beliefs, beliefs_in);
  read("columns", decision.columns,
       [&](const json& value) { return columns_in(value, reply, view); });
  read("line", decision.line,
       [&](const json& value) { return line_in_reply(value, decision.move); });
  if (!faults.empty()) decision.left_out = joined(faults, "\n");
}

json object_from(std::string_view text) {
  if (text.size() > max_message_bytes) {
    throw Error(msg("this line is too long: the limit is {0} bytes", max_message_bytes));
  }
  json object = parse_json(text);
  if (!object.is_object()) throw Error(msg("\"{0}\" is not a JSON object", excerpt(trimmed(text))));
  return object;
}

}  // namespace

json parse_json(std::string_view text) {
  check_nesting(text);
  json value = json::parse(text, nullptr, false);
  if (value.is_discarded()) throw Error(msg("\"{0}\" is not valid JSON", excerpt(trimmed(text))));
  return value;
}

PlayerView view_from_json(std::string_view text) {
  const json object = object_from(text);
  PlayerView view;
  view.seat = field(object, "seat", seat_in);
  view.rounds = field(object, "rounds", number_in);
  view.round = field(object, "round", number_in);
  view.rules = field(object, "rules", rules_in);
  if (has(object, "quotas")) view.rules.quotas = field(object, "quotas", quotas_in);
  view.phase = field(object, "phase", phase_in);
  view.caller = field(object, "caller", seat_in);
  if (field(object, "dealer", seat_in) != view.dealer()) throw contradiction("dealer");
  view.used = field(object, "used", by_seat(contracts_in));
  view.totals = field(object, "totals", by_seat(number_in));
  view.balance = field(object, "balance", by_seat(number_in));
  if (has(object, "contract")) view.contract = field(object, "contract", contract_named_in);
  view.hand = field(object, "hand", cards_in);
  view.kitty = field(object, "kitty", cards_in);
  view.out = field(object, "out", cards_in);
  view.exchanges = field(object, "exchanges", exchanges_in);
  view.leader = field(object, "leader", seat_in);
  view.plays = field(object, "plays", card_list_in);
  view.taken = field(object, "taken", by_seat(number_in));
  if (has(object, "seed")) view.seed = field(object, "seed", seed_in);
  view.legal = checked_legal_moves(view, field(object, "legal", moves_in));
  if (has(object, "tricks"))
    field(object, "tricks", [&view](const json& tricks) { check_written_tricks(tricks, view); });
  return view;
}

Decision reply_from_json(std::string_view text, const PlayerView& view) {
  const json object = object_from(text);
  Decision decision{.move = legal_move(field(object, "move", move_in), view), .seed = view.seed};
  if (has(object, "why")) {
    const std::string why =
        field(object, "why", [](const json& value) { return string_in(value, R"("...")"); });
    if (!why.empty()) decision.why = verbatim(printable_lines(shortened(why, max_comment_length)));
  }
  if (has(object, "values")) {
    decision.candidates = field(object, "values", [&](const json& values) {
      return candidates_in(values, view, decision.move);
    });
  }
  // A bot written for 1.0 may use these two keys for something else, so they are never a fault.
  if (const auto idea = object.find("idea"); idea != object.end() && idea->is_string()) {
    decision.idea = idea_named(idea->get_ref<const std::string&>());
  }
  if (const auto ranges = object.find("ranges"); ranges != object.end()) {
    for (Candidate& candidate : decision.candidates) add_range(candidate, *ranges);
  }
  read_thinking(object, text, view, decision);
  return decision;
}

}  // namespace tric

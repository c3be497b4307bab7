#include "engine/notation/packed.hpp"

#include <algorithm>

#include "engine/game/idea.hpp"
#include "engine/notation/json_support.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/error.hpp"

// A text is [pattern, value...], or [[pattern, plural], value...]. A value is a number, a string
// (a literal), a text, or {letter: number} for the other kinds.
// A decision is [move, why, player, seed, effort, deals, [candidate...], log, idea, version,
// maxim, [guess...], [column...], line, left out], and a candidate is [move, value, margin, gap
// margin, makes, open tricks, note, deals], each without its empty end. A guess is [card, south,
// west, east], and a column is [name, move, cell, move, cell...].
namespace tric {
namespace {

using Packed = nlohmann::json;

// In the order of TextArg::Kind. Stored data depends on them.
constexpr std::string_view kind_letters = "n+pd%cCsuk";

Packed array_with_room(std::size_t items) {
  Packed::array_t array;
  array.reserve(items);
  return array;
}

Packed packed_text(const Text& text, const Shorthand& shorthand) {
  if (text.empty()) return Packed::array();
  Packed packed = array_with_room(1 + text.args.size());
  if (shorthand) {
    packed.push_back(shorthand(text));
  } else {
    packed.push_back(text.plural.empty() ? Packed(text.pattern)
                                         : Packed::array({text.pattern, text.plural}));
  }
  for (const TextArg& arg : text.args) {
    if (arg.kind == TextArg::Kind::text) {
      packed.push_back(packed_text(arg.text, shorthand));
    } else if (arg.kind == TextArg::Kind::literal) {
      packed.push_back(arg.text.pattern);
    } else if (arg.kind == TextArg::Kind::number) {
      packed.push_back(arg.number);
    } else {
      packed.emplace_back()[std::string(1, kind_letters[static_cast<std::size_t>(arg.kind)])] =
          arg.number;
    }
  }
  return packed;
}

Error damaged_reasoning() { return Error(msg("the stored reasoning is damaged")); }

bool is_in_range(const TextArg& arg) {
  const auto bits = static_cast<std::uint64_t>(arg.number);
  switch (arg.kind) {
    case TextArg::Kind::card: return bits < 64 && ((CardSet::pack().bits() >> bits) & 1U) != 0;
    case TextArg::Kind::cards: return CardSet::pack().contains(CardSet(bits));
    case TextArg::Kind::seat: return bits < all_seats.size();
    case TextArg::Kind::suit: return bits < all_suits.size();
    case TextArg::Kind::contract: return bits < all_contracts.size();
    default: return true;
  }
}

template <typename Integer>
Integer whole_number(const Packed& packed) {
  if (!packed.is_number_integer()) throw damaged_reasoning();
  return packed.get<Integer>();
}

Text unpacked_text(const Packed& packed) {
  if (!packed.is_array()) throw damaged_reasoning();
  Text text;
  if (packed.empty()) return text;
  const Packed& head = packed.front();
  text.pattern = (head.is_array() ? head.at(0) : head).get<std::string>();
  if (head.is_array()) text.plural = head.at(1).get<std::string>();
  for (std::size_t at = 1; at < packed.size(); ++at) {
    const Packed& value = packed[at];
    if (value.is_array()) {
      text.args.emplace_back(unpacked_text(value));
    } else if (value.is_string()) {
      text.args.emplace_back(value.get<std::string>());
    } else if (value.is_object() && value.size() == 1) {
      const std::size_t kind = kind_letters.find(value.begin().key());
      if (kind == std::string_view::npos) throw damaged_reasoning();
      text.args.emplace_back(static_cast<TextArg::Kind>(kind),
                             whole_number<std::int64_t>(value.front()));
      if (!is_in_range(text.args.back())) throw damaged_reasoning();
    } else {
      text.args.emplace_back(whole_number<std::int64_t>(value));
    }
  }
  return text;
}

Packed without_empty_end(Packed packed) {
  auto& items = packed.get_ref<Packed::array_t&>();
  while (items.back().is_null()) items.pop_back();
  return packed;
}

bool has_item(const Packed& packed, std::size_t at) {
  return at < packed.size() && !packed[at].is_null();
}

Packed packed_candidate(const Candidate& candidate, const Shorthand& shorthand) {
  Packed packed = array_with_room(8);
  packed.push_back(to_string(candidate.move));
  for (const auto& figure :
       {candidate.value, candidate.margin, candidate.gap_margin, candidate.makes}) {
    packed.push_back(figure ? Packed(four_decimals(*figure)) : Packed());
  }
  packed.push_back(candidate.open_tricks ? Packed(*candidate.open_tricks) : Packed());
  packed.push_back(candidate.note.empty() ? Packed() : packed_text(candidate.note, shorthand));
  packed.push_back(candidate.deals > 0 ? Packed(candidate.deals) : Packed());
  return without_empty_end(std::move(packed));
}

Candidate unpacked_candidate(const Packed& packed) {
  Candidate candidate{.move = parse_move(packed.at(0).get<std::string>())};
  std::size_t at = 1;
  for (auto* figure :
       {&candidate.value, &candidate.margin, &candidate.gap_margin, &candidate.makes}) {
    if (has_item(packed, at)) *figure = packed[at].get<double>();
    ++at;
  }
  if (has_item(packed, at)) candidate.open_tricks = whole_number<int>(packed[at]);
  if (has_item(packed, at + 1)) candidate.note = unpacked_text(packed[at + 1]);
  if (has_item(packed, at + 2)) candidate.deals = whole_number<int>(packed[at + 2]);
  return candidate;
}

void pack_thinking(const Decision& decision, const Shorthand& shorthand, Packed& packed) {
  Packed beliefs;
  for (const Guess& guess : decision.beliefs) {
    Packed item = Packed::array({to_string(guess.card)});
    for (const Seat seat : all_seats) item.push_back(guess.held[seat]);
    beliefs.push_back(std::move(item));
  }
  Packed columns;
  for (const BotColumn& column : decision.columns) {
    Packed item = Packed::array({column.name});
    for (const auto& [move, cell] : column.cells) {
      item.push_back(to_string(move));
      std::visit([&item](const auto& value) { item.push_back(value); }, cell);
    }
    columns.push_back(std::move(item));
  }
  Packed line;
  for (const Move& move : decision.line) line.push_back(to_string(move));
  for (Packed* part : {&beliefs, &columns, &line}) packed.push_back(std::move(*part));
  packed.push_back(decision.left_out.empty() ? Packed()
                                             : packed_text(decision.left_out, shorthand));
}

void unpack_thinking(const Packed& packed, Decision& decision) {
  const Packed none;
  const auto part = [&](std::size_t at) -> const Packed& {
    return has_item(packed, at) ? packed[at] : none;
  };
  for (const Packed& item : part(11)) {
    Guess guess{parse_card(item.at(0).get<std::string>())};
    std::size_t at = 0;
    for (const Seat seat : all_seats)
      guess.held[seat] = std::clamp(item.at(++at).get<double>(), 0.0, 1.0);
    decision.beliefs.push_back(guess);
  }
  for (const Packed& item : part(12)) {
    BotColumn column{item.at(0).get<std::string>()};
    for (std::size_t at = 1; at < item.size(); at += 2) {
      const Packed& cell = item.at(at + 1);
      column.cells.emplace_back(parse_move(item[at].get<std::string>()),
                                cell.is_string() ? BotColumn::Cell(cell.get<std::string>())
                                                 : BotColumn::Cell(cell.get<double>()));
    }
    decision.columns.push_back(std::move(column));
  }
  for (const Packed& item : part(13)) decision.line.push_back(parse_move(item.get<std::string>()));
  if (has_item(packed, 14)) decision.left_out = unpacked_text(packed[14]);
}

Decision unpacked_decision(const Packed& packed) {
  Decision decision{.move = parse_move(packed.at(0).get<std::string>())};
  decision.why = unpacked_text(packed.at(1));
  decision.player = packed.at(2).get<std::string>();
  decision.seed = whole_number<std::uint64_t>(packed.at(3));
  decision.effort = whole_number<int>(packed.at(4));
  decision.deals = whole_number<int>(packed.at(5));
  for (const Packed& item : packed.at(6)) decision.candidates.push_back(unpacked_candidate(item));
  if (has_item(packed, 7)) decision.log = packed[7].get<std::string>();
  if (has_item(packed, 8)) decision.idea = idea_named(packed[8].get<std::string>());
  if (has_item(packed, 9)) decision.version = whole_number<std::uint32_t>(packed[9]);
  if (has_item(packed, 10)) decision.maxim = packed[10].get<std::string>();
  unpack_thinking(packed, decision);
  return decision;
}

std::string compact(const Packed& packed) {
  return packed.dump(-1, ' ', false, Packed::error_handler_t::replace);
}

template <typename Unpack>
auto unpack_with(std::string_view packed, const Unpack& unpack) {
  try {
    return unpack(parse_json(packed));
  } catch (const Packed::exception&) {
    throw damaged_reasoning();
  } catch (const Error&) {
    throw damaged_reasoning();
  }
}

}  // namespace

std::string pack(const Text& text, const Shorthand& shorthand) {
  return compact(packed_text(text, shorthand));
}

Text unpack_text(std::string_view packed) { return unpack_with(packed, unpacked_text); }

std::string pack(const Decision& decision, const Shorthand& shorthand) {
  Packed packed = array_with_room(15);
  packed.push_back(to_string(decision.move));
  packed.push_back(packed_text(decision.why, shorthand));
  packed.push_back(decision.player);
  packed.push_back(decision.seed);
  packed.push_back(decision.effort);
  packed.push_back(decision.deals);
  Packed candidates = array_with_room(decision.candidates.size());
  for (const Candidate& candidate : decision.candidates) {
    candidates.push_back(packed_candidate(candidate, shorthand));
  }
  packed.push_back(std::move(candidates));
  packed.push_back(decision.log.empty() ? Packed() : Packed(decision.log));
  packed.push_back(decision.idea ? Packed(keyword(*decision.idea)) : Packed());
  packed.push_back(decision.version > 0 ? Packed(decision.version) : Packed());
  packed.push_back(decision.maxim.empty() ? Packed() : Packed(decision.maxim));
  pack_thinking(decision, shorthand, packed);
  return compact(without_empty_end(std::move(packed)));
}

Decision unpack_decision(std::string_view packed) { return unpack_with(packed, unpacked_decision); }

}  // namespace tric

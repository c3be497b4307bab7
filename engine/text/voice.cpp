#include "engine/text/voice.hpp"

#include <charconv>
#include <cstdlib>

namespace tric {
namespace {

// A bar ends a context, which tells the translator the grammar and is not shown.
Text suit_name(Suit suit, bool genitive) {
  switch (suit) {
    case Suit::spades: return genitive ? msg("has no|spades") : msg("spades");
    case Suit::hearts: return genitive ? msg("has no|hearts") : msg("hearts");
    case Suit::diamonds: return genitive ? msg("has no|diamonds") : msg("diamonds");
    case Suit::clubs: return genitive ? msg("has no|clubs") : msg("clubs");
  }
  return {};
}

Text contract_name(Contract contract) {
  if (has_trumps(contract)) return suit_name(trump_suit(contract), false);
  return contract == Contract::no_trump ? msg("No trump") : msg("No tricks");
}

Text direction(Seat seat) {
  if (seat == Seat::south) return msg("South");
  return seat == Seat::west ? msg("West") : msg("East");
}

std::string sign_of(const Voice& voice, std::int64_t value, bool plus) {
  if (value < 0) return voice.symbols ? "−" : "-";
  return value > 0 && plus ? "+" : "";
}

std::string one_decimal(const Voice& voice, std::int64_t hundredths, bool plus) {
  const std::int64_t tenths = hundredths / 10 + hundredths % 10 / 5;
  const char mark = voice.catalog != nullptr ? voice.catalog->decimal_mark() : '.';
  return sign_of(voice, tenths, plus) + std::to_string(std::abs(tenths / 10)) + mark +
         std::to_string(std::abs(tenths % 10));
}

std::string card_words(const Voice& voice, CardSet cards) {
  std::string words;
  for (const Card card : sorted(cards)) {
    if (!words.empty()) words += ' ';
    words += voice.symbols ? label(card) : to_string(card);
  }
  return words;
}

std::string arg_words(const Voice& voice, const TextArg& arg, std::string_view form) {
  using Kind = TextArg::Kind;
  const std::int64_t number = arg.number;
  switch (arg.kind) {
    case Kind::number: return std::to_string(number);
    case Kind::signed_number:
      return sign_of(voice, number, true) + std::to_string(number).substr(number < 0 ? 1 : 0);
    case Kind::points: return one_decimal(voice, number, true);
    case Kind::decimal: return one_decimal(voice, number, false);
    case Kind::percent: return std::to_string(number) + '%';
    case Kind::card: return card_words(voice, {Card::from_index(static_cast<int>(number))});
    case Kind::cards: return card_words(voice, CardSet(static_cast<std::uint64_t>(number)));
    case Kind::seat: {
      const auto seat = static_cast<Seat>(number);
      if (!voice.names[seat].empty()) return voice.names[seat];
      return voice.symbols ? voice(direction(seat)) : std::string(keyword(seat));
    }
    case Kind::suit: {
      const auto suit = static_cast<Suit>(number);
      return form == "symbol" ? std::string(symbol(suit)) : voice(suit_name(suit, form == "of"));
    }
    case Kind::contract: return voice(contract_name(static_cast<Contract>(number)));
    case Kind::literal: return arg.text.pattern;
    case Kind::text: return voice(arg.text);
  }
  return {};
}

std::string_view pattern_for(const Catalog* catalog, const Text& text) {
  const bool counted = !text.plural.empty() && !text.args.empty();
  const std::int64_t count = counted ? text.args.front().number : 1;
  if (catalog != nullptr) {
    const std::string_view found =
        counted ? catalog->find_plural(text.pattern, count) : catalog->find(text.pattern);
    if (!found.empty()) return found;
  }
  const std::string_view english = count == 1 ? text.pattern : text.plural;
  const std::size_t bar = english.find('|');
  return bar < english.find_first_of("{.:") ? english.substr(bar + 1) : english;
}

}  // namespace

std::string Voice::operator()(const Text& text) const {
  if (text.empty()) return {};
  std::string_view rest = pattern_for(catalog, text);
  const bool sentence = rest.ends_with('.');
  std::string words;
  while (!rest.empty()) {
    const std::size_t close = rest.front() == '{' ? rest.find('}') : std::string_view::npos;
    if (close != std::string_view::npos) {
      std::size_t index = 0;
      const auto [end, error] = std::from_chars(rest.data() + 1, rest.data() + close, index);
      if (error == std::errc() && index < text.args.size()) {
        const TextArg& arg = text.args[index];
        std::string_view form(end, static_cast<std::size_t>(rest.data() + close - end));
        if (!form.empty()) form.remove_prefix(1);
        std::string value = arg_words(*this, arg, form);
        const bool own_word =
            arg.kind == TextArg::Kind::suit || arg.kind == TextArg::Kind::contract;
        if (own_word && ((sentence && words.empty()) || form == "title") && value[0] >= 'a' &&
            value[0] <= 'z') {
          value[0] = static_cast<char>(value[0] - 'a' + 'A');
        }
        words += value;
        rest.remove_prefix(close + 1);
        continue;
      }
    }
    words += rest.front();
    rest.remove_prefix(1);
  }
  return words;
}

}  // namespace tric

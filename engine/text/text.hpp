#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/cards/contract.hpp"
#include "engine/cards/seat.hpp"

namespace tric {

struct TextArg;

// Words for people, not yet in any language: an English pattern, and the values for its {0}, {1}...
// It is put into words only when shown (see voice.hpp), so a stored one suits every later reader.
struct Text {
  std::string pattern;
  std::string plural;  // the English pattern for a count other than 1; the count is args[0]
  std::vector<TextArg> args;

  bool empty() const { return pattern.empty(); }
  bool operator==(const Text& other) const;
};

// clang-format off
struct Signed { int value; };      // +3, −1, 0
struct Points { double value; };   // +0.9, −1.2
struct Decimal { double value; };  // 0.9
struct Percent { double value; };  // 0.78 as 78%
// clang-format on

// NOLINTBEGIN(google-explicit-constructor): each kind converts, so that msg() reads like a sentence
struct TextArg {
  enum class Kind : std::uint8_t {
    number,
    signed_number,
    points,   // in hundredths
    decimal,  // in hundredths
    percent,
    card,
    cards,
    seat,
    suit,
    contract,
    literal,  // a user's words: never translated, never read as a pattern
    text,
  };

  TextArg(Kind of_kind, std::int64_t value) : kind(of_kind), number(value) {}
  template <std::integral Integer>
  TextArg(Integer value) : TextArg(Kind::number, static_cast<std::int64_t>(value)) {}
  TextArg(Signed value);
  TextArg(Points value);
  TextArg(Decimal value);
  TextArg(Percent value);
  TextArg(Card card);
  TextArg(CardSet cards);
  TextArg(Seat seat);
  TextArg(Suit suit);
  TextArg(Contract contract);
  TextArg(std::string_view literal);
  TextArg(const std::string& literal);
  TextArg(const char* literal);
  TextArg(Text nested);

  bool operator==(const TextArg&) const = default;

  Kind kind;
  std::int64_t number = 0;
  Text text;  // a nested text, or a literal in its pattern
};
// NOLINTEND(google-explicit-constructor)

Text take_text(const char* pattern, const char* plural, std::span<TextArg> args);

// An initializer list would have each nested text copied.
template <std::size_t count>
Text make_text(const char* pattern, const char* plural, TextArg (&&args)[count]) {
  return take_text(pattern, plural, args);
}

// The patterns must be string literals: xgettext collects them from calls to msg and msg_n.
template <typename... Args>
Text msg(const char* pattern, const Args&... args) {
  std::array<TextArg, sizeof...(args)> values{TextArg(args)...};
  return take_text(pattern, "", values);
}

// A text that depends on a count, which is its {0}.
template <typename... Args>
Text msg_n(const char* one, const char* many, std::int64_t count, const Args&... args) {
  return make_text(one, many, {TextArg(count), TextArg(args)...});
}

// One value alone, such as a user's own words.
Text verbatim(TextArg value);
// The parts in order, with `separator` between them.
Text joined(std::vector<Text> parts, std::string_view separator = " ");

}  // namespace tric

#include "engine/text/text.hpp"

#include <cmath>
#include <iterator>
#include <utility>

namespace tric {
namespace {

std::int64_t hundredths(double value) { return std::llround(value * 100); }

}  // namespace

bool Text::operator==(const Text& other) const {
  return pattern == other.pattern && plural == other.plural && args == other.args;
}

TextArg::TextArg(Signed value) : TextArg(Kind::signed_number, value.value) {}
TextArg::TextArg(Points value) : TextArg(Kind::points, hundredths(value.value)) {}
TextArg::TextArg(Decimal value) : TextArg(Kind::decimal, hundredths(value.value)) {}
TextArg::TextArg(Percent value) : TextArg(Kind::percent, hundredths(value.value)) {}
TextArg::TextArg(Card card) : TextArg(Kind::card, card.index()) {}
TextArg::TextArg(CardSet cards) : TextArg(Kind::cards, static_cast<std::int64_t>(cards.bits())) {}
TextArg::TextArg(Seat seat) : TextArg(Kind::seat, static_cast<int>(seat)) {}
TextArg::TextArg(Suit suit) : TextArg(Kind::suit, static_cast<int>(suit)) {}
TextArg::TextArg(Contract contract) : TextArg(Kind::contract, static_cast<int>(contract)) {}
TextArg::TextArg(std::string_view literal) : kind(Kind::literal) { text.pattern = literal; }
TextArg::TextArg(const std::string& literal) : TextArg(std::string_view(literal)) {}
TextArg::TextArg(const char* literal) : TextArg(std::string_view(literal)) {}
TextArg::TextArg(Text nested) : kind(Kind::text), text(std::move(nested)) {}

Text take_text(const char* pattern, const char* plural, std::span<TextArg> args) {
  return {pattern, plural, {std::move_iterator(args.begin()), std::move_iterator(args.end())}};
}

Text verbatim(TextArg value) { return take_text("{0}", "", {&value, 1}); }

Text joined(std::vector<Text> parts, std::string_view separator) {
  Text whole;
  whole.args.reserve(parts.size());
  for (Text& part : parts) {
    if (part.empty()) continue;
    if (!whole.empty()) whole.pattern += separator;
    whole.pattern.append("{").append(std::to_string(whole.args.size())).append("}");
    whole.args.emplace_back(std::move(part));
  }
  return whole;
}

}  // namespace tric

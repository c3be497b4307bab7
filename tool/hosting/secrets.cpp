#include "tool/hosting/secrets.hpp"

#include <algorithm>
#include <random>
#include <vector>

#include "engine/rules/rule_set.hpp"

namespace tric {
namespace {

constexpr std::string_view code_letters = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
constexpr std::size_t code_length = 10;

}  // namespace

Deal random_deal() {
  std::vector<Card> pack;
  for (const Card card : CardSet::pack()) pack.push_back(card);
  std::random_device source("/dev/urandom");
  std::shuffle(pack.begin(), pack.end(), source);
  Deal deal;
  auto next = pack.begin();
  for (const Seat seat : all_seats) {
    while (deal.hands[seat].size() < hand_size) {
      deal.hands[seat].add(*next++);
      if (deal.hands[seat].size() == first_seen) deal.first_six[seat] = deal.hands[seat];
    }
  }
  return deal;
}

std::string fresh_code() {
  std::random_device source("/dev/urandom");
  std::uniform_int_distribution<std::size_t> pick(0, code_letters.size() - 1);
  std::string code;
  while (code.size() < code_length) code += code_letters[pick(source)];
  return code;
}

std::string plain_code(std::string_view typed) {
  std::string code;
  for (const char c : typed) {
    if (c != ' ' && c != '-') code += c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  }
  return code;
}

bool is_like_a_code(std::string_view plain) {
  return plain.size() == code_length &&
         plain.find_first_not_of(code_letters) == std::string_view::npos;
}

bool same_secret(std::string_view one, std::string_view other) {
  if (one.size() != other.size()) return false;
  int difference = 0;
  for (std::size_t at = 0; at < one.size(); ++at) difference |= one[at] ^ other[at];
  return difference == 0;
}

}  // namespace tric

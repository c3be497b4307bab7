#include "engine/notation/wish_words.hpp"

#include <algorithm>
#include <array>

#include "engine/notation/spelling.hpp"
#include "engine/notation/word_list.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/error.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

using WishWords = std::span<const std::string_view>;

// In English, Welsh and Polish.
constexpr std::array having_words{"has", "holds", "have", "hold", "gyda", "efo", "ma"};
constexpr std::array lacking_words{"lacks", "lack", "heb", "bez"};
constexpr std::array denying_words{"no", "not", "nie"};
constexpr std::array idle_words{"the", "does", "y"};

template <typename List>
bool is_among(const List& list, std::string_view word) {
  return std::ranges::count(list, folded(word)) > 0;
}

bool is_wish_verb(std::string_view word) {
  return is_among(having_words, word) || is_among(lacking_words, word);
}

std::string with_spaces(WishWords words) {
  std::string text;
  for (const std::string_view word : words) text.append(text.empty() ? "" : " ").append(word);
  return text;
}

Seat seat_called(const std::string& name, const PerSeat<std::string>& names) {
  SeatSet called;
  for (const Seat seat : all_seats) {
    if (squeezed(folded(names[seat])) == squeezed(folded(name))) called.add(seat);
  }
  return called.size() == 1 ? called.first() : parse_seat(name);
}

Wish wish_about(Seat seat, bool has, WishWords words) {
  const std::string thing = with_spaces(words);
  if (const std::optional<Contract> contract = find_contract(thing);
      contract && has_trumps(*contract)) {
    return Wish::length(seat, trumps(*contract).first().suit(), has ? 1 : 0, has ? rank_count : 0);
  }
  if (words.size() == 2 && find_number(words[0]) && words[1].size() > 3) {
    throw Error(
        msg("\"{0}\" could be a card or a number of cards: write a card as in 2H", excerpt(thing)));
  }
  const Card card = parse_card(thing);
  return has ? Wish::holds(seat, card) : Wish::lacks(seat, card);
}

Wish parse_wish(std::string_view text, const PerSeat<std::string>& names) {
  const std::vector<std::string_view> words = split_words(text);
  const auto is_link = [](std::string_view word) {
    return is_wish_verb(word) || is_among(denying_words, word) || is_among(idle_words, word);
  };
  // A name may be one of those words too.
  const auto link = std::find_if(words.begin() + (words.empty() ? 0 : 1), words.end(), is_link);
  const auto thing = std::find_if_not(link, words.end(), is_link);
  if (std::count_if(link, thing, is_wish_verb) != 1 || thing == words.end()) {
    throw Error(msg("\"{0}\" is no wish: write one as in \"{1}\" or \"{2}\"",
                    excerpt(trimmed(text)), "west has 2H", "east lacks spades"));
  }
  const auto denials = std::count_if(link, thing, [](std::string_view word) {
    return is_among(lacking_words, word) || is_among(denying_words, word);
  });
  return wish_about(seat_called(with_spaces({words.begin(), link}), names), denials % 2 == 0,
                    {thing, words.end()});
}

}  // namespace

std::vector<Wish> parse_wishes(std::string_view text, const PerSeat<std::string>& names) {
  std::vector<Wish> wishes;
  do {
    const std::size_t end = std::min(text.find_first_of(",;"), text.size());
    wishes.push_back(parse_wish(text.substr(0, end), names));
    text.remove_prefix(std::min(end + 1, text.size()));
  } while (!trimmed(text).empty());
  return wishes;
}

}  // namespace tric

#include <algorithm>

#include "engine/notation/spelling.hpp"
#include "engine/notation/word_list.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/error.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

char plain_letter(char32_t c) {
  switch (c) {
    case U'♠':
    case U'♤': return 'S';
    case U'♥':
    case U'♡':
    case U'❤': return 'H';
    case U'♦':
    case U'♢': return 'D';
    case U'♣':
    case U'♧': return 'C';
    case U'–':
    case U'—':
    case U'−': return '-';
    default: break;
  }
  if (c >= 'a' && c <= 'z') return static_cast<char>(c - 'a' + 'A');
  return c < 0x80 ? static_cast<char>(c) : '?';
}

// In the letters of a record: "10♥" gives "TH".
std::string plain_letters(std::string_view word) {
  std::string plain;
  while (!word.empty()) {
    const char32_t c = take_character(word);
    if (c == '0' && plain.ends_with('1')) {
      plain.back() = 'T';
    } else if (c == U'…') {
      plain += "...";  // a word processor's doing
    } else if (c != 0xFE0E && c != 0xFE0F) {
      plain += plain_letter(c);
    }
  }
  return plain;
}

std::optional<Card> card_of(char rank_letter, char suit_letter) {
  const std::size_t rank = rank_letters.find(rank_letter);
  const std::size_t suit = suit_letters.find(suit_letter);
  if (rank == std::string_view::npos || suit == std::string_view::npos) return std::nullopt;
  return Card(static_cast<Suit>(suit), static_cast<int>(rank));
}

std::optional<Card> card_of(std::string_view plain) {
  if (plain.size() != 2) return std::nullopt;
  const std::optional<Card> card = card_of(plain[0], plain[1]);
  return card ? card : card_of(plain[1], plain[0]);
}

bool is_ranks(std::string_view plain) {
  return !plain.empty() && plain.find_first_not_of(rank_letters) == std::string_view::npos;
}

std::optional<Suit> suit_of_letter(char letter) {
  const std::size_t suit = suit_letters.find(letter);
  return suit == std::string_view::npos ? std::nullopt : std::optional(static_cast<Suit>(suit));
}

bool is_suit_sign(char32_t c) { return c >= 0x80 && suit_of_letter(plain_letter(c)); }

bool starts_with_sign(std::string_view word) {
  return !word.empty() && is_suit_sign(take_character(word));
}

// A suit alone, as a sign, a letter or a name.
std::optional<Suit> suit_named(std::string_view word) {
  const std::optional<Contract> contract = find_contract(word);
  if (!contract || !has_trumps(*contract)) return std::nullopt;
  return suit_of_letter(plain_letters(keyword(*contract)).front());
}

// Takes the part of a word up to a dash or a slash, or one suit of "♠AQ♥K" or "AQ♠K♥".
std::string_view take_piece(std::string_view& word) {
  const std::string_view whole = word;
  const bool sign_first = starts_with_sign(word);
  bool after_sign = false;
  while (!word.empty()) {
    const std::string_view so_far = whole.substr(0, whole.size() - word.size());
    std::string_view rest = word;
    const char32_t c = take_character(rest);
    const bool ends =
        sign_first ? is_suit_sign(c) && !so_far.empty() : after_sign && c != 0xFE0E && c != 0xFE0F;
    if (ends) return so_far;
    word = rest;
    if (plain_letter(c) == '-' || c == '/' || c == '|') return so_far;
    after_sign = after_sign || is_suit_sign(c);
  }
  return whole;
}

// Adds the cards of one piece of a word, or gives false. `open` is the suit that ranks alone are
// of.
bool add_piece(std::string_view piece, CardSet& open, std::vector<Card>& cards) {
  const std::string plain = plain_letters(piece);
  if (plain.empty()) return true;
  if (const auto card = card_of(plain)) {
    cards.push_back(*card);
    open = starts_with_sign(piece) ? CardSet::of(card->suit()) : CardSet();
    return true;
  }
  std::string_view ranks = plain;
  if (const auto named = suit_named(piece)) {
    open = CardSet::of(*named);
    return true;
  }
  const auto add_ranks = [&](Suit suit) {
    if (!is_ranks(ranks)) return false;
    for (const char rank : ranks)
      cards.emplace_back(suit, static_cast<int>(rank_letters.find(rank)));
    return true;
  };
  if (const auto first = suit_of_letter(plain.front())) {
    open = CardSet::of(*first);
    ranks.remove_prefix(1);
  } else if (static_cast<unsigned char>(piece.back()) >= 0x80) {
    // A sign: a letter there is likelier a slip.
    const std::optional<Suit> last = suit_of_letter(plain.back());
    open = {};
    ranks.remove_suffix(1);
    return last && add_ranks(*last);
  }
  return open.any() && (ranks == "VOID" || ranks == "NONE" || add_ranks(open.first().suit()));
}

Error not_a_card(std::string_view word) {
  if (is_unknown_card(word)) {
    return Error(
        msg("this card must be named: \"?\" is only for a deal, an exchange or a discard"));
  }
  const std::string plain = plain_letters(word);
  // The ace or the ten, typed in part or with look-alike letters.
  if (plain.size() == 2 && (plain[0] == '1' || plain[1] == '1')) {
    const char suit = plain[plain[0] == '1' ? 1 : 0];
    if (card_of('A', suit)) {
      return Error(msg("\"{0}\" could be {1} or {2}: write which", excerpt(word),
                       *card_of('A', suit), *card_of('T', suit)));
    }
  }
  std::string meant;
  if (plain.size() == 3 && (plain.starts_with("1O") || plain.starts_with("I0"))) {
    if (const auto card = card_of('T', plain[2])) meant = to_string(*card);
  } else if (plain.size() == 4 && card_of(plain.substr(0, 2)) && card_of(plain.substr(2))) {
    meant = plain.substr(0, 2) + ' ' + plain.substr(2);
  }
  if (meant.empty() && plain.size() > 1 && is_ranks(plain)) {
    return Error(msg("\"{0}\" has no suit; write a hand as in {1} or {2}", excerpt(word),
                     "♠AKQ2 ♥T9 ♣765", "AKQ2.T9..765"));
  }
  const Text help =
      meant.empty() ? msg("write a rank (2-9 T J Q K A) and a suit (S H D C) together, as in TH")
                    : msg("did you mean \"{0}\"?", meant);
  return Error(msg("\"{0}\" is not a card; {1}", excerpt(word), help));
}

void add_dotted(std::string_view word, std::string_view plain, std::vector<Card>& cards) {
  const auto refuse = [word] {
    return Error(
        msg("\"{0}\" is not a dotted hand; write spades.hearts.diamonds.clubs, as in "
            "AKQ2.T9..765",
            excerpt(word)));
  };
  if (std::count(plain.begin(), plain.end(), '.') != 3) throw refuse();
  for (const char suit : suit_letters) {
    const std::string_view ranks = plain.substr(0, plain.find('.'));
    plain.remove_prefix(std::min(plain.size(), ranks.size() + 1));
    if (ranks == "-") continue;
    for (const char rank : ranks) {
      const std::optional<Card> card = card_of(rank, suit);
      if (!card) throw refuse();
      cards.push_back(*card);
    }
  }
}

}  // namespace

std::optional<Card> find_card(std::string_view word) { return card_of(plain_letters(word)); }

std::optional<Contract> find_contract(std::string_view text) {
  const std::string word = squeezed(text);
  for (const Contract contract : all_contracts) {
    const std::string_view name = keyword(contract);
    if (word == name || word + 's' == name) return contract;
  }
  if (word == "notrumps") return Contract::no_trump;
  const std::string plain = plain_letters(word);
  const std::size_t suit = plain.size() == 1 ? suit_letters.find(plain[0]) : std::string::npos;
  if (suit == std::string::npos) return std::nullopt;
  return contract_in(static_cast<Suit>(suit));
}

bool starts_with_suit(std::string_view text) {
  const std::string_view word = take_word(text);
  return starts_with_sign(word) || suit_named(word);
}

Card parse_card(std::string_view text) {
  const std::vector<Card> cards = parse_cards(text);
  if (cards.size() != 1) throw Error(msg("one card is needed here, not {0}", cards.size()));
  return cards.front();
}

std::vector<Card> parse_cards(std::string_view text) {
  std::vector<Card> cards;
  CardSet seen;
  CardSet open;  // the suit that bare ranks are of, if any
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) {
    const std::string plain = plain_letters(word);
    std::size_t checked = cards.size();
    if (const auto card =
            plain.ends_with('.') ? card_of(plain.substr(0, plain.size() - 1)) : std::nullopt) {
      cards.push_back(*card);
    } else if (plain.find('.') != std::string::npos) {
      add_dotted(word, plain, cards);
    } else {
      for (std::string_view rest = word; !rest.empty();) {
        if (!add_piece(take_piece(rest), open, cards)) throw not_a_card(word);
      }
    }
    for (; checked < cards.size(); ++checked) {
      if (seen.contains(cards[checked])) throw Error(msg("{0} is written twice", cards[checked]));
      seen.add(cards[checked]);
    }
  }
  return cards;
}

CardSet parse_hand(std::string_view text) {
  CardSet hand;
  for (const Card card : parse_cards(text)) hand.add(card);
  return hand;
}

}  // namespace tric

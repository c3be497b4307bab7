#include <algorithm>
#include <utility>

#include "engine/notation/spelling.hpp"
#include "engine/notation/vocabulary.hpp"
#include "engine/notation/word_list.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/error.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

char plain_letter(char32_t c) {
  constexpr std::u32string_view signs = U"♠♤♥♡❤♦♢♣♧–—−";
  if (c >= 0x80 && signs.find(c) != signs.npos) return "SSHHHDDCC---"[signs.find(c)];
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

std::optional<Suit> suit_of_letter(char letter) {
  const std::size_t suit = suit_letters.find(letter);
  return suit == std::string_view::npos ? std::nullopt : std::optional(static_cast<Suit>(suit));
}

std::optional<Card> card_of(char rank_letter, char suit_letter) {
  const std::size_t rank = rank_letters.find(rank_letter);
  const std::optional<Suit> suit = suit_of_letter(suit_letter);
  if (rank == std::string_view::npos || !suit) return std::nullopt;
  return Card(*suit, static_cast<int>(rank));
}

std::optional<Card> card_of(std::string_view plain) {
  if (plain.size() != 2) return std::nullopt;
  const std::optional<Card> card = card_of(plain[0], plain[1]);
  return card ? card : card_of(plain[1], plain[0]);
}

// A card as tric writes it, which is how nearly all are read.
std::optional<Card> card_as_written(std::string_view word) {
  return word.size() == 2 ? card_of(word[0], word[1]) : std::nullopt;
}

bool is_ranks(std::string_view plain) {
  return !plain.empty() && plain.find_first_not_of(rank_letters) == std::string_view::npos;
}

bool is_suit_sign(char32_t c) { return c >= 0x80 && suit_of_letter(plain_letter(c)); }

bool starts_with_sign(std::string_view word) {
  return !word.empty() && is_suit_sign(take_character(word));
}

// A suit alone, as a sign, a letter or a name.
std::optional<Suit> suit_named(std::string_view word) {
  const std::optional<Contract> contract = find_contract(word);
  return contract && has_trumps(*contract) ? std::optional(trump_suit(*contract)) : std::nullopt;
}

// Polish writes the queen as D, and the jack as W. Empty unless all are ranks.
std::string as_ranks(std::string plain) {
  std::ranges::replace(plain, 'D', 'Q');
  std::ranges::replace(plain, 'W', 'J');
  return is_ranks(plain) ? plain : "";
}

std::string ranks_named(std::string_view word) {
  const std::optional<char> rank = find_term<char>(Term::Kind::rank, word);
  return rank ? std::string(1, *rank) : as_ranks(plain_letters(word));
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

Error two_readings(std::string_view word, const TextArg& one, const TextArg& other) {
  return Error(msg("\"{0}\" could be {1} or {2}: write which", excerpt(word), one, other));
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
    if (card_of('A', suit)) return two_readings(word, *card_of('A', suit), *card_of('T', suit));
  }
  // The Welsh brenin and brenhines.
  if (plain == "B" || (plain.size() == 2 && plain[0] == 'B' && suit_of_letter(plain[1]))) {
    return two_readings(word, 'K' + plain.substr(1), 'Q' + plain.substr(1));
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

// Reads cards one by one, or with their ranks after a suit, or before one that is spelled: written
// as a sign or a name.
class CardReader {
 public:
  explicit CardReader(std::string_view text);
  std::vector<Card> read() &&;

 private:
  struct Piece {
    std::string_view word;  // that it is part of
    std::string plain;
    std::optional<Suit> suit;  // only if it is spelled
    std::string ranks;         // if it can be read as ranks, beside that suit
    bool closed = false;       // by a sign after its ranks, or as a void
    bool has_colon = false;
  };

  void split(std::string_view word, bool has_colon);
  void add(std::string_view ranks, Suit suit, std::string_view word);
  void add_dotted(const Piece& piece);
  void add_spelled(const Piece& piece);
  bool is_bare_ranks(std::size_t at) const;
  void add_lettered(const Piece& piece);

  std::vector<Piece> pieces_;
  bool spelled_ = false;
  int lettered_ = 0;  // the pieces that have a suit's letter, and no other reading
  std::vector<Card> cards_;
  std::optional<Suit> open_;  // that bare ranks are of
  bool filled_ = false;       // it has some
  std::string waiting_;       // ranks whose suit is to come
  std::string_view first_waiting_;
  bool suits_follow_ = false;
};

CardReader::CardReader(std::string_view text) {
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) {
    split(word, text.starts_with(':'));
  }
  for (Piece& piece : pieces_) {
    if (spelled_ && piece.plain == "AS") piece.ranks = "A";  // the ace, in Welsh and Polish
    const bool has_letter = card_of(piece.plain) || suit_of_letter(piece.plain[0]);
    if (has_letter && !piece.suit && piece.ranks.empty()) ++lettered_;
  }
}

void CardReader::split(std::string_view word, bool has_colon) {
  if (const std::string plain = plain_letters(word); plain.find('.') != std::string::npos) {
    const bool ends_sentence = plain.find('.') + 1 == plain.size() && plain.size() > 2;
    if (ends_sentence) return split(word.substr(0, word.size() - 1), false);
    return pieces_.push_back({word, plain});
  }
  for (std::string_view rest = word; !rest.empty();) {
    const std::string_view part = take_piece(rest);
    Piece piece{.word = word, .plain = plain_letters(part), .has_colon = has_colon};
    const std::string& plain = piece.plain;
    const bool is_filler = plain == "VOID" || plain == "NONE" || plain == "OF" || plain == "Y";
    if (plain.empty() || (is_filler && !pieces_.empty())) {
      if (!pieces_.empty()) pieces_.back().closed |= pieces_.back().ranks.empty();
      continue;
    }
    if (starts_with_sign(part)) {
      piece.suit = suit_of_letter(plain.front());
      piece.closed = plain.substr(1) == "VOID" || plain.substr(1) == "NONE";
      piece.ranks = piece.closed ? "" : plain.substr(1);
    } else if (static_cast<unsigned char>(part.back()) >= 0x80 && suit_of_letter(plain.back())) {
      piece.suit = suit_of_letter(plain.back());
      piece.ranks = plain.substr(0, plain.size() - 1);
      piece.closed = true;
    } else {
      piece.ranks = plain.size() > 2 || plain == "?S" ? ranks_named(part) : as_ranks(plain);
      if (plain.size() > 2) piece.suit = suit_named(part);
    }
    if (piece.suit && !piece.ranks.empty() && (piece.ranks = as_ranks(piece.ranks)).empty()) {
      throw not_a_card(word);
    }
    spelled_ |= piece.suit.has_value();
    pieces_.push_back(std::move(piece));
  }
}

void CardReader::add(std::string_view ranks, Suit suit, std::string_view word) {
  for (const char rank : ranks) {
    const std::optional<Card> card = card_of(rank, suit_letters[static_cast<std::size_t>(suit)]);
    if (!card) throw not_a_card(word);
    if (std::ranges::count(cards_, *card) > 0) throw Error(msg("{0} is written twice", *card));
    cards_.push_back(*card);
    filled_ = true;
  }
}

void CardReader::add_dotted(const Piece& piece) {
  std::string_view rest = piece.plain;
  for (const Suit suit : all_suits) {
    const std::string ranks(rest.substr(0, rest.find('.')));
    rest.remove_prefix(std::min(rest.size(), ranks.size() + 1));
    const bool is_void = ranks.empty() || ranks == "-";
    if (std::ranges::count(piece.plain, '.') != 3 || (!is_void && as_ranks(ranks).empty())) {
      throw Error(
          msg("\"{0}\" is not a dotted hand; write spades.hearts.diamonds.clubs, as in "
              "AKQ2.T9..765",
              excerpt(piece.word)));
    }
    add(as_ranks(ranks), suit, piece.word);
  }
}

void CardReader::add_spelled(const Piece& piece) {
  const bool alone = piece.ranks.empty();
  suits_follow_ |= alone && !waiting_.empty();
  filled_ = false;
  add(alone ? std::exchange(waiting_, {}) : piece.ranks, *piece.suit, piece.word);
  open_ = (alone ? suits_follow_ : piece.closed) ? std::nullopt : piece.suit;
}

// "KD" is a king and a queen where the suits are spelled, and one card where they are letters.
bool CardReader::is_bare_ranks(std::size_t at) const {
  const Piece& piece = pieces_[at];
  const std::optional<Card> card = card_of(piece.plain);
  const bool is_d = piece.plain == "D";
  if (piece.ranks.empty()) return false;
  if (!card && !is_d && !(piece.plain[0] == 'D' && is_ranks(piece.plain.substr(1)))) {
    return spelled_ || piece.plain.find_first_of("DW") == std::string::npos;
  }
  std::optional<Suit> suit = open_;
  for (std::size_t next = at + 1; pieces_.back().suit && !suit && next < pieces_.size(); ++next) {
    // Past other bare ranks, to a suit that stands alone.
    if (pieces_[next].suit.has_value() != pieces_[next].ranks.empty()) break;
    suit = pieces_[next].suit;
  }
  if (!suit) return false;
  if (spelled_ && lettered_ == 0 && !piece.has_colon && (is_d || !open_ || !filled_)) return true;
  const bool is_in_doubt =
      is_d ? lettered_ == 1 || std::ranges::count(pieces_, "D", &Piece::plain) > 1
           : card && !filled_;
  if (!spelled_ && (piece.has_colon || !is_in_doubt)) return false;
  CardSet ranks;
  for (const char rank : piece.ranks) ranks.add({*suit, static_cast<int>(rank_letters.find(rank))});
  throw two_readings(piece.word, ranks, card ? TextArg(*card) : TextArg(Suit::diamonds));
}

void CardReader::add_lettered(const Piece& piece) {
  const std::string_view plain = piece.plain;
  const std::optional<Card> card = card_of(plain);
  open_ = card ? std::nullopt : suit_of_letter(plain.front());
  if (!card && !open_) throw not_a_card(piece.word);
  filled_ = false;
  if (card) return add(rank_letters.substr(card->rank(), 1), card->suit(), piece.word);
  add(plain.substr(1), *open_, piece.word);
}

std::vector<Card> CardReader::read() && {
  for (std::size_t at = 0; at < pieces_.size(); ++at) {
    const Piece& piece = pieces_[at];
    if (!piece.suit && is_bare_ranks(at)) {
      if (!open_ && waiting_.empty()) first_waiting_ = piece.word;
      open_ ? add(piece.ranks, *open_, piece.word) : void(waiting_ += piece.ranks);
    } else if (!waiting_.empty() && !(piece.suit && piece.ranks.empty())) {
      break;
    } else if (piece.suit) {
      add_spelled(piece);
    } else {
      piece.plain.find('.') == std::string::npos ? add_lettered(piece) : add_dotted(piece);
    }
  }
  if (!waiting_.empty()) throw not_a_card(first_waiting_);
  // In "♠ K, 2 kier" or "- pik, A kier…" the last suit is no void, but was meant for a rank.
  const auto names_suit = [](const Piece& piece) { return piece.suit.has_value(); };
  if (open_ && !filled_ && pieces_.back().suit && !pieces_.back().closed && !cards_.empty() &&
      (pieces_.back().plain.size() > 1 || std::ranges::count_if(pieces_, names_suit) < 4)) {
    throw Error(msg("no card follows \"{0}\"", excerpt(pieces_.back().word)));
  }
  return std::move(cards_);
}

}  // namespace

std::optional<Card> find_card(std::string_view word) {
  const std::optional<Card> card = card_as_written(word);
  return card ? card : card_of(plain_letters(word));
}

std::optional<Contract> find_contract(std::string_view text) {
  const std::string word = squeezed(text);
  if (const auto named = find_term<Contract>(Term::Kind::contract, word)) return named;
  const std::string plain = plain_letters(word);
  const std::optional<Suit> suit = plain.size() == 1 ? suit_of_letter(plain[0]) : std::nullopt;
  return suit ? std::optional(contract_in(*suit)) : std::nullopt;
}

bool starts_with_suit(std::string_view text) {
  const std::string_view word = take_word(text);
  return starts_with_sign(word) || suit_named(word);
}

bool starts_with_card(std::string_view text) {
  const std::string_view word = take_word(text);
  if (std::string_view rest = word; find_card(take_piece(rest))) return true;
  for (std::string_view rest = word; !rest.empty();) {
    if (is_suit_sign(take_character(rest))) return true;
  }
  std::string_view next = take_word(text);
  if (next == "of" || next == "y") next = take_word(text);
  return !ranks_named(word).empty() && suit_named(next);
}

Card parse_card(std::string_view text) {
  const std::vector<Card> cards = parse_cards(text);
  if (cards.size() != 1) throw Error(msg("one card is needed here, not {0}", cards.size()));
  return cards.front();
}

std::vector<Card> parse_cards(std::string_view text) {
  std::vector<Card> cards;
  cards.reserve(hand_size);
  CardSet seen;
  for (std::string_view rest = text, word; !(word = take_word(rest)).empty();) {
    const std::optional<Card> card = card_as_written(word);
    if (!card || seen.contains(*card)) return CardReader(text).read();
    seen.add(*card);
    cards.push_back(*card);
  }
  return cards;
}

CardSet as_set(std::span<const Card> cards) {
  CardSet set;
  for (const Card card : cards) set.add(card);
  return set;
}

CardSet parse_hand(std::string_view text) { return as_set(parse_cards(text)); }

}  // namespace tric

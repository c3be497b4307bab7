#include "engine/notation/unseen_words.hpp"

#include <algorithm>
#include <functional>

#include "engine/notation/spelling.hpp"
#include "engine/notation/word_list.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/error.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

WrittenMove parse_written_gift(std::string_view details) {
  WrittenMove written;
  std::vector<std::string_view> words = split_words(details);
  if (words.size() > 3 && lower_case(words[words.size() - 2]) == "for") {
    if (!is_unknown_card(words.back())) written.answer = parse_card(words.back());
    words.resize(words.size() - 2);
  }
  // A card stands in for the "?", so that the line may take every form that a gift can.
  std::string line;
  for (const std::string_view word : words) line.append(is_unknown_card(word) ? "2S" : word) += ' ';
  written.move = parse_move_details(Move::Kind::give, line);
  if (std::ranges::any_of(words, is_unknown_card)) written.move.cards = {};
  return written;
}

// By suits, or by rank. No hand is dealt so, but for a rare chance.
bool is_sorted_hand(const std::vector<Card>& cards) {
  CardSet passed;
  bool by_suits = true;
  for (std::size_t at = 1; at < cards.size(); ++at) {
    if (cards[at].suit() != cards[at - 1].suit()) passed |= CardSet::of(cards[at - 1].suit());
    by_suits = by_suits && !passed.contains(cards[at]);
  }
  return by_suits || std::ranges::is_sorted(cards, std::less(), &Card::rank) ||
         std::ranges::is_sorted(cards, std::greater(), &Card::rank);
}

// Whether sixteen words have their one widest gap after the sixth, as tric writes them.
bool has_gap_after_six(std::string_view text) {
  const std::vector<std::string_view> words = split_words(text);
  if (words.size() != hand_size) return false;
  const auto gap = [&](std::size_t at) { return words[at].data() - &words[at - 1].back(); };
  for (std::size_t at = 1; at < words.size(); ++at) {
    if (at != first_seen && gap(at) >= gap(first_seen)) return false;
  }
  return true;
}

}  // namespace

bool is_unknown_card(std::string_view word) { return word == "?" || word == "？"; }

std::string_view take_hand_word(std::string_view& text) {
  std::string_view rest = text;
  const std::string word = lower_case(take_word(rest));
  if (word != unordered_word && word != kept_word) return {};
  text = rest;
  return word == kept_word ? kept_word : unordered_word;
}

WrittenCards parse_written_cards(std::string_view text, int whole) {
  WrittenCards cards;
  std::string seen(text);
  std::size_t first_unknown = seen.size();
  for (const std::string_view word : split_words(text)) {
    if (!is_unknown_card(word)) continue;
    const auto at = static_cast<std::size_t>(word.data() - text.data());
    seen.replace(at, word.size(), word.size(), ' ');
    if (cards.unknown++ == 0) first_unknown = at;
  }
  cards.known = parse_cards(seen);
  if (cards.unknown == 1 && cards.known.empty()) cards.unknown = whole;
  const auto count_to = [&](std::size_t end) { return parse_cards(seen.substr(0, end)).size(); };
  if (cards.size() != hand_size || (cards.unknown > 0 && count_to(first_unknown) < first_seen)) {
    return cards;
  }
  if (cards.known.size() == first_seen || !is_sorted_hand(cards.known) || has_gap_after_six(text) ||
      (std::ranges::count(seen, '|') == 1 && count_to(seen.find('|')) == first_seen)) {
    cards.first_six = as_set(std::span(cards.known).first(first_seen));
  }
  return cards;
}

WrittenMove parse_written_move(Move::Kind kind, std::string_view details) {
  if (kind == Move::Kind::give) return parse_written_gift(details);
  if (kind == Move::Kind::give_back && is_unknown_card(only_words(details))) return {{kind}};
  if (kind != Move::Kind::discard) return {parse_move_details(kind, details)};
  const WrittenCards cards = parse_written_cards(details, kitty_size);
  if (cards.unknown == 0 && cards.size() > 0) return {Move::discard(as_set(cards.known))};
  if (cards.size() != kitty_size) {
    throw Error(msg("write this line as in \"{0}\"",
                    cards.unknown == 0 ? "discard 3H 9D 4D 2C" : "discard ? ? ? ?"));
  }
  return {Move::discard({}), {}, as_set(cards.known)};
}

WrittenMove parse_written_move(std::string_view line) {
  const Move::Kind kind = take_move_kind(line);
  return parse_written_move(kind, line);
}

Deal deal_for(const WrittenMove& written, const PartRound& round) {
  Deal deal = round.deal();
  const Move& move = written.move;
  const std::span<const Exchange> exchanges = round.exchanges();
  const Contract contract = round.known_play().contract;
  if (round.is_position()) return deal;
  if (move.kind == Move::Kind::give_back && !exchanges.empty() && !exchanges.back().gave &&
      round.phase() <= Phase::discard && has_trumps(contract) &&
      awaits_return(Card(trump_suit(contract), 0), contract, round.rules())) {
    deal.unseen.edit().returned.set(exchanges.size() - 1);
    return deal;
  }
  if (move.phase() != round.phase() || move.kind == Move::Kind::stop) return deal;
  if (!move.is_known()) deal.unseen.edit();
  if (written.discards.any()) deal.unseen.edit().discards = written.discards;
  if (written.answer && (!move.is_known() || round.known_hand(move.receiver).unknown > 0)) {
    deal.unseen.edit().answers[exchanges.size()] = written.answer;
  }
  return deal;
}

std::string hand_words(const Deal& deal, Seat seat) {
  const CardSet six = deal.first_six[seat];
  const CardSet hand = deal.hands[seat];
  std::string rest = to_string(hand - six, deal.unseen ? hand_size - hand.size() : 0);
  if (six.any()) return to_string(six) + "  " + rest;
  return deal.unseen && hand.any() ? std::string(unordered_word) + ' ' + rest : rest;
}

std::string move_words(const Move& move, const PartRound& before) {
  if (!before.deal().unseen) return to_string(move);
  const Unseen& unseen = *before.deal().unseen;
  if (move.kind == Move::Kind::discard && !move.is_known()) {
    return "discard " + to_string(unseen.discards, kitty_size - unseen.discards.size());
  }
  if (move.kind != Move::Kind::give ||
      (move.is_known() && before.known_hand(move.receiver).unknown == 0)) {
    return to_string(move);
  }
  const std::optional<Card> answer = unseen.answers[before.exchanges().size()];
  return to_string(move) + (answer ? " for " + to_string(*answer) : "");
}

}  // namespace tric

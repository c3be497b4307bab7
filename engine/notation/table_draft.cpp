#include "engine/notation/table_draft.hpp"

#include <algorithm>

#include "engine/notation/unseen_words.hpp"
#include "engine/notation/word_list.hpp"
#include "engine/notation/words.hpp"

namespace tric {
namespace {

// "south +3 west -3": a seat that is left out gets 0.
PerSeat<int> numbers_by_seat(const Statement& statement) {
  const std::vector<std::string_view> words = statement.words(2, 6);
  if (words.size() % 2 != 0) throw statement.wrong_form();
  PerSeat<int> numbers;
  SeatSet given;
  for (std::size_t at = 0; at < words.size(); at += 2) {
    const Seat seat = parse_seat(words[at]);
    if (given.contains(seat)) throw Error(msg("{0} is written twice", seat));
    given.add(seat);
    numbers[seat] = parse_number(words[at + 1]);
  }
  return numbers;
}

void refuse_first(int line, const std::vector<Text>& found) {
  if (!found.empty()) throw LineError(line, found.front());
}

}  // namespace

TableDraft::TableDraft(const Statement& first)
    : is_position_(first.word == Keyword::position), first_line_(first.line) {}

int TableDraft::hands_given() const {
  return seat_count - static_cast<int>(std::count(hand_lines_.begin(), hand_lines_.end(), 0));
}

void TableDraft::add(const Statement& statement) {
  const Keyword word = *statement.word;
  if (word == Keyword::hand) return add_hand(statement);
  const bool of_position = word == Keyword::position || word >= Keyword::caller;
  if (of_position != is_position_) {
    throw Error(is_position_
                    ? msg("\"{0}\" belongs to a round, and not to a position", keyword(word))
                    : msg("\"{0}\" belongs after a \"position\" line", keyword(word)));
  }
  int& line = lines_[static_cast<std::size_t>(word)];
  if (word == Keyword::used) line = 0;
  take_once(line, statement);
  switch (word) {
    case Keyword::round: past_.first_round = parse_number(statement.words(1, 1)[0]); break;
    case Keyword::dealer: past_.first_dealer = parse_seat(statement.words(1, 1)[0]); break;
    case Keyword::balance: past_.balance = numbers_by_seat(statement); break;
    case Keyword::totals: past_.totals = numbers_by_seat(statement); break;
    case Keyword::used: add_used(statement); break;
    case Keyword::kitty: add_kitty(statement); break;
    case Keyword::caller: position_.caller = parse_seat(statement.words(1, 1)[0]); break;
    case Keyword::leader: position_.leader = parse_seat(statement.words(1, 1)[0]); break;
    case Keyword::taken: position_.taken = numbers_by_seat(statement); break;
    case Keyword::contract: position_.contract = parse_contract(statement.rest); break;
    default: statement.words(0, 0);
  }
}

void TableDraft::add_hand(const Statement& statement) {
  std::string_view rest = statement.rest;
  const std::string_view name = take_word(rest);
  if (name.empty() || find_card(name)) throw statement.wrong_form();
  const Seat seat = parse_seat(name);
  const std::string_view kind = is_position_ ? "" : take_hand_word(rest);
  int& line = kind == kept_word ? kept_lines_[seat] : hand_lines_[seat];
  take_once(line, statement, seat);
  if (is_position_) {
    deal_.hands[seat] = deal_cards(parse_cards(rest), line);
    return;
  }
  const WrittenCards cards = parse_written_cards(rest, hand_size);
  if (kind == kept_word) {
    deal_.unseen.edit().kept[seat] = as_set(cards.known);
  } else {
    deal_.hands[seat] = deal_cards(cards.known, line);
  }
  if (cards.size() != hand_size) {
    throw Error(msg_n("{1} has {0} card, and needs 16", "{1} has {0} cards, and needs 16",
                      cards.size(), seat));
  }
  if (kind.empty()) deal_.first_six[seat] = cards.first_six;
  if (deal_.first_six[seat].empty() || cards.unknown > 0) deal_.unseen.edit();
}

void TableDraft::add_kitty(const Statement& statement) {
  const WrittenCards cards = parse_written_cards(statement.rest, kitty_size);
  kitty_ = deal_cards(cards.known, statement.line);
  if (cards.size() != kitty_size)
    throw Error(msg("the kitty needs four cards, not {0}", cards.size()));
}

void TableDraft::add_used(const Statement& statement) {
  const std::vector<std::string_view> words = statement.words(1, 64);
  Seat seat = parse_seat(words[0]);
  for (std::size_t at = 1; at < words.size(); ++at) {
    if (const auto next_seat = find_seat(words[at])) {
      seat = *next_seat;
      continue;
    }
    std::string name(words[at]);
    if (squeezed(name) == "no" && at + 1 < words.size()) name.append(" ").append(words[++at]);
    const Contract contract = parse_contract(name);
    if (past_.used[seat].contains(contract)) throw Error(msg("{0} is written twice", contract));
    past_.used[seat].add(contract);
  }
}

CardSet TableDraft::deal_cards(const std::vector<Card>& cards, int line) {
  for (const Card card : cards) {
    int& first = card_lines_[static_cast<std::size_t>(card.index())];
    if (first != 0) {
      throw Error(msg("{0} is dealt twice: on line {1} and on line {2}", card, first, line));
    }
    first = line;
  }
  return as_set(cards);
}

Setup TableDraft::first_round(Setup setup, bool is_dealt) const {
  if (is_position_) return setup;
  // One statement at a time, so that a problem gets the line that causes it.
  setup.first_round = past_.first_round;
  if (line_of(Keyword::dealer) != 0) setup.first_dealer = past_.first_dealer;
  refuse_first(line_of(Keyword::round), problems(setup));
  if (line_of(Keyword::dealer) == 0 && is_dealt) {
    throw LineError(first_line_, msg("the first round needs a dealer, as in \"dealer east\""));
  }
  setup.balance = past_.balance;
  refuse_first(line_of(Keyword::balance), problems(setup));
  setup.totals = past_.totals;
  refuse_first(line_of(Keyword::totals), problems(setup));
  setup.used = past_.used;
  refuse_first(line_of(Keyword::used), problems(setup));
  return setup;
}

void TableDraft::check_follows(const Match& match) const {
  const int round = match.next_round_number();
  if (line_of(Keyword::round) != 0 && past_.first_round != round) {
    throw LineError(line_of(Keyword::round),
                    msg("the next round is {0}, not {1}", round, past_.first_round));
  }
  if (line_of(Keyword::dealer) != 0 && past_.first_dealer != match.next_dealer()) {
    throw LineError(line_of(Keyword::dealer), msg("{0} deals round {1}, not {2}",
                                                  match.next_dealer(), round, past_.first_dealer));
  }
  const auto check = [this](Keyword word, bool agrees) {
    if (line_of(word) == 0 || agrees) return;
    throw LineError(line_of(word), msg("\"{0}\" differs from the rounds played; only the first "
                                       "round of a record needs it",
                                       keyword(word)));
  };
  check(Keyword::balance,
        past_.balance == (match.steps() == 0 ? match.setup().balance : match.round().points()));
  check(Keyword::totals, past_.totals == match.totals());
  check(Keyword::used, std::all_of(all_seats.begin(), all_seats.end(), [&](Seat seat) {
          return past_.used[seat].empty() || past_.used[seat] == match.used()[seat];
        }));
}

std::optional<LineError> TableDraft::missing_hand() const {
  for (const Seat seat : all_seats) {
    if (hand_lines_[seat] != 0) continue;
    const std::string line = "hand " + std::string(keyword(seat));
    const Text missing = msg("the line \"{0}\" is missing; it comes before the moves", line);
    return LineError(
        first_line_,
        is_position_
            ? missing
            : msg("{0}, unless all 48 cards are played. For a hand that nobody saw, write \"{1}\"",
                  missing, line + " ?"));
  }
  return std::nullopt;
}

Step TableDraft::step(const RuleSet& rules) const {
  if (is_position_) {
    if (const std::optional<LineError> missing = missing_hand()) throw LineError(*missing);
    return position(rules);
  }
  Deal deal = deal_;
  if (!deal.has_whole_hands()) deal.unseen.edit().kitty = kitty_;
  refuse_first(std::max(first_line_, std::ranges::max(kept_lines_)), problems(deal));
  return deal;
}

Position TableDraft::position(const RuleSet& rules) const {
  if (line_of(Keyword::contract) == 0) {
    throw LineError(first_line_,
                    msg("the line \"{0}\" is missing; it comes before the moves", "contract"));
  }
  Position whole = position_;
  whole.hands = deal_.hands;
  if (line_of(Keyword::leader) == 0) whole.leader = whole.caller;

  // The hand to blame is the one whose size no other shares.
  Seat odd = Seat::south;
  for (const Seat seat : all_seats) {
    const int size = whole.hands[seat].size();
    if (size != whole.hands[left_of(seat)].size() && size != whole.hands[right_of(seat)].size()) {
      odd = seat;
    }
  }
  Position untaken = whole;
  untaken.taken = {};
  refuse_first(hand_lines_[odd], problems(untaken, {}));

  const int taken_line = line_of(Keyword::taken);
  const int size = whole.hands[Seat::south].size();
  for (const int tricks : whole.taken) {
    if (tricks <= hand_size && tricks >= 0) continue;
    throw LineError(taken_line, msg("\"{0}\" is not a whole number from {1} to {2}", tricks, 0,
                                    hand_size - size));
  }
  if (taken_line != 0 && sum(whole.taken) + size != hand_size) {
    throw LineError(taken_line,
                    msg("the tricks taken add up to {0}; with hands of {1} they must add up to {2}",
                        sum(whole.taken), size, hand_size - size));
  }
  refuse_first(line_of(Keyword::contract), problems(whole, rules));
  return whole;
}

}  // namespace tric

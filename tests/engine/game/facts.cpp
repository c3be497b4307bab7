#include "tests/engine/game/facts.hpp"

#include <stdexcept>

#include "engine/game/player_view.hpp"
#include "engine/notation/record_reader.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/error.hpp"

namespace tric::test {
namespace {

std::string or_none(const std::string& words) { return words.empty() ? "none" : words; }

std::string figures(const PerSeat<int>& numbers) {
  return std::to_string(numbers[Seat::south]) + ' ' + std::to_string(numbers[Seat::west]) + ' ' +
         std::to_string(numbers[Seat::east]);
}

template <typename Set, typename All>
std::string keywords(Set set, const All& all) {
  std::string words;
  for (const auto each : all) {
    if (set.contains(each)) words.append(words.empty() ? "" : " ").append(keyword(each));
  }
  return or_none(words);
}

std::string exchange_words(std::span<const Exchange> exchanges) {
  const auto card = [](std::optional<Card> known) { return known ? to_string(*known) : "?"; };
  std::string words;
  for (const Exchange& each : exchanges) {
    words.append(words.empty() ? "" : ", ").append(keyword(each.from)).append(" ");
    words.append(card(each.gave)).append(" ").append(keyword(each.to)).append(" ");
    words.append(card(each.got));
  }
  return or_none(words);
}

std::string seen_fact(const PlayerView& view, const std::string& query) {
  if (query == "hand") return to_string(view.hand);
  if (query == "kitty") return or_none(to_string(view.kitty));
  if (query == "out") return or_none(to_string(view.out));
  if (query == "exchanges") return exchange_words(view.exchanges);
  throw std::invalid_argument("unknown query: sees " + query);
}

}  // namespace

Match table(std::string_view record) { return read_record(record).history.end(); }

std::string complaint(std::string_view record) {
  try {
    read_record(record);
  } catch (const Error& error) {
    return error.what();
  }
  return {};
}

std::string fact(const Match& match, const std::string& query) {
  const Round& round = match.whole_round();
  const LegalMoves legal = match.legal();
  if (query == "phase") return std::string(keyword(match.phase()));
  if (query == "turn") return match.turn() ? std::string(keyword(*match.turn())) : "none";
  if (query == "legal") {
    return legal.cards.any() ? to_string(legal.cards) : keywords(legal.contracts, all_contracts);
  }
  if (query == "choices") return std::to_string(legal.cards.size() + legal.contracts.size());
  if (query == "receivers") return keywords(legal.receivers, all_seats);
  if (query == "allowance") return figures(round.allowance().left);
  if (query == "exchanges") return exchange_words(round.exchanges());
  if (query == "quotas") {
    return figures({{round.quota(Seat::south), round.quota(Seat::west), round.quota(Seat::east)}});
  }
  if (query == "taken") return figures(round.taken());
  if (query == "totals") return figures(match.totals());
  if (query == "winners") return keywords(match.winners(), all_seats);

  const std::string first = query.substr(0, query.find(' '));
  const std::string rest = query.substr(query.find(' ') + 1);
  if (first == "refusal") {
    const std::optional<Refusal> refused = match.refusal(parse_move(rest));
    return refused ? std::string(keyword(refused->reason)) : "none";
  }
  if (first == "holder") {
    for (const Seat seat : all_seats) {
      if (round.hand(seat).contains(parse_card(rest))) return std::string(keyword(seat));
    }
    return "none";
  }
  if (rest.starts_with("sees ")) {
    return seen_fact(view_of(match, parse_seat(first)), rest.substr(rest.find(' ') + 1));
  }
  throw std::invalid_argument("unknown query: " + query);
}

}  // namespace tric::test

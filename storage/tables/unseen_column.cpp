#include "storage/tables/unseen_column.hpp"

#include "storage/tables/columns.hpp"

namespace tric::tables {

std::string unseen_column(const Deal& deal) {
  const Unseen& unseen = *deal.unseen;
  std::string text = "unseen";
  const auto add_cards = [&text](const std::string& name, CardSet cards) {
    if (cards.any()) add_part(text, name + ' ' + to_string(cards), ", ");
  };
  for (const Seat seat : all_seats) {
    const std::string name(column(seat));
    if (deal.first_six[seat].empty()) add_part(text, "unordered " + name, ", ");
    add_cards("kept " + name, unseen.kept[seat]);
  }
  add_cards("kitty", unseen.kitty);
  add_cards("discards", unseen.discards);
  for (std::size_t index = 0; index < unseen.answers.size(); ++index) {
    const std::string number = std::to_string(index);
    if (const std::optional<Card> answer = unseen.answers[index])
      add_cards("answer " + number, {*answer});
    if (unseen.returned[index]) add_part(text, "returned " + number, ", ");
  }
  return text;
}

void read_unseen_column(std::string_view text, Deal& deal) {
  Unseen& unseen = deal.unseen.edit();
  for (const std::string_view entry : split(text, ',')) {
    const std::vector<std::string_view> words = split(entry);
    if (words.size() == 1 && words[0] == "unseen") continue;
    if (words.size() < 2) refuse_word(entry);
    const auto cards_from = [&](std::size_t first) {
      if (first >= words.size()) refuse_word(entry);
      return as_set(stored_cards({words[first].data(), entry.data() + entry.size()}));
    };
    const auto index = [&] {
      return static_cast<std::size_t>(parse_number(words[1], 0, max_exchanges - 1));
    };
    if (words[0] == "unordered") {
      deal.first_six[one_of(words[1], all_seats)] = {};
    } else if (words[0] == "kept") {
      unseen.kept[one_of(words[1], all_seats)] = cards_from(2);
    } else if (words[0] == "kitty") {
      unseen.kitty = cards_from(1);
    } else if (words[0] == "discards") {
      unseen.discards = cards_from(1);
    } else if (words[0] == "answer") {
      unseen.answers[index()] = cards_from(2).first();
    } else if (words[0] == "returned") {
      unseen.returned.set(index());
    } else {
      refuse_word(entry);
    }
  }
}

}  // namespace tric::tables

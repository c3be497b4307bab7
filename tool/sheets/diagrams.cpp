#include "tool/sheets/diagrams.hpp"

#include <algorithm>
#include <vector>

#include "engine/rules/games.hpp"
#include "tool/panels/terms.hpp"

namespace tric {
namespace {

Html ringed_if(bool ringed, const Html& card) {
  return ringed ? Html("span class=ring", card) : card;
}

Html suit_line(const Pen& pen, const HandBox& box, Suit suit) {
  const CardSet cards = box.cards.faces.in(suit);
  Html line = pen("span class=suit", verbatim(symbol(suit)));
  for (const Card card : sorted(cards)) {
    const Html rank(rank_label(card.rank()));
    line +=
        ringed_if(box.rings.contains(card), box.underlined.contains(card) ? Html("u", rank) : rank);
    line += Html(" ");
  }
  if (cards.empty() && box.cards.backs == 0) line += Html("–");
  return {"p class=cards", line};
}

Text cards_not_shown(const SeenCards& cards) {
  const int down = cards.backs - cards.unknown;
  return joined(
      {cards.unknown > 0 ? msg_n("{0} card not known", "{0} cards not known", cards.unknown)
                         : Text(),
       down > 0 ? msg_n("{0} card face down", "{0} cards face down", down) : Text()},
      ", ");
}

Html pile(const Pen& pen, const Text& name, const SeenCards& cards, CardSet rings) {
  if (cards.size() == 0) return {};
  return pen("b", name) + Html(" ") + card_row(pen, cards.faces, rings) +
         pen(cards_not_shown(cards)) + Html("\u2003");
}

Html trick_cell(const Pen& pen, const Trick& trick, Seat seat, Contract contract,
                const TrickMarks& marks) {
  const int place = places_between(trick.leader, seat);
  if (place >= trick.size) return {"td", {}};
  Html card = ringed_if(marks.rings.contains(trick[place]), pen(verbatim(trick[place])));
  if (place == 0) card += Html("span class=led", Html("●"));
  if (const auto found = marks.verdicts.find(trick[place].index()); found != marks.verdicts.end()) {
    card += Html("sup", Html(verdict_mark(found->second)));
  }
  if (trick.complete() && trick.winner(contract) == seat) return {"td class=won", card};
  return {"td", card};
}

}  // namespace

Text progress_of(const SeenTable& table, Seat seat, int less) {
  const SeenSeat& seen = table.seats[seat];
  const int taken = seen.taken - less;
  return dotted({seen.role, table.contract == Contract::no_tricks
                                ? msg("tricks: {0}, limit {1}", taken, seen.quota)
                                : msg("tricks: {0}/{1}", taken, seen.quota)});
}

Html hand_box(const Pen& pen, const HandBox& box) {
  Html inside("h3", pen(verbatim(box.seat)) + Html(" ") + pen("small", box.about));
  if (box.cards.faces.any()) {
    for (const Suit suit : all_suits) inside += suit_line(pen, box, suit);
  }
  inside += pen("p class=key", cards_not_shown(box.cards));
  if (box.cards.faces.empty()) return {"div class='hand hidden'", inside};
  if (box.to_move) return {"div class='hand turn'", inside};
  return {"div class=hand", inside};
}

Html card_row(const Pen& pen, CardSet cards, CardSet rings) {
  Html row;
  for (const Card card : sorted(cards)) {
    row += ringed_if(rings.contains(card), pen(verbatim(card))) + Html(" ");
  }
  return row;
}

Html trick_grid(const Pen& pen, std::span<const Trick> finished, const Trick& unfinished,
                Contract contract, const TrickMarks& marks) {
  std::vector<Trick> tricks(finished.begin(), finished.end());
  if (!unfinished.empty()) tricks.push_back(unfinished);
  if (tricks.empty()) return {};
  tricks.resize(hand_size);
  Html numbers = pen("th class=name", msg("Trick"));
  for (int number = 1; number <= hand_size; ++number) numbers += pen("th", verbatim(number));
  Html rows;
  for (const Seat seat : all_seats) {
    Html row = pen("th class=name", verbatim(seat));
    for (const Trick& trick : tricks) row += trick_cell(pen, trick, seat, contract, marks);
    rows += Html("tr", row);
  }
  return {"table class='grid tricks'", Html("thead", Html("tr", numbers)) + Html("tbody", rows)};
}

Text trick_key() { return msg("A dot marks the lead, and grey the card that won."); }

Html before_play(const Pen& pen, const SeenTable& table, CardSet rings) {
  std::vector<Text> exchanges;
  // Those whose cards are not seen read alike, and are counted.
  for (auto run = table.exchanges.begin(); run != table.exchanges.end();) {
    const auto end = std::find_if(run + 1, table.exchanges.end(), [run](const Exchange& next) {
      return run->gave || next != *run;
    });
    const auto count = static_cast<int>(end - run);
    exchanges.push_back(count > 1 ? make_text("{0} (× {1})", "", {describe(*run), count})
                                  : describe(*run));
    run = end;
  }
  Html lines;
  if (!exchanges.empty()) {
    lines += Html("p", pen("b", msg("Exchange")) + Html(" ") + pen(joined(exchanges, "; ")));
  }
  if (table.position) return lines;
  return lines + Html("p", pile(pen, msg("Kitty"), table.kitty, rings) +
                               pile(pen, msg("Discards"), table.discards, rings));
}

Html hands_now(const Pen& pen, const SeenTable& table, CardSet rings) {
  Html boxes;
  for (const Seat seat : all_seats) {
    boxes += hand_box(pen, {.seat = seat,
                            .about = progress_of(table, seat),
                            .cards = table.seats[seat].hand,
                            .rings = rings,
                            .to_move = table.turn == seat});
  }
  Html played;
  for (int place = 0; place < table.trick.size; ++place) {
    const Card card = table.trick[place];
    played += Html("\u2003") + pen(verbatim(left_of(table.trick.leader, place))) + Html(" ") +
              Html("b", card_row(pen, {card}, rings));
  }
  const Html hands("div class=hands", boxes);
  return played.empty() ? hands : hands + Html("p", pen("b", msg("This trick")) + played);
}

Text round_heading(const SeenTable& table) {
  return dotted(
      {table.position ? msg("Position") : msg("Round {0} of {1}", table.round, table.rounds),
       table.contract ? contract_label(*table.contract) : Text()});
}

Text unusual_rules(const RuleSet& rules) {
  return game_of(rules) == Game::standard ? Text() : msg("Rules: {0}", label(rules));
}

Html remark(const Html& margin, const Html& words) {
  return {"div class=remark", Html("div", margin) + Html("div", words)};
}

}  // namespace tric

#include "engine/ai/belief/knowledge.hpp"

#include <algorithm>

#include "engine/ai/turn.hpp"
#include "engine/game/retrace.hpp"
#include "engine/text/error.hpp"

namespace tric::ai {
namespace {

void require_sound(bool sound) {
  if (!sound) throw Error(impossible_view());
}

// Goes through the round in order, as the seat saw it.
class Witness {
 public:
  Witness(const PlayerView& view, Knowledge& known)
      : view_(view),
        known_(known),
        table_(known.opening),
        contract_(view.contract.value_or(Contract::spades)) {}

  void follow_round() {
    const Retraced round = retrace(view_, view_.legal.any());
    require_sound(round.misfit.empty());
    table_ = {round.state};
    if (view_.is_position()) table_.gone = view_.out;
    follow_exchanges();
    follow_kitty();
    follow_plays();
    count_cards();
  }

 private:
  void clue(CardSet cards, Text text) { known_.clues.push_back({cards, std::move(text)}); }

  void follow_exchanges() {
    for (const Exchange& exchange : view_.exchanges) {
      table_.note_exchange(exchange);
      if (exchange.involves(view_.seat)) {
        follow_own_exchange(exchange);
      } else {
        follow_hidden_exchange(exchange);
      }
    }
  }

  void learn_lack(Seat seat, CardSet cards) {
    lacks_[seat] |= cards;
    known_.doubts[seat].cards -= cards;
  }

  void learn_holding(Seat seat, CardSet cards) {
    lacks_[seat] -= cards;
    known_.doubts[seat].cards -= cards;
    for (Clue& earlier : known_.clues) earlier.cards -= cards;
    learn_lack(left_of(seat), cards);
    learn_lack(right_of(seat), cards);
  }

  void follow_own_exchange(const Exchange& exchange) {
    const bool giving = exchange.from == view_.seat;
    const Seat other = giving ? exchange.to : exchange.from;
    if (giving && exchange.got) {
      const CardSet lacking = ruled_out_by(exchange, contract_, view_.rules);
      learn_lack(other, lacking);
      clue(lacking,
           lacking.contains(*exchange.got)
               ? msg("A gift came back from {0}, who had no {1:of}.", other, exchange.got->suit())
               : msg("{0} answered a gift with {1}, so had nothing higher in that suit.", other,
                     *exchange.got));
    }
    const std::optional<Card> passed = giving ? exchange.gave : exchange.got;
    if (!passed) return;
    learn_holding(other, {*passed});
    dealt_.add(*passed);
    clue({*passed}, msg("{0} was handed this card in the exchange.", other));
  }

  void follow_hidden_exchange(const Exchange& exchange) {
    const CardSet with_neither = lacks_[exchange.from] & lacks_[exchange.to];
    for (const Seat seat : {exchange.from, exchange.to}) {
      doubt(seat, lacks_[seat] - with_neither, 1);
    }
  }

  void doubt(Seat seat, CardSet cards, int gained) {
    Doubt& doubted = known_.doubts[seat];
    lacks_[seat] -= cards;
    doubted.cards |= cards;
    if (doubted.cards.any()) doubted.most += gained;
  }

  void follow_kitty() {
    const Seat caller = view_.caller;
    const bool discard_first = view_.rules.contains(HouseRule::discard_first);
    known_.kitty_aside = !table_.kitty_taken && !view_.is_position();
    known_.barred[aside] = dealt_;
    if (known_.kitty_aside || view_.is_position()) return;

    table_.note_kitty(view_.kitty);
    const CardSet lacked_before = lacks_[caller];
    if (view_.kitty.empty()) {
      doubt(caller, lacks_[caller] - dealt_, kitty_size);
    } else {
      learn_holding(caller, view_.kitty);
      clue(view_.kitty, msg("{0} took this card with the kitty.", caller));
    }
    known_.barred[aside] = discard_first ? lacked_before | view_.kitty : lacks_[caller];
  }

  void explain_play(Seat seat, Card card, const Trick& trick, int number) {
    CardSet lacking = ruled_out_by(card, trick, contract_, view_.rules) - lacks_[seat];
    lacks_[seat] |= lacking;
    if (card.suit() != trick.led() && lacking.in(trick.led()).any()) {
      clue(lacking.in(trick.led()), msg("{0} did not follow suit in trick {1}, so has no {2:of}.",
                                        seat, number, trick.led()));
      lacking -= CardSet::of(trick.led());
    }
    if (lacking.empty()) return;
    clue(lacking, trumps(contract_).contains(card)
                      ? msg("{0} did not overtrump in trick {1}, so has no trump above {2}.", seat,
                            number, trick.best(contract_))
                      : msg("{0} did not trump in trick {1}, so has no trumps.", seat, number));
  }

  void follow_plays() {
    ImaginedRound& now = known_.now;
    now = table_;
    for (const Card card : view_.plays) {
      const Seat seat = now.play.turn();
      require_sound(!now.gone.contains(card) && !(view_.hand | view_.out).contains(card));
      if (seat != view_.seat && !now.play.trick.empty()) {
        explain_play(seat, card, now.play.trick, sum(now.play.taken) + 1 + tricks_before());
      }
      table_.play.hands[seat].add(card);
      now.play_card(card);
    }
    for (const Seat seat : all_seats) {
      table_.play.taken[seat] = view_.taken[seat] - now.play.taken[seat];
      require_sound(view_.taken[seat] >= 0 && view_.taken[seat] <= hand_size);
    }
    now.play.taken = view_.taken;
    now.phase = view_.phase > Phase::play ? Phase::over : view_.phase;
  }

  int tricks_before() const {
    return sum(view_.taken) - static_cast<int>(view_.plays.size()) / seat_count;
  }

  // How many cards a seat holds, with those that it has played.
  int cards_of(Seat seat) const {
    if (view_.is_position()) return table_.play.hands[view_.seat].size();
    if (view_.phase == Phase::give_back) {
      return hand_size + static_cast<int>(seat == table_.pending.to) -
             static_cast<int>(seat == table_.pending.from);
    }
    const bool with_kitty = view_.phase == Phase::discard && !known_.kitty_aside;
    return hand_size + (with_kitty && seat == view_.caller ? kitty_size : 0);
  }

  void count_cards() {
    known_.unseen = CardSet::pack() - view_.hand - view_.out - known_.now.gone;
    known_.own_unseen = cards_of(view_.seat) - table_.play.hands[view_.seat].size();
    require_sound(known_.own_unseen == (table_.sees_only_first_six() ? hand_size - first_seen : 0));
    const bool unseen_discards = view_.phase >= Phase::play && view_.out.empty();
    known_.room[aside] = known_.kitty_aside || unseen_discards ? kitty_size : 0;
    int total = known_.own_unseen + known_.room[aside];
    CardSet doubted;
    for (std::size_t place = 0; place < aside; ++place) {
      const Seat seat = known_.opponent(place);
      known_.room[place] = cards_of(seat) - table_.play.hands[seat].size();
      known_.barred[place] = lacks_[seat];
      require_sound(known_.room[place] >= 0);
      total += known_.room[place];
      doubted |= known_.doubts[seat].cards;
    }
    require_sound(total == known_.unseen.size());
    require_sound(view_.phase >= Phase::play || view_.plays.empty());
    clue(doubted, msg("That may have changed since, as some cards changed hands unseen."));
  }

  const PlayerView& view_;
  Knowledge& known_;
  ImaginedRound& table_;
  Contract contract_;
  PerSeat<CardSet> lacks_;  // for certain
  CardSet dealt_;           // seen in a hand, so not in the kitty
};

}  // namespace

Knowledge::Knowledge(const PlayerView& view) : seat(view.seat) {
  Witness(view, *this).follow_round();
  if (!view.legal.any()) return;
  require_sound(now.turn() == seat);
  if (view.phase != Phase::contract) require_sound(now.legal() == view.legal);
}

}  // namespace tric::ai

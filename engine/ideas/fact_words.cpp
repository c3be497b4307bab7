#include "engine/ideas/fact_words.hpp"

#include <algorithm>

#include "engine/ideas/call_count.hpp"

namespace tric {
namespace {

// More cards than this are counted, and not named.
constexpr int most_named = 3;

// Gathers sentences, and says each once.
class FactTeller {
 public:
  // It speaks of these two moves, which may be the same.
  FactTeller(const Situation& now, const Move& one, const Move& other)
      : now_(now),
        first_(one.cards),
        second_(other.cards),
        differing_(one == other ? one.cards : one.cards ^ other.cards) {}

  // A fact that tells the two moves apart is `pointed`, and is told even where all is as usual.
  void tell(Fact fact, const Move& move, bool pointed) {
    if (move.kind == Move::Kind::call) return tell_count(move.contract);
    if (fact < Fact::balance) return tell_of_hand(fact);
    if (move.kind == Move::Kind::stop) return;
    if (fact >= Fact::trumps_thrown) return tell_of_discard(fact, move.cards);
    if (fact >= Fact::prizes) return tell_prize(move);
    if (fact >= Fact::height) return tell_of_card(fact, move.card(), pointed);
    tell_of_suit(fact, move.card().suit(), pointed);
  }

  void tell_conditions(const Precept& precept, const Move& move) {
    for (const Condition& condition : precept.conditions) {
      tell(condition.fact, move, precept.stance == Stance::avoid);
    }
    if (precept.sorting) tell(precept.sorting->fact, move, true);
  }

  void tell_count(Contract contract) {
    const CallCount count(now_.view, contract);
    std::vector<Text> parts;
    if (count.start != 0) parts.push_back(msg("{0} to start", count.start));
    parts.push_back(msg("{0} for your cards", Signed{count.cards}));
    if (count.exchange != 0) parts.push_back(msg("{0} for the exchange", Signed{count.exchange}));
    if (count.saving != 0) parts.push_back(msg("{0} for later calls", Signed{count.saving}));
    const TextArg total =
        count.total() < 0 ? TextArg(Signed{count.total()}) : TextArg(count.total());
    say(parts.size() == 1
            ? msg("The count for {0} is {1}.", contract, total)
            : msg("The count for {0} is {1}: {2}.", contract, total, joined(parts, ", ")));
  }

  void tell_holding(Suit suit) {
    const int out = now_.out.in(suit).size();
    say(out == 0 ? msg("In {0:symbol} you hold {1}, and none is out.", suit, now_.hand.in(suit))
                 : msg("In {0:symbol} you hold {1}, with {2} out.", suit, now_.hand.in(suit), out));
  }

  void tell_voids(Suit suit, bool pointed) {
    if (now_.out.in(suit).empty()) return pointed ? tell_holding(suit) : void();
    for (const Seat seat : {left_of(now_.view.seat), right_of(now_.view.seat)}) {
      if (now_.may_follow(seat, suit)) continue;
      return say(now_.may_trump(seat, suit)
                     ? msg("{0} has no {1:of}, and may hold a trump.", seat, suit)
                     : msg("{0} has no {1:of}.", seat, suit));
    }
    if (pointed) say(msg("Nobody is known to lack {0:symbol}.", suit));
  }

  // Why this suit, and why this receiver.
  void tell_gift(const Move& gift, const Move& rival) {
    if (gift.kind != Move::Kind::give) return;
    const Card card = gift.card();
    tell_holding(card.suit());
    tell_prize(gift);
    SeatSet others = now_.view.legal.receivers;
    others.remove(gift.receiver);
    if (others.empty()) return say(msg("Only {0} can be given a card.", gift.receiver));
    const Seat other = others.first();
    const CardSet hoped = now_.prizes(card, gift.receiver);
    if (hoped.any() && !now_.prizes(card, other).contains(hoped.last())) {
      say(msg("The exchange has shown that {0} lacks {1}.", other, hoped.last()));
    } else if (rival.kind == Move::Kind::give && rival.receiver == other) {
      say(msg("{0} may hold it too.", other));
    } else {
      say(msg("You could ask {0} just the same.", other));
    }
  }

  Text words() const { return joined(said_); }

 private:
  void say(const Text& sentence) {
    if (std::ranges::count(said_, sentence) == 0) said_.push_back(sentence);
  }

  void tell_of_hand(Fact fact) {
    const bool trumps = now_.trump_cards.any();
    const CardSet tops = now_.tops();
    const CardSet side_tops = tops - now_.trump_cards;
    switch (fact) {
      case Fact::cards_left:
        return say(msg_n("You have {0} card left.", "You have {0} cards left.", now_.hand.size()));
      case Fact::trumps_held:
      case Fact::trumps_out:
      case Fact::trump_surplus:
        if (!trumps) return;
        return say(msg("Trumps: you hold {0}, with {1} out.", (now_.hand & now_.trump_cards).size(),
                       now_.trumps_out()));
      case Fact::top_trumps:
        if (!trumps) return;
        return say(tops == side_tops ? msg("You lack the top trump.")
                                     : msg("You hold the top trump."));
      case Fact::side_tops:
        return say(side_tops.any() ? msg("Your top cards outside trumps: {0}.", side_tops)
                                   : msg("You have no top card outside trumps."));
      case Fact::plays_last:
        return say(now_.trick.size == seat_count - 1
                       ? msg("You play last.")
                       : msg("{0} plays after you.", left_of(now_.view.seat)));
      case Fact::can_win:
      case Fact::can_lose: return tell_card_to_beat();
      default: return;
    }
  }

  void tell_card_to_beat() {
    say(msg("The trick's best card is {0}.", now_.trick.best(now_.view.contract.value())));
  }

  void tell_of_suit(Fact fact, Suit suit, bool pointed) {
    const CardSet held = now_.hand.in(suit);
    switch (fact) {
      case Fact::trump:
        if (now_.trump_cards.in(suit).any()) say(msg("{0} are trumps.", suit));
        return;
      case Fact::lackers:
      case Fact::ruffers: return tell_voids(suit, pointed);
      case Fact::winners: return tell_card_to_beat();
      case Fact::suit_danger: return tell_danger(now_.most_exposed(suit));
      default: tell_holding(suit);
    }
    if (fact == Fact::over_best || fact == Fact::spare_guards) tell_higher(held.last());
    if (fact == Fact::over_second && held.size() > 1) tell_higher(held.nth(held.size() - 2));
    if (fact == Fact::under_lowest) tell_lower(held.first());
    if (fact == Fact::draws && now_.tops().in(suit).any())
      tell_higher(now_.tops().in(suit).first());
  }

  void tell_of_card(Fact fact, Card card, bool pointed) {
    const CardSet run = now_.equals(card);
    switch (fact) {
      case Fact::own_higher:
      case Fact::own_lower: return tell_holding(card.suit());
      case Fact::lower: return tell_lower(card);
      case Fact::danger: return tell_danger(run.first());
      case Fact::wins:
      case Fact::lower_winners: return tell_card_to_beat();
      case Fact::sure: return tell_prospect(card);
      case Fact::top_trump:
        if (!now_.trump_cards.contains(card)) return;
        [[fallthrough]];
      case Fact::solid:
      case Fact::higher: return tell_higher(card);
      case Fact::sequence:
        tell_holding(card.suit());
        if (run.size() == 1 || !run.contains(now_.hand.in(card.suit()).last())) return;
        [[fallthrough]];
      case Fact::touching:
        if (run.size() > 1) return say(msg("{0} touch.", run));
        return pointed ? say(msg("{0} touches no other card of yours.", card)) : void();
      default: return;
    }
  }

  void tell_higher(Card card) {
    const CardSet higher = now_.out & CardSet::above(card);
    say(higher.empty() ? msg("{0} is a top card.", card)
        : higher.size() <= most_named
            ? msg("Still out above {0}: {1}.", card, higher)
            : msg_n("{0} card higher than {1} is out.", "{0} cards higher than {1} are out.",
                    higher.size(), card));
  }

  void tell_lower(Card card) {
    const int lower = now_.lower_out(card);
    say(lower == 0 ? msg("Nothing lower than {0} is out.", card)
                   : msg_n("{0} card lower than {1} is out.", "{0} cards lower than {1} are out.",
                           lower, card));
  }

  void tell_danger(Card card) {
    say(msg("The danger of {0} is {1} (lower cards out: {2}; of your own: {3}).", card,
            now_.danger(card, now_.hand), now_.lower_out(card),
            (now_.hand & CardSet::below(card)).size()));
  }

  void tell_prospect(Card card) {
    const Card best = now_.trick.best(now_.view.contract.value());
    const Seat next = left_of(now_.view.seat);
    if (!now_.wins(card)) return say(msg("{0} does not beat {1}.", card, best));
    if (now_.trick.size == seat_count - 1) return say(msg("{0} beats {1}.", card, best));
    say(now_.is_sure(card)
            ? msg("{0} beats {1}, and {2} is not likely to go higher.", card, best, next)
            : msg("{0} beats {1}, but {2} may go higher.", card, best, next));
  }

  void tell_prize(const Move& gift) {
    const Card card = gift.card();
    const CardSet hoped = now_.prizes(card, gift.receiver);
    if (awaits_return(card, now_.view.contract.value_or(Contract::no_trump), now_.view.rules)) {
      return say(msg("For the trump {0}, {1} may hand back any card at all.", card, gift.receiver));
    }
    say(hoped.empty() ? msg("{1} has nothing higher to hand back for {0}.", card, gift.receiver)
                      : msg("The best that {1} could hand back for {0} is {2}.", card,
                            gift.receiver, hoped.last()));
  }

  void tell_of_discard(Fact fact, CardSet thrown) {
    const CardSet kept = now_.hand - thrown;
    const CardSet tops = thrown & now_.tops();
    tell_what_is_left(thrown);
    if (fact == Fact::trumps_thrown && (thrown & now_.trump_cards).any()) {
      say(msg("{0} are trumps.", now_.trump_cards.first().suit()));
    } else if (fact == Fact::tops_thrown && tops.any()) {
      tell_higher(tops.last());
    } else if (fact == Fact::honours_thrown && now_.honours(thrown).any()) {
      tell_higher(now_.honours(thrown).last());
    } else if (fact == Fact::suits_thrown && std::ranges::count_if(all_suits, [&](Suit suit) {
                                               return thrown.in(suit).any();
                                             }) > 2) {
      say(msg("That takes cards from three suits or more."));
    } else if (fact == Fact::guarded_kept) {
      const CardSet lost = now_.guarded(now_.hand) - now_.guarded(kept);
      if (const CardSet given_up = lost & thrown & differing_; given_up.any()) {
        say(msg("That gives up {0}, which had guards enough.", given_up));
      }
      if ((lost - thrown).any()) say(msg("That leaves too few guards for {0}.", lost - thrown));
    } else if (fact == Fact::dangerous_kept) {
      say(msg("Cards with a danger of 2 or more after that: {0}.", now_.dangerous(kept).size()));
    }
  }

  // The moves have been named already. Lengths tell them apart, unless they differ within suits.
  void tell_what_is_left(CardSet thrown) {
    const bool same_lengths =
        first_ != second_ && std::ranges::all_of(all_suits, [this](Suit suit) {
          return first_.in(suit).size() == second_.in(suit).size();
        });
    std::vector<Text> suits;
    for (const Suit suit : all_suits) {
      if (differing_.in(suit).empty()) continue;
      const CardSet left = (now_.hand - thrown).in(suit);
      suits.push_back(left.empty()   ? msg("no {0:of}", suit)
                      : same_lengths ? verbatim(left)
                                     : msg("{0} in {1:symbol}", left.size(), suit));
    }
    say(thrown == first_ ? msg("That leaves you {0}.", joined(suits, ", "))
                         : msg("The other way you would have {0}.", joined(suits, ", ")));
  }

  const Situation& now_;
  CardSet first_;
  CardSet second_;
  CardSet differing_;
  std::vector<Text> said_;
};

}  // namespace

Text facts_behind(const Situation& now, const Precept& precept, const Move& move) {
  FactTeller teller(now, move, move);
  const std::vector<Condition> unmet = precept.unmet(now.facts_of(move));
  if (unmet.empty()) teller.tell_conditions(precept, move);
  for (const Condition& condition : unmet) teller.tell(condition.fact, move, true);
  teller.tell_gift(move, move);
  return teller.words();
}

Text contrast(const Situation& now, const Precept& precept, const Move& better, const Move& worse) {
  const bool chooses = precept.stance == Stance::choose;
  const Move& meeting = chooses ? better : worse;
  const Move& other = chooses ? worse : better;
  FactTeller teller(now, better, worse);
  teller.tell_gift(better, worse);
  teller.tell_conditions(precept, meeting);
  const std::vector<Condition> unmet = precept.unmet(now.facts_of(other));
  teller.tell(unmet.empty() ? precept.sorting.value().fact : unmet.front().fact, other, true);
  return teller.words();
}

Text exceptional_facts(const Situation& now, const Move& better, const Move& worse, Suit gaining) {
  FactTeller teller(now, better, worse);
  teller.tell_holding(gaining);
  for (const Suit suit : {better.card().suit(), worse.card().suit()})
    teller.tell_voids(suit, false);
  return teller.words();
}

Text plain_facts(const Situation& now, const Move& better, const Move& worse) {
  FactTeller teller(now, better, worse);
  teller.tell_gift(better, worse);
  for (const Move& move : {better, worse}) {
    switch (move.kind) {
      case Move::Kind::call: teller.tell_count(move.contract); break;
      case Move::Kind::give: teller.tell(Fact::prizes, move, true); break;
      case Move::Kind::play:
        teller.tell_holding(move.card().suit());
        teller.tell_voids(move.card().suit(), false);
        if (!now.trick.empty() && now.is_sure(better.card()) != now.is_sure(worse.card())) {
          teller.tell(Fact::sure, move, true);
        }
        break;
      default: teller.tell(Fact::shortest_kept, move, true);
    }
  }
  return teller.words();
}

}  // namespace tric

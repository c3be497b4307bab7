#include "engine/ideas/equal_moves.hpp"
#include "engine/ideas/two_cards.hpp"

namespace tric::ideas {
namespace {

// The claims about two cards in No tricks.
class LosingTriggers : public TwoCards {
 public:
  using TwoCards::TwoCards;

  Claims claims() && {
    if (d_.trick.empty()) {
      avoid_void();
      clear_suit();
      keep_exit();
      smoke_out();
    } else if (card_.suit() != d_.trick.led()) {
      shed_danger();
    } else {
      duck_under();
      win_high();
      keep_exit();
      stay_low();
    }
    return all_claims();
  }

 private:
  void avoid_void() {
    const std::optional<Seat> seat = d_.void_in(rival_.suit());
    if (!seat || same_suit() || d_.void_in(suit())) return;
    broad_.push_back({Idea::avoid_void,
                      msg("{0} has no {1:of}, and could throw a dangerous card on {2} for free. "
                          "Lead {3} instead.",
                          *seat, rival_.suit(), rival_, card_)});
  }

  void clear_suit() {
    const CardSet held = d_.hand.in(suit());
    if (!suit_is_short()) return;
    claims_.push_back(
        {Idea::clear_suit,
         held.size() == 1
             ? msg("{0} is your last card of its suit. Once it is gone, you can throw high cards "
                   "on {1}.",
                   card_, suit())
             : msg("In {1:symbol} you hold only {2}. Lead {0}, and you can soon throw high cards "
                   "on "
                   "that suit.",
                   card_, suit(), held),
         d_.hand - own_suit(), Way::thrown});
  }

  void keep_exit() {
    const CardSet held = d_.hand.in(rival_.suit());
    const CardSet lowest = equal_cards(d_.view, rival_);
    if (held.first() != rival_ || lowest.contains(card_) || !d_.can_be_topped(rival_)) return;
    const CardSet exposed = held - lowest - CardSet::of(card_);
    if (exposed.any()) {
      claims_.push_back({Idea::keep_exit,
                         msg("{1} is your lowest card of its suit, and you will need it to play in "
                             "place of {2}. Use {0} now.",
                             card_, rival_, exposed.last()),
                         rival_suit()});
    }
    const Text fact =
        msg("{1} is your lowest card of its suit. Use {0} now, and keep {1} to lose "
            "a trick with when you need to.",
            card_, rival_);
    if (same_suit()) claims_.push_back({Idea::keep_exit, fact, own_suit()});
    broad_.push_back({Idea::keep_exit, fact, d_.hand, Way::unstuck, {loses_after_best(rival_)}});
  }

  void smoke_out() {
    if (!d_.can_be_topped(card_)) return;
    const Text count = msg_n("{0} unseen card is above {1}.", "{0} unseen cards are above {1}.",
                             d_.unseen_above(card_).size(), card_);
    claims_.push_back(
        {Idea::smoke_out,
         joined({count, msg("Lead {0} now, while someone is likely to go higher.", card_)}),
         own_suit(),
         Way::any,
         {loses_after_best(card_)}});
    broad_.insert(
        broad_.begin(),
        {Idea::smoke_out,
         joined(
             {count,
              msg("{0} is likely to lose the trick, while {1} is likely to leave you in the lead.",
                  card_, rival_)}),
         d_.hand,
         Way::any,
         {loses_after_best(card_), {&Trial::other, &Fates::won, rival_, likely}}});
  }

  // Why the card is a greater danger than the other, as far as the seat can count.
  Text danger() const {
    if (rival_is_lower()) {
      return msg("Nothing that you throw can win. Be rid of {0}, and keep the lower {1}.", card_,
                 rival_);
    }
    const CardSet shields = d_.hand & CardSet::below(rival_);
    if ((d_.hand & CardSet::below(card_)).empty() && shields.any()) {
      return msg(
          "In place of {1} you can play {2}, but you have nothing lower than {0}. Throw it now.",
          card_, rival_, shields.first());
    }
    return msg_n(
        "{0} unseen card is lower than {1}, and could leave a trick to it. Throw it now, rather "
        "than {2}.",
        "{0} unseen cards are lower than {1}, and could leave a trick to it. Throw it now, rather "
        "than {2}.",
        (d_.unseen & CardSet::below(card_)).size(), card_, rival_);
  }

  // If the suit alone does not carry the gain, the whole hand may.
  void add_for_suit_or_hand(Claim claim, Way way_of_hand = Way::any) {
    claim.cards = own_suit();
    claims_.push_back(claim);
    claim.cards = d_.hand;
    claim.way = way_of_hand;
    broad_.push_back(claim);
  }

  void shed_danger() {
    if ((d_.live & CardSet::below(card_)).any() && !CardSet::above(card_).contains(rival_)) {
      add_for_suit_or_hand({Idea::shed_danger, danger()}, Way::unstuck);
    }
    if (d_.hand.in(suit()).size() > 1) return;
    claims_.push_back({Idea::shed_danger,
                       msg("{0} is your last card of its suit. Once it is gone, you can throw high "
                           "cards on {1}.",
                           card_, suit()),
                       d_.hand - own_suit(), Way::thrown});
  }

  void duck_under() {
    if (d_.beats_table(card_)) return;
    if (rival_is_lower()) {
      add_for_suit_or_hand(
          {Idea::duck_under,
           msg("{2} beats both cards, so be rid of {0} for free, and keep the lower "
               "{1}.",
               card_, rival_, table())});
    } else if (d_.beats_table(rival_)) {
      add_for_suit_or_hand(
          {Idea::duck_under, msg("{0} stays under {2}, and {1} would take the trick or risk it.",
                                 card_, rival_, table())});
    }
  }

  void win_high() {
    if (!rival_is_lower() || !d_.beats_table(rival_)) return;
    add_for_suit_or_hand(
        {Idea::win_high,
         d_.plays_last()
             ? msg("You play last, and both cards beat {2}. Spend {0} on this trick, and keep the "
                   "lower {1}.",
                   card_, rival_, table())
             : msg("Both cards beat {2}, and even {1} is likely to take the trick. Spend {0} on "
                   "it, "
                   "and keep the lower card.",
                   card_, rival_, table()),
         d_.hand,
         Way::any,
         {{&Trial::other, &Fates::won, rival_, likely}}});
  }

  void stay_low() {
    if (d_.plays_last() || !d_.beats_table(card_) || rival_is_lower() ||
        (d_.may_hold[next_seat()] & CardSet::above(card_) & CardSet::below(rival_)).empty()) {
      return;
    }
    add_for_suit_or_hand(
        {Idea::stay_low,
         msg("{2} plays after you, and may have to go over {0}, but can more easily "
             "stay under {1}.",
             card_, rival_, next_seat())});
  }
};

}  // namespace

Claims losing_claims(const Dilemma& d) { return LosingTriggers(d).claims(); }

}  // namespace tric::ideas

#include "engine/ideas/equal_moves.hpp"
#include "engine/ideas/two_cards.hpp"

namespace tric::ideas {
namespace {

// The claims about two leads, where tricks are wanted.
class LeadTriggers : public TwoCards {
 public:
  using TwoCards::TwoCards;

  Claims claims() && {
    draw_trumps();
    force_ruff();
    avoid_ruff();
    cash_before_ruff();
    shorten();
    save_trumps();
    drive_out();
    establish();
    cash_winners();
    keep_control();
    throw_in();
    return all_claims();
  }

 private:
  // Where the other lead is a winner that will keep, the claim says so too.
  void add_while_winner_waits(const Claim& claim) {
    if (d_.is_top(rival_)) {
      Claim longer = claim;
      longer.fact = joined({claim.fact, msg("{0} is likely to win later too.", rival_)});
      longer.forecasts.push_back(wins_after_best(rival_, nearly_sure));
      claims_.push_back(longer);
    }
    claims_.push_back(claim);
  }

  void draw_trumps() {
    if (!d_.is_trump(card_) || same_suit() || !d_.trumps_are_live()) return;
    claims_.push_back(
        {Idea::draw_trumps,
         msg_n("{0} trump is still unseen. Lead {1} to draw it, before it can trump a winner of "
               "yours.",
               "{0} trumps are still unseen. Lead {1} to draw some, before they can trump your "
               "winners.",
               (d_.unseen & d_.trump_suit).size(), card_),
         d_.hand - d_.trump_suit, Way::untrumped});
  }

  void force_ruff() {
    if (d_.is_trump(card_) || !d_.trumps_are_live() || (same_suit() && !rival_is_higher()) ||
        d_.view.rules.contains(HouseRule::free_trumping)) {
      return;
    }
    if (const std::optional<Seat> seat = d_.ruffer_of(suit())) {
      const Text fact =
          msg("{0} has no {1:of}, so leading {2} forces out a trump, if there is one "
              "in that hand.",
              *seat, suit(), card_);
      const Forecast trumped{&Trial::best, &Fates::forcing, card_, likely};
      claims_.push_back({Idea::force_ruff, fact, d_.trump_suit, Way::any, {trumped}});
      if (!same_suit() && d_.ruffer_of(rival_.suit())) return;
      broad_.push_back({Idea::force_ruff, fact, d_.hand, Way::any, {trumped}});
    } else if (!same_suit() && 2 * d_.hand.in(suit()).size() > d_.unseen.in(suit()).size()) {
      claims_.push_back(
          {Idea::force_ruff,
           joined(
               {suit_count(d_, suit()),
                msg("Lead {0}: someone will soon run out, and must then spend a trump.", card_)}),
           d_.trump_suit, Way::forcing});
    }
  }

  void avoid_ruff() {
    const std::optional<Seat> seat = d_.ruffer_of(rival_.suit());
    if (!seat || d_.is_trump(rival_) || same_suit()) return;
    claims_.push_back({Idea::avoid_ruff,
                       msg("{0} has no {1:of}, and is likely to trump {2}. Lead {3} instead.",
                           *seat, rival_.suit(), rival_, card_),
                       rival_suit(),
                       Way::any,
                       {{&Trial::other, &Fates::forcing, rival_, likely}}});
  }

  void cash_before_ruff() {
    if (d_.is_trump(card_) || !d_.is_top(card_) || !d_.trumps_are_live() ||
        d_.live.in(suit()).empty() || d_.ruffer_of(suit())) {
      return;
    }
    claims_.push_back(
        {Idea::cash_before_ruff,
         joined({suit_count(d_, suit()),
                 msg("None of them is above {0}: take it before someone runs out and trumps it.",
                     card_)}),
         own_suit(),
         Way::untrumped,
         {wins_after_best(card_)}});
  }

  void shorten() {
    const CardSet held = d_.hand.in(suit());
    if (d_.is_trump(card_) || !d_.holds_trump() || !suit_is_short()) return;
    claims_.push_back(
        {Idea::shorten,
         held.size() == 1
             ? msg("{0} is your last card of its suit. Once it is gone, you can trump {1}.", card_,
                   suit())
             : msg("In {1:symbol} you hold only {2}. Lead {0}, and you can soon trump that suit.",
                   card_, suit(), held),
         d_.trump_suit, Way::ruffing});
  }

  void save_trumps() {
    if (!d_.is_trump(rival_) || same_suit()) return;
    std::optional<Suit> lacking;
    for (const Suit each : all_suits) {
      if (d_.hand.in(each).empty() &&
          d_.live.in(each).size() > (lacking ? d_.live.in(*lacking).size() : 0)) {
        lacking = each;
      }
    }
    if (lacking) {
      claims_.push_back({Idea::save_trumps,
                         msg("You have no {0:of}, so your trumps can win when that suit is led. "
                             "Lead {1}, and don't spend {2}.",
                             *lacking, card_, rival_),
                         d_.trump_suit, Way::ruffing});
    }
    if (!d_.can_be_topped(rival_)) return;
    claims_.push_back({Idea::save_trumps,
                       msg_n("{0} unseen trump is higher than {2}, which is likely to lose if you "
                             "lead it. Lead {1}, and keep your trumps.",
                             "{0} unseen trumps are higher than {2}, which is likely to lose if "
                             "you lead it. Lead {1}, and keep your trumps.",
                             d_.unseen_above(rival_).size(), card_, rival_),
                       d_.trump_suit,
                       Way::any,
                       {{&Trial::other, &Fates::won, rival_, 0, likely}}});
  }

  void drive_out() {
    const CardSet over = d_.unseen_above(card_);
    const CardSet heirs = (d_.hand & CardSet::below(card_)) | equal_cards(d_.view, card_);
    if (!d_.can_be_topped(card_) || over.size() > few_cards ||
        (heirs - CardSet::of(card_)).empty() || rival_is_higher()) {
      return;
    }
    const Text fact = msg_n(
        "The only unseen card above {2} is {1}. Lead {2} to force it out, and your other {3} move "
        "up.",
        "The only unseen cards above {2} are {1}. Lead {2} to force one out, and your other {3} "
        "move up.",
        over.size(), over, card_, suit());
    add_while_winner_waits(
        {Idea::drive_out,
         same_suit() ? joined({fact, msg("{0} could lose to a smaller card.", rival_)}) : fact,
         own_suit()});
  }

  void establish() {
    if (same_suit() || !is_long(d_.hand.in(suit()), d_) || d_.live.in(suit()).empty()) return;
    add_while_winner_waits(
        {Idea::establish,
         joined({suit_count(d_, suit()),
                 msg("Start on them with {0}: when the others run out, your small ones can win.",
                     card_)}),
         own_suit()});
  }

  void cash_winners() {
    if (d_.can_be_topped(card_)) return;
    CardSet winners = own_suit();
    for (const Card card : d_.hand) {
      if (!d_.can_be_topped(card)) winners.add(card);
    }
    claims_.push_back(
        {Idea::cash_winners,
         msg("Neither opponent has a higher card of its suit than {0}. Take it while you have "
             "the lead.",
             card_),
         winners - CardSet::of(rival_),
         Way::any,
         {wins_after_best(card_)}});
  }

  void keep_control() {
    if (!d_.is_top(rival_)) return;
    const Forecast wins_now{&Trial::other, &Fates::won, rival_, likely};
    const std::optional<Card> heir = d_.near_winner(rival_.suit());
    if (heir && (d_.hand & CardSet::above(*heir)).size() <= few_cards) {
      claims_.push_back(
          {Idea::keep_control,
           msg("Led now, {1} is likely to draw only small cards. Kept, it may catch {2}, and so "
               "make way for {3}. Lead {0} first.",
               card_, rival_, d_.live.in(rival_.suit()).last(), *heir),
           rival_suit(),
           Way::any,
           {wins_after_best(rival_), wins_now}});
    }
    if (!d_.can_be_topped(card_)) return;
    broad_.push_back(
        {Idea::keep_control,
         msg("No unseen card is above {1}, so it can wait. Lead {0} now, and {1} can win "
             "the lead back later.",
             card_, rival_),
         d_.hand,
         Way::any,
         {wins_after_best(rival_, nearly_sure),
          wins_now,
          {&Trial::best, &Fates::led, rival_, 0, likely}}});
  }

  void throw_in() {
    if (!d_.can_be_topped(card_)) return;
    CardSet hopefuls;
    CardSet suits;
    for (const Suit each : all_suits) {
      const std::optional<Card> hopeful = d_.near_winner(each);
      if (!hopeful || *hopeful == card_) continue;
      hopefuls.add(*hopeful);
      suits |= CardSet::of(each);
      claims_.push_back({Idea::throw_in,
                         msg("{1} can be beaten by {2}, and does better if the suit is led to you. "
                             "Give up the lead with {0}.",
                             card_, *hopeful, d_.unseen_above(*hopeful)),
                         CardSet::of(each),
                         Way::led_to,
                         {loses_after_best(card_)}});
    }
    if (hopefuls.size() < 2) return;
    claims_.push_back({Idea::throw_in,
                       msg("{1} are high but can be beaten, and do better if their suits are led "
                           "to you. Give up the lead with {0}.",
                           card_, hopefuls),
                       suits,
                       Way::led_to,
                       {loses_after_best(card_)}});
  }
};

}  // namespace

Claims lead_claims(const Dilemma& d) { return LeadTriggers(d).claims(); }

}  // namespace tric::ideas

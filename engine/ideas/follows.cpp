#include "engine/ideas/two_cards.hpp"

namespace tric::ideas {
namespace {

// The claims about two cards played second or third, where tricks are wanted.
class FollowTriggers : public TwoCards {
 public:
  using TwoCards::TwoCards;

  Claims claims() && {
    win_cheaply();
    ruff_high();
    finesse();
    duck();
    take_it_now();
    spare_the_trump();
    lose_cheaply();
    return all_claims();
  }

 private:
  bool follows() const { return suit() == d_.trick.led(); }
  // What the last player may hold of the suit, over a card.
  CardSet threats_to(Card card) const { return d_.may_hold[next_seat()] & CardSet::above(card); }

  void win_cheaply() {
    if (!wins_ || !rival_is_higher()) return;
    Text fact;
    if (d_.plays_last()) {
      fact = msg("You play last, so {0} is enough. Keep {1} for another trick.", card_, rival_);
    } else if (threats_to(card_).empty()) {
      fact =
          msg("{2} plays last, and has no higher card of that suit than {0}. Keep {1} for "
              "another trick.",
              card_, rival_, next_seat());
    } else if (!follows()) {
      fact = msg("Any trump beats {2}, and {0} is likely to be enough. Keep {1} for another trick.",
                 card_, rival_, d_.trick[0]);
    } else {
      return;
    }
    claims_.push_back({Idea::win_cheaply, fact, own_suit(), Way::any, {wins_after_best(card_)}});
  }

  void ruff_high() {
    if (d_.plays_last() || follows() || !d_.is_trump(card_) || !rival_is_lower() ||
        threats_to(rival_) == threats_to(card_)) {
      return;
    }
    claims_.push_back({Idea::ruff_high,
                       msg("{2} plays after you, and may have no {3:of} either. {0} is harder to "
                           "overtrump than {1}.",
                           card_, rival_, next_seat(), d_.trick.led()),
                       d_.trump_suit});
  }

  void finesse() {
    const CardSet threats = threats_to(card_);
    if (d_.plays_last() || !follows() || !wins_ || !rival_is_higher() || threats.empty() ||
        threats.size() > few_cards) {
      return;
    }
    claims_.push_back({Idea::finesse,
                       msg("{3} plays after you, and can top {0} in its suit only with {2}. Try "
                           "{0}, and keep {1}.",
                           card_, rival_, threats, next_seat()),
                       own_suit(),
                       Way::any,
                       {wins_after_best(card_, 0.2)}});
  }

  void duck() {
    if (!follows() || !rival_is_higher() || !rival_wins_ || (wins_ && d_.plays_last())) return;
    if (!d_.plays_last() && threats_to(rival_).any()) {
      claims_.push_back(
          {Idea::duck,
           msg("{2} plays after you, and may top {1} with {3}. Play {0}, and keep {1} "
               "for a better time.",
               card_, rival_, next_seat(), threats_to(rival_).last()),
           own_suit()});
      return;
    }
    if (!d_.plays_last() && d_.ruffer_of(suit()) == next_seat()) {
      claims_.push_back({Idea::duck,
                         msg("{2} plays after you, has no {3:of}, and is likely to trump. Play "
                             "{0}, and don't waste {1}.",
                             card_, rival_, next_seat(), suit()),
                         own_suit(),
                         Way::any,
                         {{&Trial::other, &Fates::trumped, rival_, likely}}});
    }
    const CardSet prey = d_.live & CardSet::below(rival_) & CardSet::above(card_);
    if (prey.any()) {
      claims_.push_back({Idea::duck,
                         msg("Don't spend {1} on {2}: later it may catch a card as high as {3}. "
                             "Play {0}.",
                             card_, rival_, table(), prey.last()),
                         own_suit(),
                         Way::any,
                         {wins_after_best(rival_)}});
    }
    claims_.push_back({Idea::duck,
                       msg("{1} can win later too, when you have more use for the lead. Let this "
                           "trick go with {0}.",
                           card_, rival_),
                       d_.hand,
                       Way::any,
                       {wins_after_best(rival_, nearly_sure), loses_after_best(card_)}});
  }

  void take_it_now() {
    const bool safer =
        rival_is_lower() && !d_.plays_last() && threats_to(rival_) != threats_to(card_);
    if (!wins_ || (rival_wins_ && !safer)) return;
    const Text fact = rival_wins_
                          ? msg("{2} plays after you, and is more likely to beat {1} than {0}.",
                                card_, rival_, next_seat())
                          : msg("{0} beats {2}, and {1} does not.", card_, rival_, table());
    const std::vector<Forecast> forecasts{wins_after_best(card_, 0.3)};
    claims_.push_back({Idea::take_it_now,
                       joined({fact, msg("{0} may not get so good a chance again.", card_)}),
                       CardSet::of(card_), Way::any, forecasts});
    claims_.push_back({Idea::take_it_now,
                       joined({fact, msg("Winning gives you the lead, which your hand can use.")}),
                       d_.hand - CardSet::of(card_), Way::on_lead, forecasts});
    claims_.push_back({Idea::take_it_now, fact, own_suit(), Way::any, forecasts});
  }

  // Only where trumping is free can there be this choice.
  void spare_the_trump() {
    if (d_.is_trump(card_) || !d_.is_trump(rival_) || !rival_wins_) return;
    claims_.push_back(
        {Idea::save_trumps,
         msg("You need not trump. Throw {0}, and {1} can still win a later trick.", card_, rival_),
         d_.hand,
         Way::any,
         {wins_after_best(rival_)}});
  }

  void lose_cheaply() {
    if (wins_ || rival_wins_) return;
    if (suit() != rival_.suit()) add_keeping_claims(d_, claims_);
    if (rival_is_lower()) return;
    const std::optional<Card> hopeful = d_.near_winner(rival_.suit());
    if (hopeful && !rival_is_higher() && hopeful->rank() > rival_.rank()) {
      claims_.push_back(
          {Idea::lose_cheaply,
           msg("Neither card can beat {2}. Let {0} go: {3} needs {1} beside it, to play under {4}.",
               card_, rival_, table(), *hopeful, d_.unseen_above(*hopeful)),
           rival_suit()});
    }
    claims_.push_back({Idea::lose_cheaply,
                       msg("Neither card can beat {2}. Let {0} go, and keep {1}, which has more of "
                           "a future.",
                           card_, rival_, table()),
                       rival_suit()});
  }

  bool wins_ = d_.beats_table(card_);  // the trick so far
  bool rival_wins_ = d_.beats_table(rival_);
};

}  // namespace

Claims follow_claims(const Dilemma& d) { return FollowTriggers(d).claims(); }

}  // namespace tric::ideas

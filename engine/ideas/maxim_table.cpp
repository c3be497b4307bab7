// The one table of maxims. To add one, give it an entry and its translations, and measure the table
// again: see docs/figures.md.

#include "engine/ideas/maxim.hpp"

namespace tric {
namespace maxim_table {
namespace {

using enum Fact;

constexpr Condition just(Fact fact, int value) { return {fact, value, value}; }
constexpr Condition at_least(Fact fact, int value) { return {.fact = fact, .least = value}; }
constexpr Condition at_most(Fact fact, int value) { return {.fact = fact, .most = value}; }
constexpr Sorting most(Fact fact) { return {fact, 1}; }
constexpr Sorting least(Fact fact) { return {fact, -1}; }

struct Precepts {
  Occasion occasion;

  Precept choose(std::vector<Condition> conditions, std::optional<Sorting> sorting = {}) const {
    return {occasion, Stance::choose, std::move(conditions), sorting};
  }
  Precept avoid(std::vector<Condition> conditions) const {
    return {occasion, Stance::avoid, std::move(conditions)};
  }
};

std::vector<Maxim> calls() {
  const Precepts to{Occasion::call};
  return {
      {"up-call-suit", Idea::use_exchange, Claim::exchange,
       to.avoid({at_least(call_kind, 1), at_least(balance, 1), just(suit_counts_most, 1)}),
       msg("When you are up, add 3 to each suit's count for every point: only a suit brings the "
           "exchange."),
       msg("Did you end the last round up? Which contracts would let you profit by that?")},
      {"down-dodge", Idea::dodge_exchange, Claim::exchange,
       to.avoid({just(call_kind, 0), at_most(balance, -1), just(suit_counts_most, 0)}),
       msg("When you are down, take 3 off each suit's count for every point: No trump and No "
           "tricks have no exchange."),
       msg("You ended the last round down. What would each contract make you pay for that?")},
      {"save-no-tricks", Idea::save_contract, Claim::later_calls,
       to.avoid({just(call_kind, 2), at_least(later_calls, 1), at_least(behind, 1)}),
       msg("Save No tricks for a poor hand: while you have calls to come, take 3 off its count, "
           "and 2 more for each of them."),
       msg("How many calls have you still to come? Which contract will you miss most on a poor "
           "hand?")},
      {"last-call", Idea::spend_contract, Claim::this_round,
       to.choose({just(call_kind, 2), just(later_calls, 0), just(behind, 0)}),
       msg("At your last call, take No tricks unless another contract counts more: it favours the "
           "caller, and can't be saved any longer."),
       msg("This is your last call. Which contract favours the caller, whatever the cards?")},
      {"count-no-tricks", Idea::call_low, Claim::this_round,
       to.choose({just(call_kind, 2), just(behind, 0)}),
       msg("Call No tricks when it counts most: 12, plus 4-3-2-1 for each two, three, four and "
           "five, less 4-3-2-1 for each ace, king, queen and jack."),
       msg("How do your low cards weigh against your high ones? Which contract counts most?")},
      {"count-no-trump", Idea::call_high, Claim::this_round,
       to.choose({just(call_kind, 1), just(behind, 0)}),
       msg("Call No trump when it counts most: 4-3-2-1 for each ace, king, queen and jack, less 1 "
           "for each call that you have to come."),
       msg("Does your strength lie in one suit, or in several? Which contract counts most?")},
      {"count-suit", Idea::call_length, Claim::this_round,
       to.choose({just(call_kind, 0), just(behind, 0)}),
       msg("Call a suit when it counts most: 3 for each of its cards, and 1 more for each from the "
           "jack up."),
       msg("How long is each suit, and how high? Which contract counts most?")},
  };
}

std::vector<Maxim> gifts() {
  const Precepts to{Occasion::gift};
  return {
      {"give-no-trump", Idea::save_trumps, Claim::elsewhere, to.avoid({just(trump, 1)}),
       msg("Never give a trump: the receiver keeps it, and hands back any card at all."),
       msg("For which gifts must the receiver hand back their best, and for which may they "
           "choose?")},
      {"stop-when-dry", Idea::stop_in_time, Claim::elsewhere, to.avoid({just(prizes, 0)}),
       msg("Give no card that the receiver can't better: ask in another suit, or stop."),
       msg("In each suit, what is the best card that could still come back to you?")},
      {"fish-for-top", Idea::fish_for_top, Claim::these_suits,
       to.choose({just(trump, 0), just(out_of_reach, 0)}, least(tops)),
       msg("Fish where the receiver may hold the highest card that is out, in the side suit where "
           "you have the fewest top cards."),
       msg("Which top cards do you lack, and who may hold them?")},
      {"fish-in-weak-suit", Idea::fish_for_top, Claim::these_suits,
       to.choose({just(trump, 0)}, most(over_second)),
       msg("Fish in your weakest side suit of two cards or more: the one with the most cards out "
           "above your second-best."),
       msg("Which of your suits would gain most from one more high card?")},
      {"give-lowest", Idea::fish_for_top, Claim::these_suits, to.avoid({at_least(own_lower, 1)}),
       msg("Give the lowest card of a suit: the receiver's best comes back all the same."),
       msg("Does the size of your gift change what comes back?")},
  };
}

std::vector<Maxim> discards() {
  const Precepts to{Occasion::discard};
  return {
      {"keep-long-suit", Idea::keep_length, Claim::these_suits,
       to.choose({just(trumps_thrown, 0), just(tops_thrown, 0)}, most(longest_kept)),
       msg("Discard no trump and no top card, and keep your longest side suit whole: its small "
           "cards win in the "
           "end."),
       msg("Which of your small cards may yet win, once the others have run out of their suit?")},
      {"discard-round-guards", Idea::keep_guard, Claim::with_trumps,
       to.choose({at_most(suits_thrown, 2)}, most(guarded_kept)),
       msg("Discard from one or two suits only, and leave each high card a small one for every "
           "card that is out above it."),
       msg("How many small cards does each of your high ones need beside it?")},
      {"empty-a-suit", Idea::make_void, Claim::with_trumps,
       to.choose({just(honours_thrown, 0)}, least(shortest_kept)),
       msg("Empty or shorten your shortest side suit, but give up no high card: one with two or "
           "fewer out above it."),
       msg("Which suit could you best do without?")},
      {"discard-from-below", Idea::keep_winners, Claim::these_suits,
       to.choose({}, least(thrown_over_lower)), msg("Within a suit, discard from the bottom."),
       msg("Within each suit, which cards will you miss least?")},
  };
}

std::vector<Maxim> leads() {
  const Precepts to{Occasion::lead};
  return {
      {"long-suit-first", Idea::establish, Claim::these_suits,
       to.choose({just(has_trumps, 0), at_least(surplus, 1)}),
       msg("In No trump, lead a suit in which you hold more cards than are out: its small cards "
           "will win."),
       msg("In each suit, how many cards do you hold, and how many are out?")},
      {"draw-trumps", Idea::draw_trumps, Claim::elsewhere,
       to.choose({at_least(side_tops, 1), at_least(draws, 0), just(top_trump, 1)}),
       msg("Draw trumps when your top trumps can fetch all that are out, at two a trick, and you "
           "have a top card in another suit."),
       msg("Which of your top cards could still be beaten, and by what?")},
      {"lead-solid-trumps", Idea::draw_trumps, Claim::elsewhere,
       to.choose({just(non_tops, 0), just(top_trump, 1)}),
       msg("While trumps are out, lead one if all of yours are top cards: they lose nothing by "
           "it."),
       msg("How many trumps are out, and can any of them beat one of yours?")},
      {"run-the-suit", Idea::cash_winners, Claim::these_suits,
       to.choose({at_most(trumps_held, 2), just(trump, 0), at_most(out, 1), just(higher, 0)}),
       msg("With two trumps or fewer, lead a top card of a side suit that has at most one card "
           "out: the lead may not come back."),
       msg("If you lose the lead now, which of your winners may never be played?")},
      {"force-a-trump", Idea::force_ruff, Claim::with_trumps,
       to.choose({at_least(ruffers, 1), at_least(higher, 1), just(own_lower, 0)}),
       msg("When an opponent lacks a side suit and may hold a trump, lead your lowest card of it, "
           "unless that is a top card."),
       msg("Who has shown that they lack a suit, and what must they play to it?")},
      {"leave-short-honours", Idea::keep_control, Claim::these_suits,
       to.avoid({at_most(trump_surplus, -1), at_most(surplus, -1), at_most(over_best, 2),
                 at_most(sequence, 2)}),
       msg("With fewer trumps than are out, don't open a suit where you are outnumbered too and "
           "hold one of the top three, unless your best three touch."),
       msg("Who has more trumps? Which of your high cards do better if another player opens their "
           "suit?")},
      {"lead-a-sequence", Idea::establish, Claim::these_suits,
       to.choose(
           {just(longer_suits, 0), at_least(sequence, 2), at_least(solid, 1), just(ruffers, 0)}),
       msg("Lead from touching cards at the head of your longest suit, when they outnumber the "
           "higher cards out and nobody is known to trump it."),
       msg("Which of your cards touch, and how many higher ones are out?")},
      {"no-lone-high-card", Idea::throw_in, Claim::these_suits,
       to.avoid({at_least(higher, 1), at_most(own_higher, 1), at_most(touching, 1)}),
       msg("Don't lead your best or second-best card of a suit if it can be beaten and touches no "
           "other: let the suit come to you."),
       msg("Which of your high cards can still be beaten? Who would you like to lead their suit?")},
      {"attack-with-length", Idea::establish, Claim::these_suits,
       to.choose({just(top_trumps, 0), just(trump, 0), at_least(surplus, -1)}, least(higher)),
       msg("Without the top trump, lead high in a side suit where you hold at least as many cards "
           "as are out, or one fewer."),
       msg("How long is each of your suits? In which can you outlast the others?")},
      {"drive-out", Idea::drive_out, Claim::these_suits,
       to.choose(
           {just(trump, 0), at_least(share, 1), at_least(over_best, 1), at_least(touching, 2)}),
       msg("In a side suit whose top card you lack, lead one of two touching cards, if you hold "
           "over a third of what is left."),
       msg("Which of your cards would become top if one higher card were gone?")},
      {"cash-long-suit", Idea::cash_winners, Claim::these_suits,
       to.choose({just(higher, 0), just(longer_suits, 0)}, most(length)),
       msg("Otherwise lead a top card of your longest suit, or of trumps if they are as long."),
       msg("Where do your top cards lie, and how long is each of those suits?")},
  };
}

std::vector<Maxim> follows() {
  const Precepts to{Occasion::follow};
  return {
      {"win-last-cheaply", Idea::win_cheaply, Claim::these_suits,
       to.choose({just(plays_last, 1), just(sure, 1)}, least(height)),
       msg("When you play last and can win, do so with the lowest card that is enough."),
       msg("Who plays after you? How much does this trick need?")},
      {"lose-low", Idea::lose_cheaply, Claim::these_suits,
       to.choose({just(can_win, 0)}, least(height)),
       msg("When you can't beat the trick, play your lowest card."),
       msg("Can you beat this trick? Which cards will you want later?")},
      {"try-second-best", Idea::finesse, Claim::these_suits,
       to.choose(
           {just(ruffing, 0), at_least(winners, 2), at_least(higher, 1), at_most(own_higher, 1)}),
       msg("Following suit with two cards that beat the lead, try your second-best even though it "
           "can be beaten, and keep the best."),
       msg("How many of your cards beat the lead? How could more than one of them take a trick?")},
      {"take-sure-trick", Idea::take_it_now, Claim::these_suits,
       to.choose({just(sure, 1)}, least(height)),
       msg("Take a trick with a top card, or by trumping, when the last player is not likely to "
           "beat it; use the lowest that will do."),
       msg("What could the last player do to each of your cards? Will a better chance come?")},
  };
}

std::vector<Maxim> throws() {
  const Precepts to{Occasion::throw_away};
  return {
      {"throw-a-spare", Idea::lose_cheaply, Claim::these_suits,
       to.choose({just(trumps_out, 0), at_least(spare_guards, 1), at_least(higher, 2)},
                 most(higher)),
       msg("With no trumps out, throw your weakest card from a suit with more guards than it "
           "needs, if two or more higher cards are out."),
       msg("Which of your cards can neither win nor guard another?")},
      {"keep-short-honours", Idea::keep_winners, Claim::these_suits,
       to.avoid({at_most(length, 4), at_least(out, 1), at_most(over_best, 2)}),
       msg("Don't throw from a suit of four cards or fewer while you hold one of its top three, "
           "and some of it is still out."),
       msg("In which suits may you still take a trick, and what does each need for that?")},
      {"keep-the-guard", Idea::keep_guard, Claim::these_suits,
       to.avoid({just(spare_guards, 0), at_least(out, 1)}),
       msg("Don't throw from a suit whose best card has just enough guards: one small card for "
           "each card that is out above it."),
       msg("In each suit, how many cards are out above your best, and how many small ones have "
           "you?")},
      {"throw-from-below", Idea::lose_cheaply, Claim::these_suits,
       to.avoid({at_least(own_lower, 1)}),
       msg("Whichever suit you throw from, throw its lowest card."),
       msg("Within a suit, which card is least likely ever to win?")},
  };
}

std::vector<Maxim> burials() {
  const Precepts to{Occasion::bury};
  return {
      {"bury-from-above", Idea::bury_danger, Claim::these_suits,
       to.choose({}, least(thrown_under_higher)),
       msg("In No tricks, discard each suit from the top."),
       msg("Within each suit, which cards are likeliest to take a trick?")},
      {"bury-danger", Idea::bury_danger, Claim::these_suits, to.choose({}, least(dangerous_kept)),
       msg("In No tricks, keep the fewest cards with a danger of 2 or more: the lower cards out, "
           "less two for each of your own."),
       msg("Which of your high cards have low ones to hide behind, and which have none?")},
  };
}

std::vector<Maxim> leads_to_lose() {
  const Precepts to{Occasion::lead_to_lose};
  return {
      {"no-dead-suit", Idea::smoke_out, Claim::elsewhere, to.avoid({just(out, 0)}),
       msg("In No tricks, never lead a suit that nobody else holds: you must win, and lead "
           "again."),
       msg("Which suits do the others still hold? Who will have to lead next?")},
      {"clear-middling-suit", Idea::clear_suit, Claim::elsewhere,
       to.choose({just(lackers, 0), at_least(under_lowest, 3), at_most(own_lower, 1)}),
       msg("In No tricks, lead one of your two lowest cards in a suit where three or more are out "
           "below them, while both opponents may follow."),
       msg("In which suit will you be unable to duck later? Can both opponents still follow it?")},
      {"leave-shielded-cards", Idea::smoke_out, Claim::these_suits,
       to.avoid({at_most(higher, 2), at_most(danger, -1)}),
       msg("In No tricks, don't lead a high card, with two or fewer out above it, while your lower "
           "ones outnumber half the lower cards out."),
       msg("Which of your high cards are already safe behind your low ones?")},
      {"lead-a-singleton", Idea::clear_suit, Claim::elsewhere,
       to.choose({at_most(length, 1), at_least(out, 4), just(lackers, 0)}),
       msg("In No tricks, lead your only card of a suit while four or more are out and both may "
           "follow: then you can throw on it."),
       msg("What would give you a chance to throw your dangerous cards away?")},
      {"save-the-exit", Idea::keep_exit, Claim::elsewhere,
       to.avoid({at_least(cards_left, 7), at_least(length, 2), at_most(under_lowest, 1),
                 at_most(touching, 1)}),
       msg("In No tricks, with seven cards or more, don't lead a suit where you hold one of the "
           "two lowest, except touching cards or a singleton."),
       msg("How will you get rid of the lead late in the round?")},
      {"lead-low-to-lose", Idea::smoke_out, Claim::these_suits,
       to.choose({at_most(own_lower, 1), at_least(higher, 1)}),
       msg("In No tricks, lead the lowest or second-lowest card of a suit, and one that can be "
           "beaten."),
       msg("Which of your cards is somebody likely to have to beat?")},
      {"top-of-short-suit", Idea::clear_suit, Claim::elsewhere,
       to.choose({at_most(length, 2), just(own_higher, 0), at_least(higher, 2)}),
       msg("In No tricks, lead your highest card from a suit of one or two, when at least two "
           "higher cards are out."),
       msg("Which suit could you soon be rid of, and which of its cards is the greater danger?")},
      {"lead-what-they-hold", Idea::avoid_void, Claim::elsewhere,
       to.choose({just(lackers, 0), at_most(own_lower, 1)}, least(length)),
       msg("In No tricks, lead low from your shortest suit that both opponents may follow: whoever "
           "can't will throw their worst card."),
       msg("Who lacks which suit, and what would they do if you led it?")},
  };
}

std::vector<Maxim> follows_to_lose() {
  const Precepts to{Occasion::follow_to_lose};
  return {
      {"keep-lowest-back", Idea::keep_exit, Claim::elsewhere,
       to.avoid({just(lower, 0), at_least(suit_danger, 1)}),
       msg("In No tricks, keep a suit's very lowest card while another of yours in that suit is in "
           "danger: you will need it to duck."),
       msg("When this suit is led again, what will you have left to play?")},
      {"duck-high", Idea::duck_under, Claim::these_suits, to.choose({just(wins, 0)}, most(height)),
       msg("In No tricks, play the highest card that still loses."),
       msg("Which of your cards would lose this trick? Which of those would you least like to "
           "keep?")},
      {"win-with-highest", Idea::win_high, Claim::elsewhere,
       to.choose({just(plays_last, 1), just(can_lose, 0)}, most(height)),
       msg("In No tricks, when you play last and must win, win with your highest card."),
       msg("Can you avoid this trick? If not, what can you gain from it?")},
      {"play-from-touching", Idea::stay_low, Claim::these_suits,
       to.choose({at_least(touching, 2), just(sure, 0)}, most(danger)),
       msg("In No tricks, play one of two touching cards that may yet lose the trick; of several "
           "such, those in most danger."),
       msg("Which of your cards might the last player still have to beat, and which of them "
           "touch?")},
      {"not-just-over", Idea::keep_exit, Claim::elsewhere, to.avoid({just(lower_winners, 0)}),
       msg("In No tricks, don't play your lowest card that beats the trick: duck, or spend a "
           "higher one and keep it for later."),
       msg("If you may take this trick anyway, which card will you want to have kept?")},
  };
}

std::vector<Maxim> sheddings() {
  const Precepts to{Occasion::shed};
  return {
      {"shed-short-suit", Idea::shed_danger, Claim::these_suits,
       to.choose({at_most(share, 0), at_most(higher, 2), at_least(danger, 1)}, least(length)),
       msg("In No tricks, throw a high card that is in danger from your shortest suit, if you hold "
           "no more than a third of that suit."),
       msg("Which of your high cards are in danger, and how soon could each be forced out?")},
      {"shed-most-danger", Idea::shed_danger, Claim::these_suits,
       to.choose({just(own_higher, 0)}, most(suit_danger)),
       msg("In No tricks, throw from the top of the suit with most danger: the lower cards out, "
           "less two for each of your own."),
       msg("In each suit, how many lower cards are out, and how many low ones have you?")},
  };
}

}  // namespace
}  // namespace maxim_table

std::span<const Maxim> all_maxims() {
  static const std::vector<Maxim> table = [] {
    using namespace maxim_table;
    std::vector<Maxim> all;
    for (const auto& group : {calls(), gifts(), discards(), leads(), follows(), throws(), burials(),
                              leads_to_lose(), follows_to_lose(), sheddings()}) {
      all.insert(all.end(), group.begin(), group.end());
    }
    return all;
  }();
  return table;
}

}  // namespace tric

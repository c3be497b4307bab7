#include "engine/game/idea.hpp"

#include <algorithm>
#include <vector>

namespace tric {
namespace {

struct IdeaWords {
  Idea idea;
  std::string_view keyword;
  Text title;
  Text description;
};

std::vector<IdeaWords> ideas_before_play() {
  return {
      {Idea::call_length, "call-length", msg("Call your longest suit"),
       msg("Many small trumps take more tricks than a few high ones.")},
      {Idea::call_high, "call-high", msg("High cards: No trump"),
       msg("Aces and kings spread over the suits do best where nobody can trump them.")},
      {Idea::call_low, "call-low", msg("Low cards: No tricks"),
       msg("A hand of low cards is at its best when the aim is to lose tricks.")},
      {Idea::spend_contract, "spend-contract", msg("Use up a poor contract"),
       msg("Use up an awkward contract when it costs little, and keep the easy ones for later.")},
      {Idea::save_contract, "save-contract", msg("Save a contract for later"),
       msg("Keep the call that suits a poor hand until you have one.")},
      {Idea::use_exchange, "use-exchange", msg("When up, call a suit"),
       msg("Only a trump suit brings the exchange, in which a player who is up gains high cards.")},
      {Idea::dodge_exchange, "dodge-exchange", msg("When down, dodge the exchange"),
       msg("No trump and No tricks have no exchange, so a player who is down keeps their high "
           "cards.")},
      {Idea::fish_for_top, "fish-for-top", msg("Fish for a top card"),
       msg("Give a low card of a suit whose top card you lack: the receiver's best comes back.")},
      {Idea::stop_in_time, "stop-in-time", msg("Stop in time"),
       msg("Stop exchanging when a gift would fetch nothing better than itself.")},
      {Idea::make_void, "make-void", msg("Empty a suit"),
       msg("With no card of a suit, you can trump it from the first time that it is led.")},
      {Idea::keep_guard, "keep-guard", msg("Keep a guard"),
       msg("A king or queen needs small cards beside it, to play under the higher ones.")},
      {Idea::keep_winners, "keep-winners", msg("Keep your winners"),
       msg("Part with cards that will lose anyway, and not with those at the top of their suit.")},
      {Idea::keep_length, "keep-length", msg("Keep the long suit"),
       msg("The small cards of a long suit win once the others have run out of it.")},
      {Idea::bury_danger, "bury-danger", msg("Bury the danger"),
       msg("In No tricks, discard the high cards that have too few low ones beside them.")},
  };
}

std::vector<IdeaWords> ideas_on_lead() {
  return {
      {Idea::draw_trumps, "draw-trumps", msg("Draw trumps"),
       msg("Lead trumps until the others have none, and your winners in other suits are safe.")},
      {Idea::drive_out, "drive-out", msg("Drive out the higher card"),
       msg("Give up a trick to the card that stands over yours, and your next one wins.")},
      {Idea::keep_control, "keep-control", msg("Let a sure winner wait"),
       msg("A top card wins later too, and then it catches a high card or wins back the lead.")},
      {Idea::force_ruff, "force-ruff", msg("Make them trump"),
       msg("Lead a suit that an opponent lacks: they must spend a trump, and yours grow.")},
      {Idea::avoid_ruff, "avoid-ruff", msg("Don't lead into a trump"),
       msg("Keep a good card back while an opponent lacks its suit and can trump it.")},
      {Idea::cash_before_ruff, "cash-before-ruff", msg("Cash it before it is trumped"),
       msg("Take a winner outside trumps while everyone can still follow suit.")},
      {Idea::cash_winners, "cash-winners", msg("Cash your winners"),
       msg("Take your top cards while you have the lead: it may not come back.")},
      {Idea::save_trumps, "save-trumps", msg("Save your trumps"),
       msg("A small trump loses if you lead it, but wins when you lack the suit led.")},
      {Idea::shorten, "shorten", msg("Shorten a suit"),
       msg("Play off a short suit, and your small trumps can win when it is led again.")},
      {Idea::establish, "establish", msg("Set up the long suit"),
       msg("Lead your long suit until the others run out, and its small cards win.")},
      {Idea::throw_in, "throw-in", msg("Let them lead to you"),
       msg("Lose the lead on purpose: a high card that is not top does best when you play last.")},
  };
}

std::vector<IdeaWords> ideas_in_a_trick() {
  return {
      {Idea::win_cheaply, "win-cheaply", msg("Win cheaply"),
       msg("Win with the lowest card that is enough, and keep the higher for another trick.")},
      {Idea::ruff_high, "ruff-high", msg("Trump high"),
       msg("If the last player may trump too, use a trump that is hard to beat.")},
      {Idea::finesse, "finesse", msg("Finesse"),
       msg("Try the lower of two high cards: it wins unless the card between lies behind you.")},
      {Idea::duck, "duck", msg("Hold back"),
       msg("Let a trick go, and keep the high card for a time when it does more.")},
      {Idea::take_it_now, "take-it-now", msg("Take it now"),
       msg("Win the trick while you can: the card may not get another chance.")},
      {Idea::lose_cheaply, "lose-cheaply", msg("Lose cheaply"),
       msg("When a trick is lost, give it the card with the least future.")},
  };
}

std::vector<IdeaWords> ideas_in_no_tricks() {
  return {
      {Idea::duck_under, "duck-under", msg("Duck under"),
       msg("In No tricks, play the highest card that still loses.")},
      {Idea::shed_danger, "shed-danger", msg("Shed the danger"),
       msg("In No tricks, when you can't follow suit, throw the card most likely to win later.")},
      {Idea::win_high, "win-high", msg("Win high if you must win"),
       msg("In No tricks, if the trick will be yours anyway, spend a high card on it.")},
      {Idea::stay_low, "stay-low", msg("Leave room above you"),
       msg("In No tricks, if you can't duck, play low enough that the last player may go higher.")},
      {Idea::clear_suit, "clear-suit", msg("Clear a short suit"),
       msg("In No tricks, play off a short suit early, and throw high cards when it is led.")},
      {Idea::smoke_out, "smoke-out", msg("Lead what they can beat"),
       msg("In No tricks, lead a low card of a suit in which someone must go higher.")},
      {Idea::avoid_void, "avoid-void", msg("Give no free throws"),
       msg("In No tricks, don't lead a suit that an opponent lacks: they throw their worst card.")},
      {Idea::keep_exit, "keep-exit", msg("Keep a way out"),
       msg("In No tricks, save your lowest cards: you will need them to lose a trick later.")},
  };
}

const std::vector<IdeaWords>& catalogue() {
  static const std::vector<IdeaWords> rows = [] {
    std::vector<IdeaWords> all;
    for (const auto& group :
         {ideas_before_play(), ideas_on_lead(), ideas_in_a_trick(), ideas_in_no_tricks()}) {
      all.insert(all.end(), group.begin(), group.end());
    }
    return all;
  }();
  return rows;
}

const IdeaWords& words_for(Idea idea) {
  return *std::ranges::find(catalogue(), idea, &IdeaWords::idea);
}

}  // namespace

std::span<const Idea> all_ideas() {
  static const std::vector<Idea> ideas = [] {
    std::vector<Idea> all;
    for (const IdeaWords& row : catalogue()) all.push_back(row.idea);
    return all;
  }();
  return ideas;
}

std::string_view keyword(Idea idea) { return words_for(idea).keyword; }

std::optional<Idea> idea_named(std::string_view word) {
  const auto found = std::ranges::find(catalogue(), word, &IdeaWords::keyword);
  return found == catalogue().end() ? std::nullopt : std::optional(found->idea);
}

Text title(Idea idea) { return words_for(idea).title; }

Text description(Idea idea) { return words_for(idea).description; }

}  // namespace tric

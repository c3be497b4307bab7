#include "engine/game/idea.hpp"

#include <algorithm>
#include <vector>

namespace tric {
namespace {

struct IdeaWords {
  std::string_view keyword;
  Text title;
  Text description;
};

// A switch, so that an idea with no row does not compile. Past the last idea the row is empty.
IdeaWords row_for(Idea idea) {  // NOLINT(readability-function-size)
  switch (idea) {
    case Idea::call_length:
      return {"call-length", msg("Call your longest suit"),
              msg("Many small trumps take more tricks than a few high ones.")};
    case Idea::call_high:
      return {"call-high", msg("High cards: No trump"),
              msg("Aces and kings spread over the suits do best where nobody can trump them.")};
    case Idea::call_low:
      return {"call-low", msg("Low cards: No tricks"),
              msg("A hand of low cards is at its best when the aim is to lose tricks.")};
    case Idea::spend_contract:
      return {"spend-contract", msg("Use it or lose it"),
              msg("At your last call, there is nothing left to save a good contract for.")};
    case Idea::save_contract:
      return {"save-contract", msg("Save a contract for later"),
              msg("Keep the call that suits a poor hand until you have one.")};
    case Idea::use_exchange:
      return {"use-exchange", msg("When up, call a suit"),
              msg("Only a trump suit brings the exchange, in which a player who is up gains high "
                  "cards.")};
    case Idea::dodge_exchange:
      return {
          "dodge-exchange", msg("When down, dodge the exchange"),
          msg("No trump and No tricks have no exchange, so a player who is down keeps their high "
              "cards.")};
    case Idea::fish_for_top:
      return {"fish-for-top", msg("Fish for a top card"),
              msg("Give a low card of a suit whose top card you lack: the receiver's best comes "
                  "back.")};
    case Idea::stop_in_time:
      return {"stop-in-time", msg("Stop in time"),
              msg("Stop exchanging when a gift would fetch nothing better than itself.")};
    case Idea::make_void:
      return {"make-void", msg("Empty a suit"),
              msg("With no card of a suit, you can trump it from the first time that it is led.")};
    case Idea::keep_guard:
      return {"keep-guard", msg("Keep a guard"),
              msg("A king or queen needs small cards beside it, to play under the higher ones.")};
    case Idea::keep_winners:
      return {"keep-winners", msg("Keep your winners"),
              msg("Part with cards that will lose anyway, and not with those at the top of their "
                  "suit.")};
    case Idea::keep_length:
      return {"keep-length", msg("Keep the long suit"),
              msg("The small cards of a long suit win once the others have run out of it.")};
    case Idea::bury_danger:
      return {"bury-danger", msg("Bury the danger"),
              msg("In No tricks, discard the high cards that have too few low ones beside them.")};
    case Idea::draw_trumps:
      return {
          "draw-trumps", msg("Draw trumps"),
          msg("Lead trumps until the others have none, and your winners in other suits are safe.")};
    case Idea::drive_out:
      return {"drive-out", msg("Drive out the higher card"),
              msg("Give up a trick to the card that stands over yours, and your next one wins.")};
    case Idea::keep_control:
      return {
          "keep-control", msg("Let high cards wait"),
          msg("A top card wins later too, and then it catches a high card or wins back the lead.")};
    case Idea::force_ruff:
      return {"force-ruff", msg("Make them trump"),
              msg("Lead a suit that an opponent lacks: they must spend a trump, and yours grow.")};
    case Idea::avoid_ruff:
      return {"avoid-ruff", msg("Don't lead into a trump"),
              msg("Keep a good card back while an opponent lacks its suit and can trump it.")};
    case Idea::cash_before_ruff:
      return {"cash-before-ruff", msg("Cash it before it is trumped"),
              msg("Take a winner outside trumps while everyone can still follow suit.")};
    case Idea::cash_winners:
      return {"cash-winners", msg("Cash your winners"),
              msg("Take your top cards while you have the lead: it may not come back.")};
    case Idea::save_trumps:
      return {"save-trumps", msg("Save your trumps"),
              msg("A small trump loses if you lead it, but wins when you lack the suit led.")};
    case Idea::shorten:
      return {"shorten", msg("Shorten a suit"),
              msg("Play off a short suit, and your small trumps can win when it is led again.")};
    case Idea::establish:
      return {"establish", msg("Set up the long suit"),
              msg("Lead your long suit until the others run out, and its small cards win.")};
    case Idea::throw_in:
      return {"throw-in", msg("Let them lead to you"),
              msg("Lose the lead on purpose: a high card that is not top does best when you play "
                  "last.")};
    case Idea::win_cheaply:
      return {
          "win-cheaply", msg("Win cheaply"),
          msg("Win with the lowest card that is enough, and keep the higher for another trick.")};
    case Idea::ruff_high:
      return {"ruff-high", msg("Trump high"),
              msg("If the last player may trump too, use a trump that is hard to beat.")};
    case Idea::finesse:
      return {
          "finesse", msg("Finesse"),
          msg("Try the lower of two high cards: it wins unless the card between lies behind you.")};
    case Idea::duck:
      return {"duck", msg("Hold back"),
              msg("Let a trick go, and keep the high card for a time when it does more.")};
    case Idea::take_it_now:
      return {"take-it-now", msg("Take it now"),
              msg("Win the trick while you can: the card may not get another chance.")};
    case Idea::lose_cheaply:
      return {"lose-cheaply", msg("Lose cheaply"),
              msg("When a trick is lost, give it the card with the least future.")};
    case Idea::duck_under:
      return {"duck-under", msg("Duck under"),
              msg("In No tricks, play the highest card that still loses.")};
    case Idea::shed_danger:
      return {"shed-danger", msg("Shed the danger"),
              msg("In No tricks, when you can't follow suit, throw the card most likely to win "
                  "later.")};
    case Idea::win_high:
      return {"win-high", msg("Win high if you must win"),
              msg("In No tricks, if the trick will be yours anyway, spend a high card on it.")};
    case Idea::stay_low:
      return {"stay-low", msg("Leave room above you"),
              msg("In No tricks, if you can't duck, play low enough that the last player may go "
                  "higher.")};
    case Idea::clear_suit:
      return {
          "clear-suit", msg("Clear a short suit"),
          msg("In No tricks, play off a short suit early, and throw high cards when it is led.")};
    case Idea::smoke_out:
      return {"smoke-out", msg("Lead what they can beat"),
              msg("In No tricks, lead a low card of a suit in which someone must go higher.")};
    case Idea::avoid_void:
      return {"avoid-void", msg("Give no free throws"),
              msg("In No tricks, don't lead a suit that an opponent lacks: they throw their worst "
                  "card.")};
    case Idea::keep_exit:
      return {
          "keep-exit", msg("Keep a way out"),
          msg("In No tricks, save your lowest cards: you will need them to lose a trick later.")};
  }
  return {};
}

const std::vector<IdeaWords>& catalogue() {
  static const std::vector<IdeaWords> rows = [] {
    std::vector<IdeaWords> all;
    for (IdeaWords row; !(row = row_for(static_cast<Idea>(all.size()))).keyword.empty();) {
      all.push_back(row);
    }
    return all;
  }();
  return rows;
}

const IdeaWords& words_for(Idea idea) { return catalogue().at(static_cast<std::size_t>(idea)); }

}  // namespace

std::span<const Idea> all_ideas() {
  static const std::vector<Idea> ideas = [] {
    std::vector<Idea> all;
    while (all.size() < catalogue().size()) all.push_back(static_cast<Idea>(all.size()));
    return all;
  }();
  return ideas;
}

std::string_view keyword(Idea idea) { return words_for(idea).keyword; }

std::optional<Idea> idea_named(std::string_view word) {
  const auto found = std::ranges::find(catalogue(), word, &IdeaWords::keyword);
  if (found == catalogue().end()) return std::nullopt;
  return static_cast<Idea>(found - catalogue().begin());
}

Text title(Idea idea) { return words_for(idea).title; }

Text description(Idea idea) { return words_for(idea).description; }

}  // namespace tric

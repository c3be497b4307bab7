#include "engine/study/glossary.hpp"

namespace tric {
namespace {

std::vector<GlossaryEntry> terms_of_the_call(const RuleSet& rules) {
  std::vector<GlossaryEntry> terms{
      {msg("term|Round"), msg("One deal, played out in 16 tricks.")},
      {msg("term|Dealer"), msg("The player who deals the round.")},
      {msg("term|Caller"),
       rules.contains(HouseRule::dealer_calls)
           ? msg("The player who names the contract and takes the kitty: the dealer.")
           : msg("The player who names the contract and takes the kitty, on the dealer's left.")},
      {msg("term|Contract"), rules.contains(HouseRule::suits_only)
                                 ? msg("The suit that is trumps for the round.")
                                 : msg("What the round is played in: a trump suit, No trump or No "
                                       "tricks.")},
      {msg("term|Trump"), msg("A card of the contract's suit. It beats any card of another suit.")},
      {msg("term|Quota"), msg("The tricks that you need in order to lose no points.")}};
  if (!rules.contains(HouseRule::suits_only)) {
    terms.push_back(
        {verbatim(Contract::no_trump), msg("A contract in which all suits are equal.")});
    terms.push_back({verbatim(Contract::no_tricks),
                     msg("A contract without trumps in which every trick costs a point.")});
    terms.push_back({msg("term|Limit"),
                     msg("The most tricks that you can take in No tricks and lose no points.")});
  }
  return terms;
}

std::vector<GlossaryEntry> terms_of_the_exchange(const RuleSet& rules) {
  if (rules.contains(HouseRule::no_exchange)) return {};
  return {{msg("term|Up"), msg("Having won points in the last round, and so able to give cards.")},
          {msg("term|Down"), msg("Having lost points in the last round, and so open to gifts.")},
          {msg("term|Gift"), msg("A card given in the exchange, for which one is handed back.")}};
}

std::vector<GlossaryEntry> terms_of_the_play(const RuleSet& rules) {
  return {
      {msg("term|Kitty"),
       rules.contains(HouseRule::hidden_kitty)
           ? msg("The four cards left from the deal. Only the caller sees them.")
           : msg("The four cards left from the deal. All see the caller take them.")},
      {msg("term|Discard"), msg("The four cards that the caller puts away unseen.")},
      {msg("term|Trick"), msg("Three cards, one from each player. The best of them takes it.")},
      {msg("term|Lead"), msg("To play the first card of a trick.")},
      {msg("term|Follow suit"), msg("To play a card of the suit led.")},
      {msg("term|Void"), msg("A suit in which you hold no cards.")},
      {msg("term|Ruff"),
       rules.contains(HouseRule::free_trumping)
           ? msg("To play a trump when you lack the suit led. You never have to.")
           : msg("To play a trump when you lack the suit led. If you can, you must.")},
      {msg("term|Overtrump"), msg("To play a higher trump than one that is on the table.")},
      {msg("term|Throw away"), msg("To play a card that is neither of the suit led nor a trump.")},
      {msg("term|Draw trumps"), msg("To lead trumps until the others have none.")},
      {msg("term|Winner"), msg("The highest card that is left in its suit.")},
      {msg("term|Guard"), msg("A low card kept beside a high one, to play under a higher still.")},
      {msg("term|Duck"), msg("To play low on purpose, and let another player take the trick.")},
      {msg("term|Finesse"), msg("To try for a trick with a card that is not the highest, hoping "
                                "that the last player can't beat it.")}};
}

}  // namespace

std::vector<GlossaryEntry> glossary(const RuleSet& rules) {
  std::vector<GlossaryEntry> terms;
  for (const std::vector<GlossaryEntry>& part :
       {terms_of_the_call(rules), terms_of_the_exchange(rules), terms_of_the_play(rules)}) {
    terms.insert(terms.end(), part.begin(), part.end());
  }
  return terms;
}

}  // namespace tric

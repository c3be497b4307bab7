#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <set>

#include "engine/ai/search/reasons.hpp"
#include "engine/ideas/claim.hpp"
#include "engine/text/voice.hpp"
#include "tests/support/random_match.hpp"
#include "tests/support/random_rules.hpp"

// The triggers and the sentences' facts, stated again from the match with no help from Dilemma.
namespace tric::test {
namespace {

template <typename Test>
int count_cards(CardSet cards, Test test) {
  int count = 0;
  for (const Card card : cards) count += static_cast<int>(test(card));
  return count;
}

struct TwoMoves {
  TwoMoves(const Match& before, const Move& better, const Move& worse)
      : round(before.whole_round()),
        seat(before.turn().value()),
        hand(round.known_seen_hand(seat).cards),
        best(better),
        other(worse),
        open(before.legal().contracts) {
    unseen = CardSet::pack() - hand - (seat == round.caller() ? round.discards() : CardSet());
    for (const Trick& trick : round.finished_tricks()) {
      for (const Card card : trick) unseen.remove(card);
    }
    for (const Card card : round.trick()) unseen.remove(card);
  }

  int higher(Card than, CardSet cards) const {
    return count_cards(cards,
                       [&](Card c) { return c.suit() == than.suit() && c.rank() > than.rank(); });
  }
  int length(Suit suit, CardSet cards) const {
    return count_cards(cards, [&](Card card) { return card.suit() == suit; });
  }
  bool top(Card card) const { return higher(card, unseen) == 0; }
  bool trump(Card card) const { return round.contract() == contract_in(card.suit()); }
  int trumps_in(CardSet cards) const {
    return count_cards(cards, [&](Card card) { return trump(card); });
  }
  bool wins_so_far(Card card) const {
    Trick trick = round.trick();
    trick.add(card);
    return trick.size > 1 && trick.winner(round.contract().value()) == seat;
  }
  bool someone_lacks(Suit suit) const {
    return length(suit, round.hand(left_of(seat))) == 0 ||
           length(suit, round.hand(right_of(seat))) == 0;
  }
  template <typename Test>
  bool any_suit(Test test) const {
    return std::ranges::any_of(all_suits, test);
  }

  const Round round;
  Seat seat;
  CardSet hand;
  CardSet unseen;
  Move best;
  Move other;
  ContractSet open;
};

bool call_trigger_holds(std::string_view idea, const TwoMoves& t) {
  const Contract call = t.best.contract;
  const int balance = t.round.balance()[t.seat];
  const RuleSet rules = t.round.rules();
  const bool call_decides = !rules.contains(HouseRule::exchange_first) &&
                            !rules.contains(HouseRule::no_exchange) &&
                            has_trumps(call) != has_trumps(t.other.contract);
  if (idea == "call-high") return call == Contract::no_trump;
  if (idea == "call-low") return call == Contract::no_tricks;
  if (idea == "use-exchange") return call_decides && has_trumps(call) && balance > 0;
  if (idea == "dodge-exchange") return call_decides && !has_trumps(call) && balance < 0;
  if (idea == "spend-contract" || idea == "save-contract") {
    return !rules.contains(HouseRule::repeat_contracts);
  }
  return idea == "call-length" && has_trumps(call) && !t.any_suit([&](Suit suit) {
    return t.open.contains(contract_in(suit)) &&
           t.length(suit, t.hand) > t.length(trump_suit(call), t.hand);
  });
}

// For the ideas about what is given up, in any phase; none for another idea.
std::optional<bool> parting_trigger_holds(std::string_view idea, const TwoMoves& t) {
  const auto keeps_more = [&](Suit suit) {
    return t.length(suit, t.best.cards) < t.length(suit, t.other.cards);
  };
  if (idea == "stop-in-time") return t.best == Move::stop();
  if (idea == "fish-for-top") {
    return t.best.kind == Move::Kind::give && !t.trump(t.best.card()) && !t.top(t.best.card());
  }
  if (idea == "bury-danger") {
    return t.best.kind == Move::Kind::discard && t.round.contract() == Contract::no_tricks;
  }
  if (idea == "save-trumps") return t.trumps_in(t.best.cards) < t.trumps_in(t.other.cards);
  if (idea == "make-void") {
    return t.trumps_in(t.hand - t.best.cards) > 0 && t.any_suit([&](Suit suit) {
      return !t.trump(Card(suit, 0)) && t.length(suit, t.hand) > 0 &&
             t.length(suit, t.hand - t.best.cards) == 0;
    });
  }
  if (idea == "keep-guard") {
    return t.any_suit([&](Suit suit) {
      return keeps_more(suit) && !t.hand.contains(Card(suit, ace)) &&
             (t.hand.contains(Card(suit, king)) || t.hand.contains(Card(suit, queen)));
    });
  }
  if (idea == "keep-length") {
    return t.any_suit([&](Suit suit) { return keeps_more(suit) && t.length(suit, t.hand) >= 3; });
  }
  if (idea != "keep-winners") return std::nullopt;
  return count_cards(t.other.cards - t.best.cards,
                     [&](Card card) { return t.higher(card, t.unseen) <= 1; }) > 0;
}

bool card_trigger_holds(std::string_view idea, const TwoMoves& t) {
  const Card card = t.best.card();
  const Card rival = t.other.card();
  const int place = t.round.trick().size;
  const bool leads = place == 0;
  const bool follows = !leads && card.suit() == t.round.trick().led();
  const bool lower = card.suit() == rival.suit() && card.rank() < rival.rank();
  const bool higher = card.suit() == rival.suit() && card.rank() > rival.rank();
  const bool wins = t.wins_so_far(card);
  const bool rival_wins = t.wins_so_far(rival);
  const bool plain_lead = leads && !t.trump(card);
  const bool trump_unseen = t.trumps_in(t.unseen) > 0;
  const int length = t.length(card.suit(), t.hand);
  const CardSet others = t.round.hand(left_of(t.seat)) | t.round.hand(right_of(t.seat));
  const std::map<std::string_view, bool> to_win{
      {"draw-trumps", leads && t.trump(card) && trump_unseen},
      {"drive-out", leads && !t.top(card) && length > 1},
      {"keep-control", t.top(rival) && card != rival},
      {"force-ruff",
       plain_lead && trump_unseen && !t.round.rules().contains(HouseRule::free_trumping)},
      {"avoid-ruff", leads && !t.trump(rival) && trump_unseen && t.someone_lacks(rival.suit())},
      {"cash-before-ruff", plain_lead && t.top(card) && trump_unseen},
      {"cash-winners", leads && t.higher(card, others) == 0},
      {"shorten", plain_lead && length <= 3 && t.trumps_in(t.hand) > 0},
      {"establish", leads && length >= 3},
      {"throw-in", leads && !t.top(card)},
      {"win-cheaply", wins && rival_wins && lower},
      {"ruff-high", place == 1 && !follows && t.trump(card) && higher},
      {"finesse", place == 1 && wins && t.higher(card, t.hand) > 0},
      {"duck", follows && lower && rival_wins},
      {"take-it-now", wins},
      {"lose-cheaply", !leads && !wins && !rival_wins}};
  const std::map<std::string_view, bool> to_lose{
      {"duck-under", follows && !wins},
      {"shed-danger", !leads && !follows},
      {"win-high", follows && wins && higher},
      {"stay-low", place == 1 && wins && lower},
      {"clear-suit", leads && length <= 3},
      {"smoke-out", leads && !t.top(card)},
      {"avoid-void", leads && t.someone_lacks(rival.suit())},
      {"keep-exit", t.higher(rival, t.hand) == t.length(rival.suit(), t.hand) - 1}};
  const auto& triggers = t.round.contract() == Contract::no_tricks ? to_lose : to_win;
  return triggers.contains(idea) && triggers.at(idea);
}

bool trigger_holds(std::string_view idea, const TwoMoves& t) {
  if (t.best.kind == Move::Kind::call) return call_trigger_holds(idea, t);
  if (const std::optional<bool> holds = parting_trigger_holds(idea, t)) return *holds;
  return t.best.kind == Move::Kind::play && card_trigger_holds(idea, t);
}

// Holds what a sentence says about the hands against the cards as they really lie.
void check_facts(const Text& text, const TwoMoves& t, std::set<std::string_view>& met) {
  const auto number = [&](std::size_t index) { return text.args.at(index).number; };
  const auto card = [&](std::size_t index) {
    return Card::from_index(static_cast<int>(number(index)));
  };
  const auto cards = [&](std::size_t index) {
    return CardSet(static_cast<std::uint64_t>(number(index)));
  };
  const auto suit = [&](std::size_t index) { return static_cast<Suit>(number(index)); };
  const auto hand = [&](std::size_t index) {
    return t.round.hand(static_cast<Seat>(number(index)));
  };
  const auto says = [&](std::string_view words) {
    const bool found = text.pattern.find(words) != std::string::npos;
    if (found) met.insert(words);
    return found;
  };
  if (says("{0} has no {1:of}")) CHECK(t.length(suit(1), hand(0)) == 0);
  if (says("after you, has no {3:of}")) CHECK(t.length(suit(3), hand(2)) == 0);
  if (says("You have no {0:of}")) CHECK(t.length(suit(0), t.hand) == 0);
  if (says("You hold {0} card")) CHECK(t.length(suit(1), t.hand) == number(0));
  if (says("you hold only {2}")) CHECK(t.hand.in(suit(1)) == cards(2));
  if (says("is your last card")) CHECK(t.length(card(0).suit(), t.hand) == 1);
  if (says("{0} trump is still unseen")) CHECK(t.trumps_in(t.unseen) == number(0));
  if (says("{0} unseen card is above {1}")) CHECK(t.higher(card(1), t.unseen) == number(0));
  if (says("{0} unseen trump is higher")) CHECK(t.higher(card(2), t.unseen) == number(0));
  if (says("only unseen card above {2}")) CHECK(t.higher(card(2), t.unseen - cards(1)) == 0);
  if (says("in its suit only with {2}")) CHECK(t.higher(card(0), hand(3) - cards(2)) == 0);
  if (says("no higher card of that suit than {0}")) CHECK(t.higher(card(0), hand(2)) == 0);
  if (says("{1} has nothing higher")) CHECK(t.higher(card(0), hand(1)) == 0);
  if (says("best that {1} could hand back")) CHECK(t.higher(card(2), hand(1)) == 0);
  if (says("You play last")) CHECK(t.round.trick().size == 2);
  if (says("plays after you")) CHECK(t.round.trick().size == 1);
  for (const TextArg& arg : text.args) {
    if (arg.kind == TextArg::Kind::cards) CHECK(arg.number != 0);
    if (arg.kind == TextArg::Kind::text) check_facts(arg.text, t, met);
  }
}

}  // namespace

TEST_CASE("ideas: no trigger and no stated fact is ever false, under any mix of rules") {
  std::set<Idea> triggered;
  std::set<std::string_view> facts;
  Rng rng(358);
  for (std::uint64_t played = 0; played < 60; ++played) {
    for (Match match(Setup{.rounds = 3, .rules = random_rules(played)});
         match.phase() != Phase::over; match.apply(random_step(match, rng))) {
      if (!match.turn()) continue;
      const PlayerView view = view_of(match, *match.turn());
      const PerSeat<CardSet> possible = ai::possible_cards(ai::Knowledge(view));
      for (int pair = 0; pair < (view.phase == Phase::play ? 2 : 12); ++pair) {
        const TwoMoves two(match, std::get<Move>(random_step(match, rng)),
                           std::get<Move>(random_step(match, rng)));
        if (two.best == two.other) continue;
        for (const ideas::Claim& claim : ideas::claims_for({view, possible, two.best, two.other})) {
          INFO(keyword(claim.idea), ": ", Voice{}(claim.fact));
          REQUIRE(trigger_holds(keyword(claim.idea), two));
          check_facts(claim.fact, two, facts);
          triggered.insert(claim.idea);
        }
      }
    }
  }
  CHECK(triggered.size() == all_ideas().size());
  CHECK(facts.size() == 16);
}

}  // namespace tric::test

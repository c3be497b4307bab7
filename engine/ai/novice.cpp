#include "engine/ai/novice.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "engine/ai/policy/thumb.hpp"
#include "engine/ai/random_player.hpp"
#include "engine/ai/turn.hpp"

namespace tric {
namespace {

// A move as a rule of thumb sees it. The highest rating is played, and its rule is the reason.
struct Rated {
  Move move;
  int rating = 0;
  Text note;
  Text rule;
};

Decision best_rated(std::vector<Rated> moves) {
  std::vector<Rated*> order(moves.size());
  std::iota(order.begin(), order.end(), moves.data());
  std::ranges::sort(order, {}, [](const Rated* rated) { return std::pair(-rated->rating, rated); });
  Decision decision{.move = order.front()->move, .why = std::move(order.front()->rule)};
  decision.candidates.reserve(moves.size());
  for (Rated* rated : order) {
    decision.candidates.push_back({.move = rated->move, .note = std::move(rated->note)});
  }
  return decision;
}

Text length_note(CardSet suit) {
  return msg_n("{0} card in this suit", "{0} cards in this suit", suit.size());
}

std::vector<Rated> rate_calls(const PlayerView& view) {
  const Text height_note = ai::height_of(view.hand) > 0 ? msg("a high hand") : msg("a low hand");
  const Text longest = seen_at_call(view.rules) == first_seen
                           ? msg("Of the suits still open, call the longest among the first six.")
                           : msg("Of the suits still open, call the longest in the hand.");
  std::vector<Rated> rated;
  for (const Move& move : view.legal.list()) {
    const int rating = ai::rate_call(move.contract, view.hand);
    if (has_trumps(move.contract)) {
      rated.push_back({move, rating, length_note(view.hand & trumps(move.contract)), longest});
    } else {
      rated.push_back({move, rating, height_note,
                       msg("With no long suit open, call No trump on high cards and No tricks on "
                           "low ones, while they last.")});
    }
  }
  return rated;
}

std::vector<Rated> rate_gifts(const PlayerView& view) {
  const CardSet trump_cards = trumps(view.contract.value_or(Contract::no_trump));
  std::vector<Rated> rated;
  for (const Move& move : view.legal.list()) {
    if (move.kind == Move::Kind::stop) {
      rated.push_back({move, 0, {}, msg("No low card is left that could fetch a better one.")});
      continue;
    }
    const Card card = move.card();
    const auto fetched_less = [&](const Exchange& exchange) {
      return exchange.from == view.seat && exchange.to == move.receiver && exchange.gave &&
             exchange.got && exchange.gave->suit() == card.suit() &&
             exchange.got->rank() <= std::max(exchange.gave->rank(), card.rank());
    };
    if (trump_cards.contains(card) || card.rank() > ten) {
      rated.push_back({move, -20 - card.rank(), msg("worth keeping"), {}});
    } else if (std::any_of(view.exchanges.begin(), view.exchanges.end(), fetched_less)) {
      rated.push_back({move, -1 - card.rank(), msg("this suit has fetched nothing better"), {}});
    } else if (view.hand.contains(Card(card.suit(), ace))) {
      rated.push_back(
          {move, 20 - card.rank(), msg("low, but the ace is in hand"),
           msg("No low card can fetch an ace, so give the lowest for what it brings.")});
    } else {
      rated.push_back({move, 40 - card.rank(), msg("low, and may fetch the ace"),
                       msg("Give a low card of a suit whose ace you lack.")});
    }
  }
  return rated;
}

// How gladly a card is parted with, where tricks are wanted.
int spareness(Card card, CardSet hand, Contract contract) {
  const int length = hand.in(card.suit()).size();
  const int honour = card.rank() >= king ? 40 : 0;
  const int trump = trumps(contract).contains(card) ? 100 : 0;
  return -card.rank() - honour - trump - (has_trumps(contract) ? 4 : 1) * length;
}

std::vector<Rated> rate_returns(const PlayerView& view) {
  std::vector<Rated> rated;
  for (const Move& move : view.legal.list()) {
    rated.push_back({move, spareness(move.card(), view.hand, *view.contract),
                     length_note(view.hand.in(move.card().suit())),
                     msg("Hand back the card least needed: a low one from a short suit.")});
  }
  return rated;
}

// The four cards that `rating` likes best, taken one at a time.
template <typename Rating>
Move discard_by(CardSet hand, Rating rating) {
  CardSet chosen;
  for (int count = 0; count < kitty_size; ++count) {
    const CardSet left = hand - chosen;
    Card best = left.first();
    for (const Card card : left) {
      if (rating(card, left) > rating(best, left)) best = card;
    }
    chosen.add(best);
  }
  return Move::discard(chosen);
}

std::vector<Rated> rate_discards(const PlayerView& view) {
  const Contract contract = *view.contract;
  if (contract == Contract::no_tricks) {
    const auto danger = [](Card card, CardSet left) {
      return card.rank() - 2 * (left & CardSet::below(card)).size();
    };
    return {{discard_by(view.hand, danger), 0, msg("high cards with few low ones beside them"),
             msg("In No tricks, discard the high cards that are hardest to duck with.")}};
  }
  const auto spare = [&](Card card, CardSet left) { return spareness(card, left, contract); };
  const auto low = [](Card card, CardSet /*left*/) { return -card.rank(); };
  std::vector<Rated> rated{{discard_by(view.hand, spare), 1, msg("low cards from short suits"),
                            has_trumps(contract)
                                ? msg("Discard low cards from short suits, so as to trump sooner.")
                                : msg("Discard low cards, and keep the long suits.")}};
  const Move lowest = discard_by(view.hand, low);
  if (lowest != rated.front().move) rated.push_back({lowest, 0, msg("the lowest cards"), {}});
  return rated;
}

ai::Glance glance_at(const PlayerView& view) {
  ai::Glance glance{.contract = *view.contract,
                    .hand = view.hand,
                    .unseen = CardSet::pack() - view.hand - view.out};
  const CardSet trump_cards = trumps(glance.contract);
  for (const Trick& trick : view.tricks()) {
    glance.trick = trick;
    for (int place = 0; place < trick.size; ++place) {
      glance.unseen.remove(trick[place]);
      if (left_of(trick.leader, place) != view.seat && trick[place].suit() != trick.led() &&
          trump_cards.contains(trick[place])) {
        glance.trumped |= CardSet::of(trick.led());
      }
    }
  }
  if ((glance.unseen & trump_cards).empty()) glance.trumped = {};
  return glance;
}

Text card_note(const ai::Glance& glance, Card card) {
  if (!glance.trick.empty() && !glance.takes_lead(card)) return msg("loses the trick");
  if (glance.is_last()) return msg("wins the trick");
  return glance.is_top(card) ? msg("the highest left in its suit")
                             : msg("a higher card is still out");
}

Text rule_text(ai::Thumb rule) {
  using ai::Thumb;
  switch (rule) {
    case Thumb::lead_winner: return msg("Lead a card that is the highest left in its suit.");
    case Thumb::lead_long_suit: return msg("With no safe winner, lead low from the longest suit.");
    case Thumb::win_cheaply: return msg("Win the trick as cheaply as possible.");
    case Thumb::trump_low: return msg("Trump with the lowest trump.");
    case Thumb::take_with_top: return msg("Take the trick with the highest card left.");
    case Thumb::spare_card:
      return msg("With no safe way to win the trick, play the card least needed.");
    case Thumb::lead_lowest: return msg("Lead the card that is hardest to play under.");
    case Thumb::shed_high: return msg("In No tricks, shed a high card when you can't follow suit.");
    case Thumb::duck_high: return msg("Play the highest card that still loses the trick.");
    case Thumb::win_high: return msg("The trick can't be avoided, so be rid of the highest card.");
    case Thumb::play_low: break;
  }
  return msg("Play low, and hope that the last player must go higher.");
}

std::vector<Rated> rate_cards(const PlayerView& view) {
  const ai::Glance glance = glance_at(view);
  std::vector<Rated> rated;
  rated.reserve(hand_size);
  for (const Card card : sorted(view.legal.cards)) {
    rated.push_back({Move::play(card), glance.rate(card).rating, card_note(glance, card)});
  }
  Rated& best = *std::ranges::max_element(rated, {}, &Rated::rating);
  best.rule = rule_text(glance.rate(best.move.card()).rule);
  return rated;
}

bool tip_is_off(const Tips& tips, const PlayerView& view) {
  switch (view.phase) {
    case Phase::contract: return !tips.call_longest;
    case Phase::exchange: return !tips.give_low;
    case Phase::discard: return !tips.discard_short && has_trumps(*view.contract);
    case Phase::play: break;
    default: return false;
  }
  if (tips.shed_high || view.contract != Contract::no_tricks) return false;
  const Trick trick = view.tricks().back();
  return !trick.empty() && view.hand.in(trick.led()).empty();
}

std::vector<Rated> rate_moves(const PlayerView& view) {
  switch (view.phase) {
    case Phase::contract: return rate_calls(view);
    case Phase::exchange: return rate_gifts(view);
    case Phase::give_back: return rate_returns(view);
    case Phase::discard: return rate_discards(view);
    default: return rate_cards(view);
  }
}

}  // namespace

Decision Novice::decide(const PlayerView& view, const Thinking& /*thinking*/) {
  require_turn(view);
  Decision decision = view.legal.forced() || tip_is_off(tips_, view) ? random_decision(view)
                                                                     : best_rated(rate_moves(view));
  decision.player = "novice";
  decision.seed = view.seed;
  return decision;
}

}  // namespace tric

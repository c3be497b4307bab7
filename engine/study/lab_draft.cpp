#include "engine/study/lab_draft.hpp"

#include <algorithm>
#include <utility>

#include "engine/notation/words.hpp"
#include "engine/text/error.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

// What holds before the deal that `match` awaits.
Setup setup_of_next_round(const Match& match) {
  Setup setup = match.setup();
  if (match.steps() > 0) setup.balance = match.round().points();
  setup.last_round = 0;
  setup.first_round = match.next_round_number();
  setup.first_dealer = match.next_dealer();
  setup.totals = match.totals();
  setup.used = match.used();
  return setup;
}

std::vector<Card> cards_typed(std::string_view text) {
  return trimmed(text).empty() ? std::vector<Card>() : parse_cards(text);
}

CardSet first_of(const std::vector<Card>& cards, std::size_t count) {
  CardSet set;
  for (std::size_t index = 0; index < std::min(count, cards.size()); ++index) set.add(cards[index]);
  return set;
}

}  // namespace

LabDraft LabDraft::of(const History& history, int count, LineId line) {
  int first = std::max(count - 1, 0);
  while (first > 0 && std::holds_alternative<Move>(history.step(first, line))) --first;
  LabDraft draft;
  draft.setup_ = setup_of_next_round(history.at(first, line));
  for (int index = first; index < count; ++index) {
    const Step& step = history.step(index, line);
    if (const auto* deal = std::get_if<Deal>(&step)) {
      draft.position_.hands = deal->hands;
      for (const CardSet six : deal->first_six) draft.first_sixes_ |= six;
      draft.kitty_ = deal->kitty();
    } else if (const auto* position = std::get_if<Position>(&step)) {
      draft.is_position_ = true;
      draft.position_ = *position;
    } else {
      draft.moves_.push_back(std::get<Move>(step));
    }
  }
  return draft;
}

void LabDraft::set_rules(const RuleSet& rules) {
  setup_.rules = rules;
  const int most = allowed_lengths(rules).back();
  if (setup_.first_round <= most) setup_.rounds = std::min(setup_.rounds, most);
}

void LabDraft::set_rounds(int rounds) {
  setup_.rounds = rounds;
  set_round(setup_.first_round);
}

void LabDraft::set_round(int round) {
  setup_.first_round = std::max(std::min(round, setup_.rounds), 1);
  if (setup_.first_round == 2) setup_.totals = setup_.balance;
  if (setup_.first_round > 1) return;
  setup_.balance = {};
  setup_.totals = {};
  setup_.used = {};
}

void LabDraft::leave_first_round() { setup_.first_round = std::max(setup_.first_round, 2); }

void LabDraft::set_balance(Seat seat, int points) {
  leave_first_round();
  setup_.totals[seat] += points - std::exchange(setup_.balance[seat], points);
  if (setup_.first_round == 2) setup_.totals = setup_.balance;
}

void LabDraft::set_total(Seat seat, int points) {
  leave_first_round();
  if (setup_.first_round == 2) return set_balance(seat, points);
  setup_.totals[seat] = points;
}

void LabDraft::toggle_used(Seat seat, Contract contract) {
  leave_first_round();
  setup_.used[seat].toggle(contract);
}

void LabDraft::set_taken(Seat seat, int tricks) {
  position_.taken[seat] = std::clamp(tricks, 0, hand_size - 1);
}

void LabDraft::deal_round(Rng& rng) {
  clear();
  is_position_ = false;
  fill(hand_size, rng);
}

void LabDraft::deal_position(int size, Rng& rng) {
  clear();
  set_round(1);
  set_rules(rules());  // a position has no length to mend
  is_position_ = true;
  fill(size, rng);
}

void LabDraft::cut_to_position() {
  const std::optional<Replay> now = replay();
  if (!now || now->match.phase() != Phase::play) {
    throw Error(msg("a position needs a round that is in play"));
  }
  const CardPlay play = now->match.whole_round().card_play();
  clear();
  set_round(1);
  is_position_ = true;
  position_ = {play.contract, now->match.round().caller(), play.trick.leader, play.taken,
               play.hands};
  for (int place = 0; place < play.trick.size; ++place) {
    position_.hands[left_of(play.trick.leader, place)].add(play.trick[place]);
    moves_.push_back(Move::play(play.trick[place]));
  }
  // A position that began with no tricks stated has too few to state now.
  if (!problems().empty()) position_.taken = {};
}

CardSet LabDraft::cards_in(Pile pile) const {
  if (pile.kind == Pile::Kind::first_six) return hand(pile.seat) & first_sixes_;
  if (pile.kind == Pile::Kind::hand) return hand(pile.seat) - first_sixes_;
  const CardSet left = Deal{.hands = position_.hands}.kitty();
  const bool dealt = !is_position_ && left.size() == kitty_size;
  const CardSet kitty = dealt ? left : kitty_;
  return pile.kind == Pile::Kind::kitty ? kitty : left - kitty;
}

Pile LabDraft::pile_of(Card card) const {
  for (const Seat seat : all_seats) {
    if (!hand(seat).contains(card)) continue;
    return {first_sixes_.contains(card) ? Pile::Kind::first_six : Pile::Kind::hand, seat};
  }
  return {cards_in({Pile::Kind::kitty}).contains(card) ? Pile::Kind::kitty : Pile::Kind::spare};
}

void LabDraft::lift(CardSet cards) {
  for (const Seat seat : all_seats) position_.hands[seat] -= cards;
  first_sixes_ -= cards;
  kitty_ -= cards;
  by_chance_ -= cards;
}

void LabDraft::place(Card card, Pile pile) {
  using Kind = Pile::Kind;
  if (pile.kind == Kind::kitty && is_position_) throw Error(msg("a position has no kitty"));
  if (pile.kind == Kind::kitty && (kitty_ - by_chance_ - CardSet{card}).size() == kitty_size) {
    throw Error(msg("the kitty needs four cards, not {0}", kitty_size + 1));
  }
  lift({card});
  if (pile.kind == Kind::kitty) {
    if (kitty_.size() == kitty_size) lift({(kitty_ & by_chance_).first()});
    kitty_.add(card);
  }
  if (pile.kind == Kind::spare || pile.kind == Kind::kitty) return;
  const bool six_full = cards_in({Kind::first_six, pile.seat}).size() >= first_seen;
  const bool rest_full = cards_in({Kind::hand, pile.seat}).size() >= hand_size - first_seen;
  if (!is_position_ && !six_full && (pile.kind == Kind::first_six || rest_full)) {
    first_sixes_.add(card);
  }
  position_.hands[pile.seat].add(card);
}

void LabDraft::swap_cards(Card one, Card other) {
  if (one == other) return;
  const auto swap_in = [&](CardSet& cards) {
    if (cards.contains(one) != cards.contains(other)) cards ^= CardSet{one, other};
  };
  kitty_ = cards_in({Pile::Kind::kitty});
  for (const Seat seat : all_seats) swap_in(position_.hands[seat]);
  swap_in(first_sixes_);
  swap_in(kitty_);
  by_chance_.remove(one);
}

void LabDraft::type_hand(Seat seat, std::string_view cards) {
  std::string text(cards);
  const std::size_t bar = text.find('|');
  const std::size_t six =
      bar == std::string::npos ? first_seen : cards_typed(cards.substr(0, bar)).size();
  if (six > first_seen) throw Error(msg("at most six cards come before the bar, not {0}", six));
  if (bar != std::string::npos) text[bar] = ' ';
  const std::vector<Card> typed = cards_typed(text);
  const CardSet held = first_of(typed, typed.size());
  lift(held | hand(seat));
  position_.hands[seat] = held;
  if (!is_position_) first_sixes_ |= first_of(typed, six);
}

std::string LabDraft::typed_hand(Seat seat) const {
  std::string six = to_string(cards_in({Pile::Kind::first_six, seat}));
  std::string rest = to_string(cards_in({Pile::Kind::hand, seat}));
  if (is_position_) return rest;
  if (rest.empty()) return six;
  return six.append(six.empty() ? "| " : " | ").append(rest);
}

void LabDraft::type_kitty(std::string_view cards) {
  if (is_position_) throw Error(msg("a position has no kitty"));
  const std::vector<Card> typed = cards_typed(cards);
  if (typed.size() > kitty_size) {
    throw Error(msg("the kitty needs four cards, not {0}", typed.size()));
  }
  const CardSet kitty = first_of(typed, typed.size());
  lift(kitty | kitty_);
  kitty_ = kitty;
}

void LabDraft::clear() {
  lift(CardSet::pack());
  position_.taken = {};
  moves_.clear();
}

void LabDraft::add_wish(const Wish& wish) {
  remove_wish(wish);
  wishes_.push_back(wish);
}

void LabDraft::remove_wish(const Wish& wish) { std::erase(wishes_, wish); }

void LabDraft::deal_the_rest(Rng& rng) {
  int size = is_position_ ? hand_size - sum(position_.taken) : hand_size;
  if (is_position_ && size == hand_size) {
    const int longest =
        std::max({hand(Seat::south).size(), hand(Seat::west).size(), hand(Seat::east).size()});
    if (longest > 0) size = std::min(longest, hand_size);
  }
  fill(size, rng);
}

void LabDraft::fill(int size, Rng& rng) {
  Placed placed{.aside = kitty_ - by_chance_, .hand_size = size};
  for (const Seat seat : all_seats) placed.hands[seat] = hand(seat) - by_chance_;
  const PerSeat<CardSet> hands = tric::deal_the_rest(placed, wishes_, rng);
  lift(by_chance_);
  for (const Seat seat : all_seats) {
    CardSet dealt = hands[seat] - hand(seat);
    by_chance_ |= dealt;
    const int missing = is_position_ ? 0 : first_seen - (hand(seat) & first_sixes_).size();
    // With more than ten placed in the rest of a hand, some of them have to be seen first.
    if (dealt.size() < missing) dealt = hands[seat] - first_sixes_;
    first_sixes_ |= rng.draw(dealt, missing);
  }
  position_.hands = hands;
  by_chance_ |= cards_in({Pile::Kind::kitty}) - kitty_;
  kitty_ = cards_in({Pile::Kind::kitty});
}

void LabDraft::make(const Move& move) {
  std::optional<Replay> now = replay();
  if (!now) throw Error(problems().front());
  const int made = now->moves();
  now->match.apply(move);
  keep_moves(made);
  moves_.push_back(move);
}

void LabDraft::keep_moves(int count) {
  moves_.resize(static_cast<std::size_t>(std::clamp(count, 0, static_cast<int>(moves_.size()))));
}

Step LabDraft::start() const {
  if (is_position_) return position_;
  Deal deal{.hands = position_.hands};
  for (const Seat seat : all_seats) deal.first_six[seat] = hand(seat) & first_sixes_;
  return deal;
}

std::vector<Text> LabDraft::problems() const {
  std::vector<Text> found = tric::problems(setup_);
  const std::vector<Text> of_cards =
      is_position_ ? tric::problems(position_, rules()) : tric::problems(std::get<Deal>(start()));
  found.insert(found.end(), of_cards.begin(), of_cards.end());
  return found;
}

std::optional<Replay> LabDraft::replay() const {
  if (!problems().empty()) return std::nullopt;
  Replay now{Match(setup_), std::nullopt};
  now.match.apply(start());
  for (const Move& move : moves_) {
    if (std::optional<Refusal> refused = now.match.refusal(move)) {
      now.breach = Breach{now.moves(), move, std::move(*refused)};
      break;
    }
    now.match.apply(move);
  }
  return now;
}

std::optional<Record> LabDraft::record() const {
  const std::optional<Replay> now = replay();
  if (!now) return std::nullopt;
  Record made{.history = History(setup_)};
  made.history.append(start());
  std::for_each_n(moves_.begin(), now->moves(),
                  [&](const Move& move) { made.history.append(move); });
  return made;
}

}  // namespace tric

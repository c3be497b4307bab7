#include "tests/engine/rules/plain_model.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

namespace tric::test::plain {
namespace {

const std::map<std::string, std::string> trump_of{{"spades", "S"},   {"hearts", "H"},
                                                  {"diamonds", "D"}, {"clubs", "C"},
                                                  {"notrump", ""},   {"notricks", ""}};

int next(int seat) { return (seat + 1) % 3; }
std::string suit(const std::string& card) { return card.substr(1); }
std::size_t height(const std::string& card) { return std::string("23456789TJQKA").find(card[0]); }

template <typename Pile>
Cards of_suit(const Pile& cards, const std::string& wanted) {
  Cards found;
  for (const std::string& card : cards) {
    if (suit(card) == wanted) found.insert(card);
  }
  return found;
}

std::string highest(const Cards& cards) {
  return *std::max_element(cards.begin(), cards.end(),
                           [](const auto& a, const auto& b) { return height(a) < height(b); });
}

int& at(Numbers& numbers, int place) { return numbers.at(static_cast<std::size_t>(place)); }
int at(const Numbers& numbers, int place) { return numbers.at(static_cast<std::size_t>(place)); }

}  // namespace

bool Terms::allowed() const {
  if (has("no-exchange") && has("exchange-first")) return false;
  if (quotas[0] + quotas[1] + quotas[2] != 16) return false;
  if (quotas[2] < 1 || quotas[2] > quotas[1] || quotas[1] > quotas[0]) return false;
  if (rounds < 3 || rounds % 3 != 0) return false;
  if (has("repeat-contracts")) return rounds <= 60;
  return rounds <= (has("suits-only") ? 12 : 18);
}

Model::Model(Terms terms, int first_dealer) : terms_(std::move(terms)), dealer_(first_dealer) {}

int Model::caller() const { return terms_.has("dealer-calls") ? dealer_ : next(dealer_); }

int Model::quota(int seat) const {
  int place = 0;
  for (int other = caller(); other != seat; other = next(other)) ++place;
  return at(terms_.quotas, contract_ == "notricks" ? 2 - place : place);
}

std::string Model::trump() const { return contract_.empty() ? "" : trump_of.at(contract_); }

void Model::deal(const std::vector<std::string>& pack) {
  if (round_ > 0) dealer_ = next(dealer_);
  ++round_;
  auto card = pack.begin();
  for (int seat = 0; seat < 3; ++seat, card += 16) {
    first_six_[seat] = Cards(card, card + 6);
    hands_[seat] = Cards(card, card + 16);
    may_give_[seat] = std::max(at(points_, seat), 0);
    may_receive_[seat] = std::max(-at(points_, seat), 0);
  }
  kitty_ = Cards(card, pack.end());
  kitty_turned_ = false;
  discards_.clear();
  contract_.clear();
  gifts_.clear();
  taken_ = {};
  leader_ = next(dealer_);

  agenda_ = {"contract", "exchange", "kitty", "discard", "play"};
  if (terms_.has("exchange-first")) std::swap(agenda_[0], agenda_[1]);
  if (terms_.has("discard-first")) std::swap(agenda_[2], agenda_[3]);
  if (terms_.has("no-exchange")) std::erase(agenda_, "exchange");
  advance();
}

// Passes over what is done with, and does what needs no decision.
void Model::advance() {
  for (;; agenda_.erase(agenda_.begin())) {
    if (agenda_.front() == "kitty") {
      kitty_turned_ = true;
      hands_[caller()].insert(kitty_.begin(), kitty_.end());
    } else if (agenda_.front() != "exchange" || giver() != nobody) {
      return;
    }
  }
}

int Model::giver() const {
  if (trump().empty() && !terms_.has("exchange-first")) return nobody;
  if (may_receive_.at(0) + may_receive_.at(1) + may_receive_.at(2) == 0) return nobody;
  int first = nobody;
  for (const int seat : {caller(), next(caller()), next(next(caller()))}) {
    if (may_give_.at(seat) > 0 && (first == nobody || quota(seat) > quota(first))) first = seat;
  }
  return first;
}

std::string Model::phase() const {
  if (!agenda_.empty()) return agenda_.front();
  return round_ == terms_.rounds || sole_winner_ != nobody ? "over" : "deal";
}

int Model::turn() const {
  if (phase() == "contract" || phase() == "discard") return caller();
  if (phase() == "exchange") return giver();
  if (phase() == "return") return gifts_.back().to;
  if (phase() == "play") return (leader_ + static_cast<int>(trick_.size())) % 3;
  return nobody;
}

Cards Model::playable() const {
  const Cards& held = hand(turn());
  if (trick_.empty()) return held;
  const Cards following = of_suit(held, suit(trick_.front()));
  const Cards held_trumps = of_suit(held, trump());
  const Cards table_trumps = of_suit(trick_, trump());
  Cards allowed;
  for (const std::string& card : held) {
    const bool is_trump = held_trumps.contains(card);
    if (!following.empty() && !following.contains(card)) continue;
    if (following.empty() && !held_trumps.empty() && !is_trump && !terms_.has("free-trumping")) {
      continue;
    }
    if (terms_.has("overtrump") && is_trump && !table_trumps.empty()) {
      const std::size_t to_beat = height(highest(table_trumps));
      if (height(card) < to_beat && height(highest(held_trumps)) > to_beat) continue;
    }
    allowed.insert(card);
  }
  return allowed;
}

std::set<std::string> Model::legal() const {
  std::set<std::string> moves;
  if (phase() == "contract") {
    for (const auto& [contract, its_trump] : trump_of) {
      const bool again = called_.contains(caller()) && called_.at(caller()).contains(contract);
      if (again && !terms_.has("repeat-contracts")) continue;
      if (its_trump.empty() && terms_.has("suits-only")) continue;
      moves.insert("contract " + contract);
    }
  } else if (phase() == "exchange") {
    moves.insert("stop");
    for (const auto& [seat, room] : may_receive_) {
      for (const std::string& card : room > 0 ? hand(turn()) : Cards()) {
        moves.insert("give " + card + " " + seat_names.at(static_cast<std::size_t>(seat)));
      }
    }
  } else if (phase() == "return") {
    for (const std::string& card : hand(turn())) moves.insert("return " + card);
  } else if (phase() == "play") {
    for (const std::string& card : playable()) moves.insert("play " + card);
  }
  return moves;
}

void Model::make(const std::string& move) {
  std::istringstream line(move);
  std::string verb;
  line >> verb;
  std::vector<std::string> words;
  for (std::string word; line >> word;) words.push_back(word);

  if (verb == "play") return play(words[0]);
  if (verb == "give") {
    const auto receiver = std::find(seat_names.begin(), seat_names.end(), words[1]);
    give(words[0], static_cast<int>(receiver - seat_names.begin()));
  } else if (verb == "stop") {
    may_give_[giver()] = 0;
  } else {
    if (verb == "contract") {
      contract_ = words[0];
      called_[caller()].insert(contract_);
    } else if (verb == "return") {
      hand_back(words[0]);
    } else {
      discards_ = Cards(words.begin(), words.end());
      for (const std::string& card : words) hands_[caller()].erase(card);
    }
    agenda_.erase(agenda_.begin());
  }
  advance();
}

void Model::give(const std::string& card, int receiver) {
  const int from = giver();
  --may_give_[from];
  --may_receive_[receiver];
  gifts_.push_back({from, receiver, card, ""});
  const Cards held_before = of_suit(hand(receiver), suit(card));
  hands_[from].erase(card);
  hands_[receiver].insert(card);
  if (suit(card) == trump() && !terms_.has("trump-returns-highest")) {
    agenda_.insert(agenda_.begin(), "return");
  } else if (terms_.has("gift-counts")) {
    hand_back(highest(of_suit(hand(receiver), suit(card))));
  } else {
    hand_back(held_before.empty() ? card : highest(held_before));
  }
}

void Model::hand_back(const std::string& card) {
  gifts_.back().got = card;
  hands_[gifts_.back().to].erase(card);
  hands_[gifts_.back().from].insert(card);
}

void Model::play(const std::string& card) {
  hands_[turn()].erase(card);
  trick_.push_back(card);
  if (trick_.size() < 3) return;
  const Cards trumps = of_suit(trick_, trump());
  const std::string best = highest(trumps.empty() ? of_suit(trick_, suit(trick_[0])) : trumps);
  for (std::size_t place = 0; trick_[place] != best; ++place) leader_ = next(leader_);
  ++at(taken_, leader_);
  trick_.clear();
  if (taken_[0] + taken_[1] + taken_[2] == 16) score();
}

void Model::score() {
  for (int seat = 0; seat < 3; ++seat) {
    const int tricks = at(taken_, seat);
    at(points_, seat) = contract_ == "notricks" ? quota(seat) - tricks : tricks - quota(seat);
    at(totals_, seat) += at(points_, seat);
    if (terms_.has("twelve-wins") && tricks >= 12 && contract_ != "notricks") sole_winner_ = seat;
  }
  agenda_.clear();
}

std::set<int> Model::winners() const {
  if (phase() != "over") return {};
  if (sole_winner_ != nobody) return {sole_winner_};
  std::set<int> seats;
  for (int seat = 0; seat < 3; ++seat) {
    if (at(totals_, seat) == *std::max_element(totals_.begin(), totals_.end())) seats.insert(seat);
  }
  return seats;
}

Seen Model::seen_by(int seat) const {
  Seen seen;
  const bool all =
      !contract_.empty() || terms_.has("call-on-sixteen") || terms_.has("exchange-first");
  seen.hand = all ? hand(seat) : first_six_.at(seat);
  if (kitty_turned_ && (seat == caller() || !terms_.has("hidden-kitty"))) seen.kitty = kitty_;
  if (seat == caller()) seen.discards = discards_;
  for (const Gift& gift : gifts_) {
    seen.gifts.push_back(gift.from == seat || gift.to == seat ? gift
                                                              : Gift{gift.from, gift.to, "", ""});
  }
  return seen;
}

}  // namespace tric::test::plain

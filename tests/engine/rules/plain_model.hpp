#pragma once

#include <array>
#include <map>
#include <set>
#include <string>
#include <vector>

// The rules written a second time, for clarity alone, from their description and not from the
// engine. It shares no code with the engine: cards, rules and moves are the words of a record.
namespace tric::test::plain {

using Cards = std::set<std::string>;  // "AS", "TH"
using Numbers = std::array<int, 3>;

inline constexpr int nobody = -1;
inline const std::array<std::string, 3> seat_names{"south", "west", "east"};

struct Terms {
  std::set<std::string> rules;
  Numbers quotas{8, 5, 3};
  int rounds = 18;

  bool has(const std::string& rule) const { return rules.contains(rule); }
  bool allowed() const;
};

struct Gift {
  int from = nobody;
  int to = nobody;
  std::string gave;
  std::string got;

  bool operator==(const Gift&) const = default;
};

// What one seat may know of the cards.
struct Seen {
  Cards hand;
  Cards kitty;
  Cards discards;
  std::vector<Gift> gifts;
};

class Model {
 public:
  Model(Terms terms, int first_dealer);

  // The pack in the order dealt: sixteen cards for each seat, and then the kitty.
  void deal(const std::vector<std::string>& pack);
  void make(const std::string& move);

  std::string phase() const;
  int turn() const;
  // As record lines. In the discard there are none: any four cards of the hand will do.
  std::set<std::string> legal() const;
  Seen seen_by(int seat) const;
  int caller() const;
  int quota(int seat) const;
  std::set<int> winners() const;

  int round() const { return round_; }
  int dealer() const { return dealer_; }
  const Cards& hand(int seat) const { return hands_.at(seat); }
  const Numbers& taken() const { return taken_; }
  const Numbers& totals() const { return totals_; }

 private:
  int giver() const;
  std::string trump() const;
  Cards playable() const;
  void advance();
  void give(const std::string& card, int receiver);
  void hand_back(const std::string& card);
  void play(const std::string& card);
  void score();

  Terms terms_;
  int round_ = 0;
  int dealer_;
  Numbers points_{};  // of the last round that was finished
  Numbers totals_{};
  std::map<int, std::set<std::string>> called_;
  int sole_winner_ = nobody;

  std::vector<std::string> agenda_;  // what is still to happen in this round, in order
  std::map<int, Cards> hands_;
  std::map<int, Cards> first_six_;
  Cards kitty_;
  bool kitty_turned_ = false;
  Cards discards_;
  std::string contract_;
  std::map<int, int> may_give_;
  std::map<int, int> may_receive_;
  std::vector<Gift> gifts_;
  int leader_ = nobody;
  std::vector<std::string> trick_;
  Numbers taken_{};
};

}  // namespace tric::test::plain

#include "tool/words/labels.hpp"

#include "engine/text/unicode.hpp"

namespace tric::labels {

Text player(const PlayerInfo& info, Seat seat) {
  return info.name.empty() ? verbatim(seat) : verbatim(info.name);
}

Text player(const PlayerIdentity& who) {
  Text name = player(who.info, who.seat.value_or(Seat::south));
  if (who.info.kind.empty() || who.info.is_human()) return name;
  return make_text("{0} ({1})", "", {name, kind(who.info)});
}

Text kind(const PlayerInfo& info) {
  const std::string whole = shortened(info.kind, 24);
  const std::size_t colon = std::min(whole.find(':'), whole.size());
  for (const auto& [word, name] : {std::pair("human", msg("human")),
                                   {"random", msg("random")},
                                   {"novice", msg("novice")},
                                   {"pupil", msg("pupil")},
                                   {"policy", msg("policy")},
                                   {"club", msg("club")},
                                   {"expert", msg("expert")}}) {
    if (whole.compare(0, colon, word) == 0)
      return make_text("{0}{1}", "", {name, whole.substr(colon)});
  }
  return verbatim(whole);
}

// Where the dealer calls, the other two have only their order to tell them apart.
Text role(Role role, RuleSet rules) {
  const bool dealer_calls = rules.contains(HouseRule::dealer_calls);
  switch (role) {
    case Role::caller: return dealer_calls ? msg("dealer") : msg("caller");
    case Role::third: return dealer_calls ? msg("second") : msg("third");
    case Role::dealer: break;
  }
  return dealer_calls ? msg("third") : msg("dealer");
}

Text idea(const IdeaLoss& lost) { return lost.idea ? title(*lost.idea) : msg("No idea named"); }

Text aid(Aid aid) {
  switch (aid) {
    case Aid::open_hands: return msg("open hands");
    case Aid::hints: return msg("hints");
    case Aid::take_backs: break;
  }
  return msg("take-backs");
}

Text marks(const Ranking& entry) {
  std::vector<Text> parts;
  if (entry.tied) parts.push_back(msg("tie"));
  for (const Aid one : all_aids) {
    if (entry.aids.contains(one)) parts.push_back(aid(one));
  }
  return joined(parts, ", ");
}

Text progress(const MatchSummary& match) {
  if (match.position) return msg("position");
  if (match.finished && match.first_round > 1) {
    return msg("from round {0} of {1}", match.first_round, match.rounds);
  }
  if (match.finished) return msg_n("{0} round", "{0} rounds", match.round);
  return msg("round {0} of {1}", match.round, match.rounds);
}

Text cards_played(const Trick& trick) {
  std::vector<Text> cards;
  cards.reserve(seat_count);
  for (int place = 0; place < trick.size; ++place) {
    cards.push_back(make_text("{0} {1}", "", {left_of(trick.leader, place), trick[place]}));
  }
  return joined(cards, ", ");
}

}  // namespace tric::labels

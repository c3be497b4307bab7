#include "engine/study/drill.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "engine/ai/pupil/pupil.hpp"
#include "engine/cards/rng.hpp"
#include "engine/ideas/card_count.hpp"

namespace tric {
namespace {

using CountKind = CountQuestion::Kind;

// A question comes so many tricks after the last, or a little later if none is worth asking then.
struct Stop {
  int gap = 0;
  CountKind kind = CountKind::trumps_out;
};
constexpr int longest_delay = 2;
constexpr std::array<std::array<Stop, drill_questions>, drill_stages> stops_by_stage{{
    {{{0, CountKind::trumps_out},
      {1, CountKind::top},
      {1, CountKind::voids},
      {1, CountKind::trumps_out}}},
    {{{2, CountKind::top},
      {2, CountKind::trumps_out},
      {2, CountKind::voids},
      {2, CountKind::trumps_out}}},
    {{{3, CountKind::top}, {2, CountKind::voids}, {2, CountKind::trumps_out}, {2, CountKind::top}}},
    {{{4, CountKind::suit_out},
      {0, CountKind::top},
      {4, CountKind::voids},
      {0, CountKind::trumps_out}}},
    {{{7, CountKind::top},
      {0, CountKind::voids},
      {0, CountKind::trumps_out},
      {3, CountKind::suit_out}}},
    {{{11, CountKind::suit_out},
      {0, CountKind::top},
      {0, CountKind::voids},
      {0, CountKind::trumps_out}}},
}};

// What South has seen after some tricks.
struct Watch {
  explicit Watch(const Match& match) : view(view_of(match, Seat::south)), count(view) {
    for (const Card card : view.plays) played.add(card);
  }

  PlayerView view;
  CardCount count;
  CardSet played;
};

// Suits of which South has discarded are left alone, so that 13 is all that there is to start from.
bool ask_count(CountQuestion& question, const Watch& watch, Rng& rng) {
  constexpr int choices = 5;
  const Suit suit = question.suit;
  const CardSet out = watch.count.out.in(suit);
  const int played = watch.played.in(suit).size();
  if (watch.view.out.in(suit).any() || (played == 0 && question.after > 0)) return false;
  const int least = std::max(0, out.size() - rng.below(choices));
  for (int count = least; count < least + choices; ++count) {
    question.options.push_back(verbatim(count));
  }
  question.right = static_cast<std::size_t>(out.size() - least);
  question.reason = joined({msg("A suit has 13 cards. In your hand: {0}. Played: {1}.",
                                watch.view.hand.in(suit).size(), played),
                            out.any() ? msg("Still out: {0}.", out) : Text()});
  return true;
}

bool ask_top(CountQuestion& question, const Watch& watch) {
  constexpr std::size_t choices = 6;
  CardSet gone;
  for (CardSet rest = CardSet::of(question.suit); question.options.size() < choices;) {
    const Card card = rest.last();
    rest.remove(card);
    if (watch.view.out.contains(card)) return false;
    if (watch.played.contains(card) && gone.size() == std::ssize(question.options)) gone.add(card);
    question.options.push_back(verbatim(card));
  }
  question.right = static_cast<std::size_t>(gone.size());
  question.reason = msg("Already played: {0}.", gone);
  return gone.any() && question.right < choices;
}

bool ask_voids(CountQuestion& question, const Watch& watch) {
  std::vector<Text> shown;
  SeatSet lacking;
  int number = 0;
  int leads = 0;
  for (const Trick& trick : watch.view.tricks()) {
    ++number;
    if (trick.empty() || trick.led() != question.suit) continue;
    ++leads;
    for (int place = 1; place < trick.size; ++place) {
      const Seat seat = left_of(trick.leader, place);
      if (seat == Seat::south || trick[place].suit() == question.suit || lacking.contains(seat)) {
        continue;
      }
      lacking.add(seat);
      shown.push_back(msg("{0} did not follow suit in trick {1}.", seat, number));
    }
  }
  question.options = {msg("Neither"), verbatim(Seat::west), verbatim(Seat::east), msg("Both")};
  question.right =
      (lacking.contains(Seat::west) ? 1U : 0U) + (lacking.contains(Seat::east) ? 2U : 0U);
  question.reason = shown.empty() ? msg("Both have followed suit each time.") : joined(shown);
  return !shown.empty() || leads >= 2;
}

// One answer must not give away the next, or be the same.
bool is_stale(const CountQuestion& question, const Drill& drill, const Watch& watch) {
  return std::ranges::any_of(drill.questions, [&](const CountQuestion& earlier) {
    if (earlier.suit != question.suit) return false;
    if (earlier.after == question.after) return true;
    const Watch then(drill.after(earlier.after));
    return (watch.played - then.played).in(question.suit).empty();
  });
}

std::optional<CountQuestion> question_at(const Drill& drill, CountKind kind, int tricks, Rng& rng) {
  const Watch watch(drill.after(tricks));
  std::vector<CountQuestion> fit;
  for (const Suit suit : all_suits) {
    if (watch.count.trump_cards.in(suit).any() != (kind == CountKind::trumps_out)) continue;
    CountQuestion question{kind, tricks, suit};
    const bool worth_asking = kind == CountKind::top     ? ask_top(question, watch)
                              : kind == CountKind::voids ? ask_voids(question, watch)
                                                         : ask_count(question, watch, rng);
    if (worth_asking && !is_stale(question, drill, watch)) fit.push_back(std::move(question));
  }
  if (fit.empty()) return std::nullopt;
  return fit[static_cast<std::size_t>(rng.below(static_cast<int>(fit.size())))];
}

std::optional<History> round_with_trumps(std::uint64_t seed) {
  History history{Setup()};
  history.append(seeded_deal(seed, 1));
  Pupil pupil;
  while (const std::optional<Seat> seat = history.end().turn()) {
    const PlayerView view = view_of(history.end(), *seat);
    if (view.contract && trumps(*view.contract).empty()) return std::nullopt;
    history.append(pupil.decide(view, {}).move);
  }
  return history;
}

bool add_questions(Drill& drill, Rng& rng) {
  int tricks = 0;
  for (const Stop& stop : stops_by_stage.at(static_cast<std::size_t>(drill.stage - 1))) {
    std::optional<CountQuestion> question;
    const int last = std::min(tricks + stop.gap + longest_delay, hand_size - 2);
    for (int at = tricks + stop.gap; at <= last && !question; ++at) {
      question = question_at(drill, stop.kind, at, rng);
    }
    if (!question) return false;
    tricks = question->after;
    drill.questions.push_back(std::move(*question));
  }
  return true;
}

}  // namespace

Text CountQuestion::words() const {
  switch (kind) {
    case Kind::trumps_out: return msg("How many trumps do the other two hold?");
    case Kind::suit_out: return msg("How many {0} do the other two hold?", suit);
    case Kind::top: return msg("Which is the highest of the {0} not yet played?", suit);
    case Kind::voids: break;
  }
  return msg("Who has shown that they have no {0}?", suit);
}

Text CountQuestion::warning() const {
  if (kind == Kind::top) return msg("Watch which high {0} are played.", suit);
  if (kind == Kind::voids) return msg("Watch who can't follow to {0}.", suit);
  return msg("Count the {0} as they are played.", suit);
}

Match Drill::after(int tricks) const {
  return history.at(history.length() - seat_count * (hand_size - tricks));
}

Drill make_drill(int stage, std::uint64_t seed) {
  for (Rng rng(seed);;) {
    std::optional<History> round = round_with_trumps(rng.next());
    if (!round) continue;
    Drill drill{stage, std::move(*round)};
    if (add_questions(drill, rng)) return drill;
  }
}

}  // namespace tric

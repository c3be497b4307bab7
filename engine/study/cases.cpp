#include "engine/study/cases.hpp"

#include <algorithm>
#include <array>

#include "engine/notation/spelling.hpp"
#include "engine/study/narration.hpp"
#include "engine/text/error.hpp"

namespace tric {
namespace {

const Move* move_of(const Moment& moment, Move::Kind kind) {
  const auto* move = std::get_if<Move>(&moment.step);
  return move != nullptr && move->kind == kind ? move : nullptr;
}

bool is_call(const Moment& moment) { return move_of(moment, Move::Kind::call) != nullptr; }

bool opens_exchange(const Moment& moment) {
  return (is_call(moment) || std::holds_alternative<Deal>(moment.step)) &&
         moment.match.phase() == Phase::exchange;
}

bool under(const Moment& moment, HouseRule rule) {
  return moment.match.setup().rules.contains(rule);
}

int seats_with_sign(const PerSeat<int>& balance, int sign) {
  return static_cast<int>(
      std::count_if(balance.begin(), balance.end(), [&](int points) { return points * sign > 0; }));
}

// The exchange that this step began, if it was a gift.
const Exchange* gift_of(const Moment& moment) {
  return move_of(moment, Move::Kind::give) == nullptr ? nullptr
                                                      : &moment.match.round().exchanges().back();
}

bool other_first_dealer(const Moment& moment) {
  return std::holds_alternative<Deal>(moment.step) && moment.match.round_number() == 1 &&
         moment.match.round().dealer() != opening_dealer(moment.match.setup().rules);
}

bool up_after_no_tricks(const Moment& moment) {
  const std::vector<RoundResult>& results = moment.match.results();
  return opens_exchange(moment) && !results.empty() &&
         results.back().contract == Contract::no_tricks;
}

bool exchanges_lapse(const Moment& moment) {
  return is_call(moment) && !opens_exchange(moment) && moment.before.balance() != PerSeat<int>{} &&
         !under(moment, HouseRule::exchange_first) && !under(moment, HouseRule::no_exchange);
}

bool two_down(const Moment& moment) {
  return opens_exchange(moment) && seats_with_sign(moment.match.round().balance(), -1) == 2;
}

bool two_up(const Moment& moment) {
  return opens_exchange(moment) && seats_with_sign(moment.match.round().balance(), 1) == 2;
}

bool stop_before_other(const Moment& moment) {
  return move_of(moment, Move::Kind::stop) != nullptr && moment.match.phase() == Phase::exchange;
}

bool lower_answer(const Moment& moment) {
  const Exchange* gift = gift_of(moment);
  return gift != nullptr && gift->got && gift->got->rank() < gift->gave->rank();
}

bool gift_comes_back(const Moment& moment) {
  const Exchange* gift = gift_of(moment);
  return gift != nullptr && gift->got == gift->gave;
}

bool trump_handed_back(const Moment& moment) {
  const Move* move = move_of(moment, Move::Kind::give_back);
  return move != nullptr && moment.before.exchanges().back().gave == move->card();
}

bool given_on(const Moment& moment) {
  const Exchange* gift = gift_of(moment);
  const auto earlier = moment.before.exchanges();
  return gift != nullptr && std::any_of(earlier.begin(), earlier.end(), [&](const Exchange& old) {
           return old.got == gift->gave && old.got != old.gave;
         });
}

bool gift_regained(const Moment& moment) {
  const Exchange* gift = gift_of(moment);
  const auto earlier = moment.before.exchanges();
  return gift != nullptr && gift->got != gift->gave &&
         std::any_of(earlier.begin(), earlier.end(),
                     [&](const Exchange& old) { return old.gave == gift->got; });
}

// The first gift of a round in which one player is neither up nor down, and so sees no card of it.
bool onlooker(const Moment& moment) {
  const PerSeat<int>& balance = moment.before.balance();
  return gift_of(moment) != nullptr && moment.before.exchanges().empty() &&
         std::find(balance.begin(), balance.end(), 0) != balance.end();
}

bool trump_discarded(const Moment& moment) {
  const Move* move = move_of(moment, Move::Kind::discard);
  return move != nullptr && (move->cards & trumps(moment.before.card_play().contract)).any();
}

// A card played to a trick that has been trumped: the trump that it is up against.
std::optional<Card> trump_to_beat(const Moment& moment) {
  const CardPlay play = moment.before.card_play();
  if (move_of(moment, Move::Kind::play) == nullptr || play.trick.empty()) return std::nullopt;
  const Card best = play.trick.best(play.contract);
  return best.suit() == play.trick.led() ? std::nullopt : std::optional(best);
}

bool undertrumps(const Moment& moment, bool forced) {
  const std::optional<Card> best = trump_to_beat(moment);
  return best && CardSet::below(*best).contains(std::get<Move>(moment.step).cards) &&
         CardSet::below(*best).contains(moment.before.card_play().legal()) == forced;
}

bool follow_after_trump(const Moment& moment) {
  const std::optional<Card> best = trump_to_beat(moment);
  const CardPlay play = moment.before.card_play();
  return best && std::get<Move>(moment.step).card().suit() == play.trick.led() &&
         (play.hands[play.turn()] & CardSet::above(*best)).any();
}

bool led_two_wins(const Moment& moment) {
  const Round round = moment.match.whole_round();
  if (move_of(moment, Move::Kind::play) == nullptr || !round.trick().empty()) return false;
  const Trick& trick = round.finished_tricks().back();
  return trick[0].rank() == 0 && trick.best_place(round.card_play().contract) == 0;
}

bool clean_sheet(const Moment& moment) {
  const Round round = moment.match.whole_round();
  const PerSeat<int>& taken = round.taken();
  return round.phase() == Phase::deal && round.contract() == Contract::no_tricks &&
         sum(taken) == hand_size && std::find(taken.begin(), taken.end(), 0) != taken.end();
}

bool last_contract(const Moment& moment) {
  return is_call(moment) && moment.before.legal().forced();
}

bool tied_win(const Moment& moment) {
  return !moment.before.is_position() && moment.match.winners().size() > 1;
}

RuleSet without(RuleSet rules, HouseRule rule) {
  rules.house.remove(rule);
  return rules;
}

CardSet legal_without(const Moment& moment, HouseRule rule) {
  CardPlay play = moment.before.card_play();
  play.rules = without(play.rules, rule);
  return play.legal();
}

// A card that only this house rule allows.
bool plays_by_free_trumping(const Moment& moment) {
  const Move* move = move_of(moment, Move::Kind::play);
  return move != nullptr && !legal_without(moment, HouseRule::free_trumping).contains(move->cards);
}

bool bound_by_overtrump(const Moment& moment) {
  return move_of(moment, Move::Kind::play) != nullptr &&
         legal_without(moment, HouseRule::overtrump) != moment.before.card_play().legal();
}

bool answer_changed_by(const Moment& moment, HouseRule rule) {
  const Exchange* gift = gift_of(moment);
  return gift != nullptr && gift->got != automatic_answer(*gift->gave, moment.before.hand(gift->to),
                                                          moment.before.card_play().contract,
                                                          without(moment.before.rules(), rule));
}

bool kitty_taken_under(const Moment& moment, HouseRule rule) {
  return under(moment, rule) && moment.match.round().kitty_taken() && !moment.before.kitty_taken();
}

// The discard, after which someone other than the caller leads.
bool lead_passes_caller(const Moment& moment) {
  return move_of(moment, Move::Kind::discard) != nullptr &&
         moment.match.turn() != moment.before.caller();
}

// A suit called of which the first six hold one card at most.
bool called_on_the_rest(const Moment& moment) {
  const Move* call = move_of(moment, Move::Kind::call);
  const CardSet six = moment.before.deal().first_six[moment.before.caller()];
  return call != nullptr && under(moment, HouseRule::call_on_sixteen) && six.any() &&
         has_trumps(call->contract) && (six & trumps(call->contract)).size() <= 1;
}

bool call_after_gifts(const Moment& moment) {
  return is_call(moment) && !moment.before.exchanges().empty();
}

bool exchange_forgone(const Moment& moment) {
  const Move* call = move_of(moment, Move::Kind::call);
  return call != nullptr && under(moment, HouseRule::no_exchange) && has_trumps(call->contract) &&
         moment.before.balance() != PerSeat<int>{};
}

bool called_among_suits(const Moment& moment) {
  return is_call(moment) && under(moment, HouseRule::suits_only);
}

bool contract_repeated(const Moment& moment) {
  const Move* call = move_of(moment, Move::Kind::call);
  if (call == nullptr) return false;
  const Seat caller = moment.before.caller();
  return moment.match.setup().used[caller].contains(call->contract) ||
         std::ranges::any_of(moment.match.results(), [&](const RoundResult& result) {
           return result.caller == caller && result.contract == call->contract;
         });
}

bool other_limits(const Moment& moment) {
  return is_call(moment) && moment.match.round().contract() == Contract::no_tricks &&
         moment.before.rules().quotas != standard_quotas;
}

bool two_up_on_equal_quotas(const Moment& moment) {
  const Round round = moment.match.whole_round();
  return two_up(moment) && std::ranges::any_of(all_seats, [&](Seat seat) {
           return round.balance()[seat] < 0 &&
                  round.quota(left_of(seat)) == round.quota(right_of(seat));
         });
}

constexpr std::array<Detector, 35> detectors{{
    {"other-first-dealer", other_first_dealer},
    {"up-after-no-tricks", up_after_no_tricks},
    {"exchanges-lapse", exchanges_lapse},
    {"two-down", two_down},
    {"two-up", two_up},
    {"stop-before-other", stop_before_other},
    {"lower-answer", lower_answer},
    {"gift-comes-back", gift_comes_back},
    {"trump-handed-back", trump_handed_back},
    {"given-on", given_on},
    {"gift-regained", gift_regained},
    {"onlooker", onlooker},
    {"trump-discarded", trump_discarded},
    {"forced-undertrump", [](const Moment& m) { return undertrumps(m, true); }},
    {"chosen-undertrump", [](const Moment& m) { return undertrumps(m, false); }},
    {"follow-after-trump", follow_after_trump},
    {"led-two-wins", led_two_wins},
    {"clean-sheet", clean_sheet},
    {"last-contract", last_contract},
    {"tied-win", tied_win},
    {"free-trumping", plays_by_free_trumping},
    {"overtrump", bound_by_overtrump},
    {"gift-counts", [](const Moment& m) { return answer_changed_by(m, HouseRule::gift_counts); }},
    {"trump-returns-highest",
     [](const Moment& m) { return answer_changed_by(m, HouseRule::trump_returns_highest); }},
    {"hidden-kitty", [](const Moment& m) { return kitty_taken_under(m, HouseRule::hidden_kitty); }},
    {"discard-first",
     [](const Moment& m) { return kitty_taken_under(m, HouseRule::discard_first); }},
    {"dealer-calls", lead_passes_caller},
    {"call-on-sixteen", called_on_the_rest},
    {"exchange-first", call_after_gifts},
    {"no-exchange", exchange_forgone},
    {"suits-only", called_among_suits},
    {"repeat-contracts", contract_repeated},
    {"twelve-wins", [](const Moment& m) { return m.match.outright_winner().has_value(); }},
    {"other-limits", other_limits},
    {"equal-quotas", two_up_on_equal_quotas},
}};

}  // namespace

std::span<const Detector> all_detectors() { return detectors; }

const Detector& detector_named(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Detector& detector : detectors) {
    if (detector.name == name) return detector;
    names.push_back(detector.name);
  }
  throw Error(msg("unknown case {0}: {1}", excerpt(name), advice(name, names)));
}

std::vector<Occurrence> find_case(const Detector& detector, const History& history, LineId line) {
  std::vector<Occurrence> found;
  Match match(history.setup());
  Match narrated = match;  // catches up only where there is something to tell
  const std::vector<Step> steps = history.path(line);
  for (const Step& step : steps) {
    const std::optional<Round> before = match.round().whole();
    match.apply(step);
    if (!before || !match.round().whole() || !detector.fires({match, *before, step})) continue;
    while (narrated.steps() + 1 < match.steps()) {
      narrated.apply(steps[static_cast<std::size_t>(narrated.steps())]);
    }
    const bool odd_end = match.winners().size() > 1 || match.outright_winner();
    found.push_back(
        {match.steps(), match.round_number(), odd_end ? outcome(match) : narrate(narrated, step)});
  }
  return found;
}

}  // namespace tric

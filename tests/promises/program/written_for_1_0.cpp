// Uses every header that version 1.0 installed, and checks that what they declare still means the
// same. Do not edit it to suit a change: its users can't.
#include <cstdio>
#include <variant>

#include "engine/ai/analysis.hpp"
#include "engine/ai/belief/inference.hpp"
#include "engine/ai/belief/sampled_deal.hpp"
#include "engine/ai/novice.hpp"
#include "engine/ai/player.hpp"
#include "engine/ai/player_spec.hpp"
#include "engine/cards/card.hpp"
#include "engine/cards/card_set.hpp"
#include "engine/cards/contract.hpp"
#include "engine/cards/enum_set.hpp"
#include "engine/cards/fast_path.hpp"
#include "engine/cards/nth_bit.hpp"
#include "engine/cards/rng.hpp"
#include "engine/cards/seat.hpp"
#include "engine/game/card_play.hpp"
#include "engine/game/deal.hpp"
#include "engine/game/decision.hpp"
#include "engine/game/history.hpp"
#include "engine/game/match.hpp"
#include "engine/game/move.hpp"
#include "engine/game/player_view.hpp"
#include "engine/game/record.hpp"
#include "engine/game/review.hpp"
#include "engine/game/round.hpp"
#include "engine/notation/json_forms.hpp"
#include "engine/notation/limits.hpp"
#include "engine/notation/record_reader.hpp"
#include "engine/notation/record_writer.hpp"
#include "engine/review/grading.hpp"
#include "engine/review/reviewer.hpp"
#include "engine/review/summary.hpp"
#include "engine/rules/exchange.hpp"
#include "engine/rules/refusal.hpp"
#include "engine/rules/rule_set.hpp"
#include "engine/rules/scoring.hpp"
#include "engine/rules/trick.hpp"
#include "engine/solver/solve_all.hpp"
#include "engine/solver/solver.hpp"
#include "engine/text/error.hpp"
#include "engine/text/text.hpp"
#include "engine/text/voice.hpp"

using namespace tric;

namespace {

int failures = 0;

void expect(bool holds, const char* claim) {
  if (holds) return;
  std::printf("no longer true: %s\n", claim);
  ++failures;
}
#define EXPECT(...) expect((__VA_ARGS__), #__VA_ARGS__)

template <typename Work>
bool refused(Work work) {
  try {
    work();
    return false;
  } catch (const Error& error) {
    return !error.text().empty();
  }
}

constexpr Card heart(int rank) { return {Suit::hearts, rank}; }
constexpr Card spade(int rank) { return {Suit::spades, rank}; }

// What was constexpr stays so, and enumerators keep their values.
static_assert(heart(ten).index() == 24 && CardSet::pack().size() == 52 && nth_bit(0b1010, 1) == 3);
static_assert(hand_size == 16 && first_seen == 6 && kitty_size == 4 && max_exchanges >= 13);
static_assert(match_lengths == std::array{3, 6, 9, 18} && all_house_rules.size() >= 6);
static_assert(static_cast<int>(HouseRule::discard_first) == 5 &&
              static_cast<int>(Reason::must_overtrump) == 8 && static_cast<int>(Phase::over) == 6 &&
              static_cast<int>(Move::Kind::play) == 5 && static_cast<int>(Role::dealer) == 2 &&
              static_cast<int>(PlayerSpec::Kind::outside) == 5 &&
              static_cast<int>(Aid::take_backs) == 2 && static_cast<int>(Verdict::blunder) == 3 &&
              static_cast<int>(TextArg::Kind::text) == 11);
static_assert(RuleSet{HouseRule::overtrump, HouseRule::hidden_kitty}.bits() == 18 &&
              RuleSet::from_bits(2).first() == HouseRule::overtrump && RuleSet().empty());
static_assert(role_of(Seat::east, Seat::west) == Role::third &&
              right_of(Seat::west) == Seat::south);
static_assert(quota(Role::caller, Contract::hearts) == 8 &&
              quota(Role::dealer, Contract::no_tricks) == 8 &&
              points(2, Role::third, Contract::no_tricks) == 3 && ranking_score(4) == 40);
static_assert(leaders({{2, 2, -4}}) == SeatSet{Seat::south, Seat::west});
static_assert(automatic_answer(heart(0), {heart(3), heart(king)}, Contract::spades, {}) ==
              heart(king));
static_assert(!automatic_answer(spade(0), {spade(3)}, Contract::spades, {}));
static_assert(Allowance{{{1, -3, 2}}}.giver(Seat::east) == Seat::east);
static_assert(playable({spade(0), Card(Suit::clubs, ace)}, Trick{Seat::west, 1, {heart(ace)}},
                       Contract::spades, {}) == CardSet{spade(0)});
static_assert(beats(spade(0), heart(ace), Contract::spades) && mix_seed(1, 2) != mix_seed(2, 1));

struct FirstMove final : Player {
  Decision decide(const PlayerView& view, const Thinking& /*thinking*/) override {
    if (view.phase != Phase::discard) return {view.legal.list().front(), msg("The first.")};
    CardSet hand = view.hand;
    return {Move::discard(Rng(1).draw(hand, kitty_size)), msg("Any four.")};
  }
};

struct NoCatalog final : Catalog {
  std::string_view find(std::string_view /*pattern*/) const override { return {}; }
  std::string_view find_plural(std::string_view /*pattern*/, std::int64_t) const override {
    return {};
  }
  char decimal_mark() const override { return ','; }
};

void words() {
  const NoCatalog catalog;
  const Voice voice{&catalog, {{"Ann", "", ""}}, true};
  EXPECT(voice(msg("{0} {1} {2}", Seat::south, heart(ten), Decimal{1.5})) == "Ann 10♥ 1,5");
  EXPECT(Voice{}(joined({msg_n("{0} a", "{0} b", 2), verbatim(Signed{3})}, "/")) == "2 b/+3");
  EXPECT(to_string(CardSet{heart(2), spade(ace)}) == "AS 4H" && label(heart(ten)) == "10♥");
  EXPECT(keyword(HouseRule::gift_counts) == "gift-counts" && keyword(Phase::give_back) == "return");
  EXPECT(keyword(Reason::must_trump) == "must-trump" && keyword(Verdict::fine) == "fine");
  EXPECT(!title(HouseRule::overtrump).empty() && !description(HouseRule::overtrump).empty());
  EXPECT(is_located(located("f", 2, verbatim("x"))) && json_string("\n") == "\"\\n\"");
  EXPECT(terminal_safe_json("1") == "1" && max_record_bytes <= max_file_bytes);
}

void match() {
  const EnumSet<HouseRule> rules{HouseRule::overtrump};
  Record record{"A title",
                {{PlayerInfo{"human", "Ann"}, {}, {}}},
                7,
                {Aid::hints},
                {{0, "say", "Hi"}},
                History(Setup{3, rules, 1, Seat::east, {}, {}, {}})};
  FirstMove player;
  while (record.history.end().phase() != Phase::over) {
    const Match& now = record.history.end();
    if (!now.turn()) {
      record.history.append(seeded_deal(7, now.next_round_number()));
      continue;
    }
    const PlayerView view = view_of(now, *now.turn());
    EXPECT(view_from_json(view_to_json(view)) == view);
    const Decision decision = player.decide(view, {});
    EXPECT(reply_from_json(reply_to_json(decision), view).move == decision.move);
    record.history.append(decision.move);
  }
  const Match& end = record.history.end();
  const EnumSet<HouseRule> kept = end.setup().rules;
  EXPECT(kept == rules && end.round().rules() == rules && problems(end.setup()).empty());
  EXPECT(end.steps() == 179 && end.totals() == PerSeat<int>{{-10, 2, 8}});
  EXPECT(end.winners() == leaders(end.totals()) && end.results().size() == 3);
  const auto& [number, caller, contract, taken, scored, totals] = end.results().back();
  EXPECT(number == 3 && caller == Seat::east && contract == Contract::spades);
  EXPECT(sum(taken) == hand_size && sum(scored) == 0 && totals == end.totals());
  EXPECT(std::holds_alternative<Deal>(record.history.step(0)) && std::variant_size_v<Step> == 3);

  const Round first(seeded_deal(7, 1), Seat::east, rules, {}, {});
  EXPECT(first == record.history.at(1).round() && first.quota(Seat::west) == 5);
  EXPECT(first.caller() == Seat::south && first.dealer() == Seat::east);
  EXPECT(first.refusal(Move::stop())->reason == Reason::wrong_phase);
  EXPECT(Round(Seat::east, {}).phase() == Phase::deal && !problems(Setup{.rounds = 4}).empty());

  const LineId branch = record.history.branch(main_line, 1, Move::call(Contract::no_tricks));
  EXPECT(record.history.at(2, branch).round().quota(Seat::south) == 3);
  EXPECT(read_record(write_record(record)) == record);
  EXPECT(read_records(write_record(record, 5) + write_record(record, 2, branch)).size() == 2);
  EXPECT(table_to_json(record, 2).find("\"phase\":\"discard\"") != std::string::npos);
  EXPECT(refused([&] { record.history.append(Move::stop()); }));
}

void position() {
  const char* text =
      "position\ncontract hearts\nhand south AH 2S\nhand west KS 3D\nhand east 9H 4D\n";
  Record record;
  for_each_record(text, "file", [&](Record read, int /*line*/) { record = std::move(read); });
  const Match start = record.history.end();
  EXPECT(read_record(write_position(start)).history == record.history);
  const CardPlay play = start.round().card_play();
  Solver solver(megabyte);
  EXPECT(solver.tricks(play, Seat::south) == 1 && solver.solve_cards(play).size() == 2);
  EXPECT(solver.solve(play, Seat::east, SolveLimits{{}, 1000}) == TrickRange{0, 0});
  EXPECT(solve_all(play, {.max_bytes = megabyte, .threads = 1}).exact());
  Rng rng(1);
  EXPECT(sum(random_play_out(play, rng)) == 2 && problems(shuffled_deal(rng)).empty());

  const PlayerView view = view_of(start, Seat::south, 1);
  EXPECT(view.is_position() && view.dealer() == Seat::east && view.tricks().size() == 1);
  const Decision found = analyse(view, AnalysisRequest{2, {Move::play(spade(0))}, false});
  EXPECT(found.candidates.size() == 2 && found.candidates[0].value && found.candidates[0].margin);
  const SampledDeal deal = sampled_deals(view, 1).front();
  EXPECT(position_of(view, deal)->hands == deal.hands && belief_map(view).size() == 4);
  EXPECT(likely_line(view, found.move).steps.size() == 6);
  EXPECT(line_in(view, found.move, deal).steps.front().move == found.move);

  const PlayerSpec spec{PlayerSpec::Kind::expert, {}, 2, "", {ai::Inference::call}};
  EXPECT(parse_player("expert:effort=2,ignore=call") == spec);
  const Decision decided = make_player(spec)->decide(view, {});
  EXPECT(make_player(repeating(decided))->decide(view, {}).move == decided.move);
  EXPECT(view.legal.allows(Novice(Tips{true, false, true, false}).decide(view, {}).move));
  EXPECT(refused([] { parse_player("nobody"); }));

  EXPECT(grade_move(start, found.move, {}, 2)->step == 2 && verdict_for(3, 0) == Verdict::blunder);
  record.history.append(found.move);
  const std::optional<Review> review = review_match(record.history, {.threads = 1, .effort = 2});
  EXPECT(review->steps == 2 && summarise(record.history, *review)[Seat::south].all.decisions == 1);
}

}  // namespace

int main() {
  try {
    words();
    match();
    position();
  } catch (const std::exception& error) {
    expect(false, error.what());
  }
  return failures == 0 ? 0 : 1;
}

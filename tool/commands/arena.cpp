#include "tool/bots/arena.hpp"

#include <charconv>
#include <cmath>

#include "engine/notation/spelling.hpp"
#include "engine/rules/games.hpp"
#include "engine/text/unicode.hpp"
#include "tool/commands/command.hpp"
#include "tool/commands/figures.hpp"
#include "tool/commands/kept_output.hpp"
#include "tool/commands/stored_output.hpp"
#include "tool/platform/terminal.hpp"

namespace tric {
namespace {

Json arena_number(std::optional<double> value) { return value ? Json(rounded(*value, 6)) : Json(); }

Json points_json(const PointsPerRound& found) {
  return {{"points_per_round", arena_number(found.points_per_round)},
          {"ci95", arena_number(found.ci95)},
          {"rounds_played", found.rounds}};
}

Hypotheses parse_hypotheses(std::string_view text) {
  const auto read = [](std::string_view word, double& gain) {
    word = trimmed(word);
    if (word.starts_with('+')) word.remove_prefix(1);
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), gain);
    return error == std::errc() && end == word.data() + word.size() && std::abs(gain) <= hand_size;
  };
  Hypotheses gains;
  const std::size_t comma = text.find(',');
  if (comma == std::string_view::npos || !read(text.substr(0, comma), gains.low) ||
      !read(text.substr(comma + 1), gains.high) || gains.low >= gains.high) {
    throw Error(msg("write two gains in points a round, the lower first, such as 0,0.2"));
  }
  return gains;
}

class ArenaCommand : public Command {
 public:
  About about() const override {
    return {msg("Measures a player against two of another, on the same deals in each seat."),
            "tric arena expert:ms=20 novice --rounds 6 --matches 10"};
  }

  void declare(Options& options) override {
    options.player("P", plan_.player, msg("The player")).required();
    options.player("FIELD", plan_.field, msg("The player in the other two seats")).required();
    options.setup(plan_.setup);
    options
        .number("--matches", matches_, 1, 1'000'000,
                msg("Matches, each played three times (default: {0}; with --sprt, at most {1})",
                    usual_matches, most_test_matches))
        .value = "K";
    options.seed(seed_, msg("Chooses the deals (default: {0})", plan_.seed));
    options.number("--threads", plan_.threads, 1, 256, msg("Threads (default: one a core)"));
    options.number("--store-worst", plan_.worst_rounds, 0, 1000,
                   msg("Store the N rounds that P lost worst, with their reasoning"));
    options.flag(
        "--less-luck", plan_.measures_luck,
        msg("Also give the points less the luck of the deals, which have a narrower range"));
    options.add("--sprt", "LOW,HIGH",
                msg("Play until it is clear whether P gains LOW or HIGH points a round"),
                [this](const std::string& word) { plan_.test = parse_hypotheses(word); });
  }

  void run(const Console& console) override {
    plan_.seed = seed_.value_or(plan_.seed);
    plan_.matches = matches_.value_or(plan_.test ? most_test_matches : usual_matches);
    // Tried first, so that a database that can't be used does not waste a long run.
    std::optional<Database> db;
    if (plan_.worst_rounds > 0) db.emplace(console.database());
    const int seatings = plan_.matches * seat_count;
    const auto progress = [&](int played) {
      console.progress(msg("Played: {0} of {1}", played, seatings));
    };
    progress(0);
    const ArenaResult result = run_arena(plan_, progress, interrupt_token());
    console.progress({});

    if (db) db.emplace(console.database());  // it may have been moved since
    std::vector<MatchId> stored;
    stored.reserve(result.worst.size());
    for (const LostRound& round : result.worst) {
      stored.push_back(store_play(*db, round.play, console.voice()(loss_title(round))));
    }
    std::optional<FaultPlace> fault;
    if (result.fault) fault = store_fault(console, *result.fault);
    if (console.json) {
      console.print_json(json_of(result, stored, fault));
    } else {
      print(console, result, stored);
      if (fault) fault->print(console);
    }
    if (result.fault) throw BotError(result.fault->error);
    if (result.matches < plan_.matches && result.outcome == TestOutcome::undecided) {
      throw Error(msg("interrupted; matches finished: {0} of {1}", result.matches, plan_.matches));
    }
  }

 private:
  static Text loss_title(const LostRound& round) {
    return msg("Arena: {0} as {1} scored {2} in round {3}",
               shortened(round.play.record.players[round.seat].kind, 60), round.seat,
               Signed{round.points}, round.play.record.history.setup().first_round);
  }

  Text outcome_text(const Voice& voice, TestOutcome outcome) const {
    const std::string low = figure(voice, plan_.test->low, true);
    const std::string high = figure(voice, plan_.test->high, true);
    if (outcome == TestOutcome::undecided) {
      return msg("The test has not decided between {0} and {1} points a round.", low, high);
    }
    const bool is_high = outcome == TestOutcome::high;
    return msg("The test chooses {0} points a round, not {1}.", is_high ? high : low,
               is_high ? low : high);
  }

  Json json_of(const ArenaResult& result, const std::vector<MatchId>& stored,
               const std::optional<FaultPlace>& fault) const {
    Json json = points_json(result.overall);
    json.update({{"ms_per_move", arena_number(result.ms_per_move)},
                 {"longest_ms", arena_number(result.longest_ms)},
                 {"field_ms_per_move", arena_number(result.field_ms_per_move)},
                 {"trumps", points_json(result.trumps)},
                 {"notrump", points_json(result.no_trump)},
                 {"notricks", points_json(result.no_tricks)},
                 {"player", to_string(plan_.player)},
                 {"field", to_string(plan_.field)},
                 {"rounds", plan_.setup.rounds},
                 {"matches", result.matches},
                 {"seed", plan_.seed},
                 {"stored", stored},
                 {"won", arena_number(result.wins.points_per_round)},
                 {"won_ci95", arena_number(result.wins.ci95)}});
    if (result.less_luck) json["less_luck"] = points_json(*result.less_luck);
    if (plan_.test) json["sprt"] = keyword(result.outcome);
    if (fault) json["fault"] = fault->json();
    return json;
  }

  void print(const Console& console, const ArenaResult& result,
             const std::vector<MatchId>& stored) const {
    const Voice voice = console.voice();
    console.print(msg("{0} against two of {1}. Matches: {2}, each in all three seats. Seed: {3}.",
                      printable(to_string(plan_.player)), printable(to_string(plan_.field)),
                      result.matches, std::to_string(plan_.seed)));
    if (game_of(plan_.setup.rules) != Game::standard) console.print(label(plan_.setup.rules));
    if (result.matches == 0) return;
    std::vector<std::vector<std::string>> rows{
        {"", voice(msg("Points a round")), "95%", voice(msg("Rounds"))}};
    const auto add = [&](const Text& name, const PointsPerRound& estimate) {
      if (!estimate.points_per_round) return;
      rows.push_back({voice(name), figure(voice, *estimate.points_per_round, true),
                      estimate.ci95 ? "±" + figure(voice, *estimate.ci95) : "",
                      std::to_string(estimate.rounds)});
    };
    add(msg("All"), result.overall);
    if (result.less_luck) add(msg("All, less luck"), *result.less_luck);
    add(msg("Trumps"), result.trumps);
    add(verbatim(Contract::no_trump), result.no_trump);
    add(verbatim(Contract::no_tricks), result.no_tricks);
    console.print_table(rows, "lrrr");
    if (result.wins.ci95) {
      const double won = result.wins.points_per_round.value();
      console.print(
          msg("It won {0} of the matches; the 95% range is {1} to {2}. An equal player would win a "
              "third.",
              Percent{won}, Percent{std::max(won - *result.wins.ci95, 0.0)},
              Percent{std::min(won + *result.wins.ci95, 1.0)}));
    }
    console.print(msg("A move took {0} ms on average, and {1} ms at most.",
                      figure(voice, result.ms_per_move), figure(voice, result.longest_ms)));
    if (plan_.test) console.print(outcome_text(voice, result.outcome));
    for (std::size_t at = 0; at < stored.size(); ++at) {
      console.print(make_text("--match {0}  {1}", "", {stored[at], loss_title(result.worst[at])}));
    }
  }

  static constexpr int usual_matches = 20;
  static constexpr int most_test_matches = 10'000;
  std::optional<int> matches_;
  ArenaPlan plan_{.seed = 1, .threads = core_count()};
  std::optional<std::uint64_t> seed_;
};

}  // namespace

std::unique_ptr<Command> make_arena_command() { return std::make_unique<ArenaCommand>(); }

}  // namespace tric

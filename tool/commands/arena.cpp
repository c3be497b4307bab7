#include "tool/bots/arena.hpp"

#include "engine/notation/json_forms.hpp"
#include "engine/text/unicode.hpp"
#include "storage/match_store.hpp"
#include "tool/commands/command.hpp"
#include "tool/commands/figures.hpp"
#include "tool/platform/terminal.hpp"

namespace tric {
namespace {

std::string arena_number(std::optional<double> value) {
  return value ? std::to_string(*value) : "null";
}

std::string estimate_keys(const PointsPerRound& estimate) {
  return R"("points_per_round":)" + arena_number(estimate.points_per_round) + R"(,"ci95":)" +
         arena_number(estimate.ci95) + R"(,"rounds_played":)" + std::to_string(estimate.rounds);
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
        .number("--matches", plan_.matches, 1, 1'000'000,
                msg("Matches, each played three times (default: {0})", plan_.matches))
        .value = "K";
    options.seed(seed_, msg("Chooses the deals (default: {0})", plan_.seed));
    options.number("--threads", plan_.threads, 1, 256, msg("Threads (default: one a core)"));
    options.number("--store-worst", plan_.worst_rounds, 0, 1000,
                   msg("Store the N rounds that P lost worst, with their reasoning"));
  }

  void run(const Console& console) override {
    plan_.seed = seed_.value_or(plan_.seed);
    // Opened first, so that a database that can't be used does not waste a long run.
    std::optional<Database> db;
    if (plan_.worst_rounds > 0) db.emplace(console.database());
    const int seatings = plan_.matches * seat_count;
    const auto progress = [&](int played) {
      console.progress(msg("Played: {0} of {1}", played, seatings));
    };
    progress(0);
    const ArenaResult result = run_arena(plan_, progress, interrupt_token());
    console.progress({});

    std::vector<MatchId> stored;
    stored.reserve(result.worst.size());
    for (const LostRound& round : result.worst)
      stored.push_back(store(*db, round, console.voice()));
    if (console.json) {
      console.print_json(json_of(result, stored));
    } else {
      print(console, result, stored);
    }
    if (result.matches < plan_.matches) {
      throw Error(msg("interrupted; matches finished: {0} of {1}", result.matches, plan_.matches));
    }
  }

 private:
  static Text loss_title(const LostRound& round) {
    return msg("Arena: {0} as {1} scored {2} in round {3}",
               shortened(round.record.players[round.seat].kind, 60), round.seat,
               Signed{round.points}, round.record.history.setup().first_round);
  }

  static MatchId store(Database& db, const LostRound& round, const Voice& voice) {
    Record record = round.record;
    record.title = voice(loss_title(round));
    MatchId id = 0;
    db.atomically([&] {
      const Imported imported = import_match(db, record);
      id = imported.id;
      if (imported.outcome != Imported::Outcome::stored) return;
      const StoredMatch stored = load_match(db, id).stored;
      for (const auto& [index, decision] : round.decisions) {
        save_decision(db, stored, main_line, index, decision);
      }
    });
    return id;
  }

  std::string json_of(const ArenaResult& result, const std::vector<MatchId>& stored) const {
    std::string json = '{' + estimate_keys(result.overall);
    const auto add = [&json](std::string_view key, const std::string& value) {
      json += ',' + json_string(key) + ':' + value;
    };
    add("ms_per_move", arena_number(result.ms_per_move));
    add("longest_ms", arena_number(result.longest_ms));
    add("field_ms_per_move", arena_number(result.field_ms_per_move));
    add("trumps", '{' + estimate_keys(result.trumps) + '}');
    add("notrump", '{' + estimate_keys(result.no_trump) + '}');
    add("notricks", '{' + estimate_keys(result.no_tricks) + '}');
    add("player", json_string(to_string(plan_.player)));
    add("field", json_string(to_string(plan_.field)));
    add("rounds", std::to_string(plan_.setup.rounds));
    add("matches", std::to_string(result.matches));
    add("seed", std::to_string(plan_.seed));
    std::string ids;
    for (const MatchId id : stored) ids += (ids.empty() ? "" : ",") + std::to_string(id);
    add("stored", '[' + ids + ']');
    return json + '}';
  }

  void print(const Console& console, const ArenaResult& result,
             const std::vector<MatchId>& stored) const {
    const Voice voice = console.voice();
    console.print(msg("{0} against two of {1}. Matches: {2}, each in all three seats. Seed: {3}.",
                      printable(to_string(plan_.player)), printable(to_string(plan_.field)),
                      result.matches, std::to_string(plan_.seed)));
    std::vector<std::vector<std::string>> rows{
        {"", voice(msg("Points a round")), "95%", voice(msg("Rounds"))}};
    const auto add = [&](const Text& name, const PointsPerRound& estimate) {
      if (!estimate.points_per_round) return;
      rows.push_back({voice(name), figure(voice, *estimate.points_per_round, true),
                      estimate.ci95 ? "±" + figure(voice, *estimate.ci95) : "",
                      std::to_string(estimate.rounds)});
    };
    add(msg("All"), result.overall);
    add(msg("Trumps"), result.trumps);
    add(verbatim(Contract::no_trump), result.no_trump);
    add(verbatim(Contract::no_tricks), result.no_tricks);
    console.print_table(rows, "lrrr");
    console.print(msg("A move took {0} ms on average, and {1} ms at most.",
                      figure(voice, result.ms_per_move), figure(voice, result.longest_ms)));
    for (std::size_t at = 0; at < stored.size(); ++at) {
      console.print(make_text("--match {0}  {1}", "", {stored[at], loss_title(result.worst[at])}));
    }
  }

  ArenaPlan plan_{.matches = 20, .seed = 1, .threads = core_count()};
  std::optional<std::uint64_t> seed_;
};

}  // namespace

std::unique_ptr<Command> make_arena_command() { return std::make_unique<ArenaCommand>(); }

}  // namespace tric
